/* Nerve tests, the ladder from Steady to Running, and flight. */
#include "rules/river-crossing/move.h"

const char *rc_grade_name(Grade grade) {
    static const char *const names[] = {"irregular", "regular", "veteran"};
    return names[grade];
}

const char *rc_morale_name(Morale morale) {
    static const char *const names[] = {"Steady", "Jumpy", "Suppressed", "Running"};
    return names[morale];
}

static bool halved(const Play *play, int unit) {
    return 2 * play->units[unit].strength <= play->game->units[unit].ability.strength;
}

static bool near_hq(const Play *play, int unit) {
    int hq = rc_post(play, unit)->hq;
    return hq != NONE && unit_in_play(play, hq) &&
           point_within(play->units[unit].at, play->units[hq].at, rc_params(play)->hq_range);
}

/* RC-MOR-2 */
int rc_nerve_need(const Play *play, int unit) {
    const RcParams *params = rc_params(play);
    return rc_charts(play)->nerve[rc_troop(play, unit)->grade] +
           halved(play, unit) * params->half_strength_penalty -
           near_hq(play, unit) * params->hq_bonus;
}

bool rc_nerve_holds(Play *play, int unit, int clause, const char *why) {
    int need = rc_nerve_need(play, unit);
    bool holds = play_roll(play, D10) >= need;
    RULE(play, clause, unit, "tests its nerve %s: needs %d%s%s and %s", why, need,
         halved(play, unit) ? " (half strength)" : "", near_hq(play, unit) ? " (near HQ)" : "",
         holds ? "passes" : "fails");
    return holds;
}

static void remove_unit(Play *play, int unit, int by, const char *why) {
    RULE(play, RC_MOR_3, unit, "%s", why);
    for (EACH_RIDER(play, unit, rider)) rc_dismount(play, rider);
    rc_hurt(play, unit, play->units[unit].strength, by, RC_MOR_3);
}

/* RC-MOR-1 */
void rc_shake(Play *play, int unit, int by) {
    Troop *troop = rc_troop(play, unit);
    if (troop->morale == RUNNING) {
        remove_unit(play, unit, by, "breaks up altogether");
        return;
    }
    troop->morale++;
    if (troop->morale == RUNNING && troop->medium != AFLOAT) troop->shares = false;
    rc_refresh_vigour(play, unit);
    RULE(play, RC_MOR_1, unit, "is now %s", rc_morale_name(troop->morale));
}

void rc_test_struck(Play *play, int by) {
    RcState *state = rc_state(play);
    Troop *troops = state->troops;
    for (int u = state->struck_first; u < state->struck_end; u++) {
        if (!troops[u].struck) continue;
        if (unit_in_play(play, u) && !rc_nerve_holds(play, u, RC_MOR_2, "under fire"))
            rc_shake(play, u, by);
        troops[u].struck = false;
    }
    state->struck_first = state->struck_end = 0;
}

void rc_recover(Play *play, int unit) {
    Troop *troop = rc_troop(play, unit);
    if (troop->morale == STEADY || !rc_nerve_holds(play, unit, RC_MOR_2, "to recover")) return;
    troop->morale--;
    rc_refresh_vigour(play, unit);
    LOG(play, RC_MOR_2, unit, "recovers to %s", rc_morale_name(troop->morale));
}

static bool at_bank(const Play *play, int unit) {
    Point found;
    return table_nearest(play->game->board, play->units[unit].at, rc_charts(play)->water, 0, TOUCH,
                         &found);
}

/* RC-MOR-3 */
void rc_run_away(Play *play, int unit) {
    if (!rc_can_move(play, unit)) return;
    bool cut_off = false;
    Trip trip = rc_trip_home(play, unit, &cut_off);
    bool barred = rc_move(play, unit, &trip, true);
    int edge = rc_charts(play)->edge[unit_side(play, unit)];
    if (rc_troop(play, unit)->medium != ON_LAND) return;
    if (game_in_zone(play->game, edge, play->units[unit].at))
        remove_unit(play, unit, NONE, "runs off the table");
    else if (cut_off && barred && at_bank(play, unit))
        remove_unit(play, unit, NONE, "reaches the bank with no boat or bridge, and gives up");
}
