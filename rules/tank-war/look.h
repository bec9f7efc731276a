/* A unit's survey of the table, corrected for what only these rules know: armour facings, arcs,
 * pins, transports and markers. It reads nothing that the unit's side cannot. */
#pragma once

#include "rules/tank-war/rules.h"
#include "sim/ai/survey.h"

/* An enemy among the survey's contacts. */
typedef struct Foe {
    int unit;
    Pose pose;
    int32_t worth;
    Dist reach, range; /* of the unit against it, and of it against the unit */
    int share;         /* percent of its fire that the unit must fear */
    Aspect out, in;
    /* From where the unit stands. */
    bool seen;
    int32_t shot;
} Foe;

typedef struct Look {
    const Play *play;
    int unit;
    const Kit *kit;
    Pose origin;
    Survey survey;
    int32_t worth;
    int progress_percent; /* how much it cares for getting on */
    bool final;           /* no turn follows */
    bool led;             /* a friend's bonus could reach it */
    int foe_count;
    Foe foes[SURVEY_CONTACTS];
    int threat;   /* the bearing that it should face */
    Option stand; /* staying as it is, and doing nothing */
} Look;

/* Fills in a look, `stand` included. */
void tw_look_open(Look *look, const Play *play, int unit);
/* Sets an option's features and target for ending at option->to with option->arg[ARG_FACING].
 * Damage is that of firing after `motion`, if `fires`. */
void tw_look_rate(const Look *look, Option *option, Motion motion, bool fires);
/* Adds an option for a move, or for leaving the table by it, and rates it. */
Option *tw_look_offer(const Look *look, Options *options, Deed deed, Course course, Point end,
                      int heading, int facing);
/* The progress that riding on is worth to a unit, against getting out to walk. */
int32_t tw_ride_worth(const Look *look, int carrier);

/* drive.c: a vehicle's moves. */
void tw_offer_drives(const Look *look, Rng *whim, Options *options);
/* melee_odds.c: assaults by infantry and by tanks. */
void tw_offer_assaults(const Look *look, Options *options);
