/* Sight and intervening cover between the squares of a coarse grid, for the agents' estimates of
 * places and targets that they are only thinking about. Nothing is ever ruled by it. */
#pragma once

#include "rules/tank-war/aim.h"

/* What one place sees of another: the cover that lies before each, or one of the last two. */
typedef unsigned Glimpse;

enum {
    GLIMPSE_COVER_BITS = 2,
    GLIMPSE_DOUBTFUL = 1 << 2 * GLIMPSE_COVER_BITS, /* blocked, but not from a square near by */
    GLIMPSE_BLOCKED = 2 * GLIMPSE_DOUBTFUL,
};

enum { GRID_BITS = 40 };
/* Bytes that may be read past the end of an outlook. */
enum { OUTLOOK_SLACK = 3 };

static inline bool glimpse_is_clear(Glimpse glimpse) { return glimpse < GLIMPSE_DOUBTFUL; }

/* Of a glimpse that is clear. */
static inline int glimpse_own_cover(Glimpse glimpse) {
    return (int)(glimpse >> GLIMPSE_COVER_BITS);
}

void tw_grid_build(Arena *arena, const Game *game, Grid *grid);

/* The square of a unit at a point. On a table with no grid, each unit is a square of its own. */
static inline int tw_square(const Game *game, int unit, Point at) {
    const Grid *grid = &tw_charts(game)->grid;
    if (!grid->glimpses) return unit;
    return (int)((uint32_t)at.y * grid->per_y >> GRID_BITS) * grid->columns +
           (int)((uint32_t)at.x * grid->per_x >> GRID_BITS);
}

/* For a table with no grid: traces the lines from a point to a unit's enemies, as far as its
 * horizon. The outlook is in the play's scratch, until the next call. */
const uint8_t *tw_outlook_traced(const Play *play, int unit, Point from);

/* The glimpses from a point in a square, by square: at least of the unit's enemies. */
static inline const uint8_t *tw_outlook(const Play *play, int unit, Point from, int square) {
    const Grid *grid = &tw_charts(play->game)->grid;
    return grid->glimpses ? &grid->glimpses[square * grid->count]
                          : tw_outlook_traced(play, unit, from);
}
