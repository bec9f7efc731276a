/* The fewest lever steps that bring a scenario into its band. */
#pragma once

#include "experiments/study/lever.h"
#include "experiments/study/study.h"

typedef struct BalanceRequest {
    const Factor *factors; /* with none, the usual levers are tried */
    int factor_count;
    int max_steps;    /* 0 for all that the factors allow, or USUAL_MAX_STEPS */
    bool equilibrium; /* aim at the value of the plan-against-plan matrix, not at the score */
    bool ladder;
} BalanceRequest;

enum { USUAL_MAX_STEPS = 16 };

/* Returns the findings. `*fix` receives the changes of a confirmed pick, and is left alone when
 * `best` is null. */
json_t *balance_run(Study *study, const BalanceRequest *request, Texts *fix);
