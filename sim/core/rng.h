/* xoshiro256++, seeded from Philox so that any stream can be reached without playing up to it. */
#pragma once

#include <stdint.h>

typedef struct Rng {
    uint64_t s[4];
} Rng;

/* The stream named by a key and four counters. */
void rng_seed(Rng *rng, uint64_t key, uint64_t a, uint64_t b, uint64_t c, uint64_t d);
/* The stream named by a key and two counters, for a third of the work. */
void rng_seed_narrow(Rng *rng, uint64_t key, uint64_t a, uint64_t b);

static inline uint64_t rng_next(Rng *rng) {
    uint64_t *s = rng->s;
    uint64_t sum = s[0] + s[3];
    uint64_t result = ((sum << 23) | (sum >> 41)) + s[0];
    uint64_t shifted = s[1] << 17;
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = (s[3] << 45) | (s[3] >> 19);
    return result;
}

/* Uniform on 0 to bound - 1, by Lemire's method. */
static inline int rng_below(Rng *rng, int bound) {
    uint32_t range = (uint32_t)bound;
    uint64_t product = (rng_next(rng) >> 32) * range;
    if (__builtin_expect((uint32_t)product < range, 0)) {
        uint32_t reject = (0U - range) % range;
        while ((uint32_t)product < reject) product = (rng_next(rng) >> 32) * range;
    }
    return (int)(product >> 32);
}

/* Uniform on low to high, both included. */
static inline int rng_between(Rng *rng, int low, int high) {
    return low + rng_below(rng, high - low + 1);
}

/* Folds a value into a running hash. */
static inline uint64_t hash_mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U + 0x632BE59BD9B4E019U;
    return hash ^ (hash >> 29);
}

/* Stirs a word: both halves of a product, laid over each other. */
static inline uint64_t hash_fold(uint64_t value) {
    __extension__ unsigned __int128 product = (unsigned __int128)value * 0x9E3779B97F4A7C15U;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

/* The stream that two well-mixed words stand for. Its state is never all zeros. */
static inline Rng rng_from_pair(uint64_t a, uint64_t b) {
    return (Rng){{a, b * 0x9E3779B97F4A7C15U, ~a * 0x9E3779B97F4A7C15U, b}};
}

static inline uint64_t hash_text(uint64_t hash, const char *text) {
    for (; *text; text++) hash = hash_mix(hash, (unsigned char)*text);
    return hash_mix(hash, 0);
}
