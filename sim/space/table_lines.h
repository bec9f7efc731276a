/* Eight lines of sight at a time, for laned files.
 *
 * Lengths run from the middle of each line, so turning it end for end, or mirroring the table, only
 * changes signs and rounds the same. */
#pragma once

#include "sim/lanes/lanes.h"
#include "sim/space/table_index.h"

typedef struct Places {
    Floats x, y;
} Places;

LANES_INLINE Places places_of(Point at) {
    return (Places){floats_from(ints_of(at.x)), floats_from(ints_of(at.y))};
}

LANES_INLINE Floats places_dist2(Places a, Places b) {
    Floats dx = a.x - b.x;
    Floats dy = a.y - b.y;
    return dx * dx + dy * dy;
}

/* The box of all eight, which lie on the table. */
LANES_INLINE Window window_around(Ints x, Ints y) {
    return (Window){(uint32_t)ints_least(x)[0] / INCH, (uint32_t)ints_most(x)[0] / INCH,
                    (uint32_t)ints_least(y)[0] / INCH, (uint32_t)ints_most(y)[0] / INCH};
}

LANES_INLINE uint32_t inches_min(uint32_t a, uint32_t b) { return a < b ? a : b; }
LANES_INLINE uint32_t inches_max(uint32_t a, uint32_t b) { return a > b ? a : b; }

LANES_INLINE Window window_with(Window window, Point at) {
    uint32_t x = (uint32_t)at.x / INCH;
    uint32_t y = (uint32_t)at.y / INCH;
    return (Window){inches_min(window.west, x), inches_max(window.east, x),
                    inches_min(window.south, y), inches_max(window.north, y)};
}

typedef struct Lines {
    Places middle;
    Places way;  /* of length 1 */
    Floats half; /* of the length */
    Ints blocked;
    Floats veiled, thickest; /* in all, and in any one piece */
    unsigned doubtful;
} Lines;

/* Takes in that each line, were it endless, would be in `piece` between `enter` and `leave`. */
LANES_INLINE void lines_pass(Lines *lines, const Sight *sight, const Piece *piece, Floats enter,
                             Floats leave) {
    if (piece->type & sight->opaque) {
        lines->blocked |= floats_below(enter, leave) &
                          floats_below(floats_max(-enter, leave), lines->half - (float)SLIVER);
        if (!(piece->type & sight->veil)) return;
    }
    Floats inside =
        floats_max(floats_min(leave, lines->half) - floats_max(enter, -lines->half), floats_of(0));
    lines->veiled += inside;
    lines->thickest = floats_max(lines->thickest, inside);
}

LANES_INLINE void lines_pass_circle(Lines *lines, const Sight *sight, const Piece *piece) {
    Floats out_x = piece->outline.circle.x - lines->middle.x;
    Floats out_y = piece->outline.circle.y - lines->middle.y;
    Floats along = out_x * lines->way.x + out_y * lines->way.y;
    Floats aside = out_x * lines->way.y - out_y * lines->way.x;
    Floats chord =
        floats_sqrt(floats_max(piece->outline.circle.radius2 - aside * aside, floats_of(0)));
    lines_pass(lines, sight, piece, along - chord, along + chord);
}

/* A line that meets a polygon's box is left in doubt. */
LANES_INLINE void lines_pass_box(Lines *lines, const Sight *sight, const Piece *piece) {
    Floats west = (piece->outline.box.west - lines->middle.x) / lines->way.x;
    Floats east = (piece->outline.box.east - lines->middle.x) / lines->way.x;
    Floats south = (piece->outline.box.south - lines->middle.y) / lines->way.y;
    Floats north = (piece->outline.box.north - lines->middle.y) / lines->way.y;
    Floats enter = floats_max(floats_min(west, east), floats_min(south, north));
    Floats leave = floats_min(floats_max(west, east), floats_max(south, north));
    if (piece->kind == PIECE_BOX) {
        lines_pass(lines, sight, piece, enter, leave);
        return;
    }
    lines->doubtful |=
        lanes_bits(floats_below(floats_max(enter, -lines->half), floats_min(leave, lines->half)));
}

/* Which of the `wanted` lines from `from` to `to` are blocked, as a mask. All lie on the table and
 * within the window. */
LANES_INLINE Ints lines_blocked(const Table *table, const Sight *sight, Window window, Point from,
                                Places to, unsigned wanted) {
    const Block *block = table->blocks;
    uint64_t near = block_near(block, window, sight->opaque | sight->veil);
    if (!near && block + 1 == table->blocks_end) return ints_of(0);
    Places start = places_of(from);
    /* The nudge keeps every division finite, and alters nothing but zeros. */
    Places line = {to.x - start.x + NUDGE, to.y - start.y + NUDGE};
    Floats length = floats_sqrt(line.x * line.x + line.y * line.y);
    Lines lines = {.middle = {(start.x + to.x) * 0.5F, (start.y + to.y) * 0.5F},
                   .way = {line.x / length, line.y / length},
                   .half = length * 0.5F};
    for (;;) {
        for (uint64_t set = near & block->circles; set; set &= set - 1)
            lines_pass_circle(&lines, sight, block_piece(block, set));
        for (uint64_t set = near & ~block->circles; set; set &= set - 1)
            lines_pass_box(&lines, sight, block_piece(block, set));
        if (++block == table->blocks_end) break;
        near = block_near(block, window, sight->opaque | sight->veil);
    }
    Floats depth = floats_from(ints_of(sight->depth + SLIVER));
    Ints blocked = lines.blocked | floats_below(depth, lines.thickest);
    unsigned doubtful = (lines.doubtful | lanes_bits(floats_below(depth, lines.veiled))) &
                        ~lanes_bits(blocked) & wanted;
    if (__builtin_expect(!doubtful, 1)) return blocked;
    int32_t settled[LANES], x[LANES], y[LANES];
    ints_store(settled, blocked);
    ints_store(x, ints_from(to.x));
    ints_store(y, ints_from(to.y));
    for (; doubtful; doubtful &= doubtful - 1) {
        int i = __builtin_ctz(doubtful);
        settled[i] = -!table_sees_slowly(table, sight, from, (Point){x[i], y[i]});
    }
    return ints_load(settled);
}

/* A bit for each of the first `count` points that is seen from `from`. All lie on the table. */
LANES_INLINE unsigned lines_seen(const Table *table, const Sight *sight, Point from, Ints x, Ints y,
                                 int count) {
    unsigned wanted = (1U << count) - 1;
    return wanted &
           ~lanes_bits(lines_blocked(table, sight, window_with(window_around(x, y), from), from,
                                     (Places){floats_from(x), floats_from(y)}, wanted));
}
