/* Measuring to several points at once. */
#pragma once

#include "sim/space/geometry.h"

enum { POINTS_AT_ONCE = 12 };

/* A bit for each point that is in the disc. Exact up to 16", and within a ten-millionth beyond. */
unsigned points_within(const Point points[POINTS_AT_ONCE], Disc disc);
