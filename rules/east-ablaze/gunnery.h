/* What a unit's fire is expected to do. Options ask this of many targets, so it is all inline. */
#pragma once

#include "rules/east-ablaze/rules.h"

/* A unit about to fire from some point: all that does not depend on the target. */
typedef struct Gunnery {
    const Kit *kit;
    Point from;
    int facing;
    int hands;    /* the figures or crew that it has left */
    int fallen;   /* of its rank and file */
    int bonus;    /* hit_circumstances */
    int twelfths; /* of its fire that its ammunition and crew leave it */
    int limits;   /* of Limit: weapons with any of these cannot fire */
} Gunnery;

/* `seen` says whether it has moved, is on Overwatch or fires unseen. */
__attribute__((always_inline)) static inline Gunnery
ea_gunnery(const Play *play, int unit, Point from, int facing, Sighting seen) {
    const Params *params = ea_params(play);
    const Kit *kit = ea_kit(play, unit);
    const Troop *troop = ea_troop(play, unit);
    int strength = play->units[unit].strength;
    int sixths = ea_short_of_crew(play, unit)
                     ? int_min(ea_company_crew(play, unit) * params->short_crew_factor, 6)
                     : 6;
    seen.shaken = ea_markers_reach(play, unit, params->markers_to_shake);
    return (Gunnery){kit,
                     from,
                     facing,
                     kit_is_vehicle(kit) ? troop->crew : strength,
                     kit->size - strength,
                     hit_circumstances(params, &seen, NULL),
                     sixths * (AMMO_OUT - troop->ammo),
                     seen.indirect ? NEEDS_SIGHT : 0};
}

/* What estimates need to know of the target. */
typedef struct Quarry {
    const Kit *kit;
    Dist range;
    int aspect; /* as in a Toll */
    bool routing;
    int bonus, limits; /* beside the firer's own */
} Quarry;

/* The thousandths of a figure, or of a vehicle, that a volley should cost. */
__attribute__((always_inline)) static inline int32_t gunnery_volley(const Gunnery *gunnery,
                                                                    Quarry quarry) {
    const Kit *kit = gunnery->kit;
    int hands = gunnery->hands;
    int limits = gunnery->limits | quarry.limits;
    int bonus = gunnery->bonus + quarry.bonus;
    const int8_t *exposure = quarry.kit->exposure[quarry.routing][quarry.aspect];
    uint64_t losses = 0;
    for (const Battery *battery = kit->batteries, *end = battery + kit->battery_count;
         battery < end; battery++) {
        const Weapon *weapon = battery->weapon;
        if (quarry.range > weapon->far || quarry.range < weapon->least || battery->limits & limits)
            continue;
        bool far = quarry.range > weapon->near;
        int32_t each = quarry.kit->tolls[battery->effect].losses[quarry.aspect][far];
        if (each == 0) continue;
        int count = battery->common ? int_max(battery->count - gunnery->fallen, 0)
                                    : int_min(battery->count, hands);
        if (kit->mount_count) hands -= count;
        int need = int_clamp(battery->need[far] - exposure[far] - bonus, 2, NEED_HOPELESS);
        losses +=
            (uint64_t)(uint32_t)(count * weapon->dice) * (uint32_t)(each * battery->chances[need]);
    }
    return (int32_t)(losses * (uint32_t)gunnery->twelfths / (UINT64_C(12) * CERTAIN));
}

/* The same for a unit that stands, or will stand, at a point, given sight. */
__attribute__((always_inline)) static inline int32_t
gunnery_losses(const Play *play, const Gunnery *gunnery, int target, Point at) {
    const Params *params = ea_params(play);
    const Troop *troop = ea_troop(play, target);
    const Kit *kit = ea_kit(play, target);
    Quarry quarry = {kit, point_dist(gunnery->from, at), FACE_FRONT, troop->routing, 0, 0};
    if (troop->spread) quarry.range = int_max(quarry.range - BASE / 2, 0);
    if (quarry.range > gunnery->kit->reach) return 0;
    if (!kit_is_vehicle(kit))
        quarry.aspect = ea_figures(play, target)->ground;
    else if (kit->lopsided)
        quarry.aspect = (int)ea_face_struck(play, target, gunnery->from, SHOT_BULLET);
    quarry.bonus = hit_circumstances(params, &(Sighting){.close_order = troop->close_order}, NULL);
    if (kit_is_individual(kit) && quarry.range > params->lone_figure_range)
        quarry.limits = NEEDS_A_CROWD;
    if (gunnery->kit->has_fixed &&
        !point_in_arc(gunnery->from, gunnery->facing, params->front_arc, at))
        quarry.limits |= NEEDS_ARC;
    return gunnery_volley(gunnery, quarry);
}
