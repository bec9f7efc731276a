/* Charts the ground: what each kind of mover pays for it, and which bank is which. */
#include "rules/river-crossing/rules.h"
#include "sim/scenario/loader_route.h"

enum { RANK_ROAD = 1, RANK_WATER, RANK_CROSSING };
enum { MOST_CELLS = 60000 };
/* Routes take bridging to cost this many times the distance, and keep vehicles to the road. */
enum { BRIDGING_COST = 2, ROAD_PERCENT = 84 };

static int cost_on(const RcTerrain *type, bool heavy, int water) {
    if (type->admits == ADMITS_NONE || (heavy && type->admits == ADMITS_FOOT)) return COST_BARRED;
    return type->surface == SURFACE_WATER ? water : type->cost * COST_OPEN / PERCENT;
}

/* RC-MOVE-3. In mud (RC-CHANCE-2) the unit of cost is muddy open ground, `going` times as dear. */
static void price_ground(const Game *game, bool heavy, int water, int going, Mobility *mobility) {
    for (int t = 0; t < game->terrain_types.count; t++) {
        const RcTerrain *type = catalog_entry(&game->terrain_types, t);
        int cost = cost_on(type, heavy, water);
        if (cost != COST_BARRED && type->surface == SURFACE_GROUND)
            cost = int_max(cost, going * COST_OPEN);
        mobility->cost[t] = (uint16_t)(cost / going);
        mobility->toll[t] = (uint16_t)(type->toll / going);
        mobility->rank[t] =
            (int8_t)(type->crosses_water                                           ? RANK_CROSSING
                     : type->surface == SURFACE_WATER                              ? RANK_WATER
                     : type->surface == SURFACE_ROAD || type->admits != ADMITS_ALL ? RANK_ROAD
                                                                                   : 0);
    }
}

void rc_chart_ground(Game *game, RcCharts *charts) {
    const RcParams *params = game->params;
    for (int t = 0; t < game->terrain_types.count; t++) {
        const RcTerrain *type = catalog_entry(&game->terrain_types, t);
        TerrainMask bit = (TerrainMask)1 << t;
        if (type->surface == SURFACE_WATER) charts->water |= bit;
        if (type->surface == SURFACE_ROAD) charts->roads |= bit;
        if (type->crosses_water) charts->crossings |= bit;
        if (type->cover_reach > 0) charts->sheltering |= bit & game->board->present;
        if (type->sight == VIEW_VEILS) game->sight.veil |= bit;
        if (type->sight == VIEW_BLOCKS) game->sight.opaque |= bit;
        if (type->cover != COVER_NONE) game->cover[type->cover] |= bit;
    }
    game->sight.depth = params->woods_sight;

    Dist rowed = params->boat_move + (params->boat_die + 1) * INCH / 2;
    int launch = int_max(int_scale(COST_OPEN, params->drag_run, rowed), COST_OPEN / 8);
    for (int mud = 0; mud < 2; mud++) {
        int going = mud ? params->mud_cost : 1;
        price_ground(game, false, COST_BARRED, going, &charts->gaits[mud][GAIT_FOOT]);
        price_ground(game, true, COST_BARRED, going, &charts->gaits[mud][GAIT_HEAVY]);
        price_ground(game, false, launch, going, &charts->gaits[mud][GAIT_DRAG]);
        price_ground(game, false, COST_OPEN, going, &charts->gaits[mud][GAIT_WATER]);
    }
    game->mobility_count = charts->attacker == NONE ? PLAN_BRIDGED : PLANS;
    game->mobilities[PLAN_FOOT] = charts->gaits[0][GAIT_FOOT];
    game->mobilities[PLAN_HEAVY] = charts->gaits[0][GAIT_HEAVY];
    game->mobilities[PLAN_BOAT] = charts->gaits[0][GAIT_DRAG];
    price_ground(game, true, BRIDGING_COST * COST_OPEN, 1, &game->mobilities[PLAN_BRIDGED]);
    for (int t = 0; t < game->terrain_types.count; t++) {
        if (!(charts->roads >> t & 1)) continue;
        uint16_t cost = (uint16_t)(game->mobilities[PLAN_HEAVY].cost[t] * ROAD_PERCENT / PERCENT);
        game->mobilities[PLAN_HEAVY].cost[t] = game->mobilities[PLAN_BRIDGED].cost[t] = cost;
    }
}

/* ---- Banks ---- */

enum { UNCHARTED = 0, WATER = UINT16_MAX };

Point rc_cell_centre(const Game *game, const Banks *banks, int cell) {
    Dist half = 1 << (banks->shift - 1);
    return table_clamp(game->board, (Point){(cell % banks->columns << banks->shift) + half,
                                            (cell / banks->columns << banks->shift) + half});
}

/* Spreads each queued cell's bank into the neighbours that hold `into`. Returns the queue's end. */
static int flood(const Banks *banks, uint16_t *cells, int *queue, int from, int end, int into) {
    for (; from < end; from++) {
        int cell = queue[from];
        int column = cell % banks->columns;
        int row = cell / banks->columns;
        int next[] = {column > 0 ? cell - 1 : cell, column + 1 < banks->columns ? cell + 1 : cell,
                      row > 0 ? cell - banks->columns : cell,
                      row + 1 < banks->rows ? cell + banks->columns : cell};
        for (int i = 0; i < COUNT_OF(next); i++) {
            if (cells[next[i]] != into) continue;
            cells[next[i]] = cells[cell];
            queue[end++] = next[i];
        }
    }
    return end;
}

static void part_banks(Arena *scratch, const Game *game, const Banks *banks, uint16_t *cells) {
    const RcCharts *charts = game->charts;
    int count = banks->columns * banks->rows;
    int *queue = ARENA_NEW(scratch, int, count);
    for (int c = 0; c < count; c++) {
        if (table_terrain_at(game->board, rc_cell_centre(game, banks, c)) & charts->water)
            cells[c] = WATER;
    }
    int end = 0;
    for (int c = 0, bank = 0; c < count; c++) {
        if (cells[c] != UNCHARTED) continue;
        cells[c] = (uint16_t)++bank;
        queue[end] = c;
        end = flood(banks, cells, queue, end, end + 1, UNCHARTED);
    }
    flood(banks, cells, queue, 0, end, WATER);
}

/* The farthest that any cover reaches beyond its edge. */
static Dist shelter_reach(const Game *game) {
    const RcCharts *charts = game->charts;
    Dist reach = 0;
    for (TerrainMask left = charts->sheltering; left; left &= left - 1) {
        const RcTerrain *type = catalog_entry(&game->terrain_types, __builtin_ctz(left));
        reach = int_max(reach, type->cover_reach);
    }
    return reach;
}

static const void *build_banks(Reader *reader, const void *recipe) {
    const Game *game = recipe;
    const RcCharts *charts = game->charts;
    Banks *banks = ARENA_NEW(reader->arena, Banks, 1);
    banks->shift = __builtin_ctz(INCH) - 1;
    do {
        banks->shift++;
        banks->columns = (game->board->width >> banks->shift) + 1;
        banks->rows = (game->board->height >> banks->shift) + 1;
    } while (banks->columns * banks->rows > MOST_CELLS);
    int count = banks->columns * banks->rows;
    uint16_t *cells = ARENA_NEW(reader->arena, uint16_t, count);
    bool *sheltered = ARENA_NEW(reader->arena, bool, count);
    Arena *scratch = arena_new();
    part_banks(scratch, game, banks, cells);
    arena_free(scratch);
    Dist reach = shelter_reach(game) + (1 << banks->shift);
    for (int c = 0; c < count && charts->sheltering; c++) {
        Point found;
        sheltered[c] = table_nearest(game->board, rc_cell_centre(game, banks, c),
                                     charts->sheltering, 0, reach, &found);
    }
    banks->cells = cells;
    banks->sheltered = sheltered;
    return banks;
}

void rc_chart_banks(Loader *loader, RcCharts *charts) {
    const Game *game = loader->game;
    uint32_t inputs[] = {charts->water, charts->sheltering, (uint32_t)shelter_reach(game)};
    charts->banks = *(const Banks *)loader_share(loader, inputs, sizeof inputs, build_banks, game);
    for (int s = 0; s < SIDES; s++) charts->bank[s] = rc_bank(charts, game->sides[s].home);
    if (charts->attacker != NONE) charts->home_bank = charts->bank[charts->attacker];
}
