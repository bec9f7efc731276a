/* Expected results, from the same modifiers as play. */
#include "rules/east-ablaze/tactics.h"

enum {
    IMMOBILE_SHARE = 250, /* thousandths of a vehicle that each result is taken to be worth */
    CREW_SHARE = 800,     /* shared among the crew */
    SHAKEN_SHARE = 80,
    MOST_LOSSES = 900,    /* no attack is counted on to destroy more of a unit than this */
    ROUT_PERCENT = 70,    /* of its worth, for routing a unit, */
    STRAIN_PERCENT = 35,  /* and for bringing it to the brink */
    ROUTER_PERCENT = 25,  /* of the usual, for harming one that already runs */
    HOLDER_PERCENT = 150, /* for harming troops on an objective */
    MORALE_PERCENT = 130, /* what markers add to casualties, before a game begins */
    CHARGE_SHARE = 350,   /* of a figure, for each that charges, likewise */
    BOMB_SHARE = 25,      /* of a vehicle, for each that carries bombs */
    MELEE_ROUNDS_PERCENT = 180,
    MEAN_DIE = 7 * INCH / 2,
};

static int hit_chance(const Params *params, const Weapon *weapon, int need) {
    if (need == NEED_HOPELESS) return 0;
    int chance = need <= 6 ? chance_of(need) : chance_of(params->follow_up_to_hit) / 6;
    if (weapon->sniping == SNIPING_NONE) return chance;
    return chance +
           by_chance(chance, weapon->sniping == SNIPING_FULL ? CERTAIN - chance : CERTAIN / 6);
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

static int32_t hit_losses(const Params *params, const Weapon *weapon, const Kit *target,
                          const Sighting *seen, Face face) {
    if (kit_is_vehicle(target)) {
        if (weapon->shot == SHOT_LOBBED) face = FACE_TOP;
        if (weapon->shot == SHOT_BULLET && kit_armoured(target, face)) return 0;
        return damage_losses(
            params, target, ea_damage_modifier(params, target, face, weapon->shot, weapon->radius));
    }
    if (weapon->radius) return ea_blast_losses(params, target, seen->ground, weapon->radius);
    if (weapon->shot == SHOT_FLAME) return CERTAIN;
    int cover = ea_cover_from(params, target, seen->ground, seen->range > weapon->near);
    return CERTAIN - chance_of(ea_save_need(params, cover));
}

/* `hands` is the figures or crew that the firer has left. */
static int32_t volley_losses(const Params *params, const Kit *firer, int hands, const Kit *target,
                             const Sighting *seen, Face face, bool in_arc) {
    int fallen = firer->mount_count ? 0 : firer->size - hands;
    bool remote = kit_is_individual(target) && seen->range > params->lone_figure_range;
    int32_t losses = 0;
    for (int i = 0; i < firer->battery_count && hands > 0; i++) {
        const Battery *battery = &firer->batteries[i];
        const Weapon *weapon = battery->weapon;
        if (seen->range > weapon->far || seen->range < weapon->least) continue;
        if ((remote && !weapon->sniping) || (battery->fixed && !in_arc)) continue;
        if (seen->indirect && weapon->shot != SHOT_LOBBED) continue;
        int32_t each = hit_losses(params, weapon, target, seen, face);
        if (each == 0) continue;
        int count = int_clamp(battery->count - (battery->common ? fallen : 0), 0, hands);
        if (firer->mount_count) hands -= count;
        int need = ea_hit_need(params, firer, weapon, target, seen, NULL);
        losses += count * weapon->dice * by_chance(each, hit_chance(params, weapon, need));
    }
    return losses;
}

int32_t ea_fire_losses(const Play *play, int unit, int target, const Prospect *prospect) {
    const Params *params = ea_params(play);
    const Kit *kit = ea_kit(play, unit);
    const Kit *enemy = ea_kit(play, target);
    const Troop *troop = ea_troop(play, unit);
    Sighting seen = {.range = point_dist(prospect->from, prospect->at),
                     .ground = ea_figures(play, target)->ground,
                     .moved = prospect->moved,
                     .overwatch = prospect->overwatch,
                     .shaken = ea_markers_reach(play, unit, params->markers_to_shake),
                     .indirect = prospect->indirect,
                     .routing = ea_troop(play, target)->routing,
                     .close_order = ea_troop(play, target)->close_order};
    if (play->units[target].strength > 1) seen.range = int_max(seen.range - BASE / 2, 0);
    if (seen.range > kit->reach || troop->ammo == AMMO_OUT) return 0;
    bool vehicle = kit_is_vehicle(kit);
    Face face =
        enemy->lopsided ? ea_face_struck(play, target, prospect->from, SHOT_BULLET) : FACE_FRONT;
    bool in_arc = !kit->has_fixed ||
                  point_in_arc(prospect->from, prospect->facing, params->front_arc, prospect->at);
    int32_t losses = volley_losses(params, kit, vehicle ? troop->crew : play->units[unit].strength,
                                   enemy, &seen, face, in_arc);
    if (troop->ammo == AMMO_LOW) losses /= 2;
    if (kit_is_served(kit) && params->crew_casualties && ea_company_crew(play, unit) < kit->crew)
        losses = losses * int_min(ea_company_crew(play, unit) * params->short_crew_factor, 6) / 6;
    return losses;
}

int32_t ea_markers_worth(const Play *play, int unit, int32_t markers) {
    int32_t left = (ea_breaking_point(play, unit) - ea_troop(play, unit)->markers) * CERTAIN;
    int32_t worth = unit_worth(play, unit);
    if (markers >= left) return percent_of(worth, ROUT_PERCENT);
    return int_scale(percent_of(worth, STRAIN_PERCENT), markers, left);
}

static bool on_objective(const Play *play, int unit) {
    for (uint64_t zones = play->game->contested; zones; zones &= zones - 1) {
        const Zone *zone = &play->game->zones[__builtin_ctzll(zones)];
        Point at = play->units[unit].at;
        if (at.x >= zone->low.x && at.x <= zone->high.x && at.y >= zone->low.y &&
            at.y <= zone->high.y)
            return true;
    }
    return false;
}

int32_t ea_losses_worth(const Play *play, int unit, int32_t losses) {
    if (losses == 0) return 0;
    int strength = play->units[unit].strength;
    int share = int_min(losses / strength, MOST_LOSSES);
    int32_t worth = by_chance(unit_worth(play, unit), share);
    if (ea_troop(play, unit)->routing) return percent_of(worth, ROUTER_PERCENT) + 1;
    if (strength == 1) return worth;
    int32_t markers = by_chance(losses, CERTAIN - chance_of(ea_morale_need(play, unit, 0)));
    worth += by_chance(ea_markers_worth(play, unit, markers), CERTAIN - share);
    bool holder = kit_is_troops(ea_kit(play, unit)) && on_objective(play, unit);
    return holder ? percent_of(worth, HOLDER_PERCENT) : worth;
}

/* The chance that a D6 with `edge` added beats another. */
static int win_chance(int edge) {
    int wins = 0;
    for (int face = 1; face <= 6; face++) wins += int_clamp(face + edge - 1, 0, 6);
    return wins * CERTAIN / 36;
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

Dist ea_mean_move(const Play *play, int unit, bool slow) {
    const Gait *gait = ea_gait(play, unit);
    int dice = slow ? gait->difficult_dice : gait->dice;
    return dice ? ea_move_allowance(play, unit, slow, dice * MEAN_DIE) : 0;
}

/* A straight line through the middle of the dice's curve. */
int ea_reach_chance(const Play *play, int unit, bool slow, Dist length) {
    const Gait *gait = ea_gait(play, unit);
    int dice = slow ? gait->difficult_dice : gait->dice;
    if (dice == 0 || length > ea_move_allowance(play, unit, slow, dice * 6 * INCH)) return 0;
    if (length <= ea_move_allowance(play, unit, slow, dice * INCH)) return CERTAIN;
    Dist width = (4 + 2 * dice) * INCH;
    return int_clamp(CERTAIN / 2 +
                         int_scale(ea_mean_move(play, unit, slow) - length, CERTAIN, width),
                     CERTAIN / 36, CERTAIN);
}

/* What the side's off-table guns would do, as an Observer directs them. */
static int32_t directed_losses(const Game *game, int observer, const Kit *target) {
    const Charts *charts = game->charts;
    const Side *side = &game->sides[game->units[observer].side];
    int32_t losses = 0;
    for (int gun = side->first; gun < side->end; gun++) {
        if (charts->kits[gun].role != ROLE_OFF_TABLE) continue;
        losses +=
            by_chance(ea_blast_losses(game->params, target, COVER_NONE, charts->kits[gun].radius),
                      chance_of(ea_landing_need(game, gun, observer)));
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
        Sighting seen = {.range = (from + harm.range[band]) / 2};
        int32_t losses =
            volley_losses(game->params, kit, kit_is_vehicle(kit) ? kit->crew : kit->size, enemy,
                          &seen, FACE_FRONT, true);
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
