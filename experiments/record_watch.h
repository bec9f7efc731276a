/* Notices what changed on the table from one log entry to the next. */
#pragma once

#include <jansson.h>

#include "sim/core/play.h"

typedef struct Watch Watch;

/* It lives in `arena`, and is finished with watch_close. */
Watch *watch_open(Arena *arena, const Game *game);
void watch_close(Watch *watch);

/* Gives `entry` what differs since the last call: `changes` (units), `marks_added`,
 * `marks_removed`, `holders` and `score`. The first call reports everything. `about` is the entry's
 * unit, or NONE. In a very large game, the condition of other units that have not moved or lost
 * strength is brought up to date only at a `heading`. */
void watch_note(Watch *watch, const Play *play, int about, bool heading, json_t *entry);
