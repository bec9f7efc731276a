/* Lines of sight across the table. */
#include "sim/space/table_lines.h"

bool table_sees(const Board *board, const Sight *sight, Point a, Point b) {
    if (!table_contains(board, a) || !table_contains(board, b)) {
        a = table_clamp(board, a);
        b = table_clamp(board, b);
    }
    return !lines_blocked(board->table, sight, window_of(a, b), a, places_of(b), 1)[0];
}

uint32_t table_sees_each(const Board *board, const Sight *sight, Point from, const Point *to,
                         int count) {
    const Ints firsts = {0, 2, 4, 6, 0, 2, 4, 6};
    uint32_t seen = 0;
    from = table_clamp(board, from);
    for (int done = 0; done < count; done += LANES) {
        int left = int_min(count - done, LANES);
        Ints low = ints_load_some(to + done, 2 * left);
        Ints high =
            left > LANES / 2 ? ints_load_some(to + done + LANES / 2, 2 * left - LANES) : low;
        Ints x = ints_pick(lanes_first(4), ints_lookup(low, firsts), ints_lookup(high, firsts));
        Ints y =
            ints_pick(lanes_first(4), ints_lookup(low, firsts + 1), ints_lookup(high, firsts + 1));
        x = ints_pick(lanes_first(left), ints_clamp(x, board->width), ints_of(from.x));
        y = ints_pick(lanes_first(left), ints_clamp(y, board->height), ints_of(from.y));
        unsigned wanted = (1U << left) - 1;
        Ints blocked = lines_blocked(board->table, sight, window_with(window_around(x, y), from),
                                     from, (Places){floats_from(x), floats_from(y)}, wanted);
        seen |= (wanted & ~lanes_bits(blocked)) << done;
    }
    return seen;
}
