/* Where a move leads: by land, by boat, through the water and over pontoons. */
#include <stdlib.h>

#include "rules/river-crossing/move.h"
#include "sim/ai/survey.h"

/* RC-BOAT-3 */
static Dist rowing(const Play *play, int unit, Dice *dice) {
    const RcParams *params = rc_params(play);
    return rc_shaken(play, unit, rc_plus_die(params->boat_move, params->boat_die, dice, NULL));
}

void rc_avoid_enemies(const Play *play, int unit, Dist reach, Walker *walker) {
    Disc *obstacles = rc_scratch(play).obstacles;
    Nearby near;
    units_near(play, side_other(unit_side(play, unit)), (Disc){play->units[unit].at, reach + TOUCH},
               &near);
    for (int i = 0; i < near.count; i++)
        obstacles[i] = (Disc){play->units[near.units[i]].at, TOUCH};
    walker->obstacles = obstacles;
    walker->obstacle_count = near.count;
}

/* A journey under way. */
typedef struct Traveller {
    const Play *play;
    int unit;
    Walker walker;
    Dist left;
    Journey *journey;
} Traveller;

static void pass(Journey *journey, Point at) {
    if (point_equal(at, journey->at)) return;
    journey->at = at;
    journey->count += journey->count < JOURNEY_POINTS;
    journey->points[journey->count - 1] = at;
}

static void follow(Traveller *t, const Walk *walk) {
    Journey *journey = t->journey;
    for (int i = 1; i < walk->count; i++) pass(journey, walk->points[i]);
    t->left -= rc_cost_of(t->play, walk->spent);
    journey->touched |= walk->touched;
    journey->barred = walk->why == WALK_BARRED;
}

static void walk_course(const Traveller *t, const Course *course, Walk *walk) {
    course_walk(t->play->game, &t->walker, course, t->journey->at, rc_ground_for(t->play, t->left),
                walk);
}

/* Makes for a point, by a route if there is one. True once there. */
static bool approach(Traveller *t, const Route *route, Point to) {
    Journey *journey = t->journey;
    const Play *play = t->play;
    Walk walk;
    if (route && !point_within(journey->at, to, 3 * TOUCH)) {
        table_walk_route(&t->walker, route, journey->at, rc_ground_for(play, t->left), &walk);
        follow(t, &walk);
        if (walk.why == WALK_SPENT) return false;
    }
    table_walk_to(&t->walker, journey->at, to, rc_ground_for(play, t->left), &walk);
    follow(t, &walk);
    return point_within(journey->at, to, TOUCH / 4) ||
           (journey->barred && point_within(journey->at, to, TOUCH));
}

/* RC-BOAT-1, RC-PONT-3: only attacking foot may walk out on a bridge that is not whole. */
static bool may_mount(const Play *play, int unit, int bridge, int end) {
    if (rc_bridge_intact(play, bridge)) return true;
    return unit_side(play, unit) == rc_charts(play)->attacker &&
           !rc_is_heavy(rc_profile(play, unit)) &&
           rc_part_stands(play, bridge, end ? rc_params(play)->bridge_parts - 1 : 0);
}

/* How far toward `goal` the deck is whole and clear of the enemy. */
static Dist deck_limit(const Traveller *t, Dist goal) {
    const Play *play = t->play;
    int bridge = t->journey->bridge;
    const Site *site = rc_site(play, bridge);
    Dist from = t->journey->along;
    int step = goal > from ? 1 : -1;
    Dist room = abs(goal - from);
    int part = rc_part_at(play, site, from);
    for (int last = rc_part_at(play, site, goal); part != last; part += step) {
        if (rc_part_stands(play, bridge, part + step)) continue;
        room = (rc_part_middle(play, site, part) - from) * step;
        break;
    }
    const Side *enemy = &play->game->sides[side_other(unit_side(play, t->unit))];
    for (int u = enemy->first; u < enemy->end && t->walker.obstacle_count > 0; u++) {
        const Troop *other = rc_troop(play, u);
        Dist ahead = (other->along - from) * step;
        if (other->bridge == bridge && ahead >= 0 && unit_on_board(play, u))
            room = int_min(room, ahead - TOUCH);
    }
    return from + step * int_clamp(room, 0, int_max(t->left, 0));
}

/* Gets on a bridge and along it. True if that brings it ashore again. */
static bool cross(Traveller *t, int bridge, Dist goal) {
    const Play *play = t->play;
    const Site *site = rc_site(play, bridge);
    Journey *journey = t->journey;
    int start = NONE;
    if (journey->medium != ON_BRIDGE) {
        start = rc_bank(rc_charts(play), journey->at) == site->banks[1];
        if (!approach(t, site->route, site->ends[start]) ||
            !may_mount(play, t->unit, bridge, start))
            return false;
        journey->bridge = bridge;
        journey->along = start ? site->length : 0;
    }
    Dist to = deck_limit(t, goal);
    bool ashore = to == 0 || to == site->length;
    int end = to > 0;
    if (!ashore || end != start) {
        journey->mounted = start != NONE;
        journey->shore = journey->at;
        journey->crossed = ashore ? end : NONE;
        journey->on_deck[0] = journey->count - 1;
        t->left -= abs(to - journey->along);
        pass(journey, rc_site_point(site, to));
        journey->on_deck[1] = journey->count - 1;
    }
    journey->along = to;
    journey->medium = ashore ? ON_LAND : ON_BRIDGE;
    if (ashore) journey->bridge = NONE;
    return ashore && to == goal;
}

/* Where a walk that began on the water came ashore. */
static Point landfall(const Traveller *t, const Walk *walk) {
    Walker foot = {t->walker.board, &rc_charts(t->play)->gaits[0][GAIT_FOOT], NULL, 0};
    Walk back = {.end = walk->end};
    for (int i = walk->count - 2; i >= 0 && back.why != WALK_BARRED; i--)
        table_walk_straight(&foot, back.end, walk->points[i], DIST_NEVER, &back);
    return back.end;
}

/* RC-BOAT-4: a landing is free, and the move goes on ashore at the same rate. */
static void take_to_water(Traveller *t, const Course *course, Medium medium) {
    const RcCharts *charts = rc_charts(t->play);
    Journey *journey = t->journey;
    Walk walk;
    t->walker.mobility = &charts->gaits[rc_state(t->play)->mud][GAIT_WATER];
    walk_course(t, course, &walk);
    if (journey->medium == ON_LAND) {
        if (!(walk.touched & charts->water)) return;
        journey->launched = true;
    }
    follow(t, &walk);
    journey->landed = !rc_wet(t->play->game, walk.end);
    journey->medium = journey->landed ? ON_LAND : medium;
    if (journey->landed && medium == AFLOAT) journey->shore = landfall(t, &walk);
}

/* Follows the line that a boat would take, as far as the water's edge. */
static void drag_to_water(Traveller *t, const Course *course) {
    const Mobility *foot = t->walker.mobility;
    Walk line;
    t->walker.mobility = &rc_charts(t->play)->gaits[rc_state(t->play)->mud][GAIT_DRAG];
    walk_course(t, course, &line);
    t->walker.mobility = foot;
    if (!(line.touched & rc_charts(t->play)->water)) {
        follow(t, &line);
        return;
    }
    Walker straight = {t->walker.board, foot, NULL, 0};
    t->journey->barred = false;
    for (int i = 1; i < line.count && !t->journey->barred; i++) {
        Walk walk;
        table_walk_straight(&straight, t->journey->at, line.points[i],
                            rc_ground_for(t->play, t->left), &walk);
        follow(t, &walk);
    }
}

/* A walk can run out on the very edge of the water, which counts as in it. */
static void keep_dry(const Game *game, Journey *journey) {
    while (journey->count > 1 && rc_wet(game, journey->at)) {
        Point before = journey->points[journey->count - 2];
        journey->at = point_within(journey->at, before, INCH / 4)
                          ? before
                          : point_toward(journey->at, before, INCH / 8);
        journey->points[journey->count - 1] = journey->at;
        journey->count -= point_equal(journey->at, before);
    }
}

void rc_travel(const Play *play, int unit, const Trip *trip, Dist allowance, Dice *dice,
               Journey *journey) {
    const RcParams *params = rc_params(play);
    const Troop *troop = rc_troop(play, unit);
    Gait gait = rc_is_heavy(rc_profile(play, unit)) ? GAIT_HEAVY : GAIT_FOOT;
    Dist reach =
        trip->launches ? allowance + params->boat_move + params->boat_die * INCH : allowance;
    Traveller t = {play, unit, rc_walker(play, gait), allowance, journey};
    if (!trip->clear && reach > 0) rc_avoid_enemies(play, unit, reach, &t.walker);
    Point from = play->units[unit].at;
    journey->at = journey->points[0] = journey->shore = from;
    journey->count = 1;
    journey->medium = troop->medium;
    journey->bridge = troop->bridge;
    journey->along = troop->along;
    journey->spent = 0;
    journey->touched = 0;
    journey->barred = journey->took_boat = journey->launched = journey->landed = false;
    journey->mounted = false;
    journey->crossed = journey->on_deck[0] = journey->on_deck[1] = NONE;
    if (troop->medium == AFLOAT || troop->medium == SWIMMING) {
        take_to_water(&t, &trip->course, troop->medium);
        return;
    }
    bool on = !trip->halts;
    if (trip->boat != NONE) {
        journey->took_boat = approach(&t, NULL, rc_boats(play)[trip->boat]);
        on = on && journey->took_boat;
    } else if (trip->bridge != NONE) {
        on = cross(&t, trip->bridge, trip->along) && on;
    }
    bool launches = trip->launches && ((troop->boat && !journey->mounted) || journey->took_boat);
    if (on && t.left > 0 && journey->medium == ON_LAND) {
        if (launches) {
            drag_to_water(&t, &trip->course);
        } else {
            Walk walk;
            walk_course(&t, &trip->course, &walk);
            follow(&t, &walk);
        }
    }
    if (journey->medium == ON_LAND) keep_dry(play->game, journey);
    journey->spent = allowance - t.left;
    if (!on || !launches || !journey->barred || t.left <= 0) return;
    /* RC-BOAT-5: the unspent fraction of the move applies to the water roll. */
    Course afloat = trip->course;
    afloat.limit = DIST_NEVER;
    t.left = int_scale(rowing(play, unit, dice), t.left, allowance);
    take_to_water(&t, &afloat, AFLOAT);
}
