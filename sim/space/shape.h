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
/* The stretches inside it of the segment from `a` along `line`, whose `length` is above 0. Returns
 * how many: at most MAX_SHAPE_POINTS / 2. */
int piece_clip(const Piece *piece, Point a, Point line, Dist length, Span *spans);
