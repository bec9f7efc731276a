/* The choices that a river crossing puts to a side, and what each is expected to bring. */
#pragma once

#include "rules/river-crossing/fire.h"
#include "rules/river-crossing/move.h"
#include "sim/ai/survey.h"

typedef enum DecisionKind {
    DECIDE_ACTION,
    DECIDE_FIRE, /* after a move */
    DECIDE_OBSERVER,
    DECIDE_DISMOUNT,
    DECIDE_CARDS, /* `arg` is the player */
    DECIDE_RESERVE,
    DECIDE_RALLY,
} DecisionKind;

typedef enum OptionKind {
    DO_NOTHING,
    DO_MOVE,      /* see rc_option_trip */
    DO_REST,      /* it stays, and then chooses its target */
    DO_FIRE,      /* on `target` */
    DO_FIRE_PART, /* arg[0]: see rc_option_part */
    DO_SMOKE,     /* at the course's aim */
    DO_CHARGE,
    DO_BUILD, /* arg[0] likewise */
    DO_LEAVE, /* the table, from where it stands */
    DO_DISMOUNT,
    DO_BEST_CARDS_FIRST,
    DO_BEST_CARDS_LAST,
    DO_CALL,  /* the reserve `target` */
    DO_RALLY, /* `target` */
} OptionKind;

/* The bridge and the part of it that an option fires on or lays. */
static inline int rc_option_bridge(const Option *option) { return option->arg[0] / MAX_PARTS; }
static inline int rc_option_part(const Option *option) { return option->arg[0] % MAX_PARTS; }

/* A shot's arg[1] holds how it was sighted, and above these its cover from smoke. */
enum { SHOT_SEEN = 1, SHOT_SPOTTED = 2, SHOT_SMOKE_SHIFT = 2 };

/* A move's arg[0] holds these, and above them its bridge and boat; arg[1] is its trip's `along`. */
enum {
    MOVE_HALTS = 1,
    MOVE_LAUNCHES = 2,
    MOVE_HURRIES = 4,
    MOVE_LEAVES = 8,
    MOVE_CLEAR = 16,
    MOVE_QUIET = 32,   /* no enemy will be in range */
    MOVE_MARCHES = 64, /* it will end at `to`; the next two are the rest of its March */
    MOVE_ROUGH = 128,
    MOVE_FAR = 256,
};
enum { MOVE_BRIDGE_SHIFT = 9, MOVE_BOAT_SHIFT = 13 };

static inline void rc_option_set_trip(Option *option, const Trip *trip, bool hurry) {
    option->course = trip->course;
    option->arg[0] = trip->halts * MOVE_HALTS | trip->launches * MOVE_LAUNCHES |
                     hurry * MOVE_HURRIES | trip->clear * MOVE_CLEAR |
                     (trip->bridge + 1) << MOVE_BRIDGE_SHIFT | (trip->boat + 1) << MOVE_BOAT_SHIFT;
    option->arg[1] = trip->along;
}

static inline Trip rc_option_trip(const Option *option) {
    int bridge_mask = (1 << (MOVE_BOAT_SHIFT - MOVE_BRIDGE_SHIFT)) - 1;
    return (Trip){.course = option->course,
                  .boat = (option->arg[0] >> MOVE_BOAT_SHIFT) - 1,
                  .bridge = (option->arg[0] >> MOVE_BRIDGE_SHIFT & bridge_mask) - 1,
                  .along = option->arg[1],
                  .halts = option->arg[0] & MOVE_HALTS,
                  .launches = option->arg[0] & MOVE_LAUNCHES,
                  .clear = option->arg[0] & MOVE_CLEAR};
}

/* Marks as a march a move that keeps to the land, by a unit that rc_marches. */
static inline void rc_option_set_march(const Play *play, int unit, Option *option, Dist spent,
                                       TerrainMask touched) {
    bool far =
        (option->arg[0] & MOVE_HURRIES) && spent > rc_allowance(play, unit, false, NULL, NULL);
    option->arg[0] |= MOVE_MARCHES | rc_is_rough(play, touched) * MOVE_ROUGH | far * MOVE_FAR;
}

/* ---- estimate.c: in thousandths ---- */

/* The chance that a weapon's burst or bullet reaches what it is aimed at. */
int rc_expect_hit(const RcParams *params, const RcWeapon *weapon, int need);
/* The share of a whole unit that an arm is expected to destroy or cow. */
int rc_expect_share(const Game *game, const Arm *arm, int need, int target, Medium medium);
/* The same, for one hit on a vehicle. */
int rc_expect_damage(const RcParams *params, int penetration, int armour);
Harm rc_harm(const Game *game, int attacker, int target);

/* ---- lanes/sift.c ---- */

/* Enemies, ranked as sim/core/near_lanes.h has it, with 0 for none. */
typedef struct Likely {
    int count;
    int first;       /* unit of their side */
    int32_t ceiling; /* the rank of the last that was taken */
    int32_t ranks[MOST_BLIPS + LANES];
} Likely;

/* Ranks the known enemies within `reach` that the unit could harm. The tables know nothing of
 * special shells, which `stretch` the range. */
void rc_sift(const Play *play, int unit, Dist reach, Dist stretch, Likely *likely);
/* Takes the best that is left, or gives NONE. */
int rc_likeliest(Likely *likely);

/* ---- targets.c, screen.c ---- */

/* The worth of breaking, too late to mend, the one bridge that wins the game. */
enum { DENIAL_WORTH = 12000 };

/* What the defenders gain by destroying a part of a bridge. */
int32_t rc_part_worth(const Play *play, int bridge, int task);

/* Adds a unit's best shots from where it stands. No enemy is nearer than `clearance`. */
void rc_offer_fire(const Play *play, int unit, int task, Dist clearance, Options *options);
/* Adds its smoke shots likewise. `idle` tells that it has nothing else to fire at. */
void rc_offer_smoke(const Play *play, int unit, const Arms *arms, Dist reach, int task, bool idle,
                    Options *options);
/* Adds one shot. A special shell is a gift to the enemy, and is rated as a risk. */
Option *rc_add_shot(const Play *play, const Shot *shot, bool special, Options *options);
static inline int32_t rc_shot_worth(const Option *option) {
    return option->feature[FEATURE_DAMAGE] + option->feature[FEATURE_SUPPORT];
}
/* The shot that a fire option stands for, sighted. */
Shot rc_option_shot(const Play *play, int unit, const Option *option);

/* ---- staff.c ---- */

/* The attackers choose where their bridges should go and which sections should see to them. */
void rc_assign_jobs(Play *play);
/* The next part that a unit could lay on a bridge, coming from where it is, or NONE. */
int rc_next_part(const Play *play, int unit, int bridge);

/* ---- steer.c ---- */

/* What is known of a move or a charge that has yet to be rated. */
typedef struct Pending {
    int fire;   /* percent of its fire that the unit would keep */
    int target; /* of a charge, or NONE */
    Dist cost;  /* of the way on, where the unit is `steered` */
} Pending;

/* A unit's view of its turn. */
typedef struct Outlook {
    Survey survey;
    const Play *play;
    int unit;
    const Troop *troop;
    const RcProfile *profile;
    Options *options;
    bool holds_late; /* it is on land, with no job, and rc_holds_late */
    Way way;
    bool indirect;      /* it makes for the way's bridge or boat */
    bool steered;       /* that, or it has a floor: the intent alone cannot rate its places */
    Dist floor;         /* no place is rated nearer to its goal than this */
    int32_t errand;     /* what a full move toward its goal does for its side */
    Dist clearance;     /* to the nearest enemy, or DIST_NEVER */
    int32_t flags;      /* MOVE_CLEAR and MOVE_QUIET, if they hold of any move that it could make */
    const Option *shot; /* its best from where it stands, or NULL */
    Pending pending[MAX_OPTIONS + 1]; /* by option */
} Outlook;

/* Whether no plan tells a unit where to be, and its goal is only judged at the end. */
static inline bool rc_holds_late(const Play *play, int unit) {
    int side = unit_side(play, unit);
    int order = play->units[unit].order;
    const Plan *plan = &play->agents[side].plan;
    if (order != NONE && order < plan->order_count &&
        (plan->orders[order].go != NONE || plan->orders[order].stay))
        return false;
    if (play->units[unit].goal == NONE) return false;
    const Goal *goal = &play->game->sides[side].goals[play->units[unit].goal];
    return goal->kind == GOAL_HOLD && !goal->early;
}

/* Corrects the survey's intent, and fills in the outlook from `way` to `errand`. */
void rc_steer(Outlook *o);
/* Whether a unit that holds late, is well placed and is not pressed gives no thought to moving this
 * turn. */
bool rc_sits_tight(const Outlook *o, Rng *whim);
/* Remembers whether it stood, and why. */
void rc_note_choice(Play *play, int unit, const Option *option);
/* The cost of the way on from a point. */
Dist rc_outlook_cost(const Outlook *o, Point at);
/* The defenders' half of the likely crossing that is nearest to a point, judged from the map alone.
 */
Point rc_watched_water(const Play *play, Point from);
/* A place deep in a wood from which a unit that `lurks` could shell the crossing. */
bool rc_find_lair(const Play *play, int unit, Point from, Point *lair);

/* ---- look.c ---- */

/* Fills in the survey, given the nearest enemy or NONE. A unit whose course is set, or that cannot
 * yet come within range of any enemy, has no contacts. */
void rc_look(Outlook *o, int nearest);
/* Adds the target of its `shot` to the contacts of one that has any. */
void rc_mind_target(Outlook *o);

/* ---- courses.c, rating.c ---- */

/* Adds a unit's moves, unrated. */
void rc_offer_moves(Outlook *o, Rng *whim);
/* Adds its charges, likewise. */
void rc_offer_charges(Outlook *o);
/* Rates the moves and charges, which run from `first` to the last option. The options before them
 * leave the unit where it is, and have the worth of that place added to their own. */
void rc_rate_places(const Outlook *o, int first);

/* ---- options.c, escort.c ---- */

void rc_options(const Play *play, const Decision *decision, Rng *whim, Options *options);
void rc_observer_options(const Play *play, int observer, Rng *whim, Options *options);
void rc_dismount_options(const Play *play, int unit, Options *options);

/* ---- describe.c ---- */

void rc_describe_option(const Play *play, const Decision *decision, const Option *option,
                        char *text, size_t size);
void rc_describe_unit(const Play *play, int unit, char *text, size_t size);
void rc_draw(const Play *play, Canvas *canvas);
