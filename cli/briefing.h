/* What `check` understood of a scenario. docs/scenarios.md lists the keys. */
#pragma once

#include <jansson.h>

#include "sim/core/game.h"

/* A new reference. `diag` holds the warnings from loading it. */
json_t *briefing_json(Arena *arena, const Game *game, const Diag *diag);
/* The same in words, on standard output. */
void briefing_print(Arena *arena, const json_t *briefing);
