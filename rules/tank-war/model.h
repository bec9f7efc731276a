/* The data of tank-war: what designers write, what is worked out at load, and the state. */
#pragma once

#include "rules/tank-war/clearing.h"
#include "sim/core/transport.h"
#include "sim/core/unit.h"

enum {
#define CLAUSE(name, id, basis, when, text) name,
#include "rules/tank-war/clauses.def"
#undef CLAUSE
    TW_CLAUSE_COUNT
};

enum {
    MEASURE_VEHICLES_DESTROYED,
    MEASURE_FLANK_HITS,
    MEASURE_PINS_SHRUGGED_OFF,
    MEASURE_ORDERS_FAILED,
    MEASURE_COMMAND_SAVES,
    MEASURE_AMBUSHES_SPRUNG,
    MEASURE_ASSAULTS,
    MEASURE_UNITS_DELIVERED,
    TW_MEASURE_COUNT
};

/* Dice streams; 0 is a unit's activation. */
enum { PURPOSE_BAG = 1, PURPOSE_STRIKE, PURPOSE_TURN_END, PURPOSE_BOMBARDMENT };

enum { D6 = 6, PERCENT = 100, MILLE = 1000, HALF_TURN = 180, FULL_TURN = 360 };

/* ---- What designers write ---- */

typedef struct Params {
#define PARAM(name, ...) int32_t name;
#define PARAM_LIST(name, ...) FieldList name;
#define PARAM_WORDS(name, ...) int32_t name;
#include "rules/tank-war/params.def"
#undef PARAM
#undef PARAM_LIST
#undef PARAM_WORDS
} Params;

enum { ILLEGAL_REFUSE, ILLEGAL_WARN };
enum { CATALOG_SHELLS, CATALOG_WEAPONS, CATALOG_NATIONS, TW_CATALOG_COUNT };

typedef struct Shell {
    int32_t dice, die, covers, pen, pin_die;
} Shell;

#define WEAPON_TRAITS "assault|team|fixed|shaped|one-shot|sniper|rifle|machine-gun|at-rifle"
enum {
    WEAPON_ASSAULT = 1 << 0,
    WEAPON_TEAM = 1 << 1,
    WEAPON_FIXED = 1 << 2,
    WEAPON_SHAPED = 1 << 3,
    WEAPON_ONE_SHOT = 1 << 4,
    WEAPON_SNIPER = 1 << 5,
    WEAPON_RIFLE = 1 << 6,
    WEAPON_MACHINE_GUN = 1 << 7,
    WEAPON_AT_RIFLE = 1 << 8,
};

typedef struct Weapon {
    int32_t range, shots, pen, he, indirect_min, indirect_range, flame_dice, traits;
    int32_t range_2e, min_range_2e, shots_2e, pen_2e, he_2e, indirect_min_2e, indirect_range_2e;
    int32_t flame_dice_2e, flame_extra_2e;
} Weapon;

#define NATION_RULES                                                                               \
    "extra-machine-gun-shot|initiative|rifles-fire-on-the-move|stubborn|free-squad|"               \
    "may-lack-radios"
enum {
    NATION_EXTRA_SHOT = 1 << 0,
    NATION_INITIATIVE = 1 << 1,
    NATION_FIRE_AND_MOVE = 1 << 2,
    NATION_STUBBORN = 1 << 3,
    NATION_FREE_SQUAD = 1 << 4,
    NATION_MAY_LACK_RADIOS = 1 << 5,
};

typedef struct Nation {
    FieldList squad_men;
    int32_t lmgs, bars, panzerfausts, platoon_size, air_strikes, rules;
} Nation;

#define GOINGS "open|road|rough|obstacle|building|impassable"
enum { GOING_OPEN, GOING_ROAD, GOING_ROUGH, GOING_OBSTACLE, GOING_BUILDING, GOING_IMPASSABLE };
enum { GOING_COUNT = GOING_IMPASSABLE + 1 };

typedef struct Terrain {
    int32_t going, cover, blocks_sight;
} Terrain;

#define ROLES                                                                                      \
    "squad|lieutenant|senior-officer|medic|observer|machine-gun|mortar|sniper|flamethrower|"       \
    "anti-tank-team|spotter|gun|tank|tank-destroyer|assault-gun|self-propelled-artillery|"         \
    "anti-aircraft-vehicle|armoured-car|transport"
/* Infantry, then artillery, then fighting vehicles, then transports. */
typedef enum Role {
    ROLE_SQUAD,
    ROLE_LIEUTENANT,
    ROLE_SENIOR_OFFICER,
    ROLE_MEDIC,
    ROLE_OBSERVER,
    ROLE_MACHINE_GUN,
    ROLE_MORTAR,
    ROLE_SNIPER,
    ROLE_FLAMETHROWER,
    ROLE_ANTI_TANK_TEAM,
    ROLE_SPOTTER,
    ROLE_GUN,
    ROLE_TANK,
    ROLE_TANK_DESTROYER,
    ROLE_ASSAULT_GUN,
    ROLE_SELF_PROPELLED,
    ROLE_ANTI_AIRCRAFT,
    ROLE_ARMOURED_CAR,
    ROLE_TRANSPORT,
    ROLE_COUNT
} Role;

#define UNIT_TRAITS                                                                                \
    "open-topped|recce|slow|unreliable|armoured-all-round|slow-load|catches-fire|gyro|shield|"     \
    "flak|mounted"
enum {
    TRAIT_OPEN_TOPPED = 1 << 0,
    TRAIT_RECCE = 1 << 1,
    TRAIT_SLOW = 1 << 2,
    TRAIT_UNRELIABLE = 1 << 3,
    TRAIT_ALL_ROUND = 1 << 4,
    TRAIT_SLOW_LOAD = 1 << 5,
    TRAIT_CATCHES_FIRE = 1 << 6,
    TRAIT_GYRO = 1 << 7,
    TRAIT_SHIELD = 1 << 8,
    TRAIT_FLAK = 1 << 9,
    TRAIT_MOUNTED = 1 << 10, /* cavalry or motorcyclists, for the selectors alone */
};

enum { INEXPERIENCED, REGULAR, VETERAN, QUALITIES };
enum { DRIVE_TRACKED, DRIVE_HALF_TRACK, DRIVE_WHEELED };
enum { WEIGHT_NONE, WEIGHT_LIGHT, WEIGHT_MEDIUM, WEIGHT_HEAVY };
enum { CALLS_NOTHING, CALLS_ARTILLERY, CALLS_AIRCRAFT };

typedef struct Profile {
    int32_t role, army, quality, traits;
    FieldList cost, man_cost;
    int32_t men, min_men, max_men;
    int32_t arms, weapon, smgs, lmgs, bars, panzerfausts, tank_hunters, tough_fighters;
    int32_t bonus, calls, weight;
    int32_t damage_value, front_damage_value, drive, seats, tows, skirts, skirts_cost;
    int32_t turret, coaxial;
    FieldList hull, rear, pintle;
    const char *platoon;
    int32_t platoon_size, command, command_cost, free, reserve, outflank;
} Profile;

typedef struct Force {
    int32_t nation, home, deploys_first;
    const Node *platoons;
} Force;

enum { SELECTOR_ARMOURED, SELECTOR_REINFORCED };
enum { RADIO_NONE, RADIO_STANDARD, RADIO_NETWORK, RADIO_COMPANY, RADIO_BATTALION };

typedef struct Platoon {
    int32_t selector, radio;
    /* From prepare. */
    const char *name;
    const Node *node;
    int side;
} Platoon;

/* The arguments of the effect `place-marker`. */
typedef struct MarkerArgs {
    int32_t zone, points;
} MarkerArgs;

/* ---- Worked out at load ---- */

typedef enum Arc { ARC_ALL, ARC_TURRET, ARC_FRONT, ARC_REAR, ARC_COUNT } Arc;
typedef enum Face { FACE_FRONT, FACE_SIDE, FACE_REAR, FACE_TOP } Face;
/* What a unit did before firing; all but the first are an Advance. */
typedef enum Motion { MOTION_STILL, MOTION_PIVOT, MOTION_MOVE } Motion;
/* Who carries a weapon, which settles how many are left to fire. */
typedef enum Slot { SLOT_MOUNTED, SLOT_ARMS, SLOT_SMG, SLOT_BAR, SLOT_LMG, SLOT_ONE_SHOT } Slot;

/* One way of firing one of a unit's weapons, with the edition and national rules applied. */
typedef struct Mount {
    const char *name;
    Dist least, range;
    int shots, pen, traits, flame_dice, flame_extra;
    const Shell *shell; /* or NULL */
    int count;          /* at the start */
    Arc arc;
    Slot slot;
    bool indirect;
    bool instead;       /* it fires in place of the mount before it */
    unsigned group;     /* a bit for it and for each mount that it excludes */
    Motion most_motion; /* after more than this it cannot fire */
    bool steady;        /* no penalty for moving */
    bool national;      /* TW-UNT-11 improves it */
} Mount;

enum { MAX_MOUNTS = 8, MAX_MEN = 50 };

/* How ground is paid for. The first GAIT_PLANNED are Game.mobilities. */
typedef enum Gait {
    GAIT_FOOT_PLAN,
    GAIT_GUN_PLAN,
    GAIT_TRACKED_PLAN,
    GAIT_WHEELED,
    GAIT_PLANNED,
    GAIT_FOOT = GAIT_PLANNED,
    GAIT_FOOT_INDOORS,
    GAIT_FOOT_RUN,
    GAIT_TRACKED,
    GAIT_TRACKED_RUN,
    GAIT_GUN,
    GAIT_COUNT
} Gait;

/* A unit as the rules see it. It says nothing of who commands. */
typedef struct Kit {
    const Profile *profile;
    Role role;
    int quality, traits, nation_rules;
    int men, fewest_men, most_men, morale;
    int damage_value, front_damage_value;
    bool infantry, vehicle, armoured, enclosed, fighting_vehicle;
    bool team;    /* it serves one weapon */
    bool planted; /* and must stand still to fire it */
    bool staff;   /* an officer or a medic */
    bool sided;   /* its facing matters, to its armour or to its weapons */
    bool flame, turreted;
    Dist advance, run;
    Dist horizon;                 /* beyond which no fire passes, even after an enemy's move */
    Dist lunge;                   /* within which it thinks of an assault; 0 if it can make none */
    int pivots[2];                /* on an Advance, and on a Run */
    Gait gaits[2];                /* likewise */
    int platoon;                  /* in Charts.platoons, or NONE */
    int pattern;                  /* units that fight alike share one */
    const struct Threat *threats; /* its own, by the target's pattern */
    const struct Matchups *matchups; /* with each octet of the enemy */
    int entry_turn;                  /* the first on which it may come on by itself, or NONE */
    int hull;                        /* a vehicle's place in Charts.all_vehicles */
    int pin_penalty;                 /* to hit, for each of its pins, as the agents reckon it */
    int strikes;
    int mount_count;
    /* A bit for each mount. */
    uint8_t in_arc[ARC_COUNT];
    uint8_t fires_after[MOTION_MOVE + 1], unsteady;
    Mount mounts[MAX_MOUNTS];
} Kit;

/* What a gunner expects of one weapon against one target. */
typedef struct Volley {
    int16_t value[2][FACE_TOP]; /* thousandths of the target if all hit: [long range][face] */
    bool he;                    /* he would load HE */
} Volley;

/* What one unit's weapons can do to another. */
typedef struct Threat {
    unsigned useful;       /* a bit for each mount that can hurt or pin it */
    Dist reach;            /* of those */
    const Volley *volleys; /* by mount */
    int gauges;            /* where its own begin in Charts.gauges */
} Threat;

/* Some of a side's units. */
typedef struct Roster {
    int count;
    int *at;
} Roster;

enum { DIRECTION_LENGTH = 1 << 14 };

/* A front arc, as the inward normals of its two edges. The rear arc lies behind both. */
typedef struct Wedge {
    int64_t left_x, left_y, right_x, right_y;
} Wedge;

/* The squares of glimpse.h. */
typedef struct Grid {
    int columns, count;
    uint64_t per_x, per_y;   /* squares in 2^GRID_BITS of distance */
    const uint8_t *glimpses; /* [from * count + to]; NULL on a table too large for it to pay */
} Grid;

/* A unit's shelter is its cover, plus this if it is hidden. */
enum { SHELTER_HIDDEN = 4 };

typedef struct Charts {
    Kit *kits;
    int platoon_count;
    Platoon *platoons;
    Mobility gaits[GAIT_COUNT];
    Clearing clearings[GAIT_COUNT]; /* of what is barred to it, for all but the gaits of plans */
    TerrainMask going[GOING_COUNT];
    const Shell *barrage;
    Grid grid;
    size_t hulls_offset, octets_offset[SIDES];  /* in a Battle: see hulls.h and octets.h */
    size_t discs_offset, outlook_offset;        /* in the scratch, which begins with Sightings */
    int32_t cover_penalties[2][SHELTER_HIDDEN]; /* to hit a unit: [it is hidden][its cover] */
    const int32_t *gauges;                      /* see gauge.h */
    const int32_t *concerns;                    /* see Matchups */
    float arc_cosine; /* of the angle from a unit's facing to the edge of its front arc */
    Roster all_vehicles, observers, vehicles[SIDES], officers[SIDES], medics[SIDES];
    bool slow_load[SIDES];       /* some unit of the side has it */
    Point directions[FULL_TURN]; /* by bearing */
    Wedge wedges[FULL_TURN];     /* by facing */
} Charts;

/* ---- The state ---- */

/* In the order of their clauses, from TW_ORD_2_FIRE. */
typedef enum OrderDie {
    ORDER_NONE,
    ORDER_FIRE,
    ORDER_ADVANCE,
    ORDER_RUN,
    ORDER_AMBUSH,
    ORDER_RALLY,
    ORDER_DOWN,
} OrderDie;

/* What the agents make of a unit's condition; tw_form works it out. */
typedef struct Form {
    uint8_t punch;    /* percent of its fire that its losses leave */
    uint8_t menace;   /* the same, less the chance that it fails its order test */
    uint16_t penalty; /* to hit, for its pins and for want of a loader */
} Form;

enum { MOST_URGE = 9 * WORTH };

typedef struct Crew {
    uint32_t lane; /* where its part of an Octet begins, in the Battle */
    Form form;
    uint8_t order, pins;       /* see tw_order_put */
    int16_t square;            /* its place in the grid of glimpse.h */
    uint8_t armed[MAX_MOUNTS]; /* weapons that can still fire, by mount */
    uint8_t dry;               /* a bit for each mount that is spent */
    bool command;              /* secret: TW-CMD-1 */
    bool short_handed;         /* its team weapon has no loader */
    bool hidden, leader_lost, immobilised, wreck, rubble, escaped, jammed;
    int16_t jam; /* the bearing of a jammed turret from the hull */
    /* Indirect fire: at whom, where it stood, and the roll needed next. */
    int16_t ranged_target;
    uint8_t ranged_need;
    Point ranged_at;
    /* An observer's strike. */
    uint8_t strikes;
    bool strike_called;
    int16_t strike_target;
    Point strike_at;
    /* Its side's own notes. */
    int16_t urge; /* how much it gains by acting early */
    bool stalled; /* its last order got it little nearer its goal, or delivered its passengers */
} Crew;

typedef enum Phase { PHASE_SET_UP, PHASE_TURN_START, PHASE_ORDERS } Phase;

typedef struct Battle {
    Rng draws; /* secret: this turn's, from the bag */
    int16_t bag[SIDES];
    bool has_ordered[SIDES];     /* this turn */
    int16_t snap_officer, snaps; /* TW-ED2-2: further units that he may still activate */
    bool snapped;                /* he activated the unit that is being ordered */
    int16_t hidden_count, rubble_count;
    Point entry; /* where the unit being ordered would come on */
    bool marker_in_play;
    int16_t marker_bearer, marker_turn; /* who has it, or NONE, and since when */
    int16_t marker_zone;                /* where it was placed, until it is moved; then NONE */
    Point marker;
    int32_t marker_points;
    Crew crews[];
} Battle;

static inline const Params *tw_params(const Game *game) { return game->params; }
static inline const Charts *tw_charts(const Game *game) { return game->charts; }
static inline bool tw_second_edition(const Game *game) { return tw_params(game)->edition == 2; }
static inline const Kit *tw_kit(const Game *game, int unit) { return &tw_charts(game)->kits[unit]; }
static inline const Force *tw_force(const Game *game, int side) {
    return game->sides[side].profile;
}
static inline Battle *tw_battle(const Play *play) { return play->own; }
static inline Crew *tw_crew(const Play *play, int unit) { return &tw_battle(play)->crews[unit]; }
static inline void tw_count(Play *play, int measure) { play->state->measures[measure]++; }

static inline const Threat *tw_threat(const Game *game, int attacker, int target) {
    return &tw_kit(game, attacker)->threats[tw_kit(game, target)->pattern];
}

/* 0 to 359, for degrees within a full turn of that. */
static inline int tw_bearing(int degrees) {
    return degrees < 0 ? degrees + FULL_TURN : degrees >= FULL_TURN ? degrees - FULL_TURN : degrees;
}

/* The turn from one bearing to another that is within a turn and a half of it: -180 to 179. */
static inline int tw_turn_between(int from, int to) {
    return tw_bearing(to - from + HALF_TURN) - HALF_TURN;
}
