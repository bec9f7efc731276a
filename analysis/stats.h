/* Counts of outcomes, and what can be said from them. Rates are fractions; intervals are at 95%. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

#include "sim/core/limits.h"

/* What the `winner` column holds when it is not a side. */
enum { OUTCOME_DRAW = -1, OUTCOME_ABORTED = -2 };

typedef struct Counts {
    int64_t wins[SIDES], draws, aborted;
} Counts;

typedef struct Interval {
    double low, high;
} Interval;

/* A scenario's `balance`. */
typedef struct Fairness {
    int side;
    Interval band;
    double max_draws;
} Fairness;

typedef enum Verdict { VERDICT_UNDECIDED, VERDICT_BALANCED, VERDICT_UNBALANCED } Verdict;

static inline int64_t counts_finished(const Counts *counts) {
    return counts->wins[0] + counts->wins[1] + counts->draws;
}

static inline int64_t counts_games(const Counts *counts) {
    return counts_finished(counts) + counts->aborted;
}

/* Counts one game by its `winner`. */
void counts_note(Counts *counts, int winner);
void counts_add(Counts *counts, const Counts *more);
/* Wins and half the draws, over finished games; one half when there are none. */
double counts_score(const Counts *counts, int side);

/* The normal deviate of a two-sided 95% interval. */
double stats_z(void);
/* Wilson's interval; 0 to 1 when there are no trials. */
Interval stats_wilson(double successes, int64_t trials);
/* Wilson's interval on the score. A draw varies less than the coin that this takes it for, so
 * draws make it err on the wide side. */
Interval stats_score_interval(const Counts *counts, int side);
/* Whether more games were drawn than the scenario allows. */
bool stats_drawish(const Counts *counts, const Fairness *fairness);
/* Never balanced when a game aborted or too many were drawn. */
Verdict stats_verdict(const Counts *counts, Interval score, const Fairness *fairness);
const char *verdict_name(Verdict verdict);
/* From a stored description's `balance`. */
Fairness fairness_read(const json_t *balance);
/* [low, high] */
json_t *interval_json(Interval interval);
Interval interval_read(const json_t *json);
