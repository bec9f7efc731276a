/* Charges, melee and assaults on vehicles. */
#include "rules/river-crossing/move.h"

/* A charge stops at the rim of its target, give or take rounding. */
enum { CONTACT = TOUCH + TOUCH / 4 };

static bool on_foot_ground(const Troop *troop) {
    return troop->medium == ON_LAND || troop->medium == ON_BRIDGE;
}

/* RC-MEL-2 */
bool rc_can_charge(const Play *play, int unit) {
    const Troop *troop = rc_troop(play, unit);
    Class class = rc_profile(play, unit)->class;
    return (class < CLASS_OBSERVER || class == CLASS_CAVALRY) && troop->morale == STEADY &&
           on_foot_ground(troop) && rc_can_move(play, unit);
}

/* The bridge that a charge must take, or NONE. */
static int bridge_between(const Play *play, int unit, int target) {
    const RcCharts *charts = rc_charts(play);
    Point from = play->units[unit].at;
    if (rc_troop(play, unit)->medium == ON_BRIDGE) return rc_troop(play, unit)->bridge;
    if (rc_troop(play, target)->medium == ON_BRIDGE) return rc_troop(play, target)->bridge;
    if (rc_bank(charts, from) == rc_bank(charts, play->units[target].at)) return NONE;
    for (int b = 0; b < rc_params(play)->bridges; b++) {
        if (rc_bridge_intact(play, b) &&
            point_within(from, rc_site_point(rc_site(play, b), rc_site(play, b)->length / 2),
                         rc_params(play)->charge_range))
            return b;
    }
    return NONE;
}

bool rc_charge_reaches(const Play *play, int unit, int target, Journey *journey) {
    const Troop *other = rc_troop(play, target);
    Point at = play->units[target].at;
    Dist range = rc_params(play)->charge_range;
    if (!on_foot_ground(other) || !point_within(play->units[unit].at, at, range + TOUCH))
        return false;
    Trip trip = rc_trip_to(at);
    trip.bridge = bridge_between(play, unit, target);
    if (trip.bridge != NONE) {
        const Site *site = rc_site(play, trip.bridge);
        trip.halts = other->bridge == trip.bridge;
        trip.along = trip.halts                                       ? other->along
                     : rc_bank(rc_charts(play), at) == site->banks[1] ? site->length
                                                                      : 0;
    }
    rc_travel(play, unit, &trip, range, NULL, journey);
    return point_within(journey->at, at, CONTACT);
}

int rc_melee_need(const Play *play, int unit, bool charging) {
    const Troop *troop = rc_troop(play, unit);
    bool bonus = charging || troop->cover != COVER_NONE;
    return rc_charts(play)->melee[troop->grade] - bonus * rc_params(play)->melee_bonus;
}

static int strike(Play *play, int unit, bool charging) {
    int need = rc_melee_need(play, unit, charging);
    int kills = 0;
    for (int f = 0; f < play->units[unit].strength; f++) kills += play_roll(play, D10) >= need;
    LOG(play, RC_MEL_2, unit, "fights with %d, killing on %d: %d", play->units[unit].strength, need,
        kills);
    return kills;
}

static void retire(Play *play, int unit, int winner) {
    Troop *troop = rc_troop(play, unit);
    Point at = play->units[unit].at;
    Dist distance = rc_params(play)->melee_retreat;
    Trip trip = rc_trip_to(point_toward(at, play->units[winner].at, -2 * distance));
    if (troop->medium == ON_BRIDGE) {
        const Site *site = rc_site(play, troop->bridge);
        Point line = point_sub(site->ends[1], site->ends[0]);
        trip.bridge = troop->bridge;
        trip.along = point_dot(point_sub(at, play->units[winner].at), line) > 0 ? site->length : 0;
    }
    Journey journey;
    troop->shares = false;
    rc_travel(play, unit, &trip, distance, NULL, &journey);
    rc_arrive(play, unit, &journey, RC_MEL_2, "loses the melee and retires");
    rc_shake(play, unit, winner);
}

static void fight(Play *play, int unit, int target) {
    int dealt = strike(play, unit, true);
    int taken = strike(play, target, false);
    dealt = int_min(dealt, play->units[target].strength);
    taken = int_min(taken, play->units[unit].strength);
    rc_hurt(play, target, dealt, unit, RC_MEL_2);
    rc_hurt(play, unit, taken, target, RC_MEL_2);
    rc_troop(play, unit)->struck = rc_troop(play, target)->struck = false;
    int loser = dealt > taken ? target : unit;
    if (unit_on_board(play, loser)) retire(play, loser, loser == unit ? target : unit);
}

void rc_charge(Play *play, int unit, int target) {
    const RcProfile *profile = rc_profile(play, target);
    Journey journey;
    if (!rc_charge_reaches(play, unit, target, &journey)) return;
    rc_troop(play, unit)->haste = HURRIED;
    if (profile->armour > 0 && !rc_nerve_holds(play, unit, RC_MEL_1, "to assault armour")) return;
    unit_reveal(play, unit);
    RULE(play, RC_MEL_2, unit, "charges %s", unit_name(play, target));
    rc_arrive(play, unit, &journey, RC_MOVE_2, "closes");
    if (rc_is_vehicle(profile)) {
        rc_heavy_hit(play, target, rc_params(play)->assault_penetration, unit);
        rc_test_struck(play, unit);
    } else {
        fight(play, unit, target);
    }
}
