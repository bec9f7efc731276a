/* Clipping in lanes, for laned files: eight lines against one piece of terrain, or one line against
 * eight pieces. Both give the same numbers. */
#pragma once

#include "sim/lanes/lanes.h"
#include "sim/space/table_index.h"

typedef struct Places {
    Floats x, y;
} Places;

/* From the pairs of ints_of_point. */
LANES_INLINE Places places_of_pairs(Floats pairs) {
    return (Places){floats_evens(pairs), floats_odds(pairs)};
}

LANES_INLINE Places places_of(Point at) { return places_of_pairs(floats_from(ints_of_point(at))); }

/* Pairs of x and y, drawn onto the table. */
LANES_INLINE Ints pairs_on_table(const Board *board, Ints pairs) {
    Ints corner = ints_of_point((Point){board->width, board->height});
    return ints_min(ints_max(pairs, ints_of(0)), corner);
}

LANES_INLINE Places places_on_table(const Board *board, Point at) {
    return places_of_pairs(floats_from(pairs_on_table(board, ints_of_point(at))));
}

/* From the first two pairs: the low corner, then the high. */
LANES_INLINE Window window_of_corners(Ints corners) {
    Ints inches = corners >> __builtin_ctz(INCH);
    return (Window){(uint32_t)inches[0], (uint32_t)inches[2], (uint32_t)inches[1],
                    (uint32_t)inches[3]};
}

LANES_INLINE Floats places_dist2(Places a, Places b) {
    Floats dx = a.x - b.x;
    Floats dy = a.y - b.y;
    return dx * dx + dy * dy;
}

typedef struct Rays {
    Places origin; /* where lengths run from */
    Places line;
    Places per; /* the length for each unit of x, and of y */
    Floats length2, length, inverse;
} Rays;

LANES_INLINE Rays rays_between(Places from, Places to) {
    /* The nudge keeps every division finite, and alters nothing but zeros. */
    Places line = {to.x - from.x + NUDGE, to.y - from.y + NUDGE};
    Floats length2 = line.x * line.x + line.y * line.y;
    Floats length = floats_sqrt(length2);
    return (Rays){from,    line,   {1 / line.x * length, 1 / line.y * length},
                  length2, length, FULL_ONE / length};
}

/* Where rays, were they endless, would be in a piece. One that misses leaves as it enters, or
 * before. */
typedef struct Chords {
    Floats enter, leave;
} Chords;

LANES_INLINE Chords rays_in_circle(const Rays *rays, Places centre, Floats radius2) {
    Places out = {centre.x - rays->origin.x, centre.y - rays->origin.y};
    /* Scaled down last, so that neither square root waits for the other. */
    Floats along = out.x * rays->line.x + out.y * rays->line.y;
    Floats aside = out.x * rays->line.y - out.y * rays->line.x;
    Floats half = floats_sqrt(floats_max(radius2 * rays->length2 - aside * aside, floats_of(0)));
    return (Chords){(along - half) * rays->inverse, (along + half) * rays->inverse};
}

LANES_INLINE Chords rays_in_box(const Rays *rays, Places centre, Places half) {
    Places along = {(centre.x - rays->origin.x) * rays->per.x,
                    (centre.y - rays->origin.y) * rays->per.y};
    half = (Places){half.x * floats_abs(rays->per.x), half.y * floats_abs(rays->per.y)};
    return (Chords){floats_max(along.x - half.x, along.y - half.y),
                    floats_min(along.x + half.x, along.y + half.y)};
}

LANES_INLINE Chords chords_shared(Chords a, Chords b) {
    return (Chords){floats_max(a.enter, b.enter), floats_min(a.leave, b.leave)};
}

LANES_INLINE Chords rays_in_octet(const Rays *rays, const Octet *octet) {
    Places centre = {floats_load(octet->x), floats_load(octet->y)};
    Places half = {floats_load(octet->half_x), floats_load(octet->half_y)};
    return chords_shared(rays_in_box(rays, centre, half),
                         rays_in_circle(rays, centre, floats_load(octet->radius2)));
}
