/* Transports and assaults. */
#include "table.h"

#define FAR_FOE "foe: {type: rifle-squad, at: [36, 44]}"
#define LOADED                                                                                     \
    "van: {type: sdkfz-251, at: [36, 14], facing: 0}, men: {type: rifle-squad, men: 6, aboard: "   \
    "van}"
#define TERRAIN(shape) "board.terrain.it={" shape "}"

TEST(TW_TRN_1_men_board_by_running_and_leave_unless_the_transport_ran) {
    Play *play = table("van: {type: truck, at: [36, 4]}, men: {type: rifle-squad, at: [30, 1]}, "
                       "more: {type: mmg-team, at: [40, 1]}",
                       "foe: {type: sniper, at: [70, 47]}", NULL);
    CHECK(offered(play, "men", DEED_BOARD));
    order_move(play, "men", DEED_BOARD, 35, 3, "van");
    CHECK(UNIT("men")->status == UNIT_CARRIED && CREW("men")->order == ORDER_RUN);
    CHECK(!offered(play, "more", DEED_BOARD)); /* 13 men */
    order_move(play, "van", DEED_RUN, 36, 28, NULL);
    CHECK(!tw_may_dismount(play, ID("men")));
    tw_order_put(play, ID("van"), ORDER_ADVANCE);
    CHECK(tw_may_dismount(play, ID("men")));
    unit_move(play, ID("foe"), inches(36, 33));
    CHECK(!offered(play, "men", DEED_ASSAULT) && !offered(play, "men", DEED_FIRE));
    order_move(play, "men", DEED_ADVANCE, 0, 28, NULL);
    CHECK(UNIT("men")->status == UNIT_ON_BOARD && UNIT("men")->at.x == 30 * INCH);
}

TEST(TW_TRN_1_a_gun_cannot_fire_on_the_turn_it_unlimbers) {
    Play *play = table("van: {type: truck, at: [36, 14], facing: 0}, gun: {type: light-at-gun, "
                       "aboard: van, facing: 0}",
                       FAR_FOE, "house_rules.edition=2");
    order(play, "gun", DEED_ADVANCE, "foe");
    CHECK(UNIT("gun")->status == UNIT_ON_BOARD && USED(TW_HIT_1) == 0);
    order(play, "gun", DEED_FIRE, "foe");
    CHECK_EQ(USED(TW_HIT_1), 1);
}

TEST(TW_TRN_2_passengers_share_pins_man_the_weapons_and_bail_out) {
    Play *play = table(
        LOADED ", gun: {type: light-at-gun, aboard: van}, empty: {type: sdkfz-251, at: [9, 9]}",
        FAR_FOE, NULL);
    CHECK(CREW("van")->armed[0] == 1 && CREW("empty")->armed[0] == 0);
    tw_pin(play, ID("van"), 2, NONE, TW_HIT_3);
    CHECK(CREW("men")->pins == 2 && CREW("gun")->pins == 2);
    DICE(play, 3, 4, 4, 3);
    tw_destroy(play, ID("van"), NONE, NONE);
    CHECK_DICE_USED(play);
    CHECK(UNIT("men")->status == UNIT_ON_BOARD && UNIT("men")->strength == 4);
    CHECK(CREW("men")->order == ORDER_DOWN && LOST("gun"));
}

TEST(TW_TRN_2_a_transport_whose_passengers_an_event_removes_cannot_fire) {
    Play *play = table(LOADED, "foe: {type: rifle-squad, at: [36, 30]}", NULL);
    unit_destroy(play, ID("men"), NONE, NONE);
    fire(play, "van", "foe", MOTION_STILL);
    CHECK_EQ(USED(TW_HIT_1), 0);
}

TEST(TW_CQ_4_a_charge_from_the_tables_edge_is_rated_on_the_table) {
    Play *play = table("tank: {type: t-34-76, at: [36, 0.1], facing: 0}",
                       "foe: {type: medic, at: [36, 0.5]}", NULL);
    Options options;
    int charges = 0;
    options_for(play, "tank", 0, &options);
    for (int i = 0; i < options.count; i++) {
        charges += options.at[i].kind == DEED_CHARGE;
        CHECK(table_contains(play->game->board, options.at[i].to));
    }
    CHECK_EQ(charges, 1);
}

TEST(TW_TRN_3_an_empty_transport_nearer_the_enemy_than_its_friends_is_lost) {
    Play *play =
        table(LOADED ", bold: {type: truck, at: [36, 40]}, shy: {type: truck, at: [30, 14]}",
              FAR_FOE ", spy: {type: sniper, at: [39, 14]}", NULL);
    finish_turn(play);
    CHECK(LOST("bold") && !LOST("shy") && !LOST("van"));
}

#define FIVE_AT(y) "men: {type: rifle-squad, men: 5, at: [36, " #y "]}"
#define FIVE_FOES "foe: {type: rifle-squad, men: 5, at: [36, 24]}"

TEST(TW_CQ_1_attackers_strike_first_and_the_side_with_fewer_kills_is_destroyed) {
    Play *play = table(FIVE_AT(14), FIVE_FOES, NULL);
    CREW("men")->pins = 2;
    DICE(play, 1, 1, 4, 4, 1, 1, 1, 4, 1, 1, 1); /* the test; two kills; three dice for one */
    order(play, "men", DEED_ASSAULT, "foe");
    CHECK_DICE_USED(play);
    CHECK(LOST("foe") && UNIT("men")->strength == 4 && CREW("men")->pins == 0);
}

TEST(TW_CQ_1_ties_are_fought_again_at_once) {
    Play *play = table(FIVE_AT(14), FIVE_FOES, NULL);
    DICE(play, 4, 1, 1, 1, 1, 4, 1, 1, 1, 4, 1, 1, 1, 4, 4, 1, 1, 1);
    order(play, "men", DEED_ASSAULT, "foe");
    CHECK_DICE_USED(play);
    CHECK(LOST("men") && UNIT("foe")->strength == 3);
}

TEST(TW_CQ_1_an_assault_reaches_12_or_6_through_rough_ground) {
    const char *rough = TERRAIN("type: rough, circle: [36, 24, 4]");
    CHECK(offered(table(FIVE_AT(11), FIVE_FOES, NULL), "men", DEED_ASSAULT));
    CHECK(!offered(table(FIVE_AT(10.9), FIVE_FOES, NULL), "men", DEED_ASSAULT));
    CHECK(offered(table(FIVE_AT(17), FIVE_FOES, rough), "men", DEED_ASSAULT));
    CHECK(!offered(table(FIVE_AT(16), FIVE_FOES, rough), "men", DEED_ASSAULT));
}

TEST(TW_CQ_2_defenders_fire_on_a_long_charge_and_strike_at_once_from_a_wall) {
    Play *play = table(FIVE_AT(14), FIVE_FOES,
                       TERRAIN("type: wall, line: [[30, 23], [42, 23]], width: 0.5"));
    table_accept(play, 1);
    DICE(play, 1, 1, 1, 1, 1, 4, 4, 4, 4, 4, 4, 4, 1, 1, 1, 1);
    order(play, "men", DEED_ASSAULT, "foe");
    CHECK_DICE_USED(play);
    CHECK(LOST("foe") && UNIT("men")->strength == 3 && CREW("foe")->order == ORDER_FIRE);
    play = table(FIVE_AT(18), FIVE_FOES, NULL);
    table_accept(play, 0);
    table_accept(play, 1);
    DICE(play, 4, 4, 4, 4, 4, 3);
    order(play, "men", DEED_ASSAULT, "foe");
    CHECK_EQ(USED(TW_HIT_1), 0);
    CHECK_CONTAINS(fixture_log(), "regroups");
    CHECK(point_within(UNIT("men")->at, inches(36, 23), 3 * INCH));
}

TEST(TW_CQ_2_TW_ED2_6_assault_weapons_roll_two_dice_or_a_second_for_each_kill) {
    const char *men = "men: {type: rifle-squad, men: 5, smgs: 2, at: [36, 18]}, tough: {type: "
                      "rifle-squad, men: 5, smgs: 2, tough_fighters: true, at: [9, 9]}";
    Play *play = table(men, FIVE_FOES, NULL);
    CHECK_EQ(tw_assault_dice(play, ID("men")), 7);
    CHECK_EQ(tw_assault_dice(play, ID("tough")), 10);
    play = table(men, FIVE_FOES, "house_rules.edition=2");
    DICE(play, 4, 1, 4, 4, 4, 4, 1);
    order(play, "men", DEED_ASSAULT, "foe");
    CHECK_DICE_USED(play);
    CHECK_CONTAINS(fixture_log(), "with 6 dice, killing on 4+: 5 killed");
}

#define TANK "tank: {type: t-34-76, at: [36, 24], facing: 180}"

TEST(TW_CQ_3_infantry_need_nerve_and_grenades_against_a_tank) {
    Play *play = table(FIVE_AT(18), TANK, NULL);
    DICE(play, 3, 4);
    order(play, "men", DEED_ASSAULT, "tank");
    CHECK_EQ(CREW("men")->order, ORDER_DOWN);
    DICE(play, 3, 3, 4, 4, 4, 4, 3, 6, 5, 1); /* 6 + 4 hits beats 9, but only for 5 - 3 */
    order(play, "men", DEED_ASSAULT, "tank");
    CHECK_DICE_USED(play);
    CHECK(CREW("tank")->immobilised && !LOST("tank"));
    play = table(FIVE_AT(18), TANK, "sides.blue.units.men.tank_hunters=true");
    tw_order_put(play, ID("tank"), ORDER_RUN);
    CHECK(!offered(play, "men", DEED_ASSAULT));
    tw_order_put(play, ID("tank"), ORDER_ADVANCE);
    DICE(play, 6, 6, 6, 6, 5, 6, 4, 1);
    order(play, "men", DEED_ASSAULT, "tank");
    CHECK_DICE_USED(play);
    CHECK(LOST("tank"));
    play = table(FIVE_AT(18), TANK, "sides.red.units.tank.type=m10");
    DICE(play, 4, 4, 1, 1, 1, 6, 1);
    order(play, "men", DEED_ASSAULT, "tank");
    CHECK(LOST("tank"));
}

TEST(TW_CQ_4_a_tank_runs_straight_over_men_and_guns) {
    const char *victims = "men: {type: rifle-squad, at: [36, 18]}, gun: {type: light-at-gun, at: "
                          "[36.5, 10]}, aside: {type: sniper, at: [41, 14]}";
    for (int flees = 0; flees < 2; flees++) {
        Play *play = table(victims, TANK, NULL);
        CHECK(offered(play, "tank", DEED_CHARGE));
        CHECK(!tw_charge_reaches(play, ID("tank"), ID("aside")));
        DICE(play, 4 + flees, 5);
        order(play, "tank", DEED_CHARGE, "gun");
        CHECK(LOST("gun") && LOST("men") == flees && !LOST("aside"));
    }
    CHECK(
        !offered(table(victims, TANK, "sides.red.units.tank.type=sdkfz-222"), "tank", DEED_CHARGE));
}

TEST(TW_CQ_5_ramming_favours_the_heavier) {
    Play *play = table("van: {type: truck, at: [36, 14]}", TANK, NULL);
    DICE(play, 1, 6);
    order(play, "tank", DEED_CHARGE, "van");
    CHECK_DICE_USED(play);
    CHECK(LOST("van") && CREW("tank")->pins == 1 && CREW("tank")->order == ORDER_DOWN);
    const char *light = "light: {type: m10, at: [36, 14]}";
    play = table(light, TANK, NULL);
    DICE(play, 3, 4);
    order(play, "tank", DEED_CHARGE, "light");
    CHECK_EQ(USED(TW_CQ_5), 0);
    play = table(light, TANK, NULL);
    DICE(play, 3, 3, 2, 3, 5, 4); /* a tie: the heavier rolls 5 - 3, the lighter a plain 4 */
    order(play, "tank", DEED_CHARGE, "light");
    CHECK_DICE_USED(play);
    CHECK(CREW("tank")->immobilised && LOST("light"));
    play = table(light, TANK, NULL);
    DICE(play, 3, 3, 1, 6, 4, 5); /* the lighter wins: both roll at -3 */
    order(play, "tank", DEED_CHARGE, "light");
    CHECK(!CREW("tank")->immobilised && CREW("light")->immobilised && CREW("light")->pins == 1);
}
