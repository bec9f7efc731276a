/* Routes, and whatever else a system's prepare works out from the board, shared between variants.
 */
#pragma once

#include "sim/scenario/load.h"

/* The route to one of the game's zones or, on a table, to a zone of the system's own making. It is
 * shared between variants and lasts as long as the game. Zones of the system's own with the same
 * box and centre are taken to be the same, unless `key` tells them apart. */
const Route *loader_route(Loader *loader, const Mobility *mobility, const Zone *goal, uint64_t key);

/* What `build` makes of `recipe` in reader->arena, built once for each board, builder and `inputs`:
 * the bytes (padding zeroed) of all else that it depends on. It lasts as long as the game, must not
 * change, and may point into the board but not into the game. NULL if `build` returns NULL. */
const void *loader_share(Loader *loader, const void *inputs, size_t size,
                         const void *(*build)(Reader *reader, const void *recipe),
                         const void *recipe);
