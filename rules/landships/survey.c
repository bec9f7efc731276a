/* What a side makes of the enemy at the start of a phase, and what harming a unit is worth. */
#include "rules/landships/options.h"

enum {
    AT_GOAL_PERCENT = 150, /* the worth of harming an enemy who is at or near a contested place */
    NEAR_GOAL = 4 * INCH,
    PINNED_SHARE = 3,     /* a pinned enemy's fire is divided by this */
    PIN_FOR_ASSAULT = 50, /* percent: an early pin, with friends near enough to follow it up */
    PIN_IN_PASSING = 10,  /* otherwise, as it soon wears off */
};

int32_t ls_loss_worth(const Play *play, int unit) {
    int32_t worth = play->game->units[unit].ability.worth;
    if (ls_piece(play, unit)->immobile) worth /= 2;
    if (play->units[unit].riders > 0) {
        EACH_RIDER(play, rider, unit) worth += play->game->units[rider].ability.worth;
    }
    return worth;
}

int32_t ls_hit_worth(const Play *play, int unit, int pin) {
    const Profile *is = &ls_counter(play, unit)->is;
    const Piece *piece = ls_piece(play, unit);
    int32_t worth = play->game->units[unit].ability.worth;
    if (is->arm == ARM_TRAIN) {
        worth = 0;
        EACH_RIDER(play, rider, unit) worth += ls_hit_worth(play, rider, pin);
        return worth;
    }
    if (is->arm == ARM_FITTING) return 0;
    if (is->arm == ARM_TANK) {
        const Params *params = ls_params(play);
        int least = piece->immobile ? params->abandon_immobile_on : params->abandon_on;
        return is->shaky_crew ? ls_loss_worth(play, unit) * (7 - least) / 6 : 0;
    }
    if (piece->pinned && (ls_aboard(play, unit) || is->arm == ARM_GUN)) return worth;
    return worth * ((6 - is->morale) * 100 + is->morale * (piece->pinned ? pin / 2 : pin)) / 600;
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

int ls_assault_chance(int lead) {
    static const uint8_t ways[] = {0,  1,  3,  6,  10, 15,
                                   21, 26, 30, 33, 35, 36}; /* from a lead of -5 */
    return ways[int_clamp(lead + 5, 0, COUNT_OF(ways) - 1)] * PROMISE_ONE / 36;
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
    int fire = counter->menace;
    if (ls_piece(play, unit)->pinned || ls_piece(play, unit)->mounted) fire /= PINNED_SHARE;
    if (fire > 0) foe->range = (int16_t)int_max(foe->range, ls_reach(play, unit));
    foe->fire = (int16_t)int_min(foe->fire + fire, MAX_STRENGTH);
    if (weapon && weapon->kills.count > 0 &&
        (foe->gunner == NONE || weapon->range > ls_counter(play, foe->gunner)->weapon->range)) {
        foe->gunner = (int16_t)unit;
    }
}

static void add_target(const Play *play, Foe *foe, int unit, int pin) {
    int32_t hit_worth = ls_hit_worth(play, unit, pin);
    if (hit_worth > foe->hit_worth) foe->modifier = (int16_t)ls_protection(play, unit, false);
    foe->hit_worth += hit_worth;
    foe->soft |= hit_worth > 0 || ls_is_soft(play, unit);
    foe->vehicles |= ls_counter(play, unit)->bulk == BULK_VEHICLE;
}

static void add_threat(const Play *play, Foe *foe, int unit) {
    int arm = ls_arm(play, unit);
    const Piece *piece = ls_piece(play, unit);
    foe->worth += ls_loss_worth(play, unit);
    foe->spot_range = (int16_t)int_max(foe->spot_range, ls_spot_range(play, unit, foe->hex));
    foe->attackers = (int16_t)(foe->attackers + ls_can_assault(play, unit));
    foe->fast |= piece->mounted || (arm == ARM_TANK && !piece->immobile);
    foe->observer |= arm == ARM_OBSERVER;
    add_weapons(play, foe, unit);
    if (arm == ARM_TRAIN) {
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
    for (int i = 0; i < HEX_LANES; i++) hex_list_set(held, count + i, map, NONE);
    Foe *foes = ls_foes(play);
    for (Foe *foe = foes, *end = foes + ls_battle(play)->foe_count; foe < end; foe++) {
        int hexes = hex_list_count(held, 0, count, &map->cells[foe->hex], foe->range);
        foe->share = (int16_t)(200 / (hexes + 2));
    }
}

/* Whether no other unit of its hex that the survey takes in comes before it in the file. */
static bool leads_its_hex(const Play *play, int unit, bool firing) {
    EACH_IN_HEX(play, other, ls_piece(play, unit)->hex) {
        if (other < unit && play->units[other].known && (!firing || ls_piece(play, other)->spotted))
            return false;
    }
    return true;
}

void ls_survey(Play *play, int side) {
    Battle *battle = ls_battle(play);
    Phase phase = (Phase)battle->phase;
    bool firing =
        phase == PHASE_ANTI_TANK || phase == PHASE_SMALL_ARMS || phase == PHASE_OFFENSIVE_FIRE;
    if (firing) ls_spot(play, side);
    int count = 0;
    EACH_OF_SIDE(play, first, side_other(side)) {
        const Piece *piece = &battle->pieces[first];
        int hex = piece->hex;
        if (hex == NONE || (firing && !piece->spotted) || !unit_on_board(play, first) ||
            !play->units[first].known || !leads_its_hex(play, first, firing)) {
            continue;
        }
        Foe foe = {.hex = piece->hex, .gunner = NONE};
        int pin = phase == PHASE_AIRCRAFT ? ls_pin_percent(play, side, hex) : PIN_PERCENT;
        EACH_IN_HEX(play, unit, hex) {
            if (!play->units[unit].known) continue;
            add_target(play, &foe, unit, pin);
            if (!firing) add_threat(play, &foe, unit);
        }
        if (firing) foe.urgency = (int16_t)ls_urgency(play, side, hex);
        hex_list_set(ls_foe_hexes(play), count, ls_map(play), hex);
        ls_lane(play, LANE_FOE_RANGE)[count] = foe.range;
        ls_foes(play)[count++] = foe;
    }
    for (int i = 0; i < HEX_LANES; i++)
        hex_list_set(ls_foe_hexes(play), count + i, ls_map(play), NONE);
    battle->foe_count = (int16_t)count;
    battle->surveyed = true;
    if (!firing && phase != PHASE_BARRAGE && phase != PHASE_AIRCRAFT) share_fire(play, side);
}
