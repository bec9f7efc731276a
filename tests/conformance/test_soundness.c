/* What must hold of any game, in any rule system. */
#include <stdio.h>
#include <stdlib.h>

#include "sim/ai/search.h"
#include "sim/core/near.h"
#include "subject.h"

/* Fewer games of the larger scenarios. */
static int games_for(int unit_games) { return int_max(unit_games / subject_game()->unit_count, 2); }

static const char *unit_fault(const Play *play, int u) {
    const Unit *unit = &play->units[u];
    const UnitTally *tally = &play->tally.units[u];
    int full = play->game->units[u].ability.strength;
    int riders = 0;
    for (int r = NONE; (r = unit_next_rider(play, u, r)) != NONE; riders++) {
        const Unit *rider = &play->units[r];
        if (rider->carrier != u || !point_equal(rider->at, unit->at))
            return "a rider is not with its carrier";
    }
    if (riders != unit->riders) return "a carrier miscounts its riders";
    if (unit->status == UNIT_ABSENT) return NULL;
    if (unit->strength + tally->suffered - tally->restored != full)
        return "deployed is not alive + lost + exited";
    if ((unit->status == UNIT_LOST) != (unit->strength == 0))
        return "a unit's strength and status disagree";
    if ((unit->status == UNIT_CARRIED) != (unit->carrier != NONE))
        return "a unit's carrier and status disagree";
    if (unit->carrier != NONE && !unit_alive(play, unit->carrier))
        return "a unit rides in a carrier that is gone";
    if (unit->status == UNIT_ON_BOARD && !table_contains(play->game->board, unit->at))
        return "a unit is off the board";
    if (unit->worth != play->game->units[u].ability.worth * unit->strength / full)
        return "a unit's worth is out of date";
    if (unit->status != UNIT_ON_BOARD) return NULL;
    if (play->game->board->table && unit->cover != table_cover_exactly(play->game, unit->at))
        return "a unit's cover is out of date";
    const Blips *blips =
        &play->blips[unit->side][(u - play->game->sides[unit->side].first) / LANES];
    int lane = (u - play->game->sides[unit->side].first) % LANES;
    if (!point_equal((Point){(Dist)blips->x[lane], (Dist)blips->y[lane]}, unit->at) ||
        (blips->known_x[lane] == blips->x[lane]) != unit->known)
        return "a unit's packed place is out of date";
    return NULL;
}

static const char *fault_of(const Play *play) {
    int on_board[SIDES] = {0, 0};
    Nearby all;
    units_near(play, NONE, (Disc){{0, 0}, DIST_NEVER}, &all);
    if (all.count != play->state->on_board[0] + play->state->on_board[1])
        return "units_near misses a unit";
    for (int u = 0; u < play->game->unit_count; u++) {
        const char *fault = unit_fault(play, u);
        if (fault) return fault;
        on_board[unit_side(play, u)] += unit_on_board(play, u);
    }
    if (on_board[0] != play->state->on_board[0] || on_board[1] != play->state->on_board[1])
        return "the units on the board are miscounted";
    return play->tally.fault ? play->tally.fault : play->game->system->verify(play);
}

TEST(sound_play_ends_with_its_invariants_intact) {
    static const char *const pairs[][SIDES] = {{"random", "random"},
                                               {"erratic", "erratic"},
                                               {"scripted", "scripted"},
                                               {"idle", "erratic"},
                                               {"erratic", "idle"}};
    for (int p = 0; p < COUNT_OF(pairs); p++) {
        Play *play = subject_play(pairs[p][0], pairs[p][1]);
        const char *fault = NULL;
        for (int index = 0; index < games_for(200) && !fault; index++) {
            play_start(play, 1, (uint64_t)index);
            for (bool going = true; going && !fault; fault = fault_of(play))
                going = play_step(play);
            if (fault)
                printf("\n%s against %s, game %d, turn %d: %s\n", pairs[p][0], pairs[p][1], index,
                       play->state->turn, fault);
        }
        CHECK(!fault);
        play_free(play);
    }
}

TEST(sound_copy_of_a_state_continues_identically) {
    Play *play = subject_play("erratic", "scripted");
    Play *copy = subject_play("erratic", "scripted");
    for (int index = 0; index < games_for(100); index++) {
        play_game(play, 2, (uint64_t)index);
        uint64_t whole = play_digest(play);
        int steps = play->state->steps * (index % 4 + 1) / 5;
        play_start(play, 2, (uint64_t)index);
        while (steps-- > 0) play_step(play);
        play_game(copy, 3, 0); /* so that its scratch memory is another game's */
        play_copy(copy, play);
        while (play_step(copy)) continue;
        CHECK(play_digest(copy) == whole);
    }
    play_free(play);
    play_free(copy);
}

static bool same_option(const Option *a, const Option *b) {
    return a->kind == b->kind && a->target == b->target && a->arg[0] == b->arg[0] &&
           a->arg[1] == b->arg[1] && point_equal(a->to, b->to) &&
           point_equal(a->course.aim, b->course.aim) && a->course.limit == b->course.limit &&
           a->course.zone == b->course.zone &&
           memcmp(a->feature, b->feature, sizeof a->feature) == 0;
}

/* Whether a state with other secrets offers the same options and, if asked, leads search to the
 * same one. */
static bool keeps_secrets(Play *play, Play *other, const Decision *decision, Rng whim,
                          bool searching) {
    Options options[2];
    int picks[2] = {0, 0};
    Rng scramble = whim;
    play_copy(other, play);
    play_sample(other, decision->side, &scramble);
    for (int i = 0; i < 2; i++) {
        Rng own = whim;
        play_options(i ? other : play, decision, &own, &options[i]);
        if (searching && options[i].count > 1)
            picks[i] = search_choose(i ? other : play, decision, &options[i], &own);
    }
    bool same = options[0].count == options[1].count && picks[0] == picks[1];
    for (int i = 0; same && i < options[0].count; i++)
        same = same_option(&options[0].at[i], &options[1].at[i]);
    if (!same) {
        printf("\ngame %d, turn %d, decision %d about %s: %s\n", (int)play->state->index,
               play->state->turn, decision->kind,
               decision->unit == NONE ? "no unit" : unit_name(play, decision->unit),
               picks[0] == picks[1] ? "the options differ" : "search chooses differently");
    }
    return same;
}

/* Whether sampling twice over leaves no trace of the first draw: search then cannot read a secret.
 */
static bool forgets_secrets(const Play *play, Play *one, Play *two, int side, Rng rng) {
    Rng first = rng;
    Rng scramble = rng;
    rng_next(&scramble);
    play_copy(one, play);
    play_copy(two, play);
    play_sample(two, side, &scramble);
    play_sample(one, side, &first);
    play_sample(two, side, &rng);
    bool same = memcmp(one->state, two->state, play->state_size) == 0;
    for (size_t i = 0; !same && i < play->state_size; i++) {
        if (((const char *)one->state)[i] == ((const char *)two->state)[i]) continue;
        printf("\nturn %d: a sampled state keeps a secret at byte %ld of the system's part\n",
               play->state->turn, (long)i - ((const char *)one->own - (const char *)one->state));
        break;
    }
    return same;
}

TEST(sound_secrets_change_no_option_and_no_choice) {
    enum { SEARCHES_A_GAME = 3 };
    Play *play = subject_play("search:1", "search:1");
    Play *other = subject_play("search:1", "search:1");
    Play *third = subject_play("scripted", "scripted");
    bool kept = true;
    int decisions = 0;
    for (int index = 0; index < games_for(40) && kept; index++) {
        Decision decision;
        Options options;
        int searches = 0;
        for (play_start(play, 4, (uint64_t)index); kept && play_advance(play, &decision);
             decisions++) {
            Rng whim = play_whim(play, &decision);
            bool searching = decisions % 23 == 0 && searches++ < SEARCHES_A_GAME;
            kept = keeps_secrets(play, other, &decision, whim, searching) &&
                   forgets_secrets(play, other, third, decision.side, whim);
            CHECK(other->state->dice_key != play->state->dice_key);
            play_options(play, &decision, &whim, &options);
            play_apply(play, &decision, &options, erratic_choose(play, &decision, &options, &whim));
        }
    }
    CHECK(kept);
    CHECK(decisions > 0);
    play_free(play);
    play_free(other);
    play_free(third);
}

static void ignore_entry(LogSink *sink, const Play *play, const LogEntry *entry) {
    char text[256];
    (void)sink;
    if (play->state->steps == 0) CHECK(entry->kind == LOG_TURN && !fault_of(play));
    if (entry->unit != NONE)
        play->game->system->describe_unit(play, entry->unit, text, sizeof text);
}

static void describe_choice(LogSink *sink, const Play *play, const Decision *decision,
                            const Options *options, int pick) {
    char text[256] = "";
    (void)sink;
    play_describe(play, decision, &options->at[pick], text, sizeof text);
    if (!text[0]) CU_FAIL("an option has no description")
}

TEST(sound_results_depend_on_neither_threads_nor_logging) {
    enum { GAMES = 6, THREADS = 3 };
    LogSink sink = {ignore_entry, describe_choice};
    uint64_t digests[GAMES];
    const Game *game = subject_game();
#pragma omp parallel num_threads(THREADS)
    {
        Play *own = play_new(game, NULL);
#pragma omp for schedule(static, 1)
        for (int index = 0; index < GAMES; index++) {
            play_game(own, 5, (uint64_t)index);
            digests[index] = play_digest(own);
        }
        play_free(own);
    }
    Play *play = play_new(game, NULL);
    play_listen(play, &sink);
    for (int index = GAMES - 1; index >= 0; index--) {
        play_game(play, 5, (uint64_t)index);
        CHECK(play_digest(play) == digests[index]);
    }
    CHECK(digests[0] != digests[1]);
    play_free(play);
}
