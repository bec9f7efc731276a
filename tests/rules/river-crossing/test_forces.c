/* Rosters, grades, deployment, reserves and the two shipped scenarios. */
#include <stdio.h>
#include <string.h>

#include "field.h"

#define PLATOON "sides.south.platoons={first: {}}"
#define IN_FIRST "platoon: first, deploy: rear}"
#define USUAL                                                                                      \
    "hq: {type: hq, " IN_FIRST ", mmg: {type: mmg, " IN_FIRST ", at: {type: at-rifle, " IN_FIRST   \
    ", sections: {type: section, count: 3, " IN_FIRST
#define RESERVES                                                                                   \
    "hq: {type: hq, at: [24, 90]}, foot: {type: section, count: 3, arrive: {zone: north-edge}}"

TEST(RC_ORG_1_any_two_heavies_are_allowed_but_not_three) {
    CHECK(!*field_messages(USUAL ", tanks: {type: tank, count: 2, " IN_FIRST, NULL, PLATOON));
    CHECK(!*field_messages(USUAL ", guns: {type: big-gun, count: 2, " IN_FIRST, NULL, PLATOON));
    CHECK_CONTAINS(field_messages(USUAL ", tanks: {type: tank, count: 3, " IN_FIRST, NULL, PLATOON),
                   "more than two tanks or big guns");
}

TEST(RC_ORG_2_the_second_heavy_replaces_the_wildcard) {
#define CAR ", car: {type: armoured-car, " IN_FIRST
    CHECK(!*field_messages(USUAL CAR ", tank: {type: tank, " IN_FIRST, NULL, PLATOON));
    CHECK_CONTAINS(
        field_messages(USUAL CAR ", tanks: {type: tank, count: 2, " IN_FIRST, NULL, PLATOON),
        "RC-ORG-2");
}

TEST(RC_ORG_3_a_section_is_nine_rifles_and_an_lmg) {
    Play *play = field_open(USUAL, NULL, PLATOON);
    const Arms *arms = rc_arms(play, UNIT("sections"));
    CHECK_EQ(LEFT("hq"), 5);
    CHECK_EQ(LEFT("sections"), 10);
    REQUIRE(arms->count == 2);
    CHECK_EQ(arms->at[0].dice, 3);
    CHECK_EQ(arms->at[1].dice, 9);
}

TEST(RC_ORG_4_and_RC_ORG_5_grades_fall_two_three_and_one_in_six) {
    enum { GAMES = 30, UNITS = 200 };
    Play *play = field_open(
        NULL, "mob: {type: section, grade: random, count: 200, deploy: north-edge}", NULL);
    play_listen(play, NULL);
    int seen[GRADES] = {0};
    for (int game = 0; game < GAMES; game++) {
        play_start(play, 1, (uint64_t)game);
        for (int u = 0; u < UNITS; u++) seen[rc_troop(play, UNIT("mob") + u)->grade]++;
    }
    CHECK_NEAR(seen[IRREGULAR] / (double)(GAMES * UNITS), 2.0 / 6, 0.02);
    CHECK_NEAR(seen[VETERAN] / (double)(GAMES * UNITS), 1.0 / 6, 0.02);
}

TEST(the_log_of_the_set_up_tells_of_diced_grades_and_of_boats_shared_from_the_start) {
    Play *play = field_open("hq: {type: hq, grade: random, platoon: first, at: [24, 30]},"
                            "at: {type: at-rifle, platoon: first, at: [25, 30]}",
                            NULL, PLATOON);
    play_step(play);
    char line[64];
    snprintf(line, sizeof line, "[RC-ORG-5] hq: rolls %d and is %s", TROOP("hq")->grade_roll,
             rc_grade_name(TROOP("hq")->grade));
    CHECK_CONTAINS(fixture_log(), line);
    CHECK_CONTAINS(fixture_log(), "[RC-BOAT-1] at: starts with the boat of hq");
}

TEST(RC_ORG_5_crews_are_as_listed_and_special_weapons_go_last) {
    Play *play =
        field_open(USUAL ", gun: {type: big-gun, grade: veteran, " IN_FIRST, NULL, PLATOON);
    CHECK_EQ(LEFT("at"), 2);
    CHECK_EQ(LEFT("mmg"), 3);
    CHECK_EQ(LEFT("gun"), 4);
    CHECK_EQ(TROOP("gun-observer")->grade, VETERAN);
    CHECK_EQ(rc_post(play, UNIT("gun-observer"))->card, NONE);
    rc_hurt(play, UNIT("sections"), 9, NONE, NONE);
    const Arms *arms = rc_arms(play, UNIT("sections"));
    CHECK_EQ(arms->count, 1);
    CHECK_EQ(arms->at[0].dice, 3);
}

TEST(what_cannot_be_played_is_refused_with_its_fix) {
    CHECK_CONTAINS(field_messages("tank: {type: tank, at: [9, 40]}", NULL, NULL), "put it ashore");
    CHECK_CONTAINS(field_messages(NULL, NULL, "sides.north.role=attacker"),
                   "both sides have this role");
    CHECK_CONTAINS(field_messages("a: {type: hq, platoon: frist, deploy: rear}", NULL, PLATOON),
                   "no platoon `frist`");
    CHECK_CONTAINS(field_messages("a: {type: hq, hidden: true, deploy: rear}", NULL, NULL),
                   "hide nothing");
    CHECK_CONTAINS(
        field_messages(
            "van: {type: truck, deploy: rear}, a: {type: section, count: 2, aboard: van}", NULL,
            NULL),
        "room for 12 figures, not 20");
    CHECK_CONTAINS(field_messages(NULL, NULL, "board.terrain.wye.rect=[0, 30, 48, 60]"),
                   "no bridge can be built");
    CHECK_CONTAINS(field_messages(NULL, NULL, "sides.south.role=neither;sides.north.role=neither"),
                   "give one `role: attacker`");
}

TEST(RC_DEP_1_defenders_deploy_first_with_hq_at_and_one_heavy) {
    Play *play = fixture_open("trebbbled-water", NULL);
    Decision decision;
    REQUIRE(play_advance(play, &decision));
    int on_table[SIDES][CLASS_COUNT] = {{0}};
    for (int u = 0; u < play->game->unit_count; u++) {
        int side = unit_side(play, u);
        if (!unit_on_board(play, u)) continue;
        on_table[side][rc_profile(play, u)->class]++;
        /* Observers may have moved already, and no one else. */
        if (rc_profile(play, u)->class != CLASS_OBSERVER)
            CHECK(side == 0 ? play->units[u].at.y <= 12 * INCH : play->units[u].at.y >= 84 * INCH);
    }
    static const int defenders[CLASS_COUNT] = {
        [CLASS_HQ] = 4, [CLASS_ANTI_TANK] = 4, [CLASS_GUN] = 4, [CLASS_OBSERVER] = 4};
    CHECK(memcmp(on_table[1], defenders, sizeof defenders) == 0);
    CHECK_EQ(play->state->on_board[0], play->game->sides[0].end);
    CHECK(strstr(fixture_log(), "z-gun: deploys") < strstr(fixture_log(), "a-section-1: deploys"));
}

static int called(const Play *play, Class class) {
    int count = 0;
    for (int u = 0; u < play->game->unit_count; u++)
        count += rc_troop(play, u)->called && rc_profile(play, u)->class == (int32_t) class;
    return count;
}

TEST(RC_DEP_2_the_arrival_table) {
    /* An idle side calls the first that it may: a section, unless the die forbids. */
    static const int sections[] = {0, 0, 0, 0, 1, 2};
    static const int tanks[] = {0, 0, 0, 1, 0, 0};
    for (int face = 1; face <= 6; face++) {
        Play *play =
            field_open(NULL, RESERVES ", tank: {type: tank, arrive: {zone: north-edge}}", NULL);
        DICE(play, face);
        rc_roll_arrivals(play);
        CHECK_DICE_USED(play);
        CHECK_EQ(called(play, CLASS_SECTION), sections[face - 1]);
        CHECK_EQ(called(play, CLASS_TANK), tanks[face - 1]);
    }
}

TEST(RC_DEP_3_each_platoon_rolls_and_a_four_may_be_wasted) {
    Play *play = field_open(
        NULL, RESERVES ", mmg: {type: mmg, platoon: second, arrive: {zone: north-edge}}", NULL);
    DICE(play, 4, 4);
    rc_roll_arrivals(play);
    CHECK_DICE_USED(play);
    CHECK_EQ(called(play, CLASS_SECTION), 0);
    CHECK_EQ(called(play, CLASS_SUPPORT), 1);
}

TEST(RC_DEP_2_and_RC_DEP_3_arrivals_enter_on_the_baseline_next_turn_and_act) {
    Play *play = field_open(
        NULL, "hq: {type: hq, at: [24, 90]}, gun: {type: big-gun, arrive: {zone: north-edge}}",
        "house_rules.arrive_support_on=1");
    field_reach_turn(play, 1);
    CHECK(!unit_on_board(play, UNIT("gun")));
    field_reach_turn(play, 2);
    CHECK(unit_on_board(play, UNIT("gun")) && unit_on_board(play, UNIT("gun-observer")));
    CHECK(play->units[UNIT("gun")].at.y >= 95 * INCH);
    CHECK_EQ(rc_state(play)->order_count, 3);
    CHECK_EQ(play->state->measures[RESERVES_ARRIVED], 1);
}

static bool is_type(const Play *play, double x, double y, const char *type) {
    TerrainMask ground = table_terrain_at(play->game->board, inches(x, y));
    return strcmp(ground ? play->game->terrain_types.names[__builtin_ctz(ground)] : "open", type) ==
           0;
}

TEST(RC_SCEN_1_RC_SCEN_3_and_RC_SCEN_4_the_table) {
    Play *play = fixture_open("trebbbled-water", NULL);
    CHECK_EQ(play->game->board->width, 144 * INCH);
    CHECK_EQ(play->game->board->height, 96 * INCH);
    static const char *const objectives[] = {"west", "centre", "east"};
    for (int sector = 0; sector < 3; sector++) {
        int x = 48 * sector;
        CHECK(is_type(play, x + 5, 35.9, "open") && is_type(play, x + 5, 36.1, "river"));
        CHECK(is_type(play, x + 5, 59.9, "river") && is_type(play, x + 5, 60.1, "open"));
        CHECK(is_type(play, x + 24, 10, "road") && is_type(play, x + 24, 66, "road"));
        CHECK(is_type(play, x + 21, 66, "hedge") && is_type(play, x + 15.9, 81.9, "building"));
        CHECK(is_type(play, x + 42.9, 76, "woods") && is_type(play, x + 10, 28.9, "woods"));
        int zone = fixture_zone(play->game, objectives[sector]);
        CHECK(game_in_zone(play->game, zone, inches(x + 24, 83.9)));
        CHECK(!game_in_zone(play->game, zone, inches(x + 24, 84.1)));
    }
}

static int count_class(const Play *play, int side, Class class) {
    int count = 0;
    for (int u = play->game->sides[side].first; u < play->game->sides[side].end; u++)
        count += rc_profile(play, u)->class == (int32_t) class;
    return count;
}

TEST(RC_SCEN_2_and_RC_SCEN_5_six_platoons_under_three_players_attack_four_under_two) {
    CHECK(!*fixture_messages("trebbbled-water", NULL));
    Play *play = fixture_open("trebbbled-water", NULL);
    const RcCharts *charts = rc_charts(play);
    CHECK_EQ(charts->edge[charts->attacker], EDGE_SOUTH);
    CHECK_EQ(charts->platoon_count, 10);
    CHECK_EQ(charts->player_count, 5);
    CHECK_EQ(charts->players[2].side, charts->attacker);
    CHECK_EQ(charts->players[3].side, charts->defender);
    CHECK_EQ(count_class(play, 0, CLASS_TANK), 6 + 3);
    CHECK_EQ(count_class(play, 0, CLASS_GUN), 6);
    CHECK_EQ(count_class(play, 1, CLASS_TANK), 4);
    CHECK_EQ(count_class(play, 1, CLASS_SECTION), 12);
}

TEST(RC_SCEN_6_twelve_turns_with_lunch_after_the_sixth) {
    Play *play = fixture_open("trebbbled-water-small", NULL);
    field_reach_turn(play, 6);
    CHECK(!strstr(fixture_log(), "Lunch"));
    field_reach_turn(play, 7);
    CHECK_CONTAINS(fixture_log(), "Lunch");
    field_reach_turn(play, MAX_TURNS);
    CHECK_EQ(play->state->turn, 12);
}

TEST(RC_SCEN_7_an_objective_goes_to_more_figures_and_ties_to_the_defenders) {
    Play *play =
        field_open("tank: {type: tank, at: [24, 73]}, late: {type: at-rifle, at: [24, 71]}",
                   "hq: {type: hq, at: [24, 83]}", NULL);
    int goal = fixture_zone(play->game, "goal");
    CHECK_EQ(rc_holder(play, goal), 1);
    field_move(play, "late", 22, 74, false);
    CHECK_EQ(rc_holder(play, goal), 0);
    TROOP("tank")->weapons_lost = 3;
    CHECK_EQ(rc_holder(play, goal), 1);
    TROOP("hq")->morale = RUNNING;
    CHECK_EQ(rc_holder(play, goal), 0);
}

/* The winner, with a section on that many objectives and no defender on the table. */
static int judge(const char *scenario, int objectives, int bridges) {
    Play *play = fixture_open(scenario, NULL);
    for (int i = 0; i < objectives; i++)
        rc_enter(play, UNIT("a-section") + i, inches(24 + 48 * i, 78));
    play->state->measures[BRIDGES_INTACT] = bridges;
    int rule = victory_judge(play, AT_GAME_END);
    return rule == NONE ? WINNER_DRAW : play->game->victory[rule].winner;
}

TEST(RC_SCEN_7_attackers_need_two_objectives_and_a_bridge) {
    CHECK_EQ(judge("trebbbled-water", 2, 1), 0);
    CHECK_EQ(judge("trebbbled-water", 3, 0), WINNER_DRAW);
    CHECK_EQ(judge("trebbbled-water", 1, 3), WINNER_DRAW);
    CHECK_EQ(judge("trebbbled-water", 0, 3), 1);
}

TEST(RC_SCEN_8_the_small_variant) {
    CHECK_EQ(judge("trebbbled-water-small", 1, 1), 0);
    CHECK_EQ(judge("trebbbled-water-small", 1, 0), WINNER_DRAW);
    CHECK_EQ(judge("trebbbled-water-small", 0, 1), 1);
    Play *play = fixture_open("trebbbled-water-small", NULL);
    CHECK_EQ(play->game->board->width, 48 * INCH);
    CHECK_EQ(count_class(play, 0, CLASS_HQ), 2);
    CHECK_EQ(count_class(play, 0, CLASS_TANK), 2 + 1);
    CHECK_EQ(count_class(play, 1, CLASS_HQ), 1);
    CHECK_EQ(rc_params(play)->bridges, 1);
    CHECK_EQ(rc_state(play)->shells[0], 2);
}
