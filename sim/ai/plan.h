/* What a designer can tell the scripted agent: a doctrine, and orders for groups of units. */
#pragma once

#include "sim/core/option.h"
#include "sim/scenario/condition.h"

/* In YAML, the name of a shipped doctrine, or a map of `like: NAME` and doctrine_fields. */
typedef struct Doctrine {
    int32_t weight[FEATURE_COUNT]; /* percent; risk counts against an option */
    int32_t margin;                /* spare turns to keep in hand, in hundredths */
    Dist flank;                    /* how far to swing to the right; negative for the left */
} Doctrine;

typedef struct NamedDoctrine {
    const char *name, *help;
    Doctrine doctrine;
} NamedDoctrine;

/* The first is a plan's default. */
extern const NamedDoctrine doctrines[];
extern const int doctrine_count;
/* What a side with no plan plays by. */
const NamedDoctrine *doctrine_default(bool has_goals);
/* One for each weight, then `margin` and `flank`; none has a default of its own. */
extern const Field doctrine_fields[];

/* An entry of `orders`. Each turn a unit follows the first that names it and whose `if` holds;
 * with none, it pursues the victory conditions. */
typedef struct Order {
    UnitSet units;
    Condition condition; /* `if` */
    int32_t go;          /* a zone to make for, or NONE */
    FieldList via;       /* zones to pass through first */
    int32_t stay;        /* stand and fight */
    int32_t deploy;      /* the part of its deployment or entry zone to use, or NONE */
    int32_t task;        /* one of the system's tasks, or NONE */
    int32_t call;        /* a `choice` event to call when `if` holds, or NONE; it orders no unit */
    const Doctrine *doctrine; /* laid over the plan's, for these units; or NULL */
} Order;

typedef struct Plan {
    const char *name;
    Doctrine doctrine;
    int order_count;
    const Order *orders;
} Plan;
