/* The scenario format, described from its descriptors for editors and for people. */
#pragma once

#include "cli/descriptors.h"

/* A JSON Schema (draft 7) for scenarios under any of `systems`, a NULL-terminated list. */
json_t *schema_json(Arena *arena, const RuleSystem *const *systems);
/* docs/reference.md, for those systems. */
const char *schema_reference(Arena *arena, const RuleSystem *const *systems);
