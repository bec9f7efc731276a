/* A scenario, loaded: everything that is the same in each of its games. Shared between threads. */
#pragma once

#include <stdlib.h>

#include "sim/ai/plan.h"
#include "sim/core/system.h"
#include "sim/scenario/event.h"
#include "sim/scenario/victory.h"
#include "sim/space/table.h"

typedef enum Placement {
    PLACE_NONE,   /* the scenario says nothing: an error unless prepare clears `needs_place` */
    PLACE_AT,     /* `at` */
    PLACE_DEPLOY, /* `deploy: ZONE` */
    PLACE_ARRIVE, /* `arrive: {turn, zone or at}`; with no turn, it waits for dice or an event */
    PLACE_ABOARD, /* `aboard: UNIT`; copies fill that unit's copies in turn */
} Placement;

/* Shapes for drawing a unit. */
typedef enum Glyph {
    GLYPH_INFANTRY,
    GLYPH_CAVALRY,
    GLYPH_LEADER,
    GLYPH_WEAPON,
    GLYPH_GUN,
    GLYPH_TANK,
    GLYPH_TRUCK,
    GLYPH_BOAT,
    GLYPH_TRAIN,
    GLYPH_AIRCRAFT,
} Glyph;

enum { COVER_NONE, COVER_LIGHT, COVER_HEAVY, COVER_LEVELS };
enum { DEPLOY_SPACING = 3 * INCH };

/* What the kernel and the agents need to know of a unit, whatever the system. */
typedef struct Ability {
    int strength;   /* figures at the start; 1 for a vehicle or a counter */
    int worth;      /* in any scale, by default its points; the loader brings the mean to WORTH */
    int grip;       /* percent: how much it counts toward holding a zone; 0 if it cannot */
    int mobility;   /* which of Game.mobilities plans its routes */
    Dist pace;      /* open ground that it can count on in a turn, hurrying; 0 if it cannot move */
    Dist top_pace;  /* the most that it could ever cover in a turn */
    bool rides;     /* it can be carried, and so go as fast as its side's fastest */
    bool off_board; /* it acts from off the board and is never placed */
    uint8_t exposure[COVER_LEVELS]; /* percent of harm that gets through each level of cover */
    Glyph glyph;
} Ability;

/* One copy of an entry of `units`. Each side's units are contiguous, in file order. */
typedef struct UnitInfo {
    const char *name;  /* "rifles", or "rifles-2" where there are several copies */
    const char *group; /* "rifles" */
    const char *type;
    const Node *node; /* its entry, for the place of an error */
    uint64_t id;      /* from side, group and copy: it names the unit's dice */
    int side, copy;   /* copies count from 0 */
    int type_index;
    int kind; /* units with equal profiles share one */
    /* `attendant: TYPE`, or a whole unit entry, in a type or a unit adds a free unit right after
     * it, named "gun-2-spotter" and placed like it by default. Attendants are not counted as
     * units of the force. These two link the pair, and are otherwise NONE. */
    int attendant, master;
    const void *profile;

    Placement placement;
    Point at;    /* when `zone` is NONE. On a table, copies stand abreast, 3" apart */
    int facing;  /* or NONE: toward the enemy */
    int zone;    /* of deployment or arrival, or NONE */
    int turn;    /* of arrival, or NONE */
    int carrier; /* or NONE */
    bool hidden; /* `hidden: true` */

    /* From prepare. */
    bool needs_place; /* starts true */
    bool waits;       /* the rules bring it on, though it has no turn of arrival */
    int32_t points;   /* hundredths, through loader_charge */
    Dist spacing;     /* from its friends when it sets up on a table; starts as DEPLOY_SPACING */
    Ability ability;
    Dist reach;                     /* from the loader: the farthest that it can harm any enemy */
    const struct Matchup *matchups; /* from the loader; see sim/ai/matchup.h */
} UnitInfo;

/* Those of a mask that are in one Blips of their side. */
typedef struct MaskPart {
    uint32_t blips, bits;
    int16_t first; /* the unit of bit 0 */
} MaskPart;

/* Some of a game's units, as a bit for each. Build it once, in `prepare`, from {0}. */
typedef struct UnitMask {
    MaskPart *parts[SIDES], *end[SIDES]; /* in order, and none empty */
} UnitMask;

/* A line of a side's bill. */
typedef struct Charge {
    int unit; /* or NONE */
    int32_t points;
    const char *text;
    struct Charge *next;
} Charge;

typedef enum GoalKind {
    GOAL_HOLD,  /* be in control when it is judged */
    GOAL_ENTER, /* have units there when it is judged */
    GOAL_EXIT,  /* leave the board through it */
    GOAL_GUARD, /* the enemy wants to leave through it or to stand in it */
} GoalKind;

/* Something that the victory conditions ask of a side. */
typedef struct Goal {
    GoalKind kind;
    int zone;
    UnitSet of; /* the units that count */
    bool early; /* it can decide the game before the last turn */
} Goal;

typedef struct Side {
    const char *name;
    const Node *node;
    int first, end; /* its units */
    const void *profile;
    int32_t points; /* hundredths */
    Charge *bill;
    int plan_count; /* the first is its default */
    const Plan *plans;
    int goal_count; /* from goals_derive */
    const Goal *goals;
    Point home;       /* the middle of where the scenario starts its units */
    bool wants_kills; /* kills can win it the game */
} Side;

typedef struct Balance {
    int side;
    int32_t band[2], max_draws; /* hundredths of a percent */
    int fixed_count;
    const char **fixed;
} Balance;

/* `playtests: {wins, losses, draws}`, for the balance side; all 0 when absent. */
typedef struct Playtests {
    int32_t wins, losses, draws;
} Playtests;

struct Game {
    Arena *arena;
    const RuleSystem *system;
    const Node *root; /* what it was loaded from, which must outlive it */
    const char *title, *description;
    int turns;
    const void *params;
    const bool *applies; /* by clause: false for other scenarios' clauses */

    const Board *board;
    int zone_count; /* north-edge, east-edge, south-edge, west-edge, then the scenario's */
    const Zone *zones;
    Catalog unit_types, terrain_types;
    const Catalog *catalogs; /* as RuleSystem.catalogs */
    const char **terrain_looks;

    Side sides[SIDES];
    int unit_count, kind_count;
    UnitInfo *units;
    const uint8_t *cover_map; /* by square inch of a table; COVER_LEVELS where it is mixed */
    UnitMask principals;      /* all but attendants */
    const Harm *harms;        /* [attacker's kind * kind_count + target's kind], or NULL */

    int event_count, victory_count, point_rule_count;
    const Event *events;
    uint32_t events_on[TRIGGERS][SIDES]; /* a bit for each that a trigger for a side sets off */
    const VictoryRule *victory;
    const PointRule *point_rules;
    Balance balance;
    Playtests playtests;

    /* From prepare. */
    int max_turns;       /* starts as `turns`; more where the rules can prolong a game */
    size_t state_size;   /* of the system's part of a state */
    size_t scratch_size; /* of Play.scratch */
    const void *charts;  /* whatever else the system works out once */
    int mobility_count;
    Mobility mobilities[MAX_MOBILITIES];
    int route_caution; /* the most, in percent, by which a planned route overstates a move */
    int contacts;      /* how many enemies a survey weighs; starts as the most, SURVEY_CONTACTS */
    Sight sight;       /* on a table */
    TerrainMask cover[COVER_LEVELS]; /* the types that give each level, on a table */

    /* From goals_derive: a bit for each zone. Prepare may add to both. */
    uint64_t contested;  /* control is recorded each turn */
    uint64_t routed;     /* routes are planned to it */
    bool judged_at_once; /* some victory rule is */
    const Route *routes[MAX_MOBILITIES][MAX_ZONES];
    const Dist *route_costs[MAX_MOBILITIES][MAX_ZONES]; /* each one's table, by cell or by hex */
};

static inline int side_other(int side) { return 1 - side; }

static inline bool game_in_zone(const Game *game, int zone, Point point) {
    return zone_contains(game->board, &game->zones[zone], point);
}

/* A quick test that the square within `margin` of a point lies wholly in a zone. It may say no
 * wrongly, but never yes. */
static inline bool game_deep_in_zone(const Game *game, int zone, Point point, Dist margin) {
    const Zone *z = &game->zones[zone];
    if (point.x < z->low.x + margin || point.x > z->high.x - margin ||
        point.y < z->low.y + margin || point.y > z->high.y - margin)
        return false;
    Point out = point_sub(point, z->circle.centre);
    return z->is_box || point_within((Point){abs(out.x) + margin, abs(out.y) + margin},
                                     (Point){0, 0}, z->circle.radius);
}

/* The cover that the ground gives at a point of a table. Only this will serve in `prepare`. */
static inline int table_cover_exactly(const Game *game, Point at) {
    TerrainMask ground =
        table_terrain_among(game->board, at, game->cover[COVER_LIGHT] | game->cover[COVER_HEAVY]);
    return ground & game->cover[COVER_HEAVY] ? COVER_HEAVY : ground ? COVER_LIGHT : COVER_NONE;
}

/* The same, quickly. */
static inline int table_cover(const Game *game, Point at) {
    if (!table_contains(game->board, at)) return COVER_NONE;
    int cover = game->cover_map[table_square(game->board, at)];
    return cover < COVER_LEVELS ? cover : table_cover_exactly(game, at);
}

/* What reaching a routed zone costs, as a length of open ground, or DIST_NEVER. */
static inline Dist game_route_cost(const Game *game, int mobility, int zone, Point from) {
    const Route *route = game->routes[mobility][zone];
    Dist price = game->board->table
                     ? table_route_prices(route)->at[prices_cell(table_route_prices(route), from)]
                     : NONE;
    return price != NONE ? price : game->board->space->route_cost(route, from);
}

static inline const Harm *game_harm(const Game *game, int attacker, int target) {
    return &game->harms[game->units[attacker].kind * game->kind_count + game->units[target].kind];
}

/* For a log line: game_point(game, at).text */
static inline PointName game_point(const Game *game, Point point) {
    return game->board->space->name_point(game->board, point);
}

/* By name, or NONE. A unit goes by its own name, or by its group's for the first copy. */
int game_find_side(const Game *game, const char *name);
int game_find_unit(const Game *game, int side, const char *name);
