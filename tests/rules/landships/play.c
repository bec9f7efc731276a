/* What the scripted agent does where a player would have no doubt. */
#include "drill.h"

/* The option that it takes at the unit's next decision in a phase. */
static Option choice(Play *play, const char *unit, Phase phase) {
    Asked asked;
    CHECK(next_in(&asked, play, unit, phase) != 0);
    if (asked.options.count == 0) return (Option){.kind = NONE};
    Rng whim = play_whim(play, &asked.decision);
    return asked.options.at[agent_rank(play, &asked.decision, &asked.options, &whim)];
}

static bool aims_at(const Play *play, Option option, Act act, int number) {
    return option.kind == (int)act && point_equal(option.to, ls_centre(play, hex(play, number)));
}

TEST(it_shells_the_hex_that_it_is_about_to_assault) {
    Play *play = drill("", "fo: {type: observer, at: 0501}, a: {" GUARDS ", at: 0808}",
                       "b: {" GUARDS ", at: 0210}, c: {" GUARDS ", at: 0810}",
                       "sides.blue.artillery={guns: {modules: 9}}");
    CHECK(aims_at(play, choice(play, "fo", PHASE_BARRAGE), ACT_BARRAGE, 810));
}

TEST(it_assaults_the_pinned_but_not_a_fresh_stack_in_cover) {
    for (int pinned = 0; pinned < 2; pinned++) {
        Play *play = drill("t: {type: trench, hexes: 0506}", "a: {" GUARDS ", count: 2, at: 0505}",
                           "b: {" GUARDS ", count: 3, at: 0506}", NULL);
        EACH_OF_SIDE(play, unit, 1) ls_piece(play, unit)->pinned = pinned;
        CHECK_EQ(choice(play, "a-1", PHASE_ASSAULT).kind, pinned ? ACT_ASSAULT : ACT_WAIT);
    }
}

TEST(it_stacks_against_an_assault) {
    Play *play = drill("t: {type: trench, rows: 5}",
                       "a: {" MG ", at: 0505}, friends: {" GUARDS ", count: 2, at: 0605}",
                       "b: {type: cavalry, count: 3, at: 0607}", NULL);
    CHECK(aims_at(play, choice(play, "a", PHASE_SECOND_FOOT), ACT_STEP, 605));
}

TEST(it_masses_fire_on_cover_that_one_platoon_cannot_hurt) {
    Play *play = drill("t: {type: strongpoint, rows: 7}", "a: {" GUARDS ", count: 2, at: 0505}",
                       "b: {" GUARDS ", at: 0407}, c: {" GUARDS ", at: 0607}", NULL);
    Asked asked;
    next_in(&asked, play, "a-1", PHASE_OFFENSIVE_FIRE);
    take(&asked, ACT_VOLLEY, 607);
    CHECK(aims_at(play, choice(play, "a-2", PHASE_OFFENSIVE_FIRE), ACT_VOLLEY, 607));
}

TEST(it_leaves_a_good_position_in_time_to_exit) {
    Play *play = drill("t: {type: strongpoint, hexes: 1205}", "a: {" GUARDS ", at: 1205}",
                       "b: {type: observer, at: 1705}",
                       "victory=[{winner: blue, exited: 1, by: west-edge}]");
    while (play_step(play)) continue;
    CHECK_EQ(play->state->winner, 0); /* it needs all twelve foot phases */
}

TEST(any_play_of_everything_keeps_the_invariants_in_every_layout_and_in_every_guess) {
    const char *layouts[] = {"board.layout=even-columns", "board.layout=odd-columns",
                             "board.layout=even-rows", "board.layout=odd-rows"};
    for (int layout = 0; layout < COUNT_OF(layouts); layout++) {
        const Game *game =
            fixture_open(SOURCE_DIR "/tests/rules/landships/everything.yaml", layouts[layout])
                ->game;
        Agent agents[SIDES] = {agent_default(game, 0), agent_default(game, 1)};
        for (int index = 0; index < 40; index++) {
            for (int side = 0; side < SIDES; side++)
                agents[side].kind = index >> side & 1 ? AGENT_RANDOM : AGENT_SCRIPTED;
            Play *play = play_new(game, agents);
            Rng rng;
            rng_seed(&rng, (uint64_t)index, 0, 0, 0, 0);
            play_start(play, 1, (uint64_t)index);
            const char *fault = NULL;
            while (!fault && play_step(play)) {
                if (index % 8 >= 4 && rng_below(&rng, 20) == 0)
                    play_sample(play, rng_below(&rng, SIDES), &rng);
                fault = ls_verify(play);
            }
            CHECK_CONTAINS(fault               ? fault
                           : play->tally.fault ? play->tally.fault
                                               : "sound",
                           "sound");
            play_free(play);
        }
    }
}
