/* The measured table: terrain as exact shapes, sight across them, and moves over them. */
#pragma once

#include "sim/space/board.h"

extern const Space table_space;

static inline bool table_contains(const Board *board, Point point) {
    return (uint32_t)point.x <= (uint32_t)board->width &&
           (uint32_t)point.y <= (uint32_t)board->height;
}

static inline Point table_clamp(const Board *board, Point point) {
    return (Point){int_clamp(point.x, 0, board->width), int_clamp(point.y, 0, board->height)};
}

/* The square inch of a point of the table. */
static inline uint32_t table_square(const Board *board, Point point) {
    return (uint32_t)point.y / INCH * board->columns + (uint32_t)point.x / INCH;
}

/* Which of `types` lie at a point of the table, by testing the shapes themselves. */
TerrainMask table_probe(const Board *board, Point point, TerrainMask types);

/* The same, for any point, and quickly where its square inch is all of a kind. */
static inline TerrainMask table_terrain_among(const Board *board, Point point, TerrainMask types) {
    if (!table_contains(board, point)) return 0;
    Square square = board->squares[table_square(board, point)];
    return (square.whole & types) |
           (square.part & types ? table_probe(board, point, square.part & types) : 0);
}

static inline TerrainMask table_terrain_at(const Board *board, Point point) {
    return table_terrain_among(board, point, ~(TerrainMask)0);
}

/* The cost of an inch on such ground, or COST_BARRED. */
int mobility_cost(const Mobility *mobility, TerrainMask ground);
/* Which of `types` the segment passes through. */
TerrainMask table_crossed(const Board *board, Point a, Point b, TerrainMask types);
/* Finds the nearest point that lies `inset` inside terrain of `types` (or as deep as it goes) and
 * within `reach` of `from`. False when there is none. */
bool table_nearest(const Board *board, Point from, TerrainMask types, Dist inset, Dist reach,
                   Point *found);

/* The zone that `line: [a, b]` with this width would give. Some of it must be on the table. */
void table_make_strip(Arena *arena, const Board *board, Point a, Point b, Dist width, Zone *zone);

/* A rule system's rule of sight. */
typedef struct Sight {
    TerrainMask opaque; /* blocks, unless the line starts or ends in that feature */
    TerrainMask veil;   /* blocks when the line runs through more than `depth` of it in all */
    Dist depth;
    /* Short cuts from table_prepare_sight to the pieces of those types, where they are few. */
    int screen_count;
    const struct Screens *screens;
    const struct Block *block;
    uint64_t pieces;
} Sight;

/* Makes sight quicker, once the types are settled. The loader does it for the game's rule. */
void table_prepare_sight(Arena *arena, const Board *board, Sight *sight);

/* The same from either end. */
bool table_sees(const Board *board, const Sight *sight, Point a, Point b);
/* A bit for each of up to 32 points that is seen. Eight cost little more than two singly. */
uint32_t table_sees_each(const Board *board, const Sight *sight, Point from, const Point *to,
                         int count);

/* Who is moving, and what stands in the way. */
typedef struct Walker {
    const Board *board;
    const Mobility *mobility;
    const Disc *obstacles; /* the mover's centre stays out of these, but may leave one it is in */
    int obstacle_count;    /* no more than a game may have units; all are on the table */
} Walker;

enum { WALK_POINTS = 10 };

typedef enum WalkEnd {
    WALK_ARRIVED,
    WALK_SPENT,    /* the allowance ran out */
    WALK_BARRED,   /* stopped just short of barred ground */
    WALK_EDGE,     /* stopped at the table's edge */
    WALK_OBSTACLE, /* stopped at an obstacle with no way round */
} WalkEnd;

typedef struct Walk {
    Point end;
    WalkEnd why;
    Dist spent;          /* of the allowance */
    TerrainMask touched; /* the types that were paid for: a bridge, not the river beneath */
    int count;           /* at least 1: points[0] is the start and points[count - 1] the end */
    Point points[WALK_POINTS];
} Walk;

/* Straight toward `to`, paying for each stretch at its rate out of `allowance` (a length of open
 * ground). Nothing is steered round. */
void table_walk_straight(const Walker *walker, Point from, Point to, Dist allowance, Walk *walk);
/* The same, but round obstacles where the ground allows. */
void table_walk_to(const Walker *walker, Point from, Point to, Dist allowance, Walk *walk);
/* Along a route, round obstacles, until inside its goal. The route may have been planned for
 * another mobility: the walker's own says what is paid. */
void table_walk_route(const Walker *walker, const Route *route, Point from, Dist allowance,
                      Walk *walk);
/* The next point that a mover on the route makes for. */
Point table_route_next(const Route *route, Point from);
/* About where a walk along it would end, at the route's own rates and with nothing in the way. */
Point table_route_guess(const Route *route, Point from, Dist allowance);
/* Which terrain types the rest of the route pays for. */
TerrainMask table_route_ground(const Route *route, Point from);

/* What a route costs from each cell of its grid, or NONE on the goal's rim, where that depends on
 * the point. A route on a table begins with one of these. */
typedef struct Prices {
    int shift, columns, last_column, last_row;
    Dist *at;
} Prices;

static inline const Prices *table_route_prices(const Route *route) { return (const Prices *)route; }

static inline int prices_cell(const Prices *prices, Point point) {
    return int_clamp(point.y >> prices->shift, 0, prices->last_row) * prices->columns +
           int_clamp(point.x >> prices->shift, 0, prices->last_column);
}
