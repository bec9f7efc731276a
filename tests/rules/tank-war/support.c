/* Barrages, aircraft and flak. */
#include "table.h"

#define GUNS "eye: {type: artillery-observer, at: [36, 4]}"
#define PLANES "eye: {type: air-observer, at: [36, 4]}"
#define FOES "foe: {type: rifle-squad, at: [36, 30]}, next: {type: rifle-squad, at: [44, 30]}"

static Play *called(const char *blue, const char *red, const char *sets) {
    Play *play = table(blue, red, sets);
    order(play, "eye", DEED_CALL, "foe");
    return play;
}

TEST(TW_SUP_2_an_observer_calls_once_on_what_he_sees_and_may_reaim_a_delayed_barrage) {
    CHECK(!offered(table(GUNS, FOES, "board.terrain.it={type: woods, rect: [20, 10, 60, 14]}"),
                   "eye", DEED_CALL));
    CHECK(offered(table(GUNS, FOES, NULL), "eye", DEED_CALL));
    Play *play = called(GUNS, FOES, "sides.red.units.next.at=[60, 30]");
    table_accept(play, 0);
    DICE(play, 3);
    tw_strikes_resolve(play);
    CHECK(CREW("eye")->strike_called && CREW("foe")->pins == 0);
    CHECK(point_equal(CREW("eye")->strike_at, inches(48, 30)));
    DICE(play, 4);
    tw_strikes_resolve(play);
    CHECK(!CREW("eye")->strike_called && !offered(play, "eye", DEED_CALL));
}

TEST(TW_SUP_3_a_barrage_pins_all_under_it_and_hits_on_a_six) {
    Play *play = called(GUNS, FOES, NULL);
    DICE(play, 4, 1, 5, 3);
    tw_strikes_resolve(play);
    CHECK_DICE_USED(play);
    CHECK(CREW("foe")->pins == 3 && CREW("next")->pins == 0);
    play = called(GUNS, FOES, NULL);
    DICE(play, 4, 2, 1, 1, 6, 5, 1, 1, 1, 2, 2, 2); /* D6 pins, and 3D6 hits at Pen +4 */
    tw_strikes_resolve(play);
    CHECK_DICE_USED(play);
    CHECK(CREW("next")->pins == 5 && UNIT("next")->strength == 7);
}

TEST(TW_SUP_2_an_observer_does_not_count_on_enemies_that_his_side_has_not_seen) {
    Play *play = called(GUNS, FOES, NULL);
    int foe = fixture_unit(play, "foe");
    int next = fixture_unit(play, "next");
    int32_t both = tw_strike_worth(play, 0, false, foe);
    unit_conceal(play, next);
    int32_t unseen = tw_strike_worth(play, 0, false, foe);
    unit_withdraw(play, next);
    CHECK(both > unseen);
    CHECK_EQ(unseen, tw_strike_worth(play, 0, false, foe));
}

TEST(TW_SUP_4_TW_ED2_6_in_error_the_enemy_aims_it_or_it_scatters) {
    Play *play = called(GUNS, FOES, NULL);
    table_accept(play, 1);
    DICE(play, 1, 1, 1, 2);
    tw_strikes_resolve(play);
    CHECK(point_equal(CREW("eye")->strike_at, inches(36, 6)));
    CHECK(CREW("eye")->pins == 2 && CREW("foe")->pins == 0);
    play = called(PLANES, FOES, NULL);
    table_accept(play, 1);
    DICE(play, 1);
    tw_strikes_resolve(play);
    CHECK_CONTAINS(fixture_log(), "brings an aircraft down on eye");
    play = called(GUNS, FOES, "house_rules.edition=2");
    DICE(play, 1, 4, 4, 4, 270, 1);
    tw_strikes_resolve(play);
    CHECK(point_equal(CREW("eye")->strike_at, inches(24, 30)));
}

TEST(TW_SUP_5_an_aircraft_frightens_all_near_its_target_and_then_strikes_it) {
    Play *play = called(PLANES, FOES, "sides.red.units.next.at=[42, 30]");
    DICE(play, 4, 1, 3, 2, 1, 2, 2, 2, 1); /* pins 0 and 2; type 2: 2D6 hits at Pen +2 */
    tw_strikes_resolve(play);
    CHECK_DICE_USED(play);
    CHECK(CREW("foe")->pins == 2 && UNIT("foe")->strength == 8);
    CHECK(CREW("next")->pins == 2 && UNIT("next")->strength == 10);
}

TEST(TW_SUP_6_three_flak_hits_drive_an_aircraft_off_and_friends_may_hold_fire) {
#define FLAK(at) ", flak: {type: m3-half-track, at: " at "}, crew: {type: medic, aboard: flak}"
    Play *play = called(PLANES, FOES FLAK("[36, 40]"), NULL);
    DICE(play, 4, 5, 5, 6);
    tw_strikes_resolve(play);
    CHECK_DICE_USED(play);
    CHECK(USED(TW_SUP_5) == 0 && !CREW("eye")->strike_called);
    play = called(PLANES, FOES FLAK("[36, 40]"), NULL);
    DICE(play, 4, 5, 5, 4);
    tw_strikes_resolve(play);
    CHECK(USED(TW_SUP_5) > 0);
    for (int roll = 2; roll <= 3; roll++) {
        play = called(PLANES FLAK("[20, 4]"), FOES, NULL);
        DICE(play, 4, roll);
        tw_strikes_resolve(play);
        CHECK_CONTAINS(fixture_log(), roll == 3 ? "holds fire" : "fires at the aircraft");
    }
}

TEST(TW_SCN_3_a_preparatory_bombardment_falls_on_each_deployed_enemy) {
    const char *foes = FOES ", tank: {type: m10, at: [9, 40]}, late: {type: sniper, arrive: {turn: "
                            "2, zone: north-edge}}";
    Play *play = table(GUNS, foes, NULL);
    DICE(play, 1);
    tw_bombard(play, &(Effect){.side = 0});
    CHECK_EQ(CREW("foe")->pins + CREW("next")->pins + CREW("tank")->pins, 0);
    DICE(play, 2, 1, 3, 6, 5, 4); /* 5 + 3 + 1 on top beats 8 */
    tw_bombard(play, &(Effect){.side = 0});
    CHECK_DICE_USED(play);
    CHECK(CREW("foe")->pins == 0 && CREW("next")->pins == 1 && LOST("tank"));
    CHECK_EQ(CREW("eye")->pins + CREW("late")->pins, 0);
}
