/* The progress bar on standard error. */
#pragma once

#include "experiments/batch.h"

/* Redraws the bar, and rubs it out at the end of a stage. For a terminal only. */
void progress_draw(const Progress *progress);
