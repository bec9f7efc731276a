/* Short lists of the enemies that are worth a closer look. */
#include "rules/tank-war/gauge.h"
#include "rules/tank-war/lanes/lines.h"
#include "rules/tank-war/rules.h"

LANES_INLINE void list_add(Nearby *list, int first, Ints mask) {
    for (unsigned bits = lanes_bits(mask); bits; bits &= bits - 1) {
        list->units[list->count++] = (int16_t)(first + __builtin_ctz(bits));
    }
}

void tw_marks_list(const Play *play, int unit, unsigned allowed, Nearby *marks) {
    const Game *game = play->game;
    const Kit *kit = tw_kit(game, unit);
    const Crew *crew = tw_crew(play, unit);
    int side = side_other(unit_side(play, unit));
    const Side *enemy = &game->sides[side];
    Pose pose = tw_pose(play, unit);
    const uint8_t *outlook = tw_outlook(play, unit, pose.at, crew->square);
    Dist range = 0;
    for (unsigned left = allowed & kit->fires_after[MOTION_STILL]; left; left &= left - 1) {
        range = int_max(range, kit->mounts[__builtin_ctz(left)].range);
    }
    int ahead = kit->in_arc[ARC_FRONT];
    const Octet *octet = tw_octets(play, side);
    const Blips *blips = play->blips[side];
    const Matchups *matchups = kit->matchups;
    marks->count = 0;
    for (int first = enemy->first; first < enemy->end;
         first += LANES, octet++, blips++, matchups++) {
        Rays rays = rays_to(blips, pose.at);
        Ints seen = glimpses_clear(glimpses_of(outlook, octet)) | -!tw_spots_for_itself(game, unit);
        Ints mounts = ints_load(matchups->useful) & (int)allowed &
                      ~(faces_near(tw_charts(game), &rays, pose.facing).turned & ahead);
        list_add(marks, first,
                 seen & ints_below(ints_of(0), mounts) &
                     floats_below(rays.length, floats_from(ints_of(range + 1))));
    }
}

void tw_watchers_list(const Play *play, int unit, const Walk *walk, Nearby *watchers) {
    int side = side_other(unit_side(play, unit));
    const Side *enemy = &play->game->sides[side];
    const Octet *octet = tw_octets(play, side);
    const Blips *blips = play->blips[side];
    const Matchups *matchups = tw_kit(play->game, unit)->matchups;
    watchers->count = 0;
    for (int first = enemy->first; first < enemy->end;
         first += LANES, octet++, blips++, matchups++) {
        Ints waiting = ints_equal(ints_load(octet->order), ints_of(ORDER_AMBUSH));
        if (!lanes_bits(waiting)) continue;
        Floats feared = floats_load(matchups->feared);
        Dist length = 0;
        for (int i = 1; i < walk->count; i++) {
            length = int_max(length, point_dist(walk->points[0], walk->points[i]));
        }
        Floats nearest =
            rays_to(blips, walk->points[0]).length - floats_from(ints_of(length + INCH / 16));
        list_add(watchers, first,
                 waiting & floats_below(floats_max(nearest, floats_of(0)), feared));
    }
}
