/* Places where `scripted` could act on something that is not so. */
#include "range.h"

static Options *options_of(Play *play, int unit) {
    static Options options;
    Decision decision = {CF_ACT, unit_side(play, unit), unit, 0};
    Rng whim = play_whim(play, &decision);
    play_options(play, &decision, &whim, &options);
    return &options;
}

/* A unit that weighs no move is offered a bare `stay put`. */
static bool weighs_moves(Play *play, int unit) { return options_of(play, unit)->count > 1; }

#define HOME "zones.home={circle: [30, 5, 5]};victory=[{winner: blue, holds: home}]"

/* Blue's `a` has stood still for one activation, and the game is far from over. */
static Play *after_standing(const char *a, const char *b, double distance, const char *sets) {
    Play *play = range_open(a, b, distance, sets);
    cf_troop(play, A)->stood = 1;
    return play;
}

TEST(a_unit_settles_in_its_goal_but_not_beside_an_enemy_or_in_a_river) {
    CHECK(!weighs_moves(after_standing("infantry", "truck", 40, HOME), A));
    CHECK(weighs_moves(after_standing("infantry", "infantry", 4, NULL), A));
    Play *play = after_standing("infantry", "truck", 40, HOME);
    cf_scatter(play, A);
    cf_troop(play, A)->wet = 1;
    CHECK(weighs_moves(play, A));
}

TEST(a_truck_that_has_settled_sets_off_when_its_passengers_are_wanted_elsewhere) {
    Play *play = after_standing("truck", "spotter", 54,
                                "sides.blue.units.men={type: infantry, aboard: a};"
                                "zones.far={circle: [5, 50, 3]};"
                                "sides.blue.plans.p.orders=[{units: men, go: far}];" HOME);
    const Options *options = options_of(play, A);
    CHECK(options->count > 1 && options->at[1].kind == CF_MOVE && options->at[1].to.y > 15 * INCH);
}

TEST(a_tank_that_was_pinned_by_a_result_card_has_not_settled) {
    Play *play = range_open("light-tank", "spotter", 54, HOME);
    cf_apply(play, &(Decision){CF_ACT, 0, A, true}, &(Option){.kind = CF_STAND});
    CHECK(weighs_moves(play, A));
}

TEST(a_last_move_is_rated_where_it_ends_however_little_it_falls_short) {
    Play *play = fixture_open("pick-up", NULL);
    const Game *game = play->game;
    int village = fixture_zone(game, "village");
    int arrivals = 0;
    play_listen(play, NULL);
    for (int index = 0; index < 150; index++) {
        play_start(play, 1, (uint64_t)index);
        while (play->state->turn < game->turns) play_step(play);
        for (int u = 0; u < game->unit_count; u++) {
            if (!unit_on_board(play, u) || play->units[u].riders > 0) continue;
            const Options *options = options_of(play, u);
            for (const Option *o = options->at; o < options->at + options->count; o++) {
                if (o->kind != CF_MOVE || o->feature[FEATURE_OBJECTIVE] <= 0) continue;
                CHECK(game_in_zone(game, village, o->to));
                arrivals++;
            }
        }
    }
    CHECK(arrivals > 100);
}

TEST(CF_FIRE_10_fire_is_not_split_with_a_target_that_would_get_no_dice) {
    /* The second is beyond the rifles, and outside the arc that the MG has on the first. */
    Play *play =
        range_open("infantry", "spotter", 3, "sides.red.units.c={type: spotter, at: [50, 5]}");
    range_open_fire(play);
    CHECK(!cf_troop(play, range_b(play) + 1)->prone);
    /* A lone rifleman has one die. */
    play = range_open("infantry", "spotter", 4, "sides.red.units.c={type: spotter, at: [34, 5]}");
    memset(cf_troop(play, A)->figures, 0, CF_MOST_STANDS);
    cf_troop(play, A)->figures[1] = 1;
    cf_settle_losses(play, A, NONE, NONE);
    range_open_fire(play);
    int untouched = 0;
    for (int u = range_b(play); u < play->game->unit_count; u++)
        untouched += unit_alive(play, u) && !cf_troop(play, u)->prone;
    CHECK_EQ(untouched, 1);
}

TEST(CF_GLUB_5_stands_that_have_yet_to_catch_up_do_not_make_a_unit_a_better_target) {
    Play *play =
        range_open("infantry", "truck", 50,
                   "sides.blue.units.a.at=[30, 30];"
                   "events=[{name: banzai, on: choice, side: blue, do: [{effect: return-dead}]}]");
    CfTroop *troop = cf_troop(play, A);
    int32_t whole = troop->prize;
    memset(troop->figures + 1, 0, CF_MOST_STANDS - 1);
    cf_settle_losses(play, A, NONE, NONE);
    int32_t remnant = troop->prize;
    cf_effects[0].apply(play, &play->game->events[0].effects[0]);
    CHECK_EQ(play->units[A].strength, 14);
    CHECK_EQ(troop->standing, 1);
    CHECK_NEAR(troop->prize, remnant, 2);
    for (int turn = 0; turn < 3; turn++)
        cf_move(play, A, &(Course){play->units[A].at, 0, NONE, 0}, cf_allowance(play, A), false);
    CHECK_EQ(troop->standing, 7);
    CHECK_EQ(troop->prize, whole);
}

TEST(CF_MOVE_2_a_spotter_in_the_river_is_not_picked_up_with_its_gun) {
    Play *play = range_open("light-gun", "truck", 50,
                            "sides.blue.units.tow={type: truck, at: [29, 5]};" TERRAIN(
                                "river", "rect: [31, 0, 40, 60]"));
    int spotter = play->game->units[A].attendant;
    unit_move(play, spotter, inches(30, 5));
    range_move(play, spotter, 50, 5);
    CHECK(cf_troop(play, spotter)->wet);
    cf_mount(play, A, fixture_unit(play, "tow"));
    CHECK(unit_on_board(play, spotter));
}
