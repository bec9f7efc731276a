/* Inside the measured table: its pieces of terrain, and bit sets that find those near a place. */
#pragma once

#include "sim/space/shape.h"
#include "sim/space/table.h"

enum { BLOCK_PIECES = 64 };

/* Some of a table's pieces, with a bit for each. */
typedef struct Block {
    const Piece *pieces;
    uint64_t circles;
    uint64_t of_types[4][256]; /* by each byte of a TerrainMask */
    /* For every inch of each axis: those that start at or before it, and end at or after it. */
    struct {
        uint64_t start, end;
    } x[MAX_BOARD_INCHES + 1], y[MAX_BOARD_INCHES + 1];
} Block;

typedef struct Table {
    int feature_count;
    const Shape *features;
    const Block *blocks, *blocks_end; /* at least one */
} Table;

/* A box on the table, in whole inches. */
typedef struct Window {
    uint32_t west, east, south, north;
} Window;

/* The box of two points of the table. */
static inline Window window_of(Point a, Point b) {
    return (Window){(uint32_t)int_min(a.x, b.x) / INCH, (uint32_t)int_max(a.x, b.x) / INCH,
                    (uint32_t)int_min(a.y, b.y) / INCH, (uint32_t)int_max(a.y, b.y) / INCH};
}

static inline uint64_t block_of_types(const Block *block, TerrainMask types) {
    if (__builtin_expect(types < 256, 1)) return block->of_types[0][types];
    return block->of_types[0][types & 255] | block->of_types[1][(types >> 8) & 255] |
           block->of_types[2][(types >> 16) & 255] | block->of_types[3][types >> 24];
}

/* The pieces whose boxes reach into a window. */
static inline uint64_t block_in_window(const Block *block, Window window) {
    return block->x[window.east].start & block->x[window.west].end & block->y[window.north].start &
           block->y[window.south].end;
}

static inline uint64_t block_near(const Block *block, Window window, TerrainMask types) {
    return block_of_types(block, types) & block_in_window(block, window);
}

/* The first piece of a set. */
static inline const Piece *block_piece(const Block *block, uint64_t set) {
    return &block->pieces[__builtin_ctzll(set)];
}

/* Rounding may leave a sliver between a piece and a point on its edge. */
enum { SLIVER = 2 };

/* table_sees for what lanes cannot settle: polygons, and veils that may overlap. */
bool table_sees_slowly(const Table *table, const Sight *sight, Point a, Point b);

enum { TRACE_SPANS = 64, TRACE_ROOM = TRACE_SPANS + MAX_SHAPE_POINTS / 2 };

/* What walking straight between two points of the table costs, or DIST_NEVER. */
Dist table_line_cost(const Board *board, const Mobility *mobility, Point a, Point b);
enum { MOST_DETOURS = 4 };
/* Carries a walk on toward `to`. If an obstacle other than `passed` is in the way and it may turn,
 * it goes only as far as beside that obstacle, which it returns. */
const Disc *table_walk_leg(const Walker *walker, Point to, Dist allowance, const Disc *passed,
                           bool may_turn, Walk *walk);
/* A walk that has not begun. */
static inline void walk_begin(Walk *walk, Point from) {
    walk->end = walk->points[0] = from;
    walk->why = WALK_ARRIVED;
    walk->spent = 0;
    walk->touched = 0;
    walk->count = 1;
}
