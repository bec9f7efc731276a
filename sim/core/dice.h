/* Dice. Each activation rolls from a stream of its own, so that two variants of a scenario share
 * their luck wherever they share their play. */
#pragma once

#include <stdbool.h>

#include "sim/core/rng.h"

enum { DICE_REMEMBERED = 96 };

typedef struct Die {
    int16_t sides, face;
} Die;

typedef struct Dice {
    Rng rng;
    bool ready; /* seeded, with no script and no log: the fast path */
    bool seeded;
    uint64_t name[5]; /* of the stream, which is seeded at its first roll */
    /* Tests: these faces come up first. */
    const int *script;
    int script_left;
    bool script_misfit; /* a scripted face was not on the die */
    /* While logging: the dice rolled since the last log entry. */
    bool remember;
    int rolled_count;
    Die rolled[DICE_REMEMBERED];
} Dice;

int dice_roll_slowly(Dice *dice, int sides);

/* 1 to `sides`. */
static inline int dice_roll(Dice *dice, int sides) {
    if (__builtin_expect(!dice->ready, 0)) return dice_roll_slowly(dice, sides);
    return 1 + rng_below(&dice->rng, sides);
}

static inline int dice_sum(Dice *dice, int count, int sides) {
    int sum = 0;
    while (count-- > 0) sum += dice_roll(dice, sides);
    return sum;
}

/* The stream itself, for chance that no player rolls; it is neither scripted nor logged. */
Rng *dice_stream(Dice *dice);
/* A standard normal deviate in thousandths. A script gives it as a face of a 1000-sided die: its
 * quantile, so that 500 is no error. */
int dice_normal(Dice *dice);
