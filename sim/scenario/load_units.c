/* Sides, their entries of `units`, and the copies of each. */
#include <stdlib.h>
#include <string.h>

#include "sim/doc/text.h"
#include "sim/scenario/loading.h"

void load_side_names(Load *load) {
    static const char *const stand_ins[] = {"the first side", "the second side"};
    Reader *reader = &load->loader.reader;
    const Node *map = load->keys.sides;
    bool is_map = load_has_entries(load, map, "sides");
    for (int s = 0; s < SIDES; s++) {
        Side *side = &load->loader.game->sides[s];
        side->name = stand_ins[s];
        if (!is_map || s >= map->count) continue;
        side->name = map->keys[s]->text;
        side->node = map->items[s];
        if (load_check_name(load, map->keys[s]) && name_equal(side->name, "draw")) {
            diag_error(reader->diag, map->keys[s]->at, "a side cannot be called draw; rename it");
        }
    }
    if (is_map && map->count > SIDES) {
        const char *both = choices_join(
            reader->arena, (const char *[]){map->keys[0]->text, map->keys[1]->text}, SIDES);
        diag_error(reader->diag, map->keys[SIDES]->at, "%s is a third side, and a game has two; %s",
                   node_describe(reader->arena, map->keys[SIDES]),
                   choices_hint(reader->arena, both, map->keys[SIDES]->text));
    } else if (is_map && map->count < SIDES) {
        diag_error(reader->diag, map->at, "a game has two sides, not %d; add the other",
                   map->count);
    }
}

static int find_kind(Load *load, const Group *group) {
    Game *game = load->loader.game;
    for (const Group *other = load->groups; other < group; other++) {
        if (other->side == group->side && other->keys.count > 0 &&
            other->profile_hash == group->profile_hash) {
            return other->model.kind;
        }
    }
    return game->kind_count++;
}

/* Returns the tags, or NULL if there are too many. */
static const Node *check_tags(Load *load, const Node *tags) {
    if (!load_within(load, tags, node_list_count(tags), MAX_LIST, "tags")) return NULL;
    for (int i = 0; i < node_list_count(tags); i++) {
        const Node *tag = node_list_item(tags, i);
        if (node_expect(&load->loader.reader, tag, "a tag", NODE_SCALAR))
            load_check_name(load, tag);
    }
    return tags;
}

/* Reads an entry, with its type beneath it. One that fails keeps its name and has no copies. */
static Group *read_group(Load *load, int side, const char *name, const Node *node) {
    Game *game = load->loader.game;
    const Catalog *types = &game->unit_types;
    const Field *profile_fields = game->system->unit_types.fields;
    const char *what = arena_printf(game->arena, "the unit \"%s\"", name);
    Group *group = &load->groups[load->group_count++];
    *group = (Group){.name = name, .node = node, .side = side, .attendant = NONE, .master = NONE};
    UnitKeys *keys = &group->keys;

    const char *type_name = node_text(node_get(node, "type"));
    int type = type_name ? name_find(types->names, types->count, type_name) : NONE;
    const Node *base = type == NONE ? NULL : types->nodes[type];
    void *profile = arena_alloc(game->arena, 1, types->size);
    if (base) memcpy(profile, catalog_entry(types, type), types->size);
    fields_reset(load, unit_fields, keys);
    keys->attendant = node_get(base, "attendant");
    fields_overlay(load, node, base, "a unit",
                   PARTS({unit_fields, keys}, {unit_type_fields, keys}, {profile_fields, profile}));
    fields_require(load, node, NULL, what, unit_fields);
    if (base) fields_require(load, node, base, what, profile_fields);
    if (!base) keys->count = 0;
    keys->tags = check_tags(load, keys->tags);
    group->type_tags = check_tags(load, node_get(base, "tags"));
    group->profile_hash = cache_key(fields_hash(profile_fields, profile), (uint64_t)type);

    group->model = (UnitInfo){.group = name,
                              .type = base ? types->names[type] : "",
                              .node = node,
                              .side = side,
                              .type_index = type,
                              .attendant = NONE,
                              .master = NONE,
                              .profile = profile,
                              .needs_place = true,
                              .spacing = DEPLOY_SPACING,
                              .ability = {.strength = 1, .exposure = {100, 100, 100}}};
    load_placement(load, group, what);
    return group;
}

static bool names_attendant(const Node *node) {
    const char *text = node_text(node);
    return node_given(node) && (!text || choices_find("none|false|no", text) == NONE);
}

static void read_attendant(Load *load, Group *master) {
    Reader *reader = &load->loader.reader;
    const Node *node = master->keys.attendant;
    if (node->kind == NODE_SCALAR) {
        Node *entry = node_new(reader->arena, NODE_MAP, master->node->at);
        node_add(reader->arena, entry, node_scalar(reader->arena, node->at, "type"), node);
        node = entry;
    }
    Group *group = read_group(load, master->side, "attendant", node);
    group->name = arena_printf(reader->arena, "%s-%s", master->name, group->model.type);
    group->model.group = group->name;
    if (node_given(node_get(node, "count")) || names_attendant(group->keys.attendant)) {
        diag_error(reader->diag, node->at,
                   "an attendant has no count and no attendant of its own; make it a unit instead");
    }
    group->keys.count = group->keys.type == NONE ? 0 : master->keys.count;
    if (group->keys.type == NONE) return;
    group->master = (int)(master - load->groups);
    master->attendant = (int)(group - load->groups);
}

/* `--set` adds any key that is absent, so a slip in a unit's name makes an entry with no type. */
static bool report_slip(Load *load, const Node *units, int index) {
    Reader *reader = &load->loader.reader;
    const Node *name = units->keys[index];
    if (name->at.line > 0 || node_get(units->items[index], "type")) return false;
    Text others = {.arena = reader->arena};
    for (int i = 0; i < units->count; i++) {
        if (i != index) text_join(&others, "|", units->keys[i]->text);
    }
    diag_error(reader->diag, name->at, "this side has no unit %s; %s",
               node_describe(reader->arena, name),
               choices_hint(reader->arena, text_get(&others), name->text));
    return true;
}

static void read_force(Load *load, int side, const Node *units) {
    Game *game = load->loader.game;
    int first = load->group_count;
    int total = 0;
    for (int i = 0; i < units->count; i++) {
        if (!load_check_name(load, units->keys[i]) || report_slip(load, units, i)) continue;
        Group *group = read_group(load, side, units->keys[i]->text, units->items[i]);
        if (names_attendant(group->keys.attendant)) read_attendant(load, group);
        total += group->keys.count * (group->attendant == NONE ? 1 : 2);
    }
    bool fits = load_within(load, units, total, MAX_SIDE_UNITS, "units on a side");
    for (Group *group = &load->groups[first]; group < &load->groups[load->group_count]; group++) {
        if (!fits) group->keys.count = 0;
        if (group->keys.count > 0) group->model.kind = find_kind(load, group);
        game->unit_count += group->keys.count;
    }
}

static void make_copy(Load *load, const Group *group, int copy, NameTable *names) {
    Game *game = load->loader.game;
    int unit = group->first + copy * group->stride;
    UnitInfo *info = &game->units[unit];
    *info = group->model;
    info->copy = copy;
    info->name = group->name;
    uint64_t id = name_hash(name_hash(0, game->sides[group->side].name), group->name);
    info->id = cache_key(id, (uint64_t)copy);
    if (group->master != NONE) {
        info->master = unit - 1;
        game->units[unit - 1].attendant = unit;
        info->name = arena_printf(game->arena, "%s-%s", game->units[unit - 1].name, info->type);
    } else if (group->keys.count > 1) {
        info->name = arena_printf(game->arena, "%s-%d", group->name, copy + 1);
    }
    if (name_table_add(names, info->name, unit) != NONE) {
        diag_error(load->loader.reader.diag, group->node->at,
                   "two units would be called \"%s\", as copies and attendants are named after "
                   "their entry; rename one entry",
                   info->name);
    }
}

static void make_units(Load *load) {
    Game *game = load->loader.game;
    game->units = ARENA_NEW(game->arena, UnitInfo, game->unit_count);
    int next = 0;
    for (int side = 0; side < SIDES; side++) {
        NameTable names = {.arena = game->arena};
        game->sides[side].first = next;
        for (Group *group = load->groups; group < &load->groups[load->group_count]; group++) {
            if (group->side != side) continue;
            group->stride = group->attendant == NONE && group->master == NONE ? 1 : 2;
            group->first = group->master == NONE ? next : load->groups[group->master].first + 1;
            for (int copy = 0; copy < group->keys.count; copy++)
                make_copy(load, group, copy, &names);
            next += group->keys.count;
        }
        game->sides[side].end = next;
    }
}

void load_sides(Load *load) {
    Game *game = load->loader.game;
    const Node *forces[SIDES] = {NULL};
    int entries = 0;
    for (int s = 0; s < SIDES; s++) {
        Side *side = &game->sides[s];
        void *profile = arena_alloc(game->arena, 1, game->system->side_size);
        side->profile = profile;
        if (!side->node) continue;
        SideKeys keys;
        fields_read(load, side->node, arena_printf(game->arena, "the side \"%s\"", side->name),
                    PARTS({side_fields, &keys}, {game->system->side_fields, profile}));
        if (load_has_entries(load, keys.units, "units") &&
            load_within(load, keys.units, keys.units->count, MAX_SIDE_UNITS, "units on a side")) {
            forces[s] = keys.units;
            entries += keys.units->count;
        }
    }
    load->groups = ARENA_NEW(game->arena, Group, 2 * entries);
    for (int side = 0; side < SIDES; side++) {
        if (forces[side]) read_force(load, side, forces[side]);
    }
    make_units(load);
}

Place loader_unit_place(const Loader *loader, int unit, const char *key) {
    const Node *node = loader->game->units[unit].node;
    const Node *value = key ? node_get(node, key) : NULL;
    /* A fault of the whole unit may come from a flag that changed part of it. */
    for (int i = 0; !value && i < node->count; i++) {
        if (node->items[i]->at.line == 0) return node->items[i]->at;
    }
    return (value ? value : node)->at;
}

void loader_charge(Loader *loader, int side, int unit, int32_t points, const char *format, ...) {
    Game *game = loader->game;
    if (llabs((long long)game->sides[side].points + points) > INT32_MAX / 2) {
        diag_error(loader->reader.diag, game->sides[side].node->at,
                   "this side costs more than the limit of %d points; lower its costs",
                   INT32_MAX / 2 / 100);
        return;
    }
    Charge *charge = ARENA_NEW(game->arena, Charge, 1);
    va_list arguments;
    va_start(arguments, format);
    *charge = (Charge){unit, points, arena_vprintf(game->arena, format, arguments), NULL};
    va_end(arguments);
    Charge **last = &load_of(loader)->last_charge[side];
    *(*last ? &(*last)->next : &game->sides[side].bill) = charge;
    *last = charge;
    game->sides[side].points += points;
    if (unit != NONE) game->units[unit].points += points;
}
