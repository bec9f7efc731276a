/* Tables, terrain and sight, worked out once for a scenario. */
#include "rules/landships/options.h"
#include "sim/scenario/loader_route.h"

enum {
    APPROACH_SLACK = 3 * INCH, /* a way this much longer than the best is still a likely one */
    OUTLOOK_RANGE = 6,
};

static Place rule_place(const Loader *loader, const char *name) {
    const Node *rules = node_get(loader->game->root, "house_rules");
    const Node *node = node_get(rules, name);
    return node ? node->at : rules ? rules->at : loader->game->root->at;
}

static void check_headings(Loader *loader, const FieldList *headings, const char *name) {
    bool rising = headings->count > 0;
    for (int i = 1; i < headings->count; i++) rising &= headings->at[i] > headings->at[i - 1];
    if (rising) return;
    diag_error(loader->reader.diag, rule_place(loader, name),
               "`%s` heads the columns of a table; list at least one number, in rising order",
               name);
}

static void check_row(Loader *loader, const FieldList *row, const char *name,
                      const FieldList *headings, const char *headings_name) {
    if (row->count == headings->count) return;
    diag_error(loader->reader.diag, rule_place(loader, name),
               "`%s` has %d entries and `%s` has %d; give one for each column", name, row->count,
               headings_name, headings->count);
}

/* The least concave curve above the table's steps. */
static void chart_promise(Charts *charts, int modifier) {
    int16_t *promise = charts->promise[ls_modifier_row(modifier)];
    int chance[MAX_STRENGTH + 1];
    for (int f = 0; f <= MAX_STRENGTH; f++) {
        chance[f] = charts->chance[int_clamp(charts->hits_on[f] - modifier, 0, MAX_DIE)];
    }
    for (int from = 0; from < MAX_STRENGTH;) {
        int to = from + 1;
        for (int f = to + 1; f <= MAX_STRENGTH; f++) {
            if ((chance[f] - chance[from]) * (to - from) >=
                (chance[to] - chance[from]) * (f - from))
                to = f;
        }
        for (int f = from; f <= to; f++) {
            promise[f] =
                (int16_t)(chance[from] + (chance[to] - chance[from]) * (f - from) / (to - from));
        }
        from = to;
    }
    for (int f = 0; f <= MAX_STRENGTH; f++)
        charts->volley[ls_modifier_row(modifier)][f] = (int16_t)(chance[f] + promise[f]);
}

void ls_chart_tables(Loader *loader, Charts *charts) {
    const Params *p = loader->game->params;
    check_headings(loader, &p->small_arms_strengths, "small_arms_strengths");
    check_headings(loader, &p->anti_tank_ranges, "anti_tank_ranges");
    check_headings(loader, &p->barrage_strengths, "barrage_strengths");
    check_row(loader, &p->small_arms_hits, "small_arms_hits", &p->small_arms_strengths,
              "small_arms_strengths");
    check_row(loader, &p->barrage_kills, "barrage_kills", &p->barrage_strengths,
              "barrage_strengths");
    check_row(loader, &p->barrage_hits, "barrage_hits", &p->barrage_strengths, "barrage_strengths");
    if (p->scatter.count == 0) {
        diag_error(loader->reader.diag, rule_place(loader, "scatter"),
                   "`scatter` is empty; write [0] for barrages that never stray");
    }
    for (int f = 0; f <= MAX_STRENGTH; f++) {
        int column = table_column(&p->small_arms_strengths, f);
        charts->hits_on[f] = (int8_t)(column == NONE ? INT8_MIN : p->small_arms_hits.at[column]);
    }
    for (int range = 0; range <= MAX_HEX_SIGHT; range++) {
        charts->anti_tank_column[range] = (int8_t)table_column(&p->anti_tank_ranges, range);
    }
    for (int roll = 0; roll <= MAX_DIE; roll++) {
        charts->chance[roll] =
            (int16_t)(int_min(roll, p->combat_die) * PROMISE_ONE / p->combat_die);
    }
    for (int modifier = LEAST_MODIFIER; modifier <= MOST_MODIFIER; modifier++) {
        chart_promise(charts, modifier);
    }
}

static const Terrain *terrain_type(const Game *game, int type) {
    return catalog_entry(&game->terrain_types, type);
}

/* What the charts that variants share are built from. */
typedef struct Recipe {
    const Charts *charts;
    const Mobility *mobility;
    const HexSightRule *rule;
    const bool *approach; /* by hex */
} Recipe;

static const void *build_costs(Reader *reader, const void *data) {
    const Recipe *recipe = data;
    const HexMap *map = recipe->charts->map;
    Costs *costs = ARENA_NEW(reader->arena, Costs, 1);
    uint16_t *entry = ARENA_NEW(reader->arena, uint16_t, map->count);
    for (int hex = 0; hex < map->count; hex++) {
        entry[hex] = (uint16_t)hex_entry_cost(map, recipe->mobility, hex);
    }
    *costs = (Costs){hex_step_costs(reader->arena, map, recipe->mobility), entry, INCH};
    for (int i = 0; i < map->count * HEX_SIDES; i++) {
        if (costs->steps[i] != COST_BARRED)
            costs->cheapest = int_min(costs->cheapest, costs->steps[i]);
    }
    return costs;
}

/* LS-MOVE-1, LS-MOVE-2. Wire comes and goes, so routes are planned without it. */
static void chart_costs(Loader *loader, Charts *charts) {
    Game *game = loader->game;
    game->mobility_count = GAITS;
    for (int gait = 0; gait < GAITS; gait++) {
        Mobility *mobility = &game->mobilities[gait];
        charts->wire_cost[gait] = NONE;
        for (int type = 0; type < game->terrain_types.count; type++) {
            const Terrain *terrain = terrain_type(game, type);
            int hundredths = gait == GAIT_FOOT      ? terrain->foot * 100
                             : gait == GAIT_TRACKED ? terrain->tracked
                                                    : terrain->mounted;
            int cost = (hundredths * COST_OPEN + 99) / 100;
            mobility->cost[type] = (uint16_t)(terrain->wire ? COST_OPEN : cost);
            mobility->rank[type] = (int8_t)terrain->along;
            if (!terrain->wire || charts->wire_cost[gait] != NONE) continue;
            charts->wire_cost[gait] = cost;
            charts->wire_cover = terrain->cover;
            charts->wire_vehicle_cover = terrain->covers_vehicles ? terrain->cover : 0;
        }
        if (charts->wire_cost[gait] == NONE) charts->wire_cost[gait] = COST_OPEN;
        Recipe recipe = {charts, .mobility = mobility};
        charts->costs[gait] =
            *(const Costs *)loader_share(loader, mobility, sizeof *mobility, build_costs, &recipe);
    }
}

/* LS-TER-1, LS-TER-2: the modifiers of a hex's terrain add up. */
void ls_chart_ground(Loader *loader, Charts *charts) {
    Game *game = loader->game;
    chart_costs(loader, charts);
    charts->ground = ARENA_NEW(game->arena, Ground, charts->map->count);
    for (int hex = 0; hex < charts->map->count; hex++) {
        Ground *ground = &charts->ground[hex];
        int cover = 0;
        int vehicle_cover = 0;
        for (TerrainMask rest = charts->map->cells[hex].terrain; rest; rest &= rest - 1) {
            const Terrain *terrain = terrain_type(game, __builtin_ctz(rest));
            ground->wired |= terrain->wire;
            if (terrain->wire) continue;
            cover += terrain->cover;
            vehicle_cover += terrain->covers_vehicles ? terrain->cover : 0;
            ground->conceals |= terrain->conceals;
            ground->observed |= terrain->observed;
            ground->has_track |= terrain->track;
        }
        ground->cover = (int8_t)int_clamp(cover, INT8_MIN, INT8_MAX);
        ground->vehicle_cover = (int8_t)int_clamp(vehicle_cover, INT8_MIN, INT8_MAX);
    }
}

static const void *build_sight(Reader *reader, const void *data) {
    const Recipe *recipe = data;
    HexSight *sight = ARENA_NEW(reader->arena, HexSight, 1);
    *sight = hex_sight_new(reader->arena, recipe->charts->map, recipe->rule);
    return sight;
}

/* LS-SPOT-1, LS-SPOT-3: as far as anyone in this game can look or fire. */
void ls_chart_sight(Loader *loader, Charts *charts) {
    const Game *game = loader->game;
    const Params *p = game->params;
    int range = int_max(int_max(p->spot_open, p->spot_concealed), p->spot_fired) + p->spot_large +
                (p->elevation ? p->spot_height : 0);
    range = int_max(int_max(range, p->observer_range), p->fright_range);
    range = int_max(range, int_max(p->train_range, p->train_long_range));
    for (int unit = 0; unit < game->unit_count; unit++) {
        const Counter *counter = &charts->counters[unit];
        range = int_max(range,
                        int_max(counter->is.range, counter->weapon ? counter->weapon->range : 0));
    }
    HexSightRule rule = {.overlook = p->elevation, .range = range};
    for (int type = 0; type < game->terrain_types.count; type++) {
        if (terrain_type(game, type)->opaque) rule.opaque |= 1U << type;
    }
    uint32_t inputs[] = {rule.opaque, rule.overlook, (uint32_t)rule.range};
    Recipe recipe = {charts, .rule = &rule};
    charts->sight =
        *(const HexSight *)loader_share(loader, inputs, sizeof inputs, build_sight, &recipe);
    charts->sight_rule = rule;
}

/* What it costs a side's nearest unit to walk to each hex from where the scenario starts it. */
static HexReach spread_from_start(Arena *arena, const Game *game, const Charts *charts, int side) {
    HexReach reach =
        hex_reach_open(charts->map, arena_alloc(arena, 1, hex_reach_size(charts->map)));
    for (int unit = game->sides[side].first; unit < game->sides[side].end; unit++) {
        const UnitInfo *info = &game->units[unit];
        if (info->placement == PLACE_NONE || info->placement == PLACE_ABOARD) continue;
        const HexSet *set = info->zone == NONE ? NULL : hex_zone(&game->zones[info->zone]);
        for (int i = 0; i < (set ? set->count : 1); i++) {
            hex_reach_start(&reach, set ? set->hexes[i] : hex_at(charts->map, info->at), 0);
        }
    }
    hex_reach_spread(&reach, charts->map, charts->costs[GAIT_FOOT].steps, DIST_NEVER - 1, NULL,
                     NULL);
    return reach;
}

/* Marks the hexes on the shortest ways from a start to a goal. */
static void mark_approach(const HexMap *map, const HexReach *start, const Route *goal,
                          bool *approach) {
    const Dist *onward = hex_route_costs(goal);
    Dist best = DIST_NEVER;
    for (int hex = 0; hex < map->count; hex++)
        best = int_min(best, start->spent[hex] + onward[hex]);
    for (int hex = 0; best < DIST_NEVER && hex < map->count; hex++) {
        approach[hex] |= start->spent[hex] + onward[hex] <= best + APPROACH_SLACK;
    }
}

static const void *build_outlook(Reader *reader, const void *data) {
    const Recipe *recipe = data;
    const HexMap *map = recipe->charts->map;
    uint8_t *outlook = ARENA_NEW(reader->arena, uint8_t, map->count);
    for (int hex = 0; hex < map->count; hex++) {
        int seen = 0;
        for (int dq = -OUTLOOK_RANGE; dq <= OUTLOOK_RANGE; dq += 2) {
            for (int dr = -OUTLOOK_RANGE; dr <= OUTLOOK_RANGE; dr += 2) {
                int other = hex_axial(map, map->cells[hex].q + dq, map->cells[hex].r + dr);
                seen += abs(dq + dr) <= OUTLOOK_RANGE && other != NONE && recipe->approach[other] &&
                        hex_sees(&recipe->charts->sight, hex, other);
            }
        }
        outlook[hex] = (uint8_t)(seen * 100 / 37); /* of the 37 looked at */
    }
    return outlook;
}

/* All that an outlook depends on, but the board. */
typedef struct OutlookInputs {
    TerrainMask opaque;
    int32_t overlook, range;
    bool approach[];
} OutlookInputs;

static void chart_approach(Loader *loader, Arena *arena, Charts *charts, int side) {
    const Game *game = loader->game;
    const Side *enemy = &game->sides[side_other(side)];
    int count = charts->map->count;
    size_t size = sizeof(OutlookInputs) + (size_t)count * sizeof(bool);
    OutlookInputs *inputs = arena_alloc(arena, 1, size);
    const HexSightRule *rule = &charts->sight_rule;
    *inputs = (OutlookInputs){rule->opaque, rule->overlook, rule->range};
    HexReach start = spread_from_start(arena, game, charts, side_other(side));
    bool any = false;
    for (const Goal *goal = enemy->goals; goal < enemy->goals + enemy->goal_count; goal++) {
        if (goal->kind == GOAL_GUARD) continue;
        const Route *route =
            loader_route(loader, &game->mobilities[GAIT_FOOT], &game->zones[goal->zone], 0);
        mark_approach(charts->map, &start, route, inputs->approach);
        any = true;
    }
    if (!any) memset(inputs->approach, true, (size_t)count);
    Recipe recipe = {charts, .approach = inputs->approach};
    const uint8_t *outlook = loader_share(loader, inputs, size, build_outlook, &recipe);
    for (int hex = 0; hex < count; hex++) {
        charts->ground[hex].approach[side] = inputs->approach[hex];
        charts->ground[hex].outlook[side] = outlook[hex];
    }
}

void ls_chart_approaches(Loader *loader, Charts *charts) {
    Arena *arena = arena_new();
    for (int side = 0; side < SIDES; side++) chart_approach(loader, arena, charts, side);
    arena_free(arena);
}
