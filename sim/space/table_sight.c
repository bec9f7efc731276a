/* Lines of sight across the table. */
#include "sim/space/table_lines.h"

bool table_sees(const Board *board, const Sight *sight, Point a, Point b) {
    if (!table_contains(board, a) || !table_contains(board, b)) {
        a = table_clamp(board, a);
        b = table_clamp(board, b);
    }
    return !lines_blocked(board->table, sight, window_of(a, b), a, places_of(b), 1)[0];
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
