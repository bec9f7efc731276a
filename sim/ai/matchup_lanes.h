/* For laned files: reading a matchup. */
#pragma once

#include "sim/ai/matchup.h"
#include "sim/core/near_lanes.h"

LANES_INLINE Floats at_stake(const Stakes *stakes, Floats distance) {
    Floats worth = floats_where(floats_below(distance, floats_load(stakes->within[2])),
                                floats_load(stakes->worth[2]));
#pragma GCC unroll 2
    for (int band = 1; band >= 0; band--) {
        worth = floats_pick(floats_below(distance, floats_load(stakes->within[band])),
                            floats_load(stakes->worth[band]), worth);
    }
    return worth;
}
