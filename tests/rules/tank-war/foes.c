/* What is worked out for eight enemies at a time agrees with taking them one by one. */
#include "rules/tank-war/look.h"
#include "table.h"

typedef void Visit(const Play *play, int unit, const Options *options, int *counts);

enum { TRIED, WRONG, COUNTS };

/* Visits every main decision of some scripted games. */
static void check_games(const char *scenario, const char *sets, Visit *visit) {
    Play *play = fixture_open(scenario, sets);
    int counts[COUNTS] = {0};
    play_listen(play, NULL);
    for (uint64_t game = 0; game < 20; game++) {
        Decision decision;
        play_start(play, 1, game);
        while (play_advance(play, &decision)) {
            Options options;
            Rng whim = play_whim(play, &decision);
            play_options(play, &decision, &whim, &options);
            visit(play, decision.unit, &options, counts);
            play_apply(play, &decision, &options, agent_rank(play, &decision, &options, &whim));
        }
    }
    CHECK(counts[TRIED] > 100);
    CHECK_EQ(counts[WRONG], 0);
}

static void visit_walks(const Play *play, int unit, const Options *options, int *counts) {
    Point from = tw_origin(play, unit).at;
    for (const Option *option = options->at; option < options->at + options->count; option++) {
        Deed deed = (Deed)option->kind;
        if (tw_kit(play->game, unit)->vehicle || deed < DEED_ADVANCE || deed > DEED_RUN_OFF)
            continue;
        Walker walker = {play->game->board,
                         tw_gait(play, unit, from, tw_deed_order(deed) == ORDER_RUN), NULL, 0};
        Walk walk;
        course_walk(play->game, &walker, &option->course, from, tw_allowance(play, unit, deed),
                    &walk);
        counts[TRIED]++;
        counts[WRONG] += !point_equal(walk.end, option->to);
    }
}

TEST(TW_MOV_1_TW_MOV_3_every_walk_on_offer_ends_where_its_course_does) {
    check_games("point-defence", NULL, visit_walks);
    check_games("top-secret", NULL, visit_walks);
}

static bool is_listed(const Play *play, int unit, int target, unsigned mounts) {
    Nearby marks;
    tw_marks_list(play, unit, mounts, &marks);
    return nearby_has(&marks, target);
}

static void visit_marks(const Play *play, int unit, const Options *options, int *counts) {
    (void)options;
    const Kit *kit = tw_kit(play->game, unit);
    const Side *enemy = &play->game->sides[side_other(unit_side(play, unit))];
    for (int target = enemy->first; unit_on_board(play, unit) && target < enemy->end; target++) {
        Aspect aspect;
        if (!unit_on_board(play, target)) {
            counts[WRONG] += is_listed(play, unit, target, ALL_MOUNTS);
            continue;
        }
        if (!tw_aspect_now(play, unit, target, &aspect)) continue;
        for (int i = 0; i < kit->mount_count; i++) {
            if (tw_expect(play, unit, target, &aspect, 1U << i, NULL) == 0) continue;
            counts[TRIED]++;
            counts[WRONG] += !is_listed(play, unit, target, 1U << i);
        }
    }
}

TEST(TW_VEH_5_where_sight_is_traced_no_target_of_a_weapon_is_left_off_its_list) {
    check_games("armour-against-infantry", "board.size=[150, 72]", visit_marks);
}

/* Nine trucks fill the first octet, so that `last` is in the second. */
#define CONVOY "vans: {type: truck, count: 9, at: [150, 40]}, "
#define LONG_TABLE "board.size=[200, 48]"

static Exchange exchange_at(Play *play, const char *unit, double x, double y, int facing) {
    Look look;
    tw_look_open(&look, play, ID(unit));
    return tw_foes_exchange(&look, (Pose){inches(x, y), facing}, COVER_NONE, MOTION_MOVE);
}

TEST(TW_HIT_2_TW_VEH_1_a_shot_is_worth_what_the_dice_expect_of_it_face_by_face) {
    for (int facing = 0; facing < FULL_TURN; facing += 30) {
        Play *play = table("gun: {type: medium-at-gun, at: [36, 10], facing: 0}",
                           CONVOY "last: {type: panzer-iv, at: [36, 30]}", LONG_TABLE);
        UNIT("last")->facing = (int16_t)facing;
        tw_settle(play, ID("last"));
        Look look;
        Aspect aspect;
        tw_look_open(&look, play, ID("gun"));
        REQUIRE(tw_aspect_now(play, ID("gun"), ID("last"), &aspect) && look.shot_count == 1);
        double expected = tw_expect_worth(play, ID("gun"), ID("last"), &aspect);
        CHECK_EQ(look.shots[0].target, ID("last"));
        CHECK_NEAR(look.shot, expected, expected * 0.02);
    }
}

TEST(TW_HIT_2_a_place_is_rated_by_range_by_the_face_shown_and_by_the_move_there) {
    Play *play = table("tank: {type: t-34-85, at: [36, 10], facing: 0}",
                       CONVOY "last: {type: panzer-iv, at: [36, 30], facing: 180}", LONG_TABLE);
    Exchange ahead = exchange_at(play, "tank", 36, 12, 0);
    CHECK_EQ(ahead.shot.target, ID("last"));
    /* It needs 4+ after moving, for 3+. */
    CHECK_NEAR(ahead.shot.worth, ahead.prospect * 3 / 4.0, ahead.prospect * 0.02);
    CHECK(ahead.risk > 0 && exchange_at(play, "tank", 36, 12, 90).risk > ahead.risk);
    tw_order_put(play, ID("last"), ORDER_FIRE);
    CHECK(exchange_at(play, "tank", 36, 12, 0).risk < ahead.risk);
    tw_destroy(play, ID("last"), NONE, NONE);
    Exchange alone = exchange_at(play, "tank", 36, 12, 0);
    CHECK(alone.risk == 0 && alone.prospect == 0 && alone.shot.target == NONE);
}

TEST(TW_ORD_6_an_ambusher_watches_a_walk_that_only_ends_in_its_range) {
    Play *play = table("men: {type: rifle-squad, at: [36, 2]}",
                       CONVOY "last: {type: rifle-squad, at: [36, 38]}", LONG_TABLE);
    Walk walk = {.end = inches(36, 14), .count = 2, .points = {inches(36, 2), inches(36, 14)}};
    Nearby watchers;
    tw_watchers_list(play, ID("men"), &walk, &watchers);
    CHECK_EQ(watchers.count, 0);
    tw_order_put(play, ID("last"), ORDER_AMBUSH);
    tw_watchers_list(play, ID("men"), &walk, &watchers);
    CHECK(watchers.count == 1 && watchers.units[0] == ID("last"));
    walk.end = walk.points[1] = inches(36, 13);
    tw_watchers_list(play, ID("men"), &walk, &watchers);
    CHECK_EQ(watchers.count, 0);
}
