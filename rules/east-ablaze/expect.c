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

/* A volley, as estimates see it. */
typedef struct Outlook {
    Dist range;
    int hands; /* the figures or crew that the firer has left */
    int aspect;
    int bonus; /* hit_circumstances */
    bool routing, indirect, outside_arc;
} Outlook;

__attribute__((always_inline)) static inline int32_t
volley_losses(const Game *game, const Kit *firer, const Kit *target, Outlook outlook) {
    const Charts *charts = game->charts;
    const Params *params = game->params;
    int hands = outlook.hands;
    int fallen = firer->mount_count ? 0 : firer->size - hands;
    bool remote = kit_is_individual(target) && outlook.range > params->lone_figure_range;
    const int8_t *exposure = target->exposure[outlook.routing][outlook.aspect];
    uint32_t losses = 0;
    for (const Battery *battery = firer->batteries, *end = battery + firer->battery_count;
         battery < end; battery++) {
        const Weapon *weapon = battery->weapon;
        if (outlook.range > weapon->far || outlook.range < weapon->least) continue;
        if ((remote && !weapon->sniping) || (outlook.outside_arc && battery->fixed)) continue;
        if (outlook.indirect && weapon->shot != SHOT_LOBBED) continue;
        bool far = outlook.range > weapon->near;
        int32_t each = target->tolls[battery->effect].losses[outlook.aspect][far];
        if (each == 0) continue;
        int count = int_clamp(battery->count - (battery->common ? fallen : 0), 0, hands);
        if (firer->mount_count) hands -= count;
        int need = int_clamp(battery->need[far] - exposure[far] - outlook.bonus, 2, NEED_HOPELESS);
        losses += (uint32_t)(count * weapon->dice) *
                  ((uint32_t)(each * charts->hit_chances[weapon->sniping][need]) / CERTAIN);
    }
    return (int32_t)losses;
}

int32_t ea_fire_losses(const Play *play, int unit, int target, const Prospect *prospect) {
    const Params *params = ea_params(play);
    const Kit *kit = ea_kit(play, unit);
    const Kit *enemy = ea_kit(play, target);
    const Troop *troop = ea_troop(play, unit);
    const Troop *mark = ea_troop(play, target);
    Dist range = point_dist(prospect->from, prospect->at);
    if (play->units[target].strength > 1) range = int_max(range - BASE / 2, 0);
    if (range > kit->reach || troop->ammo == AMMO_OUT) return 0;
    Outlook outlook = {.range = range};
    outlook.outside_arc = kit->has_fixed && !point_in_arc(prospect->from, prospect->facing,
                                                          params->front_arc, prospect->at);
    outlook.aspect = enemy->lopsided
                         ? (int)ea_face_struck(play, target, prospect->from, SHOT_BULLET)
                     : kit_is_vehicle(enemy) ? FACE_FRONT
                                             : ea_figures(play, target)->ground;
    Sighting seen = {.moved = prospect->moved,
                     .overwatch = prospect->overwatch,
                     .shaken = ea_markers_reach(play, unit, params->markers_to_shake),
                     .indirect = prospect->indirect,
                     .close_order = mark->close_order};
    outlook.bonus = hit_circumstances(params, &seen, NULL);
    outlook.hands = kit_is_vehicle(kit) ? troop->crew : play->units[unit].strength;
    outlook.routing = mark->routing;
    outlook.indirect = prospect->indirect;
    int32_t losses = volley_losses(play->game, kit, enemy, outlook);
    if (troop->ammo == AMMO_LOW) losses /= 2;
    if (ea_short_of_crew(play, unit))
        losses = losses * int_min(ea_company_crew(play, unit) * params->short_crew_factor, 6) / 6;
    return losses;
}

/* by_chance, for what cannot be negative. */
static inline uint32_t part_of(uint32_t value, uint32_t chance) {
    return (uint32_t)((uint64_t)value * chance / CERTAIN);
}

static inline uint32_t markers_worth(const Play *play, int unit, uint32_t worth, uint32_t markers) {
    uint32_t left =
        (uint32_t)(ea_breaking_point(play, unit) - ea_troop(play, unit)->markers) * CERTAIN;
    if (markers >= left) return worth * ROUT_PERCENT / HUNDREDTHS;
    return (uint32_t)((uint64_t)(worth * STRAIN_PERCENT / HUNDREDTHS) * markers / left);
}

int32_t ea_markers_worth(const Play *play, int unit, int32_t markers) {
    return (int32_t)markers_worth(play, unit, (uint32_t)unit_worth(play, unit), (uint32_t)markers);
}

int32_t ea_losses_worth(const Play *play, int unit, int32_t losses) {
    if (losses == 0) return 0;
    const Troop *troop = ea_troop(play, unit);
    int strength = play->units[unit].strength;
    uint32_t whole = (uint32_t)unit_worth(play, unit);
    uint32_t share = (uint32_t)int_min(losses / strength, MOST_LOSSES);
    uint32_t worth = part_of(whole, share);
    if (troop->routing) return (int32_t)(worth * ROUTER_PERCENT / HUNDREDTHS + 1);
    if (strength == 1) return (int32_t)worth;
    uint32_t markers =
        part_of((uint32_t)losses, (uint32_t)(CERTAIN - chance_of(ea_morale_need(play, unit, 0))));
    worth += part_of(markers_worth(play, unit, whole, markers), CERTAIN - share);
    return (int32_t)(troop->on_objective ? worth * HOLDER_PERCENT / HUNDREDTHS : worth);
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
        Outlook outlook = {.range = (from + harm.range[band]) / 2,
                           .hands = kit_is_vehicle(kit) ? kit->crew : kit->size};
        int32_t losses = volley_losses(game, kit, enemy, outlook);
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
