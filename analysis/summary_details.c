/* What only a page needs of a variant. */
#include <stdlib.h>

#include "analysis/json.h"
#include "analysis/summary_private.h"

static json_t *grids(const Totals *totals, TotalTable table) {
    json_t *both = json_array();
    const int64_t *value = totals->table[table];
    for (int side = 0; side < SIDES; side++) {
        json_t *grid = json_array();
        for (int i = 0; i < totals->extents.rows * totals->extents.columns; i++) {
            json_array_append_new(grid, json_integer(*value++));
        }
        json_array_append_new(both, grid);
    }
    return both;
}

static json_t *heat(const Dossier *dossier) {
    const Totals *totals = &dossier->totals;
    if (!totals->extents.rows) return NULL;
    return json_pack("{sf si si so so}", "cell", json_real_at(dossier->legend, "heat_cell"),
                     "columns", totals->extents.columns, "rows", totals->extents.rows, "losses",
                     grids(totals, TOTAL_LOSSES), "presence", grids(totals, TOTAL_PRESENCE));
}

/* A log stays text: to parse it only to write it out again would cost more than all the rest. */
static json_t *showcases(Store *store, int variant, const Dossier *dossier) {
    json_t *notes = store_json(store, variant_item(variant, "notes").text);
    json_t *list = json_array();
    for (int side = 0; side < SIDES; side++) {
        json_t *game = summary_showcase(notes, side);
        char *log = game ? store_text(store, variant_showcase(variant, side).text, NULL) : NULL;
        if (!log) continue;
        json_array_append_new(list, json_pack("{sO sO so}", "side",
                                              summary_side_name(dossier->description, side), "game",
                                              game, "log", json_text(log)));
        free(log);
    }
    json_decref(notes);
    return list;
}

json_t *summary_details(Store *store, int variant) {
    Dossier dossier;
    json_t *details = NULL;
    if (dossier_open(&dossier, store, variant)) {
        json_t *parameters = json_object_get(dossier.rules, "parameters");
        size_t i;
        json_t *parameter;
        json_array_foreach(parameters, i, parameter) {
            json_object_set(parameter, "value",
                            json_object_get(json_object_get(dossier.legend, "parameters"),
                                            json_text_at(parameter, "name")));
        }
        char *scenario = store_text(store, variant_item(variant, "scenario").text, NULL);
        details = json_pack("{so sO? so so? so? so}", "clauses", dossier_clauses(&dossier),
                            "parameters", parameters, "scenario", json_text(scenario), "scene",
                            store_json(store, variant_item(variant, "scene").text), "heat",
                            heat(&dossier), "showcases", showcases(store, variant, &dossier));
        free(scenario);
    }
    dossier_close(&dossier);
    return summary_unless_damaged(store, details ? details : json_object());
}
