/* From a map's layers and the scenario's `tiles` to the ground of each cell. */
#include "sim/doc/tiled.h"

#include <stdlib.h>
#include <string.h>

#include "sim/doc/text.h"
#include "sim/space/geometry.h"

#define IMPORT_KEYS "tiled|tiles|layers|tile_size"

enum { REMEMBERED_TILES = 1024, MOST_ELEVATION = 100 };

typedef struct Import {
    Files *files;
    Reader *reader;
    const char *file;
    const Node *board, *tiles, *layers;
    json_t *classes; /* of tiles, by number */
    Grid grid;
    bool *painted; /* by cell: some layer has a tile there */
    Text layer_names;
    int layer_count;
    struct {
        uint32_t tile;
        Ground ground;
    } remembered[REMEMBERED_TILES];
    bool faulty;
} Import;

PRINTF_LIKE(3, 4) static void fail(Import *import, Place at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diag_error(import->reader->diag, at, "%s",
               arena_vprintf(import->reader->arena, format, arguments));
    va_end(arguments);
    import->faulty = true;
}

/* A tileset in another file matters only for its classes, so the map can be read without it. */
static json_t *open_tileset(Import *import, json_t *tileset) {
    const char *name = tiled_text(tileset, "source");
    if (!*name) return json_incref(tileset);
    Files *files = import->files;
    Diag ignored = {0};
    files->reader = &(Reader){import->reader->arena, &ignored};
    OpenFile file;
    const Source *source = files_read(files, &(Node){.kind = NODE_SCALAR, .text = name}, &file);
    json_t *json = source ? tiled_parse(files->reader, source) : NULL;
    files->reader = import->reader;
    diag_free(&ignored);
    return json;
}

static void read_classes(Import *import, const json_t *map) {
    size_t index;
    json_t *reference;
    json_array_foreach(json_object_get(map, "tilesets"), index, reference) {
        json_t *tileset = open_tileset(import, reference);
        size_t position;
        json_t *tile;
        json_array_foreach(json_object_get(tileset, "tiles"), position, tile) {
            const char *name = tiled_text(tile, *tiled_text(tile, "class") ? "class" : "type");
            long long number = tiled_number(reference, "firstgid", 1) + tiled_number(tile, "id", 0);
            const char *key = arena_printf(import->reader->arena, "%lld", number);
            if (*name) json_object_set_new(import->classes, key, json_string(name));
        }
        json_decref(tileset);
    }
}

static void add_terrain(Import *import, const Node *type, Ground *ground) {
    Grid *grid = &import->grid;
    if (!node_expect(import->reader, type, "a terrain type", NODE_SCALAR)) {
        import->faulty = true;
        return;
    }
    if (name_equal(type->text, "off")) ground->off = true;
    if (choices_find("off|clear|open", type->text) != NONE) return;
    int bit = 0;
    while (bit < grid->type_count && !name_equal(grid->types[bit]->text, type->text)) bit++;
    if (bit == MAX_TERRAIN_TYPES) {
        fail(import, type->at, "beyond the limit of %d terrain types", MAX_TERRAIN_TYPES);
        return;
    }
    if (bit == grid->type_count) grid->types[grid->type_count++] = type;
    ground->terrain |= 1U << bit;
}

/* A value of `tiles`, written as in a hex board's legend. */
static Ground read_ground(Import *import, const Node *node) {
    Ground ground = {0};
    if (node->kind == NODE_MAP) {
        const Node *height = node_get(node, "elevation");
        import->faulty |= !node_check_keys(import->reader, node, "a tile", "terrain|elevation") ||
                          (height && !node_read_int(import->reader, height, "elevation", 0,
                                                    MOST_ELEVATION, &ground.elevation));
        node = node_get(node, "terrain");
    }
    for (int i = 0; i < node_list_count(node) && !import->faulty; i++) {
        add_terrain(import, node_list_item(node, i), &ground);
    }
    return ground;
}

/* Whether a key of `tiles` is this number, or a range such as 5-8 that holds it. */
static bool key_covers(const char *key, uint32_t tile) {
    char *end;
    long long first = strtoll(key, &end, 10);
    if (end == key) return false;
    const char *rest = end + strspn(end, "-. ");
    long long last = *end ? strtoll(rest, &end, 10) : first;
    return *end == '\0' && tile >= first && tile <= last;
}

/* The tile's own number comes first, then a range, its class, and `other`. Failing those, a class
 * is taken for a terrain type. NULL when nothing says. */
static const Node *find_meaning(Import *import, uint32_t tile) {
    Arena *arena = import->reader->arena;
    const Node *tiles = import->tiles;
    char number[sizeof "4294967295"];
    snprintf(number, sizeof number, "%u", tile);
    const Node *meaning = node_get(tiles, number);
    for (int i = 0; !meaning && tiles && i < tiles->count; i++) {
        if (key_covers(tiles->keys[i]->text, tile)) meaning = tiles->items[i];
    }
    const char *class = tiled_text(import->classes, number);
    if (!meaning && *class) meaning = node_get(tiles, class);
    if (!meaning) meaning = node_get(tiles, "other");
    if (meaning || !*class) return meaning;
    return node_scalar(arena, (tiles ? tiles : import->board)->at, arena_text(arena, class));
}

static Ground ground_of(Import *import, uint32_t tile, int cell) {
    uint32_t slot = tile % REMEMBERED_TILES;
    if (import->remembered[slot].tile == tile) return import->remembered[slot].ground;
    if (import->reader->diag->errors > MAX_MESSAGES) {
        import->faulty = true;
        return (Ground){0};
    }
    const Node *meaning = find_meaning(import, tile);
    if (!meaning) {
        fail(import, (import->tiles ? import->tiles : import->board)->at,
             "the map has tile %u, as at (%d, %d) in Tiled, and `tiles` does not; add `%u: "
             "TERRAIN`, "
             "or `other: clear`",
             tile, cell % import->grid.columns, cell / import->grid.columns, tile);
    }
    import->remembered[slot].tile = tile;
    return import->remembered[slot].ground = meaning ? read_ground(import, meaning) : (Ground){0};
}

static void paint_layer(Import *import, const json_t *layer) {
    Grid *grid = &import->grid;
    Place at = tiled_place(import->file, layer);
    if (++import->layer_count > MAX_MAP_LAYERS) {
        fail(import, (Place){.file = import->file},
             "beyond the limit of %d layers; choose some with `layers`", MAX_MAP_LAYERS);
        return;
    }
    int count = grid->columns * grid->rows;
    uint32_t *tiles = ARENA_NEW(import->reader->arena, uint32_t, count);
    if (!tiled_read_layer(import->reader, at, layer, count, tiles)) {
        import->faulty = true;
        return;
    }
    for (int cell = 0; cell < count; cell++) {
        if (tiles[cell] == 0) continue;
        Ground ground = ground_of(import, tiles[cell], cell);
        grid->cells[cell].terrain |= ground.terrain;
        grid->cells[cell].elevation = int_max(grid->cells[cell].elevation, ground.elevation);
        grid->cells[cell].off |= ground.off;
        import->painted[cell] = true;
    }
}

static bool is_listed(const Node *names, const char *name) {
    for (int i = 0; i < node_list_count(names); i++) {
        const char *listed = node_text(node_list_item(names, i));
        if (listed && name_equal(listed, name)) return true;
    }
    return false;
}

/* The visible layers are read, or else those that `layers` names; a group stands for its own. */
static void paint_layers(Import *import, const json_t *parent, bool parent_chosen) {
    size_t index;
    json_t *layer;
    json_array_foreach(json_object_get(parent, "layers"), index, layer) {
        const char *name = tiled_text(layer, "name");
        const char *type = tiled_text(layer, "type");
        bool chosen = (parent_chosen && tiled_number(layer, "visible", 1) != 0) ||
                      is_listed(import->layers, name);
        text_join(&import->layer_names, "|", name);
        if (name_equal(type, "group")) paint_layers(import, layer, chosen);
        if (chosen && name_equal(type, "tilelayer")) paint_layer(import, layer);
        if (chosen && json_array_size(json_object_get(layer, "objects")) > 0) {
            diag_warning(import->reader->diag, tiled_place(import->file, layer),
                         "the objects in the layer \"%s\" are not read; write them under `terrain` "
                         "or `zones`, and name the tile layers in `layers`",
                         name);
        }
    }
}

static bool read_extent(Import *import, const json_t *map) {
    Place at = tiled_place(import->file, map);
    const char *orientation = tiled_text(map, "orientation");
    int64_t columns = tiled_number(map, "width", 0);
    int64_t rows = tiled_number(map, "height", 0);
    if (!*orientation || columns < 1 || rows < 1) {
        fail(import, at, "this is not a Tiled map, with an orientation, a width and a height");
    } else if (choices_find("orthogonal|hexagonal", orientation) == NONE) {
        fail(import, at, "the map is %s; make it orthogonal or hexagonal", orientation);
    } else if (tiled_number(map, "infinite", 0) != 0) {
        fail(import, at, "the map is infinite; untick Infinite in Tiled's map properties");
    } else if (columns > MAX_MAP_TILES / rows) {
        fail(import, at, "the map is beyond the limit of %d tiles; use larger tiles",
             MAX_MAP_TILES);
    } else {
        import->grid.columns = (int)columns;
        import->grid.rows = (int)rows;
        import->grid.cells = ARENA_NEW(import->reader->arena, Ground, columns * rows);
        import->painted = ARENA_NEW(import->reader->arena, bool, columns *rows);
    }
    return !import->faulty;
}

static void read_grid(Import *import, const json_t *map) {
    if (!read_extent(import, map)) return;
    read_classes(import, map);
    paint_layers(import, map, !node_given(import->layers));
    for (int i = 0; i < node_list_count(import->layers); i++) {
        import->faulty |= node_read_choice(import->reader, node_list_item(import->layers, i),
                                           "a layer", text_get(&import->layer_names)) == NONE;
    }
    if (import->layer_count == 0 && !import->faulty) {
        fail(import, import->board->at,
             "no tile layer was read; show one in Tiled, or name it in `layers`");
    }
    const Node *empty = node_get(import->tiles, "empty");
    Ground bare = empty ? read_ground(import, empty) : (Ground){0};
    for (int cell = 0; cell < import->grid.columns * import->grid.rows; cell++) {
        if (!import->painted[cell]) import->grid.cells[cell] = bare;
    }
}

/* Whether the first column or row has an odd printed number. The board's reader judges `first`. */
static bool starts_odd(const Node *first, bool by_column) {
    if (first && first->kind == NODE_LIST && first->count == 2) {
        const char *number = node_text(first->items[by_column ? 0 : 1]);
        return number && strtol(number, NULL, 10) % 2 != 0;
    }
    if (!node_text(first)) return true;
    long number = strtol(first->text, NULL, 10);
    return (by_column ? number / (strlen(first->text) > 4 ? 1000 : 100) : number) % 2 != 0;
}

/* Tiled counts from 0, and a board by its printed numbers. */
static const char *layout_of(const Import *import, const json_t *map) {
    bool by_column = name_equal(tiled_text(map, "staggeraxis"), "x");
    bool shifts_second = !name_equal(tiled_text(map, "staggerindex"), "even");
    bool shifts_even = shifts_second == starts_odd(node_get(import->board, "first"), by_column);
    return arena_printf(import->reader->arena, "%s-%s", shifts_even ? "even" : "odd",
                        by_column ? "columns" : "rows");
}

static const Node *make_board(Import *import, const json_t *map) {
    Reader *reader = import->reader;
    const Node *tile_size = node_get(import->board, "tile_size");
    const Node *layout = node_get(import->board, "layout");
    Node *board = node_new(reader->arena, NODE_MAP, (tile_size ? tile_size : import->board)->at);
    bool hexagonal = name_equal(tiled_text(map, "orientation"), "hexagonal");
    if (hexagonal && (tile_size || layout)) {
        fail(import, (layout ? layout : tile_size)->at, "a hexagonal map takes no `%s`; remove it",
             layout ? "layout" : "tile_size");
        return NULL;
    }
    if (!hexagonal && !tile_size == !layout) {
        fail(import, board->at,
             "an orthogonal map takes either `tile_size`, the inches across a tile, or a `layout` "
             "that makes its tiles hexes; give one");
        return NULL;
    }
    if (hexagonal) {
        node_add(reader->arena, board, node_scalar(reader->arena, board->at, "layout"),
                 node_scalar(reader->arena, board->at, layout_of(import, map)));
    }
    if (!tile_size) return tiled_make_hexes(reader, &import->grid, board) ? board : NULL;
    Dist tile;
    if (!node_read_distance(reader, tile_size, "tile_size", &tile)) return NULL;
    return tiled_make_table(reader, &import->grid, tile, board) ? board : NULL;
}

/* The keys that pass through to the board. NULL after an error. */
static const Node *own_keys(Import *import) {
    const Node *board = import->board;
    Reader *reader = import->reader;
    if (!node_check_keys(reader, board, "a board from Tiled",
                         IMPORT_KEYS "|layout|first|terrain") ||
        (import->tiles && !node_expect(reader, import->tiles, "tiles", NODE_MAP))) {
        return NULL;
    }
    if (int_max(import->tiles ? import->tiles->count : 0, node_list_count(import->layers)) >
        MAX_TILE_RULES) {
        fail(import, board->at, "beyond the limit of %d entries in `tiles` or `layers`; use ranges",
             MAX_TILE_RULES);
        return NULL;
    }
    Node *own = node_new(reader->arena, NODE_MAP, board->at);
    for (int i = 0; i < board->count; i++) {
        if (choices_find(IMPORT_KEYS, board->keys[i]->text) != NONE || !node_given(board->items[i]))
            continue;
        node_add(reader->arena, own, board->keys[i], board->items[i]);
    }
    return own;
}

const Node *tiled_board(Files *files, const Node *board) {
    Reader *reader = files->reader;
    const Node *tiles = node_get(board, "tiles");
    Import import = {.files = files,
                     .reader = reader,
                     .board = board,
                     .tiles = node_given(tiles) ? tiles : NULL,
                     .layers = node_get(board, "layers"),
                     .layer_names = {.arena = reader->arena}};
    const Node *own = own_keys(&import);
    OpenFile file;
    const Source *source = files_read(files, node_get(board, "tiled"), &file);
    json_t *map = own && source ? tiled_parse(reader, source) : NULL;
    if (!map) return NULL;

    import.file = source->name;
    import.classes = json_object();
    files->current = &file;
    read_grid(&import, map);
    files->current = file.outer;
    const Node *made = import.faulty ? NULL : make_board(&import, map);
    json_decref(import.classes);
    json_decref(map);
    return made ? document_merge(reader->arena, made, own) : NULL;
}
