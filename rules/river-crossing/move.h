/* Moves: how far a unit can go, where a move would end, and making it. */
#pragma once

#include "rules/river-crossing/rules.h"

/* A move as it is intended: to a free boat or over a bridge if need be, then along a course. */
typedef struct Trip {
    Course course;
    int boat;   /* which of rc_boats is to be fetched, or NONE */
    int bridge; /* or NONE */
    Dist along; /* the place on that bridge to make for; from either end the course goes on */
    bool halts; /* it has no course */
    bool launches;
    bool clear; /* no enemy is near enough to be in the way */
} Trip;

enum { JOURNEY_POINTS = 4 * WALK_POINTS };

/* A move as it turns out. */
typedef struct Journey {
    Point at;
    Medium medium;
    int bridge; /* with `along`, while on one */
    Dist along;
    Dist spent; /* before any launch */
    TerrainMask touched;
    bool barred, took_boat, launched, landed, mounted;
    int on_deck[2]; /* the points between which it was on a pontoon bridge, or NONE */
    int crossed;    /* the end of a pontoon bridge by which it came off, or NONE */
    Point shore;    /* where it left its boat, on landing or on mounting a bridge */
    int count;
    Point points[JOURNEY_POINTS];
} Journey;

/* A trip straight for a point. */
static inline Trip rc_trip_to(Point aim) {
    return (Trip){.course = {aim, DIST_NEVER, NONE, 0}, .boat = NONE, .bridge = NONE};
}

/* Whether it could move under its own card now. */
static inline bool rc_can_move(const Play *play, int unit) {
    const Troop *troop = rc_troop(play, unit);
    return !troop->shares && !troop->immobile && !troop->stalled && troop->haste == STILL &&
           (rc_profile(play, unit)->run > 0 || troop->boat || troop->medium == SWIMMING);
}

/* RC-MOR-3, RC-BOAT-4: what its morale leaves of an allowance. */
static inline Dist rc_shaken(const Play *play, int unit, Dist allowance) {
    Morale morale = rc_troop(play, unit)->morale;
    if (morale != JUMPY && morale != SUPPRESSED) return allowance;
    return allowance * rc_params(play)->shaken_speed / PERCENT;
}

/* Adds the inches of a die, rolled on `dice` or with NULL its mean. `face`, if given, receives it.
 */
static inline Dist rc_plus_die(Dist base, int sides, Dice *dice, int *face) {
    if (sides == 0) return base;
    if (!dice) return base + (sides + 1) * INCH / 2;
    int rolled = dice_roll(dice, sides);
    if (face) *face = rolled;
    return base + rolled * INCH;
}

/* What it can move this turn, hurrying or not. `dice` and `face` are as above. */
static inline Dist rc_allowance(const Play *play, int unit, bool hurry, Dice *dice, int *face) {
    const RcParams *params = rc_params(play);
    const RcProfile *profile = rc_profile(play, unit);
    const Troop *troop = rc_troop(play, unit);
    if (troop->medium == SWIMMING) return params->swim_move; /* RC-SWIM-1, RC-SWIM-2 */
    Dist most = hurry ? profile->run : profile->move;        /* RC-MOVE-2 */
    if (troop->medium == AFLOAT)                             /* RC-BOAT-3 */
        most = rc_plus_die(params->boat_move, params->boat_die, dice, NULL);
    else if (troop->boat)
        most = hurry ? params->drag_run : params->drag_move;
    else if (most > 0)
        most = rc_plus_die(most, profile->move_die, dice, face);
    return rc_shaken(play, unit, most);
}

/* How much open ground an allowance pays for today (RC-CHANCE-2), and what such ground costs. */
static inline Dist rc_ground_for(const Play *play, Dist allowance) {
    return rc_state(play)->mud ? allowance / rc_params(play)->mud_cost : allowance;
}
static inline Dist rc_cost_of(const Play *play, Dist ground) {
    return rc_state(play)->mud ? ground * rc_params(play)->mud_cost : ground;
}

/* The walker for a gait today, with nothing in its way. It counts as rc_ground_for does. */
static inline Walker rc_walker(const Play *play, Gait gait) {
    return (Walker){.board = play->game->board,
                    .mobility = &rc_charts(play)->gaits[rc_state(play)->mud][gait]};
}

/* ---- travel.c ---- */

/* Keeps a walker clear of the enemies within `reach` of a unit, until the next call. */
void rc_avoid_enemies(const Play *play, int unit, Dist reach, Walker *walker);
/* Works out a trip and changes nothing. `dice` is for a launch, or NULL for the mean. */
void rc_travel(const Play *play, int unit, const Trip *trip, Dist allowance, Dice *dice,
               Journey *journey);

/* ---- move.c ---- */

/* Carries out a journey. */
void rc_arrive(Play *play, int unit, const Journey *journey, int clause, const char *verb);
/* Rolls for a unit's move and makes it. Returns whether it was stopped by barred ground. */
bool rc_move(Play *play, int unit, const Trip *trip, bool hurry);

/* A move that takes no dice and keeps to the land can be made as it was worked out. */
typedef struct March {
    Point to;
    bool rough; /* it crosses more than roads and open ground */
    bool far;   /* it is more than a half move */
} March;

/* Whether a unit's moves on land are known beforehand. */
static inline bool rc_marches(const Play *play, int unit) {
    const Troop *troop = rc_troop(play, unit);
    return troop->medium == ON_LAND && rc_profile(play, unit)->move_die == 0;
}

/* Whether a journey, worked out with mean dice, is a march. */
static inline bool rc_is_march(const Play *play, int unit, const Trip *trip,
                               const Journey *journey) {
    return rc_marches(play, unit) && !trip->launches && !journey->took_boat && !journey->mounted;
}

static inline bool rc_is_rough(const Play *play, TerrainMask touched) {
    return touched & ~(rc_charts(play)->roads | rc_charts(play)->water);
}

/* Does as rc_move would, given where the trip leads. */
void rc_march(Play *play, int unit, const Trip *trip, bool hurry, March march);

/* ---- way.c: getting from one bank to the other ---- */

/* A unit's best way to a routed zone. */
typedef struct Way {
    Trip trip;
    int plan;    /* how it is routed as things stand */
    Dist cost;   /* as a length of open ground, or DIST_NEVER */
    Dist beyond; /* of that, what comes after reaching the trip's boat or bridge */
    int site;    /* of the bridge that it waits for or takes, or NONE */
    int end;     /* by which it gets on */
    bool open;   /* it can be taken now */
} Way;

/* How a unit is routed as things stand. */
static inline int rc_plan(const Play *play, int unit) {
    const Troop *troop = rc_troop(play, unit);
    if (troop->boat || troop->medium == SWIMMING) return PLAN_BOAT;
    return rc_is_heavy(rc_profile(play, unit)) ? PLAN_HEAVY : PLAN_FOOT;
}

/* If `patient`, bridges still to be built count too, with the wait for them. */
void rc_way(const Play *play, int unit, int zone, bool patient, Way *way);
/* What the same way would cost from another point of the same bank. */
Dist rc_way_cost(const Play *play, const Way *way, int zone, Point from);
/* The trip toward its own edge. `*cut_off` tells that the river lies between, with no way over. */
Trip rc_trip_home(const Play *play, int unit, bool *cut_off);
