/* Walks of several legs: round obstacles, and along a planned route from wherever the mover stands.
 */
#include <stddef.h>

#include "sim/space/table_going.h"
#include "sim/space/table_route.h"
#include "sim/space/table_stretches.h"

/* An obstacle, and how far along a leg the mover meets it: at its end or beyond, if never. */
typedef struct Meeting {
    int obstacle;
    Dist at;
} Meeting;

/* The first obstacle on the way but `passed`. The mover may leave one whose centre is behind it. */
LANES_INLINE Meeting first_obstacle(const Going *going, const Leg *leg, int passed) {
    /* A key holds a distance across the largest table, and under it the obstacle. */
    enum { SHIFT = 13, BIAS = 1 << (31 - SHIFT) };
    _Static_assert(4 * MAX_SIDE_UNITS <= 1 << SHIFT && MAX_BOARD_INCHES * INCH * 3 / 2 < 2 * BIAS,
                   "a key must hold both");
    Ints least = ints_of(INT32_MAX);
    Ints index = lanes_index();
    const Discs *discs = going->discs;
    do {
        Chords chords =
            rays_in_circle(&leg->rays, discs_centres(discs), floats_load(discs->radius2));
        Ints met = floats_below(floats_abs(chords.enter), chords.leave) &
                   ~ints_equal(index, ints_of(passed));
        Ints enter = ints_from(floats_max(chords.enter, floats_of(0)));
        least = ints_pick(met, ints_min(least, (enter - BIAS) * (1 << SHIFT) + index), least);
        index += LANES;
    } while (++discs < going->discs_end);
    int32_t key = ints_least(least)[0];
    return (Meeting){key & ((1 << SHIFT) - 1),
                     key == INT32_MAX ? INT32_MAX : (key >> SHIFT) + BIAS};
}

LANES_INLINE bool is_clear(const Going *going, Point via, int passed) {
    const Walker *walker = going->walker;
    if (!table_contains(walker->board, via)) return false;
    Leg leg = leg_between(going->walk->end, via);
    return first_obstacle(going, &leg, passed).at >= leg.length &&
           mobility_cost(walker->mobility, table_terrain_at(walker->board, via)) != COST_BARRED;
}

/* A clear point beside an obstacle, on the side nearer to the way if it can. */
LANES_INLINE bool find_detour(const Going *going, Point to, int obstacle, Point *via) {
    const Disc *disc = &going->walker->obstacles[obstacle];
    Point from = going->walk->end;
    if (point_within(to, disc->centre, disc->radius)) return false;
    Dist wide = disc->radius * 9 / 8;
    if (point_cross(point_sub(to, from), point_sub(disc->centre, from)) < 0) wide = -wide;
    *via = point_beside(from, disc->centre, wide);
    if (is_clear(going, *via, obstacle)) return true;
    *via = point_sub(point_add(disc->centre, disc->centre), *via);
    return is_clear(going, *via, obstacle);
}

LANES_APART bool go_among(Going *going, Point to, bool may_turn) {
    Walk *walk = going->walk;
    Leg leg = leg_between(walk->end, to);
    Meeting meeting = first_obstacle(going, &leg, going->passed);
    if (meeting.at >= leg.length) {
        table_walk_leg(going->walker, to, going->allowance, walk);
        return false;
    }
    Point contact = leg_point(&leg, meeting.at);
    Point via;
    if (may_turn && going->detours > 0 && find_detour(going, to, meeting.obstacle, &via)) {
        table_walk_leg(going->walker, via, going->allowance, walk);
        if (walk->why != WALK_ARRIVED) return false;
        going->passed = meeting.obstacle;
        going->detours--;
        return true;
    }
    table_walk_leg(going->walker, contact, going->allowance, walk);
    if (walk->why == WALK_ARRIVED) walk->why = WALK_OBSTACLE;
    return false;
}

/* Carries a walk on toward `to`. If an obstacle is in the way and it may turn, it goes only as far
 * as beside that obstacle, and returns true. */
LANES_INLINE bool go(Going *going, Point to, bool may_turn) {
    if (going->discs < going->discs_end) return go_among(going, to, may_turn);
    table_walk_leg(going->walker, to, going->allowance, going->walk);
    return false;
}

LANES_APART void walk_among(const Walker *walker, Point to, Dist allowance, Walk *walk,
                            int detours) {
    Going going = going_begin(walker, allowance, detours, walk, DISCS_ROOM(walker));
    while (go_among(&going, to, true)) continue;
}

LANES_INLINE void walk_toward(const Walker *walker, Point from, Point to, Dist allowance,
                              int detours, Walk *walk) {
    walk_begin(walk, ints_point(pairs_on_table(walker->board, ints_of_point(from))));
    if (walker->obstacle_count > 0)
        walk_among(walker, to, allowance, walk, detours);
    else
        table_walk_leg(walker, to, allowance, walk);
}

void table_walk_straight(const Walker *walker, Point from, Point to, Dist allowance, Walk *walk) {
    walk_toward(walker, from, to, allowance, 0, walk);
}

void table_walk_to(const Walker *walker, Point from, Point to, Dist allowance, Walk *walk) {
    walk_toward(walker, from, to, allowance, MOST_DETOURS, walk);
}

/* The cell at or beside `c` that offers the cheapest way on and can be walked to straight, or NONE.
 */
LANES_APART int nearest_foothold(const Route *route, int c, Point from) {
    int column = c % route->grid.columns;
    int row = c / route->grid.columns;
    int best = NONE;
    Dist least = DIST_NEVER;
    for (int y = int_max(row - 1, 0); y <= int_min(row + 1, route->grid.last_row); y++) {
        for (int x = int_max(column - 1, 0); x <= int_min(column + 1, route->grid.last_column);
             x++) {
            int n = y * route->grid.columns + x;
            if (route->cells[n].rate == COST_BARRED || route->cells[n].cost >= least) continue;
            Dist cost = route->cells[n].cost + table_line_cost(route->board, &route->mobility, from,
                                                               route->cells[n].centre);
            if (cost >= least) continue;
            least = cost;
            best = n;
        }
    }
    return best;
}

/* From off a cell's centre the line to its waypoint may miss a road or clip a river. Then the
 * mover makes for a centre first. `*way` is the cell that it is bound for. */
LANES_INLINE bool join_route(Going *going, const Route *route, const Cell *cell, const Cell **way) {
    Walk *walk = going->walk;
    if (cell->rate >= COST_OPEN || cell->rate == COST_BARRED ||
        cell->rate == mobility_cost(&route->mobility, table_terrain_at(route->board, walk->end))) {
        Walk before;
        memcpy(&before, walk, offsetof(Walk, points));
        bool rounded = go(going, (*way)->centre, true);
        int foothold = walk->why == WALK_BARRED
                           ? nearest_foothold(route, (int)(cell - route->cells), before.end)
                           : NONE;
        if (foothold == NONE) return rounded;
        memcpy(walk, &before, offsetof(Walk, points));
        walk->points[walk->count - 1] = walk->end;
        cell = &route->cells[foothold];
        *way = &route->cells[cell->way];
    }
    if (!going_obstructed(going, cell->centre)) go(going, cell->centre, false);
    if (walk->why != WALK_ARRIVED && walk->why != WALK_OBSTACLE) return false;
    return go(going, (*way)->centre, true);
}

void table_walk_route(const Walker *walker, const Route *route, Point from, Dist allowance,
                      Walk *walk) {
    walk_begin(walk, ints_point(pairs_on_table(walker->board, ints_of_point(from))));
    int c = route_cell_at(route, from);
    if (route_price(route, c, from) == 0) return;
    const Cell *cells = route->cells;
    const Cell *cell = &cells[c];
    Going going = going_begin(walker, allowance, MOST_DETOURS, walk, DISCS_ROOM(walker));
    while (cell->cost != DIST_NEVER) {
        const Cell *way = &cells[cell->way];
        while (going_obstructed(&going, way->centre) && &cells[way->way] != way)
            way = &cells[way->way];
        bool rounded = point_equal(walk->end, cell->centre) ? go(&going, way->centre, true)
                                                            : join_route(&going, route, cell, &way);
        if (walk->why != WALK_ARRIVED || (!rounded && &cells[way->way] == way)) return;
        cell = rounded ? &cells[route_cell_at(route, walk->end)] : way;
    }
    walk->why = WALK_BARRED;
}
