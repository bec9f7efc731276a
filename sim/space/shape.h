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
/* The stretches inside a polygon of the segment from `a` along `line`, whose `length` is above 0.
 * Returns how many: at most MAX_SHAPE_POINTS / 2. */
int piece_clip_polygon(const Piece *piece, Point a, Point line, Dist length, Span *spans);

/* Narrows a span to where one coordinate, changing by `change`, lies from `low` to `high` of its
 * start. */
static inline bool span_narrow(Span *span, Dist low, Dist high, Dist change, Dist length) {
    if (change == 0) return low <= 0 && high >= 0;
    int64_t enter = (int64_t)(change > 0 ? low : high) * length / change;
    int64_t leave = (int64_t)(change > 0 ? high : low) * length / change;
    if (enter >= span->to || leave <= span->from) return false;
    if (enter > span->from) span->from = (Dist)enter;
    if (leave < span->to) span->to = (Dist)leave;
    return span->from < span->to;
}

/* The same for a box or a circle, which has one stretch or none. */
static inline bool piece_clip_simple(const Piece *piece, Point a, Point line, Dist length,
                                     Span *span) {
    Point out = point_sub(piece->bound.centre, a);
    int64_t radius = piece->bound.radius;
    int64_t aside = point_cross(line, out);
    if ((uint64_t)(aside + radius * length) >= (uint64_t)(2 * radius * length)) return false;
    *span = (Span){0, length, piece->type};
    if (piece->kind == PIECE_BOX) {
        return span_narrow(span, piece->low.x - a.x, piece->high.x - a.x, line.x, length) &&
               span_narrow(span, piece->low.y - a.y, piece->high.y - a.y, line.y, length);
    }
    aside /= length;
    Dist along = (Dist)(point_dot(out, line) / length);
    Dist half = int_sqrt(radius * radius - aside * aside);
    span->from = int_max(along - half, 0);
    span->to = int_min(along + half, length);
    return span->from < span->to;
}

/* The same for any piece. */
static inline int piece_clip(const Piece *piece, Point a, Point line, Dist length, Span *spans) {
    return piece->kind == PIECE_POLYGON ? piece_clip_polygon(piece, a, line, length, spans)
                                        : piece_clip_simple(piece, a, line, length, spans);
}
