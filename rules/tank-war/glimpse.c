#include "rules/tank-war/glimpse.h"

enum { SQUARE = 3 * INCH, MOST_SQUARES = 1024 };

/* The cover that lies between two points, without the area terrain that either stands in. */
static int cover_between(const Game *game, Point from, Point to, TerrainMask underfoot) {
    TerrainMask types =
        (game->cover[COVER_LIGHT] | game->cover[COVER_HEAVY]) & ~underfoot & ~game->sight.opaque;
    Dist own = int_min(tw_params(game)->own_cover_range, point_dist(from, to));
    TerrainMask found = table_crossed(game->board, point_toward(from, to, own), to, types);
    return found & game->cover[COVER_HEAVY] ? COVER_HEAVY : found ? COVER_LIGHT : COVER_NONE;
}

const uint8_t *tw_outlook_traced(const Play *play, int unit, Point from) {
    const Game *game = play->game;
    uint8_t *outlook = (uint8_t *)play->scratch + tw_charts(game)->outlook_offset;
    Nearby seen;
    units_near(play, side_other(unit_side(play, unit)), (Disc){from, tw_kit(game, unit)->horizon},
               &seen);
    units_keep_seen(play, from, &seen);
    memset(outlook, GLIMPSE_BLOCKED, (size_t)game->unit_count);
    for (int i = 0; i < seen.count; i++) outlook[seen.units[i]] = 0;
    return outlook;
}

/* Casts doubt on the blocked glimpses between a square and those that its neighbour sees. */
static void spread_doubt(uint8_t *glimpses, int count, int square, int neighbour) {
    for (int other = 0; other < count; other++) {
        if (glimpses[square * count + other] == GLIMPSE_BLOCKED &&
            glimpse_is_clear(glimpses[neighbour * count + other])) {
            glimpses[square * count + other] = glimpses[other * count + square] = GLIMPSE_DOUBTFUL;
        }
    }
}

void tw_grid_build(Arena *arena, const Game *game, Grid *grid) {
    const Board *board = game->board;
    const Charts *charts = tw_charts(game);
    /* A bare table is all one square. */
    bool bare = !(board->present & ~charts->going[GOING_ROAD]);
    int columns = bare ? 1 : (board->width + SQUARE - 1) / SQUARE;
    int rows = bare ? 1 : (board->height + SQUARE - 1) / SQUARE;
    int count = columns * rows;
    if (count > MOST_SQUARES) return;
    uint8_t *glimpses = ARENA_NEW(arena, uint8_t, count * count + OUTLOOK_SLACK);
    Point centres[MOST_SQUARES];
    TerrainMask areas[MOST_SQUARES];
    for (int i = 0; i < count; i++) {
        centres[i] = (Point){board->width * (2 * (i % columns) + 1) / (2 * columns),
                             board->height * (2 * (i / columns) + 1) / (2 * rows)};
        areas[i] = table_terrain_at(board, centres[i]) & ~charts->going[GOING_OBSTACLE];
    }
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < a; b++) {
            glimpses[a * count + b] = glimpses[b * count + a] = GLIMPSE_BLOCKED;
            if (!table_sees(board, &game->sight, centres[a], centres[b])) continue;
            int before_a = cover_between(game, centres[b], centres[a], areas[a] | areas[b]);
            int before_b = cover_between(game, centres[a], centres[b], areas[a] | areas[b]);
            glimpses[a * count + b] = (uint8_t)(before_a << GLIMPSE_COVER_BITS | before_b);
            glimpses[b * count + a] = (uint8_t)(before_b << GLIMPSE_COVER_BITS | before_a);
        }
    }
    for (int a = 0; a < count; a++) {
        if (a % columns > 0) spread_doubt(glimpses, count, a, a - 1);
        if (a % columns < columns - 1) spread_doubt(glimpses, count, a, a + 1);
        if (a >= columns) spread_doubt(glimpses, count, a, a - columns);
        if (a + columns < count) spread_doubt(glimpses, count, a, a + columns);
    }
    *grid = (Grid){columns, count, ((uint64_t)columns << GRID_BITS) / (uint64_t)(board->width + 1),
                   ((uint64_t)rows << GRID_BITS) / (uint64_t)(board->height + 1), glimpses};
}
