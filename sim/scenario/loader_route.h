/* Routes for a system's prepare, beyond those that Game.routed asks for. */
#pragma once

#include "sim/scenario/load.h"

/* The route to one of the game's zones or, on a table, to a zone of the system's own making. It is
 * shared between variants and lasts as long as the game. Zones of the system's own with the same
 * box and centre are taken to be the same, unless `key` tells them apart. */
const Route *loader_route(Loader *loader, const Mobility *mobility, const Zone *goal, uint64_t key);
