/* Costs of steps, and cheapest ways over them. */
#include "sim/space/hex_parts.h"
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

/* A hex is queued at most once from each neighbour, and once as a start. */
static size_t queue_length(const HexMap *map) { return (size_t)map->count * (HEX_SIDES + 1); }

size_t hex_reach_size(const HexMap *map) {
    return queue_length(map) * sizeof(uint64_t) +
           (size_t)map->count * (sizeof(Dist) + 2 * sizeof(int16_t));
}

HexReach hex_reach_open(const HexMap *map, void *memory) {
    HexReach reach = {.queue = memory};
    int count = map->count;
    reach.spent = (Dist *)(reach.queue + queue_length(map));
    reach.hexes = (int16_t *)(reach.spent + count);
    reach.from = reach.hexes + count;
    int hex = 0;
    for (; hex + 8 <= count; hex += 8) { /* in blocks, which compilers turn into wide stores */
        for (int i = 0; i < 8; i++) reach.spent[hex + i] = DIST_NEVER;
    }
    for (; hex < count; hex++) reach.spent[hex] = DIST_NEVER;
    return reach;
}

/* The queue is a binary heap of cost and hex. */
static void reach_push(HexReach *reach, int hex, int from, Dist spent) {
    reach->spent[hex] = spent;
    reach->from[hex] = (int16_t)from;
    uint64_t entry = (uint64_t)spent << 16 | (uint64_t)hex;
    int at = reach->queued++;
    for (; at > 0 && reach->queue[(at - 1) / 2] > entry; at = (at - 1) / 2) {
        reach->queue[at] = reach->queue[(at - 1) / 2];
    }
    reach->queue[at] = entry;
}

static uint64_t reach_pop(HexReach *reach) {
    uint64_t *queue = reach->queue;
    uint64_t least = queue[0];
    int count = --reach->queued;
    uint64_t last = queue[count];
    int at = 0;
    for (int child = 1; child < count; at = child, child = 2 * at + 1) {
        child += queue[child + 1] < queue[child];
        if (queue[child] >= last) break;
        queue[at] = queue[child];
    }
    queue[at] = last;
    return least;
}

void hex_reach_start(HexReach *reach, int hex, Dist spent) { reach_push(reach, hex, NONE, spent); }

void hex_reach_spread(HexReach *reach, const HexMap *map, const uint16_t *step_costs,
                      Dist allowance, HexToll *toll, const void *context) {
    while (reach->queued > 0) {
        uint64_t entry = reach_pop(reach);
        int hex = (int)(entry & UINT16_MAX);
        Dist spent = (Dist)(entry >> 16);
        if (spent > reach->spent[hex]) continue;
        reach->hexes[reach->count++] = (int16_t)hex;
        for (int d = 0; spent < allowance && d < HEX_SIDES; d++) {
            int cost = step_costs[hex * HEX_SIDES + d];
            int next = map->cells[hex].next[d];
            if (cost == COST_BARRED || spent + cost >= reach->spent[next]) continue;
            if (toll) cost = toll(context, next, cost);
            if (cost != COST_BARRED && spent + cost <= allowance &&
                spent + cost < reach->spent[next]) {
                reach_push(reach, next, hex, spent + cost);
            }
        }
    }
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
