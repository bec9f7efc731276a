#include "analysis/sweep.h"

#include <math.h>
#include <string.h>

#include "analysis/brief.h"
#include "analysis/effects.h"
#include "analysis/json.h"
#include "analysis/memory.h"
#include "analysis/rows.h"
#include "analysis/summary.h"

/* Numbers beyond so many levels are grouped into ranges. */
enum { MOST_GRID_LEVELS = 50, MOST_SAMPLED_LEVELS = 10, VARIANTS_A_LEVEL = 8 };

typedef struct Sweep {
    json_t *variants;
    int count;
    int side; /* whose score it is */
    Blocks *blocks;
    bool sampled;
} Sweep;

/* One factor's values, in order, and their levels. */
typedef struct Axis {
    const char *path;
    const json_t **values;
    int value_count, level_count;
    int *level_of; /* by variant */
    Level *levels;
    FactorEffect effect;
    int position;
} Axis;

static const json_t *value_at(const Sweep *sweep, int variant, const char *path) {
    const json_t *value =
        json_object_get(json_object_get(json_array_get(sweep->variants, variant), "set"), path);
    return value ? value : json_null();
}

static int by_number(const void *a, const void *b) {
    double left = json_number_value(*(const json_t *const *)a);
    double right = json_number_value(*(const json_t *const *)b);
    return (left > right) - (left < right);
}

/* Finds a value's position through its label in `positions`, or sets it if `position` is not NONE.
 */
static int position_of(json_t *positions, const json_t *value, int position) {
    char *label = brief_value_text(value);
    if (position != NONE) json_object_set_new(positions, label, json_integer(position));
    const json_t *found = json_object_get(positions, label);
    free(label);
    return found ? (int)json_integer_value(found) : NONE;
}

static Axis axis_measure(const Sweep *sweep, const char *path, int position) {
    Axis axis = {.path = path,
                 .values = MEMORY_NEW(const json_t *, sweep->count),
                 .level_of = MEMORY_NEW(int, sweep->count),
                 .position = position};
    json_t *positions = json_object();
    bool numeric = true;
    for (int v = 0; v < sweep->count; v++) {
        const json_t *value = value_at(sweep, v, path);
        if (position_of(positions, value, NONE) != NONE) continue;
        numeric &= json_is_number(value);
        axis.values[position_of(positions, value, axis.value_count++)] = value;
    }
    axis.level_count = axis.value_count;
    if (numeric) {
        qsort(axis.values, (size_t)axis.value_count, sizeof(const json_t *), by_number);
        for (int i = 0; i < axis.value_count; i++) position_of(positions, axis.values[i], i);
        double most = !sweep->sampled ? MOST_GRID_LEVELS
                                      : fmin(fmax((double)sweep->count / VARIANTS_A_LEVEL, 2),
                                             MOST_SAMPLED_LEVELS);
        axis.level_count = (int)fmin(axis.value_count, most);
    }
    for (int v = 0; v < sweep->count && axis.value_count > 0; v++) {
        int64_t rank = position_of(positions, value_at(sweep, v, path), NONE);
        axis.level_of[v] = (int)(rank * axis.level_count / axis.value_count);
    }
    json_decref(positions);
    axis.levels = MEMORY_NEW(Level, axis.level_count);
    axis.effect = effect_measure(sweep->blocks, axis.level_of, sweep->count, sweep->sampled,
                                 axis.levels, axis.level_count);
    return axis;
}

/* The first of a level's values, and for `level_count` one past the last. */
static int level_start(const Axis *axis, int level) {
    return (int)(((int64_t)level * axis->value_count + axis->level_count - 1) / axis->level_count);
}

static json_t *level_label(const Axis *axis, int level) {
    char *first = brief_value_text(axis->values[level_start(axis, level)]);
    char *last = brief_value_text(axis->values[level_start(axis, level + 1) - 1]);
    json_t *label =
        strcmp(first, last) == 0 ? json_text(first) : json_sprintf("%s..%s", first, last);
    free(first);
    free(last);
    return label;
}

static json_t *axis_json(const Axis *axis) {
    json_t *levels = json_array();
    for (int l = 0; l < axis->level_count; l++) {
        const Level *level = &axis->levels[l];
        const json_t *first = axis->values[level_start(axis, l)];
        const json_t *last = axis->values[level_start(axis, l + 1) - 1];
        double middle = (json_number_value(first) + json_number_value(last)) / 2;
        json_array_append_new(
            levels,
            json_pack("{so so si sI so so}", "label", level_label(axis, l), "value",
                      json_is_number(first) ? json_real(middle) : json_null(), "variants",
                      level->variants, "games", (json_int_t)level->score.games, "score",
                      level->variants ? json_real(level->score.value) : json_null(),
                      "score_interval",
                      level->variants ? interval_json(level->score.interval) : json_null()));
    }
    Estimate range = axis->effect.range;
    return json_pack("{ss sf so sb sf so}", "path", axis->path, "effect", range.value,
                     "effect_interval", interval_json(range.interval), "resolved",
                     estimate_resolved(range), "share", axis->effect.share, "levels", levels);
}

static int by_effect(const void *a, const void *b) {
    const Axis *left = a;
    const Axis *right = b;
    double gap = left->effect.range.value - right->effect.range.value;
    return gap != 0 ? (gap < 0) - (gap > 0) : left->position - right->position;
}

static json_t *labels_json(const Axis *axis) {
    json_t *labels = json_array();
    for (int l = 0; l < axis->level_count; l++) json_array_append_new(labels, level_label(axis, l));
    return labels;
}

static json_t *heat_map_json(const Sweep *sweep, const Axis *x, const Axis *y) {
    size_t cells = (size_t)x->level_count * (size_t)y->level_count;
    double *sums = MEMORY_NEW(double, cells);
    int *counts = MEMORY_NEW(int, cells);
    for (int v = 0; v < sweep->count; v++) {
        const json_t *variant = json_array_get(sweep->variants, v);
        if (json_int_at(variant, "games") == json_int_at(variant, "aborted")) continue;
        size_t cell = (size_t)y->level_of[v] * (size_t)x->level_count + (size_t)x->level_of[v];
        sums[cell] += json_real_at(variant, "score");
        counts[cell]++;
    }
    json_t *scores = json_array();
    for (size_t cell = 0; cell < cells; cell++) {
        if (cell % x->level_count == 0) json_array_append_new(scores, json_array());
        json_array_append_new(json_array_get(scores, cell / x->level_count),
                              counts[cell] ? json_real(sums[cell] / counts[cell]) : json_null());
    }
    free(sums);
    free(counts);
    return json_pack("{ss ss so so so}", "x", x->path, "y", y->path, "x_labels", labels_json(x),
                     "y_labels", labels_json(y), "scores", scores);
}

static void add_factors(const Sweep *sweep, const json_t *paths, json_t *summary) {
    int count = (int)json_array_size(paths);
    Axis *axes = MEMORY_NEW(Axis, count);
    for (int f = 0; f < count; f++)
        axes[f] = axis_measure(sweep, json_text_of(json_array_get(paths, f)), f);
    qsort(axes, (size_t)count, sizeof *axes, by_effect);
    json_t *factors = json_array();
    for (int f = 0; f < count; f++) json_array_append_new(factors, axis_json(&axes[f]));
    json_object_set_new(summary, "factors", factors);
    json_object_set_new(summary, "heat_map",
                        count > 1 ? heat_map_json(sweep, &axes[0], &axes[1]) : json_null());
    for (int f = 0; f < count; f++) {
        free(axes[f].values);
        free(axes[f].level_of);
        free(axes[f].levels);
    }
    free(axes);
}

static void add_conclusion(const Sweep *sweep, json_t *summary) {
    int balanced = 0;
    int undecided = 0;
    int illegal = 0;
    int unplayed = 0;
    int64_t games = 0;
    int64_t aborted = 0;
    for (int v = 0; v < sweep->count; v++) {
        const json_t *variant = json_array_get(sweep->variants, v);
        balanced += strcmp(json_text_at(variant, "verdict"), verdict_name(VERDICT_BALANCED)) == 0;
        undecided += strcmp(json_text_at(variant, "verdict"), verdict_name(VERDICT_UNDECIDED)) == 0;
        unplayed += json_bool_at(variant, "unplayed");
        illegal += json_object_get(variant, "error") && !json_bool_at(variant, "unplayed");
        games += json_int_at(variant, "games");
        aborted += json_int_at(variant, "aborted");
    }
    const json_t *top = json_array_get(json_object_get(summary, "factors"), 0);
    char *effect =
        json_bool_at(top, "resolved")
            ? memory_printf(
                  "The largest effect is that of %s: %.1f points from its worst value to its best.",
                  json_text_at(top, "path"), 100 * json_real_at(top, "effect"))
            : memory_printf("The largest effect is within the noise of the dice.");
    char *text = memory_printf(
        "Of %d variants tried: %d balanced, %d unbalanced, %d undecided, %d illegal. %s",
        sweep->count - unplayed, balanced, sweep->count - unplayed - balanced - undecided - illegal,
        undecided, illegal, effect);
    json_object_update_new(summary,
                           json_pack("{so si si sI sI}", "conclusion", json_text(text), "balanced",
                                     balanced, "illegal", illegal, "games_played",
                                     (json_int_t)games, "games_aborted", (json_int_t)aborted));
    free(effect);
    free(text);
}

/* Returns the heading, from the first legal variant. */
static json_t *read_variants(Store *store, Sweep *sweep, const json_t *paths) {
    json_t *heading = NULL;
    for (int v = 0; v < sweep->count; v++) {
        json_t *brief = summary_brief(store, v);
        if (!brief) break;
        json_t *set = json_object();
        for (size_t f = 0; f < json_array_size(paths); f++) {
            const char *path = json_text_of(json_array_get(paths, f));
            json_object_set(set, path, json_object_get(json_object_get(brief, "set"), path));
        }
        json_t *entry = json_pack("{si so si sn sn}", "variant", v, "set", set, "games", 0, "score",
                                  "score_interval");
        json_array_append_new(
            sweep->variants,
            brief_copy(entry, brief,
                       "games|score|score_interval|draws|aborted|verdict|error|unplayed"));
        if (!heading && !json_object_get(brief, "error")) {
            heading = brief_heading(brief, store_manifest(store));
            sweep->side = brief_side(brief, json_text_at(heading, "side"));
        }
        json_decref(brief);
    }
    return heading ? heading : brief_heading(NULL, store_manifest(store));
}

static void read_blocks(Store *store, Sweep *sweep) {
    static const int columns[] = {COLUMN_VARIANT, COLUMN_INDEX, COLUMN_WINNER};
    Rows rows = rows_open(store, columns, COUNT_OF(columns), 0, store_row_count(store));
    while (rows_next(&rows)) {
        if (rows.value[0] < 0 || rows.value[0] >= sweep->count) continue;
        blocks_add(&sweep->blocks[rows.value[0]], (uint64_t)rows.value[1],
                   halves_of((int)rows.value[2], sweep->side));
    }
    rows_close(&rows);
}

json_t *sweep_summary(Store *store) {
    const json_t *settings = json_object_get(store_manifest(store), "settings");
    const json_t *paths = json_object_get(settings, "paths");
    Sweep sweep = {.variants = json_array(),
                   .count = store_variant_count(store),
                   .sampled = !json_bool_at(settings, "complete")};
    sweep.blocks = MEMORY_NEW(Blocks, sweep.count);
    json_t *summary = brief_copy(read_variants(store, &sweep, paths), settings, "design");
    read_blocks(store, &sweep);
    bool sound = store_failure(store)->status == STATUS_DONE;
    if (sound) {
        add_factors(&sweep, paths, summary);
        add_conclusion(&sweep, summary);
    }
    json_object_set_new(summary, "variants", sweep.variants);
    free(sweep.blocks);
    if (!sound) json_decref(summary);
    return sound ? summary : NULL;
}
