/* Eight places at a time: laying them out, making room, and ranking them. */
#include "sim/ai/survey.h"
#include "tests/support/fixture.h"

static Play *field(const char *sets) {
    return fixture_open("rules: card-flip\nturns: 6\n"
                        "board:\n  size: [60, 60]\n"
                        "  terrain: {wood: {type: woods, rect: [0, 20, 60, 24]}}\n"
                        "zones: {goal: {circle: [30, 45, 6]}}\n"
                        "victory: [{winner: blue, holds: goal}]\n"
                        "sides:\n"
                        "  blue: {units: {men: {type: infantry, count: 12, at: [30, 5]}}}\n"
                        "  red: {units: {men: {type: infantry, at: [58, 58]}}}\n",
                        sets);
}

static Point near_to(Point centre, Dist spread, Rng *rng) {
    Dist x = rng_between(rng, -spread, spread);
    return point_add(centre, (Point){x, rng_between(rng, -spread, spread)});
}

TEST(a_fan_keeps_to_its_stride_and_the_table_and_favours_neither_hand) {
    enum { FANS = 2000 };
    const Board *board = field(NULL)->game->board;
    Rng rng = {{3, 1, 4, 1}};
    int right = 0;
    for (int i = 0; i < FANS; i++) {
        Spots spots;
        Point from = near_to(inches(30, 30), 30 * INCH, &rng);
        Point ahead = i % 10 ? near_to(from, 40 * INCH, &rng) : from;
        Dist stride = rng_below(&rng, 20 * INCH);
        spots_fan(&spots, board, from, ahead, stride, &rng);
        CHECK(spots.open == 0xFF && point_equal(spots_at(&spots, FAN_HERE), from));
        bool sound = true;
        for (int lane = 0; lane < LANES; lane++) {
            Point at = spots_at(&spots, lane);
            sound &= table_contains(board, at) && point_within(at, from, stride + 1);
        }
        CHECK(sound);
        spots_fan(&spots, board, inches(30, 30), inches(30, 50), 6 * INCH, &rng);
        CHECK(point_within(spots_at(&spots, FAN_AHEAD), inches(30, 36), 1));
        CHECK(spots.y[FAN_BACK] < 30 * INCH);
        CHECK((spots.x[FAN_VEER] > 30 * INCH) != (spots.x[FAN_VEER_OTHER] > 30 * INCH));
        right += spots.x[FAN_VEER] > 30 * INCH;
    }
    CHECK_NEAR(right, FANS / 2.0, 70);
}

TEST(making_room_shifts_only_the_crowded_and_says_where_it_failed) {
    enum { SPACING = 3 * INCH, STRIDE = 6 * INCH };
    Play *play = field(NULL);
    const Board *board = play->game->board;
    Rng rng = {{2, 7, 1, 8}};
    int shifted = 0;
    int failed = 0;
    for (int i = 0; i < 300; i++) {
        Point from = inches(30, 30);
        for (int u = 1; u < 12; u++) unit_move(play, u, near_to(from, 10 * INCH, &rng));
        Crowd crowd;
        crowd_gather(play, 0, &play->game->principals, (Disc){from, 20 * INCH}, &crowd);
        Spots spots;
        spots_fan(&spots, board, from, inches(30, 50), STRIDE, &rng);
        const Spots before = spots;
        unsigned lanes = 0xFF & ~(1U << FAN_HERE | 1U << FAN_BACK);
        unsigned full = spots_make_room(&spots, board, lanes, &crowd, SPACING, STRIDE);
        for (int lane = FAN_AHEAD; lane < LANES; lane++) {
            Point at = spots_at(&spots, lane);
            bool wanted = lanes >> lane & 1;
            bool crowded = crowd_find(&crowd, spots_at(&before, lane), SPACING) != NONE;
            bool moved = !point_equal(at, spots_at(&before, lane));
            CHECK_EQ(moved + (int)(full >> lane & 1), wanted && crowded);
            if (moved)
                CHECK(crowd_find(&crowd, at, SPACING) == NONE &&
                      point_within(at, from, STRIDE + 1));
            shifted += moved;
            failed += (int)(full >> lane & 1);
        }
        if (full) CHECK_EQ(full & 1, crowd_find(&crowd, from, SPACING) != NONE);
    }
    CHECK(shifted > 200 && failed > 100);
}

TEST(the_best_spot_is_the_one_that_would_score_most_as_an_option) {
    Rng rng = {{1, 6, 1, 8}};
    for (int i = 0; i < 500; i++) {
        const Doctrine *doctrine = &doctrines[i % doctrine_count].doctrine;
        Spots spots = {0};
        Options options = {0};
        for (int lane = 0; lane < LANES; lane++) {
            for (int f = 0; f < FEATURE_COUNT; f++)
                spots.feature[f][lane] = i % 7 ? rng_between(&rng, -900, i % 2 ? 900 : 0) : f;
            options_add_spot(&options, 0, &spots, lane);
        }
        int64_t scores[LANES];
        agent_score_each(doctrine, options.at, LANES, scores);
        unsigned lanes = (unsigned)rng_between(&rng, 1, 0xFF);
        int best = __builtin_ctz(lanes);
        for (int lane = best; lane < LANES; lane++) {
            if (lanes >> lane & 1 && scores[lane] > scores[best]) best = lane;
        }
        CHECK_EQ(spots_best(&spots, lanes, doctrine), best);
    }
}

/* Each zone's western rim runs through (24, 45). */
TEST(a_wide_unit_is_marked_down_for_each_corner_outside_its_goal) {
    static const char *const shapes[] = {
        NULL, "zones.goal={rect: [24, 39, 36, 51]}",
        "zones.goal={polygon: [[24, 39], [36, 39], [38, 45], [36, 51], [24, 51]]}"};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        Play *play = field(shapes[i]);
        play->state->turn = play->state->last_turn;
        Intent intent = intent_of(play, 0, inches(22, 45));
        intent.stake = 600;
        Spots spots = {0};
        spots_put(&spots, 0, inches(30, 45));
        spots_put(&spots, 1, inches(24.5, 45));
        spots_put(&spots, 2, inches(23.9, 45));
        spots_rate_intent(&spots, play, &intent, INCH);
        CHECK_EQ(spots.feature[FEATURE_OBJECTIVE][0], 60);
        CHECK_EQ(spots.feature[FEATURE_OBJECTIVE][1], 60 - 2 * 100);
        CHECK(spots.feature[FEATURE_OBJECTIVE][2] <= -600);
    }
}

TEST(a_guess_along_a_route_is_near_the_walk_where_the_ground_does_not_change) {
    const Game *game = field(NULL)->game;
    int mobility = game->units[0].ability.mobility;
    const Route *route = game->routes[mobility][fixture_zone(game, "goal")];
    Rng rng = {{1, 4, 1, 4}};
    for (int i = 0; i < 200; i++) {
        Point from = near_to(inches(30, 42), 17 * INCH, &rng);
        Dist allowance = rng_below(&rng, 30 * INCH);
        if (game_in_zone(game, fixture_zone(game, "goal"), from)) continue;
        Walk walk;
        table_walk_route(&(Walker){game->board, &game->mobilities[mobility], NULL, 0}, route, from,
                         allowance, &walk);
        CHECK(point_within(table_route_guess(route, from, allowance), walk.end, INCH));
    }
}
