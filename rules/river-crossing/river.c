/* Charts the ground: what each kind of mover pays for it, which bank is which, and where a bridge
 * could stand. Nothing here knows which way the river runs. */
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

static Point cell_centre(const Game *game, const Banks *banks, int cell) {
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

static void chart_banks(Arena *scratch, const Game *game, RcCharts *charts) {
    Banks *banks = &charts->banks;
    banks->shift = __builtin_ctz(INCH) - 1;
    do {
        banks->shift++;
        banks->columns = (game->board->width >> banks->shift) + 1;
        banks->rows = (game->board->height >> banks->shift) + 1;
    } while (banks->columns * banks->rows > MOST_CELLS);
    int count = banks->columns * banks->rows;
    uint16_t *cells = ARENA_NEW(game->arena, uint16_t, count);
    int *queue = ARENA_NEW(scratch, int, count);
    for (int c = 0; c < count; c++) {
        if (table_terrain_at(game->board, cell_centre(game, banks, c)) & charts->water)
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
    banks->cells = cells;
}

/* ---- Sites for bridges (RC-PONT-4) ---- */

/* A ramp rests this far up the bank, and a crossing may be this much wider than the parts. */
enum { FOOTING = INCH / 8, SLACK = INCH / 2 };
enum { COARSE_DEGREES = 15, FINE_DEGREES = 3 };
/* Sites lie at least this many bridge widths apart, and there are this many for each bridge. */
enum { SITE_SPACING = 2, SITES_PER_BRIDGE = 3 };

typedef struct Candidate {
    Site site;
    Dist from_home;
} Candidate;

/* The dry point next to the water's edge between a dry point and a wet one. */
static Point shoreline(const Game *game, Point dry, Point wet) {
    while (!point_within(dry, wet, FOOTING / 2)) {
        Point middle = point_add(dry, (Point){(wet.x - dry.x) / 2, (wet.y - dry.y) / 2});
        *(rc_wet(game, middle) ? &wet : &dry) = middle;
    }
    return dry;
}

/* The far end of a crossing from `near` on a bearing, if it is another bank within `most`. */
static bool span(const Game *game, Point near, int bearing, Dist most, Point *far) {
    const RcCharts *charts = game->charts;
    Point wet = point_step(near, bearing, SLACK);
    if (!rc_wet(game, wet)) return false;
    for (Dist length = SLACK + INCH; length < most + INCH; length += INCH) {
        Point at = point_step(near, bearing, length);
        if (!table_contains(game->board, at)) return false;
        if (!rc_wet(game, at)) {
            *far = shoreline(game, at, wet);
            return rc_bank(charts, *far) != charts->home_bank && point_within(near, *far, most);
        }
        wet = at;
    }
    return false;
}

static bool firm(const Game *game, Point at) {
    return table_contains(game->board, at) &&
           mobility_cost(&game->mobilities[PLAN_HEAVY], table_terrain_at(game->board, at)) !=
               COST_BARRED;
}

/* The shortest crossing from a point of the home shore. */
static bool shortest_span(const Game *game, Point near, Site *site) {
    const RcParams *params = game->params;
    Dist most = params->bridge_parts * params->part_length + SLACK;
    Dist best = most + most / 8;
    int best_bearing = NONE;
    Point far = near;
    Point found;
    for (int step = COARSE_DEGREES, low = 0, high = COMPASS - 1;; step = FINE_DEGREES) {
        for (int bearing = low; bearing <= high; bearing += step) {
            if (!span(game, near, bearing, best - 1, &found)) continue;
            best = point_dist(near, found);
            best_bearing = bearing + COMPASS;
            far = found;
        }
        if (step == FINE_DEGREES || best_bearing == NONE) break;
        low = best_bearing - 3 * FINE_DEGREES;
        high = best_bearing + 3 * FINE_DEGREES;
    }
    if (best > most) return false;
    *site = (Site){.ends = {point_toward(near, far, -FOOTING), point_toward(far, near, -FOOTING)}};
    site->length = point_dist(site->ends[0], site->ends[1]);
    if (!firm(game, site->ends[0]) || !firm(game, site->ends[1])) return false;
    for (int end = 0; end < 2; end++) site->banks[end] = rc_bank(game->charts, site->ends[end]);
    return true;
}

/* Tries every inch of the home shore. */
static int find_candidates(const Game *game, Candidate *found) {
    const RcCharts *charts = game->charts;
    const Banks *banks = &charts->banks;
    int count = 0;
    for (int c = 0; c < banks->columns * banks->rows; c++) {
        Point dry = cell_centre(game, banks, c);
        if (banks->cells[c] != charts->home_bank || rc_wet(game, dry)) continue;
        for (int bearing = 0; bearing < COMPASS; bearing += COMPASS / 4) {
            Point wet = point_step(dry, bearing, 1 << banks->shift);
            if (!rc_wet(game, wet)) continue;
            count += shortest_span(game, shoreline(game, dry, wet), &found[count].site);
            break;
        }
    }
    return count;
}

static bool crowded(const Game *game, const RcCharts *charts, const Site *site, int *by) {
    const RcParams *params = game->params;
    for (*by = 0; *by < charts->site_count; ++*by) {
        for (int end = 0; end < 2; end++) {
            if (point_within(site->ends[end], charts->sites[*by].ends[end],
                             SITE_SPACING * params->part_width))
                return true;
        }
    }
    return false;
}

/* Takes the candidate that best serves a zone, and returns its place among the sites. A `fresh`
 * one lies clear of those already taken; otherwise a site already taken may stand in for it. */
static int take_site(const Game *game, RcCharts *charts, const Candidate *candidates, int count,
                     const Route *onward, Point goal, bool fresh) {
    const Site *best = NULL;
    int64_t least = INT64_MAX;
    int by = NONE;
    for (const Candidate *c = candidates; c < candidates + count; c++) {
        Dist beyond = onward ? game->board->space->route_cost(onward, c->site.ends[1]) : 0;
        if (beyond >= DIST_NEVER || (fresh && crowded(game, charts, &c->site, &by))) continue;
        int64_t cost = (int64_t)c->from_home + c->site.length + beyond +
                       point_dist(c->site.ends[onward != NULL], goal);
        if (cost >= least) continue;
        least = cost;
        best = &c->site;
    }
    if (!best) return NONE;
    if (crowded(game, charts, best, &by)) return by;
    if (charts->site_count == MAX_SITES) return NONE;
    charts->sites[charts->site_count] = *best;
    return charts->site_count++;
}

static void choose_sites(Loader *loader, RcCharts *charts, Candidate *candidates, int count) {
    const Game *game = loader->game;
    const Space *space = game->board->space;
    const Mobility *heavy = &game->mobilities[PLAN_HEAVY];
    const Side *side = &game->sides[charts->attacker];
    const Route *home =
        loader_route(loader, heavy, &game->zones[charts->edge[charts->attacker]], 0);
    for (int c = 0; c < count; c++)
        candidates[c].from_home = space->route_cost(home, candidates[c].site.ends[0]);

    /* The attackers' goals come first, then whatever else a plan may send them to. */
    int zones[2 * MAX_ZONES];
    int goals = 0;
    uint64_t listed = 0;
    for (int g = 0; g < side->goal_count; g++) {
        uint64_t bit = (uint64_t)1 << side->goals[g].zone;
        if (!(listed & bit)) zones[goals++] = side->goals[g].zone;
        listed |= bit;
    }
    int zone_count = goals;
    for (int z = game->zone_count - 1; z >= 0; z--) {
        if (game->routed >> z & 1 & ~(listed >> z)) zones[zone_count++] = z;
    }
    const Route *routes[2 * MAX_ZONES] = {0};
    for (int i = 0; i < zone_count; i++) {
        const Zone *zone = &game->zones[zones[i]];
        if (zones[i] == charts->edge[charts->attacker]) continue;
        if (rc_bank(charts, zone->centre) != charts->home_bank && !rc_wet(game, zone->centre))
            routes[i] = loader_route(loader, heavy, zone, 0);
        charts->site_for[zones[i]] =
            (int8_t)take_site(game, charts, candidates, count, routes[i], zone->centre, false);
    }
    const RcParams *params = game->params;
    int wanted = int_min(SITES_PER_BRIDGE * params->bridges, MAX_SITES);
    for (int i = 0; zone_count > 0 && i < wanted && charts->site_count < wanted; i++) {
        int at = i % (goals > 0 ? goals : zone_count);
        take_site(game, charts, candidates, count, routes[at], game->zones[zones[at]].centre, true);
    }
}

static void measure_onward(Loader *loader, Site *site) {
    const Game *game = loader->game;
    for (uint64_t zones = game->routed; zones; zones &= zones - 1) {
        int zone = __builtin_ctzll(zones);
        for (int plan = PLAN_FOOT; plan <= PLAN_HEAVY; plan++) {
            const Route *route =
                loader_route(loader, &game->mobilities[plan], &game->zones[zone], 0);
            for (int end = 0; end < 2; end++)
                site->onward[end][plan][zone] =
                    game->board->space->route_cost(route, site->ends[end]);
        }
    }
}

void rc_chart_river(Loader *loader, RcCharts *charts) {
    Game *game = loader->game;
    const RcParams *params = game->params;
    Arena *scratch = arena_new();
    chart_banks(scratch, game, charts);
    for (int s = 0; s < SIDES; s++) charts->bank[s] = rc_bank(charts, game->sides[s].home);
    for (int z = 0; z < MAX_ZONES; z++) charts->site_for[z] = NONE;
    if (charts->attacker != NONE) charts->home_bank = charts->bank[charts->attacker];
    if (charts->attacker != NONE && params->bridges > 0) {
        Candidate *candidates =
            ARENA_NEW(scratch, Candidate, charts->banks.columns * charts->banks.rows);
        choose_sites(loader, charts, candidates, find_candidates(game, candidates));
    }
    for (Site *site = charts->sites; site < charts->sites + charts->site_count; site++) {
        Zone strip = {0};
        table_make_strip(game->arena, game->board,
                         point_toward(site->ends[0], site->ends[1], -TOUCH),
                         point_toward(site->ends[1], site->ends[0], -TOUCH), 2 * TOUCH, &strip);
        for (int part = 0; part < params->bridge_parts; part++)
            site->middles[part] =
                rc_site_point(site, site->length * (2 * part + 1) / (2 * params->bridge_parts));
        measure_onward(loader, site);
        site->route =
            loader_route(loader, &game->mobilities[PLAN_HEAVY], &strip,
                         site->ends[0].x < site->ends[1].x ? site->ends[0].y : site->ends[1].y);
    }
    arena_free(scratch);
}
