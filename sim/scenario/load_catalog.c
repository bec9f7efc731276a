/* Unit types, terrain types and a system's other catalogs: its data, with the scenario's laid over.
 */
#include <string.h>

#include "sim/doc/document.h"
#include "sim/scenario/loading.h"

enum { LONGEST_LIKE_CHAIN = 32 };

static const void *parse_data(Reader *reader, const void *recipe) {
    const RuleSystem *system = recipe;
    const Asset *data = asset_find(system->assets, "data.yaml");
    if (!data) return node_new(reader->arena, NODE_MAP, (Place){.file = system->name});
    const char *file = arena_printf(reader->arena, "rules/%s/data.yaml", system->name);
    return document_parse(reader, file, data->text, data->size);
}

static const Node *system_data(Load *load) {
    const RuleSystem *system = load->loader.game->system;
    uint64_t key = cache_key((uintptr_t)system->assets, 's');
    return cache_get(load->lease, &load->loader.reader, key, parse_data, system).value;
}

/* A shipped entry keeps its own spelling, and its place, however the scenario writes it. */
static void gather(Load *load, const char *key, const Node *shipped, int limit, Catalog *catalog) {
    Arena *arena = load->loader.reader.arena;
    const Node *own = node_get(load->loader.game->root, key);
    if (!load_has_entries(load, own, key)) own = NULL;
    if (!load_has_entries(load, shipped, key)) shipped = NULL;
    const Node *all = document_merge(arena, shipped, own);
    if (!all) return;

    catalog->count = load_within(load, all, all->count, limit, key) ? all->count : limit;
    catalog->names = ARENA_NEW(arena, const char *, catalog->count);
    catalog->nodes = ARENA_NEW(arena, const Node *, catalog->count);
    for (int i = 0; i < catalog->count; i++) {
        bool is_shipped = shipped && i < shipped->count;
        if (!is_shipped) load_check_name(load, all->keys[i]);
        catalog->names[i] = (is_shipped ? shipped : all)->keys[i]->text;
        catalog->nodes[i] = (is_shipped && !node_given(all->items[i]) ? shipped : all)->items[i];
    }
}

void load_catalog_names(Load *load) {
    Game *game = load->loader.game;
    const Node *data = system_data(load);
    int count = system_catalog_count(game->system);
    load->catalogs = ARENA_NEW(game->arena, Catalog, count);
    for (int i = 0; i < count; i++) {
        const char *key = system_catalog(game->system, i).key;
        int limit = i == count - 1 ? MAX_TERRAIN_TYPES : MAX_CATALOG_ENTRIES;
        gather(load, key, node_get(data, key), limit, &load->catalogs[i]);
    }
    game->terrain_types = load->catalogs[count - 1];
}

/* An entry's map laid over those that it is `like`. */
static const Node *resolve(Load *load, const CatalogSpec *spec, const Catalog *catalog, int index) {
    Reader *reader = &load->loader.reader;
    const Node *whole = catalog->nodes[index];
    for (int links = 0;; links++) {
        const Node *like = node_get(catalog->nodes[index], "like");
        if (!node_text(like)) return whole;
        Field field = {.kind = FIELD_ENTRY, .choices = spec->key};
        int parent = load_reference(load, like, "like", &field);
        if (parent == NONE || parent == index) return whole;
        if (links == LONGEST_LIKE_CHAIN) {
            diag_error(
                reader->diag, like->at,
                "`like` leads round in a circle, or beyond the limit of %d steps; remove one",
                LONGEST_LIKE_CHAIN);
            return whole;
        }
        whole = document_merge(reader->arena, catalog->nodes[parent], whole);
        index = parent;
    }
}

static void read_catalog(Load *load, int position) {
    Game *game = load->loader.game;
    CatalogSpec spec = system_catalog(game->system, position);
    Catalog *catalog = &load->catalogs[position];
    bool is_units = position == game->system->catalog_count;
    bool is_terrain = position > game->system->catalog_count;
    const Field *extra = is_units ? unit_type_fields : is_terrain ? look_fields : NULL;

    char *entries = arena_alloc(game->arena, (size_t)catalog->count, spec.size);
    const Node **nodes = ARENA_NEW(game->arena, const Node *, catalog->count);
    void *defaults = arena_alloc(game->arena, 1, spec.size);
    fields_reset(load, spec.fields, defaults);
    if (is_terrain) game->terrain_looks = ARENA_NEW(game->arena, const char *, catalog->count);
    for (int i = 0; i < catalog->count; i++) {
        void *entry = memcpy(entries + (size_t)i * spec.size, defaults, spec.size);
        EntryKeys keys = {0};
        if (is_terrain) fields_reset(load, look_fields, &keys);
        nodes[i] = resolve(load, &spec, catalog, i);
        fields_overlay(
            load, nodes[i], NULL, spec.key,
            PARTS({spec.fields, entry}, {like_fields, &keys}, {extra, is_terrain ? &keys : NULL}));
        /* A unit may supply what its type leaves out. */
        if (!is_units) fields_require(load, nodes[i], NULL, catalog->names[i], spec.fields);
        if (is_terrain) {
            game->terrain_looks[i] = choices_name(game->arena, look_fields->choices, keys.look);
        }
    }
    catalog->nodes = nodes;
    catalog->entries = entries;
    catalog->size = spec.size;
}

void load_catalogs(Load *load) {
    Game *game = load->loader.game;
    int own = game->system->catalog_count;
    for (int i = 0; i < system_catalog_count(game->system); i++) read_catalog(load, i);
    game->catalogs = load->catalogs;
    game->unit_types = load->catalogs[own];
    game->terrain_types = load->catalogs[own + 1];
}

static bool is_used(const Load *load, int position, int entry) {
    if (position != load->loader.game->system->catalog_count) return false;
    for (int g = 0; g < load->group_count; g++) {
        if (load->groups[g].keys.type == entry) return true;
    }
    return false;
}

/* A slip in the name of an entry that was to be changed makes a new one, and changes nothing. */
static void check_new_entries(Load *load, int position, const Node *data) {
    Reader *reader = &load->loader.reader;
    const RuleSystem *system = load->loader.game->system;
    const char *key = system_catalog(system, position).key;
    const Catalog *catalog = &load->catalogs[position];
    const Node *own = node_get(load->loader.game->root, key);
    const Node *shipped = node_get(data, key);
    int shipped_count = shipped ? int_min(shipped->count, catalog->count) : 0;
    if (catalog->count == shipped_count) return;
    const char *names = choices_join(reader->arena, catalog->names, shipped_count);
    for (int i = shipped_count; i < catalog->count; i++) {
        const Node *name = own->keys[node_index(own, catalog->names[i])];
        bool from_flag = name->at.line == 0;
        if (!from_flag && position != system->catalog_count) continue;
        if (node_get(catalog->nodes[i], "like") || is_used(load, position, i)) continue;
        const char *nearest = choices_nearest(reader->arena, names, name->text);
        if (!nearest) continue;
        (from_flag ? diag_error : diag_warning)(
            reader->diag, name->at,
            "\"%s\" makes a new entry of %s, and changes none; did you mean \"%s\"?", name->text,
            key, nearest);
    }
}

void load_check_new_entries(Load *load) {
    const Node *data = system_data(load);
    for (int i = 0; i < system_catalog_count(load->loader.game->system); i++)
        check_new_entries(load, i, data);
}
