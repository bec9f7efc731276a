/* Sums over a variant's games. They are whole numbers, so the order of adding cannot matter. */
#pragma once

#include <stddef.h>

#include "analysis/stats.h"

/* A finished game's place in a list of outcomes; a side stands at its own position. */
enum { PLACE_NEITHER = SIDES, OUTCOMES };

static inline int outcome_place(int winner) { return winner < 0 ? PLACE_NEITHER : winner; }

/* Each is a dataset of /variants/<n>. Only TOTAL_COUNTS takes in aborted games. */
typedef enum TotalTable {
    TOTAL_COUNTS,   /* [SUM_...] */
    TOTAL_USAGE,    /* [clause] */
    TOTAL_ENDINGS,  /* [end reason][outcome] */
    TOTAL_TURNS,    /* [turn - 1][TURN_...] */
    TOTAL_CONTROL,  /* [contested zone][turn - 1][holder's place] */
    TOTAL_UNITS,    /* [unit][UNIT_SUM_...] */
    TOTAL_EVENTS,   /* [event][outcome, then GIVEN_SUM of its turns] */
    TOTAL_MEASURES, /* [measure][outcome when it was not 0, then GIVEN_SUM of its values] */
    TOTAL_LOSSES,   /* [side][row][column] */
    TOTAL_PRESENCE, /* [side][row][column] */
    TOTAL_TABLES,
} TotalTable;

enum { SUM_ABORTED = OUTCOMES, SUM_ACTIVATIONS, SUM_TURNS, SUM_COMEBACKS, SUM_FIELDS };
enum { TURN_ENDED, TURN_STANDING = OUTCOMES, TURN_SETTLED = 2 * OUTCOMES, TURN_FIELDS };
enum { GIVEN_SUM = OUTCOMES, GIVEN_FIELDS };
enum {
    UNIT_SUM_PRESENT,
    UNIT_SUM_SURVIVED,
    UNIT_SUM_EXITED,
    UNIT_SUM_ACTIVATIONS,
    UNIT_SUM_DEEDS,
    UNIT_SUM_KILLS,
    UNIT_SUM_INFLICTED,
    UNIT_SUM_SUFFERED,
    UNIT_SUM_FIELDS,
};

/* How many of each a variant has. `rows` and `columns` are 0 without heat maps. */
typedef struct Extents {
    int clauses, endings, turns, zones, units, events, measures, rows, columns;
} Extents;

enum { MAX_RANK = 3 };

typedef struct TableForm {
    const char *name;
    const char *axes; /* in words, for the file's reader */
    int rank;
    int64_t size[MAX_RANK];
    int64_t count;
} TableForm;

typedef struct Totals {
    Extents extents;
    size_t count;
    int64_t *values; /* every table, end to end */
    int64_t *table[TOTAL_TABLES];
} Totals;

TableForm totals_form(const Extents *extents, TotalTable table);
/* All 0. */
Totals totals_new(const Extents *extents);
void totals_free(Totals *totals);
/* Adds `totals->count` values. */
void totals_add(Totals *totals, const int64_t *values);
/* From a list of outcomes; `aborted` is 0. */
Counts totals_outcomes(const int64_t *outcomes);
/* From TOTAL_COUNTS. */
Counts totals_counts(const int64_t *sums);

json_t *extents_json(const Extents *extents);
/* False when they are missing or beyond any that a game can have. */
bool extents_read(const json_t *json, Extents *extents);
