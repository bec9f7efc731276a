/* The bag, orders, morale, leaders and movement. */
#include <stdlib.h>

#include "table.h"

#define MEN "men: {type: rifle-squad, at: [36, 14]}"
#define FOE "foe: {type: rifle-squad, at: [36, 34]}"
#define SECOND "house_rules.edition=2"
#define TERRAIN(shape) "board.terrain.it={" shape "}"

TEST(TW_ORD_1_each_unit_acts_once_a_turn_in_an_order_drawn_blind) {
    enum { GAMES = 1200 };
    Play *play =
        fixture_open(table_text("men: {type: rifle-squad, count: 3, deploy: south}", FOE), NULL);
    play_listen(play, NULL);
    play->agents[0].kind = play->agents[1].kind = AGENT_IDLE;
    int blue_first = 0;
    for (uint64_t game = 0; game < GAMES; game++) {
        Decision decision;
        play_start(play, 1, game);
        play_advance(play, &decision);
        blue_first += decision.side == 0;
    }
    CHECK_NEAR(blue_first / (double)GAMES, 0.75, 0.05);
    play_game(play, 1, 0);
    for (int unit = 0; unit < 4; unit++)
        CHECK_EQ(play->tally.units[unit].activations, play->state->turn);
}

TEST(TW_ORD_1_TW_ORD_5_ambush_and_down_may_be_kept_and_a_kept_down_sheds_a_pin) {
    Play *play = table(MEN ", down: {type: sniper, at: [9, 9]}, done: {type: sniper, at: [19, 9]}, "
                           "dead: {type: sniper, at: [29, 9]}",
                       FOE, NULL);
    table_accept(play, 0);
    tw_order_put(play, ID("men"), ORDER_AMBUSH);
    tw_order_put(play, ID("foe"), ORDER_AMBUSH);
    tw_order_put(play, ID("down"), ORDER_DOWN);
    tw_order_put(play, ID("done"), ORDER_FIRE);
    CREW("down")->pins = 3;
    tw_destroy(play, ID("dead"), NONE, NONE);
    finish_turn(play);
    CHECK(CREW("men")->order == ORDER_AMBUSH && CREW("foe")->order == ORDER_NONE);
    CHECK(CREW("down")->order == ORDER_DOWN && CREW("down")->pins == 2);
    CHECK_EQ(tw_battle(play)->bag[0] + tw_battle(play)->bag[1], 1); /* of two, one being drawn */
}

TEST(TW_ORD_2_TW_MOV_1_the_six_orders_do_what_they_say) {
    Play *play = table(MEN, FOE, NULL);
    order_move(play, "men", DEED_RUN, 0, 14, "foe");
    CHECK(UNIT("men")->at.x == 24 * INCH && USED(TW_HIT_1) == 0);
    order_move(play, "men", DEED_ADVANCE, 24, 48, "foe");
    CHECK(UNIT("men")->at.y == 20 * INCH && USED(TW_HIT_1) == 1);
    CHECK_CONTAINS(fixture_log(), "moved -1");
    order(play, "men", DEED_FIRE, "foe");
    CHECK_EQ(USED(TW_HIT_1), 2);
    order(play, "men", DEED_AMBUSH, NULL);
    CHECK_EQ(CREW("men")->order, ORDER_AMBUSH);
    CREW("men")->pins = 6;
    order(play, "men", DEED_DOWN, NULL);
    CHECK(CREW("men")->pins == 6 && USED(TW_ORD_3) == 0);
    DICE(play, 1, 2, 3);
    order(play, "men", DEED_RALLY, NULL);
    CHECK_EQ(CREW("men")->pins, 2);
    for (int clause = TW_ORD_2_FIRE; clause <= TW_ORD_2_DOWN; clause++) CHECK_EQ(USED(clause), 1);
}

TEST(TW_ORD_3_a_pinned_unit_tests_and_sheds_a_pin_or_goes_down) {
    for (int fails = 0; fails < 2; fails++) {
        Play *play = table(MEN, FOE, NULL);
        CREW("men")->pins = 2;
        DICE(play, 3, 4 + fails);
        order_move(play, "men", DEED_RUN, 0, 14, NULL);
        CHECK_EQ(CREW("men")->pins, 1 + fails);
        CHECK_EQ(CREW("men")->order, fails ? ORDER_DOWN : ORDER_RUN);
        CHECK_EQ(UNIT("men")->at.x, (fails ? 36 : 24) * INCH);
    }
}

static Play *fubar(const char *friends, const char *sets, int roll) {
    Play *play = table(friends, FOE, sets);
    CREW("men")->pins = 1;
    DICE(play, 6, 6, roll);
    order(play, "men", DEED_FIRE, "foe");
    return play;
}

TEST(TW_ORD_4_a_double_six_is_friendly_fire_or_panic_or_else_down) {
    Play *play =
        fubar(MEN ", near: {type: rifle-squad, at: [40, 26]}, far: {type: sniper, at: [30, 14]}",
              NULL, 2);
    CHECK_CONTAINS(fixture_log(), "fires rifle on near");
    CHECK_EQ(CREW("men")->order, ORDER_FIRE);
    play = fubar(MEN ", far: {type: sniper, at: [30, 14]}", NULL, 2);
    CHECK(CREW("men")->order == ORDER_DOWN && USED(TW_HIT_1) == 0);
    play = fubar(MEN, NULL, 3);
    CHECK(CREW("men")->order == ORDER_RUN && UNIT("men")->at.y == 2 * INCH);
    play = fubar(MEN, TERRAIN("type: woods, circle: [36, 24, 3]"), 3);
    CHECK(CREW("men")->order == ORDER_DOWN && UNIT("men")->at.y == 14 * INCH);
}

TEST(TW_ORD_6_an_ambush_catches_a_unit_in_the_open_between_two_hiding_places) {
    Play *play = table("men: {type: rifle-squad, at: [30, 20]}", FOE,
                       "board.terrain={a: {type: hill, rect: [28, 22, 34, 24]}, b: {type: hill, "
                       "rect: [38, 22, 44, 24]}}");
    table_accept(play, 1);
    tw_order_put(play, ID("foe"), ORDER_AMBUSH);
    DICE(play, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1);
    order_move(play, "men", DEED_RUN, 42, 20, NULL);
    CHECK_DICE_USED(play);
    CHECK(CREW("foe")->order == ORDER_FIRE && UNIT("men")->at.x == 42 * INCH);
    CHECK_EQ(need(play, "foe", 0, "men", MOTION_STILL), NONE);
}

TEST(TW_ORD_6_only_unordered_men_go_down_and_a_stunned_tank_stops_where_it_is_hit) {
    Play *play =
        table("gun: {type: heavy-at-gun, at: [36, 4], facing: 0}",
              FOE ", tank: {type: panzer-iv, quality: veteran, at: [30, 24], facing: 0}", NULL);
    table_accept(play, 0);
    table_accept(play, 1);
    tw_order_put(play, ID("foe"), ORDER_FIRE);
    DICE(play, 1, 1);
    order(play, "gun", DEED_FIRE, "foe");
    order(play, "gun", DEED_FIRE, "tank");
    CHECK(CREW("foe")->order == ORDER_FIRE && CREW("tank")->order == ORDER_NONE);
    tw_order_put(play, ID("gun"), ORDER_AMBUSH);
    DICE(play, 3, 2, 1);
    order_move(play, "tank", DEED_RUN, 30, 42, NULL);
    CHECK(CREW("tank")->order == ORDER_DOWN && UNIT("tank")->at.y < 42 * INCH);
}

TEST(TW_ORD_7_a_vehicle_that_fails_reverses_only_from_an_enemy_in_front) {
    for (int facing = 0; facing <= 90; facing += 90) {
        Play *play = table("tank: {type: t-34-76, at: [36, 14]}", FOE, NULL);
        UNIT("tank")->facing = (int16_t)facing;
        CREW("tank")->pins = 1;
        DICE(play, 5, 5);
        order(play, "tank", DEED_FIRE, "foe");
        CHECK_EQ(UNIT("tank")->at.y, inches(0, facing ? 14 : 9.5).y);
        CHECK_EQ(CREW("tank")->order, ORDER_DOWN);
        CHECK_CONTAINS(fixture_log(), facing ? "sees no enemy ahead, and goes Down" : "backs away");
    }
}

TEST(TW_ORD_2_a_replay_says_when_an_order_finds_no_shot) {
    Play *play =
        table("men: {type: mmg-team, at: [1, 1]}", "foe: {type: medic, at: [70, 46]}", NULL);
    order(play, "men", DEED_FIRE, "foe");
    CHECK_CONTAINS(fixture_log(), "men: has no shot");
}

TEST(TW_MOR_1_morale_follows_quality_pins_and_the_nco_within_2_and_10) {
    Play *play = table(MEN ", green: {type: mmg-team, quality: inexperienced, at: [9, 9]}, old: "
                           "{type: medic, at: [1, 1]}",
                       FOE, NULL);
    CHECK_EQ(tw_morale(play, ID("green"), 0), 8);
    CHECK_EQ(tw_morale(play, ID("old"), 3), 10);
    CREW("men")->pins = 2;
    CREW("men")->leader_lost = true;
    CHECK_EQ(tw_morale(play, ID("men"), 0), 6);
    CREW("men")->pins = 8;
    CHECK_EQ(tw_morale(play, ID("men"), 0), 2);
}

static void wound(Play *play, const char *unit, int hits) {
    tw_wound(play, &(Blow){.by = NONE, .target = ID(unit), .count = 1, .hits = {{.count = hits}}});
}

TEST(TW_MOR_2_losing_half_forces_a_check_and_pins_equal_to_morale_rout) {
    Play *play = table(MEN, FOE, NULL);
    DICE(play, 4, 4, 4, 4, 4, 4, 4, 5, 5);
    wound(play, "men", 4);
    CHECK_EQ(UNIT("men")->strength, 6);
    wound(play, "men", 3);
    CHECK_DICE_USED(play);
    CHECK(LOST("men"));
    tw_pin(play, ID("foe"), 8, NONE, TW_HIT_3);
    CHECK(!LOST("foe"));
    tw_pin(play, ID("foe"), 1, NONE, TW_HIT_3);
    CHECK(LOST("foe"));
}

TEST(TW_UNT_11_soviets_reroll_a_fatal_check) {
    Play *play = table(MEN, FOE, "sides.blue.nation=soviet");
    DICE(play, 5, 5, 4, 5, 5, 5, 5, 5);
    CHECK(tw_morale_check(play, ID("men"), NONE, TW_MOR_2));
    CHECK(!tw_morale_check(play, ID("men"), NONE, TW_MOR_2));
}

static int bonus(Play *play, const char *unit) {
    return tw_backing(play, ID(unit), UNIT(unit)->at).bonus;
}

TEST(TW_MOR_3_TW_MOR_4_the_best_officer_within_6_counts) {
    Play *play =
        table(MEN ", one: {type: second-lieutenant, at: [36, 20]}, two: {type: first-lieutenant, "
                  "at: [42, 14]}, "
                  "three: {type: captain, at: [29.9, 14]}, four: {type: major, at: [1, 1]}",
              FOE, NULL);
    CHECK_EQ(bonus(play, "men"), 2);
    CHECK_EQ(bonus(play, "one"), 1);
    CHECK_EQ(bonus(play, "three"), 3);
    CHECK_EQ(bonus(play, "four"), 4);
}

#define COMPANY(radio)                                                                             \
    table("lead: {type: t-34-76, command: true, platoon: a, at: [20, 10]}, "                       \
          "near: {type: t-34-76, platoon: a, at: [26, 10]}, edge: {type: t-34-76, platoon: a, "    \
          "at: [32, 10]}, "                                                                        \
          "far: {type: t-34-76, platoon: a, at: [20, 22.1]}, men: {type: sniper, platoon: a, at: " \
          "[20, 12]}, "                                                                            \
          "carrier: {type: sdkfz-251, platoon: a, at: [16, 10]}, truck: {type: truck, platoon: "   \
          "a, at: [16, 6]}, "                                                                      \
          "other: {type: t-34-76, platoon: b, at: [20, 6]}",                                       \
          FOE,                                                                                     \
          "house_rules.illegal_forces=warn;sides.blue.platoons={a: {selector: armoured, "          \
          "radio: " #radio "}, b: {selector: armoured}}")

TEST(TW_CMD_1_TW_CMD_2_a_command_vehicle_backs_armour_within_12) {
    Play *play = COMPANY(standard);
    CHECK(bonus(play, "lead") == 1 && bonus(play, "edge") == 1 && bonus(play, "other") == 1);
    CHECK_EQ(bonus(play, "carrier"), 1); /* TW-AMB-5 */
    CHECK(bonus(play, "far") == 0 && bonus(play, "men") == 0 && bonus(play, "truck") == 0);
    tw_destroy(play, ID("lead"), NONE, NONE);
    CHECK_EQ(bonus(play, "near"), 0);
}

TEST(TW_CMD_3_TW_CMD_4_TW_CMD_5_radios_change_the_reach_and_the_bonus_for_the_own_platoon) {
    Play *play = COMPANY(none);
    CHECK(bonus(play, "near") == 1 && bonus(play, "edge") == 0);
    play = COMPANY(network);
    CHECK(bonus(play, "edge") == 2 && bonus(play, "carrier") == 2 && bonus(play, "other") == 1);
    play = COMPANY(company);
    CHECK(bonus(play, "edge") == 3 && bonus(play, "other") == 1);
    play = COMPANY(battalion);
    CHECK(bonus(play, "edge") == 4 && bonus(play, "other") == 1);
    CHECK_EQ(tw_morale(play, ID("edge"), 0), 10); /* TW-AMB-4 */
    CREW("edge")->pins = 4;
    DICE(play, 4, 5);
    CHECK_EQ(tw_order_test(play, ID("edge"), ORDER_FIRE, 0), TEST_PASSED);
    CHECK_EQ(play->state->measures[MEASURE_COMMAND_SAVES], 1);
}

TEST(TW_ED2_1_the_second_edition_is_kinder_to_the_pinned) {
    Play *play = table("men: {type: rifle-squad, men: 12, at: [36, 24]}", FOE, SECOND);
    CREW("men")->pins = 8;
    DICE(play, 4, 5, 1); /* a Rally ignores pins */
    order(play, "men", DEED_RALLY, NULL);
    CHECK_EQ(CREW("men")->pins, 6);
    DICE(play, 5, 5, 1, 1, 2); /* a full squad tests again; a double one sheds D6 + 1 */
    order(play, "men", DEED_AMBUSH, NULL);
    CHECK(CREW("men")->pins == 3 && CREW("men")->order == ORDER_AMBUSH);
    tw_lose_men(play, ID("men"), 1, NONE, NONE);
    DICE(play, 5, 5);
    order(play, "men", DEED_AMBUSH, NULL);
    CHECK_EQ(need(play, "foe", 0, "men", MOTION_STILL), 5);
    table_accept(play, 0);
    DICE(play, 3);
    finish_turn(play);
    CHECK_EQ(CREW("men")->pins, 0);
}

TEST(TW_ED2_2_an_officer_activates_units_near_him_by_rank) {
    Play *play = table("boss: {type: first-lieutenant, at: [36, 10]}, men: {type: sniper, count: "
                       "3, at: [36, 13]}, far: {type: sniper, at: [9, 9]}",
                       "foe: {type: sniper, count: 12, at: [36, 47]}", SECOND);
    table_accept(play, 0);
    order(play, "boss", DEED_AMBUSH, NULL);
    for (int i = 0; i < 3; i++) {
        Decision decision;
        play_advance(play, &decision);
        if (i < 2) CHECK_CONTAINS(unit_name(play, decision.unit), "men");
        tw_crew(play, decision.unit)->order = ORDER_DOWN;
    }
    CHECK_EQ(USED(TW_ED2_2), 2);
    play = table(MEN ", boss: {type: captain, at: [36, 2]}", FOE, SECOND);
    CHECK_EQ(bonus(play, "men"), 3);
}

TEST(TW_ED2_2_an_officer_who_is_snapped_to_action_snaps_no_one) {
    Play *play = table("boss: {type: second-lieutenant, at: [36, 10]}, "
                       "chief: {type: captain, at: [36, 15]}, men: {type: sniper, at: [36, 19]}",
                       "foe: {type: sniper, count: 12, at: [36, 47]}", SECOND);
    Decision decision;
    table_accept(play, 0);
    order(play, "boss", DEED_AMBUSH, NULL);
    play_advance(play, &decision);
    REQUIRE(decision.unit == ID("chief"));
    order(play, "chief", DEED_AMBUSH, NULL);
    play_advance(play, &decision);
    CHECK_EQ(USED(TW_ED2_2), 1);
}

TEST(TW_HE_4_TW_SCN_4_a_unit_that_an_ambush_stops_has_still_moved) {
    Play *play =
        table("gun: {type: heavy-at-gun, at: [36, 4], facing: 0}, "
              "men: {type: medic, at: [30, 17], hidden: true}",
              "tank: {type: panzer-iv, quality: veteran, at: [30, 36], facing: 180}", NULL);
    table_accept(play, 0);
    tw_order_put(play, ID("gun"), ORDER_AMBUSH);
    CREW("tank")->ranged_target = (int16_t)ID("men");
    DICE(play, 6, 4, 1);
    order_move(play, "tank", DEED_RUN, 30, 20, NULL);
    REQUIRE(CREW("tank")->order == ORDER_DOWN && !LOST("tank"));
    CHECK(CREW("tank")->ranged_target == NONE && !CREW("men")->hidden);
}

/* How many inches a unit at (36, 10) gets toward the north. */
static double reach(const char *type, Deed deed, const char *sets) {
    char unit[128];
    snprintf(unit, sizeof unit, "it: {type: %s, at: [36, 10], facing: 0}", type);
    Play *play = table(unit, "foe: {type: medic, at: [1, 47]}", sets);
    Walk walk;
    tw_walk_straight(play, ID("it"), deed == DEED_RUN, inches(36, 10), inches(36, 48),
                     tw_allowance(play, ID("it"), deed), &walk);
    return dist_inches(walk.end.y) - 10;
}

TEST(TW_MOV_1_TW_MOV_4_each_kind_has_its_speed_and_roads_double_vehicles) {
    const char *road = TERRAIN("type: road, line: [[36, 0], [36, 48]], width: 3");
    CHECK_NEAR(reach("rifle-squad", DEED_RUN, road), 12, 0.1);
    CHECK_NEAR(reach("t-34-76", DEED_ADVANCE, NULL), 9, 0.1);
    CHECK_NEAR(reach("t-34-76", DEED_ADVANCE, road), 18, 0.1);
    CHECK_NEAR(reach("sdkfz-251", DEED_RUN, NULL), 18, 0.1);
    CHECK_NEAR(reach("truck", DEED_RUN, NULL), 24, 0.1);
    CHECK_NEAR(reach("kv-1", DEED_RUN, NULL), 12, 0.1);
    CHECK_NEAR(reach("medium-at-gun", DEED_ADVANCE, NULL), 0, 0.1);
    CHECK_NEAR(reach("medium-at-gun", DEED_RUN, NULL), 6, 0.1);
    CHECK_NEAR(reach("heavy-at-gun", DEED_RUN, NULL), 0, 0.1);
    Play *play = table("gun: {type: light-at-gun, at: [36, 10], facing: 180}", FOE, NULL);
    CHECK(offered(play, "gun", DEED_ADVANCE)); /* to pivot */
    tw_lose_men(play, ID("gun"), 1, NONE, NONE);
    CHECK(!offered(play, "gun", DEED_RUN));
}

TEST(TW_MOV_3_TW_MOV_5_ground_stops_those_it_bars) {
    const char *rough = TERRAIN("type: rough, rect: [30, 13, 42, 15]");
    const char *wall = TERRAIN("type: wall, rect: [30, 13, 42, 14]");
    const char *house = TERRAIN("type: building, rect: [30, 13, 42, 30]");
    CHECK_NEAR(reach("rifle-squad", DEED_ADVANCE, rough), 6, 0.1);
    CHECK_NEAR(reach("rifle-squad", DEED_RUN, rough), 3, 0.1);
    CHECK_NEAR(reach("sdkfz-251", DEED_ADVANCE, rough), 9, 0.1);
    CHECK_NEAR(reach("t-34-76", DEED_RUN, rough), 3, 0.1);
    CHECK_NEAR(reach("truck", DEED_ADVANCE, rough), 3, 0.1);
    CHECK_NEAR(reach("light-at-gun", DEED_RUN, rough), 3, 0.1);
    CHECK_NEAR(reach("rifle-squad", DEED_ADVANCE, wall), 6, 0.1);
    CHECK_NEAR(reach("rifle-squad", DEED_RUN, wall), 3, 0.1);
    CHECK_NEAR(reach("t-34-76", DEED_RUN, wall), 18, 0.1);
    CHECK_NEAR(reach("truck", DEED_ADVANCE, wall), 3, 0.1);
    CHECK_NEAR(reach("rifle-squad", DEED_ADVANCE, house), 3, 0.1);
    CHECK_NEAR(reach("rifle-squad", DEED_RUN, house), 12, 0.1);
    CHECK_NEAR(reach("t-34-76", DEED_ADVANCE, house), 3, 0.1);
}

TEST(TW_MOV_2_reversing_is_at_half_speed_and_only_armoured_wrecks_block) {
    CHECK_NEAR(reach("t-34-76", DEED_REVERSE, NULL), 4.5, 0.1);
    CHECK_NEAR(reach("sdkfz-222", DEED_REVERSE, NULL), 12, 0.1);
    Play *play = table("it: {type: t-34-76, at: [36, 10]}",
                       "hulk: {type: m10, at: [36, 16]}, van: {type: truck, at: [30, 10]}", NULL);
    tw_destroy(play, ID("hulk"), NONE, NONE);
    tw_destroy(play, ID("van"), NONE, NONE);
    Walk walk;
    tw_walk_straight(play, ID("it"), false, inches(36, 10), inches(36, 19), 9 * INCH, &walk);
    CHECK(walk.why == WALK_OBSTACLE);
    CHECK_NEAR(dist_inches(walk.end.y), 13.5, 0.1);
    tw_walk_straight(play, ID("it"), false, inches(36, 10), inches(27, 10), 9 * INCH, &walk);
    CHECK(walk.why == WALK_ARRIVED);
}

static int pivots_for(int from, int to) { return (abs(tw_turn_between(from, to)) + 89) / 90; }

/* Whether a vehicle's option keeps to its pivots, its heading, its speed and its ground. */
static bool drive_is_legal(const Play *play, int unit, const Option *option) {
    const Kit *kit = tw_kit(play->game, unit);
    Pose from = tw_pose(play, unit);
    bool runs = tw_deed_order((Deed)option->kind) == ORDER_RUN;
    bool back = option->kind == DEED_REVERSE;
    int heading = option->arg[ARG_HEADING];
    int pivots = pivots_for(from.facing, heading) + pivots_for(heading, option->arg[ARG_FACING]);
    int most = back ? 0 : (kit->profile->drive == DRIVE_TRACKED ? 1 : 2) - runs;
    Dist length = point_dist(from.at, option->to);
    Walker walker = {play->game->board, tw_gait(play, unit, from.at, runs), NULL, 0};
    Walk walk;
    table_walk_straight(&walker, from.at, option->to,
                        tw_allowance(play, unit, (Deed)option->kind) + INCH / 4, &walk);
    for (int other = 0; other < play->game->unit_count; other++) {
        Disc hull = {play->units[other].at, 2 * tw_params(play->game)->vehicle_radius - INCH / 16};
        bool solid = tw_crew(play, other)->wreck ||
                     (unit_on_board(play, other) && tw_kit(play->game, other)->vehicle);
        if (solid && !point_within(from.at, hull.centre, hull.radius) &&
            disc_meets(hull, from.at, option->to)) {
            return false;
        }
    }
    return pivots <= most && point_within(walk.end, option->to, INCH / 4) &&
           point_within(point_step(from.at, heading, back ? -length : length), option->to,
                        INCH / 4);
}

/* Whether an order to Fire that is offered as sighted has a line that the rules find clear. */
static bool shot_is_legal(const Play *play, int unit, const Option *option) {
    return !option->arg[ARG_SIGHTED] ||
           tw_sees(play, play->units[unit].at, play->units[option->target].at, NONE);
}

TEST(TW_MOV_2_TW_MOV_5_every_drive_and_shot_on_offer_is_legal) {
    Play *play = fixture_open("top-secret", NULL);
    int drives = 0;
    int shots = 0;
    int illegal = 0;
    play_listen(play, NULL);
    for (uint64_t game = 0; game < 40; game++) {
        Decision decision;
        play->agents[game % 2].kind = game % 3 ? AGENT_RANDOM : AGENT_SCRIPTED;
        play_start(play, 1, game);
        while (play_advance(play, &decision)) {
            Options options;
            Rng whim = play_whim(play, &decision);
            play_options(play, &decision, &whim, &options);
            for (int i = 0; tw_kit(play->game, decision.unit)->vehicle &&
                            unit_on_board(play, decision.unit) && i < options.count;
                 i++) {
                if (options.at[i].kind < DEED_ADVANCE || options.at[i].kind > DEED_RUN_OFF)
                    continue;
                drives++;
                illegal += !drive_is_legal(play, decision.unit, &options.at[i]);
            }
            for (int i = 0; i < options.count; i++) {
                if (options.at[i].kind != DEED_FIRE) continue;
                shots++;
                illegal += !shot_is_legal(play, decision.unit, &options.at[i]);
            }
            play_apply(play, &decision, &options, rng_below(&whim, options.count));
        }
    }
    CHECK(drives > 500 && shots > 200);
    CHECK_EQ(illegal, 0);
}
