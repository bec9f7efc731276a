/* Routes on the table: Dijkstra over a grid of cells, each of which then makes straight for its
 * neighbour's waypoint wherever that costs no more, so that paths run at any angle. */
#include "sim/space/table_index.h"

/* Cells are an inch wide, doubling until there are no more than this many. */
enum { MOST_CELLS = 8192 };

typedef struct Cell {
    Dist cost;
    uint16_t way;  /* the cell to make for; itself in the goal */
    uint16_t rate; /* the cost of the ground at its centre */
} Cell;

struct Route {
    const Board *board;
    Mobility mobility;
    Shape goal;
    int shift, columns, rows;
    Cell *cells;
    Point *centres;
    TerrainMask *ground; /* paid for from each cell onward */
};

static int cell_at(const Route *route, Point point) {
    return int_clamp(point.y >> route->shift, 0, route->rows - 1) * route->columns +
           int_clamp(point.x >> route->shift, 0, route->columns - 1);
}

/* A binary heap of cost and cell in one key. A cell enters once for each neighbour at most. */
typedef struct Queue {
    uint64_t *keys;
    int count;
} Queue;

static void queue_push(Queue *queue, Dist cost, int cell) {
    uint64_t key = (uint64_t)cost << 16 | (uint64_t)cell;
    int at = queue->count++;
    for (; at > 0 && queue->keys[(at - 1) / 2] > key; at = (at - 1) / 2)
        queue->keys[at] = queue->keys[(at - 1) / 2];
    queue->keys[at] = key;
}

static int queue_pop(Queue *queue) {
    uint64_t *keys = queue->keys;
    int cell = (int)(keys[0] & 0xFFFF);
    uint64_t last = keys[--queue->count];
    int at = 0;
    for (int child = 1; child < queue->count; at = child, child = 2 * at + 1) {
        child += child + 1 < queue->count && keys[child + 1] < keys[child];
        if (keys[child] >= last) break;
        keys[at] = keys[child];
    }
    keys[at] = last;
    return cell;
}

/* The types that lead over ground that is barred. */
static TerrainMask crossings_of(const Board *board, const Mobility *mobility) {
    TerrainMask found = 0;
    for (TerrainMask over = board->present; over; over &= over - 1) {
        for (TerrainMask under = board->present; under; under &= under - 1) {
            bool bars = mobility_cost(mobility, under & -under) == COST_BARRED;
            if (bars && mobility_cost(mobility, (over & -over) | (under & -under)) != COST_BARRED)
                found |= over & -over;
        }
    }
    return found;
}

static void lay_grid(Arena *arena, Route *route) {
    const Board *board = route->board;
    route->shift = __builtin_ctz(INCH) - 1;
    do {
        route->shift++;
        route->columns = ((board->width - 1) >> route->shift) + 1;
        route->rows = ((board->height - 1) >> route->shift) + 1;
    } while (route->columns * route->rows > MOST_CELLS);
    int count = route->columns * route->rows;
    route->cells = ARENA_NEW(arena, Cell, count);
    route->centres = ARENA_NEW(arena, Point, count);
    route->ground = ARENA_NEW(arena, TerrainMask, count);
    TerrainMask crossings = crossings_of(board, &route->mobility);
    for (int c = 0; c < count; c++) {
        Point corner = {(c % route->columns) << route->shift, (c / route->columns) << route->shift};
        Dist half = 1 << (route->shift - 1);
        Point centre = table_clamp(board, point_add(corner, (Point){half, half}));
        /* A cell that touches a narrow goal stands for the part of it that does. */
        if (centre.x >= route->goal.low.x - half && centre.x <= route->goal.high.x + half &&
            centre.y >= route->goal.low.y - half && centre.y <= route->goal.high.y + half) {
            for (int i = 0; i < route->goal.count; i++) {
                Point inside = piece_nearest(&route->goal.pieces[i], centre, INCH / 8);
                if (table_contains(board, inside) && cell_at(route, inside) == c) centre = inside;
            }
        }
        /* In a coarse cell, a bridge or a ford stands for the whole. */
        Point crossing;
        bool coarse =
            half > INCH ||
            (half == INCH &&
             mobility_cost(&route->mobility, table_terrain_at(board, centre)) == COST_BARRED);
        if (coarse && !shape_contains(&route->goal, centre) &&
            table_nearest(board, centre, crossings, INCH, 2 * half, &crossing) &&
            cell_at(route, crossing) == c)
            centre = crossing;
        route->centres[c] = centre;
        int rate = mobility_cost(&route->mobility, table_terrain_at(board, centre));
        route->cells[c] = (Cell){DIST_NEVER, (uint16_t)c, (uint16_t)rate};
    }
}

/* Skips the cell's neighbour for that neighbour's waypoint, and notes the ground on the way. */
static void straighten(Route *route, int c) {
    Cell *cell = &route->cells[c];
    Walker walker = {route->board, &route->mobility, NULL, 0};
    Walk walk;
    int beyond = route->cells[cell->way].way;
    table_walk_straight(&walker, route->centres[c], route->centres[beyond], DIST_NEVER, &walk);
    if (walk.why == WALK_ARRIVED && walk.spent + route->cells[beyond].cost <= cell->cost + 2) {
        cell->way = (uint16_t)beyond;
        cell->cost = walk.spent + route->cells[beyond].cost;
    } else {
        table_walk_straight(&walker, route->centres[c], route->centres[cell->way], DIST_NEVER,
                            &walk);
    }
    route->ground[c] = walk.touched | route->ground[cell->way];
}

static void relax(Route *route, Queue *queue, const bool *settled, int c) {
    int column = c % route->columns;
    int row = c / route->columns;
    for (int y = int_max(row - 1, 0); y <= int_min(row + 1, route->rows - 1); y++) {
        for (int x = int_max(column - 1, 0); x <= int_min(column + 1, route->columns - 1); x++) {
            int n = y * route->columns + x;
            Cell *cell = &route->cells[n];
            if (settled[n] || cell->cost == 0) continue;
            /* A barred cell leads nowhere further, but shows the way to one who stands at its rim.
             */
            bool barred = cell->rate == COST_BARRED;
            Dist step = barred ? point_dist(route->centres[n], route->centres[c])
                               : table_line_cost(route->board, &route->mobility, route->centres[n],
                                                 route->centres[c]);
            Dist cost = route->cells[c].cost + int_max(step, 1);
            if (cost >= cell->cost) continue;
            cell->cost = cost;
            cell->way = (uint16_t)c;
            if (barred)
                route->ground[n] = route->ground[c];
            else
                queue_push(queue, cost, n);
        }
    }
}

const Route *table_plan_route(Arena *arena, const Board *board, const Mobility *mobility,
                              const Zone *goal) {
    Route *route = ARENA_NEW(arena, Route, 1);
    *route =
        (Route){.board = board, .mobility = *mobility, .goal = shape_copy(arena, goal->extent)};
    lay_grid(arena, route);
    int count = route->columns * route->rows;
    Arena *scratch = arena_new();
    Queue queue = {ARENA_NEW(scratch, uint64_t, 9 * count), 0};
    bool *settled = ARENA_NEW(scratch, bool, count);
    for (int c = 0; c < count; c++) {
        if (route->cells[c].rate == COST_BARRED || !shape_contains(&route->goal, route->centres[c]))
            continue;
        route->cells[c].cost = 0;
        queue_push(&queue, 0, c);
    }
    while (queue.count > 0) {
        int c = queue_pop(&queue);
        if (settled[c]) continue;
        settled[c] = true;
        if (route->cells[c].way != c) straighten(route, c);
        relax(route, &queue, settled, c);
    }
    arena_free(scratch);
    return route;
}

Dist table_route_cost(const Route *route, Point from) {
    Dist cost = route->cells[cell_at(route, from)].cost;
    const Shape *goal = &route->goal;
    if (from.x >= goal->low.x && from.x <= goal->high.x && from.y >= goal->low.y &&
        from.y <= goal->high.y && shape_contains(goal, from)) {
        return 0;
    }
    return int_max(cost, INCH / 2);
}

Dist table_route_least(const Route *route, const Board *board, const Zone *from) {
    (void)board;
    Dist least = table_route_cost(route, from->centre);
    for (int row = from->low.y >> route->shift;
         row <= int_min(from->high.y >> route->shift, route->rows - 1); row++) {
        for (int c = cell_at(route, (Point){from->low.x, row << route->shift}),
                 last = cell_at(route, (Point){from->high.x, row << route->shift});
             c <= last; c++) {
            if (route->cells[c].cost >= least) continue;
            const Shape *shape = from->extent;
            for (int i = 0; i < shape->count; i++) {
                if (cell_at(route, piece_nearest(&shape->pieces[i], route->centres[c], 1)) == c)
                    least = route->cells[c].cost;
            }
        }
    }
    return least;
}

Point table_route_next(const Route *route, Point from) {
    return route->centres[route->cells[cell_at(route, from)].way];
}

TerrainMask table_route_ground(const Route *route, Point from) {
    return route->ground[cell_at(route, from)];
}

static bool obstructed(const Walker *walker, Point point) {
    for (int i = 0; i < walker->obstacle_count; i++) {
        if (point_within(point, walker->obstacles[i].centre, walker->obstacles[i].radius))
            return true;
    }
    return false;
}

/* The cell at or beside `c` that offers the cheapest way on and can be walked to straight, or NONE.
 */
static int nearest_foothold(const Route *route, int c, Point from) {
    int column = c % route->columns;
    int row = c / route->columns;
    int best = NONE;
    Dist least = DIST_NEVER;
    for (int y = int_max(row - 1, 0); y <= int_min(row + 1, route->rows - 1); y++) {
        for (int x = int_max(column - 1, 0); x <= int_min(column + 1, route->columns - 1); x++) {
            int n = y * route->columns + x;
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
static const Disc *join_route(const Walker *walker, const Route *route, int c, int *way,
                              Dist allowance, const Disc *passed, bool may_turn, Walk *walk) {
    int rate = route->cells[c].rate;
    if (rate >= COST_OPEN || rate == COST_BARRED ||
        rate == mobility_cost(&route->mobility, table_terrain_at(walker->board, walk->end))) {
        Point from = walk->end;
        Dist spent = walk->spent;
        TerrainMask touched = walk->touched;
        int count = walk->count;
        const Disc *rounded =
            table_walk_leg(walker, route->centres[*way], allowance, passed, may_turn, walk);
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
        table_walk_leg(walker, route->centres[c], allowance, passed, false, walk);
    if (walk->why != WALK_ARRIVED && walk->why != WALK_OBSTACLE) return NULL;
    return table_walk_leg(walker, route->centres[*way], allowance, passed, may_turn, walk);
}

void table_walk_route(const Walker *walker, const Route *route, Point from, Dist allowance,
                      Walk *walk) {
    walk_begin(walk, table_clamp(walker->board, from));
    if (table_route_cost(route, from) == 0) return;
    const Disc *passed = NULL;
    int c = cell_at(route, from);
    for (int detours = 0; walk->why == WALK_ARRIVED;) {
        if (route->cells[c].cost == DIST_NEVER) {
            walk->why = WALK_BARRED;
            return;
        }
        int way = route->cells[c].way;
        while (route->cells[way].way != way && obstructed(walker, route->centres[way]))
            way = route->cells[way].way;
        bool may_turn = detours < MOST_DETOURS;
        const Disc *rounded =
            point_equal(walk->end, route->centres[c])
                ? table_walk_leg(walker, route->centres[way], allowance, passed, may_turn, walk)
                : join_route(walker, route, c, &way, allowance, passed, may_turn, walk);
        if (!rounded && route->cells[way].way == way) return;
        c = rounded ? cell_at(route, walk->end) : way;
        detours += rounded != NULL;
        if (rounded) passed = rounded;
    }
}
