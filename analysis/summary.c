#include <inttypes.h>
#include <string.h>

#include "analysis/brief.h"
#include "analysis/json.h"
#include "analysis/memory.h"
#include "analysis/output.h"
#include "analysis/sequence.h"
#include "analysis/summary_private.h"

static bool sound(const Store *store) { return store_failure(store)->status != STATUS_INPUT; }

json_t *summary_unless_damaged(const Store *store, json_t *json) {
    if (sound(store)) return json;
    json_decref(json);
    return NULL;
}

static void take(json_t *to, const json_t *from, const char *key) {
    json_t *value = json_object_get(from, key);
    json_object_set(to, key, value ? value : json_null());
}

json_t *summary_side_name(const json_t *description, int side) {
    json_t *name = json_object_get(
        json_array_get(json_object_get(description, "sides"), (size_t)side), "name");
    return name ? name : json_null();
}

static json_t *sides(const json_t *description, const Counts *counts, bool sequential) {
    json_t *object = json_object();
    int64_t finished = counts_finished(counts);
    for (int side = 0; side < SIDES; side++) {
        int64_t wins = counts->wins[side];
        Interval interval = sequential ? sequence_rate((uint64_t)wins, (uint64_t)finished)
                                       : stats_wilson((double)wins, finished);
        json_t *entry = json_pack(
            "{sI sf so sO?}", "wins", (json_int_t)wins, "win_rate",
            finished ? (double)wins / (double)finished : 0.0, "interval", interval_json(interval),
            "agent", json_array_get(json_object_get(description, "agents"), (size_t)side));
        const json_t *force = json_array_get(json_object_get(description, "sides"), (size_t)side);
        take(entry, force, "points");
        take(entry, force, "units");
        json_object_set_new(object, json_text_at(force, "name"), entry);
    }
    return object;
}

static void add_result(json_t *brief, const json_t *manifest, const json_t *description,
                       const int64_t *sums) {
    Counts counts = totals_counts(sums);
    Fairness fairness = fairness_read(json_object_get(description, "balance"));
    int side = fairness.side;
    int64_t finished = counts_finished(&counts);
    bool sequential = json_real_at(manifest, "precision") > 0;
    Interval interval = sequential
                            ? sequence_score((uint64_t)counts.wins[side], (uint64_t)counts.draws,
                                             (uint64_t)counts.wins[1 - side])
                            : stats_score_interval(&counts, side);
    take(brief, description, "title");
    take(brief, description, "rules");
    take(brief, description, "seed");
    json_object_update_new(
        brief,
        json_pack("{sI sI sI sI sf so s{sO so sf} sf so ss sb ss sb}", "games",
                  (json_int_t)counts_games(&counts), "draws", (json_int_t)counts.draws, "aborted",
                  (json_int_t)counts.aborted, "activations", (json_int_t)sums[SUM_ACTIVATIONS],
                  "mean_turns", finished ? (double)sums[SUM_TURNS] / (double)finished : 0.0,
                  "sides", sides(description, &counts, sequential), "balance", "side",
                  summary_side_name(description, side), "band", interval_json(fairness.band),
                  "max_draws", fairness.max_draws, "score", counts_score(&counts, side),
                  "score_interval", interval_json(interval), "verdict",
                  verdict_name(stats_verdict(&counts, interval, &fairness)), "too_many_draws",
                  stats_drawish(&counts, &fairness), "interval_method",
                  sequential ? "sequential" : "wilson", "partial",
                  json_bool_at(manifest, "partial")));
    take(brief, manifest, "shard");
    if (!finished) json_object_set_new(brief, "score", json_null());
}

static json_t *require(Store *store, json_t *json) {
    if (!json) store_damaged(store, "a part of its description of the games");
    return json;
}

json_t *summary_brief(Store *store, int variant) {
    json_t *description = store_description(store, variant);
    json_t *brief = json_pack("{si}", "variant", variant);
    take(brief, description, "name");
    take(brief, description, "set");
    int64_t sums[SUM_FIELDS];
    if (json_object_get(description, "error")) {
        take(brief, description, "error");
        if (json_bool_at(description, "unplayed")) take(brief, description, "unplayed");
    } else if (description && store_table(store, variant, &(Extents){0}, TOTAL_COUNTS, sums)) {
        add_result(brief, store_manifest(store), description, sums);
    }
    json_decref(description);
    return summary_unless_damaged(store, brief);
}

bool dossier_open(Dossier *dossier, Store *store, int variant) {
    json_t *description = store_description(store, variant);
    *dossier = (Dossier){.description = description};
    if (!description || json_object_get(description, "error") ||
        !store_totals(store, variant, description, &dossier->totals)) {
        return false;
    }
    dossier->legend = require(store, store_json(store, variant_item(variant, "legend").text));
    dossier->rules = require(
        store, store_json(store, system_item(json_text_at(description, "rules"), "rules").text));
    dossier->counts = totals_counts(dossier->totals.table[TOTAL_COUNTS]);
    dossier->fairness = fairness_read(json_object_get(description, "balance"));
    return sound(store);
}

void dossier_close(Dossier *dossier) {
    json_decref(dossier->description);
    json_decref(dossier->legend);
    json_decref(dossier->rules);
    totals_free(&dossier->totals);
}

json_t *dossier_clauses(const Dossier *dossier) {
    json_t *clauses = json_array();
    const json_t *skipped = json_object_get(dossier->legend, "other_scenarios_clauses");
    size_t next_skipped = 0;
    for (int position = 0; position < dossier->totals.extents.clauses; position++) {
        const json_t *skip = json_array_get(skipped, next_skipped);
        json_t *clause =
            json_array_get(json_object_get(dossier->rules, "clauses"), (size_t)position);
        if (skip && json_integer_value(skip) == position) {
            next_skipped++;
        } else if (clause) {
            json_object_set_new(clause, "position", json_integer(position));
            json_array_append(clauses, clause);
        }
    }
    return clauses;
}

static json_t *repeat_command(const json_t *manifest, const json_t *description) {
    if (strcmp(json_text_at(manifest, "command"), "run") != 0) return json_null();
    char *text = NULL;
    size_t size = 0;
    FILE *out = memory_check(open_memstream(&text, &size));
    fputs("sandtable run ", out);
    output_shell_word(out, json_text_at(description, "scenario"));
    const char *key;
    json_t *value;
    json_object_foreach(json_object_get(description, "set"), key, value) {
        fputs(" --set ", out);
        brief_put_setting(out, key, value);
    }
    for (int side = 0; side < SIDES; side++) {
        value = json_array_get(json_object_get(description, "agents"), (size_t)side);
        if (strcmp(json_text_of(value), "scripted") == 0) continue;
        fputs(" --ai ", out);
        brief_put_setting(out, json_text_of(summary_side_name(description, side)), value);
    }
    if (json_real_at(manifest, "precision") > 0) {
        fprintf(out, " --precision %.12g", 100 * json_real_at(manifest, "precision"));
    } else {
        fprintf(out, " --games %" PRId64, json_int_at(manifest, "games_asked"));
    }
    fprintf(out, " --seed %" PRId64, json_int_at(manifest, "seed"));
    fclose(out);
    json_t *command = json_text(text);
    free(text);
    return command;
}

json_t *summary_showcase(const json_t *notes, int side) {
    json_t *game = json_array_get(json_object_get(notes, "showcases"), (size_t)side);
    return json_is_integer(game) ? game : NULL;
}

json_t *summary_variant(Store *store, int variant) {
    json_t *summary = summary_brief(store, variant);
    Dossier dossier;
    if (dossier_open(&dossier, store, variant) && summary) {
        json_t *notes = store_json(store, variant_item(variant, "notes").text);
        json_t *faults = json_object_get(notes, "faults");
        json_t *showcases = json_object();
        for (int side = 0; side < SIDES; side++) {
            json_object_set(showcases, json_text_of(summary_side_name(dossier.description, side)),
                            summary_showcase(notes, side));
        }
        take(summary, dossier.legend, "description");
        take(summary, dossier.rules, "notice");
        take(summary, dossier.description, "signature");
        take(summary, dossier.legend, "warnings");
        json_object_set_new(summary, "command",
                            repeat_command(store_manifest(store), dossier.description));
        json_object_set_new(summary, "faults", faults ? json_incref(faults) : json_array());
        json_object_set_new(summary, "showcases", showcases);
        summary_add_tables(summary, &dossier);
        json_decref(notes);
    }
    dossier_close(&dossier);
    return summary_unless_damaged(store, summary);
}

json_t *summary_run(Store *store) {
    const json_t *manifest = store_manifest(store);
    if (!json_bool_at(manifest, "pack")) return summary_variant(store, 0);
    json_t *scenarios = json_array();
    for (int variant = 0; sound(store) && variant < store_variant_count(store); variant++) {
        json_t *summary = summary_variant(store, variant);
        static const char *const bulky[] = {"units", "turns", "control", "events", "measures"};
        for (int i = 0; store_variant_count(store) > MOST_DETAILED && i < COUNT_OF(bulky); i++) {
            json_object_del(summary, bulky[i]);
        }
        json_array_append_new(scenarios, summary);
    }
    return summary_unless_damaged(
        store, brief_copy(json_pack("{so}", "scenarios", scenarios), manifest, "partial|shard"));
}
