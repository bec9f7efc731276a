#include "sim/scenario/cache.h"

#include <omp.h>

/* Entries that no game uses are kept up to this many, so that a sweep over boards stays small. */
enum { MOST_IDLE = 256 };

typedef struct Entry {
    Arena *arena;
    uint64_t key;
    Cached cached;
    int users;
    struct Entry *next;
} Entry;

typedef struct Hold {
    Entry *entry;
    struct Hold *next;
} Hold;

struct BoardCache {
    Arena *arena;
    omp_lock_t lock;
    Entry *entries; /* the latest used first */
    uint64_t serial;
};

BoardCache *board_cache_new(void) {
    Arena *arena = arena_new();
    BoardCache *cache = ARENA_NEW(arena, BoardCache, 1);
    cache->arena = arena;
    omp_init_lock(&cache->lock);
    return cache;
}

static void drop_idle(BoardCache *cache, int keep) {
    for (Entry **link = &cache->entries; *link;) {
        Entry *entry = *link;
        if (entry->users > 0 || keep-- > 0) {
            link = &entry->next;
        } else {
            *link = entry->next;
            arena_free(entry->arena);
        }
    }
}

void board_cache_free(BoardCache *cache) {
    if (!cache) return;
    drop_idle(cache, 0);
    omp_destroy_lock(&cache->lock);
    arena_free(cache->arena);
}

/* Takes the entry under `key`, or else adds and takes `fresh`, which may be NULL. */
static Entry *take(BoardCache *cache, uint64_t key, Entry *fresh) {
    omp_set_lock(&cache->lock);
    Entry **link = &cache->entries;
    while (*link && (*link)->key != key) link = &(*link)->next;
    Entry *entry = *link;
    if (entry) {
        *link = entry->next;
    } else if (fresh) {
        entry = fresh;
        entry->cached.serial = ++cache->serial;
    }
    if (entry) {
        entry->users++;
        entry->next = cache->entries;
        cache->entries = entry;
    }
    omp_unset_lock(&cache->lock);
    return entry;
}

/* Outside the lock, so that threads with different boards do not wait for each other. */
static Entry *build_entry(BoardCache *cache, Diag *diag, uint64_t key, CacheBuilder *build,
                          const void *recipe) {
    Arena *arena = arena_new();
    Entry *fresh = ARENA_NEW(arena, Entry, 1);
    *fresh = (Entry){.arena = arena, .key = key};
    fresh->cached.value = build(&(Reader){arena, diag}, recipe);
    Entry *entry = fresh->cached.value ? take(cache, key, fresh) : NULL;
    if (entry != fresh) arena_free(arena);
    return entry;
}

Cached cache_get(CacheLease *lease, Reader *reader, uint64_t key, CacheBuilder *build,
                 const void *recipe) {
    Entry *entry = take(lease->cache, key, NULL);
    if (!entry) entry = build_entry(lease->cache, reader->diag, key, build, recipe);
    if (!entry) return (Cached){0};
    Hold *hold = ARENA_NEW(reader->arena, Hold, 1);
    *hold = (Hold){entry, lease->holds};
    lease->holds = hold;
    return entry->cached;
}

void cache_release(CacheLease *lease) {
    omp_set_lock(&lease->cache->lock);
    for (; lease->holds; lease->holds = lease->holds->next) lease->holds->entry->users--;
    drop_idle(lease->cache, MOST_IDLE);
    omp_unset_lock(&lease->cache->lock);
}
