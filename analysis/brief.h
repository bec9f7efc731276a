/* Parts of summary_brief, as the summaries of studies use them. */
#pragma once

#include <jansson.h>
#include <stdio.h>

/* Copies those of the keys ("a|b|c") that `from` has. Returns `to`. */
json_t *brief_copy(json_t *to, const json_t *from, const char *keys);
/* A value of `set` as it would be typed. The caller frees it. */
char *brief_value_text(const json_t *value);
/* Writes KEY=VALUE as a shell would need it typed. */
void brief_put_setting(FILE *out, const char *key, const json_t *value);
/* The position of a side among the brief's, or NONE. */
int brief_side(const json_t *brief, const char *name);
const char *brief_other_side(const json_t *brief, const char *side);
/* The keys that every study begins with. */
json_t *brief_heading(const json_t *brief, const json_t *manifest);
