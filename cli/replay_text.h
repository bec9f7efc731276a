/* A recorded game as text. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

typedef struct Telling {
    int side; /* tell only what this side knew, or NONE */
    bool why; /* list each choice's best options with their scores */
} Telling;

/* Prints a game of a scenario, both as experiments/record.h makes them. */
void replay_print(const json_t *scenario, const json_t *game, Telling telling);
