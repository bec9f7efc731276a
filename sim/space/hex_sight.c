/* Lines of sight, exact and worked out once. The hexes on a line depend only on the offset between
 * its ends, so each offset is traced once and then tried from every hex. */
#include "sim/space/hex.h"

/* A hex's corners in thirds of the axial units; corners d and d + 1 bound its side d. */
static const int8_t corner_q[HEX_SIDES + 1] = {-1, 1, 2, 1, -1, -2, -1};
static const int8_t corner_r[HEX_SIDES + 1] = {-1, -2, -1, 1, 2, 1, -1};

/* The map on a padded axial grid, where an offset is one addition. */
typedef struct Plot {
    int16_t hex; /* or NONE */
    int8_t elevation;
    int8_t top; /* its elevation, or above every hex if it is opaque */
} Plot;

/* A hex that a line passes through (twice the same), or two whose common side it runs along. */
typedef struct Crossing {
    int offset[2];
    bool adjoins[2]; /* the start, the end */
} Crossing;

typedef struct Trace {
    int count;
    Crossing at[3 * MAX_HEX_SIGHT];
} Trace;

static int axial_length(int q, int r) { return (abs(q) + abs(r) + abs(q + r)) / 2; }

static void trace_hex(Trace *trace, int stride, int dq, int dr, int q, int r) {
    int side[HEX_SIDES + 1];
    bool left = false;
    bool right = false;
    for (int c = 0; c <= HEX_SIDES; c++) {
        side[c] = dq * (3 * r + corner_r[c]) - dr * (3 * q + corner_q[c]);
        left |= side[c] < 0;
        right |= side[c] > 0;
    }
    Crossing crossing = {{q * stride + r, q * stride + r},
                         {axial_length(q, r) == 1, axial_length(dq - q, dr - r) == 1}};
    if (left && right) trace->at[trace->count++] = crossing;
    for (int d = 0; left && d < HEX_SIDES; d++) {
        if (side[d] != 0 || side[d + 1] != 0) continue;
        crossing.offset[1] +=
            (corner_q[d] + corner_q[d + 1]) / 3 * stride + (corner_r[d] + corner_r[d + 1]) / 3;
        trace->at[trace->count++] = crossing;
    }
}

static void trace_line(Trace *trace, int stride, int dq, int dr) {
    int length = axial_length(dq, dr);
    trace->count = 0;
    for (int q = int_min(dq, 0) - 1; q <= int_max(dq, 0) + 1; q++) {
        for (int r = int_min(dr, 0) - 1; r <= int_max(dr, 0) + 1; r++) {
            if (axial_length(q, r) < length && axial_length(dq - q, dr - r) < length) {
                trace_hex(trace, stride, dq, dr, q, r);
            }
        }
    }
}

static bool plot_blocks(Plot plot, int low, int high, bool overlook, bool adjoins_low) {
    if (plot.top <= low) return false;
    if (plot.elevation >= high || !overlook) return true;
    return plot.elevation >= low && adjoins_low;
}

static bool line_is_clear(const Trace *trace, const Plot *start, const Plot *end, bool overlook) {
    int lower_end = end->elevation < start->elevation;
    int low = int_min(start->elevation, end->elevation);
    int high = int_max(start->elevation, end->elevation);
    for (const Crossing *c = trace->at; c < trace->at + trace->count; c++) {
        if (plot_blocks(start[c->offset[0]], low, high, overlook, c->adjoins[lower_end]) &&
            plot_blocks(start[c->offset[1]], low, high, overlook, c->adjoins[lower_end])) {
            return false;
        }
    }
    return true;
}

static void sight_set(HexSight *sight, int a, int b) {
    sight->bits[(size_t)a * sight->words + hex_view_word(b)] |= (uint16_t)hex_view_bit(b);
    sight->bits[(size_t)b * sight->words + hex_view_word(a)] |= (uint16_t)hex_view_bit(a);
}

/* Finds each hex's plot. Returns the length of a column of the grid. */
static int plot_map(Arena *arena, const HexMap *map, const HexSightRule *rule, Plot **plots) {
    Point low = {map->cells[0].q, map->cells[0].r};
    Point high = low;
    for (const HexCell *cell = map->cells; cell < map->cells + map->count; cell++) {
        low = (Point){int_min(low.x, cell->q), int_min(low.y, cell->r)};
        high = (Point){int_max(high.x, cell->q), int_max(high.y, cell->r)};
    }
    int margin = rule->range + 1;
    int stride = high.y - low.y + 1 + 2 * margin;
    int size = (high.x - low.x + 1 + 2 * margin) * stride;
    Plot *grid = ARENA_NEW(arena, Plot, size);
    for (int i = 0; i < size; i++) grid[i].hex = NONE;
    for (int hex = 0; hex < map->count; hex++) {
        const HexCell *cell = &map->cells[hex];
        plots[hex] = &grid[(cell->q - low.x + margin) * stride + cell->r - low.y + margin];
        if (cell->off) continue;
        int top = cell->terrain & rule->opaque ? MAX_ELEVATION + 1 : cell->elevation;
        *plots[hex] = (Plot){(int16_t)hex, cell->elevation, (int8_t)top};
    }
    return stride;
}

HexSight hex_sight_new(Arena *arena, const HexMap *map, const HexSightRule *rule) {
    HexSight sight = {.words = hex_view_word(map->count - 1) + 1};
    sight.bits = ARENA_NEW(arena, uint16_t, sight.words * (size_t)map->count);
    Arena *work = arena_new();
    Plot **plots = ARENA_NEW(work, Plot *, map->count);
    int stride = plot_map(work, map, rule, plots);
    Trace trace;
    for (int dq = 0; dq <= rule->range; dq++) {
        for (int dr = dq == 0 ? 0 : -rule->range; dq + dr <= rule->range; dr++) {
            trace_line(&trace, stride, dq, dr);
            for (int hex = 0; hex < map->count; hex++) {
                const Plot *start = plots[hex];
                const Plot *end = start + dq * stride + dr;
                if (start->hex != NONE && end->hex != NONE &&
                    line_is_clear(&trace, start, end, rule->overlook)) {
                    sight_set(&sight, hex, end->hex);
                }
            }
        }
    }
    arena_free(work);
    return sight;
}
