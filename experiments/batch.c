/* Opening, resuming and finishing a batch. */
#include <inttypes.h>
#include <sys/stat.h>

#include "analysis/json.h"
#include "analysis/memory.h"
#include "experiments/batch_private.h"
#include "experiments/describe.h"

enum { TEXT_ROOM = 1024 };

const BatchOptions *batch_options(const Batch *batch) { return &batch->options; }
const char *batch_error(const Batch *batch, int variant) { return batch->entries[variant].error; }
Fairness batch_fairness(const Batch *batch, int variant) {
    return batch->entries[variant].fairness;
}

bool batch_agree(Batch *batch) {
    if (batch->options.cluster) batch->options.cluster->agree(batch->failure);
    return batch_sound(batch);
}

uint64_t batch_seed(const Batch *batch, int variant) {
    uint64_t stream = (uint64_t)batch->entries[variant].variant.stream;
    uint64_t seed = batch->options.seed;
    return stream ? hash_mix(hash_mix(seed, 0), stream) >> 1 : seed;
}

json_t *batch_manifest(const Batch *batch, bool partial) {
    const BatchOptions *options = &batch->options;
    json_t *shard = options->shards ? json_pack("[ii]", options->shard, options->shards) : NULL;
    int variants = int_max(batch->entry_count, batch->saved_variants);
    json_t *manifest = json_pack(
        "{si ss ss sI sI sf so? sb sb sO? si}", "format_version", STORE_FORMAT, "engine_version",
        SANDTABLE_VERSION, "command", options->command, "seed", (json_int_t)options->seed,
        "games_asked", (json_int_t)(options->precision > 0 ? 0 : options->games), "precision",
        options->precision, "shard", shard, "partial", partial, "pack", options->pack, "settings",
        options->settings, "variants", variants);
    /* As it will read back, so that it can be compared with one that has been stored. */
    char *text = json_dumps(manifest, JSON_REAL_PRECISION(15));
    json_decref(manifest);
    manifest = json_loads(text, 0, NULL);
    free(text);
    return manifest;
}

bool batch_refuse_resume(const Batch *batch, Failure *failure, const char *difference) {
    return fail(failure, STATUS_INPUT,
                "%s: cannot resume: the saved run and this one differ in %s. Repeat the saved "
                "inputs, choose another --out, or start again with --force",
                batch->options.path, difference);
}

static bool shards_differ(const json_t *saved, const json_t *now) {
    return !json_equal(json_object_get(saved, "shard"), json_object_get(now, "shard"));
}

/* Checks this run against a saved manifest, and takes from it what was left unsaid. */
static bool accept_manifest(Batch *batch, const json_t *saved) {
    BatchOptions *options = &batch->options;
    int64_t asked = json_int_at(saved, "games_asked");
    if (options->games_assumed && options->precision == 0 &&
        (!batch->resuming || asked > options->games)) {
        options->games = asked;
    }
    batch->resuming = true;
    batch->saved_variants = int_max(batch->saved_variants, (int)json_int_at(saved, "variants"));
    json_t *now = batch_manifest(batch, false);
    char text[TEXT_ROOM];
    bool differs = archive_manifests_differ(saved, now, text, sizeof text);
    if (!differs && shards_differ(saved, now)) {
        differs = snprintf(text, sizeof text, "--shard") > 0;
    } else if (!differs && options->precision == 0 &&
               (options->games < asked || (options->shards && options->games != asked))) {
        differs = snprintf(text, sizeof text, "--games: %" PRId64 " against %" PRId64 ", and %s",
                           asked, options->games,
                           options->shards ? "shards can be extended only once merged"
                                           : "a run can grow but not shrink") > 0;
    }
    json_decref(now);
    return !differs || batch_refuse_resume(batch, batch->failure, text);
}

static bool resume_parts(Batch *batch) {
    if (!journal_sync(batch->journal)) return false;
    json_t *saved = journal_json(batch->journal, "manifest");
    bool sound = saved ? accept_manifest(batch, saved) : batch_sound(batch);
    json_decref(saved);
    return sound;
}

static bool resume_file(Batch *batch) {
    Store *store = store_open(batch->options.path, batch->failure);
    bool sound = store && accept_manifest(batch, store_manifest(store)) &&
                 journal_write_as(batch->journal, WRITER_COPY) &&
                 archive_copy(store, batch->journal, batch->parts.folder) &&
                 journal_write_as(batch->journal, 0);
    store_close(store);
    return sound;
}

/* Decides what becomes of whatever is at the path already. */
static bool take_path(Batch *batch) {
    const BatchOptions *options = &batch->options;
    const char *path = options->path;
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return fail(batch->failure, STATUS_INPUT,
                    "%s: not an ordinary file; give --out a name such as results.h5", path);
    }
    if (!parts_lock(&batch->parts, path, batch->failure)) return false;
    bool exists = stat(path, &status) == 0;
    if (options->resume) {
        if (!resume_parts(batch)) return false;
        if (!batch->resuming) parts_unmark(&batch->parts); /* it saved nothing to replace it with */
        return !exists || parts_replacing(&batch->parts) || resume_file(batch);
    }
    size_t saved = 0;
    free(parts_list(&batch->parts, &saved));
    if (!options->force && (exists || saved)) {
        return fail(batch->failure, STATUS_INPUT,
                    "%s: %s; replace it with --force, go on with it with --resume, or choose "
                    "another --out",
                    path, exists ? "already exists" : "an unfinished run has saved games for it");
    }
    parts_clear(&batch->parts);
    batch->owns_parts = true;
    return !exists || parts_mark_replacing(&batch->parts, batch->failure);
}

/* The other processes of a cluster find what the first has left in the folder. */
static bool follow(Batch *batch) {
    if (!resume_parts(batch)) return false;
    struct stat status;
    if (stat(batch->parts.folder, &status) != 0) {
        return fail(batch->failure, STATUS_MACHINE,
                    "%s: rank %d cannot see it; put --out on a file system that all machines share",
                    batch->parts.folder, batch->options.cluster->rank);
    }
    if (!batch->options.resume || parts_replacing(&batch->parts) ||
        stat(batch->options.path, &status) != 0) {
        return true;
    }
    Store *store = store_open(batch->options.path, batch->failure);
    bool sound = store && accept_manifest(batch, store_manifest(store));
    store_close(store);
    return sound;
}

Batch *batch_open(const BatchOptions *options, Failure *failure) {
    Arena *arena = arena_new();
    Batch *batch = ARENA_NEW(arena, Batch, 1);
    *batch = (Batch){.options = *options,
                     .failure = failure,
                     .arena = arena,
                     .parts = parts_of(options->path),
                     .cache = options->cache ? options->cache : board_cache_new()};
    batch->options.path = arena_text(arena, options->path);
    batch->options.threads = int_max(options->threads, 1);
    json_incref(options->settings);
    batch->journal =
        journal_new(&batch->parts, options->cluster ? options->cluster->rank : 0, failure);
    if (batch_leads(batch)) take_path(batch);
    if (batch_agree(batch) && !batch_leads(batch)) follow(batch);
    if (batch_agree(batch)) return batch;
    batch_close(batch);
    return NULL;
}

static const char *copy_text(Arena *arena, const char *text) {
    return text ? arena_text(arena, text) : NULL;
}

static Texts copy_texts(Arena *arena, Texts texts) {
    const char **copies = ARENA_NEW(arena, const char *, texts.count + 1);
    for (int i = 0; i < texts.count; i++) copies[i] = arena_text(arena, texts.at[i]);
    return (Texts){copies, texts.count};
}

int batch_add(Batch *batch, const Variant *variant) {
    Variant copy = *variant;
    copy.name = copy_text(batch->arena, variant->name);
    copy.setup.scenario = copy_text(batch->arena, variant->setup.scenario);
    copy.setup.sets = copy_texts(batch->arena, variant->setup.sets);
    copy.setup.agents = copy_texts(batch->arena, variant->setup.agents);
    batch->entries = memory_grow(batch->entries, (size_t)batch->entry_count + 1, &batch->entry_room,
                                 sizeof(Entry));
    batch->entries[batch->entry_count] = (Entry){.variant = copy};
    return batch->entry_count++;
}

bool batch_write(Batch *batch, const json_t *manifest, const json_t *findings) {
    int variants = (int)json_int_at(manifest, "variants");
#pragma omp parallel for schedule(dynamic)                                                         \
    num_threads(int_clamp(SIDES *variants, 1, batch->options.threads))
    for (int variant = 0; variant < variants; variant++) {
        if (journal_save(batch->journal)) annex_variant(batch->journal, variant, batch->cache);
    }
    if (!journal_sync(batch->journal) ||
        !archive_write(batch->journal, &batch->parts, batch->options.path, manifest, findings,
                       batch->options.threads, batch->failure)) {
        return false;
    }
    parts_unmark(&batch->parts);
    parts_clear(&batch->parts);
    return true;
}

/* Gives a description to each variant that has none. */
static bool describe_rest(Batch *batch, int variants) {
    for (int variant = 0; variant < variants; variant++) {
        if (journal_holds(batch->journal, variant_item(variant, "description").text)) continue;
        Variant unknown = {.name = ""};
        const Variant *known =
            variant < batch->entry_count ? &batch->entries[variant].variant : &unknown;
        journal_put_description(batch->journal, variant, describe_unplayed(known, NULL));
    }
    return journal_sync(batch->journal);
}

bool batch_finish(Batch *batch, const json_t *findings) {
    Failure stop = *batch->failure;
    bool stopped = stop.status >= STATUS_SIGNAL;
    if (!batch_leads(batch) || !(stopped || batch_sound(batch))) return false;
    if (!batch->begun && batch->resuming) return false; /* its inputs were never checked */
    *batch->failure = (Failure){0};
    json_t *manifest = batch_manifest(batch, stopped);
    bool written = journal_sync(batch->journal) &&
                   describe_rest(batch, (int)json_int_at(manifest, "variants")) &&
                   batch_write(batch, manifest, stopped ? NULL : findings);
    json_decref(manifest);
    if (written) *batch->failure = stop;
    return written;
}

void batch_close(Batch *batch) {
    if (!batch) return;
    if (batch->owns_parts && !batch->begun) parts_clear(&batch->parts);
    journal_free(batch->journal);
    parts_close(&batch->parts);
    if (!batch->options.cache) board_cache_free(batch->cache);
    json_decref(batch->options.settings);
    free(batch->entries);
    arena_free(batch->arena);
}
