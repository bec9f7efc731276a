/* The shapes that a designer draws on a table, cut into pieces that are quick to test. */
#pragma once

#include "sim/space/board.h"

enum { MAX_SHAPE_POINTS = 256 };

typedef enum PieceKind { PIECE_BOX, PIECE_CIRCLE, PIECE_POLYGON } PieceKind;

typedef struct Piece {
    TerrainMask type;
    PieceKind kind;
    Disc bound; /* a circle is its own */
    Point low, high;
    Point half; /* it lies within `round` of a box this far each way from bound.centre */
    Dist round;
    int count;
    const Point *points; /* a polygon's corners */
} Piece;

typedef struct Shape {
    Mark mark; /* as it was drawn */
    int count;
    Piece *pieces;
    Point low, high;
} Shape;

/* A stretch of a segment, as distances from its start. */
typedef struct Span {
    Dist from, to;
    TerrainMask type;
} Span;

/* Reads the one shape key of a map: rect, circle, polygon, or line with width. */
bool shape_read(Reader *reader, const Node *map, Shape *shape);
/* Reads `[x, y]`. */
bool shape_read_point(Reader *reader, const Node *node, Point *point);
Shape shape_box(Arena *arena, Point low, Point high);
/* `points` must outlast it. */
Shape shape_line(Arena *arena, const Point *points, int count, Dist width);
/* A copy that needs nothing of the original, and cannot be drawn. */
Shape shape_copy(Arena *arena, const Shape *shape);
/* Edges count as inside. */
bool shape_contains(const Shape *shape, Point point);

bool piece_contains(const Piece *piece, Point point);
/* Whether the outline of a circle or polygon passes through the disc. */
bool piece_edge_meets(const Piece *piece, Disc disc);
/* The point nearest to `from` that is `inset` inside, or as deep as the piece goes. */
Point piece_nearest(const Piece *piece, Point from, Dist inset);
/* A line, made ready to be tested against many pieces. */
typedef struct Ray {
    Point start, line;
    int64_t across, up, length; /* the last is no less than the true length */
} Ray;

static inline Ray ray_of(Point a, Point b) {
    Point line = point_sub(b, a);
    Dist across = line.x < 0 ? -line.x : line.x;
    Dist up = line.y < 0 ? -line.y : line.y;
    return (Ray){a, line, across, up, int_max(across, up) + int_min(across, up) / 2 + 1};
}

/* False only if the line passes clear of the piece. */
static inline bool piece_near_ray(const Piece *piece, const Ray *ray) {
    int64_t aside = point_cross(ray->line, point_sub(piece->bound.centre, ray->start));
    int64_t reach =
        ray->across * piece->half.y + ray->up * piece->half.x + ray->length * piece->round;
    return (uint64_t)(aside + reach) <= (uint64_t)(2 * reach);
}

/* The stretches inside it of the segment from `a` along `line`, whose `length` is above 0. Returns
 * how many: at most MAX_SHAPE_POINTS / 2. */
int piece_clip(const Piece *piece, Point a, Point line, Dist length, Span *spans);
