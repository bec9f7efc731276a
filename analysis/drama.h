/* Whether a scenario is worth an evening: how often it turns round, and how soon it is over. */
#pragma once

#include "analysis/store.h"

/* {games, decided, comebacks, blowouts, settled_turn, settled_by_turn, summary} of a variant;
 * docs/audit.md defines them. NULL when the file is damaged. */
json_t *drama_summary(Store *store, int variant);
