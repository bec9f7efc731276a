#include "analysis/export.h"
#include "analysis/json.h"
#include "analysis/output.h"
#include "cli/command.h"
#include "cli/print.h"

static bool write_csv(Store *store, const char *path) {
    Output output;
    if (!output_open(&output, path, store_failure(store))) return false;
    if (export_csv(store, output.file)) return output_commit(&output, store_failure(store));
    output_discard(&output);
    return false;
}

static int run(const Args *args) {
    const char *results = args->operands.at[0];
    const char *csv = args_text(args, "csv");
    bool json = args_has(args, "json");
    if (!args_may_write(args, "csv", NULL)) return STATUS_INPUT;
    if (json && strcmp(csv, "-") == 0)
        return print_error("--json: cannot go with --csv -; keep one");
    Failure failure = {0};
    Store *store = store_open(results, &failure);
    if (store && store_verify(store) && write_csv(store, csv)) {
        int64_t games = store_row_count(store);
        bool partial = json_bool_at(store_manifest(store), "partial");
        if (json) {
            print_json(json_pack("{so sI sb}", "csv", json_text(csv), "games", (json_int_t)games,
                                 "partial", partial));
        } else {
            print_note("Wrote %s games%s to %s", figure_count(games).text,
                       partial ? " of a partial run" : "", csv);
        }
    }
    store_close(store);
    return print_failure(&failure);
}

static const Flag flags[] = {
    {.name = "csv",
     .value = "OUT",
     .help = "the file to write, or - for standard output",
     .required = true},
    {0},
};

const Command export_command = {
    .name = "export",
    .order = 90,
    .operands = "FILE.h5",
    .least = 1,
    .most = 1,
    .summary = "write a results file as CSV, one row a game",
    .example = "export glub.h5 --csv glub.csv",
    .shared = FLAGS_JSON,
    .flags = flags,
    .run = run,
};
