/* A search for the cheapest way to each hex within an allowance. */
#pragma once

#include "sim/space/hex.h"

typedef struct HexReach {
    int count;
    int16_t *hexes; /* those reached, cheapest first */
    int8_t *way;    /* by hex: the direction of the step into it, or NONE at a start */
    Dist *spent;    /* by hex: DIST_NEVER where not reached */
} HexReach;

/* Changes the cost of a step into `to` for what stands there now. */
typedef int HexToll(const void *context, int to, int cost);

size_t hex_reach_size(const HexMap *map);
/* Sets up an empty search in hex_reach_size bytes of `memory`, which is aligned for any type. */
HexReach hex_reach_open(const HexMap *map, void *memory);

/* Notes a cheaper way to a hex. `hexes` is the search's queue too: most steps cost the same, so a
 * hex seldom goes far from its end. */
static inline void hex_reach_note(HexReach *reach, int hex, int way, Dist spent) {
    int at = reach->count;
    if (reach->spent[hex] == DIST_NEVER) {
        reach->count++;
    } else {
        while (reach->hexes[--at] != hex) continue;
    }
    for (; at > 0 && reach->spent[reach->hexes[at - 1]] > spent; at--) {
        reach->hexes[at] = reach->hexes[at - 1];
    }
    reach->hexes[at] = (int16_t)hex;
    reach->spent[hex] = spent;
    reach->way[hex] = (int8_t)way;
}

/* Adds a hex to start from, with some of the allowance already spent. */
static inline void hex_reach_start(HexReach *reach, int hex, Dist spent) {
    if (spent < reach->spent[hex]) hex_reach_note(reach, hex, NONE, spent);
}

/* Spreads from the starts. `toll` may be NULL; this is inline so that the toll can be. */
__attribute__((always_inline)) static inline void
hex_reach_spread(HexReach *reach, const HexMap *map, const uint16_t *step_costs, Dist allowance,
                 HexToll *toll, const void *context) {
    HexReach search = *reach;
    for (int head = 0; head < search.count; head++) {
        int hex = search.hexes[head];
        Dist spent = search.spent[hex];
        if (spent >= allowance) break;
        const uint16_t *costs = step_costs + hex * HEX_SIDES;
        const int16_t *neighbours = map->cells[hex].next;
#pragma GCC unroll 6
        for (int d = 0; d < HEX_SIDES; d++) {
            int cost = costs[d];
            int next = neighbours[d];
            if (cost == COST_BARRED || spent + cost >= search.spent[next]) continue;
            if (toll) cost = toll(context, next, cost);
            if (cost != COST_BARRED && spent + cost <= allowance &&
                spent + cost < search.spent[next]) {
                hex_reach_note(&search, next, d, spent + cost);
            }
        }
    }
    reach->count = search.count;
}
