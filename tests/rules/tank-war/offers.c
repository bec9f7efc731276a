/* What a scripted side is offered agrees with what the rules allow it. */
#include "rules/tank-war/look.h"
#include "table.h"

#define MORTAR "mortar: {type: medium-mortar, at: [36, 4], facing: 0}"
#define FOE_AT(y) "foe: {type: rifle-squad, at: [36, " #y "]}"

static Play *scripted(const char *blue, const char *red, const char *sets) {
    Play *play = table(blue, red, sets);
    play->agents[0].kind = AGENT_SCRIPTED;
    return play;
}

static int32_t shot_of(Play *play, const char *unit) {
    Look look;
    tw_look_open(&look, play, ID(unit));
    return look.shot;
}

static Exchange after_a_move(Play *play, const char *unit, Point to) {
    Look look;
    tw_look_open(&look, play, ID(unit));
    return tw_foes_exchange(&look, (Pose){to, 0}, COVER_NONE, MOTION_MOVE);
}

TEST(TW_HE_4_indirect_fire_is_rated_with_no_modifiers) {
    Play *play = scripted(MORTAR, FOE_AT(34), NULL);
    int32_t plain = shot_of(play, "mortar");
    CHECK(plain > 0);
    tw_pin_plainly(play, ID("mortar"), 3, NONE, NONE);
    tw_order_put(play, ID("foe"), ORDER_DOWN);
    tw_lose_men(play, ID("mortar"), 2, NONE, NONE);
    CHECK_EQ(shot_of(play, "mortar"), plain);
}

TEST(TW_HE_4_a_move_costs_a_mortar_its_ranging_and_nothing_more) {
    Play *play = scripted("mortar: {type: medium-mortar, weapon: light-mortar, at: [36, 4]}",
                          FOE_AT(24), NULL);
    int32_t plain = shot_of(play, "mortar");
    DICE(play, 1, 1);
    for (int miss = 0; miss < 2; miss++) fire(play, "mortar", "foe", MOTION_STILL);
    CHECK(shot_of(play, "mortar") > 2 * plain);
    CHECK_NEAR(after_a_move(play, "mortar", inches(38, 4)).shot.worth, plain, 1);
}

TEST(TW_WPN_5_no_shot_is_offered_within_the_least_range) {
    CHECK(!offered(scripted(MORTAR, FOE_AT(21.5), NULL), "mortar", DEED_FIRE));
    CHECK(offered(scripted(MORTAR, FOE_AT(22), NULL), "mortar", DEED_FIRE));
}

TEST(TW_DMG_2_no_shot_is_offered_with_a_weapon_that_was_lost) {
    Play *play = scripted("men: {type: rifle-squad, lmgs: 1, at: [36, 4]}", FOE_AT(32), NULL);
    CHECK(offered(play, "men", DEED_FIRE));
    tw_pick_casualty(play, ID("men"), NONE, false);
    CHECK(!offered(play, "men", DEED_FIRE));
}

TEST(TW_WPN_1_men_with_other_weapons_are_not_rated_for_rifles_too) {
    const char *men = "men: {type: rifle-squad, smgs: 10, at: [36, 4]}";
    CHECK(!offered(scripted(men, FOE_AT(17), NULL), "men", DEED_FIRE));
    CHECK(offered(scripted(men, FOE_AT(16), NULL), "men", DEED_FIRE));
    Play *play = scripted("men: {type: rifle-squad, smgs: 5, at: [36, 4]}", FOE_AT(20), NULL);
    Aspect aspect;
    REQUIRE(tw_aspect_now(play, ID("men"), ID("foe"), &aspect));
    const Threat *threat = tw_threat(play->game, ID("men"), ID("foe"));
    CHECK_NEAR(gauge_share(tw_gauge(play->game, threat, aspect.distance, aspect.face), 0, 0) *
                   MILLE,
               tw_expect(play, ID("men"), ID("foe"), &aspect, ALL_MOUNTS, NULL), 2);
}

TEST(TW_DMG_2_a_loader_takes_a_rifle_in_a_squad_that_had_none) {
    Play *play =
        scripted("men: {type: rifle-squad, smgs: 8, lmgs: 1, at: [36, 4]}", FOE_AT(20), NULL);
    CHECK_EQ(CREW("men")->armed[0], 0);
    tw_pick_casualty(play, ID("men"), NONE, false);
    CHECK(KIT("men")->mounts[0].slot == SLOT_ARMS && CREW("men")->armed[0] == 1);
}

TEST(TW_VEH_1_a_shot_is_offered_at_a_tank_that_only_its_rear_lays_open) {
    Play *play = scripted("car: {type: sdkfz-222, at: [36, 4], facing: 0}",
                          "tank: {type: tiger-i, quality: veteran, at: [36, 20], facing: 0}", NULL);
    CHECK(offered(play, "car", DEED_FIRE));
}

TEST(TW_MOV_5_a_step_is_not_rated_for_a_shot_that_a_hull_blocks) {
    Play *play = scripted("men: {type: rifle-squad, at: [36, 4]}, van: {type: truck, at: [36, 8]}",
                          FOE_AT(16), NULL);
    Look look;
    Options options;
    options.count = 0;
    tw_look_open(&look, play, ID("men"));
    const Point steps[] = {inches(36, 5), inches(38.5, 4)};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        tw_offer_move(&look, &options, DEED_ADVANCE, &(Course){steps[i], DIST_NEVER, NONE, 0},
                      steps[i], 0, 0);
    }
    CHECK_EQ(options.at[0].feature[FEATURE_DAMAGE], 0);
    CHECK(options.at[1].feature[FEATURE_DAMAGE] > 0);
}

TEST(TW_VEH_5_between_equal_targets_chance_decides_and_not_the_order_of_the_file) {
    enum { GAMES = 400 };
    Play *play = scripted("tank: {type: t-34-85, at: [36, 4], facing: 0}",
                          "left: {type: panzer-iv, at: [30, 24], facing: 180}, "
                          "right: {type: panzer-iv, at: [42, 24], facing: 180}",
                          NULL);
    int standing = 0, moving = 0, unbidden = 0;
    for (uint64_t game = 0; game < GAMES; game++) {
        Look look;
        play_start(play, 1, game);
        tw_look_open(&look, play, ID("tank"));
        standing += look.shots[0].target == ID("left");
        moving += after_a_move(play, "tank", inches(36, 8)).shot.target == ID("left");
        unbidden +=
            tw_best_target(play, ID("tank"), (Stance){0}, ALL_MOUNTS, NULL, 0) == ID("left");
    }
    CHECK_NEAR(standing, GAMES / 2.0, GAMES / 10.0);
    CHECK_NEAR(moving, GAMES / 2.0, GAMES / 10.0);
    CHECK_NEAR(unbidden, GAMES / 2.0, GAMES / 10.0);
}

static int choice_of_bearer(int turn) {
    Play *play = scripted("men: {type: rifle-squad, men: 5, at: [36, 24]}",
                          "guns: {type: mmg-team, count: 2, at: [50, 8], facing: 300}",
                          "sides.blue.home=south-edge;sides.red.home=north-edge;"
                          "events=[{name: crash, on: turn-start, do: "
                          "[{effect: place-marker, zone: centre}]}]");
    Battle *battle = tw_battle(play);
    battle->marker_in_play = true;
    battle->marker = UNIT("men")->at;
    tw_marker_update(play, ID("men"));
    play->state->turn = turn;
    tw_pin_plainly(play, ID("men"), 3, NONE, NONE);
    Decision decision = {DECIDE_ORDER, 0, ID("men"), 0};
    Rng whim = play_whim(play, &decision);
    Options options;
    play_options(play, &decision, &whim, &options);
    return options.at[agent_rank(play, &decision, &options, &whim)].kind;
}

TEST(TW_SCN_10_a_pinned_bearer_runs_for_home_while_it_could_get_there) {
    CHECK_EQ(choice_of_bearer(5), DEED_RUN);
    CHECK_EQ(choice_of_bearer(6), DEED_RUN);
    CHECK(choice_of_bearer(7) != DEED_RUN);
}
