/* What the parts of the loader share. Private to them. */
#pragma once

#include "sim/scenario/cache.h"
#include "sim/scenario/format.h"

/* An entry of `units`, or its attendants. It is kept even when its count is 0. */
typedef struct Group {
    const char *name;
    const Node *node, *type_tags;
    int side;
    UnitKeys keys;
    uint64_t profile_hash; /* of its type and fields: the same for units of one kind */
    UnitInfo model;        /* what its copies have in common */
    bool located;          /* the scenario says where it starts or enters */
    int first, stride;     /* its copies among the game's units */
    int attendant;         /* the group of its attendants, or NONE */
    int master;            /* the group that it attends, or NONE */
    int boarded;           /* how many units have been put aboard its copies */
} Group;

typedef struct Load {
    Loader loader; /* first, so that a system's Loader leads back here */
    CacheLease *lease;
    ScenarioKeys keys;
    bool *applies;
    Catalog *catalogs; /* as system_catalog */
    Cached board;
    Cached zones[MAX_ZONES];
    const char *event_names[MAX_EVENTS];
    int group_count;
    Group *groups;
    Charge *last_charge[SIDES];
    /* Whose units a FIELD_UNITS names, or NONE; and whether the enemy's do for want of those. */
    int units_side;
    bool units_of_either;
} Load;

static inline Load *load_of(Loader *loader) { return (Load *)loader; }

/* ---- load_field.c ---- */

/* A table of fields and the record that it fills. A map may feed several. */
typedef struct Part {
    const Field *fields;
    void *record;
} Part;

/* Both a list of parts and its length, as two arguments. */
#define PARTS(...) (const Part[]){__VA_ARGS__}, COUNT_OF(((const Part[]){__VA_ARGS__}))

void fields_reset(Load *load, const Field *fields, void *record);
/* Changes the members that `map` gives, each laid over its value in `base`; reports other keys. A
 * part with no record only lends its keys. `map` and `base` may be NULL. */
bool fields_overlay(Load *load, const Node *map, const Node *base, const char *what,
                    const Part *parts, int count);
/* Reports each required field that neither map gives. */
bool fields_require(Load *load, const Node *map, const Node *base, const char *what,
                    const Field *fields);
/* The same for records with the same values, wherever those were written. */
uint64_t fields_hash(const Field *fields, const void *record);
/* Resets, overlays and requires. */
bool fields_read(Load *load, const Node *map, const char *what, const Part *parts, int count);

/* ---- load_names.c ---- */

/* The position of what a FIELD_SIDE, FIELD_ZONE or FIELD_ENTRY names, or NONE after an error. */
int load_reference(Load *load, const Node *node, const char *what, const Field *field);
/* Reports a name that a path could not reach. */
bool load_check_name(Load *load, const Node *name);
/* Whether `node` is a map with entries; reports anything but a map or nothing. */
bool load_has_entries(Load *load, const Node *node, const char *what);
/* Reports a count beyond its limit. */
bool load_within(Load *load, const Node *node, int count, int limit, const char *what);

/* ---- The steps, in order ---- */

void load_side_names(Load *load);
void load_catalog_names(Load *load);
void load_event_names(Load *load);
void load_board(Load *load);
void load_catalogs(Load *load);
void load_sides(Load *load);
void load_places(Load *load);
void load_check_new_entries(Load *load);
void load_events(Load *load);
void load_victory(Load *load);
void load_plans(Load *load);
void load_balance(Load *load);
/* After the system's prepare. */
void load_check_places(Load *load);
void load_estimates(Load *load);
void load_routes(Load *load);

/* ---- Shared by steps ---- */

/* Reads an entry's placement into its model. */
void load_placement(Load *load, Group *group, const char *what);
/* The side's group that `name` names, or NONE. `copy` is NONE, or the copy that "name-2" names. */
int load_find_group(const Load *load, int side, const char *name, int *copy);
/* Reads an `if`, which may be NULL, about `side` unless it names another. */
void load_condition(Load *load, const Node *map, int side, Condition *condition);
/* For a condition already read from `map`: supplies its side and reports tests that lack a part. */
void load_check_condition(Load *load, const Node *map, int side, Condition *condition);
/* Marks a clause, unless NONE, as one that applies. */
void load_apply_clause(Load *load, int clause);
