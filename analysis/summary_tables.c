#include <string.h>

#include "analysis/json.h"
#include "analysis/summary_private.h"

static double ratio(int64_t sum, int64_t count) { return count ? (double)sum / (double)count : 0; }

static json_t *outcomes(const int64_t *sums) {
    return json_pack("[III]", (json_int_t)sums[0], (json_int_t)sums[1], (json_int_t)sums[2]);
}

static json_t *legend_at(const Dossier *dossier, const char *key, int position) {
    return json_array_get(json_object_get(dossier->legend, key), (size_t)position);
}

static void add_clauses(json_t *summary, const Dossier *dossier) {
    static const char *const bases[] = {"source", "public", "assumed"};
    json_t *clauses = dossier_clauses(dossier);
    json_t *usage = json_object();
    json_t *unused = json_array();
    int of_basis[COUNT_OF(bases)] = {0};
    size_t i;
    json_t *clause;
    json_array_foreach(clauses, i, clause) {
        for (int basis = 0; basis < COUNT_OF(bases); basis++) {
            of_basis[basis] += strcmp(json_text_at(clause, "basis"), bases[basis]) == 0;
        }
        if (!json_bool_at(clause, "in_play")) continue;
        int64_t count = dossier->totals.table[TOTAL_USAGE][json_int_at(clause, "position")];
        json_object_set_new(usage, json_text_at(clause, "id"), json_integer(count));
        if (!count) json_array_append(unused, json_object_get(clause, "id"));
    }
    int total = (int)json_array_size(clauses);
    json_object_update_new(
        summary, json_pack("{so so s{si si si si sf}}", "usage", usage, "unused_clauses", unused,
                           "clauses", "total", total, bases[0], of_basis[0], bases[1], of_basis[1],
                           bases[2], of_basis[2], "assumed_share", ratio(of_basis[2], total)));
    json_decref(clauses);
}

static void add_units(json_t *summary, const Dossier *dossier) {
    static const char *const means[UNIT_SUM_FIELDS] = {
        NULL, "survival", "exited", "activations", "deeds", "kills", "inflicted", "suffered"};
    json_t *units = json_array();
    json_t *idle = json_array();
    for (int u = 0; u < dossier->totals.extents.units; u++) {
        const int64_t *sums = &dossier->totals.table[TOTAL_UNITS][u * UNIT_SUM_FIELDS];
        json_t *unit = json_copy(legend_at(dossier, "units", u));
        json_t *side = summary_side_name(dossier->description, (int)json_int_at(unit, "side"));
        json_object_set(unit, "side", side);
        json_object_set_new(unit, "present", json_integer(sums[UNIT_SUM_PRESENT]));
        for (int field = UNIT_SUM_SURVIVED; field < UNIT_SUM_FIELDS; field++) {
            json_object_set_new(unit, means[field],
                                json_real(ratio(sums[field], sums[UNIT_SUM_PRESENT])));
        }
        if (sums[UNIT_SUM_PRESENT] && !sums[UNIT_SUM_DEEDS] && !sums[UNIT_SUM_INFLICTED]) {
            json_array_append_new(
                idle, json_sprintf("%s.%s", json_text_of(side), json_text_at(unit, "name")));
        }
        json_array_append_new(units, unit);
    }
    json_object_set_new(summary, "idle_units", idle);
    json_object_set_new(summary, "units", units);
}

static json_t *end_reasons(const Dossier *dossier) {
    json_t *list = json_array();
    for (int reason = 0; reason < dossier->totals.extents.endings; reason++) {
        const int64_t *sums = &dossier->totals.table[TOTAL_ENDINGS][reason * OUTCOMES];
        Counts counts = totals_outcomes(sums);
        /* The first reason is that the game aborted. */
        int64_t games = reason == 0 ? dossier->counts.aborted : counts_games(&counts);
        if (reason == 0 && games == 0) continue;
        json_array_append_new(list,
                              json_pack("{sO? si sI so}", "name",
                                        legend_at(dossier, "end_reasons", reason), "code", reason,
                                        "games", (json_int_t)games, "outcomes", outcomes(sums)));
    }
    return list;
}

/* The stored standing is of the games that reached the turn; one that ended sooner keeps its
 * result. */
static json_t *turns(const Dossier *dossier) {
    json_t *list = json_array();
    int64_t over[OUTCOMES] = {0};
    for (int turn = 0; turn < dossier->totals.extents.turns; turn++) {
        const int64_t *sums = &dossier->totals.table[TOTAL_TURNS][turn * TURN_FIELDS];
        int64_t standing[OUTCOMES];
        for (int place = 0; place < OUTCOMES; place++) {
            standing[place] = over[place] + sums[TURN_STANDING + place];
            over[place] += sums[TURN_ENDED + place];
        }
        json_array_append_new(list,
                              json_pack("{si so so sI}", "turn", turn + 1, "ended",
                                        outcomes(sums + TURN_ENDED), "standing", outcomes(standing),
                                        "settled", (json_int_t)sums[TURN_SETTLED]));
    }
    return list;
}

static json_t *control(const Dossier *dossier) {
    json_t *list = json_array();
    const int64_t *sums = dossier->totals.table[TOTAL_CONTROL];
    for (int zone = 0; zone < dossier->totals.extents.zones; zone++) {
        json_t *by_turn = json_array();
        for (int turn = 0; turn < dossier->totals.extents.turns; turn++, sums += OUTCOMES) {
            json_array_append_new(by_turn, outcomes(sums));
        }
        json_array_append_new(list, json_pack("{sO? so}", "zone", legend_at(dossier, "zones", zone),
                                              "turns", by_turn));
    }
    return list;
}

static json_t *score_of(const Counts *counts, int side) {
    int64_t games = counts_finished(counts);
    if (!games) return json_pack("{si sn sn}", "games", 0, "score", "score_interval");
    return json_pack("{sI sf so}", "games", (json_int_t)games, "score", counts_score(counts, side),
                     "score_interval", interval_json(stats_score_interval(counts, side)));
}

/* Adds the score in the games where something happened, and in the rest. */
static json_t *given(json_t *entry, const Dossier *dossier, const int64_t *sums) {
    Counts with = totals_outcomes(sums);
    const Counts *all = &dossier->counts;
    Counts without = {
        {all->wins[0] - with.wins[0], all->wins[1] - with.wins[1]}, all->draws - with.draws, 0};
    json_object_set_new(entry, "outcomes", outcomes(sums));
    json_object_update_new(entry, score_of(&with, dossier->fairness.side));
    json_object_set_new(entry, "without", score_of(&without, dossier->fairness.side));
    return entry;
}

static json_t *events(const Dossier *dossier) {
    json_t *list = json_array();
    for (int event = 0; event < dossier->totals.extents.events; event++) {
        const int64_t *sums = &dossier->totals.table[TOTAL_EVENTS][event * GIVEN_FIELDS];
        Counts with = totals_outcomes(sums);
        json_t *entry = json_pack("{sO? sf}", "name", legend_at(dossier, "events", event),
                                  "mean_turn", ratio(sums[GIVEN_SUM], counts_games(&with)));
        json_array_append_new(list, given(entry, dossier, sums));
    }
    return list;
}

static json_t *measures(const Dossier *dossier) {
    json_t *list = json_array();
    for (int m = 0; m < dossier->totals.extents.measures; m++) {
        const int64_t *sums = &dossier->totals.table[TOTAL_MEASURES][m * GIVEN_FIELDS];
        json_t *entry =
            json_copy(json_array_get(json_object_get(dossier->rules, "measures"), (size_t)m));
        json_object_set_new(entry, "mean",
                            json_real(ratio(sums[GIVEN_SUM], counts_finished(&dossier->counts))));
        json_array_append_new(list, given(entry, dossier, sums));
    }
    return list;
}

void summary_add_tables(json_t *summary, const Dossier *dossier) {
    add_clauses(summary, dossier);
    add_units(summary, dossier);
    json_object_update_new(
        summary, json_pack("{so so so so so sI}", "end_reasons", end_reasons(dossier), "turns",
                           turns(dossier), "control", control(dossier), "events", events(dossier),
                           "measures", measures(dossier), "comebacks",
                           (json_int_t)dossier->totals.table[TOTAL_COUNTS][SUM_COMEBACKS]));
}
