/* A walk under way, with its obstacles packed eight at a time, for laned files. */
#pragma once

#include "sim/space/table_clip.h"

/* Any lanes to spare have no radius. */
typedef struct Discs {
    float x[LANES], y[LANES], radius2[LANES];
} Discs;

/* One member of each of eight discs, which lie in memory as three sets of lanes. */
LANES_INLINE Floats discs_member(const Ints packed[3], int member) {
    Ints third = (Ints){0, 1, 2, 0, 1, 2, 0, 1};
    Ints mixed =
        ints_pick(ints_equal(third, ints_of(member)), packed[0],
                  ints_pick(ints_equal(third, ints_of((member + 1) % 3)), packed[1], packed[2]));
    return floats_from(ints_lookup(mixed, (lanes_index() * 3 + member) & (LANES - 1)));
}

/* Packs eight out of `count`. */
LANES_INLINE void discs_pack(const Disc *discs, int count, Discs *lanes) {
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
    floats_store(lanes->x, discs_member(packed, 0));
    floats_store(lanes->y, discs_member(packed, 1));
    floats_store(lanes->radius2, discs_member(packed, 2) * discs_member(packed, 2));
}

LANES_INLINE Places discs_centres(const Discs *discs) {
    return (Places){floats_load(discs->x), floats_load(discs->y)};
}

enum { MOST_DETOURS = 4 };

typedef struct Going {
    const Walker *walker;
    Walk *walk;
    Dist allowance;
    int passed;  /* the obstacle that it last went round, or NONE */
    int detours; /* how many more it may make */
    const Discs *discs, *discs_end;
} Going;

/* Room until the function returns for a walker's obstacles, which are at most one a unit. */
#define DISCS_ROOM(walker)                                                                         \
    __builtin_alloca((size_t)lanes_for((walker)->obstacle_count) * sizeof(Discs))

LANES_INLINE Going going_begin(const Walker *walker, Dist allowance, int detours, Walk *walk,
                               Discs *room) {
    Discs *end = room;
    for (int done = 0, count = walker->obstacle_count; done < count; done += LANES)
        discs_pack(walker->obstacles + done, count - done, end++);
    return (Going){walker, walk, allowance, NONE, detours, room, end};
}

/* Whether a point is inside an obstacle. */
LANES_INLINE bool going_obstructed(const Going *going, Point point) {
    for (const Discs *discs = going->discs; discs < going->discs_end; discs++) {
        if (lanes_bits(floats_below(places_dist2(places_of(point), discs_centres(discs)),
                                    floats_load(discs->radius2))))
            return true;
    }
    return false;
}
