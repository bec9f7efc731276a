/* A scenario and single games of it as JSON, for replays and pages. docs/reports.md lists the keys.
 * Lengths are inches to two decimals: dump with JSON_REAL_PRECISION(15) or less. Each function
 * returns a new reference and may be called from any thread. */
#pragma once

#include <jansson.h>

#include "sim/core/play.h"

/* What is the same in every game: the board and its zones as marks, the sides, units, special rules
 * and victory conditions. */
json_t *record_scenario(const Game *game);

/* Plays game `index` of a seed and returns its account: every log entry and choice with what it
 * changed, then the outcome. `agents` may be NULL for the defaults. Unless NULL, `digest` receives
 * play_digest of the finished game. */
json_t *record_game(const Game *game, const Agent agents[SIDES], uint64_t seed, uint64_t index,
                    uint64_t *digest);

/* The account of game 0 under the default agents, as far as the start of turn 1. */
json_t *record_setup(const Game *game, uint64_t seed);
