/* EA-FIRE-1, EA-FIRE-5: other units block sight, but not unit-mates or individuals. An attached
 * individual's unit counts as his own. */
#include "rules/east-ablaze/lanes/figures.h"

typedef struct Stretches {
    Places middle;
    Places way;  /* of length 1 */
    Floats half; /* of the length: a base at either end of a line is not across it */
} Stretches;

LANES_INLINE Stretches stretches_of(Places a, Places b) {
    Places line = {b.x - a.x + NUDGE, b.y - a.y};
    Floats length = floats_sqrt(line.x * line.x + line.y * line.y);
    return (Stretches){{(a.x + b.x) * 0.5F, (a.y + b.y) * 0.5F},
                       {line.x / length, line.y / length},
                       length * 0.5F - BASE / 2.0F};
}

/* Whether each place is within `aside` of its line, and less than `beyond` past either end. */
LANES_INLINE unsigned stretches_pass(const Stretches *lines, Places at, Floats aside,
                                     Floats beyond) {
    Places out = places_sub(at, lines->middle);
    return lanes_bits(
        floats_at_most(floats_abs(out.x * lines->way.y - out.y * lines->way.x), aside) &
        floats_below(floats_abs(out.x * lines->way.x + out.y * lines->way.y),
                     lines->half + beyond));
}

/* The footprints that come within `margin` of one line, which is in every lane. */
LANES_INLINE unsigned footprints_met(const Stretches *line, const Footprints *prints,
                                     float margin) {
    Floats radius = floats_load(prints->radius) + margin;
    return stretches_pass(line, (Places){floats_load(prints->x), floats_load(prints->y)}, radius,
                          radius);
}

/* Whether the base of any of a unit's figures is across such a line. */
LANES_INLINE bool figures_block(const Play *play, int unit, Stretches line) {
    const Kit *kit = ea_kit(play, unit);
    const Spot *spots = ea_spots(play, unit);
    int count = play->units[unit].strength;
    line.middle = places_sub(line.middle, places_of(ea_troop(play, unit)->formed_at));
    for (int i = 0; i < count; i += LANES) {
        unsigned met = stretches_pass(&line, spots_unpack(spots_load(spots + i)),
                                      floats_from(ints_of(kit->girth)), floats_of(0));
        if (met) return i + __builtin_ctz(met) < count;
    }
    return false;
}

static inline int own_unit(const Play *play, int unit) {
    return play->units[unit].carrier == NONE ? unit : play->units[unit].carrier;
}

bool ea_units_between(const Play *play, int unit, int target, Point a, Point b) {
    const Charts *charts = ea_charts(play);
    const Footprints *prints = ea_footprints(play);
    Stretches line = stretches_of(places_of(a), places_of(b));
    unit = own_unit(play, unit);
    for (const int16_t *bodies = charts->bodies[0].first; bodies < charts->bodies[1].end;
         bodies += LANES, prints++) {
        for (unsigned met = footprints_met(&line, prints, 0); met; met &= met - 1) {
            int other = bodies[__builtin_ctz(met)];
            if (other != unit && other != target && unit_on_board(play, other) &&
                figures_block(play, other, line))
                return true;
        }
    }
    return false;
}

/* Those of the `wanted` lines that a unit's figures block. */
LANES_INLINE unsigned lines_across(const Play *play, int unit, const Stretches *lines,
                                   unsigned wanted) {
    const Troop *troop = ea_troop(play, unit);
    Floats radius = floats_from(ints_of(troop->spread + ea_kit(play, unit)->girth));
    unsigned blocked = 0;
    for (wanted &= stretches_pass(lines, places_of(troop->formed_at), radius, radius); wanted;
         wanted &= wanted - 1) {
        int i = __builtin_ctz(wanted);
        Stretches line = {places_lane(lines->middle, i), places_lane(lines->way, i),
                          floats_lane(lines->half, i)};
        if (figures_block(play, unit, line)) blocked |= 1U << i;
    }
    return blocked;
}

LANES_INLINE unsigned past_terrain(const Game *game, const Sheaf *sheaf, unsigned wanted) {
    Disc a = sheaf->start;
    Disc b = sheaf->end;
    Dist west = int_min(a.centre.x - a.radius, b.centre.x - b.radius);
    Dist east = int_max(a.centre.x + a.radius, b.centre.x + b.radius);
    Dist south = int_min(a.centre.y - a.radius, b.centre.y - b.radius);
    Dist north = int_max(a.centre.y + a.radius, b.centre.y + b.radius);
    Window window = {
        (uint32_t)int_max(west, 0) / INCH, (uint32_t)int_min(east, game->board->width) / INCH,
        (uint32_t)int_max(south, 0) / INCH, (uint32_t)int_min(north, game->board->height) / INCH};
    return wanted & ~lanes_bits(lines_blocked_between(game->board->table, &game->sight, window,
                                                      sheaf->from, sheaf->to, wanted));
}

unsigned ea_sheaf_clear(const Play *play, int unit, int target, const Sheaf *sheaf,
                        unsigned wanted) {
    wanted = past_terrain(play->game, sheaf, wanted);
    for (unsigned rest = ea_own(play)->cloud_count ? wanted : 0; rest; rest &= rest - 1) {
        int i = __builtin_ctz(rest);
        if (ea_smoke_between(play, places_point(&sheaf->from, i), places_point(&sheaf->to, i)))
            wanted ^= 1U << i;
    }
    if (!wanted) return 0;
    const Charts *charts = ea_charts(play);
    const Footprints *prints = ea_footprints(play);
    Stretches axis = stretches_of(places_of(sheaf->start.centre), places_of(sheaf->end.centre));
    Stretches lines = stretches_of(sheaf->from, sheaf->to);
    float margin = (float)int_max(sheaf->start.radius, sheaf->end.radius) + BASE / 2.0F;
    unit = own_unit(play, unit);
    for (const int16_t *bodies = charts->bodies[0].first; bodies < charts->bodies[1].end;
         bodies += LANES, prints++) {
        for (unsigned met = footprints_met(&axis, prints, margin); met; met &= met - 1) {
            int other = bodies[__builtin_ctz(met)];
            if (other != unit && other != target && unit_on_board(play, other))
                wanted ^= lines_across(play, other, &lines, wanted);
        }
    }
    return wanted;
}
