/* Direct fire: small arms, guns and anti-tank attacks. */
#include "rules/landships/battle.h"

int ls_gun_arc(const Play *play, int gun, int hex) {
    const Params *params = ls_params(play);
    int angle = hex_angle(ls_map(play), ls_hex(play, gun), ls_piece(play, gun)->facing, hex);
    if (2 * angle <= params->gun_arc) return 0;
    return 2 * angle <= 360 - params->gun_rear_arc ? params->flank_modifier : params->rear_modifier;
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
        unit_reveal(play, unit);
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
    Shot shot = shot_at(play, unit, hex);
    int fire = shot.fire;
    open_fire(play, unit, hex);
    Piece *piece = ls_piece(play, unit);
    piece->target = (int16_t)hex;
    piece->volley = (int8_t)fire;
    piece->arc = (int8_t)ls_arc_modifier(play, unit, hex);
    piece->flaming = shot.flame;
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
        if (play->units[train].known) unit_reveal(play, rider);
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
    Piece *pieces = ls_battle(play)->pieces;
    int16_t flamers[MAX_SIDE_UNITS];
    int count = 0;
    for (int unit = first; unit < end; unit++) {
        Piece *piece = &pieces[unit];
        if (piece->target != hex) continue;
        piece->target = NONE;
        if (ls_hex(play, unit) == NONE) continue;
        modifier = int_min(modifier, piece->arc);
        if (piece->flaming) flamers[count++] = (int16_t)unit;
        if (piece->volley > strongest) by = unit;
        strongest = int_max(strongest, piece->volley);
    }
    bool flame = count > 0;
    int strength = ls_site(play, hex)->declared;
    ls_site(play, hex)->declared = 0;
    play_use(play, LS_FIRE_1);
    play_stream(play, ls_stack_leader(play, hex), STREAM_VOLLEY);
    int roll = 0;
    bool hit = strongest > 0 && sweep_hex(play, by, hex, strength, modifier, flame, &roll);
    if (flame && roll == 0) roll = play_roll(play, ls_params(play)->combat_die);
    for (int i = 0; i < count; i++) burn_fuel(play, flamers[i], roll);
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
