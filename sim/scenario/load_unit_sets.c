/* The units that a word stands for: by name, copy, type, tag or sort. */
#include <stdlib.h>
#include <string.h>

#include "sim/doc/text.h"
#include "sim/scenario/loading.h"

static int find_group(const Load *load, int side, const char *name) {
    for (int g = 0; g < load->group_count; g++) {
        if (load->groups[g].side == side && name_equal(load->groups[g].name, name)) return g;
    }
    return NONE;
}

int load_find_group(const Load *load, int side, const char *name, int *copy) {
    *copy = NONE;
    int group = find_group(load, side, name);
    size_t length = strlen(name);
    if (group != NONE || length > MAX_NAME_BYTES) return group;

    char stem[MAX_NAME_BYTES + 1] = "";
    while (length > 0 && name[length - 1] >= '0' && name[length - 1] <= '9') length--;
    long number = strtol(name + length, NULL, 10);
    if (length < 2 || !strchr("-_ ", name[length - 1]) || number < 1 || number > MAX_SIDE_UNITS) {
        return NONE;
    }
    *copy = (int)number - 1;
    return find_group(load, side, memcpy(stem, name, length - 1));
}

static bool has_tag(const Node *tags, const char *word) {
    for (int i = 0; i < node_list_count(tags); i++) {
        const char *tag = node_text(node_list_item(tags, i));
        if (tag && name_equal(tag, word)) return true;
    }
    return false;
}

static void add_unit(const Game *game, int unit, bool *set) {
    set[unit] = true;
    if (game->units[unit].attendant != NONE) set[game->units[unit].attendant] = true;
}

static void add_group(const Game *game, const Group *group, bool *set) {
    for (int c = 0; c < group->keys.count; c++)
        add_unit(game, group->first + c * group->stride, set);
}

/* Adds the side's units that a word stands for. A unit's name comes before a type or a tag. False
 * if the side has no entry that answers to it, even one with a count of 0. */
static bool add_named(const Load *load, int side, const char *word, bool *set) {
    const Game *game = load->loader.game;
    int copy;
    int named = load_find_group(load, side, word, &copy);
    bool by_name = named != NONE && copy == NONE;
    bool found = false;
    for (int g = 0; g < load->group_count; g++) {
        const Group *group = &load->groups[g];
        if (group->side != side || (by_name && g != named)) continue;
        if (!by_name && !name_equal(group->model.type, word) && !has_tag(group->keys.tags, word) &&
            !has_tag(group->type_tags, word)) {
            continue;
        }
        found = true;
        add_group(game, group, set);
    }
    if (found) return true;
    if (named != NONE) {
        const Group *group = &load->groups[named];
        if (copy < group->keys.count) add_unit(game, group->first + copy * group->stride, set);
        return true;
    }
    int unit = game_find_unit(game, side, word);
    if (unit != NONE) add_unit(game, unit, set);
    return unit != NONE;
}

/* The field that says what sort a unit is: the first choice that a type must make, or failing that
 * the first that it may. NULL if there is none. */
static const Field *sort_field(const RuleSystem *system) {
    const Field *first = NULL;
    for (const Field *field = system->unit_types.fields; field && field->name; field++) {
        if (field->kind != FIELD_CHOICE || field->list) continue;
        if (field->required) return field;
        if (!first) first = field;
    }
    return first;
}

/* Its value for an entry, or NULL. */
static const char *sort_of(const Game *game, const Group *group) {
    const Field *field = sort_field(game->system);
    if (!field || group->keys.type == NONE) return NULL;
    int32_t sort = *(const int32_t *)((const char *)group->model.profile + field->offset);
    return sort == NONE ? NULL : choices_name(game->arena, field->choices, sort);
}

static bool add_sort(const Load *load, int side, const char *word, bool *set) {
    const Game *game = load->loader.game;
    bool found = false;
    for (const Group *group = load->groups; group < &load->groups[load->group_count]; group++) {
        const char *sort = group->side == side ? sort_of(game, group) : NULL;
        if (!sort || !name_equal(sort, word)) continue;
        found = true;
        add_group(game, group, set);
    }
    return found;
}

/* Adds what a word stands for on one side. A sort is the last resort, and no type's name is one. */
static bool add_on_side(const Load *load, int side, const char *word, bool *set) {
    const Catalog *types = &load->loader.game->unit_types;
    return add_named(load, side, word, set) ||
           (name_find(types->names, types->count, word) == NONE && add_sort(load, side, word, set));
}

static void join_once(Text *words, NameTable *seen, const char *word) {
    if (word && name_table_add(seen, word, 0) == NONE) text_join(words, "|", word);
}

static void report_no_units(Load *load, const Node *node, int side, const char *word) {
    Reader *reader = &load->loader.reader;
    Text words = {.arena = reader->arena};
    NameTable seen = {.arena = reader->arena};
    for (int g = 0; g < load->group_count && reader->diag->errors < MAX_MESSAGES; g++) {
        const Group *group = &load->groups[g];
        if (side != NONE && group->side != side) continue;
        join_once(&words, &seen, group->name);
        join_once(&words, &seen, group->model.type);
        join_once(&words, &seen, sort_of(load->loader.game, group));
        const Node *tags[] = {group->keys.tags, group->type_tags};
        for (int t = 0; t < COUNT_OF(tags); t++) {
            for (int i = 0; i < node_list_count(tags[t]); i++) {
                join_once(&words, &seen, node_text(node_list_item(tags[t], i)));
            }
        }
    }
    diag_error(reader->diag, node->at, "%s is not the name, type or tag of a unit%s%s; %s",
               node_describe(reader->arena, node), side == NONE ? "" : " of ",
               side == NONE ? "" : load->loader.game->sides[side].name,
               choices_hint(reader->arena, text_get(&words), word));
}

static void add_word(Load *load, const Node *node, int side, bool *set) {
    Reader *reader = &load->loader.reader;
    const Game *game = load->loader.game;
    if (!node_expect(reader, node, "a unit's name, type or tag", NODE_SCALAR)) return;
    const char *word = node->text;
    const char *dot = strchr(word, '.');
    bool either = side == NONE || load->units_of_either;
    if (dot) {
        const char *name = arena_copy(reader->arena, word, (size_t)(dot - word));
        int named = load_reference(load, node_scalar(reader->arena, node->at, name), "the side",
                                   &(Field){.kind = FIELD_SIDE});
        if (named == NONE) return;
        side = named;
        word = dot + 1;
        either = false;
    }
    bool found = add_on_side(load, side == NONE ? 0 : side, word, set);
    if (side == NONE || (either && !found)) {
        found |= add_on_side(load, side == NONE ? 1 : side_other(side), word, set);
    }
    if (found) return;
    if (name_find(game->unit_types.names, game->unit_types.count, word) != NONE) {
        diag_warning(reader->diag, node->at, "no unit here is of the type \"%s\"", word);
    } else {
        report_no_units(load, node, either ? NONE : side, word);
    }
}

UnitSet loader_read_units(Loader *loader, const Node *node, int side) {
    if (!node_given(node)) return NULL;
    Load *load = load_of(loader);
    bool *set = ARENA_NEW(loader->reader.arena, bool, loader->game->unit_count);
    int count = node_list_count(node);
    if (!load_within(load, node, count, MAX_SIDE_UNITS, "names")) return set;
    for (int i = 0; i < count; i++) add_word(load, node_list_item(node, i), side, set);
    return set;
}
