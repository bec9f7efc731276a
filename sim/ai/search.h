/* The agent that looks ahead. */
#pragma once

#include "sim/core/play.h"

/* Picks an option by playing games on from states sampled from the side's own view. */
int search_choose(Play *play, const Decision *decision, const Options *options, Rng *whim);
