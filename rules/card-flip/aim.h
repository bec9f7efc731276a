/* A unit choosing its targets. */
#pragma once

#include "fire.h"
#include "sim/core/near.h"

/* Shots are ranked for each CfMode. Massed fire needs no ranks, so its place is taken by half of
 * the small arms' dice. */
enum { CF_HALF = CF_MASS, CF_MODES = CF_SPECIAL + 1, CF_RANK_SLOTS = 4096 };

/* Turns before the end in which an enemy is also worth its hold on the ground. */
enum { CF_ENDGAME = 3 };
/* An enemy that has yet to act this turn is worth this many times more dead. */
#define CF_YET_TO_ACT 1.5F

typedef struct CfAiming {
    const Play *play;
    int unit;
    CfArms arms;
    bool may_turn;
    int first;    /* of the enemy's units */
    int32_t luck; /* below CF_RANK_SLOTS */
    /* A rank is the bits of a float, the worth that a shot is expected to destroy, with the last
     * given over to its target's place in its side, stirred by luck. It is 0 where there is no
     * shot. When there are more than eight targets, each lane keeps its best. */
    int32_t ranks[CF_MODES][LANES];
    int32_t best[CF_MODES];
    int32_t second_half; /* the next after best[CF_HALF] */
} CfAiming;

static inline int cf_rank_target(const CfAiming *aiming, int32_t rank) {
    return aiming->first + ((rank ^ aiming->luck) & (CF_RANK_SLOTS - 1));
}

static inline float cf_rank_worth(int32_t rank) {
    float worth;
    rank &= -CF_RANK_SLOTS;
    memcpy(&worth, &rank, sizeof worth);
    return worth;
}

static inline void cf_aiming_open(CfAiming *aiming, const Play *play, int unit, bool may_turn,
                                  int32_t luck) {
    aiming->play = play;
    aiming->unit = unit;
    aiming->arms = cf_arms(play, unit);
    aiming->may_turn = may_turn;
    aiming->first = play->game->sides[side_other(unit_side(play, unit))].first;
    aiming->luck = luck & (CF_RANK_SLOTS - 1);
    memset(aiming->best, 0, sizeof aiming->best);
    aiming->second_half = 0;
}

/* ---- lanes/rank.c. A mode's `ranks` mean nothing while its `best` is 0. ---- */

/* Ranks all the fire that a unit directs itself, on enemies in its sight. */
void cf_rank_direct(CfAiming *aiming, const Nearby *seen);
/* Ranks the shells of a gun or heavy mortar, on enemies in its spotter's sight. */
void cf_rank_shells(CfAiming *aiming, const Nearby *seen);
