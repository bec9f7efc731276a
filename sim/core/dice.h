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
    /* One number of the stream serves for several dice: each takes the whole part of this fraction
     * times its sides. Only its top 32 bits are spent, so no face is off by more than 2^-32. */
    uint64_t fraction;
    int spare;  /* bits */
    bool ready; /* seeded, with no script and no log: the fast path */
    bool seeded;
    uint64_t name[3]; /* of the stream, which is seeded at its first roll: a key and two counters */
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

/* Switches to the stream of that name. */
static inline void dice_name(Dice *dice, uint64_t key, uint64_t a, uint64_t b) {
    dice->name[0] = key;
    dice->name[1] = a;
    dice->name[2] = b;
    dice->seeded = dice->ready = false;
}

/* Makes `to` roll on as `from` would, but for any script or log. */
void dice_copy(Dice *to, const Dice *from);

/* The bits that a die spends. */
static inline int dice_width(int sides) { return 32 - __builtin_clz((unsigned)sides); }

/* Multiplies a fraction by `sides`, and takes the whole part off. */
static inline int dice_split(uint64_t *fraction, int sides) {
    __extension__ unsigned __int128 product = (unsigned __int128)*fraction * (uint32_t)sides;
    *fraction = (uint64_t)product;
    return (int)(product >> 64);
}

static inline int dice_take(Dice *dice, int sides) {
    if (dice->spare < dice_width(sides)) {
        dice->fraction = rng_next(&dice->rng);
        dice->spare = 32;
    }
    dice->spare -= dice_width(sides);
    return 1 + dice_split(&dice->fraction, sides);
}

/* 1 to `sides`. */
static inline int dice_roll(Dice *dice, int sides) {
    if (__builtin_expect(!dice->ready || dice->spare < dice_width(sides), 0))
        return dice_roll_slowly(dice, sides);
    return dice_take(dice, sides);
}

/* Rolls up to 32 dice, and gives a bit for each that shows `face` or less. */
static inline uint32_t dice_at_most(Dice *dice, int count, int sides, int face) {
    uint32_t low = 0;
    for (int done = 0; done < count;) {
        low |= (uint32_t)(dice_roll(dice, sides) <= face) << done++;
        if (!dice->ready) continue;
        /* The rest of this fraction's dice need no checks. */
        int run = dice->spare / dice_width(sides);
        int end = done + run < count ? done + run : count;
        uint64_t fraction = dice->fraction;
        dice->spare -= (end - done) * dice_width(sides);
        for (; done < end; done++) low |= (uint32_t)(dice_split(&fraction, sides) < face) << done;
        dice->fraction = fraction;
    }
    return low;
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
