#include "cli/results.h"

static int run(const Args *args) {
    int64_t variant = NONE;
    if (!args_int(args, "variant", 0, INT32_MAX, &variant) || !args_may_write(args, "html", NULL))
        return STATUS_INPUT;
    return results_show(args, &(Showing){.path = args->operands.at[0],
                                         .html = args_text(args, "html"),
                                         .variant = (int)variant,
                                         .verify = true});
}

static const Flag flags[] = {
    {.name = "html",
     .value = "FILE",
     .help = "where the report goes (default: FILE.html, or FILE.variant-N.html)"},
    {.name = "variant",
     .value = "N",
     .help = "show one scenario of a pack, or one variant of a study"},
    {0},
};

const Command report_command = {
    .name = "report",
    .order = 80,
    .operands = "FILE.h5",
    .least = 1,
    .most = 1,
    .summary = "print the summary of a results file, and write its report again",
    .details = "Needs nothing but the file, whichever command or version wrote it. Checks all of "
               "the file against its checksums first.",
    .example = "report glub.h5 --html glub-report.html",
    .shared = FLAGS_REQUIRE | FLAGS_JSON,
    .flags = flags,
    .run = run,
};
