/* A unit's figures, measured eight at a time. Lengths are exact up to 16", and within a
 * ten-millionth beyond. */
#pragma once

#include "rules/east-ablaze/rules.h"
#include "sim/space/table_lines.h"

/* The low bits of a squared distance give way to its figure's number. */
enum { POSITION = 63 };

typedef uint32_t Bits __attribute__((vector_size(sizeof(Ints))));

LANES_INLINE Ints spots_load(const Spot *spots) { return ints_load((const int32_t *)spots); }

LANES_INLINE Places spots_unpack(Ints spots) {
    return (Places){floats_from((Ints)((Bits)spots << 16) >> 16), floats_from(spots >> 16)};
}

LANES_INLINE Places places_add(Places a, Places b) { return (Places){a.x + b.x, a.y + b.y}; }
LANES_INLINE Places places_sub(Places a, Places b) { return (Places){a.x - b.x, a.y - b.y}; }

/* One lane's value in every lane. */
LANES_INLINE Floats floats_lane(Floats v, int lane) {
    return (Floats)ints_lookup((Ints)v, ints_of(lane));
}

LANES_INLINE Places places_lane(Places at, int lane) {
    return (Places){floats_lane(at.x, lane), floats_lane(at.y, lane)};
}

LANES_INLINE Point places_point(const Places *at, int lane) {
    return (Point){(Dist)at->x[lane], (Dist)at->y[lane]};
}

LANES_INLINE Ints numbered(Floats squares, Ints numbers) {
    return ((Ints)squares & ~POSITION) | numbers;
}

/* ea_spots_nearest, from a place that is in every lane. */
LANES_INLINE int nearest_spot(const Spot *spots, int count, Places from) {
    Ints least = ints_of(INT32_MAX);
    Ints numbers = lanes_index();
    int i = 0;
    do {
        Ints ranks = numbered(places_dist2(spots_unpack(spots_load(spots + i)), from), numbers);
        least = ints_pick(ints_below(numbers, ints_of(count)), ints_min(least, ranks), least);
        numbers += LANES;
    } while ((i += LANES) < count);
    return ints_least(least)[0] & POSITION;
}

/* Some of a unit's figures, one for each lane. */
typedef struct Picks {
    Ints figures;
    Places at; /* from the unit's centre */
} Picks;

LANES_INLINE Picks pick_one(const Spot *spots, int figure) {
    return (Picks){ints_of(figure), spots_unpack(ints_of((int32_t)spots[figure]))};
}

/* ea_spots_nearest, from each of eight places. */
LANES_INLINE Picks pick_nearest(const Spot *spots, int count, Places from) {
    float x[MOST_FIGURES], y[MOST_FIGURES];
    for (int i = 0; i < count; i += LANES) {
        Places at = spots_unpack(spots_load(spots + i));
        floats_store(x + i, at.x);
        floats_store(y + i, at.y);
    }
    Ints least = ints_of(INT32_MAX);
    Ints number = ints_of(0);
    for (int i = 0; i < count; i++, number += 1) {
        Places at = {floats_of(x[i]), floats_of(y[i])};
        least = ints_min(least, numbered(places_dist2(at, from), number));
    }
    Ints figures = least & POSITION;
    Ints picked = ints_gather(spots, figures, ints_of(-1), ints_of(0));
    return (Picks){figures, spots_unpack(picked)};
}

/* Eight lines of fire. Each runs from a point of the table in `start` to one in `end`. */
struct Sheaf {
    Places from, to;
    Disc start, end;
};
