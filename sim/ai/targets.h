/* Which of its enemies a unit on a table would think of firing at. */
#pragma once

#include "sim/core/play.h"

typedef struct Targets {
    int count;
    int units[LANES];
    unsigned unseen; /* a bit for each that only the spotter sees */
} Targets;

/* Lists up to `most` known enemies in its own sight or its `spotter`'s (which may be NONE), by how
 * much its fire promises against each. The first is the best of all. The rest are good ones, worth
 * at least `percent` of the first; a better may have been passed over. */
void targets_pick(const Play *play, int unit, int spotter, int most, int percent, Targets *targets);
