/* Where shells and bombs fall. units_near finds whom they catch. */
#pragma once

#include "sim/core/play.h"

/* The point `distance` from `aim` on a bearing rolled on a die of 360. It may be off the table. */
static inline Point blast_scatter(Play *play, Point aim, Dist distance) {
    enum { BEARINGS = 360 };
    return point_step(aim, play_roll(play, BEARINGS), distance);
}
