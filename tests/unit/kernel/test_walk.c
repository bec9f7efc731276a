/* Walks and lines over every kind of table, against stepping along them. */
#include <stdio.h>

#include "sim/space/table_index.h"
#include "tests/support/fixture.h"

enum { WIDTH = 48, HEIGHT = 36, STEP = 4 };

/* Boxes and circles of four types, and so many polygons, strewn within `spread` inches. */
static const Game *strewn(int pieces, int polygons, int spread) {
    static const char *const types[] = {"woods", "road", "rough", "building"};
    static char text[16000];
    int used = snprintf(text, sizeof text,
                        "rules: card-flip\nturns: 6\nzones: {ring: {circle: [44, 2, 1]}}\n"
                        "victory: [{winner: blue, holds: ring}]\nsides:\n"
                        "  blue: {units: {men: {type: infantry, at: [1, 35]}}}\n"
                        "  red: {units: {men: {type: infantry, at: [47, 35]}}}\n"
                        "board:\n  size: [%d, %d]\n  terrain:\n",
                        WIDTH, HEIGHT);
    for (int i = 0; i < pieces; i++) {
        int x = 10 + i * 37 % spread;
        int y = 5 + i * 23 % (spread * 2 / 3);
        used += snprintf(text + used, sizeof text - (size_t)used, "    t%d: {type: %s, ", i,
                         types[i / 2 % 4]);
        char *end = text + used;
        size_t room = sizeof text - (size_t)used;
        if (i < polygons)
            used += snprintf(end, room, "polygon: [[%d, %d], [%d, %d], [%d, %d], [%d, %d]]}\n", x,
                             y, x + 7, y + 1, x + 2, y + 2, x + 1, y + 6);
        else if (i % 2)
            used +=
                snprintf(end, room, "rect: [%d, %d, %d.5, %d]}\n", x, y, x + i % 7, y + 1 + i % 5);
        else
            used += snprintf(end, room, "circle: [%d, %d, %d.8]}\n", x, y, i % 3 + 1);
    }
    return fixture_open(text, NULL)->game;
}

/* Few enough for one octet, or for two or three; a throng; and polygons. */
static const Game *table_of_kind(int kind) {
    static const int recipes[][3] = {{6, 0, 29},  {15, 0, 29}, {24, 0, 29},
                                     {90, 0, 29}, {40, 0, 8},  {14, 4, 29}};
    return kind < COUNT_OF(recipes) ? strewn(recipes[kind][0], recipes[kind][1], recipes[kind][2])
                                    : NULL;
}

static Point anywhere(Rng *rng) {
    Dist x = rng_below(rng, WIDTH * INCH + 1);
    return (Point){x, rng_below(rng, HEIGHT * INCH + 1)};
}

static TerrainMask ground_at(const Board *board, Point at) {
    const Table *table = board->table;
    TerrainMask ground = 0;
    for (int i = 0; i < table->piece_count; i++)
        ground |= piece_contains(&table->pieces[i], at) ? table->pieces[i].type : 0;
    return ground;
}

static double cost_by_steps(const Board *board, const Mobility *mobility, Point a, Point b) {
    double cost = 0;
    for (Dist at = STEP / 2, length = point_dist(a, b); at < length; at += STEP)
        cost += mobility_cost(mobility, ground_at(board, point_toward(a, b, at)));
    return cost * STEP / COST_OPEN;
}

TEST(a_walk_pays_for_the_ground_that_it_steps_on) {
    Rng rng = {{1, 2, 3, 5}};
    const Game *game;
    for (int kind = 0; (game = table_of_kind(kind)); kind++) {
        Mobility mobility = {0};
        for (int type = 0; type < MAX_TERRAIN_TYPES; type++) {
            mobility.cost[type] = (uint16_t)(COST_OPEN * (1 + type % 5) / 2);
            mobility.rank[type] = (int8_t)(type % 2);
        }
        int wrong = 0;
        for (int i = 0; i < 300; i++) {
            Point a = anywhere(&rng);
            Point b = anywhere(&rng);
            if (i % 7 == 0) b.y = a.y;
            Dist allowance = i % 3 ? rng_below(&rng, 12 * INCH) : DIST_NEVER;
            Walk walk;
            table_walk_straight(&(Walker){.board = game->board, .mobility = &mobility}, a, b,
                                allowance, &walk);
            wrong +=
                fabs(cost_by_steps(game->board, &mobility, a, walk.end) - walk.spent) > INCH / 6.0;
            wrong += walk.why == WALK_SPENT ? walk.spent != allowance : !point_equal(walk.end, b);
            wrong += !disc_meets((Disc){walk.end, 2}, a, b);
        }
        CHECK_EQ(wrong, 0);
    }
}

TEST(packed_pieces_tell_what_each_alone_does) {
    Rng rng = {{8, 5, 3, 2}};
    const Game *game;
    for (int kind = 0; (game = table_of_kind(kind)); kind++) {
        const Board *board = game->board;
        Sight plain = {.opaque = game->sight.opaque,
                       .veil = board->present & ~game->sight.opaque,
                       .depth = 3 * INCH};
        Sight packed = plain;
        table_prepare_sight(game->arena, board, &packed);
        CHECK_EQ(packed.screen_count, kind < 3 ? kind + 1 : 0);
        int wrong = 0;
        for (int i = 0; i < 5000; i++) {
            Point a = anywhere(&rng);
            Point b = anywhere(&rng);
            if (i % 7 == 0) b.x = a.x = a.x / INCH * INCH;
            wrong += table_sees(board, &packed, a, b) != table_sees(board, &plain, b, a);
            wrong += table_crossed(board, a, b, board->present) !=
                     table_crossed_slowly(board->table, a, b, board->present);
            wrong += table_terrain_at(board, a) != ground_at(board, a);
        }
        CHECK_EQ(wrong, 0);
    }
}
