/* A results file as a table, one row a game. */
#pragma once

#include <stdio.h>

#include "analysis/store.h"

/* Every column of /games, then the names of the scenario, the winner and the end reason. A name
 * that a spreadsheet would take for a formula gets an apostrophe before it. False on damage; the
 * caller checks `out` for failed writes. */
bool export_csv(Store *store, FILE *out);
