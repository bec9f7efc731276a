/* How much each enemy matters to one kind of unit, worked out at load and laid out in lanes. */
#pragma once

#include "sim/core/system.h"
#include "sim/lanes/width.h"

/* The worth at stake, up to each distance, allowing for half a move. */
typedef struct Stakes {
    float within[HARM_BANDS][LANES], worth[HARM_BANDS][LANES];
} Stakes;

/* For eight enemies. */
typedef struct Matchup {
    float reach2[LANES]; /* the squared distance at which the two could be in action after a move */
    Stakes dealt, taken;
} Matchup;

/* Fills in each unit's `matchups`, from the game's harms. */
void matchups_derive(Game *game);
