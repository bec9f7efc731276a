/* Inside the measured table: its pieces of terrain, and the tables that find those near a place. */
#pragma once

#include "sim/lanes/width.h"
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
        uint64_t start[MAX_BOARD_INCHES + 1], end[MAX_BOARD_INCHES + 1];
    } x, y;
} Block;

/* The outlines and types of up to eight boxes and circles. Any lanes to spare are 0. */
typedef struct Octet {
    float x[LANES], y[LANES];
    float half_x[LANES], half_y[LANES];
    float radius2[LANES];
    int32_t type[LANES];
} Octet;

/* More than this are not worth clipping without the index. */
enum { FEW_OCTETS = 3 };

/* Pieces that hinder sight, with masks of how. */
typedef struct Screens {
    Octet pieces;
    int32_t opaque[LANES], veil[LANES];
} Screens;

/* A square some inches wide, with every piece that is less than `reach` from it. That is 0 among
 * polygons or a throng of pieces. */
typedef struct District {
    const Octet *pieces;
    Dist reach;
} District;

typedef struct Table {
    int feature_count, piece_count;
    const Shape *features;
    const Piece *pieces;
    const Block *blocks, *blocks_end; /* at least one */
    int octet_count;                  /* 0 if the pieces are many, or one is a polygon */
    Octet octets[FEW_OCTETS];
    const District *districts; /* row by row */
    int district_shift, district_columns;
} Table;

/* Gives a board of known size its squares and its table. */
void table_index(Arena *arena, Board *board, const Shape *features, int feature_count);

/* The district of a point of the table. */
static inline const District *table_district(const Table *table, Point point) {
    return &table->districts[(uint32_t)((point.y >> table->district_shift) *
                                            table->district_columns +
                                        (point.x >> table->district_shift))];
}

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
    uint64_t set = block->of_types[0][types & 255] | block->of_types[1][(types >> 8) & 255];
    if (__builtin_expect(types >> 16 == 0, 1)) return set;
    return set | block->of_types[2][(types >> 16) & 255] | block->of_types[3][types >> 24];
}

/* The pieces whose boxes reach into a window. */
static inline uint64_t block_in_window(const Block *block, Window window) {
    return block->x.start[window.east] & block->x.end[window.west] & block->y.start[window.north] &
           block->y.end[window.south];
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

/* Stretches of a segment that lie in terrain, as distances along it. They tell all of its ground
 * from where the trace began to `until`, and none ends later. Any lanes to spare are 0. */
typedef struct Trace {
    int32_t from[LANES], to[LANES], types[LANES];
    Dist until;
} Trace;

/* Traces the segment between two points of the table from `at`, which is short of its end, for at
 * least 1 and at most `length`. */
void table_trace(const Table *table, Point a, Point b, Dist at, Dist length, Trace *trace);
/* table_crossed, piece by piece, for two different points of the table. */
TerrainMask table_crossed_slowly(const Table *table, Point a, Point b, TerrainMask types);

/* What walking straight between two points of the table costs, or DIST_NEVER. */
Dist table_line_cost(const Board *board, const Mobility *mobility, Point a, Point b);
/* Carries a walk on toward `to`, heeding only the ground. */
void table_walk_leg(const Walker *walker, Point to, Dist allowance, Walk *walk);
/* A walk that has not begun. */
static inline void walk_begin(Walk *walk, Point from) {
    walk->end = walk->points[0] = from;
    walk->why = WALK_ARRIVED;
    walk->spent = 0;
    walk->touched = 0;
    walk->count = 1;
}
