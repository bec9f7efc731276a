#include "cli/print.h"
#include "cli/schema.h"
#include "rules/registry.h"

static int run(const Args *args) {
    const RuleSystem *chosen[] = {NULL, NULL};
    if (args->operands.count > 0) {
        chosen[0] = args_system(args, args->operands.at[0]);
        if (!chosen[0]) return STATUS_INPUT;
    }
    const RuleSystem *const *systems = chosen[0] ? chosen : rule_systems;
    if (!args_has(args, "reference")) return print_json(schema_json(args->arena, systems));
    if (args_has(args, "json")) return print_error("--reference is Markdown; leave out --json");
    print("%s", schema_reference(args->arena, systems));
    return STATUS_DONE;
}

static const Flag flags[] = {
    {.name = "reference", .help = "print the same as tables in Markdown, to read"},
    {0},
};

const Command schema_command = {
    .name = "schema",
    .order = 160,
    .operands = "[SYSTEM]",
    .most = 1,
    .summary = "print a JSON Schema of scenario files, for editors",
    .details = "With it, an editor completes keys and shows their help as you type. It knows the "
               "usual spelling of each key and value; `check` accepts more, and has the last word.",
    .example = "schema > sandtable.schema.json",
    .shared = FLAGS_JSON,
    .flags = flags,
    .run = run,
};
