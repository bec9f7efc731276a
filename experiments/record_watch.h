/* Notices what changed on the table from one log entry to the next. */
#pragma once

#include <jansson.h>

#include "sim/core/play.h"

typedef struct Watch Watch;

enum { LARGE_GAME_UNITS = 400 };

/* A very large game is recorded in less detail, so that the work for an entry stays small. */
static inline bool watch_is_sparing(const Game *game) {
    return game->unit_count > LARGE_GAME_UNITS;
}

/* It lives in `arena`, and is finished with watch_close. */
Watch *watch_open(Arena *arena, const Game *game);
void watch_close(Watch *watch);

/* Gives `entry` what differs since the last call: `changes` (units), `marks_added`,
 * `marks_removed`, `holders` and `score`. The first call reports all but the score. `about` is the
 * entry's unit, or NONE. When sparing, it leaves out figures, and brings marks and the condition of
 * bystanders up to date only at a `heading`. */
void watch_note(Watch *watch, const Play *play, int about, bool heading, json_t *entry);
