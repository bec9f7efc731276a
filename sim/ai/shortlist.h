/* The few units that weigh most, out of however many are looked at. */
#pragma once

#include "sim/space/geometry.h"

enum { SHORTLIST_ROOM = 8 };

/* Start from `{.most = n}`, where n is at most SHORTLIST_ROOM. */
typedef struct Shortlist {
    int most, count;
    int units[SHORTLIST_ROOM]; /* heaviest first; among equals, the first seen */
    int32_t weights[SHORTLIST_ROOM];
} Shortlist;

static inline void shortlist_add(Shortlist *list, int unit, int32_t weight) {
    if (list->count == list->most && weight <= list->weights[list->most - 1]) return;
    int at = int_min(list->count, list->most - 1);
    list->count = at + 1;
    for (; at > 0 && list->weights[at - 1] < weight; at--) {
        list->weights[at] = list->weights[at - 1];
        list->units[at] = list->units[at - 1];
    }
    list->weights[at] = weight;
    list->units[at] = unit;
}
