/* The rules that change the state, file by file. Those asked most often are inline here. */
#pragma once

#include "rules/landships/state.h"

/* ---- stack.c: who stands where ---- */

/* Copies a hex's units, so that they can be removed one by one. Returns how many. */
int ls_stack(const Play *play, int hex, int units[MAX_STACK]);
/* The unit of a hex that comes first in the file, or NONE. */
int ls_stack_leader(const Play *play, int hex);
/* Whether the hex holds enemies of `side` that it knows of. */
static inline bool ls_enemy_seen(const Play *play, int hex, int side) {
    EACH_IN_HEX(play, unit, hex) {
        if (ls_counter(play, unit)->side == side) return false;
        if (play->units[unit].known) return true;
    }
    return false;
}
/* Whether the unit may end in the hex, as far as its side knows (LS-GEN-5). */
bool ls_stack_has_room(const Play *play, int unit, int hex);
static inline bool ls_has_room(const Play *play, int unit, int hex) {
    return ls_site(play, hex)->first == NONE || ls_stack_has_room(play, unit, hex);
}
/* Reveals any enemies in a hex that the unit is about to enter, and returns whether there were. */
bool ls_runs_into(Play *play, int unit, int hex);
/* Puts a unit in a hex: from another, from off the map or from a train. */
void ls_put(Play *play, int unit, int hex);
void ls_face(Play *play, int unit, int facing);
/* Takes it out of its hex; the caller changes its status. */
void ls_lift(Play *play, int unit);
void ls_destroy(Play *play, int unit, int by, int clause);
/* Brings the hexes into line with whatever the kernel did to the units. */
void ls_sync(Play *play);
/* The terrain modifier of a hex, for troops or for vehicles (LS-TER-2). */
static inline int ls_cover(const Play *play, int hex, bool vehicle) {
    const Charts *charts = ls_charts(play);
    bool wire = ls_site(play, hex)->wire;
    return vehicle ? charts->ground[hex].vehicle_cover + (wire ? charts->wire_vehicle_cover : 0)
                   : charts->ground[hex].cover + (wire ? charts->wire_cover : 0);
}
int ls_holder(const Play *play, int zone);
const char *ls_verify(const Play *play);

/* ---- spot.c ---- */

/* How far off the unit could be spotted from low ground, in concealing terrain or not (LS-SPOT-2).
 */
static inline int ls_spot_range_in(const Play *play, int unit, bool concealed) {
    const Params *params = ls_params(play);
    const Piece *piece = ls_piece(play, unit);
    int range = concealed ? params->spot_concealed : params->spot_open;
    if (piece->fired != 0 && piece->fired >= ls_battle(play)->clock - 1) range = params->spot_fired;
    if (ls_gait(play, unit) != GAIT_FOOT) range += params->spot_large;
    return range + ls_battle(play)->weather;
}
static inline int ls_spot_range(const Play *play, int unit, int hex) {
    return ls_spot_range_in(play, unit, ls_charts(play)->ground[hex].conceals);
}
/* A unit of `side` that spots the target in a hex, or NONE. */
int ls_spotter(const Play *play, int side, int target, int hex);
/* Marks which known enemies `side` has spotted. A mark lasts for the phase, unless the unit moves.
 */
void ls_spot(Play *play, int side);
/* Puts a hidden unit on the map for the enemy; does nothing to a known one. */
void ls_reveal(Play *play, int unit);
/* Reveals every hidden unit that is spotted. */
void ls_find_hidden(Play *play);

/* ---- setup.c ---- */

void ls_start(Play *play);
/* Whether the unit may set up or come on in a hex, as far as its side knows. */
bool ls_may_place(const Play *play, int unit, int hex);
bool ls_may_wire(const Play *play, int side, int hex);
/* The zone that it comes on by. NONE where it has a hex of its own. */
int ls_entry_zone(const Play *play, int unit);
/* Whether it can come on now. */
bool ls_may_enter(const Play *play, int unit);
/* Where it has no choice, the way that it faces in a hex. */
int ls_default_facing(const Play *play, int unit, int hex);
/* False when it finds the enemy there, and must choose again. */
bool ls_place(Play *play, int unit, int hex, int facing);
void ls_enter(Play *play, int unit, Point at);
void ls_sample(Play *play, int side, Rng *rng);

/* ---- move.c ---- */

/* A step's cost with any wire in the hex entered, or COST_BARRED. */
static inline int ls_wired_cost(const Play *play, Gait gait, int to, int cost) {
    if (cost == COST_BARRED || !ls_site(play, to)->wire) return cost;
    int wire = ls_charts(play)->wire_cost[gait];
    return wire == COST_BARRED ? COST_BARRED : int_max(cost, wire);
}
static inline int ls_step_cost(const Play *play, Gait gait, int from, int direction) {
    return ls_wired_cost(play, gait, ls_map(play)->cells[from].next[direction],
                         ls_charts(play)->costs[gait].steps[from * HEX_SIDES + direction]);
}
/* For coming on, or getting off a train. */
static inline int ls_entry_cost(const Play *play, Gait gait, int hex) {
    return ls_wired_cost(play, gait, hex, ls_charts(play)->costs[gait].entry[hex]);
}
/* A tank's or a mounted unit's. */
Dist ls_allowance(const Play *play, int unit);
/* Moves a unit into an adjacent hex or onto the map, with what entering it brings. */
void ls_step(Play *play, int unit, int hex, int clause);
/* Stores the way to a reached hex in an option. */
void ls_path_pack(const HexMap *map, const HexReach *reach, int hex, Option *option);
/* Moves along a packed path. False when it is stopped short. */
bool ls_drive(Play *play, int unit, const Option *option);
void ls_set_mounted(Play *play, int unit, bool mounted);
void ls_exit(Play *play, int unit);

/* ---- train.c ---- */

/* A place that a train can run to. */
typedef struct Stop {
    int16_t hex;
    int16_t before; /* the stop that it is reached from */
    int8_t facing, sense;
    int8_t spare; /* of the allowance */
} Stop;

/* The directions in which the train's track leaves a hex, a bit for each. */
static inline int ls_track(const Play *play, int train, int hex) {
    return ls_counter(play, train)->track[ls_piece(play, train)->spur][hex];
}
/* Stands it on its track with a facing that the track allows. */
void ls_train_settle(Play *play, int train, int facing);
/* Whether its engine and crew can move it (LS-TRAIN-4). */
bool ls_train_has_steam(const Play *play, int train);
/* Lists in play->scratch where it can run, as far as its side knows, its own hex first. */
const Stop *ls_train_stops(const Play *play, int train, int spent, int *count);
/* False when it is stopped short. */
bool ls_train_run(Play *play, int train, int spent, int stop);
void ls_train_withdraw(Play *play, int train);
/* Notes what the enemy can tell of its spur from where it stands. */
void ls_train_show_spur(Play *play, int train);
/* The cars whose field of fire holds `target`, for a train in a hex with a facing: bit n for car n.
 */
unsigned ls_cars_bearing(const Play *play, int train, int hex, int facing, int target);
/* Whether the car of a unit aboard is among them, as its train stands. */
bool ls_car_bears(const Play *play, int rider, int target);
/* A car with boxes free for the unit, or NONE. */
int ls_train_free_car(const Play *play, int train, int unit);
void ls_train_board(Play *play, int unit, int train, int car);
/* An anti-tank hit. */
void ls_train_strike(Play *play, int train, int by);

/* ---- fire.c ---- */

/* A unit's ways of firing at one range. */
typedef struct Shot {
    int fire;  /* small arms: its fire value, or 0 */
    int shell; /* its strength on the BCRT, or 0 */
    int kills; /* the highest ATCRT roll that destroys, or 0 */
    bool flame;
} Shot;

static inline int ls_weapon_range(const Play *play, int unit) {
    if (ls_piece(play, unit)->out_of_fuel) return 0;
    return ls_counter(play, unit)->weapon_range[ls_aboard(play, unit)];
}
/* The farthest that it fires. */
static inline int ls_reach(const Play *play, int unit) {
    return int_max(ls_counter(play, unit)->own_range[ls_aboard(play, unit)],
                   ls_weapon_range(play, unit));
}
static inline Shot ls_shot(const Play *play, int unit, int distance) {
    const Counter *counter = ls_counter(play, unit);
    const Weapon *weapon = counter->weapon;
    bool near = distance <= counter->own_range[ls_aboard(play, unit)];
    Shot shot = {.fire = near ? counter->is.fire : 0};
    if (!weapon || distance > ls_weapon_range(play, unit)) return shot;
    int column = ls_charts(play)->anti_tank_column[distance];
    shot.fire = int_max(shot.fire, weapon->fire);
    shot.shell = weapon->shell;
    shot.kills = column != NONE && column < weapon->kills.count ? weapon->kills.at[column] : 0;
    shot.flame = weapon->flame;
    return shot;
}
/* Whether it is in play, unpinned, on foot and has not fired in this player turn (LS-FIRE-4,
 * LS-FIRE-6, LS-MOVE-4). */
static inline bool ls_ready(const Play *play, int unit) {
    const Piece *piece = ls_piece(play, unit);
    return ls_hex(play, unit) != NONE && !piece->pinned && !piece->mounted &&
           (piece->fired == 0 || piece->fired != ls_battle(play)->clock);
}
/* Whether it has sight of a hex and, aboard a train, its car's arc holds it. */
static inline bool ls_bears(const Play *play, int unit, int hex) {
    return hex_sees(&ls_charts(play)->sight, ls_hex(play, unit), hex) &&
           (!ls_aboard(play, unit) || ls_car_bears(play, unit, hex));
}
/* What a gun on the ground adds to its fire at a hex (LS-FIRE-7). */
int ls_gun_arc(const Play *play, int gun, int hex);
/* The same for any unit; a gun aboard suffers none (LS-TRAIN-6). */
static inline int ls_arc_modifier(const Play *play, int unit, int hex) {
    return ls_arm(play, unit) == ARM_GUN && !ls_aboard(play, unit) ? ls_gun_arc(play, unit, hex)
                                                                   : 0;
}
/* What a unit's hex, horse or train adds to fire at it. */
static inline int ls_protection(const Play *play, int unit, bool flame) {
    if (ls_aboard(play, unit)) unit = play->units[unit].carrier;
    const Profile *is = &ls_counter(play, unit)->is;
    if (is->arm == ARM_TRAIN) return is->protection; /* LS-TRAIN-7 */
    const Piece *piece = ls_piece(play, unit);
    return (flame ? 0 : ls_cover(play, piece->hex, is->arm == ARM_TANK)) +
           (piece->mounted ? ls_params(play)->mounted_modifier : 0);
}
/* All that is added to an anti-tank roll. */
int ls_anti_tank_modifier(const Play *play, int unit, int target, bool flame);
/* Whether small arms can do anything to a unit that stands in a hex. */
bool ls_is_soft(const Play *play, int unit);
void ls_declare_volley(Play *play, int unit, int hex);
/* Resolves the volleys declared by a side. Each of these returns whether anything was hit. */
bool ls_resolve_volleys(Play *play, int side);
bool ls_small_arms(Play *play, int by, int hex, int strength, int modifier, bool flame);
/* A roll on the SACRT for each crew and platoon aboard (LS-TRAIN-9). */
bool ls_rake_train(Play *play, int by, int train, int strength, int modifier);
bool ls_shell(Play *play, int unit, int hex);
bool ls_anti_tank(Play *play, int unit, int target);
const char *ls_attack(Play *play, int attacker, int target, Attack *attack);

/* ---- barrage.c ---- */

typedef enum Blast { BLAST_BARRAGE, BLAST_DIRECT, BLAST_BOMB } Blast;

/* How many modules a side can fire now. */
int ls_modules(const Play *play, int side);
bool ls_observes(const Play *play, int observer, int hex);
/* Whether a call on this hex continues the observer's last barrage (LS-ART-2). */
bool ls_repeats(const Play *play, int observer, int hex);
bool ls_needs_communications(const Play *play, int observer, int hex);
/* Returns whether anything was hit, as do ls_blast and ls_fly. */
bool ls_call_barrage(Play *play, int observer, int hex, int modules);
/* A roll on the BCRT. */
bool ls_blast(Play *play, int by, int hex, int strength, int modifier, Blast kind);
/* The highest roll on which a unit downs an aircraft over a hex; 0 if it cannot fire. */
int ls_anti_air(const Play *play, int unit, int hex);
/* A sortie: ACT_OBSERVE, ACT_STRAFE or ACT_BOMB. */
bool ls_fly(Play *play, int aircraft, int hex, Act mission);

/* ---- morale.c ---- */

/* The check that a hit forces (LS-FIRE-4). */
void ls_check_morale(Play *play, int unit, int by);
void ls_pin(Play *play, int unit);
/* LS-FIRE-5. */
void ls_retreat(Play *play, int unit, int by);
void ls_unpin(Play *play, int side);
/* LS-TANK-5; does nothing to a steady crew. */
void ls_check_crew(Play *play, int tank, int by);
/* Tests a side's platoons that enemy tanks have come near (LS-TANK-4). */
void ls_check_fright(Play *play, int side);

/* ---- assault.c ---- */

/* Whether it is of a kind, and in a state, to assault. */
static inline bool ls_can_assault(const Play *play, int unit) {
    const Piece *piece = ls_piece(play, unit);
    return ls_counter(play, unit)->assaults && unit_on_board(play, unit) && !piece->pinned &&
           !piece->immobile;
}
/* Whether it may assault the hex in a direction. */
static inline bool ls_may_assault(const Play *play, int unit, int direction) {
    int from = ls_piece(play, unit)->hex;
    int hex = ls_map(play)->cells[from].next[direction];
    return hex != NONE && ls_enemy_seen(play, hex, ls_counter(play, unit)->side) &&
           ls_step_cost(play, ls_gait(play, unit), from, direction) != COST_BARRED;
}
/* What a hex's defenders add to their die. */
int ls_defence(const Play *play, int hex);
void ls_declare_assault(Play *play, int unit, int hex);
void ls_resolve_assaults(Play *play, int side);

/* ---- turn.c, apply.c and describe.c ---- */

/* Lets waiting events happen, and takes in what they did. */
void ls_settle(Play *play);
bool ls_advance(Play *play, Decision *decision);
void ls_apply(Play *play, const Decision *decision, const Option *option);
void ls_describe_option(const Play *play, const Decision *decision, const Option *option,
                        char *text, size_t size);
void ls_describe_unit(const Play *play, int unit, char *text, size_t size);
void ls_draw(const Play *play, Canvas *canvas);
