/* Boats, swimmers, pontoons, smoke and special shells. */
#include "field.h"

#define FOOT_AT(x, y) "foot: {type: section, at: [" #x ", " #y "]}"
#define HOME ", home: {type: tank, count: 3, at: [24, 1]}"
#define FOE_AT(type, x, y) "foe: {type: " #type ", at: [" #x ", " #y "]}"
enum { WHOLE = 15 };

TEST(RC_BOAT_1_only_attacking_infantry_have_boats) {
    Play *play = field_open(
        FOOT_AT(5, 35) ", gun: {type: big-gun, at: [10, 35]}, horse: {type: cavalry, at: [15, 35]},"
                       "car: {type: armoured-car, at: [20, 35]}",
        FOE_AT(section, 30, 61), "house_rules.bog_face=0");
    static const char *const dry[] = {"gun", "horse", "car", "foe"};
    for (int i = 0; i < COUNT_OF(dry); i++) {
        field_move(play, dry[i], 24, 48, true);
        CHECK(!rc_wet(play->game, play->units[UNIT(dry[i])].at));
    }
    field_move(play, "foot", 5, 90, true);
    CHECK_EQ(TROOP("foot")->medium, AFLOAT);
}

TEST(RC_BOAT_2_five_boats_carry_a_platoon_and_the_at_team_goes_on_the_hqs_card) {
#define PLATOON                                                                                    \
    "hq: {type: hq, at: [5, 30]}, at: {type: at-rifle, at: [8, 30]}, mmg: {type: mmg, at: [12, "   \
    "30]}, foot: {type: section, at: [30, 30], count: "
    CHECK_CONTAINS(field_messages(PLATOON "4}", NULL, NULL), "only 5 boats");
    Play *play = field_open(PLATOON "3}", NULL, NULL);
    int boats = 0;
    for (int u = 0; u < play->game->unit_count; u++) boats += rc_troop(play, u)->boat;
    CHECK_EQ(boats, 5);
    CHECK(!rc_can_move(play, UNIT("at")));
    DICE(play, 6);
    field_move(play, "hq", 5, 90, true);
    CHECK_AT("at", 5, 42);
    CHECK_EQ(TROOP("at")->medium, AFLOAT);
    rc_hurt(play, UNIT("hq"), 5, NONE, NONE);
    CHECK(TROOP("at")->boat && !TROOP("at")->shares);
}

TEST(RC_BOAT_3_dragging_and_rowing_and_fire_from_a_moving_boat) {
    Play *play =
        field_open(FOOT_AT(5, 0) ", mmg: {type: mmg, at: [20, 40]}", FOE_AT(hq, 20, 62), NULL);
    field_move(play, "foot", 5, 90, false);
    CHECK_AT("foot", 5, 6);
    field_move(play, "foot", 5, 90, true);
    CHECK_AT("foot", 5, 18);
    DICE(play, 1);
    field_move(play, "mmg", 20, 90, false);
    CHECK_AT("mmg", 20, 47);
    CHECK_EQ(field_need(play, "mmg", "foe"), 6);
}

TEST(RC_BOAT_4_a_landing_goes_on_ashore_and_morale_slows_a_boat_but_losses_do_not) {
    Play *play = field_open(FOOT_AT(5, 50) HOME, NULL, NULL);
    rc_hurt(play, UNIT("foot"), 9, NONE, NONE);
    TROOP("foot")->morale = JUMPY;
    DICE(play, 4, 6);
    field_move(play, "foot", 5, 90, false);
    CHECK_AT("foot", 5, 55);
    TROOP("foot")->morale = STEADY;
    field_move(play, "foot", 5, 90, false);
    CHECK_AT("foot", 5, 67);
    CHECK_EQ(TROOP("foot")->medium, ON_LAND);
    CHECK_EQ(play->state->measures[BOATS_LANDED], 1);
}

TEST(RC_BOAT_5_a_launch_keeps_the_unspent_fraction_and_teams_drag_like_sections) {
    Play *play = field_open("mmg: {type: mmg, at: [5, 15]}", NULL, NULL);
    field_move(play, "mmg", 5, 90, true);
    CHECK_AT("mmg", 5, 27);
    DICE(play, 2);
    field_move(play, "mmg", 5, 90, true);
    CHECK_AT("mmg", 5, 36 + 8 * 3 / 12.0);
    CHECK(!rc_can_fire(play, UNIT("mmg"), TROOP("mmg")->haste));
}

TEST(RC_BOAT_5_a_boat_stays_where_it_landed_and_carries_the_running_home) {
    Play *play = field_open(FOOT_AT(5, 55) HOME, NULL, NULL);
    DICE(play, 5, 6);
    field_move(play, "foot", 5, 90, false);
    CHECK(!TROOP("foot")->boat && rc_state(play)->boat_count == 1);
    CHECK_NEAR(dist_inches(rc_boats(play)[0].y), 60, 0.2);
    TROOP("foot")->morale = RUNNING;
    TROOP("foot")->haste = STILL;
    rc_run_away(play, UNIT("foot"));
    CHECK_DICE_USED(play);
    CHECK(unit_alive(play, UNIT("foot")) && TROOP("foot")->medium == AFLOAT &&
          rc_state(play)->boat_count == 0);
    CHECK_NEAR(dist_inches(play->units[UNIT("foot")].at.y), 54, 0.4);
}

TEST(RC_BOAT_6_and_RC_VEH_2_a_boat_ignores_damage_below_ten_and_then_sinks) {
    Play *play = field_open("hq: {type: hq, at: [5, 52]}" HOME, FOE_AT(at_rifle, 5, 62), NULL);
    DICE(play, 6, 1, 1, 6, 10, /* again: */ 6, 1, 4, 7, 5, 4, 4, 4, 10);
    field_fire(play, "foe", "hq");
    CHECK(TROOP("hq")->boat && !TROOP("hq")->immobile && !TROOP("hq")->weapons_lost);
    field_fire(play, "foe", "hq");
    CHECK_DICE_USED(play);
    CHECK_EQ(LEFT("hq"), 3);
    CHECK_EQ(TROOP("hq")->medium, SWIMMING);
    CHECK(play->state->measures[BOATS_SUNK] == 1 && play->state->measures[SWIMMERS] == 3);
}

TEST(RC_BOAT_6_bullets_sink_a_boat_on_a_ten_and_another) {
    Play *play = field_open("hq: {type: hq, at: [5, 52]}" HOME, FOE_AT(mmg, 5, 62), NULL);
    DICE(play, 10, 9, 1, 1, 1, 1, 1, 1, 10, 1, 1, 1, 1, 1, 10);
    field_fire(play, "foe", "hq");
    CHECK_DICE_USED(play);
    CHECK_EQ(TROOP("hq")->medium, SWIMMING);
}

TEST(RC_SWIM_1_and_RC_SWIM_2_swimmers_go_three_in_soft_cover_and_keep_only_pistols) {
    Play *play = field_open(FOOT_AT(5, 55) HOME, FOE_AT(hq, 8, 64), NULL);
    rc_lose_boat(play, UNIT("foot"));
    rc_swim(play, UNIT("foot"), NONE);
    TROOP("foot")->morale = JUMPY;
    field_move(play, "foot", 5, 90, true);
    CHECK_AT("foot", 5, 58);
    CHECK_EQ(field_need(play, "foe", "foot"), 7);
    CHECK_EQ(field_need(play, "foot", "foe"), 0);
    field_move(play, "foot", 5, 90, false);
    CHECK_AT("foot", 5, 61);
    const Arms *arms = rc_arms(play, UNIT("foot"));
    CHECK(arms->count == 1 && arms->at[0].dice == 10 && arms->at[0].weapon->range == 8 * INCH);
    CHECK(field_need(play, "foot", "foe") > 0);
}

/* Tries to lay a part; with `next_turn`, in a new turn. */
static bool build(Play *play, const char *name, bool next_turn) {
    Work work;
    for (int b = 0; b < MAX_BRIDGES && next_turn; b++) rc_state(play)->bridges[b].worked = false;
    if (next_turn) TROOP(name)->haste = STILL;
    if (!rc_find_work(play, UNIT(name), &work)) return false;
    rc_build(play, UNIT(name), &work);
    return true;
}

TEST(RC_PONT_1_and_RC_PONT_4_a_bridge_takes_four_turns_at_the_least) {
    Play *play = field_open(FOOT_AT(24, 10) ", more: {type: section, at: [9, 10]}", NULL, NULL);
    field_put(play, "foot", NONE);
    for (int part = 0; part < 4; part++) {
        CHECK(!rc_bridge_intact(play, 0));
        CHECK(build(play, "foot", true));
        CHECK_NEAR(dist_inches(play->units[UNIT("foot")].at.y), 39 + 6 * part, 0.2);
        field_put(play, "more", part);
        CHECK(!build(play, "more", false));
    }
    CHECK(rc_bridge_intact(play, 0));
    CHECK(!build(play, "foot", true));
}

TEST(RC_PONT_4_unopposed_builders_reach_the_bank_in_turn_two_and_finish_in_turn_six) {
    Play *play = field_open("foot: {type: section, count: 2, deploy: rear}", NULL, NULL);
    play->agents[0].kind = AGENT_SCRIPTED;
    field_reach_turn(play, 8);
    CHECK_EQ(play->state->measures[FIRST_BRIDGE_TURN], 6);
}

TEST(RC_PONT_1_there_are_three_bridges_and_only_attackers_build) {
    Play *play =
        field_open("foot: {type: section, count: 4, at: [24, 10]}", FOE_AT(section, 9, 90), NULL);
    const RcCharts *charts = rc_charts(play);
    REQUIRE(charts->site_count >= 4);
    unit_move(play, UNIT("foe"), charts->sites[0].ends[0]);
    CHECK(!build(play, "foe", true));
    static const char *const names[] = {"foot-1", "foot-2", "foot-3", "foot-4"};
    for (int i = 0; i < 4; i++) {
        unit_move(play, UNIT(names[i]), charts->sites[i].ends[0]);
        CHECK_EQ(build(play, names[i], true), i < 3);
    }
}

TEST(RC_PONT_2_building_is_a_sections_whole_turn_and_morale_hinders_it_but_losses_do_not) {
    Play *play =
        field_open(FOOT_AT(24, 30) ", hq: {type: hq, at: [9, 10]}", FOE_AT(hq, 24, 61), NULL);
    field_put(play, "hq", NONE);
    CHECK(!build(play, "hq", true) && !build(play, "foot", true));
    field_put(play, "foot", NONE);
    TROOP("foot")->haste = MOVED;
    CHECK(!build(play, "foot", false));
    TROOP("foot")->morale = SUPPRESSED;
    CHECK(!build(play, "foot", true));
    TROOP("foot")->morale = JUMPY;
    rc_hurt(play, UNIT("foot"), 9, NONE, NONE);
    DICE(play, 3, 4);
    build(play, "foot", true);
    CHECK_EQ(rc_state(play)->bridges[0].parts, 0);
    build(play, "foot", true);
    CHECK_EQ(rc_state(play)->bridges[0].parts, 1);
    CHECK(!rc_can_move(play, UNIT("foot")) && field_need(play, "foot", "foe") == 0);
}

static void take_bridge(Play *play, const char *name, bool north) {
    Trip trip = rc_trip_to(inches(24, north ? 90 : 0));
    trip.bridge = 0;
    trip.along = north ? rc_site(play, 0)->length : 0;
    TROOP(name)->haste = STILL;
    rc_move(play, UNIT(name), &trip, true);
}

TEST(RC_PONT_3_a_shaken_builder_is_relieved) {
    Play *play = field_open(
        FOOT_AT(24, 10) ", fresh: {type: section, at: [24, 34]}, others: {type: section, count: 2, "
                        "at: [9, 10]}",
        NULL,
        "house_rules.bridges=1;house_rules.nerve_regular=10;house_rules.half_strength_penalty=5");
    field_put(play, "foot", NONE);
    build(play, "foot", true);
    rc_hurt(play, UNIT("foot"), 5, NONE, NONE);
    *TROOP("foot") =
        (Troop){.morale = SUPPRESSED, .medium = ON_BRIDGE, .along = TROOP("foot")->along};
    play->agents[0].kind = AGENT_SCRIPTED;
    field_reach_turn(play, 6);
    CHECK_CONTAINS(fixture_log(), "fresh: takes over bridge 1 from foot");
    CHECK_EQ(TROOP("foot")->medium, ON_LAND);
    CHECK_EQ(play->state->measures[FIRST_BRIDGE_TURN], 4);
}

TEST(RC_PONT_3_and_RC_BOAT_1_tanks_and_defenders_cross_only_a_finished_bridge) {
    Play *play =
        field_open("tank: {type: tank, at: [24, 34]}, foot: {type: section, at: [24, 33]}" HOME,
                   FOE_AT(section, 24, 61), NULL);
    field_bridge(play, WHOLE & ~2U);
    DICE(play, 6);
    take_bridge(play, "tank", true);
    take_bridge(play, "foe", false);
    take_bridge(play, "foot", true);
    CHECK(TROOP("tank")->medium == ON_LAND && TROOP("foe")->medium == ON_LAND);
    CHECK_NEAR(dist_inches(play->units[UNIT("foot")].at.y), 39, 0.2);
    field_bridge(play, WHOLE);
    take_bridge(play, "foe", false);
    CHECK_NEAR(dist_inches(play->units[UNIT("foe")].at.y), 48.1, 0.3);
    /* A 1 does not bog it on the deck, and it stops short of the enemy. */
    DICE(play, 1, 6);
    take_bridge(play, "tank", true);
    CHECK_NEAR(dist_inches(play->units[UNIT("tank")].at.y), 42.9, 0.3);
    take_bridge(play, "tank", true);
    CHECK_NEAR(dist_inches(play->units[UNIT("tank")].at.y), 47.1, 0.3);
    Journey journey;
    CHECK(rc_charge_reaches(play, UNIT("foot"), UNIT("foe"), &journey));
}

static void shell_part(Play *play, const char *firer, int part) {
    const Arms *arms = rc_arms(play, UNIT(firer));
    Shot shot = rc_shot_at_part(play, UNIT(firer), 0, part);
    CHECK(rc_sight(play, arms, &shot));
    rc_fire(play, &shot);
}

TEST(RC_PONT_5_a_finished_bridge_is_hit_as_an_armoured_car_and_survivors_fall_back) {
    Play *play = field_open("hq: {type: hq, at: [5, 5]}", FOE_AT(big_gun, 24, 70), NULL);
    field_bridge(play, WHOLE);
    DICE(play, 6, 7);
    shell_part(play, "foe", 2);
    CHECK(rc_bridge_intact(play, 0));
    field_put(play, "hq", 2);
    DICE(play, 6, 2, 4, 1, 8, 5, 1, 1, 1, 10);
    shell_part(play, "foe", 2);
    CHECK_DICE_USED(play);
    CHECK_EQ(rc_state(play)->bridges[0].parts, WHOLE & ~4U);
    CHECK_EQ(LEFT("hq"), 3);
    CHECK_NEAR(dist_inches(play->units[UNIT("hq")].at.y), 45, 0.2);
    CHECK(play->state->measures[BRIDGES_BROKEN] == 1 && play->state->measures[BRIDGES_INTACT] == 0);
}

TEST(RC_PONT_6_vehicles_sink_the_cut_off_swim_and_gaps_are_rebuilt) {
    Play *play = field_open("tank: {type: tank, at: [5, 5]}, a: {type: section, at: [9, 5]}, b: "
                            "{type: section, at: [13, 5]}",
                            FOE_AT(hq, 24, 62) ", raider: {type: hq, at: [5, 90]}",
                            "house_rules.wreck_kill_on=7");
    field_bridge(play, WHOLE);
    field_put(play, "tank", 1);
    field_put(play, "a", 0);
    field_put(play, "b", 2);
    field_put(play, "raider", 2);
    CHECK_EQ(field_need(play, "foe", "b"), 6);
    rc_break_parts(play, 0, 7, NONE);
    CHECK(!unit_alive(play, UNIT("tank")));
    CHECK(TROOP("a")->medium == ON_LAND && TROOP("b")->medium == SWIMMING);
    CHECK_NEAR(dist_inches(play->units[UNIT("raider")].at.y), 57, 0.2);
    for (int part = 0; part < 3; part++) CHECK(build(play, "a", true));
    CHECK(rc_bridge_intact(play, 0));
}

static int smoke_need(Play *play, const char *firer, double x, double y) {
    const Arms *arms = rc_arms(play, UNIT(firer));
    Shot shot = rc_shot_at_ground(play, UNIT(firer), inches(x, y));
    int need = rc_sight(play, arms, &shot) ? rc_bear(play, &shot, arms->at[0].weapon).need : 0;
    if (need > 0) rc_fire(play, &shot);
    return need;
}

TEST(RC_SMOKE_1_tanks_and_guns_of_either_side_fire_smoke_like_a_shell_and_mortars_never) {
    Play *play = field_open(
        "tank: {type: tank, at: [5, 5]}, mortar: {type: mortar, at: [9, 5]}, " FOOT_AT(5, 20),
        FOE_AT(big_gun, 24, 62), NULL);
    DICE(play, 6, 1, 4, 90);
    CHECK_EQ(smoke_need(play, "mortar", 5, 20), 0);
    CHECK_EQ(smoke_need(play, "tank", 5, 20), 6);
    CHECK_EQ(smoke_need(play, "foe", 24, 50), 6);
    CHECK_DICE_USED(play);
    REQUIRE(rc_state(play)->burst_count == 2);
    CHECK(point_equal(rc_bursts(play)[0].at, inches(5, 20)) &&
          point_equal(rc_bursts(play)[1].at, inches(28, 50)));
    CHECK_EQ(LEFT("foot"), 10);
}

TEST(RC_SMOKE_3_and_RC_SMOKE_5_smoke_drifts_six_and_lasts_three_turns_with_the_first) {
    Play *play = field_open("tank: {type: tank, at: [5, 5]}", NULL, NULL);
    field_reach_turn(play, 1);
    rc_set_wind(play, 90, RC_SMOKE_3);
    rc_add_smoke(play, inches(5, 20), UNIT("tank"));
    field_reach_turn(play, 3);
    REQUIRE(rc_state(play)->burst_count == 1);
    CHECK(point_equal(rc_bursts(play)[0].at, inches(17, 20)));
    field_reach_turn(play, 4);
    CHECK_EQ(rc_state(play)->burst_count, 0);
}

TEST(RC_SMOKE_3_and_RC_SMOKE_5_the_wind_is_uniform_and_changes_only_at_lunch) {
    enum { GAMES = 400 };
    Play *play = field_open(NULL, NULL, NULL);
    play_listen(play, NULL);
    int mornings = 0;
    int changes = 0;
    for (int game = 0; game < GAMES; game++) {
        play_start(play, 1, (uint64_t)game);
        field_reach_turn(play, 1);
        int wind = rc_state(play)->wind;
        field_reach_turn(play, 6);
        CHECK_EQ(rc_state(play)->wind, wind);
        mornings += play->state->measures[WIND_TOWARD_DEFENDERS] == 6;
        field_reach_turn(play, 7);
        changes += rc_state(play)->wind != wind;
    }
    CHECK_NEAR(mornings / (double)GAMES, 0.25, 0.06);
    CHECK(changes > GAMES - 8);
}

TEST(RC_SMOKE_4_and_RC_SMOKE_5_one_burst_is_soft_cover_two_or_more_hard_and_the_better_counts) {
    Play *play = field_open("gun: {type: big-gun, at: [5, 0]}, hq: {type: hq, at: [5, 8]}, tank: "
                            "{type: tank, at: [40, 0]}",
                            FOE_AT(hq, 5, 20), NULL);
    unit_move(play, UNIT("gun-observer"), inches(30, 20));
    rc_add_smoke(play, inches(7.5, 12), UNIT("gun"));
    CHECK_EQ(field_need(play, "hq", "foe"), 6);
    rc_add_smoke(play, inches(7.3, 12), UNIT("gun"));
    CHECK(field_need(play, "hq", "foe") == 7 && field_need(play, "gun", "foe") == 7);
    TROOP("foe")->cover = COVER_LIGHT;
    CHECK_EQ(field_need(play, "hq", "foe"), 7);
    for (int more = 0; more < 2; more++) {
        rc_add_smoke(play, inches(5, 16), UNIT("gun"));
        CHECK(field_need(play, "hq", "foe") == 8 && field_need(play, "gun", "foe") == 8);
    }
}

TEST(RC_SHELL_1_a_special_shell_adds_36_and_changes_hands_for_the_next_turn) {
    Play *play = field_open(
        "gun: {type: big-gun, at: [5, 5]}",
        FOE_AT(big_gun, 5, 86.5) ", far: {type: hq, at: [5, 87]}",
        "house_rules.special_shells=1;house_rules.blast_radius=2.5;house_rules.kill_on=6");
    field_reach_turn(play, 1);
    CHECK_EQ(field_need(play, "gun", "far"), 0);
    CHECK_EQ(smoke_need(play, "gun", 40, 70), 7);
    CHECK(field_need(play, "gun", "foe") == 0 && field_need(play, "foe", "gun") == 0);
    field_reach_turn(play, 2);
    CHECK(field_need(play, "gun", "foe") == 0 && field_need(play, "foe", "gun") > 0);
    smoke_need(play, "foe", 40, 20);
    field_reach_turn(play, 3);
    CHECK(field_need(play, "gun", "foe") > 0 && field_need(play, "foe", "gun") == 0);
    CHECK(play->tally.usage[RC_SHELL_1] == 1 && play->state->measures[SHELLS_FIRED_BACK] == 1);
}

TEST(RC_SHELL_2_six_are_pooled_for_big_guns_only) {
    CHECK_EQ(rc_state(fixture_open("trebbbled-water", NULL))->shells[0], 6);
    Play *play =
        field_open("guns: {type: big-gun, count: 2, at: [9, 5]}, tank: {type: tank, at: [5, 5]}",
                   FOE_AT(hq, 5, 62), "house_rules.special_shells=6");
    CHECK_EQ(field_need(play, "tank", "foe"), 0);
    smoke_need(play, "guns-1", 5, 62);
    smoke_need(play, "guns-2", 5, 62);
    smoke_need(play, "guns-2", 5, 30);
    CHECK_EQ(rc_state(play)->shells[0], 4);
}

TEST(RC_MEL_2_a_builder_that_has_been_firing_charges_only_the_enemy) {
    Play *play =
        field_open("hq: {type: hq, at: [8, 30]}, " FOOT_AT(5, 30), FOE_AT(hq, 5, 24), NULL);
    rc_state(play)->bridges[0].site = 0;
    TROOP("foot")->job = 0;
    TROOP("foot")->stood = true;
    TROOP("foot")->engaged = true;
    Decision decision = {DECIDE_ACTION, 0, UNIT("foot"), 0};
    Rng whim = play_whim(play, &decision);
    Options options;
    play_options(play, &decision, &whim, &options);
    CHECK_EQ(field_offers(play, "foot", DO_CHARGE), 1);
    for (int i = 0; i < options.count; i++) {
        if (options.at[i].kind == DO_CHARGE) CHECK_EQ(options.at[i].target, UNIT("foe"));
    }
}

TEST(RC_BOAT_5_a_boat_stays_on_the_bank_when_its_lost_section_returns) {
    Play *play = field_open(
        FOOT_AT(5, 55) HOME, NULL,
        "events=[{on: turn-end, times: 1, do: [{effect: return-sections, side: south}]}]");
    DICE(play, 5);
    field_move(play, "foot", 5, 90, false);
    rc_hurt(play, UNIT("foot"), 10, NONE, RC_FIRE_2);
    field_reach_turn(play, 2);
    CHECK(unit_on_board(play, UNIT("foot")) && TROOP("foot")->boat);
    CHECK_EQ(rc_state(play)->boat_count, 1);
    CHECK_NEAR(dist_inches(rc_boats(play)[0].y), 60, 0.2);
}

TEST(RC_BOAT_5_every_boat_stays_however_often_a_section_returns) {
    enum { RETURNS = 6 };
    Play *play = field_open(
        FOOT_AT(5, 20) HOME, NULL,
        "turns=8;events=[{on: turn-end, times: 6, do: [{effect: return-sections, side: south}]}]");
    for (int lost = 1; lost <= RETURNS + 1; lost++) {
        field_reach_turn(play, lost);
        REQUIRE(unit_on_board(play, UNIT("foot")) && TROOP("foot")->boat);
        rc_hurt(play, UNIT("foot"), 10, NONE, RC_FIRE_2);
        CHECK_EQ(rc_state(play)->boat_count, lost);
    }
    CHECK_NEAR(dist_inches(rc_boats(play)[0].y), 20, 0.2);
    CHECK(!play->tally.fault);
}

TEST(RC_UMP_2_a_section_that_is_back_in_the_turn_of_its_loss_has_no_card) {
    Play *play = field_open(FOOT_AT(5, 20) HOME, NULL,
                            "events=[{on: unit-lost, side: south, do: [{effect: return-sections, "
                            "side: south}, {effect: arrive, units: foot}]}]");
    field_reach_turn(play, 1);
    rc_state(play)->next = 0;
    rc_hurt(play, UNIT("foot"), 10, NONE, RC_FIRE_2);
    events_settle(play);
    REQUIRE(unit_on_board(play, UNIT("foot")));
    Decision decision;
    while (play_advance(play, &decision) && play->state->turn == 1)
        CHECK(decision.unit != UNIT("foot"));
    CHECK_EQ(play->state->turn, 2);
}

TEST(RC_BOAT_2_an_AT_team_keeps_the_boat_when_an_event_removes_its_HQ) {
    Play *play = field_open("boss: {type: hq, at: [5, 20]}, team: {type: at-rifle, at: [6, 20]}",
                            NULL, "events=[{on: turn-end, do: [{effect: remove, units: boss}]}]");
    REQUIRE(TROOP("team")->shares);
    field_reach_turn(play, 3);
    CHECK(!unit_alive(play, UNIT("boss")));
    CHECK(TROOP("team")->boat && rc_can_move(play, UNIT("team")));
}

TEST(RC_SWIM_2_a_mortar_crew_that_has_swum_ashore_is_offered_its_pistols) {
    Play *play = field_open("crew: {type: mortar, at: [5, 58]}" HOME, FOE_AT(hq, 5, 66), NULL);
    rc_lose_boat(play, UNIT("crew"));
    rc_swim(play, UNIT("crew"), RC_SWIM_1);
    field_move(play, "crew", 5, 90, false);
    TROOP("crew")->haste = STILL;
    CHECK_EQ(TROOP("crew")->medium, ON_LAND);
    CHECK_EQ(field_offers(play, "crew", DO_FIRE), 1);
}
