/* Costs of steps, and cheapest ways over them. */
#include "sim/space/hex_parts.h"
#include "sim/space/hex_reach.h"
#include "sim/space/table.h"

static int ground_cost(const Mobility *mobility, TerrainMask ground, TerrainMask along) {
    int toll = 0;
    for (TerrainMask rest = ground; rest; rest &= rest - 1) {
        int type = __builtin_ctz(rest);
        if (mobility->rank[type] > 0 && !(along >> type & 1)) {
            ground &= ~(1U << type);
        } else {
            toll += mobility->toll[type];
        }
    }
    int cost = mobility_cost(mobility, ground);
    return cost == COST_BARRED ? COST_BARRED : int_min(cost * INCH / COST_OPEN + toll, UINT16_MAX);
}

int hex_step_cost(const HexMap *map, const Mobility *mobility, int from, int direction) {
    const HexCell *cell = &map->cells[from];
    if (cell->next[direction] == NONE) return COST_BARRED;
    return ground_cost(mobility, map->cells[cell->next[direction]].terrain, cell->link[direction]);
}

int hex_entry_cost(const HexMap *map, const Mobility *mobility, int hex) {
    return ground_cost(mobility, map->cells[hex].terrain, map->cells[hex].terrain);
}

const uint16_t *hex_step_costs(Arena *arena, const HexMap *map, const Mobility *mobility) {
    uint16_t *costs = ARENA_NEW(arena, uint16_t, map->count * HEX_SIDES);
    for (int i = 0; i < map->count * HEX_SIDES; i++) {
        costs[i] = (uint16_t)hex_step_cost(map, mobility, i / HEX_SIDES, i % HEX_SIDES);
    }
    return costs;
}

/* Costs are cleared in blocks, which compilers turn into wide stores. */
enum { CLEARED_AT_ONCE = 32 };

static size_t spent_length(const HexMap *map) {
    return ((size_t)map->count + CLEARED_AT_ONCE - 1) / CLEARED_AT_ONCE * CLEARED_AT_ONCE;
}

size_t hex_reach_size(const HexMap *map) {
    return spent_length(map) * sizeof(Dist) +
           (size_t)map->count * (sizeof(int16_t) + sizeof(int8_t));
}

HexReach hex_reach_open(const HexMap *map, void *memory) {
    Dist *spent = memory;
    Dist *end = spent + spent_length(map);
    for (Dist *block = spent; block < end; block += CLEARED_AT_ONCE) {
#pragma GCC unroll 32
        for (int i = 0; i < CLEARED_AT_ONCE; i++) block[i] = DIST_NEVER;
    }
    int16_t *hexes = (int16_t *)end;
    return (HexReach){.hexes = hexes, .way = (int8_t *)(hexes + map->count), .spent = spent};
}

/* The neighbour with the least way to go; of equals, one that keeps to the row or the column. */
static int step_down(const HexMap *map, const Dist *costs, int hex) {
    int best = NONE;
    Dist least = costs[hex];
    for (int d = 0; d < HEX_SIDES; d++) {
        int next = map->cells[hex].next[d];
        if (next == NONE || costs[next] > least || costs[next] == costs[hex]) continue;
        bool straight = abs(next - hex) == 1 || abs(next - hex) == map->columns;
        if (costs[next] < least || straight) best = next;
        least = costs[next];
    }
    return best;
}

const Route *hex_plan_route(Arena *arena, const Board *board, const Mobility *mobility,
                            const Zone *goal) {
    const HexMap *map = board->hex;
    Arena *work = arena_new();
    /* The search spreads from the goal, so each step costs what the step back would. */
    uint16_t *back = ARENA_NEW(work, uint16_t, map->count * HEX_SIDES);
    for (int i = 0; i < map->count * HEX_SIDES; i++) {
        int next = map->cells[i / HEX_SIDES].next[i % HEX_SIDES];
        if (next != NONE) {
            back[i] = (uint16_t)hex_step_cost(map, mobility, next, hex_opposite(i % HEX_SIDES));
        }
    }
    HexReach reach = hex_reach_open(map, arena_alloc(work, 1, hex_reach_size(map)));
    const HexSet *set = hex_zone(goal);
    for (int i = 0; i < set->count; i++) hex_reach_start(&reach, set->hexes[i], 0);
    hex_reach_spread(&reach, map, back, DIST_NEVER - 1, NULL, NULL);
    HexRoute *route = ARENA_NEW(arena, HexRoute, 1);
    *route =
        (HexRoute){map, ARENA_NEW(arena, Dist, map->count), ARENA_NEW(arena, int16_t, map->count)};
    for (int hex = 0; hex < map->count; hex++) {
        route->costs[hex] = reach.spent[hex];
        route->next[hex] = (int16_t)step_down(map, reach.spent, hex);
    }
    arena_free(work);
    return (const Route *)route;
}

Dist hex_route_cost(const Route *route, Point from) {
    return hex_route_costs(route)[hex_at(hex_route(route)->map, from)];
}

Dist hex_route_least(const Route *route, const Board *board, const Zone *from) {
    (void)board;
    const HexSet *set = hex_zone(from);
    Dist least = DIST_NEVER;
    for (int i = 0; i < set->count; i++) {
        least = int_min(least, hex_route_costs(route)[set->hexes[i]]);
    }
    return least;
}
