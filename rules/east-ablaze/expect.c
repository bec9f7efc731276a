/* What blasts, melee and bombs are expected to cost, and what losses are worth. */
#include "rules/east-ablaze/tactics.h"

enum {
    IMMOBILE_SHARE = 250, /* thousandths of a vehicle that each result is taken to be worth */
    CREW_SHARE = 800,     /* shared among the crew */
    SHAKEN_SHARE = 80,
    ROUT_SHARE = 700,   /* of its worth, for routing a unit, */
    STRAIN_SHARE = 350, /* and for bringing it to the brink */
    MELEE_ROUNDS_PERCENT = 180,

};

int32_t ea_damage_losses(const Params *params, const Kit *vehicle, int modifier) {
    int destroyed = chance_of(params->damage_to_destroy - modifier);
    int immobile = chance_of(params->damage_to_immobilise - modifier);
    int killed = chance_of(params->damage_to_kill - modifier);
    int shaken = chance_of(params->damage_to_shake - modifier);
    return destroyed / (1 + vehicle->spare_hulls) +
           by_chance(IMMOBILE_SHARE, immobile - destroyed) +
           by_chance(CREW_SHARE / vehicle->crew, killed - immobile) +
           by_chance(SHAKEN_SHARE, shaken - killed);
}

int32_t ea_blast_losses(const Params *params, const Kit *target, int ground, Dist radius) {
    if (kit_is_vehicle(target)) {
        return ea_damage_losses(params, target,
                                ea_damage_modifier(params, target, FACE_TOP, SHOT_LOBBED, radius));
    }
    bool indoors = ground == COVER_HEAVY;
    int neighbours = int_min(target->size - 1, radius * (indoors ? 4 : 2) / INCH);
    return CERTAIN + neighbours * (CERTAIN - chance_of(indoors ? params->hard_cover_blast_save
                                                               : params->blast_save));
}

/* The thousandths of its worth that so many six-thousandths of a marker cost a unit. */
static inline uint32_t strain_share(const Play *play, int unit, uint32_t markers) {
    uint32_t left =
        (uint32_t)(ea_breaking_point(play, unit) - ea_troop(play, unit)->markers) * 6 * CERTAIN;
    return markers >= left ? ROUT_SHARE : STRAIN_SHARE * markers / left;
}

int32_t ea_markers_worth(const Play *play, int unit, int markers) {
    return by_chance(unit_worth(play, unit),
                     (int)strain_share(play, unit, (uint32_t)markers * 6 * CERTAIN));
}

int32_t ea_losses_worth(const Play *play, int unit, int32_t losses) {
    const Troop *troop = ea_troop(play, unit);
    const Unit *self = &play->units[unit];
    uint32_t killed = (uint32_t)int_min(losses / self->strength, MOST_LOSSES);
    uint32_t share = killed * CERTAIN;
    uint32_t percent = ROUTER_PERCENT;
    if (!troop->routing) {
        percent = troop->on_objective ? HOLDER_PERCENT : HUNDREDTHS;
        if (self->strength > 1)
            share +=
                (CERTAIN - killed) *
                strain_share(play, unit, (uint32_t)(losses * (ea_morale_need(play, unit, 0) - 1)));
    }
    uint64_t per = (uint64_t)CERTAIN * CERTAIN * HUNDREDTHS;
    return (int32_t)(((uint64_t)(share * percent) * (uint32_t)self->worth + per - 1) / per);
}

/* The chance that a D6 with `edge` added beats another. */
static int win_chance(int edge) {
    /* Of the 36 pairs of faces, those that win lie in a triangle, or outside one. */
    int side = edge <= 0 ? int_max(5 + edge, 0) : int_max(6 - edge, 0);
    int triangle = side * (side + 1) / 2;
    return (edge <= 0 ? triangle : 36 - triangle) * CERTAIN / 36;
}

void ea_melee_losses(const Play *play, int attacker, int defender, int32_t losses[2]) {
    const Params *params = ea_params(play);
    const Kit *enemy = ea_kit(play, defender);
    int attackers = play->units[attacker].strength;
    int defenders = play->units[defender].strength;
    int combats = int_min(attackers, defenders);
    losses[0] = 0;
    if (kit_is_vehicle(enemy)) {
        losses[1] = ea_damage_losses(params, enemy,
                                     enemy->traits & ARMOUR ? -params->assault_armour_penalty : 0);
        return;
    }
    if (ea_troop(play, defender)->routing) {
        losses[1] = combats * CERTAIN;
        return;
    }
    int edge = ea_melee_bonus(play, attacker, defender, false) -
               ea_melee_bonus(play, defender, attacker, true);
    if (ea_kit(play, attacker)->traits & LANCE) edge += params->lance_bonus;
    if (ea_kit(play, attacker)->traits & CLOSE_ORDER && !ea_troop(play, attacker)->close_order)
        edge += params->close_order_bonus;
    if (ea_walled_in(play, defender))
        combats = int_min(combats, params->building_openings);
    else
        edge += params->outnumber_bonus * (attackers - defenders) / combats;
    losses[0] = percent_of(combats * win_chance(-edge), MELEE_ROUNDS_PERCENT);
    losses[1] = percent_of(combats * win_chance(edge), MELEE_ROUNDS_PERCENT);
}

int32_t ea_bomb_losses(const Play *play, int unit, int target, bool moved) {
    const Params *params = ea_params(play);
    const Kit *enemy = ea_kit(play, target);
    int throwers = play->units[unit].strength;
    int chance = chance_of(params->bomb_to_hit + (moved ? params->bomb_moved_penalty : 0));
    if (params->bombs) {
        throwers = (throwers + params->carriers_per_thrower / 2) / params->carriers_per_thrower;
        int penalty = enemy->traits & ARMOUR ? params->bomb_armour_penalty : 0;
        chance = by_chance(chance, chance_of(ea_morale_need(play, unit, -penalty)));
    }
    return by_chance(throwers * ea_blast_losses(params, enemy, ea_figures(play, target)->ground,
                                                params->bomb_radius),
                     chance);
}
