/* The scenario that a command line names: opening it, and keeping output off its files. */
#include "analysis/output.h"
#include "cli/command.h"
#include "cli/print.h"

Setup args_setup(const Args *args, const char *scenario) {
    return (Setup){
        .scenario = scenario, .sets = args_all(args, "set"), .agents = args_all(args, "ai")};
}

Match *args_match(const Args *args, const char *scenario) {
    Setup setup = args_setup(args, scenario);
    Diag diag = {0};
    Match *match = match_open(&setup, args->cache, &diag);
    diag_report(&diag);
    return match;
}

bool args_may_write(const Args *args, const char *flag, const Match *match) {
    const char *path = args_text(args, flag);
    if (!path) return true;
    if (strcmp(flag, "out") != 0 && store_is_hdf5(path)) {
        print_error("--%s: %s is a results file; name another", flag, path);
        return false;
    }
    bool is_input = false;
    for (int i = 0; i < args->operands.count; i++)
        is_input |= output_same_file(path, args->operands.at[i]);
    for (const Source *source = match ? match->document.sources : NULL; source;
         source = source->next) {
        is_input |= output_same_file(path, source->name);
    }
    if (is_input)
        print_error("--%s: %s is an input, which is never rewritten; name a new file", flag, path);
    return !is_input;
}
