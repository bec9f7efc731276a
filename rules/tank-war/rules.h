/* The rules of play, file by file. */
#pragma once

#include "rules/tank-war/aim.h"

extern const RuleSystem tank_war_system;

/* Only the first is a decision of `advance`; the rest are asked on the way. */
enum {
    DECIDE_ORDER,
    DECIDE_UNIT,    /* which unit takes the die */
    DECIDE_DOWN,    /* whether to go Down under fire */
    DECIDE_ESCAPE,  /* where a recce vehicle escapes to */
    DECIDE_AMBUSH,  /* whether to spring an ambush */
    DECIDE_DEFEND,  /* whether to fire at an assault */
    DECIDE_KEEP,    /* whether to keep Ambush or Down */
    DECIDE_VICTIM,  /* whom friendly fire or an aircraft falls on */
    DECIDE_BARRAGE, /* where a barrage falls */
    DECIDE_REGROUP,
};

/* An option's kind. A unit that is off the table or aboard comes on or gets out by moving. A
 * vehicle pivots to arg[ARG_HEADING], drives straight, and pivots to arg[ARG_FACING]. */
typedef enum Deed {
    DEED_DOWN,
    DEED_FIRE,
    DEED_CALL,
    DEED_AMBUSH,
    DEED_RALLY,
    DEED_ADVANCE,
    DEED_REVERSE,
    DEED_ADVANCE_OFF,
    DEED_RUN,
    DEED_RUN_OFF,
    DEED_BOARD,
    DEED_ASSAULT,
    DEED_CHARGE, /* a tank's assault */
    /* Answers to the lesser decisions. */
    DEED_DECLINE,
    DEED_ACCEPT,
} Deed;

enum { ARG_HEADING, ARG_FACING };
/* DEED_FIRE has no heading. In its place is a Stance's `sighted`. */
enum { ARG_SIGHTED = ARG_HEADING };

/* ---- turn.c ---- */

void tw_start(Play *play);
bool tw_advance(Play *play, Decision *decision);
/* Gives a unit a fresh crew, as at the start. */
void tw_crew_reset(Play *play, int unit);

/* ---- bag.c ---- */

/* Begins the stream that a turn's draws come from. */
void tw_bag_shake(Play *play);
/* TW-ORD-1: puts in a die for each unit that awaits an order, and shakes the bag. */
void tw_bag_fill(Play *play);
/* Hands out dice until one goes to a unit with a choice. False when the bag is empty. */
bool tw_bag_draw(Play *play, Decision *decision);
/* Sets a unit's order out of turn; one that had none takes a die from the bag (TW-ORD-6). */
void tw_order_set(Play *play, int unit, OrderDie order);

/* ---- orders.c ---- */

static inline OrderDie tw_deed_order(Deed deed) {
    switch (deed) {
    case DEED_DOWN: return ORDER_DOWN;
    case DEED_FIRE:
    case DEED_CALL: return ORDER_FIRE;
    case DEED_AMBUSH: return ORDER_AMBUSH;
    case DEED_RALLY: return ORDER_RALLY;
    case DEED_ADVANCE:
    case DEED_REVERSE:
    case DEED_ADVANCE_OFF: return ORDER_ADVANCE;
    default: return ORDER_RUN;
    }
}

void tw_apply(Play *play, const Decision *decision, const Option *option);

/* ---- morale.c ---- */

/* The best leader's bonus for a unit at a point, who gives it, and under which clause. */
typedef struct Backing {
    int bonus, leader, clause;
} Backing;

typedef enum Verdict { TEST_PASSED, TEST_FAILED, TEST_FUBAR } Verdict;

/* TW-MOR-4, TW-CMD-1, TW-CMD-3, TW-ED2-2: the reach of an officer or a Command Vehicle. */
static inline Dist tw_leader_range(const Game *game, int leader) {
    const Params *params = tw_params(game);
    const Kit *kit = tw_kit(game, leader);
    if (kit->vehicle) {
        return kit->platoon != NONE && tw_charts(game)->platoons[kit->platoon].radio == RADIO_NONE
                   ? params->no_radio_range
                   : params->command_range;
    }
    return tw_second_edition(game) && kit->role == ROLE_SENIOR_OFFICER
               ? params->senior_officer_range_2e
               : params->officer_range;
}

/* It reads who commands, so only the rules and the unit's own side may ask. */
Backing tw_backing(const Play *play, int unit, Point at);
/* The most that a test may roll, with the leader's bonus and `modifier`. */
int tw_morale(const Play *play, int unit, int modifier);
/* The chance of rolling at most `morale` on 2D6, in percent. */
static inline int tw_pass_percent(int morale) {
    static const int8_t percent[2 * D6 + 1] = {0, 0, 3, 8, 17, 28, 42, 58, 72, 83, 92, 97, 100};
    return percent[int_clamp(morale, 0, 2 * D6)];
}

/* Tests for an order; a pass sheds a pin. */
Verdict tw_order_test(Play *play, int unit, OrderDie order, int modifier);
/* Checks morale, and destroys the unit if it fails. Returns whether it stands. */
bool tw_morale_check(Play *play, int unit, int by, int clause);
/* Adds an attack's pins, which passengers share and which may rout it. */
void tw_pin(Play *play, int unit, int pins, int by, int clause);
/* The same for pins that follow from damage, to which being unreliable adds nothing. */
void tw_pin_plainly(Play *play, int unit, int pins, int by, int clause);
void tw_unpin(Play *play, int unit, int pins);

/* ---- fire.c ---- */

typedef struct Stance {
    Motion motion;
    bool ambush;
    bool sighted; /* the line to the declared target is known to be clear */
    bool sudden;  /* the target cannot react, and no other is fired on */
} Stance;

/* A unit fires on a declared target, and on others with the weapons that may split. The result is
 * that of the declared target; `*fired` (may be NULL) is whether any weapon could fire on it. */
Attack tw_shoot(Play *play, int unit, int target, Stance stance, bool *fired);
/* The system's attack. */
const char *tw_attack(Play *play, int attacker, int target, Attack *attack);

/* ---- target.c ---- */

/* The enemy that the mounts in `allowed` would hurt most, but for those in `skip`; or NONE. */
int tw_best_target(const Play *play, int unit, Stance stance, unsigned allowed, const int *skip,
                   int skip_count);

/* Whether it has no spotter, and so sees any target that tw_best_target gives it. */
static inline bool tw_spots_for_itself(const Game *game, int unit) {
    return game->units[unit].attendant == NONE;
}

/* ---- lanes/sift.c ---- */

/* The enemies that some of the mounts in `allowed` could hurt and may bear on, and that the grid
 * or a spotter may show. */
void tw_marks_list(const Play *play, int unit, unsigned allowed, Nearby *marks);
/* The enemies in Ambush that could hurt a unit somewhere on a walk, going by range alone. */
void tw_watchers_list(const Play *play, int unit, const Walk *walk, Nearby *watchers);

/* ---- damage.c ---- */

/* Hits from weapons of one sort. */
typedef struct Hits {
    int count;
    int pen; /* as printed */
    int traits;
    const Shell *shell; /* each hit is one of these, or NULL */
    int pins;           /* in place of the usual one, if above 0 */
    bool far, top, flame;
    bool indirect;
} Hits;

/* All that one attack lands on one target. */
typedef struct Blow {
    int by, target; /* `by` may be NONE */
    Face face;
    int count;
    Hits hits[MAX_MOUNTS];
} Blow;

/* What a mount's hits are like, with none counted yet. */
static inline Hits tw_hits_of(const Mount *mount, bool he, bool far) {
    return (Hits){.pen = he ? mount->shell->pen : mount->pen,
                  .traits = mount->traits,
                  .shell = he ? mount->shell : NULL,
                  .far = far,
                  .top = mount->indirect,
                  .flame = mount->flame_dice > 0,
                  .indirect = mount->indirect};
}

/* Rolls damage, removes casualties and checks morale. */
void tw_wound(Play *play, const Blow *blow);
/* Pins, and then wounds. Returns whether a pin was placed. */
bool tw_strike(Play *play, const Blow *blow);
/* TW-VEH-1: the Pen of hits against armour, all modifiers applied. */
int tw_armour_pen(const Game *game, int target, const Hits *hits, Face face);
/* A unit's damage value on one face; for men, behind any gun shield. */
int tw_damage_value(const Game *game, int target, const Hits *hits, Face face);
/* TW-VEH-3: rolls once on the damage table. */
void tw_damage_result(Play *play, int vehicle, int by, int modifier);

/* ---- losses.c ---- */

/* What Crew.form should be. It changes with a unit's strength, weapons and pins. */
static inline Form tw_form(const Play *play, int unit) {
    const Kit *kit = tw_kit(play->game, unit);
    const Crew *crew = tw_crew(play, unit);
    int punch = kit->role == ROLE_TRANSPORT && !crew->armed[0] ? 0 : PERCENT;
    /* A squad's best weapons are the last to go. */
    if (kit->role == ROLE_SQUAD)
        punch = PERCENT * (play->units[unit].strength + 1) / (kit->men + 1);
    int obeys = crew->pins > 0 ? tw_pass_percent(kit->morale - crew->pins) : PERCENT;
    /* It sheds one pin to act at all. */
    int penalty = int_max(crew->pins - 1, 0) * kit->pin_penalty;
    return (Form){(uint8_t)punch, (uint8_t)(punch * obeys / PERCENT),
                  (uint16_t)(penalty + (crew->short_handed && !kit->mounts[0].indirect))};
}

/* Works out which weapons a unit still has the men to fire, and its form. */
void tw_rearm(Play *play, int unit);
/* The owner removes men; the last takes the unit with him. */
void tw_lose_men(Play *play, int unit, int men, int by, int clause);
/* TW-DMG-2: the firer removes one man, or the team or gun. */
void tw_pick_casualty(Play *play, int unit, int by, bool heavy_weapon);
/* Destroys a unit: passengers bail out and armour leaves a wreck. */
void tw_destroy(Play *play, int unit, int by, int clause);

/* ---- move.c ---- */

/* Notes where a unit now stands: its square, its octet and its hull. */
void tw_settle(Play *play, int unit);
/* Where a unit's move would start, and facing which way. */
Pose tw_origin(const Play *play, int unit);

/* TW-MOV-1, TW-MOV-2, TW-MOV-4: how far it can go under a deed. */
static inline Dist tw_allowance(const Play *play, int unit, Deed deed) {
    const Params *params = tw_params(play->game);
    const Kit *kit = tw_kit(play->game, unit);
    if (tw_crew(play, unit)->immobilised) return 0;
    if (kit->role == ROLE_GUN && play->units[unit].strength < params->gun_move_crew) return 0;
    if (deed == DEED_REVERSE && !(kit->traits & TRAIT_RECCE)) {
        return kit->advance * params->reverse_percent / PERCENT;
    }
    return tw_deed_order(deed) == ORDER_RUN ? kit->run : kit->advance;
}

/* TW-MOV-3: the mobility for an Advance or a Run from a point. Men may Advance out of a building.
 */
static inline const Mobility *tw_gait(const Play *play, int unit, Point from, bool running) {
    const Charts *charts = tw_charts(play->game);
    Gait gait = charts->kits[unit].gaits[running];
    bool leaving = gait == GAIT_FOOT &&
                   table_terrain_among(play->game->board, from, charts->going[GOING_BUILDING]);
    return &charts->gaits[leaving ? GAIT_FOOT_INDOORS : gait];
}

/* Measures a straight move, which ends at whatever is in the way. */
void tw_walk_straight(const Play *play, int unit, bool running, Point from, Point to,
                      Dist allowance, Walk *walk);
/* Moves a unit along a walk, through any ambushes. False if it was stopped or destroyed. */
bool tw_travel(Play *play, int unit, const Walk *walk, int heading, int facing, const char *verb);
/* Puts it at the end of a walk with no one reacting. */
void tw_shift(Play *play, int unit, const Walk *walk, int facing, int clause, const char *verb);
/* Carries out an option's move. False if the unit was stopped or destroyed. */
bool tw_move(Play *play, int unit, const Option *option);
/* The nearest enemy in sight, within the front arc if asked; or NONE. */
int tw_nearest_visible(const Play *play, int unit, bool in_front);
/* TW-ORD-4, TW-ORD-7: runs or reverses away from an enemy. */
void tw_fall_back(Play *play, int unit, int enemy);

/* ---- transport.c ---- */

/* Men aboard. */
int tw_passengers(const Play *play, int carrier);
/* Whether a carrier has seats, and a tow if need be, for a unit. */
bool tw_has_room(const Play *play, int carrier, int unit);
/* TW-TRN-1: whether a passenger may get out now. */
bool tw_may_dismount(const Play *play, int unit);
void tw_board(Play *play, int unit, int carrier);
/* Brings a waiting unit on, or a passenger out, at a pose. */
void tw_set_down(Play *play, int unit, Pose pose);
/* TW-TRN-2 */
void tw_bail_out(Play *play, int carrier, int by);
/* TW-TRN-3: whether an empty transport at `at` would be lost at the turn's end. */
bool tw_stranded(const Play *play, int transport, Point at);

/* ---- react.c ---- */

/* Puts a yes-or-no question to a unit's side: `gain` of a feature against the prospect of `no`. */
bool tw_ask(Play *play, int kind, int unit, int other, Feature feature, int32_t gain, int32_t no);
/* Lets a target go Down or escape. Returns whether it moved or went Down. */
bool tw_react(Play *play, int firer, int target, const Aspect *aspect);
/* Lets ambushers fire on a unit along its walk. False if that stops it. */
bool tw_run_gauntlet(Play *play, int unit, const Walk *walk);
/* TW-CQ-2: lets a defender fire on a unit about to assault it. */
void tw_defensive_fire(Play *play, int defender, int attacker);

/* ---- assault.c ---- */

/* Whether infantry can reach an enemy, and by what walk. */
bool tw_assault_walk(const Play *play, int unit, int target, Walk *walk);
/* Whether a tank that Runs straight ahead meets an enemy. */
bool tw_charge_reaches(const Play *play, int unit, int target);
/* The dice that a unit rolls at close quarters. */
int tw_assault_dice(const Play *play, int unit);
/* TW-CQ-2: whether a target is behind an obstacle or in a building. */
bool tw_defended(const Play *play, Point from, int target);
/* The modifier of the order test that an assault demands even without pins, or 0. */
int tw_assault_dread(const Play *play, int unit, int target);
void tw_assault(Play *play, int unit, int target);
void tw_charge(Play *play, int unit, int target);

/* ---- support.c ---- */

/* TW-SUP-2: an observer calls its strike on a target. */
void tw_call_strike(Play *play, int observer, int target);
/* Rolls for every strike that has been called. */
void tw_strikes_resolve(Play *play);
/* What a strike on a unit is worth to `side`, less what it costs its own. */
int32_t tw_strike_worth(const Play *play, int side, bool aircraft, int target);
/* TW-SCN-3: the effect `preparatory-bombardment`. */
void tw_bombard(Play *play, const Effect *effect);

/* ---- mission.c ---- */

/* TW-SCN-2: whether a waiting unit may come on this turn. */
static inline bool tw_may_enter(const Play *play, int unit) {
    int turn = tw_kit(play->game, unit)->entry_turn;
    return turn != NONE && turn <= play->state->turn;
}

/* TW-SCN-2: whether it must test to come on. */
bool tw_is_reserve(const Game *game, int unit);
/* Asks where in a zone to put a unit. One that will move on at once needs only a place on its way;
 * the rest go through deploy_choose. */
Point tw_place_choose(Play *play, int unit, const Zone *zone);
/* Asks where a unit would come on. */
Point tw_entry_choose(Play *play, int unit);
/* TW-SCN-4: a unit loses its concealment. */
void tw_unhide(Play *play, int unit, const char *why);
/* TW-SCN-4: a unit finds the hidden enemies near it. */
void tw_scout(Play *play, int unit);
/* The system's holder. */
int tw_holder(const Play *play, int zone);
/* Whether a unit counts for holding objectives. */
bool tw_can_hold(const Game *game, int unit);
/* TW-SCN-10: the effect `place-marker`. */
void tw_marker_place(Play *play, const Effect *effect);
/* Drops the marker if its bearer is gone, and lets a unit (or NONE) pick it up. */
void tw_marker_update(Play *play, int unit);
Point tw_marker_at(const Play *play);
/* Whether a unit has the marker, itself or aboard. */
bool tw_bears_marker(const Play *play, int unit);
/* Whether a unit may leave the table from a point. */
bool tw_may_leave(const Play *play, int unit, Point at);
void tw_leave(Play *play, int unit);

/* ---- options.c ---- */

void tw_options(const Play *play, const Decision *decision, Rng *whim, Options *options);
/* TW-VEH-6: a recce vehicle's ways out of a firer's sights, after standing still. */
void tw_escape_options(const Play *play, int unit, int firer, Rng *whim, Options *options);
/* TW-CQ-2: a winner's places within `allowance`, after standing still. */
void tw_regroup_options(const Play *play, int unit, Dist allowance, Rng *whim, Options *options);
/* What an unordered unit gives up by going Down. */
int32_t tw_order_worth(const Play *play, int unit);
/* What keeping Ambush or Down is worth to a unit, against taking a fresh order. */
int32_t tw_keep_worth(const Play *play, int unit);

/* ---- describe.c ---- */

const char *tw_order_name(OrderDie order);
void tw_describe_option(const Play *play, const Decision *decision, const Option *option,
                        char *text, size_t size);
void tw_describe_unit(const Play *play, int unit, char *text, size_t size);
void tw_draw(const Play *play, Canvas *canvas);
