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

/* The most enemies that a unit thinks of firing on, of assaulting or of calling a strike on. */
enum { FOES = 3, THOROUGH_FOES = 6 };

/* Eight enemies, from where a unit stands. A look keeps these at the start of the scratch. */
typedef struct Sighting {
    float x[LANES], y[LANES], distance[LANES];
    int32_t seen[LANES];    /* a mask, by the grid */
    float worth[LANES];     /* more for one near the unit's objective */
    int32_t penalty[LANES]; /* to hit it, cover apart */
    float menace[LANES];    /* less for one that has had its order */
    float claim[LANES];     /* for tw_foes_next */
} Sighting;

typedef struct Shot {
    int target; /* or NONE */
    int32_t worth;
} Shot;

/* The fire that would pass between a unit at some place and its enemies. */
typedef struct Exchange {
    int32_t risk;
    int32_t prospect; /* its best shot, standing still */
    Shot shot;        /* its best after moving there */
} Exchange;

typedef struct Look {
    const Play *play;
    int unit;
    const Kit *kit;
    const Crew *crew;
    Pose origin;
    bool standing; /* it is on the table already */
    bool final;    /* no turn follows */
    bool armed;    /* some enemy is within a move of its reach */
    bool engaged;  /* and one seems to be in sight and in reach */
    bool close;    /* one that it could assault is within `lunge` */
    bool thorough; /* its side is not scripted, and is offered moves that seldom rate best */
    bool follows;  /* it has no fight of its own, and keeps near those who have */
    int walker;    /* whose goal it makes for: its first passenger, or itself */
    Intent intent;
    int progress_percent;     /* how much it cares for getting on */
    int32_t worth;            /* its load included */
    float hazard;             /* what fire that would destroy it at full strength costs it */
    float punch;              /* the part of its fire that its losses leave */
    int32_t mounts[FACE_TOP]; /* that bear on what lies off each face, and are not spent */
    Dist lunge;               /* how far off an enemy may be for it to think of an assault */
    int leader;               /* whose bonus it should keep within reach of, or NONE */
    Dist leader_range;
    const Side *enemy;
    const Blips *blips, *blips_end; /* the enemy's */
    const Octet *octets;
    int prey;     /* the enemy that it is closing with, or NONE */
    int32_t shot; /* the worth of the best of `shots`, or 0 */
    int shot_count;
    Shot shots[THOROUGH_FOES]; /* from where it stands, along true lines */
    Option stand;              /* staying as it is, and doing nothing */
} Look;

static inline int32_t look_worth_of(const Look *look, int enemy) {
    const Sighting *sightings = look->play->scratch;
    unsigned slot = (unsigned)(enemy - look->enemy->first);
    return (int32_t)sightings[slot / LANES].worth[slot % LANES];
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
/* The best enemy to close with, or NONE. */
int tw_look_prey(const Look *look);

/* ---- lanes/foes.c ---- */

/* Takes stock of the enemy from where the unit stands, in a square and in some cover, and returns
 * the risk there. Each enemy's claim is then the worth of a shot at it. */
int32_t tw_foes_open(Look *look, int square, int cover);
/* For ending a move at a pose, in some cover. MOTION_STILL means that no shot follows. */
Exchange tw_foes_exchange(const Look *look, Pose pose, int cover, Motion motion);
/* What the unit can expect of an ambush. */
int32_t tw_foes_ambush(const Look *look);

typedef enum Sift { SIFT_ALL, SIFT_PREY, SIFT_CLOSE } Sift;

/* Gives each enemy of a kind a claim by how much it matters to the unit, and the rest none. */
void tw_foes_claim(const Look *look, Sift sift);
/* Takes away the greatest claim, and says whose it was; and, for a shot, what it is worth. */
Shot tw_foes_next(const Look *look);
/* The way that the enemies draw the unit to face. */
Point tw_foes_pull(const Look *look);

/* ---- rate.c ---- */

/* Fills in `stand`, given the unit's cover and the risk there. */
void tw_rate_stand(Look *look, int cover, int32_t risk);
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
