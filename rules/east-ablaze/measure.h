/* Which figure is nearest, and which units are near a point or a line. */
#pragma once

#include "rules/east-ablaze/model.h"

/* The longest offset that quads take, so that its square fits. */
enum { MEASURED = 48 * INCH };

static inline Point ea_figure_at(const Play *play, int unit, int figure) {
    return point_add(ea_troop(play, unit)->formed_at, spot_point(ea_spots(play, unit)[figure]));
}

/* Fills out the last quad of `count` figures' spots. */
static inline void spots_fill_out(Spot *spots, int count) {
    for (int i = count; i % QUAD; i++) spots[i] = spots[0];
}

/* spots_nearest, from beyond MEASURED. */
int spots_nearest_afar(const Spot *spots, int count, Point from);

/* Which of `count` figures is nearest to `from`, both being measured from the unit's centre. */
static inline int spots_nearest(const Spot *spots, int count, Point from) {
    enum { POSITION = 63 }; /* the low bits of a squared distance give way to the figure's */
    if (count <= 1) return 0;
    if (__builtin_expect(((uint32_t)(from.x + MEASURED) > 2 * MEASURED) |
                             ((uint32_t)(from.y + MEASURED) > 2 * MEASURED),
                         0))
        return spots_nearest_afar(spots, count, from);
    Quad origin = quad_at(from);
    Quad positions = (Quad){0, 1, 2, 3} + QUAD_BASE;
    Quad out = quad_sub(quad_load(spots), origin);
    Quad least = (quad_dot(out, out) & ~POSITION) | positions;
    for (int i = QUAD; i < count; i += QUAD) {
        out = quad_sub(quad_load(spots + i), origin);
        positions += QUAD;
        least = quad_min(least, (quad_dot(out, out) & ~POSITION) | positions);
    }
    return quad_least(least) & POSITION;
}

/* The position in ea_figures of the unit's figure nearest to a point. */
static inline int ea_figure_nearest(const Play *play, int unit, Point from) {
    return spots_nearest(ea_spots(play, unit), play->units[unit].strength,
                         point_sub(from, ea_troop(play, unit)->formed_at));
}

/* Where that figure stands. */
Point ea_nearest_place(const Play *play, int unit, Point from);

/* A footprint is a disc about all the bases of a unit on the table. They are in eighths of an inch,
 * which keeps their products within 31 bits. GRAIN_SLACK is more than any error of rounding. */
enum { GRAIN = INCH / 8, GRAIN_SLACK = 5, WIDEST_SEARCH = 16000, FAR_AWAY = -22000 };

static inline Point point_coarse(Point at) {
    return (Point){(Dist)((uint32_t)at.x / GRAIN), (Dist)((uint32_t)at.y / GRAIN)};
}

/* Notes where a unit now stands, or that it has left the table. */
void ea_footprint_mark(Play *play, int unit);
void ea_footprint_erase(Play *play, int unit);

/* Lists each of a side's bodies that may be within `reach` of a point of the table, counting its
 * spread halved so many times. Returns how many. Some may be farther. */
static inline int ea_bodies_near(const Play *play, int side, Point at, Dist reach, int halvings,
                                 int16_t *found) {
    const Charts *charts = ea_charts(play);
    const Spot *places = ea_part(play, charts->places_at);
    const Spot *sizes = ea_part(play, charts->sizes_at);
    Quad origin = quad_at(point_coarse(at));
    Quad beyond = quad_of(int_min((int)((uint32_t)reach / GRAIN), WIDEST_SEARCH) + GRAIN_SLACK);
    int count = 0;
    for (int slot = charts->body_slots[side].first, end = charts->body_slots[side].end; slot < end;
         slot += QUAD) {
        Quad out = quad_sub(quad_load(places + slot), origin);
        Quad radius = (quad_load(sizes + slot) >> halvings) + beyond;
        for (unsigned bits = quad_bits(quad_dot(out, out) - quad_dot(radius, radius)); bits;
             bits &= bits - 1) {
            if (slot + __builtin_ctz(bits) < end)
                found[count++] = charts->slot_units[slot + __builtin_ctz(bits)];
        }
    }
    return count;
}

/* The same for both sides, with a base within `reach` of a line from one unit to another, those two
 * apart. An attached individual's unit counts as his own. */
int ea_bodies_between(const Play *play, int unit, int target, Point a, Point b, Dist reach,
                      int16_t *found);
/* Whether the base of a figure of any of these units lies across a line. */
bool ea_figures_block(const Play *play, const int16_t *units, int count, Point a, Point b);
