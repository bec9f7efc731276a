/* Descriptors told in words and JSON, for `rules`, the reference and the schema. */
#pragma once

#include "cli/command.h"
#include "sim/scenario/format.h"
#include "sim/scenario/words.h"

/* The system that a command line names; NULL after printing an error. */
const RuleSystem *args_system(const Args *args, const char *name);
/* A catalog's shipped entries, as its data file has them; an empty map if there are none. */
const Node *shipped_entries(Arena *arena, const RuleSystem *system, const char *key);

/* What a field takes: "whole number, 1 to 6", "one of a, b", "list of zones". */
const char *field_form(Arena *arena, const Field *field);
/* "a|b" as "a, b". */
const char *choices_listed(Arena *arena, const char *choices);

/* A tree as JSON, with numbers and truth values typed as YAML would. */
json_t *node_json(const Node *node);
/* A field's default, or null. */
json_t *field_default_json(Arena *arena, const Field *field);
