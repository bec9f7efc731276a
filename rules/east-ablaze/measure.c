/* Footprints, and the figures that stand across a line. */
#include "rules/east-ablaze/measure.h"

enum { BLOCK = 15 * QUAD /* slots whose bits are gathered at a time */ };

int spots_nearest_afar(const Spot *spots, int count, Point from) {
    int best = 0;
    for (int i = 1; i < count; i++) {
        if (point_dist2(from, spot_point(spots[i])) < point_dist2(from, spot_point(spots[best])))
            best = i;
    }
    return best;
}

Point ea_nearest_place(const Play *play, int unit, Point from) {
    return ea_figure_at(play, unit, ea_figure_nearest(play, unit, from));
}

void ea_footprint_mark(Play *play, int unit) {
    const Charts *charts = ea_charts(play);
    const Kit *kit = ea_kit(play, unit);
    const Troop *troop = ea_troop(play, unit);
    if (!unit_on_board(play, unit)) return;
    ((Spot *)ea_part(play, charts->places_at))[kit->slot] = spot_of(point_coarse(troop->formed_at));
    ((Spot *)ea_part(play, charts->sizes_at))[kit->slot] =
        (Spot)(troop->spread + kit->girth) / GRAIN;
}

void ea_footprint_erase(Play *play, int unit) {
    int slot = ea_kit(play, unit)->slot;
    Spot *places = ea_part(play, ea_charts(play)->places_at);
    places[slot] = spot_of((Point){FAR_AWAY, FAR_AWAY});
    ea_troop(play, unit)->formed = 0;
}

int ea_bodies_between(const Play *play, int unit, int target, Point a, Point b, Dist reach,
                      int16_t *found) {
    const Charts *charts = ea_charts(play);
    const Spot *places = ea_part(play, charts->places_at);
    const Spot *sizes = ea_part(play, charts->sizes_at);
    if (play->units[unit].carrier != NONE) unit = play->units[unit].carrier;
    Point from = point_coarse(a);
    Point line = point_sub(point_coarse(b), from);
    int32_t square = int_max(line.x * line.x + line.y * line.y, 1);
    int32_t length = int_sqrt(square) + 1;
    Quad origin = quad_at(from);
    Quad ahead = quad_at(line);
    Quad aside = quad_at((Point){line.y, -line.x});
    Quad beyond = quad_of((int32_t)((uint32_t)reach / GRAIN) + GRAIN_SLACK);
    int count = 0;
    for (int base = charts->body_slots[0].first, end = charts->body_slots[1].end; base < end;
         base += BLOCK) {
        int last = int_min(base + BLOCK, end);
        uint64_t clear = 0;
        for (int slot = base + quad_room(last - base); (slot -= QUAD) >= base;) {
            Quad out = quad_sub(quad_load(places + slot), origin);
            Quad limit = quad_dot(quad_load(sizes + slot) + beyond, quad_of(length));
            Quad across = quad_dot(out, aside);
            Quad along = quad_dot(out, ahead);
            clear = clear << QUAD | quad_bits((limit - across) | (limit + across) |
                                              (limit + along) | (limit + square - along));
        }
        for (uint64_t bits = ~clear & ((UINT64_C(1) << (last - base)) - 1); bits;
             bits &= bits - 1) {
            int16_t other = charts->slot_units[base + __builtin_ctzll(bits)];
            if (other != unit && other != target) found[count++] = other;
        }
    }
    return count;
}

/* A base at either end of the line is not across it. */
bool ea_figures_block(const Play *play, const int16_t *units, int count, Point a, Point b) {
    Point line = point_sub(b, a);
    int64_t length = point_dist(a, b);
    int64_t end = point_dist2(a, b);
    if (__builtin_expect(length > MEASURED, 0)) {
        line = point_toward((Point){0, 0}, line, MEASURED);
        length = MEASURED;
        end = point_dot(point_sub(b, a), line);
    }
    int64_t margin = BASE / 2 * length;
    Quad aside = quad_at((Point){line.y, -line.x});
    for (const int16_t *unit = units; unit < units + count; unit++) {
        const Kit *kit = ea_kit(play, *unit);
        const Troop *troop = ea_troop(play, *unit);
        Point centre = point_sub(troop->formed_at, a);
        int64_t off = point_cross(centre, line);
        int64_t limit = kit->girth * length;
        int64_t wide = limit + troop->spread * length;
        if (off > wide || off < -wide) continue;
        int64_t ahead = point_dot(centre, line);
        if (ahead < limit - wide || ahead > end - limit + wide || !unit_on_board(play, *unit))
            continue;
        const Spot *spots = ea_spots(play, *unit);
        Quad low = quad_of((int32_t)(-limit - off - 1));
        Quad high = quad_of((int32_t)(limit - off + 1));
        for (int i = 0, figures = play->units[*unit].strength; i < figures; i += QUAD) {
            Quad across = quad_dot(quad_load(spots + i), aside);
            for (unsigned bits = quad_bits((low - across) & (across - high)); bits;
                 bits &= bits - 1) {
                int64_t along = ahead + point_dot(spot_point(spots[i + __builtin_ctz(bits)]), line);
                if (along > margin && along < end - margin) return true;
            }
        }
    }
    return false;
}
