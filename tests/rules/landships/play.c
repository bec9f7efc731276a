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

static void check_shot_is_seen(LogSink *sink, const Play *play, const LogEntry *entry) {
    (void)sink;
    const char *id = entry->clause == NONE ? "" : play->game->system->clauses[entry->clause].id;
    bool seen = entry->kind == LOG_SHOT || !strcmp(id, "LS-TRAIN-9") || !strcmp(id, "LS-AIR-2");
    if (seen) CHECK_EQ(entry->secret, NONE);
}

TEST(LS_TRAIN_8_and_LS_AIR_2_the_enemy_sees_fire_from_a_train_and_from_the_air) {
    static LogSink sink = {check_shot_is_seen, NULL};
    Play *play = fixture_open("red-train", NULL);
    play_listen(play, &sink);
    uint32_t shots = 0;
    uint32_t sorties = 0;
    for (uint64_t index = 0; index < 4; index++) {
        play_game(play, 1, index);
        shots += play->tally.usage[LS_TRAIN_8];
        sorties += play->tally.usage[LS_AIR_2];
    }
    CHECK(shots > 0 && sorties > 0);
}

TEST(a_volley_falls_with_the_same_dice_whoever_fires_it_and_whatever_went_before) {
    for (uint64_t index = 0; index < 30; index++) {
        int fates[2];
        for (int other = 0; other < 2; other++) {
            Play *play = drill("", "a: {" GUARDS ", count: 2, at: 0505}",
                               "b: {" INFANTRY ", at: 0508}", NULL);
            play_start(play, 1, index);
            Asked asked;
            next_in(&asked, play, "a-1", PHASE_FIRST_FOOT);
            if (other) play_stream(play, fixture_unit(play, "b"), 0);
            next_in(&asked, play, other ? "a-2" : "a-1", PHASE_OFFENSIVE_FIRE);
            take(&asked, ACT_VOLLEY, 508);
            resolve(&asked);
            fates[other] = lost(play, "b") ? 2 : piece(play, "b")->pinned;
        }
        CHECK_EQ(fates[0], fates[1]);
    }
}

TEST(variants_share_sight_and_costs_only_where_these_are_the_same) {
    const char *sets[] = {NULL, "terrain_types.woods.opaque=false;terrain_types.woods.tracked=2",
                          NULL};
    for (int i = 0; i < COUNT_OF(sets); i++) {
        Play *play = drill("w: {type: woods, hexes: 0506}", "a: {" GUARDS ", at: 0505}",
                           "b: {" GUARDS ", at: 0507}", sets[i]);
        CHECK_EQ(ls_bears(play, fixture_unit(play, "a"), hex(play, 507)), sets[i] != NULL);
        CHECK_EQ(ls_step_cost(play, GAIT_TRACKED, hex(play, 505), 3), (sets[i] ? 2 : 3) * INCH);
    }
}
