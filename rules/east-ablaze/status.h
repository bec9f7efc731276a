/* What a unit can do as it stands: short answers that the rules and the agents ask for often. */
#pragma once

#include "rules/east-ablaze/model.h"

/* ---- Company ---- */

/* The unit that an individual has joined, or NONE. To the kernel, it carries him. */
static inline int ea_host(const Play *play, int unit) {
    const Unit *self = &play->units[unit];
    return self->status == UNIT_CARRIED && kit_can_attach(ea_kit(play, unit)) ? self->carrier
                                                                              : NONE;
}

static inline bool ea_is_passenger(const Play *play, int unit) {
    int carrier = play->units[unit].carrier;
    if (carrier == NONE) return false;
    /* An individual with a land vehicle steps off it as he would leave any unit. */
    return ea_host(play, unit) == NONE || ea_kit(play, carrier)->role == ROLE_BOAT;
}

/* Whether an individual gives the benefits of EA-LEAD-2. */
static inline bool ea_leads(const Play *play, int unit) {
    Role role = ea_kit(play, unit)->role;
    return role == ROLE_COMMANDER || (role == ROLE_STAFF && ea_params(play)->attached_leaders);
}

/* Of the unit's attached Leader, or 0. */
static inline int ea_leadership(const Play *play, int unit) {
    return ea_troop(play, unit)->leadership;
}

/* Gun crew, counting attached C1 figures (EA-GUN-2). */
static inline int ea_company_crew(const Play *play, int unit) {
    return play->units[unit].strength + ea_troop(play, unit)->substitutes;
}

/* EA-GUN-2 */
static inline bool ea_short_of_crew(const Play *play, int unit) {
    const Kit *kit = ea_kit(play, unit);
    return kit_is_served(kit) && ea_company_crew(play, unit) < kit->crew &&
           ea_params(play)->crew_casualties;
}

/* ---- Morale ---- */

/* Whether a unit has `threshold` markers, allowing for Stubborn. */
static inline bool ea_markers_reach(const Play *play, int unit, int threshold) {
    int markers = ea_troop(play, unit)->markers;
    return markers >= threshold && markers >= threshold + ea_kit(play, unit)->spare_markers;
}

/* The markers at which it routs. */
static inline int ea_breaking_point(const Play *play, int unit) {
    return ea_params(play)->markers_to_rout + ea_kit(play, unit)->spare_markers;
}

/* EA-MOR-1, EA-LEAD-2, EA-OPT-3: the roll that passes a test, from 2 to 6. */
static inline int ea_morale_need(const Play *play, int unit, int modifier) {
    if (ea_troop(play, unit)->close_order) modifier += ea_params(play)->close_order_bonus;
    return int_clamp(ea_kit(play, unit)->morale - modifier - ea_leadership(play, unit), 2, 6);
}

/* Notes a test for ea_morale_settle to take. */
static inline void ea_morale_owe(Play *play, int unit, bool casualty) {
    Own *own = ea_own(play);
    ea_troop(play, unit)->casualty_tests += casualty;
    ea_troop(play, unit)->other_tests += !casualty;
    own->owing_from = own->owing_end ? int_min(own->owing_from, unit) : unit;
    own->owing_end = int_max(own->owing_end, unit + 1);
}

/* ---- Movement ---- */

/* Which of Game.mobilities it now moves by. */
static inline int ea_mover(const Play *play, int unit) {
    const Kit *kit = ea_kit(play, unit);
    if (kit->mobility == MOVER_FOOT) return MOVER_FOOT;
    if (ea_troop(play, unit)->limbered) return MOVER_OUTDOOR;
    bool fits = kit->role == ROLE_INFANTRY &&
                play->units[unit].strength <= ea_params(play)->building_capacity;
    return fits && kit->gait.difficult_dice ? MOVER_FOOT : kit->mobility;
}

/* Whether it stands in going that slows it. */
static inline bool ea_bogged(const Play *play, int unit) {
    const Charts *charts = ea_charts(play);
    int host = play->units[unit].carrier;
    TerrainMask terrain = ea_troop(play, host == NONE ? unit : host)->terrain;
    return terrain & charts->difficult &&
           mobility_cost(&charts->brisk[ea_mover(play, unit)], terrain) == COST_BARRED;
}

/* The least distance between the centres of two friends that spread so far. */
static inline Dist ea_elbow_room(Dist spread, Dist other) {
    return 3 * BASE / 2 + spread / 4 + other / 4;
}

static inline bool ea_can_move(const Play *play, int unit) {
    const Troop *troop = ea_troop(play, unit);
    if (troop->stalled || troop->immobile) return false;
    if (troop->carried_along && !ea_params(play)->attached_leaders) return false;
    return !ea_short_of_crew(play, unit);
}

/* EA-DASH-1, EA-DASH-3, EA-MOR-2. A manhandled gun's movement counts as reduced. */
static inline bool ea_can_dash(const Play *play, int unit) {
    const Kit *kit = ea_kit(play, unit);
    const Params *params = ea_params(play);
    if (!params->dash || kit_is_leader(kit) || kit->role == ROLE_MEDIC) return false;
    if (kit->role == ROLE_GUN && !(kit->traits & HORSE_DRAWN) && !ea_troop(play, unit)->limbered)
        return false;
    return !ea_markers_reach(play, unit, params->markers_to_check);
}

/* EA-CORE-4 */
static inline bool ea_can_combine(const Play *play, int unit) {
    const Kit *kit = ea_kit(play, unit);
    return kit_is_vehicle(kit) || kit->grade <= ea_params(play)->combining_class;
}

/* A unit's rate of movement in one kind of going. */
typedef struct Stride {
    int dice;
    Dist floor;      /* EA-MOVE-2 */
    Dist bonus, led; /* its gait's, and its Leader's (EA-LEAD-2) */
} Stride;

static inline Stride ea_stride(const Play *play, int unit, bool slow) {
    const Kit *kit = ea_kit(play, unit);
    const Troop *troop = ea_troop(play, unit);
    const Gait *gait = troop->limbered ? &kit->limbered_gait : &kit->gait;
    int dice = slow ? gait->difficult_dice : gait->dice;
    return (Stride){dice, dice >= 2 ? kit->least_roll : 0, slow ? 0 : gait->bonus,
                    troop->leader == NONE || troop->routing ? 0 : kit->led_bonus};
}

/* EA-MOVE-3: what it may move when its dice show `rolled`. The minimum floors the roll before
 * bonuses. */
static inline Dist stride_allowance(Stride stride, Dist rolled) {
    return stride.dice ? int_max(rolled, stride.floor) + stride.bonus + stride.led : 0;
}

/* ---- Fire ---- */

/* Whether it has ammunition and a weapon that it could now use. */
static inline bool ea_can_fire(const Play *play, int unit) {
    const Troop *troop = ea_troop(play, unit);
    if (troop->ammo == AMMO_OUT || troop->limbered || ea_kit(play, unit)->reach == 0) return false;
    if (unit_on_board(play, unit)) return true;
    /* EA-VEH-6: passengers cannot shoot. */
    int host = ea_host(play, unit);
    return host != NONE && unit_on_board(play, host) && !kit_is_vehicle(ea_kit(play, host));
}

/* EA-FIRE-3 */
static inline bool ea_chooses_freely(const Play *play, int unit) {
    return ea_kit(play, unit)->grade <= ea_params(play)->free_choice_class ||
           ea_troop(play, unit)->leader != NONE;
}

/* EA-WATCH-4, EA-MOR-2, EA-OPT-2 */
static inline bool ea_can_watch(const Play *play, int unit) {
    return unit_on_board(play, unit) && !(ea_kit(play, unit)->traits & IRREGULAR) &&
           ea_can_fire(play, unit) && !ea_troop(play, unit)->routing &&
           !ea_markers_reach(play, unit, ea_params(play)->markers_to_check);
}
