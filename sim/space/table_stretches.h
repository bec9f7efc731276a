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
    Floats length2 = floats_evens(line * line) + floats_odds(line * line);
    Floats length = floats_sqrt(length2);
    Floats inverse = FULL_ONE / length;
    Rays rays = {places_of_pairs(start),
                 places_of_pairs(line),
                 places_of_pairs(1 / line * length),
                 length2,
                 length,
                 inverse};
    return (Leg){from, to, (Dist)length[0], line * inverse, rays};
}

/* The point `length` along it, rounded toward its start. */
LANES_INLINE Point leg_point(const Leg *leg, Dist length) {
    return ints_point(ints_of_point(leg->from) +
                      ints_from(leg->way * floats_from(ints_of(length))));
}

/* The pieces that a leg passes through before `until`, as distances along it, which count as
 * rounded down. They may begin before it does. */
typedef struct Stretches {
    Floats from, to;
    Ints types;
    Dist until;
} Stretches;

LANES_INLINE Stretches stretches_in(const Octet *octet, const Leg *leg, Dist until) {
    Chords chords = rays_in_octet(&leg->rays, octet);
    Floats to = floats_min(chords.leave, floats_from(ints_of(until)));
    return (Stretches){chords.enter, floats_where(floats_below(chords.enter, to), to),
                       ints_load(octet->type), until};
}

/* From its start to its end, or as far as its district knows, which may be no way at all. */
LANES_INLINE Stretches stretches_near(const Table *table, const Leg *leg) {
    const District *district = table_district(table, leg->from);
    return stretches_in(district->pieces, leg, int_min(district->reach, leg->length));
}

/* From `at`, and always for some way. Where it must be traced, it looks no farther than `length`.
 */
LANES_INLINE Stretches stretches_ahead(const Table *table, const Leg *leg, Dist at, Dist length) {
    const District *district = table_district(table, leg_point(leg, at));
    if (district->reach >= INCH)
        return stretches_in(district->pieces, leg, int_min(at + district->reach, leg->length));
    Trace trace;
    table_trace(table, leg->from, leg->to, at, length, &trace);
    return (Stretches){floats_from(ints_load(trace.from)), floats_from(ints_load(trace.to)),
                       ints_load(trace.types), trace.until};
}

/* Ground of one kind, and where it may next change. */
typedef struct Stretch {
    TerrainMask ground;
    Dist end;
} Stretch;

/* The one that begins at `at`, which is before `until`. */
LANES_INLINE Stretch stretch_at(const Stretches *stretches, Dist at) {
    Floats next = floats_from(ints_of(at + 1));
    Ints begun = floats_below(stretches->from, next);
    Ints ended = floats_below(stretches->to, next);
    Floats edges = floats_pick(ended, floats_from(ints_of(stretches->until)),
                               floats_pick(begun, stretches->to, stretches->from));
    return (Stretch){(TerrainMask)ints_union(stretches->types & begun & ~ended),
                     ints_least(ints_from(edges))[0]};
}
