/* The shapes that a designer draws on a table, cut into pieces that are quick to test. */
#pragma once

#include "sim/space/board.h"

enum { MAX_SHAPE_POINTS = 256 };

typedef enum PieceKind { PIECE_BOX, PIECE_CIRCLE, PIECE_POLYGON } PieceKind;

/* For clipping, a piece is what a box and a circle about one centre have in common; one of the two
 * is boundless. A box, or a polygon's, is grown by a hair to take in its edges. */
typedef struct Outline {
    float x, y;
    float half_x, half_y;
    float radius2;
} Outline;

typedef struct Piece {
    TerrainMask type;
    PieceKind kind;
    Disc bound; /* a circle is its own */
    Point low, high;
    int count;
    Outline outline;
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

bool polygon_contains(const Piece *piece, Point point);

/* Edges count as inside. */
static inline bool piece_contains(const Piece *piece, Point point) {
    if (piece->kind == PIECE_CIRCLE)
        return point_within(point, piece->bound.centre, piece->bound.radius);
    if (point.x < piece->low.x || point.x > piece->high.x || point.y < piece->low.y ||
        point.y > piece->high.y) {
        return false;
    }
    return piece->kind == PIECE_BOX || polygon_contains(piece, point);
}

bool pieces_contain(const Piece *pieces, int count, Point point);

static inline bool shape_contains(const Shape *shape, Point point) {
    return shape->count == 1 ? piece_contains(shape->pieces, point)
                             : pieces_contain(shape->pieces, shape->count, point);
}

/* Whether the outline of a circle or polygon passes through the disc. */
bool piece_edge_meets(const Piece *piece, Disc disc);

static inline Dist clamp_inside(Dist value, Dist low, Dist high, Dist inset) {
    inset = int_min(inset, (high - low) / 2);
    return int_clamp(value, low + inset, high - inset);
}

Point polygon_nearest(const Piece *piece, Point from, Dist inset);

/* The point nearest to `from` that is `inset` inside, or as deep as the piece goes. */
static inline Point piece_nearest(const Piece *piece, Point from, Dist inset) {
    if (piece->kind == PIECE_POLYGON) return polygon_nearest(piece, from, inset);
    if (piece->kind == PIECE_BOX) {
        return (Point){clamp_inside(from.x, piece->low.x, piece->high.x, inset),
                       clamp_inside(from.y, piece->low.y, piece->high.y, inset)};
    }
    Dist radius = int_max(piece->bound.radius - inset, 0);
    if (point_within(from, piece->bound.centre, radius)) return from;
    return point_toward(piece->bound.centre, from, radius);
}

/* Added to a line's extent along an axis, it changes nothing but a zero. */
#define NUDGE 1e-12F
/* For reciprocals: a product that should be whole never falls just short, to be rounded down. */
#define FULL_ONE (1 + 0x1p-22F)

/* A segment, ready for clipping. sim/space/table_clip.h does the same sums in lanes. */
typedef struct Ray {
    Point from, to;
    Dist length; /* rounded down */
    float x, y;
    float line_x, line_y;
    float per_x, per_y; /* its length for each unit of x, and of y */
    float length2, inverse;
} Ray;

static inline Ray ray_between(Point a, Point b) {
    float dx = (float)(b.x - a.x) + NUDGE;
    float dy = (float)(b.y - a.y) + NUDGE;
    float length2 = dx * dx + dy * dy;
    float length = sqrtf(length2);
    return (Ray){a,
                 b,
                 (Dist)length,
                 (float)a.x,
                 (float)a.y,
                 dx,
                 dy,
                 1 / dx * length,
                 1 / dy * length,
                 length2,
                 FULL_ONE / length};
}

/* The point `length` along it, rounded toward its start. */
static inline Point ray_point(const Ray *ray, Dist length) {
    return (Point){ray->from.x + (Dist)(ray->line_x * ray->inverse * (float)length),
                   ray->from.y + (Dist)(ray->line_y * ray->inverse * (float)length)};
}

/* The stretches inside a polygon of the segment from `a` to `b`, of that `length`. Returns how
 * many: at most MAX_SHAPE_POINTS / 2. */
int piece_clip_polygon(const Piece *piece, Point a, Point b, Dist length, Span *spans);

static inline float float_min(float a, float b) { return a < b ? a : b; }
static inline float float_max(float a, float b) { return a > b ? a : b; }

/* The same for any piece. A box or a circle has one stretch or none. */
static inline __attribute__((always_inline)) int piece_clip(const Piece *piece, const Ray *ray,
                                                            Span *spans) {
    const Outline *outline = &piece->outline;
    float out_x = outline->x - ray->x;
    float out_y = outline->y - ray->y;
    float enter;
    float leave;
    if (piece->kind == PIECE_CIRCLE) {
        float aside = out_x * ray->line_y - out_y * ray->line_x;
        float half2 = outline->radius2 * ray->length2 - aside * aside;
        if (half2 <= 0) return 0;
        float along = out_x * ray->line_x + out_y * ray->line_y;
        enter = (along - sqrtf(half2)) * ray->inverse;
        leave = (along + sqrtf(half2)) * ray->inverse;
    } else if (piece->kind == PIECE_BOX) {
        float half_x = outline->half_x * fabsf(ray->per_x);
        float half_y = outline->half_y * fabsf(ray->per_y);
        enter = float_max(out_x * ray->per_x - half_x, out_y * ray->per_y - half_y);
        leave = float_min(out_x * ray->per_x + half_x, out_y * ray->per_y + half_y);
    } else {
        return piece_clip_polygon(piece, ray->from, ray->to, ray->length, spans);
    }
    enter = float_max(enter, 0);
    leave = float_min(leave, (float)ray->length);
    if (leave <= enter) return 0;
    *spans = (Span){(Dist)enter, (Dist)leave, piece->type};
    return spans->from < spans->to;
}
