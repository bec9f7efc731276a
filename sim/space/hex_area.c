/* Reading hexes and areas of hexes, and making zones of them. */
#include <string.h>

#include "sim/space/hex_parts.h"

const Node *hex_value(const Node *map, const char *key) {
    const Node *value = node_get(map, key);
    return value && value->kind != NODE_NULL ? value : NULL;
}

/* A lone value stands for a list of one. */
static int item_count(const Node *node) { return node->kind == NODE_LIST ? node->count : 1; }

static const Node *item_at(const Node *node, int index) {
    return node->kind == NODE_LIST ? node->items[index] : node;
}

bool hex_read_number(Reader *reader, const Node *node, int digits, int *column, int *row) {
    if (node->kind == NODE_LIST && node->count == 2) {
        return node_read_int(reader, node->items[0], "a column", 0, MAX_HEX_NUMBER, column) &&
               node_read_int(reader, node->items[1], "a row", 0, MAX_HEX_NUMBER, row);
    }
    /* A spreadsheet drops the column's leading zeros, which leaves no doubt about the hex. */
    int length = node->kind == NODE_SCALAR ? (int)strlen(node->text) : 0;
    if (length <= digits || length > 2 * digits ||
        (int)strspn(node->text, "0123456789") != length) {
        diag_error(reader->diag, node->at,
                   "this is not a hex; write its column and then its row with %d digits each, as "
                   "\"%s\", or as [3, 9]",
                   digits, digits == 2 ? "0309" : "003009");
        return false;
    }
    int number = (int)strtol(node->text, NULL, 10);
    int base = digits == 2 ? 100 : 1000;
    *column = number / base;
    *row = number % base;
    return true;
}

int hex_read(Reader *reader, const HexMap *map, const Node *node) {
    int column = 0;
    int row = 0;
    if (!hex_read_number(reader, node, map->digits, &column, &row)) return NONE;
    int hex = hex_numbered(map, column, row);
    if (hex == NONE) {
        diag_error(
            reader->diag, node->at,
            "the map has no hex in column %d, row %d; use one from %s to %s that is not `off`",
            column, row, hex_name(map, 0).text, hex_name(map, map->count - 1).text);
    }
    return hex;
}

bool hex_read_types(Reader *reader, const HexMap *map, const Node *node, TerrainMask *types) {
    bool ok = true;
    for (int i = 0; i < item_count(node); i++) {
        const Node *item = item_at(node, i);
        if (item->kind == NODE_SCALAR && name_equal(item->text, "clear")) continue;
        int type = node_read_choice(reader, item, "terrain type", map->terrain_types);
        if (type == NONE) {
            ok = false;
        } else {
            *types |= 1U << type;
        }
    }
    return ok;
}

/* `columns` or `rows`: one number, or the first and the last. Absent, it is all of them. */
static bool read_span(Reader *reader, const Node *area, const char *key, int first, int count,
                      int32_t span[2]) {
    const Node *node = hex_value(area, key);
    int last = first + count - 1;
    span[0] = first;
    span[1] = last;
    if (!node) return true;
    int items = item_count(node);
    if (items < 1 || items > 2) {
        diag_error(reader->diag, node->at, "`%s` takes one number, or [first, last]", key);
        return false;
    }
    return node_read_int(reader, item_at(node, 0), key, first, last, &span[0]) &&
           node_read_int(reader, item_at(node, items - 1), key, span[0], last, &span[1]);
}

static bool mark_block(Reader *reader, const HexMap *map, const Node *area, bool *has) {
    if (!hex_value(area, "columns") && !hex_value(area, "rows")) return true;
    int32_t columns[2];
    int32_t rows[2];
    if (!read_span(reader, area, "columns", map->first_column, map->columns, columns) ||
        !read_span(reader, area, "rows", map->first_row, map->rows, rows)) {
        return false;
    }
    for (int row = rows[0]; row <= rows[1]; row++) {
        for (int column = columns[0]; column <= columns[1]; column++) {
            int hex = hex_numbered(map, column, row);
            if (hex != NONE) has[hex] = true;
        }
    }
    return true;
}

/* The hexes whose centres lie in a box, in inches from the south-west corner. */
static bool mark_rect(Reader *reader, const HexMap *map, const Node *rect, bool *has) {
    if (!rect) return true;
    if (rect->kind != NODE_LIST || rect->count != 4) {
        diag_error(reader->diag, rect->at, "write `rect` as [x0, y0, x1, y1]");
        return false;
    }
    Dist edge[4];
    for (int i = 0; i < COUNT_OF(edge); i++) {
        if (!node_read_distance(reader, rect->items[i], "rect", &edge[i])) return false;
    }
    for (int hex = 0; hex < map->count; hex++) {
        Point at = map->cells[hex].centre;
        has[hex] |= at.x >= edge[0] && at.y >= edge[1] && at.x <= edge[2] && at.y <= edge[3];
    }
    return true;
}

static bool mark_discs(Reader *reader, const HexMap *map, const Node *centres, int radius,
                       bool *has) {
    bool ok = true;
    for (int i = 0; centres && i < item_count(centres); i++) {
        int centre = hex_read(reader, map, item_at(centres, i));
        ok &= centre != NONE;
        for (int hex = 0; centre != NONE && hex < map->count; hex++) {
            has[hex] |= !map->cells[hex].off && hex_distance(map, centre, hex) <= radius;
        }
    }
    return ok;
}

static bool mark_around(Reader *reader, const HexMap *map, const Node *area, bool *has) {
    const Node *centres = hex_value(area, "around");
    const Node *node = hex_value(area, "radius");
    int32_t radius = 1;
    if (node && !centres) {
        diag_error(reader->diag, node->at, "`radius` has no centre; add `around: HEX`");
        return false;
    }
    if (node && !node_read_int(reader, node, "radius", 0, MAX_HEX_NUMBER, &radius)) return false;
    return mark_discs(reader, map, centres, radius, has);
}

static bool mark_path(Reader *reader, HexMap *map, const Node *path, TerrainMask types, bool *has) {
    if (!path) return true;
    if (path->kind != NODE_LIST || path->count < 2) {
        diag_error(reader->diag, path->at, "a `path` is a list of two hexes or more");
        return false;
    }
    int hex = NONE;
    for (int i = 0; i < path->count; i++) {
        int goal = hex_read(reader, map, path->items[i]);
        if (goal == NONE) return false;
        if (hex == NONE) hex = goal;
        has[hex] = true;
        while (hex != goal) {
            int direction = hex_toward(map, hex, goal);
            if (direction == NONE) {
                diag_error(reader->diag, path->items[i]->at,
                           "the path leaves the map after %s; add hexes that lead round the gap",
                           hex_name(map, hex).text);
                return false;
            }
            int next = map->cells[hex].next[direction];
            if (types) {
                map->cells[hex].link[direction] |= types;
                map->cells[next].link[hex_opposite(direction)] |= types;
            }
            hex = next;
            has[hex] = true;
        }
    }
    return true;
}

static bool mark_parts(Reader *reader, HexMap *map, const Node *parts, TerrainMask types,
                       bool *has) {
    bool ok = true;
    for (int i = 0; parts && i < item_count(parts); i++) {
        const Node *part = item_at(parts, i);
        ok &= node_expect(reader, part, "an area under `plus`", NODE_MAP) &&
              node_check_keys(reader, part, "an area", HEX_AREA_KEYS) &&
              hex_read_area(reader, map, part, types, has);
    }
    return ok;
}

bool hex_read_area(Reader *reader, HexMap *map, const Node *node, TerrainMask types, bool *has) {
    Arena *arena = arena_new();
    bool *filled = ARENA_NEW(arena, bool, map->count);
    bool *joined = ARENA_NEW(arena, bool, map->count);
    const Node *with = hex_value(node, "with");
    const Node *path = hex_value(node, "path");
    const Node *parts = hex_value(node, "plus");
    TerrainMask wanted = 0;
    bool ok = !with || hex_read_types(reader, map, with, &wanted);
    if (with && types && (path || parts)) {
        diag_error(reader->diag, with->at,
                   "`with` cannot thin out terrain laid by `path` or `plus`; list the hexes");
        ok = false;
    }
    ok &= mark_block(reader, map, node, filled);
    ok &= mark_discs(reader, map, hex_value(node, "hexes"), 0, filled);
    ok &= mark_rect(reader, map, hex_value(node, "rect"), filled);
    ok &= mark_around(reader, map, node, filled);
    ok &= mark_path(reader, map, path, types, joined);
    ok &= mark_parts(reader, map, parts, types, joined);
    bool everywhere = with && !path && !parts && !hex_value(node, "hexes") &&
                      !hex_value(node, "around") && !hex_value(node, "columns") &&
                      !hex_value(node, "rows") && !hex_value(node, "rect");
    for (int hex = 0; hex < map->count; hex++) {
        HexCell *cell = &map->cells[hex];
        if (cell->off || (with && (wanted ? !(cell->terrain & wanted) : cell->terrain != 0)))
            continue;
        if (types && (filled[hex] || everywhere)) cell->filled |= types;
        has[hex] |= filled[hex] || joined[hex] || everywhere;
    }
    arena_free(arena);
    return ok;
}

/* False when `has` is empty. */
static bool make_zone(Arena *arena, const HexMap *map, bool *has, Zone *zone) {
    HexSet *set = ARENA_NEW(arena, HexSet, 1);
    set->has = has;
    set->hexes = ARENA_NEW(arena, int16_t, map->count);
    Point low = {map->width, map->height};
    Point high = {0, 0};
    for (int hex = 0; hex < map->count; hex++) {
        if (!has[hex]) continue;
        Point at = map->cells[hex].centre;
        set->hexes[set->count++] = (int16_t)hex;
        low = (Point){int_min(low.x, at.x), int_min(low.y, at.y)};
        high = (Point){int_max(high.x, at.x), int_max(high.y, at.y)};
    }
    if (set->count == 0) return false;
    /* Of hexes equally near the middle, the one nearer the board's, so that a half turn holds. */
    Point twice_middle = point_add(low, high);
    int64_t best = INT64_MAX;
    for (int i = 0; i < set->count; i++) {
        Point at = map->cells[set->hexes[i]].centre;
        Point twice = point_add(at, at);
        int64_t apart = (int64_t)point_dist(twice, twice_middle) << 32 |
                        point_dist(twice, (Point){map->width, map->height});
        if (apart < best) {
            best = apart;
            zone->centre = at;
        }
    }
    zone->low = (Point){int_max(low.x - HEX_RADIUS, 0), int_max(low.y - HEX_RADIUS, 0)};
    zone->high = (Point){int_min(high.x + HEX_RADIUS, map->width),
                         int_min(high.y + HEX_RADIUS, map->height)};
    zone->extent = set;
    return true;
}

bool hex_read_zone(Reader *reader, const Board *board, const Node *node, Zone *zone) {
    HexMap map = *board->hex; /* with no types to lay, its cells are only read */
    bool *has = ARENA_NEW(reader->arena, bool, map.count);
    if (!node_expect(reader, node, "a zone", NODE_MAP) ||
        !node_check_keys(reader, node, "a zone of hexes", HEX_AREA_KEYS "|held_by") ||
        !hex_read_area(reader, &map, node, 0, has)) {
        return false;
    }
    if (make_zone(reader->arena, &map, has, zone)) return true;
    diag_error(
        reader->diag, node->at,
        "this zone has no hexes; give `hexes`, `columns`, `rows`, `around`, `path` or `with`");
    return false;
}

/* The outermost hex of each column or row, so that a ragged map has edges too. */
void hex_make_edge(Arena *arena, const Board *board, Edge edge, Zone *zone) {
    const HexMap *map = board->hex;
    bool *has = ARENA_NEW(arena, bool, map->count);
    bool by_column = edge == EDGE_NORTH || edge == EDGE_SOUTH;
    int depth = by_column ? map->rows : map->columns;
    for (int line = 0; line < (by_column ? map->columns : map->rows); line++) {
        for (int i = 0; i < depth; i++) {
            int place = edge == EDGE_NORTH || edge == EDGE_WEST ? i : depth - 1 - i;
            int hex = by_column ? place * map->columns + line : line * map->columns + place;
            has[hex] = !map->cells[hex].off;
            if (has[hex]) break;
        }
    }
    make_zone(arena, map, has, zone);
}
