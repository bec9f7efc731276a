/* One unit's fire on another, tabled for the agents' quick estimates. */
#pragma once

#include "rules/tank-war/aim.h"

/* A gauge is a whole unit's fire at one range and on one face, as if it were all of its best weapon
 * there. Read as a float, it is the share of the target that falls if all hit. Its last bits are
 * given over to these. */
enum {
    GAUGE_MOUNTS = ALL_MOUNTS,    /* a bit for that weapon */
    GAUGE_NEED = MAX_MOUNTS,      /* from here, its roll to hit with no pins, cover or movement */
    GAUGE_COVER = GAUGE_NEED + 3, /* from here, ANY_COVER if cover counts against it */
    GAUGE_BITS = GAUGE_COVER + 4,
    ANY_COVER = 15, /* a mask of any penalty for it */
    WORST_ROLL = D6 + 1,
};

enum { BAND_DEPTH = 3 * INCH, CONCERN_STEP = 8 * INCH, CONCERN_STEPS = 12 };

/* tw_hit_chance of each roll up to the worst, as a fraction. */
#define GAUGE_CHANCES                                                                              \
    { 5 / 6.0F, 5 / 6.0F, 5 / 6.0F, 4 / 6.0F, 3 / 6.0F, 2 / 6.0F, 1 / 6.0F, 1 / 36.0F }

/* All that never changes between a unit and eight of its enemies. */
typedef struct Matchups {
    /* For its fire on them, and theirs on it: the distance that is just out of reach, or 0, and
     * Threat.gauges. */
    float reach[LANES], feared[LANES];
    int32_t shots[LANES], fears[LANES];
    int32_t useful[LANES];   /* Threat.useful, of its fire */
    int32_t concerns[LANES]; /* where Charts.concerns has how much each matters, by distance */
    int32_t prey[LANES];     /* a mask of those worth closing with */
    float pull[LANES];       /* how much it wants to face each, distance apart */
    int32_t lying[LANES];    /* what their being Down adds to its roll to hit */
    /* Of the enemies alone. */
    float advance[LANES];  /* far below 0 for one that is unlikely to move */
    float averted[LANES];  /* the part of its fire that counts while it faces away */
    float waste[LANES];    /* many shots at few men waste some of their hits */
    float contests[LANES]; /* what being near an objective adds to its worth */
} Matchups;

/* The gauge for a distance within reach. */
static inline int32_t tw_gauge(const Game *game, const Threat *threat, Dist distance, Face face) {
    return tw_charts(game)->gauges[threat->gauges + (distance - 1) / BAND_DEPTH * FACE_TOP + face];
}

/* The share of the target that can be expected to fall. `penalty` is to hit, for pins and the like,
 * and `cover` that for cover. */
static inline float gauge_share(int32_t gauge, int penalty, int cover) {
    static const float chances[] = GAUGE_CHANCES;
    int roll = (gauge >> GAUGE_NEED & WORST_ROLL) + penalty + (gauge >> GAUGE_COVER & cover);
    float whole;
    memcpy(&whole, &gauge, sizeof whole);
    return whole * chances[int_min(roll, WORST_ROLL)];
}
