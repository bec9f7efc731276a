/* The quick reckonings agree with the plain ones that they stand for. */
#include "rules/tank-war/look.h"
#include "table.h"

#define FLEET(y) "cars: {type: sdkfz-222, count: 10, at: [36, " #y "]}"

static Point any_point(const Board *board, Rng *rng) {
    Dist x = rng_below(rng, board->width + 1);
    return (Point){x, rng_below(rng, board->height + 1)};
}

/* Strews the vehicles about, and counts the lines on which the hulls and the geometry differ. */
static void check_hulls(const char *sets) {
    Play *play = table(FLEET(10), FLEET(40), sets);
    const Game *game = play->game;
    Dist radius = tw_params(game)->vehicle_radius;
    int blocked = 0;
    int wrong = 0;
    Rng rng;
    rng_seed(&rng, 1, 0, 0, 0, 0);
    for (int i = 0; i < 20000; i++) {
        int mover = i % game->unit_count;
        unit_move(play, mover, any_point(game->board, &rng));
        tw_settle(play, mover);
        Point a = play->units[mover].at;
        Point b = any_point(game->board, &rng);
        Walker walker = tw_hull_walker(play, mover, a, b);
        bool between = false;
        for (int unit = 0; unit < game->unit_count; unit++) {
            Point at = play->units[unit].at;
            between |= disc_meets((Disc){at, radius}, a, b) && !point_within(at, a, radius) &&
                       !point_within(at, b, radius);
            bool listed = unit == mover;
            for (int k = 0; k < walker.obstacle_count; k++) {
                listed |= point_equal(walker.obstacles[k].centre, at);
            }
            wrong += !listed && disc_meets((Disc){at, 2 * radius}, a, b);
        }
        Walk walk;
        walker.mobility = &tw_charts(game)->gaits[GAIT_TRACKED];
        table_walk_straight(&walker, a, b, DIST_NEVER, &walk);
        wrong += walk.why == WALK_OBSTACLE && tw_hull_room(play, mover, a, b) == DIST_NEVER;
        blocked += between;
        wrong += between != tw_hull_between(play, a, b, NONE);
    }
    CHECK(blocked > 100);
    CHECK_EQ(wrong, 0);
}

TEST(TW_MOV_2_TW_MOV_5_no_hull_in_the_way_is_missed_on_a_table_of_any_size) {
    check_hulls(NULL);
    check_hulls("board.size=[1200, 1200]");
    check_hulls("board.size=[1200, 1200];house_rules.vehicle_radius=6");
}

static void check_clearing(const char *sets) {
    const Game *game = fixture_open("demolition", sets)->game;
    const Charts *charts = tw_charts(game);
    Walker walker = {game->board, &charts->gaits[GAIT_WHEELED], NULL, 0};
    int clear = 0;
    int wrong = 0;
    Rng rng;
    rng_seed(&rng, 1, 0, 0, 0, 0);
    for (int i = 0; i < 20000; i++) {
        Point from = any_point(&(Board){.width = 72 * INCH, .height = 48 * INCH}, &rng);
        Point to = table_clamp(game->board, point_step(from, i, 6 * INCH));
        if (!tw_clearing_holds(&charts->clearings[GAIT_WHEELED], from, to)) continue;
        Walk walk;
        table_walk_straight(&walker, from, to, 6 * INCH, &walk);
        clear++;
        wrong += !point_equal(walk.end, to);
    }
    CHECK(clear > 1000);
    CHECK_EQ(wrong, 0);
}

TEST(TW_MOV_3_a_drive_within_a_clearing_arrives) {
    check_clearing(NULL);
    check_clearing("board.size=[300, 48]");
}

TEST(TW_MOV_5_the_edges_of_the_front_and_rear_arcs_belong_to_them) {
    const Game *game = table(FLEET(10), FLEET(40), NULL)->game;
    Pose pose = {inches(20, 20), 0};
    CHECK_EQ(tw_face(game, pose, inches(30, 30)), FACE_FRONT);
    CHECK_EQ(tw_face(game, pose, inches(30, 29.9)), FACE_SIDE);
    CHECK_EQ(tw_face(game, pose, inches(10, 10.1)), FACE_SIDE);
    CHECK_EQ(tw_face(game, pose, inches(10, 10)), FACE_REAR);
}

TEST(TW_HIT_3_a_gauge_has_the_chances_of_the_dice) {
    const float whole = 1;
    int32_t gauge;
    memcpy(&gauge, &whole, sizeof gauge);
    for (int penalty = 0; penalty < 12; penalty++) {
        CHECK_NEAR(gauge_share(gauge, penalty, 0) * D6 * D6, tw_hit_chance(penalty), 1e-4);
    }
}

TEST(on_a_table_too_large_for_the_grid_a_unit_picks_the_target_that_it_sees) {
    Play *play =
        table("tank: {type: t-34-85, at: [36, 10], facing: 0}",
              "hid: {type: m10, at: [36, 30]}, seen: {type: tiger-i, at: [66, 30]}",
              "board.size=[200, 200];board.terrain={hill: {type: hill, circle: [36, 20, 4]}}");
    Options options;
    int shots = 0;
    REQUIRE(!tw_charts(play->game)->grid.glimpses);
    options_for(play, "tank", 0, &options);
    for (int i = 0; i < options.count; i++) {
        if (options.at[i].kind != DEED_FIRE) continue;
        shots++;
        CHECK_EQ(options.at[i].target, ID("seen"));
    }
    CHECK_EQ(shots, 1);
    CHECK_EQ(tw_best_target(play, ID("tank"), (Stance){0}, ALL_MOUNTS, NULL, 0), ID("seen"));
}
