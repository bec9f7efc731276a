#include "experiments/study/path.h"

#include <string.h>

Texts path_split(Arena *arena, const char *path) {
    const char **steps = ARENA_NEW(arena, const char *, strlen(path) + 1);
    int count = 0;
    for (char *step = arena_text(arena, path); step;) {
        steps[count++] = step;
        step = strchr(step, '.');
        if (step) *step++ = '\0';
    }
    return (Texts){steps, count};
}

bool path_is(Arena *arena, Texts steps, const char *pattern) {
    Texts wanted = path_split(arena, pattern);
    if (wanted.count != steps.count) return false;
    for (int i = 0; i < steps.count; i++) {
        if (wanted.at[i][0] != '*' && !name_equal(wanted.at[i], steps.at[i])) return false;
    }
    return true;
}

const char *path_of_entry(Arena *arena, const char *path, const Node *parent, int index) {
    const char *name = parent->kind == NODE_MAP ? parent->keys[index]->text
                                                : node_text(node_get(parent->items[index], "name"));
    if (name && !strpbrk(name, ".=") && node_index(parent, name) == index) {
        return arena_printf(arena, "%s.%s", path, name);
    }
    return arena_printf(arena, "%s.%d", path, index);
}

bool paths_overlap(Arena *arena, const Node *root, const char *a, const char *b) {
    Texts left = path_split(arena, a);
    Texts right = path_split(arena, b);
    const Node *node = root;
    for (int i = 0; i < left.count && i < right.count; i++) {
        const char *step = strcmp(left.at[i], "*") == 0 ? right.at[i] : left.at[i];
        int index = node ? node_index(node, step) : NONE;
        bool same =
            index != NONE ? index == node_index(node, right.at[i]) : name_equal(step, right.at[i]);
        if (!same) return false;
        node = index != NONE ? node->items[index] : NULL;
    }
    return true;
}

const char *path_fixed_by(Arena *arena, const Game *game, const char *path) {
    for (int i = 0; i < game->balance.fixed_count; i++) {
        const char *fixed = game->balance.fixed[i];
        if (paths_overlap(arena, game->root, fixed, path)) return fixed;
    }
    return NULL;
}

static const char *written(Arena *arena, const Node *node) {
    return node->kind == NODE_SCALAR ? node->text : document_write_inline(arena, node);
}

static const char *field_default(const Field *fields, const char *name) {
    for (; fields && fields->name; fields++) {
        if (name_equal(fields->name, name)) return fields->fallback;
    }
    return NULL;
}

static const char *catalog_value(Arena *arena, const CatalogSpec *spec, const Catalog *catalog,
                                 const char *entry, const char *field) {
    int index = entry ? name_find(catalog->names, catalog->count, entry) : NONE;
    if (index == NONE) return NULL;
    const Node *node = node_get(catalog->nodes[index], field);
    return node_given(node) ? written(arena, node) : field_default(spec->fields, field);
}

static const char *default_value(Arena *arena, const Game *game, Texts steps) {
    const RuleSystem *system = game->system;
    const char *last = steps.at[steps.count - 1];
    if (path_is(arena, steps, "turns")) return arena_printf(arena, "%d", game->turns);
    if (path_is(arena, steps, "sides.*.units.*.count")) return "1";
    if (path_is(arena, steps, "events.*.times")) return "1";
    if (path_is(arena, steps, "events.*.chance")) return "100";
    if (path_is(arena, steps, "house_rules.*")) return field_default(system->params, last);
    if (path_is(arena, steps, "sides.*.*")) return field_default(system->side_fields, last);
    if (path_is(arena, steps, "sides.*.units.*.*")) {
        const char *type = arena_printf(arena, "sides.%s.units.%s.type", steps.at[1], steps.at[3]);
        return catalog_value(arena, &system->unit_types, &game->unit_types,
                             node_text(node_find(game->root, type)), last);
    }
    if (steps.count != 3) return NULL;
    if (name_equal(steps.at[0], system->unit_types.key)) {
        return catalog_value(arena, &system->unit_types, &game->unit_types, steps.at[1], last);
    }
    if (name_equal(steps.at[0], system->terrain_types.key)) {
        return catalog_value(arena, &system->terrain_types, &game->terrain_types, steps.at[1],
                             last);
    }
    for (int i = 0; i < system->catalog_count; i++) {
        if (!name_equal(steps.at[0], system->catalogs[i].key)) continue;
        return catalog_value(arena, &system->catalogs[i], &game->catalogs[i], steps.at[1], last);
    }
    return NULL;
}

const char *path_value(Arena *arena, const Game *game, const char *path) {
    const Node *node = node_find(game->root, path);
    return node_given(node) ? written(arena, node)
                            : default_value(arena, game, path_split(arena, path));
}
