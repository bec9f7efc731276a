/* Fire at a unit on the move, on a measured table. */
#pragma once

#include "sim/core/play.h"

/* Finds where along a walk a watcher would choose to fire: the point in its sight and within
 * `range` that has the least cover, and then is nearest. False when there is none. */
bool reaction_point(const Game *game, const Walk *walk, Point watcher, Dist range, Point *found);
