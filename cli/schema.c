#include "cli/schema.h"

#include "analysis/json.h"
#include "sim/space/hex_parts.h"

/* Every function here returns a new reference, and takes over those that it is given. */

typedef struct Writer {
    Arena *arena;
    const RuleSystem *system;
} Writer;

/* Null always stands for "as if not written". */
static json_t *typed(const char *type) { return json_pack("{s[ss]}", "type", type, "null"); }

static json_t *word(void) { return json_pack("{s[sss]}", "type", "string", "number", "null"); }

static json_t *with(json_t *schema, const char *key, json_t *value) {
    json_object_set_new(schema, key, value);
    return schema;
}

static json_t *either(json_t *a, json_t *b) { return json_pack("{s[oo]}", "anyOf", a, b); }

static json_t *list_of(json_t *item) { return with(typed("array"), "items", item); }

static json_t *tuple_of(json_t *item, int length) {
    return with(with(list_of(item), "minItems", json_integer(length)), "maxItems",
                json_integer(length));
}

static json_t *one_or_more(json_t *item) { return either(item, list_of(json_incref(item))); }

static json_t *choices_json(Arena *arena, const char *choices) {
    json_t *list = json_array();
    for (int i = 0; i < choices_count(choices); i++) {
        const char *name = choices_name(arena, choices, i);
        json_array_append_new(list, node_json(&(Node){.kind = NODE_SCALAR, .text = name}));
    }
    return list;
}

static json_t *one_of(Arena *arena, const char *choices) {
    json_t *values = choices_json(arena, choices);
    json_array_append_new(values, json_null());
    return json_pack("{so}", "enum", values);
}

static json_t *inches(void) {
    return with(word(), "pattern", json_string("^[-+]?[0-9.]+ ?(\"|in|inch|inches)?$"));
}

static json_t *point(const Writer *writer) {
    if (writer->system->space == &table_space) return tuple_of(inches(), 2);
    return either(word(), tuple_of(typed("integer"), 2));
}

/* A map whose keys are only those that are added to it. */
static json_t *record(void) {
    json_t *include = with(one_or_more(word()), "description",
                           json_string("Files whose keys lie beneath this map's own."));
    return with(with(typed("object"), "properties", json_pack("{so}", "include", include)),
                "additionalProperties", json_false());
}

static json_t *named(json_t *entry) { return with(record(), "additionalProperties", entry); }

/* Gives a key its form, keeping any help that it has. */
static json_t *key(json_t *map, const char *name, json_t *form) {
    json_t *properties = json_object_get(map, "properties");
    json_t *help = json_object_get(json_object_get(properties, name), "description");
    if (help) json_object_set(form, "description", help);
    json_object_set_new(properties, name, form);
    return map;
}

static json_t *shared(const Writer *writer, const char *name) {
    return json_pack("{s[{so}]}", "allOf", "$ref",
                     json_sprintf("#/definitions/%s-%s", writer->system->name, name));
}

/* A scenario may add entries, so the shipped ones are only suggestions. */
static json_t *entry_name(const Writer *writer, const char *catalog) {
    const Node *entries = shipped_entries(writer->arena, writer->system, catalog);
    json_t *names = json_array();
    for (int i = 0; i < entries->count; i++)
        json_array_append_new(names, json_string(entries->keys[i]->text));
    return with(word(), "examples", names);
}

static json_t *in_range(json_t *number, const Field *field) {
    return with(with(number, "minimum", json_integer(field->min)), "maximum",
                json_integer(field_max(field)));
}

static json_t *item_schema(const Writer *writer, const Field *field) {
    switch (field->kind) {
    case FIELD_INT: return in_range(typed("integer"), field);
    case FIELD_DECIMAL: return in_range(typed("number"), field);
    case FIELD_DISTANCE: return in_range(inches(), field);
    case FIELD_BOOL: return typed("boolean");
    case FIELD_CHOICE: return one_of(writer->arena, field->choices);
    case FIELD_FLAGS: return one_or_more(one_of(writer->arena, field->choices));
    case FIELD_ENTRY: return entry_name(writer, field->choices);
    case FIELD_POINT: return point(writer);
    case FIELD_UNITS: return one_or_more(word());
    case FIELD_NODE: return json_object();
    default: return word();
    }
}

static json_t *add_fields(const Writer *writer, json_t *map, const Field *fields) {
    for (const Field *field = fields; field && field->name; field++) {
        json_t *form = item_schema(writer, field);
        if (field->list)
            form = field->length > 1 ? tuple_of(form, field->length) : one_or_more(form);
        if (field->help) with(form, "description", json_string(field->help));
        if (field->fallback) with(form, "default", field_default_json(writer->arena, field));
        key(map, field->name, form);
    }
    return map;
}

static json_t *record_of(const Writer *writer, const Field *fields) {
    return add_fields(writer, record(), fields);
}

/* The keys that mark out part of a board. */
static json_t *area(const Writer *writer) {
    json_t *map = record();
    if (writer->system->space == &table_space) {
        key(map, "rect", tuple_of(inches(), 4));
        key(map, "circle", tuple_of(inches(), 3));
        key(map, "polygon", list_of(point(writer)));
        key(map, "line", list_of(point(writer)));
        return key(map, "width", inches());
    }
    for (int i = 0; i < choices_count(HEX_AREA_KEYS); i++) {
        key(map, choices_name(writer->arena, HEX_AREA_KEYS, i), json_object());
    }
    return map;
}

static json_t *board_schema(const Writer *writer) {
    bool is_table = writer->system->space == &table_space;
    json_t *type = entry_name(writer, "terrain_types");
    json_t *feature = key(area(writer), "type", is_table ? type : one_or_more(type));
    json_t *board = key(record(), "terrain", named(feature));
    key(board, "size", tuple_of(is_table ? inches() : typed("integer"), 2));
    key(board, "tiled", word());
    key(board, "tiles", typed("object"));
    key(board, "layers", one_or_more(word()));
    if (is_table) return key(board, "tile_size", inches());
    key(feature, "elevation", typed("integer"));
    key(board, "layout", one_of(writer->arena, "even-columns|odd-columns|even-rows|odd-rows"));
    key(board, "first", point(writer));
    key(board, "legend", typed("object"));
    return key(board, "map", one_or_more(word()));
}

static json_t *with_type_keys(const Writer *writer, json_t *map) {
    add_fields(writer, map, unit_type_fields);
    key(map, "tags", one_or_more(word()));
    return key(map, "attendant", either(entry_name(writer, "unit_types"), shared(writer, "unit")));
}

static json_t *unit_schema(const Writer *writer) {
    json_t *unit =
        add_fields(writer, record_of(writer, unit_fields), writer->system->unit_types.fields);
    key(unit, "arrive", record_of(writer, arrival_fields));
    key(unit, "aboard", word());
    return with_type_keys(writer, unit);
}

static json_t *doctrine_schema(const Writer *writer) {
    json_t *names = json_array();
    for (int i = 0; i < doctrine_count; i++)
        json_array_append_new(names, json_string(doctrines[i].name));
    json_t *name = json_pack("{so}", "enum", names);
    return either(name, key(record_of(writer, doctrine_fields), "like", json_copy(name)));
}

static json_t *side_schema(const Writer *writer) {
    json_t *order = key(record_of(writer, order_fields), "if", shared(writer, "condition"));
    key(order, "doctrine", shared(writer, "doctrine"));
    json_t *plan = key(record_of(writer, plan_fields), "orders", one_or_more(order));
    key(plan, "doctrine", shared(writer, "doctrine"));
    json_t *side = add_fields(writer, record_of(writer, side_fields), writer->system->side_fields);
    key(side, "units", either(named(shared(writer, "unit")), typed("string")));
    return key(side, "plans", named(plan));
}

static json_t *effect_schema(const Writer *writer) {
    json_t *forms = json_array();
    const EffectSpec *spec;
    for (int i = 0; (spec = system_effect(writer->system, i)); i++) {
        json_t *name = json_pack("{ss ss*}", "const", spec->name, "description", spec->help);
        json_array_append(forms, name);
        json_t *effect = key(record_of(writer, spec->fields), effect_fields->name, name);
        json_array_append_new(forms,
                              with(effect, "required", json_pack("[s]", effect_fields->name)));
    }
    return json_pack("{so}", "anyOf", forms);
}

static json_t *catalog_schema(const Writer *writer, int position) {
    CatalogSpec spec = system_catalog(writer->system, position);
    json_t *entry = add_fields(writer, record_of(writer, like_fields), spec.fields);
    key(entry, "like", entry_name(writer, spec.key));
    if (position == writer->system->catalog_count) with_type_keys(writer, entry);
    if (position > writer->system->catalog_count) add_fields(writer, entry, look_fields);
    return named(entry);
}

/* An including file may change a list's entries through a map of their names or positions. */
static json_t *entries_of(json_t *entry) {
    return either(list_of(entry), named(json_incref(entry)));
}

static json_t *scenario_schema(const Writer *writer) {
    const RuleSystem *system = writer->system;
    json_t *top = record_of(writer, scenario_fields);
    key(top, "house_rules", record_of(writer, system->params));
    for (int i = 0; i < system_catalog_count(system); i++) {
        key(top, system_catalog(system, i).key, catalog_schema(writer, i));
    }
    key(top, "board", board_schema(writer));
    key(top, "zones", named(add_fields(writer, area(writer), zone_fields)));
    key(top, "sides", named(side_schema(writer)));
    json_t *event = key(record_of(writer, event_fields), "if", shared(writer, "condition"));
    key(top, "events", entries_of(key(event, "do", one_or_more(shared(writer, "effect")))));
    json_t *rule = add_fields(writer, record_of(writer, victory_fields), condition_fields);
    key(top, "victory", entries_of(key(rule, "winner", word())));
    key(top, "victory_points", entries_of(record_of(writer, point_rule_fields)));
    key(top, "balance", key(record_of(writer, balance_fields), "fixed", one_or_more(word())));
    key(top, "playtests", record_of(writer, playtest_fields));
    return key(top, "clauses", one_or_more(word()));
}

static void define(const Writer *writer, json_t *definitions, const char *name, json_t *schema) {
    with(definitions, arena_printf(writer->arena, "%s-%s", writer->system->name, name), schema);
}

json_t *schema_json(Arena *arena, const RuleSystem *const *systems) {
    json_t *definitions = json_object();
    json_t *names = json_array();
    json_t *branches = json_array();
    for (; *systems; systems++) {
        const Writer *writer = &(Writer){arena, *systems};
        const char *name = writer->system->name;
        define(writer, definitions, "scenario", scenario_schema(writer));
        define(writer, definitions, "unit", unit_schema(writer));
        define(writer, definitions, "condition", record_of(writer, condition_fields));
        define(writer, definitions, "effect", effect_schema(writer));
        define(writer, definitions, "doctrine", doctrine_schema(writer));
        json_array_append_new(names, json_string(name));
        json_array_append_new(branches, json_pack("{s{s{s{ss}} s[s]} so}", "if", "properties",
                                                  "rules", "const", name, "required", "rules",
                                                  "then", shared(writer, "scenario")));
    }
    json_t *required = json_array();
    for (const Field *field = scenario_fields; field->name; field++) {
        if (field->required) json_array_append_new(required, json_string(field->name));
    }
    return json_pack("{ss ss ss s{s{so}} s[{so}{s[s]}] so so}", "$schema",
                     "http://json-schema.org/draft-07/schema#", "title", "sandtable scenario",
                     "type", "object", "properties", "rules", "enum", names, "anyOf", "required",
                     required, "required", "include", "allOf", branches, "definitions",
                     definitions);
}
