/* An HDF5 file being written: attributes, tables, columns and texts, with no record of the time.
 * A write that fails is recorded in `failure`. */
#pragma once

#include "analysis/journal.h"
#include "analysis/layout.h"

/* Set the first two. */
typedef struct Sink {
    Failure *failure;
    const char *path; /* for messages */
    hid_t file, group_settings;
} Sink;

/* Close it whether or not this succeeds. */
bool sink_open(Sink *sink, const char *temporary);
void sink_close(Sink *sink);
static inline bool sink_sound(const Sink *sink) { return sink->failure->status == STATUS_DONE; }
/* Takes the result of a call to HDF5, and says whether all is still well. */
bool sink_check(Sink *sink, int64_t result);

/* Attributes of the root. */
void sink_number(Sink *sink, const char *name, int64_t value);
void sink_label(Sink *sink, const char *name, const char *text);

/* Datasets, with the groups on the way to them. */
void sink_table(Sink *sink, const char *name, const TableForm *form, const int64_t *values);
void sink_text(Sink *sink, const char *name, const Packed *packed);
void sink_json(Sink *sink, const char *name, const json_t *json);
/* For the caller to fill with sink_chunk, and to close. */
hid_t sink_column(Sink *sink, const char *name, hid_t type, int64_t rows);
/* The rows in each chunk of such a column. */
static inline int64_t sink_chunk_rows(int64_t rows) {
    return rows < CHUNK_ROWS ? rows : CHUNK_ROWS;
}
/* The chunk that begins at row `first`, already shuffled and deflated. */
void sink_chunk(Sink *sink, hid_t dataset, int64_t first, const Packed *packed);
