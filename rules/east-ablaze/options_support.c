/* Options to lay smoke and to direct off-table guns. */
#include "rules/east-ablaze/tactics.h"

enum {
    SMOKE_PERCENT = 40,        /* of an enemy's next shot, for blinding it */
    DANGER_CLOSE = 4 * INCH,   /* beyond the blast, where friends risk a stray shell */
    DANGER_CLOSE_PERCENT = 12, /* of their worth */
};

/* What the best shot of an enemy at the side is worth. */
static int32_t menace(const Play *play, int enemy) {
    const Side *side = &play->game->sides[side_other(unit_side(play, enemy))];
    int32_t most = 0;
    for (int unit = side->first; unit < side->end; unit++) {
        if (!unit_on_board(play, unit)) continue;
        Dist range = point_dist(play->units[unit].at, play->units[enemy].at);
        most = int_max(most, by_chance(unit_worth(play, unit),
                                       harm_share(game_harm(play->game, enemy, unit), range)));
    }
    return percent_of(most, play->units[enemy].vigour);
}

void ea_offer_smoke(const Play *play, int unit, Options *options) {
    const Kit *kit = ea_kit(play, unit);
    const Weapon *weapon = &kit->mounts->weapon;
    Point from = play->units[unit].at;
    int best = NONE;
    int32_t most = 0;
    Nearby foes;
    units_known_near(play, side_other(unit_side(play, unit)), (Disc){from, weapon->far + 1}, &foes);
    for (const int16_t *foe = foes.units; foe < foes.units + foes.count; foe++) {
        Point at = play->units[*foe].at;
        Dist range = point_dist(from, at);
        if (range > weapon->far || range < weapon->least) continue;
        int need =
            range > weapon->near ? ea_params(play)->long_to_hit : ea_params(play)->short_to_hit;
        /* It blinds the enemy for this turn and the next. */
        int32_t worth =
            by_chance(percent_of(2 * menace(play, *foe), SMOKE_PERCENT), chance_of(need));
        if (worth <= most) continue;
        if (!ea_sees(play, from, at) && !(kit->lobs && ea_friends_see(play, unit, at))) continue;
        most = worth;
        best = *foe;
    }
    if (best != NONE) ea_offer_here(options, ACT_SMOKE, best)->feature[FEATURE_SUPPORT] += most;
}

static int32_t friends_at_risk(const Play *play, int side, Disc disc) {
    int32_t risk = 0;
    Nearby friends;
    units_near(play, side, (Disc){disc.centre, disc.radius + DANGER_CLOSE}, &friends);
    for (int i = 0; i < friends.count; i++) risk += unit_worth(play, friends.units[i]);
    return percent_of(risk, DANGER_CLOSE_PERCENT);
}

void ea_offer_direction(const Play *play, int unit, Options *options) {
    const Game *game = play->game;
    int side = unit_side(play, unit);
    int shells = 0; /* expected to land, in thousandths */
    int smoke = 0;
    Dist radius = 0;
    for (EACH_OF(ea_charts(play)->off_table[side], entry)) {
        int gun = *entry;
        if (!ea_gun_ready(play, gun, false)) continue;
        int chance = chance_of(ea_landing_need(game, gun, unit));
        shells += chance;
        if (ea_kit(play, gun)->traits & SMOKE) smoke = int_max(smoke, chance);
        radius = int_max(radius, ea_kit(play, gun)->radius);
    }
    Option *best[2] = {NULL, NULL};
    int32_t most[2] = {0, 0};
    const Side *enemies = &game->sides[side_other(side)];
    for (int enemy = enemies->first; shells && enemy < enemies->end; enemy++) {
        if (!unit_on_board(play, enemy) ||
            (!smoke && percent_of(unit_worth(play, enemy), HOLDER_PERCENT) <= most[0]))
            continue;
        Point at = play->units[enemy].at;
        int32_t losses = ea_blast_losses(game->params, ea_kit(play, enemy),
                                         ea_figures(play, enemy)->ground, radius);
        /* No figure is struck outright: all beneath have their save. */
        if (!kit_is_vehicle(ea_kit(play, enemy))) losses -= chance_of(ea_params(play)->blast_save);
        int32_t worth[2] = {
            ea_losses_worth(play, enemy, by_chance(losses, shells)),
            smoke ? by_chance(percent_of(2 * menace(play, enemy), SMOKE_PERCENT), smoke) : 0};
        if (worth[0] > most[0]) worth[0] -= friends_at_risk(play, side, (Disc){at, radius});
        if (worth[0] <= most[0] && worth[1] <= most[1]) continue;
        if (!ea_sees(play, play->units[unit].at, at)) continue;
        for (int kind = 0; kind < 2; kind++) {
            if (worth[kind] <= most[kind]) continue;
            if (!best[kind]) best[kind] = ea_offer_here(options, ACT_DIRECT, enemy);
            best[kind]->target = (int16_t)enemy;
            best[kind]->to = at;
            best[kind]->arg[0] = kind ? WITH_SMOKE : 0;
            best[kind]->feature[kind ? FEATURE_SUPPORT : FEATURE_DAMAGE] +=
                worth[kind] - most[kind];
            most[kind] = worth[kind];
        }
    }
}
