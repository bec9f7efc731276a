/* Which units are near a place. The state keeps each unit's place once more, packed and coarse, so
 * that four can be passed over at a time. */
#pragma once

#include "sim/core/play.h"

typedef struct Nearby {
    int count;
    int16_t units[2 * SIDES * MAX_SIDE_UNITS + 1]; /* in order; each unit may have an attendant */
} Nearby;

/* The units on the board, of one side or of both (NONE), whose centres are in the disc. It knows
 * the hidden ones too. */
void units_near(const Play *play, int side, Disc disc, Nearby *nearby);

/* For the kernel: the room that the packed places need, and keeping them true. */
size_t blips_size(int unit_count);
void blips_clear(Play *play);
void blips_update(Play *play, int unit);
