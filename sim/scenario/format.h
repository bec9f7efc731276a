/* The keys of a scenario file that every system shares, as descriptors: the loader, the schema and
 * the reference all read these. A record here holds what has no member of its own in a Game. */
#pragma once

#include "sim/core/game.h"

enum { SCENARIO_FORMAT = 1, MAX_NAME_BYTES = 100, MAX_CATALOG_ENTRIES = 4096, MAX_PLANS = 100 };

/* Beside its catalogs' keys, FIELD_ENTRY knows these: "events", "measures", "clauses", "tasks". */

typedef struct ScenarioKeys {
    int32_t format, turns;
    const char *title, *description, *rules;
    const Node *house_rules, *unit_types, *terrain_types, *board, *zones, *sides, *events, *victory,
        *victory_points, *balance, *playtests, *clauses;
} ScenarioKeys;

/* Of an entry of any catalog. */
typedef struct EntryKeys {
    const char *like;
    int32_t look;
} EntryKeys;

typedef struct SideKeys {
    const Node *units, *plans;
} SideKeys;

typedef struct UnitKeys {
    int32_t type, count, facing, deploy, hidden;
    Point at;
    const Node *arrive, *aboard, *tags, *attendant;
} UnitKeys;

typedef struct ArrivalKeys {
    int32_t turn, zone;
    Point at;
} ArrivalKeys;

typedef struct EventKeys {
    Event event;
    const Node *condition, *effects;
} EventKeys;

typedef struct VictoryKeys {
    VictoryRule rule;
    const Node *winner;
} VictoryKeys;

typedef struct PlanKeys {
    const Node *doctrine, *orders;
} PlanKeys;

typedef struct OrderKeys {
    Order order;
    const Node *condition, *doctrine;
} OrderKeys;

typedef struct BalanceKeys {
    int32_t side, max_draws;
    FieldList band;
    const Node *fixed;
} BalanceKeys;

extern const Field scenario_fields[];   /* ScenarioKeys */
extern const Field like_fields[];       /* EntryKeys: every catalog, and doctrines */
extern const Field look_fields[];       /* EntryKeys: terrain types */
extern const Field zone_fields[];       /* Zone, beside its shape */
extern const Field side_fields[];       /* SideKeys */
extern const Field unit_fields[];       /* UnitKeys: a unit alone */
extern const Field unit_type_fields[];  /* UnitKeys: a unit or its type */
extern const Field arrival_fields[];    /* ArrivalKeys */
extern const Field condition_fields[];  /* Condition */
extern const Field event_fields[];      /* EventKeys */
extern const Field effect_fields[];     /* a `const char *`: the effect's name */
extern const Field victory_fields[];    /* VictoryKeys, beside a condition */
extern const Field point_rule_fields[]; /* PointRule */
extern const Field plan_fields[];       /* PlanKeys */
extern const Field order_fields[];      /* OrderKeys */
extern const Field balance_fields[];    /* BalanceKeys */
extern const Field playtest_fields[];   /* Playtests */

/* The field of that name, or NULL. `fields` may be NULL. */
const Field *field_find(const Field *fields, const char *name);
/* A number's upper limit, where its descriptor may have left that open. */
int32_t field_max(const Field *field);
/* A system's catalogs by position: its own, then unit types, then terrain types. */
static inline int system_catalog_count(const RuleSystem *system) {
    return system->catalog_count + 2;
}
CatalogSpec system_catalog(const RuleSystem *system, int index);
/* The kernel's effects and then the system's, by position; NULL past the last. */
const EffectSpec *system_effect(const RuleSystem *system, int index);
/* The system that a scalar names among a NULL-terminated list; NULL after an error. */
const RuleSystem *system_choose(Reader *reader, const Node *name, const RuleSystem *const *systems);
/* The id of a parameter's clause, or NULL. */
const char *parameter_clause(const RuleSystem *system, const Field *parameter);
