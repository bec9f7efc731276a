/* Each of a side's units against each of its enemies. */
#include "sim/core/near_lanes.h"

void units_nearest_enemies(const Play *play, int side, const Nearby *units, Nearest *nearest) {
    int enemy = side_other(side);
    for (int done = 0; done < units->count; done += LANES) {
        Shorts eight;
        memcpy(&eight, units->units + done, sizeof eight);
        Ints index = ints_of_shorts(eight) * (int32_t)(sizeof(Unit) / sizeof(Dist));
        Ints some = lanes_first(units->count - done);
        Places at = {floats_from(ints_gather(&play->units->at.x, index, some, ints_of(0))),
                     floats_from(ints_gather(&play->units->at.y, index, some, ints_of(0)))};
        Floats least = floats_of(BLIP_AWAY);
        Ints found = ints_of(NONE);
        int first = play->game->sides[enemy].first;
        for (const Blips *blips = play->blips[enemy]; blips < play->blips[enemy + 1];
             blips++, first += LANES) {
            unsigned known =
                lanes_bits(floats_below(floats_load(blips->known_x), floats_of(BLIP_AWAY)));
            for (; known; known &= known - 1) {
                size_t i = (size_t)__builtin_ctz(known);
                Floats squared =
                    places_dist2(at, (Places){floats_of(blips->x[i]), floats_of(blips->y[i])});
                found = ints_pick(floats_below(squared, least), ints_of(first + (int)i), found);
                least = floats_min(least, squared);
            }
        }
        ints_store(nearest->units + done, found);
        ints_store(nearest->distances + done,
                   ints_from(floats_min(floats_sqrt(least), floats_of((float)DIST_NEVER))));
    }
}
