/* Rules describe consequences; agents rank them. */
#pragma once

#include "sim/core/limits.h"
#include "sim/space/geometry.h"

/* Features are amounts of worth: destroying the game's average unit is WORTH. */
enum { WORTH = 1000 };

typedef enum Feature {
    FEATURE_DAMAGE,    /* expected enemy worth destroyed or suppressed by this option */
    FEATURE_PROSPECT,  /* damage that it sets up for the unit's next chance */
    FEATURE_RISK,      /* expected own worth lost before then: positive is bad */
    FEATURE_COVER,     /* shelter from what is not yet seen */
    FEATURE_PROGRESS,  /* ground gained toward the unit's goal */
    FEATURE_OBJECTIVE, /* being there, or still able to get there, in time */
    FEATURE_COHESION,  /* friends near by */
    FEATURE_SUPPORT,   /* what it does for the side: rallying, building, screening, carrying */
    FEATURE_COUNT
} Feature;

/* How a move on a table is steered, so that it can be walked again once its dice are known. */
typedef struct Course {
    Point aim;        /* straight for this point, when `zone` is NONE */
    Dist limit;       /* stop after spending this much of the allowance */
    int16_t zone;     /* or along the route to this zone, */
    int16_t mobility; /* as planned for this mobility */
} Course;

typedef struct Option {
    int16_t kind;   /* the system's own */
    int16_t target; /* a unit, or NONE */
    int32_t arg[2]; /* the system's own */
    Point to;       /* where the unit expects to end, or what it aims at */
    Course course;
    int32_t feature[FEATURE_COUNT];
} Option;

enum { MAX_OPTIONS = 48 };

/* Option 0 is what an idle player does. Set `count` to 0 to begin. */
typedef struct Options {
    int count;
    Option at[MAX_OPTIONS + 1]; /* the spare takes what does not fit */
} Options;

/* Kinds below 0 are the kernel's; a system numbers its own from 0. */
enum { DECISION_DEPLOY = -1, DECISION_EVENT = -2 };

typedef struct Decision {
    int kind;
    int side;
    int unit; /* or NONE */
    int arg;  /* the system's own */
} Decision;

/* Appends an option with no features. Offer the likeliest first: past MAX_OPTIONS they are lost. */
static inline Option *options_add(Options *options, int kind, int target, Point to) {
    Option *option = &options->at[options->count];
    options->count += options->count < MAX_OPTIONS;
    *option = (Option){.kind = (int16_t)kind, .target = (int16_t)target, .to = to};
    return option;
}
