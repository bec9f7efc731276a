/* What a designer writes, and what is worked out from it once. */
#pragma once

#include "sim/core/game.h"
#include "sim/space/hex_lanes.h"
#include "sim/space/hex_reach.h"

enum {
#define CLAUSE(symbol, ...) symbol,
#include "rules/landships/clauses.def"
#undef CLAUSE
    LS_CLAUSES
};

typedef struct Params {
#define PARAM(name, ...) int32_t name;
#define TABLE(name, ...) FieldList name;
#include "rules/landships/params.def"
#undef PARAM
#undef TABLE
} Params;

/* LS-GEN-2. The set-up is a phase for each side. */
typedef enum Phase {
    PHASE_SETUP,
    PHASE_BARRAGE,
    PHASE_VEHICLES,
    PHASE_ANTI_TANK,
    PHASE_FIRST_FOOT,
    PHASE_SMALL_ARMS,
    PHASE_AIRCRAFT,
    PHASE_ASSAULT,
    PHASE_ENEMY_UNPINS,
    PHASE_OFFENSIVE_FIRE,
    PHASE_SECOND_FOOT,
    PHASE_UNPIN,
    PHASES
} Phase;

typedef enum Arm {
    ARM_INFANTRY,
    ARM_MG,
    ARM_CAVALRY,
    ARM_GUN, /* with its crew */
    ARM_OBSERVER,
    ARM_CREW,    /* of an engine */
    ARM_FITTING, /* a light weapon of a rail car */
    ARM_TANK,
    ARM_TRAIN,
    ARM_AIRCRAFT,
} Arm;

/* The members of these four are described with their fields, in system.c. */
typedef struct Weapon {
    int32_t range, fire, shell, anti_air, flame, fuel_ends_on, portable;
    FieldList kills;
} Weapon;

typedef struct Profile {
    int32_t arm, fire, range, morale, weapon, points;
    int32_t horses, dismounted, fright;
    int32_t move, armour, breakdown, shaky_crew, group;
    int32_t cars, engine, protection, returns_by, picks_up;
    FieldList car, spurs;
    int32_t bombs, from_turn;
} Profile;

typedef struct Terrain {
    int32_t cover, covers_vehicles, conceals, opaque, observed;
    int32_t foot, tracked, mounted, along, track, wire;
} Terrain;

typedef struct Army {
    int32_t moves_first, sets_up_first, setup_stacking, group_spacing;
    int32_t barrage_modifier, wire, wire_zone;
    const Node *artillery, *caps;
} Army;

/* An entry of a side's `artillery`. */
typedef struct Battery {
    int32_t modules, from_turn, until_turn;
} Battery;

/* How a unit moves. The first three are also the game's mobilities. */
typedef enum Gait { GAIT_FOOT, GAIT_TRACKED, GAIT_MOUNTED, GAITS } Gait;
/* Which limit of a hex it counts against (LS-GEN-5). */
typedef enum Bulk { BULK_FREE, BULK_PLATOON, BULK_VEHICLE, BULKS } Bulk;

enum {
    MAX_STACK = 32,      /* units in a hex, the free ones included */
    MAX_RIDERS = 64,     /* units aboard a train */
    MAX_MOVE_HEXES = 20, /* in one move by a tank or a mounted unit */
    MAX_RUN = 40,        /* in one move by a train */
    MAX_DIE = 20,        /* sides of the combat die */
    MAX_STRENGTH = 63,   /* stronger small-arms fire is in the same column */
    LEAST_MODIFIER = -4,
    MOST_MODIFIER = 8, /* agents treat modifiers beyond these two alike */
};

/* A unit's profile, with what follows from it. */
typedef struct Counter {
    int side;
    Bulk bulk;
    bool assaults; /* it is of a kind that can */
    /* The ranges of its own small arms and of its weapon, or 0: on the ground, and aboard. */
    uint8_t own_range[2], weapon_range[2];
    uint8_t menace;       /* for agents: all its fire at troops, as small arms */
    const Weapon *weapon; /* or NULL */
    Profile is;
    int car;               /* where it starts aboard, from 1 at the front */
    const uint8_t **track; /* trains: the joins by hex, without a spur and with each */
} Counter;

/* A hex's terrain, summed; wire is part of the state. */
typedef struct Ground {
    int8_t cover, vehicle_cover;
    bool conceals, observed, wired, has_track;
    uint8_t outlook[SIDES]; /* 0 to 100: how much of the enemy's likely way it overlooks */
    bool approach[SIDES];   /* it lies on that way */
} Ground;

/* What the terrain costs a gait, or COST_BARRED; wire is extra. */
typedef struct Costs {
    const uint16_t *steps; /* as hex_step_costs */
    const uint16_t *entry; /* by hex: coming on in it */
    int cheapest;          /* of the steps, and at most a clear hex */
} Costs;

typedef struct Charts {
    const HexMap *map;
    const Counter *counters;
    Ground *ground;
    HexSight sight;
    HexSightRule sight_rule;
    Costs costs[GAITS];
    int wire_cost[GAITS];
    int wire_cover, wire_vehicle_cover;
    int battery_count[SIDES];
    Battery batteries[SIDES][MAX_LIST];
    int hidden_count;
    int *hidden; /* the units that start so */
    int grouped_count;
    int *grouped; /* those that come on in a `group` */
    bool any_picks_up;
    bool reacts; /* some event answers fire or a loss */
    bool has_vehicles[SIDES];
    int8_t hits_on[MAX_STRENGTH + 1];           /* the SACRT; INT8_MIN below its first column */
    int8_t anti_tank_column[MAX_HEX_SIGHT + 1]; /* by range, or NONE */
    int16_t chance[MAX_DIE + 1];                /* thousandths, of rolling at most so much */
    /* For agents: thousandths of a chance to hit, smoothed so that each added firer counts. */
    int16_t promise[MOST_MODIFIER - LEAST_MODIFIER + 1][MAX_STRENGTH + 1];
    /* That and the true chance summed: a firer adds to the roll, and toward the next column. */
    int16_t volley[MOST_MODIFIER - LEAST_MODIFIER + 1][MAX_STRENGTH + 1];
    const int16_t *actors[PHASES]; /* by unit: the first from it on of a kind to act in the phase */
    size_t sites_at, foes_at, lanes_at; /* offsets in the system's state */
    size_t lane_length;                 /* of each of its arrays of coordinates */
    size_t reach_at;                    /* offset in the scratch, after a train's stops */
} Charts;

static inline bool arm_is_vehicle(int arm) { return arm == ARM_TANK || arm == ARM_TRAIN; }
static inline bool arm_is_platoon(int arm) { return arm <= ARM_CAVALRY; }

/* The last column of a table whose heading is at most `value`, or NONE. */
static inline int table_column(const FieldList *headings, int value) {
    int column = headings->count - 1;
    while (column >= 0 && headings->at[column] > value) column--;
    return column;
}

/* The steps of prepare, in order. Each reports its own errors. */
void ls_prepare(Loader *loader);
void ls_chart_tables(Loader *loader, Charts *charts);
void ls_chart_ground(Loader *loader, Charts *charts);
void ls_load_train(Loader *loader, const Charts *charts, Counter *counters, int train);
void ls_chart_actors(Loader *loader, Charts *charts);
void ls_chart_sight(Loader *loader, Charts *charts);
void ls_chart_approaches(Loader *loader, Charts *charts);

/* The boxes of a rail car that a unit fills, or NONE if it cannot ride in one. */
int ls_boxes(const Params *params, const Profile *profile);
