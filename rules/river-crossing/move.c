/* Moving by land, by boat, through the water and over pontoons. */
#include <stdlib.h>

#include "rules/river-crossing/rules.h"
#include "sim/ai/survey.h"

Trip rc_trip_to(Point aim) {
    return (Trip){.course = {aim, DIST_NEVER, NONE, 0}, .boat = NONE, .bridge = NONE};
}

bool rc_can_move(const Play *play, int unit) {
    const Troop *troop = rc_troop(play, unit);
    return !troop->shares && !troop->immobile && !troop->stalled && troop->haste == STILL &&
           (rc_profile(play, unit)->run > 0 || troop->boat || troop->medium == SWIMMING);
}

/* RC-MOR-3, RC-BOAT-4 */
static Dist with_morale(const Play *play, int unit, Dist allowance) {
    Morale morale = rc_troop(play, unit)->morale;
    if (morale != JUMPY && morale != SUPPRESSED) return allowance;
    return allowance * rc_params(play)->shaken_speed / PERCENT;
}

static Dist plus_die(Dist base, int sides, Dice *dice, int *face) {
    if (sides == 0) return base;
    if (!dice) return base + (sides + 1) * INCH / 2;
    int rolled = dice_roll(dice, sides);
    if (face) *face = rolled;
    return base + rolled * INCH;
}

/* RC-BOAT-3 */
static Dist rowing(const Play *play, int unit, Dice *dice) {
    const RcParams *params = rc_params(play);
    return with_morale(play, unit, plus_die(params->boat_move, params->boat_die, dice, NULL));
}

Dist rc_allowance(const Play *play, int unit, bool hurry, Dice *dice, int *face) {
    const RcParams *params = rc_params(play);
    const RcProfile *profile = rc_profile(play, unit);
    const Troop *troop = rc_troop(play, unit);
    if (troop->medium == SWIMMING) return params->swim_move; /* RC-SWIM-1, RC-SWIM-2 */
    if (troop->medium == AFLOAT) return rowing(play, unit, dice);
    if (troop->boat) return with_morale(play, unit, hurry ? params->drag_run : params->drag_move);
    Dist base = hurry ? profile->run : profile->move; /* RC-MOVE-2 */
    return base > 0 ? with_morale(play, unit, plus_die(base, profile->move_die, dice, face)) : 0;
}

Walker rc_walker(const Play *play, int unit, Gait gait, Dist reach) {
    Disc *obstacles = rc_scratch(play).obstacles;
    int count = 0;
    if (reach > 0) {
        Nearby near;
        units_near(play, side_other(unit_side(play, unit)),
                   (Disc){play->units[unit].at, reach + TOUCH}, &near);
        for (; count < near.count; count++)
            obstacles[count] = (Disc){play->units[near.units[count]].at, TOUCH};
    }
    return (Walker){play->game->board, &rc_charts(play)->gaits[rc_state(play)->mud][gait],
                    obstacles, count};
}

/* A journey under way. */
typedef struct Traveller {
    const Play *play;
    int unit;
    Walker walker;
    Dist left;
    Journey *journey;
} Traveller;

static void pass(Journey *journey, Point at) {
    if (point_equal(at, journey->at)) return;
    journey->at = at;
    journey->count += journey->count < JOURNEY_POINTS;
    journey->points[journey->count - 1] = at;
}

static void follow(Traveller *t, const Walk *walk) {
    Journey *journey = t->journey;
    for (int i = 1; i < walk->count; i++) pass(journey, walk->points[i]);
    t->left -= walk->spent * rc_going(t->play);
    journey->touched |= walk->touched;
    journey->barred = walk->why == WALK_BARRED;
}

static void walk_course(const Traveller *t, const Course *course, Walk *walk) {
    course_walk(t->play->game, &t->walker, course, t->journey->at, t->left / rc_going(t->play),
                walk);
}

/* Makes for a point, by a route if there is one. True once there. */
static bool approach(Traveller *t, const Route *route, Point to) {
    Journey *journey = t->journey;
    const Play *play = t->play;
    Walk walk;
    if (route && !point_within(journey->at, to, 3 * TOUCH)) {
        table_walk_route(&t->walker, route, journey->at, t->left / rc_going(play), &walk);
        follow(t, &walk);
        if (walk.why == WALK_SPENT) return false;
    }
    table_walk_to(&t->walker, journey->at, to, t->left / rc_going(play), &walk);
    follow(t, &walk);
    return point_within(journey->at, to, TOUCH / 4) ||
           (journey->barred && point_within(journey->at, to, TOUCH));
}

/* RC-BOAT-1, RC-PONT-3: only attacking foot may walk out on a bridge that is not whole. */
static bool may_mount(const Play *play, int unit, int bridge, int end) {
    if (rc_bridge_intact(play, bridge)) return true;
    return unit_side(play, unit) == rc_charts(play)->attacker &&
           !rc_is_heavy(rc_profile(play, unit)) &&
           rc_part_stands(play, bridge, end ? rc_params(play)->bridge_parts - 1 : 0);
}

/* How far toward `goal` the deck is whole and clear of the enemy. */
static Dist deck_limit(const Traveller *t, Dist goal) {
    const Play *play = t->play;
    int bridge = t->journey->bridge;
    const Site *site = rc_site(play, bridge);
    Dist from = t->journey->along;
    int step = goal > from ? 1 : -1;
    Dist room = abs(goal - from);
    int part = rc_part_at(play, site, from);
    for (int last = rc_part_at(play, site, goal); part != last; part += step) {
        if (rc_part_stands(play, bridge, part + step)) continue;
        room = (rc_part_middle(play, site, part) - from) * step;
        break;
    }
    const Side *enemy = &play->game->sides[side_other(unit_side(play, t->unit))];
    for (int u = enemy->first; u < enemy->end && t->walker.obstacle_count > 0; u++) {
        const Troop *other = rc_troop(play, u);
        Dist ahead = (other->along - from) * step;
        if (other->bridge == bridge && ahead >= 0 && unit_on_board(play, u))
            room = int_min(room, ahead - TOUCH);
    }
    return from + step * int_clamp(room, 0, int_max(t->left, 0));
}

/* Gets on a bridge and along it. True if that brings it ashore again. */
static bool cross(Traveller *t, int bridge, Dist goal) {
    const Play *play = t->play;
    const Site *site = rc_site(play, bridge);
    Journey *journey = t->journey;
    int start = NONE;
    if (journey->medium != ON_BRIDGE) {
        start = rc_bank(rc_charts(play), journey->at) == site->banks[1];
        if (!approach(t, site->route, site->ends[start]) ||
            !may_mount(play, t->unit, bridge, start))
            return false;
        journey->bridge = bridge;
        journey->along = start ? site->length : 0;
    }
    Dist to = deck_limit(t, goal);
    bool ashore = to == 0 || to == site->length;
    int end = to > 0;
    if (!ashore || end != start) {
        journey->mounted = start != NONE;
        journey->shore = journey->at;
        journey->crossed = ashore ? end : NONE;
        journey->on_deck[0] = journey->count - 1;
        t->left -= abs(to - journey->along);
        pass(journey, rc_site_point(site, to));
        journey->on_deck[1] = journey->count - 1;
    }
    journey->along = to;
    journey->medium = ashore ? ON_LAND : ON_BRIDGE;
    if (ashore) journey->bridge = NONE;
    return ashore && to == goal;
}

/* Where a walk that began on the water came ashore. */
static Point landfall(const Traveller *t, const Walk *walk) {
    Walker foot = {t->walker.board, &rc_charts(t->play)->gaits[0][GAIT_FOOT], NULL, 0};
    Walk back = {.end = walk->end};
    for (int i = walk->count - 2; i >= 0 && back.why != WALK_BARRED; i--)
        table_walk_straight(&foot, back.end, walk->points[i], DIST_NEVER, &back);
    return back.end;
}

/* RC-BOAT-4: a landing is free, and the move goes on ashore at the same rate. */
static void take_to_water(Traveller *t, const Course *course, Medium medium) {
    const RcCharts *charts = rc_charts(t->play);
    Journey *journey = t->journey;
    Walk walk;
    t->walker.mobility = &charts->gaits[rc_state(t->play)->mud][GAIT_WATER];
    walk_course(t, course, &walk);
    if (journey->medium == ON_LAND) {
        if (!(walk.touched & charts->water)) return;
        journey->launched = true;
    }
    follow(t, &walk);
    journey->landed = !rc_wet(t->play->game, walk.end);
    journey->medium = journey->landed ? ON_LAND : medium;
    if (journey->landed && medium == AFLOAT) journey->shore = landfall(t, &walk);
}

/* Follows the line that a boat would take, as far as the water's edge. */
static void drag_to_water(Traveller *t, const Course *course) {
    const Mobility *foot = t->walker.mobility;
    Walk line;
    t->walker.mobility = &rc_charts(t->play)->gaits[rc_state(t->play)->mud][GAIT_DRAG];
    walk_course(t, course, &line);
    t->walker.mobility = foot;
    if (!(line.touched & rc_charts(t->play)->water)) {
        follow(t, &line);
        return;
    }
    Walker straight = {t->walker.board, foot, NULL, 0};
    t->journey->barred = false;
    for (int i = 1; i < line.count && !t->journey->barred; i++) {
        Walk walk;
        table_walk_straight(&straight, t->journey->at, line.points[i], t->left / rc_going(t->play),
                            &walk);
        follow(t, &walk);
    }
}

/* A walk can run out on the very edge of the water, which counts as in it. */
static void keep_dry(const Game *game, Journey *journey) {
    while (journey->count > 1 && rc_wet(game, journey->at)) {
        Point before = journey->points[journey->count - 2];
        journey->at = point_within(journey->at, before, INCH / 4)
                          ? before
                          : point_toward(journey->at, before, INCH / 8);
        journey->points[journey->count - 1] = journey->at;
        journey->count -= point_equal(journey->at, before);
    }
}

void rc_travel(const Play *play, int unit, const Trip *trip, Dist allowance, Dice *dice,
               Journey *journey) {
    const RcParams *params = rc_params(play);
    const Troop *troop = rc_troop(play, unit);
    Gait gait = rc_is_heavy(rc_profile(play, unit)) ? GAIT_HEAVY : GAIT_FOOT;
    Dist reach =
        trip->launches ? allowance + params->boat_move + params->boat_die * INCH : allowance;
    Traveller t = {play, unit, rc_walker(play, unit, gait, trip->clear ? 0 : reach), allowance,
                   journey};
    Point from = play->units[unit].at;
    journey->at = journey->points[0] = journey->shore = from;
    journey->count = 1;
    journey->medium = troop->medium;
    journey->bridge = troop->bridge;
    journey->along = troop->along;
    journey->spent = 0;
    journey->touched = 0;
    journey->barred = journey->took_boat = journey->launched = journey->landed = false;
    journey->mounted = false;
    journey->crossed = journey->on_deck[0] = journey->on_deck[1] = NONE;
    if (troop->medium == AFLOAT || troop->medium == SWIMMING) {
        take_to_water(&t, &trip->course, troop->medium);
        return;
    }
    bool on = !trip->halts;
    if (trip->boat != NONE) {
        journey->took_boat = approach(&t, NULL, rc_troop(play, trip->boat)->boat_at);
        on = on && journey->took_boat;
    } else if (trip->bridge != NONE) {
        on = cross(&t, trip->bridge, trip->along) && on;
    }
    bool launches = trip->launches && ((troop->boat && !journey->mounted) || journey->took_boat);
    if (on && t.left > 0 && journey->medium == ON_LAND) {
        if (launches) {
            drag_to_water(&t, &trip->course);
        } else {
            Walk walk;
            walk_course(&t, &trip->course, &walk);
            follow(&t, &walk);
        }
    }
    if (journey->medium == ON_LAND) keep_dry(play->game, journey);
    journey->spent = allowance - t.left;
    if (!on || !launches || !journey->barred || t.left <= 0) return;
    /* RC-BOAT-5: the unspent fraction of the move applies to the water roll. */
    Course afloat = trip->course;
    afloat.limit = DIST_NEVER;
    t.left = int_scale(rowing(play, unit, dice), t.left, allowance);
    take_to_water(&t, &afloat, AFLOAT);
}

/* Whether any of a journey lies off the road; a pontoon bridge is road. */
static bool leaves_road(const Play *play, const Journey *journey) {
    for (int i = 0; i + 1 < journey->count; i++) {
        if (i >= journey->on_deck[0] && i < journey->on_deck[1]) continue;
        Point from = journey->points[i];
        Point to = journey->points[i + 1];
        for (Dist at = 0, length = point_dist(from, to); at < length + INCH; at += INCH) {
            Point on = at < length ? point_toward(from, to, at) : to;
            if (!(table_terrain_at(play->game->board, on) & rc_charts(play)->roads)) return true;
        }
    }
    return false;
}

static void note_crossing(Play *play, int unit, const Journey *journey) {
    const RcCharts *charts = rc_charts(play);
    Medium was = rc_troop(play, unit)->medium;
    if (journey->launched) {
        rc_count(play, BOATS_LAUNCHED, 1);
        RULE(play, RC_BOAT_5, unit, "launches its boat");
    }
    if (journey->landed && was == SWIMMING) {
        LOG(play, RC_SWIM_2, unit, "wades ashore");
    } else if (journey->landed) {
        rc_count(play, BOATS_LANDED, rc_bank(charts, journey->at) != charts->home_bank);
        RULE(play, RC_BOAT_4, unit, "lands and leaves its boat at %s",
             game_point(play->game, journey->shore).text);
    }
    if (journey->crossed != NONE) {
        rc_count(play, VEHICLES_OVER, journey->crossed && rc_is_vehicle(rc_profile(play, unit)));
        LOG(play, RC_PONT_3, unit, "comes off the bridge");
    }
}

void rc_arrive(Play *play, int unit, const Journey *journey, int clause, const char *verb) {
    const RcCharts *charts = rc_charts(play);
    Troop *troop = rc_troop(play, unit);
    int party[] = {unit, troop->boat ? rc_boat_mate(play, unit) : NONE};
    if (journey->count < 2) return;
    int facing = point_bearing(journey->points[journey->count - 2], journey->at);
    for (int i = 0; i < 2 && party[i] != NONE; i++) {
        unit_move(play, party[i], journey->at);
        play->units[party[i]].facing = (int16_t)facing;
    }
    play_use(play, clause);
    if (journey->touched & ~(charts->roads | charts->water)) play_use(play, RC_MOVE_3);
    LOG_PATH(play, clause, unit, journey->points, journey->count, "%s to %s", verb,
             game_point(play->game, journey->at).text);
    note_crossing(play, unit, journey);
    if (party[1] != NONE) {
        play_use(play, RC_BOAT_2);
        play_deed(play, party[1]);
    }
    if (journey->landed || journey->mounted) rc_leave_boat(play, unit, journey->shore);
    for (int i = 0; i < 2 && party[i] != NONE; i++) {
        Troop *each = rc_troop(play, party[i]);
        each->medium = (uint8_t)journey->medium;
        each->bridge = (int8_t)journey->bridge;
        each->along = journey->along;
        rc_refresh(play, party[i]);
    }
}

/* The clause and the word for a unit's ordinary move. */
static const char *manner(const Play *play, int unit, bool hurry, int *clause) {
    const Troop *troop = rc_troop(play, unit);
    *clause = troop->medium == SWIMMING ? RC_SWIM_1 : troop->boat ? RC_BOAT_3 : RC_MOVE_2;
    if (troop->medium == SWIMMING) return "swims";
    if (troop->boat) return troop->medium == AFLOAT ? "rows" : "takes its boat";
    if (rc_is_vehicle(rc_profile(play, unit))) return "drives";
    return hurry && rc_profile(play, unit)->move > 0 ? "hurries" : "moves";
}

bool rc_move(Play *play, int unit, const Trip *trip, bool hurry) {
    const RcParams *params = rc_params(play);
    const RcProfile *profile = rc_profile(play, unit);
    Troop *troop = rc_troop(play, unit);
    int face = INT32_MAX;
    Dist allowance = rc_allowance(play, unit, hurry, &play->dice, &face);
    Journey journey;
    rc_travel(play, unit, trip, allowance, &play->dice, &journey);
    if (face <= params->bog_face && leaves_road(play, &journey)) {
        RULE(play, RC_MOVE_1, unit, "bogs down off the road and goes nowhere");
        return false;
    }
    if (journey.took_boat) {
        rc_take_boat(play, unit, trip->boat);
        LOG(play, RC_BOAT_5, unit, "takes a boat that was left on the bank");
    }
    if (journey.count < 2) return journey.barred;
    if (rc_state(play)->mud && troop->medium == ON_LAND) play_use(play, RC_CHANCE_2);
    if (troop->morale != STEADY && troop->medium != SWIMMING) play_use(play, RC_MOR_3);

    /* More than a half move on land forfeits its fire, afloat or not. */
    Dist half = profile->move_die > 0 && profile->move >= profile->run
                    ? allowance
                    : rc_allowance(play, unit, false, NULL, NULL);
    Haste haste = hurry && journey.spent > half ? HURRIED : MOVED;
    int mate = troop->boat ? rc_boat_mate(play, unit) : NONE;
    int usual = NONE;
    const char *verb = manner(play, unit, hurry, &usual);
    if (troop->morale >= SUPPRESSED) verb = troop->morale == RUNNING ? "flees" : "withdraws";
    troop->haste = (uint8_t)haste;
    if (mate != NONE) rc_troop(play, mate)->haste = (uint8_t)haste;
    rc_arrive(play, unit, &journey, usual, verb);
    return journey.barred;
}
