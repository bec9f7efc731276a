/* Points, selectors and radios. */
#include "table.h"

#define ENEMY "enemy: {type: truck, at: [1, 47]}"
#define ARMOURED "sides.blue.platoons.first.selector=armoured"
#define REINFORCED "sides.blue.platoons.first.selector=reinforced"
#define THREE_TANKS                                                                                \
    "lead: {type: t-34-76, command: true, deploy: south}, "                                        \
    "tanks: {type: t-34-76, count: 2, deploy: south}"
#define AND(name, fields) ", " #name ": {" fields ", deploy: south}"

static const char *faults(const char *units, const char *sets) {
    return fixture_messages(table_text(units, ENEMY), sets);
}

static bool legal(const char *units, const char *sets) { return !*faults(units, sets); }

static int force_points(const char *units, const char *sets) {
    return table(units, ENEMY, sets)->game->sides[0].points / 100;
}

/* What an entry costs, or 0 if it is refused. */
static int price(const char *fields, const char *quality) {
    char units[256];
    snprintf(units, sizeof units, "it: {type: %s, quality: %s, at: [9, 9]}", fields, quality);
    return legal(units, NULL) ? force_points(units, NULL) : 0;
}

static void check_prices(const char *type, int inexperienced, int regular, int veteran) {
    CHECK_EQ(price(type, "inexperienced"), inexperienced);
    CHECK_EQ(price(type, "regular"), regular);
    CHECK_EQ(price(type, "veteran"), veteran);
}

TEST(TW_UNT_1_TW_UNT_2_TW_UNT_3_german_armour_has_its_prices) {
    check_prices("tiger-i", 0, 395, 474);
    check_prices("tiger-ii", 0, 555, 666);
    check_prices("panther", 284, 355, 426);
    check_prices("panzer-iii", 0, 195, 234);
    check_prices("panzer-iv, skirts: true", 198, 245, 292);
    check_prices("stug-iii", 184, 230, 276);
    check_prices("ferdinand", 400, 500, 600);
    CHECK_CONTAINS(faults("it: {type: tiger-i, skirts: true, at: [9, 9]}", NULL),
                   "cannot have skirts");
    CHECK_CONTAINS(faults("it: {type: tiger-i, quality: inexperienced, at: [9, 9]}", NULL),
                   "cannot be inexperienced");
}

TEST(TW_UNT_4_TW_UNT_5_TW_UNT_6_other_vehicles_have_their_prices) {
    check_prices("t-34-76", 156, 195, 234);
    check_prices("t-34-85", 188, 235, 282);
    check_prices("kv-1", 280, 350, 420);
    check_prices("is-2", 256, 320, 384);
    check_prices("sherman-75", 156, 195, 244);
    check_prices("sherman-76", 188, 235, 292);
    check_prices("pershing", 316, 395, 484);
    check_prices("m10", 144, 180, 216);
    check_prices("sdkfz-222", 76, 95, 114);
    check_prices("sdkfz-251", 71, 89, 107);
    check_prices("m3-half-track", 79, 99, 119);
    check_prices("truck", 31, 39, 47);
}

TEST(TW_UNT_7_TW_UNT_9_TW_UNT_10_guns_and_teams_have_their_prices) {
    check_prices("light-at-gun", 40, 50, 60);
    check_prices("medium-at-gun", 60, 75, 90);
    check_prices("heavy-at-gun", 88, 110, 132);
    check_prices("second-lieutenant", 0, 50, 65);
    check_prices("first-lieutenant, men: 3", 0, 95, 116);
    check_prices("captain", 0, 110, 125);
    check_prices("major", 0, 150, 165);
    check_prices("artillery-observer", 0, 100, 115);
    check_prices("air-observer", 0, 75, 90);
    check_prices("medic", 0, 0, 30);
    check_prices("mmg-team", 35, 50, 65);
    check_prices("medium-mortar", 35, 50, 65);
    check_prices("sniper", 0, 50, 65);
    check_prices("flamethrower", 0, 50, 65);
    check_prices("bazooka", 42, 60, 78);
    check_prices("panzerschreck", 56, 80, 104);
    CHECK_EQ(price("medium-mortar, attendant: spotter", "regular"), 60);
    CHECK_EQ(price("captain, men: 4", "regular"), 0);
}

TEST(TW_UNT_8_squads_pay_by_the_man_within_their_nations_limits) {
    const char *squad = "it: {type: rifle-squad, men: 10, smgs: 2, lmgs: 1, panzerfausts: 4, "
                        "tank_hunters: true, at: [9, 9]}";
    CHECK_EQ(force_points(squad, "sides.blue.nation=german"), 100 + 6 + 20 + 20 + 20);
    CHECK_CONTAINS(faults(squad, "sides.blue.nation=soviet"), "panzerfausts: 4");
    CHECK_CONTAINS(faults(squad, "sides.blue.nation=american"), "lmgs: 1");
    CHECK_CONTAINS(faults(squad, "sides.blue.nation=german;sides.blue.units.it.men=11"),
                   "allows 5 to 10");
    squad = "it: {type: rifle-squad, men: 12, bars: 2, at: [9, 9]}";
    CHECK_EQ(force_points(squad, "sides.blue.nation=american"), 130);
    CHECK_CONTAINS(faults(squad, "sides.blue.nation=american;sides.blue.units.it.men=5"),
                   "allows 6 to 12");
    CHECK_CONTAINS(faults("it: {type: rifle-squad, men: 5, smgs: 4, lmgs: 1, at: [9, 9]}", NULL),
                   "more weapons than men");
}

TEST(TW_UNT_11_the_soviets_get_one_inexperienced_squad_free) {
    const char *squad =
        "it: {type: rifle-squad, quality: inexperienced, free: true, deploy: south}";
    CHECK_EQ(force_points(squad, "sides.blue.nation=soviet"), 0);
    CHECK_CONTAINS(faults(squad, "sides.blue.nation=german"), "gets no free squad");
    CHECK_CONTAINS(faults(squad, "sides.blue.nation=soviet;sides.blue.units.it.count=2"),
                   "only one");
    CHECK_CONTAINS(faults(squad, "sides.blue.nation=soviet;sides.blue.units.it.quality=regular"),
                   "only one");
}

TEST(the_example_costs_and_pins_as_it_says) {
    Play *play = fixture_open(SOURCE_DIR "/examples/armoured-platoon.yaml", NULL);
    CHECK_EQ(play->game->sides[0].points, 61500);
    CHECK_EQ(play->game->sides[1].points, 53400);
    Odds found = odds(play, "gun", "lead");
    CHECK_NEAR(found.hit, 0.5, ODDS_TOLERANCE);
    CHECK_NEAR(found.pinned, found.hit, 1e-9);
}

TEST(TW_SEL_3_TW_AMB_7_three_four_and_five_vehicles_are_legal_and_no_others) {
    for (int others = 1; others <= 5; others++) {
        char sets[128];
        snprintf(sets, sizeof sets, ARMOURED ";sides.blue.units.tanks.count=%d", others);
        CHECK_EQ(legal(THREE_TANKS, sets), others >= 2 && others <= 4);
    }
}

TEST(TW_SEL_3_armoured_cars_and_tanks_share_one_pool) {
    CHECK(legal("lead: {type: sdkfz-222, command: true, deploy: south}" AND(
                    cars, "type: sdkfz-222, count: 4"),
                ARMOURED));
    CHECK(legal(THREE_TANKS AND(car, "type: sdkfz-222") AND(gun, "type: stug-iii"), ARMOURED));
    CHECK_CONTAINS(faults(THREE_TANKS AND(cars, "type: sdkfz-222, count: 3"), ARMOURED),
                   "too many fighting vehicles");
}

TEST(TW_SEL_3_a_platoon_has_exactly_one_command_vehicle) {
    CHECK_CONTAINS(faults(THREE_TANKS, ARMOURED ";sides.blue.units.lead.command=false"),
                   "has 0 Command Vehicles");
    CHECK_CONTAINS(faults(THREE_TANKS, ARMOURED ";sides.blue.units.tanks.command=true"),
                   "has 3 Command Vehicles");
    CHECK_CONTAINS(faults("it: {type: sdkfz-251, command: true, deploy: south}", NULL),
                   "cannot be a Command Vehicle");
}

TEST(TW_SEL_4_every_broken_limit_is_listed_at_once) {
    const char *found =
        faults(THREE_TANKS AND(squads, "type: rifle-squad, count: 4")
                   AND(guns, "type: light-at-gun, count: 2") AND(air, "type: air-observer")
                       AND(shells, "type: artillery-observer") AND(one, "type: captain")
                           AND(two, "type: major"),
               ARMOURED);
    CHECK_CONTAINS(found, "too many infantry squads: 4");
    CHECK_CONTAINS(found, "too many artillery units");
    CHECK_CONTAINS(found, "too many forward observers");
    CHECK_CONTAINS(found, "too many captains or majors");
    CHECK_CONTAINS(found, "48 men on foot and transport for 0");
    CHECK_CONTAINS(found, "none of its transports can tow");
}

TEST(TW_SEL_5_an_officer_or_a_gun_allows_a_transport_as_a_squad_does) {
    const char *units =
        THREE_TANKS AND(officer, "type: second-lieutenant") AND(gun, "type: light-at-gun")
            AND(squad, "type: rifle-squad") AND(trucks, "type: truck, count: 3");
    CHECK(legal(units, ARMOURED));
    CHECK(legal(units, ARMOURED ";sides.blue.units.trucks.count=2"));
    CHECK_CONTAINS(faults(units, ARMOURED ";sides.blue.units.trucks.count=4"),
                   "too many transports");
    CHECK_CONTAINS(faults(units, ARMOURED ";sides.blue.units.trucks.count=1"), "13 men on foot");
}

TEST(TW_SEL_5_mounted_troops_need_no_transport_and_get_none) {
    const char *units =
        THREE_TANKS AND(horse, "type: rifle-squad, traits: [mounted]") AND(truck, "type: truck");
    CHECK(legal(units, ARMOURED ";sides.blue.units.truck.count=0"));
    CHECK_CONTAINS(faults(units, ARMOURED), "too many transports");
}

TEST(TW_AMB_6_units_share_vehicles_but_never_split_and_guns_need_their_tows) {
    const char *units = THREE_TANKS AND(squads, "type: rifle-squad, men: 8, count: 3")
        AND(trucks, "type: truck, count: 2");
    CHECK_CONTAINS(faults(units, ARMOURED), "split between vehicles");
    CHECK(legal(units, ARMOURED ";sides.blue.units.squads.men=6"));
    units = THREE_TANKS AND(gun, "type: heavy-at-gun") AND(tow, "type: truck");
    CHECK_CONTAINS(faults(units, ARMOURED), "none of its transports can tow");
    CHECK(legal(units, ARMOURED ";sides.blue.units.tow.type=sdkfz-251"));
}

TEST(TW_SEL_1_a_reinforced_platoon_keeps_to_its_own_selector) {
    const char *units = "officer: {type: first-lieutenant, deploy: south}" AND(
        squads, "type: rifle-squad, count: 2") AND(car, "type: sdkfz-222")
        AND(tank, "type: panzer-iv") AND(trucks, "type: truck, count: 3");
    CHECK(legal(units, REINFORCED));
    CHECK(legal(units,
                REINFORCED ";sides.blue.units.squads.count=5;sides.blue.units.trucks.count=0"));
    CHECK_CONTAINS(faults(units, REINFORCED ";sides.blue.units.squads.count=6"),
                   "too many infantry squads");
    CHECK_CONTAINS(faults(units, REINFORCED ";sides.blue.units.squads.count=1"),
                   "too few infantry squads");
    CHECK_CONTAINS(faults(units, REINFORCED ";sides.blue.units.officer.count=0"),
                   "too few lieutenants");
    CHECK_CONTAINS(faults(units, REINFORCED ";sides.blue.units.tank.count=2"), "too many tanks");
    CHECK_CONTAINS(faults(units, REINFORCED ";sides.blue.units.car.count=2"),
                   "too many armoured cars");
    CHECK_CONTAINS(faults(units, REINFORCED ";sides.blue.units.tank.command=true"),
                   "only an Armoured Platoon");
}

TEST(TW_SEL_2_players_agree_the_selectors_and_are_warned_of_missions_that_need_infantry) {
    CHECK_CONTAINS(faults(THREE_TANKS, ARMOURED ";house_rules.selectors=[reinforced]"),
                   "not agreed");
    CHECK_CONTAINS(faults(THREE_TANKS, "victory=[{winner: blue, holds: centre}]"),
                   "blue has no infantry");
    /* Without platoons no selector applies; with them, a fault can be made a warning. */
    CHECK(legal(THREE_TANKS, "sides.blue.units.tanks.count=9"));
    CHECK_EQ(force_points(THREE_TANKS, ARMOURED
                          ";sides.blue.units.tanks.count=1;house_rules.illegal_forces=warn"),
             415);
}

TEST(TW_SEL_6_an_unhistorical_size_is_remarked_on_the_bill_and_nowhere_else) {
    const char *sets[] = {ARMOURED ";sides.blue.nation=soviet",
                          ARMOURED ";sides.blue.nation=soviet;sides.blue.units.tanks.count=4"};
    for (int i = 0; i < 2; i++) {
        bool remarked = false;
        CHECK(legal(THREE_TANKS, sets[i]));
        for (const Charge *line = table(THREE_TANKS, ENEMY, sets[i])->game->sides[0].bill; line;
             line = line->next) {
            remarked |=
                strstr(line->text, "5 vehicles, where such a platoon usually had 3") != NULL;
        }
        CHECK_EQ(remarked, i);
    }
}

TEST(TW_CMD_1_TW_AMB_5_command_costs_25_only_when_no_entry_offers_it) {
    CHECK_EQ(force_points(THREE_TANKS, ARMOURED), 3 * 195 + 25);
    CHECK_EQ(force_points(THREE_TANKS,
                          ARMOURED ";sides.blue.nation=soviet;unit_types.t-34-76.command_cost=10"),
             3 * 195 + 10);
    CHECK_CONTAINS(
        faults(THREE_TANKS, ARMOURED ";sides.blue.nation=soviet;unit_types.kv-1.command_cost=10"),
        "command from a kv-1");
    CHECK(legal(THREE_TANKS,
                ARMOURED ";sides.blue.nation=soviet;unit_types.tiger-i.command_cost=10"));
}

TEST(TW_CMD_3_only_some_nations_may_do_without_radios) {
    CHECK_EQ(force_points(THREE_TANKS, ARMOURED
                          ";sides.blue.platoons.first.radio=none;sides.blue.nation=french"),
             3 * 195 + 15);
    CHECK_CONTAINS(faults(THREE_TANKS, ARMOURED
                          ";sides.blue.platoons.first.radio=none;sides.blue.nation=german"),
                   "cannot do without radios");
}

TEST(TW_CMD_4_a_network_takes_three_of_one_entry_with_the_commander_among_them) {
#define NETWORK ARMOURED ";sides.blue.platoons.first.radio=network"
    CHECK_EQ(force_points(THREE_TANKS, NETWORK ";sides.blue.units.tanks.quality=veteran"),
             195 + 2 * 234 + 30);
    CHECK(legal(THREE_TANKS AND(other, "type: kv-1"), NETWORK));
    CHECK_CONTAINS(faults(THREE_TANKS, NETWORK ";sides.blue.units.tanks.type=t-34-85"),
                   "cannot have a radio network");
    CHECK_CONTAINS(faults(THREE_TANKS, NETWORK
                          ";sides.blue.units.tanks.count=3;sides.blue.units.lead.type=kv-1"),
                   "cannot have a radio network");
}

#define PLATOON(name)                                                                              \
#name ": {type: t-34-76, command: true, platoon: " #name ", deploy: south}, " #name            \
          "-tanks: {type: t-34-76, count: 2, platoon: " #name ", deploy: south}"
#define RADIOS(a, b, c)                                                                            \
    "sides.blue.platoons={a: {selector: armoured, radio: " #a                                      \
    "}, b: {selector: armoured, radio: " #b "}, c: {selector: armoured, radio: " #c "}}"

TEST(TW_CMD_5_TW_AMB_4_three_platoons_pay_25_15_and_5) {
    const char *units = PLATOON(a) ", " PLATOON(b) ", " PLATOON(c);
    int base = 9 * 195 + 3 * 25;
    CHECK_EQ(force_points(units, RADIOS(battalion, company, network)), base + 45);
    CHECK_EQ(force_points(units, RADIOS(battalion, network, network)), base + 35);
    CHECK_EQ(force_points(units, RADIOS(company, network, standard)), base + 20);
    CHECK_CONTAINS(faults(units, RADIOS(battalion, network, standard)),
                   "cannot have a battalion commander");
    CHECK_CONTAINS(faults(units, RADIOS(company, standard, standard)),
                   "cannot have a company commander");
    CHECK_CONTAINS(faults(units, RADIOS(company, company, network)), "second company commander");
}

TEST(TW_SEL_3_limits_hold_for_each_platoon_by_itself) {
    const char *units = PLATOON(a) ", " PLATOON(b) ", " PLATOON(c);
    const char *found = faults(
        units,
        RADIOS(standard, standard,
               standard) ";sides.blue.units.a-tanks.count=5;sides.blue.units.b-tanks.count=1");
    CHECK_CONTAINS(found, "platoon `a` has too many fighting vehicles");
    CHECK_CONTAINS(found, "platoon `b` has too few fighting vehicles");
    CHECK(!strstr(found, "platoon `c`"));
    CHECK_CONTAINS(
        faults(units, RADIOS(standard, standard, standard) ";sides.blue.units.c.platoon=d"),
        "does not have");
}

TEST(a_unit_that_makes_no_sense_is_refused) {
    CHECK_CONTAINS(faults("it: {type: truck, men: 4, at: [9, 9]}", NULL), "is a vehicle");
    CHECK_CONTAINS(faults("it: {type: sniper, lmgs: 1, at: [9, 9]}", NULL), "is no squad");
    CHECK_CONTAINS(faults("it: {type: spotter, at: [9, 9]}", NULL), "no one to spot for");
    CHECK_CONTAINS(faults("it: {type: sniper, reserve: true, at: [9, 9]}", NULL), "needs `arrive");
    CHECK_CONTAINS(
        faults("it: {type: m10, hull: [mmg, mmg, mmg, mmg, mmg, mmg, mmg, mmg], at: [9, 9]}", NULL),
        "more than 8 weapons");
    CHECK_CONTAINS(
        faults("it: {type: truck, at: [9, 9]}, men: {type: rifle-squad, count: 2, aboard: it}",
               NULL),
        "not enough seats");
    CHECK_CONTAINS(
        faults("it: {type: truck, at: [9, 9]}, gun: {type: heavy-at-gun, aboard: it}", NULL),
        "cannot tow");
}

/* The first mount of a team that serves a weapon. */
static Mount served(const char *weapon, const char *sets) {
    char units[128];
    snprintf(units, sizeof units, "it: {type: mmg-team, weapon: %s, at: [9, 9]}", weapon);
    Play *play = table(units, ENEMY, sets);
    return KIT("it")->mounts[KIT("it")->mount_count - 1];
}

static void check_weapon(const char *weapon, int least, int range, int shots, int pen,
                         int most_hits, const char *sets) {
    Mount mount = served(weapon, sets);
    CHECK_EQ(mount.least, least * INCH);
    CHECK_EQ(mount.range, range * INCH);
    CHECK_EQ(mount.shots, shots);
    CHECK_EQ(mount.pen, pen);
    CHECK_EQ(mount.shell ? mount.shell->dice * mount.shell->die : 0, most_hits);
}

TEST(TW_WPN_1_TW_WPN_2_TW_WPN_3_small_arms_and_team_weapons_have_their_profiles) {
    check_weapon("rifle", 0, 24, 1, 0, 0, NULL);
    check_weapon("automatic-rifle", 0, 30, 2, 0, 0, NULL);
    check_weapon("pistol", 0, 6, 1, 0, 0, NULL);
    check_weapon("smg", 0, 12, 2, 0, 0, NULL);
    check_weapon("assault-rifle", 0, 24, 2, 0, 0, NULL);
    check_weapon("lmg", 0, 30, 3, 0, 0, NULL);
    check_weapon("at-rifle", 0, 36, 1, 2, 0, NULL);
    check_weapon("mmg", 0, 36, 4, 0, 0, NULL);
    check_weapon("hmg", 0, 36, 3, 1, 0, NULL);
    check_weapon("light-autocannon", 0, 48, 2, 2, 2, NULL);
    check_weapon("heavy-autocannon", 0, 72, 2, 3, 2, NULL);
    check_weapon("piat", 0, 12, 1, 5, 0, NULL);
    check_weapon("bazooka", 0, 24, 1, 5, 0, NULL);
    check_weapon("panzerschreck", 0, 24, 1, 6, 0, NULL);
    check_weapon("panzerfaust", 0, 12, 1, 6, 0, NULL);
}

TEST(TW_WPN_4_TW_WPN_5_TW_WPN_6_guns_mortars_and_howitzers_have_their_profiles) {
    check_weapon("light-at-gun", 0, 48, 1, 4, 2, NULL);
    check_weapon("medium-at-gun", 0, 60, 1, 5, 2, NULL);
    check_weapon("heavy-at-gun", 0, 72, 1, 6, 3, NULL);
    check_weapon("super-heavy-at-gun", 0, 84, 1, 7, 3, NULL);
    check_weapon("light-mortar", 12, 24, 1, 0, 3, NULL);
    check_weapon("medium-mortar", 18, 60, 1, 0, 6, NULL);
    check_weapon("heavy-mortar", 16, 72, 1, 0, 12, NULL);
    check_weapon("light-howitzer", 24, 48, 1, 0, 6, NULL);
    check_weapon("medium-howitzer", 24, 60, 1, 0, 12, NULL);
    check_weapon("heavy-howitzer", 24, 72, 1, 0, 18, NULL);
}

TEST(TW_ED2_3_the_second_edition_changes_some_profiles) {
    const char *second = "house_rules.edition=2";
    check_weapon("lmg", 0, 36, 4, 0, 0, second);
    check_weapon("mmg", 0, 36, 5, 0, 0, second);
    check_weapon("assault-rifle", 0, 18, 2, 0, 0, second);
    check_weapon("medium-mortar", 12, 60, 1, 0, 6, second);
    check_weapon("heavy-mortar", 12, 72, 1, 0, 12, second);
    check_weapon("light-howitzer", 24, 60, 1, 0, 6, second);
    check_weapon("medium-howitzer", 30, 72, 1, 0, 12, second);
    check_weapon("heavy-howitzer", 36, 84, 1, 0, 18, second);
}
