/* Turns a unit's intent into something to steer by on a river: a bridge, a free boat, its place at
 * the work, or a hiding place for a gun. */
#include <stdlib.h>

#include "rules/river-crossing/ai.h"

enum {
    ERRAND_WORTH = 600,    /* of a builder's full move toward its work */
    LAIR_WORTH = 300,      /* of a gun's toward its hiding place */
    MIDSTREAM_WORTH = 250, /* of one that shortens the time spent on the water */
    FAIR_SHOT = 60,        /* the worth of a shot that is reason to stay */
    STAND_OFF = 7 * INCH,  /* how far from a ramp those wait who cannot yet use it */
    RETHINKS = 3,      /* a unit in cover at its post looks for a better one turn in this many */
    LAIR_TURNS = 5,    /* the longest that a gun will spend getting into hiding */
    TURNS_IN_HAND = 2, /* until this near the end, a move from the objective is near enough */
};

/* A fight across the river is reached by the way to the edge on that bank. */
static int zone_beyond(const Play *play, const Intent *intent, Point from) {
    const RcCharts *charts = rc_charts(play);
    int bank = rc_bank(charts, table_clamp(play->game->board, intent->toward));
    if (intent->aim != AIM_FIGHT || bank == rc_bank(charts, from)) return intent->zone;
    for (int side = 0; side < SIDES; side++) {
        if (charts->bank[side] == bank) return charts->edge[side];
    }
    return NONE;
}

static void steer_by_way(Outlook *o, Dist floor) {
    const Play *play = o->play;
    Intent *intent = &o->survey.intent;
    o->indirect = true;
    o->floor = floor;
    intent->sweeping = true;
    intent->toward = o->way.site != NONE ? rc_charts(play)->sites[o->way.site].ends[o->way.end]
                                         : rc_boats(play)[o->way.trip.boat];
    intent->beyond = o->way.cost - point_dist(o->survey.from, intent->toward);
    intent_measure(play, intent, o->survey.from);
    intent->cost = int_max(o->way.cost, floor);
}

/* The way to its place at a bridge: the part before the next gap, or the bank. */
static void steer_to_job(Outlook *o) {
    const Play *play = o->play;
    int bridge = o->troop->job;
    int s = rc_state(play)->bridges[bridge].site;
    const Site *site = &rc_charts(play)->sites[s];
    int part = rc_next_part(play, o->unit, bridge);
    bool works = !o->troop->relief && part != NONE;
    Dist spot = works && part > 0 ? rc_part_middle(play, site, part - 1) : 0;
    o->way = (Way){rc_trip_to(site->ends[0]), PLAN_FOOT, .beyond = spot, .site = s, .open = true};
    o->way.trip.bridge = bridge;
    o->way.trip.along = spot;
    o->way.trip.halts = true;
    o->way.cost = o->troop->bridge == bridge ? abs(spot - o->troop->along)
                                             : rc_way_cost(play, &o->way, NONE, o->survey.from);
    o->errand = works ? ERRAND_WORTH : 0;
    o->survey.intent.aim = AIM_REACH;
    o->survey.intent.stake = 0;
    steer_by_way(o, works || o->troop->bridge == bridge ? 0 : STAND_OFF);
}

Point rc_watched_water(const Play *play, Point from) {
    const RcCharts *charts = rc_charts(play);
    Point best = play->game->sides[charts->attacker].home;
    int64_t least = INT64_MAX;
    for (int s = 0; s < int_min(charts->site_count, rc_params(play)->bridges); s++) {
        if (point_dist2(from, charts->sites[s].ends[1]) >= least) continue;
        least = point_dist2(from, charts->sites[s].ends[1]);
        best = rc_site_point(&charts->sites[s], charts->sites[s].length * 3 / 4);
    }
    return best;
}

bool rc_find_lair(const Play *play, int unit, Point from, Point *lair) {
    const Game *game = play->game;
    const UnitInfo *info = &game->units[unit];

    int eyes = rc_spotter(play, unit, rc_weapon(game, rc_profile(play, unit)->weapons.at[0]));
    int turns = int_min(LAIR_TURNS, (play->state->last_turn - play->state->turn) / 2);
    return eyes != NONE && unit_alive(play, eyes) &&
           table_nearest(game->board, from, game->sight.veil, game->sight.depth + 2 * INCH,
                         int_max(turns, 1) * info->ability.pace, lair) &&
           point_within(*lair, rc_watched_water(play, *lair),
                        rc_post(play, unit)->reach - rc_params(play)->blast_radius);
}

/* A defender's gun is worth more shelling the crossing from deep in a wood than standing on an
 * objective. Failing a wood, it only needs the crossing in range. */
static bool steer_gun(Outlook *o) {
    const Play *play = o->play;
    Intent *intent = &o->survey.intent;
    Point from = o->survey.from;
    if (rc_post(play, o->unit)->lurks && rc_find_lair(play, o->unit, from, &intent->toward)) {
        o->errand = LAIR_WORTH;
        intent->beyond = 0;
    } else if (o->profile->class == CLASS_GUN &&
               unit_side(play, o->unit) == rc_charts(play)->defender) {
        intent->toward = rc_watched_water(play, from);
        bool sees = table_sees(play->game->board, &play->game->sight, from, intent->toward);
        intent->beyond = -rc_post(play, o->unit)->reach * (sees ? 2 : 1) / 4;
    } else {
        return false;
    }
    intent->aim = AIM_FIGHT;
    intent->zone = NONE;
    intent->stake = 0;
    intent_measure(play, intent, from);
    return true;
}

/* The gun that an attacking section should root out before it can break the winning bridge, or
 * NONE. */
static int find_quarry(const Play *play, int unit) {
    const RcCharts *charts = rc_charts(play);
    Point at = play->units[unit].at;
    int turns = play->state->last_turn - play->state->turn;
    if (!charts->bridge_wins || turns < TURNS_IN_HAND || rc_troop(play, unit)->pistols ||
        rc_bank(charts, at) == charts->home_bank)
        return NONE;
    const Side *own = &play->game->sides[charts->attacker];
    Point goal = play->game->zones[own->goals[play->units[unit].goal].zone].centre;
    Dist pace = play->game->units[unit].ability.pace;
    Nearby near;
    units_near(play, charts->defender, (Disc){at, 2 * pace}, &near);
    int quarry = NONE;
    for (int i = 0; i < near.count; i++) {
        Point gun = play->units[near.units[i]].at;
        if (rc_profile(play, near.units[i])->class == CLASS_GUN &&
            point_within(gun, goal, turns * pace * 2 / 3) &&
            (quarry == NONE || point_dist2(at, gun) < point_dist2(at, play->units[quarry].at)))
            quarry = near.units[i];
    }
    return quarry;
}

static bool steer_hunter(Outlook *o) {
    Intent *intent = &o->survey.intent;
    int quarry = rc_builds(o->play, o->unit) ? find_quarry(o->play, o->unit) : NONE;
    if (quarry == NONE) return false;
    *intent = (Intent){AIM_FIGHT,
                       NONE,
                       o->play->units[quarry].at,
                       .task = intent->task,
                       .doctrine = intent->doctrine,
                       .mobility = PLAN_FOOT,
                       .pace = intent->pace,
                       .beyond = -2 * TOUCH,
                       .moves_left = intent->moves_left};
    intent_measure(o->play, intent, o->survey.from);
    return true;
}

static Dist near_enough(Dist pace) { return pace * 3 / 4; }

bool rc_sits_tight(const Outlook *o, Rng *whim) {
    const Play *play = o->play;
    int unit = o->unit;
    const Game *game = play->game;
    const Troop *troop = o->troop;
    const UnitInfo *info = &game->units[unit];
    Point at = play->units[unit].at;
    if (o->clearance <= rc_params(play)->charge_range + TOUCH || troop->morale > JUMPY ||
        play->state->last_turn - play->state->turn < TURNS_IN_HAND)
        return false;
    if (troop->stood) {
        /* One that waits for a bridge thinks again as soon as there is one. */
        if (info->side == rc_charts(play)->attacker && play->state->measures[BRIDGES_INTACT] > 0 &&
            rc_is_vehicle(info->profile) &&
            rc_bank(rc_charts(play), at) == rc_charts(play)->home_bank)
            return false;
    } else {
        int zone = game->sides[info->side].goals[play->units[unit].goal].zone;
        if (troop->cover == COVER_NONE || rc_is_heavy(info->profile) ||
            rng_below(whim, RETHINKS) == 0 ||
            game_route_cost(game, PLAN_FOOT, zone, at) > near_enough(info->ability.pace))
            return false;
    }
    return !rc_builds(play, unit) || find_quarry(play, unit) == NONE;
}

/* Whether it can stand for another turn. A gun is there to shoot. Others in the attack must press
 * on, and the rest must still reach their objective with time in hand. */
static bool can_linger(const Play *play, int unit) {
    const UnitInfo *info = &play->game->units[unit];
    if (!rc_holds_late(play, unit)) return false;
    if (info->side == rc_charts(play)->attacker) return rc_profile(play, unit)->class == CLASS_GUN;
    int zone = play->game->sides[info->side].goals[play->units[unit].goal].zone;
    int turns = play->state->last_turn - play->state->turn - TURNS_IN_HAND;
    return rc_post(play, unit)->lurks ||
           game_route_cost(play->game, info->ability.mobility, zone, play->units[unit].at) <=
               turns * info->ability.pace;
}

/* One that fires, or an attacker that waits, thinks again every other turn, unless it can linger
 * over good shooting. */
void rc_note_choice(Play *play, int unit, const Option *option) {
    Troop *troop = rc_troop(play, unit);
    bool stands =
        option->kind == DO_FIRE || option->kind == DO_FIRE_PART || option->kind == DO_SMOKE ||
        (option->kind == DO_NOTHING && unit_side(play, unit) == rc_charts(play)->attacker);
    troop->stood =
        stands &&
        (!troop->stood || (option->feature[FEATURE_DAMAGE] > FAIR_SHOT && can_linger(play, unit)));
    troop->engaged = option->kind == DO_FIRE;
}

static void steer_directly(Outlook *o, int zone) {
    const Play *play = o->play;
    int plan = rc_plan(play, o->unit);
    Intent *intent = &o->survey.intent;
    bool swims = o->troop->medium == SWIMMING;
    if (swims) intent->pace /= 3;
    if (plan != intent->mobility || zone != intent->zone || swims) {
        intent->zone = zone;
        intent->mobility = plan;
        intent->sweeping = false;
        intent_measure(play, intent, o->survey.from);
    }
    /* With time in hand, it fights from the best ground within a move of its objective. */
    if (o->holds_late && intent->aim == AIM_REACH && !intent->sweeping && !intent->cut_off &&
        intent->moves_left >= TURNS_IN_HAND * PERCENT) {
        o->floor = near_enough(intent->pace);
        intent->cost = int_max(intent->cost, o->floor);
    }
}

static void steer(Outlook *o) {
    const Play *play = o->play;
    const RcCharts *charts = rc_charts(play);
    const Troop *troop = o->troop;
    Intent *intent = &o->survey.intent;
    Point from = o->survey.from;
    int zone = zone_beyond(play, intent, from);
    if (troop->job != NONE) {
        if (troop->bridge == troop->job ||
            (troop->medium == ON_LAND && rc_bank(charts, from) == charts->home_bank)) {
            steer_to_job(o);
            return;
        }
        zone = charts->edge[charts->attacker];
        intent->aim = AIM_REACH;
        intent->toward = play->game->zones[zone].centre;
    } else if (troop->medium == ON_BRIDGE && zone == NONE && intent->aim != AIM_STAY) {
        zone = charts->edge[side_other(unit_side(play, o->unit))];
    }
    if (troop->medium != ON_LAND) o->errand = MIDSTREAM_WORTH;
    if (zone == NONE || (o->holds_late && (steer_gun(o) || steer_hunter(o)))) return;
    if (zone != intent->zone) intent->stake = 0;
    /* On the water, or on the zone's own bank, it looks for a way over only if it is cut off. */
    if (troop->medium != ON_BRIDGE &&
        (troop->medium != ON_LAND ||
         rc_bank(charts, from) == rc_bank(charts, play->game->zones[zone].centre))) {
        steer_directly(o, zone);
        if (troop->medium != ON_LAND || !intent->cut_off) return;
    }
    rc_way(play, o->unit, zone, true, &o->way);
    if (o->way.site == NONE && o->way.trip.boat == NONE) {
        steer_directly(o, zone);
        return;
    }
    /* A gun on the wrong bank is there to shoot, not to race for the objective. */
    if (intent->aim != AIM_EXIT && o->profile->class == CLASS_GUN) intent->stake = 0;
    intent->zone = zone;
    steer_by_way(o, !o->way.open && troop->medium != ON_BRIDGE ? o->way.beyond + STAND_OFF : 0);
}

void rc_steer(Outlook *o) {
    o->indirect = false;
    o->floor = o->errand = 0;
    steer(o);
    o->steered = o->indirect || o->floor > 0;
}

Dist rc_outlook_cost(const Outlook *o, Point at) {
    const Intent *intent = &o->survey.intent;
    if (o->indirect) return rc_way_cost(o->play, &o->way, NONE, at);
    if (intent->aim == AIM_STAY) return 0;
    if (intent->cut_off) return point_dist(at, intent->toward);
    if (intent->zone == NONE || intent->sweeping)
        return int_max(point_dist(at, intent->toward) + intent->beyond, 0);
    return game_route_cost(o->play->game, intent->mobility, intent->zone, at);
}
