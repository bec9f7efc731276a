/* `odds` against chances worked out by hand. One result card destroys 24 times in 52. */
#include "range.h"

#define FACING(degrees) "sides.red.units.b.facing=" #degrees
#define ROUND_B(type) TERRAIN(type, "rect: [26, 33.5, 34, 40]")

static const double one_card = 24.0 / 52;
static const double two_cards = 1 - 28.0 / 52 * 27 / 51;

/* The chance that any of the dice shows `needs` or less. */
static double any(int dice, int needs) { return 1 - pow(1 - needs / 10.0, dice); }

TEST(CF_FIRE_3_every_row_of_the_gun_table) {
    Odds odds = range_odds("heavy-gun", "infantry", 30, NULL);
    CHECK_NEAR(odds.hit, 0.6, TOLERANCE);
    CHECK_NEAR(odds.mean_losses, 0.6 * 2 * 4 / 6, 2 * TOLERANCE);
    odds = range_odds("heavy-gun", "truck", 30, NULL);
    CHECK_NEAR(odds.hit, 0.7, TOLERANCE);
    CHECK_NEAR(odds.destroyed, 0.7 * two_cards, TOLERANCE);
    odds = range_odds("heavy-gun", "medium-tank", 30, NULL);
    CHECK_NEAR(odds.hit, 0.4, TOLERANCE);
    CHECK_NEAR(odds.destroyed, 0.4 * one_card, TOLERANCE);
    odds = range_odds("heavy-gun", "medium-tank", 30, FACING(90));
    CHECK_NEAR(odds.hit, 0.6, TOLERANCE);
    CHECK_NEAR(odds.destroyed, 0.6 * one_card, TOLERANCE);
    odds = range_odds("heavy-gun", "medium-tank", 30, FACING(0));
    CHECK_NEAR(odds.hit, 0.7, TOLERANCE);
    CHECK_NEAR(odds.destroyed, 0.7 * two_cards, TOLERANCE);
    odds = range_odds("medium-tank", "light-gun", 30, NULL);
    CHECK_NEAR(odds.hit, 0.5, TOLERANCE);
    CHECK_NEAR(odds.destroyed, 0.5 * pow(4.0 / 6, 3), TOLERANCE);
}

TEST(CF_FIRE_4_every_row_of_the_infantry_table) {
    /* A half-track's MG has 4 dice; with one die to the MG, the row shows plainly. */
    const char *one_die = "house_rules.light_mg_dice=1";
    CHECK_NEAR(range_odds("half-track", "truck", 20, one_die).hit, 0.8, TOLERANCE);
    CHECK_NEAR(range_odds("half-track", "truck", 20, one_die).destroyed, 0.8 * two_cards,
               TOLERANCE);
    CHECK_NEAR(range_odds("half-track", "light-gun", 20, one_die).hit, 0.5, TOLERANCE);
    CHECK_NEAR(range_odds("half-track", "infantry", 20, one_die).hit, 0.5, TOLERANCE);
    Odds odds = range_odds("infantry, special: bazooka", "medium-tank", 12, FACING(0));
    CHECK_NEAR(odds.hit, 0.8, TOLERANCE);
    CHECK_NEAR(odds.destroyed, 0.8 * one_card, TOLERANCE);
    CHECK(range_odds("infantry, special: sniper", "light-tank", 12, NULL).refusal != NULL);
    CHECK(range_odds("heavy-mg", "half-track", 12, NULL).refusal != NULL);
}

TEST(CF_FIRE_4_dice_for_rifles_and_machine_guns) {
    CHECK_NEAR(range_odds("infantry", "infantry", 20, NULL).hit, any(4, 5), TOLERANCE);
    /* 12 rifles and 4 MG dice over 7 stands of 2: two stands take 3 dice, five take 2. A die kills
     * a given figure one time in three. */
    CHECK_NEAR(range_odds("infantry", "infantry", 15, NULL).mean_losses,
               4 * (1 - pow(2.0 / 3, 3)) + 10 * (1 - pow(2.0 / 3, 2)), 0.1);
    /* 18 dice: four stands take 3, three take 2. */
    CHECK_NEAR(range_odds("heavy-mg", "infantry", 30, NULL).mean_losses,
               8 * (1 - pow(2.0 / 3, 3)) + 6 * (1 - pow(2.0 / 3, 2)), 0.1);
    CHECK_EQ(cf_arms(range_open("infantry, nation: russian", "truck", 10, NULL), A).rifles, 23);
}

TEST(CF_FIRE_5_every_modifier) {
    CHECK_NEAR(range_odds("heavy-gun", "infantry", 30, ROUND_B("woods")).hit, 0.5, TOLERANCE);
    CHECK_NEAR(range_odds("heavy-gun", "infantry", 30, ROUND_B("entrenchment")).hit, 0.3,
               TOLERANCE);
    CHECK_NEAR(range_odds("heavy-gun", "light-tank", 30, NULL).hit, 0.6, TOLERANCE);
    CHECK_NEAR(range_odds("light-gun", "medium-tank", 20, NULL).hit, 0.2, TOLERANCE);
    CHECK_NEAR(range_odds("heavy-gun", "medium-tank", 21, NULL).hit, 0.4, TOLERANCE);
    CHECK_NEAR(range_odds("heavy-gun", "medium-tank", 20.9, NULL).hit, 0.6, TOLERANCE);
    CHECK_NEAR(range_odds("heavy-gun", "medium-tank", 10.5, NULL).hit, 0.6, TOLERANCE);
    CHECK_NEAR(range_odds("heavy-gun", "medium-tank", 10.4, NULL).hit, 1, 0);
    /* Below 5, lighter +2, heavy cover +3: only the natural 1 is left. */
    CHECK_NEAR(range_odds("light-gun", "medium-tank", 30, ROUND_B("entrenchment")).hit, 0.1,
               TOLERANCE);

    Play *play = range_open("heavy-gun", "infantry", 30, ROUND_B("woods"));
    cf_troop(play, range_b(play))->prone = true;
    int hits = 0;
    for (int face = 1; face <= 10; face++) {
        DICE(play, face, 6, 6);
        hits += range_fire(play, CF_GUNFIRE);
    }
    CHECK_EQ(hits, 3); /* below 7, prone +2, light cover +1 */
}

TEST(CF_FIRE_6_weight_counts_only_against_armour_and_faces_are_90_degrees) {
    CHECK_NEAR(range_odds("light-gun", "heavy-gun", 20, NULL).hit, 0.5, TOLERANCE);
    CHECK_NEAR(range_odds("light-gun", "half-track", 20, NULL).hit, 0.4, TOLERANCE);
    CHECK_NEAR(range_odds("medium-tank", "half-track", 30, NULL).hit, 0.6, TOLERANCE);
    CHECK_NEAR(range_odds("heavy-gun", "medium-tank", 30, FACING(135)).hit, 0.4, TOLERANCE);
    CHECK_NEAR(range_odds("heavy-gun", "medium-tank", 30, FACING(134)).hit, 0.6, TOLERANCE);
    CHECK_NEAR(range_odds("heavy-gun", "medium-tank", 30, FACING(45)).hit, 0.7, TOLERANCE);
    CHECK_EQ(cf_arms(range_open("heavy-mg", "truck", 10, NULL), A).rifles, 2);
}

TEST(CF_FIRE_1_and_CF_FIRE_2_ranges) {
    static const struct {
        const char *unit, *target;
        double range;
    } rows[] = {{"infantry", "truck", 24},
                {"light-mortar", "truck", 24},
                {"light-tank", "medium-tank", 30},
                {"light-gun", "truck", 30},
                {"heavy-mg", "truck", 42},
                {"heavy-mortar", "truck", 42},
                {"heavy-gun", "truck", 42},
                {"medium-tank", "truck", 42},
                {"infantry, special: at-rifle", "light-tank", 18}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        for (int beyond = 0; beyond < 2; beyond++) {
            Play *play =
                range_open(rows[i].unit, rows[i].target, rows[i].range + 0.1 * beyond, NULL);
            CHECK_EQ(cf_attack(play, A, range_b(play), &(Attack){0}) != NULL, beyond);
        }
    }
    Play *play = range_open("infantry", "truck", 18.1, NULL);
    CfTarget target = cf_target(play, play->units[A].at, range_b(play));
    CHECK_EQ(cf_needs(play->game, CF_RIFLE, &target, 0), 0);
    CHECK(cf_shell_reaches(play->game, CF_HEAVY_MORTAR, 21 * INCH / 2));
    CHECK(!cf_shell_reaches(play->game, CF_HEAVY_MORTAR, 10 * INCH));
}

TEST(the_duel_example_gives_its_stated_answer) {
    Play *play = fixture_open(SOURCE_DIR "/examples/duel.yaml", NULL);
    Odds odds = odds_measure(play->game, fixture_unit(play, "blue.gun"),
                             fixture_unit(play, "red.tank"), 50000, 1);
    CHECK_NEAR(odds.hit, 0.4, 0.008);
    CHECK_NEAR(odds.destroyed, 0.1846, 0.008);
}
