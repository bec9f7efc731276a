/* Special rules as data: a trigger, a flat condition and named effects. */
#pragma once

#include "sim/core/system.h"
#include "sim/scenario/condition.h"

/* `on`: turn-start, turn-end, choice, fired-on, unit-lost. The last three concern `side`. */
typedef enum Trigger { ON_TURN_START, ON_TURN_END, ON_CHOICE, ON_FIRED_ON, ON_UNIT_LOST } Trigger;
enum { TRIGGERS = ON_UNIT_LOST + 1 };

/* An entry of `do`: `effect: NAME` and that effect's fields. */
struct Effect {
    const EffectSpec *spec;
    int32_t side; /* the event's */
    const void *args;
};

/* An entry of `events`. */
typedef struct Event {
    const char *name;
    int32_t on;
    int32_t side;        /* or NONE; defaults to `secret`; `choice` needs one */
    int32_t secret;      /* the only side that knows of it until it happens, or NONE */
    int32_t times;       /* how often it can happen: default 1; 0 switches it off */
    int32_t chance;      /* percent, each time that it could: default 100 */
    int32_t clause;      /* counted when it happens, or NONE */
    Condition condition; /* `if` */
    int effect_count;
    const Effect *effects;
} Event;

/* The effects that every system has. */
extern const EffectSpec kernel_effects[];
extern const int kernel_effect_count;

/* Runs the events with this trigger. The kernel calls it for turns and lost units; a system calls
 * it with ON_FIRED_ON and the target's side. */
void events_trigger(Play *play, Trigger trigger, int side);
/* Runs those that wait for the end of an action: fired-on and unit-lost. The kernel calls it. */
void events_settle(Play *play);
/* Asks a side whether to call its `choice` events. A system calls this where a player could. */
void events_offer(Play *play, int side);
/* Whether an event brings the unit on. */
bool events_bring(const Game *game, int unit);
