/* Differences between variants that played the same games with the same dice. */
#pragma once

#include <stdbool.h>

#include "analysis/stats.h"

/* One side's result in one game, in half points. */
typedef int8_t Halves;
enum { HALVES_ABORTED = -1, HALVES_LOSS, HALVES_DRAW, HALVES_WIN };

/* From a value of the `winner` column. */
static inline Halves halves_of(int winner, int side) {
    if (winner == OUTCOME_ABORTED) return HALVES_ABORTED;
    return winner == OUTCOME_DRAW ? HALVES_DRAW : winner == side ? HALVES_WIN : HALVES_LOSS;
}

typedef struct Estimate {
    double value;
    Interval interval;
    uint64_t games;
} Estimate;

/* Whether the interval leaves out 0. */
static inline bool estimate_resolved(Estimate estimate) {
    return estimate.interval.low > 0 || estimate.interval.high < 0;
}

/* A cautious interval for a score, one of a `family` (Agresti and Coull's, with draws). */
Interval family_score(uint64_t wins, uint64_t draws, uint64_t losses, int family);

/* Games counted by their results in A and in B. */
typedef struct Pairs {
    uint64_t count[HALVES_WIN + 1][HALVES_WIN + 1];
} Pairs;

/* These leave out each game that aborted in either. */
void pairs_add(Pairs *pairs, Halves a, Halves b);
Pairs pairs_count(const Halves *a, const Halves *b, uint64_t games);
/* B's score less A's, for a number of games fixed beforehand. */
Estimate pairs_estimate(const Pairs *pairs, int family);
/* The same, valid under repeated looks. */
Estimate pairs_sequence(const Pairs *pairs);
/* The games that ended differently. */
uint64_t pairs_changed(const Pairs *pairs);
/* The variance of the difference, as a share of what separate dice would give; NAN if that is 0. */
double pairs_variance_ratio(const Pairs *pairs);

/* The sum of each variant's score times its weight. The weights must add up to 0. */
Estimate contrast_estimate(const Halves *const *results, const double *weights, int variants,
                           uint64_t games, int family);
