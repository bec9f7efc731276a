/* From a results file back into a journal, and the tests of whether two belong together. */
#include "analysis/archive.h"

#include <stdio.h>
#include <string.h>

#include "analysis/json.h"
#include "analysis/memory.h"

enum { TEXT_ROOM = 1024 };

typedef struct Input {
    const char *key, *words;
    bool shown; /* its values mean something to the user */
} Input;

static bool say_difference(const Input *input, const json_t *saved, const json_t *now, char *text,
                           size_t size) {
    if (json_equal(saved, now) || (!saved && !now)) return false;
    char *was = json_dumps(saved, JSON_ENCODE_ANY | JSON_REAL_PRECISION(10));
    char *is = json_dumps(now, JSON_ENCODE_ANY | JSON_REAL_PRECISION(10));
    if (input->shown) {
        snprintf(text, size, "%s: %.400s against %.400s", input->words, was ? was : "none",
                 is ? is : "none");
    } else {
        snprintf(text, size, "%s", input->words);
    }
    free(was);
    free(is);
    return true;
}

static bool differ(const Input *inputs, const json_t *saved, const json_t *now, char *text,
                   size_t size) {
    for (; inputs->key; inputs++) {
        if (say_difference(inputs, json_object_get(saved, inputs->key),
                           json_object_get(now, inputs->key), text, size)) {
            return true;
        }
    }
    return false;
}

bool archive_manifests_differ(const json_t *saved, const json_t *now, char *text, size_t size) {
    static const Input inputs[] = {{"engine_version", "the engine's version", true},
                                   {"command", "the command", true},
                                   {"seed", "the seed", true},
                                   {"precision", "--precision, as a fraction", true},
                                   {"pack", "one scenario against several", false},
                                   {0}};
    static const Input whole = {"settings", "the command's settings", true};
    if (differ(inputs, saved, now, text, size)) return true;
    json_t *was = json_object_get(saved, "settings");
    json_t *is = json_object_get(now, "settings");
    const char *key;
    json_t *value;
    json_object_foreach(was, key, value) {
        Input input = {key, key, true};
        if (say_difference(&input, value, json_object_get(is, key), text, size)) return true;
    }
    return say_difference(&whole, was, is, text, size);
}

bool archive_variants_differ(const json_t *saved, const json_t *now, char *text, size_t size) {
    static const Input content[] = {{"fingerprint", "the scenario's content", false}, {0}};
    static const Input causes[] = {{"error", "whether it loads", true},
                                   {"title", "the scenario", true},
                                   {"set", "--set", true},
                                   {"fingerprint", "the scenario's content", false},
                                   {0}};
    static const Input rest[] = {
        {"agents", "the agents (--ai)", true},
        {"seed", "the seed", true},
        {"signature", "the rules signature, as another engine's rules or agents played them", true},
        {"extents", "what is recorded of each game", true},
        {"measures", "the measures", true},
        {0}};
    return (differ(content, saved, now, text, size) && differ(causes, saved, now, text, size)) ||
           differ(rest, saved, now, text, size);
}

typedef struct Copier {
    Store *store;
    Journal *journal;
    const char *other;
    int64_t *column, *rows;
} Copier;

static bool read_rows(Copier *copier, const json_t *measures, int64_t first, int64_t count) {
    int width = FIXED_COLUMNS + (int)json_array_size(measures);
    for (int to = 0; to < width; to++) {
        int from = to;
        if (to >= FIXED_COLUMNS) {
            const json_t *name = json_array_get(measures, (size_t)to - FIXED_COLUMNS);
            from = store_find_measure(copier->store, json_text_of(name));
        }
        if (from == NONE) return store_damaged(copier->store, "a measure's column");
        if (!store_read(copier->store, from, first, count, copier->column)) return false;
        for (int64_t i = 0; i < count; i++) copier->rows[i * width + to] = copier->column[i];
    }
    return true;
}

/* Puts the rows that were read as slices of consecutive games. The first takes the totals. */
static bool put_runs(Copier *copier, Slice slice, int64_t count, Totals *totals) {
    for (int64_t done = 0; done < count; done += slice.games.count) {
        const int64_t *rows = &copier->rows[done * slice.width];
        slice.games = (Range){rows[COLUMN_INDEX], 1};
        if (slice.games.first < 0 || slice.games.first > INT64_MAX - count) {
            return store_damaged(copier->store, "games/index");
        }
        while (done + slice.games.count < count &&
               rows[slice.games.count * slice.width + COLUMN_INDEX] ==
                   slice.games.first + slice.games.count) {
            slice.games.count++;
        }
        slice.total_count = (int64_t)totals->count;
        journal_put_slice(copier->journal, slice, rows, totals->values);
        totals_free(totals);
    }
    return journal_save(copier->journal);
}

static bool copy_games(Copier *copier, int variant, const json_t *description) {
    int64_t left = 0;
    int64_t first = store_variant_rows(copier->store, variant, &left);
    if (left == 0) return true;
    const json_t *measures = json_object_get(description, "measures");
    Slice slice = {.variant = variant, .width = FIXED_COLUMNS + (int)json_array_size(measures)};
    copier->rows = MEMORY_NEW(int64_t, (left < SLICE_GAMES ? left : SLICE_GAMES) * slice.width);
    Totals totals;
    bool sound = store_totals(copier->store, variant, description, &totals);
    for (int64_t count = 0; sound && left > 0; first += count, left -= count) {
        count = left < SLICE_GAMES ? left : SLICE_GAMES;
        sound =
            read_rows(copier, measures, first, count) && put_runs(copier, slice, count, &totals);
    }
    totals_free(&totals);
    free(copier->rows);
    return sound;
}

static bool copy_variant(Copier *copier, int variant) {
    json_t *theirs = store_description(copier->store, variant);
    if (!theirs) return false;
    json_t *ours = journal_description(copier->journal, variant);
    bool we_lack = !ours || json_object_get(ours, "error");
    bool they_lack = json_object_get(theirs, "error");
    char difference[TEXT_ROOM];
    bool sound = we_lack || they_lack ||
                 !archive_variants_differ(ours, theirs, difference, sizeof difference) ||
                 fail(store_failure(copier->store), STATUS_INPUT,
                      "%s: does not belong with %s; they differ in %s", store_path(copier->store),
                      copier->other, difference);
    if (sound && (!ours || json_bool_at(ours, "unplayed") || (we_lack && !they_lack))) {
        journal_put_description(copier->journal, variant, json_incref(theirs));
    }
    sound = sound && copy_games(copier, variant, theirs);
    json_decref(ours);
    json_decref(theirs);
    return sound;
}

static bool copy_texts(Copier *copier) {
    json_t *names = store_text_names(copier->store);
    bool sound = names != NULL;
    for (size_t i = 0; sound && i < json_array_size(names); i++) {
        const char *name = json_text_of(json_array_get(names, i));
        const char *last = strrchr(name, '/');
        if (!last || strcmp(last, "/description") == 0 || !journal_claim(copier->journal, name)) {
            continue;
        }
        size_t size = 0;
        char *text = store_text(copier->store, name, &size);
        if (text) journal_put_text(copier->journal, name, text, size);
        sound = text && journal_save(copier->journal);
        free(text);
    }
    json_decref(names);
    return sound;
}

bool archive_copy(Store *store, Journal *journal, const char *other) {
    Copier copier = {store, journal, other, MEMORY_NEW(int64_t, SLICE_GAMES), NULL};
    bool sound = store_verify(store) && copy_texts(&copier);
    for (int variant = 0; sound && variant < store_variant_count(store); variant++) {
        sound = copy_variant(&copier, variant);
    }
    free(copier.column);
    return sound && journal_sync(journal);
}
