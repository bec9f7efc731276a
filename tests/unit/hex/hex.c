#include <string.h>

#include "sim/doc/document.h"
#include "sim/space/hex_lanes.h"
#include "sim/space/hex_reach.h"
#include "tests/support/test.h"

enum { WOODS = 1, ROAD = 2, RIVER = 4, TRENCH = 8 };

static const char *const layouts[] = {"even-columns", "odd-columns", "even-rows", "odd-rows"};

typedef struct Bench {
    Diag diag;
    Reader reader;
    Board board;
    const HexMap *map; /* NULL when the board was refused */
} Bench;

static const Node *parse(Bench *bench, const char *text) {
    return document_parse(&bench->reader, "map.yaml", text, strlen(text));
}

static void bench_open(Bench *bench, const char *text) {
    *bench = (Bench){.reader = {arena_new(), &bench->diag}};
    const Node *node = parse(bench, text);
    if (node &&
        hex_space.read_board(&bench->reader, node, "woods|road|river|trench", &bench->board)) {
        bench->map = bench->board.hex;
    }
}

static void bench_open_layout(Bench *bench, int layout, const char *rest) {
    char text[256];
    snprintf(text, sizeof text, "{layout: %s, %s}", layouts[layout], rest);
    bench_open(bench, text);
}

static void bench_close(Bench *bench) {
    arena_free(bench->reader.arena);
    diag_free(&bench->diag);
}

static int at(const Bench *bench, int number) {
    return hex_numbered(bench->map, number / 100, number % 100);
}

static Zone zone_of(Bench *bench, const char *text) {
    Zone zone = {.name = "zone"};
    CHECK(hex_space.read_zone(&bench->reader, &bench->board, parse(bench, text), &zone));
    return zone;
}

TEST(neighbours_run_clockwise_in_all_four_layouts) {
    static const int around_0404[][HEX_SIDES] = {{403, 504, 505, 405, 305, 304},
                                                 {403, 503, 504, 405, 304, 303},
                                                 {503, 504, 505, 405, 304, 403},
                                                 {403, 504, 405, 305, 304, 303}};
    for (int layout = 0; layout < COUNT_OF(layouts); layout++) {
        for (int shifted = 0; shifted < 2; shifted++) {
            Bench b;
            bench_open_layout(&b, layout, shifted ? "size: [7, 7], first: 0202" : "size: [7, 7]");
            REQUIRE(b.map);
            for (int d = 0; d < HEX_SIDES; d++) {
                CHECK_EQ(b.map->cells[at(&b, 404)].next[d], at(&b, around_0404[layout][d]));
            }
            bench_close(&b);
        }
    }
}

TEST(centres_are_an_inch_apart_on_their_bearings_and_points_find_their_hex) {
    for (int layout = 0; layout < COUNT_OF(layouts); layout++) {
        Bench b;
        bench_open_layout(&b, layout, "size: [6, 5]");
        REQUIRE(b.map);
        for (int hex = 0; hex < b.map->count; hex++) {
            const HexCell *cell = &b.map->cells[hex];
            CHECK_EQ(hex_at(b.map, cell->centre), hex);
            for (int d = 0; d < HEX_SIDES; d++) {
                int bearing = hex_bearing(b.map, d);
                CHECK_EQ(hex_direction(b.map, bearing), d);
                CHECK_EQ(hex_at(b.map, point_step(cell->centre, bearing, INCH * 2 / 5)), hex);
                int next = cell->next[d];
                if (next == NONE) continue;
                CHECK_EQ(point_dist(cell->centre, b.map->cells[next].centre), INCH);
                CHECK_EQ(point_bearing(cell->centre, b.map->cells[next].centre), bearing);
                CHECK_EQ(b.map->cells[next].next[hex_opposite(d)], hex);
                CHECK_EQ(hex_distance(b.map, hex, next), 1);
            }
        }
        bench_close(&b);
    }
}

TEST(printed_numbers_keep_their_leading_zeros_and_are_never_octal) {
    Bench b;
    bench_open(&b, "size: [12, 12]");
    REQUIRE(b.map);
    const char *forms[] = {"0309", "'0309'", "309", "[3, 9]"};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        Point point = {0};
        CHECK(hex_space.read_point(&b.reader, &b.board, parse(&b, forms[i]), &point));
        CHECK_CONTAINS(hex_space.name_point(&b.board, point).text, "0309");
    }
    const char *bad[] = {"39", "03090", "A9", "1301", "[0, 1]", "{a: 1}"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        Point point;
        CHECK(!hex_space.read_point(&b.reader, &b.board, parse(&b, bad[i]), &point));
    }
    bench_close(&b);
    bench_open(&b, "size: [120, 3]");
    REQUIRE(b.map);
    CHECK_CONTAINS(hex_name(b.map, hex_numbered(b.map, 104, 2)).text, "104002");
    bench_close(&b);
}

TEST(a_text_map_gives_terrain_elevation_and_holes) {
    Bench b;
    bench_open(&b, "first: 4924\n"
                   "legend: {w: woods, W: [woods, trench], ▲: {elevation: 2}, x: off}\n"
                   "map: |\n  x w .\n  ▲ W .\n"
                   "terrain: {ditch: {type: trench, columns: 51}}\n");
    REQUIRE(b.map);
    CHECK_EQ(at(&b, 4924), NONE);
    CHECK_EQ(b.map->cells[at(&b, 5024)].terrain, WOODS);
    CHECK_EQ(b.map->cells[at(&b, 5025)].terrain, WOODS | TRENCH);
    CHECK_EQ(b.map->cells[at(&b, 5125)].terrain, TRENCH);
    CHECK_EQ(b.map->cells[at(&b, 4925)].elevation, 2);
    CHECK_EQ(b.map->cells[at(&b, 4925)].next[0], NONE);
    Zone west = {0};
    hex_space.make_edge(b.reader.arena, &b.board, EDGE_WEST, &west);
    CHECK_EQ(hex_zone(&west)->count, 2);
    CHECK(hex_zone(&west)->has[at(&b, 5024)] && hex_zone(&west)->has[at(&b, 4925)]);
    bench_close(&b);
}

TEST(bad_boards_are_refused_with_their_cause) {
    static const struct {
        const char *text, *cause;
        int line;
    } cases[] = {
        {"map: |\n  ...\n  ..\n", "row 2 of the map has 2 hexes", 3},
        {"map: |\n  ...\n  .q.\n", "hex 0202 is `q`", 3},
        {"map: ..\nlegend: {ww: woods}", "not one character", 2},
        {"map: w\nlegend: {w: wods}", "woods", 2},
        {"map: x\nlegend: {x: off}", "every hex", 1},
        {"map: []", "no rows", 1},
        {"layout: even-rows", "either a text `map` or `size", 1},
        {"size: [200, 200]", "10000 hexes", 1},
        {"size: [3, 3]\nterrain: {a: {type: road, path: [0101]}}", "two hexes", 2},
        {"size: [3, 3]\nterrain: {a: {type: road}}", "no hexes", 2},
        {"size: [3, 3]\nterrain: {a: {hexes: 0101}}", "adds nothing", 2},
        {"size: [3, 3]\nterrain: {a: {type: road, hexes: [0104]}}", "column 1, row 4", 2},
        {"size: [3, 3]\nterrain: {a: {type: road, radius: 2}}", "no centre", 2},
        {"map: .x.\nlegend: {x: off}\nterrain: {a: {type: road, path: [0101, 0301]}}", "gap", 3},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Bench b;
        bench_open(&b, cases[i].text);
        REQUIRE(!b.map && b.diag.first);
        CHECK_CONTAINS(b.diag.first->text, cases[i].cause);
        CHECK_EQ(b.diag.first->at.line, cases[i].line);
        bench_close(&b);
    }
}

TEST(zones_unite_their_parts_and_filter_by_terrain) {
    Bench b;
    bench_open(&b, "{size: [9, 9], terrain: {a: {type: woods, around: 0505}}}");
    REQUIRE(b.map);
    static const struct {
        const char *text;
        int count;
    } cases[] = {{"{columns: [2, 4], rows: [1, 2], hexes: [0909]}", 7},
                 {"{around: 0505, radius: 2}", 19},
                 {"{columns: 1, plus: [{rows: 9, columns: [1, 3]}]}", 11},
                 {"{with: woods}", 7},
                 {"{rect: [0, 0, 1, 3]}", 3},
                 {"{columns: 5, with: clear}", 6},
                 {"{path: [0103, 0903]}", 9}};
    Rng rng;
    rng_seed(&rng, 1, 0, 0, 0, 0);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Zone zone = zone_of(&b, cases[i].text);
        CHECK_EQ(hex_zone(&zone)->count, cases[i].count);
        CHECK(hex_space.contains(&b.board, &zone, zone.centre));
        CHECK(hex_space.contains(&b.board, &zone, hex_space.pick(&b.board, &zone, &rng)));
    }
    Zone row = zone_of(&b, "{path: [0103, 0903]}");
    for (int column = 1; column <= 9; column++)
        CHECK(hex_zone(&row)->has[at(&b, column * 100 + 3)]);
    bench_close(&b);
}

TEST(angles_are_exact_on_the_lines_that_bound_arcs) {
    Bench b;
    bench_open(&b, "size: [11, 11]");
    REQUIRE(b.map);
    for (int to = 0; to < b.map->count; to++) {
        int bearing = point_bearing(b.map->cells[at(&b, 505)].centre, b.map->cells[to].centre);
        int off = bearing > 180 ? 360 - bearing : bearing;
        CHECK_EQ(hex_angle(b.map, at(&b, 505), 0, to), off % 30 == 0 ? off : off / 30 * 30 + 15);
    }
    bench_close(&b);
}

static bool sees(const char *terrain, bool overlook, int from, int to) {
    char text[256];
    snprintf(text, sizeof text, "{size: [9, 9], terrain: {%s}}", terrain);
    Bench b;
    bench_open(&b, text);
    HexSight sight = hex_sight_new(b.reader.arena, b.map, &(HexSightRule){WOODS, overlook, 7});
    bool seen = hex_sees(&sight, at(&b, from), at(&b, to));
    CHECK_EQ(hex_sees(&sight, at(&b, to), at(&b, from)), seen);
    bench_close(&b);
    return seen;
}

TEST(sight_is_blocked_between_the_ends_and_along_a_side_only_by_both_hexes) {
    CHECK(!sees("a: {type: woods, hexes: 0503}", false, 501, 505));
    CHECK(sees("a: {type: woods, hexes: [0501, 0505]}", false, 501, 505));
    CHECK(sees("a: {type: woods, hexes: 0404}", false, 305, 505));
    CHECK(sees("a: {type: woods, hexes: 0405}", false, 305, 505));
    CHECK(!sees("a: {type: woods, hexes: [0404, 0405]}", false, 305, 505));
    CHECK(sees("", false, 101, 108));
    CHECK(!sees("", false, 101, 109));
}

TEST(high_ground_blocks_and_overlooks) {
    CHECK(!sees("a: {elevation: 1, hexes: 0503}", true, 501, 505));
    CHECK(!sees("a: {elevation: 1, hexes: [0501, 0502]}", true, 501, 505));
    CHECK(sees("a: {elevation: 1, columns: 5}", true, 501, 505));
    const char *far = "a: {elevation: 1, hexes: 0501}, b: {type: woods, hexes: 0503}";
    CHECK(sees(far, true, 501, 505));
    CHECK(!sees(far, false, 501, 505));
    CHECK(!sees(far, true, 501, 504));
}

/* Against a walk along the line in small steps, which knows nothing of the tracing. */
TEST(one_wood_blocks_just_the_lines_that_pass_through_it) {
    for (int layout = 0; layout < COUNT_OF(layouts); layout++) {
        Bench b;
        bench_open_layout(&b, layout, "size: [7, 7], terrain: {a: {type: woods, hexes: 0404}}");
        REQUIRE(b.map);
        HexSight sight = hex_sight_new(b.reader.arena, b.map, &(HexSightRule){WOODS, false, 12});
        int wood = at(&b, 404);
        for (int pair = 0; pair < b.map->count * b.map->count; pair++) {
            int from = pair / b.map->count;
            int to = pair % b.map->count;
            Point start = b.map->cells[from].centre;
            Point end = b.map->cells[to].centre;
            bool inside = false;
            for (Dist along = 0; along < point_dist(start, end); along += 4) {
                Point point = point_toward(start, end, along);
                bool deep = hex_at(b.map, point) == wood;
                for (int d = 0; deep && d < HEX_SIDES; d++) {
                    deep = hex_at(b.map, point_step(point, hex_bearing(b.map, d), 4)) == wood;
                }
                inside |= deep;
            }
            CHECK_EQ(hex_sees(&sight, from, to), !inside || from == wood || to == wood);
        }
        bench_close(&b);
    }
}

static const Mobility wheels = {.cost = {3 * COST_OPEN, COST_OPEN / 2, COST_BARRED, COST_OPEN},
                                .rank = {0, 1}};

TEST(a_road_counts_only_along_itself_and_bridges_a_river) {
    Bench b;
    bench_open(&b, "size: [5, 5]\nterrain:\n"
                   "  wood: {type: woods, hexes: 0402}\n  river: {type: river, columns: 3}\n"
                   "  lane: {type: road, path: [0102, 0502]}\n");
    REQUIRE(b.map);
    CHECK_EQ(hex_step_cost(b.map, &wheels, at(&b, 401), 3), 3 * INCH);
    CHECK_EQ(hex_step_cost(b.map, &wheels, at(&b, 302), 2), INCH / 2);
    CHECK_EQ(hex_step_cost(b.map, &wheels, at(&b, 201), 2), COST_BARRED);
    Zone goal = zone_of(&b, "{hexes: 0502}");
    const Route *route = hex_space.plan_route(b.reader.arena, &b.board, &wheels, &goal);
    CHECK_EQ(hex_route_costs(route)[at(&b, 502)], 0);
    CHECK_EQ(hex_route_costs(route)[at(&b, 102)], 2 * INCH);
    CHECK_EQ(hex_space.route_cost(route, b.map->cells[at(&b, 204)].centre), 7 * INCH / 2);
    Zone west = zone_of(&b, "{columns: 1}");
    CHECK_EQ(hex_space.route_least(route, &b.board, &west), 2 * INCH);
    Mobility no_roads = {.cost = {COST_OPEN, COST_OPEN, COST_BARRED}};
    route = hex_space.plan_route(b.reader.arena, &b.board, &no_roads, &goal);
    CHECK_EQ(hex_space.route_least(route, &b.board, &west), DIST_NEVER);
    bench_close(&b);
}

static int bar_one(const void *context, int to, int cost) {
    return to == *(const int *)context ? COST_BARRED : cost;
}

TEST(reach_is_distance_on_clear_ground_and_goes_round_what_is_barred) {
    for (int layout = 0; layout < COUNT_OF(layouts); layout++) {
        Bench b;
        bench_open_layout(&b, layout, "size: [9, 9]");
        REQUIRE(b.map);
        const uint16_t *costs = hex_step_costs(b.reader.arena, b.map, &wheels);
        void *memory = arena_alloc(b.reader.arena, 1, hex_reach_size(b.map));
        int start = at(&b, 505);
        HexReach reach = hex_reach_open(b.map, memory);
        hex_reach_start(&reach, start, 0);
        hex_reach_spread(&reach, b.map, costs, 3 * INCH, NULL, NULL);
        CHECK_EQ(reach.count, 37);
        for (int i = 0; i < reach.count; i++) {
            CHECK_EQ(reach.spent[reach.hexes[i]],
                     hex_distance(b.map, start, reach.hexes[i]) * INCH);
        }
        int barred = hex_ahead(b.map, start, 0, 1);
        reach = hex_reach_open(b.map, memory);
        hex_reach_start(&reach, start, 0);
        hex_reach_spread(&reach, b.map, costs, 3 * INCH, bar_one, &barred);
        CHECK_EQ(reach.spent[barred], DIST_NEVER);
        CHECK_EQ(reach.spent[hex_ahead(b.map, start, 0, 2)], 3 * INCH);
        bench_close(&b);
    }
}

typedef struct Sketch {
    Canvas canvas;
    int polygons, lines, corners;
    Dist longest; /* side of a polygon */
} Sketch;

static void sketch_draw(Canvas *canvas, const Mark *mark) {
    Sketch *sketch = (Sketch *)canvas;
    sketch->lines += mark->shape == MARK_LINE;
    if (mark->shape != MARK_POLYGON) return;
    sketch->polygons++;
    sketch->corners += mark->count;
    for (int i = 0; i < mark->count; i++) {
        Dist side = point_dist(mark->points[i], mark->points[(i + 1) % mark->count]);
        sketch->longest = int_max(sketch->longest, side);
    }
}

TEST(a_zone_is_drawn_as_its_outline_and_a_path_as_lines) {
    for (int layout = 0; layout < COUNT_OF(layouts); layout++) {
        Bench b;
        bench_open_layout(&b, layout,
                          "size: [7, 7], terrain: {a: {type: road, path: [0101, 0104]}}");
        REQUIRE(b.map);
        Zone zone = zone_of(&b, "{around: 0404, hexes: 0707}");
        Sketch sketch = {.canvas = {sketch_draw}};
        hex_space.draw(&b.board, &zone, &sketch.canvas);
        CHECK_EQ(sketch.polygons, 2);
        CHECK_EQ(sketch.corners, 18 + 6);
        CHECK(sketch.longest < INCH * 3 / 5);
        sketch = (Sketch){.canvas = {sketch_draw}};
        hex_space.draw(&b.board, NULL, &sketch.canvas);
        CHECK_EQ(sketch.polygons, 49);
        CHECK_EQ(sketch.lines, 3);
        bench_close(&b);
    }
}

TEST(reach_lists_each_hex_once_by_its_cheapest_way_over_mixed_ground) {
    Bench b;
    bench_open(&b, "size: [9, 9]\nterrain:\n  wood: {type: woods, columns: [3, 5]}\n"
                   "  river: {type: river, hexes: [0702, 0703, 0704]}\n"
                   "  lane: {type: road, path: [0108, 0908, 0901]}\n");
    REQUIRE(b.map);
    const uint16_t *costs = hex_step_costs(b.reader.arena, b.map, &wheels);
    HexReach reach = hex_reach_open(b.map, arena_alloc(b.reader.arena, 1, hex_reach_size(b.map)));
    hex_reach_start(&reach, at(&b, 103), 4 * INCH);
    hex_reach_start(&reach, at(&b, 102), 0); /* from which the other start is reached sooner */
    hex_reach_spread(&reach, b.map, costs, DIST_NEVER - 1, NULL, NULL);
    CHECK_EQ(reach.count, 9 * 9 - 3);
    CHECK_EQ(reach.hexes[0], at(&b, 102));
    for (int i = 1; i < reach.count; i++) {
        int hex = reach.hexes[i];
        CHECK(reach.spent[hex] >= reach.spent[reach.hexes[i - 1]]);
        int from = b.map->cells[hex].next[hex_opposite(reach.way[hex])];
        CHECK_EQ(reach.spent[hex], reach.spent[from] + costs[from * HEX_SIDES + reach.way[hex]]);
        for (int d = 0; d < HEX_SIDES; d++) {
            int cost = costs[hex * HEX_SIDES + d];
            if (cost == COST_BARRED) continue;
            CHECK(reach.spent[b.map->cells[hex].next[d]] <= reach.spent[hex] + cost);
        }
    }
    bench_close(&b);
}

TEST(a_route_steps_down_to_its_goal_and_keeps_to_the_row) {
    Bench b;
    bench_open(&b, "size: [6, 5]");
    REQUIRE(b.map);
    Zone west = zone_of(&b, "{columns: 1}");
    const HexRoute *route =
        hex_route(hex_space.plan_route(b.reader.arena, &b.board, &wheels, &west));
    for (int column = 2; column <= 6; column++) {
        CHECK_EQ(route->next[at(&b, column * 100 + 3)], at(&b, column * 100 - 97));
    }
    CHECK_EQ(route->next[at(&b, 103)], NONE);
    bench_close(&b);
}

TEST(a_scan_finds_just_the_entries_in_range_in_their_order) {
    enum { ENTRIES = 21, FIRST = 3, END = 20 };
    for (int layout = 0; layout < COUNT_OF(layouts); layout++) {
        Bench b;
        bench_open_layout(&b, layout, "size: [9, 9]");
        REQUIRE(b.map);
        int16_t q[ENTRIES + HEX_LANES];
        int16_t r[ENTRIES + HEX_LANES];
        HexList list = {q, r};
        int hexes[ENTRIES];
        for (int i = 0; i < ENTRIES; i++) {
            hexes[i] = i % 5 == 4 ? NONE : i * 31 % b.map->count;
            hex_list_set(list, i, b.map, hexes[i]);
        }
        hex_list_end(list, ENTRIES);
        for (int from = 0; from < b.map->count; from++) {
            int range = from % 7;
            HexScan scan = hex_scan(list, FIRST, END, &b.map->cells[from], range);
            int count = 0;
            for (int i = FIRST; i < END; i++) {
                if (hexes[i] == NONE || hex_distance(b.map, from, hexes[i]) > range) continue;
                CHECK_EQ(hex_scan_next(&scan), i);
                count++;
            }
            CHECK_EQ(hex_scan_next(&scan), NONE);
            CHECK_EQ(hex_list_count(list, FIRST, END, &b.map->cells[from], range), count);
        }
        bench_close(&b);
    }
}
