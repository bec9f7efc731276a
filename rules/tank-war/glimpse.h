/* Sight and intervening cover between the squares of a coarse grid, for the agents' estimates of
 * places and targets that they are only thinking about. Nothing is ever ruled by it. */
#pragma once

#include "rules/tank-war/aim.h"

/* What one place sees of another: GLIMPSE_BLOCKED, or the cover that lies before each. */
typedef unsigned Glimpse;

enum { GLIMPSE_COVER_BITS = 2, GLIMPSE_BLOCKED = 1 << 2 * GLIMPSE_COVER_BITS, GRID_BITS = 40 };

static inline int glimpse_their_cover(Glimpse glimpse) {
    return (int)(glimpse % (1U << GLIMPSE_COVER_BITS));
}

/* Of a glimpse that is not blocked. */
static inline int glimpse_own_cover(Glimpse glimpse) {
    return (int)(glimpse >> GLIMPSE_COVER_BITS);
}

void tw_grid_build(Arena *arena, const Game *game, Grid *grid);

/* A point of the table, with its square. */
typedef struct Spot {
    Point at;
    int square;
} Spot;

static inline Spot tw_spot(const Game *game, Point at) {
    const Grid *grid = &tw_charts(game)->grid;
    return (Spot){at, (int)((uint32_t)at.y * grid->per_y >> GRID_BITS) * grid->columns +
                          (int)((uint32_t)at.x * grid->per_x >> GRID_BITS)};
}

/* The glimpses from a square, by square; NULL if the table has no grid. */
static inline const uint8_t *tw_outlook(const Game *game, int square) {
    const Grid *grid = &tw_charts(game)->grid;
    return grid->glimpses ? &grid->glimpses[square * grid->count] : NULL;
}

/* A glimpse on a table with no grid. */
__attribute__((cold)) Glimpse tw_glimpse_traced(const Game *game, const Point *from,
                                                const Point *to);

/* `outlook` is that of the square of `from`, and `square` that of `to`. */
static inline Glimpse tw_glimpse(const Game *game, const uint8_t *outlook, const Point *from,
                                 const Point *to, int square) {
    return outlook ? outlook[square] : tw_glimpse_traced(game, from, to);
}
