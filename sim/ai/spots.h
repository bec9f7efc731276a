/* Up to eight places that a unit might move to, kept in lanes, so that laying them out, rating
 * them and ranking them costs little more than it would for one. */
#pragma once

#include "sim/ai/intent.h"
#include "sim/core/near.h"

typedef struct Spots {
    unsigned open; /* a bit for each lane in use; every lane holds a point of the table */
    int32_t x[LANES], y[LANES];
    /* From survey_rate_spots. */
    int32_t target[LANES];
    int32_t feature[FEATURE_COUNT][LANES];
} Spots;

static inline Point spots_at(const Spots *spots, int lane) {
    return (Point){spots->x[lane], spots->y[lane]};
}

static inline void spots_put(Spots *spots, int lane, Point at) {
    spots->x[lane] = at.x;
    spots->y[lane] = at.y;
}

/* The lanes of a fan. Which hand is which falls by chance. */
enum {
    FAN_HERE,
    FAN_AHEAD,
    FAN_PART_WAY,
    FAN_VEER,
    FAN_VEER_OTHER,
    FAN_ASIDE,
    FAN_ASIDE_OTHER,
    FAN_BACK
};

/* Opens every lane, with a place up to `stride` from `from`, for one who faces `ahead`. */
void spots_fan(Spots *spots, const Board *board, Point from, Point ahead, Dist stride, Rng *whim);

/* Shifts those of `lanes` that are less than `spacing` from anyone in the crowd, keeping within
 * `stride` of FAN_HERE. Returns those for which that finds no room, which stay where they were, and
 * with them FAN_HERE if it is crowded too. */
unsigned spots_make_room(Spots *spots, const Board *board, unsigned lanes, const Crowd *crowd,
                         Dist spacing, Dist stride);

/* intent_rate, for the open lanes. A unit whose men stand `spread` out from its centre is marked
 * down for those that it would leave outside its goal. */
void spots_rate_intent(Spots *spots, const Play *play, const Intent *intent, Dist spread);

/* Which of `lanes` a doctrine rates highest, in single precision; of equals, the first. */
int spots_best(const Spots *spots, unsigned lanes, const Doctrine *doctrine);

/* Adds an option of `kind` with a rated spot's place, target and features. */
static inline Option *options_add_spot(Options *options, int kind, const Spots *spots, int lane) {
    Option *option = options_add(options, kind, spots->target[lane], spots_at(spots, lane));
#pragma GCC unroll 8
    for (int f = 0; f < FEATURE_COUNT; f++) option->feature[f] = spots->feature[f][lane];
    return option;
}
