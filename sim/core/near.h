/* Which units are near a place. The state keeps each unit's place once more, packed so that eight
 * are measured at a time. Distances are exact up to 16", and within a ten-millionth beyond. */
#pragma once

#include "sim/core/play.h"

/* The most units of a side: each may have an attendant. */
enum { MOST_BLIPS = 2 * MAX_SIDE_UNITS };

typedef struct Nearby {
    int count;
    int16_t units[SIDES * MOST_BLIPS + LANES]; /* in order */
} Nearby;

static inline bool nearby_has(const Nearby *nearby, int unit) {
    for (int i = 0; i < nearby->count; i++) {
        if (nearby->units[i] == unit) return true;
    }
    return false;
}

/* The units on the board, of one side or of both (NONE), whose centres are in the disc. It knows
 * the hidden ones too. */
void units_near(const Play *play, int side, Disc disc, Nearby *nearby);
/* The same for the units of `side` that its enemy knows of. */
void units_known_near(const Play *play, int side, Disc disc, Nearby *nearby);
/* The units of `side` that its enemy does not know of, and might notice from a point, were they in
 * sight: see unit_lurk. */
void units_noticed(const Play *play, int side, Point from, Nearby *nearby);
/* Keeps those in the list that are in sight of a point of the table, by the game's rule of sight.
 */
void units_keep_seen(const Play *play, Point from, Nearby *nearby);
/* The nearest enemy that `side` knows of, or NONE. Those within one part in 4,000 count as equally
 * near, and the first is taken. */
int units_nearest_enemy(const Play *play, int side, Point from);

typedef struct Nearest {
    int32_t units[MOST_BLIPS + LANES];
    Dist distances[MOST_BLIPS + LANES];
} Nearest;

/* For each of a list of its units, the very nearest and its distance, or NONE and DIST_NEVER. */
void units_nearest_enemies(const Play *play, int side, const Nearby *units, Nearest *nearest);

void unit_mask_add(UnitMask *mask, const Game *game, int unit);
/* units_near, for those in a mask. */
void units_near_among(const Play *play, int side, const UnitMask *mask, Disc disc, Nearby *nearby);

enum { CROWD_ROOM = 248 };

/* The places of some units, to be tested against many points. */
typedef struct Crowd {
    int count;
    float x[CROWD_ROOM + LANES], y[CROWD_ROOM + LANES];
} Crowd;

/* Gathers the first CROWD_ROOM of `unit`'s friends in a mask that are in the disc. */
void crowd_gather(const Play *play, int unit, const UnitMask *mask, Disc disc, Crowd *crowd);
/* The position in the crowd of the first that is less than `spacing` from a point, or NONE. */
int crowd_find(const Crowd *crowd, Point at, Dist spacing);

/* Of the points that divide the way from `from` to `to` into 1 to 8 `parts`, a bit for each that
 * has nobody less than `spacing` away. Bit 0 is `from`, and `to` has none. */
unsigned crowd_gaps(const Crowd *crowd, Point from, Point to, int parts, Dist spacing);

static inline Point crowd_place(const Crowd *crowd, int i) {
    return (Point){(Dist)crowd->x[i], (Dist)crowd->y[i]};
}
