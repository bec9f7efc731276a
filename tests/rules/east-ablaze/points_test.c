/* The points system. Each total is worked out by hand from the price lists. */
#include <stdio.h>

#include "skirmish.h"

static const char *force(const char *entry) {
    static char unit[512];
    bool placed = !strstr(entry, "off-table");
    snprintf(unit, sizeof unit, "u: {type: %s%s}", entry,
             !placed                 ? ""
             : strstr(entry, "boat") ? ", at: [4, 10]"
                                     : ", at: [24, 10]");
    return skirmish_text("river: {type: river, rect: [0, 0, 8, 60]}", unit,
                         "foe: {type: commanding-officer, at: [24, 50]}");
}

static double cost_with(const char *entry, const char *sets) {
    return fixture_open(force(entry), sets)->game->sides[0].points / 100.0;
}

#define COSTS(entry, points) CHECK_NEAR(cost_with(entry, NULL), points, 0)
#define REFUSED(entry, reason) CHECK_CONTAINS(fixture_messages(force(entry), NULL), reason)

TEST(EA_PTS_1_EA_READ_1_class_and_morale_are_separate_totals) {
    COSTS("infantry, figures: 1", 4);
    COSTS("infantry, figures: 1, class: 3, morale: 4", 7);
    COSTS("infantry, figures: 10, class: 2, morale: 2", 100);
    CHECK_NEAR(cost_with("infantry, figures: 1, class: 2, morale: 3",
                         "house_rules.cumulative_upgrades=true"),
               13, 0);
    REFUSED("infantry, class: 1", "C1 cannot be bought");
    REFUSED("infantry, figure_options: {stubborn: 3}", "for the whole unit or no one");
    REFUSED("infantry, class: 2, options: [irregular]", "should be very rare");
}

TEST(EA_PTS_2_officers_and_observers) {
    COSTS("commanding-officer, leadership: 2, options: [trench-broom]", 40);
    COSTS("staff-officer, leadership: -2", 30);
    COSTS("observer, ability: 1", 60);
    REFUSED("staff-officer, leadership: 2", "choose from -2 to +1");
    REFUSED("observer, ability: -2", "choose from -1 to +1");
    REFUSED("infantry, leadership: 1", "has no `leadership`");
    REFUSED("staff-officer, morale: 4", "always M2");
}

TEST(EA_PTS_3_EA_PTS_4_characters_and_their_options) {
    COSTS("character", 50);
    COSTS("character, morale: 2, options: [lucky, commissar, rabble-rouser, sniper-rifle]", 83);
    COSTS("staff-officer, options: [flamethrower]", 58);
    REFUSED("character, options: [shotgun]", "character cannot buy `shotgun`");
    REFUSED("observer, options: [lmg]", "observer cannot buy `lmg`");
}

TEST(EA_PTS_5_snipers_and_medics) {
    COSTS("sniper", 20);
    COSTS("sniper, class: 4, morale: 4, options: [jingal]", 12);
    COSTS("medic, figure_options: {lucky: 1}", 25);
}

TEST(EA_PTS_6_infantry_unit_options_keep_half_points) {
    COSTS("infantry, figures: 7, options: [bombs]", 31.5);
    COSTS("infantry, figures: 2, options: [irregular, warriors, ferocious, stubborn, close-order]",
          16);
    COSTS("infantry, figures: 3, options: [unpredictable, ill-equipped]", 6);
    COSTS("infantry, figures: 3, figure_options: {pistol: 2}", 6);
    REFUSED("infantry, options: [warriors]", "only for units that also have irregular");
    REFUSED("infantry, options: [cossacks]", "infantry cannot buy `cossacks`");
    REFUSED("infantry, options: [ferocius]", "ferocious");
}

TEST(EA_PTS_7_cavalry) {
    COSTS("cavalry, figures: 4, options: [cossacks, close-order], figure_options: {lance: 3, "
          "pistol: 1}",
          17);
    COSTS("cavalry, figures: 2, options: [irregular, ferocious, stubborn, bombs, ill-equipped]", 9);
    REFUSED("cavalry, options: [unpredictable]", "cavalry cannot buy");
    REFUSED("infantry, options: [lance]", "infantry cannot buy");
}

TEST(EA_PTS_8_figure_options) {
    COSTS("infantry, figure_options: {nco: 1, marksman: 1, engineer: 1, rifle-grenades: 1}", 53);
    COSTS("infantry, figure_options: {hand-weapons: 1, obsolete-rifle: 1, single-shot-rifle: 1, "
          "carbine: 1, shotgun: 1, trench-broom: 1}",
          34);
    COSTS("cavalry, figure_options: {lmg: 1, anti-tank-rifle: 1, light-mortar: 1, flamethrower: 1}",
          72);
    REFUSED("infantry, figures: 4, figure_options: {nco: 5}", "in a unit of 4");
    REFUSED("infantry, options: [carbine], figure_options: {rifle-grenades: 1}",
            "a weapon that suits");
}

TEST(EA_PTS_9_EA_READ_2_an_hmg_costs_as_eight_infantry) {
    COSTS("hmg, class: 4, morale: 4", 48);
    COSTS("hmg, options: [stubborn, carriage, aa]", 60);
    CHECK_NEAR(cost_with("hmg", "unit_types.infantry.cost=5"), 40, 0);
}

TEST(EA_PTS_10_field_guns) {
    COSTS("field-gun, options: [obsolete, limber, aa, 105mm]", 34);
    COSTS("field-gun, class: 3, options: [mountain-howitzer, stubborn, horse-artillery, "
          "quick-fire, smoke, shield, 150mm]",
          107);
    REFUSED("field-gun, options: [trench-mortar, 150mm]", "is not for a trench-mortar");
    REFUSED("field-gun, options: [limber, horse-artillery]", "both a choice of transport");
}

TEST(EA_PTS_11_tanks) {
    COSTS("tank, class: 3, morale: 4", 84);
    COSTS("tank, options: [move-1d6+2, pre-1918, unarmoured-sides, unarmoured-top]", 5);
    COSTS("tank, options: [move-2d6+2, field-artillery, light-mortar, heavy-mortar, turreted-mg, "
          "fixed-mg, partially-invulnerable]",
          135);
    REFUSED("tank, options: [move-2d6, move-2d6+2]", "both a choice of speed");
}

TEST(EA_PTS_12_EA_PTS_15_armed_wheeled_vehicles) {
    COSTS("armed-wheeled-vehicle, class: 4, options: [move-2d6, full-armour, field-artillery]", 58);
    COSTS("armed-wheeled-vehicle, options: [move-3d6, armour-except-top, heavy-mortar, "
          "turreted-mg, fixed-mg]",
          70);
    REFUSED("armed-wheeled-vehicle, options: [full-armour, armour-except-top]",
            "both a choice of armour");
}

TEST(EA_PTS_13_EA_PTS_16_lorries) {
    COSTS("unarmoured-wheeled-vehicle, class: 4, morale: 3, options: [carry-5]", 17);
    COSTS("unarmoured-wheeled-vehicle, options: [half-track, carry-10]", 20);
    REFUSED("unarmoured-wheeled-vehicle, options: [fixed-mg]", "cannot buy");
    const char *lorry = skirmish_text("",
                                      "lorry: {type: unarmoured-wheeled-vehicle, at: [9, 9]}, u: "
                                      "{type: infantry, figures: 6, aboard: lorry}",
                                      "foe: {type: sniper, at: [9, 50]}");
    CHECK_CONTAINS(fixture_messages(lorry, NULL), "has room for 5 figures, and this makes 6");
    CHECK_CONTAINS(fixture_messages(lorry, "sides.blue.units.u={type: field-gun, aboard: lorry}"),
                   "cannot carry");
}

TEST(EA_PTS_14_boats) {
    COSTS("boat, options: [small]", 30);
    COSTS("boat, morale: 4, options: [medium]", 48);
    const Play *play = fixture_open(force("boat, options: [large]"), NULL);
    CHECK_EQ(play->game->sides[0].points, 5000);
    CHECK_EQ(ea_kit(play, 0)->crew, 8);
    CHECK_EQ(ea_kit(play, 0)->capacity, 40);
    CHECK_CONTAINS(fixture_messages(force("boat"), "sides.blue.units.u.at=[24, 10]"),
                   "boats need water");
}

TEST(EA_PTS_17_off_table_guns) {
    COSTS("off-table-gun, class: 3, options: [radius-3]", 51);
    COSTS("off-table-gun, options: [smoke, radius-4]", 89);
    REFUSED("off-table-gun, morale: 3", "has no morale");
    REFUSED("off-table-gun", "can never fire");
}

TEST(EA_PTS_18_aircraft_and_trains_are_unpriced) {
    REFUSED("aircraft", "unpriced");
    REFUSED("armoured-train", "unpriced");
}

TEST(EA_READ_3_no_figure_costs_less_than_one) {
    COSTS("infantry, figures: 5, options: [irregular, hand-weapons]", 5);
    COSTS("infantry, figures: 5, options: [irregular, ill-equipped, hand-weapons], figure_options: "
          "{nco: 1}",
          8);
}

TEST(EA_READ_4_one_commanding_officer_priced_literally) {
    COSTS("commanding-officer, leadership: -2", -40);
    REFUSED("commanding-officer, count: 2", "second Commanding Officer");
    REFUSED("infantry", "blue has no Commanding Officer");
}

TEST(EA_READ_5_only_vehicle_weapons_repeat) {
    COSTS("tank, options: [fixed-mg, fixed-mg], figure_options: {turreted-mg: 2}", 90);
    REFUSED("tank, options: [pre-1918, pre-1918]", "bought twice");
    REFUSED("field-gun, options: [light-mortar, heavy-mortar]", "both a choice of gun");
    REFUSED("infantry, options: [carbine], figure_options: {lmg: 1}", "a figure takes one weapon");
    REFUSED("tank, figure_options: {fixed-mg: 13}", "at most 12 weapons");
}

TEST(the_warband_example_gives_its_stated_totals) {
    const Game *game = fixture_open(SOURCE_DIR "/examples/warband.yaml", NULL)->game;
    const int points[] = {20, 73, 58, 45, 60, 86};
    REQUIRE(game->unit_count == COUNT_OF(points));
    for (int unit = 0; unit < game->unit_count; unit++)
        CHECK_EQ(game->units[unit].points, points[unit] * 100);
    CHECK_EQ(game->sides[0].points, 15100);
    CHECK_EQ(game->sides[1].points, 19100);
}
