/* The rules of a river crossing, file by file. The tests call these as play does. */
#pragma once

#include "rules/river-crossing/model.h"
#include "sim/core/near.h"
#include "sim/core/transport.h"

/* Working memory. Each list has room for every unit, and the cards for the spares as well. */
typedef struct Scratch {
    uint64_t *keys;
    Disc *obstacles;
    int16_t *victims, *party;
    Card *cards;
} Scratch;

enum { SCRATCH_A_UNIT = sizeof(uint64_t) + sizeof(Disc) + 2 * sizeof(int16_t) + sizeof(Card) };

static inline size_t rc_scratch_size(const Game *game) {
    int spares = ((const RcParams *)game->params)->spare_cards;
    return (size_t)game->unit_count * SCRATCH_A_UNIT + (size_t)spares * sizeof(Card);
}

static inline Scratch rc_scratch(const Play *play) {
    int units = play->game->unit_count;
    Scratch scratch = {.keys = play->scratch};
    scratch.obstacles = (Disc *)(scratch.keys + units);
    scratch.victims = (int16_t *)(scratch.obstacles + units);
    scratch.party = scratch.victims + units;
    scratch.cards = (Card *)(scratch.party + units);
    return scratch;
}

/* ---- forces.c ---- */

/* Checks the rosters and fills in the game's charts and each unit's abilities. */
void rc_prepare(Loader *loader);

/* ---- river.c: the ground ---- */

/* Fills in the terrain masks, gaits and mobilities. */
void rc_chart_ground(Game *game, RcCharts *charts);
/* Tells the banks apart and finds where bridges could stand. */
void rc_chart_river(Loader *loader, RcCharts *charts);

/* Whether there is open water at a point: no ford, and no bridge of the map's own. */
static inline bool rc_wet(const Game *game, Point at) {
    const RcCharts *charts = game->charts;
    TerrainMask ground = table_terrain_among(game->board, at, charts->water | charts->crossings);
    return ground && !(ground & charts->crossings);
}

/* The stretch of land that a point of the table is on, or nearest to. */
static inline int rc_bank(const RcCharts *charts, Point at) {
    const Banks *banks = &charts->banks;
    return banks->cells[(at.y >> banks->shift) * banks->columns + (at.x >> banks->shift)];
}

/* ---- troop.c: a unit's condition, and its boat ---- */

/* Puts a waiting unit on the table, with its boat if it is issued one. */
void rc_enter(Play *play, int unit, Point at);
/* The same for a unit that already stands on the table. */
void rc_settle(Play *play, int unit);
/* AT teams that have just come on join their HQs' boats. */
void rc_join_boats(Play *play, int side);
/* Brings its vigour up to date, after a change in its morale or weapons. */
void rc_refresh_vigour(Play *play, int unit);
/* The same with its cover and exposure, after a change of place. */
void rc_refresh(Play *play, int unit);
/* Lists the units that are afloat or on a bridge, in order, and returns how many. */
int rc_list_exposed(const Play *play, int16_t *units);
/* The other unit that goes with its boat, or NONE. */
int rc_boat_mate(const Play *play, int unit);
/* It lets go of its boat, which lies at `at`, and so does any unit that shared it. */
void rc_leave_boat(Play *play, int unit, Point at);
/* It takes the boat that `owner` left. */
void rc_take_boat(Play *play, int unit, int owner);
/* Its boat is gone, for it and for any unit that shared it. */
void rc_lose_boat(Play *play, int unit);
/* It is in the water, with pistols only from now on. */
void rc_swim(Play *play, int unit, int clause);
/* It gets out of its truck, where that stands. */
void rc_dismount(Play *play, int unit);
/* Takes figures from it, and passes on what it leaves behind if that is the last. */
void rc_hurt(Play *play, int unit, int figures, int by, int clause);
/* The figures that it counts as at an objective, at `strength`. */
int rc_figures(const Play *play, int unit, int strength);

/* ---- move.c ---- */

/* A move as it is intended: to a free boat or over a bridge if need be, then along a course. */
typedef struct Trip {
    Course course;
    int boat;   /* the unit that left the boat to be fetched, or NONE */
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
Trip rc_trip_to(Point aim);
/* What it can move this turn, hurrying or not. Rolls any die on `dice`, or with NULL takes the
 * mean. `face`, if given, receives the die. */
Dist rc_allowance(const Play *play, int unit, bool hurry, Dice *dice, int *face);
/* The walker for a gait today, clear of the enemies within `reach` of a unit (0 for none). In mud
 * it counts in lengths of muddy ground: see rc_going. Valid until the next call. */
Walker rc_walker(const Play *play, int unit, Gait gait, Dist reach);
/* What an inch of open ground costs today. */
static inline int rc_going(const Play *play) {
    return rc_state(play)->mud ? rc_params(play)->mud_cost : 1;
}
/* Works out a trip and changes nothing. `dice` is for a launch, or NULL for the mean. */
void rc_travel(const Play *play, int unit, const Trip *trip, Dist allowance, Dice *dice,
               Journey *journey);
/* Carries out a journey. */
void rc_arrive(Play *play, int unit, const Journey *journey, int clause, const char *verb);
/* Rolls for a unit's move and makes it. Returns whether it was stopped by barred ground. */
bool rc_move(Play *play, int unit, const Trip *trip, bool hurry);
/* Whether it could move under its own card now. */
bool rc_can_move(const Play *play, int unit);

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

/* If `patient`, bridges still to be built count too, with the wait for them. */
void rc_way(const Play *play, int unit, int zone, bool patient, Way *way);
/* What the same way would cost from another point of the same bank. */
Dist rc_way_cost(const Play *play, const Way *way, int zone, Point from);
/* The trip toward its own edge. `*cut_off` tells that the river lies between, with no way over. */
Trip rc_trip_home(const Play *play, int unit, bool *cut_off);

/* ---- bridge.c ---- */

static inline const Site *rc_site(const Play *play, int bridge) {
    return &rc_charts(play)->sites[rc_state(play)->bridges[bridge].site];
}
static inline bool rc_part_stands(const Play *play, int bridge, int part) {
    return part >= 0 && (rc_state(play)->bridges[bridge].parts >> part & 1);
}
static inline bool rc_bridge_intact(const Play *play, int bridge) {
    return rc_state(play)->bridges[bridge].parts == (1 << rc_params(play)->bridge_parts) - 1;
}
/* The point `along` a site from the attackers' end. */
Point rc_site_point(const Site *site, Dist along);
/* The part at that distance, and the distance of a part's middle. */
static inline int rc_part_at(const Play *play, const Site *site, Dist along) {
    int parts = rc_params(play)->bridge_parts;
    return int_min(along * parts / site->length, parts - 1);
}
static inline Dist rc_part_middle(const Play *play, const Site *site, int part) {
    return site->length * (2 * part + 1) / (2 * rc_params(play)->bridge_parts);
}
/* "entry ramp", "pontoon 1" and so on. */
PointName rc_part_name(const Play *play, int part);
/* Whether a burst reaches a part. */
bool rc_part_within(const Play *play, int bridge, int part, Disc burst);

/* A part that a unit is in place to lay. */
typedef struct Work {
    int bridge, site, part;
} Work;

/* Whether it can lay a part now, and which. */
bool rc_find_work(const Play *play, int unit, Work *work);
/* Spends its turn on the work. */
void rc_build(Play *play, int unit, const Work *work);
/* Destroys the parts in a mask, with what follows for those on them. */
void rc_break_parts(Play *play, int bridge, unsigned parts, int by);

/* ---- damage.c: these mark the units that owe a nerve test; rc_test_struck takes the tests ---- */

/* Hits by bullets on a unit: on its figures, or on the boat or truck that they are in. `tens` of
 * them were natural 10s. */
void rc_small_arms_hits(Play *play, int unit, int hits, int tens, int by);
/* One hit by anything heavier on a unit, or on its boat. */
void rc_heavy_hit(Play *play, int unit, int penetration, int by);
/* One such hit on each of the parts in a mask. */
void rc_hit_parts(Play *play, int bridge, unsigned parts, int penetration, int by);
/* A shell bursts. */
void rc_burst(Play *play, Point at, int penetration, int by);
/* Rolls for each figure of a unit whose boat, truck or bridge part is destroyed. */
void rc_wreck_casualties(Play *play, int unit, int by, int clause);

/* ---- smoke.c ---- */

/* Fills in what smoke needs of the charts. */
void rc_chart_smoke(const Game *game, RcCharts *charts);
/* Rolls the wind, or sets it to a bearing. */
void rc_roll_wind(Play *play, int clause);
void rc_set_wind(Play *play, int bearing, int clause);
/* Ages the bursts and carries them downwind. */
void rc_drift_smoke(Play *play);
void rc_add_smoke(Play *play, Point at, int by);
/* The cover that smoke gives along a line. */
int rc_smoke_cover(const Play *play, Point from, Point to);
/* Whether the palls agree with the bursts. */
bool rc_smoke_sound(const Play *play);

/* ---- morale.c ---- */

const char *rc_grade_name(Grade grade);
const char *rc_morale_name(Morale morale);
/* The D10 that it needs. */
int rc_nerve_need(const Play *play, int unit);
/* Rolls and logs a test. `why` completes "tests its nerve ...". */
bool rc_nerve_holds(Play *play, int unit, int clause, const char *why);
/* One step down the ladder, or off the table from the last. */
void rc_shake(Play *play, int unit, int by);
void rc_test_struck(Play *play, int by);
/* A shaken unit's test as its card comes up. */
void rc_recover(Play *play, int unit);
/* A Running unit's move. */
void rc_run_away(Play *play, int unit);

/* ---- melee.c ---- */

/* Whether a unit is fit to charge anything. */
bool rc_can_charge(const Play *play, int unit);
/* Whether its charge would reach the target, and by what journey. */
bool rc_charge_reaches(const Play *play, int unit, int target, Journey *journey);
/* The D10 on which each of its figures kills. */
int rc_melee_need(const Play *play, int unit, bool charging);
void rc_charge(Play *play, int unit, int target);

/* ---- cards.c ---- */

/* Deals, has each player lay out his cards, sets the order of play and resolves any joker. */
void rc_deal(Play *play);
/* Higher acts sooner. */
static inline int rc_card_value(Card card) { return card.rank * 4 + card.suit; }

/* ---- chance.c ---- */

enum { RC_EFFECTS = 7 };
extern const EffectSpec rc_effects[RC_EFFECTS];
/* A player's chance card. */
void rc_chance(Play *play, int player);

/* ---- reserves.c ---- */

/* Rolls for each platoon that has reserves. */
void rc_roll_arrivals(Play *play);
/* Has a platoon's side choose a reserve for next turn. False when it has none to choose. */
bool rc_call_reserve(Play *play, int platoon, bool sections_too);
/* Brings on what was called or is due. */
void rc_bring_on(Play *play);
/* Has its side choose a place in its zone, and puts it there. */
void rc_deploy(Play *play, int unit);

/* ---- turn.c ---- */

void rc_start(Play *play);
bool rc_advance(Play *play, Decision *decision);
void rc_apply(Play *play, const Decision *decision, const Option *option);
int rc_holder(const Play *play, int zone);
