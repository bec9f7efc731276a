/* How well the scripted agent plays, and whether the recorded game can happen. */
#include <stdio.h>

#include "range.h"

static const char *const crossroads = SOURCE_DIR "/examples/crossroads.yaml";

/* Walks to the objective, and shoots the nearest enemy. */
static int marcher(const Play *play, const Decision *decision, const Options *options, Rng *whim) {
    (void)whim;
    const Game *game = play->game;
    Point centre = game->zones[fixture_zone(game, "centre")].centre;
    Point from = decision->kind == CF_AIM ? play->units[decision->unit].at : centre;
    int pick = decision->kind == CF_AIM;
    for (int i = pick; i < options->count; i++) {
        if (point_dist2(options->at[i].to, from) < point_dist2(options->at[pick].to, from))
            pick = i;
    }
    return pick;
}

static double against_marcher(const Game *game, int side, int games) {
    Agent agents[SIDES] = {agent_default(game, 0), agent_default(game, 1)};
    agents[side_other(side)].kind = AGENT_CUSTOM;
    agents[side_other(side)].choose = marcher;
    Play *play = play_new(game, agents);
    int halves = 0;
    for (int index = 0; index < games; index++) {
        play_game(play, 1, (uint64_t)index);
        halves += play->state->winner == side ? 2 : play->state->winner == WINNER_DRAW;
    }
    play_free(play);
    return halves / (2.0 * games);
}

TEST(scripted_beats_the_baselines_at_the_crossroads_from_either_side) {
    const Game *game = fixture_open(crossroads, NULL)->game;
    CHECK(fixture_score(game, "scripted", "random", 200, NULL) >= 0.9);
    CHECK(fixture_score(game, "random", "scripted", 200, NULL) <= 0.1);
    CHECK(fixture_score(game, "scripted", "idle", 100, NULL) >= 0.9);
    CHECK(fixture_score(game, "idle", "scripted", 100, NULL) <= 0.1);
    for (int side = 0; side < SIDES; side++) {
        double score = against_marcher(game, side, 600);
        printf("\nscripted %s against the marcher: %.1f%%", game->sides[side].name, 100 * score);
        CHECK(score >= 0.6);
    }
}

TEST(the_crossroads_example_gives_its_stated_answers) {
    const Game *game = fixture_open(crossroads, NULL)->game;
    CHECK(game->sides[0].points == 700 && game->sides[1].points == 700);
    CHECK_NEAR(fixture_score(game, "scripted", "scripted", 1000, NULL), 0.5, 0.05);
    CHECK(fixture_score(fixture_open(crossroads, "sides.blue.units.rifles.count=5")->game,
                        "scripted", "scripted", 200, NULL) > 0.65);
}

TEST(each_event_of_the_recorded_play_can_happen) {
    enum {
        FIRE_ON_TURN_2,
        TRUCK_IN_RIVER,
        FOUR_WASHED_AWAY,
        TANK_ON_BRIDGE,
        JAPANESE_WIN,
        EVENTS,
        MOST_GAMES = 4000
    };
    Play *play = fixture_open("bridge-too-glub", NULL);
    const int32_t *measures = play->state->measures;
    int tank = fixture_unit(play, "british.tank");
    int first[EVENTS] = {NONE, NONE, NONE, NONE, NONE};
    play_listen(play, NULL);
    for (int index = 0, found = 0; index < MOST_GAMES && found < EVENTS; index++) {
        /* Under fire, few who ford live long enough to be washed away; unopposed, many do. */
        play->agents[0].plan = play->game->sides[0].plans[index % 2];
        play->agents[1].kind = index % 2 ? AGENT_IDLE : AGENT_SCRIPTED;
        play_game(play, 1, (uint64_t)index);
        bool truck = false;
        for (int u = 0; u < play->game->unit_count && measures[CF_DRIVEN_INTO_RIVER] > 0; u++) {
            truck |= cf_unit(play->game, u)->role == CF_TRANSPORT && !unit_alive(play, u) &&
                     !cf_troop(play, u)->wreck && play->units[u].at.x > 56 * INCH;
        }
        bool seen[EVENTS] = {measures[CF_FIRST_FIRE] == 2, truck, measures[CF_WASHED_AWAY] >= 4,
                             cf_troop(play, tank)->on_bridge, play->state->winner == 0};
        for (int e = 0; e < EVENTS; e++) {
            if (!seen[e] || first[e] != NONE) continue;
            first[e] = index;
            found++;
        }
    }
    printf("\nfirst seen in games %d, %d, %d, %d, %d", first[0], first[1], first[2], first[3],
           first[4]);
    for (int e = 0; e < EVENTS; e++) CHECK(first[e] != NONE);
}

/* With a log every move is walked; without, one that was walked as an option is not walked again.
 */
TEST(CF_MOVE_1_a_move_taken_as_offered_ends_as_walking_it_would) {
    static const char *const scenarios[] = {"bridge-too-glub", "pick-up"};
    for (int i = 0; i < COUNT_OF(scenarios); i++) {
        const Game *game = fixture_open(scenarios[i], NULL)->game;
        LogSink sink = {fixture_ignore_entry, NULL};
        Play *quick = play_new(game, NULL);
        Play *logged = play_new(game, NULL);
        play_listen(logged, &sink);
        int differing = 0;
        for (uint64_t index = 0; index < 150; index++) {
            play_game(quick, 9, index);
            play_game(logged, 9, index);
            differing += play_digest(quick) != play_digest(logged) ||
                         memcmp(quick->tally.usage, logged->tally.usage,
                                CF_CLAUSE_COUNT * sizeof(uint32_t)) != 0;
        }
        CHECK_EQ(differing, 0);
        play_free(quick);
        play_free(logged);
    }
}

TEST(a_scripted_unit_never_takes_a_move_on_a_guess) {
    Play *play = fixture_open("bridge-too-glub", NULL);
    play_listen(play, NULL);
    int moves = 0;
    int astray = 0;
    for (uint64_t index = 0; index < 60; index++) {
        Decision decision;
        Options options;
        for (play_start(play, 3, index); play_advance(play, &decision);) {
            Rng whim = play_whim(play, &decision);
            play_options(play, &decision, &whim, &options);
            int pick = agent_rank(play, &decision, &options, &whim);
            bool formed = !cf_troop(play, decision.unit)->scattered &&
                          !cf_unit(play->game, decision.unit)->vehicle;
            play_apply(play, &decision, &options, pick);
            if (options.at[pick].kind != CF_MOVE || !formed ||
                cf_troop(play, decision.unit)->scattered)
                continue;
            moves++;
            astray += !point_equal(play->units[decision.unit].at, options.at[pick].to);
        }
    }
    CHECK(moves > 2000);
    CHECK_EQ(astray, 0);
}

TEST(a_unit_that_has_settled_in_its_goal_obeys_a_new_order_at_once) {
    Play *play = fixture_open("rules: card-flip\nturns: 10\nboard: {size: [96, 60]}\n"
                              "zones: {near: {circle: [10, 10, 5]}, far: {circle: [10, 45, 5]}}\n"
                              "victory: [{winner: blue, holds: far}]\n"
                              "sides:\n"
                              "  blue:\n"
                              "    units: {men: {type: infantry, at: [10, 10]}}\n"
                              "    plans:\n"
                              "      wait: {orders: [{if: {until_turn: 2}, go: near}, {go: far}]}\n"
                              "  red:\n"
                              "    units: {gun: {type: light-gun, at: [94, 2]}}\n",
                              NULL);
    play_game(play, 1, 0);
    const Point *trail = play->tally.trail;
    int units = play->game->unit_count;
    CHECK(point_equal(trail[1 * units], inches(10, 10)));
    CHECK(trail[2 * units].y > 14 * INCH);
}
