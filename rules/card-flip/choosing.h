/* A unit making up its mind what to do with its card. */
#pragma once

#include "sim/ai/survey.h"
#include "state.h"

enum { CF_MOST_MOVES = SURVEY_MOVES + 1 + SURVEY_CONTACTS };

typedef struct CfChoosing {
    const Play *play;
    int unit;
    const CfUnit *info;
    const CfTroop *troop;
    Survey survey;
    CfGround ground;
    Options *options;
    Option *standing; /* then one for each of `moves`, in order */
    int move_count;
    Move moves[CF_MOST_MOVES];
} CfChoosing;

/* ---- weigh.c ---- */

/* Surveys the table for a unit, correcting for its load, its specials and blocked bridges. */
void cf_choosing_open(CfChoosing *c, const Play *play, int unit, Options *options);
/* Each corrects an option that the survey has rated. */
void cf_weigh_standing(const CfChoosing *c, Option *option);
void cf_weigh_move(const CfChoosing *c, const Move *move, Option *option);

/* ---- options_ride.c ---- */

/* After the option of standing has been rated. */
void cf_offer_mounting(CfChoosing *c);
void cf_offer_riding_on(CfChoosing *c);
