/* Checks, pins and retreats; tank crews and tank fright. */
#include "rules/landships/battle.h"

void ls_pin(Play *play, int unit) {
    ls_piece(play, unit)->pinned = true;
    play->units[unit].vigour = PINNED_VIGOUR;
}

void ls_check_morale(Play *play, int unit, int by) {
    int morale = ls_counter(play, unit)->is.morale;
    play_stream(play, unit, STREAM_MORALE);
    int roll = play_d6(play);
    bool again = ls_piece(play, unit)->pinned;
    RULE(play, LS_FIRE_4, unit, "checks morale: %d against %d, %s", roll, morale,
         roll > morale ? "eliminated"
         : again       ? "pinned again"
                       : "pinned");
    if (roll > morale) {
        ls_destroy(play, unit, by, LS_FIRE_4);
    } else if (again) {
        play_use(play, LS_FIRE_2);
        ls_retreat(play, unit, by);
    } else {
        ls_pin(play, unit);
        if (ls_arm(play, unit) == ARM_CREW && ls_aboard(play, unit)) {
            RULE(play, LS_TRAIN_4, play->units[unit].carrier,
                 "cannot move while its crew is pinned");
        }
    }
}

/* The hex of the nearest known enemy, any of several as likely as another; NONE without one. */
static int nearest_enemy_hex(Play *play, int unit) {
    int side = unit_side(play, unit);
    int nearest = NONE;
    int least = INT32_MAX;
    int ties = 0;
    EACH_OF_SIDE(play, enemy, side_other(side)) {
        if (!unit_seen_by(play, enemy, side)) continue;
        int hex = ls_piece(play, enemy)->hex;
        int distance = hex_distance(ls_map(play), hex, ls_piece(play, unit)->hex);
        if (distance > least) continue;
        ties = distance < least ? 1 : ties + 1;
        least = distance;
        if (ties == 1 || rng_below(dice_stream(&play->dice), ties) == 0) nearest = hex;
    }
    return nearest;
}

static int retreat_hex(Play *play, int unit) {
    const HexMap *map = ls_map(play);
    int from = ls_hex(play, unit);
    int threat = nearest_enemy_hex(play, unit);
    int best = NONE;
    int best_cover = INT32_MIN;
    int ties = 0;
    for (int d = 0; d < HEX_SIDES; d++) {
        int hex = map->cells[from].next[d];
        if (ls_step_cost(play, ls_gait(play, unit), from, d) == COST_BARRED ||
            (threat != NONE && hex_distance(map, hex, threat) <= hex_distance(map, from, threat)) ||
            ls_runs_into(play, unit, hex) || !ls_has_room(play, unit, hex)) {
            continue;
        }
        int cover = ls_cover(play, hex, ls_arm(play, unit) == ARM_TANK);
        if (cover < best_cover) continue;
        ties = cover > best_cover ? 1 : ties + 1;
        best_cover = cover;
        if (ties == 1 || rng_below(dice_stream(&play->dice), ties) == 0) best = hex;
    }
    return best;
}

void ls_retreat(Play *play, int unit, int by) {
    if (ls_aboard(play, unit)) {
        RULE(play, LS_TRAIN_9, unit, "cannot retreat from a train");
        ls_destroy(play, unit, by, LS_TRAIN_9);
        return;
    }
    bool fixed = ls_piece(play, unit)->immobile || ls_arm(play, unit) == ARM_GUN;
    int hex = fixed ? NONE : retreat_hex(play, unit);
    if (hex == NONE) {
        RULE(play, LS_FIRE_5, unit, "cannot retreat");
        ls_destroy(play, unit, by, LS_FIRE_5);
        return;
    }
    ls_reveal(play, unit);
    ls_step(play, unit, hex, LS_FIRE_5);
}

/* LS-FIRE-2. */
void ls_unpin(Play *play, int side) {
    EACH_OF_SIDE(play, unit, side) {
        if (!ls_piece(play, unit)->pinned || !unit_alive(play, unit)) continue;
        ls_piece(play, unit)->pinned = false;
        play->units[unit].vigour = 100;
        RULE(play, LS_FIRE_2, unit, "is no longer pinned");
    }
}

void ls_check_crew(Play *play, int tank, int by) {
    if (!ls_counter(play, tank)->is.shaky_crew) return;
    const Params *params = ls_params(play);
    int least = ls_piece(play, tank)->immobile ? params->abandon_immobile_on : params->abandon_on;
    int roll = play_d6(play);
    RULE(play, LS_TANK_5, tank, "tests its crew: %d against %d or more, %s", roll, least,
         roll >= least ? "abandoned" : "they stay");
    if (roll < least) return;
    play->state->measures[MEASURE_ABANDONED]++;
    ls_destroy(play, tank, by, LS_TANK_5);
}

static void test_fright(Play *play, int unit, int tank) {
    int morale = ls_counter(play, unit)->is.morale;
    ls_piece(play, unit)->fright_tested = true;
    play_stream(play, unit, STREAM_FRIGHT);
    int roll = play_d6(play);
    RULE(play, LS_TANK_4, unit, "sees %s close by: %d against morale %d, %s", unit_name(play, tank),
         roll, morale, roll >= morale ? "it takes fright" : "it stands");
    if (roll < morale) return;
    play->state->measures[MEASURE_FRIGHTS]++;
    ls_pin(play, unit);
    ls_retreat(play, unit, tank);
}

void ls_check_fright(Play *play, int side) {
    const Charts *charts = ls_charts(play);
    if (!charts->has_vehicles[side_other(side)]) return;
    EACH_OF_SIDE(play, unit, side) {
        if (!charts->counters[unit].is.fright || ls_piece(play, unit)->fright_tested) continue;
        int hex = ls_hex(play, unit);
        if (hex == NONE) continue;
        HexScan near = ls_units_near(play, side_other(side), hex, ls_params(play)->fright_range);
        for (int tank; (tank = hex_scan_next(&near)) != NONE;) {
            if (ls_arm(play, tank) == ARM_TANK && unit_seen_by(play, tank, side) &&
                hex_sees(&charts->sight, hex, ls_piece(play, tank)->hex)) {
                test_fright(play, unit, tank);
                break;
            }
        }
    }
}
