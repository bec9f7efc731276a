/* A unit's look round a measured table: the enemies that matter, the moves worth a thought, and
 * what each place is worth. It reads only what the unit's side knows. A table system may build
 * its options from this, then correct the features for what only it knows. */
#pragma once

#include "sim/ai/intent.h"
#include "sim/ai/spots.h"

enum {
    SURVEY_CONTACTS = 5,
    SURVEY_MOVES = 8,
    SURVEY_CROWDED = 3 * INCH,    /* nearer than this to a friend is a crowd */
    SURVEY_SUPPORTED = 15 * INCH, /* farther than this from any is alone */
    COHESION_WORTH = 20,          /* what either costs */
};

typedef struct Contact {
    int unit;
    Point at;
    Dist distance;
    const Harm *dealt, *taken;
    int32_t deal, take; /* the worth that a share of 1000 stands for, each way */
    int32_t left;       /* its worth: the most that can be destroyed */
} Contact;

typedef struct Survey {
    const Play *play;
    int unit;
    Point from;
    Intent intent;
    int32_t worth;
    int contact_count; /* the known enemies that matter most, the nearest among them */
    Contact contacts[SURVEY_CONTACTS];
    int nearest;   /* position in `contacts`, or NONE */
    int prey;      /* position of the best one to close with, or NONE */
    int32_t crowd; /* percent: scales risk up for enemies left out of `contacts` */
    int friend;    /* a near friend, or NONE */
    Dist spread;   /* a system may set it: its men stand this far out, and count only in the goal */
} Survey;

/* `from` is where the unit stands, or would enter or get out. */
void survey_open(Survey *survey, const Play *play, int unit, Point from);

typedef struct Move {
    Course course;
    Point end;
    Dist spent;
    TerrainMask touched;
    Point corner; /* where its last leg begins */
} Move;

/* Walks its course, and so fills in the rest. */
void move_walk(Move *move, const Game *game, const Walker *walker, Point from, Dist allowance);

/* Lists distinct legal moves within `allowance`: on toward the goal, into cover, to either side,
 * at the prey, away from danger. The first, if it can move at all, makes for the goal. Staying put
 * is not among them, and each is walked; sim/ai/spots.h is quicker. Returns how many, at most
 * `most` (up to SURVEY_MOVES). */
int survey_moves(const Survey *survey, const Walker *walker, Dist allowance, Rng *whim, Move *moves,
                 int most);

/* Sets every feature but support for ending at each option's `to`. Damage is that of firing from
 * there on the best contact, which becomes its target (or NONE), scaled by `fire` percent: 0 for a
 * unit that runs. Prospect is the same fire in full, next time. Eight options cost less than two
 * would singly. */
void survey_rate_each(const Survey *survey, int fire, Option *options, int count);
/* The same for the open lanes, with a support of 0. */
void survey_rate_spots(const Survey *survey, int fire, Spots *spots);

/* Adds an option of `kind` for a move, unrated. */
static inline Option *options_add_move(Options *options, int kind, const Move *move) {
    Option *option = options_add(options, kind, NONE, move->end);
    option->course = move->course;
    return option;
}

/* Walks a course for real. */
void course_walk(const Game *game, const Walker *walker, const Course *course, Point from,
                 Dist allowance, Walk *walk);

/* A harm's share at a distance, in thousandths. */
static inline int harm_share(const Harm *harm, Dist distance) {
    if (distance > harm->range[HARM_BANDS - 1] || distance < harm->least) return 0;
    return harm->share[(distance > harm->range[0]) + (distance > harm->range[1])];
}
