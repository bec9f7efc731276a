#include <string.h>

#include "analysis/compare.h"
#include "analysis/json.h"
#include "analysis/memory.h"
#include "analysis/sequence.h"
#include "cli/studies.h"
#include "cli/verdict.h"

enum { DEFAULT_GAMES = 10000, MOST_AT_ONCE = 1 << 20 };

static void print_variant(const char *letter, const json_t *result) {
    print("%s: %s ", letter, json_text_at(result, "name"));
    studies_print_sets(json_object_get(result, "set"), "");
    print("\n  %s ", json_text_at(result, "side"));
    studies_print_result(result);
    print("\n");
}

static void print_compare(const json_t *summary) {
    studies_print_heading(summary);
    print("\n");
    print_variant("A", json_object_get(summary, "a"));
    print_variant("B", json_object_get(summary, "b"));
    print("\nWith the same dice, %s of %s games ended differently.\n",
          figure_count(json_int_at(summary, "changed")).text,
          figure_count(json_int_at(summary, "games")).text);
    if (json_is_number(json_object_get(summary, "variance_ratio"))) {
        print("Pairing left %s of the variance that separate dice would have.\n",
              figure_percent(json_real_at(summary, "variance_ratio")).text);
    }
    studies_print_text(0, json_text_at(summary, "conclusion"));
}

static bool b_is_balanced(const json_t *summary) {
    return verdict_balanced(json_object_get(summary, "b"));
}

/* Until the difference, not either score, is known that well. */
static void play_to_precision(Batch *batch, const int sides[2], double precision) {
    int8_t *winners = MEMORY_NEW(int8_t, 2 * MOST_AT_ONCE);
    Pairs pairs = {0};
    int64_t played = 0;
    int64_t look = (int64_t)sequence_plan(0, (Interval){0}, precision);
    while (played < look) {
        int64_t count = look - played < MOST_AT_ONCE ? look - played : MOST_AT_ONCE;
        Job jobs[] = {{.variant = 0, .first = played, .count = count, .winners = winners},
                      {.variant = 1, .first = played, .count = count, .winners = winners + count}};
        if (!batch_play(batch, jobs, COUNT_OF(jobs))) break;
        for (int64_t i = 0; i < count; i++) {
            pairs_add(&pairs, halves_of(winners[i], sides[0]),
                      halves_of(winners[count + i], sides[1]));
        }
        played += count;
        Estimate gap = pairs_sequence(&pairs);
        if (played == look && gap.games > 0)
            look = (int64_t)sequence_plan((uint64_t)played, gap.interval, precision);
    }
    free(winners);
}

static bool identical(Match *const matches[2]) {
    bool same = node_hash(matches[0]->game->root) == node_hash(matches[1]->game->root);
    for (int side = 0; side < SIDES; side++) {
        same &= strcmp(matches[0]->agent_names[side], matches[1]->agent_names[side]) == 0;
    }
    return same;
}

static int compare(const Args *args, Match *const matches[2], const Setup setups[2]) {
    int sides[2] = {matches[0]->game->balance.side, NONE};
    const char *name = matches[0]->game->sides[sides[0]].name;
    sides[1] = game_find_side(matches[1]->game, name);
    if (sides[1] == NONE) {
        sides[1] = matches[1]->game->balance.side;
        print_note("B has no side called %s, so its score is %s's", name,
                   matches[1]->game->sides[sides[1]].name);
    }
    if (!args_may_write(args, "save-study", matches[1]) || !args_may_write(args, "out", matches[1]))
        return STATUS_INPUT;
    Playing playing = {.games = DEFAULT_GAMES,
                       .settings = json_pack("{s[ss] sb}", "sides", name,
                                             matches[1]->game->sides[sides[1]].name, "identical",
                                             identical(matches))};
    int status = studies_open(&playing, args, matches[0]);
    if (status != STATUS_DONE) return status;
    for (int i = 0; i < 2; i++) {
        Variant variant = {.setup = setups[i]};
        variant.setup.document = &matches[i]->document;
        batch_add(playing.batch, &variant);
    }
    double precision = batch_options(playing.batch)->precision;
    if (precision > 0) {
        play_to_precision(playing.batch, sides, precision);
    } else {
        batch_play_all(playing.batch);
    }
    return playing_finish(&playing, NULL);
}

static int run(const Args *args) {
    Setup setups[2];
    Match *matches[2];
    Diag diag = {0};
    for (int i = 0; i < 2; i++) {
        Setup *setup = &setups[i];
        *setup = args_setup(args, args->operands.at[i < args->operands.count ? i : 0]);
        setup->sets = texts_join(args->arena, setup->sets, args_all(args, i ? "set-b" : "set-a"));
        setup->agents = texts_join(args->arena, setup->agents, args_all(args, i ? "ai-b" : "ai-a"));
        matches[i] = match_open(setup, args->cache, &diag);
    }
    diag_report(&diag);
    int status = matches[0] && matches[1] ? compare(args, matches, setups) : STATUS_INPUT;
    match_free(matches[0]);
    match_free(matches[1]);
    return status;
}

const Command compare_command = {
    .name = "compare",
    .order = 110,
    .operands = "SCENARIO [SCENARIO]",
    .least = 1,
    .most = 2,
    .summary = "measure the difference between two scenarios on the same dice",
    .details = "The difference is B's score less A's, for A's balance side. With one scenario, A "
               "and B both start from it. --games defaults to 10000 each; --precision is the "
               "half-width of the difference. --require-balanced judges B.",
    .example = "compare bridge-too-glub --set-b turns=12 --games 2000",
    .shared = FLAGS_PLAYING,
    .flags = (const Flag[]){{"set-a", "PATH=VALUE", "change a value in A only", .repeats = true},
                            {"set-b", "PATH=VALUE", "change a value in B only", .repeats = true},
                            {"ai-a", "SIDE=AGENT", "who plays a side in A only", .repeats = true},
                            {"ai-b", "SIDE=AGENT", "who plays a side in B only", .repeats = true},
                            FLAG_SAVE_STUDY,
                            {0}},
    .run = run,
    .summarise = compare_summary,
    .print = print_compare,
    .balanced = b_is_balanced,
};
