/* From a finished game to its row of the results, and its share of the totals. */
#pragma once

#include "analysis/store.h"
#include "sim/core/play.h"

/* The side of a heat map's square. */
Dist measure_heat_cell(const Game *game);
Extents measure_extents(const Game *game, bool heat_maps);
/* Fills in all of the row but COLUMN_VARIANT. */
void measure_game(const Play *play, int64_t *row, Totals *totals);
