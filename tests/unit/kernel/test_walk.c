/* Walks and lines over every kind of table, against stepping along them. */
#include <stdio.h>

#include "sim/space/table_index.h"
#include "tests/support/fixture.h"

enum { WIDTH = 48, HEIGHT = 36, STEP = 4 };

/* Every type of terrain bars it. */
static const Mobility keeps_out = {.afloat = false};

#define SCENARIO                                                                                   \
    "rules: card-flip\nturns: 6\nzones: {ring: {circle: [44, 2, 1]}}\n"                            \
    "victory: [{winner: blue, holds: ring}]\nsides:\n"                                             \
    "  blue: {units: {men: {type: infantry, at: [1, 35]}}}\n"                                      \
    "  red: {units: {men: {type: infantry, at: [47, 35]}}}\n"                                      \
    "board:\n  size: [%d, %d]\n  terrain:\n"

/* Boxes and circles of four types, and so many polygons, strewn within `spread` inches. */
static const Game *strewn(int pieces, int polygons, int spread) {
    static const char *const types[] = {"woods", "road", "rough", "building"};
    static char text[16000];
    int used = snprintf(text, sizeof text, SCENARIO, WIDTH, HEIGHT);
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

TEST(no_walk_ends_on_the_rim_of_barred_ground) {
    Rng rng = {{6, 2, 8, 3}};
    const Game *game;
    for (int kind = 0; (game = table_of_kind(kind)); kind++) {
        const Table *table = game->board->table;
        int wrong = 0;
        for (int i = 0; i < 5000; i++) {
            Point from = anywhere(&rng);
            if (ground_at(game->board, from)) continue;
            Point rim = piece_nearest(&table->pieces[i % table->piece_count], anywhere(&rng), 0);
            Walk walk;
            table_walk_straight(&(Walker){.board = game->board, .mobility = &keeps_out}, from, rim,
                                i % 2 ? DIST_NEVER : point_dist(from, rim), &walk);
            wrong += ground_at(game->board, walk.end) != 0;
        }
        CHECK_EQ(wrong, 0);
    }
}

/* A table with just this terrain. */
static const Game *table_with(const char *terrain) {
    char text[1000];
    snprintf(text, sizeof text, SCENARIO "%s", WIDTH, HEIGHT, terrain);
    return fixture_open(text, NULL)->game;
}

TEST(a_walk_stops_short_of_barred_ground_that_it_only_touches) {
    const Board *board = table_with("    pond: {type: building, circle: [20, 10, 2]}\n")->board;
    Walker walker = {.board = board, .mobility = &keeps_out};
    Walk walk;
    table_walk_straight(&walker, inches(10, 12), inches(20, 12), DIST_NEVER, &walk);
    CHECK_EQ(walk.why, WALK_BARRED);
    CHECK_EQ(walk.end.x, 20 * INCH - INCH / 16);
    table_walk_straight(&walker, inches(10, 12), inches(30, 12), 10 * INCH, &walk);
    CHECK_EQ(walk.why, WALK_SPENT);
    CHECK_EQ(walk.end.x, 20 * INCH - INCH / 16);
}

TEST(a_walk_with_less_than_no_allowance_stays_where_it_is) {
    Walker walker = {.board = table_of_kind(0)->board, .mobility = &keeps_out};
    Walk walk;
    table_walk_straight(&walker, inches(0, 0), inches(3, 3), -INCH, &walk);
    CHECK_EQ(walk.why, WALK_SPENT);
    CHECK(point_equal(walk.end, inches(0, 0)));
}

TEST(a_polygon_includes_its_edges_on_every_side) {
    const Game *game = table_with("    keep: {type: building, polygon: [[10, 10], [20, 10], "
                                  "[22, 15], [20, 20], [10, 20]]}\n");
    const Board *board = game->board;
    Point ends[][2] = {{inches(5, 10), inches(25, 10)},
                       {inches(5, 20), inches(25, 20)},
                       {inches(10, 5), inches(10, 25)}};
    for (int i = 0; i < 2 * COUNT_OF(ends); i++) {
        Point a = ends[i / 2][i % 2];
        Point b = ends[i / 2][1 - i % 2];
        CHECK(!table_sees(board, &game->sight, a, b));
        CHECK_EQ(table_line_cost(board, &keeps_out, a, b), DIST_NEVER);
    }
    CHECK(table_sees(board, &game->sight, inches(22, 5), inches(22, 25)));
}

TEST(the_shortest_step_in_the_corner_of_a_polygon_is_in_it) {
    const Board *board =
        table_with("    keep: {type: building, polygon: [[10, 10], [20, 10], [10, 20]]}\n")->board;
    Point a = {10 * INCH + 20, 10 * INCH + 20};
    CHECK_EQ(table_crossed(board, a, (Point){a.x + 2, a.y - 2}, board->present), board->present);
}

TEST(the_nearest_ground_is_that_of_the_nearest_piece) {
    Rng rng = {{2, 3, 5, 7}};
    const Game *game;
    for (int kind = 0; (game = table_of_kind(kind)); kind++) {
        const Table *table = game->board->table;
        int wrong = 0;
        for (int i = 0; i < 3000; i++) {
            Point from = anywhere(&rng);
            TerrainMask types = game->board->present & ~table->pieces[i % 6].type;
            Dist inset = i % 4 * INCH / 2;
            Dist reach = rng_below(&rng, 10 * INCH);
            Dist least = DIST_NEVER;
            for (const Piece *piece = table->pieces; piece < table->pieces + table->piece_count;
                 piece++) {
                if (piece->type & types)
                    least = int_min(least, point_dist(from, piece_nearest(piece, from, inset)));
            }
            Point found;
            if (!table_nearest(game->board, from, types, inset, reach, &found)) {
                wrong += least < reach - SLIVER;
                continue;
            }
            wrong += abs(point_dist(from, found) - least) > SLIVER ||
                     !point_within(from, found, reach + 1);
            wrong += inset > 0 && !(ground_at(game->board, found) & types);
        }
        CHECK_EQ(wrong, 0);
    }
}

/* Whether a walk turns beside a disc, which it may then graze. */
static bool rounds(const Walk *walk, Disc disc) {
    for (int p = 1; p < walk->count; p++) {
        if (abs(point_dist(walk->points[p], disc.centre) - disc.radius * 9 / 8) <= SLIVER)
            return true;
    }
    return false;
}

TEST(a_walk_goes_round_obstacles_and_enters_no_other) {
    const Game *game = table_of_kind(0);
    Mobility level = {0};
    for (int type = 0; type < MAX_TERRAIN_TYPES; type++) level.cost[type] = COST_OPEN;
    Rng rng = {{7, 5, 3, 2}};
    int wrong = 0;
    int detours = 0;
    for (int i = 0; i < 2000; i++) {
        Disc discs[30];
        int count = 1 + i % COUNT_OF(discs);
        Point from = anywhere(&rng);
        for (int k = 0; k < count; k++) {
            do discs[k] = (Disc){anywhere(&rng), INCH + 8 * k};
            while (point_within(from, discs[k].centre, 4 * INCH));
        }
        Walk walk;
        table_walk_to(&(Walker){game->board, &level, discs, count}, from, anywhere(&rng),
                      DIST_NEVER, &walk);
        detours += walk.why == WALK_ARRIVED && walk.count > 2;
        for (int k = 0; k < count; k++) {
            int entered = 0;
            for (int p = 1; p < walk.count; p++)
                entered += disc_meets((Disc){discs[k].centre, discs[k].radius - SLIVER},
                                      walk.points[p - 1], walk.points[p]);
            wrong += entered > 0 && !rounds(&walk, discs[k]);
        }
    }
    CHECK_EQ(wrong, 0);
    CHECK(detours > 200);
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
