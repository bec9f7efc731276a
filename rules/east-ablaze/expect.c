/* Expected results, from the same modifiers as play. */
#include "rules/east-ablaze/gunnery.h"
#include "rules/east-ablaze/tactics.h"

enum {
    IMMOBILE_SHARE = 250, /* thousandths of a vehicle that each result is taken to be worth */
    CREW_SHARE = 800,     /* shared among the crew */
    SHAKEN_SHARE = 80,
    MOST_LOSSES = 900,    /* no attack is counted on to destroy more of a unit than this */
    ROUT_SHARE = 700,     /* of its worth, for routing a unit, */
    STRAIN_SHARE = 350,   /* and for bringing it to the brink */
    ROUTER_PERCENT = 25,  /* of the usual, for harming one that already runs */
    HOLDER_PERCENT = 150, /* for harming troops on an objective */
    MORALE_PERCENT = 130, /* what markers add to casualties, before a game begins */
    CHARGE_SHARE = 350,   /* of a figure, for each that charges, likewise */
    BOMB_SHARE = 25,      /* of a vehicle, for each that carries bombs */
    MELEE_ROUNDS_PERCENT = 180,

};

static int hit_chance(const Params *params, Sniping sniping, int need) {
    if (need == NEED_HOPELESS) return 0;
    int chance = need <= 6 ? chance_of(need) : chance_of(params->follow_up_to_hit) / 6;
    if (sniping == SNIPING_NONE) return chance;
    return chance + by_chance(chance, sniping == SNIPING_FULL ? CERTAIN - chance : CERTAIN / 6);
}

static int32_t damage_losses(const Params *params, const Kit *vehicle, int modifier) {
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
        return damage_losses(params, target,
                             ea_damage_modifier(params, target, FACE_TOP, SHOT_LOBBED, radius));
    }
    bool indoors = ground == COVER_HEAVY;
    int neighbours = int_min(target->size - 1, radius * (indoors ? 4 : 2) / INCH);
    return CERTAIN + neighbours * (CERTAIN - chance_of(indoors ? params->hard_cover_blast_save
                                                               : params->blast_save));
}

/* `aspect` is the target's ground or, for a vehicle, the face that is toward the firer. */
static int32_t hit_losses(const Params *params, const Weapon *weapon, const Kit *target, int aspect,
                          bool far) {
    if (kit_is_vehicle(target)) {
        Face face = weapon->shot == SHOT_LOBBED ? FACE_TOP
                    : aspect == FACE_FRONT      ? FACE_FRONT
                                                : FACE_SIDE;
        if (weapon->shot == SHOT_BULLET && kit_armoured(target, face)) return 0;
        return damage_losses(
            params, target, ea_damage_modifier(params, target, face, weapon->shot, weapon->radius));
    }
    if (weapon->radius) return ea_blast_losses(params, target, aspect, weapon->radius);
    if (weapon->shot == SHOT_FLAME) return CERTAIN;
    return CERTAIN - chance_of(ea_save_need(params, ea_cover_from(params, target, aspect, far)));
}

/* Lists one weapon for each distinct effect of a hit, and returns how many. */
static int chart_batteries(const Game *game, Charts *charts, const Weapon **effects) {
    int count = 0;
    for (const Kit *kit = charts->kits; kit < charts->kits + game->unit_count; kit++) {
        for (Battery *battery = kit->batteries; battery < kit->batteries + kit->battery_count;
             battery++) {
            const Weapon *weapon = battery->weapon;
            for (int far = 0; far < 2; far++)
                battery->need[far] = hit_plain_need(game->params, kit, weapon, far, NULL);
            int effect = 0;
            while (effect < count && (effects[effect]->shot != weapon->shot ||
                                      effects[effect]->radius != weapon->radius))
                effect++;
            if (effect == count) effects[count++] = weapon;
            battery->effect = effect;
            battery->chances = charts->hit_chances[weapon->sniping];
            battery->limits = (battery->fixed ? NEEDS_ARC : 0) |
                              (weapon->shot == SHOT_LOBBED ? 0 : NEEDS_SIGHT) |
                              (weapon->sniping ? 0 : NEEDS_A_CROWD);
        }
    }
    return count;
}

void ea_estimates_prepare(const Game *game, Charts *charts) {
    const Params *params = game->params;
    for (int sniping = 0; sniping < SNIPINGS; sniping++) {
        for (int need = 2; need <= NEED_HOPELESS; need++)
            charts->hit_chances[sniping][need] = (int16_t)hit_chance(params, sniping, need);
    }
    /* Beside the catalog's weapons, each gun may have a radius of its own. */
    const Weapon **effects = ARENA_NEW(game->arena, const Weapon *,
                                       game->catalogs[CATALOG_WEAPONS].count + game->unit_count);
    int count = chart_batteries(game, charts, effects);
    for (Kit *kit = charts->kits; kit < charts->kits + game->unit_count; kit++) {
        kit->tolls = ARENA_NEW(game->arena, Toll, count);
        for (int aspect = 0; aspect < GROUNDS; aspect++) {
            for (int far = 0; far < 2; far++) {
                for (int routing = 0; routing < 2; routing++)
                    kit->exposure[routing][aspect][far] =
                        (int8_t)hit_exposure(params, kit, aspect, far, routing, NULL);
                for (int i = 0; i < count; i++)
                    kit->tolls[i].losses[aspect][far] =
                        hit_losses(params, effects[i], kit, aspect, far);
            }
        }
    }
}

int32_t ea_fire_losses(const Play *play, int unit, int target, const Prospect *prospect) {
    Gunnery gunnery = ea_gunnery(play, unit, prospect->from, prospect->facing,
                                 (Sighting){.moved = prospect->moved,
                                            .overwatch = prospect->overwatch,
                                            .indirect = prospect->indirect});
    return gunnery_losses(play, &gunnery, target, prospect->at);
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
        losses[1] = damage_losses(params, enemy,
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

/* What the side's off-table guns would do, as an Observer directs them. */
static int32_t directed_losses(const Game *game, int observer, const Kit *target) {
    const Charts *charts = game->charts;
    int32_t losses = 0;
    for (EACH_OF(charts->off_table[game->units[observer].side], gun)) {
        losses +=
            by_chance(ea_blast_losses(game->params, target, COVER_NONE, charts->kits[*gun].radius),
                      chance_of(ea_landing_need(game, *gun, observer)));
    }
    return losses;
}

/* Its bands are the reach of a charge, the short range of its chief weapon, and its reach. */
Harm ea_harm(const Game *game, int attacker, int target) {
    const Charts *charts = game->charts;
    const Kit *kit = &charts->kits[attacker];
    const Kit *enemy = &charts->kits[target];
    const Battery *chief = kit->batteries;
    for (int i = 0; i < kit->battery_count; i++) {
        if (kit->batteries[i].count > chief->count) chief = &kit->batteries[i];
    }
    bool charges = kit_is_troops(kit) && !kit_is_vehicle(enemy);
    bool bombs = kit_is_troops(kit) && kit->traits & BOMBS && kit_is_vehicle(enemy);
    Dist rush = charges || bombs ? kit->gait.dice * MEAN_DIE + BASE : 0;
    int32_t directed = kit->role == ROLE_OBSERVER ? directed_losses(game, attacker, enemy) : 0;
    Dist near = kit->battery_count ? chief->weapon->near : 0;
    Dist reach = directed ? game->board->width + game->board->height : int_max(kit->reach, rush);
    if (kit_is_individual(enemy) && !kit->snipes)
        reach = int_min(reach, ((const Params *)game->params)->lone_figure_range);
    Dist middle = int_min(int_max(rush, near), reach);
    Harm harm = {
        .range = {rush && near ? int_min(middle, int_min(rush, near)) : middle, middle, reach},
        .least = kit->battery_count ? chief->weapon->least : 0,
        .ignores_cover = directed || (kit->battery_count && chief->weapon->radius),
        .needs_no_sight = kit->battery_count && chief->weapon->shot == SHOT_LOBBED};
    for (int band = 0; band < HARM_BANDS; band++) {
        Dist from = band ? harm.range[band - 1] : harm.least;
        Gunnery gunnery = {
            .kit = kit, .hands = kit_is_vehicle(kit) ? kit->crew : kit->size, .twelfths = 12};
        int32_t losses = gunnery_volley(
            &gunnery, (Quarry){.kit = enemy, .range = (from + harm.range[band]) / 2});
        int32_t close = kit->size * (bombs ? BOMB_SHARE : CHARGE_SHARE);
        if (harm.range[band] <= rush) losses = int_max(losses, close);
        losses = percent_of(int_max(losses, directed), MORALE_PERCENT);
        harm.share[band] = (int16_t)int_min(losses / enemy->size, MOST_LOSSES);
    }
    for (int band = HARM_BANDS; band-- > 0 && harm.share[band] == 0;) {
        for (int b = band; b < HARM_BANDS; b++) {
            harm.range[b] = band ? harm.range[band - 1] : 0;
            harm.share[b] = (int16_t)(band ? harm.share[band - 1] : 0);
        }
    }
    return harm;
}
