/* Zero-sum matrix games. The only place that calls GLPK; not for use from several threads. */
#pragma once

#include <stdbool.h>

enum { MAX_STRATEGIES = 64 };

/* The row player wants the score high, the column player low. */
typedef struct Equilibrium {
    double value;
    double row_mix[MAX_STRATEGIES], column_mix[MAX_STRATEGIES];
} Equilibrium;

/* `scores` holds the rows one after another. False for a size outside 1 to MAX_STRATEGIES, a score
 * that is not finite, or a failure of the solver. */
bool equilibrium_solve(const double *scores, int rows, int columns, Equilibrium *equilibrium);
