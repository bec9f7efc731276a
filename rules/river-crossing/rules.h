/* The rules of a river crossing, file by file. The tests call these as play does. */
#pragma once

#include "rules/river-crossing/model.h"
#include "sim/core/near.h"
#include "sim/core/transport.h"

/* A player's share of a deal. */
typedef struct Share {
    int16_t count, drawn; /* the cards that he will play, and those that he draws */
} Share;

/* Working memory. Each list has room for every unit, and the cards for the spares as well. */
typedef struct Scratch {
    uint64_t *keys;
    Disc *obstacles;
    int16_t *victims, *party;
    Card *cards;
    Share *shares; /* by player */
} Scratch;

enum { SCRATCH_A_UNIT = sizeof(uint64_t) + sizeof(Disc) + 2 * sizeof(int16_t) + sizeof(Card) };

static inline size_t rc_scratch_size(const Game *game) {
    int spares = ((const RcParams *)game->params)->spare_cards;
    return (size_t)game->unit_count * SCRATCH_A_UNIT + (size_t)spares * sizeof(Card) +
           (size_t)((const RcCharts *)game->charts)->player_count * sizeof(Share);
}

static inline Scratch rc_scratch(const Play *play) {
    int units = play->game->unit_count;
    Scratch scratch = {.keys = play->scratch};
    scratch.obstacles = (Disc *)(scratch.keys + units);
    scratch.victims = (int16_t *)(scratch.obstacles + units);
    scratch.party = scratch.victims + units;
    scratch.shares = (Share *)(scratch.party + units);
    scratch.cards = (Card *)(scratch.shares + rc_charts(play)->player_count);
    return scratch;
}

/* ---- forces.c ---- */

/* Checks the rosters and fills in the game's charts and each unit's abilities. */
void rc_prepare(Loader *loader);

/* ---- river.c: the ground ---- */

/* Fills in the terrain masks, gaits and mobilities. */
void rc_chart_ground(Game *game, RcCharts *charts);
/* Tells the banks apart. */
void rc_chart_banks(Loader *loader, RcCharts *charts);
Point rc_cell_centre(const Game *game, const Banks *banks, int cell);

/* Whether there is open water at a point: no ford, and no bridge of the map's own. */
static inline bool rc_wet(const Game *game, Point at) {
    const RcCharts *charts = game->charts;
    TerrainMask ground = table_terrain_among(game->board, at, charts->water | charts->crossings);
    return ground && !(ground & charts->crossings);
}

static inline int rc_cell(const Banks *banks, Point at) {
    return (at.y >> banks->shift) * banks->columns + (at.x >> banks->shift);
}

/* The stretch of land that a point of the table is on, or nearest to. */
static inline int rc_bank(const RcCharts *charts, Point at) {
    return charts->banks.cells[rc_cell(&charts->banks, at)];
}

/* ---- sites.c ---- */

/* Finds where bridges could stand. */
void rc_chart_sites(Loader *loader, RcCharts *charts);

/* ---- troop.c: a unit's condition, and its boat ---- */

/* Puts a waiting unit on the table, with its boat if it is issued one. */
void rc_enter(Play *play, int unit, Point at);
/* The same for a unit that already stands on the table. */
void rc_settle(Play *play, int unit);
/* AT teams that have just come on join their HQs' boats. */
void rc_join_boats(Play *play, int side);
/* Brings its vigour up to date, after a change in its morale or weapons. */
void rc_refresh_vigour(Play *play, int unit);
/* What its `lure` should be. */
Lure rc_lure(const Play *play, int unit);
/* Brings its cover and lure up to date, after a move that began and ended on land. */
void rc_refresh_cover(Play *play, int unit);
/* Both, and its place among the exposed, after any other change. */
void rc_refresh(Play *play, int unit);
/* Lists the units that are afloat or on a bridge, in order, and returns how many. */
int rc_list_exposed(const Play *play, int16_t *units);
/* The other unit that goes with its boat, or NONE. */
int rc_boat_mate(const Play *play, int unit);
/* It lets go of its boat, which lies at `at`, and so does any unit that shared it. */
void rc_leave_boat(Play *play, int unit, Point at);
/* One of rc_boats lies there no longer. */
void rc_remove_boat(Play *play, int boat);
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

/* RC-PONT-1, RC-PONT-2: whether it is of the kind that can lay parts. */
static inline bool rc_builds(const Play *play, int unit) {
    return rc_profile(play, unit)->class == CLASS_SECTION &&
           unit_side(play, unit) == rc_charts(play)->attacker;
}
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

struct Journey;

/* Whether a unit is fit to charge anything. */
bool rc_can_charge(const Play *play, int unit);
/* Whether its charge would reach the target, and by what journey. */
bool rc_charge_reaches(const Play *play, int unit, int target, struct Journey *journey);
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
/* The most times in a game that events could bring a side's lost sections back on. */
int rc_most_returns(const Game *game, int side);

/* ---- deploy.c ---- */

/* Has its side choose a place in its zone, and puts it there. */
void rc_deploy(Play *play, int unit);
/* About the nearest point of a zone to `near`. */
Point rc_nearest_in(const Game *game, const Zone *zone, Point near);

/* ---- reserves.c ---- */

/* Rolls for each platoon that has reserves. */
void rc_roll_arrivals(Play *play);
/* Has a platoon's side choose a reserve for next turn. False when it has none to choose. */
bool rc_call_reserve(Play *play, int platoon, bool sections_too);
/* Brings on what was called or is due. */
void rc_bring_on(Play *play);

/* ---- turn.c ---- */

void rc_start(Play *play);
bool rc_advance(Play *play, Decision *decision);
void rc_apply(Play *play, const Decision *decision, const Option *option);
int rc_holder(const Play *play, int zone);
