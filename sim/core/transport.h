/* What a carrier holds. Getting in and out is unit_board and unit_place; who fits, and what a wreck
 * does to them, is each system's own. */
#pragma once

#include "sim/core/unit.h"

/* for (EACH_RIDER(play, truck, rider)) ...; the body may take `rider` out. */
#define EACH_RIDER(play, carrier, rider)                                                           \
    int(rider) = NONE;                                                                             \
    ((rider) = unit_next_rider((play), (carrier), (rider))) != NONE;
