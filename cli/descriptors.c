#include "cli/descriptors.h"

#include "analysis/json.h"
#include "rules/registry.h"
#include "sim/doc/text.h"

const RuleSystem *args_system(const Args *args, const char *name) {
    Diag diag = {0};
    const Node *word = node_scalar(args->arena, (Place){0}, name);
    const RuleSystem *system = system_choose(&(Reader){args->arena, &diag}, word, rule_systems);
    diag_report(&diag);
    return system;
}

/* For text that ships with the program, whose faults every load of a scenario would report. */
static const Node *parse_shipped(Arena *arena, const char *text) {
    Diag diag = {0};
    const Node *root = document_parse(&(Reader){arena, &diag}, "", text, strlen(text));
    diag_free(&diag);
    return root;
}

const Node *shipped_entries(Arena *arena, const RuleSystem *system, const char *key) {
    const Asset *data = asset_find(system->assets, "data.yaml");
    const Node *entries = data ? node_get(parse_shipped(arena, data->text), key) : NULL;
    return node_given(entries) ? entries : node_new(arena, NODE_MAP, (Place){0});
}

const char *choices_listed(Arena *arena, const char *choices) {
    Text text = {.arena = arena};
    for (int i = 0; i < choices_count(choices); i++) {
        text_join(&text, ", ", choices_name(arena, choices, i));
    }
    return text_get(&text);
}

static const char *item_form(Arena *arena, const Field *field) {
    const char *range = arena_printf(arena, "%d to %d", field->min, field_max(field));
    switch (field->kind) {
    case FIELD_INT: return arena_printf(arena, "whole number, %s", range);
    case FIELD_DECIMAL: return arena_printf(arena, "number, %s", range);
    case FIELD_DISTANCE: return arena_printf(arena, "inches, %s", range);
    case FIELD_BOOL: return "true or false";
    case FIELD_CHOICE:
        return arena_printf(arena, "one of %s", choices_listed(arena, field->choices));
    case FIELD_FLAGS:
        return arena_printf(arena, "any of %s", choices_listed(arena, field->choices));
    case FIELD_ENTRY: return arena_printf(arena, "a name from %s", field->choices);
    case FIELD_SIDE: return "a side";
    case FIELD_ZONE: return "a zone";
    case FIELD_POINT: return "a point";
    case FIELD_TEXT: return "text";
    case FIELD_UNITS: return "unit names, types or tags";
    case FIELD_NODE: break;
    }
    return "";
}

const char *field_form(Arena *arena, const Field *field) {
    const char *item = item_form(arena, field);
    if (!field->list) return item;
    if (field->length == 0) return arena_printf(arena, "a list, each %s", item);
    return arena_printf(arena, "a list of %d, each %s", field->length, item);
}

json_t *node_json(const Node *node) {
    if (!node_given(node)) return json_null();
    if (node->kind == NODE_SCALAR) return json_scalar(node->text);
    json_t *json = node->kind == NODE_MAP ? json_object() : json_array();
    for (int i = 0; i < node->count; i++) {
        if (node->kind == NODE_MAP) {
            json_object_set_new(json, node->keys[i]->text, node_json(node->items[i]));
        } else {
            json_array_append_new(json, node_json(node->items[i]));
        }
    }
    return json;
}

json_t *field_default_json(Arena *arena, const Field *field) {
    return node_json(field->fallback ? parse_shipped(arena, field->fallback) : NULL);
}
