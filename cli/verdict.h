/* What `run` prints. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "sim/doc/arena.h"

/* The verdict on one variant as a sentence. */
const char *verdict_sentence(Arena *arena, const json_t *summary);
/* In words: summary_run, of one scenario or of a pack. */
void verdict_print(const json_t *summary);
void verdict_print_pack(Arena *arena, const json_t *pack);
/* A line each if any summary is of one shard, or lacks games. */
void verdict_print_incomplete(const json_t *summary);
/* Whether it, or each of a pack, is balanced. */
bool verdict_balanced(const json_t *summary);
