/* The ranked table of a pack. */
#include <math.h>
#include <stdlib.h>

#include "analysis/brief.h"
#include "analysis/json.h"
#include "analysis/stats.h"
#include "cli/print.h"
#include "cli/verdict.h"
#include "sim/space/geometry.h"

enum { MOST_NAME_WIDTH = 40 };

static bool scored(const json_t *summary) {
    return json_is_number(json_object_get(summary, "score"));
}

static const char *why_unscored(const json_t *summary) {
    if (json_int_at(summary, "aborted")) return "every game aborted";
    bool illegal = json_object_get(summary, "error") && !json_bool_at(summary, "unplayed");
    return illegal ? "did not load" : "no games played";
}

static double lean(const json_t *summary) {
    Interval band = fairness_read(json_object_get(summary, "balance")).band;
    return fabs(json_real_at(summary, "score") - (band.low + band.high) / 2);
}

static int by_fairness(const void *left, const void *right) {
    const json_t *a = *(const json_t *const *)left;
    const json_t *b = *(const json_t *const *)right;
    int drawish = json_bool_at(a, "too_many_draws") - json_bool_at(b, "too_many_draws");
    if (drawish) return drawish;
    if (lean(a) != lean(b)) return lean(a) < lean(b) ? -1 : 1;
    return (int)(json_int_at(a, "variant") - json_int_at(b, "variant"));
}

static void print_member(const json_t *summary, int name_width, int side_width) {
    const char *side = json_text_at(json_object_get(summary, "balance"), "side");
    const json_t *sides = json_object_get(summary, "sides");
    double won = json_real_at(json_object_get(sides, side), "win_rate");
    double lost = json_real_at(json_object_get(sides, brief_other_side(summary, side)), "win_rate");
    print("%5lld  ", (long long)json_int_at(summary, "variant"));
    print_cell(json_text_at(summary, "name"), name_width + 1);
    print_cell(side, side_width);
    print(" %9s %7s %7s %7s  %-17s %s%s%s\n", figure_count(json_int_at(summary, "games")).text,
          figure_percent(won).text, figure_percent(lost).text,
          figure_percent(json_real_at(summary, "score")).text,
          figure_interval(json_object_get(summary, "score_interval")).text,
          json_text_at(summary, "verdict"),
          json_bool_at(summary, "too_many_draws") ? ", too many draws" : "",
          json_int_at(summary, "aborted") ? ", games aborted" : "");
}

void verdict_print_pack(Arena *arena, const json_t *pack) {
    const json_t *scenarios = json_object_get(pack, "scenarios");
    const json_t **ranked = ARENA_NEW(arena, const json_t *, json_array_size(scenarios) + 1);
    int count = 0;
    int balanced = 0;
    int name_width = print_width("scenario");
    int side_width = print_width("side");
    size_t i;
    json_t *summary;
    json_array_foreach(scenarios, i, summary) {
        if (!scored(summary)) continue;
        ranked[count++] = summary;
        balanced += verdict_balanced(summary);
        name_width =
            int_clamp(print_width(json_text_at(summary, "name")), name_width, MOST_NAME_WIDTH);
        side_width =
            int_clamp(print_width(json_text_at(json_object_get(summary, "balance"), "side")),
                      side_width, MOST_NAME_WIDTH);
    }
    qsort(ranked, (size_t)count, sizeof(const json_t *), by_fairness);
    print("%d of %zu scenarios played, %d balanced; the fairest come first.\n", count,
          json_array_size(scenarios), balanced);
    verdict_print_incomplete(pack);
    print("\n%5s  %-*s %-*s %9s %7s %7s %7s  %-17s %s\n", "#", name_width, "scenario", side_width,
          "side", "games", "wins", "losses", "score", "95% interval", "verdict");
    for (int rank = 0; rank < count; rank++) print_member(ranked[rank], name_width, side_width);
    json_array_foreach(scenarios, i, summary) {
        if (scored(summary)) continue;
        print("%5zu  %s: %s\n", i, json_text_at(summary, "name"), why_unscored(summary));
    }
    print("\n`sandtable report FILE.h5 --variant #` shows one in full.\n");
}
