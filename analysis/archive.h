/* Between the journal and the results file, in both directions. */
#pragma once

#include "analysis/journal.h"
#include "analysis/store.h"

/* Writes all of a synced journal to `path`, by way of a temporary file among the parts. Each of the
 * manifest's `variants` must have a description. `findings` may be NULL. */
bool archive_write(Journal *journal, const Parts *parts, const char *path, const json_t *manifest,
                   const json_t *findings, int threads, Failure *failure);

/* Copies a results file's games and texts into a journal that writes as WRITER_COPY, and syncs it.
 * Refuses games that were played from other inputs than those already there, which came from
 * `other`. */
bool archive_copy(Store *store, Journal *journal, const char *other);

/* Says in `text` how the inputs of two manifests differ, leaving aside the number of games and the
 * shard; or of two descriptions of a variant. False when they are the same. */
bool archive_manifests_differ(const json_t *saved, const json_t *now, char *text, size_t size);
bool archive_variants_differ(const json_t *saved, const json_t *now, char *text, size_t size);
