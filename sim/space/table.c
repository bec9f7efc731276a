/* Reads a measured table and its zones, and offers them as a Space. */
#include <stdio.h>

#include "sim/space/table_route.h"

static bool off_table(const Board *board, const Shape *shape) {
    return shape->high.x <= 0 || shape->high.y <= 0 || shape->low.x >= board->width ||
           shape->low.y >= board->height;
}

static void refuse_off_table(Reader *reader, const Board *board, Place at, const char *what) {
    diag_error(
        reader->diag, at,
        "%s is off the board, which runs from (0, 0) to (%g, %g); move it, or enlarge `size`", what,
        dist_inches(board->width), dist_inches(board->height));
}

static bool read_feature(Reader *reader, const Board *board, const Node *node, const char *types,
                         Shape *shape) {
    if (!node_expect(reader, node, "a terrain feature", NODE_MAP)) return false;
    if (!node_check_keys(reader, node, "a terrain feature", "type|rect|circle|polygon|line|width"))
        return false;
    const Node *type = node_get(node, "type");
    if (!type)
        diag_error(reader->diag, node->at,
                   "this feature has no type; add one, such as `type: woods`");
    int terrain = type ? node_read_choice(reader, type, "terrain type", types) : NONE;
    if (!shape_read(reader, node, shape) || terrain == NONE) return false;
    shape->mark.terrain = terrain;
    if (off_table(board, shape)) refuse_off_table(reader, board, node->at, "this feature");
    return !off_table(board, shape);
}

static bool read_size(Reader *reader, const Node *node, Board *board) {
    const Node *size = node_get(node, "size");
    Point corner = {0, 0};
    if (size && !shape_read_point(reader, size, &corner)) return false;
    board->width = corner.x;
    board->height = corner.y;
    if (corner.x >= INCH && corner.y >= INCH) return true;
    diag_error(reader->diag, (size ? size : node)->at,
               "the board needs a size of an inch or more each way: write `size: [72, 48]`");
    return false;
}

static bool read_board(Reader *reader, const Node *node, const char *types, Board *board) {
    *board = (Board){.space = &table_space};
    if (!node_expect(reader, node, "board", NODE_MAP)) return false;
    bool good = node_check_keys(reader, node, "board", "size|terrain");
    if (!read_size(reader, node, board)) return false;
    const Node *terrain = node_get(node, "terrain");
    if (terrain && terrain->kind != NODE_NULL && !node_expect(reader, terrain, "terrain", NODE_MAP))
        return false;
    int count = terrain ? terrain->count : 0;
    Shape *features = ARENA_NEW(reader->arena, Shape, count + 1);
    for (int f = 0, pieces = 0; f < count; f++) {
        if (!read_feature(reader, board, terrain->items[f], types, &features[f])) {
            good = false;
            continue;
        }
        features[f].mark.label = arena_text(reader->arena, terrain->keys[f]->text);
        board->present |= (TerrainMask)1 << features[f].mark.terrain;
        pieces += features[f].count;
        if (pieces <= MAX_FEATURES) continue;
        diag_error(
            reader->diag, terrain->keys[f]->at,
            "the board has more than %d shapes, counting each leg and bend of a line; join some",
            MAX_FEATURES);
        return false;
    }
    if (good) table_index(reader->arena, board, features, count);
    return good;
}

/* The point of the zone nearest to the middle of its box, searched for on a lattice. */
static bool find_centre(const Shape *shape, Zone *zone) {
    enum { STEPS = 64 };
    Point middle = {(zone->low.x + zone->high.x) / 2, (zone->low.y + zone->high.y) / 2};
    zone->centre = middle;
    if (shape_contains(shape, middle)) return true;
    int64_t best = INT64_MAX;
    for (int i = 0; i < (STEPS + 1) * (STEPS + 1); i++) {
        Point point = {zone->low.x + int_scale(zone->high.x - zone->low.x, i % (STEPS + 1), STEPS),
                       zone->low.y + int_scale(zone->high.y - zone->low.y, i / (STEPS + 1), STEPS)};
        if (point_dist2(point, middle) >= best || !shape_contains(shape, point)) continue;
        best = point_dist2(point, middle);
        zone->centre = point;
    }
    return best != INT64_MAX;
}

static bool make_zone(Arena *arena, const Board *board, Shape shape, Zone *zone) {
    Shape *extent = ARENA_NEW(arena, Shape, 1);
    *extent = shape;
    zone->extent = extent;
    zone->is_box = shape.count == 1 && shape.pieces->kind == PIECE_BOX;
    zone->circle =
        shape.count == 1 && shape.pieces->kind == PIECE_CIRCLE ? shape.pieces->bound : (Disc){0};
    zone->low = table_clamp(board, shape.low);
    zone->high = table_clamp(board, shape.high);
    return !off_table(board, extent) && find_centre(extent, zone);
}

static bool read_zone(Reader *reader, const Board *board, const Node *node, Zone *zone) {
    Shape shape;
    if (!node_expect(reader, node, "a zone", NODE_MAP) ||
        !node_check_keys(reader, node, "a zone", "rect|circle|polygon|line|width|held_by") ||
        !shape_read(reader, node, &shape)) {
        return false;
    }
    if (make_zone(reader->arena, board, shape, zone)) return true;
    refuse_off_table(reader, board, node->at, "this zone");
    return false;
}

static PointName name_point(const Board *board, Point point) {
    (void)board;
    PointName name;
    snprintf(name.text, sizeof name.text, "(%g, %g)", round(dist_inches(point.x) * 10) / 10,
             round(dist_inches(point.y) * 10) / 10);
    return name;
}

static bool read_point(Reader *reader, const Board *board, const Node *node, Point *point) {
    if (!shape_read_point(reader, node, point)) return false;
    if (table_contains(board, *point)) return true;
    refuse_off_table(reader, board, node->at, name_point(board, *point).text);
    return false;
}

static void make_edge(Arena *arena, const Board *board, Edge edge, Zone *zone) {
    Point low = {edge == EDGE_EAST ? board->width - INCH : 0,
                 edge == EDGE_NORTH ? board->height - INCH : 0};
    Point high = {edge == EDGE_WEST ? INCH : board->width,
                  edge == EDGE_SOUTH ? INCH : board->height};
    make_zone(arena, board, shape_box(arena, low, high), zone);
}

void table_make_strip(Arena *arena, const Board *board, Point a, Point b, Dist width, Zone *zone) {
    Point *ends = ARENA_NEW(arena, Point, 2);
    ends[0] = a;
    ends[1] = b;
    *zone = (Zone){.name = "strip", .held_by = NONE};
    make_zone(arena, board, shape_line(arena, ends, 2, width), zone);
}

static bool contains(const Board *board, const Zone *zone, Point point) {
    (void)board;
    return shape_contains(zone->extent, point);
}

static Point pick(const Board *board, const Zone *zone, Rng *rng) {
    enum { TRIES = 200 };
    (void)board;
    for (int i = 0; i < TRIES; i++) {
        Point point;
        point.x = rng_between(rng, zone->low.x, zone->high.x);
        point.y = rng_between(rng, zone->low.y, zone->high.y);
        if (zone->is_box || shape_contains(zone->extent, point)) return point;
    }
    return zone->centre;
}

static void draw(const Board *board, const Zone *zone, Canvas *canvas) {
    if (zone) {
        Mark mark = ((const Shape *)zone->extent)->mark;
        mark.look = "zone";
        mark.label = zone->name;
        canvas->draw(canvas, &mark);
        return;
    }
    for (int f = 0; f < board->table->feature_count; f++)
        canvas->draw(canvas, &board->table->features[f].mark);
}

const Space table_space = {
    .name = "table",
    .read_board = read_board,
    .read_zone = read_zone,
    .read_point = read_point,
    .make_edge = make_edge,
    .contains = contains,
    .pick = pick,
    .terrain_at = table_terrain_at,
    .plan_route = table_plan_route,
    .route_cost = table_route_cost,
    .route_least = table_route_least,
    .name_point = name_point,
    .draw = draw,
};
