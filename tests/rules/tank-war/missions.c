/* Reserves, concealment, objectives, and the shipped missions. */
#include "table.h"

#define FOE "foe: {type: rifle-squad, at: [36, 34]}"

TEST(TW_SCN_1_a_seventh_turn_comes_on_a_four_and_the_first_wave_enters_untested) {
    for (int roll = 3; roll <= 4; roll++) {
        Play *play = table("men: {type: rifle-squad, at: [9, 9]}", FOE, NULL);
        play->state->turn = 6;
        DICE(play, roll);
        finish_turn(play);
        CHECK_EQ(play->state->over, roll == 3);
        finish_turn(play);
        CHECK(play->state->over && play->state->turn == 3 + roll);
    }
    Play *play = fixture_open(
        table_text("men: {type: rifle-squad, arrive: {turn: 1, zone: south-edge}}", FOE), NULL);
    play->agents[0].kind = play->agents[1].kind = AGENT_IDLE;
    play_step(play);
    play_step(play);
    CHECK(play->state->turn == 1 && UNIT("men")->status == UNIT_ON_BOARD && USED(TW_ORD_3) == 0);
}

TEST(TW_SCN_2_reserves_test_at_minus_one_from_turn_two_and_cannot_assault) {
    Play *play =
        table("men: {type: rifle-squad, reserve: true, arrive: {at: [36, 28]}}", FOE, NULL);
    CHECK(!tw_may_enter(play, ID("men")));
    play->state->turn = 2;
    CHECK(tw_may_enter(play, ID("men")));
    tw_battle(play)->entry = inches(36, 28);
    CHECK(!offered(play, "men", DEED_ASSAULT));
    DICE(play, 4, 5, 4, 4);
    order_move(play, "men", DEED_RUN, 36, 20, NULL);
    CHECK_EQ(UNIT("men")->status, UNIT_WAITING);
    order_move(play, "men", DEED_RUN, 36, 20, NULL);
    CHECK(point_equal(UNIT("men")->at, inches(36, 20)));
}

TEST(TW_SCN_2_outflankers_come_from_turn_three_farther_along_each_turn) {
    const char *men = "men: {type: rifle-squad, outflank: true, arrive: {zone: west-edge}}";
    CHECK_CONTAINS(fixture_messages(table_text(men, FOE), NULL), "needs a table edge as `home`");
    Play *play = table(men, FOE, "sides.blue.home=south-edge");
    CHECK_EQ(KIT("men")->entry_turn, 3);
    for (int turn = 3; turn <= 4; turn++) {
        Dist farthest = 0;
        play->state->turn = turn;
        for (int i = 0; i < 40; i++)
            farthest = int_max(farthest, tw_entry_choose(play, ID("men")).y);
        CHECK_EQ(farthest, (12 * turn - 12) * INCH);
    }
}

TEST(TW_SCN_4_hidden_units_are_hard_to_hit_until_they_give_themselves_away) {
    const char *blue =
        "men: {type: rifle-squad, at: [36, 16]}, tank: {type: t-34-76, at: [20, 34]}";
    const char *red = "foe: {type: rifle-squad, hidden: true, at: [36, 34]}";
    const char *wood = "board.terrain.it={type: woods, circle: [36, 34, 3]}";
    Play *play = table(blue, red, wood);
    CHECK_EQ(need(play, "men", 0, "foe", MOTION_STILL), 3 + 1 + 4);
    order_move(play, "tank", DEED_ADVANCE, 29, 34, NULL);
    CHECK(CREW("foe")->hidden);
    order_move(play, "men", DEED_ADVANCE, 36, 22, NULL);
    CHECK_EQ(need(play, "men", 0, "foe", MOTION_STILL), 3 + 1);
    play = table(blue, red, wood);
    order(play, "foe", DEED_FIRE, "men");
    CHECK(!CREW("foe")->hidden);
    play = table(blue, red, wood);
    order_move(play, "foe", DEED_ADVANCE, 36, 35, NULL);
    CHECK(!CREW("foe")->hidden);
    play = table(blue, red, "board.terrain.it={type: ruins, circle: [36, 34, 3]}");
    CHECK_EQ(need(play, "men", 0, "foe", MOTION_STILL), 3 + 1 + 5);
    DICE(play, 6, 6);
    fire(play, "men", "foe", MOTION_STILL);
    CHECK(!CREW("foe")->hidden);
}

TEST(TW_SCN_5_infantry_and_guns_within_3_hold_and_contest_but_vehicles_do_not) {
    Play *play =
        table("men: {type: sniper, at: [36, 21]}",
              "tank: {type: m10, at: [36, 24]}, gun: {type: light-at-gun, at: [36, 27.1]}", NULL);
    int centre = fixture_zone(play->game, "centre");
    CHECK_EQ(tw_holder(play, centre), 0);
    unit_move(play, ID("gun"), inches(36, 27));
    CHECK_EQ(tw_holder(play, centre), NONE);
    tw_destroy(play, ID("men"), NONE, NONE);
    CHECK_EQ(tw_holder(play, centre), 1);
}

/* A shipped mission in its last turn, with nothing on the table yet. */
static Play *last_turn(const char *mission) {
    Play *play = fixture_open(mission, NULL);
    play->state->turn = play->state->last_turn = 7;
    return play;
}

static void put(Play *play, const char *unit, double x, double y) {
    tw_set_down(play, ID(unit), (Pose){inches(x, y), 0});
}

/* The winner, were the game to end with this turn. */
static int verdict(Play *play) {
    play->state->over = false;
    turn_end(play);
    return play->state->winner;
}

TEST(TW_SCN_6_envelopment_scores_kills_ground_and_exits) {
    Play *play = last_turn("envelopment");
    put(play, "lead", 5, 37);
    CHECK_EQ(victory_points(play, 0), 200);
    put(play, "truck", 30, 47.5);
    CHECK(tw_may_leave(play, ID("truck"), UNIT("truck")->at));
    tw_leave(play, ID("truck")); /* with its squad */
    tw_destroy(play, ID("sniper"), NONE, NONE);
    CHECK_EQ(victory_points(play, 0), 200 + 600 + 100);
    tw_destroy(play, ID("half-track"), NONE, NONE);
    tw_destroy(play, ID("observer"), NONE, NONE);
    CHECK_EQ(verdict(play), 0);
    tw_destroy(play, ID("tanks-1"), NONE, NONE);
    CHECK_EQ(victory_points(play, 1), 800);
    CHECK_EQ(verdict(play), WINNER_DRAW);
    CHECK_CONTAINS(fixture_messages("envelopment", "sides.american.units.lead.outflank=true"),
                   "cannot outflank");
}

TEST(TW_SCN_7_maximum_attrition_is_won_by_two_kills) {
    Play *play = last_turn("maximum-attrition");
    tw_destroy(play, ID("second-cars-1"), NONE, NONE);
    CHECK_EQ(verdict(play), WINNER_DRAW);
    tw_destroy(play, ID("second-cars-2"), NONE, NONE);
    CHECK_EQ(verdict(play), 0);
    CHECK_CONTAINS(
        fixture_messages("maximum-attrition", "sides.soviet.units.first-lead.reserve=true"),
        "more than half its units in reserve");
}

TEST(TW_SCN_8_point_defence_needs_two_objectives_which_stay_taken) {
    Play *play = last_turn("point-defence");
    CHECK_EQ(verdict(play), 1);
    put(play, "conscripts", 12, 37);
    CHECK_EQ(verdict(play), WINNER_DRAW);
    put(play, "conscripts", 36, 37);
    CHECK_EQ(verdict(play), 0);
}

TEST(TW_SCN_9_hold_until_relieved_goes_to_the_last_holder) {
    Play *play = last_turn("hold-until-relieved");
    put(play, "american.first-squad", 36, 23);
    put(play, "german.first-squad", 36, 26);
    CHECK_EQ(verdict(play), 0);
    tw_destroy(play, ID("american.first-squad"), NONE, NONE);
    CHECK_EQ(verdict(play), 1);
}

TEST(TW_SCN_10_infantry_collect_the_marker_drop_it_when_lost_and_win_by_taking_it_home) {
    Play *play = fixture_open("top-secret", NULL);
    turn_begin(play);
    put(play, "american.lead", 36, 24);
    tw_marker_update(play, ID("american.lead"));
    CHECK_EQ(tw_battle(play)->marker_bearer, NONE);
    put(play, "german.first-squad", 36, 30);
    order_move(play, "german.first-squad", DEED_ADVANCE, 36, 25, NULL);
    CHECK(tw_bears_marker(play, ID("german.first-squad")));
    CHECK(!tw_may_leave(play, ID("german.first-squad"), inches(36, 0)));
    put(play, "german.first-squad", 50, 10);
    tw_destroy(play, ID("german.first-squad"), NONE, NONE);
    put(play, "observer", 50, 10);
    order(play, "observer", DEED_AMBUSH, NULL);
    CHECK_EQ(victory_judge(play, AT_ONCE), NONE);
    put(play, "observer", 46, 10);
    order_move(play, "observer", DEED_RUN_OFF, 46, 0, NULL);
    CHECK_EQ(UNIT("observer")->status, UNIT_EXITED);
    CHECK_EQ(victory_judge(play, AT_ONCE), 0);
}

TEST(TW_SCN_11_demolition_goes_to_whoever_alone_touches_the_enemy_base) {
    Play *play = last_turn("demolition");
    put(play, "german.truck", 24, 6);
    CHECK_EQ(verdict(play), 1);
    put(play, "german.second-squad", 60, 24);
    CHECK_EQ(verdict(play), WINNER_DRAW); /* the truck is empty */
    put(play, "soviet.lead", 48, 42);
    CHECK_EQ(verdict(play), 0);
    put(play, "car", 24, 7);
    CHECK_EQ(verdict(play), WINNER_DRAW);
    CHECK_CONTAINS(victory_reason(play->game, play->state->end_reason), "both bases");
}

static const char *const missions[] = {"maximum-attrition",   "armour-against-infantry",
                                       "envelopment",         "point-defence",
                                       "hold-until-relieved", "top-secret",
                                       "demolition"};

TEST(the_missions_are_legal_and_about_1000_points_a_side) {
    for (int i = 0; i < COUNT_OF(missions); i++) {
        CHECK_EQ(strlen(fixture_messages(missions[i], NULL)), 0);
        const Game *game = fixture_open(missions[i], NULL)->game;
        for (int side = 0; side < SIDES; side++)
            CHECK_NEAR(game->sides[side].points / 100.0, 995, 5);
    }
}

TEST(the_missions_use_every_order_radio_and_pinning_rule_and_their_transports) {
    static const int wanted[] = {
        TW_ORD_2_FIRE, TW_ORD_2_ADVANCE, TW_ORD_2_RUN, TW_ORD_2_AMBUSH, TW_ORD_2_RALLY,
        TW_ORD_2_DOWN, TW_ORD_5,         TW_ORD_6,     TW_CMD_1,        TW_CMD_3,
        TW_CMD_4,      TW_CMD_5,         TW_PIN_1,     TW_PIN_2,        TW_PIN_3,
        TW_PIN_4,      TW_TRN_1,         TW_TRN_2,     TW_VEH_6,        TW_CQ_1,
        TW_CQ_3,       TW_SUP_3,         TW_SUP_5,     TW_HE_4,         TW_WPN_8};
    uint64_t usage[TW_CLAUSE_COUNT] = {0};
    for (int i = 0; i < COUNT_OF(missions); i++) {
        fixture_score(fixture_open(missions[i], NULL)->game, "scripted", "scripted", 30, usage);
    }
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        if (usage[wanted[i]] == 0) CHECK_CONTAINS("unused", tank_war_system.clauses[wanted[i]].id);
    }
}

TEST(the_second_edition_plays_every_mission_with_its_invariants_intact) {
    for (int i = 0; i < COUNT_OF(missions); i++) {
        Play *play = fixture_open(missions[i], "house_rules.edition=2");
        const char *fault = NULL;
        play_listen(play, NULL);
        for (uint64_t game = 0; game < 12; game++) {
            play->agents[game % 2].kind = game % 3 ? AGENT_RANDOM : AGENT_SCRIPTED;
            play_start(play, 1, game);
            while (!fault && play_step(play)) fault = tank_war_system.verify(play);
            CHECK(!fault && !play->tally.fault);
        }
    }
}
