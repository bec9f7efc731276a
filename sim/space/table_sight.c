/* Lines of sight across the table, and what they cross. */
#include "sim/space/table_lines.h"
#include "sim/space/table_stretches.h"

/* Piece by piece, as the index finds them. */
LANES_APART bool sees_by_index(const Board *board, const Sight *sight, Point a, Point b) {
    a = table_clamp(board, a);
    b = table_clamp(board, b);
    return !lines_blocked(board->table, sight, window_of(a, b), a, places_of(b), 1)[0];
}

/* Eight pieces at a time. */
LANES_INLINE bool sees_past(const Board *board, const Sight *sight, Point a, Point b, int count) {
    Lines lines = lines_between(places_on_table(board, a), places_on_table(board, b));
#pragma GCC unroll 3
    for (int i = 0; i < count; i++) {
        const Screens *screens = &sight->screens[i];
        Chords chords = rays_in_octet(&lines.rays, &screens->pieces);
        Floats inside = floats_where(ints_load(screens->veil), lines_inside(&lines, chords));
        lines.blocked |= ints_load(screens->opaque) & lines_through(&lines, chords);
        if (i == 0)
            lines.veiled = lines.thickest = inside;
        else
            lines_veil(&lines, inside);
    }
    Floats depth = floats_from(ints_of(sight->depth) + SLIVER);
    if (lanes_bits(lines.blocked | floats_below(depth, lines.thickest))) return false;
    return !sight->veil || floats_sum(lines.veiled) <= depth[0] ||
           sees_by_index(board, sight, a, b);
}

LANES_APART bool sees_past_many(const Board *board, const Sight *sight, Point a, Point b) {
    if (sight->screen_count == 0) return sees_by_index(board, sight, a, b);
    return sight->screen_count == 2 ? sees_past(board, sight, a, b, 2)
                                    : sees_past(board, sight, a, b, FEW_OCTETS);
}

bool table_sees(const Board *board, const Sight *sight, Point a, Point b) {
    return sight->screen_count == 1 ? sees_past(board, sight, a, b, 1)
                                    : sees_past_many(board, sight, a, b);
}

/* Up to eight points, drawn onto the table; the first fills any lanes to spare. */
LANES_INLINE Points points_load(const Board *board, const Point *points, int count) {
    const Ints evens = {0, 2, 4, 6, 0, 2, 4, 6};
    Ints low = ints_load_some(points, 2 * count);
    Ints x = ints_lookup(low, evens);
    Ints y = ints_lookup(low, evens + 1);
    if (count > LANES / 2) {
        Ints high = ints_load_some(points + LANES / 2, 2 * count - LANES);
        x = ints_pick(lanes_first(LANES / 2), x, ints_lookup(high, evens));
        y = ints_pick(lanes_first(LANES / 2), y, ints_lookup(high, evens + 1));
    }
    Ints lanes = lanes_index() & lanes_first(count);
    return (Points){ints_clamp(ints_lookup(x, lanes), board->width),
                    ints_clamp(ints_lookup(y, lanes), board->height)};
}

uint32_t table_sees_each(const Board *board, const Sight *sight, Point from, const Point *to,
                         int count) {
    uint32_t seen = 0;
    from = table_clamp(board, from);
    for (int done = 0; done < count; done += LANES) {
        int left = int_min(count - done, LANES);
        Points at = points_load(board, to + done, left);
        seen |= lines_seen(board->table, sight, from, at.x, at.y, left) << done;
    }
    return seen;
}

TerrainMask table_crossed(const Board *board, Point a, Point b, TerrainMask types) {
    const Table *table = board->table;
    Leg leg = leg_between(ints_point(pairs_on_table(board, ints_of_point(a))),
                          ints_point(pairs_on_table(board, ints_of_point(b))));
    if (leg.length == 0) return table_terrain_among(board, leg.from, types);
    if (table->octet_count == 0) return table_crossed_slowly(table, leg.from, leg.to, types);
    Ints found = ints_of(0);
    for (int i = 0; i < table->octet_count; i++) {
        Stretches stretches = stretches_in(&table->octets[i], &leg, leg.length);
        Ints from =
            ints_from(floats_min(floats_max(stretches.from, floats_of(0)), leg.rays.length));
        found |= stretches.types & floats_at_most(floats_from(from + 1), stretches.to);
    }
    return (TerrainMask)ints_union(found) & types;
}
