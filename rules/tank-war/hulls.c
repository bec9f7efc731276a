#include "rules/tank-war/hulls.h"

#include <stdlib.h>

/* Arithmetic on lanes wraps, so a test of them may pass a vehicle that is far off. None that is
 * near fails one. */
typedef uint16_t Lanes __attribute__((vector_size(sizeof(uint16_t) * HULL_LANES)));

size_t tw_hulls_prepare(const Game *game, Charts *charts) {
    const Roster *vehicles = &charts->all_vehicles;
    for (int i = 0; i < vehicles->count; i++) charts->kits[vehicles->at[i]].hull = i;
    size_t blocks = (size_t)(vehicles->count + HULL_LANES - 1) / HULL_LANES;
    charts->hulls_offset = sizeof(Battle) + (size_t)game->unit_count * sizeof(Crew);
    return charts->hulls_offset + blocks * sizeof(HullBlock);
}

static inline HullBlock *blocks_of(const Play *play) {
    return (void *)((char *)play->own + tw_charts(play->game)->hulls_offset);
}

/* Rounded down, and wrapped. */
static inline uint16_t grains(Dist length) { return (uint16_t)((uint32_t)length / HULL_GRAIN); }

void tw_hull_place(Play *play, int vehicle) {
    unsigned hull = (unsigned)tw_kit(play->game, vehicle)->hull;
    HullBlock *block = &blocks_of(play)[hull / HULL_LANES];
    block->x[hull % HULL_LANES] = grains(play->units[vehicle].at.x);
    block->y[hull % HULL_LANES] = grains(play->units[vehicle].at.y);
}

bool tw_hull_is_placed(const Play *play, int vehicle) {
    int hull = tw_kit(play->game, vehicle)->hull;
    const HullBlock *block = &blocks_of(play)[hull / HULL_LANES];
    return block->x[hull % HULL_LANES] == grains(play->units[vehicle].at.x) &&
           block->y[hull % HULL_LANES] == grains(play->units[vehicle].at.y);
}

static inline Lanes lanes_at(const uint16_t *from) {
    Lanes lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

/* A bit for each lane that a comparison has set. */
static inline unsigned bits_of(Lanes mask) {
    uint64_t halves[2];
    mask &= (Lanes){1, 2, 4, 8, 16, 32, 64, 128};
    memcpy(halves, &mask, sizeof halves);
    return (unsigned)((halves[0] | halves[1]) * 0x0001000100010001U >> 48);
}

/* Whether a vehicle is on the table, whole or as a wreck. */
static inline bool is_solid(const Play *play, int vehicle) {
    return unit_on_board(play, vehicle) || tw_crew(play, vehicle)->wreck;
}

/* One that either end of the line touches hides nothing. */
__attribute__((noinline)) static bool hides(const Play *play, int vehicle, Point a, Point b) {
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
    const HullBlock *block = blocks_of(play);
    int16_t east = (int16_t)(grains(b.x) - grains(a.x));
    int16_t north = (int16_t)(grains(b.y) - grains(a.y));
    /* The most that the cross product with the line can be, either way, for one that touches it. */
    int slack =
        int_min((grains(tw_params(play->game)->vehicle_radius - 1) + 2) * (abs(east) + abs(north)),
                UINT16_MAX);
    uint16_t offset = (uint16_t)(slack + north * grains(a.x) - east * grains(a.y));
    uint16_t width = (uint16_t)int_min(2 * slack, UINT16_MAX);
    for (int first = 0; first < vehicles->count; first += HULL_LANES, block++) {
        Lanes cross =
            lanes_at(block->y) * (uint16_t)east - lanes_at(block->x) * (uint16_t)north + offset;
        for (unsigned near = bits_of((Lanes)(cross <= width)); near; near &= near - 1) {
            int hull = first + __builtin_ctz(near);
            if (hull >= vehicles->count) break;
            int unit = vehicles->at[hull];
            const Point *at = &play->units[unit].at;
            if (memcmp(at, &a, sizeof a) != 0 && memcmp(at, &b, sizeof b) != 0 && unit != mover &&
                hides(play, unit, a, b)) {
                return true;
            }
        }
    }
    return false;
}

Walker tw_hull_walker(const Play *play, int vehicle, Point from, Point to) {
    const Roster *vehicles = &tw_charts(play->game)->all_vehicles;
    const HullBlock *block = blocks_of(play);
    Dist radius = 2 * tw_params(play->game)->vehicle_radius;
    uint16_t west = grains(int_min(from.x, to.x) - radius);
    uint16_t south = grains(int_min(from.y, to.y) - radius);
    uint16_t width = grains(abs(to.x - from.x) + 2 * radius + HULL_GRAIN);
    uint16_t height = grains(abs(to.y - from.y) + 2 * radius + HULL_GRAIN);
    Disc *discs = play->scratch;
    int count = 0;
    for (int first = 0; first < vehicles->count; first += HULL_LANES, block++) {
        Lanes inside =
            (Lanes)((lanes_at(block->x) - west <= width) & (lanes_at(block->y) - south <= height));
        for (unsigned near = bits_of(inside); near; near &= near - 1) {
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
