/* A stage: which games are still to be played, and by which process. */
#include <sys/statvfs.h>

#include "analysis/json.h"
#include "analysis/memory.h"
#include "analysis/sequence.h"
#include "experiments/batch_private.h"
#include "experiments/describe.h"

enum {
    TEXT_ROOM = 1024,
    LEAST_BYTES_A_GAME = 32, /* in its part, and in the results file's digest column */
    VARIANTS_A_RANK = 8,     /* with so many, ranks take whole variants in turn */
};

typedef struct Agenda {
    Arena *arena;
    Task *tasks;
    int count;
} Agenda;

Range batch_share(Range games, int shard, int shards) {
    int64_t each = games.count / shards;
    int64_t spare = games.count % shards;
    return (Range){games.first + each * shard + (shard < spare ? shard : spare),
                   each + (shard < spare)};
}

static int by_variant(const void *left, const void *right) {
    const Job *a = left;
    const Job *b = right;
    if (a->variant != b->variant) return a->variant - b->variant;
    return (a->first > b->first) - (a->first < b->first);
}

/* A task for each variant of the jobs, holding the games that are not saved. */
static Agenda draw_up(const Batch *batch, const Job *jobs, int count) {
    Agenda agenda = {.arena = arena_new()};
    agenda.tasks = ARENA_NEW(agenda.arena, Task, count + 1);
    Job *sorted = ARENA_NEW(agenda.arena, Job, count + 1);
    for (int i = 0; i < count; i++) sorted[i] = jobs[i];
    qsort(sorted, (size_t)count, sizeof *sorted, by_variant);
    for (int i = 0, next = 0; i < count; i = next) {
        int variant = sorted[i].variant;
        while (next < count && sorted[next].variant == variant) next++;
        if (batch->entries[variant].error) continue;
        size_t saved = 0;
        journal_slices(batch->journal, variant, &saved);
        Task *task = &agenda.tasks[agenda.count++];
        *task = (Task){variant, ARENA_NEW(agenda.arena, Range, saved + (size_t)(next - i)), 0};
        int64_t reached = 0;
        for (const Job *job = &sorted[i]; job < &sorted[next]; job++) {
            int64_t end = job->first + job->count;
            if (job->first > reached) reached = job->first;
            while (reached < end) {
                Range gap = journal_gap(batch->journal, variant, (Range){reached, end - reached});
                if (gap.count) task->ranges[task->range_count++] = gap;
                reached = gap.count ? gap.first + gap.count : end;
            }
        }
    }
    return agenda;
}

static void learn(Batch *batch, int variant, const json_t *description) {
    Entry *entry = &batch->entries[variant];
    entry->described = true;
    if (json_object_get(description, "error")) {
        entry->error = arena_text(batch->arena, json_text_at(description, "error"));
    } else {
        entry->fairness = fairness_read(json_object_get(description, "balance"));
    }
}

/* A variant that was played before must load to the same thing now. One that was illegal is simply
 * tried again. */
static void check_saved(Batch *batch, int variant) {
    Entry *entry = &batch->entries[variant];
    json_t *saved = journal_description(batch->journal, variant);
    char difference[TEXT_ROOM] = "whether a description of its games is saved";
    size_t slices = 0;
    journal_slices(batch->journal, variant, &slices);
    bool differs = slices > 0;
    if (saved && !json_object_get(saved, "error")) {
        Diag diag = {0};
        Match *match = match_open(&entry->variant.setup, batch->cache, &diag);
        json_t *now = match ? describe_match(&entry->variant, match, batch_seed(batch, variant))
                            : describe_unplayed(&entry->variant, &diag);
        differs = archive_variants_differ(saved, now, difference, sizeof difference);
        if (!differs) learn(batch, variant, saved);
        json_decref(now);
        match_free(match);
        diag_free(&diag);
    }
    if (differs) {
        Failure failure = {0};
        char *text = memory_printf("%s (%s)", difference, json_text_at(saved, "name"));
        batch_refuse_resume(batch, &failure, batch->entry_count > 1 ? text : difference);
        journal_fail(batch->journal, &failure);
        free(text);
    }
    json_decref(saved);
}

static bool check_room(Batch *batch, const Agenda *agenda) {
    double games = 0;
    for (const Task *task = agenda->tasks; task < agenda->tasks + agenda->count; task++) {
        for (int i = 0; i < task->range_count; i++) games += (double)task->ranges[i].count;
    }
    struct statvfs disk;
    if (statvfs(batch->parts.folder, &disk) != 0 || disk.f_blocks == 0) return true;
    const double megabyte = 1e6;
    double room = (double)disk.f_bavail * (double)disk.f_frsize;
    return games * LEAST_BYTES_A_GAME <= room ||
           fail(batch->failure, STATUS_MACHINE,
                "%s: these games need at least %.1f MB, and the disk has %.1f MB free; make room, "
                "or choose another --out",
                batch->options.path, games * LEAST_BYTES_A_GAME / megabyte, room / megabyte);
}

/* All that can go wrong before a game is played. */
static void prepare(Batch *batch, const Agenda *agenda) {
    if (batch->resuming) {
#pragma omp parallel for schedule(dynamic)                                                         \
    num_threads(int_clamp(agenda->count, 1, batch->options.threads))
        for (int i = 0; i < agenda->count; i++) {
            int variant = agenda->tasks[i].variant;
            if (!batch->entries[variant].described) check_saved(batch, variant);
        }
    }
    if (!batch_sound(batch) || !check_room(batch, agenda) || batch->begun) return;
    if (batch_leads(batch)) {
        journal_put_json(batch->journal, "manifest", batch_manifest(batch, true));
        journal_write_as(batch->journal, 0);
    }
    batch->begun = batch_sound(batch);
}

/* Leaves only what this process has to do. */
static int take_share(const Batch *batch, const Agenda *agenda, Task *mine) {
    const Cluster *cluster = batch->options.cluster;
    int rank = cluster ? cluster->rank : 0;
    int size = cluster ? cluster->size : 1;
    bool whole = agenda->count >= VARIANTS_A_RANK * size;
    int count = 0;
    for (int i = 0; i < agenda->count; i++) {
        Task task = agenda->tasks[i];
        if (!task.range_count && batch->entries[task.variant].described) continue;
        if (whole && i % size != rank) continue;
        int kept = 0;
        for (int r = 0; r < task.range_count; r++) {
            Range share = whole ? task.ranges[r] : batch_share(task.ranges[r], rank, size);
            if (share.count) task.ranges[kept++] = share;
        }
        task.range_count = kept;
        mine[count++] = task;
    }
    return count;
}

static bool collect(Batch *batch, Job *job) {
    Entry *entry = &batch->entries[job->variant];
    if (!entry->described) {
        json_t *description = journal_description(batch->journal, job->variant);
        if (description) learn(batch, job->variant, description);
        json_decref(description);
    }
    Sums sums;
    if (!journal_count(batch->journal, job->variant, (Range){job->first, job->count}, &sums,
                       job->winners)) {
        return false;
    }
    job->counts = sums.counts;
    job->steps = sums.steps;
    for (int side = 0; side < SIDES; side++) job->lost[side] = sums.units_lost[side];
    return entry->error || (entry->described && counts_games(&job->counts) == job->count) ||
           fail(batch->failure, STATUS_MACHINE,
                "%s: games that were played are not there; check that every machine shares this "
                "folder, then use --resume",
                batch->parts.folder);
}

bool batch_play(Batch *batch, Job *jobs, int count) {
    if (!batch_sound(batch)) return false;
    Agenda agenda = draw_up(batch, jobs, count);
    prepare(batch, &agenda);
    if (batch_agree(batch)) {
        Task *mine = ARENA_NEW(agenda.arena, Task, agenda.count + 1);
        bool whole = stage_play(batch, mine, take_share(batch, &agenda, mine));
        journal_write_as(batch->journal, batch->options.cluster ? batch->options.cluster->rank : 0);
        if (!whole) fail(batch->failure, STATUS_SIGNAL + batch_stop_signal(batch), "Stopped.");
    }
    if (batch_agree(batch) && journal_sync(batch->journal)) {
        for (int i = 0; i < count && collect(batch, &jobs[i]); i++) continue;
    }
    arena_free(agenda.arena);
    return batch_agree(batch);
}

/* Sets the job for a variant's next look. False when it needs none. */
static bool look_again(const Batch *batch, Job *job) {
    const Counts *counts = &job->counts;
    if (batch->entries[job->variant].error || (job->count && !counts_finished(counts)))
        return false;
    int side = batch_fairness(batch, job->variant).side;
    uint64_t next =
        sequence_next_look((uint64_t)counts->wins[side], (uint64_t)counts->draws,
                           (uint64_t)counts->wins[side_other(side)], batch->options.precision);
    job->count = (int64_t)next + counts->aborted;
    return next > 0;
}

bool batch_play_all(Batch *batch) {
    const BatchOptions *options = &batch->options;
    int count = batch->entry_count;
    if (count < batch->saved_variants) {
        char text[TEXT_ROOM];
        snprintf(text, sizeof text, "how many scenarios or variants they have: %d against %d",
                 batch->saved_variants, count);
        return batch_refuse_resume(batch, batch->failure, text);
    }
    Range games = {0, options->precision > 0 ? 0 : options->games};
    if (options->shards) games = batch_share(games, options->shard, options->shards);
    Job *jobs = MEMORY_NEW(Job, count);
    for (int i = 0; i < count; i++) {
        jobs[i] = (Job){.variant = i, .first = games.first, .count = games.count};
    }
    bool sound = options->precision > 0 || batch_play(batch, jobs, count);
    while (sound && options->precision > 0 && count > 0) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (look_again(batch, &jobs[i])) jobs[kept++] = jobs[i];
        }
        count = kept;
        sound = count == 0 || batch_play(batch, jobs, count);
    }
    free(jobs);
    return sound;
}
