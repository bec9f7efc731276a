/* The scenario that the suite is trying: `test-conformance NAME [PART-OF-A-TEST'S-NAME]`, where
 * NAME is a shipped scenario, or a rule system for its mirror. */
#pragma once

#include "tests/support/fixture.h"

const char *subject_name(void);
bool subject_is_mirror(void);
/* Loaded once. */
const Game *subject_game(void);
/* A play of it, with no log, between agents named as for --ai. */
Play *subject_play(const char *first, const char *second);
/* Plays the scripted choice, but one time in three any. */
int erratic_choose(const Play *play, const Decision *decision, const Options *options, Rng *whim);
