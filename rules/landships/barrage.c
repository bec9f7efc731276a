/* Artillery and aircraft. */
#include "rules/landships/battle.h"

static int battery_left(const Play *play, int side, int index) {
    const Battery *battery = &ls_charts(play)->batteries[side][index];
    int turn = play->state->turn;
    if (turn < battery->from_turn || turn > battery->until_turn) return 0;
    return battery->modules - ls_battle(play)->spent[side][index];
}

int ls_modules(const Play *play, int side) {
    int modules = 0;
    for (int i = 0; i < ls_charts(play)->battery_count[side]; i++) {
        modules += battery_left(play, side, i);
    }
    return modules;
}

/* LS-ART-3. Batteries are kept in the order in which they lapse. */
static void spend_modules(Play *play, int side, int modules) {
    play_use(play, LS_ART_3);
    play->state->measures[MEASURE_MODULES] += modules;
    for (int i = 0; i < ls_charts(play)->battery_count[side]; i++) {
        int taken = int_min(modules, battery_left(play, side, i));
        ls_battle(play)->spent[side][i] = (int16_t)(ls_battle(play)->spent[side][i] + taken);
        modules -= taken;
    }
}

bool ls_observes(const Play *play, int observer, int hex) {
    const Charts *charts = ls_charts(play);
    int from = ls_piece(play, observer)->hex;
    if (charts->ground[hex].observed) return true; /* LS-ART-1 */
    int distance = hex_distance(charts->map, from, hex);
    if (ls_arm(play, observer) == ARM_AIRCRAFT) {
        return distance <= ls_params(play)->air_observer_range; /* LS-AIR-1 */
    }
    return distance <= ls_params(play)->observer_range && hex_sees(&charts->sight, from, hex);
}

bool ls_repeats(const Play *play, int observer, int hex) {
    const Piece *piece = ls_piece(play, observer);
    return piece->impact == hex && piece->impact_at == ls_battle(play)->clock - SIDES;
}

/* LS-ART-4, LS-AIR-2. */
bool ls_needs_communications(const Play *play, int observer, int hex) {
    return play->state->turn > 1 && ls_arm(play, observer) != ARM_AIRCRAFT &&
           !ls_repeats(play, observer, hex);
}

/* LS-ART-4. NONE when it falls off the map. */
static int scatter(Play *play, int observer, int hex) {
    const FieldList *table = &ls_params(play)->scatter;
    int stray = table->at[play_roll(play, table->count) - 1];
    if (stray == 0) {
        RULE(play, LS_ART_4, observer, "has the barrage on target");
        return hex;
    }
    int impact = hex_ahead(ls_map(play), hex, play_roll(play, HEX_SIDES) - 1, stray);
    RULE(play, LS_ART_4, observer, "sees the barrage stray by %d, to %s", stray,
         impact == NONE ? "beyond the map" : HEX_NAME(play, impact));
    return impact;
}

bool ls_call_barrage(Play *play, int observer, int hex, int modules) {
    const Params *params = ls_params(play);
    int side = unit_side(play, observer);
    if (ls_needs_communications(play, observer, hex)) {
        int roll = play_d6(play);
        bool heard = roll >= params->communications;
        RULE(play, LS_ART_1, observer, "calls fire on %s: %d against %d or more, %s",
             HEX_NAME(play, hex), roll, params->communications, heard ? "heard" : "not heard");
        if (!heard) return false;
    }
    if (ls_arm(play, observer) == ARM_AIRCRAFT) play_use(play, LS_AIR_1);
    spend_modules(play, side, modules);
    LOG(play, LS_ART_3, observer, "directs %d module%s at %s; %d left", modules,
        modules == 1 ? "" : "s", HEX_NAME(play, hex), ls_modules(play, side));
    if (ls_repeats(play, observer, hex)) {
        RULE(play, LS_ART_2, observer, "repeats last turn's fire, which does not scatter");
    } else {
        hex = scatter(play, observer, hex);
    }
    ls_piece(play, observer)->impact = (int16_t)hex;
    ls_piece(play, observer)->impact_at = ls_battle(play)->clock;
    if (hex == NONE) return false;
    Point impact[] = {ls_centre(play, ls_piece(play, observer)->hex), ls_centre(play, hex)};
    LOG_AS(play, LOG_SHOT, LS_ART_5, observer, 0, impact, 2, "brings the barrage down on %s",
           HEX_NAME(play, hex));
    int first = ls_site(play, hex)->first;
    if (first != NONE) events_trigger(play, ON_FIRED_ON, unit_side(play, first));
    return ls_blast(play, observer, hex, modules * params->module_strength, 0, BLAST_BARRAGE);
}

/* LS-ART-6, LS-TRAIN-11. A secret spur is cut like any track, so the mark is made wherever one
 * could run. */
static void cut_ground(Play *play, int hex, int roll) {
    Site *site = ls_site(play, hex);
    if (roll > ls_params(play)->wire_cut) return;
    if (site->wire) {
        site->wire = false;
        play->state->measures[MEASURE_WIRE_CUTS]++;
        RULE(play, LS_ART_6, NONE, "the wire in %s is cut", HEX_NAME(play, hex));
    }
    if (ls_charts(play)->ground[hex].has_track && !site->cut) {
        site->cut = true;
        play->state->measures[MEASURE_TRACK_CUTS]++;
        RULE(play, LS_TRAIN_11, NONE, "any track in %s is cut", HEX_NAME(play, hex));
    }
}

/* LS-ART-5, for a unit that stands in the hex. */
static bool blast_unit(Play *play, int by, int unit, int roll, int column, int clause) {
    const Params *params = ls_params(play);
    bool train = ls_arm(play, unit) == ARM_TRAIN;
    int protection = train ? 0 : ls_protection(play, unit, false); /* LS-TRAIN-18 */
    bool killed = roll + protection <= params->barrage_kills.at[column];
    bool hit = roll + protection <= params->barrage_hits.at[column];
    if (protection != 0) play_use(play, LS_TER_2);
    LOG(play, clause, unit, "is under the blast: %d%+d against %d to eliminate and %d to hit, %s",
        roll, protection, params->barrage_kills.at[column], params->barrage_hits.at[column],
        killed ? "eliminated"
        : hit  ? "a hit"
               : "no effect");
    if (killed) {
        ls_destroy(play, unit, by, clause);
    } else if (hit && ls_arm(play, unit) == ARM_TANK) {
        ls_check_crew(play, unit, by);
    } else if (hit && !train) {
        ls_check_morale(play, unit, by);
    }
    return killed || hit;
}

bool ls_blast(Play *play, int by, int hex, int strength, int modifier, Blast kind) {
    const Params *params = ls_params(play);
    int column = table_column(&params->barrage_strengths, strength);
    if (column == NONE) return false;
    modifier += ls_army(play, unit_side(play, by))->barrage_modifier;
    int die = play_roll(play, params->combat_die);
    int roll = die + modifier;
    RULE(play, LS_ART_5, NONE, "fire strength %d on %s rolls %d%+d", strength, HEX_NAME(play, hex),
         die, modifier);
    if (kind == BLAST_BARRAGE) cut_ground(play, hex, roll);
    int units[MAX_STACK];
    int count = ls_stack(play, hex, units);
    bool any = false;
    for (int i = 0; i < count; i++) {
        int unit = units[i];
        if (!unit_on_board(play, unit)) continue;
        ls_reveal(play, unit);
        if (ls_arm(play, unit) != ARM_TRAIN) {
            any |= blast_unit(play, by, unit, roll, column, LS_ART_5);
        } else if (kind == BLAST_BOMB) {
            play_use(play, LS_TRAIN_13);
            play->state->measures[MEASURE_TRAIN_ATTACKED]++;
            any |= blast_unit(play, by, unit, roll, column, LS_TRAIN_13);
        } else {
            play_use(play, LS_TRAIN_18);
            any |= ls_rake_train(play, by, unit, strength, modifier);
        }
    }
    return any;
}

/* LS-AIR-3. AA guns fire all round even from a train; its MGs keep their arcs (LS-TRAIN-6). */
int ls_anti_air(const Play *play, int unit, int hex) {
    const Counter *counter = ls_counter(play, unit);
    bool gun = counter->weapon && counter->weapon->anti_air > 0;
    if (!gun && counter->is.arm != ARM_MG) return 0;
    const Piece *piece = ls_piece(play, unit);
    int from = ls_hex(play, unit);
    int stands = ls_aboard(play, unit) ? play->units[unit].carrier : unit;
    if (from == NONE || piece->pinned || piece->mounted || !play->units[stands].known) return 0;
    int distance = hex_distance(ls_map(play), from, hex);
    if (gun) return distance <= counter->weapon->range ? counter->weapon->anti_air : 0;
    if (distance > ls_params(play)->anti_air_mg_range) return 0;
    return stands == unit || ls_car_bears(play, unit, hex) ? ls_params(play)->anti_air_mg : 0;
}

static bool is_shot_down(Play *play, int aircraft, int hex) {
    EACH_OF_SIDE(play, unit, side_other(unit_side(play, aircraft))) {
        int needed = ls_anti_air(play, unit, hex);
        if (needed == 0) continue;
        unit_reveal(play, unit);
        int roll = play_roll(play, ls_params(play)->anti_air_die);
        play_use(play, LS_AIR_3);
        LOG_FIRE(play, LS_AIR_3, unit, ls_centre(play, hex), "fires on %s: %d against %d or less",
                 unit_name(play, aircraft), roll, needed);
        if (roll <= needed) {
            ls_destroy(play, aircraft, unit, LS_AIR_3);
            return true;
        }
    }
    return false;
}

bool ls_fly(Play *play, int aircraft, int hex, Act mission) {
    Piece *piece = ls_piece(play, aircraft);
    unit_reveal(play, aircraft);
    unit_move(play, aircraft, ls_centre(play, hex));
    RULE(play, LS_AIR_2, aircraft, "flies to %s to %s", HEX_NAME(play, hex),
         mission == ACT_OBSERVE ? "observe"
         : mission == ACT_BOMB  ? "bomb"
                                : "strafe");
    if (is_shot_down(play, aircraft, hex)) return false;
    if (mission == ACT_OBSERVE) {
        piece->hex = (int16_t)hex;
        return false;
    }
    events_trigger(play, ON_FIRED_ON, side_other(unit_side(play, aircraft)));
    if (mission == ACT_BOMB) {
        piece->bombs--;
        return ls_blast(play, aircraft, hex, ls_params(play)->bomb_strength, 0, BLAST_BOMB);
    }
    return ls_small_arms(play, aircraft, hex, ls_counter(play, aircraft)->is.fire, 0, false);
}
