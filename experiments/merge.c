/* Joining shards. */
#include <inttypes.h>

#include "analysis/json.h"
#include "analysis/output.h"
#include "experiments/batch_private.h"

enum { TEXT_ROOM = 1024, GAPS_NAMED = 8 };

typedef struct Merger {
    Batch *batch;
    Texts paths;
    json_t *manifest; /* the first file's */
    int *starts;      /* by file: the sequence of the first part that was copied from it */
    int shards;       /* the N of their I/N, or 0 when they have none in common */
} Merger;

static bool belongs(Merger *merger, Store *store) {
    const json_t *theirs = store_manifest(store);
    int shards = (int)json_integer_value(json_array_get(json_object_get(theirs, "shard"), 1));
    Failure *failure = merger->batch->failure;
    if (json_real_at(theirs, "precision") > 0) {
        return fail(failure, STATUS_INPUT,
                    "%s: played to a --precision, so it is no shard; merge joins files made with "
                    "--games and --shard",
                    store_path(store));
    }
    json_t *findings = store_json(store, "findings");
    bool adaptive = findings != NULL;
    json_decref(findings);
    if (adaptive) {
        return fail(failure, STATUS_INPUT,
                    "%s: `%s` chooses its games as it goes, so this is no shard; merge joins files "
                    "made with --shard",
                    store_path(store), json_text_at(theirs, "command"));
    }
    if (!merger->manifest) {
        merger->manifest = json_deep_copy(theirs);
        merger->shards = shards;
    }
    if (shards != merger->shards) merger->shards = 0;
    char text[TEXT_ROOM];
    bool differs = archive_manifests_differ(merger->manifest, theirs, text, sizeof text);
    static const char *const keys[][2] = {{"games_asked", "--games"},
                                          {"variants", "how many scenarios or variants they have"}};
    for (int i = 0; !differs && i < COUNT_OF(keys); i++) {
        int64_t first = json_int_at(merger->manifest, keys[i][0]);
        int64_t second = json_int_at(theirs, keys[i][0]);
        snprintf(text, sizeof text, "%s: %" PRId64 " against %" PRId64, keys[i][1], first, second);
        differs = first != second;
    }
    return !differs || fail(failure, STATUS_INPUT, "%s: does not belong with %s; they differ in %s",
                            store_path(store), merger->paths.at[0], text);
}

static bool copy_file(Merger *merger, int file) {
    Batch *batch = merger->batch;
    merger->starts[file] = journal_sequence(batch->journal);
    Store *store = store_open(merger->paths.at[file], batch->failure);
    bool sound =
        store && belongs(merger, store) && archive_copy(store, batch->journal, merger->paths.at[0]);
    store_close(store);
    return sound;
}

static const char *origin(const Merger *merger, const Slice *slice) {
    int file = merger->paths.count - 1;
    while (file > 0 && merger->starts[file] > slice->stowage.part.sequence) file--;
    return merger->paths.at[file];
}

static bool check_overlap(const Merger *merger, int variant) {
    size_t count = 0;
    const Slice *slices = journal_slices(merger->batch->journal, variant, &count);
    for (size_t i = 1; i < count; i++) {
        const Slice *before = &slices[i - 1];
        if (slices[i].games.first >= before->games.first + before->games.count) continue;
        return fail(merger->batch->failure, STATUS_INPUT,
                    "%s and %s overlap: both hold game %" PRId64 "; give each shard once",
                    origin(merger, before), origin(merger, &slices[i]), slices[i].games.first);
    }
    return true;
}

/* Words for the games that a variant lacks, or NULL. */
static const char *name_gaps(const Merger *merger, int variant) {
    Arena *arena = merger->batch->arena;
    Range all = {0, json_int_at(merger->manifest, "games_asked")};
    int shards = int_max(merger->shards, 1);
    const char *text = NULL;
    int named = 0;
    for (int shard = 0; shard < shards; shard++) {
        Range left = batch_share(all, shard, shards);
        for (Range gap; (gap = journal_gap(merger->batch->journal, variant, left)).count > 0;) {
            if (named++ == GAPS_NAMED) return arena_printf(arena, "%s, and more", text);
            int64_t end = gap.first + gap.count;
            text = arena_printf(
                arena, "%s%s%" PRId64 " to %" PRId64 "%s", text ? text : "", text ? ", " : "",
                gap.first, end - 1,
                merger->shards ? arena_printf(arena, " (shard %d/%d)", shard, shards) : "");
            left = (Range){end, left.first + left.count - end};
        }
    }
    return text;
}

static bool check_cover(Merger *merger, bool allow_gaps) {
    Batch *batch = merger->batch;
    int variants = (int)json_int_at(merger->manifest, "variants");
    for (int variant = 0; variant < variants; variant++) {
        if (!check_overlap(merger, variant)) return false;
    }
    const char *gaps = NULL;
    for (int variant = 0; !gaps && variant < variants; variant++) {
        json_t *description = journal_description(batch->journal, variant);
        bool illegal =
            json_object_get(description, "error") && !json_bool_at(description, "unplayed");
        json_decref(description);
        gaps = illegal ? NULL : name_gaps(merger, variant);
        if (gaps && variants > 1)
            gaps = arena_printf(batch->arena, "%s of variant %d", gaps, variant);
    }
    json_object_set_new(merger->manifest, "partial", json_boolean(gaps != NULL));
    json_object_set_new(merger->manifest, "shard", json_null());
    return !gaps || allow_gaps ||
           fail(batch->failure, STATUS_INPUT,
                "merge: there is a gap: missing games %s; add or finish those shards, or use "
                "--allow-gaps for a partial file that --resume can complete",
                gaps);
}

bool batch_merge(const BatchOptions *options, Texts paths, bool allow_gaps, Failure *failure) {
    for (int file = 0; file < paths.count; file++) {
        if (!output_same_file(paths.at[file], options->path)) continue;
        return fail(failure, STATUS_INPUT, "%s: it is both a shard and --out; choose another --out",
                    options->path);
    }
    Batch *batch = batch_open(options, failure);
    if (!batch) return false;
    Merger merger = {batch, paths, NULL, ARENA_NEW(batch->arena, int, paths.count), 0};
    bool sound = journal_write_as(batch->journal, WRITER_COPY);
    for (int file = 0; sound && file < paths.count; file++) sound = copy_file(&merger, file);
    sound = sound && check_cover(&merger, allow_gaps) && batch_write(batch, merger.manifest, NULL);
    json_decref(merger.manifest);
    batch_close(batch);
    return sound;
}
