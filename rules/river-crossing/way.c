/* Finds a unit's way to a zone: dry-shod, by its own boat, by a boat left on the bank, or over a
 * pontoon bridge. */
#include "rules/river-crossing/rules.h"

/* A bridge that is only planned is thought to be this many turns from its first part. */
enum { TURNS_TO_BEGIN = 1 };

static int dry_plan(const Play *play, int unit) {
    return rc_is_heavy(rc_profile(play, unit)) ? PLAN_HEAVY : PLAN_FOOT;
}

static Trip trip_by(int plan, int zone) {
    Trip trip = rc_trip_to((Point){0, 0});
    trip.course.zone = (int16_t)zone;
    trip.course.mobility = (int16_t)plan;
    trip.launches = plan == PLAN_BOAT;
    return trip;
}

/* The ground that a unit could cover while the missing parts from `first` to `last` are laid. */
static Dist wait_for(const Play *play, int unit, int bridge, int first, int last) {
    const Bridge *state = &rc_state(play)->bridges[bridge];
    int turns = state->parts == 0 ? TURNS_TO_BEGIN : 0;
    for (int part = first; part <= last; part++) turns += !rc_part_stands(play, bridge, part);
    return turns * play->game->units[unit].ability.pace;
}

static void offer(Way *best, const Way *way) {
    if (way->cost < best->cost) *best = *way;
}

static void from_deck(const Play *play, int unit, int zone, bool patient, Way *best) {
    const Troop *troop = rc_troop(play, unit);
    const Site *site = rc_site(play, troop->bridge);
    int part = rc_part_at(play, site, troop->along);
    int plan = dry_plan(play, unit);
    for (int end = 0; end < 2; end++) {
        Dist wait = wait_for(play, unit, troop->bridge, end ? part : 0,
                             end ? rc_params(play)->bridge_parts - 1 : part);
        Dist onward = game_route_cost(play->game, plan, zone, site->ends[end]);
        if (onward >= DIST_NEVER || (wait > 0 && !patient)) continue;
        Way way = {trip_by(plan, zone),
                   plan,
                   .beyond = wait + onward,
                   .open = wait == 0,
                   .site = rc_state(play)->bridges[troop->bridge].site,
                   .end = end};
        way.trip.bridge = troop->bridge;
        way.trip.along = end ? site->length : 0;
        way.cost = way.beyond + (end ? site->length - troop->along : troop->along);
        offer(best, &way);
    }
}

static void over_bridges(const Play *play, int unit, int zone, bool patient, Way *best) {
    const RcCharts *charts = rc_charts(play);
    Point at = play->units[unit].at;
    int bank = rc_bank(charts, at);
    int plan = dry_plan(play, unit);
    patient = patient && unit_side(play, unit) == charts->attacker;
    for (int b = 0; b < rc_params(play)->bridges; b++) {
        const Bridge *bridge = &rc_state(play)->bridges[b];
        bool open = rc_bridge_intact(play, b);
        int s = bridge->site;
        if (!open && (!patient || s == NONE)) continue;
        const Site *site = &charts->sites[s];
        int end = bank == site->banks[1];
        Dist near = play->game->board->space->route_cost(site->route, at);
        Dist onward = game_route_cost(play->game, plan, zone, site->ends[!end]);
        if (bank != site->banks[end] || near >= DIST_NEVER || onward >= DIST_NEVER) continue;
        Dist wait = open ? 0 : wait_for(play, unit, b, 0, rc_params(play)->bridge_parts - 1);
        Way way = {trip_by(plan, zone), plan, .site = s, .end = end, .open = open};
        way.trip.bridge = b;
        way.trip.along = end ? 0 : site->length;
        way.beyond = int_max(wait - near, 0) + site->length + onward;
        way.cost = near + way.beyond;
        offer(best, &way);
    }
}

/* RC-BOAT-5: boats remain where they were left. */
static void by_free_boats(const Play *play, int unit, int zone, Way *best) {
    const RcCharts *charts = rc_charts(play);
    const Side *side = &play->game->sides[charts->attacker];
    Point at = play->units[unit].at;
    int bank = rc_bank(charts, at);
    for (int u = side->first; u < side->end; u++) {
        const Troop *owner = rc_troop(play, u);
        if (!owner->left_boat || rc_bank(charts, owner->boat_at) != bank) continue;
        Dist beyond = game_route_cost(play->game, PLAN_BOAT, zone, owner->boat_at);
        Dist cost = beyond + point_dist(at, owner->boat_at);
        if (cost >= best->cost) continue;
        *best = (Way){trip_by(PLAN_BOAT, zone), PLAN_FOOT, cost, beyond, NONE, .open = true};
        best->trip.boat = u;
    }
}

Way rc_way(const Play *play, int unit, int zone, bool patient) {
    const RcCharts *charts = rc_charts(play);
    const RcProfile *profile = rc_profile(play, unit);
    const Troop *troop = rc_troop(play, unit);
    Point at = play->units[unit].at;
    int plan = troop->boat || troop->medium == SWIMMING ? PLAN_BOAT : dry_plan(play, unit);
    Way way = {trip_by(plan, zone), plan, DIST_NEVER, .site = NONE, .open = true};
    if (troop->medium == ON_BRIDGE) {
        from_deck(play, unit, zone, patient, &way);
        return way;
    }
    way.cost = game_route_cost(play->game, plan, zone, at);
    if (troop->medium != ON_LAND || charts->attacker == NONE ||
        (way.cost < DIST_NEVER &&
         rc_bank(charts, at) == rc_bank(charts, play->game->zones[zone].centre)))
        return way;
    over_bridges(play, unit, zone, patient, &way);
    if (unit_side(play, unit) == charts->attacker && !troop->boat && !rc_is_heavy(profile))
        by_free_boats(play, unit, zone, &way);
    return way;
}

Dist rc_way_cost(const Play *play, const Way *way, int zone, Point from) {
    if (way->trip.boat != NONE)
        return way->beyond + point_dist(from, rc_troop(play, way->trip.boat)->boat_at);
    if (way->site == NONE) return game_route_cost(play->game, way->plan, zone, from);
    const Route *route = rc_charts(play)->sites[way->site].route;
    return int_min(way->beyond + play->game->board->space->route_cost(route, from), DIST_NEVER);
}

Trip rc_trip_home(const Play *play, int unit, bool *cut_off) {
    const RcCharts *charts = rc_charts(play);
    const Troop *troop = rc_troop(play, unit);
    int side = unit_side(play, unit);
    int edge = charts->edge[side];
    Way way = rc_way(play, unit, edge, false);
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
