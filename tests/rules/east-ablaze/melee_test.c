/* Charges, melee and bombs. */
#include "skirmish.h"

#define A(fields) "a: {type: infantry, class: 4, morale: 4, " fields ", at: [24, 10]}"
#define B(fields) "b: {type: infantry, class: 4, morale: 4, " fields ", at: [24, 15]}"
#define HOUSE "h: {type: building, rect: [21, 13, 27, 19]}"
#define ONE_ROUND "house_rules.melee_rounds=1"

enum { PLENTY = 20 * INCH };

static int occurrences(const char *part) {
    int count = 0;
    for (const char *at = fixture_log(); (at = strstr(at, part)); at++) count++;
    return count;
}

TEST(EA_MELEE_1_EA_MELEE_7_c5_troops_must_pass_a_test_to_close) {
    Play *play = skirmish(A("figures: 2"), B("figures: 2"), "sides.blue.units.a.class=5");
    DICE(play, 4, 5);
    act(play, "a", ACT_CHARGE, "b", 0);
    CHECK(AT("a").y == 10 * INCH && TROOP("a")->markers == 0);
    act(play, "a", ACT_CHARGE, "b", 0);
    CHECK_EQ(play->state->measures[MEASURE_MELEES], 1);
    CHECK(!ea_charge_needs_test(skirmish(A("figures: 2"), B("figures: 2"), NULL), 0));
    CHECK(!ea_charge_needs_test(skirmish(A("options: [irregular, warriors]"), B("figures: 2"),
                                         "sides.blue.units.a.class=5"),
                                0));
    CHECK(!ea_charge_needs_test(skirmish(A("figures: 2"), B("figures: 2"),
                                         "sides.blue.units.a.class=5;house_rules.melee=false"),
                                0));
}

TEST(EA_MELEE_2_those_who_can_reach_fight_and_defenders_shift_in) {
    Play *play = skirmish(A("figures: 1"), B("figures: 10"), ONE_ROUND);
    act(play, "a", ACT_CHARGE, "b", 0);
    CHECK_LOG("brings 1 into contact with 1 of b, and 4 more shift in");
    for (int spare = 0; spare < 2; spare++) {
        play = skirmish(A("figures: 10"), B("figures: 10"), ONE_ROUND);
        ea_formation_move(play, U("a"), inches(24, 12.9), 0);
        ea_melee(play, U("a"), U("b"), spare * 2 * INCH);
        CHECK_LOG(spare ? "brings 10 into contact with 10"
                        : "brings 5 into contact with 5 of b, and 5 more");
    }
}

TEST(EA_MELEE_3_figures_are_paired_evenly_and_each_extra_gives_2) {
    Play *play = skirmish(A("figures: 5"), B("figures: 2"), ONE_ROUND);
    DICE(play, 1, 3, 1, 5);
    ea_melee(play, U("a"), U("b"), PLENTY);
    CHECK_LOG("scores 3 (+2) in round 1 against 3 (+0)");
    CHECK_LOG("scores 5 (+4) in round 1 against 5 (+0)");
    CHECK(LEFT("a") == 5 && LEFT("b") == 2);
    play = skirmish(A("figures: 5"), B("figures: 2"), ONE_ROUND ";house_rules.melee=false");
    ea_melee(play, U("a"), U("b"), PLENTY);
    CHECK_EQ(occurrences("(+2) in round 1"), 2);
}

TEST(EA_MELEE_4_a_building_is_fought_at_its_openings_until_the_defender_loses) {
    Play *play = skirmish_on(HOUSE, A("figures: 12"), B("figures: 6"), NULL);
    /* Four drawn combats, four of which the attacker wins one, and the defender's two tests. */
    DICE(play, 3, 2, 3, 2, 3, 2, 3, 2, 6, 1, 2, 2, 2, 2, 2, 2, 6, 6);
    ea_melee(play, U("a"), U("b"), PLENTY);
    CHECK_EQ(occurrences("(+0) in round 1"), 4);
    CHECK_EQ(occurrences("(+0) in round 2"), 4);
    CHECK_EQ(occurrences("(+2) in round 3") + occurrences("(+4) in round 3"), 5);
}

TEST(EA_OPT_4_an_engineer_breaches_a_building_that_he_touches) {
    Play *play = skirmish_on(HOUSE, A("figure_options: {engineer: 1}"), B("figures: 6"), NULL);
    CHECK_EQ(offered(play, "a", ACT_BREACH, 0), 0);
    ea_formation_move(play, U("a"), inches(24, 11.8), 0);
    CHECK_EQ(offered(play, "a", ACT_BREACH, 0), 1);
    DICE(play, 3, 4);
    act(play, "a", ACT_BREACH, "b", 0);
    CHECK(ea_walled_in(play, U("b")));
    act(play, "a", ACT_BREACH, "b", 0);
    CHECK(!ea_walled_in(play, U("b")));
}

static int edge(const char *terrain, const char *sets) {
    const Play *play = skirmish_on(terrain, A("figures: 2"), B("figures: 2"), sets);
    return ea_melee_bonus(play, 0, 1, false) - ea_melee_bonus(play, 1, 0, true);
}

TEST(EA_MELEE_5_EA_OPT_2_modifiers) {
    const char *wood = "w: {type: woods, circle: [24, 16, 3]}";
    CHECK_EQ(edge("", NULL), 0);
    CHECK_EQ(edge("", "sides.blue.units.a.class=2"), 1);
    CHECK_EQ(edge("", "sides.blue.units.a.type=cavalry"), 1);
    CHECK_EQ(edge("", "sides.blue.units.a.options=[ferocious]"), 1);
    CHECK_EQ(edge(wood, NULL), -1);
    CHECK_EQ(edge(wood, "sides.blue.units.a.type=cavalry"), -1);
}

TEST(EA_MELEE_5_EA_MELEE_6_the_higher_kills_and_the_loser_tests_once_more) {
    Play *play = skirmish(A("figures: 3"), B("figures: 3"), ONE_ROUND);
    DICE(play, 4, 3, 5, 1, 2, 6, /* a's test */ 6, /* b's two and the extra */ 1, 1, 1);
    ea_melee(play, U("a"), U("b"), PLENTY);
    CHECK_DICE_USED(play);
    CHECK(LEFT("a") == 2 && LEFT("b") == 1);
    CHECK(TROOP("a")->markers == 0 && TROOP("b")->markers == 3);
}

TEST(EA_MELEE_6_EA_OPT_3_a_lance_counts_once_and_after_three_rounds_the_attacker_retires) {
    Play *play = skirmish("a: {type: cavalry, figures: 1, options: [lance], at: [24, 14]}",
                          "b: {type: cavalry, figures: 1, at: [24, 15]}", NULL);
    DICE(play, 2, 3, 3, 3, 4, 4);
    ea_melee(play, U("a"), U("b"), 0);
    CHECK_DICE_USED(play);
    CHECK(LEFT("a") == 1 && LEFT("b") == 1);
    CHECK_INCHES(AT("a").y, 11);
}

TEST(EA_MELEE_7_short_charges_routers_and_vehicles) {
    Play *play = skirmish(A("figures: 3"), B("figures: 5"), "sides.red.units.b.at=[24, 22]");
    DICE(play, 4, 4);
    act(play, "a", ACT_CHARGE, "b", 0);
    CHECK_NEAR(dist_inches(AT("a").y), 18, 0.2);
    TROOP("b")->routing = true;
    act(play, "a", ACT_CHARGE, "b", 0);
    CHECK(LEFT("a") == 3 && LEFT("b") == 2);
    play = skirmish(A("figures: 3"), "b: {type: tank, at: [24, 15]}", NULL);
    CHECK(!ea_can_charge(play, U("b"), U("a")));
    DICE(play, 3, 3, 6, 6);
    act(play, "a", ACT_CHARGE, "b", 0);
    CHECK_DICE_USED(play);
    CHECK_EQ(TROOP("b")->crew, 2);
}

#define BOMBERS                                                                                    \
    "a: {type: infantry, figures: 5, class: 3, morale: 3, options: [bombs], at: [24, 10]}"

TEST(EA_BOMB_1_bombs_help_in_melee_against_those_without) {
    CHECK_EQ(edge("", "sides.blue.units.a.options=[bombs]"), 1);
    CHECK_EQ(edge("", "sides.blue.units.a.options=[bombs];sides.red.units.b.options=[bombs]"), 0);
    CHECK_EQ(edge("", "sides.blue.units.a.options=[bombs];house_rules.bombs=false"), 0);
    CHECK_CONTAINS(
        fixture_messages(skirmish_text("", A("figure_options: {bombs: 2}"), B("figures: 2")), NULL),
        "whole unit");
}

TEST(EA_BOMB_2_EA_BOMB_6_who_may_attack_what) {
    CHECK_EQ(offered(skirmish(BOMBERS, B("figures: 2"), NULL), "a", ACT_BOMB, 0), 1);
    CHECK_EQ(
        offered(skirmish(BOMBERS, B("figures: 2"), "sides.blue.units.a.class=4"), "a", ACT_BOMB, 0),
        0);
    CHECK_EQ(
        offered(skirmish(BOMBERS, B("figures: 2"), "house_rules.bombs=false"), "a", ACT_BOMB, 0),
        0);
    const char *variant = "house_rules.bombs_only_against_vehicles=true";
    CHECK_EQ(offered(skirmish(BOMBERS, B("figures: 2"), variant), "a", ACT_BOMB, 0), 0);
    CHECK_EQ(offered(skirmish(BOMBERS, "b: {type: tank, at: [24, 16]}", variant), "a", ACT_BOMB, 0),
             1);
}

TEST(EA_BOMB_3_a_third_throw_and_the_rest_shoot_first) {
    Play *play = skirmish(BOMBERS, B("figures: 6"), "sides.red.units.b.at=[24, 13]");
    DICE(play, 2, 2, 2, 6, 1, 1);
    act(play, "a", ACT_BOMB, "b", 0);
    CHECK_DICE_USED(play);
    CHECK_LOG("picks 2 of its 5");
    CHECK_LOG("3 dice (rifle)");
    for (int face = 3; face <= 4; face++) {
        play = skirmish(BOMBERS, B("figures: 6"),
                        "sides.red.units.b.at=[24, 13];house_rules.carriers_per_thrower=2");
        DICE(play, face);
        act(play, "a", ACT_BOMB, "b", 0);
        CHECK_LOG(face == 3 ? "picks 2 of" : "picks 3 of");
    }
    play = skirmish(BOMBERS, "b: {type: tank, at: [24, 14]}", "house_rules.bombs=false");
    DICE(play, 1, 1, 1, 1, 1);
    act(play, "a", ACT_BOMB, "b", 0);
    CHECK_EQ(occurrences("throws a bomb"), 5);
}

TEST(EA_BOMB_4_the_attack_takes_a_morale_test_that_leaves_no_marker) {
    Play *play = skirmish(BOMBERS, "b: {type: tank, at: [24, 14]}", NULL);
    DICE(play, 3);
    act(play, "a", ACT_BOMB, "b", 0);
    CHECK(occurrences("throws a bomb") == 0 && TROOP("a")->markers == 0);
    DICE(play, 4, 4, 6);
    act(play, "a", ACT_BOMB, "b", 0);
    CHECK_EQ(LEFT("b"), 0);
}

TEST(EA_BOMB_5_EA_BOMB_7_a_hit_kills_and_neighbours_save) {
    Play *play = skirmish(BOMBERS, B("figures: 6"), "sides.red.units.b.at=[24, 18]");
    /* The move, the test, a 4 that misses after moving, a hit, two saves and two tests. */
    DICE(play, 4, 4, 3, 4, 5, 5, 4, 6, 6);
    act(play, "a", ACT_BOMB, "b", 0);
    CHECK_DICE_USED(play);
    CHECK(LEFT("b") == 4 && LEFT("a") == 5);
    play = skirmish(BOMBERS, "b: {type: tank, at: [24, 14]}",
                    "sides.blue.units.a.figure_options={engineer: 1}");
    DICE(play, 4, 4, 5);
    act(play, "a", ACT_BOMB, "b", 0);
    CHECK_EQ(LEFT("b"), 0);
}

TEST(EA_BOMB_2_an_attack_is_offered_from_as_far_as_bombs_carry) {
    Play *play =
        skirmish("a: {type: infantry, class: 2, options: [bombs], at: [24, 10]}",
                 "b: {type: infantry, class: 4, at: [24, 24]}", "house_rules.bomb_range=12");
    CHECK_EQ(offered(play, "a", ACT_BOMB, 0), 1);
}
