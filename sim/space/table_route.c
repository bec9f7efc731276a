/* Routes on the table: Dijkstra over a grid of cells, each of which then makes straight for its
 * neighbour's waypoint wherever that costs no more, so that paths run at any angle. */
#include "sim/space/table_route.h"

/* Cells are an inch wide, doubling until there are no more than this many. */
enum { MOST_CELLS = 8192 };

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
    route->grid.shift = __builtin_ctz(INCH) - 1;
    do {
        route->grid.shift++;
        route->grid.columns = ((board->width - 1) >> route->grid.shift) + 1;
        route->grid.last_row = (board->height - 1) >> route->grid.shift;
    } while (route->grid.columns * (route->grid.last_row + 1) > MOST_CELLS);
    route->grid.last_column = route->grid.columns - 1;
    int count = route->grid.columns * (route->grid.last_row + 1);
    route->grid.at = ARENA_NEW(arena, Dist, count);
    route->cells = ARENA_NEW(arena, Cell, count);
    route->ground = ARENA_NEW(arena, TerrainMask, count);
    TerrainMask crossings = crossings_of(board, &route->mobility);
    for (int c = 0; c < count; c++) {
        Point corner = {(c % route->grid.columns) << route->grid.shift, (c / route->grid.columns)
                                                                            << route->grid.shift};
        Dist half = 1 << (route->grid.shift - 1);
        Point centre = table_clamp(board, point_add(corner, (Point){half, half}));
        /* A cell that touches a narrow goal stands for the part of it that does. */
        if (centre.x >= route->goal.low.x - half && centre.x <= route->goal.high.x + half &&
            centre.y >= route->goal.low.y - half && centre.y <= route->goal.high.y + half) {
            for (int i = 0; i < route->goal.count; i++) {
                Point inside = piece_nearest(&route->goal.pieces[i], centre, INCH / 8);
                if (table_contains(board, inside) && route_cell_at(route, inside) == c)
                    centre = inside;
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
            route_cell_at(route, crossing) == c)
            centre = crossing;
        int rate = mobility_cost(&route->mobility, table_terrain_at(board, centre));
        route->cells[c] = (Cell){centre, DIST_NEVER, (uint16_t)c, (uint16_t)rate};
    }
}

/* Skips the cell's neighbour for that neighbour's waypoint, and notes the ground on the way. */
static void straighten(Route *route, int c) {
    Cell *cell = &route->cells[c];
    Walker walker = {route->board, &route->mobility, NULL, 0};
    Walk walk;
    int beyond = route->cells[cell->way].way;
    table_walk_straight(&walker, route->cells[c].centre, route->cells[beyond].centre, DIST_NEVER,
                        &walk);
    if (walk.why == WALK_ARRIVED && walk.spent + route->cells[beyond].cost <= cell->cost + 2) {
        cell->way = (uint16_t)beyond;
        cell->cost = walk.spent + route->cells[beyond].cost;
    } else {
        table_walk_straight(&walker, route->cells[c].centre, route->cells[cell->way].centre,
                            DIST_NEVER, &walk);
    }
    route->ground[c] = walk.touched | route->ground[cell->way];
}

static void relax(Route *route, Queue *queue, const bool *settled, int c) {
    int column = c % route->grid.columns;
    int row = c / route->grid.columns;
    for (int y = int_max(row - 1, 0); y <= int_min(row + 1, route->grid.last_row); y++) {
        for (int x = int_max(column - 1, 0); x <= int_min(column + 1, route->grid.last_column);
             x++) {
            int n = y * route->grid.columns + x;
            Cell *cell = &route->cells[n];
            if (settled[n] || cell->cost == 0) continue;
            /* A barred cell leads nowhere further, but shows the way to one who stands at its rim.
             */
            bool barred = cell->rate == COST_BARRED;
            Dist step = barred ? point_dist(route->cells[n].centre, route->cells[c].centre)
                               : table_line_cost(route->board, &route->mobility,
                                                 route->cells[n].centre, route->cells[c].centre);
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

/* Whether a cell lies wholly in the goal (0), wholly outside it, or on its rim (NONE). */
static Dist price_of(const Route *route, int c) {
    Dist side = 1 << route->grid.shift;
    Point low = {c % route->grid.columns * side, c / route->grid.columns * side};
    Point high = {low.x + side, low.y + side};
    Dist price = int_max(route->cells[c].cost, INCH / 2);
    for (const Piece *piece = route->goal.pieces; piece < route->goal.pieces + route->goal.count;
         piece++) {
        if (piece->low.x > high.x || piece->high.x < low.x || piece->low.y > high.y ||
            piece->high.y < low.y)
            continue;
        if (piece->kind != PIECE_POLYGON && piece_contains(piece, low) &&
            piece_contains(piece, high) && piece_contains(piece, (Point){low.x, high.y}) &&
            piece_contains(piece, (Point){high.x, low.y}))
            return 0;
        Point nearest = {int_clamp(piece->bound.centre.x, low.x, high.x),
                         int_clamp(piece->bound.centre.y, low.y, high.y)};
        if (point_within(nearest, piece->bound.centre, piece->bound.radius)) price = NONE;
    }
    return price;
}

const Route *table_plan_route(Arena *arena, const Board *board, const Mobility *mobility,
                              const Zone *goal) {
    Route *route = ARENA_NEW(arena, Route, 1);
    *route =
        (Route){.board = board, .mobility = *mobility, .goal = shape_copy(arena, goal->extent)};
    lay_grid(arena, route);
    int count = route->grid.columns * (route->grid.last_row + 1);
    Arena *scratch = arena_new();
    Queue queue = {ARENA_NEW(scratch, uint64_t, 9 * count), 0};
    bool *settled = ARENA_NEW(scratch, bool, count);
    for (int c = 0; c < count; c++) {
        if (route->cells[c].rate == COST_BARRED ||
            !shape_contains(&route->goal, route->cells[c].centre))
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
    for (int c = 0; c < count; c++) route->grid.at[c] = price_of(route, c);
    return route;
}

Dist table_route_cost(const Route *route, Point from) {
    return route_price(route, route_cell_at(route, from), from);
}

Dist table_route_least(const Route *route, const Board *board, const Zone *from) {
    (void)board;
    Dist least = table_route_cost(route, from->centre);
    for (int row = from->low.y >> route->grid.shift;
         row <= int_min(from->high.y >> route->grid.shift, route->grid.last_row); row++) {
        for (int c = route_cell_at(route, (Point){from->low.x, row << route->grid.shift}),
                 last = route_cell_at(route, (Point){from->high.x, row << route->grid.shift});
             c <= last; c++) {
            if (route->cells[c].cost >= least) continue;
            const Shape *shape = from->extent;
            for (int i = 0; i < shape->count; i++) {
                if (route_cell_at(route,
                                  piece_nearest(&shape->pieces[i], route->cells[c].centre, 1)) == c)
                    least = route->cells[c].cost;
            }
        }
    }
    return least;
}

Point table_route_next(const Route *route, Point from) {
    return route->cells[route->cells[route_cell_at(route, from)].way].centre;
}

TerrainMask table_route_ground(const Route *route, Point from) {
    return route->ground[route_cell_at(route, from)];
}

Point table_route_guess(const Route *route, Point from, Dist allowance) {
    const Cell *cell = &route->cells[route_cell_at(route, from)];
    for (const Cell *way; (way = &route->cells[cell->way]) != cell; cell = way) {
        Dist price = cell->cost - way->cost;
        if (price > allowance)
            return point_add(from, (Point){int_scale(way->centre.x - from.x, allowance, price),
                                           int_scale(way->centre.y - from.y, allowance, price)});
        allowance -= price;
        from = way->centre;
    }
    return cell->centre;
}
