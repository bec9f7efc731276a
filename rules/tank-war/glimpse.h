/* Sight and intervening cover between the squares of a coarse grid, for the agents' estimates of
 * places and targets that they are only thinking about. Nothing is ever ruled by it. */
#pragma once

#include "rules/tank-war/aim.h"

/* A glimpse is a level of cover between the two, or this. */
enum { GLIMPSE_BLOCKED = COVER_LEVELS };

/* Fills in Charts.glimpses, unless the table is bare or too large for it to pay. */
void tw_glimpses_build(Arena *arena, const Game *game, Charts *charts);

/* A point of the table, with its square. */
typedef struct Spot {
    Point at;
    int square;
} Spot;

static inline Spot tw_spot(const Game *game, Point at) {
    const Charts *charts = tw_charts(game);
    return (Spot){at, at.y * charts->rows / (game->board->height + 1) * charts->columns +
                          at.x * charts->columns / (game->board->width + 1)};
}

static inline int tw_glimpse(const Game *game, Spot from, Spot to) {
    const Charts *charts = tw_charts(game);
    if (charts->glimpses)
        return charts->glimpses[from.square * charts->rows * charts->columns + to.square];
    return table_sees(game->board, &game->sight, from.at, to.at) ? COVER_NONE : GLIMPSE_BLOCKED;
}
