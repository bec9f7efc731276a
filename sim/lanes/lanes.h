/* Eight numbers at a time. Only the files that sim/CMakeLists.txt lists as `laned` include this:
 * on x86-64 they are compiled twice, with AVX2 and without, and sim/lanes/choose.c picks one when
 * the program starts.
 *
 * Both give the same results. Every operation is exact or one IEEE rounding, nothing is fused, and
 * sums across lanes are made in one order. No lane may hold a NaN. */
#pragma once

#include <string.h>

#include "sim/lanes/width.h"
#include "sim/space/geometry.h"

typedef float Floats __attribute__((vector_size(4 * LANES)));
/* As a mask, which is what a comparison gives, each lane is 0 or -1. */
typedef int32_t Ints __attribute__((vector_size(4 * LANES)));
typedef int16_t Shorts __attribute__((vector_size(2 * LANES)));

#define LANES_INLINE static inline __attribute__((always_inline))
/* For a rare path that would crowd its caller's registers. */
#ifdef __clang__
#define LANES_APART static __attribute__((noinline, unused))
#else
#define LANES_APART static __attribute__((noinline, noclone, unused))
#endif

LANES_INLINE Shorts shorts_of(int16_t v) { return (Shorts){v, v, v, v, v, v, v, v}; }
LANES_INLINE Ints lanes_index(void) { return (Ints){0, 1, 2, 3, 4, 5, 6, 7}; }
LANES_INLINE Floats floats_from(Ints v) { return __builtin_convertvector(v, Floats); }
/* Toward zero. */
LANES_INLINE Ints ints_from(Floats v) { return __builtin_convertvector(v, Ints); }

LANES_INLINE Floats floats_load(const float *from) {
    Floats v;
    memcpy(&v, from, sizeof v);
    return v;
}

LANES_INLINE Ints ints_load(const int32_t *from) {
    Ints v;
    memcpy(&v, from, sizeof v);
    return v;
}

LANES_INLINE void floats_store(float *to, Floats v) { memcpy(to, &v, sizeof v); }
LANES_INLINE void ints_store(int32_t *to, Ints v) { memcpy(to, &v, sizeof v); }
/* `v` where the mask is set, and 0 elsewhere. */
LANES_INLINE Floats floats_where(Ints mask, Floats v) { return (Floats)(mask & (Ints)v); }
LANES_INLINE Floats floats_abs(Floats v) { return (Floats)((Ints)v & INT32_MAX); }
/* Integers that compare as these do, with both zeros equal. None is INT32_MIN. */
LANES_INLINE Ints floats_order(Floats v) {
    Ints sign = (Ints)v >> 31;
    return ((Ints)floats_abs(v) ^ sign) - sign;
}

/* Each of these two defines:
 *   floats_below(a, b), floats_at_most(a, b), ints_below(a, b), ints_equal(a, b): masks
 *   floats_min, floats_max, ints_min, ints_max, floats_sqrt: lane by lane
 *   floats_pick(mask, a, b), ints_pick(mask, a, b): `a` where the mask is set, else `b`
 *   lanes_bits(mask): bit i for lane i
 *   ints_lookup(table, index): table[index[i]], for indices from 0 to 7
 *   floats_of(v), ints_of(v): v in every lane
 *   bytes_gather(from, index): from[index[i]]; three more bytes must follow the last
 *   ints_load_some(from, count): reads only the first `count`, which may be any number; the rest 0
 *   ints_least(v), ints_most(v): that lane's value in every lane
 *   ints_bounds(x, y): of numbers from 0 up, the least x and y, then the most, in four lanes
 *   ints_of_bytes(bytes), shorts_of_bytes(bytes): from the lowest
 *   ints_of_shorts(v): widened
 *   shorts_lookup(table, bytes): table[bytes[i]]
 *   ints_union(v): the bits that any lane has
 *   floats_sum(v): of all lanes
 *   ints_dot(a, b): the exact sum of the products
 *   ints_of_point(p): x, y, x, y ...; ints_point(v): the point in the first two lanes
 *   floats_evens(v), floats_odds(v): the first, or second, of each pair of lanes in both
 *   ints_gather(from, index, mask, spare): where the mask is set, word index[i] of `from`, which
 *     may hold any type; else `spare` */
#ifdef __AVX2__
#include "sim/lanes/avx2.h"
#else
#include "sim/lanes/plain.h"
#endif

/* The mask of the first `count` lanes. */
LANES_INLINE Ints lanes_first(int count) { return ints_below(lanes_index(), ints_of(count)); }
/* The mask of the lanes whose bits are set. */
LANES_INLINE Ints lanes_among(unsigned bits) {
    Ints each = (Ints){1, 2, 4, 8, 16, 32, 64, 128};
    return ints_equal(each & (int32_t)bits, each);
}
/* `v` with one lane changed: quick where the compiler knows which. */
LANES_INLINE Ints ints_put(Ints v, int lane, int32_t value) {
    return ints_pick(ints_equal(lanes_index(), ints_of(lane)), ints_of(value), v);
}
/* Into the range from 0 to `most`. */
LANES_INLINE Ints ints_clamp(Ints v, int32_t most) {
    return ints_min(ints_max(v, ints_of(0)), ints_of(most));
}
