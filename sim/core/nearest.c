/* Each of a side's units against each of its enemies. */
#include "sim/core/near_lanes.h"

void units_nearest_enemies(const Play *play, int side, const Nearby *units, Nearest *nearest) {
    int enemy = side_other(side);
    for (int done = 0; done < units->count; done += LANES) {
        Shorts eight;
        memcpy(&eight, units->units + done, sizeof eight);
        Points points = units_places(play, eight, units->count - done, (Point){0, 0});
        Places at = {floats_from(points.x), floats_from(points.y)};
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
                   ints_min(ints_from(floats_sqrt(least)), ints_of(DIST_NEVER)));
    }
}
