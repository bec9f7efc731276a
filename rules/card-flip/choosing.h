/* A unit making up its mind what to do with its card. */
#pragma once

#include "sim/ai/survey.h"
#include "state.h"

typedef struct CfChoosing {
    const Play *play;
    int unit;
    const CfUnit *info;
    const CfTroop *troop;
    Survey survey;
    CfGround ground;
    Options *options;
    Spots spots;
    /* A bit for each lane of the spots. */
    unsigned routed;   /* it follows the route to the goal, not a straight line */
    unsigned backward; /* CF-MOVE-1 */
    unsigned charging;
    unsigned walked; /* until then its spot is where it would end with nothing in the way */
    unsigned fording;
    unsigned hindered;
    int foes[LANES];      /* whom it charges */
    Point aims[LANES];    /* of a walk that is straight */
    Point corners[LANES]; /* where a walk's last leg begins */
} CfChoosing;

/* ---- places.c ---- */

/* Lays out the spots: staying put, and the moves worth a thought. */
void cf_lay_out(CfChoosing *c, Rng *whim);
Course cf_course(const CfChoosing *c, int lane);
/* Walks a move, and puts its spot where it ends. If that is no move, or a charge that falls short,
 * it closes the lane. */
void cf_walk_spot(CfChoosing *c, int lane);

/* ---- weigh.c ---- */

/* Surveys the table for a unit, correcting for its load, its specials and blocked bridges. */
void cf_choosing_open(CfChoosing *c, const Play *play, int unit, Options *options);
/* Rates the spots. */
void cf_weigh(CfChoosing *c);
/* Corrects one that has since been walked, for its progress and any river. Rating its fire again
 * wins no more games. */
void cf_weigh_again(CfChoosing *c, int lane);

/* ---- options_still.c ---- */

/* Whether standing is all that need be offered. */
bool cf_keeps_still(const Play *play, int unit);

/* ---- options_ride.c ---- */

/* After the spots have been rated. */
void cf_offer_mounting(CfChoosing *c);
void cf_offer_riding_on(CfChoosing *c);
