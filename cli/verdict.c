#include "cli/verdict.h"

#include <stdlib.h>
#include <string.h>

#include "analysis/brief.h"
#include "analysis/json.h"
#include "analysis/stats.h"
#include "cli/print.h"
#include "sim/scenario/victory.h"
#include "sim/space/geometry.h"

enum { LABEL_WIDTH = 20 };

static bool verdict_is(const json_t *summary, const char *verdict) {
    return strcmp(json_text_at(summary, "verdict"), verdict) == 0;
}

static Figure count_at(const json_t *object, const char *key) {
    return figure_count(json_int_at(object, key));
}

static Figure percent_at(const json_t *object, const char *key) {
    return figure_percent(json_real_at(object, key));
}

const char *verdict_sentence(Arena *arena, const json_t *summary) {
    const json_t *balance = json_object_get(summary, "balance");
    Interval band = interval_read(json_object_get(balance, "band"));
    const json_t *interval = json_object_get(summary, "score_interval");
    const char *side = json_text_at(balance, "side");
    if (!json_is_number(json_object_get(summary, "score")))
        return "undecided: no game was finished.";
    const char *score =
        arena_printf(arena, "%s scores %s (%s)", side, percent_at(summary, "score").text,
                     figure_interval(interval).text);
    const char *range =
        arena_printf(arena, "the band of %g%% to %g%%", 100 * band.low, 100 * band.high);
    if (verdict_is(summary, "balanced")) {
        return arena_printf(arena, "balanced: %s, inside %s.", score, range);
    }
    if (verdict_is(summary, "unbalanced")) {
        bool high = interval_read(interval).low > band.high;
        return arena_printf(arena, "unbalanced, in favour of %s: %s, %s %s.",
                            high ? side : brief_other_side(summary, side), score,
                            high ? "above" : "below", range);
    }
    if (json_int_at(summary, "aborted")) {
        return arena_printf(
            arena, "undecided: %s, but games aborted, so it cannot be called balanced.", score);
    }
    if (json_bool_at(summary, "too_many_draws")) {
        return arena_printf(arena,
                            "undecided: %s, but more than %g%% of games are drawn, and a "
                            "stalemate is no fair fight.",
                            score, 100 * json_real_at(balance, "max_draws"));
    }
    return arena_printf(arena,
                        "undecided: %s, which reaches across an edge of %s; more games would "
                        "narrow it.",
                        score, range);
}

static void print_item(const char *label, const char *text) {
    print_cell(label, LABEL_WIDTH);
    print_wrapped(LABEL_WIDTH, LABEL_WIDTH, text);
}

static void print_list(const char *label, const json_t *list) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = json_array_size(list) ? open_memstream(&text, &size) : NULL;
    if (!out) return;
    for (size_t i = 0; i < json_array_size(list); i++) {
        fprintf(out, "%s%s", i ? ", " : "", json_text_of(json_array_get(list, i)));
    }
    fclose(out);
    print_item(label, text);
    free(text);
}

void verdict_print_incomplete(const json_t *summary) {
    const json_t *shard = json_object_get(summary, "shard");
    if (json_is_array(shard))
        print("This is shard %lld/%lld alone.\n", json_integer_value(json_array_get(shard, 0)),
              json_integer_value(json_array_get(shard, 1)));
    if (json_bool_at(summary, "partial"))
        print("PARTIAL: not every game asked for has been played.\n");
}

static void print_heading(const json_t *summary) {
    print("%s (%s): %s games, seed %lld\n", json_text_at(summary, "title"),
          json_text_at(summary, "rules"), count_at(summary, "games").text,
          (long long)json_int_at(summary, "seed"));
    const char *path;
    json_t *value;
    json_object_foreach(json_object_get(summary, "set"), path, value) {
        char *text = brief_value_text(value);
        print("With %s = %s\n", path, text);
        free(text);
    }
    verdict_print_incomplete(summary);
}

static void print_count(const char *name, int width, int64_t count, int64_t of) {
    print("  ");
    print_cell(name, width);
    print(" %13s %8s", figure_count(count).text,
          figure_percent(of ? (double)count / (double)of : 0).text);
}

static void print_counts(const json_t *summary) {
    json_t *sides = json_object_get(summary, "sides");
    int64_t aborted = json_int_at(summary, "aborted");
    int64_t finished = json_int_at(summary, "games") - aborted;
    int width = print_width("aborted");
    const char *name;
    json_t *side;
    json_object_foreach(sides, name, side) width = int_max(width, print_width(name));
    print("\n  %*s %13s %8s   %-20s %s\n", width, "", "wins", "rate", "95% interval", "played by");
    json_object_foreach(sides, name, side) {
        print_count(name, width, json_int_at(side, "wins"), finished);
        print("   %-20s %s\n", figure_interval(json_object_get(side, "interval")).text,
              json_text_at(side, "agent"));
    }
    print_count("draws", width, json_int_at(summary, "draws"), finished);
    print("\n");
    if (aborted) print("  %-*s %13s\n", width, "aborted", figure_count(aborted).text);
}

static void print_endings(const json_t *summary) {
    size_t i;
    json_t *reason;
    print("\nHow games end, after %.1f turns on average:\n", json_real_at(summary, "mean_turns"));
    json_array_foreach(json_object_get(summary, "end_reasons"), i, reason) {
        int64_t games = json_int_at(reason, "games");
        if (games == 0 && json_int_at(reason, "code") < END_RULE) continue;
        print("  %8s  %s\n",
              games ? figure_percent((double)games / json_real_at(summary, "games")).text : "never",
              json_text_at(reason, "name"));
    }
}

static void print_cautions(Arena *arena, const json_t *summary) {
    const json_t *clauses = json_object_get(summary, "clauses");
    print("\n");
    print_item("Assumed rules:",
               arena_printf(arena, "%s of the %s clauses (%s); `sandtable rules %s` lists them",
                            count_at(clauses, "assumed").text, count_at(clauses, "total").text,
                            percent_at(clauses, "assumed_share").text,
                            json_text_at(summary, "rules")));
    print_list("Never acted:", json_object_get(summary, "idle_units"));
    print_list("Never took effect:", json_object_get(summary, "unused_clauses"));
    json_t *dormant = json_array();
    size_t i;
    json_t *entry;
    json_array_foreach(json_object_get(summary, "events"), i, entry) {
        if (!json_int_at(entry, "games"))
            json_array_append(dormant, json_object_get(entry, "name"));
    }
    print_list("Never happened:", dormant);
    json_decref(dormant);
    json_array_foreach(json_object_get(summary, "faults"), i, entry) {
        print_item(i ? "" : "Engine faults:", arena_printf(arena, "game %lld aborted: %s",
                                                           (long long)json_int_at(entry, "game"),
                                                           json_text_at(entry, "cause")));
    }
    const char *typical = NULL;
    const char *side;
    json_object_foreach(json_object_get(summary, "showcases"), side, entry) {
        typical = arena_printf(arena, "%s%s%s in game %lld", typical ? typical : "",
                               typical ? ", " : "", side, (long long)json_integer_value(entry));
    }
    if (typical)
        print_item("Typical wins:",
                   arena_printf(arena, "%s; `sandtable replay` shows them", typical));
}

static void print_one(Arena *arena, const json_t *summary) {
    if (json_object_get(summary, "error")) {
        print("%s was not played: %s\n", json_text_at(summary, "name"),
              json_text_at(summary, "error"));
        return;
    }
    print_heading(summary);
    print_counts(summary);
    print("\n");
    print_wrapped(0, 0, arena_printf(arena, "Verdict: %s", verdict_sentence(arena, summary)));
    print_endings(summary);
    print_cautions(arena, summary);
}

void verdict_print(const json_t *summary) {
    Arena *arena = arena_new();
    (json_object_get(summary, "scenarios") ? verdict_print_pack : print_one)(arena, summary);
    arena_free(arena);
}

bool verdict_balanced(const json_t *summary) {
    const json_t *scenarios = json_object_get(summary, "scenarios");
    for (size_t i = 0; i < json_array_size(scenarios); i++) {
        if (!verdict_is(json_array_get(scenarios, i), "balanced")) return false;
    }
    return scenarios || verdict_is(summary, "balanced");
}
