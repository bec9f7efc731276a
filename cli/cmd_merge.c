#include "cli/playing.h"
#include "cli/print.h"
#include "cli/results.h"

static int run(const Args *args) {
    BatchOptions options = {
        .path = args_text(args, "out"), .command = "merge", .force = args_has(args, "force")};
    if (!playing_threads(args, &options.threads)) return STATUS_INPUT;
    Failure failure = {0};
    if (!batch_merge(&options, args->operands, args_has(args, "allow-gaps"), &failure)) {
        return print_failure(&failure);
    }
    return results_show(args, &(Showing){.path = options.path, .variant = NONE});
}

static const Flag flags[] = {
    {.name = "out", .value = "FILE.h5", .help = "the joined file", .required = true},
    {.name = "force", .help = "replace an existing --out"},
    {.name = "allow-gaps",
     .help = "with games missing, write a partial file that --resume can complete"},
    {0},
};

const Command merge_command = {
    .name = "merge",
    .order = 150,
    .operands = "PART.h5...",
    .least = 1,
    .most = MANY,
    .summary = "join the shards of a run, a sweep or a comparison",
    .details = "The result is what one run would have stored. Shards that overlap, or that were "
               "played from different inputs, are refused, and missing games are named. The "
               "shards are left as they are.",
    .example = "merge shard-0.h5 shard-1.h5 --out glub.h5",
    .shared = FLAGS_THREADS | FLAGS_REQUIRE | FLAGS_JSON,
    .flags = flags,
    .run = run,
};
