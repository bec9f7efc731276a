/* Eight lines of sight at a time, for laned files.
 *
 * Lengths run from the middle of each line, so turning it end for end, or mirroring the table, only
 * changes signs and rounds the same. */
#pragma once

#include "sim/space/table_clip.h"

typedef struct Points {
    Ints x, y;
} Points;

/* The box of all eight, which lie on the table. */
LANES_INLINE Window window_around(Ints x, Ints y) { return window_of_corners(ints_bounds(x, y)); }

LANES_INLINE uint32_t inches_min(uint32_t a, uint32_t b) { return a < b ? a : b; }
LANES_INLINE uint32_t inches_max(uint32_t a, uint32_t b) { return a > b ? a : b; }

LANES_INLINE Window window_with(Window window, Point at) {
    uint32_t x = (uint32_t)at.x / INCH;
    uint32_t y = (uint32_t)at.y / INCH;
    return (Window){inches_min(window.west, x), inches_max(window.east, x),
                    inches_min(window.south, y), inches_max(window.north, y)};
}

typedef struct Lines {
    Rays rays;
    Floats half; /* of the length */
    Ints blocked;
    Floats veiled, thickest; /* in all, and in any one piece */
    unsigned doubtful;
} Lines;

LANES_INLINE Lines lines_between(Places from, Places to) {
    Rays rays = rays_between(from, to);
    rays.origin = (Places){(from.x + to.x) * 0.5F, (from.y + to.y) * 0.5F};
    return (Lines){.rays = rays, .half = rays.length * 0.5F};
}

/* Which go into a piece and out again. */
LANES_INLINE Ints lines_through(const Lines *lines, Chords chords) {
    return floats_below(chords.enter, chords.leave) &
           floats_below(floats_max(-chords.enter, chords.leave), lines->half - (float)SLIVER);
}

/* How much of each is in it. */
LANES_INLINE Floats lines_inside(const Lines *lines, Chords chords) {
    chords = chords_shared(chords, (Chords){-lines->half, lines->half});
    return floats_max(chords.leave - chords.enter, floats_of(0));
}

LANES_INLINE void lines_veil(Lines *lines, Floats inside) {
    lines->veiled += inside;
    lines->thickest = floats_max(lines->thickest, inside);
}

LANES_INLINE void lines_pass(Lines *lines, const Sight *sight, const Piece *piece, Chords chords) {
    if (piece->type & sight->opaque) {
        lines->blocked |= lines_through(lines, chords);
        if (!(piece->type & sight->veil)) return;
    }
    lines_veil(lines, lines_inside(lines, chords));
}

LANES_INLINE Places piece_centre(const Piece *piece) {
    return (Places){floats_of(piece->outline.x), floats_of(piece->outline.y)};
}

LANES_INLINE void lines_pass_circle(Lines *lines, const Sight *sight, const Piece *piece) {
    lines_pass(
        lines, sight, piece,
        rays_in_circle(&lines->rays, piece_centre(piece), floats_of(piece->outline.radius2)));
}

/* A line that meets a polygon's box is left in doubt. */
LANES_INLINE void lines_pass_box(Lines *lines, const Sight *sight, const Piece *piece) {
    Places half = {floats_of(piece->outline.half_x), floats_of(piece->outline.half_y)};
    Chords chords = rays_in_box(&lines->rays, piece_centre(piece), half);
    if (piece->kind == PIECE_BOX)
        lines_pass(lines, sight, piece, chords);
    else
        lines->doubtful |= lanes_bits(floats_below(floats_of(0), lines_inside(lines, chords)));
}

LANES_INLINE void lines_pass_set(Lines *lines, const Sight *sight, const Block *block,
                                 uint64_t near) {
    for (uint64_t set = near & block->circles; set; set &= set - 1)
        lines_pass_circle(lines, sight, block_piece(block, set));
    for (uint64_t set = near & ~block->circles; set; set &= set - 1)
        lines_pass_box(lines, sight, block_piece(block, set));
}

/* Settles `blocked` for some lines, one by one. */
LANES_APART Ints lines_settle(const Table *table, const Sight *sight, Floats from_x, Floats from_y,
                              Floats to_x, Floats to_y, Ints blocked, unsigned doubtful) {
    for (; doubtful; doubtful &= doubtful - 1) {
        int i = __builtin_ctz(doubtful);
        blocked[i] = -!table_sees_slowly(table, sight, (Point){(Dist)from_x[i], (Dist)from_y[i]},
                                         (Point){(Dist)to_x[i], (Dist)to_y[i]});
    }
    return blocked;
}

LANES_INLINE Ints lines_judge(const Lines *lines, const Table *table, const Sight *sight,
                              Places from, Places to, unsigned wanted) {
    Floats depth = floats_from(ints_of(sight->depth + SLIVER));
    Ints blocked = lines->blocked | floats_below(depth, lines->thickest);
    unsigned doubtful = (lines->doubtful | lanes_bits(floats_below(depth, lines->veiled))) &
                        ~lanes_bits(blocked) & wanted;
    if (__builtin_expect(!doubtful, 1)) return blocked;
    return lines_settle(table, sight, from.x, from.y, to.x, to.y, blocked, doubtful);
}

/* For a table of many blocks, or a rule that is not prepared. */
LANES_APART Ints lines_blocked_anywhere(const Table *table, const Sight *sight, Window window,
                                        Floats from_x, Floats from_y, Floats to_x, Floats to_y,
                                        unsigned wanted) {
    Places from = {from_x, from_y};
    Places to = {to_x, to_y};
    Lines lines = lines_between(from, to);
    for (const Block *block = table->blocks; block < table->blocks_end; block++)
        lines_pass_set(&lines, sight, block,
                       block_near(block, window, sight->opaque | sight->veil));
    return lines_judge(&lines, table, sight, from, to, wanted);
}

/* Which of the `wanted` lines from `from` to `to` are blocked, as a mask. All lie on the table and
 * within the window. */
LANES_INLINE Ints lines_blocked_between(const Table *table, const Sight *sight, Window window,
                                        Places from, Places to, unsigned wanted) {
    if (__builtin_expect(!sight->block, 0))
        return lines_blocked_anywhere(table, sight, window, from.x, from.y, to.x, to.y, wanted);
    uint64_t near = sight->pieces & block_in_window(sight->block, window);
    if (!near) return ints_of(0);
    Lines lines = lines_between(from, to);
    lines_pass_set(&lines, sight, sight->block, near);
    return lines_judge(&lines, table, sight, from, to, wanted);
}

/* The same for a fan from one point. */
LANES_INLINE Ints lines_blocked(const Table *table, const Sight *sight, Window window, Point from,
                                Places to, unsigned wanted) {
    return lines_blocked_between(table, sight, window, places_of(from), to, wanted);
}

/* A bit for each of the first `count` points that is seen from `from`. All lie on the table. */
LANES_INLINE unsigned lines_seen(const Table *table, const Sight *sight, Point from, Ints x, Ints y,
                                 int count) {
    unsigned wanted = (1U << count) - 1;
    return wanted &
           ~lanes_bits(lines_blocked(table, sight, window_with(window_around(x, y), from), from,
                                     (Places){floats_from(x), floats_from(y)}, wanted));
}
