/* The pieces of JSON and of prose that studies' findings are made of. */
#pragma once

#include "analysis/json.h"
#include "experiments/study/study.h"

/* Adds games, score, score_interval and any error; and unless that left it unplayed, draws, aborted
 * and verdict. Returns `object`.
 */
json_t *reading_json(json_t *object, Reading reading);
/* "52.4% (51.1% to 53.7%, 5000 games)" */
const char *reading_words(Arena *arena, Reading reading);
/* Adds the estimate under two keys, and `resolved`. Returns `object`. */
json_t *estimate_json(json_t *object, const char *value, const char *interval, Estimate estimate);
/* "+4.1 points (+2.0 to +6.2)" */
const char *estimate_words(Arena *arena, Estimate estimate);
/* The keys that every study's findings begin with. */
json_t *study_json(const Study *study);

/* Adds a text under `key`, or null for NULL. */
void findings_text(json_t *object, const char *key, const char *text);
/* A copy that can begin a sentence. */
const char *words_capital(Arena *arena, const char *text);
