/* What a results file says of a variant besides its games. docs/results.md lists the keys. */
#pragma once

#include "analysis/journal.h"
#include "experiments/batch.h"

/* {PATH: value} from PATH=VALUE, in the order that they take effect. */
json_t *describe_sets(Texts sets);
/* What identifies it, and what its brief summary needs. */
json_t *describe_match(const Variant *variant, const Match *match, uint64_t seed);
/* For one that did not load; or with a NULL `diag`, one that a stopped batch never reached. */
json_t *describe_unplayed(const Variant *variant, const Diag *diag);
/* Puts the rest: its rule system, input files, resolved scenario, legend and scene. */
void describe_inputs(Journal *journal, int number, const Variant *variant, const Match *match,
                     const Diag *diag);

/* Puts what must be worked out by playing stored games again: a typical win for each side of a
 * detailed variant, and why its first few aborted games did. Where this engine would play them
 * differently it puts nothing. */
void annex_variant(Journal *journal, int variant, BoardCache *cache);
