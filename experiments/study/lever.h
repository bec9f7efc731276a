/* The things that `balance` may change, a step at a time, and how a scenario card would say so. */
#pragma once

#include "experiments/match.h"
#include "experiments/study/factor.h"

typedef struct Lever {
    Texts paths; /* set together: a wave of reinforcements is one lever */
    int count;
    const char **values;
    int origin;    /* the scenario's own value, whose text is NULL where it is not known */
    bool ordered;  /* steps go from neighbour to neighbour; otherwise any change is one step */
    bool is_force; /* it counts units of `side` */
    int side;
} Lever;

typedef struct Levers {
    Lever *at;
    int count;
} Levers;

/* A key of a victory rule that sets how much is needed. */
typedef struct Threshold {
    const char *key;
    int least;
    const char *before, *after; /* the words round its number */
} Threshold;

/* Ends with a NULL key. */
enum { THRESHOLDS = 11 };
extern const Threshold thresholds[THRESHOLDS + 1];

/* A lever for each factor, then the usual ones for other paths: unit counts, turns, arrivals and
 * victory thresholds, save those that are fixed. */
Levers levers_find(Arena *arena, const Game *game, const Factor *factors, int factor_count);
/* How many steps a position is from the origin. */
int lever_steps(const Lever *lever, int pick);
/* Whether moving it so would weaken `side` on its face. Should that help the side, it is a quirk of
 * the bots or the dice, and nothing to print on a card. */
bool lever_weakens(const Lever *lever, int from, int to, int side);
/* PATH=VALUE for every lever whose pick is not its origin. */
Texts levers_sets(Arena *arena, Levers levers, const int *picks);
/* Sentences for the change from one setting of the levers to another; empty for none. */
const char *levers_words(Arena *arena, const Game *game, Levers levers, const int *from,
                         const int *to);
