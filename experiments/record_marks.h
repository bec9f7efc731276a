/* The JSON forms of points and marks, shared by the parts of the recorder. */
#pragma once

#include "analysis/json.h"
#include "sim/core/game.h"

/* Inches, to two decimals. */
json_t *record_length(Dist length);
/* [x, y] */
json_t *record_point(Point point);
json_t *record_points(const Point *points, int count);
json_t *record_mark(const Game *game, const Mark *mark);

/* Sets `key` unless `index` is NONE. */
void record_set_index(json_t *object, const char *key, int index);
/* Sets `key` unless `text` is NULL or empty. */
void record_set_text(json_t *object, const char *key, const char *text);
