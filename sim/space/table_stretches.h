/* The ground along a straight leg of a walk, stretch by stretch, for laned files. */
#pragma once

#include "sim/space/table_clip.h"

typedef struct Leg {
    Point from, to;
    Dist length; /* rounded down */
    Floats way;  /* in pairs */
    Rays rays;   /* the same in every lane */
} Leg;

LANES_INLINE Leg leg_between(Point from, Point to) {
    Floats start = floats_from(ints_of_point(from));
    Floats line = floats_from(ints_of_point(to)) - start + NUDGE;
    Floats length = floats_sqrt(floats_evens(line * line) + floats_odds(line * line));
    Floats way = line / length;
    return (Leg){
        from,
        to,
        (Dist)length[0],
        way,
        {places_of_pairs(start), places_of_pairs(way), places_of_pairs(length / line), length}};
}

/* The point `length` along it, rounded toward its start. */
LANES_INLINE Point leg_point(const Leg *leg, Dist length) {
    return ints_point(ints_of_point(leg->from) +
                      ints_from(leg->way * floats_from(ints_of(length))));
}

/* The pieces that a leg passes through before `until`, as distances along it. */
typedef struct Stretches {
    Ints from, to;
    Ints types;
    Dist until;
} Stretches;

LANES_INLINE Stretches stretches_in(const Octet *octet, const Leg *leg, Dist until) {
    Chords chords = chords_shared(rays_in_octet(&leg->rays, octet),
                                  (Chords){floats_of(0), floats_from(ints_of(until))});
    Ints met = floats_below(chords.enter, chords.leave);
    return (Stretches){ints_from(floats_where(met, chords.enter)),
                       ints_from(floats_where(met, chords.leave)), ints_load(octet->type), until};
}

/* From its start, as far as its district knows, which may be no way at all. */
LANES_INLINE Stretches stretches_near(const Table *table, const Leg *leg) {
    const District *district = table_district(table, leg->from);
    return stretches_in(district->pieces, leg, int_min(district->reach, leg->length));
}

/* From `at`, for up to `length` and always some way, on any table. */
LANES_INLINE Stretches stretches_ahead(const Table *table, Point from, Point to, Dist at,
                                       Dist length) {
    Trace trace;
    table_trace(table, from, to, at, length, &trace);
    return (Stretches){ints_load(trace.from), ints_load(trace.to), ints_load(trace.types),
                       trace.until};
}

/* The ground just after `at`. */
LANES_INLINE TerrainMask stretches_ground(const Stretches *stretches, Dist at) {
    return (TerrainMask)ints_union(stretches->types & ints_below(ints_of(at), stretches->to) &
                                   ~ints_below(ints_of(at), stretches->from));
}

/* Where it may next change. */
LANES_INLINE Dist stretches_next(const Stretches *stretches, Dist at) {
    Ints edge = ints_pick(ints_below(ints_of(at), stretches->from), stretches->from, stretches->to);
    return ints_least(
        ints_pick(ints_below(ints_of(at), stretches->to), edge, ints_of(stretches->until)))[0];
}
