/* East Ablaze in play. Each group of functions is one file. */
#pragma once

#include "rules/east-ablaze/hit.h"
#include "rules/east-ablaze/measure.h"
#include "rules/east-ablaze/status.h"

/* Decision.kind. All but the first are lesser choices, put through play_ask. */
typedef enum Question {
    ASK_ACTION,
    ASK_CARDS,     /* EA-CARD-1: the order of a side's cards */
    ASK_NEXT_UNIT, /* without that house rule: who acts on this card */
    ASK_WATCH,     /* EA-WATCH-4: whom to place on Overwatch */
    ASK_KEEP_WATCH,
    ASK_REACT,
    ASK_TARGET, /* EA-CORE-4: the fire that follows a move */
    ASK_HOST,   /* EA-LEAD-1: whom to join at the set-up */
    ASK_ACCOMPANY,
    ASK_EXECUTE, /* EA-OPT-1 */
} Question;

/* Option.kind. arg[0] holds Manner flags. */
typedef enum Act {
    ACT_WAIT,
    ACT_FIRE, /* on `target` and perhaps arg[1] too; with AT_NEAREST, each figure at its nearest */
    ACT_SMOKE,
    ACT_DIRECT, /* off-table fire onto `to` */
    ACT_MOVE,
    ACT_CHARGE,
    ACT_BOMB,
    ACT_JOIN,
    ACT_RALLY,
    ACT_RESUPPLY,
    ACT_RESTART,
    ACT_BREACH, /* the building that `target` holds */
    ACT_LOAD,
    ACT_UNLOAD,
    ACT_LIMBER, /* or unlimber */
    ACT_AGREE,  /* the second answer to a lesser question */
} Act;

/* Option.kind for ASK_CARDS. */
enum { CARDS_AS_LISTED, CARDS_URGENT_FIRST, CARDS_URGENT_LAST, CARDS_SHUFFLED, CARD_ORDERS };

typedef enum Manner {
    SLOWLY = 1 << 0, /* through difficult going, on its dice */
    DASHING = 1 << 1,
    LEAVING = 1 << 2, /* off the table, if it reaches its exit */
    CLOSED_UP = 1 << 3,
    AT_NEAREST = 1 << 4,
    SPLITTING = 1 << 5,
    WITH_SMOKE = 1 << 6,
} Manner;

/* ---- formation.c: where figures stand ---- */

/* At load: fills in Charts.formations for up to so many figures. */
void ea_ranks_chart(const Game *game, Charts *charts, int most);
/* Lays a unit's figures out about its centre, drawn in to keep to the centre's cover. */
void ea_formation_lay(Play *play, int unit);
/* Moves a unit that is on the table, and lays it out. */
void ea_formation_move(Play *play, int unit, Point to, int facing);
/* Lays out again any unit that an event has moved or strengthened. */
void ea_formations_check(Play *play);
/* How many of its living figures have a trait. */
int ea_figures_with(const Play *play, int unit, int trait);
/* Whether it is troops whose centre is in the box about a contested zone. */
bool ea_about_objective(const Play *play, int unit);
/* A level of cover, or GROUND_ROUGH. */
int ea_ground_of(const Game *game, TerrainMask terrain);
/* The building that a point is in, or NONE. */
int ea_building_at(const Game *game, Point at);
/* Whether a unit may stop here: clear of other units, and with room in any building. */
bool ea_room_at(const Play *play, int unit, Point at);
/* The bearing to the nearest known enemy, or else the unit's own facing. */
int ea_face_enemy(const Play *play, int unit, Point from);

/* ---- company.c: individuals ---- */

/* Whether an individual could ever join that unit. */
bool ea_can_host(const Kit *host);
/* EA-LEAD-3: whether his base is near enough to one of its figures. */
bool ea_within_joining(const Play *play, int unit, int host);
void ea_company_join(Play *play, int unit, int host);
/* He steps out where his unit stands. */
void ea_company_leave(Play *play, int unit);
/* Works out again who is with a unit, and who leads it. */
void ea_company_review(Play *play, int host);
/* An attached individual with a trait, or NONE. */
int ea_company_with(const Play *play, int host, int32_t trait);
/* Asks each attached individual whether he goes along with the unit's move. */
void ea_company_set_off(Play *play, int host);
/* Spends the turn's re-roll of a Lucky figure: the unit itself or, if `shared`, one attached. */
bool ea_luck_spend(Play *play, int unit, bool shared);
/* A D6 of at least `need`, with the unit's own Lucky re-roll. */
bool ea_lucky_roll(Play *play, int unit, int need);

/* ---- morale.c ---- */

/* Tells the agents what its markers and ammunition leave of its fire. */
void ea_vigour_review(Play *play, int unit);
/* EA-OPT-3 */
int ea_rally_modifier(const Play *play, int unit);
/* One test that adds no marker. `why` completes "tests morale". */
bool ea_morale_test(Play *play, int unit, int modifier, int clause, const char *why);
/* Takes every test that any unit owes, with the markers and routs that follow. */
void ea_morale_settle(Play *play, int by);
void ea_morale_rally(Play *play, int unit);
/* A router's activation. */
void ea_morale_run(Play *play, int unit);
/* A full move homeward. */
void ea_morale_flee(Play *play, int unit, int by);

/* ---- move.c ---- */

enum { KEEP_OFF = 2 * INCH };

/* The ground about a body that its enemies' centres stay out of. */
static inline Disc ea_keep_off(const Play *play, int unit) {
    return (Disc){play->units[unit].at, KEEP_OFF + ea_troop(play, unit)->spread / 2};
}

/* A straight run at an enemy, to charge or to bomb. */
typedef struct Approach {
    Point mark, stop; /* the nearest figure, and where the run ends */
    Dist length;
    bool slow, barred;
} Approach;

/* Rolls for a move, stalling included: 0 if it goes nowhere. */
Dist ea_move_roll(Play *play, int unit, bool slow);
/* Cuts a walk back until it ends where there is room. */
void ea_walk_settle(const Play *play, int unit, Walk *walk);
/* EA-MOR-2: whether a move would bring it nearer to an enemy in sight. */
bool ea_nears_enemy(const Play *play, int unit, Point to);

/* Whether its markers forbid a move to a point. */
static inline bool ea_balks_at(const Play *play, int unit, Point to) {
    return ea_markers_reach(play, unit, ea_params(play)->markers_to_halt) &&
           ea_nears_enemy(play, unit, to);
}

/* Takes a unit along a walk under enemy Overwatch. False if that stopped it. */
bool ea_move_travel(Play *play, int unit, const Walk *walk, bool dashing);
/* A Move action. False if it can do no more: it stalled, Dashed, left or was stopped. */
bool ea_move(Play *play, int unit, const Course *course, int manner);
/* The run that leaves its front `gap` from the target, or from the wall that hides the target. */
Approach ea_approach_measure(const Play *play, int unit, int target, Dist gap);
/* Finds whether the ground slows or bars it. */
void ea_approach_trace(const Play *play, int unit, Approach *approach);
/* Rolls and makes that run. Returns the movement to spare, or NONE if it did not get there. */
Dist ea_approach_make(Play *play, int unit, Approach *approach);

/* ---- target.c, lanes/aim.c, lanes/sight.c: sight and priority ---- */

typedef enum Face { FACE_FRONT, FACE_SIDE, FACE_TOP } Face;

typedef struct FireOrder {
    int target; /* or NONE: each figure at its nearest */
    int second; /* with `split`, half the figures fire on this */
    bool split;
    bool only; /* figures that cannot hit the target hold their fire */
    bool moved;
    bool overwatch;
    bool at_dashers; /* EA-DASH-2 */
    int throwers;    /* EA-BOMB-3: this many figures do not shoot */
} FireOrder;

/* One weapon, ready to fire. */
typedef struct Shooter {
    Point at;
    const Weapon *weapon;
    int16_t entry; /* in the catalog of weapons, or NONE for a rifle grenade */
    bool marksman;
} Shooter;

/* What a shooter has of an enemy. */
typedef struct Line {
    Dist range;
    int16_t target;
    uint8_t ground; /* of the figure aimed at */
    bool indirect;
} Line;

/* The part in a volley of one weapon, or of all whose shots are alike. */
typedef struct Round {
    Shooter shooter; /* the first of them */
    Line line;
    FigureMask slots; /* their figures or mounts */
    int count;
    bool bound;        /* a nearer enemy has priority */
    uint64_t likeness; /* what makes them alike */
} Round;

typedef struct Rounds {
    int count;
    bool unbound; /* EA-FIRE-4 left a heavy weapon free to shoot at its target */
    Round at[MOST_FIGURES];
} Rounds;

/* Finds a target for each of the unit's weapons. With `free`, priority binds none of them. */
void ea_rounds_aim(const Play *play, int unit, const FireOrder *order, bool free, Rounds *rounds);
/* The nearest enemy that any of its weapons could fire on from the unit's centre, or NONE. */
int ea_nearest_to_centre(const Play *play, int unit);

/* EA-OPT-6 */
bool ea_smoke_between(const Play *play, Point a, Point b);

/* Sight past terrain and smoke. */
static inline bool ea_sees(const Play *play, Point a, Point b) {
    if (ea_own(play)->cloud_count && ea_smoke_between(play, a, b)) return false;
    return table_sees(play->game->board, &play->game->sight, a, b);
}

/* Whether a third unit's figure stands across a line from a point of `unit` to one of `target`. */
bool ea_units_between(const Play *play, int unit, int target, Point a, Point b);

static inline bool ea_sees_past_units(const Play *play, int unit, int target, Point a, Point b) {
    return ea_sees(play, a, b) && !ea_units_between(play, unit, target, a, b);
}

/* The same for eight lines, from lanes/figures.h: a bit for each of the `wanted` that is clear. */
typedef struct Sheaf Sheaf;
unsigned ea_sheaf_clear(const Play *play, int unit, int target, const Sheaf *sheaf,
                        unsigned wanted);
/* EA-WPN-3: whether any friend sees the point. */
bool ea_friends_see(const Play *play, int unit, Point at);
/* EA-FIRE-5, EA-NCO-1: the roll that lets it shoot past its nearest enemy. */
int ea_choice_need(const Play *play, int unit);
/* The face of a vehicle that a shot from a point strikes. */
Face ea_face_struck(const Play *play, int target, Point from, int shot);

static inline bool kit_armoured(const Kit *kit, Face face) {
    return kit->traits & (FRONT_ARMOUR << face);
}

/* ---- fire.c ---- */

typedef struct Volley {
    int dice, hits;
    bool refused; /* it failed its choice test */
    bool jammed;  /* its short crew could not work the weapon */
} Volley;

/* EA-GUN-2: false when a short crew fails to work its weapon. */
bool ea_crew_works(Play *play, int unit);
/* A Fire action or a shot from Overwatch. The morale tests are left for ea_attack_end. */
Volley ea_fire(Play *play, int unit, const FireOrder *order);
/* Settles morale after an attack, and lets events answer it. */
void ea_attack_end(Play *play, int unit);

/* ---- damage.c ---- */

typedef struct Strike {
    int by; /* a unit, or NONE */
    Point from;
    int shot;
    Dist radius;
    int bonus; /* on a vehicle's damage roll */
} Strike;

typedef struct Blast {
    Disc disc;
    int by, spared; /* units, or NONE */
    int save, hard_cover_save;
    bool hits_vehicles;
    int clause;
} Blast;

/* EA-FIRE-7 */
static inline int ea_save_need(const Params *params, int cover) {
    return cover == COVER_HEAVY   ? params->hard_cover_save
           : cover == COVER_LIGHT ? params->light_cover_save
                                  : params->open_save;
}

/* Removes one figure, and notes the morale test that it costs. */
void ea_figure_kill(Play *play, int unit, int figure, int by, int clause);
/* EA-FIRE-7: the figure that a hit from a point falls on. */
int ea_figure_exposed(const Play *play, int unit, Point from);
/* Kills that many without saves; attached individuals die last. */
void ea_figures_kill(Play *play, int unit, int count, Point from, int by, int clause);
/* Resolves a weapon's hits, saves and blasts included. */
void ea_hits_land(Play *play, int unit, const Shooter *shooter, const Line *line, int hits);
void ea_blast(Play *play, const Blast *blast);
/* EA-VEH-5: what is added to the damage roll. */
int ea_damage_modifier(const Params *params, const Kit *vehicle, Face face, int shot, Dist radius);
/* One hit on a vehicle. */
void ea_vehicle_hit(Play *play, int vehicle, const Strike *strike);
/* One roll on the damage chart. */
void ea_vehicle_damage(Play *play, int vehicle, int modifier, int by);
/* Loses a whole unit; those with it get out unhurt. */
void ea_unit_lose(Play *play, int unit, int by, int clause);

/* ---- melee.c, bombs.c ---- */

bool ea_can_charge(const Play *play, int unit, int target);
/* EA-MELEE-1: whether it must pass a test to make contact. */
bool ea_charge_needs_test(const Play *play, int unit);
/* What one of a unit's own figures adds to its roll against the enemy's, lances apart. */
int ea_melee_bonus(const Play *play, int unit, int enemy, bool defending_first_round);
/* EA-MELEE-4: whether only the openings of the unit's building can be attacked. */
bool ea_walled_in(const Play *play, int unit);
void ea_charge(Play *play, int unit, int target);
/* Fights out a contact made with `spare` movement left. */
void ea_melee(Play *play, int attacker, int defender, Dist spare);
/* An enemy whose building the unit's Engineer could Breach, or NONE. */
int ea_breachable(const Play *play, int unit);
void ea_breach(Play *play, int unit, int garrison);

bool ea_can_bomb(const Play *play, int unit, int target, bool moving);
/* Moves into range if it must, then attacks. */
void ea_bomb_attack(Play *play, int unit, int target);

/* ---- support.c: off-table guns, smoke and aircraft ---- */

/* Whether an off-table gun is waiting, and has yet to fire this turn. */
static inline bool ea_gun_ready(const Play *play, int gun, bool smoke) {
    return play->units[gun].status == UNIT_WAITING && !ea_troop(play, gun)->gift_used &&
           (!smoke || ea_kit(play, gun)->traits & SMOKE);
}

/* EA-OFF-2: the roll that lands a gun's shot; `director` is NONE for pre-planned fire. */
int ea_landing_need(const Game *game, int gun, int director);
void ea_direct_fire(Play *play, int director, Point at, bool smoke);
void ea_planned_fire(Play *play);
/* An on-table gun fires smoke at an enemy. */
void ea_smoke_fire(Play *play, int unit, int target);
/* At a turn's end. */
void ea_smoke_clear(Play *play);
extern const EffectSpec ea_effects[1];

/* ---- transport.c ---- */

/* The room that a unit takes in a vehicle of this kit, or NONE if it cannot ride in it. */
int ea_bulk(const Kit *rider, int figures, const Kit *vehicle);
bool ea_can_load(const Play *play, int unit, int vehicle);
/* Whether a passenger could get out at this point. */
bool ea_can_land(const Play *play, int unit, Point at);
/* How far from a vehicle's centre its passengers get out. */
Dist ea_landing_reach(const Play *play);
void ea_load(Play *play, int unit, int vehicle);
void ea_unload(Play *play, int unit, Point at);
/* Puts out all that a unit carries. In a wreck, each figure must first survive. */
void ea_evacuate(Play *play, int unit, bool wrecked, int by);

/* ---- watch.c ---- */

void ea_watch_place(Play *play, int unit);
/* Before cards are ordered: a side keeps or drops each Overwatch, and adds to it. */
void ea_watch_choose(Play *play, int side);
/* One shot from Overwatch. */
void ea_watch_fire(Play *play, int watcher, int target, bool dashing);
/* Lets the enemy fire along a walk. False if the mover got no farther. */
bool ea_watch_move(Play *play, int mover, const Walk *walk, bool dashing);
/* Lets the enemy answer a unit that has fired. */
void ea_watch_answer(Play *play, int firer);
/* At a turn's end. */
void ea_watch_expire(Play *play);

/* ---- cards.c, turn.c, action.c, verify.c, describe.c ---- */

/* Gives a card to each of the side's units that can act, and has the side order them. */
void ea_cards_order(Play *play, int side);
/* Draws for the next unit to act: NONE when the turn is over. */
int ea_cards_draw(Play *play);
void ea_sample(Play *play, int side, Rng *rng);

void ea_start(Play *play);
void ea_enter(Play *play, int unit, Point at);
bool ea_advance(Play *play, Decision *decision);
bool ea_has_figure_in(const Play *play, int unit, int zone);
int ea_holder(const Play *play, int zone);
int ea_forfeit(const Play *play, int unit);
const char *ea_verify(const Play *play);

void ea_apply(Play *play, const Decision *decision, const Option *option);
/* EA-VEH-2, EA-LEAD-2 */
int ea_restart_need(const Play *play, int unit);
const char *ea_attack(Play *play, int attacker, int target, Attack *attack);
/* Puts a yes-or-no question to the unit's side; `gain` is what yes is worth in that feature. */
bool ea_ask(Play *play, Question question, int unit, int target, Feature feature, int32_t gain);

void ea_describe_option(const Play *play, const Decision *decision, const Option *option,
                        char *text, size_t size);
void ea_describe_unit(const Play *play, int unit, char *text, size_t size);
void ea_draw(const Play *play, Canvas *canvas);
