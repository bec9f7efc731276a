/* A planned route on the table: a grid of cells, each with its cost and the cell to make for. */
#pragma once

#include "sim/space/table_index.h"

typedef struct Cell {
    Point centre;
    Dist cost;
    uint16_t way;  /* the cell to make for; itself in the goal */
    uint16_t rate; /* the cost of the ground at its centre */
} Cell;

struct Route {
    Prices grid;
    const Board *board;
    Cell *cells;
    TerrainMask *ground; /* paid for from each cell onward */
    Shape goal;
    Mobility mobility;
};

static inline int route_cell_at(const Route *route, Point point) {
    return prices_cell(&route->grid, point);
}

/* The cost from a point in a cell. */
static inline Dist route_price(const Route *route, int cell, Point from) {
    Dist price = route->grid.at[cell];
    if (price != NONE) return price;
    return shape_contains(&route->goal, from) ? 0 : int_max(route->cells[cell].cost, INCH / 2);
}

const Route *table_plan_route(Arena *arena, const Board *board, const Mobility *mobility,
                              const Zone *goal);
Dist table_route_cost(const Route *route, Point from);
Dist table_route_least(const Route *route, const Board *board, const Zone *from);
