/* What every kind of board offers the kernel. Boards, zones and routes never change once built. */
#pragma once

#include "sim/core/rng.h"
#include "sim/doc/node.h"
#include "sim/space/geometry.h"

/* Bit n stands for entry n of the game's terrain types; 0 is open ground. */
typedef uint32_t TerrainMask;

/* A square inch of a table: the types that cover all of it, and those that may cover some. */
typedef struct Square {
    TerrainMask whole, part;
} Square;

typedef struct Board {
    const struct Space *space;
    Dist width, height;
    TerrainMask present;       /* every type that occurs */
    const struct Table *table; /* set on a measured table */
    const Square *squares;     /* its square inches, row by row */
    uint32_t columns;
    const struct HexMap *hex; /* set on a hex board */
} Board;

typedef enum Edge { EDGE_NORTH, EDGE_EAST, EDGE_SOUTH, EDGE_WEST, EDGE_COUNT } Edge;

typedef struct Zone {
    const char *name;
    Point centre;    /* a point inside, near the middle */
    Point low, high; /* bounding box, within the board */
    /* Where the zone is no more than its box, or a circle, it can be tested without its space. */
    bool is_box;
    Disc circle;        /* of radius 0 if it is none */
    const void *extent; /* the space's own description */
    int held_by; /* a side: the zone starts as its own and stays its last holder's. Else NONE */
} Zone;

enum { COST_BARRED = 0, COST_OPEN = 256 };

/* How one kind of mover pays for ground. Where types overlap the highest rank counts, and among
 * equal ranks the dearest, barred being dearest of all. Zero the whole before filling it in. */
typedef struct Mobility {
    uint16_t cost[MAX_TERRAIN_TYPES]; /* of an inch, where an inch of open ground is COST_OPEN */
    uint16_t toll[MAX_TERRAIN_TYPES]; /* a Dist paid on entering, as for a hedge */
    int8_t rank[MAX_TERRAIN_TYPES];   /* a bridge outranks its river, a road its wood */
    bool afloat;                      /* open ground is barred to it */
} Mobility;

/* The cheapest way to one zone from everywhere, for one mobility. */
typedef struct Route Route;

typedef enum MarkShape { MARK_CIRCLE, MARK_POLYGON, MARK_LINE } MarkShape;

/* Something to draw. It need only last for the call that draws it. */
typedef struct Mark {
    MarkShape shape;
    const Point *points; /* a circle has one */
    int count;
    Dist size;         /* a circle's radius, a line's width */
    int terrain;       /* its terrain type, or NONE */
    const char *look;  /* otherwise: zone, grid, smoke, wreck, wire, pontoon, crater, marker */
    const char *label; /* may be NULL */
    int side;          /* whose it is, or NONE */
    int unit;          /* the unit it is part of (a figure, a stand, a rail car), or NONE */
    bool secret;       /* only `side` knows of it */
} Mark;

typedef struct Canvas {
    void (*draw)(struct Canvas *canvas, const Mark *mark);
} Canvas;

typedef struct PointName {
    char text[32];
} PointName;

/* A kind of board. The readers report their own errors and then return false. */
typedef struct Space {
    const char *name;
    /* `terrain_types` lists the names in bit order, as "woods|road". */
    bool (*read_board)(Reader *reader, const Node *node, const char *terrain_types, Board *board);
    /* Fills centre, box and extent. Ignores the key `held_by`. */
    bool (*read_zone)(Reader *reader, const Board *board, const Node *node, Zone *zone);
    /* Refuses a point off the board. */
    bool (*read_point)(Reader *reader, const Board *board, const Node *node, Point *point);
    /* The strip along an edge from which a unit can leave: one inch, or one hex, deep. */
    void (*make_edge)(Arena *arena, const Board *board, Edge edge, Zone *zone);
    bool (*contains)(const Board *board, const Zone *zone, Point point);
    /* A uniformly random point of the zone, on the board. */
    Point (*pick)(const Board *board, const Zone *zone, Rng *rng);
    TerrainMask (*terrain_at)(const Board *board, Point point);
    const Route *(*plan_route)(Arena *arena, const Board *board, const Mobility *mobility,
                               const Zone *goal);
    /* What reaching the goal costs, as a length of open ground: 0 inside, DIST_NEVER if cut off. */
    Dist (*route_cost)(const Route *route, Point from);
    /* The least route_cost from anywhere in a zone. */
    Dist (*route_least)(const Route *route, const Board *board, const Zone *from);
    /* As a designer would write it: "(30, 5.5)" or "5025". */
    PointName (*name_point)(const Board *board, Point point);
    /* Draws one zone, or the terrain when `zone` is NULL. */
    void (*draw)(const Board *board, const Zone *zone, Canvas *canvas);
} Space;

static inline bool zone_contains(const Board *board, const Zone *zone, Point point) {
    if (point.x < zone->low.x || point.x > zone->high.x || point.y < zone->low.y ||
        point.y > zone->high.y)
        return false;
    if (zone->circle.radius > 0)
        return point_within(point, zone->circle.centre, zone->circle.radius);
    return zone->is_box || board->space->contains(board, zone, point);
}

/* A disc that holds a zone's box, with `margin` to spare. */
static inline Disc zone_bound(const Zone *zone, Dist margin) {
    Point middle = {(zone->low.x + zone->high.x) / 2, (zone->low.y + zone->high.y) / 2};
    return (Disc){middle, point_dist(middle, zone->high) + margin};
}
