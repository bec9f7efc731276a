/* The turn, movement, terrain and spotting. */
#include "drill.h"

#define FAR "far: {" INFANTRY ", at: 2030}"

TEST(LS_GEN_1_LS_GEN_3_LS_GEN_4_counters_are_single_platoons_with_their_printed_numbers) {
    static const struct {
        const char *type;
        int fire, range, morale;
    } counters[] = {{"infantry-4-6-5", 4, 6, 5}, {"infantry-3-6-4", 3, 6, 4},
                    {"mg-4-9-5", 4, 9, 5},       {"mg-3-6-3", 3, 6, 3},
                    {"cavalry", 2, 4, 4},        {"cavalry-mg", 3, 6, 4},
                    {"observer", 0, 0, 4}};
    for (int i = 0; i < COUNT_OF(counters); i++) {
        char unit[64];
        snprintf(unit, sizeof unit, "a: {type: %s, at: 0101}", counters[i].type);
        Play *play = drill("", unit, FAR, NULL);
        const Profile *is = &ls_counter(play, 0)->is;
        CHECK(is->fire == counters[i].fire && is->range == counters[i].range);
        CHECK_EQ(is->morale, counters[i].morale);
        CHECK_EQ(play->units[0].strength, 1);
    }
}

TEST(LS_GEN_2_LS_FIRE_6_a_platoon_acts_in_the_order_of_the_phases_and_moving_costs_no_fire) {
    Play *play = drill("", "a: {" GUARDS ", at: 0505}", "b: {" GUARDS ", at: 0507}", NULL);
    Asked asked;
    CHECK_EQ(next_for(&asked, play, "a"), WHEN(1, PHASE_FIRST_FOOT));
    take(&asked, ACT_STEP, 506);
    static const Phase then[] = {PHASE_ASSAULT, PHASE_OFFENSIVE_FIRE, PHASE_SECOND_FOOT,
                                 PHASE_SMALL_ARMS};
    for (int i = 0; i < COUNT_OF(then); i++) {
        CHECK_EQ(next_for(&asked, play, "a"), WHEN(1, then[i]));
        take(&asked, ACT_WAIT, 0);
    }
    CHECK_EQ(ls_battle(play)->phasing, 1);
    CHECK_EQ(next_for(&asked, play, "a"), WHEN(2, PHASE_FIRST_FOOT));
}

TEST(LS_GEN_5_LS_GEN_6_a_hex_holds_three_platoons_and_two_vehicles_and_no_enemy) {
    Play *play = drill("",
                       "a: {" INFANTRY ", at: 0404}, fo: {type: observer, at: 0404}, "
                       "full: {" INFANTRY ", count: 3, at: 0403}, "
                       "tanks: {type: ft-17, count: 2, at: 0505}, tank: {type: ft-17, at: 0404}",
                       "b: {" INFANTRY ", at: 0405}", NULL);
    CHECK(!ls_has_room(play, fixture_unit(play, "tank"), hex(play, 505)));
    CHECK(ls_has_room(play, fixture_unit(play, "tank"), hex(play, 403)));
    CHECK(ls_has_room(play, fixture_unit(play, "fo"), hex(play, 403)));
    Asked asked;
    next_for(&asked, play, "a");
    CHECK(offered(&asked, ACT_STEP, 403) == NONE && offered(&asked, ACT_STEP, 405) == NONE);
    /* Column 4 is even, so its neighbours are in its own row and the next; an enemy stops no one.
     */
    static const int open[] = {504, 505, 305, 304};
    for (int i = 0; i < COUNT_OF(open); i++) CHECK(offered(&asked, ACT_STEP, open[i]) != NONE);
    CHECK_EQ(asked.options.count, 5);
    CHECK_CONTAINS(
        fixture_messages(drill_text("", "a: {" INFANTRY ", count: 4, at: 0101}", FAR), NULL),
        "no room");
}

TEST(LS_MOVE_1_a_river_or_wire_costs_the_next_foot_phase) {
    const char *grounds[] = {"t: {type: river, rows: 2}", "t: {type: wire, rows: 2}"};
    for (int i = 0; i < COUNT_OF(grounds); i++) {
        Play *play = drill(grounds[i], "a: {" INFANTRY ", at: 0101}", FAR, NULL);
        Asked asked;
        next_for(&asked, play, "a");
        take(&asked, ACT_STEP, 102);
        CHECK_EQ(next_for(&asked, play, "a"), WHEN(2, PHASE_FIRST_FOOT));
        take(&asked, ACT_STEP, 103);
        CHECK_EQ(next_for(&asked, play, "a"), WHEN(2, PHASE_SECOND_FOOT));
    }
}

TEST(LS_MOVE_1_entering_and_leaving_the_map_each_take_a_foot_phase) {
    Play *play = drill("", "a: {" INFANTRY ", arrive: {turn: 2, at: 0105}}", FAR,
                       "victory=[{winner: blue, exited: 1, by: west-edge}]");
    Asked asked;
    CHECK_EQ(next_for(&asked, play, "a"), WHEN(2, PHASE_FIRST_FOOT));
    take(&asked, ACT_PLACE, 105);
    CHECK_EQ(next_for(&asked, play, "a"), WHEN(2, PHASE_SECOND_FOOT));
    take(&asked, ACT_EXIT, 105);
    CHECK_EQ(next_for(&asked, play, "a"), 0);
    CHECK_EQ(play->state->winner, 0);
}

TEST(LS_MOVE_2_tanks_and_horses_pay_the_dearest_terrain_or_the_road) {
    static const struct {
        const char *terrain;
        int tracked, mounted; /* in halves */
    } costs[] = {{"", 2, 2},
                 {"t: {type: town, hexes: 0102}", 4, 4},
                 {"t: {type: slope, hexes: 0102}", 4, 4},
                 {"t: {type: [town, trench], hexes: 0102}", 6, 6},
                 {"t: {type: woods, hexes: 0102}", 6, 6},
                 {"t: {type: wire, hexes: 0102}", 4, 0},
                 {"t: {type: river, hexes: 0102}", 0, 8},
                 {"t: {type: woods, hexes: 0102}, r: {type: road, path: [0101, 0103]}", 2, 1},
                 {"t: {type: woods, hexes: 0102}, r: {type: road, path: [0102, 0103]}", 6, 6}};
    for (int i = 0; i < COUNT_OF(costs); i++) {
        Play *play = drill(costs[i].terrain, "a: {type: ft-17, at: 0101}", FAR, NULL);
        CHECK_EQ(ls_step_cost(play, GAIT_TRACKED, hex(play, 101), 3), costs[i].tracked * INCH / 2);
        CHECK_EQ(ls_step_cost(play, GAIT_MOUNTED, hex(play, 101), 3), costs[i].mounted * INCH / 2);
    }
}

TEST(LS_MOVE_2_LS_TANK_1_a_tank_goes_four_hexes_and_crushes_the_wire_on_its_way) {
    Play *play = drill("w: {type: wire, hexes: 0102}, r: {type: river, columns: 2}",
                       "a: {type: ft-17, at: 0101}", "b: {" INFANTRY ", at: 0130}", NULL);
    Asked asked;
    CHECK_EQ(next_for(&asked, play, "a"), WHEN(1, PHASE_VEHICLES));
    CHECK_EQ(offered(&asked, ACT_DRIVE, 105), NONE);
    DICE(play, 3, 3);
    take(&asked, ACT_DRIVE, 104);
    CHECK_EQ(where(play, "a"), 104);
    CHECK(!ls_site(play, hex(play, 102))->wire);
}

TEST(LS_MOVE_3_LS_MOVE_4_cavalry_rides_eight_hexes_and_fires_only_on_foot) {
    Play *play = drill("", "a: {type: cavalry, at: 0101}", "b: {" INFANTRY ", at: 0112}",
                       "terrain_types.river.mounted=0;board.terrain.r={type: river, columns: 2}");
    Asked asked;
    next_for(&asked, play, "a");
    CHECK_EQ(offered(&asked, ACT_DRIVE, 110), NONE);
    take(&asked, ACT_DRIVE, 109);
    CHECK_EQ(ls_protection(play, 0, false), -1);
    CHECK_EQ(next_for(&asked, play, "a"), WHEN(2, PHASE_VEHICLES));
    take(&asked, ACT_DISMOUNT, 109);
    CHECK_EQ(ls_protection(play, 0, false), 0);
    CHECK_EQ(next_for(&asked, play, "a"), WHEN(2, PHASE_FIRST_FOOT));
    take(&asked, ACT_WAIT, 0);
    CHECK_EQ(next_for(&asked, play, "a"), WHEN(2, PHASE_OFFENSIVE_FIRE));
    take(&asked, ACT_WAIT, 0);
    next_in(&asked, play, "a", PHASE_VEHICLES);
    CHECK(offered(&asked, ACT_MOUNT, 109) != NONE && offered(&asked, ACT_DRIVE, 0) == NONE);
}

TEST(LS_TER_1_LS_TER_2_modifiers_add_up_and_vehicles_get_only_woods_and_town) {
    Play *play = drill(
        "a: {type: [strongpoint, trench], hexes: 0101}, b: {type: [woods, trench], hexes: 0102}, "
        "c: {type: river, hexes: 0103}, d: {type: town, hexes: 0104}, e: {type: slope, hexes: "
        "0105}",
        "a: {" INFANTRY ", at: 0101}", FAR, NULL);
    static const int troops[] = {3, 2, -1, 1, 0};
    static const int vehicles[] = {0, 1, 0, 1, 0};
    for (int i = 0; i < COUNT_OF(troops); i++) {
        CHECK_EQ(ls_cover(play, hex(play, 101 + i), false), troops[i]);
        CHECK_EQ(ls_cover(play, hex(play, 101 + i), true), vehicles[i]);
    }
}

/* The farthest row of column 1 in which blue, in 0101, spots red's unit. */
static int spotted_to(Play *play) {
    int farthest = 0;
    for (int row = 2; row <= 30; row++) {
        if (ls_spotter(play, 0, fixture_unit(play, "b"), hex(play, 100 + row)) != NONE)
            farthest = row;
    }
    return farthest;
}

#define WATCHER "a: {" MG ", at: 0101}"

TEST(LS_SPOT_1_woods_town_and_high_ground_block_sight) {
    const char *blocks[] = {"t: {type: woods, hexes: 0103}", "t: {type: town, hexes: 0103}",
                            "t: {elevation: 1, hexes: 0103}"};
    for (int i = 0; i < COUNT_OF(blocks); i++) {
        CHECK_EQ(spotted_to(drill(blocks[i], WATCHER, "b: {" INFANTRY ", at: 2030}", NULL)), 3);
    }
    CHECK_EQ(spotted_to(drill("t: {type: trench, hexes: 0103}", WATCHER,
                              "b: {" INFANTRY ", at: 2030}", NULL)),
             11);
}

TEST(LS_SPOT_2_spotting_range_depends_on_cover_size_fire_and_weather) {
    const char *trench = "t: {type: trench, columns: 1}";
    CHECK_EQ(spotted_to(drill("", WATCHER, "b: {type: ft-17, at: 2030}", NULL)), 13);
    CHECK_EQ(spotted_to(drill(trench, WATCHER, "b: {type: cavalry, at: 2030}", NULL)), 6);
    Play *play = drill(trench, WATCHER, "b: {" INFANTRY ", at: 2030}", NULL);
    CHECK_EQ(spotted_to(play), 4);
    piece(play, "b")->fired = 3;
    ls_battle(play)->clock = 4;
    CHECK_EQ(spotted_to(play), 13);
    ls_battle(play)->clock = 5;
    ls_battle(play)->weather = -9;
    CHECK_EQ(spotted_to(play), 2);
}

TEST(LS_SPOT_2_a_friend_can_spot_for_the_firer) {
    const char *trench = "t: {type: trench, hexes: 0107}";
    Asked asked;
    Play *play = drill(trench, WATCHER, "b: {" INFANTRY ", at: 0107}", NULL);
    CHECK_EQ(next_in(&asked, play, "a", PHASE_OFFENSIVE_FIRE), 0);
    play = drill(trench, WATCHER ", fo: {type: observer, at: 0110}", "b: {" INFANTRY ", at: 0107}",
                 NULL);
    CHECK_EQ(next_in(&asked, play, "a", PHASE_OFFENSIVE_FIRE), WHEN(1, PHASE_OFFENSIVE_FIRE));
}

TEST(LS_SPOT_3_high_ground_sees_farther_and_over_woods) {
    const char *hill = "h: {elevation: 1, hexes: 0101}, w: {type: woods, hexes: 0104}";
    CHECK_EQ(spotted_to(drill(hill, WATCHER, "b: {" INFANTRY ", at: 2030}", NULL)), 4);
    Play *play = drill(hill, WATCHER, "b: {" INFANTRY ", at: 2030}", "house_rules.elevation=true");
    CHECK_EQ(spotted_to(play), 14);
    CHECK_EQ(ls_spotter(play, 0, fixture_unit(play, "b"), hex(play, 105)), NONE);
}

TEST(a_mover_that_runs_into_a_hidden_unit_stops_and_finds_it) {
    Play *play = drill("r: {type: river, columns: 2}, t: {type: town, hexes: 0110}",
                       "a: {type: cavalry, at: 0104}",
                       "b: {" INFANTRY ", at: 0110, hidden: true}, c: {" INFANTRY ", at: 0130}",
                       "terrain_types.river.mounted=0");
    Asked asked;
    next_for(&asked, play, "a");
    take(&asked, ACT_DRIVE, 111);
    CHECK_EQ(where(play, "a"), 109);
    CHECK(play->units[fixture_unit(play, "b")].known);
}
