#include "sim/space/shape.h"

#include <stdlib.h>
#include <string.h>

#define BOUNDLESS 1e9F

static void widen(Point *low, Point *high, Point point) {
    *low = (Point){int_min(low->x, point.x), int_min(low->y, point.y)};
    *high = (Point){int_max(high->x, point.x), int_max(high->y, point.y)};
}

static Piece circle_piece(Point centre, Dist radius) {
    Point corner = {radius, radius};
    return (Piece){.kind = PIECE_CIRCLE,
                   .bound = {centre, radius},
                   .outline = {(float)centre.x, (float)centre.y, BOUNDLESS, BOUNDLESS,
                               (float)radius * (float)radius},
                   .low = point_sub(centre, corner),
                   .high = point_add(centre, corner)};
}

static Piece polygon_piece(const Point *points, int count) {
    Piece piece = {.kind = count == 4 ? PIECE_BOX : PIECE_POLYGON,
                   .low = points[0],
                   .high = points[0],
                   .count = count,
                   .points = points};
    for (int i = 0; i < count; i++) {
        Point next = points[(i + 1) % count];
        if (points[i].x != next.x && points[i].y != next.y) piece.kind = PIECE_POLYGON;
        widen(&piece.low, &piece.high, next);
    }
    piece.bound.centre =
        (Point){(piece.low.x + piece.high.x) / 2, (piece.low.y + piece.high.y) / 2};
    piece.bound.radius = point_dist(piece.bound.centre, piece.high) + 2;
    const float hair = 1.0F / 16;
    Point sum = point_add(piece.low, piece.high);
    Point size = point_sub(piece.high, piece.low);
    piece.outline = (Outline){(float)sum.x / 2, (float)sum.y / 2, (float)size.x / 2 + hair,
                              (float)size.y / 2 + hair, BOUNDLESS * BOUNDLESS};
    return piece;
}

static void add_piece(Shape *shape, Piece piece) {
    if (shape->count == 0) shape->low = shape->high = piece.low;
    widen(&shape->low, &shape->high, piece.low);
    widen(&shape->low, &shape->high, piece.high);
    shape->pieces[shape->count++] = piece;
}

static Shape outline(Arena *arena, MarkShape kind, const Point *points, int count, Dist size) {
    return (Shape){.mark = {kind, points, count, size, .terrain = NONE, .side = NONE, .unit = NONE},
                   .pieces = ARENA_NEW(arena, Piece, kind == MARK_LINE ? 2 * count : 1)};
}

Shape shape_box(Arena *arena, Point low, Point high) {
    Point *corners = ARENA_NEW(arena, Point, 4);
    memcpy(corners, (Point[]){low, {high.x, low.y}, high, {low.x, high.y}}, 4 * sizeof(Point));
    Shape shape = outline(arena, MARK_POLYGON, corners, 4, 0);
    add_piece(&shape, polygon_piece(corners, 4));
    return shape;
}

/* A strip for each leg, and a disc at each bend. */
static void add_line(Arena *arena, Shape *shape, const Point *points, int count, Dist half) {
    for (int i = 0; i + 1 < count; i++) {
        Point a = points[i];
        Point b = points[i + 1];
        if (point_equal(a, b)) continue;
        Point side = point_sub(point_beside(a, b, half), b);
        Point *corners = ARENA_NEW(arena, Point, 4);
        memcpy(corners,
               (Point[]){point_add(a, side), point_add(b, side), point_sub(b, side),
                         point_sub(a, side)},
               4 * sizeof(Point));
        add_piece(shape, polygon_piece(corners, 4));
        if (i > 0) add_piece(shape, circle_piece(a, half));
    }
}

Shape shape_line(Arena *arena, const Point *points, int count, Dist width) {
    Shape shape = outline(arena, MARK_LINE, points, count, width);
    add_line(arena, &shape, points, count, width / 2);
    return shape;
}

static bool read_numbers(Reader *reader, const Node *node, const char *form, int count,
                         Dist *numbers) {
    if (node->kind != NODE_LIST || node->count != count) {
        diag_error(reader->diag, node->at, "this needs %d numbers: write %s", count, form);
        return false;
    }
    for (int i = 0; i < count; i++) {
        if (!node_read_distance(reader, node->items[i], "a coordinate", &numbers[i])) return false;
        if (abs(numbers[i]) <= MAX_BOARD_INCHES * INCH) continue;
        diag_error(reader->diag, node->items[i]->at,
                   "%s is beyond the largest table; keep within %d inches", node->items[i]->text,
                   MAX_BOARD_INCHES);
        return false;
    }
    return true;
}

bool shape_read_point(Reader *reader, const Node *node, Point *point) {
    Dist numbers[2];
    if (!read_numbers(reader, node, "[x, y]", 2, numbers)) return false;
    *point = (Point){numbers[0], numbers[1]};
    return true;
}

static const Point *read_points(Reader *reader, const Node *node, int least) {
    if (node->kind != NODE_LIST || node->count < least || node->count > MAX_SHAPE_POINTS) {
        diag_error(reader->diag, node->at,
                   "this needs %d to %d points: write [[x, y], [x, y], ...]", least,
                   MAX_SHAPE_POINTS);
        return NULL;
    }
    Point *points = ARENA_NEW(reader->arena, Point, node->count);
    for (int i = 0; i < node->count; i++) {
        if (!shape_read_point(reader, node->items[i], &points[i])) return NULL;
    }
    return points;
}

static bool read_rect(Reader *reader, const Node *node, Shape *shape) {
    Dist n[4];
    if (!read_numbers(reader, node, "rect: [x0, y0, x1, y1]", 4, n)) return false;
    *shape = shape_box(reader->arena, (Point){int_min(n[0], n[2]), int_min(n[1], n[3])},
                       (Point){int_max(n[0], n[2]), int_max(n[1], n[3])});
    return true;
}

static bool read_circle(Reader *reader, const Node *node, Shape *shape) {
    Dist n[3];
    if (!read_numbers(reader, node, "circle: [x, y, radius]", 3, n)) return false;
    Point *centre = ARENA_NEW(reader->arena, Point, 1);
    *centre = (Point){n[0], n[1]};
    *shape = outline(reader->arena, MARK_CIRCLE, centre, 1, n[2]);
    if (n[2] > 0) add_piece(shape, circle_piece(*centre, n[2]));
    return true;
}

static bool read_polygon(Reader *reader, const Node *node, Shape *shape) {
    const Point *points = read_points(reader, node, 3);
    if (!points) return false;
    *shape = outline(reader->arena, MARK_POLYGON, points, node->count, 0);
    add_piece(shape, polygon_piece(points, node->count));
    return true;
}

static bool read_line(Reader *reader, const Node *node, const Node *width, Shape *shape) {
    const Point *points = read_points(reader, node, 2);
    Dist size = 0;
    if (!points || (width && !node_read_distance(reader, width, "width", &size))) return false;
    if (size < 2 || size > MAX_BOARD_INCHES * INCH) {
        diag_error(reader->diag, (width ? width : node)->at,
                   "a line needs a width in inches, above 0: write `width: 3`");
        return false;
    }
    *shape = shape_line(reader->arena, points, node->count, size);
    return true;
}

bool shape_read(Reader *reader, const Node *map, Shape *shape) {
    const Node *rect = node_get(map, "rect");
    const Node *circle = node_get(map, "circle");
    const Node *polygon = node_get(map, "polygon");
    const Node *line = node_get(map, "line");
    const Node *width = node_get(map, "width");
    if (!!rect + !!circle + !!polygon + !!line != 1) {
        diag_error(reader->diag, map->at,
                   "this needs exactly one shape: give rect, circle, polygon or line");
        return false;
    }
    if (width && !line) {
        diag_error(reader->diag, width->at, "only a line has a width; remove it");
        return false;
    }
    bool read = rect      ? read_rect(reader, rect, shape)
                : circle  ? read_circle(reader, circle, shape)
                : polygon ? read_polygon(reader, polygon, shape)
                          : read_line(reader, line, width, shape);
    if (!read) return false;
    if (shape->low.x < shape->high.x && shape->low.y < shape->high.y) return true;
    diag_error(reader->diag, map->at,
               "this shape has no area; give it both a length and a breadth");
    return false;
}

Shape shape_copy(Arena *arena, const Shape *shape) {
    Shape copy = {.count = shape->count, .low = shape->low, .high = shape->high};
    copy.pieces = ARENA_NEW(arena, Piece, shape->count);
    for (int i = 0; i < shape->count; i++) {
        const Piece *piece = &shape->pieces[i];
        Point *points = ARENA_NEW(arena, Point, piece->count + 1);
        for (int k = 0; k < piece->count; k++) points[k] = piece->points[k];
        copy.pieces[i] = *piece;
        copy.pieces[i].points = points;
    }
    return copy;
}

bool pieces_contain(const Piece *pieces, int count, Point point) {
    for (int i = 0; i < count; i++) {
        if (piece_contains(&pieces[i], point)) return true;
    }
    return false;
}
