/* What a sweep's results file says. The file alone is needed, so shards and stopped runs work too.
 */
#pragma once

#include "analysis/store.h"

/* The manifest's settings give {design, complete, paths}. docs/studies.md lists the keys. NULL
 * when the file is damaged. */
json_t *sweep_summary(Store *store);
