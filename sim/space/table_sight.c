/* Lines of sight across the table. */
#include "sim/space/table_lines.h"

bool table_sees(const Board *board, const Sight *sight, Point a, Point b) {
    if (!table_contains(board, a) || !table_contains(board, b)) {
        a = table_clamp(board, a);
        b = table_clamp(board, b);
    }
    return !lines_blocked(board->table, sight, window_of(a, b), places_of(a), places_of(b), 1)[0];
}

typedef struct Points {
    Ints x, y;
} Points;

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

LANES_INLINE uint32_t sees_lanes(const Board *board, const Sight *sight, Points a, Points b,
                                 int count) {
    Window window = {(uint32_t)ints_least(ints_min(a.x, b.x))[0] / INCH,
                     (uint32_t)ints_most(ints_max(a.x, b.x))[0] / INCH,
                     (uint32_t)ints_least(ints_min(a.y, b.y))[0] / INCH,
                     (uint32_t)ints_most(ints_max(a.y, b.y))[0] / INCH};
    unsigned wanted = (1U << count) - 1;
    return wanted & ~lanes_bits(lines_blocked(
                        board->table, sight, window, (Places){floats_from(a.x), floats_from(a.y)},
                        (Places){floats_from(b.x), floats_from(b.y)}, wanted));
}

uint32_t table_sees_each(const Board *board, const Sight *sight, Point from, const Point *to,
                         int count) {
    Points start = {ints_clamp(ints_of(from.x), board->width),
                    ints_clamp(ints_of(from.y), board->height)};
    uint32_t seen = 0;
    for (int done = 0; done < count; done += LANES) {
        int left = int_min(count - done, LANES);
        seen |= sees_lanes(board, sight, start, points_load(board, to + done, left), left) << done;
    }
    return seen;
}

uint32_t table_sees_pairs(const Board *board, const Sight *sight, const Point *from,
                          const Point *to, int count) {
    uint32_t seen = 0;
    for (int done = 0; done < count; done += LANES) {
        int left = int_min(count - done, LANES);
        seen |= sees_lanes(board, sight, points_load(board, from + done, left),
                           points_load(board, to + done, left), left)
                << done;
    }
    return seen;
}
