/* A game of card-flip in progress. */
#pragma once

#include "charts.h"
#include "sim/core/deck.h"
#include "sim/core/near.h"
#include "sim/core/transport.h"

enum {
    CF_WASHED_AWAY,
    CF_DRIVEN_INTO_RIVER,
    CF_BRIDGE_WRECKS,
    CF_FIRST_FIRE,
    CF_MELEES,
    CF_RETURNED,
    CF_MEASURE_COUNT
};
enum { CF_DICE_ACTIVATION, CF_DICE_BUDGET };
enum { CF_TASK_FORD, CF_TASK_HOLD_FIRE };

typedef struct CfTroop {
    union {
        struct {
            bool acted;
            bool prone;
            uint8_t build;    /* as in its CfUnit */
            uint8_t standing; /* stands that are present, but for any special */
        };
        int32_t looks; /* those four at once, for those who aim at it */
    };
    bool concealed; /* hidden in cover */
    bool emplaced;  /* a weapon unit in position */
    bool scattered; /* its stands have places of their own */
    bool special_out;
    bool in_column;
    bool immobile, mg_lost, wreck, on_bridge;
    bool stalled;           /* a transport that got nowhere when it last could */
    uint8_t stood;          /* activations in a row */
    uint8_t forced_turn;    /* when the first waiting result falls due */
    uint8_t ranged, sniped; /* shots in a row */
    int16_t ranged_target, sniped_target;
    int16_t earlier_wreck;     /* wrecks form a list, ending with NONE */
    int16_t earlier_scattered; /* and so do the units that have ever been scattered */
    bool listed;               /* on that list */
    uint16_t wet;              /* a bit for each stand in the river */
    uint8_t figures[CF_STAND_ROOM];
    Dist behind;    /* in a column off the table: the move still needed to reach it */
    int16_t queued; /* not about this unit: the unit at this place in its side's queue */
    int32_t prize;  /* for agents: the worth of destroying it */
    Point ranged_at;
    uint64_t forced; /* waiting CfResults, four bits each, the next lowest */
} CfTroop;

typedef struct CfState {
    ColourDeck deck;
    bool defends[SIDES], unaware[SIDES];
    int16_t last_wreck, last_scattered;
    int16_t pondered[SIDES];         /* units on the board when it was last offered its events */
    int16_t lookout[SIDES];          /* the last of its units to spot one that moved, or NONE */
    int8_t entry;                    /* pick-up games: the attacker's edge */
    int32_t next[SIDES], end[SIDES]; /* each side's queue of units yet to act */
    CfTroop troops[];                /* and after them, the places of all stands */
} CfState;

static inline CfState *cf_state(const Play *play) { return play->own; }
static inline CfTroop *cf_troop(const Play *play, int unit) {
    return &cf_state(play)->troops[unit];
}

/* Where its stands are, while it is scattered. CF_MOST_STANDS of them can be read. */
static inline Point *cf_places(const Play *play, int unit) {
    return (Point *)cf_troop(play, play->game->unit_count) + cf_unit(play->game, unit)->first_stand;
}

/* CF-FIRE-9. Agents take a prone target as half as easy to hurt. */
static inline void cf_set_prone(Play *play, int unit, bool prone) {
    if (cf_troop(play, unit)->prone == prone) return;
    cf_troop(play, unit)->prone = prone;
    unit_take_stance(play, unit, prone ? 50 : 100);
}

/* The result that rules this turn's activation, or NONE. */
static inline int cf_forced(const Play *play, int unit) {
    const CfTroop *troop = cf_troop(play, unit);
    return troop->forced && troop->forced_turn <= play->state->turn ? (int)(troop->forced & 15)
                                                                    : NONE;
}

typedef enum CfDecision {
    CF_ACT,
    CF_LEAD_COLUMN,
    CF_AIM,
    CF_OBSERVE,
    CF_BUY,
    CF_PICK_EDGE
} CfDecision;

typedef enum CfOption {
    CF_STAND,
    CF_MOVE, /* arg[1] of a move that has been walked: a CfWalked */
    CF_BACK_UP,
    CF_CHARGE,
    CF_MOUNT,
    CF_DISMOUNT, /* arg[0]: and then move */
    CF_LEAVE,
    CF_DRIVE_ON,
    CF_BREAK_COLUMN,
    CF_PICK, /* a purchase or an edge */
    CF_HOLD_FIRE,
    CF_SHOOT, /* arg[0]: a CfMode; arg[1]: a second target, or NONE */
} CfOption;

/* What walking an option's course showed, so that it need not be walked again. */
typedef struct CfWalked {
    int16_t facing;
    bool known; /* it ends at the option's `to`, on dry ground, unless hidden vehicles block it */
    bool hindered; /* by terrain or an obstacle */
} CfWalked;

/* ---- stands.c: where a unit's figures are ---- */

Point cf_stand_at(const Play *play, int unit, int stand);
/* Whether a stand has figures, and is not a special that has yet to show itself. */
bool cf_stand_on_table(const Play *play, int unit, int stand);
/* Lists the stands that are present, and returns how many: those on the table that are up with
 * their unit, and so can fight. */
int cf_stands_present(const Play *play, int unit, int stands[CF_MOST_STANDS]);
/* Those of a scattered unit's figures whose stands are up with it. */
CfFigures cf_figures_close(const Play *play, int unit, CfFigures figures);

/* The figures of the stands on the table, and 0 for the rest. */
static inline CfFigures cf_figures_shown(const Play *play, int unit) {
    const CfTroop *troop = cf_troop(play, unit);
    CfFigures figures;
    memcpy(figures.on, troop->figures, sizeof figures.on);
    return cf_figures_among(figures, cf_unit(play->game, unit)->shown[troop->special_out]);
}

/* The same for the stands that are present. */
static inline CfFigures cf_figures_present(const Play *play, int unit) {
    CfFigures figures = cf_figures_shown(play, unit);
    return cf_troop(play, unit)->scattered ? cf_figures_close(play, unit, figures) : figures;
}

/* Sets `standing` and `prize`, after its figures have changed. */
static inline void cf_appraise(CfTroop *troop, const CfUnit *info, int32_t worth, int standing) {
    /* What infantry is worth beyond its figures: while it has any, and while it has its weapon. */
    enum { REMNANT = WORTH / 10, SUPPORT = WORTH * 3 / 10 };
    troop->standing = (uint8_t)standing;
    troop->prize = 1 + worth * info->menace / 100 +
                   (info->role == CF_INFANTRY) * (REMNANT + (troop->figures[0] > 0) * SUPPORT);
}

/* Gives a unit at full strength all its figures. */
static inline void cf_fill_stands(CfTroop *troop, const CfUnit *info, int32_t worth) {
    memcpy(troop->figures, info->figures, sizeof troop->figures);
    cf_appraise(troop, info, worth, info->stand_count - (info->special != CF_UNARMED));
}

/* cf_appraise for a unit that may be strung out: stragglers cannot be shot at, so add nothing. */
void cf_reappraise(Play *play, int unit);

/* A bit for each stand on the table whose centre is in a disc. */
unsigned cf_stands_within(const Play *play, int unit, Disc disc);
/* The units that may have a stand within `disc`, or be a vehicle that touches it. */
void cf_units_about(const Play *play, Disc disc, Nearby *nearby);
/* Gives each stand a place of its own, so that it can be moved alone. */
void cf_scatter(Play *play, int unit);
/* Keeps a scattered unit's centre among its stands. */
void cf_recentre(Play *play, int unit);
/* Takes figures off a stand; cf_settle_losses then takes them from the unit. */
static inline void cf_kill(Play *play, int unit, int stand, int figures) {
    cf_troop(play, unit)->figures[stand] =
        (uint8_t)(cf_troop(play, unit)->figures[stand] - figures);
}
void cf_settle_losses(Play *play, int unit, int by, int clause);

/* ---- holding.c ---- */

int cf_holder(const Play *play, int zone);

/* ---- lanes/scan.c, spot.c ---- */

/* The enemy from where a unit stands. */
typedef struct CfScan {
    bool may_notice; /* one that is unknown is within spotting range */
    bool may_touch;  /* one is within CF_CONTACT */
    Nearby in_reach; /* those known that its weapons might reach */
} CfScan;

void cf_scan(const Play *play, int unit, CfScan *scan);

/* After a unit has moved, fired or come on: it spots what it can, and is spotted. Returns
 * whether it spotted any. */
bool cf_look_round(Play *play, int unit);
/* Hides it in cover, or not (CF-SPOT-2). */
void cf_set_concealed(Play *play, int unit, bool concealed);
/* Reveals an unknown unit, if any enemy can spot it. */
void cf_be_spotted(Play *play, int unit);

/* It has moved or fired, and is concealed no more. */
static inline void cf_stir(Play *play, int unit) {
    if (!cf_troop(play, unit)->concealed) return;
    cf_set_concealed(play, unit, false);
    if (!play->units[unit].known) cf_be_spotted(play, unit);
}

/* ---- move.c, ford.c ---- */

enum { CF_MOST_OBSTACLES = 48 };

/* What a unit has to steer round and keep clear of. */
typedef struct CfGround {
    Walker walker;
    Dist allowance;
    Disc obstacles[CF_MOST_OBSTACLES];
    Crowd friends;
} CfGround;

/* This activation's move, as a length of open ground. */
Dist cf_allowance(const Play *play, int unit);

/* The same, less what it has taken to reach the table. */
static inline Dist cf_allowance_left(const Play *play, int unit) {
    return int_max(cf_allowance(play, unit) - cf_troop(play, unit)->behind, 0);
}

/* With `all`, as it is; otherwise as the unit's side knows it. */
void cf_ground(const Play *play, int unit, Point from, Dist allowance, bool all, CfGround *ground);
/* cf_find_room, where that `friend` of the ground's crowd is in the way. */
Point cf_step_aside(const Play *play, const CfGround *ground, Point from, Point end, int friend);

/* Where a unit on foot that would end at `end` stands, clear of its friends. */
static inline Point cf_find_room(const Play *play, const CfGround *ground, Point from, Point end) {
    if (ground->friends.count == 0) return end;
    int friend = crowd_find(&ground->friends, end, cf_params(play->game)->unit_spacing);
    return friend == NONE ? end : cf_step_aside(play, ground, from, end, friend);
}

/* Moves along a course, with all that follows from it. Returns the allowance spent. */
Dist cf_move(Play *play, int unit, const Course *course, Dist allowance, bool backward);
/* The same for an option, at once where it has been walked already; but then it is for the caller
 * to look round. */
void cf_move_as_offered(Play *play, int unit, const Option *option);
/* Moves each stand of a unit that is fording or strung out. `walk` is its centre's. */
void cf_move_stands(Play *play, int unit, const Walk *walk, Dist allowance);
/* Whether a friendly transport is in contact with it. */
bool cf_has_tow(const Play *play, int unit);
void cf_mount(Play *play, int unit, int carrier);
void cf_dismount(Play *play, int unit);
/* Puts a unit on the table after the set-up. */
void cf_enter(Play *play, int unit, Point at);
/* Where a waiting unit comes on. */
Point cf_entry_point(Play *play, int unit);

/* ---- column.c ---- */

void cf_column_form(Play *play);
void cf_column_options(const Play *play, int unit, Options *options);
void cf_column_apply(Play *play, int unit, const Option *option);
void cf_column_dissolve(Play *play, int head, const char *why);

/* The unit has fired or been fired on (CF-TURN-2). */
static inline void cf_column_break(Play *play, int unit) {
    if (cf_troop(play, unit)->in_column)
        cf_column_dissolve(play, cf_unit(play->game, unit)->column, "it has been in action");
}

/* ---- damage.c ---- */

/* A hit on a stand: a die for each figure (CF-FIRE-7). */
static inline void cf_hit_stand(Play *play, int unit, int stand) {
    int kills_on = cf_params(play->game)->kills_on;
    int dead = 0;
    for (int f = cf_troop(play, unit)->figures[stand]; f > 0; f--)
        dead += play_d6(play) <= kills_on;
    cf_kill(play, unit, stand, dead);
}

/* A hit on a vehicle (CF-CARD-1). */
void cf_hit_vehicle(Play *play, int unit, int cards, int by);
void cf_wreck(Play *play, int unit, int by, int clause);
/* Carries out the result that is due, and takes it off the queue. */
void cf_obey_result(Play *play, int unit);

/* ---- melee.c ---- */

/* An enemy on foot that the unit is in contact with, or NONE. */
int cf_contact(const Play *play, int unit);
void cf_melee(Play *play, int unit, int enemy);
/* The worth that each expects to lose. */
void cf_melee_expect(const Play *play, int unit, int enemy, int32_t *dealt, int32_t *taken);
enum { CF_CONTACT = 2 * INCH }; /* between units' centres */

/* ---- turn.c, lanes/queue.c, options.c, pickup.c, return_dead.c ---- */

void cf_start(Play *play);
bool cf_advance(Play *play, Decision *decision);
void cf_apply(Play *play, const Decision *decision, const Option *option);
void cf_sample(Play *play, int side, Rng *rng);
/* Puts a side's units that have yet to act in the order that it wants them. */
void cf_queue(Play *play, int side);
void cf_options(const Play *play, const Decision *decision, Rng *whim, Options *options);
/* Lets a spotter move on its gun's card, if it has nothing to look at. */
void cf_observe(Play *play, int spotter);
/* Rolls the budgets, buys both forces and sets up the defender. */
void cf_pick_up(Play *play);
extern const EffectSpec cf_effects[1];

/* ---- describe.c ---- */

void cf_describe_option(const Play *play, const Decision *decision, const Option *option,
                        char *text, size_t size);
void cf_describe_unit(const Play *play, int unit, char *text, size_t size);
void cf_draw(const Play *play, Canvas *canvas);
const char *cf_weapon_name(CfWeapon weapon);
