#include "analysis/json.h"
#include "cli/descriptors.h"
#include "cli/print.h"

enum { TEXT_COLUMN = 26 };

/* A name, and beside or below it a wrapped text. */
static void print_entry(const char *name, const char *text) {
    print("  %-*s", TEXT_COLUMN - 2, name);
    if (print_width(name) >= TEXT_COLUMN - 2) print("\n%*s", TEXT_COLUMN, "");
    print_wrapped(TEXT_COLUMN, TEXT_COLUMN, text);
}

static void print_fields(Arena *arena, const char *heading, const Field *fields) {
    if (fields && fields->name) print("\n%s\n", heading);
    for (const Field *field = fields; field && field->name; field++) {
        const char *form = field_form(arena, field);
        if (field->fallback) form = arena_printf(arena, "%s; default %s", form, field->fallback);
        const char *help = field->help ? field->help : "";
        print_entry(field->name, *form ? arena_printf(arena, "%s (%s)", help, form) : help);
    }
}

static void print_clauses(Arena *arena, const RuleSystem *system) {
    int count[BASIS_ASSUMED + 1] = {0};
    for (int c = 0; c < system->clause_count; c++) count[system->clauses[c].basis]++;
    print("\nClauses: %d from the source, %d from public accounts, %d assumed\n",
          count[BASIS_SOURCE], count[BASIS_PUBLIC], count[BASIS_ASSUMED]);
    for (int c = 0; c < system->clause_count; c++) {
        const Clause *clause = &system->clauses[c];
        print_entry(arena_printf(arena, "%-14s %s", clause->id, words_for_basis(clause->basis)),
                    clause->text);
    }
}

static void print_catalog(Arena *arena, const RuleSystem *system, CatalogSpec spec) {
    const Node *entries = shipped_entries(arena, system, spec.key);
    print("\nEntries of %s\n", spec.key);
    for (int i = 0; i < entries->count; i++) {
        print_entry(entries->keys[i]->text, document_write_inline(arena, entries->items[i]));
    }
    print_fields(arena, arena_printf(arena, "Fields of %s", spec.key), spec.fields);
}

static void print_system(Arena *arena, const RuleSystem *system) {
    print("%s (%s)\n", system->title, system->name);
    print_wrapped(0, 0, system->notice);
    print_clauses(arena, system);
    for (int i = 0; i < system_catalog_count(system); i++) {
        print_catalog(arena, system, system_catalog(system, i));
    }
    print_fields(arena, "Fields of a side", system->side_fields);
    print("\nParameters: change one under house_rules, or with --set house_rules.NAME=VALUE\n");
    for (const Field *p = system->params; p && p->name; p++) {
        const char *clause = parameter_clause(system, p);
        print_entry(p->name,
                    arena_printf(arena, "%s: %s (%s; %s%s%s)", p->fallback ? p->fallback : "none",
                                 p->help, field_form(arena, p), clause ? clause : "",
                                 clause ? ", " : "", words_for_basis(p->basis)));
    }
    print("\nEffects\n");
    const EffectSpec *effect;
    for (int i = 0; (effect = system_effect(system, i)); i++)
        print_entry(effect->name, effect->help);
    if (system->measure_count > 0) print("\nMeasures\n");
    for (int i = 0; i < system->measure_count; i++) {
        print_entry(system->measures[i].name, system->measures[i].help);
    }
}

static json_t *fields_json(Arena *arena, const Field *fields) {
    json_t *list = json_array();
    for (const Field *field = fields; field && field->name; field++) {
        json_array_append_new(list, json_pack("{ss so ss ss?}", "name", field->name, "default",
                                              field_default_json(arena, field), "form",
                                              field_form(arena, field), "help", field->help));
    }
    return list;
}

static json_t *parameters_json(Arena *arena, const RuleSystem *system) {
    json_t *list = fields_json(arena, system->params);
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *entry = json_array_get(list, i);
        json_object_set_new(entry, "clause",
                            json_text(parameter_clause(system, &system->params[i])));
        json_object_set_new(entry, "basis", json_string(words_for_basis(system->params[i].basis)));
    }
    return list;
}

static json_t *system_json(Arena *arena, const RuleSystem *system) {
    json_t *clauses = json_array();
    for (int c = 0; c < system->clause_count; c++) {
        const Clause *clause = &system->clauses[c];
        json_array_append_new(clauses,
                              json_pack("{ss ss sb sb ss}", "id", clause->id, "basis",
                                        words_for_basis(clause->basis), "in_play", clause->in_play,
                                        "scenario", clause->scenario, "text", clause->text));
    }
    json_t *effects = json_array();
    const EffectSpec *effect;
    for (int i = 0; (effect = system_effect(system, i)); i++) {
        json_array_append_new(effects,
                              json_pack("{ss ss? so}", "name", effect->name, "help", effect->help,
                                        "fields", fields_json(arena, effect->fields)));
    }
    json_t *measures = json_array();
    for (int i = 0; i < system->measure_count; i++) {
        json_array_append_new(measures, json_pack("{ss ss?}", "name", system->measures[i].name,
                                                  "help", system->measures[i].help));
    }
    json_t *json = json_pack(
        "{ss ss ss? so so so so so so}", "name", system->name, "title", system->title, "notice",
        system->notice, "clauses", clauses, "parameters", parameters_json(arena, system),
        "unit_fields", fields_json(arena, system->unit_types.fields), "side_fields",
        fields_json(arena, system->side_fields), "effects", effects, "measures", measures);
    for (int i = 0; i < system_catalog_count(system); i++) {
        const char *key = system_catalog(system, i).key;
        json_object_set_new(json, key, node_json(shipped_entries(arena, system, key)));
    }
    return json;
}

static int run(const Args *args) {
    const RuleSystem *system = args_system(args, args->operands.at[0]);
    if (!system) return STATUS_INPUT;
    if (args_has(args, "json")) return print_json(system_json(args->arena, system));
    print_system(args->arena, system);
    return STATUS_DONE;
}

const Command rules_command = {
    .name = "rules",
    .order = 20,
    .operands = "SYSTEM",
    .least = 1,
    .most = 1,
    .summary = "show a rule system's clauses, unit types and parameters",
    .details = "Each clause and parameter has a basis. `source`: the published text gives it. "
               "`public`: a public account of the rulebook does. `assumed`: neither does, so check "
               "it against your own copy and correct it under house_rules.",
    .example = "rules card-flip",
    .shared = FLAGS_JSON,
    .run = run,
};
