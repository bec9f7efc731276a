/* A loaded scenario, told back in plain words. Texts are made in `arena`. */
#pragma once

#include "sim/core/game.h"

/* "blue holds centre and it is turn 4 or later"; empty for a condition that always holds. */
const char *words_for_condition(Arena *arena, const Game *game, const Condition *condition);
/* "rifles, mg-2": a set's units on one side, or on both (NONE). */
const char *words_for_units(Arena *arena, const Game *game, UnitSet set, int side);
/* "deploys in south, hidden" */
const char *words_for_placement(Arena *arena, const Game *game, int unit);
/* "at the start of a turn, once, if ...: arrive (units: tanks)" */
const char *words_for_event(Arena *arena, const Game *game, const Event *event);
/* "blue wins at once if ..." */
const char *words_for_victory(Arena *arena, const Game *game, const VictoryRule *rule);
/* "either side earns 2 for each enemy unit destroyed" */
const char *words_for_points(Arena *arena, const Game *game, const PointRule *rule);
/* "rifles: go to centre by way of wood" */
const char *words_for_order(Arena *arena, const Game *game, int side, const Order *order);
/* "source", "public" or "assumed". */
const char *words_for_basis(Basis basis);
