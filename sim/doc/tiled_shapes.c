/* From a grid of ground to a table's features, or to a hex board's text map. */
#include "sim/doc/text.h"
#include "sim/doc/tiled.h"
#include "sim/space/shape.h"

typedef struct Drawing {
    Arena *arena;
    const Grid *grid;
    Place at;
    Dist tile;
    int type;
    int *patch; /* by cell: the number of the patch of this type that it is in, or 0 */
    int *cells; /* those of the latest patch */
    int cell_count, patch_count, drawn;
    Node *features;
} Drawing;

/* East, south, west and north, in a grid whose rows run south: each is a right turn on the last. */
static const Point steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static void put(Arena *arena, Node *map, const char *key, const Node *value) {
    node_add(arena, map, node_scalar(arena, map->at, key), value);
}

/* The inch marks keep a hex board from taking these for columns and rows. */
static void add_length(const Drawing *drawing, Node *list, int tiles) {
    const char *text = arena_printf(drawing->arena, "%.12g in", dist_inches(tiles * drawing->tile));
    node_add(drawing->arena, list, NULL, node_scalar(drawing->arena, drawing->at, text));
}

static Node *add_corner(const Drawing *drawing, Node *list, Point corner) {
    if (!list) list = node_new(drawing->arena, NODE_LIST, drawing->at);
    add_length(drawing, list, corner.x);
    add_length(drawing, list, drawing->grid->rows - corner.y);
    return list;
}

static void add_feature(Drawing *drawing, const char *shape, const Node *points) {
    const Node *type = drawing->grid->types[drawing->type];
    Node *feature = node_new(drawing->arena, NODE_MAP, drawing->at);
    put(drawing->arena, feature, "type", type);
    put(drawing->arena, feature, shape, points);
    put(drawing->arena, drawing->features,
        arena_printf(drawing->arena, "%s-tiles-%d", type->text, ++drawing->drawn), feature);
}

static int cell_at(const Grid *grid, Point at) {
    bool inside = at.x >= 0 && at.y >= 0 && at.x < grid->columns && at.y < grid->rows;
    return inside ? at.y * grid->columns + at.x : NONE;
}

static Point point_of(const Grid *grid, int cell) {
    return (Point){cell % grid->columns, cell / grid->columns};
}

static bool in_patch(const Drawing *drawing, Point at) {
    int cell = cell_at(drawing->grid, at);
    return cell != NONE && drawing->patch[cell] == drawing->patch_count;
}

static bool has_type(const Drawing *drawing, int cell) {
    return cell != NONE && drawing->grid->cells[cell].terrain >> drawing->type & 1;
}

/* Gathers the tiles of the type that join `start` edge to edge. Returns the length of its border.
 */
static int gather_patch(Drawing *drawing, int start) {
    int border = 0;
    drawing->patch[start] = ++drawing->patch_count;
    drawing->cells[0] = start;
    drawing->cell_count = 1;
    for (int i = 0; i < drawing->cell_count; i++) {
        for (int s = 0; s < COUNT_OF(steps); s++) {
            int next = cell_at(drawing->grid,
                               point_add(point_of(drawing->grid, drawing->cells[i]), steps[s]));
            border += !has_type(drawing, next);
            if (!has_type(drawing, next) || drawing->patch[next] != 0) continue;
            drawing->patch[next] = drawing->patch_count;
            drawing->cells[drawing->cell_count++] = next;
        }
    }
    return border;
}

/* Walks clockwise round the patch from its first tile's north-west corner. False if the outline has
 * too many corners, or leaves some of the border out, as round a hole. */
static bool draw_outline(Drawing *drawing, int border) {
    /* The tile ahead and to the right of a corner, for each heading. */
    static const Point ahead[] = {{0, 0}, {-1, 0}, {-1, -1}, {0, -1}};
    Point corners[MAX_SHAPE_POINTS];
    Point start = point_of(drawing->grid, drawing->cells[0]);
    Point at = start;
    int count = 0;
    int heading = 0;
    do {
        at = point_add(at, steps[heading]);
        border--;
        int left = (heading + 3) % 4;
        int turned = !in_patch(drawing, point_add(at, ahead[heading])) ? (heading + 1) % 4
                     : in_patch(drawing, point_add(at, ahead[left]))   ? left
                                                                       : heading;
        if (turned == heading) continue;
        if (count == MAX_SHAPE_POINTS) return false;
        corners[count++] = at;
        heading = turned;
    } while (!point_equal(at, start));
    if (border != 0) return false;

    if (count == 4) {
        add_feature(drawing, "rect",
                    add_corner(drawing, add_corner(drawing, NULL, corners[2]), corners[0]));
        return true;
    }
    Node *polygon = node_new(drawing->arena, NODE_LIST, drawing->at);
    for (int i = 0; i < count; i++)
        node_add(drawing->arena, polygon, NULL, add_corner(drawing, NULL, corners[i]));
    add_feature(drawing, "polygon", polygon);
    return true;
}

static bool has_run(const Drawing *drawing, Point from, int width) {
    for (int i = 0; i < width; i++) {
        if (!in_patch(drawing, (Point){from.x + i, from.y})) return false;
    }
    return true;
}

/* Takes rectangles out of the patch until none is left. */
static void draw_rectangles(Drawing *drawing) {
    for (int i = 0; i < drawing->cell_count && drawing->features->count <= MAX_FEATURES; i++) {
        Point low = point_of(drawing->grid, drawing->cells[i]);
        if (!in_patch(drawing, low)) continue;
        Point high = {low.x + 1, low.y + 1};
        while (in_patch(drawing, (Point){low.x - 1, low.y})) low.x--;
        while (in_patch(drawing, (Point){high.x, low.y})) high.x++;
        while (has_run(drawing, (Point){low.x, low.y - 1}, high.x - low.x)) low.y--;
        while (has_run(drawing, (Point){low.x, high.y}, high.x - low.x)) high.y++;
        for (Point at = low; at.y < high.y; at.y++) {
            for (at.x = low.x; at.x < high.x; at.x++)
                drawing->patch[cell_at(drawing->grid, at)] = NONE;
        }
        Node *rect = add_corner(drawing, NULL, (Point){low.x, high.y});
        add_feature(drawing, "rect", add_corner(drawing, rect, (Point){high.x, low.y}));
    }
}

static bool suits_table(Reader *reader, const Grid *grid, Dist tile, Place at) {
    if (tile <= 0 || (int64_t)tile * int_max(grid->columns, grid->rows) > MAX_BOARD_INCHES * INCH) {
        diag_error(
            reader->diag, at,
            "tile_size must be above 0, and keep %d by %d tiles within the limit of %d inches",
            grid->columns, grid->rows, MAX_BOARD_INCHES);
        return false;
    }
    for (int cell = 0; cell < grid->columns * grid->rows; cell++) {
        if (!grid->cells[cell].off && grid->cells[cell].elevation == 0) continue;
        diag_error(
            reader->diag, at,
            "`off` and `elevation` are for hex boards; on a table, give each tile a terrain type");
        return false;
    }
    return true;
}

bool tiled_make_table(Reader *reader, const Grid *grid, int32_t tile, Node *board) {
    if (!suits_table(reader, grid, tile, board->at)) return false;
    Arena *arena = reader->arena;
    int count = grid->columns * grid->rows;
    Drawing drawing = {.arena = arena, .grid = grid, .at = board->at, .tile = tile};
    drawing.patch = ARENA_NEW(arena, int, count);
    drawing.cells = ARENA_NEW(arena, int, count);
    drawing.features = node_new(arena, NODE_MAP, board->at);
    for (; drawing.type < grid->type_count; drawing.type++) {
        drawing.drawn = 0;
        for (int cell = 0; cell < count; cell++) drawing.patch[cell] = 0;
        for (int cell = 0; cell < count && drawing.features->count <= MAX_FEATURES; cell++) {
            if (!has_type(&drawing, cell) || drawing.patch[cell] != 0) continue;
            if (!draw_outline(&drawing, gather_patch(&drawing, cell))) draw_rectangles(&drawing);
        }
    }
    if (drawing.features->count > MAX_FEATURES) {
        diag_error(reader->diag, board->at,
                   "the map is beyond the limit of %d patches of terrain; make small ones `clear`",
                   MAX_FEATURES);
        return false;
    }
    put(arena, board, "size", add_corner(&drawing, NULL, (Point){grid->columns, 0}));
    put(arena, board, "terrain", drawing.features);
    return true;
}

static const Node *legend_entry(Arena *arena, const Grid *grid, Ground ground, Place at) {
    if (ground.off) return node_scalar(arena, at, "off");
    Node *terrain = node_new(arena, NODE_LIST, at);
    for (int type = 0; type < grid->type_count; type++) {
        if (ground.terrain >> type & 1) node_add(arena, terrain, NULL, grid->types[type]);
    }
    if (ground.elevation == 0) return terrain;
    Node *entry = node_new(arena, NODE_MAP, at);
    put(arena, entry, "terrain", terrain);
    put(arena, entry, "elevation",
        node_scalar(arena, at, arena_printf(arena, "%d", ground.elevation)));
    return entry;
}

/* Letters, and after those, letters with accents. */
static const char *symbol_for(Arena *arena, int index) {
    enum { LETTERS = 26, FIRST_ACCENTED = 0xc0 };
    if (index < 2 * LETTERS)
        return arena_printf(arena, "%c", (index < LETTERS ? 'a' : 'A') + index % LETTERS);
    int code = FIRST_ACCENTED + index - 2 * LETTERS;
    return arena_printf(arena, "%c%c", 0xc0 | code >> 6, 0x80 | (code & 0x3f));
}

static bool ground_equal(Ground a, Ground b) {
    return a.off == b.off && (a.off || (a.terrain == b.terrain && a.elevation == b.elevation));
}

bool tiled_make_hexes(Reader *reader, const Grid *grid, Node *board) {
    enum { MOST_SYMBOLS = 400 };
    Arena *arena = reader->arena;
    Ground known[MOST_SYMBOLS] = {{0}};
    Node *legend = node_new(arena, NODE_MAP, board->at);
    Text map = {.arena = arena};
    for (int cell = 0; cell < grid->columns * grid->rows; cell++) {
        Ground ground = grid->cells[cell];
        const char *symbol = ".";
        if (!ground_equal(ground, (Ground){0})) {
            int index = 0;
            while (index < legend->count && !ground_equal(known[index], ground)) index++;
            if (index == MOST_SYMBOLS) {
                diag_error(reader->diag, board->at,
                           "the map is beyond the limit of %d kinds of hex; use fewer layers",
                           MOST_SYMBOLS);
                return false;
            }
            known[index] = ground;
            if (index == legend->count) {
                put(arena, legend, symbol_for(arena, index),
                    legend_entry(arena, grid, ground, board->at));
            }
            symbol = legend->keys[index]->text;
        }
        text_add(&map, symbol);
        if ((cell + 1) % grid->columns == 0) text_add(&map, "\n");
    }
    put(arena, board, "legend", legend);
    put(arena, board, "map", node_scalar(arena, board->at, text_get(&map)));
    return true;
}
