/* Geometry, sight and routes on the measured table. */
#include "sim/core/near.h"
#include "sim/core/reaction.h"
#include "sim/space/shape.h"
#include "tests/support/fixture.h"

static const char *const table =
    "rules: card-flip\nturns: 6\n"
    "board:\n  size: [60, 40]\n  terrain:\n"
    "    wood: {type: woods, polygon: [[5, 5], [20, 6], [12, 12], [19, 20], [4, 17]]}\n"
    "    copse: {type: woods, circle: [22, 30, 4]}\n"
    "    barn: {type: building, rect: [44, 4, 50, 9]}\n"
    "    river: {type: river, line: [[30, -2], [33, 20], [29, 42]], width: 4}\n"
    "    bridge: {type: bridge, line: [[27, 31], [35, 32]], width: 3}\n"
    "zones: {east: {circle: [52, 20, 3]}}\n"
    "sides:\n  blue: {units: {tank: {type: light-tank, at: [24, 10]}, men: {type: infantry, count: "
    "9, at: [14, 36], facing: 0}}}\n"
    "  red: {units: {men: {type: infantry, count: 6, at: [48, 36], facing: 0}}}\n"
    "victory: [{winner: blue, holds: east}]\n";

static Point anywhere(Rng *rng) {
    Dist x = rng_below(rng, 60 * INCH);
    return (Point){x, rng_below(rng, 40 * INCH)};
}

TEST(bearings_steps_and_arcs_agree) {
    for (int bearing = 0; bearing < 360; bearing++) {
        Point to = point_step((Point){0, 0}, bearing, 100 * INCH);
        CHECK_EQ(point_bearing((Point){0, 0}, to), bearing);
        CHECK(point_equal(point_step(to, bearing - 180, 100 * INCH), (Point){0, 0}));
        CHECK(point_in_arc((Point){0, 0}, bearing + 44, 90, to) &&
              !point_in_arc((Point){0, 0}, bearing - 46, 90, to));
        CHECK(point_in_arc((Point){0, 0}, bearing + 134, 270, to) &&
              !point_in_arc((Point){0, 0}, bearing + 136, 270, to));
    }
    CHECK(point_equal(point_step((Point){0, 0}, 90, INCH), (Point){INCH, 0}));
}

TEST(the_raster_agrees_with_the_shapes) {
    const Board *board = fixture_open(table, NULL)->game->board;
    Rng rng = {{1, 2, 3, 4}};
    int wrong = 0;
    for (int i = 0; i < 50000; i++) {
        Point at = anywhere(&rng);
        wrong += table_terrain_at(board, at) != table_probe(board, at, board->present);
    }
    CHECK_EQ(wrong, 0);
}

TEST(sight_is_mutual_and_agrees_with_stepping_along_the_line) {
    const Game *game = fixture_open(table, NULL)->game;
    Sight woods = {.veil = game->sight.veil, .depth = 2 * INCH};
    Rng rng = {{5, 6, 7, 8}};
    int blocked = 0;
    for (int i = 0; i < 500; i++) {
        Point a = anywhere(&rng);
        Point b = anywhere(&rng);
        CHECK_EQ(table_sees(game->board, &game->sight, a, b),
                 table_sees(game->board, &game->sight, b, a));
        Dist depth = 0;
        for (Dist at = 0; at < point_dist(a, b); at += 16)
            depth += table_terrain_among(game->board, point_toward(a, b, at), woods.veil) ? 16 : 0;
        if (depth > 2 * INCH - 64 && depth < 2 * INCH + 64) continue;
        CHECK_EQ(table_sees(game->board, &woods, a, b), depth < 2 * INCH);
        blocked += depth > 2 * INCH;
    }
    CHECK(blocked > 50);
    CHECK(!table_sees(game->board, &game->sight, inches(40, 6), inches(55, 6)));
    CHECK(table_sees(game->board, &game->sight, inches(40, 6), inches(49, 6)));
}

TEST(a_route_leads_over_the_bridge_at_about_its_stated_cost) {
    const Game *game = fixture_open(table, NULL)->game;
    int tracks = game->units[0].ability.mobility;
    int east = fixture_zone(game, "east");
    Walker walker = {game->board, &game->mobilities[tracks], NULL, 0};
    Rng rng = {{9, 8, 7, 6}};
    for (int i = 0; i < 300; i++) {
        Point at = anywhere(&rng);
        if (mobility_cost(walker.mobility, table_terrain_at(game->board, at)) == COST_BARRED)
            continue;
        Dist cost = game_route_cost(game, tracks, east, at);
        Dist spent = 0;
        for (int move = 0; move < 40; move++) {
            Walk walk;
            table_walk_route(&walker, game->routes[tracks][east], at, 5 * INCH, &walk);
            CHECK(walk.spent <= 5 * INCH &&
                  mobility_cost(walker.mobility, table_terrain_at(game->board, walk.end)) !=
                      COST_BARRED);
            spent += walk.spent;
            at = walk.end;
        }
        CHECK(game_in_zone(game, east, at));
        CHECK_NEAR(dist_inches(spent), dist_inches(cost), 4 + dist_inches(cost) / 10);
    }
}

TEST(shapes_that_meet_edge_to_edge_leave_no_gap) {
    const Game *game =
        fixture_open(
            table,
            "board.terrain.river={type: river, rect: [27, 0, 33, 40]};"
            "board.terrain.bridge={type: bridge, polygon: [[27, 17], [33, 19], [33, 23], [27, "
            "21]]};"
            "board.terrain.wood={type: river, polygon: [[1, 1], [20, 2], [19, 15], [2, 14]]}")
            ->game;
    Mobility tracks = game->mobilities[game->units[0].ability.mobility];
    Mobility boat = {.afloat = true};
    for (int type = 0; type < MAX_TERRAIN_TYPES; type++) boat.cost[type] = COST_OPEN;
    Rng rng = {{1, 1, 2, 3}};
    int stopped = 0;
    for (int i = 0; i < 100000; i++) {
        Point a = anywhere(&rng);
        Point b = anywhere(&rng);
        Walk walk;
        table_walk_straight(&(Walker){game->board, &tracks, NULL, 0},
                            (Point){24 * INCH + a.x / 40, 17 * INCH + a.y / 20},
                            (Point){35 * INCH + b.x / 40, 21 * INCH + b.y / 20}, DIST_NEVER, &walk);
        stopped += walk.why != WALK_ARRIVED;
        table_walk_straight(&(Walker){game->board, &boat, NULL, 0},
                            (Point){3 * INCH + a.x / 4, 3 * INCH + a.y / 4},
                            (Point){3 * INCH + b.x / 4, 3 * INCH + b.y / 4}, DIST_NEVER, &walk);
        stopped += walk.why != WALK_ARRIVED;
    }
    CHECK_EQ(stopped, 0);
}

TEST(a_watcher_fires_where_the_mover_is_nearest_and_in_the_open) {
    const Game *game = fixture_open(table, NULL)->game;
    Walk walk = {.count = 2, .points = {inches(40, 12), inches(56, 12)}};
    Point found;
    REQUIRE(reaction_point(game, &walk, inches(54, 20), 24 * INCH, &found));
    CHECK_NEAR(dist_inches(found.x), 54, 1);
    CHECK(!reaction_point(game, &walk, inches(54, 20), 7 * INCH, &found));
}
