/* Whole small games in which a rule could be passed over without a word. */
#include "range.h"

static Play *finish(Play *play) {
    play->agents[1].kind = AGENT_IDLE;
    while (play_step(play)) continue;
    return play;
}

TEST(CF_FIRE_11_a_bazooka_is_used_when_the_enemy_has_only_armour) {
    CHECK(finish(range_open("infantry, special: bazooka", "medium-tank", 15, NULL))
              ->tally.usage[CF_FIRE_11] > 0);
}

TEST(CF_FIRE_12_tanks_do_not_distract_a_snipers_unit) {
    Play *play = range_open("infantry, special: sniper", "half-track, count: 5", 12,
                            "sides.red.units.men={type: infantry, at: [30, 27]}");
    range_open_fire(play);
    CHECK_CONTAINS(fixture_log(), "fires light MG at men");
}

TEST(CF_FIRE_1_rifles_may_be_made_to_outrange_the_mg) {
    Play *play = range_open("infantry", "infantry", 30, "house_rules.rifle_range=36");
    range_open_fire(play);
    CHECK_CONTAINS(fixture_log(), "fires rifles");
}

#define EXIT "victory=[{winner: blue, exited: 1, of: load, by: south-edge}]"

TEST(CF_MOVE_2_passengers_and_towed_guns_reach_their_exit) {
    Play *play = range_open("truck", "spotter", 54,
                            "sides.blue.units.load={type: infantry, aboard: a};" EXIT);
    cf_troop(play, A)->immobile = true;
    CHECK_EQ(finish(play)->state->winner, 0);
    play = range_open(
        "truck", "spotter", 54,
        "sides.blue.units.a.at=[5, 50];sides.blue.units.load={type: heavy-gun, aboard: a};" EXIT);
    CHECK_EQ(finish(play)->state->winner, 0);
}

TEST(CF_GLUB_5_a_side_that_is_wiped_out_may_still_call_banzai) {
    Play *play =
        range_open("infantry", "truck", 50,
                   "events=[{name: banzai, on: choice, side: blue, do: [{effect: return-dead}]}]");
    memset(cf_troop(play, A)->figures, 0, CF_MOST_STANDS);
    cf_settle_losses(play, A, NONE, NONE);
    CHECK_EQ(finish(play)->state->measures[CF_RETURNED], 14);
}

TEST(CF_GLUB_2_passengers_who_suspect_nothing_stay_aboard) {
    Play *play = range_open(
        "truck, column: c", "heavy-mg", 50,
        "turns=2;sides.blue.unaware=true;sides.blue.units.men={type: infantry, aboard: a};"
        "zones.z={circle: [58, 58, 1]};victory=[{winner: blue, holds: z}]");
    CHECK_EQ(finish(play)->units[fixture_unit(play, "men")].status, UNIT_CARRIED);
}

TEST(CF_TURN_2_a_shell_meant_for_another_breaks_the_column_that_it_hits) {
    Play *play = range_open("heavy-mortar", "spotter", 20,
                            "sides.red.units.van={type: truck, column: c, at: [31.5, 25]}");
    DICE(play, 500, CARD(9), CARD(9));
    cf_shell(play, A, range_b(play), 1);
    CHECK(!cf_troop(play, fixture_unit(play, "van"))->in_column);
}

TEST(CF_GLUB_4_a_tank_finds_a_narrow_bridge_on_a_large_table) {
    Play *play = range_open(
        "light-tank", "spotter", 54,
        "turns=20;board.size=[240, 144];" TERRAIN("river", "rect: [57, 0, 66, 144]") ";" TERRAIN(
            "bridge", "rect: [57, 70.5, 66, 73.5]") ";zones.z={circle: [90, 20, "
                                                    "4]};victory=[{winner: blue, holds: z}]");
    CHECK_EQ(finish(play)->state->winner, 0);
}
