/* Options to shoot, lay smoke and direct off-table guns. */
#include "rules/east-ablaze/tactics.h"

enum {
    MOST_TARGETS = 4,
    GENEROUS_PERCENT = 140,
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

/* EA-OPT-6: on the most dangerous enemy in reach. */
static void offer_smoke(const Aiming *aiming, Options *options) {
    const Play *play = aiming->play;
    const Kit *kit = ea_kit(play, aiming->unit);
    if (!(kit->traits & SMOKE) || kit->role != ROLE_GUN) return;
    const Weapon *weapon = &kit->mounts->weapon;
    Point from = play->units[aiming->unit].at;
    int best = NONE;
    int32_t most = 0;
    for (const Foe *foe = aiming->foes; foe < aiming->end; foe++) {
        Point at = play->units[foe->unit].at;
        Dist range = point_dist(from, at);
        if (range > weapon->far || range < weapon->least) continue;
        int need =
            range > weapon->near ? ea_params(play)->long_to_hit : ea_params(play)->short_to_hit;
        /* It blinds the enemy for this turn and the next. */
        int32_t worth =
            by_chance(percent_of(2 * menace(play, foe->unit), SMOKE_PERCENT), chance_of(need));
        if (worth <= most) continue;
        if (!ea_sees(play, from, at) && !(kit->lobs && ea_friends_see(play, aiming->unit, at)))
            continue;
        most = worth;
        best = foe->unit;
    }
    if (best != NONE) ea_offer_here(options, ACT_SMOKE, best)->feature[FEATURE_SUPPORT] += most;
}

static int32_t friends_at_risk(const Play *play, int side, Disc disc) {
    int32_t risk = 0;
    const Side *own = &play->game->sides[side];
    for (int unit = own->first; unit < own->end; unit++) {
        if (unit_on_board(play, unit) &&
            point_within(play->units[unit].at, disc.centre, disc.radius + DANGER_CLOSE))
            risk += percent_of(unit_worth(play, unit), DANGER_CLOSE_PERCENT);
    }
    return risk;
}

/* EA-OFF-1: each enemy in sight that is a better mark than the last. */
static void offer_direction(const Play *play, int unit, Options *options) {
    const Game *game = play->game;
    int side = unit_side(play, unit);
    if (roster_empty(ea_charts(play)->off_table[side]) || ea_kit(play, unit)->role > ROLE_OBSERVER)
        return;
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
        if (!unit_on_board(play, enemy)) continue;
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

/* EA-FIRE-3: half the figures at each of two targets, where all would be too many for one. */
static void offer_split(const Play *play, int unit, const int *targets, const int32_t *losses,
                        Options *options) {
    if (play->units[unit].strength < 2 || ea_kit(play, unit)->mount_count ||
        !ea_params(play)->firing)
        return;
    Option *option = ea_offer_here(options, ACT_FIRE, targets[0]);
    option->arg[0] = SPLITTING;
    option->arg[1] = targets[1];
    option->feature[FEATURE_DAMAGE] = ea_losses_worth(play, targets[0], losses[0] / 2) +
                                      ea_losses_worth(play, targets[1], losses[1] / 2) - 1;
}

/* A generous guess at a shot's worth, to pass over poor targets quickly. */
static int32_t rough_worth(const Play *play, int unit, int enemy) {
    const Harm *harm = game_harm(play->game, unit, enemy);
    Dist range = point_dist(play->units[unit].at, play->units[enemy].at) - BASE;
    int32_t worth = by_chance(play->game->units[enemy].ability.worth,
                              harm_share(harm, int_max(range, harm->least)));
    if (!ea_kit(play, unit)->mount_count)
        worth = worth * (play->units[unit].strength + 1) / (ea_kit(play, unit)->size + 1);
    return percent_of(worth, GENEROUS_PERCENT);
}

/* The nearest enemy that it can harm, then each farther one that would be a better shot. */
static void offer_targets(const Aiming *aiming, bool moved, Options *options) {
    const Play *play = aiming->play;
    int unit = aiming->unit;
    const Kit *kit = ea_kit(play, unit);
    Prospect prospect = {
        .from = play->units[unit].at, .facing = play->units[unit].facing, .moved = moved};
    bool free = ea_chooses_freely(play, unit);
    int chance = CERTAIN; /* of being allowed to shoot at the next */
    bool nearest = true;
    int32_t best = 0;
    int offered = 0;
    int targets[2] = {NONE, NONE};
    int32_t expected[2] = {0, 0};
    for (const Foe *foe = aiming->foes; foe < aiming->end && offered < MOST_TARGETS; foe++) {
        int enemy = foe->unit;
        prospect.at = play->units[enemy].at;
        prospect.indirect = false;
        bool overkill =
            free && offered == 1 && expected[0] > play->units[targets[0]].strength * CERTAIN;
        if (!nearest && !overkill && by_chance(rough_worth(play, unit, enemy), chance) <= best)
            continue;
        int32_t losses = ea_fire_losses(play, unit, enemy, &prospect);
        int32_t worth = by_chance(ea_losses_worth(play, enemy, losses), chance);

        if (losses == 0 || (worth <= best && !nearest && !overkill)) continue;
        /* In cover, the nearest figure may show when the middle of the unit does not. */
        const Figure *figures = ea_figures(play, enemy);
        Point mark = figures->ground == COVER_LIGHT ? ea_nearest_place(play, enemy, prospect.from)
                                                    : prospect.at;
        if (!ea_sees_past_units(play, unit, enemy, prospect.from, mark)) {
            if (!kit->lobs || !ea_friends_see(play, unit, mark)) continue;
            prospect.indirect = true;
            losses = ea_fire_losses(play, unit, enemy, &prospect);
            worth = by_chance(ea_losses_worth(play, enemy, losses), chance);
            if (losses == 0) continue;
        }
        Option *option = ea_offer_here(options, ACT_FIRE, enemy);
        option->feature[FEATURE_DAMAGE] = worth + 1;
        best = int_max(best, worth);
        if (offered < 2) {
            targets[offered] = enemy;
            expected[offered] = losses;
        }
        offered++;
        if (!nearest || ea_troop(play, enemy)->routing) continue;
        nearest = false;
        /* EA-FIRE-4 */
        bool unbound = kit->mount_count && ea_params(play)->firing &&
                       !point_within(prospect.from, mark, ea_params(play)->priority_range);
        if (free || unbound) continue;
        option->arg[0] = AT_NEAREST;
        chance = chance_of(ea_choice_need(play, unit));
    }
    if (free && offered > 1) offer_split(play, unit, targets, expected, options);
}

void ea_offer_fire(const Play *play, int unit, bool moved, Options *options) {
    offer_direction(play, unit, options);
    if (!ea_can_fire(play, unit)) return;
    Aiming aiming;
    ea_aiming_open(&aiming, play, unit);
    offer_targets(&aiming, moved, options);
    if (!moved) offer_smoke(&aiming, options);
}
