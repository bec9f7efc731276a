/* One attack, repeated through the code of play. */
#pragma once

#include "sim/core/play.h"

typedef struct Odds {
    const char *refusal; /* why the attack cannot be made, or NULL */
    int64_t trials;
    double hit, destroyed, pinned, mean_losses;
} Odds;

/* Both units need `at`. The target counts as spotted; trial n starts from game n of the seed. */
Odds odds_measure(const Game *game, int attacker, int target, int64_t trials, uint64_t seed);
