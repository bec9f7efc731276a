/* Fire, morale and close assault. */
#include "drill.h"
#include "sim/core/odds.h"

#define FAR "far: {" INFANTRY ", at: 2030}"

/* The chances of one attack by `a` on `b`, against those worked out by hand. */
static void check_odds(const char *terrain, const char *a, const char *b, double hit,
                       double destroyed) {
    Play *play = drill(terrain, a, b, NULL);
    Odds odds = odds_measure(play->game, fixture_unit(play, "a"), fixture_unit(play, "b"), 6000, 1);
    REQUIRE(!odds.refusal);
    CHECK_NEAR(odds.hit, hit, 0.025);
    CHECK_NEAR(odds.destroyed, destroyed, 0.025);
}

TEST(LS_FIRE_3_the_small_arms_table) {
    Play *play = drill("", "a: {" MG ", at: 0101}", FAR, NULL);
    static const int columns[][2] = {{1, 1},  {2, 2},  {4, 2},  {5, 3},  {8, 3},  {9, 4}, {15, 4},
                                     {16, 5}, {22, 5}, {23, 6}, {29, 6}, {30, 7}, {63, 7}};
    for (int i = 0; i < COUNT_OF(columns); i++)
        CHECK_EQ(ls_charts(play)->hits_on[columns[i][0]], columns[i][1]);
    check_odds("", "a: {" MG ", at: 0101}", "b: {" INFANTRY ", at: 0110}", 2. / 6, 2. / 6 * 2 / 6);
    check_odds("t: {type: woods, hexes: 0103}", "a: {" MG ", at: 0101}",
               "b: {" GUARDS ", at: 0103}", 1. / 6, 1. / 36);
    check_odds("", "a: {" MG ", at: 0101}", "b: {type: cavalry, at: 0103}", 3. / 6, 1. / 6);
}

TEST(LS_FIRE_1_LS_FIRE_4_fire_is_summed_and_one_die_hits_all_but_the_vehicle) {
    Play *play =
        drill("", "a: {" GUARDS ", count: 2, at: 0101}",
              "b: {" INFANTRY ", count: 2, at: 0104}, tank: {type: ft-17, at: 0104}", NULL);
    Asked asked;
    next_in(&asked, play, "a-1", PHASE_OFFENSIVE_FIRE);
    take(&asked, ACT_VOLLEY, 104);
    next_for(&asked, play, "a-2");
    take(&asked, ACT_VOLLEY, 104);
    DICE(play, 3, 5, 4);
    resolve(&asked);
    CHECK_DICE_USED(play);
    CHECK(lost(play, "b-2") && !lost(play, "b-1") && !lost(play, "tank"));
    CHECK(piece(play, "b-1")->pinned);
    /* Pinned by offensive fire, it loses its whole turn and unpins at the end of it. */
    CHECK_EQ(next_for(&asked, play, "b-1"), WHEN(2, PHASE_SMALL_ARMS));
}

TEST(LS_FIRE_2_a_pin_from_defensive_fire_lasts_to_the_end_of_the_player_turn) {
    Play *play = drill("", "a: {" GUARDS ", at: 0101}", "b: {" GUARDS ", at: 0102}", NULL);
    Asked asked;
    next_in(&asked, play, "b", PHASE_SMALL_ARMS);
    take(&asked, ACT_VOLLEY, 101);
    DICE(play, 1, 1);
    resolve(&asked);
    CHECK_EQ(next_for(&asked, play, "a"), WHEN(1, PHASE_SMALL_ARMS));
    CHECK_EQ(ls_battle(play)->phasing, 1);
}

TEST(LS_FIRE_2_LS_FIRE_5_a_second_pin_is_a_retreat_into_the_best_cover_or_death) {
    Play *play = drill("t: {type: woods, hexes: [0405, 0404]}", "a: {" MG ", at: 0502}",
                       "b: {" INFANTRY ", at: 0505}", NULL);
    int b = fixture_unit(play, "b");
    DICE(play, 1, 1);
    ls_check_morale(play, b, 0);
    CHECK_EQ(where(play, "b"), 505);
    ls_check_morale(play, b, 0);
    CHECK_EQ(where(play, "b"), 405);
    CHECK(piece(play, "b")->pinned);
    play = drill("", "a: {" MG ", at: 0303}", "b: {" INFANTRY ", at: 0101}", NULL);
    ls_retreat(play, fixture_unit(play, "b"), 0);
    CHECK(lost(play, "b"));
}

TEST(LS_FIRE_6_a_defender_fires_once_at_a_tank_or_at_troops_and_only_within_range) {
    const char *blue =
        "tank: {type: ft-17, at: 0503}, a: {" INFANTRY ", at: 0603}, c: {" INFANTRY ", at: 0514}";
    const char *red = "gun: {type: at-gun-37mm, at: 0505, facing: 0}";
    Asked asked;
    Play *play = drill("", blue, red, NULL);
    CHECK_EQ(next_for(&asked, play, "gun"), WHEN(1, PHASE_ANTI_TANK));
    CHECK_EQ(offered(&asked, ACT_VOLLEY, 0), NONE);
    take(&asked, ACT_WAIT, 0);
    CHECK_EQ(next_for(&asked, play, "gun"), WHEN(1, PHASE_SMALL_ARMS));
    CHECK(offered(&asked, ACT_VOLLEY, 603) != NONE && asked.options.count == 2);
    play = drill("", blue, red, NULL);
    next_for(&asked, play, "gun");
    take(&asked, ACT_ANTI_TANK, 503);
    CHECK_EQ(next_for(&asked, play, "gun"), WHEN(1, PHASE_OFFENSIVE_FIRE));
}

TEST(LS_FIRE_7_LS_FIRE_8_a_gun_suffers_to_its_flank_and_rear_and_shells_troops) {
    Play *play = drill("", "a: {type: gun-77mm, at: 0505, facing: 0}", FAR, NULL);
    static const int cases[][2] = {{501, 0}, {704, 0}, {705, 1}, {706, 1},
                                   {606, 2}, {509, 2}, {305, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        CHECK_EQ(ls_arc_modifier(play, 0, hex(play, cases[i][0])), cases[i][1]);
    /* 1 eliminates and 2 to 4 force a check. */
    check_odds("", "a: {type: gun-77mm, at: 0511, facing: 0}", "b: {" INFANTRY ", at: 0501}",
               4. / 6, 1. / 6 + 3. / 6 / 3);
    check_odds("", "a: {type: gun-77mm, at: 0511, facing: 180}", "b: {" INFANTRY ", at: 0501}",
               2. / 6, 2. / 6 / 3);
    check_odds("", "a: {type: at-gun-37mm, at: 0509, facing: 0}", "b: {" INFANTRY ", at: 0501}",
               2. / 6, 2. / 6 / 3);
    play = drill("", "a: {type: gun-77mm, at: 0505}", FAR, NULL);
    CHECK(ls_ready(play, 0));
    ls_pin(play, 0);
    CHECK(!ls_ready(play, 0));
}

TEST(LS_AT_1_LS_TANK_1_the_anti_tank_table_with_terrain_and_armour) {
    Play *play = drill("",
                       "a: {type: gun-77mm, at: 0101}, b: {type: at-gun-37mm, at: 0101}, c: {type: "
                       "ft-17-37mm, at: 0101}",
                       FAR, NULL);
    static const int kills[][11] = {{5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 0},
                                    {4, 4, 3, 3, 3, 2, 2, 2, 0, 0, 0},
                                    {3, 3, 2, 2, 2, 0, 0, 0, 0, 0, 0}};
    for (int unit = 0; unit < COUNT_OF(kills); unit++) {
        for (int range = 1; range <= 11; range++)
            CHECK_EQ(ls_shot(play, unit, range).kills, kills[unit][range - 1]);
    }
    CHECK_EQ(ls_shot(play, 2, 6).fire, 2);
    check_odds("", "a: {type: gun-77mm, at: 0101, facing: 180}", "b: {type: ft-17, at: 0104}",
               3. / 6, 3. / 6);
    check_odds("t: {type: town, hexes: 0104}", "a: {type: gun-77mm, at: 0101, facing: 180}",
               "b: {type: ft-17, at: 0104}", 2. / 6, 2. / 6);
    play = drill("", "a: {" MG ", at: 0101}", "b: {type: ft-17, at: 0102}", NULL);
    CHECK(odds_measure(play->game, 0, 1, 1, 1).refusal != NULL);
}

TEST(LS_AT_2_anti_tank_rifles_and_flamethrowers) {
    const char *woods = "t: {type: woods, hexes: 0102}";
    const char *flamer = "a: {" INFANTRY ", weapon: flamethrower, at: 0101}";
    check_odds("", "a: {" INFANTRY ", weapon: at-rifle, at: 0101}", "b: {type: ft-17, at: 0103}",
               1. / 6, 1. / 6);
    check_odds(woods, flamer, "b: {type: ft-17, armour: 0, at: 0102}", 3. / 6, 3. / 6);
    check_odds(woods, flamer, "b: {" INFANTRY ", at: 0102}", 3. / 6, 1. / 6);
    Play *play = drill(woods, flamer, "b: {" INFANTRY ", at: 0102}", NULL);
    CHECK_EQ(ls_shot(play, 0, 2).fire, 3);
    DICE(play, 5, 6);
    for (int fire = 8; fire >= 3; fire -= 5) {
        CHECK_EQ(ls_shot(play, 0, 1).fire, 8);
        ls_declare_volley(play, 0, hex(play, 102));
        ls_resolve_volleys(play, 0);
    }
    CHECK_EQ(ls_shot(play, 0, 1).fire, 3);
    play = drill(
        LINE,
        TRAIN
        ", f: {type: car-flamethrower, aboard: train}, r: {type: car-at-rifle, aboard: train}",
        FAR, NULL);
    CHECK_EQ(ls_reach(play, fixture_unit(play, "f")), 1);
    CHECK_EQ(ls_shot(play, fixture_unit(play, "r"), 5).kills, 1);
}

static Play *assault(const char *terrain, const char *blue, const char *red, int attack,
                     int defence) {
    Play *play = drill(terrain, blue, red, NULL);
    for (int unit = 0; unit < play->game->sides[0].end; unit++) {
        if (ls_can_assault(play, unit)) ls_declare_assault(play, unit, hex(play, 505));
    }
    DICE(play, attack, defence);
    ls_resolve_assaults(play, 0);
    CHECK_DICE_USED(play);
    return play;
}

TEST(LS_CA_1_LS_MOVE_3_each_side_adds_its_fighters_cover_and_a_charge) {
    const char *blue =
        "a: {" INFANTRY
        ", at: 0504}, h: {type: cavalry, at: 0604}, t: {type: ft-17, at: 0504}, m: {" MG
        ", at: 0504}";
    const char *red = "b: {" INFANTRY ", count: 2, at: 0505}, n: {" MG ", at: 0505}";
    Play *play = assault("t: {type: trench, hexes: 0505}", blue, red, 2, 3);
    CHECK_CONTAINS(fixture_log(), "2+4 against 3+3, a tie");
    CHECK_EQ(play->state->on_board[0] + play->state->on_board[1], 7);
    ls_pin(play, fixture_unit(play, "b-1"));
    ls_pin(play, fixture_unit(play, "a"));
    CHECK_EQ(ls_defence(play, hex(play, 505)), 2);
    CHECK(!ls_can_assault(play, fixture_unit(play, "a")));
}

TEST(LS_CA_2_the_loser_gives_up_a_unit_and_beaten_defenders_retreat_pinned_or_die) {
    const char *blue = "a: {" GUARDS ", at: 0504}, c: {" INFANTRY ", at: 0504}";
    const char *red =
        "b: {" GUARDS
        ", at: 0505}, cheap: {type: observer, at: 0505}, gun: {type: gun-77mm, at: 0505}";
    Play *play = assault("", blue, red, 1, 6);
    CHECK(lost(play, "c") && !lost(play, "a"));
    CHECK_EQ(where(play, "b"), 505);
    play = assault("t: {type: town, hexes: 0505}", blue, red, 6, 1);
    CHECK(lost(play, "cheap") && lost(play, "gun") && piece(play, "b")->pinned);
    CHECK_EQ(hex_distance(ls_map(play), hex(play, 504), hex(play, where(play, "b"))), 2);
    CHECK_EQ(where(play, "a"), 505);
}
