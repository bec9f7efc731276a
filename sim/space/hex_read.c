/* Reading a hex board: a text map with its legend, and named features laid over it. */
#include <string.h>

#include "sim/space/hex_parts.h"

typedef struct Symbol {
    const char *text;
    TerrainMask terrain;
    int32_t elevation;
    bool off;
} Symbol;

typedef struct Legend {
    int count;
    Symbol *symbols;
} Legend;

/* A row of the text map. */
typedef struct Line {
    const char *text, *end;
    Place at;
} Line;

/* The bytes of the UTF-8 character at `text`. */
static size_t character_size(const char *text) {
    size_t size = 1;
    while ((text[size] & 0xC0) == 0x80) size++;
    return size;
}

static const char *skip_blanks(const char *text) { return text + strspn(text, " \t\r"); }

static int line_width(const Line *line) {
    int width = 0;
    for (const char *c = skip_blanks(line->text); c < line->end; width++) {
        c = skip_blanks(c + character_size(c));
    }
    return width;
}

/* Counts the rows in a block of text, and stores them unless `lines` is NULL. */
static int split_text(const Node *node, Line *lines) {
    int count = 0;
    Place at = node->at;
    bool block = strchr(node->text, '\n') != NULL;
    for (const char *text = node->text; *text;) {
        const char *end = text + strcspn(text, "\n");
        if (block && at.line > 0) at.line++;
        if (skip_blanks(text) < end) {
            if (lines) lines[count] = (Line){text, end, at};
            count++;
        }
        text = end + (*end == '\n');
    }
    return count;
}

static int split_map(const Node *node, Line *lines) {
    if (node->kind == NODE_SCALAR) return split_text(node, lines);
    int count = 0;
    for (int i = 0; node->kind == NODE_LIST && i < node->count; i++) {
        if (node->items[i]->kind != NODE_SCALAR) return 0;
        count += split_text(node->items[i], lines ? lines + count : NULL);
    }
    return count;
}

static bool read_elevation(Reader *reader, const Node *node, int32_t *elevation) {
    const Node *value = hex_value(node, "elevation");
    return !value || node_read_int(reader, value, "elevation", 0, MAX_ELEVATION, elevation);
}

static bool read_symbol(Reader *reader, const HexMap *map, const Node *node, Symbol *symbol) {
    if (node->kind == NODE_NULL) return true;
    if (node->kind == NODE_SCALAR && name_equal(node->text, "off")) return symbol->off = true;
    if (node->kind != NODE_MAP) return hex_read_types(reader, map, node, &symbol->terrain);
    const Node *terrain = hex_value(node, "terrain");
    return node_check_keys(reader, node, "a legend entry", "terrain|elevation") &&
           (!terrain || hex_read_types(reader, map, terrain, &symbol->terrain)) &&
           read_elevation(reader, node, &symbol->elevation);
}

static bool read_legend(Reader *reader, const HexMap *map, const Node *node, Legend *legend) {
    if (node && !node_expect(reader, node, "`legend`", NODE_MAP)) return false;
    int count = node ? node->count : 0;
    legend->symbols = ARENA_NEW(reader->arena, Symbol, count + 1);
    bool ok = true;
    for (int i = 0; i < count; i++) {
        const char *text = node->keys[i]->text;
        if (!*skip_blanks(text) || text[character_size(text)]) {
            diag_error(reader->diag, node->keys[i]->at,
                       "legend key `%s` is not one character; a hex is one character of the map",
                       text);
            ok = false;
        }
        legend->symbols[i].text = text;
        ok &= read_symbol(reader, map, node->items[i], &legend->symbols[i]);
    }
    legend->symbols[count].text = ".";
    legend->count = count + 1;
    return ok;
}

static const Symbol *legend_find(const Legend *legend, const char *text, size_t size) {
    for (int i = 0; i < legend->count; i++) {
        const char *key = legend->symbols[i].text;
        if (strncmp(key, text, size) == 0 && key[size] == '\0') return &legend->symbols[i];
    }
    return NULL;
}

static bool paint_row(Reader *reader, HexMap *map, const Legend *legend, const Line *line,
                      int row) {
    if (line_width(line) != map->columns) {
        diag_error(reader->diag, line->at,
                   "row %d of the map has %d hexes and the first has %d; make them equal, with a "
                   "symbol for `off` where there is no hex",
                   map->first_row + row, line_width(line), map->columns);
        return false;
    }
    const char *c = skip_blanks(line->text);
    for (int hex = row * map->columns; c < line->end; hex++) {
        size_t size = character_size(c);
        const Symbol *symbol = legend_find(legend, c, size);
        if (!symbol) {
            diag_error(reader->diag, line->at, "hex %s is `%.*s`, which is not in `legend`; add it",
                       hex_name(map, hex).text, (int)size, c);
            return false;
        }
        HexCell *cell = &map->cells[hex];
        cell->terrain = cell->filled = symbol->terrain;
        cell->elevation = (int8_t)symbol->elevation;
        cell->off = symbol->off;
        c = skip_blanks(c + size);
    }
    return true;
}

static bool paint_map(Reader *reader, HexMap *map, const Node *node, const Line *lines) {
    Legend legend;
    if (!read_legend(reader, map, hex_value(node, "legend"), &legend)) return false;
    bool ok = true;
    for (int row = 0; row < map->rows; row++) {
        ok &= paint_row(reader, map, &legend, &lines[row], row);
    }
    bool any = false;
    for (int hex = 0; hex < map->count; hex++) {
        any |= !map->cells[hex].off;
        for (int d = 0; d < HEX_SIDES; d++) {
            map->cells[hex].next[d] =
                (int16_t)(map->cells[hex].off ? NONE : hex_ahead(map, hex, d, 1));
        }
    }
    if (!any) diag_error(reader->diag, lines[0].at, "every hex is `off`; leave some to play on");
    return ok && any;
}

static bool lay_feature(Reader *reader, HexMap *map, const Node *node) {
    if (node->kind == NODE_NULL) return true;
    if (!node_expect(reader, node, "a terrain feature", NODE_MAP) ||
        !node_check_keys(reader, node, "a terrain feature", "type|elevation|" HEX_AREA_KEYS)) {
        return false;
    }
    const Node *type = hex_value(node, "type");
    TerrainMask types = 0;
    int32_t elevation = NONE;
    bool *has = ARENA_NEW(reader->arena, bool, map->count);
    if ((type && !hex_read_types(reader, map, type, &types)) ||
        !read_elevation(reader, node, &elevation) ||
        !hex_read_area(reader, map, node, types, has)) {
        return false;
    }
    if (!types && elevation == NONE) {
        diag_error(
            reader->diag, node->at,
            "this feature adds nothing; give it a `type` other than clear, or an `elevation`");
        return false;
    }
    bool any = false;
    for (int hex = 0; hex < map->count; hex++) {
        if (!has[hex]) continue;
        any = true;
        map->cells[hex].terrain |= types;
        if (elevation != NONE) map->cells[hex].elevation = (int8_t)elevation;
    }
    if (!any) {
        diag_error(
            reader->diag, node->at,
            "this feature has no hexes; give `hexes`, `columns`, `rows`, `around` or `path`");
    }
    return any;
}

static bool lay_features(Reader *reader, HexMap *map, const Node *node) {
    if (!node) return true;
    if (!node_expect(reader, node, "`terrain`", NODE_MAP)) return false;
    if (node->count > MAX_FEATURES) {
        diag_error(reader->diag, node->at,
                   "a board takes at most %d terrain features; draw the rest in `map`",
                   MAX_FEATURES);
        return false;
    }
    bool ok = true;
    for (int i = 0; i < node->count; i++) ok &= lay_feature(reader, map, node->items[i]);
    return ok;
}

/* A hex filled with a type joins every neighbour that has the type. */
static void link_filled(HexMap *map) {
    for (int hex = 0; hex < map->count; hex++) {
        HexCell *cell = &map->cells[hex];
        for (int d = 0; d < HEX_SIDES; d++) {
            if (cell->next[d] == NONE) continue;
            const HexCell *next = &map->cells[cell->next[d]];
            cell->link[d] |= cell->terrain & next->terrain & (cell->filled | next->filled);
        }
    }
}

static bool read_numbering(Reader *reader, const Node *node, HexMap *map) {
    const Node *layout = hex_value(node, "layout");
    const Node *first = hex_value(node, "first");
    map->first_column = map->first_row = 1;
    int choice = layout ? node_read_choice(reader, layout, "layout",
                                           "even-columns|odd-columns|even-rows|odd-rows")
                        : HEX_EVEN_COLUMNS;
    if (choice == NONE) return false;
    map->layout = (HexLayout)choice;
    if (!first) return true;
    int digits = first->kind == NODE_SCALAR && strlen(first->text) > 4 ? 3 : 2;
    return hex_read_number(reader, first, digits, &map->first_column, &map->first_row);
}

/* Finds the size, and the rows of the text map if there is one. */
static bool read_extent(Reader *reader, const Node *node, HexMap *map, Line **lines) {
    const Node *text = hex_value(node, "map");
    const Node *size = hex_value(node, "size");
    if (!text == !size) {
        diag_error(reader->diag, size ? size->at : node->at,
                   "a hex board takes either a text `map` or `size: [columns, rows]`; give one");
        return false;
    }
    if (text) {
        map->rows = split_map(text, NULL);
        if (map->rows == 0) {
            diag_error(reader->diag, text->at,
                       "`map` has no rows; write `map: |` and then a line a row");
            return false;
        }
        *lines = ARENA_NEW(reader->arena, Line, map->rows);
        split_map(text, *lines);
        map->columns = line_width(*lines);
    } else if (size->kind != NODE_LIST || size->count != 2) {
        diag_error(reader->diag, size->at, "write the `size` of a hex board as [columns, rows]");
        return false;
    } else if (!node_read_int(reader, size->items[0], "columns", 1, MAX_HEX_NUMBER,
                              &map->columns) ||
               !node_read_int(reader, size->items[1], "rows", 1, MAX_HEX_NUMBER, &map->rows)) {
        return false;
    }
    if (map->first_column + map->columns - 1 > MAX_HEX_NUMBER ||
        map->first_row + map->rows - 1 > MAX_HEX_NUMBER || map->columns * map->rows > MAX_HEXES) {
        diag_error(
            reader->diag, (text ? text : size)->at,
            "a map of %d by %d is too large; the limit is %d hexes, numbered up to %d each way",
            map->columns, map->rows, MAX_HEXES, MAX_HEX_NUMBER);
        return false;
    }
    return true;
}

bool hex_read_board(Reader *reader, const Node *node, const char *terrain_types, Board *board) {
    HexMap *map = ARENA_NEW(reader->arena, HexMap, 1);
    map->terrain_types = arena_text(reader->arena, terrain_types);
    Line *lines = NULL;
    if (!node_expect(reader, node, "`board`", NODE_MAP) ||
        !node_check_keys(reader, node, "a hex board", "layout|first|size|legend|map|terrain") ||
        !read_numbering(reader, node, map) || !read_extent(reader, node, map, &lines)) {
        return false;
    }
    hex_lay_out(reader->arena, map);
    if ((lines && !paint_map(reader, map, node, lines)) ||
        !lay_features(reader, map, hex_value(node, "terrain"))) {
        return false;
    }
    link_filled(map);
    *board = (Board){.space = &hex_space, .width = map->width, .height = map->height, .hex = map};
    for (int hex = 0; hex < map->count; hex++) board->present |= map->cells[hex].terrain;
    return true;
}
