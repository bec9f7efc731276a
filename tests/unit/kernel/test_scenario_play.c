/* Victory, events and plans, as they work in play. */
#include "sim/ai/intent.h"
#include "tests/support/fixture.h"

/* Two trucks, which cannot hurt each other. */
static const char *const race =
    "rules: card-flip\nturns: 6\nboard: {size: [60, 60]}\n"
    "zones: {hill: {circle: [30, 30, 3]}, corner: {rect: [52, 0, 60, 8]}}\n"
    "sides:\n  blue: {units: {car: {type: truck, at: [30, 2]}}}\n"
    "  red: {units: {van: {type: truck, at: [2, 58]}}, plans: {wait: {orders: [{stay: true}]}}}\n";

static Play *played(const char *sets) {
    Play *play = fixture_open(race, sets);
    while (play_step(play)) continue;
    return play;
}

TEST(the_first_rule_that_holds_decides_and_none_is_a_draw) {
    CHECK_EQ(played(NULL)->state->winner, WINNER_DRAW);
    Play *play =
        played("victory=[{winner: red, lost: 1}, {winner: blue, holds: hill}, {winner: red}]");
    CHECK(play->state->winner == 0 && play->state->end_reason == END_RULE + 1 &&
          play->state->turn == 6);
    CHECK_EQ(played("victory=[{winner: blue, holds: hill, when: turn-end}]")->state->turn, 2);
}

TEST(a_side_leaves_by_its_exit_and_wins_at_once) {
    Play *play =
        played("victory=[{winner: blue, exited: 1, by: north-edge, when: at-once}, {winner: red}]");
    CHECK(play->state->winner == 0 && play->state->turn == 4);
    CHECK_EQ(play->units[0].status, UNIT_EXITED);
}

TEST(victory_points_are_compared_by_a_margin) {
    Play *play = played("victory_points=[{per: zone-held, zone: hill, value: 3}];victory=[{winner: "
                        "blue, lead: 4}, {winner: blue, lead: 3}]");
    CHECK_EQ(victory_points(play, 0), 300);
    CHECK_EQ(play->state->end_reason, END_RULE + 1);
}

TEST(a_zone_that_is_held_by_a_side_stays_its_own_while_empty) {
    Play *play = played("zones.hill.held_by=red;sides.blue.plans.wait={orders: [{stay: "
                        "true}]};victory=[{winner: red, holds: hill}]");
    CHECK_EQ(play->state->winner, 1);
}

TEST(events_fire_when_their_conditions_hold_and_no_oftener_than_allowed) {
    Play *play = played(
        "events=[{name: pay, on: turn-end, times: 2, if: {from_turn: 3}, do: [{effect: score, "
        "side: red, points: 1.5}]},"
        " {name: mine, on: turn-start, if: {after: pay}, do: [{effect: remove, units: car}]},"
        " {name: alarm, on: unit-lost, side: blue, do: [{effect: arrive, units: spare}]}];"
        "sides.blue.units.spare={type: truck, arrive: {zone: corner}}");
    CHECK_EQ(victory_points(play, 1), 300);
    CHECK(play->tally.event_turn[0] == 3 && play->tally.event_turn[1] == 4 &&
          play->tally.event_turn[2] == 4);
    CHECK_EQ(play->units[0].status, UNIT_LOST);
    CHECK(unit_on_board(play, fixture_unit(play, "spare")));
}

TEST(a_plan_sends_a_unit_by_its_waypoints_once_its_condition_holds) {
    Play *play = played("turns=10;sides.blue.plans.round={orders: [{if: {until_turn: 1}, stay: "
                        "true}, {via: [corner], go: hill}]}");
    const Game *game = play->game;
    bool passed = false;
    for (int turn = 0; turn < 10; turn++)
        passed |= game_in_zone(game, fixture_zone(game, "corner"),
                               play->tally.trail[turn * game->unit_count]);
    CHECK(point_equal(play->tally.trail[0], inches(30, 2)));
    CHECK(passed);
    CHECK(game_in_zone(game, fixture_zone(game, "hill"), play->units[0].at));
}

TEST(flanking_doctrines_swing_to_their_own_sides) {
    Play *play =
        played("victory=[{winner: blue, holds: hill}];sides.blue.plans.p={doctrine: flank-right}");
    CHECK(play->tally.trail[0].x > 38 * INCH && play->state->winner == 0);
    play =
        played("victory=[{winner: blue, holds: hill}];sides.blue.plans.p={doctrine: flank-left}");
    CHECK(play->tally.trail[0].x < 22 * INCH && play->state->winner == 0);
}

TEST(a_victory_that_cannot_be_reached_in_time_is_warned_of) {
    CHECK(!*fixture_messages(race, "turns=4;victory=[{winner: blue, exited: 1, by: north-edge}]"));
    CHECK_CONTAINS(
        fixture_messages(race, "turns=3;victory=[{winner: blue, exited: 1, by: north-edge}]"),
        "needs until turn 4");
    CHECK_CONTAINS(fixture_messages(race, "victory=[{winner: blue, exited: 2, by: north-edge}]"),
                   "has not 2 units");
    CHECK_CONTAINS(fixture_messages(race, "turns=1;victory=[{winner: blue, holds: hill}]"),
                   "even unopposed");
    CHECK_CONTAINS(fixture_messages(race, "victory=[{winner: blue, destroyed: 2}]"), "only 1");
}

TEST(a_unit_that_can_never_arrive_is_warned_of) {
    CHECK_CONTAINS(
        fixture_messages(race,
                         "sides.blue.units.late={type: truck, arrive: {turn: 7, zone: corner}}"),
        "late can never arrive");
    CHECK_CONTAINS(
        fixture_messages(race, "sides.blue.units.late={type: truck, arrive: {zone: corner}}"),
        "late can never arrive");
}

TEST(a_units_dice_follow_its_name_and_not_its_place_in_the_file) {
    int rolls[2][8];
    for (int variant = 0; variant < 2; variant++) {
        Play *play = fixture_open(race, variant ? "sides.blue.units.car.count=3" : NULL);
        play_stream(play, fixture_unit(play, "van"), 0);
        for (int i = 0; i < 8; i++) rolls[variant][i] = play_roll(play, 1000);
    }
    CHECK(memcmp(rolls[0], rolls[1], sizeof rolls[0]) == 0 && rolls[0][0] != rolls[0][1]);
}

TEST(each_lost_unit_triggers_its_events) {
    Play *play = fixture_open(race, "sides.blue.units.men={type: infantry, aboard: car};"
                                    "events=[{name: loss, on: unit-lost, side: blue, times: 9, do: "
                                    "[{effect: score, side: red, points: 1}]}]");
    unit_destroy(play, 0, NONE, NONE);
    events_settle(play);
    CHECK_EQ(victory_points(play, 1), 200);
}

TEST(a_sampled_state_does_not_know_where_a_hidden_unit_was_put) {
    Play *play = fixture_open("bridge-too-glub", NULL);
    int tank = fixture_unit(play, "british.tank");
    Rng rng = {{1, 2, 3, 4}};
    play_sample(play, 0, &rng);
    CHECK(!point_equal(play->units[tank].at, play->game->units[tank].at));
}

TEST(a_unit_takes_the_goal_that_is_nearest_once_it_has_been_set_up) {
    Play *play =
        fixture_open(race, "zones.west={circle: [10, 20, 3]};zones.east={circle: [50, 20, 3]};"
                           "victory=[{winner: blue, holds: [west, east], holds_at_least: 1}]");
    for (int east = 0; east < 2; east++) {
        play_start(play, 1, 0);
        unit_move(play, 0, inches(east ? 58 : 2, 2));
        turn_begin(play);
        CHECK_EQ(intent_of(play, 0, play->units[0].at).toward.x, (east ? 50 : 10) * INCH);
    }
}

#define TWO_GOALS                                                                                  \
    "zones.west={circle: [24, 20, 3]};zones.east={circle: [32, 20, 3]};"                           \
    "victory=[{winner: blue, holds: [west, east]}];"

static int units_bound_for(const Play *play, const char *zone) {
    int count = 0;
    for (int u = 0; u < play->game->sides[0].end; u++) {
        count += unit_alive(play, u) &&
                 intent_of(play, u, play->units[u].at).zone == fixture_zone(play->game, zone);
    }
    return count;
}

TEST(a_goal_that_loses_all_its_units_is_given_others_on_the_next_turn) {
    Play *play =
        fixture_open(race, TWO_GOALS
                     "turns=20;sides.blue.units={men: {type: infantry, count: 8, at: [28, 16]}}");
    for (int lost_on = 1; lost_on <= 3; lost_on++) {
        play_start(play, 1, 0);
        while (play->state->turn < lost_on) turn_begin(play);
        CHECK(units_bound_for(play, "east") > 0);
        for (int u = 0; u < play->game->sides[0].end; u++) {
            if (intent_of(play, u, play->units[u].at).zone == fixture_zone(play->game, "east"))
                unit_destroy(play, u, NONE, NONE);
        }
        turn_begin(play);
        CHECK(units_bound_for(play, "east") > 0 && units_bound_for(play, "west") > 0);
    }
}

TEST(a_unit_that_an_event_brings_on_elsewhere_takes_the_goal_that_is_near) {
    Play *play = fixture_open(
        race, TWO_GOALS "turns=20;zones.east={circle: [50, 20, 3]};zones.gate={rect: [0, 0, 8, 8]};"
                        "sides.blue.units={men: {type: infantry, arrive: {turn: 9, zone: gate}}};"
                        "events=[{name: lift, on: turn-start, if: {from_turn: 2}, "
                        "do: [{effect: arrive, units: men, zone: corner}]}]");
    turn_begin(play);
    CHECK_EQ(units_bound_for(play, "west"), 1);
    turn_begin(play);
    CHECK(unit_on_board(play, 0));
    CHECK_EQ(units_bound_for(play, "east"), 1);
}

static uint64_t next_cards(Play *play) {
    uint64_t faces = 0;
    for (int i = 0; i < 8; i++) faces = faces << 6 | (uint64_t)dice_roll(play_cards(play), 52);
    return faces;
}

TEST(the_cards_of_a_turn_hang_on_no_die_and_a_sample_does_not_know_them) {
    Play *play = fixture_open(race, NULL);
    Play *other = play_new(play->game, NULL);
    turn_begin(play);
    uint64_t first = next_cards(play);
    play_copy(other, play);
    play_activate(other, 0);
    play_d6(other);
    CHECK(next_cards(other) == next_cards(play));
    play_copy(other, play);
    play_sample(other, 0, &(Rng){{1, 2, 3, 4}});
    CHECK(next_cards(other) != next_cards(play));
    turn_begin(play);
    CHECK(next_cards(play) != first);
    play_free(other);
}
