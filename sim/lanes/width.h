/* How many numbers sim/lanes/lanes.h takes at a time, for those who lay out data for it. */
#pragma once

enum { LANES = 8 };

/* How many sets of lanes hold `count` numbers. */
static inline int lanes_for(int count) { return (count + LANES - 1) / LANES; }
