/* Which combinations of the factors' values a sweep plays. */
#pragma once

#include <stdint.h>

#include "experiments/study/factor.h"

/* GSL's Sobol sequence has no more dimensions than MAX_FACTORS. */
enum { MAX_FACTORS = 40, MAX_DESIGN_POINTS = 100000 };

typedef enum DesignKind { DESIGN_GRID, DESIGN_SOBOL, DESIGN_LATIN } DesignKind;
#define DESIGN_NAMES "grid|sobol|latin"

typedef struct Design {
    int count;
    int *picks;    /* [point * factor_count + factor]: a position among the factor's values */
    bool complete; /* it holds every combination */
} Design;

/* A grid has every combination, the last factor changing fastest. The others draw `samples` points
 * and keep the distinct ones. False after an error, placed `at`. */
bool design_make(Reader *reader, Place at, DesignKind kind, const Factor *factors, int factor_count,
                 int samples, uint64_t seed, Design *design);
