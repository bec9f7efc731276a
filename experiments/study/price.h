/* What one unit of each entry adds to its side's score, against its points. */
#pragma once

#include "experiments/study/study.h"

/* Returns the findings. `only` is a side, or NONE for both. */
json_t *price_run(Study *study, int only);
