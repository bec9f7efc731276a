#include "cli/descriptors.h"
#include "cli/print.h"

static int run(const Args *args) {
    const RuleSystem *system = args_system(args, args->operands.at[0]);
    if (!system) return STATUS_INPUT;
    const Asset *starter = asset_find(system->assets, "starter.yaml");
    if (!starter) return print_error("%s has no starter scenario", system->name);
    if (args_has(args, "json")) {
        return print_json(json_pack("{ss ss}", "rules", system->name, "text", starter->text));
    }
    print("%s", starter->text);
    return STATUS_DONE;
}

const Command new_command = {
    .name = "new",
    .order = 30,
    .operands = "SYSTEM",
    .least = 1,
    .most = 1,
    .summary = "print a small, commented scenario to start from",
    .details = "Save it to a file, change it, and see with `check` what was understood.",
    .example = "new card-flip > mine.yaml",
    .shared = FLAGS_JSON,
    .run = run,
};
