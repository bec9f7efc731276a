/* Finds a unit's way to a zone: dry-shod, by its own boat, by a boat left on the bank, or over a
 * pontoon bridge. */
#include "rules/river-crossing/move.h"

/* A bridge that is only planned is thought to be this many turns from its first part. */
enum { TURNS_TO_BEGIN = 1 };

static int dry_plan(const Play *play, int unit) {
    return rc_is_heavy(rc_profile(play, unit)) ? PLAN_HEAVY : PLAN_FOOT;
}

/* Points a way's trip along the route to a zone. */
static void route_by(Way *way, int plan, int zone) {
    way->trip = rc_trip_to((Point){0, 0});
    way->trip.course.zone = (int16_t)zone;
    way->trip.course.mobility = (int16_t)plan;
    way->trip.launches = plan == PLAN_BOAT;
    way->plan = plan;
}

/* Leads a way over a bridge, and off by one end. */
static void lead_over(const Play *play, Way *way, int bridge, int off, int plan, int zone) {
    route_by(way, plan, zone);
    way->site = rc_state(play)->bridges[bridge].site;
    way->trip.bridge = bridge;
    way->trip.along = off ? rc_site(play, bridge)->length : 0;
}

/* The ground that a unit could cover while the missing parts from `first` to `last` are laid. */
static inline Dist wait_for(const Play *play, int unit, int bridge, int first, int last) {
    unsigned parts = rc_state(play)->bridges[bridge].parts;
    int turns = parts == 0 ? TURNS_TO_BEGIN : 0;
    for (unsigned gaps = ~parts & ((2U << last) - (1U << first)); gaps; gaps &= gaps - 1) turns++;
    return turns * play->game->units[unit].ability.pace;
}

static void from_deck(const Play *play, int unit, int zone, bool patient, Way *best) {
    const Troop *troop = rc_troop(play, unit);
    const Site *site = rc_site(play, troop->bridge);
    int part = rc_part_at(play, site, troop->along);
    int plan = dry_plan(play, unit);
    for (int end = 0; end < 2; end++) {
        Dist wait = wait_for(play, unit, troop->bridge, end ? part : 0,
                             end ? rc_params(play)->bridge_parts - 1 : part);
        Dist beyond = wait + site->onward[end][plan][zone];
        Dist cost = beyond + (end ? site->length - troop->along : troop->along);
        if (cost >= best->cost || (wait > 0 && !patient)) continue;
        lead_over(play, best, troop->bridge, end, plan, zone);
        best->cost = cost;
        best->beyond = beyond;
        best->end = end;
        best->open = wait == 0;
    }
}

static inline void over_bridge(const Play *play, int unit, int b, int bank, int zone, bool patient,
                               Way *best) {
    const Bridge *bridge = &rc_state(play)->bridges[b];
    const Site *site = rc_site(play, b);
    int plan = dry_plan(play, unit);
    int end = bank == site->banks[1];
    Dist over = site->length + site->onward[!end][plan][zone];
    if (over >= best->cost || bank != site->banks[end]) return;
    bool open = rc_bridge_intact(play, b);
    /* One with a boat does not wait for a bridge that is not begun. */
    if (!open && (!patient || (!bridge->parts && rc_troop(play, unit)->boat))) return;
    Dist wait = open ? 0 : wait_for(play, unit, b, 0, rc_params(play)->bridge_parts - 1);
    if (wait + over >= best->cost) return;
    Dist near = play->game->board->space->route_cost(site->route, play->units[unit].at);
    if (near + over >= best->cost) return;
    lead_over(play, best, b, !end, plan, zone);
    best->beyond = int_max(wait - near, 0) + over;
    best->cost = near + best->beyond;
    best->end = end;
    best->open = open;
}

/* The bridge that was sited for the zone is likely to be best, and is tried first. */
static void over_bridges(const Play *play, int unit, int bank, int zone, bool patient, Way *best) {
    const Bridge *bridges = rc_state(play)->bridges;
    int count = rc_params(play)->bridges;
    int b = count - 1;
    while (b > 0 && bridges[b].site != rc_charts(play)->site_for[zone]) b--;
    patient = patient && unit_side(play, unit) == rc_charts(play)->attacker;
    for (int left = count; left > 0; left--, b = b + 1 < count ? b + 1 : 0) {
        if (bridges[b].site != NONE) over_bridge(play, unit, b, bank, zone, patient, best);
    }
}

/* RC-BOAT-5: boats remain where they were left. */
static void by_free_boats(const Play *play, Point at, int bank, int zone, Way *best) {
    for (int b = 0; b < rc_state(play)->boat_count; b++) {
        Point boat = rc_boats(play)[b];
        if (rc_bank(rc_charts(play), boat) != bank) continue;
        Dist beyond = game_route_cost(play->game, PLAN_BOAT, zone, boat);
        Dist cost = beyond + point_dist(at, boat);
        if (cost >= best->cost) continue;
        *best = (Way){.cost = cost, .beyond = beyond, .site = NONE, .open = true};
        route_by(best, PLAN_BOAT, zone);
        best->plan = PLAN_FOOT;
        best->trip.boat = b;
    }
}

void rc_way(const Play *play, int unit, int zone, bool patient, Way *way) {
    const RcCharts *charts = rc_charts(play);
    const Troop *troop = rc_troop(play, unit);
    Point at = play->units[unit].at;
    int plan = rc_plan(play, unit);
    *way = (Way){.cost = DIST_NEVER, .site = NONE, .open = true};
    route_by(way, plan, zone);
    if (troop->medium == ON_BRIDGE) {
        from_deck(play, unit, zone, patient, way);
        return;
    }
    way->cost = game_route_cost(play->game, plan, zone, at);
    if (troop->medium != ON_LAND || charts->attacker == NONE) return;
    int bank = rc_bank(charts, at);
    if (way->cost < DIST_NEVER && bank == rc_bank(charts, play->game->zones[zone].centre)) return;
    over_bridges(play, unit, bank, zone, patient, way);
    if (!troop->boat && plan == PLAN_FOOT && unit_side(play, unit) == charts->attacker)
        by_free_boats(play, at, bank, zone, way);
}

Dist rc_way_cost(const Play *play, const Way *way, int zone, Point from) {
    if (way->trip.boat != NONE)
        return way->beyond + point_dist(from, rc_boats(play)[way->trip.boat]);
    if (way->site == NONE) return game_route_cost(play->game, way->plan, zone, from);
    const Route *route = rc_charts(play)->sites[way->site].route;
    return int_min(way->beyond + play->game->board->space->route_cost(route, from), DIST_NEVER);
}

Trip rc_trip_home(const Play *play, int unit, bool *cut_off) {
    const RcCharts *charts = rc_charts(play);
    const Troop *troop = rc_troop(play, unit);
    int side = unit_side(play, unit);
    int edge = charts->edge[side];
    Way way;
    rc_way(play, unit, edge, false, &way);
    *cut_off = way.cost >= DIST_NEVER;
    if (!*cut_off) return way.trip;
    Trip trip = rc_trip_to(point_step(play->units[unit].at, edge * COMPASS / EDGE_COUNT,
                                      play->game->board->width + play->game->board->height));
    if (troop->medium == ON_BRIDGE) {
        trip.bridge = troop->bridge;
        trip.along = side == charts->attacker ? 0 : rc_site(play, troop->bridge)->length;
    }
    return trip;
}
