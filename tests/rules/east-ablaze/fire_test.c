/* Shooting, priority and ammunition. */
#include <stdio.h>

#include "sim/core/odds.h"
#include "skirmish.h"

#define ONE "a: {type: infantry, figures: 1, class: 3, at: [24, 10]}"
#define SQUAD "a: {type: infantry, figures: 4, class: 4, at: [24, 10]}"
#define MARK "b: {type: infantry, figures: 6, class: 3, morale: 2, at: [24, 20]}"
#define NEAR_AND_FAR                                                                               \
    "near: {type: infantry, figures: 2, class: 3, at: [17, 14]}, "                                 \
    "far: {type: infantry, figures: 2, class: 3, at: [30, 24]}"

/* The roll that blue's `a` is logged as needing against red's `b`; 0 if it has no shot. */
static int need_on(const char *terrain, const char *blue, const char *red, const char *sets) {
    Play *play = skirmish_on(terrain, blue, red, sets);
    shoot(play, "a", "b");
    const char *needs = strstr(fixture_log(), "\": needs ");
    return needs ? needs[strlen("\": needs ")] - '0' : 0;
}

TEST(EA_FIRE_6_rolls_to_hit) {
    CHECK_EQ(need_on("", ONE, MARK, NULL), 5);
    CHECK_EQ(need_on("", ONE, MARK, "sides.red.units.b.at=[24, 30]"), 6);
    CHECK_EQ(need_on("", ONE, MARK, "sides.red.units.b.at=[24, 36]"), 0);
    CHECK_EQ(need_on("", ONE, MARK, "sides.red.units.b.class=4"), 4);
    CHECK_EQ(need_on("", "a: {type: character, options: [rifle], at: [24, 10]}", MARK, NULL), 4);
    Play *play = skirmish(ONE, MARK, "sides.red.units.b.at=[24, 30]");
    FireOrder moved = {.target = U("b"), .moved = true};
    DICE(play, 6, 3, 6, 4, 6);
    CHECK_EQ(ea_fire(play, U("a"), &moved).hits, 0);
    CHECK_EQ(ea_fire(play, U("a"), &moved).hits, 1);
    CHECK_DICE_USED(play);
    TROOP("a")->markers = 2;
    CHECK_EQ(ea_fire(play, U("a"), &moved).dice, 0);
}

TEST(EA_FIRE_6_a_natural_1_misses) {
    Play *play = skirmish("a: {type: character, options: [rifle], at: [24, 10]}", MARK,
                          "house_rules.short_to_hit=2");
    DICE(play, 1);
    CHECK_EQ(shoot(play, "a", "b").hits, 0);
}

TEST(EA_FIRE_7_EA_CORE_3_saves_by_cover_and_one_hit_kills) {
    const char *const grounds[] = {"", "w: {type: woods, circle: [24, 21, 3]}",
                                   "h: {type: building, rect: [21, 17, 27, 23]}"};
    for (int cover = 0; cover < COVER_LEVELS; cover++) {
        Play *play = skirmish_on(grounds[cover], ONE, MARK, NULL);
        DICE(play, 5, 5 - cover, 5, 4 - cover, 6);
        shoot(play, "a", "b");
        CHECK_EQ(LEFT("b"), 6);
        shoot(play, "a", "b");
        CHECK_EQ(LEFT("b"), 5);
        CHECK_DICE_USED(play);
    }
}

TEST(EA_FIRE_7_the_nearest_die_first_and_specialists_last) {
    Play *play = skirmish(ONE, MARK, "sides.red.units.b.figure_options={lmg: 1, nco: 1}");
    Point east = inches(48, 20);
    Point nearest = ea_nearest_place(play, U("b"), east);
    ea_figures_kill(play, U("b"), 1, east, NONE, NONE);
    for (int i = 0; i < LEFT("b"); i++) CHECK(ea_figure_at(play, U("b"), i).x < nearest.x);
    ea_figures_kill(play, U("b"), 3, AT("b"), NONE, NONE);
    CHECK(ea_figures(play, U("b"))[0].specialist && ea_figures(play, U("b"))[1].specialist);
}

TEST(EA_FIRE_7_EA_WPN_1_odds_of_a_volley_match_the_arithmetic) {
    /* Four rifles at short range: 4 x 1/3 x 2/3 figures, and a hit unless all of (2/3)^4 miss. */
    Odds odds = odds_measure(skirmish(SQUAD, MARK, NULL)->game, 0, 1, 8000, 1);
    CHECK_NEAR(odds.mean_losses, 8.0 / 9, 0.03);
    CHECK_NEAR(odds.hit, 1 - 16.0 / 81, 0.015);
}

TEST(EA_WPN_1_ranges_and_dice) {
    const struct {
        const char *weapon;
        int near, far, dice, to_hit;
    } weapons[] = {{"pistol", 3, 6, 1, 0},        {"shotgun", 4, 8, 2, 0},
                   {"trench-broom", 6, 12, 3, 0}, {"carbine", 9, 18, 1, 0},
                   {"rifle", 12, 24, 1, 0},       {"anti-tank-rifle", 12, 24, 1, 0},
                   {"lmg", 12, 24, 3, 0},         {"obsolete-rifle", 9, 18, 1, -1}};
    for (int i = 0; i < COUNT_OF(weapons); i++) {
        const int ranges[] = {weapons[i].near, weapons[i].far, weapons[i].far + 1};
        for (int band = 0; band < COUNT_OF(ranges); band++) {
            char sets[200];
            snprintf(sets, sizeof sets,
                     "sides.blue.units.a.options=[%s];sides.red.units.b.figures=1;sides.red.units."
                     "b.at=[24, %d]",
                     weapons[i].weapon, 10 + ranges[band]);
            CHECK_EQ(need_on("", ONE, MARK, sets), band == 2 ? 0 : 5 + band - weapons[i].to_hit);
            CHECK_EQ(shoot(skirmish(ONE, MARK, sets), "a", "b").dice,
                     band == 2 ? 0 : weapons[i].dice);
        }
    }
    CHECK_EQ(shoot(skirmish("a: {type: hmg, at: [24, 10]}", MARK, "sides.red.units.b.at=[24, 45]"),
                   "a", "b")
                 .dice,
             6);
    Play *play = skirmish(
        ONE, MARK, "sides.blue.units.a.options=[flamethrower];sides.red.units.b.at=[24, 15]");
    DICE(play, 5, 5, 2, 6, 6);
    shoot(play, "a", "b");
    CHECK_EQ(LEFT("b"), 4);
    CHECK_DICE_USED(play);
}

TEST(EA_WPN_2_EA_WPN_3_a_blast_kills_one_and_others_save) {
    Play *play = skirmish("a: {type: field-gun, at: [24, 2]}", MARK, NULL);
    /* The 2" blast covers the four neighbours of the figure struck. */
    DICE(play, 5, 5, 4, 6, 1, 6, 6, 6);
    shoot(play, "a", "b");
    CHECK_EQ(LEFT("b"), 3);
    CHECK_DICE_USED(play);
    DICE(play, 4);
    shoot(play, "a", "b");
    CHECK_EQ(LEFT("b"), 3);
}

TEST(EA_WPN_3_mortars_have_a_minimum_range_and_fire_at_what_friends_see) {
    const char *house = "h: {type: building, rect: [16, 13, 32, 16]}";
    const char *mortar = "a: {type: field-gun, options: [heavy-mortar], at: [24, 10]}, eye: {type: "
                         "sniper, at: [40, 20]}";
    CHECK_EQ(need_on(house, mortar, MARK, NULL), 6);
    CHECK_EQ(need_on(house, mortar, MARK, "sides.blue.units.eye.count=0"), 0);
    CHECK_EQ(need_on(house, mortar, MARK, "sides.blue.units.a.options=[field-artillery]"), 0);
    shoot(skirmish(mortar, MARK, "sides.red.units.b.at=[24, 15]"), "a", "b");
    CHECK_LOG("3 dice (pistol)");
}

TEST(EA_FIRE_1_each_figure_finds_its_own_nearest_enemy) {
    const char *flanks = "west: {type: infantry, figures: 1, at: [16, 18]}, east: {type: infantry, "
                         "figures: 1, at: [32, 18]}";
    Play *play = skirmish(SQUAD, flanks, NULL);
    shoot(play, "a", NULL);
    CHECK_LOG("2 dice (rifle) on west");
    CHECK_LOG("2 dice (rifle) on east");
    play = skirmish(SQUAD, flanks, "house_rules.firing=false");
    shoot(play, "a", NULL);
    CHECK(!strstr(fixture_log(), "on west") != !strstr(fixture_log(), "on east"));
}

TEST(EA_FIRE_1_EA_FIRE_5_only_other_units_block_sight) {
    const char *screen = SQUAD ", screen: {type: infantry, figures: 10, facing: 0, at: [24, 15]}";
    CHECK_EQ(shoot(skirmish(screen, MARK, NULL), "a", "b").dice, 0);
    CHECK_EQ(shoot(skirmish(SQUAD ", chief: {type: staff-officer, attached: a}", MARK,
                            "sides.blue.units.a.figures=20;sides.red.units.b.at=[24, 26]"),
                   "a", "b")
                 .dice,
             20);
}

TEST(EA_FIRE_2_EA_FIRE_5_shooting_past_the_nearest_takes_a_test) {
    Play *play = skirmish(SQUAD, NEAR_AND_FAR, NULL);
    DICE(play, 3);
    Volley volley = shoot(play, "a", "far");
    CHECK(volley.refused && volley.dice == 0);
    CHECK_EQ(USED(EA_FIRE_2), 1);
    DICE(play, 4, 2, 2, 2, 2);
    CHECK_EQ(shoot(play, "a", "far").dice, 4);
    CHECK_DICE_USED(play);
    play = skirmish(SQUAD, NEAR_AND_FAR, "house_rules.firing=false");
    DICE(play, 3);
    shoot(play, "a", "far");
    CHECK_LOG("4 dice (rifle) on near");
}

TEST(EA_FIRE_5_routers_and_the_invulnerable_have_no_priority) {
    Play *play = skirmish(SQUAD, NEAR_AND_FAR, NULL);
    TROOP("near")->routing = true;
    CHECK_EQ(shoot(play, "a", "far").dice, 4);
    CHECK_EQ(USED(EA_FIRE_5), 0);
    play = skirmish(SQUAD, NEAR_AND_FAR, "sides.red.units.near={type: tank, at: [17, 14]}");
    CHECK_EQ(shoot(play, "a", "far").dice, 4);
    CHECK_EQ(USED(EA_FIRE_5), 0);
}

TEST(EA_FIRE_3_the_best_and_the_led_choose_freely_and_may_split) {
    Play *play = skirmish(SQUAD, NEAR_AND_FAR, "sides.blue.units.a.class=2");
    ea_fire(play, U("a"), &(FireOrder){.target = U("far"), .second = U("near"), .split = true});
    CHECK_LOG("2 dice (rifle) on far");
    CHECK_LOG("2 dice (rifle) on near");
    CHECK_EQ(USED(EA_FIRE_5), 0);
    play = skirmish(SQUAD ", chief: {type: staff-officer, attached: a}", NEAR_AND_FAR, NULL);
    CHECK_EQ(shoot(play, "a", "far").dice, 4);
    CHECK_EQ(USED(EA_FIRE_5), 0);
}

TEST(EA_FIRE_4_heavy_weapons_obey_priority_only_within_12_inches) {
    const char *const sets[] = {NULL, "sides.red.units.near.at=[10, 12]",
                                "sides.red.units.near.at=[10, 12];house_rules.firing=false"};
    for (int i = 0; i < COUNT_OF(sets); i++) {
        Play *play = skirmish("a: {type: hmg, at: [24, 10]}", NEAR_AND_FAR, sets[i]);
        shoot(play, "a", "far");
        CHECK_EQ(USED(EA_FIRE_5), i != 1);
    }
}

TEST(EA_NCO_1_an_nco_helps_the_choice_of_target) {
    Play *play = skirmish(SQUAD, NEAR_AND_FAR, "sides.blue.units.a.figure_options={nco: 1}");
    DICE(play, 3);
    CHECK_EQ(shoot(play, "a", "far").dice, 4);
    CHECK_EQ(ea_choice_need(
                 skirmish(SQUAD, MARK,
                          "sides.blue.units.a.figure_options={nco: 1};house_rules.ncos=false"),
                 0),
             4);
    CHECK_EQ(ea_choice_need(
                 skirmish(SQUAD, MARK,
                          "sides.blue.units.a.figure_options={nco: 1};sides.blue.units.a.class=2"),
                 0),
             2);
}

#define LED MARK ", chief: {type: staff-officer, attached: b}"

TEST(EA_SNIPE_1_a_sniper_rerolls_and_picks_his_victim) {
    Play *play = skirmish("a: {type: sniper, at: [24, 50]}", LED, NULL);
    DICE(play, 1, 4, 4);
    shoot(play, "a", "b");
    CHECK_DICE_USED(play);
    CHECK_EQ(LEFT("chief"), 0);
    CHECK_EQ(LEFT("b"), 6);
    CHECK_EQ(TROOP("b")->leader, NONE);
}

TEST(EA_JINGAL_1_a_jingal_rerolls_only_a_near_miss_and_cannot_pick) {
    const char *jingal = "a: {type: sniper, options: [jingal], at: [24, 50]}";
    Play *play = skirmish(jingal, LED, NULL);
    DICE(play, 2, 3, 3, 3, 4, 1, 6);
    CHECK_EQ(shoot(play, "a", "b").hits, 0);
    CHECK_EQ(shoot(play, "a", "b").hits, 0);
    CHECK_EQ(shoot(play, "a", "b").hits, 1);
    CHECK_DICE_USED(play);
    CHECK(LEFT("chief") == 1 && LEFT("b") == 5);
    play = skirmish(jingal, LED, "house_rules.jingals=false");
    DICE(play, 2, 4, 1);
    shoot(play, "a", "b");
    CHECK_EQ(LEFT("chief"), 0);
}

TEST(EA_TERR_1_rough_ground_hides_only_c4) {
    const char *rough = "r: {type: rough, circle: [24, 20, 6]}";
    CHECK_EQ(need_on(rough, ONE, MARK, "sides.red.units.b.class=4"), 5);
    CHECK_EQ(need_on(rough, ONE, MARK, "sides.red.units.b.class=5"), 4);
    CHECK_EQ(need_on(rough, ONE, MARK, "sides.red.units.b.class=4;house_rules.rough_terrain=false"),
             4);
    Play *play = skirmish_on(rough, ONE, MARK, "sides.red.units.b.class=4");
    TROOP("b")->routing = true;
    DICE(play, 4, 4);
    shoot(play, "a", "b");
    CHECK_EQ(LEFT("b"), 5);
}

TEST(EA_TERR_2_woods_and_buildings_limit_sight) {
    CHECK_EQ(need_on("w: {type: woods, rect: [10, 17, 40, 30]}", ONE, MARK, NULL), 5);
    CHECK_EQ(need_on("w: {type: woods, rect: [10, 15, 40, 30]}", ONE, MARK, NULL), 0);
    CHECK_EQ(need_on("h: {type: building, rect: [20, 14, 28, 15]}", ONE, MARK, NULL), 0);
}

TEST(EA_AMMO_1_ones_and_sixes_worsen_ammunition) {
    const struct {
        const char *sets;
        int faces[4];
        Ammo after;
    } volleys[] = {{NULL, {1, 1, 6, 2}, AMMO_LOW},
                   {NULL, {1, 2, 6, 2}, AMMO_NORMAL},
                   {NULL, {1, 1, 1, 1}, AMMO_NORMAL},
                   {"sides.blue.units.a.options=[ill-equipped]", {1, 2, 6, 2}, AMMO_LOW},
                   {"sides.blue.units.a.options=[ill-equipped]", {1, 1, 2, 2}, AMMO_NORMAL},
                   {"sides.blue.units.a.ill_equipped=true", {1, 1, 6, 6}, AMMO_LOW},
                   {"sides.blue.units.a.ill_equipped=true;house_rules.ill_equipped=false",
                    {1, 1, 6, 6},
                    AMMO_NORMAL}};
    for (int i = 0; i < COUNT_OF(volleys); i++) {
        Play *play = skirmish(SQUAD, MARK, volleys[i].sets);
        fixture_dice(play, volleys[i].faces, 4);
        shoot(play, "a", "b");
        CHECK_EQ(TROOP("a")->ammo, volleys[i].after);
    }
}

TEST(EA_AMMO_2_low_halves_dice_out_stops_fire_and_resupply_recovers) {
    Play *play = skirmish(SQUAD, MARK, "sides.blue.units.a.figures=5");
    TROOP("a")->ammo = AMMO_LOW;
    DICE(play, 1, 1, 6, 6, 3, 4);
    CHECK_EQ(shoot(play, "a", "b").dice, 3);
    CHECK_EQ(shoot(play, "a", "b").dice, 0);
    act(play, "a", ACT_RESUPPLY, NULL, 0);
    CHECK_EQ(TROOP("a")->ammo, AMMO_OUT);
    act(play, "a", ACT_RESUPPLY, NULL, 0);
    CHECK_EQ(TROOP("a")->ammo, AMMO_LOW);
    CHECK_DICE_USED(play);
}

TEST(EA_GUN_1_a_shield_is_light_cover_at_long_range) {
    const char *gun = "b: {type: field-gun, class: 3, options: [shield], at: [24, 30]}";
    const char *const sets[] = {NULL, "sides.red.units.b.at=[24, 20]",
                                "house_rules.gun_shield=false"};
    for (int i = 0; i < COUNT_OF(sets); i++) {
        Play *play = skirmish(ONE, gun, sets[i]);
        DICE(play, 6, 4);
        shoot(play, "a", "b");
        CHECK_EQ(LEFT("b"), i == 0 ? 3 : 2);
    }
}

TEST(EA_GUN_2_a_short_crew_cannot_move_and_may_not_fire) {
    const char *gun = "a: {type: field-gun, at: [24, 2]}, hero: {type: character, at: [25, 2]}";
    Play *play = skirmish(gun, MARK, NULL);
    ea_figures_kill(play, U("a"), 1, AT("b"), NONE, NONE);
    TROOP("a")->casualty_tests = 0;
    CHECK(!ea_can_move(play, U("a")));
    DICE(play, 5, 4, 2, 2);
    CHECK_EQ(shoot(play, "a", "b").dice, 0);
    CHECK_EQ(shoot(play, "a", "b").dice, 1);
    ea_company_join(play, U("hero"), U("a"));
    CHECK(ea_can_move(play, U("a")));
    CHECK_EQ(shoot(play, "a", "b").dice, 1);
    CHECK_DICE_USED(play);
    play = skirmish(gun, MARK, "house_rules.crew_casualties=false");
    ea_figures_kill(play, U("a"), 2, AT("b"), NONE, NONE);
    CHECK(ea_can_move(play, U("a")) && ea_crew_works(play, U("a")));
    CHECK_EQ(USED(EA_GUN_2), 0);
}

TEST(EA_OPT_2_EA_OPT_4_irregulars_marksmen_grenades_and_hand_weapons) {
    CHECK_EQ(need_on("", ONE, MARK, "sides.blue.units.a.options=[irregular]"), 5);
    CHECK_EQ(need_on("", ONE, MARK,
                     "sides.blue.units.a.options=[irregular];sides.red.units.b.at=[24, 30]"),
             7);
    CHECK_EQ(need_on("", ONE, MARK, "sides.blue.units.a.options=[marksman]"), 4);
    CHECK_EQ(need_on("", ONE, MARK, "sides.blue.units.a.options=[hand-weapons]"), 0);
    CHECK_EQ(need_on("", ONE, MARK, "sides.blue.units.a.options=[rifle-grenades]"), 6);
    CHECK_LOG("(rifle grenade)");
    need_on("", ONE, MARK,
            "sides.blue.units.a.options=[rifle-grenades];sides.red.units.b.at=[24, 30]");
    CHECK_LOG("(rifle)");
}

TEST(EA_OPT_5_obsolete_quick_firing_and_heavy_guns) {
    const char *gun = "a: {type: field-gun, options: [obsolete, quick-fire, 150mm], at: [24, 2]}";
    CHECK_EQ(need_on("", gun, MARK, NULL), 6);
    Play *play = skirmish(gun, MARK, NULL);
    DICE(play, 6, 2, 1, 1, 1, 1, 1);
    CHECK_EQ(shoot(play, "a", "b").dice, 2);
    CHECK_EQ(LEFT("b"), 0);
}
