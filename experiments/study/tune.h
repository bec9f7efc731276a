/* Plan tuning: a search for the plan that does best against the other side's present play. */
#pragma once

#include "experiments/study/matrix.h"

typedef struct Tuned {
    Tactic tactic;
    const char *words; /* what it does, as an order */
    int plans_tried;
} Tuned;

/* Spends about `budget` games, on dice of its own. The winner's showing there is flattered by the
 * choice, so measure it afresh. */
Tuned tune_side(Study *study, int side, int64_t budget);
