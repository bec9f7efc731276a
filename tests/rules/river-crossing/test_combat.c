/* Movement, fire, vehicles, morale and melee on dry land. */
#include "field.h"
#include "sim/core/odds.h"

#define ROAD "board.terrain.lane={type: road, rect: [18, 0, 22, 36]}"
#define NO_BOATS "house_rules.boats_per_platoon=0"
#define FOOT_AT(x, y) "foot: {type: section, at: [" #x ", " #y "]}"
#define FOE_AT(type, x, y) "foe: {type: " #type ", at: [" #x ", " #y "]}"

TEST(RC_MOVE_1_a_one_bogs_a_tank_off_the_road_but_not_on_it) {
    Play *play =
        field_open("off: {type: tank, at: [5, 5]}, on: {type: tank, at: [20, 5]}", NULL, ROAD);
    DICE(play, 1, 1, 2);
    field_move(play, "off", 5, 30, true);
    field_move(play, "on", 20, 30, true);
    CHECK_AT("off", 5, 5);
    CHECK_AT("on", 20, 12);
    field_move(play, "off", 5, 30, true);
    CHECK_AT("off", 5, 13);
    CHECK_DICE_USED(play);
}

TEST(RC_MOVE_2_speeds_and_who_may_fire_after_moving) {
    Play *play = field_open(
        FOOT_AT(5, 0) ", mmg: {type: mmg, at: [10, 0]}, gun: {type: big-gun, at: [15, 0]},"
                      "car: {type: armoured-car, at: [20, 0]}",
        FOE_AT(hq, 12, 30), NO_BOATS);
    field_move(play, "foot", 5, 30, false);
    CHECK_AT("foot", 5, 6);
    CHECK_EQ(field_need(play, "foot", "foe"), 6 + 1 + 1);
    field_move(play, "foot", 5, 30, true);
    CHECK_AT("foot", 5, 18);
    CHECK_EQ(field_need(play, "foot", "foe"), 0);
    field_move(play, "mmg", 10, 30, true);
    field_move(play, "gun", 15, 30, true);
    CHECK_AT("mmg", 10, 6);
    CHECK_AT("gun", 15, 4);
    CHECK_EQ(field_need(play, "mmg", "foe") + field_need(play, "gun", "foe"), 0);
    DICE(play, 6);
    field_move(play, "car", 20, 30, true);
    CHECK_AT("car", 20, 15);
    CHECK_EQ(field_need(play, "car", "foe"), 6 + 1);
}

TEST(RC_MOVE_3_woods_cost_double_hedges_two_and_buildings_admit_only_foot) {
    Play *play = field_open("a: {type: section, at: [5, 0]}, b: {type: section, at: [15, 0]},"
                            "c: {type: section, at: [25, 0]}, tank: {type: tank, at: [27, 0]}",
                            NULL,
                            "board.terrain.w={type: woods, rect: [0, 4, 10, 30]};"
                            "board.terrain.h={type: hedge, rect: [11, 4, 20, 5]};"
                            "board.terrain.b={type: building, rect: [21, 4, 30, 20]}");
    field_move(play, "a", 5, 30, true);
    field_move(play, "b", 15, 30, true);
    field_move(play, "c", 25, 30, true);
    DICE(play, 6);
    field_move(play, "tank", 27, 30, true);
    CHECK_AT("a", 5, 8);
    CHECK_AT("b", 15, 10);
    CHECK_AT("c", 25, 12);
    CHECK_AT("tank", 27, 4);
}

TEST(RC_FIRE_1_ranges_dice_and_penetration) {
    static const int table[][3] = {{8, 1, 0},  {24, 1, 0}, {30, 3, 0}, {36, 6, 0},
                                   {24, 1, 3}, {36, 1, 2}, {36, 1, 4}, {36, 1, 5}};
    Play *play = field_open("mortar: {type: mortar, at: [5, 0]}",
                            "near: {type: hq, at: [5, 14]}, far: {type: hq, at: [5, 15]}", NULL);
    for (int w = 0; w < COUNT_OF(table); w++) {
        CHECK_EQ(rc_weapon(play->game, w)->range, table[w][0] * INCH);
        CHECK_EQ(rc_weapon(play->game, w)->dice, table[w][1]);
        CHECK_EQ(rc_weapon(play->game, w)->penetration, table[w][2]);
    }
    CHECK_EQ(field_need(play, "mortar", "near"), 0);
    CHECK_EQ(field_need(play, "mortar", "far"), 6);
}

TEST(RC_FIRE_2_grades_and_modifiers_and_a_ten_always_hits) {
    Play *play = field_open("hq: {type: hq, at: [5, 0]}",
                            "near: {type: hq, at: [5, 12]}, far: {type: hq, at: [5, 12.5]}", NULL);
    for (int grade = IRREGULAR; grade < GRADES; grade++) {
        TROOP("hq")->grade = (uint8_t)grade;
        CHECK_EQ(field_need(play, "hq", "near"), 7 - grade);
        CHECK_EQ(field_need(play, "hq", "far"), 8 - grade);
    }
    *TROOP("hq") = (Troop){.grade = IRREGULAR, .haste = MOVED, .morale = JUMPY, .bridge = NONE};
    TROOP("far")->cover = COVER_HEAVY;
    DICE(play, 10, 10, 9, 9, 9, 4, 3, 10);
    field_fire(play, "hq", "far");
    CHECK_DICE_USED(play);
    CHECK_EQ(LEFT("far"), 4);
}

TEST(RC_FIRE_2_a_section_at_short_range_kills_three_on_average) {
    Play *play = field_open(FOOT_AT(5, 0), FOE_AT(section, 5, 10), NULL);
    Odds odds = odds_measure(play->game, UNIT("foot"), UNIT("foe"), 4000, 1);
    CHECK_NEAR(odds.mean_losses, 12 * 0.5 * 0.5, 0.08);
}

TEST(RC_FIRE_3_cover_and_sight) {
    Play *play = field_open("hq: {type: hq, at: [24, 10]}",
                            "hedged: {type: hq, at: [24, 18]}, bare: {type: hq, at: [24, 18.5]},"
                            "wooded: {type: hq, at: [17, 10]}, deep: {type: hq, at: [16.5, 10]},"
                            "housed: {type: hq, at: [30, 10]}, behind: {type: hq, at: [34, 10]}",
                            "board.terrain.h={type: hedge, rect: [20, 15, 28, 16]};"
                            "board.terrain.w={type: woods, rect: [10, 5, 20, 14]};"
                            "board.terrain.b={type: building, rect: [28, 5, 32, 14]}");
    CHECK_EQ(field_need(play, "hq", "hedged"), 7);
    CHECK_EQ(field_need(play, "hq", "bare"), 6);
    CHECK_EQ(field_need(play, "hq", "wooded"), 7);
    CHECK_EQ(field_need(play, "hq", "deep"), 0);
    CHECK_EQ(field_need(play, "hq", "housed"), 8);
    CHECK_EQ(field_need(play, "hq", "behind"), 0);
}

TEST(RC_ART_1_and_RC_ART_2_the_whole_blast_lies_within_48_observed_or_36_not) {
    Play *play = field_open("gun: {type: big-gun, at: [5, 20]}",
                            "a: {type: hq, at: [38.5, 20]}, b: {type: hq, at: [39, 20]},"
                            "c: {type: hq, at: [5, 65.5]}, d: {type: hq, at: [5, 66]}",
                            NULL);
    CHECK_EQ(field_need(play, "gun", "c"), 7);
    CHECK_EQ(field_need(play, "gun", "d"), 0);
    rc_hurt(play, UNIT("gun-observer"), 1, NONE, NONE);
    CHECK_EQ(field_need(play, "gun", "a"), 7);
    CHECK_EQ(field_need(play, "gun", "b"), 0);
}

TEST(RC_ART_3_an_observer_or_a_mortars_hq_supplies_sight) {
    Play *play =
        field_open("gun: {type: big-gun, at: [5, 0]}, mortar: {type: mortar, at: [7, 0]},"
                   "tank: {type: tank, at: [9, 0]}, hq: {type: hq, at: [40, 16]}",
                   FOE_AT(hq, 5, 16), "board.terrain.b={type: building, rect: [0, 5, 30, 8]}");
    CHECK_EQ(field_need(play, "gun", "foe") + field_need(play, "tank", "foe"), 0);
    CHECK_EQ(field_need(play, "mortar", "foe"), 6);
    unit_move(play, UNIT("gun-observer"), inches(40, 20));
    CHECK_EQ(field_need(play, "gun", "foe"), 6);
}

TEST(RC_ART_3_a_miss_scatters_and_the_blast_takes_friend_or_foe) {
    Play *play =
        field_open("gun: {type: big-gun, at: [5, 0]}, near: {type: section, at: [14.4, 20]},"
                   "clear: {type: section, at: [12, 17.4]}",
                   FOE_AT(hq, 5, 20), NO_BOATS);
    DICE(play, 5, 7, 90, 3, 4, 4, 3, 10);
    field_fire(play, "gun", "foe");
    CHECK_DICE_USED(play);
    CHECK_EQ(LEFT("foe"), 5);
    CHECK_EQ(LEFT("near"), 8);
    CHECK_EQ(LEFT("clear"), 10);
}

TEST(RC_VEH_1_and_RC_VEH_2_the_damage_table) {
    for (int face = 1; face <= 10; face++) {
        Play *play =
            field_open("at: {type: at-rifle, at: [5, 0]}", FOE_AT(armoured_car, 5, 10), NULL);
        DICE(play, 6, face);
        field_fire(play, "at", "foe");
        CHECK_EQ(TROOP("foe")->weapons_lost != 0, face == 6 || face == 7);
        CHECK_EQ(TROOP("foe")->immobile, face == 8 || face == 9);
        CHECK_EQ(unit_alive(play, UNIT("foe")), face < 10);
        CHECK_EQ(play->tally.usage[RC_MOR_2], face < 10);
    }
}

TEST(RC_VEH_2_a_big_gun_destroys_a_tank_one_time_in_eight) {
    /* A hit on 6, or a miss that scatters 1" or 2"; then 9 or 10 for damage. */
    Play *play = field_open("gun: {type: big-gun, at: [5, 0]}", FOE_AT(tank, 5, 20), NULL);
    Odds odds = odds_measure(play->game, UNIT("gun"), UNIT("foe"), 8000, 1);
    CHECK_NEAR(odds.hit, 0.5 + 0.5 * 0.2, 0.02);
    CHECK_NEAR(odds.destroyed, 0.6 * 0.2, 0.012);
}

#define TRUCK "van: {type: truck, at: [5, 10]}, riders: {type: section, aboard: van}"

TEST(RC_VEH_3_bullets_spare_armour_but_strike_a_trucks_passengers) {
    Play *play =
        field_open("hq: {type: hq, at: [5, 0]}", TRUCK ", tank: {type: tank, at: [9, 10]}", NULL);
    CHECK_EQ(field_need(play, "hq", "tank"), 0);
    /* Two hits kill one. The 10 rolls 9 for damage; then the van's nerve, and the riders'. */
    DICE(play, 10, 6, 5, 1, 1, 4, 3, 9, 10, 10);
    field_fire(play, "hq", "van");
    CHECK_DICE_USED(play);
    CHECK_EQ(LEFT("riders"), 9);
    CHECK(TROOP("van")->immobile);
}

TEST(RC_VEH_3_a_heavy_hit_deals_d3_and_the_wreck_kills_on_five) {
    Play *play = field_open("at: {type: at-rifle, at: [5, 0]}", TRUCK, NULL);
    DICE(play, 6, 2, 4, 4, 7, 5, 6, 4, 4, 4, 4, 4, 4, 10);
    field_fire(play, "at", "van");
    CHECK_DICE_USED(play);
    CHECK(!unit_alive(play, UNIT("van")) && unit_on_board(play, UNIT("riders")));
    CHECK_EQ(LEFT("riders"), 6);
}

TEST(RC_MOR_1_the_ladder_takes_tanks_too) {
    Play *play = field_open("tank: {type: tank, at: [5, 20]}", NULL, NULL);
    for (int step = JUMPY; step <= RUNNING; step++) {
        rc_shake(play, UNIT("tank"), NONE);
        CHECK_EQ(TROOP("tank")->morale, step);
    }
    CHECK(unit_alive(play, UNIT("tank")));
    rc_shake(play, UNIT("tank"), NONE);
    CHECK(!unit_alive(play, UNIT("tank")));
}

TEST(RC_MOR_2_nerve_by_grade_strength_and_hq_and_recovery) {
    Play *play = field_open(
        FOOT_AT(5, 0) ", hq: {type: hq, at: [5, 12.5]}, other: {type: hq, platoon: b, at: [6, 0]}",
        NULL, NULL);
    int foot = UNIT("foot");
    for (int grade = VETERAN; grade >= IRREGULAR; grade--) {
        TROOP("foot")->grade = (uint8_t)grade;
        CHECK_EQ(rc_nerve_need(play, foot), 6 - grade);
    }
    rc_hurt(play, foot, 4, NONE, NONE);
    CHECK_EQ(rc_nerve_need(play, foot), 6);
    rc_hurt(play, foot, 1, NONE, NONE);
    CHECK_EQ(rc_nerve_need(play, foot), 7);
    unit_move(play, UNIT("hq"), inches(5, 12));
    DICE(play, 5, 5, 6);
    rc_test_struck(play, NONE);
    CHECK_EQ(TROOP("foot")->morale, JUMPY);
    rc_recover(play, foot);
    CHECK_EQ(TROOP("foot")->morale, JUMPY);
    rc_recover(play, foot);
    CHECK_EQ(TROOP("foot")->morale, STEADY);
    CHECK_DICE_USED(play);
}

TEST(RC_MOR_3_jumpy_is_slow_and_wild_and_suppressed_can_only_withdraw) {
    Play *play = field_open(FOOT_AT(5, 10), FOE_AT(hq, 5, 22), NULL);
    TROOP("foot")->morale = JUMPY;
    CHECK_EQ(field_need(play, "foot", "foe"), 7);
    CHECK_EQ(field_offers(play, "foot", DO_CHARGE), 0);
    field_move(play, "foot", 5, 20, true);
    CHECK_AT("foot", 5, 16);
    TROOP("foot")->morale = SUPPRESSED;
    TROOP("foot")->haste = STILL;
    Decision decision = {DECIDE_ACTION, 0, UNIT("foot"), 0};
    Rng whim = play_whim(play, &decision);
    Options options;
    play_options(play, &decision, &whim, &options);
    REQUIRE(options.count == 2);
    play_apply(play, &decision, &options, 1);
    CHECK_NEAR(dist_inches(play->units[UNIT("foot")].at.y), 10, 0.2);
}

TEST(RC_MOR_3_the_running_are_removed_at_the_edge_or_a_bare_bank) {
    Play *play =
        field_open("a: {type: section, at: [5, 14]}, b: {type: section, at: [5, 10]}, c: {type: "
                   "section, at: [5, 70]}",
                   NULL, NO_BOATS ";sides.south.units.spare={type: tank, count: 4, at: [24, 1]}");
    for (int u = UNIT("a"); u <= UNIT("c"); u++) {
        rc_troop(play, u)->morale = RUNNING;
        rc_run_away(play, u);
    }
    CHECK_NEAR(dist_inches(play->units[UNIT("a")].at.y), 2, 0.2);
    CHECK(unit_alive(play, UNIT("a")) && !unit_alive(play, UNIT("b")) &&
          !unit_alive(play, UNIT("c")));
}

TEST(RC_MEL_1_armour_is_assaulted_only_after_a_nerve_test) {
    Play *play = field_open(FOOT_AT(5, 0), FOE_AT(tank, 5, 10), NULL);
    DICE(play, 4, 5, 10);
    rc_charge(play, UNIT("foot"), UNIT("foe"));
    CHECK_AT("foot", 5, 0);
    rc_charge(play, UNIT("foot"), UNIT("foe"));
    CHECK_DICE_USED(play);
    CHECK_AT("foot", 5, 9);
    CHECK(!unit_alive(play, UNIT("foe")));
}

TEST(RC_MEL_2_both_strike_at_once_and_the_loser_retires) {
    Play *play = field_open("hq: {type: hq, at: [5, 0]}", FOE_AT(hq, 5, 12), NULL);
    DICE(play, 6, 6, 5, 5, 5, 7, 6, 6, 6, 6);
    rc_charge(play, UNIT("hq"), UNIT("foe"));
    CHECK_DICE_USED(play);
    CHECK(LEFT("hq") == 4 && LEFT("foe") == 3);
    CHECK_AT("foe", 5, 18);
    CHECK(TROOP("foe")->morale == JUMPY && TROOP("hq")->morale == STEADY);
}

TEST(RC_MEL_2_a_tie_goes_against_the_charger_and_cover_helps_the_defender) {
    Play *play = field_open("hq: {type: hq, at: [5, 10]}",
                            FOE_AT(hq, 5, 18) ", far: {type: hq, at: [19, 10]}",
                            "board.terrain.h={type: hedge, rect: [0, 19, 9, 20]}");
    Journey journey;
    CHECK(!rc_charge_reaches(play, UNIT("hq"), UNIT("far"), &journey));
    DICE(play, 6, 5, 5, 5, 5, 6, 5, 5, 5, 5);
    rc_charge(play, UNIT("hq"), UNIT("foe"));
    CHECK_AT("hq", 5, 11);
    CHECK(TROOP("hq")->morale == JUMPY && TROOP("foe")->morale == STEADY);
}
