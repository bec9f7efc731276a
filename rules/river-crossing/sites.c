/* Finds where a bridge could stand (RC-PONT-4). Nothing here knows which way the river runs. */
#include "rules/river-crossing/rules.h"
#include "sim/scenario/loader_route.h"

/* A ramp rests this far up the bank, and a crossing may be this much wider than the parts. */
enum { FOOTING = INCH / 8, SLACK = INCH / 2 };
enum { COARSE_DEGREES = 15, FINE_DEGREES = 3 };
/* Sites lie at least this many bridge widths apart, and there are this many for each bridge. */
enum { SITE_SPACING = 2, SITES_PER_BRIDGE = 3 };

/* A way over that is short enough for a bridge, from the attackers' bank. */
typedef struct Crossing {
    Point ends[2];
    Dist length;
} Crossing;

typedef struct Crossings {
    int count;
    const Crossing *at;
} Crossings;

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
static bool shortest_span(const Game *game, Point near, Crossing *crossing) {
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
    crossing->ends[0] = point_toward(near, far, -FOOTING);
    crossing->ends[1] = point_toward(far, near, -FOOTING);
    crossing->length = point_dist(crossing->ends[0], crossing->ends[1]);
    return firm(game, crossing->ends[0]) && firm(game, crossing->ends[1]);
}

/* Tries every inch of the home shore. */
static const void *find_crossings(Reader *reader, const void *recipe) {
    const Game *game = recipe;
    const RcCharts *charts = game->charts;
    const Banks *banks = &charts->banks;
    Arena *scratch = arena_new();
    Crossing *found = ARENA_NEW(scratch, Crossing, banks->columns * banks->rows);
    int count = 0;
    for (int c = 0; c < banks->columns * banks->rows; c++) {
        Point dry = rc_cell_centre(game, banks, c);
        if (banks->cells[c] != charts->home_bank || rc_wet(game, dry)) continue;
        for (int bearing = 0; bearing < COMPASS; bearing += COMPASS / 4) {
            Point wet = point_step(dry, bearing, 1 << banks->shift);
            if (!rc_wet(game, wet)) continue;
            count += shortest_span(game, shoreline(game, dry, wet), &found[count]);
            break;
        }
    }
    Crossings *crossings = ARENA_NEW(reader->arena, Crossings, 1);
    Crossing *kept = ARENA_NEW(reader->arena, Crossing, count + 1);
    memcpy(kept, found, (size_t)count * sizeof *kept);
    *crossings = (Crossings){count, kept};
    arena_free(scratch);
    return crossings;
}

/* The crossings depend on little but the board, so variants share them. */
static const Crossings *share_crossings(Loader *loader) {
    const Game *game = loader->game;
    const RcCharts *charts = game->charts;
    const RcParams *params = game->params;
    int32_t inputs[4 + 2 * MAX_TERRAIN_TYPES] = {(int32_t)charts->water, (int32_t)charts->crossings,
                                                 charts->home_bank,
                                                 params->bridge_parts * params->part_length};
    for (int t = 0; t < game->terrain_types.count; t++) {
        inputs[4 + 2 * t] = game->mobilities[PLAN_HEAVY].cost[t] == COST_BARRED;
        inputs[5 + 2 * t] = (uint8_t)game->mobilities[PLAN_HEAVY].rank[t];
    }
    return loader_share(loader, inputs, sizeof inputs, find_crossings, game);
}

static bool crowded(const Game *game, const RcCharts *charts, const Crossing *crossing, int *by) {
    const RcParams *params = game->params;
    for (*by = 0; *by < charts->site_count; ++*by) {
        for (int end = 0; end < 2; end++) {
            if (point_within(crossing->ends[end], charts->sites[*by].ends[end],
                             SITE_SPACING * params->part_width))
                return true;
        }
    }
    return false;
}

/* Takes the crossing that best serves a zone, and returns its place among the sites. A `fresh`
 * one lies clear of those already taken; otherwise a site already taken may stand in for it. */
static int take_site(const Game *game, RcCharts *charts, const Crossings *crossings,
                     const Route *home, const Route *onward, Point goal, bool fresh) {
    const Space *space = game->board->space;
    const Crossing *best = NULL;
    int64_t least = INT64_MAX;
    int by = NONE;
    for (const Crossing *c = crossings->at; c < crossings->at + crossings->count; c++) {
        Dist beyond = onward ? space->route_cost(onward, c->ends[1]) : 0;
        int64_t cost = (int64_t)space->route_cost(home, c->ends[0]) + c->length + beyond +
                       point_dist(c->ends[onward != NULL], goal);
        if (beyond >= DIST_NEVER || cost >= least || (fresh && crowded(game, charts, c, &by)))
            continue;
        least = cost;
        best = c;
    }
    if (!best) return NONE;
    if (crowded(game, charts, best, &by)) return by;
    if (charts->site_count == MAX_SITES) return NONE;
    Site *site = &charts->sites[charts->site_count];
    site->length = best->length;
    for (int end = 0; end < 2; end++) {
        site->ends[end] = best->ends[end];
        site->banks[end] = rc_bank(charts, best->ends[end]);
    }
    return charts->site_count++;
}

static void choose_sites(Loader *loader, RcCharts *charts) {
    const Game *game = loader->game;
    const Crossings *crossings = share_crossings(loader);
    const Mobility *heavy = &game->mobilities[PLAN_HEAVY];
    const Side *side = &game->sides[charts->attacker];
    const Route *home =
        loader_route(loader, heavy, &game->zones[charts->edge[charts->attacker]], 0);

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
            (int8_t)take_site(game, charts, crossings, home, routes[i], zone->centre, false);
    }
    const RcParams *params = game->params;
    int wanted = int_min(SITES_PER_BRIDGE * params->bridges, MAX_SITES);
    for (int i = 0; zone_count > 0 && i < wanted && charts->site_count < wanted; i++) {
        int at = i % (goals > 0 ? goals : zone_count);
        take_site(game, charts, crossings, home, routes[at], game->zones[zones[at]].centre, true);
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

void rc_chart_sites(Loader *loader, RcCharts *charts) {
    Game *game = loader->game;
    const RcParams *params = game->params;
    for (int z = 0; z < MAX_ZONES; z++) charts->site_for[z] = NONE;
    if (charts->attacker != NONE && params->bridges > 0) choose_sites(loader, charts);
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
}
