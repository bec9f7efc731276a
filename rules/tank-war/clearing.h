/* Which boxes of the table are surely free of some terrain, so that a move there needs no tracing.
 */
#pragma once

#include "sim/core/game.h"

/* The table is cut into cells. At each corner is the count of those to its south and west that the
 * terrain may touch. */
typedef struct Clearing {
    int cell_bits; /* a cell is 2 to this power wide */
    size_t stride;
    const uint16_t *counts;
} Clearing;

Clearing tw_clearing_build(Arena *arena, const Board *board, TerrainMask types);

/* Of the box about two points of the table. */
static inline bool tw_clearing_holds(const Clearing *clearing, Point a, Point b) {
    size_t west = (uint32_t)int_min(a.x, b.x) >> clearing->cell_bits;
    size_t east = ((uint32_t)int_max(a.x, b.x) >> clearing->cell_bits) + 1;
    const uint16_t *south =
        clearing->counts + ((uint32_t)int_min(a.y, b.y) >> clearing->cell_bits) * clearing->stride;
    const uint16_t *north =
        clearing->counts +
        (((uint32_t)int_max(a.y, b.y) >> clearing->cell_bits) + 1) * clearing->stride;
    return north[east] - north[west] == south[east] - south[west];
}
