/* From names to positions: sides, zones, units, catalog entries and events. */
#include <string.h>

#include "sim/doc/text.h"
#include "sim/scenario/loading.h"

/* Names that lie at even steps in memory, as the members of an array of records do. */
typedef struct Names {
    const void *first;
    size_t step;
    int count;
} Names;

static const char *name_at(Names names, int index) {
    return *(const char *const *)((const char *)names.first + (size_t)index * names.step);
}

static int find_among(Names names, const char *name) {
    for (int i = 0; i < names.count; i++) {
        if (name_equal(name_at(names, i), name)) return i;
    }
    return NONE;
}

static Names side_names(const Game *game) { return (Names){game->sides, sizeof(Side), SIDES}; }

int game_find_side(const Game *game, const char *name) {
    return find_among(side_names(game), name);
}

int game_find_unit(const Game *game, int side, const char *name) {
    int first = side == NONE ? 0 : game->sides[side].first;
    int end = side == NONE ? game->unit_count : game->sides[side].end;
    for (int unit = first; unit < end; unit++) {
        const UnitInfo *info = &game->units[unit];
        if (name_equal(info->name, name) || name_equal(info->group, name)) return unit;
    }
    return NONE;
}

static Names names_for(const Load *load, const Field *field) {
    const Game *game = load->loader.game;
    const RuleSystem *system = game->system;
    if (field->kind == FIELD_SIDE) return side_names(game);
    if (field->kind == FIELD_ZONE) return (Names){game->zones, sizeof(Zone), game->zone_count};
    for (int i = 0; i < system_catalog_count(system); i++) {
        if (strcmp(system_catalog(system, i).key, field->choices) != 0) continue;
        return (Names){load->catalogs[i].names, sizeof(char *), load->catalogs[i].count};
    }
    if (strcmp(field->choices, "measures") == 0) {
        return (Names){system->measures, sizeof(Measure), system->measure_count};
    }
    if (strcmp(field->choices, "clauses") == 0) {
        return (Names){system->clauses, sizeof(Clause), system->clause_count};
    }
    bool is_event = strcmp(field->choices, "events") == 0;
    return (Names){load->event_names, sizeof(char *), is_event ? game->event_count : 0};
}

int load_reference(Load *load, const Node *node, const char *what, const Field *field) {
    Reader *reader = &load->loader.reader;
    if (field->kind == FIELD_ENTRY && strcmp(field->choices, "tasks") == 0) {
        return node_read_choice(reader, node, what, load->loader.game->system->tasks);
    }
    Names names = names_for(load, field);
    const char *text = node_text(node);
    int index = text ? find_among(names, text) : NONE;
    if (index != NONE) return index;

    Text choices = {.arena = reader->arena};
    for (int i = 0; i < names.count && reader->diag->errors < MAX_MESSAGES; i++) {
        text_join(&choices, "|", name_at(names, i));
    }
    const char *among = field->kind == FIELD_SIDE   ? "sides"
                        : field->kind == FIELD_ZONE ? "zones"
                                                    : field->choices;
    diag_error(reader->diag, node->at, "%s is %s, which is not among the %s; %s", what,
               node_describe(reader->arena, node), among,
               choices_hint(reader->arena, text_get(&choices), text ? text : ""));
    return NONE;
}

bool load_check_name(Load *load, const Node *name) {
    Reader *reader = &load->loader.reader;
    size_t length = strlen(name->text);
    bool plain = strcspn(name->text, ".|") == length;
    for (size_t i = 0; i < length; i++) plain = plain && (unsigned char)name->text[i] >= ' ';
    if (plain && length > 0 && length <= MAX_NAME_BYTES) return true;
    diag_error(reader->diag, name->at,
               "%s cannot be a name; use 1 to %d letters, with no dot, | or line break",
               node_describe(reader->arena, name), MAX_NAME_BYTES);
    return false;
}

bool load_has_entries(Load *load, const Node *node, const char *what) {
    return node_given(node) && node_expect(&load->loader.reader, node, what, NODE_MAP);
}

bool load_within(Load *load, const Node *node, int count, int limit, const char *what) {
    if (count <= limit) return true;
    diag_error(load->loader.reader.diag, node->at, "%d %s are beyond the limit of %d; use fewer",
               count, what, limit);
    return false;
}
