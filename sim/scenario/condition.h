/* The one flat condition that victory rules, events and plans share. Members are named as their
 * YAML keys. Every test that is given must hold; numbers not given are FIELD_UNSET. */
#pragma once

#include "sim/core/field.h"

typedef struct Condition {
    int32_t side; /* whom it is about: by default the winner, the event's side or the plan's */
    int32_t from_turn, until_turn; /* both included */
    FieldList holds;               /* zones that the side controls: all of them, unless... */
    int32_t holds_at_least, holds_at_most;
    UnitSet of;    /* which units the counts below count */
    int32_t in;    /* a zone that confines `units`, `units_at_most` and `unit_lead` */
    int32_t units; /* at least this many in play */
    int32_t units_at_most;
    int32_t ignore_passengers; /* carried units do not count as in play */
    int32_t unit_lead;         /* at least this many more in play than the enemy */
    int32_t alone_in;          /* a zone with some of the side's units and none of the enemy's */
    int32_t exited;            /* at least this many have left the board, */
    int32_t by;                /* through this zone, which `exited` needs */
    int32_t lost;              /* at least this many of its own are lost */
    int32_t destroyed;         /* at least this many of the enemy's are */
    int32_t lead;              /* it leads by at least this many victory points (hundredths) */
    int32_t measure;           /* one of the system's measures, or NONE, which lies within... */
    int32_t at_least, at_most;
    int32_t after, before; /* an event that has, or has not yet, happened; or NONE */
    bool about_side;       /* from the loader: it tests control, counts or points */
} Condition;

struct Play;

/* Who controls a zone now, or NONE. One that is `held_by` changes hands only at a turn's end. */
int zone_holder(const struct Play *play, int zone);
/* Judged on the whole state, as an umpire would. */
bool condition_holds(const struct Play *play, const Condition *condition);
/* Judged on what `viewer` knows: enemy units it has seen, and control as of the last turn's end. */
bool condition_seems(const struct Play *play, const Condition *condition, int viewer);
