/* Small points, packed so that four can be measured at a time. With SSE2 or without, the results
 * are the same. */
#pragma once

#include <string.h>

#include "sim/space/geometry.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* x in the low half and y in the high, each signed. */
typedef uint32_t Spot;

enum { QUAD = 4 };
/* Four spots, or four numbers. */
typedef int32_t Quad __attribute__((vector_size(QUAD * sizeof(int32_t))));

static inline Spot spot_of(Point point) { return (uint16_t)point.x | (uint32_t)point.y << 16; }
static inline Point spot_point(Spot spot) { return (Point){(int16_t)spot, (int32_t)spot >> 16}; }

/* The length of an array that holds `count` and is read by whole quads. */
static inline int quad_room(int count) { return (count + QUAD - 1) & -QUAD; }
static inline Quad quad_of(int32_t v) { return (Quad){v, v, v, v}; }
static inline Quad quad_at(Point point) { return quad_of((int32_t)spot_of(point)); }
static inline void quad_store(Spot *to, Quad quad) { memcpy(to, &quad, sizeof quad); }

static inline Quad quad_load(const Spot *from) {
    Quad quad;
    memcpy(&quad, from, sizeof quad);
    return quad;
}

static inline Quad quad_pack(Quad x, Quad y) {
    typedef uint32_t Bits __attribute__((vector_size(sizeof(Quad))));
    return (x & UINT16_MAX) | (Quad)((Bits)y << 16);
}

/* Spots `a` as seen from spots `b`. */
static inline Quad quad_sub(Quad a, Quad b) {
    typedef uint16_t Halves __attribute__((vector_size(sizeof(Quad))));
    return (Quad)((Halves)a - (Halves)b);
}

/* The dot product of each pair of spots. */
static inline Quad quad_dot(Quad a, Quad b) {
#ifdef __SSE2__
    return (Quad)_mm_madd_epi16((__m128i)a, (__m128i)b);
#else
    for (int i = 0; i < QUAD; i++)
        a[i] = (int32_t)point_dot(spot_point((Spot)a[i]), spot_point((Spot)b[i]));
    return a;
#endif
}

/* The length of each spot, to within 1. */
static inline Quad quad_length(Quad spots) {
    Quad squares = quad_dot(spots, spots);
#ifdef __SSE2__
    return (Quad)_mm_cvttps_epi32(_mm_sqrt_ps(_mm_cvtepi32_ps((__m128i)squares)));
#else
    for (int i = 0; i < QUAD; i++) squares[i] = (int32_t)sqrtf((float)squares[i]);
    return squares;
#endif
}

/* A bit for each number that is negative. */
static inline unsigned quad_bits(Quad quad) {
#ifdef __SSE2__
    return (unsigned)_mm_movemask_ps((__m128)quad);
#else
    return (unsigned)((quad[0] < 0) | (quad[1] < 0) << 1 | (quad[2] < 0) << 2 | (quad[3] < 0) << 3);
#endif
}

/* The lesser of each pair, for numbers from QUAD_BASE to half as much again. SSE2 has no minimum
 * of integers, but these sort as the floats that share their bits. */
enum { QUAD_BASE = 1 << 30 };
static inline Quad quad_min(Quad a, Quad b) {
#ifdef __SSE2__
    return (Quad)_mm_min_ps((__m128)a, (__m128)b);
#else
    return (a & (a < b)) | (b & (a >= b));
#endif
}

/* The least of four such numbers. */
static inline int32_t quad_least(Quad quad) {
    quad = quad_min(quad, (Quad){quad[2], quad[3], quad[0], quad[1]});
    return quad_min(quad, (Quad){quad[1], quad[0], quad[3], quad[2]})[0];
}
