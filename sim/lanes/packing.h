/* Closing up the lanes that a mask picks, without a branch for each. */
#pragma once

#include "sim/lanes/lanes.h"

/* For each set of lanes, their numbers in order, a byte each from the lowest. Lane n goes before
 * those above it. */
#define PICKED_0(above) (above), (above) << 8
#define PICKED_1(above) PICKED_0(above), PICKED_0((above) << 8 | 1)
#define PICKED_2(above) PICKED_1(above), PICKED_1((above) << 8 | 2)
#define PICKED_3(above) PICKED_2(above), PICKED_2((above) << 8 | 3)
#define PICKED_4(above) PICKED_3(above), PICKED_3((above) << 8 | 4)
#define PICKED_5(above) PICKED_4(above), PICKED_4((above) << 8 | 5)
#define PICKED_6(above) PICKED_5(above), PICKED_5((above) << 8 | 6)
static const uint64_t lanes_picked_table[1 << LANES] = {PICKED_6((uint64_t)0),
                                                        PICKED_6((uint64_t)7)};

/* The numbers of the lanes in `bits`, in order, and then zeros. */
LANES_INLINE Ints lanes_picked(unsigned bits) { return ints_of_bytes(lanes_picked_table[bits]); }

/* Appends the lanes in `bits` to a list that has room for all eight, and returns its new end. */
LANES_INLINE int16_t *shorts_append(int16_t *list, Shorts values, unsigned bits) {
    values = shorts_lookup(values, lanes_picked_table[bits]);
    memcpy(list, &values, sizeof values);
    return list + __builtin_popcount(bits);
}

/* The same for the numbers that run up from `first`, which is the same in every lane. */
LANES_INLINE int16_t *shorts_append_run(int16_t *list, Shorts first, unsigned bits) {
    first += shorts_of_bytes(lanes_picked_table[bits]);
    memcpy(list, &first, sizeof first);
    return list + __builtin_popcount(bits);
}
