/* What the files of the batch runner share. */
#pragma once

#include "analysis/archive.h"
#include "experiments/batch.h"

typedef struct Entry {
    Variant variant;
    bool described; /* the journal's description is known to be right */
    const char *error;
    Fairness fairness;
} Entry;

struct Batch {
    BatchOptions options;
    Failure *failure;
    Arena *arena;
    Parts parts;
    Journal *journal;
    BoardCache *cache;
    Entry *entries;
    size_t entry_room;
    int entry_count;
    int saved_variants; /* how many the resumed file had */
    bool resuming;      /* something was saved before */
    bool begun;         /* this run's manifest is in the journal */
    bool owns_parts;    /* they are this run's alone */
};

/* The games of one variant that this process plays in a stage. */
typedef struct Task {
    int variant;
    Range *ranges;
    int range_count;
} Task;

/* Plays the tasks on all threads, putting games and descriptions into the journal. False when it
 * halted with some left. */
bool stage_play(Batch *batch, const Task *tasks, int count);

static inline bool batch_sound(const Batch *batch) { return batch->failure->status == STATUS_DONE; }

static inline bool batch_leads(const Batch *batch) {
    return !batch->options.cluster || batch->options.cluster->rank == 0;
}

static inline int batch_stop_signal(const Batch *batch) {
    return batch->options.stop ? batch->options.stop() : 0;
}

/* Waits for the other processes, and says whether all are sound. */
bool batch_agree(Batch *batch);
uint64_t batch_seed(const Batch *batch, int variant);
/* The share of `games` games that falls to shard `shard` of `shards`. */
Range batch_share(Range games, int shard, int shards);
json_t *batch_manifest(const Batch *batch, bool partial);
/* Records that --resume was given other inputs. Returns false. */
bool batch_refuse_resume(const Batch *batch, Failure *failure, const char *difference);
/* Adds the annexes and writes the file; then the parts are no longer needed. */
bool batch_write(Batch *batch, const json_t *manifest, const json_t *findings);
