/* What fire is expected to do, from the same modifiers as play, charted at load. */
#include "rules/east-ablaze/tactics.h"

enum {
    MORALE_PERCENT = 130, /* what markers add to casualties, before a game begins */
    CHARGE_SHARE = 350,   /* of a figure, for each that charges, likewise */
    BOMB_SHARE = 25,      /* of a vehicle, for each that carries bombs */
};

static int hit_chance(const Params *params, Sniping sniping, int need) {
    if (need == NEED_HOPELESS) return 0;
    int chance = need <= 6 ? chance_of(need) : chance_of(params->follow_up_to_hit) / 6;
    if (sniping == SNIPING_NONE) return chance;
    return chance + by_chance(chance, sniping == SNIPING_FULL ? CERTAIN - chance : CERTAIN / 6);
}

/* `aspect` is the target's ground or, for a vehicle, the face that is toward the firer. */
static int32_t hit_losses(const Params *params, const Weapon *weapon, const Kit *target, int aspect,
                          bool far) {
    if (kit_is_vehicle(target)) {
        Face face = weapon->shot == SHOT_LOBBED ? FACE_TOP
                    : aspect == FACE_FRONT      ? FACE_FRONT
                                                : FACE_SIDE;
        if (weapon->shot == SHOT_BULLET && kit_armoured(target, face)) return 0;
        return ea_damage_losses(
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

/* Fills in the marks of a unit, which serve for all of its kind and side. `harms` has room for each
 * kind of enemy. */
static void chart_marks(const Game *game, Charts *charts, int unit, Harm *harms) {
    Kit *kit = &charts->kits[unit];
    const Side *enemies = &game->sides[side_other(game->units[unit].side)];
    Marks *marks = ARENA_NEW(game->arena, Marks, lanes_for(enemies->end - enemies->first));
    for (int kind = 0; kind < game->kind_count; kind++) harms[kind].least = NONE;
    for (int enemy = enemies->first; enemy < enemies->end; enemy++) {
        Harm *harm = &harms[game->units[enemy].kind];
        if (harm->least == NONE) *harm = ea_harm(game, unit, enemy);
        int i = enemy - enemies->first;
        for (int band = 0; band < HARM_BANDS; band++) {
            /* A harm is to the front of a vehicle, and its side may be softer. */
            bool flank = band == HARM_BANDS - 1 && charts->kits[enemy].lopsided;
            Dist range = flank ? kit->reach : int_min(harm->range[band], kit->reach);
            marks[i / LANES].within[band][i % LANES] = range ? (float)range + BASE / 2.0F + 1 : 0;
            marks[i / LANES].share[band][i % LANES] = (float)int_max(harm->share[band], 1);
        }
        kit->blasts = harm->ignores_cover;
    }
    kit->marks = marks;
}

static void share_marks(const Game *game, Charts *charts) {
    const Kit **examples = ARENA_NEW(game->arena, const Kit *, SIDES * game->kind_count);
    Harm *harms = ARENA_NEW(game->arena, Harm, game->kind_count);
    for (int unit = 0; unit < game->unit_count; unit++) {
        const Kit **example = &examples[game->units[unit].kind * SIDES + game->units[unit].side];
        Kit *kit = &charts->kits[unit];
        if (!*example) {
            chart_marks(game, charts, unit, harms);
            *example = kit;
        }
        kit->marks = (*example)->marks;
        kit->blasts = (*example)->blasts;
    }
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
    share_marks(game, charts);
}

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
static Gunnery gunnery_of(const Play *play, int unit, Point from, int facing, Sighting seen) {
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
static int32_t gunnery_losses(const Play *play, const Gunnery *gunnery, int target, Point at) {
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

int32_t ea_fire_losses(const Play *play, int unit, int target, const Prospect *prospect) {
    Gunnery gunnery = gunnery_of(play, unit, prospect->from, prospect->facing,
                                 (Sighting){.moved = prospect->moved,
                                            .overwatch = prospect->overwatch,
                                            .indirect = prospect->indirect});
    return gunnery_losses(play, &gunnery, target, prospect->at);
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
