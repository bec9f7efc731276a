/* East Ablaze's data: what a scenario says, what is worked out from it once, and the state. */
#pragma once

#include <string.h>

#include "sim/core/deck.h"
#include "sim/core/transport.h"

typedef enum ClauseName {
#define CLAUSE(name, ...) name,
#include "rules/east-ablaze/clauses.def"
#undef CLAUSE
    EA_CLAUSES
} ClauseName;

typedef struct Params {
#define PARAM(name, ...) int32_t name;
#include "rules/east-ablaze/params.def"
#undef PARAM
} Params;

enum {
    MOST_FIGURES = 40, /* in a unit */
    MOST_WEAPONS = 12, /* on a vehicle */
    MOST_CREW = 12,
    MOST_MOUNTS = MOST_WEAPONS + MOST_CREW,
    BASE = INCH,         /* EA-CORE-3: the width of a figure's base */
    HULL = 3 * INCH / 2, /* from a vehicle's centre to its side */
    WORST_GRADE = 5,     /* C5, M5 */
    NEED_HOPELESS = 8,   /* a roll to hit that cannot be made */
    HUNDREDTHS = 100,
    CERTAIN = 1000, /* chances and expected losses are in thousandths */
};

/* Where a figure stands from its unit's centre: x in the low half and y in the high, each signed.
 * An array of these is read and written by whole sets of lanes. */
typedef uint32_t Spot;

static inline Spot spot_of(Point point) { return (uint16_t)point.x | (uint32_t)point.y << 16; }
static inline Point spot_point(Spot spot) { return (Point){(int16_t)spot, (int32_t)spot >> 16}; }

/* A bit for each of a unit's figures, or of its mounts. */
typedef uint64_t FigureMask;

static inline FigureMask figure_bit(int i) { return UINT64_C(1) << i; }

/* ---- Catalogs ---- */

enum { CATALOG_WEAPONS, CATALOG_GAITS, CATALOG_OPTIONS };
enum { GAIT_FOOT }; /* the first of `gaits` */

typedef enum Shot { SHOT_BULLET, SHOT_PIERCING, SHOT_FLAME, SHOT_SHELL, SHOT_LOBBED } Shot;
typedef enum Sniping { SNIPING_NONE, SNIPING_FULL, SNIPING_JINGAL, SNIPINGS } Sniping;

typedef struct Weapon {
    Dist near, far, least, radius;
    int32_t dice, to_hit, shot, sniping;
} Weapon;

typedef struct Gait {
    int32_t dice, difficult_dice;
    Dist bonus;
} Gait;

/* The first five belong to single figures. */
#define TRAIT_NAMES                                                                                \
    "nco|marksman|engineer|lance|rifle-grenades|irregular|unpredictable|close-order|warriors|"     \
    "ferocious|stubborn|bombs|ill-equipped|cossacks|lucky|commissar|rabble-rouser|aa|obsolete|"    \
    "quick-fire|smoke|shield|horse-drawn|pre-1918|front-armour|side-armour|top-armour|"            \
    "thick-front|tracked|tows"
typedef enum Trait {
    NCO = 1 << 0,
    MARKSMAN = 1 << 1,
    ENGINEER = 1 << 2,
    LANCE = 1 << 3,
    RIFLE_GRENADES = 1 << 4,
    IRREGULAR = 1 << 5,
    UNPREDICTABLE = 1 << 6,
    CLOSE_ORDER = 1 << 7,
    WARRIORS = 1 << 8,
    FEROCIOUS = 1 << 9,
    STUBBORN = 1 << 10,
    BOMBS = 1 << 11,
    ILL_EQUIPPED = 1 << 12,
    COSSACKS = 1 << 13,
    LUCKY = 1 << 14,
    COMMISSAR = 1 << 15,
    RABBLE_ROUSER = 1 << 16,
    ANTI_AIRCRAFT = 1 << 17,
    OBSOLETE = 1 << 18,
    QUICK_FIRE = 1 << 19,
    SMOKE = 1 << 20,
    SHIELD = 1 << 21,
    HORSE_DRAWN = 1 << 22,
    PRE_1918 = 1 << 23,
    FRONT_ARMOUR = 1 << 24,
    SIDE_ARMOUR = 1 << 25,
    TOP_ARMOUR = 1 << 26,
    THICK_FRONT = 1 << 27,
    TRACKED = 1 << 28,
    TOWS = 1 << 29,
    FIGURE_TRAITS = IRREGULAR - 1,
    ARMOUR = FRONT_ARMOUR | SIDE_ARMOUR | TOP_ARMOUR,
} Trait;

/* An entry of `options`: what buying it does. */
typedef struct Extra {
    int32_t adds, removes, needs;
    const char *group;
    int32_t weapon, turret;
    FieldList for_weapons;
    int32_t gait, cavalry_gait, gun_gait, limbered_gait;
    Dist radius;
    int32_t crew, capacity, spare_hulls;
} Extra;

typedef enum Role {
    ROLE_COMMANDER,
    ROLE_STAFF,
    ROLE_OBSERVER,
    ROLE_CHARACTER,
    ROLE_MEDIC,
    ROLE_SNIPER,
    ROLE_INFANTRY,
    ROLE_CAVALRY,
    ROLE_HMG,
    ROLE_GUN,
    ROLE_VEHICLE,
    ROLE_BOAT,
    ROLE_OFF_TABLE,
    ROLE_UNPRICED,
} Role;

typedef struct Profile {
    int32_t figures, grade, morale, leadership, ability;
    const Node *options, *figure_options;
    int32_t ill_equipped, limbered;
    const char *attached;
    Point planned_point;
    FieldList planned_turns;
    int32_t planned_smoke;

    int32_t role, cost, rating_cost, price_multiple, upgrade_multiple;
    FieldList ratings;
    const char *priced_as;
    const Node *unit_prices, *figure_prices, *once_prices;
    int32_t weapon, sidearm, grenade, gait, traits, crew, capacity, bulk;
    Dist radius;
} Profile;

typedef enum Going {
    GOING_GOOD,
    GOING_DIFFICULT,
    GOING_ROAD,
    GOING_BUILDING,
    GOING_WATER,
    GOING_FORD,
    GOING_BRIDGE,
} Going;
typedef enum Veil { SIGHT_CLEAR, SIGHT_VEILED, SIGHT_BLOCKED } Veil;

typedef struct Terrain {
    int32_t going, cover, sight, rough;
} Terrain;

/* `home` is an Edge, or EDGE_COUNT for the nearest. */
typedef struct Army {
    int32_t home;
} Army;

/* ---- Worked out at load ---- */

/* A figure's ground: a level of cover, or this. */
enum { GROUND_ROUGH = COVER_LEVELS, GROUNDS };

typedef struct Figure {
    int16_t weapon;
    uint8_t traits; /* FIGURE_TRAITS */
    uint8_t ground;
    bool specialist;
    bool fired; /* from this turn's Overwatch */
} Figure;

/* A weapon that a crew serves, with the unit's options worked in. */
typedef struct Mount {
    Weapon weapon;
    int entry;
    bool fixed;   /* it covers only the front arc */
    bool sidearm; /* a crewman's pistol */
} Mount;

/* Those of a unit's weapons that are alike, for estimates. */
typedef struct Battery {
    const Weapon *weapon;
    int count;
    bool fixed;
    bool common;            /* they fall with the rank and file */
    uint8_t limits;         /* of Limit */
    int need[2];            /* hit_plain_need, at short and at long range */
    int effect;             /* its place in a target's Kit.tolls */
    const int16_t *chances; /* to hit, by the roll needed */
} Battery;

/* What may keep a weapon from a shot that is in range. */
typedef enum Limit { NEEDS_ARC = 1 << 0, NEEDS_SIGHT = 1 << 1, NEEDS_A_CROWD = 1 << 2 } Limit;

/* What one hit is expected to cost a unit: by its ground or, for a vehicle, the face struck, and
 * then at short and at long range. */
typedef struct Toll {
    int32_t losses[GROUNDS][2];
} Toll;

/* The share of each of eight enemies that a unit's fire should destroy, up to each distance. */
typedef struct Marks {
    float within[HARM_BANDS][LANES], share[HARM_BANDS][LANES];
} Marks;

/* A unit as bought. */
typedef struct Kit {
    Role role;
    int grade, morale; /* class and morale */
    int rating;        /* Leadership or Ability */
    int32_t traits;    /* its own, and every trait of any figure */
    int size;          /* figures or gun crew; 1 for a vehicle */
    int crew;
    int capacity, bulk, spare_hulls;
    Dist radius; /* of an off-table gun's blast */
    Gait gait, limbered_gait;
    int mobility;
    Dist reach;                   /* of its longest weapon */
    bool snipes, lobs, has_fixed; /* of any of its weapons */
    bool lopsided;                /* its front and its sides are not alike */
    int host;                     /* `attached`, or NONE */
    const Weapon *grenade;
    Dist girth;                 /* from the centre of one of its figures to the edge of the base */
    Dist least_roll, led_bonus; /* EA-MOVE-2, EA-LEAD-2 */
    int spare_markers;          /* EA-OPT-2: added to each threshold */
    bool blasts;                /* its chief weapon takes no heed of cover */
    const Marks *marks;         /* of each enemy */
    uint32_t figures_at, spots_at; /* in the state */
    int body;                      /* its place in Charts.bodies, or NONE */
    Figure *figures;
    int mount_count, battery_count;
    Mount *mounts;
    Battery *batteries;
    Toll *tolls;                    /* by Battery.effect */
    int8_t exposure[2][GROUNDS][2]; /* hit_exposure: standing or routing, then as a Toll */
} Kit;

typedef struct Building {
    Point low, high;
} Building;

/* Positions in Game.mobilities, which weigh difficult going for planning. */
typedef enum Mover {
    MOVER_FOOT,
    MOVER_OUTDOOR, /* barred from buildings: horses, tracks, and crowds too big to fit */
    MOVER_WHEELS,  /* and from difficult going */
    MOVER_BOAT,
    MOVER_KINDS
} Mover;

/* Some of a side's units, in order. */
typedef struct Roster {
    const int16_t *first, *end;
} Roster;

/* Figures in ranks, facing north. */
typedef struct Formation {
    const Spot *spots;
    Dist spread;
} Formation;

typedef enum Drill { DRILL_OPEN, DRILL_CLOSE, DRILL_INDOORS, DRILLS } Drill;

typedef struct Charts {
    const Weapon *weapons;
    Mobility brisk[MOVER_KINDS]; /* keeps out of difficult going */
    Mobility slow[MOVER_KINDS];  /* crosses it, inch for inch */
    TerrainMask difficult, rough, buildings;
    TerrainMask hindering[MOVER_KINDS]; /* the types that `brisk` keeps out of */
    Edge home[SIDES];
    /* Bodies take up room and block sight: they are all units but individuals and off-table guns.
     * The second side's follow the first's. */
    Roster bodies[SIDES], transports[SIDES], off_table[SIDES];
    Roster watchmen[SIDES]; /* those of a sort that may go on Overwatch */
    UnitMask body_mask, troops_mask;
    Formation formations[DRILLS][MOST_FIGURES + 1]; /* for so many figures */
    Dist widest;                                    /* the most that any unit spreads */
    int16_t hit_chances[SNIPINGS][NEED_HOPELESS + 1];
    int building_count;
    Building *building_boxes;
    int most_clouds;
    size_t footprints_at, quarries_at[SIDES], clouds_at, cards_at, breaches_at;
    const void *opening; /* the system's part of the state as a game begins */
    Kit kits[];
} Charts;

/* ---- State ---- */

typedef enum Ammo { AMMO_NORMAL, AMMO_LOW, AMMO_OUT } Ammo;

typedef struct Troop {
    Point formed_at;         /* the centre about which its figures were laid out, */
    int16_t formed;          /* and how many */
    TerrainMask terrain;     /* at its centre */
    Dist spread;             /* from the centre to its farthest figure */
    int16_t building;        /* or NONE */
    int16_t leader;          /* the attached Leader who counts, or NONE */
    int16_t companion, next; /* its first attached individual, and the one after him; or NONE */
    int16_t barred;          /* EA-WATCH-3: the target that it may not shoot at, or NONE */
    int32_t hope;            /* the worth of the shot that it went on Overwatch for */
    uint32_t mounts_fired;   /* from this turn's Overwatch */
    int8_t leadership;       /* of `leader`, or 0 */
    int16_t substitutes;     /* attached C1 figures */
    uint8_t markers, ammo;
    uint8_t casualty_tests, other_tests; /* morale tests owed for the attack in hand */
    uint8_t crew, spare_hulls;           /* vehicles */
    bool routing, close_order, limbered, stalled, immobile;
    bool watching, watch_fired;
    bool holds_card;    /* it has yet to act this turn */
    bool carried_along; /* it has moved with its host this turn */
    bool gift_used;     /* its once a turn: a test skipped, an execution, an off-table shot */
    bool luck_used;
    bool engaged;         /* it fired on its last card */
    bool thwarted;        /* its last Fire action found no shot */
    bool moved, marching; /* it has moved this turn, and last turn */
    bool straddles;       /* its figures may stand on different ground */
    bool on_objective;    /* ea_about_objective */
} Troop;

/* Discs about all the bases of eight bodies, as each last stood on the table. */
typedef struct Footprints {
    float x[LANES], y[LANES], radius[LANES];
} Footprints;

/* Eight of a side's units, as targets. */
typedef struct Quarries {
    float spread[LANES];
    float appeal[2][LANES]; /* ea_appeal, by `blast` */
} Quarries;

typedef struct Cloud {
    Disc disc;
    int32_t last_turn;
} Cloud;

typedef enum Stage { STAGE_SETUP, STAGE_TURN, STAGE_CARDS } Stage;

/* The system's part of a state begins with this; Charts says where the rest lies. */
typedef struct Own {
    int32_t stage;
    ColourDeck deck;
    int32_t cards[SIDES], played[SIDES]; /* in each side's order, and drawn from it */
    int32_t cloud_count;
    int32_t watchers[SIDES];       /* units on Overwatch as the cards were ordered */
    int32_t owing_from, owing_end; /* only these units owe morale tests */
} Own;

typedef enum MeasureName {
    MEASURE_MELEES,
    MEASURE_ROUTS,
    MEASURE_BOMB_ATTACKS,
    MEASURE_OVERWATCH_VOLLEYS,
    MEASURE_AMMUNITION_LOSSES,
    MEASURE_VEHICLES_LOST,
    MEASURE_LEADERS_LOST,
    EA_MEASURES
} MeasureName;

/* What dice are for. An activation's own stream is 0. */
enum { PURPOSE_OVERWATCH = 1, PURPOSE_PLANNED_FIRE, PURPOSE_ACTIVATION };

static inline const Params *ea_params(const Play *play) { return play->game->params; }
static inline const Charts *ea_charts(const Play *play) { return play->game->charts; }
static inline const Kit *ea_kit(const Play *play, int unit) { return &ea_charts(play)->kits[unit]; }
static inline Own *ea_own(const Play *play) { return play->own; }
static inline void *ea_part(const Play *play, size_t offset) { return (char *)play->own + offset; }

static inline Troop *ea_troop(const Play *play, int unit) {
    return (Troop *)(ea_own(play) + 1) + unit;
}

/* The first Unit.strength are alive. A vehicle is one figure. */
static inline Figure *ea_figures(const Play *play, int unit) {
    return ea_part(play, ea_kit(play, unit)->figures_at);
}

/* Where they stand, from Troop.formed_at. */
static inline Spot *ea_spots(const Play *play, int unit) {
    return ea_part(play, ea_kit(play, unit)->spots_at);
}

/* In the order of Charts.bodies. */
static inline Footprints *ea_footprints(const Play *play) {
    return ea_part(play, ea_charts(play)->footprints_at);
}

static inline Quarries *ea_quarries(const Play *play, int side) {
    return ea_part(play, ea_charts(play)->quarries_at[side]);
}

static inline Cloud *ea_clouds(const Play *play) {
    return ea_part(play, ea_charts(play)->clouds_at);
}

/* A side's action cards, in its secret order. */
static inline int16_t *ea_cards(const Play *play, int side) {
    return (int16_t *)ea_part(play, ea_charts(play)->cards_at) + play->game->sides[side].first;
}

/* By building. */
static inline bool *ea_breaches(const Play *play) {
    return ea_part(play, ea_charts(play)->breaches_at);
}

/* for (EACH_OF(roster, unit)) visits each `*unit`, on the table or not. */
#define EACH_OF(roster, unit)                                                                      \
    const int16_t *unit = (roster).first, *end_ = (roster).end;                                    \
    (unit) < end_;                                                                                 \
    (unit)++

/* for (EACH_COMPANION(play, host, companion)) visits the individuals attached to a unit. The
 * body may take him out of it. */
#define EACH_COMPANION(play, host, one)                                                            \
    int(one) = ea_troop((play), (host))->companion;                                                \
    (one) != NONE;                                                                                 \
    (one) = ea_troop((play), (one))->next

static inline bool roster_empty(Roster roster) { return roster.first == roster.end; }

static inline bool kit_is_leader(const Kit *kit) { return kit->role <= ROLE_STAFF; }
static inline bool kit_can_attach(const Kit *kit) { return kit->role <= ROLE_MEDIC; }
static inline bool kit_is_individual(const Kit *kit) { return kit->role <= ROLE_SNIPER; }

static inline bool kit_is_troops(const Kit *kit) {
    return kit->role == ROLE_INFANTRY || kit->role == ROLE_CAVALRY;
}

static inline bool kit_is_served(const Kit *kit) {
    return kit->role == ROLE_HMG || kit->role == ROLE_GUN;
}

static inline bool kit_is_vehicle(const Kit *kit) {
    return kit->role == ROLE_VEHICLE || kit->role == ROLE_BOAT;
}

/* A vehicle with nothing but its crew's pistols. */
static inline bool kit_is_unarmed(const Kit *kit) {
    return kit_is_vehicle(kit) && (kit->mount_count == 0 || kit->mounts->sidearm);
}
