/* A unit's look at the table, with what only these rules know: armour facings, arcs, pins,
 * transports and markers. It reads nothing that the unit's side cannot. */
#pragma once

#include "rules/tank-war/gauge.h"
#include "rules/tank-war/glimpse.h"
#include "rules/tank-war/rules.h"
#include "sim/ai/survey.h"

/* The kernel's worth of a turn's march. */
enum { FULL_PROGRESS = 150 };

/* A unit thinks of shelter when more than this part of its worth is at risk. */
enum { NOTICED_RISK = 20 };

/* The enemies that a unit thinks about. One with no fight of its own makes do with the first. */
enum { FOES = 3 };

/* How the unit, at some place, and a foe lie to each other. */
typedef struct Angle {
    Dist distance;
    Face own, theirs; /* the face that each shows the other */
} Angle;

/* An enemy that matters to the unit. */
typedef struct Foe {
    int unit;
    Point at;
    int square;
    const Kit *kit;
    const Crew *crew;
    const Wedge *front;
    const Threat *threat; /* the unit's to it */
    Dist reach, feared;   /* of the unit's fire on it, and of its on the unit; NONE for no fire */
    int32_t worth;
    int32_t whole;        /* its worth, were it at full strength */
    int penalty;          /* to hit it, cover apart */
    int cover;            /* of the ground that it stands on, or before it if that was looked at */
    const int *penalties; /* to hit it, by cover */
    /* From where the unit stands. */
    Angle angle; /* its faces are the fronts, unless either could fire */
    bool seen;
    int32_t hope; /* of a shot that has yet to be looked at */
    int32_t shot; /* above 0 only for one that it can certainly fire on */
} Foe;

typedef struct Look {
    const Play *play;
    int unit;
    const Kit *kit;
    const Crew *crew;
    Pose origin;
    bool standing; /* it is on the table already */
    bool final;    /* no turn follows */
    bool armed;    /* some foe is within a move of its reach */
    bool thorough; /* its side is not scripted, and is offered moves that seldom rate best */
    bool follows;  /* it has no fight of its own, and keeps near those who have */
    Intent intent;
    int progress_percent;      /* how much it cares for getting on */
    int32_t worth;             /* its load included */
    int32_t hazard;            /* what fire that would destroy it at full strength costs it */
    unsigned mounts[FACE_TOP]; /* that bear on what lies off each face */
    int leader;                /* whose bonus it should keep within reach of, or NONE */
    Dist leader_range;
    int foe_count;
    Foe foes[FOES];
    const Foe *prey; /* the best one to close with, or NULL */
    int32_t shot;    /* the best from where it stands */
    Option stand;    /* staying as it is, and doing nothing */
} Look;

/* `front` is the unit's own arc, at `at`. */
static inline Angle look_angle(const Look *look, const Foe *foe, Point at, const Wedge *front,
                               Dist distance) {
    int64_t x = foe->at.x - at.x;
    int64_t y = foe->at.y - at.y;
    return (Angle){distance, look->kit->sided ? tw_face_along(front, x, y) : FACE_FRONT,
                   foe->kit->sided ? tw_face_along(foe->front, -x, -y) : FACE_FRONT};
}

/* The share of the unit that a foe's fire would cost, with a penalty for cover. */
__attribute__((always_inline)) static inline unsigned look_fear(const Look *look, const Foe *foe,
                                                                Angle angle, int cover) {
    if (angle.distance > foe->feared) return 0;
    const Form *form = &foe->crew->form;
    unsigned share = gauge_share(look->play, foe->unit, look->unit,
                                 tw_band(foe->threat->answer->bands, angle.distance), angle.own,
                                 form->menace, form->penalty, cover);
    /* A gun must spend a turn to come round. */
    return foe->kit->planted && angle.theirs != FACE_FRONT ? share / 4 : share;
}

/* What the unit's shot at a foe in a level of cover is worth, sight apart. */
__attribute__((always_inline)) static inline int32_t
look_shot(const Look *look, const Foe *foe, Angle angle, int cover, Motion motion) {
    if (angle.distance > foe->reach) return 0;
    const Band *band = tw_band(foe->threat->bands, angle.distance);
    if (!(look->mounts[angle.own] >> band->mount & 1)) return 0;
    int penalty = foe->penalty;
    if (motion != MOTION_STILL) {
        const Mount *mount = &look->kit->mounts[band->mount];
        if (motion > mount->most_motion) return 0;
        if (!mount->steady) penalty += tw_params(look->play->game)->moving_penalty;
    }
    unsigned share = gauge_share(look->play, look->unit, foe->unit, band, angle.theirs,
                                 look->crew->form.punch, penalty, foe->penalties[cover]);
    int32_t loss = gauge_worth(share, foe->whole);
    /* Many shots at few men waste some of their hits. */
    if (!foe->kit->armoured) loss = int_scale(loss, foe->worth, foe->worth + (loss >> 1) + 1);
    return int_min(loss, foe->worth);
}

/* Adds an option that leaves the unit as it stands. */
static inline Option *look_stay(const Look *look, Options *options, Deed deed, int target) {
    Option *option = options_add(options, deed, target, look->origin.at);
    *option = look->stand;
    option->kind = (int16_t)deed;
    option->target = (int16_t)target;
    return option;
}

/* ---- look.c ---- */

/* Fills in a look, `stand` included. */
void tw_look_open(Look *look, const Play *play, int unit);
/* The bearing that the unit should face. */
int tw_look_threat(const Look *look);
/* The nearest of its foes, or NULL. */
const Foe *tw_look_nearest(const Look *look);

/* ---- rate.c ---- */

/* Fills in `stand`, given the unit's cover and the share of it that is in danger there. */
void tw_rate_stand(Look *look, int cover, unsigned danger);
/* Sets a fresh option's features for ending at option->to with option->arg[ARG_FACING], with no
 * shot. */
void tw_rate_assault(const Look *look, Option *option);
/* Adds an option for a move, or for leaving the table by it, and rates it. */
Option *tw_offer_move(const Look *look, Options *options, Deed deed, const Course *course,
                      Point end, int heading, int facing);

/* ---- purpose.c ---- */

/* Corrects the kernel's intent for the unit's part in a platoon. */
void tw_find_purpose(Look *look, bool in_action);
/* The progress that riding on is worth to a unit, against getting out to walk. */
int32_t tw_ride_worth(const Look *look, int carrier);

/* ---- walk.c ---- */

/* The moves of men and guns. */
void tw_offer_walks(const Look *look, Rng *whim, Options *options);
/* TW-TRN-1: the nearest transport with room that it can Run to. */
void tw_offer_boarding(const Look *look, Options *options);

/* ---- drive.c ---- */

void tw_offer_drives(const Look *look, Rng *whim, Options *options);

/* ---- assault_odds.c ---- */

void tw_offer_assaults(const Look *look, Options *options);
