#include <stdio.h>

#include "range.h"

static const CfUnit *built(const char *unit) {
    return cf_unit(range_open(unit, "truck", 30, NULL)->game, A);
}

static int figures(const char *unit) {
    return range_open(unit, "truck", 30, NULL)->units[A].strength;
}

static int cost(const char *unit) {
    return range_open(unit, "truck", 30, NULL)->game->sides[0].points;
}

TEST(CF_ORG_1_limits_on_tanks_guns_and_transports) {
    static const struct {
        const char *type;
        int most;
    } limits[] = {{"medium-tank", 3}, {"light-tank", 3}, {"truck", 10},
                  {"half-track", 10}, {"light-gun", 2},  {"heavy-gun", 2}};
    for (int i = 0; i < COUNT_OF(limits); i++) {
        char unit[64];
        snprintf(unit, sizeof unit, "%s, count: %d", limits[i].type, limits[i].most);
        CHECK(!strstr(range_messages(unit, "truck", 30, NULL), "CF-ORG-1"));
        snprintf(unit, sizeof unit, "%s, count: %d", limits[i].type, limits[i].most + 1);
        CHECK_CONTAINS(range_messages(unit, "truck", 30, NULL), "CF-ORG-1");
    }
    CHECK_CONTAINS(range_messages("truck, count: 6", "truck", 30,
                                  "sides.blue.units.c={type: half-track, count: 5, at: [30, 10]}"),
                   "11 trucks and half-tracks");
    CHECK_EQ(figures("heavy-gun"), 3);
}

TEST(CF_ORG_2_and_CF_ORG_3_russian_and_japanese_infantry) {
    CHECK_EQ(built("infantry, nation: russian")->stand_count, 9);
    CHECK_EQ(figures("infantry, nation: japanese"), 2 + 2 + 7 * 3);
    CHECK_EQ(built("infantry, nation: japanese, support: light-mortar")->weapon, CF_LIGHT_MORTAR);
    CHECK_CONTAINS(range_messages("infantry, nation: japanse", "truck", 30, NULL), "japanese");
    CHECK_CONTAINS(range_messages("truck, support: light-mg", "truck", 30, NULL), "CF-ORG-2");
}

TEST(CF_ORG_4_other_infantry) {
    CHECK_EQ(built("infantry, nation: british")->stand_count, 7);
    CHECK_EQ(figures("infantry, nation: german"), 14);
}

TEST(CF_ORG_5_weapon_units) {
    CHECK_EQ(built("heavy-mg")->stand_count, 4);
    CHECK_EQ(figures("heavy-mg"), 11);
    CHECK_EQ(figures("heavy-mortar"), 11);
}

TEST(CF_ORG_6_a_special_is_one_figure_and_only_for_infantry) {
    CHECK_EQ(figures("infantry, special: panzerfaust"), 15);
    CHECK_CONTAINS(range_messages("heavy-mg, special: sniper", "truck", 30, NULL), "CF-ORG-6");
}

TEST(CF_ORG_7_guns_and_heavy_mortars_bring_a_free_spotter) {
    static const char *const types[] = {"light-gun", "heavy-gun", "heavy-mortar"};
    for (int i = 0; i < COUNT_OF(types); i++) {
        Play *play = range_open(types[i], "truck", 30, NULL);
        int spotter = play->game->units[A].attendant;
        REQUIRE(spotter != NONE);
        CHECK_EQ(play->units[spotter].strength, 3);
        CHECK_EQ(play->game->units[spotter].points, 0);
    }
}

TEST(CF_ORG_8_light_mortars_spot_for_themselves_and_vehicles_have_an_mg) {
    Play *play = range_open("light-mortar", "infantry", 20, NULL);
    CHECK_EQ(play->game->units[A].attendant, NONE);
    CHECK_EQ(play->units[A].strength, 11);
    range_open_fire(play);
    CHECK_EQ(play->tally.usage[CF_IND_1], 3);
    /* A tank fires its MG or its gun, never both. */
    play = range_open("medium-tank", "infantry", 20, NULL);
    range_open_fire(play);
    CHECK_EQ(play->tally.usage[CF_FIRE_4], 1);
    CHECK_EQ(play->tally.usage[CF_FIRE_3], 0);
    const CfUnit *half_track = built("half-track");
    CHECK(half_track->has_mg && half_track->drive == CF_TRACKS && half_track->armour == CF_LIGHT);
}

TEST(CF_PTS_1_and_CF_PTS_2_costs) {
    CHECK_EQ(cost("medium-tank"), 300);
    CHECK_EQ(cost("heavy-gun"), 300);
    static const char *const twos[] = {"light-tank",
                                       "light-gun",
                                       "half-track",
                                       "heavy-mg",
                                       "heavy-mortar",
                                       "light-mortar",
                                       "infantry, special: bazooka"};
    for (int i = 0; i < COUNT_OF(twos); i++) CHECK_EQ(cost(twos[i]), 200);
    CHECK_EQ(cost("infantry"), 100);
    CHECK_EQ(cost("truck"), 100);
}

static int spent(const Play *play, int side) {
    int points = 0;
    for (int u = play->game->sides[side].first; u < play->game->sides[side].end; u++)
        points += unit_alive(play, u) ? play->game->units[u].points : 0;
    return points / 100;
}

TEST(CF_SET_1_and_CF_SET_3_budgets_are_rolled_until_they_differ) {
    Play *play = fixture_open("pick-up", NULL);
    DICE(play, 3, 3, 3, 3, 3, 1, 2, 3, 4, 5, /* again */ 1, 1, 2, 2, 2, 6, 6, 5, 4, 3);
    cf_pick_up(play);
    CHECK_DICE_USED(play);
    CHECK_EQ(play->tally.usage[CF_SET_3], 1);
    CHECK_EQ(spent(play, 0), 16);
    CHECK_EQ(spent(play, 1), 48);
    CHECK(cf_state(play)->defends[0] && !cf_state(play)->defends[1]);
    CHECK_EQ(play->game->turns, 10);
}

TEST(CF_SET_2_defenders_deploy_within_36_inches_of_the_far_edge) {
    Play *play = fixture_open("pick-up", NULL);
    int edges = 0;
    int concealed = 0;
    for (int index = 0; index < 20; index++) {
        Decision decision;
        play_start(play, 1, (uint64_t)index);
        play_advance(play, &decision);
        int entry = cf_state(play)->entry;
        edges |= 1 << entry;
        for (int u = 0; u < play->game->unit_count; u++) {
            if (!unit_on_board(play, u) || !cf_state(play)->defends[unit_side(play, u)]) continue;
            Point at = play->units[u].at;
            Dist depth[] = {at.y, at.x, 72 * INCH - at.y, 72 * INCH - at.x};
            CHECK(depth[entry] <= 36 * INCH);
            concealed += cf_troop(play, u)->concealed;
        }
    }
    CHECK_EQ(edges, 15);
    CHECK(concealed > 0);
}

TEST(CF_SET_4_more_figures_hold_a_zone_and_a_vehicle_counts_three) {
    const char *zone = "zones.z={rect: [20, 0, 40, 30]}";
    Play *play = range_open("heavy-mg", "infantry", 15, zone);
    int z = fixture_zone(play->game, "z");
    CHECK_EQ(cf_holder(play, z), 1);
    /* Only the stands inside count: 8 of 14 with the centre on the rim. */
    CHECK_EQ(cf_holder(range_open("heavy-mg", "infantry", 25.5, zone), z), 0);
    CHECK_EQ(cf_holder(range_open("spotter", "medium-tank", 15, zone), z), NONE);
    CHECK_EQ(cf_holder(range_open("spotter", "truck, count: 2", 15, zone), z), 1);
}
