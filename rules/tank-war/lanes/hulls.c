#include "rules/tank-war/hulls.h"

#include <stdlib.h>

#include "sim/lanes/lanes.h"

/* A line and a margin about it. The margins are times its length. */
typedef struct Strip {
    Floats from_x, from_y, x, y;
    Floats beside, before, end;
} Strip;

/* It is a little wider than `radius`, so that rounding leaves nothing out. */
LANES_INLINE Strip strip_of(Point a, Point b, Dist radius) {
    Strip strip = {.from_x = floats_from(ints_of(a.x)),
                   .from_y = floats_from(ints_of(a.y)),
                   .x = floats_from(ints_of(b.x - a.x)),
                   .y = floats_from(ints_of(b.y - a.y))};
    strip.end = strip.x * strip.x + strip.y * strip.y;
    strip.beside = floats_sqrt(strip.end) * floats_from(ints_of(radius + 1));
    return strip;
}

LANES_INLINE Floats strip_along(const Strip *strip, const HullBlock *block) {
    return (floats_load(block->x) - strip->from_x) * strip->x +
           (floats_load(block->y) - strip->from_y) * strip->y;
}

LANES_INLINE unsigned strip_holds(const Strip *strip, const HullBlock *block) {
    Floats x = floats_load(block->x) - strip->from_x;
    Floats y = floats_load(block->y) - strip->from_y;
    Floats along = strip_along(strip, block);
    Floats aside = floats_abs(x * strip->y - y * strip->x);
    return lanes_bits(floats_below(aside, strip->beside) & floats_below(strip->before, along) &
                      floats_below(along, strip->end));
}

/* Whether a vehicle is on the table, whole or as a wreck. */
static inline bool is_solid(const Play *play, int vehicle) {
    return unit_on_board(play, vehicle) || tw_crew(play, vehicle)->wreck;
}

/* One that either end of the line touches hides nothing. */
LANES_APART bool hides(const Play *play, int vehicle, Point a, Point b) {
    Point at = play->units[vehicle].at;
    Point line = point_sub(b, a);
    Point out = point_sub(at, a);
    int64_t along = point_dot(line, out);
    int64_t squared = point_dot(line, line);
    Dist radius = tw_params(play->game)->vehicle_radius;
    return along > 0 && along < squared &&
           llabs(point_cross(line, out)) <= (int64_t)radius * int_sqrt(squared) &&
           is_solid(play, vehicle) && !point_within(at, a, radius) && !point_within(at, b, radius);
}

bool tw_hull_between(const Play *play, Point a, Point b, int mover) {
    const Roster *vehicles = &tw_charts(play->game)->all_vehicles;
    const HullBlock *block = tw_hulls(play);
    Strip strip = strip_of(a, b, tw_params(play->game)->vehicle_radius);
    for (int first = 0; first < vehicles->count; first += LANES, block++) {
        for (unsigned near = strip_holds(&strip, block); near; near &= near - 1) {
            int hull = first + __builtin_ctz(near);
            if (hull >= vehicles->count) break;
            if (vehicles->at[hull] != mover && hides(play, vehicles->at[hull], a, b)) return true;
        }
    }
    return false;
}

Dist tw_hull_room(const Play *play, int vehicle, Point from, Point to) {
    const Roster *vehicles = &tw_charts(play->game)->all_vehicles;
    const HullBlock *block = tw_hulls(play);
    Strip strip = strip_of(from, to, 2 * tw_params(play->game)->vehicle_radius);
    float length = sqrtf(strip.end[0]);
    Dist room = DIST_NEVER;
    strip.end += strip.beside;
    for (int first = 0; first < vehicles->count; first += LANES, block++) {
        for (unsigned near = strip_holds(&strip, block); near; near &= near - 1) {
            int lane = __builtin_ctz(near);
            if (first + lane >= vehicles->count) break;
            int unit = vehicles->at[first + lane];
            if (unit == vehicle || !is_solid(play, unit)) continue;
            room = int_min(room, (Dist)(strip_along(&strip, block)[lane] / length));
        }
    }
    return room;
}

Walker tw_hull_walker(const Play *play, int vehicle, Point from, Point to) {
    const Charts *charts = tw_charts(play->game);
    const Roster *vehicles = &charts->all_vehicles;
    const HullBlock *block = tw_hulls(play);
    Dist radius = 2 * tw_params(play->game)->vehicle_radius;
    Strip strip = strip_of(from, to, radius);
    strip.before = -strip.beside;
    strip.end += strip.beside;
    Disc *discs = (void *)((char *)play->scratch + charts->discs_offset);
    int count = 0;
    for (int first = 0; first < vehicles->count; first += LANES, block++) {
        for (unsigned near = strip_holds(&strip, block); near; near &= near - 1) {
            int hull = first + __builtin_ctz(near);
            if (hull >= vehicles->count) break;
            int unit = vehicles->at[hull];
            if (unit != vehicle && is_solid(play, unit)) {
                discs[count++] = (Disc){play->units[unit].at, radius};
            }
        }
    }
    return (Walker){play->game->board, NULL, discs, count};
}
