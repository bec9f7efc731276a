#include "analysis/compare.h"

#include <math.h>

#include "analysis/brief.h"
#include "analysis/json.h"
#include "analysis/memory.h"
#include "analysis/paired.h"
#include "analysis/rows.h"
#include "analysis/summary.h"

/* A stopped run may hold games of one that the other lacks. */
static Pairs read_pairs(Store *store, const int sides[2]) {
    static const int columns[] = {COLUMN_INDEX, COLUMN_WINNER};
    Rows a = rows_of_variant(store, columns, COUNT_OF(columns), 0);
    Rows b = rows_of_variant(store, columns, COUNT_OF(columns), 1);
    Pairs pairs = {0};
    for (bool more = rows_next(&b); more && rows_next(&a);) {
        while (more && b.value[0] < a.value[0]) more = rows_next(&b);
        if (more && b.value[0] == a.value[0]) {
            pairs_add(&pairs, halves_of((int)a.value[1], sides[0]),
                      halves_of((int)b.value[1], sides[1]));
        }
    }
    rows_close(&a);
    rows_close(&b);
    return pairs;
}

/* B's own `balance` may name the other side. */
static json_t *result_json(const json_t *brief, const char *side) {
    json_t *result =
        brief_copy(json_pack("{ss}", "side", side), brief,
                   "name|title|set|games|score|score_interval|draws|aborted|verdict|error");
    const char *scored = json_text_at(json_object_get(brief, "balance"), "side");
    if (brief_side(brief, side) == brief_side(brief, scored) ||
        !json_is_number(json_object_get(brief, "score")))
        return result;
    Interval own = interval_read(json_object_get(brief, "score_interval"));
    Interval turned = {1 - own.high, 1 - own.low};
    json_object_set_new(result, "score", json_real(1 - json_real_at(brief, "score")));
    json_object_set_new(result, "score_interval", interval_json(turned));
    return result;
}

static json_t *conclude(const char *side, Estimate gap, bool identical) {
    if (identical)
        return json_string("A and B are the same scenario, so the difference is exactly 0.");
    char *figures = memory_printf("%+.1f points (%+.1f to %+.1f, %llu paired games)",
                                  100 * gap.value, 100 * gap.interval.low, 100 * gap.interval.high,
                                  (unsigned long long)gap.games);
    json_t *text =
        estimate_resolved(gap)
            ? json_sprintf("B is %s for %s than A: %s.", gap.value > 0 ? "better" : "worse", side,
                           figures)
            : json_sprintf("No difference is shown for %s: B less A is %s.", side, figures);
    free(figures);
    return text;
}

static json_t *summarise(Store *store, const json_t *a, const json_t *b) {
    const json_t *manifest = store_manifest(store);
    const json_t *settings = json_object_get(manifest, "settings");
    const char *in_a = json_text_of(json_array_get(json_object_get(settings, "sides"), 0));
    const char *in_b = json_text_of(json_array_get(json_object_get(settings, "sides"), 1));
    Pairs pairs = read_pairs(store, (const int[]){brief_side(a, in_a), brief_side(b, in_b)});
    if (store_failure(store)->status != STATUS_DONE) return NULL;
    Estimate gap = json_real_at(manifest, "precision") > 0 ? pairs_sequence(&pairs)
                                                           : pairs_estimate(&pairs, 1);
    bool identical = json_bool_at(settings, "identical") && pairs_changed(&pairs) == 0;
    if (identical) gap.interval = (Interval){0, 0};
    int64_t aborted = json_int_at(a, "aborted") + json_int_at(b, "aborted");
    double ratio = pairs_variance_ratio(&pairs);
    json_t *summary = brief_heading(a, manifest);
    json_object_update_new(
        summary,
        json_pack("{so so so sf so sb sI sI so sI sI}", "conclusion",
                  conclude(in_a, gap, identical), "a", result_json(a, in_a), "b",
                  result_json(b, in_b), "difference", gap.value, "interval",
                  interval_json(gap.interval), "resolved", estimate_resolved(gap), "games",
                  (json_int_t)gap.games, "changed", (json_int_t)pairs_changed(&pairs),
                  "variance_ratio", isnan(ratio) ? json_null() : json_real(ratio), "games_played",
                  (json_int_t)store_row_count(store), "games_aborted", (json_int_t)aborted));
    return summary;
}

json_t *compare_summary(Store *store) {
    json_t *a = summary_brief(store, 0);
    json_t *b = summary_brief(store, 1);
    json_t *summary = a && b ? summarise(store, a, b) : NULL;
    json_decref(a);
    json_decref(b);
    return summary;
}
