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
