/* Enemies in order, sorted only as far as they are taken. */
#pragma once

#include "sim/core/near_lanes.h"

enum { QUEUE_GONE = INT32_MAX };

/* Some of a side's units, each with a key of 0 or more, which a rank keeps to one part in 2,000,
 * rounded down. */
typedef struct Queue {
    int32_t ranks[MOST_BLIPS];
} Queue;

/* Fills the eight places from `at`. */
LANES_INLINE void queue_put(Queue *queue, int at, Ints wanted, Floats keys) {
    ints_store(queue->ranks + at,
               ints_pick(wanted, ranks_of(keys, lanes_index() + at), ints_of(QUEUE_GONE)));
}

/* The least rank of the first `count`, or QUEUE_GONE. */
LANES_INLINE int32_t queue_front(const Queue *queue, int count) {
    Ints least = ints_load(queue->ranks);
    for (int i = LANES; i < count; i += LANES) least = ints_min(least, ints_load(queue->ranks + i));
    return ints_least(least)[0];
}

/* The highest rank that a key may have. */
LANES_INLINE int32_t rank_limit(float key) {
    int32_t bits;
    memcpy(&bits, &key, sizeof bits);
    return bits | (RANK_SLOTS - 1);
}

LANES_INLINE float rank_key(int32_t rank) {
    float key;
    rank &= -RANK_SLOTS;
    memcpy(&key, &rank, sizeof key);
    return key;
}
