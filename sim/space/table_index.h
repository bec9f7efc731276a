/* Inside the measured table: its pieces of terrain, and bit sets that find those near a place. */
#pragma once

#include "sim/space/shape.h"
#include "sim/space/table.h"

typedef struct Table {
    int feature_count;
    const Shape *features;
    const Piece *pieces;
    /* Pieces come 64 to a block. In each, for every inch of each axis: those that start at or
     * before it, and those that end at or after it. */
    int block_count;
    const struct TableBlock {
        const uint64_t *start_x, *end_x, *start_y, *end_y;
        const uint64_t *of_types[4]; /* by each byte of a TerrainMask */
    } * blocks;
} Table;

/* The pieces of `types` in one block whose boxes come within an inch of the box of `a` and `b`,
 * which lie on the table. */
static inline uint64_t table_near(const struct TableBlock *block, Point a, Point b,
                                  TerrainMask types) {
    uint64_t wanted = block->of_types[0][types & 255] | block->of_types[1][(types >> 8) & 255];
    if (types >> 16)
        wanted |= block->of_types[2][(types >> 16) & 255] | block->of_types[3][types >> 24];
    return wanted & block->start_x[(unsigned)int_max(a.x, b.x) / INCH] &
           block->end_x[(unsigned)int_min(a.x, b.x) / INCH] &
           block->start_y[(unsigned)int_max(a.y, b.y) / INCH] &
           block->end_y[(unsigned)int_min(a.y, b.y) / INCH];
}

static inline const Piece *table_piece(const Table *table, int block, uint64_t near) {
    return &table->pieces[block * 64 + __builtin_ctzll(near)];
}

enum { TRACE_SPANS = 64, TRACE_ROOM = TRACE_SPANS + MAX_SHAPE_POINTS / 2 };

/* The stretches of a segment on the table that lie in terrain of `types`, in no order, into
 * TRACE_ROOM spans. NONE if they do not fit: trace its halves. */
int table_trace(const Board *board, Point a, Point b, Dist length, TerrainMask types, Span *spans);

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

const Route *table_plan_route(Arena *arena, const Board *board, const Mobility *mobility,
                              const Zone *goal);
Dist table_route_cost(const Route *route, Point from);
Dist table_route_least(const Route *route, const Board *board, const Zone *from);
