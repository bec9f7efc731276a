/* Confidence sequences: 95% intervals that all hold together, however often they are looked at and
 * whatever decides when to stop. They depend on the counts alone. */
#pragma once

#include "analysis/stats.h"

/* For the mean of outcomes evenly spaced from 0 to 1, of which the k-th came up counts[k] times. */
Interval sequence_mean(const uint64_t *counts, int outcomes);
Interval sequence_score(uint64_t wins, uint64_t draws, uint64_t losses);
Interval sequence_rate(uint64_t hits, uint64_t trials);

/* How many games to have played at the next look, or 0 when `now`, the interval after `played`
 * games, is within `half_width`. */
uint64_t sequence_plan(uint64_t played, Interval now, double half_width);
/* The same for a score. */
uint64_t sequence_next_look(uint64_t wins, uint64_t draws, uint64_t losses, double half_width);
