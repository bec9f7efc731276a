/* For laned files: measuring to eight units at a time, and ranking them. */
#pragma once

#include "sim/core/blips.h"
#include "sim/core/near.h"
#include "sim/space/table_lines.h"

LANES_INLINE Floats blips_dist2(const Blips *blips, bool known_only, Places from) {
    Places places = {floats_load(known_only ? blips->known_x : blips->x), floats_load(blips->y)};
    return places_dist2(from, places);
}

/* Where the first `count` of eight units are. `spare` fills the other lanes. */
LANES_INLINE Points units_places(const Play *play, Shorts units, int count, Point spare) {
    Ints index = ints_of_shorts(units) * (int32_t)(sizeof(Unit) / sizeof(Dist));
    return (Points){ints_gather(&play->units->at.x, index, lanes_first(count), ints_of(spare.x)),
                    ints_gather(&play->units->at.y, index, lanes_first(count), ints_of(spare.y))};
}

/* A rank is a number of 0 or more whose last bits are given over to a unit's place in its side, so
 * that the least or most of many says whose it is. */
enum { RANK_SLOTS = 4096 };
_Static_assert(MOST_BLIPS <= (int)RANK_SLOTS, "a rank must have room for every unit of a side");

LANES_INLINE Ints ranks_of(Floats values, Ints slots) {
    return ((Ints)values & -RANK_SLOTS) | slots;
}
LANES_INLINE int rank_slot(int32_t rank) { return rank & (RANK_SLOTS - 1); }

/* The unit with the least of these ranks of squared distance, or NONE if it is beyond `range`. */
LANES_INLINE int ranks_nearest(Ints ranks, const Side *side, float range) {
    int32_t least = ints_least(ranks)[0];
    return least <= (((Ints)floats_of(range * range))[0] | (RANK_SLOTS - 1))
               ? side->first + rank_slot(least)
               : NONE;
}
