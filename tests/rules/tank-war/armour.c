/* Pinning and damaging vehicles. */
#include "table.h"

#define GUN "gun: {type: light-at-gun, at: [36, 4], facing: 0}"
#define HEAVY_GUN "gun: {type: heavy-at-gun, at: [36, 4], facing: 0}"

/* A tank at short (20") or long (30") range of the light gun, showing it a face. */
static Play *facing_gun(const char *type, const char *quality, Face face, bool far,
                        const char *sets) {
    static const int facings[] = {180, 90, 0};
    char tank[160];
    snprintf(tank, sizeof tank, "tank: {type: %s, quality: %s, at: [36, %d], facing: %d}", type,
             quality, far ? 34 : 24, facings[face]);
    return table(GUN, tank, sets);
}

TEST(TW_PIN_5_TW_PIN_2_a_light_gun_pins_a_veteran_tiger_except_on_the_front_at_long_range) {
    for (int face = FACE_FRONT; face <= FACE_SIDE; face++) {
        for (int far = 0; far < 2; far++) {
            Play *play = facing_gun("tiger-i", "veteran", (Face)face, far, NULL);
            DICE(play, 6, 2); /* a hit, and a damage roll that fails */
            Attack attack = fire(play, "gun", "tank", MOTION_STILL);
            CHECK_DICE_USED(play);
            CHECK(attack.hit);
            CHECK_EQ(attack.pinned, face == FACE_SIDE || !far);
            CHECK_EQ(CREW("tank")->pins, attack.pinned);
        }
    }
}

TEST(TW_PIN_6_TW_PIN_4_an_air_strike_always_pins_at_first_and_then_only_if_it_could_damage) {
    /* Pen +1, +2 and +3, and +1 for the top, reach 8, 9 and 10. */
    for (int type = 1; type <= 4; type++) {
        Play *play = table("observer: {type: air-observer, at: [36, 4]}",
                           "tank: {type: tiger-i, quality: veteran, at: [36, 30]}", NULL);
        order(play, "observer", DEED_CALL, "tank");
        DICE(play, 4, 3, type, 1); /* it arrives; D3-1 is 2; its type; no damage */
        tw_strikes_resolve(play);
        CHECK_DICE_USED(play);
        CHECK_EQ(CREW("tank")->pins, type < 4 ? 2 : 5);
        CHECK_EQ(USED(TW_PIN_6), type < 4);
    }
}

TEST(TW_PIN_1_small_arms_never_pin_and_any_heavy_hit_pins_the_inexperienced) {
    Play *play = table("men: {type: rifle-squad, at: [36, 20]}",
                       "tank: {type: t-34-76, quality: inexperienced, at: [36, 24]}", NULL);
    Odds found = odds(play, "men", "tank");
    CHECK(found.hit > 0.99);
    CHECK_EQ(found.pinned + found.destroyed > 0, false);
    play = facing_gun("kv-1", "inexperienced", FACE_FRONT, true, NULL);
    DICE(play, 4, 6);
    CHECK(fire(play, "gun", "tank", MOTION_STILL).pinned);
    CHECK_DICE_USED(play);
    CHECK(!LOST("tank"));
}

TEST(TW_PIN_3_TW_AMB_1_regulars_are_as_inexperienced_on_1_to_3_and_as_veterans_on_4_to_6) {
    for (int roll = 1; roll <= 6; roll++) {
        Play *play = facing_gun("tiger-i", "regular", FACE_FRONT, true, NULL);
        DICE(play, 4, roll, 6);
        CHECK_EQ(fire(play, "gun", "tank", MOTION_STILL).pinned, roll <= 3);
        CHECK_DICE_USED(play);
    }
}

/* The chance that a light gun's hit destroys a German tank, worked from TW-VEH-2 and TW-VEH-3.
 * `over` is the modified Pen less the damage value, and the tank already has its first pin. */
static double chance_to_destroy(int over, int morale) {
    static const double fails[] = {
        [5] = 26 / 36.0, [6] = 21 / 36.0, [7] = 15 / 36.0, [8] = 10 / 36.0};
    double fire = fails[morale - 2];
    double superficial = fire / 6;
    double damage = (3 + fire) / 6;
    double sum = 0;
    for (int roll = 2; roll <= 6; roll++)
        sum += roll + over == 0 ? superficial : roll + over > 0 ? damage : 0;
    return sum / 6;
}

TEST(odds_match_the_hand_worked_values_for_each_quality_facing_and_range) {
    static const char *const qualities[] = {"inexperienced", "regular", "veteran"};
    for (int quality = 0; quality < QUALITIES; quality++) {
        for (int face = FACE_FRONT; face <= FACE_REAR; face++) {
            for (int far = 0; far < 2; far++) {
                Play *play = facing_gun("panzer-iv, damage_value: 10", qualities[quality],
                                        (Face)face, far, NULL);
                Odds found = odds(play, "gun", "tank");
                int over = 4 + face - far - 10;
                double hit = far ? 3 / 6.0 : 4 / 6.0;
                double pins = 6 + over >= 0 ? 1 : 1 - quality / 2.0;
                CHECK_NEAR(found.hit, hit, ODDS_TOLERANCE);
                CHECK_NEAR(found.pinned, hit * pins, ODDS_TOLERANCE);
                CHECK_NEAR(found.destroyed, hit * chance_to_destroy(over, 8 + quality), 0.01);
            }
        }
    }
}

TEST(TW_AMB_2_TW_AMB_3_an_attack_pins_once_and_by_its_printed_pen) {
    Play *play = table("hmg: {type: mmg-team, weapon: hmg, at: [36, 4], facing: 0}",
                       "tank: {type: t-34-76, at: [36, 34], facing: 180}", NULL);
    DICE(play, 6, 6, 6, 3, 6, 6, 6); /* three hits at Pen +1 less 1; one roll for the crew */
    fire(play, "hmg", "tank", MOTION_STILL);
    CHECK_DICE_USED(play);
    CHECK_EQ(CREW("tank")->pins, 1);
    CHECK_EQ(USED(TW_AMB_3), 1);
}

TEST(TW_AMB_2_TW_HE_1_a_shell_stays_single_on_armour_and_its_pins_wait_behind_the_same_gate) {
    const char *howitzer =
        "gun: {type: heavy-at-gun, weapon: medium-howitzer, at: [36, 4], facing: 0}";
    Play *play =
        table(howitzer, "tank: {type: t-34-76, quality: veteran, at: [36, 44], facing: 180}", NULL);
    DICE(play, 4, 3, 5); /* a hit; D3 pins; one damage roll at Pen +3, undiminished */
    fire(play, "gun", "tank", MOTION_STILL);
    CHECK_DICE_USED(play);
    CHECK_EQ(CREW("tank")->pins, 3);
    play = table(howitzer, "tank: {type: tiger-ii, quality: veteran, at: [36, 24], facing: 180}",
                 NULL);
    DICE(play, 4, 6);
    CHECK(!fire(play, "gun", "tank", MOTION_STILL).pinned);
    CHECK_DICE_USED(play);
}

static int pen(Play *play, Hits hits, Face face) {
    return tw_armour_pen(play->game, ID("tank"), &hits, face);
}

TEST(TW_VEH_1_TW_HE_3_TW_WPN_7_facing_and_range_modify_pen) {
    Play *play = facing_gun("panther", "regular", FACE_FRONT, false, NULL);
    CHECK_EQ(pen(play, (Hits){.pen = 4}, FACE_FRONT), 4);
    CHECK_EQ(pen(play, (Hits){.pen = 4}, FACE_SIDE), 5);
    CHECK_EQ(pen(play, (Hits){.pen = 4}, FACE_REAR), 6);
    CHECK_EQ(pen(play, (Hits){.pen = 4, .top = true}, FACE_REAR), 5);
    CHECK_EQ(pen(play, (Hits){.pen = 4, .far = true}, FACE_FRONT), 3);
    CHECK_EQ(pen(play, (Hits){.pen = 4, .far = true, .traits = WEAPON_SHAPED}, FACE_FRONT), 4);
    CHECK_EQ(pen(play, (Hits){.pen = 4, .far = true, .shell = &(Shell){0}}, FACE_FRONT), 4);
    CHECK_EQ(tw_damage_value(play->game, ID("tank"), &(Hits){0}, FACE_FRONT), 10);
    CHECK_EQ(tw_damage_value(play->game, ID("tank"), &(Hits){0}, FACE_SIDE), 9);
}

/* A heavy gun (Pen +6) has hit the front of a veteran of damage value 9. */
static Play *heavy_hit(const char *tank) {
    char entry[160];
    snprintf(entry, sizeof entry, "tank: {type: %s, quality: veteran, at: [36, 24], facing: 180}",
             tank);
    return table(HEAVY_GUN, entry, NULL);
}

TEST(TW_VEH_2_equalling_armour_is_superficial_and_beating_it_by_three_rolls_twice) {
    Play *play = heavy_hit("panzer-iv");
    DICE(play, 3, 3, 5); /* 9: 5 - 3 immobilises */
    fire(play, "gun", "tank", MOTION_STILL);
    CHECK(CREW("tank")->immobilised && !LOST("tank"));
    play = heavy_hit("panzer-iv");
    DICE(play, 3, 4, 4);
    fire(play, "gun", "tank", MOTION_STILL);
    CHECK(LOST("tank") && CREW("tank")->wreck);
    play = heavy_hit("panzer-iv");
    DICE(play, 3, 6, 1, 1);
    fire(play, "gun", "tank", MOTION_STILL);
    CHECK_DICE_USED(play);
    CHECK_EQ(CREW("tank")->pins, 3);
}

TEST(TW_VEH_3_the_damage_table_stuns_immobilises_burns_and_destroys) {
    Play *play = heavy_hit("panzer-iv");
    DICE(play, 1, 2);
    tw_damage_result(play, ID("tank"), NONE, 0);
    CHECK(CREW("tank")->order == ORDER_DOWN && CREW("tank")->pins == 1 &&
          !CREW("tank")->immobilised);
    CHECK_EQ(tw_battle(play)->bag[1], 0);
    tw_damage_result(play, ID("tank"), NONE, 0);
    CHECK(CREW("tank")->immobilised);
    CHECK(!offered(play, "tank", DEED_ADVANCE) && !offered(play, "tank", DEED_REVERSE));
    DICE(play, 3, 3, 4); /* on fire, with morale 10 less 3 pins */
    tw_damage_result(play, ID("tank"), NONE, 0);
    CHECK(!LOST("tank"));
    DICE(play, 2);
    tw_damage_result(play, ID("tank"), NONE, 0);
    CHECK(LOST("tank"));
    play = heavy_hit("panzer-iv");
    DICE(play, 3, 5, 5);
    tw_damage_result(play, ID("tank"), NONE, 0);
    CHECK(LOST("tank"));
}

TEST(TW_VEH_4_open_tops_are_pinned_by_small_arms_and_suffer_more_from_above) {
    Play *play = table("men: {type: rifle-squad, men: 5, at: [36, 14]}, mortar: {type: "
                       "medium-mortar, at: [36, 4], facing: 0}",
                       "tank: {type: m10, quality: veteran, at: [36, 24], facing: 0}", NULL);
    DICE(play, 6, 1, 1, 1, 1);
    CHECK(fire(play, "men", "tank", MOTION_STILL).pinned);
    CHECK_DICE_USED(play);  /* TW-DMG-1: no damage roll, even against the rear */
    DICE(play, 6, 1, 6, 3); /* 6 + 2 + 1 beats 8, and 3 + 1 destroys */
    fire(play, "mortar", "tank", MOTION_STILL);
    CHECK(LOST("tank"));
    play = heavy_hit("panzer-iv, hull: [vehicle-flamethrower]");
    DICE(play, 3);
    tw_damage_result(play, ID("tank"), NONE, 0);
    CHECK(LOST("tank"));
}

TEST(TW_VEH_4_TW_VEH_5_each_weapon_picks_its_own_target_and_the_coaxial_replaces_the_gun) {
    const char *enemies =
        "foe: {type: t-34-76, at: [36, 4]}, men: {type: rifle-squad, at: [36, 34]}";
    Play *play = table("tank: {type: panzer-iii, at: [36, 24], facing: 0}", enemies, NULL);
    DICE(play, 1, 1, 1, 1, 1);
    order(play, "tank", DEED_FIRE, "foe");
    CHECK_DICE_USED(play);
    CHECK_CONTAINS(fixture_log(), "fires medium-at-gun on foe");
    CHECK_CONTAINS(fixture_log(), "fires mmg on men");
    play = table("tank: {type: panzer-iii, at: [36, 24], facing: 0}", enemies, NULL);
    DICE(play, 1, 1, 1, 1, 1, 1, 1, 1);
    order_move(play, "tank", DEED_ADVANCE, 36, 25, "men");
    CHECK_DICE_USED(play);
    CHECK(!strstr(fixture_log(), "at-gun"));
    CHECK_EQ(need(play, "tank", 2, "foe", MOTION_STILL), NONE); /* behind the hull MMG */
}

TEST(TW_VEH_5_any_damage_destroys_a_soft_skin) {
    Play *play = table("men: {type: rifle-squad, men: 5, at: [36, 14]}",
                       "truck: {type: truck, at: [36, 24]}", NULL);
    double each = 1 - 4 / 6.0 / 6;
    CHECK_NEAR(odds(play, "men", "truck").destroyed, 1 - each * each * each * each * each,
               ODDS_TOLERANCE);
}

TEST(TW_VEH_6_TW_ED2_6_recce_escapes_once_a_turn_and_in_the_second_edition_only_before_acting) {
    const char *car = "car: {type: sdkfz-222, at: [36, 24], facing: 180}";
    Play *play = table(GUN, car, NULL);
    table_accept(play, 1);
    tw_order_put(play, ID("car"), ORDER_FIRE);
    DICE(play, 3); /* would have hit at 20" */
    order(play, "gun", DEED_FIRE, "car");
    CHECK_EQ(UNIT("car")->at.y, 36 * INCH);
    CHECK(CREW("car")->order == ORDER_DOWN && CREW("car")->pins == 0);
    DICE(play, 1);
    order(play, "gun", DEED_FIRE, "car");
    CHECK_EQ(USED(TW_VEH_6), 1);
    play = table(GUN, car, "house_rules.edition=2");
    table_accept(play, 1);
    tw_order_put(play, ID("car"), ORDER_FIRE);
    order(play, "gun", DEED_FIRE, "car");
    CHECK_EQ(USED(TW_VEH_6), 0);
}

TEST(TW_VEH_7_vehicles_have_their_quirks) {
    Play *play = heavy_hit("ferdinand");
    DICE(play, 3, 2);
    fire(play, "gun", "tank", MOTION_STILL);
    CHECK_EQ(CREW("tank")->pins, 2);
    play = heavy_hit("kv-1");
    CHECK_EQ(pen(play, (Hits){.pen = 4}, FACE_REAR), 4);
    play = heavy_hit("panzer-iv, skirts: true");
    CHECK_EQ(pen(play, (Hits){.pen = 5, .traits = WEAPON_SHAPED}, FACE_SIDE), 5);
    CHECK_EQ(pen(play, (Hits){.pen = 2, .traits = WEAPON_AT_RIFLE}, FACE_SIDE), 2);
    CHECK_EQ(pen(play, (Hits){.pen = 5, .traits = WEAPON_SHAPED}, FACE_REAR), 7);
    CHECK_EQ(pen(play, (Hits){.pen = 5}, FACE_SIDE), 6);
    play = heavy_hit("sherman-75");
    CHECK_EQ(need(play, "tank", 0, "gun", MOTION_MOVE), 3);
    DICE(play, 3, 3, 1, 1);
    tw_damage_result(play, ID("tank"), NONE, 0);
    CHECK_EQ(CREW("tank")->pins, 3);
    play = facing_gun("sherman-75", "regular", FACE_FRONT, false, NULL);
    CHECK_EQ(need(play, "tank", 0, "gun", MOTION_MOVE), 4);
}

TEST(TW_VEH_7_slow_load_is_never_its_sides_first_order) {
    Play *play = fixture_open(
        table_text("heavy: {type: is-2, at: [9, 9]}, other: {type: truck, at: [19, 9]}",
                   "far: {type: truck, at: [60, 40]}"),
        NULL);
    for (uint64_t game = 0; game < 30; game++) {
        Decision decision;
        play_start(play, 1, game);
        while (play_advance(play, &decision) && decision.side != 0)
            tw_order_put(play, ID("far"), ORDER_DOWN);
        CHECK_EQ(decision.unit, ID("other"));
        CHECK_EQ(USED(TW_VEH_7), 1);
    }
    Decision decision;
    play_start(play, 1, 0);
    tw_destroy(play, ID("heavy"), NONE, NONE);
    while (play_advance(play, &decision) && decision.side != 0)
        tw_order_put(play, ID("far"), ORDER_DOWN);
    CHECK_EQ(USED(TW_VEH_7), 0);
}

TEST(an_agent_that_is_not_scripted_is_offered_the_shots_and_rams_that_the_rules_allow) {
    Play *play = table("t: {type: t-34-76, at: [10, 24.8], facing: 90}",
                       "p: {type: panzer-iv, at: [34, 24.8], facing: 270}",
                       "board.terrain.a={type: building, rect: [20, 0, 24, 24.3]};"
                       "board.terrain.b={type: building, rect: [20, 25.3, 24, 48]}");
    play->agents[0].kind = AGENT_RANDOM;
    CHECK(offered(play, "t", DEED_FIRE));
    play = table("t: {type: t-34-76, at: [10, 24], facing: 90}",
                 "p: {type: panzer-iv, at: [30.2, 24], facing: 270}", NULL);
    play->agents[0].kind = AGENT_RANDOM;
    CHECK(offered(play, "t", DEED_CHARGE));
}

TEST(TW_VEH_6_an_escape_is_never_a_turn_on_the_spot) {
    Play *play = table("gun: {type: heavy-at-gun, at: [36, 20], facing: 0}",
                       "car: {type: sdkfz-222, at: [36, 47.9], facing: 180}", NULL);
    Options options;
    Rng whim;
    rng_seed(&whim, 1, 0, 0, 0, 0);
    options.count = 0;
    tw_escape_options(play, ID("car"), ID("gun"), &whim, &options);
    REQUIRE(options.count == 2);
    CHECK_EQ(options.at[1].kind, DEED_RUN);
}

TEST(TW_ED2_6_damage_may_jam_a_turret_toward_the_firer) {
    Play *play =
        table(HEAVY_GUN ", other: {type: truck, at: [60, 24]}",
              "tank: {type: panzer-iv, at: [36, 24], facing: 90}", "house_rules.edition=2");
    CHECK_EQ(need(play, "tank", 0, "other", MOTION_STILL), 3);
    DICE(play, 1, 4);
    tw_damage_result(play, ID("tank"), ID("gun"), 0);
    CHECK_EQ(need(play, "tank", 0, "other", MOTION_STILL), NONE);
    CHECK_EQ(need(play, "tank", 0, "gun", MOTION_STILL), 4);
}
