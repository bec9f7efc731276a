/* Options for setting up and for coming on. */
#include "rules/landships/options.h"

enum {
    PLACES = 8, /* offered; the last few are taken as they come */
    PLAIN_PLACES = 1,
    NEAR_TRIES = 30,
    DRAWS = 4,        /* hexes looked at for each of the others */
    GROUP_RADIUS = 2, /* a group comes on this close to its first unit */
    MASS_RADIUS = 3,  /* an attack forms up this close to its first unit */
    STRAY_WORTH = 40, /* for each hex beyond that */
    CROWD_WORTH = 25, /* for each defender already within three hexes */
    ENTRY_WORTH = 2 * WORTH,
    WIRE_PLACES = 12,
    WIRE_WORTH = 50,
};

/* A unit that is looking for its place. */
typedef struct Placing {
    Mover mover;
    const HexSet *zone;
    const bool *part; /* what its plan allows, or NULL */
    int anchor;       /* where the first of its kind took its place, or NONE */
    int facing;
    bool advancing; /* it has somewhere to go, and so masses; otherwise it spreads out */
} Placing;

static bool allowed(const Placing *placing, int hex) {
    const Play *play = placing->mover.play;
    int unit = placing->mover.unit;
    if (hex == NONE || !placing->zone->has[hex] || (placing->part && !placing->part[hex]))
        return false;
    return ls_may_place(play, unit, hex);
}

/* The first allowed hex from a random place in the zone; NONE when there is none. */
static int draw_hex(const Placing *placing, Rng *whim) {
    const HexSet *zone = placing->zone;
    int start = rng_below(whim, zone->count);
    for (int tries = 0; tries < DRAWS; tries++, start = rng_below(whim, zone->count)) {
        if (allowed(placing, zone->hexes[start])) return zone->hexes[start];
    }
    for (int i = 0; i < zone->count; i++) {
        int hex = zone->hexes[(start + i) % zone->count];
        if (allowed(placing, hex)) return hex;
    }
    return NONE;
}

/* An allowed hex within `radius` columns and rows of the anchor, or else any. */
static int draw_near(const Placing *placing, int radius, Rng *whim) {
    const HexMap *map = ls_map(placing->mover.play);
    int column = placing->anchor % map->columns;
    int row = placing->anchor / map->columns;
    int top = placing->zone->hexes[0] / map->columns;
    int bottom = placing->zone->hexes[placing->zone->count - 1] / map->columns;
    Point low = {int_max(column - radius, 0), int_max(row - radius, top)};
    Point high = {int_min(column + radius, map->columns - 1), int_min(row + radius, bottom)};
    for (int tries = 0; tries < NEAR_TRIES; tries++) {
        int hex = rng_between(whim, low.y, high.y) * map->columns;
        hex += rng_between(whim, low.x, high.x);
        if (placing->zone->has[hex] && allowed(placing, hex)) return hex;
    }
    return draw_hex(placing, whim);
}

/* As far toward its goal as the zone allows. */
static int slide_forward(const Placing *placing, int hex) {
    const Mover *mover = &placing->mover;
    int best = hex;
    while (mover->route && (hex = mover->route->next[hex]) != NONE && placing->zone->has[hex]) {
        if (allowed(placing, hex)) best = hex;
    }
    return best;
}

static int32_t rough_worth(const Placing *placing, int hex) {
    const Play *play = placing->mover.play;
    const Ground *ground = &ls_charts(play)->ground[hex];
    return ground->cover * 50 + ground->outlook[unit_side(play, placing->mover.unit)] -
           ls_mover_cost(&placing->mover, hex) / 4;
}

static int draw_candidate(const Placing *placing, int index, Rng *whim) {
    bool grouped = ls_counter(placing->mover.play, placing->mover.unit)->is.group != 0;
    if (placing->anchor != NONE && grouped) return draw_near(placing, GROUP_RADIUS, whim);
    if (index == 0 || index >= PLACES - PLAIN_PLACES) return draw_hex(placing, whim);
    if (placing->advancing) {
        bool follows = placing->anchor != NONE;
        return slide_forward(placing, follows ? draw_near(placing, 2 * MASS_RADIUS, whim)
                                              : draw_hex(placing, whim));
    }
    int best = draw_hex(placing, whim);
    for (int i = 1; i < DRAWS; i++) {
        int hex = draw_hex(placing, whim);
        if (rough_worth(placing, hex) > rough_worth(placing, best)) best = hex;
    }
    return best;
}

/* The fire that bears on the way from a hex to the goal: what picks the axis of an attack. */
static int32_t way_risk(const Mover *mover, int hex) {
    const Play *play = mover->play;
    HexList hexes = ls_foe_hexes(play);
    int count = ls_battle(play)->foe_count;
    int32_t risk = 0;
    for (int at = 0; at < count; at += HEX_LANES) {
        Shorts beyond = shorts_load(ls_lane(play, LANE_FOE_RANGE) + at) + 3;
        Shorts times = {0}; /* that each foe bears on every other hex of the way */
        for (int on = hex, steps = 0; on != NONE; on = mover->route->next[on]) {
            if (steps++ % 2 == 0)
                times -= hex_list_distances(hexes, at, &ls_map(play)->cells[on]) < beyond;
        }
        for (unsigned some = shorts_bits(times > 0); some; some &= some - 1) {
            int lane = __builtin_ctz(some);
            const Foe *foe = &ls_foes(play)[at + lane];
            risk += times[lane] * foe->fire * (2 + int_max(foe->modifier, 0)) * 2;
        }
    }
    return risk;
}

static int friends_within(const Play *play, int side, int hex, int radius) {
    const Side *own = &play->game->sides[side];
    return hex_list_count(ls_stands(play), own->first, own->end, &ls_map(play)->cells[hex], radius);
}

static int friends_in(const Play *play, int side, int hex) {
    int count = 0;
    EACH_IN_HEX(play, unit, hex) count += unit_side(play, unit) == side;
    return count;
}

/* What a place is worth beyond what it would be as the end of a move. */
static void rate_place(const Placing *placing, int hex, Option *option) {
    const Mover *mover = &placing->mover;
    const Play *play = mover->play;
    int side = mover->side;
    /* Measured from one hex for all, and without the cap that suits a single move. */
    option->feature[FEATURE_PROGRESS] =
        int_max(mover->intent.cost - ls_mover_cost(mover, hex), -WORTH * INCH) * STRAY_WORTH / INCH;
    if (!placing->advancing) {
        option->feature[FEATURE_PROSPECT] += 2 * ls_charts(play)->ground[hex].outlook[side];
        option->feature[FEATURE_COVER] *= 2;
        option->feature[FEATURE_COHESION] =
            -CROWD_WORTH * (friends_within(play, side, hex, 3) + 3 * friends_in(play, side, hex));
    } else if (placing->anchor == NONE) {
        option->feature[FEATURE_RISK] += way_risk(mover, hex);
    } else {
        int stray = hex_distance(ls_map(play), hex, placing->anchor) - MASS_RADIUS;
        option->feature[FEATURE_COHESION] =
            -STRAY_WORTH * int_max(stray, 0) - CROWD_WORTH * friends_in(play, side, hex);
    }
}

static int find_anchor(const Play *play, int unit) {
    const UnitInfo *infos = play->game->units;
    EACH_OF_SIDE(play, other, infos[unit].side) {
        const Piece *piece = ls_piece(play, other);
        if (piece->gate != NONE && piece->gate_at == ls_battle(play)->clock &&
            infos[other].zone == infos[unit].zone && ls_arm(play, other) != ARM_TRAIN &&
            ls_counter(play, other)->is.group == ls_counter(play, unit)->is.group) {
            return piece->gate;
        }
    }
    return NONE;
}

/* The hex of the zone from which to take its bearings: of a few, the nearest to the enemy. */
static int vantage(const Play *play, int unit, const HexSet *zone) {
    int side = unit_side(play, unit);
    int enemy = ls_middle(play, side_other(side), side);
    int best = zone->hexes[0];
    for (int i = 0; i < zone->count; i += 1 + zone->count / 24) {
        int hex = zone->hexes[i];
        if (hex_distance(ls_map(play), hex, enemy) < hex_distance(ls_map(play), best, enemy))
            best = hex;
    }
    return best;
}

/* Those who follow an anchor all have the same foes before them; others look from each place. */
static void rate_places(Placing *placing, const int *hexes, int count, Options *options) {
    Mover *mover = &placing->mover;
    Ends ends;
    ends.count = 0;
    int first = options->count;
    for (int i = 0; i < count; i++) {
        Option *option = ls_offer(mover->play, options, ACT_PLACE, hexes[i]);
        option->arg[0] = placing->facing;
        if (placing->anchor != NONE && placing->advancing) {
            ls_ends_add(&ends, mover, hexes[i], 0, option);
        } else {
            ls_mover_look(mover, hexes[i], 0);
            ls_end_rate(mover, hexes[i], option);
        }
    }
    ls_ends_rate(&ends, mover);
    for (int i = 0; i < count; i++) rate_place(placing, hexes[i], &options->at[first + i]);
}

static void offer_places(const Play *play, int unit, const HexSet *zone, Rng *whim,
                         Options *options) {
    Placing placing = {.zone = zone, .anchor = find_anchor(play, unit)};
    int from = placing.anchor != NONE ? placing.anchor : vantage(play, unit, zone);
    ls_mover_open(&placing.mover, play, unit, from, ls_gait(play, unit));
    ls_mover_look(&placing.mover, from, MASS_RADIUS);
    if (ls_arm(play, unit) == ARM_GUN) ls_mover_aim(&placing.mover, NONE, 0);
    placing.facing = ls_default_facing(play, unit, from);
    placing.advancing = placing.mover.route && placing.mover.intent.cost > 0;
    int part = intent_deploy_zone(play, unit);
    if (part != NONE) placing.part = hex_zone(&play->game->zones[part])->has;
    if (placing.part && draw_hex(&placing, whim) == NONE) placing.part = NULL;
    if (ls_arm(play, unit) == ARM_TRAIN) placing.advancing = false;
    if (draw_hex(&placing, whim) == NONE) return;
    /* The first of a body chooses its axis for all, and so looks further; a group has little
     * choice. */
    bool grouped = ls_counter(play, unit)->is.group != 0;
    int places = placing.anchor == NONE ? 2 * PLACES : grouped ? PLACES / 2 : PLACES;
    int hexes[2 * PLACES];
    int count = 0;
    for (int i = 0; i < places; i++) {
        hexes[count] = draw_candidate(&placing, i % PLACES, whim);
        int same = 0;
        while (hexes[same] != hexes[count]) same++;
        count += same == count;
    }
    if (ls_arm(play, unit) == ARM_TRAIN) {
        ls_train_place_options(play, unit, hexes, count, options);
    } else {
        rate_places(&placing, hexes, count, options);
    }
}

void ls_place_options(const Play *play, int unit, Rng *whim, Options *options) {
    int zone = ls_entry_zone(play, unit);
    bool may_wait = ls_battle(play)->phase != PHASE_SETUP;
    if (may_wait) options_add(options, ACT_WAIT, NONE, play->units[unit].at);
    if (zone != NONE) {
        offer_places(play, unit, hex_zone(&play->game->zones[zone]), whim, options);
    } else {
        int hex = hex_at(ls_map(play), play->game->units[unit].at);
        ls_offer(play, options, ACT_PLACE, hex)->arg[0] = ls_default_facing(play, unit, hex);
    }
    /* Staying off the map gains nothing: it is as bad as the worst way on, and late besides. */
    for (int i = 1; may_wait && i < options->count; i++) {
        int32_t *wait = options->at[0].feature;
        const int32_t *enter = options->at[i].feature;
        wait[FEATURE_OBJECTIVE] =
            int_min(wait[FEATURE_OBJECTIVE], enter[FEATURE_OBJECTIVE] - ENTRY_WORTH);
        wait[FEATURE_PROGRESS] = int_min(wait[FEATURE_PROGRESS], enter[FEATURE_PROGRESS]);
    }
}

/* A spur is worth what it overlooks; the rest is chance, so that the enemy cannot count on it. */
void ls_spur_options(const Play *play, int train, Rng *whim, Options *options) {
    const FieldList *spurs = &ls_counter(play, train)->is.spurs;
    for (int i = 0; i < spurs->count; i++) {
        const Zone *zone = &play->game->zones[spurs->at[i]];
        const HexSet *set = hex_zone(zone);
        int outlook = 0;
        for (int h = 0; h < set->count; h++) {
            outlook = int_max(
                outlook, ls_charts(play)->ground[set->hexes[h]].outlook[unit_side(play, train)]);
        }
        Option *option = options_add(options, ACT_SPUR, NONE, zone->centre);
        option->arg[0] = i + 1;
        option->feature[FEATURE_PROSPECT] = outlook + rng_below(whim, 100);
    }
}

/* Wire is best on the enemy's way, just in front of the defenders, where it holds him under fire.
 */
static int32_t wire_worth(const Play *play, int side, int hex) {
    const HexMap *map = ls_map(play);
    int enemy = hex_at(map, intent_enemy_ground(play->game, side));
    int32_t worth = ls_charts(play)->ground[hex].approach[side] ? WIRE_WORTH : 0;
    int first = ls_site(play, hex)->first;
    bool own = first != NONE && unit_side(play, first) == side;
    HexScan near = ls_units_near(play, side, hex, 2);
    for (int unit; (unit = hex_scan_next(&near)) != NONE;) {
        int at = ls_piece(play, unit)->hex;
        if (ls_counter(play, unit)->bulk == BULK_FREE) continue;
        bool ahead = point_dist2(ls_centre(play, hex), ls_centre(play, enemy)) <
                         point_dist2(ls_centre(play, at), ls_centre(play, enemy)) &&
                     !own;
        worth += ahead ? WIRE_WORTH : -WIRE_WORTH;
    }
    return worth;
}

void ls_wire_options(const Play *play, int side, Rng *whim, Options *options) {
    const HexSet *zone = hex_zone(&play->game->zones[ls_army(play, side)->wire_zone]);
    const Side *own = &play->game->sides[side];
    options_add(options, ACT_WAIT, NONE, own->home)->feature[FEATURE_SUPPORT] = -WIRE_WORTH;
    for (int i = 0; i < WIRE_PLACES; i++) {
        int hex = ls_piece(play, rng_between(whim, own->first, own->end - 1))->hex;
        if (hex != NONE) {
            int bearing =
                point_bearing(ls_centre(play, hex), intent_enemy_ground(play->game, side));
            int steps = rng_between(whim, 1, 2);
            bearing += rng_between(whim, -90, 90);
            hex = hex_ahead(ls_map(play), hex, hex_direction(ls_map(play), bearing), steps);
        }
        if (hex == NONE || !zone->has[hex]) hex = zone->hexes[rng_below(whim, zone->count)];
        if (!ls_may_wire(play, side, hex)) continue;
        ls_offer(play, options, ACT_WIRE, hex)->feature[FEATURE_SUPPORT] =
            wire_worth(play, side, hex);
    }
}
