/* What a river crossing is made of: the designer's data, what is worked out from it once, and the
 * state of a game. */
#pragma once

#include "sim/core/deck.h"
#include "sim/core/unit.h"

enum {
#define CLAUSE(name, id, basis, when, text) name,
#include "rules/river-crossing/clauses.def"
#undef CLAUSE
    RC_CLAUSES
};

enum {
#define MEASURE(symbol, name, help) symbol,
#include "rules/river-crossing/measures.def"
#undef MEASURE
    RC_MEASURES
};

enum { D6 = 6, D10 = 10, COMPASS = 360, PERCENT = 100, SURE = 1000 };
enum { MAX_BRIDGES = 8, MAX_PARTS = 8, MAX_SITES = 16, MAX_WEAPONS = 4, MAX_JOKERS = 4 };
/* Units are points: this near counts as touching a bank, a boat or an enemy. */
enum { TOUCH = INCH };

/* ---- The designer's data ---- */

typedef enum Chance {
    CHANCE_MUD,
    CHANCE_WIND,
    CHANCE_SKIP,
    CHANCE_BREAKDOWN,
    CHANCE_RALLY,
    CHANCE_NERVE,
    CHANCE_NOTHING,
} Chance;

typedef struct RcParams {
#define PARAM(name, kind, fallback, min, max, clause, basis, help) int32_t name;
#include "rules/river-crossing/params.def"
#undef PARAM
    FieldList chance_cards; /* a Chance for each face of a die */
    int32_t swimmer_weapon;
} RcParams;

typedef enum Spotter { SPOTTER_NONE, SPOTTER_OBSERVER, SPOTTER_HQ } Spotter;

typedef struct RcWeapon {
    Dist least_range, range, observed_range;
    int32_t dice, penetration, shell, smoke, spotter, special_shells;
} RcWeapon;

typedef enum Class {
    CLASS_HQ,
    CLASS_SECTION,
    CLASS_SUPPORT,
    CLASS_ANTI_TANK,
    CLASS_OBSERVER,
    CLASS_GUN, /* from here on they are too heavy for a boat */
    CLASS_CAVALRY,
    CLASS_TANK, /* from here on they are vehicles */
    CLASS_ARMOURED_CAR,
    CLASS_TRUCK,
    CLASS_COUNT
} Class;

typedef enum Grade { IRREGULAR, REGULAR, VETERAN, GRADES, GRADE_RANDOM = GRADES } Grade;

typedef struct RcProfile {
    int32_t class, grade, figures, small_arms;
    FieldList weapons;
    Dist move, run;
    int32_t move_die, armour, capacity, smoke_only, one_card, worth;
    const char *platoon;
} RcProfile;

typedef enum Surface { SURFACE_GROUND, SURFACE_ROAD, SURFACE_WATER } Surface;
typedef enum Admits { ADMITS_ALL, ADMITS_FOOT, ADMITS_NONE } Admits;
typedef enum View { VIEW_CLEAR, VIEW_VEILS, VIEW_BLOCKS } View;

typedef struct RcTerrain {
    int32_t surface, cost, admits, cover, sight, crosses_water;
    Dist toll, cover_reach;
} RcTerrain;

typedef enum Role { ROLE_NEITHER, ROLE_ATTACKER, ROLE_DEFENDER } Role;

typedef struct RcSide {
    int32_t role, edge;
    const Node *platoons;
} RcSide;

typedef enum Task { TASK_BUILD, TASK_ASSAULT, TASK_SCREEN, TASK_DEMOLISH } Task;

/* ---- Worked out once ---- */

/* How routes are planned. A BRIDGED route crosses the water as if a bridge stood wherever needed.
 */
enum { PLAN_FOOT, PLAN_HEAVY, PLAN_BOAT, PLAN_BRIDGED, PLANS };
/* How moves are paid for. DRAG prices water as a launch would; WATER prices it as open ground. */
typedef enum Gait { GAIT_FOOT, GAIT_HEAVY, GAIT_DRAG, GAIT_WATER, GAITS } Gait;

/* A weapon, by its place in the catalog, and the dice that a unit rolls with it. */
typedef struct Arm {
    const RcWeapon *weapon;
    int index, dice;
} Arm;

/* All that a unit can fire. */
typedef struct Arms {
    int count;
    Dist reach[2];          /* of the longest weapon: without a special shell, and with one */
    bool heavy;             /* some weapon can harm armour */
    bool spotted;           /* another unit may see for some weapon */
    bool observed;          /* all its weapons reach farther when he does */
    const RcWeapon *smoker; /* the first that can fire smoke, or NULL */
    Arm at[MAX_WEAPONS + 1];
} Arms;

/* A unit's place in its army. */
typedef struct Post {
    int platoon, player;
    int hq;              /* of its platoon, or NONE */
    int card;            /* the first of those that share its card; NONE for an observer */
    int mate;            /* an HQ and the AT team that shares its boat name each other; else NONE */
    bool boat;           /* it is issued one */
    bool diced;          /* a reserve that the arrival dice bring on */
    bool special_shells; /* it can fire them */
    bool lurks;          /* a defender that can fire on what another sees */
    int weight;          /* the figures that each of its own counts as among the losses */
    Dist reach;          /* of its longest weapon, special shells aside */
    const Arms *arms[2]; /* its own, and a swimmer's: see rc_arms */
} Post;

typedef struct Platoon {
    const char *name;
    int side, player, boats;
    int first_reserve, reserves_end; /* its reserves lie among these; both NONE if it has none */
} Platoon;

typedef struct Player {
    const char *name;
    int side;
    int first, end; /* his units lie among these */
} Player;

/* Where a bridge could stand. */
typedef struct Site {
    Point ends[2]; /* on the attackers' bank, and on the other */
    int banks[2];
    Dist length;
    Point middles[MAX_PARTS];     /* of its parts */
    Dist onward[2][2][MAX_ZONES]; /* from each end to each routed zone, on foot and for the heavy */
    const Route *route;           /* to whichever end can be reached */
} Site;

/* Which stretch of land each part of the table is on, or nearest to. */
typedef struct Banks {
    int shift, columns, rows;
    const uint16_t *cells;
    const bool *sheltered; /* by cell: cover may reach into it from outside */
} Banks;

typedef struct RcCharts {
    int attacker, defender; /* both NONE in a meeting engagement */
    int edge[SIDES];
    int bank[SIDES];     /* that each side sets out from */
    int figures[SIDES];  /* at the start, each by its unit's weight */
    Dist longest[SIDES]; /* the reach of each side's longest weapon, special shells aside */
    Dist fastest[SIDES]; /* the best pace on each side */
    const Post *posts;
    int platoon_count, player_count;
    const Platoon *platoons;
    const Player *players;
    int hit[GRADES], nerve[GRADES], melee[GRADES], cover_penalty[COVER_LEVELS];

    TerrainMask water, crossings, roads;
    TerrainMask sheltering;   /* the types whose cover reaches beyond their edge */
    Mobility gaits[2][GAITS]; /* dry, and in mud */
    Banks banks;
    int home_bank; /* the attackers' */
    int site_count;
    Site sites[MAX_SITES];      /* the most useful first */
    int8_t site_for[MAX_ZONES]; /* the best for each routed zone, or NONE */
    bool bridge_wins;           /* the victory conditions count bridges */
    bool bridge_needed;         /* that, or some unit has no other way over */

    const int16_t *sections; /* in order; a side's run from its `first_section` to the next's */
    int first_section[SIDES + 1];

    size_t pulls_at, prizes_at, exposed_at, palls_at, bursts_at, boats_at,
        order_at; /* offsets in the state */
    int max_bursts, max_boats;
    Point strip_scale; /* see smoke.c */
} RcCharts;

/* ---- The state ---- */

typedef enum Medium { ON_LAND, AFLOAT, SWIMMING, ON_BRIDGE } Medium;
typedef enum Morale { STEADY, JUMPY, SUPPRESSED, RUNNING } Morale;
/* How far a unit has gone this turn, which decides how well it can fire. */
typedef enum Haste { STILL, MOVED, HURRIED } Haste;

/* A unit as a target, to the agents. */
typedef struct Lure {
    int32_t worth; /* of a thousandth of it, cover and all */
    int16_t left;  /* thousandths */
    int16_t kind;
} Lure;

typedef struct Troop {
    Dist along; /* on a bridge: from the attackers' end */
    Lure lure;
    Card card;
    int8_t bridge;
    uint8_t medium, grade, morale, cover, haste;
    uint8_t grade_roll;   /* or 0 if its grade was not diced for */
    uint8_t weapons_lost; /* a bit for each of its profile's */
    bool boat;            /* it drags or rows one */
    bool shares;          /* it goes with its mate's boat */
    bool pistols, immobile;
    bool called, returns; /* it enters next turn: as a reserve, or back from the dead */
    bool fresh, stalled, skips, acted; /* for this turn; a fresh unit came on in it */
    bool struck;                       /* it owes a nerve test for the attack in hand */
    /* Its side's own notes: the bridge it works on, or NONE, and whether it only stands by. */
    int8_t job;
    bool relief;
    bool stood;   /* it stood last time, to fire or to watch, and may do so again unthinking */
    bool engaged; /* with `stood`: it fired on a unit */
} Troop;

typedef struct Bridge {
    /* Or NONE. Until a part stands, it is only the attackers' own note of where it should go. */
    int8_t site;
    uint8_t parts;   /* a bit for each that stands */
    bool worked;     /* a part was laid this turn */
    int16_t builder; /* who laid the last part */
} Bridge;

typedef struct Burst {
    Point at;
    int32_t turns; /* left, this one included */
} Burst;

/* Where 64 of the bursts lie. The table is cut into strips each way, and `before[axis][n]` has a
 * bit for each burst in the first n. */
enum { PALL_BURSTS = 64, PALL_STRIPS = 32 };
typedef struct Pall {
    uint64_t before[2][PALL_STRIPS + 1];
} Pall;

typedef struct RcState {
    int32_t next, order_count; /* in the order of cards */
    int32_t wind;              /* the bearing that it blows toward */
    int32_t burst_count, boat_count;
    int32_t shells[SIDES], shells_handed[SIDES]; /* special: to fire now, and from next turn */
    int32_t shells_unfired[SIDES];               /* of those, how many no one has fired yet */
    bool mud;
    int16_t struck_first, struck_end; /* the units that are struck lie among these */
    Bridge bridges[MAX_BRIDGES];
    Troop troops[]; /* then pulls, prizes, the exposed, the palls, the bursts, the boats and the
                       order of cards */
} RcState;

/* Purposes of dice streams; 0 is an activation. */
enum { FOR_GRADE = 1, FOR_WIND, FOR_CARDS, FOR_CHANCE, FOR_RECOVERY, FOR_ARRIVAL };

static inline const RcParams *rc_params(const Play *play) { return play->game->params; }
static inline const RcCharts *rc_charts(const Play *play) { return play->game->charts; }
static inline RcState *rc_state(const Play *play) { return play->own; }
static inline Troop *rc_troop(const Play *play, int unit) { return &rc_state(play)->troops[unit]; }
static inline const Post *rc_post(const Play *play, int unit) {
    return &rc_charts(play)->posts[unit];
}
static inline const RcProfile *rc_profile(const Play *play, int unit) {
    return play->game->units[unit].profile;
}
static inline const RcWeapon *rc_weapon(const Game *game, int index) {
    return catalog_entry(&game->catalogs[0], index);
}
static inline int16_t *rc_order(const Play *play) {
    return (int16_t *)((char *)play->own + rc_charts(play)->order_at);
}
static inline Burst *rc_bursts(const Play *play) {
    return (Burst *)((char *)play->own + rc_charts(play)->bursts_at);
}
/* Where the boats lie that have been left, free for any attacker to take. */
static inline Point *rc_boats(const Play *play) {
    return (Point *)((char *)play->own + rc_charts(play)->boats_at);
}
static inline Pall *rc_palls(const Play *play) {
    return (Pall *)((char *)play->own + rc_charts(play)->palls_at);
}
/* By unit, with a set of lanes to spare: its lure's worth as a part of its own, and that of all
 * that is left of it. */
static inline float *rc_pulls(const Play *play) {
    return (float *)((char *)play->own + rc_charts(play)->pulls_at);
}
static inline float *rc_prizes(const Play *play) {
    return (float *)((char *)play->own + rc_charts(play)->prizes_at);
}
/* A bit for each unit that is afloat or on a bridge, and for some that are gone. */
static inline uint64_t *rc_exposed(const Play *play) {
    return (uint64_t *)((char *)play->own + rc_charts(play)->exposed_at);
}
static inline bool rc_is_exposed(const Troop *troop) {
    return troop->medium == AFLOAT || troop->medium == ON_BRIDGE;
}
/* Marks a unit as owing a nerve test. */
static inline void rc_strike(Play *play, int unit) {
    RcState *state = rc_state(play);
    state->struck_first = (int16_t)(state->struck_end ? int_min(state->struck_first, unit) : unit);
    state->struck_end = (int16_t)int_max(state->struck_end, unit + 1);
    state->troops[unit].struck = true;
}
static inline void rc_count(Play *play, int measure, int amount) {
    play->state->measures[measure] += amount;
}

static inline bool rc_is_heavy(const RcProfile *profile) { return profile->class >= CLASS_GUN; }
static inline bool rc_is_vehicle(const RcProfile *profile) { return profile->class >= CLASS_TANK; }

/* The chance, out of SURE, that a die shows `least` or more. */
static inline int rc_odds(int least, int sides) {
    return int_clamp(sides + 1 - least, 0, sides) * SURE / sides;
}
