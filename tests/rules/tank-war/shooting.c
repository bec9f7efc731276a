/* Hitting and damaging men. */
#include "table.h"

#define FIVE "men: {type: rifle-squad, men: 5, at: [36, 14]}"
#define TEN "foe: {type: rifle-squad, at: [36, 24]}"
#define SECOND "house_rules.edition=2"
#define TERRAIN(shape) "board.terrain.it={" shape "}"

static int rifle_need(const char *sets, Motion motion) {
    return need(table(FIVE, TEN, sets), "men", 0, "foe", motion);
}

TEST(TW_HIT_2_each_modifier_moves_the_roll) {
    CHECK_EQ(rifle_need(NULL, MOTION_STILL), 3);
    CHECK_EQ(rifle_need(NULL, MOTION_MOVE), 4);
    CHECK_EQ(rifle_need("sides.blue.units.men.at=[36, 18]", MOTION_STILL), 2);
    CHECK_EQ(rifle_need("sides.blue.units.men.at=[36, 12]", MOTION_STILL), 3);
    CHECK_EQ(rifle_need("sides.blue.units.men.at=[36, 11.9]", MOTION_STILL), 4);
    CHECK_EQ(rifle_need("sides.blue.units.men.at=[11.9, 24]", MOTION_STILL), NONE);
    CHECK_EQ(rifle_need("sides.blue.units.men.quality=inexperienced", MOTION_STILL), 4);
    CHECK_EQ(rifle_need("sides.red.units.foe.type=sniper", MOTION_STILL), 4);
    CHECK_EQ(rifle_need(TERRAIN("type: woods, circle: [36, 24, 3]"), MOTION_STILL), 4);
    CHECK_EQ(rifle_need(TERRAIN("type: ruins, circle: [36, 24, 3]"), MOTION_STILL), 5);
    Play *play = table(FIVE, TEN, NULL);
    CREW("men")->pins = 2;
    tw_order_put(play, ID("foe"), ORDER_DOWN);
    CHECK_EQ(need(play, "men", 0, "foe", MOTION_STILL), 6);
}

TEST(TW_MOV_5_sight_enters_and_leaves_woods_but_crosses_neither_them_nor_vehicles) {
    CHECK_EQ(rifle_need(TERRAIN("type: woods, circle: [36, 14, 4]"), MOTION_STILL), 3);
    CHECK_EQ(rifle_need(TERRAIN("type: woods, circle: [36, 19, 2]"), MOTION_STILL), NONE);
    CHECK_EQ(rifle_need(TERRAIN("type: hill, circle: [36, 19, 2]"), MOTION_STILL), NONE);
    CHECK_EQ(rifle_need(TERRAIN("type: building, rect: [34, 18, 38, 20]"), MOTION_STILL), NONE);
    CHECK_EQ(rifle_need("sides.red.units.van={type: truck, at: [36.5, 19]}", MOTION_STILL), NONE);
    CHECK_EQ(rifle_need("sides.red.units.van={type: truck, at: [38, 19]}", MOTION_STILL), 3);
    CHECK_EQ(rifle_need(TERRAIN("type: hedge, line: [[30, 22], [40, 22]], width: 1"), MOTION_STILL),
             4);
    CHECK_EQ(rifle_need(TERRAIN("type: wall, line: [[30, 22], [40, 22]], width: 1"), MOTION_STILL),
             5);
    CHECK_EQ(rifle_need(TERRAIN("type: wall, line: [[30, 15], [40, 15]], width: 1"), MOTION_STILL),
             3);
    Play *play = table(FIVE, TEN, NULL);
    Pose north = {inches(20, 20), 0};
    CHECK_EQ(tw_face(play->game, north, inches(29.9, 30)), FACE_FRONT);
    CHECK_EQ(tw_face(play->game, north, inches(30.1, 30)), FACE_SIDE);
    CHECK_EQ(tw_face(play->game, north, inches(11, 10)), FACE_REAR);
}

TEST(TW_HIT_3_a_one_always_fails_and_seven_needs_two_sixes) {
    Play *play =
        table("man: {type: captain, arms: rifle, at: [36, 20]}", TEN, "house_rules.hit_roll=1");
    CHECK_NEAR(odds(play, "man", "foe").hit, 5 / 6.0, ODDS_TOLERANCE);
    play = table(FIVE, TEN, NULL);
    CREW("men")->pins = 5;
    DICE(play, 6, 5, 5, 6, 6, 6, 6, 1, 1, 3); /* two hits; neither damages */
    CHECK(fire(play, "men", "foe", MOTION_STILL).pinned);
    CHECK_DICE_USED(play);
    CHECK_EQ(CREW("foe")->pins, 1);
    CHECK_EQ(UNIT("foe")->strength, 10);
}

TEST(TW_DMG_1_men_are_damaged_on_3_4_or_5) {
    static const char *const sets[] = {"sides.red.units.foe.quality=inexperienced", NULL,
                                       "sides.red.units.foe.quality=veteran"};
    for (int quality = 0; quality < QUALITIES; quality++) {
        Play *play = table(FIVE, "foe: {type: rifle-squad, men: 12, at: [36, 24]}", sets[quality]);
        CHECK_NEAR(odds(play, "men", "foe").mean_losses, 5 * (4 / 6.0) * (4 - quality) / 6, 0.04);
    }
}

TEST(TW_HIT_1_TW_ORD_5_the_target_reacts_before_the_dice_and_a_squad_splits_only_one_shot_weapons) {
    Play *play = table(FIVE, TEN, NULL);
    table_accept(play, 1);
    DICE(play, 3, 3, 3, 3, 3);
    order(play, "men", DEED_FIRE, "foe");
    CHECK(CREW("foe")->order == ORDER_DOWN && CREW("foe")->pins == 0);
    CHECK_EQ(tw_battle(play)->bag[1], 0);
    play = table("men: {type: rifle-squad, men: 5, panzerfausts: 2, at: [36, 14]}",
                 TEN ", tank: {type: t-34-76, at: [41, 14]}", NULL);
    DICE(play, 1, 1, 1, 1, 1);
    order(play, "men", DEED_FIRE, "tank");
    CHECK_DICE_USED(play);
    CHECK_CONTAINS(fixture_log(), "fires panzerfaust on tank at 5.0\", 2 shots");
    CHECK_CONTAINS(fixture_log(), "fires rifle on foe at 10.0\", 3 shots");
    CHECK_EQ(CREW("men")->armed[0], 5);
    CHECK_EQ(CREW("men")->armed[1], 0);
}

TEST(TW_DMG_2_the_owner_spares_his_gunners_unless_the_damage_is_exceptional) {
    const char *foe = "foe: {type: rifle-squad, smgs: 1, lmgs: 1, at: [36, 24]}";
    Play *play = table(FIVE, foe, NULL);
    CHECK_EQ(CREW("foe")->armed[0], 7);
    tw_lose_men(play, ID("foe"), 7, NONE, NONE);
    CHECK(CREW("foe")->armed[0] == 0 && CREW("foe")->armed[1] == 1 && !CREW("foe")->short_handed);
    tw_lose_men(play, ID("foe"), 2, NONE, NONE);
    CHECK(CREW("foe")->armed[1] == 0 && CREW("foe")->armed[2] == 1 && CREW("foe")->short_handed);
    play = table(FIVE, foe, NULL);
    DICE(play, 3, 3, 3, 1, 1, 6, 6, 6, 6, 6, 5);
    fire(play, "men", "foe", MOTION_STILL);
    CHECK_DICE_USED(play);
    CHECK(UNIT("foe")->strength == 7 && CREW("foe")->armed[2] == 0 && CREW("foe")->leader_lost);
}

TEST(TW_DMG_2_a_picked_gunner_takes_his_team_and_only_heavy_weapons_pick_a_gun) {
    Play *play =
        table(FIVE, "team: {type: mmg-team, at: [36, 24]}, gun: {type: heavy-at-gun, at: [40, 24]}",
              NULL);
    tw_pick_casualty(play, ID("team"), NONE, false);
    CHECK(LOST("team"));
    tw_pick_casualty(play, ID("gun"), NONE, false);
    CHECK_EQ(UNIT("gun")->strength, 3);
    tw_pick_casualty(play, ID("gun"), NONE, true);
    CHECK(LOST("gun"));
}

TEST(TW_DMG_3_TW_ED2_3_a_shield_stops_frontal_fire_but_not_snipers_flame_or_shells) {
    const char *gun = "gun: {type: heavy-at-gun, at: [36, 24], facing: 180}";
    Play *play = table(FIVE, gun, NULL);
    const Game *game = play->game;
    CHECK_EQ(tw_damage_value(game, ID("gun"), &(Hits){0}, FACE_FRONT), 6);
    CHECK_EQ(tw_damage_value(game, ID("gun"), &(Hits){0}, FACE_SIDE), 4);
    CHECK_EQ(tw_damage_value(game, ID("gun"), &(Hits){.flame = true}, FACE_FRONT), 4);
    CHECK_EQ(tw_damage_value(game, ID("gun"), &(Hits){.traits = WEAPON_SNIPER}, FACE_FRONT), 4);
    CHECK_EQ(tw_damage_value(game, ID("gun"), &(Hits){.shell = &(Shell){0}}, FACE_FRONT), 4);
    DICE(play, 3, 1, 1, 1, 1, 5);
    fire(play, "men", "gun", MOTION_STILL);
    CHECK_EQ(UNIT("gun")->strength, 4);
    play = table(FIVE, gun, SECOND);
    CHECK_EQ(tw_damage_value(play->game, ID("gun"), &(Hits){0}, FACE_FRONT), 5);
}

#define HOUSE TERRAIN("type: building, rect: [33, 22, 39, 26]")
#define HOWITZER(size)                                                                             \
    "gun: {type: heavy-at-gun, weapon: " size "-howitzer, at: [36, 14], facing: 0}"

TEST(TW_DMG_4_a_building_shelters_until_twelve_hits_bring_it_down) {
    Play *play =
        table(FIVE ", " HOWITZER("medium"), TEN ", other: {type: sniper, at: [38, 24]}", HOUSE);
    DICE(play, 5, 5, 1, 1, 1, 5, 6, 1);
    fire(play, "men", "foe", MOTION_STILL);
    CHECK_EQ(UNIT("foe")->strength, 9);
    DICE(play, 5, 1, 1, 1, 2, 2); /* a hit, a pin, two hits that each damage on 2 */
    fire(play, "gun", "foe", MOTION_STILL);
    CHECK_EQ(UNIT("foe")->strength, 7);
    DICE(play, 5, 1, 6, 6);
    fire(play, "gun", "foe", MOTION_STILL);
    CHECK_DICE_USED(play);
    CHECK(LOST("foe") && LOST("other"));
    CHECK(!tw_indoors(play, inches(36, 24)));
}

TEST(TW_HE_1_TW_HE_2_a_shell_multiplies_on_men_and_going_down_halves_it) {
    for (int down = 0; down < 2; down++) {
        Play *play = table(HOWITZER("light"), TEN, NULL);
        tw_order_put(play, ID("foe"), down ? ORDER_DOWN : ORDER_FIRE);
        DICE(play, 4, 2, 3, 2, 2, 2); /* a hit, D2 pins, three hits at Pen +2 */
        fire(play, "gun", "foe", MOTION_STILL);
        CHECK_EQ(CREW("foe")->pins, 2);
        CHECK_EQ(UNIT("foe")->strength, down ? 9 : 7);
    }
}

TEST(TW_HE_3_an_anti_tank_gun_loads_he_for_men) {
    Play *play = table("gun: {type: light-at-gun, at: [36, 14], facing: 0}", TEN, NULL);
    DICE(play, 3, 2, 3, 2); /* two hits at Pen +1 */
    fire(play, "gun", "foe", MOTION_STILL);
    CHECK_DICE_USED(play);
    CHECK(UNIT("foe")->strength == 9 && CREW("foe")->pins == 1);
}

TEST(TW_ED2_4_templates_replace_the_dice_outside_buildings) {
    Play *play = table(HOWITZER("light"), TEN, SECOND);
    DICE(play, 3, 3, 2, 2, 2); /* a hit, D3 pins, three men under a 2" template */
    fire(play, "gun", "foe", MOTION_STILL);
    CHECK_DICE_USED(play);
    CHECK(UNIT("foe")->strength == 7 && CREW("foe")->pins == 3);
    play = table(HOWITZER("light"), TEN, SECOND ";" HOUSE);
    DICE(play, 5, 1, 4, 2, 2, 2, 2);
    fire(play, "gun", "foe", MOTION_STILL);
    CHECK_DICE_USED(play);
    CHECK_EQ(UNIT("foe")->strength, 6);
}

#define MORTAR "mortar: {type: medium-mortar, at: [36, 4], facing: 0"

TEST(TW_HE_4_indirect_fire_ranges_in_until_either_unit_moves) {
    Play *play = table(MORTAR "}", TEN, TERRAIN("type: ruins, circle: [36, 24, 3]"));
    CREW("mortar")->pins = 3;
    CHECK(!offered(play, "mortar", DEED_AMBUSH));
    for (int roll = 6; roll > 4; roll--) {
        CHECK_EQ(need(play, "mortar", 0, "foe", MOTION_STILL), roll);
        DICE(play, roll - 1);
        CHECK(!fire(play, "mortar", "foe", MOTION_STILL).hit);
    }
    DICE(play, 4, 1, 1, 1);
    CHECK(fire(play, "mortar", "foe", MOTION_STILL).hit);
    CHECK_EQ(need(play, "mortar", 0, "foe", MOTION_STILL), 2);
    unit_move(play, ID("foe"), inches(36, 25));
    CHECK_EQ(need(play, "mortar", 0, "foe", MOTION_STILL), 6);
    unit_move(play, ID("foe"), inches(36, 21));
    CHECK_EQ(need(play, "mortar", 0, "foe", MOTION_STILL), NONE);
}

TEST(TW_HE_4_only_trained_crews_use_a_spotters_sight) {
    const char *mortar = MORTAR ", attendant: {type: spotter, at: [20, 24]}}";
    Play *play = table(mortar, TEN, TERRAIN("type: woods, circle: [36, 14, 3]"));
    CHECK_EQ(need(play, "mortar", 0, "foe", MOTION_STILL), 6);
    CHECK(offered(play, "mortar", DEED_FIRE));
    play = table(
        mortar, TEN,
        TERRAIN(
            "type: woods, circle: [36, 14, 3]") ";sides.blue.units.mortar.quality=inexperienced");
    CHECK_EQ(need(play, "mortar", 0, "foe", MOTION_STILL), NONE);
}

TEST(TW_WPN_7_TW_ED2_3_assault_team_fixed_and_shaped_weapons_have_their_rules) {
    const char *units =
        "smg: {type: captain, at: [36, 14]}, mg: {type: mmg-team, at: [38, 14], facing: 0}, "
        "tube: {type: bazooka, at: [34, 14]}, away: {type: mmg-team, at: [40, 14], facing: 90}";
    Play *play = table(units, TEN, NULL);
    CHECK_EQ(need(play, "smg", 0, "foe", MOTION_MOVE), need(play, "smg", 0, "foe", MOTION_STILL));
    CHECK_EQ(need(play, "mg", 0, "foe", MOTION_PIVOT), NONE);
    CHECK_EQ(need(play, "away", 0, "foe", MOTION_STILL), NONE);
    CHECK_EQ(need(play, "tube", 0, "foe", MOTION_STILL), 4);
    tw_lose_men(play, ID("mg"), 2, NONE, NONE);
    CHECK_EQ(need(play, "mg", 0, "foe", MOTION_STILL), 4);
    unit_move(play, ID("smg"), inches(1, 1));
    CHECK_EQ(tw_morale(play, ID("mg"), 0), 8);
    play = table(units, TEN, SECOND);
    CHECK_EQ(need(play, "mg", 0, "foe", MOTION_PIVOT), 4);
    CHECK_EQ(need(play, "mg", 0, "foe", MOTION_MOVE), NONE);
    CHECK_EQ(need(play, "tube", 0, "foe", MOTION_STILL), 3);
}

#define FLAME "flame: {type: flamethrower, at: [36, 20]}"

TEST(TW_WPN_8_TW_WPN_9_flame_hits_unrolled_forces_a_check_and_may_run_dry) {
    Play *play = table(FLAME, TEN, HOUSE);
    DICE(play, 2, 3, 2, 1, 2, 3, 3); /* two hits, four pins, one dead, a check on 5, fuel */
    fire(play, "flame", "foe", MOTION_MOVE);
    CHECK_DICE_USED(play);
    CHECK(UNIT("foe")->strength == 9 && CREW("foe")->pins == 4 && !LOST("flame"));
    DICE(play, 1, 1, 1, 2, 2, 2);
    fire(play, "flame", "foe", MOTION_MOVE);
    CHECK(LOST("foe") && LOST("flame"));
}

TEST(TW_PIN_4_TW_WPN_9_flame_pins_any_veteran_and_a_vehicle_outlives_its_fuel) {
    Play *play = table("tank: {type: m10, turret: vehicle-flamethrower, at: [36, 16]}",
                       "foe: {type: tiger-ii, quality: veteran, at: [36, 24], facing: 180}", NULL);
    DICE(play, 1, 1, 1, 6, 6, 4, 4, 1);
    CHECK(fire(play, "tank", "foe", MOTION_STILL).pinned);
    CHECK_DICE_USED(play);
    CHECK(CREW("foe")->pins == 2 && !LOST("tank") && CREW("tank")->armed[0] == 0);
}

TEST(TW_WPN_10_a_still_sniper_ignores_cover_and_picks_his_man) {
    Play *play = table("sniper: {type: sniper, at: [36, 10]}",
                       "team: {type: mmg-team, at: [36, 24]}", HOUSE);
    CHECK_EQ(need(play, "sniper", 0, "team", MOTION_STILL), 2);
    CHECK_EQ(need(play, "sniper", 0, "team", MOTION_MOVE), NONE);
    CHECK_EQ(need(play, "sniper", 1, "team", MOTION_MOVE), 7);
    CHECK_NEAR(odds(play, "sniper", "team").destroyed, 5 / 6.0 / 2, ODDS_TOLERANCE);
}

TEST(TW_ED2_5_flame_rolls_to_hit_and_snipers_keep_their_distance) {
    Play *play =
        table(FLAME ", sniper: {type: sniper, at: [36, 1]}, close: {type: sniper, at: [36, 14]}",
              TEN, SECOND ";" HOUSE);
    tw_order_put(play, ID("foe"), ORDER_DOWN);
    CHECK_EQ(need(play, "flame", 0, "foe", MOTION_STILL), 3);
    CHECK_EQ(need(play, "sniper", 0, "foe", MOTION_STILL), 2);
    CHECK_EQ(need(play, "close", 0, "foe", MOTION_STILL), NONE);
    CHECK_EQ(KIT("flame")->mounts[0].pen, 3);
    DICE(play, 2, 2); /* a miss; the fuel lasts on a 2 */
    CHECK(!fire(play, "flame", "foe", MOTION_STILL).hit);
    CHECK(!LOST("flame"));
}

TEST(TW_SUP_1_a_medic_saves_small_arms_casualties_on_a_six) {
    Play *play =
        table(FIVE ", " HOWITZER("light"), TEN ", medic: {type: medic, at: [42, 24]}", NULL);
    DICE(play, 3, 3, 1, 1, 1, 4, 6, 4, 5);
    fire(play, "men", "foe", MOTION_STILL);
    CHECK_EQ(UNIT("foe")->strength, 9);
    DICE(play, 3, 1, 1, 4, 6);
    fire(play, "gun", "foe", MOTION_STILL);
    CHECK(UNIT("foe")->strength == 8 && play->dice.script_left == 1);
}

TEST(TW_UNT_11_germans_and_americans_have_their_national_rules) {
    const char *units =
        "men: {type: rifle-squad, at: [36, 14]}, mg: {type: mmg-team, at: [38, 14]}, "
        "tank: {type: panzer-iv, at: [9, 9]}, air: {type: air-observer, at: [2, 2]}";
    Play *play = table(units, TEN, "sides.blue.nation=german");
    CHECK_EQ(KIT("mg")->mounts[0].shots, 5);
    CHECK_EQ(KIT("tank")->mounts[1].shots, 4);
    CHECK_EQ(CREW("air")->strikes, 1);
    DICE(play, 4, 3);
    tw_pick_casualty(play, ID("men"), NONE, false);
    CHECK(!CREW("men")->leader_lost);
    tw_pick_casualty(play, ID("men"), NONE, false);
    CHECK(CREW("men")->leader_lost);
    play = table(units, TEN, "sides.blue.nation=american");
    CHECK_EQ(need(play, "men", 0, "foe", MOTION_MOVE), 3);
    CHECK_EQ(CREW("air")->strikes, 2);
}

TEST(odds_says_why_an_attack_cannot_be_made) {
    CHECK_CONTAINS(
        odds(table(FIVE, TEN, TERRAIN("type: woods, circle: [36, 19, 2]")), "men", "foe").refusal,
        "line of sight");
    CHECK_CONTAINS(odds(table(FIVE, TEN, "sides.red.units.foe.at=[36, 44]"), "men", "foe").refusal,
                   "range");
    CHECK_CONTAINS(
        odds(table("van: {type: sdkfz-251, at: [36, 14]}", TEN, NULL), "van", "foe").refusal,
        "empty transport");
}
