/* What a BoardCache holds: things built once from content, and shared by the games that use them.
 * Private to the loader. */
#pragma once

#include "sim/scenario/load.h"

typedef struct Cached {
    const void *value;
    uint64_t serial; /* unique within the cache: part of the key of whatever is built on this */
} Cached;

/* Builds a value in reader->arena. NULL after an error. */
typedef const void *CacheBuilder(Reader *reader, const void *recipe);

/* The entries that one game keeps alive. */
typedef struct CacheLease {
    BoardCache *cache;
    struct Hold *holds;
} CacheLease;

static inline uint64_t cache_key(uint64_t key, uint64_t part) {
    key = (key ^ part) * 0x9e3779b97f4a7c15U;
    return key ^ key >> 31;
}

static inline uint64_t cache_key_point(uint64_t key, Point point) {
    return cache_key(key, (uint64_t)(uint32_t)point.x << 32 | (uint32_t)point.y);
}

/* The value under `key`, built now if need be. Its `value` is NULL when the builder fails. The
 * lease's own notes go in reader->arena. */
Cached cache_get(CacheLease *lease, Reader *reader, uint64_t key, CacheBuilder *build,
                 const void *recipe);
void cache_release(CacheLease *lease);
