/* Vehicles, boats, off-table guns, smoke and aircraft. */
#include "skirmish.h"

#define FAR "b: {type: infantry, figures: 6, class: 3, morale: 2, at: [24, 40]}"
#define AS(entry) "a: {type: " entry ", facing: 0, at: [24, 10]}"
#define WOOD "w: {type: woods, rect: [10, 13, 40, 30]}"
#define RIVER "r: {type: river, rect: [21, 0, 27, 30]}"

/* How far north `a` drives when every die shows a 4. */
static Dist drive(const char *terrain, const char *blue, int manner) {
    Play *play = skirmish_on(terrain, blue, FAR, NULL);
    DICE(play, 4, 4, 4, 4, 4);
    march(play, "a", inches(24, 60), manner);
    return AT("a").y - 10 * INCH;
}

TEST(EA_VEH_1_rates_going_and_facing) {
    CHECK_INCHES(drive("", AS("tank"), 0), 8);
    CHECK_INCHES(drive("", AS("tank, options: [move-1d6+2]"), 0), 6);
    CHECK_LOG("rolls 1D6+2 and may move 6\"");
    CHECK_INCHES(drive("", AS("tank, options: [move-2d6+2]"), 0), 10);
    CHECK_INCHES(drive("", AS("unarmoured-wheeled-vehicle"), 0), 12);
    CHECK_INCHES(drive(WOOD, AS("tank"), SLOWLY), 4);
    CHECK_INCHES(drive(WOOD, AS("armed-wheeled-vehicle"), 0), 3);
    CHECK_INCHES(drive(WOOD, AS("armed-wheeled-vehicle, options: [half-track]"), SLOWLY), 4);
    CHECK_INCHES(drive(RIVER, AS("boat"), 0), 12);
    CHECK_INCHES(drive(RIVER, AS("boat, options: [large]"), 0), 8);
    CHECK_INCHES(drive(RIVER ", f: {type: ford, rect: [21, 8, 27, 12]}", AS("boat"), 0), 12);
    CHECK_INCHES(
        drive(WOOD ", lane: {type: road, rect: [22, 0, 26, 40]}", AS("armed-wheeled-vehicle"), 0),
        12);
    Play *play = skirmish_on(RIVER, AS("boat"), FAR, NULL);
    DICE(play, 4, 4);
    march(play, "a", inches(48, 10), 0);
    CHECK_INCHES(AT("a").x, 27);
    CHECK_EQ(play->units[0].facing, 90);
}

TEST(EA_VEH_2_stalling_and_restarting) {
    Play *play = skirmish(AS("tank, class: 4"), FAR, NULL);
    DICE(play, 1, 2, 1, 1, 1, 1, 3, 4);
    CHECK_INCHES(ea_move_roll(play, 0, false), 2);
    CHECK_EQ(ea_move_roll(play, 0, false), 0);
    act(play, "a", ACT_RESTART, NULL, 0);
    CHECK(!ea_can_move(play, 0));
    act(play, "a", ACT_RESTART, NULL, 0);
    CHECK(ea_can_move(play, 0));
    DICE(play, 2, 2);
    CHECK_EQ(ea_move_roll(play, 0, true), 0);
    play = skirmish(AS("tank, options: [pre-1918]"), FAR, NULL);
    DICE(play, 2, 2);
    CHECK_EQ(ea_move_roll(play, 0, false), 0);
}

TEST(EA_VEH_3_one_weapon_a_crewman_and_fixed_arcs) {
    const char *car = AS("armed-wheeled-vehicle, options: [fixed-mg, fixed-mg, turreted-mg]");
    CHECK_EQ(shoot(skirmish(car, FAR, NULL), "a", "b").dice, 8);
    CHECK_EQ(shoot(skirmish(car, FAR, "sides.blue.units.a.facing=60"), "a", "b").dice, 4);
    Play *play = skirmish(car, FAR, NULL);
    TROOP("a")->crew = 1;
    CHECK_EQ(shoot(play, "a", "b").dice, 4);
}

#define RIFLE "b: {type: infantry, figures: 1, at: [24, 20]}"

TEST(EA_VEH_4_bullets_cannot_harm_armour) {
    CHECK_EQ(shoot(skirmish(AS("tank"), RIFLE, NULL), "b", "a").dice, 0);
    CHECK_EQ(
        shoot(skirmish(AS("tank"), RIFLE, "sides.red.units.b.options=[anti-tank-rifle]"), "b", "a")
            .dice,
        1);
    CHECK_EQ(shoot(skirmish(AS("armed-wheeled-vehicle"), RIFLE, NULL), "b", "a").dice, 1);
    CHECK_EQ(shoot(skirmish(AS("tank, options: [unarmoured-sides]"), RIFLE, NULL), "b", "a").dice,
             0);
    CHECK_EQ(shoot(skirmish(AS("tank, options: [unarmoured-sides]"), RIFLE,
                            "sides.blue.units.a.facing=90"),
                   "b", "a")
                 .dice,
             1);
    Play *play = skirmish(AS("tank, options: [unarmoured-top]"), RIFLE,
                          "sides.red.units.b.options=[light-mortar]");
    DICE(play, 5, 1);
    shoot(play, "b", "a");
    CHECK_LOG("unarmoured top");
    CHECK_LOG("(+1): no harm");
}

TEST(EA_VEH_5_the_damage_chart) {
    Play *play = skirmish(AS("tank"), RIFLE, NULL);
    const Troop *tank = TROOP("a");
    DICE(play, 2, 3, 4, 5, 6);
    ea_vehicle_damage(play, 0, 0, NONE);
    CHECK(tank->other_tests == 0 && tank->crew == 3);
    ea_vehicle_damage(play, 0, 0, NONE);
    CHECK(tank->other_tests == 1 && tank->crew == 3);
    ea_vehicle_damage(play, 0, 0, NONE);
    CHECK(tank->crew == 2 && !tank->immobile);
    ea_vehicle_damage(play, 0, 0, NONE);
    CHECK(tank->immobile && LEFT("a") == 1);
    ea_vehicle_damage(play, 0, 0, NONE);
    CHECK_EQ(LEFT("a"), 0);
}

TEST(EA_VEH_5_EA_OPT_6_damage_modifiers) {
    const Play *play =
        skirmish(AS("tank") ", lorry: {type: unarmoured-wheeled-vehicle, at: [9, 9]}, "
                            "old: {type: tank, options: [pre-1918], at: [14, 9]}, "
                            "big: {type: tank, options: [partially-invulnerable], at: [34, 9]}",
                 RIFLE, NULL);
#define MODIFIER(name, face, shot, radius)                                                         \
    ea_damage_modifier(ea_params(play), ea_kit(play, U(name)), face, shot, (radius)*INCH)
    CHECK_EQ(MODIFIER("lorry", FACE_SIDE, SHOT_BULLET, 0), -2);
    CHECK_EQ(MODIFIER("lorry", FACE_SIDE, SHOT_PIERCING, 0), 1);
    CHECK_EQ(MODIFIER("a", FACE_FRONT, SHOT_SHELL, 1), 0);
    CHECK_EQ(MODIFIER("a", FACE_FRONT, SHOT_SHELL, 2), 1);
    CHECK_EQ(MODIFIER("a", FACE_FRONT, SHOT_SHELL, 3), 2);
    CHECK_EQ(MODIFIER("old", FACE_SIDE, SHOT_PIERCING, 0), 1);
    CHECK_EQ(MODIFIER("big", FACE_FRONT, SHOT_PIERCING, 0), -2);
    CHECK_EQ(MODIFIER("big", FACE_SIDE, SHOT_PIERCING, 0), 0);
}

#define SAILORS ", c: {type: infantry, figures: 3, aboard: a}"

TEST(EA_VEH_6_boats_sink_slowly_and_survivors_swim_ashore) {
    Play *play = skirmish_on(RIVER, AS("boat, options: [medium]") SAILORS, FAR, NULL);
    CHECK(!ea_can_fire(play, U("c")));
    CHECK_EQ(shoot(play, "b", "c").dice, 0);
    DICE(play, 6, 6, 4, 3, 6);
    ea_vehicle_damage(play, U("a"), 0, NONE);
    CHECK_EQ(LEFT("a"), 1);
    ea_vehicle_damage(play, U("a"), 0, NONE);
    CHECK_DICE_USED(play);
    CHECK(LEFT("a") == 0 && LEFT("c") == 2 && unit_on_board(play, U("c")));
    CHECK(table_terrain_at(play->game->board, AT("c")) == 0 &&
          point_within(AT("c"), AT("a"), 5 * INCH));
}

TEST(EA_VEH_6_loading_unloading_and_crewless_vehicles) {
    Play *play = skirmish(AS("unarmoured-wheeled-vehicle") SAILORS
                          ", d: {type: infantry, figures: 3, at: [27, 10]}",
                          FAR, NULL);
    CHECK_EQ(offered(play, "d", ACT_LOAD, 0), 0);
    CHECK(offered(play, "c", ACT_UNLOAD, 0) > 0 && offered(play, "c", ACT_MOVE, 0) == 0);
    ea_unload(play, U("c"), inches(24, 13));
    CHECK_EQ(offered(play, "d", ACT_LOAD, 0), 1);
    act(play, "d", ACT_LOAD, "a", 0);
    DICE(play, 4);
    ea_vehicle_damage(play, U("a"), 0, NONE);
    CHECK(LEFT("a") == 0 && LEFT("d") == 3 && unit_on_board(play, U("d")));
}

TEST(EA_GUN_2_a_short_crewed_gun_can_be_towed) {
    Play *play =
        skirmish(AS("unarmoured-wheeled-vehicle, options: [carry-10]") ", gun: {type: field-gun, "
                                                                       "at: [26, 10]}",
                 FAR, NULL);
    ea_figures_kill(play, U("gun"), 1, AT("b"), NONE, NONE);
    ea_formation_move(play, U("b"), inches(2, 59), 0);
    CHECK(offered(play, "gun", ACT_MOVE, 0) == 0 && offered(play, "gun", ACT_LOAD, 0) == 1);
    act(play, "gun", ACT_LOAD, "a", 0);
    DICE(play, 4, 4, 4, 4, 4);
    march(play, "a", inches(24, 60), 0);
    CHECK_INCHES(AT("gun").y, 22);
}

#define BATTERY AS("observer") ", gun: {type: off-table-gun, class: 3, count: 2}"

TEST(EA_OFF_1_EA_OFF_2_a_director_brings_every_gun_onto_one_point_once_a_turn) {
    Play *play = skirmish(BATTERY, FAR, "sides.red.units.b.figures=1");
    CHECK_EQ(offered(play, "a", ACT_DIRECT, 0), 1);
    /* The first lands and is saved against; the second scatters 7" to the east. */
    DICE(play, 4, 5, 3, 3, 4, 90);
    act(play, "a", ACT_DIRECT, "b", 0);
    CHECK_DICE_USED(play);
    CHECK_LOG("falls at (31, 40)");
    CHECK_EQ(offered(play, "a", ACT_DIRECT, 0), 0);
    CHECK_EQ(offered(skirmish_on(WOOD, BATTERY, FAR, NULL), "a", ACT_DIRECT, 0), 0);
    CHECK_EQ(
        offered(skirmish(BATTERY, FAR, "sides.blue.units.a.type=character"), "a", ACT_DIRECT, 0),
        0);
    CHECK_EQ(ea_landing_need(skirmish(BATTERY, FAR, "sides.blue.units.a.ability=1")->game, 1, 0),
             3);
    CHECK_EQ(ea_landing_need(skirmish(BATTERY, FAR, "sides.blue.units.a.type=staff-officer")->game,
                             1, 0),
             5);
}

TEST(EA_OFF_1_EA_OFF_2_planned_fire_falls_on_its_turns_and_hits_vehicles_beneath) {
    Play *play = skirmish(
        AS("sniper") ", gun: {type: off-table-gun, planned_point: [24, 40], planned_turns: [2]}",
        "b: {type: tank, at: [25, 40]}", NULL);
    ea_planned_fire(play);
    CHECK_EQ(USED(EA_OFF_1), 0);
    turn_begin(play);
    DICE(play, 6, 5);
    ea_planned_fire(play);
    CHECK_EQ(LEFT("b"), 0);
}

TEST(EA_OPT_6_smoke_blocks_sight_through_the_next_turn) {
    Play *play = skirmish(AS("field-gun, options: [smoke]"), "b: {type: hmg, at: [24, 30]}", NULL);
    CHECK_EQ(offered(play, "a", ACT_SMOKE, 0), 1);
    DICE(play, 5);
    act(play, "a", ACT_SMOKE, "b", 0);
    ea_smoke_clear(play);
    turn_begin(play);
    CHECK_EQ(shoot(play, "b", "a").dice, 0);
    ea_smoke_clear(play);
    CHECK_EQ(shoot(play, "b", "a").dice, 6);
}

TEST(EA_OPT_6_aa_downs_an_aircraft_on_a_6) {
    const char *raid =
        "events=[{name: raid, on: turn-end, side: red, times: 2, do: [{effect: air-raid}]}]";
    Play *play = skirmish(AS("hmg, options: [aa]"), FAR, raid);
    DICE(play, 6, 5, 4, 1, 1);
    events_trigger(play, ON_TURN_END, NONE);
    CHECK_EQ(LEFT("a"), 2);
    events_trigger(play, ON_TURN_END, NONE);
    CHECK_DICE_USED(play);
    CHECK_EQ(LEFT("a"), 0);
}
