/* A walker's obstacles, eight at a time, for laned files. */
#pragma once

#include "sim/space/table_clip.h"

typedef struct Discs {
    Places centre;
    Floats radius;
} Discs;

/* One member of each of eight discs, which lie in memory as three sets of lanes. */
LANES_INLINE Floats discs_member(const Ints packed[3], int member) {
    Ints third = (Ints){0, 1, 2, 0, 1, 2, 0, 1};
    Ints mixed =
        ints_pick(ints_equal(third, ints_of(member)), packed[0],
                  ints_pick(ints_equal(third, ints_of((member + 1) % 3)), packed[1], packed[2]));
    return floats_from(ints_lookup(mixed, (lanes_index() * 3 + member) & (LANES - 1)));
}

/* Eight out of `count`. Any lanes to spare have no radius. */
LANES_INLINE Discs discs_load(const Disc *discs, int count) {
    const char *bytes = (const char *)discs;
    Ints packed[3] = {0};
    if (count >= LANES) {
        memcpy(&packed[0], bytes, sizeof(Ints));
        memcpy(&packed[1], bytes + sizeof(Ints), sizeof(Ints));
        memcpy(&packed[2], bytes + 2 * sizeof(Ints), sizeof(Ints));
    } else {
        packed[0] = ints_load_some(bytes, 3 * count);
        if (3 * count > LANES) packed[1] = ints_load_some(bytes + sizeof(Ints), 3 * count - LANES);
        if (3 * count > 2 * LANES)
            packed[2] = ints_load_some(bytes + 2 * sizeof(Ints), 3 * count - 2 * LANES);
    }
    return (Discs){{discs_member(packed, 0), discs_member(packed, 1)}, discs_member(packed, 2)};
}
