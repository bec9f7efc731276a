/* Where the vehicles and wrecks are, for finding those in the way of a shot or a drive. */
#pragma once

#include "rules/tank-war/model.h"

enum { HULL_LANES = 8, HULL_GRAIN = INCH / 4 };

/* The rough places of eight of Charts.all_vehicles, which are tested at once. The blocks follow the
 * crews in the state. */
typedef struct HullBlock {
    uint16_t x[HULL_LANES], y[HULL_LANES];
} HullBlock;

/* Fills in the charts' part, once all_vehicles is known. Returns the size of the whole Battle. */
size_t tw_hulls_prepare(const Game *game, Charts *charts);
/* Notes where a vehicle now stands. */
void tw_hull_place(Play *play, int vehicle);
/* Whether that is up to date. */
bool tw_hull_is_placed(const Play *play, int vehicle);
/* TW-MOV-5: whether a vehicle or a wreck, other than `mover` (or NONE), blocks a line of sight. */
bool tw_hull_between(const Play *play, Point a, Point b, int mover);
/* TW-MOV-2: a vehicle's walker, with no mobility yet, for drives within the box about two points.
 * Its obstacles last until the next call. */
Walker tw_hull_walker(const Play *play, int vehicle, Point from, Point to);
