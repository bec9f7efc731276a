/* The operations of sim/lanes/lanes.h, for x86-64 with AVX2. */
#pragma once

#include <immintrin.h>

LANES_INLINE Floats floats_of(float v) { return (Floats){v, v, v, v, v, v, v, v}; }
LANES_INLINE Ints ints_of(int32_t v) { return (Ints){v, v, v, v, v, v, v, v}; }

LANES_INLINE Ints floats_below(Floats a, Floats b) { return a < b; }
LANES_INLINE Ints floats_at_most(Floats a, Floats b) { return a <= b; }
LANES_INLINE Ints ints_below(Ints a, Ints b) { return a < b; }
LANES_INLINE Ints ints_equal(Ints a, Ints b) { return a == b; }
LANES_INLINE Floats floats_min(Floats a, Floats b) { return _mm256_min_ps(a, b); }
LANES_INLINE Floats floats_max(Floats a, Floats b) { return _mm256_max_ps(a, b); }
LANES_INLINE Floats floats_sqrt(Floats v) { return _mm256_sqrt_ps(v); }
LANES_INLINE unsigned lanes_bits(Ints mask) { return (unsigned)_mm256_movemask_ps((Floats)mask); }

LANES_INLINE Ints ints_min(Ints a, Ints b) {
    return (Ints)_mm256_min_epi32((__m256i)a, (__m256i)b);
}

LANES_INLINE Ints ints_max(Ints a, Ints b) {
    return (Ints)_mm256_max_epi32((__m256i)a, (__m256i)b);
}

LANES_INLINE Floats floats_pick(Ints mask, Floats a, Floats b) {
    return _mm256_blendv_ps(b, a, (Floats)mask);
}

LANES_INLINE Ints ints_pick(Ints mask, Ints a, Ints b) {
    return (Ints)floats_pick(mask, (Floats)a, (Floats)b);
}

LANES_INLINE Ints ints_lookup(Ints table, Ints index) {
    return (Ints)_mm256_permutevar8x32_epi32((__m256i)table, (__m256i)index);
}

LANES_INLINE Ints bytes_gather(const uint8_t *from, Ints index) {
    return (Ints)_mm256_i32gather_epi32((const void *)from, (__m256i)index, 1) & UINT8_MAX;
}

LANES_INLINE Ints ints_load_some(const void *from, int count) {
    return (Ints)_mm256_maskload_epi32(from, (__m256i)(lanes_index() - ints_of(count)));
}

LANES_INLINE Ints swap_halves(Ints v) {
    return (Ints)_mm256_permute2x128_si256((__m256i)v, (__m256i)v, 1);
}
LANES_INLINE Ints swap_pairs(Ints v) { return (Ints)_mm256_shuffle_epi32((__m256i)v, 0x4E); }
LANES_INLINE Ints swap_neighbours(Ints v) { return (Ints)_mm256_shuffle_epi32((__m256i)v, 0xB1); }

LANES_INLINE Ints ints_least(Ints v) {
    v = ints_min(v, swap_halves(v));
    v = ints_min(v, swap_pairs(v));
    return ints_min(v, swap_neighbours(v));
}

LANES_INLINE Ints ints_most(Ints v) {
    v = ints_max(v, swap_halves(v));
    v = ints_max(v, swap_pairs(v));
    return ints_max(v, swap_neighbours(v));
}

LANES_INLINE int64_t ints_dot(Ints a, Ints b) {
    __m256i sums =
        _mm256_mul_epi32((__m256i)a, (__m256i)b) +
        _mm256_mul_epi32(_mm256_srli_epi64((__m256i)a, 32), _mm256_srli_epi64((__m256i)b, 32));
    __m128i pair = _mm256_castsi256_si128(sums) + _mm256_extracti128_si256(sums, 1);
    return (pair + _mm_unpackhi_epi64(pair, pair))[0];
}

LANES_INLINE int32_t ints_union(Ints v) {
    v |= swap_halves(v);
    v |= swap_pairs(v);
    return (v | swap_neighbours(v))[0];
}

LANES_INLINE float floats_sum(Floats v) {
    v += (Floats)swap_halves((Ints)v);
    v += (Floats)swap_pairs((Ints)v);
    return (v + (Floats)swap_neighbours((Ints)v))[0];
}

LANES_INLINE Ints ints_of_point(Point point) {
    int64_t both;
    memcpy(&both, &point, sizeof both);
    return (Ints)_mm256_set1_epi64x(both);
}

LANES_INLINE Point ints_point(Ints v) {
    int64_t both = ((__m256i)v)[0];
    Point point;
    memcpy(&point, &both, sizeof point);
    return point;
}

LANES_INLINE Floats floats_evens(Floats v) { return _mm256_moveldup_ps(v); }
LANES_INLINE Floats floats_odds(Floats v) { return _mm256_movehdup_ps(v); }

LANES_INLINE Ints ints_gather(const void *from, Ints index, Ints mask, Ints spare) {
    return (Ints)_mm256_mask_i32gather_epi32((__m256i)spare, from, (__m256i)index, (__m256i)mask,
                                             4);
}

LANES_INLINE Ints ints_bounds(Ints x, Ints y) {
    Ints low = (Ints)_mm256_unpacklo_epi32((__m256i)x, (__m256i)y);
    Ints high = (Ints)_mm256_unpackhi_epi32((__m256i)x, (__m256i)y);
    __m256i least = (__m256i)ints_min(low, high);
    __m256i most = (__m256i)-ints_max(low, high);
    Ints both = ints_min((Ints)_mm256_unpacklo_epi64(least, most),
                         (Ints)_mm256_unpackhi_epi64(least, most));
    return (Ints)_mm256_abs_epi32((__m256i)ints_min(both, swap_halves(both)));
}

LANES_INLINE Ints ints_of_bytes(uint64_t bytes) {
    return (Ints)_mm256_cvtepu8_epi32(_mm_cvtsi64_si128((int64_t)bytes));
}

LANES_INLINE Shorts shorts_of_bytes(uint64_t bytes) {
    return (Shorts)_mm_cvtepu8_epi16(_mm_cvtsi64_si128((int64_t)bytes));
}

LANES_INLINE Ints ints_of_shorts(Shorts v) { return (Ints)_mm256_cvtepi16_epi32((__m128i)v); }

LANES_INLINE Shorts shorts_lookup(Shorts table, uint64_t bytes) {
    return (Shorts)_mm_shuffle_epi8((__m128i)table,
                                    (__m128i)(shorts_of_bytes(bytes) * 0x202 + 0x100));
}
