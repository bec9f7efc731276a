/* The work of a batch, saved in part files as it is done: slices of games, and named texts that
 * become datasets of the results file. Putting and saving are safe between threads, and so is
 * reading; but what was put can be read only after journal_sync. */
#pragma once

#include "analysis/parts.h"
#include "analysis/store.h"

enum { SLICE_GAMES = 8192 }; /* the most in one slice */

typedef struct Range {
    int64_t first, count;
} Range;

/* Where a record lies in the parts. */
typedef struct Stowage {
    PartName part;
    int64_t offset, size;
} Stowage;

/* What a study learns of some games without reading them. */
typedef struct Sums {
    Counts counts;
    int64_t steps, units_lost[SIDES];
} Sums;

/* Consecutive games of one variant. */
typedef struct Slice {
    int32_t variant;
    int32_t width; /* of a row: FIXED_COLUMNS and the variant's measures */
    Range games;
    Sums sums;
    int64_t total_count; /* 0 in copied slices but the first, which has the totals of all */
    Stowage stowage;
} Slice;

/* Bytes as a zlib stream, for the caller to free. */
typedef struct Packed {
    unsigned char *bytes;
    size_t size, plain_size;
} Packed;

/* Without `squeeze` the stream only wraps the bytes, and adds their checksum. */
Packed packed_new(const void *bytes, size_t size, bool squeeze);

typedef struct Journal Journal;

/* `parts` and `failure` must outlive it. */
Journal *journal_new(const Parts *parts, int writer, Failure *failure);
void journal_free(Journal *journal);
/* Saves what was put so far, and writes as another from now on. */
bool journal_write_as(Journal *journal, int writer);
/* The number that the next part will have. */
int journal_sequence(const Journal *journal);
/* Records a failure from any thread. Returns false. */
bool journal_fail(Journal *journal, const Failure *failure);

/* A later text replaces an earlier one of the same name. */
void journal_put_text(Journal *journal, const char *name, const void *bytes, size_t size);
/* These take the reference. */
void journal_put_json(Journal *journal, const char *name, json_t *json);
void journal_put_description(Journal *journal, int variant, json_t *description);
/* True the first time that it is asked of a name that the journal does not hold. */
bool journal_claim(Journal *journal, const char *name);
/* `rows` lie one after another. Fills in the slice's sums. */
void journal_put_slice(Journal *journal, Slice slice, const int64_t *rows, const int64_t *totals);
/* Writes a part if a second has passed or much is waiting, unless another thread is writing one.
 * False once anything has failed. */
bool journal_save(Journal *journal);
/* Writes what is waiting, and takes in every part of the folder. One thread only. */
bool journal_sync(Journal *journal);

/* A variant's slices in order of index. */
const Slice *journal_slices(const Journal *journal, int variant, size_t *count);
/* The first run of games in `range` that is not saved; its count is 0 when there is none. */
Range journal_gap(const Journal *journal, int variant, Range range);
/* The rows and then the totals, for the caller to free. NULL on failure. */
int64_t *journal_read_slice(Journal *journal, const Slice *slice);
/* The outcomes of the saved games in a range, and unless NULL the winner of each. */
bool journal_count(Journal *journal, int variant, Range range, Sums *sums, int8_t *winners);

/* The texts' names in alphabetical order, ending with NULL. Free only the list. */
const char **journal_names(Journal *journal);
bool journal_holds(Journal *journal, const char *name);
bool journal_read_packed(Journal *journal, const char *name, Packed *packed);
/* For the caller to free or release; NULL when there is none or on failure. */
char *journal_text(Journal *journal, const char *name);
json_t *journal_json(Journal *journal, const char *name);
json_t *journal_description(Journal *journal, int variant);

/* Seconds on a clock that never goes back. */
double clock_seconds(void);
