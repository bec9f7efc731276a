/* The operations of sim/lanes/lanes.h, for any processor. They go by halves, which most have
 * instructions for. */
#pragma once

typedef union Halves {
    Floats floats;
    Ints ints;
    float __attribute__((vector_size(2 * LANES))) f[2];
    int32_t __attribute__((vector_size(2 * LANES))) i[2];
} Halves;

/* Returns Floats or Ints whose lane `i` is `value`. Eight lanes at once would be put together in
 * memory, and stall the load that follows; a half is put together in a register. */
#define LANE(n, value)                                                                             \
    __extension__({                                                                                \
        enum { i = (n) };                                                                          \
        (value);                                                                                   \
    })
#define HALF(n, value)                                                                             \
    { LANE(n, value), LANE((n) + 1, value), LANE((n) + 2, value), LANE((n) + 3, value) }
#define FLOATS_BY_LANE(value) return (Halves){.f = {HALF(0, value), HALF(4, value)}}.floats
#define INTS_BY_LANE(value) return (Halves){.i = {HALF(0, value), HALF(4, value)}}.ints
#define SHORTS_BY_LANE(value)                                                                      \
    Shorts result;                                                                                 \
    _Pragma("GCC unroll 8") for (int i = 0; i < LANES; i++) result[i] = (value);                   \
    return result

LANES_INLINE Floats floats_of(float v) { FLOATS_BY_LANE(v); }
LANES_INLINE Ints ints_of(int32_t v) { INTS_BY_LANE(v); }

LANES_INLINE Ints floats_below(Floats a, Floats b) {
    Halves x = {.floats = a}, y = {.floats = b};
    return (Halves){.i = {x.f[0] < y.f[0], x.f[1] < y.f[1]}}.ints;
}

LANES_INLINE Ints ints_below(Ints a, Ints b) {
    Halves x = {.ints = a}, y = {.ints = b};
    return (Halves){.i = {x.i[0] < y.i[0], x.i[1] < y.i[1]}}.ints;
}

LANES_INLINE Ints ints_equal(Ints a, Ints b) {
    Halves x = {.ints = a}, y = {.ints = b};
    return (Halves){.i = {x.i[0] == y.i[0], x.i[1] == y.i[1]}}.ints;
}

LANES_INLINE Floats floats_sqrt(Floats v) { FLOATS_BY_LANE(sqrtf(v[i])); }
LANES_INLINE Ints ints_lookup(Ints table, Ints index) { INTS_BY_LANE(table[index[i]]); }
LANES_INLINE Ints ints_pick(Ints mask, Ints a, Ints b) { return (mask & a) | (~mask & b); }

LANES_INLINE Floats floats_pick(Ints mask, Floats a, Floats b) {
    return (Floats)ints_pick(mask, (Ints)a, (Ints)b);
}

LANES_INLINE Ints floats_at_most(Floats a, Floats b) { return ~floats_below(b, a); }
LANES_INLINE Floats floats_min(Floats a, Floats b) { return floats_pick(floats_below(a, b), a, b); }
LANES_INLINE Floats floats_max(Floats a, Floats b) { return floats_pick(floats_below(b, a), a, b); }
LANES_INLINE Ints ints_min(Ints a, Ints b) { return ints_pick(ints_below(a, b), a, b); }
LANES_INLINE Ints ints_max(Ints a, Ints b) { return ints_pick(ints_below(b, a), a, b); }

LANES_INLINE Ints bytes_gather(const uint8_t *from, Ints index) { INTS_BY_LANE(from[index[i]]); }

/* What lies there may be of any type. */
LANES_INLINE int32_t word_at(const void *from, int32_t index) {
    int32_t word;
    memcpy(&word, (const char *)from + index * (int64_t)sizeof word, sizeof word);
    return word;
}

LANES_INLINE Ints ints_load_some(const void *from, int count) {
    INTS_BY_LANE(i < count ? word_at(from, i) : 0);
}

LANES_INLINE Ints ints_least(Ints v) {
    int32_t least = v[0];
    for (int i = 1; i < LANES; i++) least = int_min(least, v[i]);
    return ints_of(least);
}

LANES_INLINE Ints ints_most(Ints v) {
    int32_t most = v[0];
    for (int i = 1; i < LANES; i++) most = int_max(most, v[i]);
    return ints_of(most);
}

LANES_INLINE int64_t ints_dot(Ints a, Ints b) {
    int64_t sum = 0;
    for (int i = 0; i < LANES; i++) sum += (int64_t)a[i] * b[i];
    return sum;
}

LANES_INLINE int32_t ints_union(Ints v) {
    Halves bits = {.ints = v};
    bits.i[0] |= bits.i[1];
    return bits.i[0][0] | bits.i[0][1] | bits.i[0][2] | bits.i[0][3];
}

LANES_INLINE float floats_sum(Floats v) {
    return ((v[0] + v[4]) + (v[2] + v[6])) + ((v[1] + v[5]) + (v[3] + v[7]));
}

LANES_INLINE Ints ints_of_point(Point p) { INTS_BY_LANE(i % 2 ? p.y : p.x); }
LANES_INLINE Point ints_point(Ints v) { return (Point){v[0], v[1]}; }
LANES_INLINE Floats floats_evens(Floats v) { FLOATS_BY_LANE(v[i & ~1]); }
LANES_INLINE Floats floats_odds(Floats v) { FLOATS_BY_LANE(v[i | 1]); }

LANES_INLINE Ints ints_gather(const void *from, Ints index, Ints mask, Ints spare) {
    INTS_BY_LANE(mask[i] ? word_at(from, index[i]) : spare[i]);
}

LANES_INLINE unsigned lanes_bits(Ints mask) {
    return (unsigned)ints_union(mask & (Ints){1, 2, 4, 8, 16, 32, 64, 128});
}

LANES_INLINE Ints ints_bounds(Ints x, Ints y) {
    return (Ints){ints_least(x)[0], ints_least(y)[0], ints_most(x)[0], ints_most(y)[0]};
}

LANES_INLINE Ints ints_of_bytes(uint64_t bytes) { INTS_BY_LANE((uint8_t)(bytes >> 8 * i)); }
LANES_INLINE Shorts shorts_of_bytes(uint64_t bytes) { SHORTS_BY_LANE((uint8_t)(bytes >> 8 * i)); }
LANES_INLINE Ints ints_of_shorts(Shorts v) { return __builtin_convertvector(v, Ints); }

LANES_INLINE Shorts shorts_lookup(Shorts table, uint64_t bytes) {
    SHORTS_BY_LANE(table[(uint8_t)(bytes >> 8 * i)]);
}
