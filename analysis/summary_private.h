/* What the files of the summary share. */
#pragma once

#include "analysis/summary.h"

/* One variant, read from its file. */
typedef struct Dossier {
    json_t *description, *legend, *rules;
    Totals totals;
    Counts counts;
    Fairness fairness;
} Dossier;

/* False for an illegal variant, or after damage. Close it either way. */
bool dossier_open(Dossier *dossier, Store *store, int variant);
void dossier_close(Dossier *dossier);
/* The clauses that apply to its scenario, each with its `position` among the system's. */
json_t *dossier_clauses(const Dossier *dossier);
/* Borrowed. */
json_t *summary_side_name(const json_t *description, int side);
/* Adds all of summary_variant that comes from tables of totals. */
void summary_add_tables(json_t *summary, const Dossier *dossier);
/* The index of a side's typical win in a variant's `notes`, borrowed; or NULL. */
json_t *summary_showcase(const json_t *notes, int side);
/* Passes `json` on, or releases it and returns NULL if the store has met damage. */
json_t *summary_unless_damaged(const Store *store, json_t *json);
