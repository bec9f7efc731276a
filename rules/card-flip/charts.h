/* What a card-flip scenario says, and what is worked out from it once. */
#pragma once

#include "sim/core/unit.h"
#include "sim/space/points.h"

enum {
#define CLAUSE(name, id, basis, when, text) name,
#include "clauses.def"
#undef CLAUSE
    CF_CLAUSE_COUNT
};

/* What a result card does (CF-CARD-1). Those from CF_HALT on wait for the next turn. */
typedef enum CfResult {
    CF_DESTROYED,
    CF_EXPLODES,
    CF_IMMOBILE,
    CF_MG_LOST,
    CF_HALT,
    CF_DAZED,
    CF_REVERSE,
    CF_RIGHT,
    CF_LEFT
} CfResult;

typedef struct CfParams {
#define PARAM(name, kind, fallback, least, most, clause, basis, help) int32_t name;
#include "params.def"
#undef PARAM
    FieldList result_cards; /* a CfResult for each rank from 2 to ace */
} CfParams;

typedef enum CfRole { CF_INFANTRY, CF_WEAPONS, CF_SPOTTER, CF_GUN, CF_TANK, CF_TRANSPORT } CfRole;
typedef enum CfWeight { CF_SOFT, CF_LIGHT, CF_HEAVY } CfWeight;

typedef enum CfWeapon {
    CF_UNARMED,
    CF_LIGHT_MG,
    CF_HEAVY_MG,
    CF_LIGHT_MORTAR,
    CF_HEAVY_MORTAR,
    CF_LIGHT_GUN,
    CF_HEAVY_GUN,
    CF_RIFLE,
    CF_BAZOOKA,
    CF_PANZERFAUST,
    CF_AT_RIFLE,
    CF_SNIPER,
    CF_WEAPON_COUNT
} CfWeapon;

typedef struct CfProfile {
    int32_t role, cost, weapon, armour, tracked, mg, nation;
    int32_t support; /* 0 for the light MG, 1 for the light mortar */
    int32_t special; /* 0 for none, then from CF_BAZOOKA on */
    const char *column;
} CfProfile;

typedef struct CfSide {
    int32_t nation, unaware;
    int32_t posture; /* 1 to defend */
} CfSide;

typedef struct CfNation {
    int32_t massed;
} CfNation;

typedef enum CfGoing {
    CF_OPEN,
    CF_ROUGH,
    CF_DIFFICULT,
    CF_BUILDING,
    CF_RIVER,
    CF_ROAD,
    CF_FORD,
    CF_BRIDGE
} CfGoing;
typedef enum CfSight { CF_CLEAR, CF_SCREENS, CF_BLOCKS } CfSight;

typedef struct CfTerrain {
    int32_t going, cover, sight;
} CfTerrain;

/* Game.mobilities: one of each drive, and on a board with bridges one more that shuns them. */
typedef enum CfDrive { CF_FOOT, CF_WHEELS, CF_TRACKS, CF_DRIVES } CfDrive;

typedef enum CfFace { CF_FRONT, CF_SIDE, CF_REAR, CF_FACES } CfFace;

/* What the fire tables tell apart in a target: its build, with a place for each face of armour;
 * its cover; and whether it is prone. */
typedef enum CfBuild {
    CF_MEN,
    CF_GUN_CREW,
    CF_SOFT_VEHICLE,
    CF_LIGHT_ARMOUR,
    CF_HEAVY_ARMOUR = CF_LIGHT_ARMOUR + CF_FACES,
    CF_BUILDS = CF_HEAVY_ARMOUR + CF_FACES
} CfBuild;
enum { CF_ROWS = CF_BUILDS * COVER_LEVELS * 2, CF_BANDS = 4 };

typedef struct CfChance {
    uint8_t needs;          /* as cf_needs, with no bonus */
    bool modified, covered; /* by CF-FIRE-5 in any way, and by cover */
} CfChance;

/* One weapon's chances: at point blank, at close range, farther, and out of range. */
typedef struct CfFireTable {
    Dist bands[CF_BANDS - 1]; /* where each but the first begins */
    CfChance chances[CF_ROWS][CF_BANDS];
    float blows[CF_ROWS][CF_BANDS]; /* for agents: of a stand or vehicle, what one die destroys */
} CfFireTable;

typedef struct CfShellTable {
    Dist least;   /* range */
    Dist radius;  /* of a burst */
    float caught; /* for agents: stands under a burst that lands among many */
} CfShellTable;

enum {
    CF_MOST_STANDS = POINTS_AT_ONCE,
    CF_STAND_ROOM = 16,
    CF_MOST_FIGURES = 6,
    CF_MOST_MG_DICE = 20
};

/* A byte for each stand, in two words, so that they can be masked and summed at once. */
typedef union CfFigures {
    uint8_t on[CF_STAND_ROOM];
    uint64_t words[2];
} CfFigures;

static inline CfFigures cf_figures_among(CfFigures figures, CfFigures mask) {
    return (CfFigures){
        .words = {figures.words[0] & mask.words[0], figures.words[1] & mask.words[1]}};
}

static inline int cf_figures_total(CfFigures figures) {
    return (int)((figures.words[0] + figures.words[1]) * 0x0101010101010101U >> 56);
}

/* How many stands have any. */
static inline int cf_figures_stands(CfFigures figures) {
    for (int i = 0; i < 2; i++)
        figures.words[i] = (figures.words[i] + 0x0707070707070707U) >> 3 & 0x0101010101010101U;
    return cf_figures_total(figures);
}

/* A bit for each stand that has any. */
static inline unsigned cf_figures_bits(CfFigures figures) {
    unsigned bits = 0;
    for (int i = 0; i < 2; i++) {
        uint64_t any = (figures.words[i] + 0x0707070707070707U) >> 3 & 0x0101010101010101U;
        if (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__) any = __builtin_bswap64(any);
        bits |= (unsigned)(any * 0x0102040810204080U >> 56) << 8 * i;
    }
    return bits;
}

typedef struct CfArms {
    int rifles, mg_dice, mortars;
    CfWeapon mg, gun, special;
} CfArms;

/* One unit as it starts the game. */
typedef struct CfUnit {
    CfRole role;
    CfWeight armour;
    CfBuild build;
    CfDrive drive;
    CfWeapon weapon;  /* its gun, its weapon stands' or its support stand's */
    CfWeapon special; /* its last stand, if it has one */
    CfArms arms;      /* of a vehicle, or of one weapon stand and the special */
    bool vehicle, has_mg, massed;
    Dist move;
    Dist reach;      /* of its longest weapon */
    int menace;      /* for agents: percent of its worth that it counts for as a target */
    int column;      /* the first unit of its column, or NONE */
    int stand_count; /* weapon stands first, then rifles, the leader, the special */
    int first_stand; /* among all units' */
    int weapon_stands;
    int leader; /* a stand, or NONE */
    uint8_t figures[CF_STAND_ROOM];
    CfFigures shown[2];          /* masks: before and after any special has shown itself */
    CfFigures crews, rifles;     /* masks; leaders fire as riflemen (CF-FIRE-6) */
    Point slots[CF_MOST_STANDS]; /* about the unit's centre */
} CfUnit;

typedef struct CfCharts {
    const CfUnit *units;
    int stand_count; /* of them all */
    UnitMask vehicles, transports, on_foot;
    UnitMask spaced; /* infantry and weapon units, which keep `unit_spacing` apart */
    Dist range[CF_WEAPON_COUNT];
    CfFireTable fire[CF_WEAPON_COUNT];
    CfShellTable shells[CF_WEAPON_COUNT];
    TerrainMask river, bridge, road; /* those on the board; bridges are roads too */
    /* What moves really cost. Routes are planned with Game.mobilities, which also fear the current.
     */
    Mobility walking[CF_DRIVES];
    Mobility wading;   /* under bridges, not over them */
    Mobility dry_shod; /* on foot, with rivers barred */
    int card_harm;     /* thousandths of a vehicle that one result card is worth */
    /* Thousandths of a figure that a stand expects to lose in melee, by its figures and the
     * other's. */
    int16_t melee_loss[CF_MOST_FIGURES + 1][CF_MOST_FIGURES + 1];
    Harm tank_hunting;         /* of an anti-tank special on armour */
    Zone defences[EDGE_COUNT]; /* pick-up games: where the defender of each edge sets up */
} CfCharts;

static inline const CfParams *cf_params(const Game *game) { return game->params; }
static inline const CfCharts *cf_charts(const Game *game) { return game->charts; }
static inline const CfUnit *cf_unit(const Game *game, int unit) {
    return &cf_charts(game)->units[unit];
}

static inline bool cf_is_mortar(CfWeapon weapon) {
    return weapon == CF_LIGHT_MORTAR || weapon == CF_HEAVY_MORTAR;
}
static inline bool cf_is_gun(CfWeapon weapon) {
    return weapon == CF_LIGHT_GUN || weapon == CF_HEAVY_GUN;
}
static inline bool cf_is_anti_tank(CfWeapon weapon) {
    return weapon >= CF_BAZOOKA && weapon <= CF_AT_RIFLE;
}
static inline bool cf_is_mg(CfWeapon weapon) {
    return weapon == CF_LIGHT_MG || weapon == CF_HEAVY_MG;
}

/* forces.c: builds, prices and checks the units. */
void cf_muster(Loader *loader, CfCharts *charts);
/* chance.c: fills in the fire tables, from the ranges and `card_harm`. */
void cf_chart_fire(const Game *game, CfCharts *charts);
/* charts.c */
void cf_prepare(Loader *loader);
