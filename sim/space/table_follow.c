/* Walking along a planned route, from wherever the mover stands and round what is in the way. */
#include "sim/space/table_discs.h"
#include "sim/space/table_route.h"

static bool within_any(const Disc *discs, int count, Point point) {
    Places at = places_of(point);
    for (int done = 0; done < count; done += LANES) {
        Discs lanes = discs_load(discs + done, count - done);
        if (lanes_bits(floats_below(places_dist2(at, lanes.centre), lanes.radius * lanes.radius)))
            return true;
    }
    return false;
}

static inline bool obstructed(const Walker *walker, Point point) {
    return walker->obstacle_count > 0 &&
           within_any(walker->obstacles, walker->obstacle_count, point);
}

/* The cell at or beside `c` that offers the cheapest way on and can be walked to straight, or NONE.
 */
static int nearest_foothold(const Route *route, int c, Point from) {
    int column = c % route->grid.columns;
    int row = c / route->grid.columns;
    int best = NONE;
    Dist least = DIST_NEVER;
    for (int y = int_max(row - 1, 0); y <= int_min(row + 1, route->grid.last_row); y++) {
        for (int x = int_max(column - 1, 0); x <= int_min(column + 1, route->grid.last_column);
             x++) {
            int n = y * route->grid.columns + x;
            if (route->cells[n].rate == COST_BARRED || route->cells[n].cost >= least) continue;
            Dist cost = route->cells[n].cost +
                        table_line_cost(route->board, &route->mobility, from, route->centres[n]);
            if (cost >= least) continue;
            least = cost;
            best = n;
        }
    }
    return best;
}

/* From off a cell's centre the line to its waypoint may miss a road or clip a river. Then the
 * mover makes for a centre first. `*way` is the cell that it is bound for. */
static int join_route(const Walker *walker, const Route *route, int c, int *way, Dist allowance,
                      int passed, bool may_turn, Walk *walk) {
    int rate = route->cells[c].rate;
    if (rate >= COST_OPEN || rate == COST_BARRED ||
        rate == mobility_cost(&route->mobility, table_terrain_at(walker->board, walk->end))) {
        Point from = walk->end;
        Dist spent = walk->spent;
        TerrainMask touched = walk->touched;
        int count = walk->count;
        int rounded =
            table_walk_leg(walker, route->centres[*way], allowance, walk, passed, may_turn);
        int foothold = walk->why == WALK_BARRED ? nearest_foothold(route, c, from) : NONE;
        if (foothold == NONE) return rounded;
        walk->end = walk->points[count - 1] = from;
        walk->spent = spent;
        walk->touched = touched;
        walk->count = count;
        walk->why = WALK_ARRIVED;
        c = foothold;
        *way = route->cells[c].way;
    }
    if (!obstructed(walker, route->centres[c]))
        table_walk_leg(walker, route->centres[c], allowance, walk, passed, false);
    if (walk->why != WALK_ARRIVED && walk->why != WALK_OBSTACLE) return NONE;
    return table_walk_leg(walker, route->centres[*way], allowance, walk, passed, may_turn);
}

void table_walk_route(const Walker *walker, const Route *route, Point from, Dist allowance,
                      Walk *walk) {
    walk_begin(walk, table_clamp(walker->board, from));
    int c = route_cell_at(route, from);
    if (route_price(route, c, from) == 0) return;
    int passed = NONE;
    for (int detours = 0; walk->why == WALK_ARRIVED;) {
        if (route->cells[c].cost == DIST_NEVER) {
            walk->why = WALK_BARRED;
            return;
        }
        int way = route->cells[c].way;
        while (route->cells[way].way != way && obstructed(walker, route->centres[way]))
            way = route->cells[way].way;
        bool may_turn = detours < MOST_DETOURS;
        int rounded =
            point_equal(walk->end, route->centres[c])
                ? table_walk_leg(walker, route->centres[way], allowance, walk, passed, may_turn)
                : join_route(walker, route, c, &way, allowance, passed, may_turn, walk);
        if (rounded == NONE && route->cells[way].way == way) return;
        c = rounded != NONE ? route_cell_at(route, walk->end) : way;
        detours += rounded != NONE;
        if (rounded != NONE) passed = rounded;
    }
}
