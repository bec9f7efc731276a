/* Dotted paths into a loaded scenario. */
#pragma once

#include "experiments/match.h"

/* Its steps. */
Texts path_split(Arena *arena, const char *path);
/* Whether it has the steps of `pattern`, in which `*` is any one. */
bool path_is(Arena *arena, Texts steps, const char *pattern);
/* The path of an entry of the map or list at `path`: by its name where it has one. */
const char *path_of_entry(Arena *arena, const char *path, const Node *parent, int index);
/* Whether one path is the other or leads into it, however each names a list's entries. A step
 * of `*` in `a` is any one. */
bool paths_overlap(Arena *arena, const Node *root, const char *a, const char *b);
/* The value that a path has, written or by default; NULL when that is not known. */
const char *path_value(Arena *arena, const Game *game, const char *path);
/* The entry of `balance.fixed` that changing a path would disturb, or NULL. */
const char *path_fixed_by(Arena *arena, const Game *game, const char *path);
