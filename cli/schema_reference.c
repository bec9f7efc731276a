#include "cli/schema.h"
#include "sim/doc/force.h"
#include "sim/doc/text.h"
#include "sim/doc/tiled.h"
#include "sim/space/hex.h"
#include "sim/space/shape.h"

static void add_cell(Text *page, const char *text) {
    text_add(page, " ");
    for (; text && *text; text++) {
        if (*text == '|') text_add(page, "\\");
        text_add_bytes(page, *text == '\n' ? " " : text, 1);
    }
    text_add(page, " |");
}

static void add_head(Text *page, const char *headings) {
    text_add(page, "\n|");
    for (int i = 0; i < choices_count(headings); i++)
        add_cell(page, choices_name(page->arena, headings, i));
    text_add(page, "\n|");
    for (int i = 0; i < choices_count(headings); i++) text_add(page, "---|");
    text_add(page, "\n");
}

/* A row of a name and its meaning. */
static void add_pair(Text *page, const char *name, const char *help) {
    text_printf(page, "| `%s` |", name);
    add_cell(page, help);
    text_add(page, "\n");
}

/* With a system, the fields are its parameters. */
static void add_rows(Text *page, const Field *fields, const RuleSystem *system) {
    for (const Field *field = fields; field && field->name; field++) {
        text_printf(page, "| `%s` |", field->name);
        add_cell(page, field_form(page->arena, field));
        add_cell(page, field->fallback ? field->fallback : field->required ? "*required*" : "");
        if (system) {
            const char *clause = parameter_clause(system, field);
            add_cell(page, arena_printf(page->arena, "%s%s%s", clause ? clause : "",
                                        clause ? ", " : "", words_for_basis(field->basis)));
        }
        add_cell(page, field->help);
        text_add(page, "\n");
    }
}

static void add_fields(Text *page, const Field *fields, const Field *more) {
    if (!fields || !fields->name) return;
    add_head(page, "key|takes|default|meaning");
    add_rows(page, fields, NULL);
    add_rows(page, more, NULL);
}

static void add_effects(Text *page, const EffectSpec *effects, int count) {
    for (const EffectSpec *effect = effects; effect < effects + count; effect++) {
        text_printf(page, "\n**`effect: %s`** %s\n", effect->name,
                    effect->help ? effect->help : "");
        add_fields(page, effect->fields, NULL);
    }
}

static const struct {
    const char *title, *where;
    const Field *fields, *more;
} sections[] = {
    {"Top level", "A system may add catalogs of its own, listed under its name below.",
     scenario_fields, NULL},
    {"Zones",
     "`zones.NAME`: a [shape](scenarios.md#the-board), or an area of a [hex board](hex-boards.md), "
     "and:",
     zone_fields, NULL},
    {"Sides", "`sides.NAME`, with the system's side fields.", side_fields, NULL},
    {"Units", "`sides.NAME.units.NAME`, with any of the system's unit fields.", unit_fields,
     unit_type_fields},
    {"Arrivals", "A unit's `arrive`.", arrival_fields, NULL},
    {"Unit types", "`unit_types.NAME`, with any of the system's unit fields.", like_fields,
     unit_type_fields},
    {"Terrain types", "`terrain_types.NAME`, with any of the system's terrain fields.", like_fields,
     look_fields},
    {"Conditions", "An `if`, or part of a victory rule. Every test that is given must hold.",
     condition_fields, NULL},
    {"Victory rules", "An entry of `victory`, with the keys of a condition.", victory_fields, NULL},
    {"Victory points", "An entry of `victory_points`.", point_rule_fields, NULL},
    {"Balance", "`balance`.", balance_fields, NULL},
    {"Playtests", "`playtests`.", playtest_fields, NULL},
    {"Events", "An entry of `events`.", event_fields, NULL},
    {"Plans", "`sides.NAME.plans.NAME`.", plan_fields, NULL},
    {"Orders", "An entry of a plan's `orders`.", order_fields, NULL},
    {"Doctrines", "A `doctrine` is one of the names in the second table, or a map of:", like_fields,
     doctrine_fields},
};

static const struct {
    const char *what;
    int limit;
} limits[] = {
    {"megabytes in a scenario and all the files it names", MAX_FILE_MEGABYTES},
    {"files in one scenario", MAX_DOCUMENT_FILES},
    {"levels of nesting", MAX_DOCUMENT_DEPTH},
    {"values, counting each use of an alias or an include", MAX_DOCUMENT_VALUES},
    {"keys in one map", MAX_MAP_KEYS},
    {"bytes in a name", MAX_NAME_BYTES},
    {"tags, or values in a list of zones, numbers or names from a catalog", MAX_LIST},
    {"turns", MAX_TURNS},
    {"units on a side, attendants included", MAX_SIDE_UNITS},
    {"unit types", MAX_CATALOG_ENTRIES},
    {"terrain types", MAX_TERRAIN_TYPES},
    {"inches along a table", MAX_BOARD_INCHES},
    {"terrain shapes, counting each leg and bend of a line", MAX_FEATURES},
    {"points in a polygon or a line", MAX_SHAPE_POINTS},
    {"hexes", MAX_HEXES},
    {"zones, beside the four edges", MAX_ZONES - EDGE_COUNT},
    {"events", MAX_EVENTS},
    {"victory rules, and entries of `victory_points`", MAX_VICTORY_RULES},
    {"plans for a side", MAX_PLANS},
    {"orders in a plan, and effects in an event", MAX_ORDERS},
    {"rows in a CSV force", MAX_FORCE_ROWS},
    {"columns in a CSV force", MAX_FORCE_COLUMNS},
    {"tiles in a layer of a Tiled map", MAX_MAP_TILES},
    {"layers read from a Tiled map", MAX_MAP_LAYERS},
    {"entries of `tiles`", MAX_TILE_RULES},
};

static void add_common(Text *page) {
    for (int i = 0; i < COUNT_OF(sections); i++) {
        text_printf(page, "\n### %s\n\n%s\n", sections[i].title, sections[i].where);
        add_fields(page, sections[i].fields, sections[i].more);
    }
    add_head(page, "doctrine|meaning");
    for (int i = 0; i < doctrine_count; i++) add_pair(page, doctrines[i].name, doctrines[i].help);
    text_add(page, "\n### Effects\n\nAn entry of an event's `do`. A system may add others.\n");
    add_effects(page, kernel_effects, kernel_effect_count);
    text_add(page, "\n### Limits\n\nInput beyond one is refused, with a message that names it.\n");
    add_head(page, "at most|of");
    for (int i = 0; i < COUNT_OF(limits); i++)
        text_printf(page, "| %d | %s |\n", limits[i].limit, limits[i].what);
}

static void add_catalog(Text *page, const RuleSystem *system, CatalogSpec spec) {
    text_printf(page, "\n### %s: %s\n\n", system->name, spec.key);
    if (spec.help) text_printf(page, "%s\n\n", spec.help);
    const Node *entries = shipped_entries(page->arena, system, spec.key);
    for (int i = 0; i < entries->count; i++) {
        text_printf(page, "%s`%s`", i == 0 ? "Shipped: " : ", ", entries->keys[i]->text);
    }
    text_add(page, entries->count > 0 ? ".\n" : "None are shipped.\n");
    if (name_equal(spec.key, "unit_types"))
        text_add(
            page,
            "\nThe unit fields: a type gives them, and a unit may give any of them for itself.\n");
    add_fields(page, spec.fields, NULL);
}

static void add_system(Text *page, const RuleSystem *system) {
    const char *name = system->name;
    text_printf(
        page,
        "\n## %s\n\n%s. [Its page](rules/%s.md) explains the rules, and `sandtable rules %s` "
        "prints its clauses and the values of its shipped types.\n",
        name, system->title, name, name);
    add_catalog(page, system, system_catalog(system, system->catalog_count));
    add_catalog(page, system, system_catalog(system, system->catalog_count + 1));
    for (int i = 0; i < system->catalog_count; i++) add_catalog(page, system, system->catalogs[i]);
    if (system->side_fields) text_printf(page, "\n### %s: side fields\n", name);
    add_fields(page, system->side_fields, NULL);
    if (system->effect_count > 0) {
        text_printf(page, "\n### %s: effects\n", name);
        add_effects(page, system->effects, system->effect_count);
    }
    if (system->tasks)
        text_printf(page, "\n### %s: tasks\n\n%s.\n", name,
                    choices_listed(page->arena, system->tasks));
    if (system->measure_count > 0) {
        text_printf(page, "\n### %s: measures\n", name);
        add_head(page, "measure|meaning");
    }
    for (int i = 0; i < system->measure_count; i++)
        add_pair(page, system->measures[i].name, system->measures[i].help);
    text_printf(page, "\n### %s: house_rules\n", name);
    add_head(page, "key|takes|default|clause, basis|meaning");
    add_rows(page, system->params, system);
}

const char *schema_reference(Arena *arena, const RuleSystem *const *systems) {
    Text page = {.arena = arena};
    text_add(
        &page,
        "# Scenario reference\n\nEvery key of a scenario file. [Writing scenarios](scenarios.md) "
        "shows how they fit together.\nThis page is made from the declarations that the loader "
        "reads, by `build/sandtable schema --reference > docs/reference.md`.\n\n"
        "- [All systems](#all-systems), and their [limits](#limits)\n");
    for (int i = 0; systems[i]; i++)
        text_printf(&page, "- [%s](#%s)\n", systems[i]->name, systems[i]->name);
    text_add(&page, "\n## All systems\n");
    add_common(&page);
    for (; *systems; systems++) add_system(&page, *systems);
    return text_get(&page);
}
