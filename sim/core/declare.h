/* Turns a system's clauses.def and params.def into the tables that the kernel reads:
 *
 *     #define CLAUSE CLAUSE_ROW
 *     #define PARAM(...) PARAM_ROW(MyParams, __VA_ARGS__)
 */
#pragma once

#include "sim/core/system.h"

#define CLAUSE_WHEN_PLAY true, false
#define CLAUSE_WHEN_SETUP false, false
#define CLAUSE_WHEN_SCENARIO_PLAY true, true
#define CLAUSE_WHEN_SCENARIO_SETUP false, true

/* A Clause. `when` is PLAY or SETUP, with SCENARIO_ before it for a clause of one scenario. */
#define CLAUSE_ROW(symbol, id, basis, when, text) {id, BASIS_##basis, CLAUSE_WHEN_##when, text},

/* A Field for the member `name` of the struct `type`. */
#define PARAM_ROW(type, name, kind, fallback_, min_, max_, clause_, basis_, help_)                 \
    FIELD(type, name, kind, .fallback = (fallback_), .min = (min_), .max = (max_),                 \
          .clause = (clause_), .basis = BASIS_##basis_, .help = (help_)),
