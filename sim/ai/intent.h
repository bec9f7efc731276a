/* What each unit is trying to do, on any kind of board: from its side's plan, or else from the
 * victory conditions, with an eye on the clock. */
#pragma once

#include "sim/core/play.h"

/* At load, before prepare: fills in the sides' goals and the contested and routed zones. */
void goals_derive(Game *game);
/* Gives each unit its order, and shares the goals out if a unit has none or a goal has lost all who
 * could hold it. The kernel calls it at the start and after an event. */
void intents_refresh(Play *play, int side);
/* The same as a turn begins; on some turns all goals are shared out again. */
void intents_begin_turn(Play *play, int side);
/* For a unit that comes on where it was not expected: the next refresh finds it a goal. */
void intent_forget_goal(Play *play, int unit);

enum { PROGRESS_A_TURN = 150 }; /* the worth of a full move toward the goal */

typedef enum Aim {
    AIM_FIGHT, /* no ground to take: close with the enemy, who is about `toward` */
    AIM_STAY,  /* stand and fight */
    AIM_REACH, /* get into `zone` and remain */
    AIM_EXIT,  /* leave through `zone` */
} Aim;

typedef struct Intent {
    Aim aim;
    int zone;      /* a routed zone, or NONE */
    Point toward;  /* the zone's centre, a point on a flanking sweep, or the enemy */
    bool sweeping; /* flanking: steer for `toward`, not along the route */
    int task;      /* from the plan, or NONE */
    const Doctrine *doctrine;
    /* A system may change these, say for a passenger or a blocked road, then call intent_measure.
     */
    int mobility;
    Dist pace;
    int32_t stake;  /* the worth of this unit's being there in time */
    int moves_left; /* hundredths of a turn's movement still to come after this move */
    /* From intent_measure. */
    Dist cost;   /* of the way from where the unit stands */
    Dist beyond; /* of the way on from `toward`; negative to stop short of it */
    Point from;
    bool cut_off;  /* no route leads there: costs are as the crow flies */
    bool hopeless; /* it cannot get there in time */
} Intent;

/* For a unit that is about to use this turn's move from `from`. */
void intent_open(Intent *intent, const Play *play, int unit, Point from);

/* The same, at the price of a copy. */
static inline Intent intent_of(const Play *play, int unit, Point from) {
    Intent intent;
    intent_open(&intent, play, unit, from);
    return intent;
}

void intent_measure(const Play *play, Intent *intent, Point from);
/* Sets an option's progress and objective for ending the move at `to`. */
void intent_rate(const Play *play, const Intent *intent, Point to, Option *option);
/* The same, where the system knows what the rest of the way costs from there. */
static inline void intent_rate_cost(const Intent *intent, Dist cost, Option *option) {
    Dist pace = int_max(intent->pace, INCH);
    cost = int_min(cost, intent->cost + 4 * pace);
    option->feature[FEATURE_PROGRESS] = int_scale(intent->cost - cost, PROGRESS_A_TURN, pace);
    option->feature[FEATURE_OBJECTIVE] = 0;
    if (intent->hopeless || intent->stake == 0 || intent->aim == AIM_STAY) return;
    /* Each turn of the margin that is used up costs a third of the stake, and being late all of it.
     */
    int slack = intent->moves_left - (int)(((int64_t)cost * 100 + pace - 1) / pace);
    int wanting = int_min(intent->doctrine->margin, intent->moves_left) - slack;
    if (wanting <= 0 && cost > 0) return;
    int percent = cost == 0 ? 10 : -wanting / 3 - (slack < 0 ? 100 : 0);
    option->feature[FEATURE_OBJECTIVE] = intent->stake * percent / 100;
}

/* Adds the worth of leaving the board now, to an option that does. */
void intent_rate_exit(const Intent *intent, Option *option);

/* Whether its plan tells it to stand and fight. */
static inline bool intent_stays(const Play *play, int unit) {
    const Order *order = play_order(play, unit);
    return order && order->stay;
}

/* The task that its plan gives it, or NONE. */
static inline int intent_task_of(const Play *play, int unit) {
    const Order *order = play_order(play, unit);
    return order ? order->task : NONE;
}

/* The part of its deployment or entry zone that its plan names, or NONE. */
int intent_deploy_zone(const Play *play, int unit);
/* Where a side supposes the enemy to be before it has seen any: from the scenario alone. */
static inline Point intent_enemy_ground(const Game *game, int side) {
    return game->sides[side_other(side)].home;
}
