#include "cli/study_file.h"

static int run(const Args *args) {
    Texts line;
    if (!args_may_write(args, "out", NULL) || !study_file_read(args, args->operands.at[0], &line))
        return STATUS_INPUT;
    return cli_main(line.count, (char **)line.at, args->cluster);
}

const Command study_command = {
    .name = "study",
    .order = 145,
    .operands = "FILE.yaml",
    .least = 1,
    .most = 1,
    .summary = "run a saved study again",
    .details = "sweep, compare, balance, price and audit write one with --save-study. Flags given "
               "here replace the file's, or add to --set and --ai.",
    .example = "study turns.yaml --games 10000",
    .shared = FLAGS_PLAYING,
    .run = run,
};
