/* Spotting, fire, shells, melee and result cards, with scripted dice. */
#include "range.h"

static bool spotted(const char *b, double distance, const char *sets) {
    Play *play = range_open("infantry", b, distance, sets);
    Decision decision;
    unit_conceal(play, range_b(play));
    play_advance(play, &decision);
    return play->units[range_b(play)].known;
}

#define TRENCH TERRAIN("entrenchment", "rect: [20, 9, 40, 50]")

TEST(CF_SPOT_1_what_is_in_sight_and_unconcealed_or_has_fired_is_spotted) {
    CHECK(spotted("infantry", 50, NULL));
    CHECK(!spotted("infantry", 50, TERRAIN("building", "rect: [25, 20, 35, 25]")));
    Play *play = range_open("infantry", "heavy-mg, hidden: true", 15, TRENCH);
    int b = range_b(play);
    cf_troop(play, b)->concealed = true;
    range_open_fire(play);
    CHECK_EQ(play->tally.usage[CF_FIRE_4], 0);
    range_shoot(play, b, (CfShot){CF_SPREAD, A, NONE});
    CHECK(play->units[b].known);
}

TEST(CF_SPOT_2_the_concealed_are_spotted_within_6_or_12_inches) {
    CHECK(spotted("infantry, hidden: true", 6, TRENCH));
    CHECK(!spotted("infantry, hidden: true", 6.1, TRENCH));
    CHECK(spotted("light-tank, hidden: true", 12, TRENCH));
    CHECK(!spotted("light-tank, hidden: true", 12.1, TRENCH));
}

TEST(CF_SPOT_3_sight_reaches_2_inches_into_woods) {
    CHECK(spotted("infantry", 27, TERRAIN("jungle", "rect: [20, 30, 40, 50]")));
    CHECK(!spotted("infantry", 27.1, TERRAIN("jungle", "rect: [20, 30, 40, 50]")));
    CHECK_NEAR(
        range_odds("heavy-gun", "infantry", 30, TERRAIN("building", "rect: [26, 30, 34, 40]")).hit,
        0.3, TOLERANCE);
}

TEST(CF_FIRE_7_a_hit_rolls_for_each_figure_or_draws_cards) {
    Play *play = range_open("heavy-gun", "heavy-mg", 30, NULL);
    DICE(play, 1, /* figures */ 4, 5, 1);
    range_fire(play, CF_GUNFIRE);
    CHECK_DICE_USED(play);
    CHECK_EQ(play->units[range_b(play)].strength, 9);
    play = range_open("heavy-gun", "truck", 30, NULL);
    DICE(play, 1, CARD(9), CARD(6));
    range_fire(play, CF_GUNFIRE);
    CHECK_DICE_USED(play);
    CHECK_EQ(play->tally.usage[CF_CARD_1], 2);
}

TEST(CF_FIRE_8_guns_and_mgs_fire_within_45_degrees) {
    CHECK(!range_odds("heavy-gun", "truck", 30, "sides.blue.units.a.facing=22").refusal);
    CHECK_CONTAINS(range_odds("heavy-gun", "truck", 30, "sides.blue.units.a.facing=23").refusal,
                   "arc");
    CHECK_CONTAINS(range_odds("heavy-mg", "truck", 30, "sides.blue.units.a.facing=337").refusal,
                   "arc");
    CHECK(!range_odds("medium-tank", "truck", 30, "sides.blue.units.a.facing=180").refusal);
}

static bool goes_prone(const char *b, const char *sets) {
    Play *play = range_open("heavy-gun", b, 30, sets);
    DICE(play, 10);
    range_fire(play, CF_GUNFIRE);
    return cf_troop(play, range_b(play))->prone;
}

TEST(CF_FIRE_9_infantry_goes_prone_but_for_attacking_russians_and_japanese) {
    CHECK(goes_prone("infantry, nation: german", NULL));
    CHECK(!goes_prone("infantry, nation: russian", NULL));
    CHECK(!goes_prone("infantry, nation: japanese", NULL));
    CHECK(goes_prone("infantry, nation: japanese", "sides.red.posture=defend"));
}

TEST(CF_FIRE_10_dice_called_on_a_dead_stand_are_wasted_and_fire_may_split) {
    Play *play = range_open("half-track", "infantry", 20, NULL);
    DICE(play, 1, 1, 1, 1, /* the first hit kills both */ 1, 1);
    range_fire(play, CF_MASS);
    CHECK_DICE_USED(play);
    CHECK_EQ(play->units[range_b(play)].strength, 12);
    CHECK_CONTAINS(fixture_log(), "wastes 3 hits");

    play = range_open("half-track", "truck, count: 2", 20, NULL);
    int b = range_b(play);
    DICE(play, 1, 10, CARD(10), CARD(10), /* the other truck */ 10, 1, CARD(10), CARD(10));
    range_shoot(play, A, (CfShot){CF_SPREAD, b, b + 1});
    CHECK_DICE_USED(play);
    CHECK(!unit_alive(play, b) && !unit_alive(play, b + 1));
}

TEST(CF_FIRE_11_a_special_appears_within_3_inches_when_it_first_fires) {
    Play *play = range_open("infantry, special: bazooka", "light-tank", 15, NULL);
    CHECK(!cf_stand_on_table(play, A, 7));
    range_fire(play, CF_SPECIAL);
    CHECK(cf_stand_on_table(play, A, 7));
    CHECK(point_within(cf_stand_at(play, A, 7), cf_stand_at(play, A, 0), 3 * INCH));
    range_move(play, A, 30, 0);
    CHECK(cf_stand_on_table(play, A, 7));
}

TEST(CF_FIRE_12_a_sniper_gets_better_with_each_shot_in_a_row) {
    Play *play =
        range_open("infantry, special: sniper", "infantry, nation: russian, count: 2", 15, NULL);
    for (int shot = 1; shot <= 3; shot++) {
        CfTarget target = cf_target(play, play->units[A].at, range_b(play));
        CHECK_EQ(cf_needs(play->game, CF_SNIPER, &target, cf_sniper_bonus(play, A, range_b(play))),
                 5 + shot);
        DICE(play, 6 + shot);
        CHECK(!range_fire(play, CF_SPECIAL));
    }
    CHECK_EQ(cf_sniper_bonus(play, A, range_b(play) + 1), 1);
    DICE(play, 9, 6, 6);
    CHECK(range_fire(play, CF_SPECIAL));
}

TEST(CF_IND_1_the_spotter_must_see_and_the_shell_lands_at_the_guess) {
    const char *wall = TERRAIN("building", "rect: [25, 10, 35, 15]");
    CHECK(range_odds("heavy-mortar", "infantry", 30, wall).refusal != NULL);
    Play *play =
        range_open("heavy-mortar, attendant: {type: spotter, at: [50, 30]}", "truck", 30, wall);
    DICE(play, 841, 159, 500); /* one deviation long, one short, and true */
    range_open_fire(play);
    CHECK_CONTAINS(fixture_log(), "calls 33.0\" for a true 30.0\"");
    CHECK_CONTAINS(fixture_log(), "calls 27.0\" for a true 30.0\"");
    CHECK(!unit_alive(play, range_b(play)));
}

TEST(CF_IND_2_the_error_halves_for_each_shot_at_an_unmoved_target) {
    Play *play = range_open("heavy-gun", "infantry", 40, NULL);
    int b = range_b(play);
    for (int shot = 0; shot < 3; shot++) {
        CHECK_EQ(cf_guess_error(play, A, b), 4 * INCH >> shot);
        DICE(play, 1);
        range_fire(play, CF_SHELLS);
    }
    unit_move(play, b, inches(30, 35));
    CHECK_EQ(cf_guess_error(play, A, b), 3 * INCH);
    /* Within 1.875" of 30", with a deviation of 3": erf(0.442) = 0.468 for each of three shells. */
    CHECK_NEAR(range_odds("heavy-mortar", "medium-tank", 30, NULL).hit, 1 - pow(1 - 0.468, 3),
               TOLERANCE);
}

/* One shell, `face` being the quantile of its error at 20", where the deviation is 2". */
static Play *shell(const char *a, const char *b, int face, const char *sets) {
    Play *play = range_open(a, b, 20, sets);
    DICE(play, face, CARD(9), CARD(9));
    cf_shell(play, A, range_b(play), 1);
    return play;
}

TEST(CF_IND_3_bursts_are_1_5_and_2_25_inches_across) {
    Play *play = shell("light-gun", "spotter", 635, NULL); /* 0.69" long */
    CHECK(!unit_alive(play, range_b(play)));
    play = shell("light-gun", "spotter", 660, NULL); /* 0.82" */
    CHECK(unit_alive(play, range_b(play)));
    play = shell("heavy-gun", "spotter", 705, NULL); /* 1.08" */
    CHECK(!unit_alive(play, range_b(play)));
    play = shell("heavy-mortar", "spotter", 725, NULL); /* 1.20" */
    CHECK(unit_alive(play, range_b(play)));
}

TEST(CF_IND_4_a_burst_ignores_cover_and_wrecks_what_it_half_covers) {
    Play *play = shell("light-mortar", "infantry", 500, TRENCH);
    CHECK_EQ(play->units[range_b(play)].strength, 12);
    play = shell("heavy-mortar", "medium-tank", 680, NULL); /* 0.94" */
    CHECK(!unit_alive(play, range_b(play)));
    CHECK_EQ(shell("heavy-mortar", "medium-tank", 770, NULL)->tally.usage[CF_CARD_1],
             1); /* 1.48" */
    CHECK_EQ(shell("heavy-mortar", "truck", 770, NULL)->tally.usage[CF_CARD_1], 2);
    CHECK_EQ(shell("heavy-mortar", "truck", 850, NULL)->tally.usage[CF_CARD_1], 0);
}

TEST(CF_IND_5_a_truck_takes_its_load_with_it) {
    Play *play =
        shell("heavy-mortar", "truck", 500, "sides.red.units.gun={type: light-gun, aboard: b}");
    CHECK_EQ(play->units[fixture_unit(play, "gun")].status, UNIT_LOST);
    CHECK_EQ(play->tally.usage[CF_IND_5], 1);
}

TEST(CF_MEL_1_and_CF_MEL_2_stands_roll_with_their_figures_until_one_is_gone) {
    /* The leader (2 figures and the officer) steps up against the spotter's 3. */
    Play *play = range_open("heavy-mg", "spotter", 1.5, NULL);
    DICE(play, /* 6 v 6 */ 3, 3, /* 7 v 6 */ 4, 3, /* 4 v 5 */ 1, 3, /* 5 v 4 */ 3, 2,
         /* 4 v 3 */ 2, 2);
    cf_melee(play, A, range_b(play));
    CHECK_DICE_USED(play);
    CHECK(!unit_alive(play, range_b(play)));
    CHECK_EQ(play->units[A].strength, 10);
    play = range_open("infantry, nation: japanese", "infantry", 1.5, NULL);
    CHECK_EQ(cf_contact(play, A), range_b(play));
    cf_melee(play, A, range_b(play));
    CHECK_EQ(play->tally.usage[CF_MEL_2], 7);
}

static Play *draw(int rank, const char *sets) {
    Play *play = range_open("infantry", "medium-tank", 20, sets);
    DICE(play, CARD(rank));
    cf_hit_vehicle(play, range_b(play), 1, A);
    return play;
}

static Point after_card(int rank) {
    Play *play = draw(rank, NULL);
    CHECK_EQ(cf_forced(play, range_b(play)), NONE);
    play->state->turn++;
    cf_obey_result(play, range_b(play));
    return play->units[range_b(play)].at;
}

TEST(CF_CARD_1_every_result_card) {
    for (int rank = 2; rank <= CARD_ACE; rank++) {
        Play *play = draw(rank, NULL);
        CHECK_EQ(unit_alive(play, range_b(play)), rank != 4 && rank < 10);
    }
    Play *play = draw(6, NULL);
    CHECK_EQ(cf_allowance(play, range_b(play)), 0);
    CHECK_EQ(cf_arms(play, range_b(play)).mg_dice, 4);
    play = draw(8, NULL);
    CHECK_EQ(cf_arms(play, range_b(play)).mg_dice, 0);
    /* It faces south from (30, 25). */
    CHECK(point_equal(after_card(9), inches(30, 25)));
    CHECK(point_equal(after_card(3), inches(30, 31)));
    CHECK(point_equal(after_card(7), inches(18, 25)));
    CHECK(point_equal(after_card(5), inches(42, 25)));
}

TEST(CF_CARD_1_a_dazed_tank_holds_its_fire_but_a_halted_one_shoots) {
    for (int dazed = 0; dazed < 2; dazed++) {
        Play *play = draw(dazed ? 2 : 9, "turns=1");
        while (play_step(play)) continue;
        CHECK_EQ(play->tally.units[range_b(play)].activations, !dazed);
        CHECK(point_equal(play->units[range_b(play)].at, inches(30, 25)));
    }
}

TEST(CF_CARD_1_an_explosion_hits_all_infantry_within_8_inches) {
    Play *play =
        range_open("spotter", "truck", 8, "sides.red.units.far={type: spotter, at: [30, 21.1]}");
    DICE(play, CARD(4), 1, 5, 4);
    cf_hit_vehicle(play, range_b(play), 1, A);
    CHECK_DICE_USED(play);
    CHECK_EQ(play->units[A].strength, 1);
    CHECK_EQ(play->units[fixture_unit(play, "far")].strength, 3);
}

TEST(CF_CARD_2_forced_moves_queue_and_may_end_in_the_river_or_off_the_table) {
    Play *play = range_open("infantry", "truck", 30, TERRAIN("river", "rect: [0, 15, 60, 20]"));
    int b = range_b(play);
    DICE(play, CARD(7), CARD(5));
    cf_hit_vehicle(play, b, 2, A);
    play->state->turn = 1;
    cf_obey_result(play, b);
    CHECK(point_equal(play->units[b].at, inches(12, 35)));
    CHECK_EQ(cf_forced(play, b), NONE);
    play->state->turn = 2;
    cf_obey_result(play, b);
    CHECK_EQ(play->state->measures[CF_DRIVEN_INTO_RIVER], 1);
    CHECK(!unit_alive(play, b));

    play = draw(3, "sides.red.units.b.at=[30, 56]");
    play->state->turn = 1;
    cf_obey_result(play, range_b(play));
    CHECK(!unit_alive(play, range_b(play)));
}
