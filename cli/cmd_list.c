#include "analysis/json.h"
#include "cli/command.h"
#include "cli/print.h"
#include "rules/registry.h"

enum { NAME_WIDTH = 26, RULES_WIDTH = 16 };

/* Files in subfolders are parts that scenarios include. */
static bool is_scenario(const Asset *asset) {
    const char *extension = strrchr(asset->name, '.');
    return !strchr(asset->name, '/') && extension && strcmp(extension, ".yaml") == 0;
}

static json_t *list_scenarios(Reader *reader) {
    json_t *list = json_array();
    for (const Asset *asset = shipped_scenarios; asset->name; asset++) {
        Document document;
        if (!is_scenario(asset) ||
            !document_open_shipped(reader, asset, shipped_scenarios, &document))
            continue;
        json_array_append_new(list, json_pack("{ss ss? ss?}", "name", document.name, "rules",
                                              node_text(node_get(document.root, "rules")), "title",
                                              node_text(node_get(document.root, "title"))));
    }
    return list;
}

static void print_lists(const json_t *scenarios) {
    print("Scenarios\n");
    for (size_t i = 0; i < json_array_size(scenarios); i++) {
        const json_t *scenario = json_array_get(scenarios, i);
        print("  %-*s %-*s %s\n", NAME_WIDTH, json_text_at(scenario, "name"), RULES_WIDTH,
              json_text_at(scenario, "rules"), json_text_at(scenario, "title"));
    }
    print("\nRule systems (all unofficial)\n");
    for (const RuleSystem *const *system = rule_systems; *system; system++) {
        print("  %-*s %s\n", NAME_WIDTH, (*system)->name, (*system)->title);
    }
}

static int run(const Args *args) {
    Diag diag = {0};
    json_t *scenarios = list_scenarios(&(Reader){args->arena, &diag});
    diag_report(&diag);
    if (!args_has(args, "json")) {
        print_lists(scenarios);
        json_decref(scenarios);
        return STATUS_DONE;
    }
    json_t *systems = json_array();
    for (const RuleSystem *const *system = rule_systems; *system; system++) {
        json_array_append_new(systems, json_string((*system)->name));
    }
    return print_json(json_pack("{so so}", "scenarios", scenarios, "systems", systems));
}

const Command list_command = {
    .name = "list",
    .order = 10,
    .summary = "list the shipped scenarios and the rule systems",
    .details = "A shipped scenario's name works wherever a command takes a SCENARIO.",
    .shared = FLAGS_JSON,
    .run = run,
};
