/* Opening the scenario that a command line names. */
#include "cli/command.h"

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
