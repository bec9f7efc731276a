/* Who has won. */
#pragma once

#include "sim/doc/diag.h"
#include "sim/scenario/condition.h"

enum { WINNER_DRAW = -1, WINNER_ABORTED = -2 };

/* `when`: game-end, turn-end, at-once. Whatever its timing, a rule is also judged at the end. */
typedef enum Timing { AT_GAME_END, AT_TURN_END, AT_ONCE } Timing;

/* An entry of `victory`: `winner`, `name`, `when`, `clause` and the keys of a condition. */
typedef struct VictoryRule {
    const char *name; /* as given, or made from the condition: "blue holds centre" */
    Place at;
    int32_t winner; /* a side, or WINNER_DRAW for `winner: draw` */
    int32_t when;
    int32_t clause; /* counted when the rule decides a game, or NONE */
    Condition condition;
} VictoryRule;

/* `per`: kill, cost, exit, unit-in, zone-held. */
typedef enum Per { PER_KILL, PER_COST, PER_EXIT, PER_UNIT_IN, PER_ZONE_HELD } Per;

/* An entry of `victory_points`. */
typedef struct PointRule {
    int32_t side; /* or NONE: either side earns it */
    int32_t per;
    int32_t value;  /* hundredths; default 1. `cost` earns this for each point of enemy lost */
    FieldList zone; /* for exit, unit-in and zone-held */
    UnitSet of;
} PointRule;

/* How a game ended: one of these, or END_RULE plus the position of the victory rule. */
enum { END_ABORTED, END_NO_RULE, END_RULE };

struct Game;
struct Play;

/* A side's victory points now, in hundredths. */
int32_t victory_points(const struct Play *play, int side);
/* The same, as far as `viewer` can tell. */
int32_t victory_points_seen(const struct Play *play, int side, int viewer);
/* The first rule that holds among those judged at `moment`, from rule `first` on; or NONE. */
int victory_judge_from(const struct Play *play, Timing moment, int first);

static inline int victory_judge(const struct Play *play, Timing moment) {
    return victory_judge_from(play, moment, 0);
}

/* Words for an end reason, from 0 to END_RULE + game->victory_count - 1. */
const char *victory_reason(const struct Game *game, int end_reason);
/* Warns of a rule that cannot be met in time even unopposed, and of units that never arrive. */
void victory_check_reach(const struct Game *game, Diag *diag);
