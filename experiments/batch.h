/* The batch runner: plays variants on every thread into one results file.
 *
 * Add variants, play ranges of their games in as many stages as you like, then finish. Games are
 * saved as they are played, and a game already saved is never played again. So a study resumes by
 * simply running from the top: it need only make the same calls when given the same outcomes. */
#pragma once

#include "experiments/match.h"

/* The processes that share a batch under MPI. */
typedef struct Cluster {
    int rank, size;
    /* Waits for all. If any has failed, each is left with the same failure. */
    void (*agree)(Failure *failure);
} Cluster;

typedef struct Progress {
    int64_t done, total; /* games of this stage that were not already saved */
    double seconds;
    bool over; /* the stage's last call */
} Progress;

/* Only `path`, `command` and `threads` are needed. */
typedef struct BatchOptions {
    const char *path;
    const char *command;
    json_t *settings; /* the command's own inputs: stored, and the same on resuming. Borrowed */
    uint64_t seed;
    int64_t games;      /* for each variant of batch_play_all */
    bool games_assumed; /* the user named no number: a resumed batch keeps its own */
    double precision;   /* or else the score interval's half-width, as a fraction */
    int threads;
    int shard, shards; /* `shards` is 0 for the whole */
    bool force, resume;
    bool pack; /* a run of several scenarios, or of a folder */
    const Cluster *cluster;
    BoardCache *cache; /* the caller's; without one the batch makes its own */
    int (*stop)(void); /* polled: the signal that asks the work to stop, or 0 */
    void (*progress)(const Progress *progress);
} BatchOptions;

typedef struct Variant {
    const char *name; /* or NULL for the scenario's */
    Setup setup;
    int stream;    /* 0 plays the batch's seed; any other, a fresh seed derived from it */
    bool detailed; /* also keep the board, heat maps and a typical win for each side */
} Variant;

/* Games `first` to `first + count - 1` of a variant. Variants on one stream share their dice. */
typedef struct Job {
    int variant;
    int64_t first, count;
    int8_t *winners; /* NULL, or room for `count` values of the `winner` column */
    /* Filled in; all 0 for an illegal variant. */
    Counts counts;
    int64_t steps, lost[SIDES]; /* sums of the `steps` and `units_lost` columns */
} Job;

typedef struct Batch Batch;

/* Locks the path and checks that it can be written. NULL on failure. `failure` must outlive the
 * batch: whatever fails later is recorded there. */
Batch *batch_open(const BatchOptions *options, Failure *failure);
const BatchOptions *batch_options(const Batch *batch);
/* Returns its number, counting from 0. Texts are copied, but a document must outlive the batch.
 * Nothing is loaded until it is played, and it is unloaded afterwards. */
int batch_add(Batch *batch, const Variant *variant);
/* One stage, parallel across jobs and games. Jobs may overlap each other and earlier stages. False
 * when stopped or failed: play no more, and go on to batch_finish. */
bool batch_play(Batch *batch, Job *jobs, int count);
/* Plays every variant so far for the options' games (or its shard of them), or to its precision. */
bool batch_play_all(Batch *batch);
/* Once a variant has been in a stage: why it is illegal, or NULL; and its `balance`. */
const char *batch_error(const Batch *batch, int variant);
Fairness batch_fairness(const Batch *batch, int variant);
/* Writes the file, marked partial if the batch was stopped. `findings` may be NULL, and is
 * borrowed. False when no file was written; the saved games are then kept for --resume. */
bool batch_finish(Batch *batch, const json_t *findings);
/* Unlocks the path. Accepts NULL. */
void batch_close(Batch *batch);

/* Joins shards into options->path. With `allow_gaps`, missing games make it a partial file. */
bool batch_merge(const BatchOptions *options, Texts paths, bool allow_gaps, Failure *failure);

/* How many cores the process may use, by its affinity and its cgroup's quota. */
int batch_default_threads(void);
/* The cores that cgroup quotas allow, or 0 for no limit. `root` stands for "/", and is "" there. */
int batch_cgroup_cores(const char *root);
