/* Artillery, tanks and aircraft. */
#include "drill.h"

#define FO "fo: {type: observer, at: 0501}"
#define TARGET "b: {" GUARDS ", at: 0510}"
#define GUNS "sides.blue.artillery={guns: {modules: 4}}"

static void call(Asked *asked, int number, int modules) {
    int pick = offered(asked, ACT_BARRAGE, number);
    REQUIRE(pick != NONE && asked->options.at[pick + modules - 1].arg[0] == modules);
    play_apply(asked->play, &asked->decision, &asked->options, pick + modules - 1);
    CHECK_DICE_USED(asked->play);
}

TEST(LS_ART_1_LS_ART_4_calls_after_turn_1_need_communications_and_a_failure_spends_nothing) {
    Play *play = drill("", FO, TARGET, GUNS);
    Asked asked;
    next_in(&asked, play, "fo", PHASE_BARRAGE);
    DICE(play, 5, 1, 6); /* one hex off, northward, to no effect */
    call(&asked, 510, 1);
    CHECK_CONTAINS(fixture_log(), "stray by 1, to 0509");
    next_in(&asked, play, "fo", PHASE_BARRAGE);
    DICE(play, 3);
    call(&asked, 510, 1);
    CHECK_EQ(ls_modules(play, 0), 3);
    next_in(&asked, play, "fo", PHASE_BARRAGE);
    DICE(play, 4, 6, 4, 6);
    call(&asked, 510, 1);
    CHECK_CONTAINS(fixture_log(), "stray by 2, to 0512");
    CHECK_EQ(ls_modules(play, 0), 2);
}

TEST(LS_ART_1_LS_ART_4_an_observer_needs_sight_within_12_except_of_a_bridge) {
    Play *play =
        drill("w: {type: woods, hexes: 0701}, b: {type: bridge, hexes: 2020}", FO, TARGET, GUNS);
    CHECK(ls_observes(play, 0, hex(play, 513)) && !ls_observes(play, 0, hex(play, 514)));
    CHECK(!ls_observes(play, 0, hex(play, 901)));
    CHECK(ls_observes(play, 0, hex(play, 2020)));
}

TEST(LS_ART_2_LS_ART_3_a_repeat_needs_no_dice_to_land_and_modules_run_out) {
    Play *play = drill("t: {type: [strongpoint, trench], hexes: 0510}", FO, TARGET, GUNS);
    Asked asked;
    next_in(&asked, play, "fo", PHASE_BARRAGE);
    CHECK_EQ(asked.options.count, 4); /* nothing, or one to three modules */
    DICE(play, 3, 6);
    call(&asked, 510, 3);
    next_in(&asked, play, "fo", PHASE_BARRAGE);
    CHECK_EQ(asked.options.count, 2);
    DICE(play, 6);
    call(&asked, 510, 1);
    CHECK_EQ(play->tally.usage[LS_ART_2], 1);
    CHECK_EQ(next_in(&asked, play, "fo", PHASE_BARRAGE), 0);
}

TEST(LS_ART_3_reusable_modules_come_back_each_turn) {
    Play *play = drill("", FO, TARGET, GUNS ";house_rules.modules_reusable=true");
    Asked asked;
    next_in(&asked, play, "fo", PHASE_BARRAGE);
    DICE(play, 4, 1, 6);
    call(&asked, 510, 3);
    CHECK_EQ(ls_modules(play, 0), 1);
    next_in(&asked, play, "fo", PHASE_BARRAGE);
    CHECK_EQ(ls_modules(play, 0), 4);
}

TEST(LS_ART_5_the_barrage_table_spares_no_friend_and_only_its_e_harms_a_tank) {
    for (int column = 1; column <= 3; column++) {
        for (int roll = 1; roll <= 6; roll++) {
            Play *play = drill("", FO ", a: {" GUARDS ", at: 0505}, t: {type: ft-17, at: 0505}",
                               TARGET, NULL);
            DICE(play, roll, 1);
            ls_blast(play, 0, hex(play, 505), 10 * column, 0, BLAST_BARRAGE);
            CHECK_EQ(lost(play, "a"), roll <= column);
            CHECK_EQ(lost(play, "t"), roll <= column);
            CHECK_EQ(piece(play, "a")->pinned, roll > column && roll <= column + 3);
        }
    }
}

TEST(LS_ART_6_LS_TRAIN_11_a_barrage_cuts_wire_and_track_on_2_whatever_the_terrain) {
    for (int roll = 2; roll <= 3; roll++) {
        Play *play = drill(LINE ", t: {type: [wire, woods], hexes: 0505}", FO, TARGET, NULL);
        DICE(play, roll);
        ls_blast(play, 0, hex(play, 505), 10, 0, BLAST_BARRAGE);
        CHECK_EQ(ls_site(play, hex(play, 505))->wire, roll == 3);
        CHECK_EQ(ls_site(play, hex(play, 505))->cut, roll == 2);
    }
}

TEST(LS_TANK_2_LS_TANK_3_a_low_roll_immobilises_a_tank_but_leaves_its_guns) {
    static const struct {
        const char *sets;
        bool breaks;
    } cases[] = {{NULL, false}, {"sides.blue.units.t.breakdown=0", true}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Play *play = drill("", "t: {type: ft-17, at: 0505}", TARGET, cases[i].sets);
        Asked asked;
        next_for(&asked, play, "t");
        DICE(play, 1, 2);
        take(&asked, ACT_DRIVE, 0);
        CHECK_EQ(piece(play, "t")->immobile, cases[i].breaks);
        CHECK_EQ(where(play, "t") == 505, cases[i].breaks);
        if (!cases[i].breaks) continue;
        CHECK_EQ(next_for(&asked, play, "t"), WHEN(1, PHASE_OFFENSIVE_FIRE));
        take(&asked, ACT_WAIT, 0);
        CHECK_EQ(next_in(&asked, play, "t", PHASE_VEHICLES), 0);
    }
}

TEST(LS_TANK_4_a_tank_within_two_hexes_frightens_once) {
    Play *play =
        drill("", "t: {type: ft-17, at: 0505}",
              "flees: {" INFANTRY ", fright: true, at: 0507}, stands: {" GUARDS
              ", fright: true, at: 0503}, "
              "far: {" INFANTRY ", fright: true, at: 0805}, bold: {" INFANTRY ", at: 0506}",
              NULL);
    Asked asked;
    next_for(&asked, play, "t");
    take(&asked, ACT_WAIT, 0);
    DICE(play, 4, 4);
    CHECK_EQ(next_in(&asked, play, "t", PHASE_VEHICLES), WHEN(2, PHASE_VEHICLES));
    CHECK_DICE_USED(play);
    CHECK(where(play, "flees") != 507 && where(play, "stands") == 503);
    CHECK_CONTAINS(fixture_log(), "flees: is no longer pinned");
    take(&asked, ACT_WAIT, 0);
    next_in(&asked, play, "t", PHASE_VEHICLES);
    CHECK_EQ(play->tally.usage[LS_TANK_4], 2);
}

TEST(LS_TANK_5_a_shaky_crew_tests_after_a_breakdown_a_near_miss_or_a_hit_on_its_hex) {
    const char *tank = "t: {type: ft-17, shaky_crew: true, at: 0505}";
    const char *red = "gun: {type: gun-77mm, at: 0503}, mg: {" MG ", at: 0503}";
    Play *play = drill("", tank, red, NULL);
    DICE(play, 6, 5, 1, 5, 3, 5, 6, 6);
    ls_anti_tank(play, fixture_unit(play, "gun"), 0);
    ls_small_arms(play, fixture_unit(play, "mg"), hex(play, 505), 4, 0, false);
    ls_blast(play, fixture_unit(play, "gun"), hex(play, 505), 10, 0, BLAST_BARRAGE);
    CHECK(!lost(play, "t"));
    ls_anti_tank(play, fixture_unit(play, "gun"), 0);
    CHECK_DICE_USED(play);
    CHECK(lost(play, "t"));
    play = drill("", tank, red, NULL);
    Asked asked;
    next_for(&asked, play, "t");
    DICE(play, 1, 1, 5);
    take(&asked, ACT_DRIVE, 0);
    CHECK(lost(play, "t"));
}

#define PLANE "plane: {type: salamander}, a: {" GUARDS ", at: 2030}"

TEST(LS_AIR_1_an_aircraft_observes_within_two_hexes_for_the_next_barrage_only) {
    Play *play = drill("", PLANE, TARGET, GUNS);
    Asked asked;
    CHECK_EQ(next_for(&asked, play, "plane"), WHEN(1, PHASE_AIRCRAFT));
    take(&asked, ACT_OBSERVE, 510);
    CHECK_EQ(next_for(&asked, play, "plane"), WHEN(2, PHASE_BARRAGE));
    CHECK(ls_observes(play, 0, hex(play, 512)) && !ls_observes(play, 0, hex(play, 513)));
    DICE(play, 1, 6); /* no roll for communications */
    call(&asked, 510, 1);
    next_for(&asked, play, "plane");
    take(&asked, ACT_WAIT, 0);
    CHECK_EQ(next_for(&asked, play, "plane"), WHEN(3, PHASE_AIRCRAFT));
}

TEST(LS_AIR_2_the_salamander_strafes_and_bombs_once) {
    Play *play = drill("", PLANE, TARGET, NULL);
    Asked asked;
    next_for(&asked, play, "plane");
    DICE(play, 5);
    take(&asked, ACT_BOMB, 510);
    CHECK_CONTAINS(fixture_log(), "fire strength 10 on 0510");
    next_for(&asked, play, "plane");
    CHECK_EQ(offered(&asked, ACT_BOMB, 0), NONE);
    DICE(play, 2, 6);
    take(&asked, ACT_STRAFE, 510);
    CHECK(lost(play, "b"));
}

TEST(LS_AIR_3_mgs_within_three_hexes_and_aa_guns_fire_first) {
    Play *play = drill("", PLANE,
                       TARGET ", near: {" MG ", at: 0513}, far: {" MG ", at: 0514}, pinned: {" MG
                              ", at: 0511}, "
                              "aa: {type: aa-gun, at: 0522}, aa-far: {type: aa-gun, at: 0523}",
                       NULL);
    ls_pin(play, fixture_unit(play, "pinned"));
    DICE(play, 2, 3, 6, 10, 2);
    ls_fly(play, 0, hex(play, 510), ACT_STRAFE);
    CHECK(!lost(play, "plane"));
    ls_fly(play, 0, hex(play, 510), ACT_BOMB);
    CHECK_DICE_USED(play);
    CHECK(lost(play, "plane"));
    CHECK_EQ(play->tally.usage[LS_ART_5], 0);
}
