#include "sim/space/points.h"

#include "sim/lanes/lanes.h"

unsigned points_within(const Point points[POINTS_AT_ONCE], Disc disc) {
    Ints centre = ints_of_point(disc.centre);
    Floats radius = floats_from(ints_of(disc.radius));
    unsigned within = 0;
#pragma GCC unroll 4
    for (int done = 0; done < POINTS_AT_ONCE; done += LANES / 2) {
        Floats out = floats_from(ints_load((const int32_t *)(points + done)) - centre);
        Floats squared = floats_evens(out * out) + floats_odds(out * out);
        Floats once = {squared[0], squared[2], squared[4], squared[6],
                       squared[0], squared[2], squared[4], squared[6]};
        within |= (lanes_bits(floats_at_most(once, radius * radius)) & 15) << done;
    }
    return within;
}
