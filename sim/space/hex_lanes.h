/* Distances to eight hexes at a time. The vectors are those that every x86-64 and ARM64 processor
 * has, and the arithmetic is exact, so results are the same everywhere. */
#pragma once

#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "sim/space/hex.h"

/* HEX_FAR, as a coordinate or a distance, is beyond every range on every map. */
enum { HEX_LANES = 8, HEX_FAR = 0x2000 };

/* A comparison gives -1 in the lanes where it holds, and 0 in the others. */
typedef int16_t Shorts __attribute__((vector_size(HEX_LANES * sizeof(int16_t))));

typedef struct ShortSums {
    _Alignas(Shorts) int32_t at[HEX_LANES];
} ShortSums;

static inline Shorts shorts_all(int value) { return (Shorts){0} + (int16_t)value; }

static inline Shorts shorts_load(const int16_t *values) {
    Shorts lanes;
    memcpy(&lanes, values, sizeof lanes);
    return lanes;
}

#ifdef __SSE2__
static inline Shorts shorts_max(Shorts a, Shorts b) {
    return (Shorts)_mm_max_epi16((__m128i)a, (__m128i)b);
}

static inline Shorts shorts_min(Shorts a, Shorts b) {
    return (Shorts)_mm_min_epi16((__m128i)a, (__m128i)b);
}

/* A bit for each lane where a comparison holds. */
static inline unsigned shorts_bits(Shorts holds) {
    return (unsigned)_mm_movemask_epi8(_mm_packs_epi16((__m128i)holds, _mm_setzero_si128()));
}

/* The sum of the lanes' products. */
static inline int32_t shorts_dot(Shorts a, Shorts b) {
    __m128i sum = _mm_madd_epi16((__m128i)a, (__m128i)b);
    sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0x4E));
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0xB1)));
}

/* Each lane moved up one, with 0 in the first. */
static inline Shorts shorts_shift(Shorts a) { return (Shorts)_mm_slli_si128((__m128i)a, 2); }

/* Adds each lane's product to its sum. */
static inline void short_sums_add(ShortSums *sums, Shorts a, Shorts b) {
    __m128i *halves = (__m128i *)(void *)sums->at;
    __m128i low = _mm_mullo_epi16((__m128i)a, (__m128i)b);
    __m128i high = _mm_mulhi_epi16((__m128i)a, (__m128i)b);
    halves[0] = _mm_add_epi32(halves[0], _mm_unpacklo_epi16(low, high));
    halves[1] = _mm_add_epi32(halves[1], _mm_unpackhi_epi16(low, high));
}
#else
static inline Shorts shorts_max(Shorts a, Shorts b) { return b ^ ((a ^ b) & (a > b)); }
static inline Shorts shorts_min(Shorts a, Shorts b) { return a ^ ((a ^ b) & (a > b)); }

static inline unsigned shorts_bits(Shorts holds) {
    unsigned bits = 0;
    for (int i = 0; i < HEX_LANES; i++) bits |= (unsigned)(holds[i] & 1) << i;
    return bits;
}

static inline int32_t shorts_dot(Shorts a, Shorts b) {
    int32_t sum = 0;
    for (int i = 0; i < HEX_LANES; i++) sum += a[i] * b[i];
    return sum;
}

static inline Shorts shorts_shift(Shorts a) {
    return (Shorts){0, a[0], a[1], a[2], a[3], a[4], a[5], a[6]};
}

static inline void short_sums_add(ShortSums *sums, Shorts a, Shorts b) {
    for (int i = 0; i < HEX_LANES; i++) sums->at[i] += a[i] * b[i];
}
#endif

/* hex_distance, from differences of axial coordinates. */
static inline Shorts hex_lengths(Shorts dq, Shorts dr) {
    Shorts ds = dq + dr;
    return shorts_max(shorts_max(shorts_max(dq, dr), ds), -shorts_min(shorts_min(dq, dr), ds));
}

/* Hexes by their axial coordinates. Each array can be read HEX_LANES - 1 beyond its last entry. */
typedef struct HexList {
    int16_t *q, *r;
} HexList;

/* Sets an entry to a hex, or with NONE to nowhere. */
static inline void hex_list_set(HexList list, int at, const HexMap *map, int hex) {
    list.q[at] = (int16_t)(hex == NONE ? HEX_FAR : map->cells[hex].q);
    list.r[at] = (int16_t)(hex == NONE ? 0 : map->cells[hex].r);
}

/* Sets the HEX_LANES entries from `at` on to nowhere. */
static inline void hex_list_end(HexList list, int at) {
    Shorts far = shorts_all(HEX_FAR);
    memcpy(list.q + at, &far, sizeof far);
    memset(list.r + at, 0, sizeof far);
}

/* The distances from a hex to the entries from `at` on. */
static inline Shorts hex_list_distances(HexList list, int at, const HexCell *from) {
    return hex_lengths(shorts_load(list.q + at) - from->q, shorts_load(list.r + at) - from->r);
}

/* A walk through the entries of a list that are within a range of a hex, in their order. */
typedef struct HexScan {
    Shorts q, r, beyond;
    HexList list;
    int at, end;
    unsigned bits;
} HexScan;

/* Over the entries from `first` up to `end`. */
static inline HexScan hex_scan(HexList list, int first, int end, const HexCell *from, int range) {
    return (HexScan){shorts_all(from->q),
                     shorts_all(from->r),
                     shorts_all(range + 1),
                     list,
                     first - HEX_LANES,
                     end,
                     0};
}

/* The next entry, or NONE at the end. */
static inline int hex_scan_next(HexScan *scan) {
    while (scan->bits == 0) {
        scan->at += HEX_LANES;
        if (scan->at >= scan->end) return NONE;
        scan->bits =
            shorts_bits(hex_lengths(shorts_load(scan->list.q + scan->at) - scan->q,
                                    shorts_load(scan->list.r + scan->at) - scan->r) < scan->beyond);
    }
    int entry = scan->at + __builtin_ctz(scan->bits);
    scan->bits &= scan->bits - 1;
    return entry < scan->end ? entry : NONE;
}

/* How many of the entries from `first` up to `end` are within a range of a hex. */
static inline int hex_list_count(HexList list, int first, int end, const HexCell *from, int range) {
    Shorts beyond = shorts_all(range + 1);
    Shorts left = shorts_all(end - first) - (Shorts){0, 1, 2, 3, 4, 5, 6, 7};
    Shorts counts = {0};
    for (int at = first; at < end; at += HEX_LANES, left -= HEX_LANES) {
        counts -= (hex_list_distances(list, at, from) < beyond) & (left > 0);
    }
    return shorts_dot(counts, shorts_all(1));
}
