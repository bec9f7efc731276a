#include "rules/tank-war/glimpse.h"

enum { SQUARE = 3 * INCH, MOST_SQUARES = 1024 };

/* The cover that lies between two points, without the area terrain that either stands in. */
static uint8_t cover_between(const Game *game, Point from, Point to, TerrainMask underfoot) {
    TerrainMask types =
        (game->cover[COVER_LIGHT] | game->cover[COVER_HEAVY]) & ~underfoot & ~game->sight.opaque;
    Dist own = int_min(tw_params(game)->own_cover_range, point_dist(from, to));
    TerrainMask found = table_crossed(game->board, point_toward(from, to, own), to, types);
    return found & game->cover[COVER_HEAVY] ? COVER_HEAVY : found ? COVER_LIGHT : COVER_NONE;
}

void tw_glimpses_build(Arena *arena, const Game *game, Charts *charts) {
    const Board *board = game->board;
    int columns = (board->width + SQUARE - 1) / SQUARE;
    int rows = (board->height + SQUARE - 1) / SQUARE;
    int count = columns * rows;
    if (count > MOST_SQUARES || !(board->present & ~charts->going[GOING_ROAD])) return;
    uint8_t *glimpses = ARENA_NEW(arena, uint8_t, count * count);
    Point centres[MOST_SQUARES];
    TerrainMask areas[MOST_SQUARES];
    for (int i = 0; i < count; i++) {
        centres[i] = (Point){board->width * (2 * (i % columns) + 1) / (2 * columns),
                             board->height * (2 * (i / columns) + 1) / (2 * rows)};
        areas[i] = table_terrain_at(board, centres[i]) & ~charts->going[GOING_OBSTACLE];
    }
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < a; b++) {
            bool seen = table_sees(board, &game->sight, centres[a], centres[b]);
            TerrainMask underfoot = areas[a] | areas[b];
            glimpses[a * count + b] =
                seen ? cover_between(game, centres[a], centres[b], underfoot) : GLIMPSE_BLOCKED;
            glimpses[b * count + a] =
                seen ? cover_between(game, centres[b], centres[a], underfoot) : GLIMPSE_BLOCKED;
        }
    }
    charts->glimpses = glimpses;
    charts->columns = columns;
    charts->rows = rows;
}
