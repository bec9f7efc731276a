/* What the parts of an audit share. */
#pragma once

#include "experiments/study/findings.h"

typedef struct Audit {
    Study *study;
    Trial *headline; /* the scenario as given, on the seed's own dice */
    Reading verdict;
    double game_steps;  /* of an average headline game: the unit of cost */
    json_t *depends_on; /* what overturns the verdict */
    json_t *unresolved; /* what neither overturns nor upholds it */
} Audit;

/* Sets another reading of the same score against the verdict. If it overturns it, `cause` ("the
 * choice of plans") is what the verdict depends on; if it says nothing clear, it is unresolved. */
void audit_weigh(Audit *audit, Reading reading, const char *cause);
/* The balance side's name. */
const char *audit_side(const Audit *audit);

/* Each spends about `budget` headline games' worth of steps. */
json_t *audit_skill(Audit *audit, int search_budget, int64_t budget);
/* Adds `assumptions`, `assumptions_summary` and `assumptions_untested` to `findings`. */
void audit_assumptions(Audit *audit, int64_t budget, json_t *findings);
