/* Where the vehicles and wrecks are, for finding those in the way of a shot or a drive. */
#pragma once

#include "rules/tank-war/model.h"

/* The places of eight of Charts.all_vehicles, as last noted. */
typedef struct HullBlock {
    float x[LANES], y[LANES];
} HullBlock;

static inline HullBlock *tw_hulls(const Play *play) {
    return (void *)((char *)play->own + tw_charts(play->game)->hulls_offset);
}

/* Notes where a vehicle now stands. */
static inline void tw_hull_place(Play *play, int vehicle) {
    unsigned hull = (unsigned)tw_kit(play->game, vehicle)->hull;
    HullBlock *block = &tw_hulls(play)[hull / LANES];
    block->x[hull % LANES] = (float)play->units[vehicle].at.x;
    block->y[hull % LANES] = (float)play->units[vehicle].at.y;
}

/* Whether that is up to date. */
static inline bool tw_hull_is_placed(const Play *play, int vehicle) {
    int hull = tw_kit(play->game, vehicle)->hull;
    const HullBlock *block = &tw_hulls(play)[hull / LANES];
    return block->x[hull % LANES] == (float)play->units[vehicle].at.x &&
           block->y[hull % LANES] == (float)play->units[vehicle].at.y;
}

/* TW-MOV-5: whether a vehicle or a wreck, other than `mover` (or NONE), blocks a line of sight. */
bool tw_hull_between(const Play *play, Point a, Point b, int mover);
/* About how far a straight drive gets before it is abreast of a hull in its way; or DIST_NEVER. */
Dist tw_hull_room(const Play *play, int vehicle, Point from, Point to);
/* TW-MOV-2: a vehicle's walker, with no mobility yet, for a straight drive. Its obstacles last
 * until the next call. */
Walker tw_hull_walker(const Play *play, int vehicle, Point from, Point to);
