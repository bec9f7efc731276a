/* What a side makes of the enemy at the start of a phase, and what harming a unit is worth. */
#include "rules/landships/options.h"

enum {
    AT_GOAL_PERCENT = 150, /* the worth of harming an enemy who is at or near a contested place */
    NEAR_GOAL = 4 * INCH,
    PINNED_SHARE = 3,     /* a pinned enemy's fire is divided by this */
    PIN_FOR_ASSAULT = 50, /* percent: an early pin, with friends near enough to follow it up */
    PIN_IN_PASSING = 10,  /* otherwise, as it soon wears off */
};

int32_t ls_rake_worth(const Play *play, int train, int pin) {
    int32_t worth = 0;
    EACH_RIDER(play, rider, train) worth += ls_hit_worth(play, rider, pin);
    return worth;
}

/* Whether a friend that can assault is within `reach` of the hex. */
static bool can_follow_up(const Play *play, int side, int hex, int reach) {
    HexScan near = ls_units_near(play, side, hex, reach);
    for (int unit; (unit = hex_scan_next(&near)) != NONE;) {
        if (ls_can_assault(play, unit)) return true;
    }
    return false;
}

int ls_pin_percent(const Play *play, int side, int hex) {
    /* A barrage comes before the step up to the enemy, and an aircraft after it. */
    int phase = ls_battle(play)->phase;
    if (phase != PHASE_BARRAGE && phase != PHASE_AIRCRAFT) return PIN_PERCENT;
    return can_follow_up(play, side, hex, phase == PHASE_BARRAGE ? 2 : 1) ? PIN_FOR_ASSAULT
                                                                          : PIN_IN_PASSING;
}

int32_t ls_blast_worth(const Play *play, int side, int hex, int strength, Blast kind) {
    if (ls_site(play, hex)->first == NONE) return 0;
    const Params *params = ls_params(play);
    int column = table_column(&params->barrage_strengths, strength);
    if (column == NONE) return 0;
    int pin = ls_pin_percent(play, side, hex);
    int fuses = ls_army(play, side)->barrage_modifier;
    int64_t total = 0;
    EACH_IN_HEX(play, unit, hex) {
        if (!unit_seen_by(play, unit, side)) continue;
        bool train = ls_arm(play, unit) == ARM_TRAIN;
        int modifier = fuses + (train && kind == BLAST_BOMB ? 0 : ls_protection(play, unit, false));
        int kill = ls_chance(play, params->barrage_kills.at[column] - modifier);
        int hit = ls_chance(play, params->barrage_hits.at[column] - modifier) - kill;
        if (train && kind == BLAST_BOMB) {
            hit = 0;
        } else if (train) {
            kill = 0;
            hit = ls_chance(play,
                            ls_charts(play)->hits_on[int_min(strength, MAX_STRENGTH)] - modifier);
        }
        int64_t worth = (int64_t)kill * ls_loss_worth(play, unit) +
                        (int64_t)hit * ls_hit_worth(play, unit, pin);
        total += unit_side(play, unit) == side ? -worth : worth;
    }
    return (int32_t)(total / PROMISE_ONE);
}

int ls_urgency(const Play *play, int side, int hex) {
    const Side *enemy = &play->game->sides[side_other(side)];
    for (const Goal *goal = enemy->goals; goal < enemy->goals + enemy->goal_count; goal++) {
        const Dist *route = hex_route_costs(play->game->routes[GAIT_FOOT][goal->zone]);
        if (goal->kind != GOAL_GUARD && route[hex] <= NEAR_GOAL) return AT_GOAL_PERCENT;
    }
    return 100;
}

int ls_middle(const Play *play, int side, int viewer) {
    int64_t x = 0;
    int64_t y = 0;
    int count = 0;
    EACH_OF_SIDE(play, unit, side) {
        if (!unit_seen_by(play, unit, viewer) || ls_arm(play, unit) == ARM_TRAIN) continue;
        x += play->units[unit].at.x;
        y += play->units[unit].at.y;
        count++;
    }
    Point home = play->game->sides[side].home;
    return hex_at(ls_map(play), count ? (Point){(Dist)(x / count), (Dist)(y / count)} : home);
}

static inline void add_weapons(const Play *play, Foe *foe, int unit) {
    const Counter *counter = ls_counter(play, unit);
    const Weapon *weapon = counter->weapon;
    unsigned fire = counter->menace;
    if (ls_piece(play, unit)->pinned || ls_piece(play, unit)->mounted) fire /= PINNED_SHARE;
    if (fire > 0) foe->range = (int16_t)int_max(foe->range, ls_reach(play, unit));
    foe->fire = (int16_t)int_min(foe->fire + (int)fire, MAX_STRENGTH);
    if (weapon && weapon->kills.count > 0 &&
        (foe->gunner == NONE || weapon->range > ls_counter(play, foe->gunner)->weapon->range)) {
        foe->gunner = (int16_t)unit;
    }
}

static void add_target(const Play *play, Foe *foe, int unit, int pin) {
    int32_t hit_worth = ls_hit_worth(play, unit, pin);
    if (hit_worth > foe->hit_worth) foe->modifier = (int16_t)ls_protection(play, unit, false);
    foe->hit_worth += hit_worth;
    if (hit_worth > 0 || ls_is_soft(play, unit)) foe->soft = true;
    if (ls_counter(play, unit)->bulk == BULK_VEHICLE) foe->vehicles = true;
}

static void add_presence(const Play *play, Foe *foe, int unit) {
    int arm = ls_arm(play, unit);
    const Piece *piece = ls_piece(play, unit);
    foe->worth += ls_loss_worth(play, unit);
    if (piece->mounted || (arm == ARM_TANK && !piece->immobile)) foe->fast = true;
    if (arm == ARM_OBSERVER) foe->observer = true;
}

static void add_threat(const Play *play, Foe *foe, int unit) {
    foe->spot_range = (int16_t)int_max(foe->spot_range, ls_spot_range(play, unit, foe->hex));
    if (ls_can_assault(play, unit)) foe->attackers++;
    add_weapons(play, foe, unit);
    if (play->units[unit].riders > 0) {
        EACH_RIDER(play, rider, unit) add_weapons(play, foe, rider);
    }
}

/* An enemy's fire is shared among the hexes in its range, and comes twice a turn. */
static void share_fire(const Play *play, int side) {
    const HexMap *map = ls_map(play);
    int16_t q[MAX_SIDE_UNITS + HEX_LANES];
    int16_t r[MAX_SIDE_UNITS + HEX_LANES];
    HexList held = {q, r};
    int count = 0;
    EACH_OF_SIDE(play, unit, side) {
        int hex = ls_piece(play, unit)->hex;
        if (hex != NONE && ls_site(play, hex)->first == unit) hex_list_set(held, count++, map, hex);
    }
    hex_list_end(held, count);
    Foe *foes = ls_foes(play);
    for (Foe *foe = foes, *end = foes + ls_battle(play)->foe_count; foe < end; foe++) {
        int hexes = hex_list_count(held, 0, count, &map->cells[foe->hex], foe->range);
        foe->share = (int16_t)(200 / (hexes + 2));
    }
}

/* Lists the hexes of known enemies, or of spotted ones, each where its first comes in the file. */
static int list_foes(const Play *play, int side, bool spotted) {
    const Piece *pieces = ls_battle(play)->pieces;
    Foe *foes = ls_foes(play);
    uint16_t listed[MAX_HEXES / HEX_VIEW_BITS + 1];
    memset(listed, 0, ls_charts(play)->sight.words * sizeof *listed);
    int count = 0;
    EACH_OF_SIDE(play, unit, side_other(side)) {
        int hex = pieces[unit].hex;
        if (!unit_on_board(play, unit) || (spotted && !pieces[unit].spotted) || hex == NONE ||
            !play->units[unit].known || hex_in_view(listed, hex)) {
            continue;
        }
        listed[hex_view_word(hex)] |= (uint16_t)hex_view_bit(hex);
        foes[count] = (Foe){.gunner = NONE};
        foes[count++].hex = (int16_t)hex;
    }
    return count;
}

void ls_survey(Play *play, int side) {
    Battle *battle = ls_battle(play);
    Phase phase = (Phase)battle->phase;
    bool firing =
        phase == PHASE_ANTI_TANK || phase == PHASE_SMALL_ARMS || phase == PHASE_OFFENSIVE_FIRE;
    bool moving = !firing && phase != PHASE_BARRAGE && phase != PHASE_AIRCRAFT;
    if (firing) ls_spot(play, side);
    int count = list_foes(play, side, firing);
    battle->foe_count = (int16_t)count;
    battle->surveyed = true;
    HexList hexes = ls_foe_hexes(play);
    int16_t *ranges = ls_lane(play, LANE_FOE_RANGE);
    for (int i = 0; i < count; i++) {
        Foe *foe = &ls_foes(play)[i];
        int pin = phase == PHASE_AIRCRAFT ? ls_pin_percent(play, side, foe->hex) : PIN_PERCENT;
        EACH_IN_HEX(play, unit, foe->hex) {
            if (!play->units[unit].known) continue;
            add_target(play, foe, unit, pin);
            if (!firing) add_presence(play, foe, unit);
            if (moving) add_threat(play, foe, unit);
        }
        if (firing) foe->urgency = (int16_t)ls_urgency(play, side, foe->hex);
        hex_list_set(hexes, i, ls_map(play), foe->hex);
        ranges[i] = foe->range;
    }
    hex_list_end(hexes, count);
    if (moving) share_fire(play, side);
}
