/* The places that are chosen for setting up. */
#include "sim/ai/deploy.h"
#include "tests/support/fixture.h"

static const char *const yard =
    "rules: card-flip\nturns: 6\n"
    "board: {size: [60, 60], terrain: {house: {type: building, rect: [26, 0, 34, 60]}}}\n"
    "zones: {box: {rect: [10, 10, 50, 30]}, ring: {circle: [30, 20, 16]},\n"
    "        wedge: {polygon: [[5, 5], [55, 5], [30, 35]]}, pen: {rect: [2, 2, 3, 3]}}\n"
    "sides:\n  blue: {units: {cars: {type: truck, count: 8, deploy: box}}}\n"
    "  red: {units: {van: {type: truck, at: [2, 58]}}}\n";

TEST(a_place_is_in_its_zone_on_ground_that_is_not_barred_and_clear_of_friends) {
    Play *play = fixture_open(yard, NULL);
    const Game *game = play->game;
    const char *const zones[] = {"box", "ring", "wedge"};
    for (int trial = 0; trial < 120; trial++) {
        const Zone *zone = &game->zones[fixture_zone(game, zones[trial % 3])];
        play->agents[0].kind = trial % 2 ? AGENT_RANDOM : AGENT_SCRIPTED;
        play_start(play, 1, (uint64_t)trial);
        for (int u = 0; u < game->sides[0].end; u++) {
            Point at = deploy_choose(play, u, zone);
            CHECK(zone_contains(game->board, zone, at));
            CHECK(mobility_cost(&game->mobilities[game->units[u].ability.mobility],
                                table_terrain_at(game->board, at)) != COST_BARRED);
            for (int other = 0; other < u; other++)
                CHECK(point_dist(at, play->units[other].at) >= DEPLOY_SPACING);
            unit_place(play, u, at, 0);
        }
    }
}

TEST(a_zone_with_no_room_is_crowded_rather_than_left) {
    Play *play = fixture_open(yard, NULL);
    int pen = fixture_zone(play->game, "pen");
    for (int u = 0; u < 3; u++) {
        CHECK_EQ(deploy_is_crowded(play, 0, inches(2.5, 2.5), DEPLOY_SPACING), u > 0);
        unit_place(play, u, deploy_choose(play, u, &play->game->zones[pen]), 0);
        CHECK(game_in_zone(play->game, pen, play->units[u].at));
    }
    CHECK(!point_equal(play->units[1].at, play->units[2].at));
}

TEST(a_zone_that_is_full_takes_more_at_half_the_spacing) {
    Play *play = fixture_open(yard, "zones.pen={rect: [2, 2, 7, 7]}");
    const Zone *pen = &play->game->zones[fixture_zone(play->game, "pen")];
    for (uint64_t index = 0; index < 50; index++) {
        play_start(play, 1, index);
        for (int u = 0; u < 5; u++) {
            Point at = deploy_choose(play, u, pen);
            CHECK(!deploy_is_crowded(play, 0, at, DEPLOY_SPACING / 2));
            unit_place(play, u, at, 0);
        }
    }
}

typedef struct Witness {
    LogSink sink;
    int offered;
    Point taken;
} Witness;

static void witness_choice(LogSink *sink, const Play *play, const Decision *decision,
                           const Options *options, int pick) {
    (void)play;
    CHECK_EQ(decision->kind, DECISION_DEPLOY);
    ((Witness *)sink)->offered = options->count;
    ((Witness *)sink)->taken = options->at[pick].to;
}

TEST(a_log_shows_a_scripted_side_choosing_the_place_that_it_takes_unwatched) {
    Play *play = fixture_open(yard, NULL);
    const Zone *zone = &play->game->zones[fixture_zone(play->game, "box")];
    for (uint64_t index = 0; index < 40; index++) {
        play_listen(play, NULL);
        play_start(play, 1, index);
        Point unwatched = deploy_choose(play, 0, zone);
        Witness witness = {.sink = {fixture_ignore_entry, witness_choice}};
        play_start(play, 1, index);
        play_listen(play, &witness.sink);
        CHECK(point_equal(deploy_choose(play, 0, zone), unwatched));
        CHECK(witness.offered > 1 && point_equal(witness.taken, unwatched));
    }
    play_listen(play, NULL);
}

TEST(units_that_a_planned_corner_cannot_hold_stand_beside_it_and_not_on_each_other) {
    static const char *const trench =
        "rules: card-flip\nturns: 6\nboard: {size: [60, 60]}\n"
        "zones: {line: {rect: [0, 10, 60, 14]}, end: {rect: [0, 10, 4, 14]}}\n"
        "sides:\n  blue:\n    units: {men: {type: infantry, count: 6, deploy: line}}\n"
        "    plans: {massed: {orders: [{deploy: end}]}}\n"
        "  red: {units: {van: {type: truck, at: [2, 58]}}}\n";
    Play *play = fixture_open(trench, NULL);
    const Game *game = play->game;
    for (uint64_t index = 0; index < 50; index++) {
        play_start(play, 1, index);
        deploy_side(play, 0);
        CHECK(game_in_zone(game, fixture_zone(game, "end"), play->units[0].at));
        for (int u = 0; u < game->sides[0].end; u++) {
            Point at = play->units[u].at;
            CHECK(game_in_zone(game, fixture_zone(game, "line"), at) && at.x < 30 * INCH);
            for (int other = 0; other < u; other++)
                CHECK(point_dist(at, play->units[other].at) >= DEPLOY_SPACING);
        }
    }
}
