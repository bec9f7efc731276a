/* Direct fire: small arms, guns and anti-tank attacks. */
#include "rules/landships/battle.h"

/* LS-TRAIN-8. */
static int range_from(const Play *play, int unit, int range, bool gun) {
    const Params *params = ls_params(play);
    if (!ls_aboard(play, unit)) return range;
    if (gun && params->train_long_guns && range == params->train_range) {
        return int_max(range, params->train_long_range);
    }
    return int_max(range, params->train_range);
}

static int weapon_range(const Play *play, int unit) {
    const Counter *counter = ls_counter(play, unit);
    const Weapon *weapon = counter->weapon;
    if (!weapon || ls_piece(play, unit)->out_of_fuel) return 0;
    if (weapon->flame) return weapon->range; /* LS-AT-2 */
    return range_from(play, unit, weapon->range, counter->is.arm == ARM_GUN);
}

static int own_range(const Play *play, int unit) {
    const Profile *is = &ls_counter(play, unit)->is;
    return is->fire > 0 ? range_from(play, unit, is->range, false) : 0;
}

int ls_reach(const Play *play, int unit) {
    return int_max(own_range(play, unit), weapon_range(play, unit));
}

Shot ls_shot(const Play *play, int unit, int distance) {
    const Counter *counter = ls_counter(play, unit);
    Shot shot = {.fire = distance <= own_range(play, unit) ? counter->is.fire : 0};
    if (distance > weapon_range(play, unit) || !counter->weapon) return shot;
    const Weapon *weapon = counter->weapon;
    int column = table_column(&ls_params(play)->anti_tank_ranges, distance);
    shot.fire = int_max(shot.fire, weapon->fire);
    shot.shell = weapon->shell;
    shot.kills = column != NONE && column < weapon->kills.count ? weapon->kills.at[column] : 0;
    shot.flame = weapon->flame;
    return shot;
}

/* LS-FIRE-4, LS-FIRE-6, LS-MOVE-4. */
bool ls_ready(const Play *play, int unit) {
    const Piece *piece = ls_piece(play, unit);
    return !piece->pinned && !piece->mounted && ls_hex(play, unit) != NONE &&
           (piece->fired == 0 || piece->fired != ls_battle(play)->clock);
}

bool ls_bears(const Play *play, int unit, int hex) {
    int from = ls_hex(play, unit);
    if (!hex_sees(&ls_charts(play)->sight, from, hex)) return false;
    if (!ls_aboard(play, unit)) return true;
    int train = play->units[unit].carrier;
    return ls_car_bears(play, train, ls_piece(play, unit)->car, from, ls_piece(play, train)->facing,
                        hex);
}

int ls_arc_modifier(const Play *play, int unit, int hex) {
    if (ls_arm(play, unit) != ARM_GUN || ls_aboard(play, unit)) return 0; /* LS-TRAIN-6 */
    const Params *params = ls_params(play);
    int angle = hex_angle(ls_map(play), ls_hex(play, unit), ls_piece(play, unit)->facing, hex);
    if (2 * angle <= params->gun_arc) return 0;
    return 2 * angle <= 360 - params->gun_rear_arc ? params->flank_modifier : params->rear_modifier;
}

int ls_protection(const Play *play, int unit, bool flame) {
    if (ls_aboard(play, unit)) unit = play->units[unit].carrier;
    const Profile *is = &ls_counter(play, unit)->is;
    if (is->arm == ARM_TRAIN) return is->protection; /* LS-TRAIN-7 */
    const Piece *piece = ls_piece(play, unit);
    return (flame ? 0 : ls_cover(play, piece->hex, is->arm == ARM_TANK)) +
           (piece->mounted ? ls_params(play)->mounted_modifier : 0);
}

int ls_anti_tank_modifier(const Play *play, int unit, int target, bool flame) {
    const Profile *is = &ls_counter(play, target)->is;
    return ls_protection(play, target, flame) + ls_arc_modifier(play, unit, ls_hex(play, target)) +
           (is->arm == ARM_TRAIN ? ls_params(play)->train_size_modifier : is->armour);
}

bool ls_is_soft(const Play *play, int unit) {
    const Profile *is = &ls_counter(play, unit)->is;
    if (is->arm == ARM_TRAIN) return play->units[unit].riders > 0;
    return is->arm != ARM_TANK || is->shaky_crew; /* LS-TANK-1, LS-TANK-5 */
}

/* What any direct attack brings, before its dice. */
static void open_fire(Play *play, int unit, int hex) {
    int16_t clock = ls_battle(play)->clock;
    ls_reveal(play, unit);
    ls_piece(play, unit)->fired = clock;
    play_use(play, LS_FIRE_6);
    if (ls_arm(play, unit) == ARM_GUN) play_use(play, LS_FIRE_8);
    if (ls_arc_modifier(play, unit, hex) != 0) play_use(play, LS_FIRE_7);
    if (ls_aboard(play, unit)) {
        ls_piece(play, play->units[unit].carrier)->fired = clock;
        play_use(play, LS_TRAIN_6);
        play_use(play, LS_TRAIN_8);
        play_use(play, LS_TRAIN_17);
        play->state->measures[MEASURE_TRAIN_SHOTS]++;
    }
    events_trigger(play, ON_FIRED_ON, side_other(unit_side(play, unit)));
}

static Shot shot_at(const Play *play, int unit, int hex) {
    return ls_shot(play, unit, hex_distance(ls_map(play), ls_hex(play, unit), hex));
}

/* LS-AT-2. */
static void burn_fuel(Play *play, int unit, int roll) {
    int ends_on = ls_counter(play, unit)->weapon->fuel_ends_on;
    play_use(play, LS_AT_2);
    if (ends_on == 0 || roll < ends_on) return;
    ls_piece(play, unit)->out_of_fuel = true;
    LOG(play, LS_AT_2, unit, "is out of fuel");
}

void ls_declare_volley(Play *play, int unit, int hex) {
    int fire = shot_at(play, unit, hex).fire;
    open_fire(play, unit, hex);
    ls_piece(play, unit)->target = (int16_t)hex;
    Site *site = ls_site(play, hex);
    site->declared = (int16_t)int_min(site->declared + fire, INT16_MAX);
    LOG_FIRE(play, ls_aboard(play, unit) ? LS_TRAIN_8 : LS_FIRE_1, unit, ls_centre(play, hex),
             "fires on %s with fire value %d", HEX_NAME(play, hex), fire);
}

static int hits_on(const Play *play, int strength) {
    return ls_charts(play)->hits_on[int_min(strength, MAX_STRENGTH)];
}

bool ls_rake_train(Play *play, int by, int train, int strength, int modifier) {
    int needed = hits_on(play, strength);
    bool any = false;
    modifier += ls_protection(play, train, false);
    play_use(play, LS_TRAIN_7);
    play->state->measures[MEASURE_TRAIN_ATTACKED]++;
    EACH_OF_SIDE(play, rider, unit_side(play, train)) {
        if (!ls_aboard(play, rider) || play->units[rider].carrier != train ||
            ls_arm(play, rider) == ARM_FITTING) {
            continue;
        }
        int roll = play_roll(play, ls_params(play)->combat_die);
        bool hit = roll + modifier <= needed;
        RULE(play, LS_TRAIN_9, rider, "is under fire strength %d: %d%+d against %d or less, %s",
             strength, roll, modifier, needed, hit ? "a hit" : "no effect");
        if (hit) ls_check_morale(play, rider, by);
        any |= hit;
    }
    return any;
}

/* LS-FIRE-3: one die for the hex. `roll` is 0 if no one stood in the open to be rolled for. */
static bool sweep_hex(Play *play, int by, int hex, int strength, int modifier, bool flame,
                      int *roll) {
    int units[MAX_STACK];
    int count = ls_stack(play, hex, units);
    int needed = hits_on(play, strength);
    bool any = false;
    *roll = 0;
    for (int i = 0; i < count; i++) {
        int unit = units[i];
        if (!unit_on_board(play, unit) || !ls_is_soft(play, unit)) continue;
        if (ls_arm(play, unit) == ARM_TRAIN) {
            any |= ls_rake_train(play, by, unit, strength, modifier);
            continue;
        }
        if (*roll == 0) {
            *roll = play_roll(play, ls_params(play)->combat_die);
            play_use(play, LS_FIRE_3);
        }
        int protection = ls_protection(play, unit, flame);
        if (protection != 0) play_use(play, ls_piece(play, unit)->mounted ? LS_MOVE_4 : LS_TER_2);
        bool hit = *roll + modifier + protection <= needed;
        LOG(play, LS_FIRE_3, unit, "is under fire strength %d in %s: %d%+d against %d or less, %s",
            strength, HEX_NAME(play, hex), *roll, modifier + protection, needed,
            hit ? "a hit" : "no effect");
        if (hit && ls_arm(play, unit) == ARM_TANK) {
            ls_check_crew(play, unit, by);
        } else if (hit) {
            ls_check_morale(play, unit, by);
        }
        any |= hit;
    }
    return any;
}

bool ls_small_arms(Play *play, int by, int hex, int strength, int modifier, bool flame) {
    int roll;
    return sweep_hex(play, by, hex, strength, modifier, flame, &roll);
}

/* LS-FIRE-1. `first` is the first of the firers; the strongest gets the credit. */
static bool resolve_volley(Play *play, int first, int hex) {
    int end = play->game->sides[unit_side(play, first)].end;
    int by = first;
    int strongest = 0;
    int modifier = INT32_MAX; /* a gun's arc counts only when all who fire suffer it */
    bool flame = false;
    for (int unit = first; unit < end; unit++) {
        if (ls_piece(play, unit)->target != hex || ls_hex(play, unit) == NONE) continue;
        Shot shot = shot_at(play, unit, hex);
        modifier = int_min(modifier, ls_arc_modifier(play, unit, hex));
        flame |= shot.flame;
        if (shot.fire > strongest) by = unit;
        strongest = int_max(strongest, shot.fire);
    }
    int strength = ls_site(play, hex)->declared;
    ls_site(play, hex)->declared = 0;
    play_use(play, LS_FIRE_1);
    play_stream(play, by, STREAM_VOLLEY);
    int roll = 0;
    bool hit = strongest > 0 && sweep_hex(play, by, hex, strength, modifier, flame, &roll);
    if (flame && roll == 0) roll = play_roll(play, ls_params(play)->combat_die);
    for (int unit = first; unit < end; unit++) {
        if (ls_piece(play, unit)->target != hex) continue;
        ls_piece(play, unit)->target = NONE;
        if (flame && ls_hex(play, unit) != NONE && shot_at(play, unit, hex).flame) {
            burn_fuel(play, unit, roll);
        }
    }
    return hit;
}

bool ls_resolve_volleys(Play *play, int side) {
    bool any = false;
    EACH_OF_SIDE(play, unit, side) {
        int hex = ls_piece(play, unit)->target;
        if (hex != NONE) any |= resolve_volley(play, unit, hex);
    }
    return any;
}

bool ls_shell(Play *play, int unit, int hex) {
    int strength = shot_at(play, unit, hex).shell;
    int modifier = ls_arc_modifier(play, unit, hex);
    open_fire(play, unit, hex);
    LOG_FIRE(play, LS_FIRE_8, unit, ls_centre(play, hex), "shells %s", HEX_NAME(play, hex));
    return ls_blast(play, unit, hex, strength, modifier, BLAST_DIRECT);
}

/* LS-AT-1, LS-TRAIN-10. */
bool ls_anti_tank(Play *play, int unit, int target) {
    int hex = ls_hex(play, target);
    Shot shot = shot_at(play, unit, hex);
    int modifier = ls_anti_tank_modifier(play, unit, target, shot.flame);
    bool train = ls_arm(play, target) == ARM_TRAIN;
    open_fire(play, unit, hex);
    int roll = play_roll(play, ls_params(play)->combat_die);
    bool hit = roll + modifier <= shot.kills;
    play_use(play, LS_AT_1);
    LOG_FIRE(play, train ? LS_TRAIN_10 : LS_AT_1, unit, ls_centre(play, hex),
             "fires on %s in %s: %d%+d against %d or less, %s", unit_name(play, target),
             HEX_NAME(play, hex), roll, modifier, shot.kills, hit ? "a hit" : "no effect");
    if (ls_counter(play, unit)->weapon->portable || shot.flame) burn_fuel(play, unit, roll);
    if (train) {
        play_use(play, LS_TRAIN_7);
        play_use(play, LS_TRAIN_10);
        play->state->measures[MEASURE_TRAIN_ATTACKED]++;
        if (hit) ls_train_strike(play, target, unit);
    } else if (hit) {
        ls_destroy(play, target, unit, LS_AT_1);
    } else {
        ls_check_crew(play, target, unit);
    }
    return hit;
}

const char *ls_attack(Play *play, int attacker, int target, Attack *attack) {
    int hex = ls_hex(play, target);
    if (hex == NONE || ls_hex(play, attacker) == NONE) return "both units must be on the map";
    if (ls_piece(play, attacker)->mounted)
        return "mounted units cannot fire; set `dismounted: true`";
    if (ls_reach(play, attacker) == 0) return "the attacker has no weapon of its own";
    Shot shot = shot_at(play, attacker, hex);
    if (!shot.fire && !shot.shell && !shot.kills) return "the target is out of range";
    if (!ls_bears(play, attacker, hex))
        return "the target is out of sight, or outside the car's arc";
    if (arm_is_vehicle(ls_arm(play, target)) && shot.kills > 0) {
        attack->hit = ls_anti_tank(play, attacker, target);
    } else if (shot.shell > 0) {
        attack->hit = ls_shell(play, attacker, hex);
    } else if (shot.fire > 0 && ls_is_soft(play, target)) {
        ls_declare_volley(play, attacker, hex);
        attack->hit = ls_resolve_volleys(play, unit_side(play, attacker));
    } else {
        return "the attacker's weapons cannot harm this target";
    }
    attack->pinned = unit_alive(play, target) && ls_piece(play, target)->pinned;
    return NULL;
}
