/* Units on foot that meet pair their stands off, riflemen first, and each pair fights it out. */
#include "state.h"

int cf_contact(const Play *play, int unit) {
    Nearby nearby;
    Point at = play->units[unit].at;
    units_near_among(play, side_other(unit_side(play, unit)), &cf_charts(play->game)->on_foot,
                     (Disc){at, CF_CONTACT}, &nearby);
    int nearest = NONE;
    for (int i = 0; i < nearby.count; i++) {
        int e = nearby.units[i];
        if (nearest == NONE ||
            point_dist2(play->units[e].at, at) < point_dist2(play->units[nearest].at, at))
            nearest = e;
    }
    return nearest;
}

/* The stands in the order that they step up: weapon crews last. */
static int line_up(const Play *play, int unit, int line[CF_MOST_STANDS]) {
    int stands[CF_MOST_STANDS];
    int count = cf_stands_present(play, unit, stands);
    int crews = 0;
    while (crews < count && stands[crews] < cf_unit(play->game, unit)->weapon_stands) crews++;
    for (int i = 0; i < count; i++) line[i] = stands[(i + crews) % count];
    return count;
}

/* CF-MEL-1. The officer is the last of his stand to fall (CF-MEL-2). */
static int melee_roll(Play *play, int unit, int stand) {
    int officer =
        stand == cf_unit(play->game, unit)->leader ? cf_params(play->game)->officer_bonus : 0;
    return play_d6(play) + cf_troop(play, unit)->figures[stand] + officer;
}

static void duel(Play *play, int unit, int stand, int enemy, int other) {
    const uint8_t *own = &cf_troop(play, unit)->figures[stand];
    const uint8_t *theirs = &cf_troop(play, enemy)->figures[other];
    int before[] = {*own, *theirs};
    while (*own > 0 && *theirs > 0) {
        int attack = melee_roll(play, unit, stand);
        int defence = melee_roll(play, enemy, other);
        if (attack != defence)
            cf_kill(play, attack > defence ? enemy : unit, attack > defence ? other : stand, 1);
        play_use(play, CF_MEL_1);
    }
    RULE(play, CF_MEL_2, unit, "%s a fight of %d against %d", *own ? "wins" : "loses", before[0],
         before[1]);
}

void cf_melee(Play *play, int unit, int enemy) {
    int own[CF_MOST_STANDS] = {0};
    int theirs[CF_MOST_STANDS] = {0};
    int pairs = int_min(line_up(play, unit, own), line_up(play, enemy, theirs));
    unit_reveal(play, unit);
    unit_reveal(play, enemy);
    cf_stir(play, enemy);
    cf_column_break(play, unit);
    cf_column_break(play, enemy);
    cf_state(play)->unaware[0] = cf_state(play)->unaware[1] = false;
    play->state->measures[CF_MELEES]++;
    LOG_FIRE(play, CF_MEL_1, unit, play->units[enemy].at, "closes with %s: %d pair%s of stands",
             unit_name(play, enemy), pairs, pairs == 1 ? "" : "s");
    for (int i = 0; i < pairs; i++) duel(play, unit, own[i], enemy, theirs[i]);
    cf_settle_losses(play, enemy, unit, CF_MEL_1);
    cf_settle_losses(play, unit, enemy, CF_MEL_1);
}

void cf_melee_expect(const Play *play, int unit, int enemy, int32_t *dealt, int32_t *taken) {
    const CfCharts *charts = cf_charts(play->game);
    const Ability *mine = &play->game->units[unit].ability;
    const Ability *other = &play->game->units[enemy].ability;
    int own[CF_MOST_STANDS] = {0};
    int theirs[CF_MOST_STANDS] = {0};
    int pairs = int_min(line_up(play, unit, own), line_up(play, enemy, theirs));
    int lost = 0;
    int killed = 0;
    for (int i = 0; i < pairs; i++) {
        int a = cf_troop(play, unit)->figures[own[i]];
        int b = cf_troop(play, enemy)->figures[theirs[i]];
        lost += charts->melee_loss[a][b];
        killed += charts->melee_loss[b][a];
    }
    *dealt = int_scale(other->worth, killed, 1000 * other->strength);
    *taken = int_scale(mine->worth, lost, 1000 * mine->strength);
}
