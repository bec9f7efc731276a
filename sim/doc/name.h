/* Names as people write them: letter case, and space, hyphen or underscore, make no difference. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "sim/doc/arena.h"

bool name_equal(const char *a, const char *b);
/* The same, but keys of one character, such as a legend's, must match exactly. */
bool name_equal_as_keys(const char *a, const char *b);
/* The same for equal names, on every machine. Chain calls through `seed`. */
uint64_t name_hash(uint64_t seed, const char *name);
/* The position of `name` among `count` names, or NONE. */
int name_find(const char *const *names, int count, const char *name);

/* Choices are names joined as "a|b|c". */
const char *choices_join(Arena *arena, const char *const *names, int count);
/* The position of a name, or NONE. */
int choices_find(const char *choices, const char *name);
int choices_count(const char *choices);
/* A copy of the choice at a position. */
const char *choices_name(Arena *arena, const char *choices, int index);
/* The choice that `word` is likely a slip for, or NULL. */
const char *choices_nearest(Arena *arena, const char *choices, const char *word);
/* The fix for a word that is no choice: `did you mean "x"?`, or else `use one of: a, b, c`. */
const char *choices_hint(Arena *arena, const char *choices, const char *word);

/* Numbers by name, for long lists. Start from `NameTable table = {.arena = arena}`. */
typedef struct NameTable {
    Arena *arena;
    struct NameSlot *slots;
    int count, room;
    bool of_keys; /* compare by name_equal_as_keys */
} NameTable;

/* Returns the number that the name already has; or else NONE, having given it this one. */
int name_table_add(NameTable *table, const char *name, int number);
/* NONE when absent. */
int name_table_find(const NameTable *table, const char *name);
