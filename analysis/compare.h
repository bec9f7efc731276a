/* What the results file of a comparison says: variant 0 is A, and variant 1 is B. */
#pragma once

#include "analysis/store.h"

/* The manifest's settings give {sides: [whose score in A, in B], identical}. docs/studies.md lists
 * the keys. NULL when the file is damaged. */
json_t *compare_summary(Store *store);
