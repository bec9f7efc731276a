/* Reading a results file. docs/results.md has the layout. One thread at a time. */
#pragma once

#include "analysis/failure.h"
#include "analysis/totals.h"

enum {
    STORE_FORMAT = 1,
    STORE_NO_VALUE = INT32_MIN, /* a measure of another rule system than the game's */
    SIGNATURE_ROOM = 17,        /* 16 hexadecimal digits */
};

/* The columns of /games that every file has; the rule systems' measures follow them. */
typedef enum Column {
    COLUMN_VARIANT,
    COLUMN_INDEX,
    COLUMN_WINNER,
    COLUMN_END_REASON,
    COLUMN_TURNS,
    COLUMN_ACTIVATIONS,
    COLUMN_STEPS,            /* decisions carried out, those of look-ahead included */
    COLUMN_HALFWAY_STANDING, /* the winner, had it stopped after turn (turns + 1) / 2 */
    COLUMN_SETTLED_TURN, /* from this turn's end on, stopping would have given the same result */
    COLUMN_EVENTS,       /* bit n: event n happened */
    COLUMN_FIGURES_LOST, /* this and the next three: one for each side */
    COLUMN_UNITS_LOST = COLUMN_FIGURES_LOST + SIDES,
    COLUMN_HALFWAY_UNITS_LOST = COLUMN_UNITS_LOST + SIDES,
    COLUMN_VICTORY_POINTS = COLUMN_HALFWAY_UNITS_LOST + SIDES, /* hundredths */
    COLUMN_DIGEST = COLUMN_VICTORY_POINTS + SIDES,             /* play_digest */
    FIXED_COLUMNS,
} Column;

/* The name of a dataset, in the file and in the journal. */
typedef struct ItemName {
    char text[96];
} ItemName;

/* "variants/VARIANT/ITEM" */
ItemName variant_item(int variant, const char *item);
/* The log of a side's typical win. */
ItemName variant_showcase(int variant, int side);
/* "systems/SYSTEM/ITEM" */
ItemName system_item(const char *system, const char *item);

typedef struct Store Store;

/* Whether an ordinary file is there, and begins as HDF5 does. */
bool store_is_hdf5(const char *path);
/* NULL when the file is missing, foreign, damaged or of a newer format. `failure` must outlive the
 * store: any later read that meets damage records it there and returns false or NULL. */
Store *store_open(const char *path, Failure *failure);
/* Accepts NULL. */
void store_close(Store *store);
const char *store_path(const Store *store);
Failure *store_failure(const Store *store);

/* What made the file: {format_version, engine_version, command, seed, games_asked, precision,
 * shard: [I, N] or null, partial, pack, settings, variants, columns}. `precision` is a fraction, or
 * 0. */
const json_t *store_manifest(const Store *store);
int store_variant_count(const Store *store);
/* A JSON dataset, such as "findings": a new reference, or NULL. */
json_t *store_json(Store *store, const char *name);
/* What describe_match or describe_unplayed said of a variant: a new reference. NULL is damage. */
json_t *store_description(Store *store, int variant);
/* A text or an input file, with a NUL after it, for the caller to free; NULL when there is none. */
char *store_text(Store *store, const char *name, size_t *size);
/* The names of all of those. */
json_t *store_text_names(Store *store);
/* Reads one of a variant's tables of totals. */
bool store_table(Store *store, int variant, const Extents *extents, TotalTable table,
                 int64_t *values);
/* Reads them all, into a new Totals for the caller to free whether or not it succeeds. */
bool store_totals(Store *store, int variant, const json_t *description, Totals *totals);
/* Records that the file is damaged, at `what`. Returns false. */
bool store_damaged(Store *store, const char *what);

/* The file's rules signature is its variants' signatures, folded in order from 0. */
uint64_t store_fold_signature(uint64_t signature, const json_t *description);
/* Whether the root attribute agrees with them. */
bool store_signature_agrees(Store *store);

int64_t store_row_count(const Store *store);
/* The rows of a variant: `*count` of them from the one returned. */
int64_t store_variant_rows(const Store *store, int variant, int64_t *count);
/* The row of game `index` of a variant, or NONE. */
int64_t store_find_row(Store *store, int variant, int64_t index);
int store_column_count(const Store *store);
const char *store_column_name(const Store *store, int column);
/* The column of a rule system's measure, or NONE. */
int store_find_measure(const Store *store, const char *measure);
/* `count` values of a column from row `first`. A digest comes bit for bit. */
bool store_read(Store *store, int column, int64_t first, int64_t count, int64_t *values);
/* Reads the whole file against its checksums, and recounts the outcomes. */
bool store_verify(Store *store);
