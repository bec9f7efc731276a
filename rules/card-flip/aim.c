/* The choice of targets: each weapon's legal shots, with what each can be expected to destroy. */
#include "fire.h"
#include "sim/ai/intent.h"
#include "sim/ai/shortlist.h"

enum { MOST_TARGETS = 4, ENDGAME = 3 };

typedef struct Quarry {
    int unit;
    CfTarget target;
    int stands;
    int32_t worth; /* with its load */
    int contests;  /* percent of its worth that its hold on the ground adds */
    bool in_sight, in_arc;
} Quarry;

typedef struct Aiming {
    const Play *play;
    int unit;
    CfArms arms;
    int count;
    Quarry quarries[MOST_TARGETS];
} Aiming;

static bool observed(const Play *play, int unit, Point at) {
    int spotter = play->game->units[unit].attendant;
    return spotter != NONE && unit_on_board(play, spotter) &&
           table_sees(play->game->board, &play->game->sight, play->units[spotter].at, at);
}

static inline int32_t worth_with_load(const Play *play, int unit) {
    int32_t worth = unit_worth(play, unit);
    if (play->units[unit].riders == 0) return worth;
    for (EACH_RIDER(play, unit, r)) worth += unit_worth(play, r);
    return worth;
}

/* Toward the end, an enemy that can still reach a contested zone is worth more dead, by its grip.
 */
static int contest_of(const Play *play, int enemy) {
    const Game *game = play->game;
    const Ability *ability = &game->units[enemy].ability;
    int turns_left = play->state->last_turn - play->state->turn;
    if (turns_left > ENDGAME) return 0;
    Dist reach = ability->top_pace * (turns_left + !cf_troop(play, enemy)->acted);
    for (uint64_t zones = game->contested & game->routed; zones; zones &= zones - 1) {
        if (game_route_cost(game, ability->mobility, __builtin_ctzll(zones),
                            play->units[enemy].at) <= reach)
            return 2 * ability->grip * WORTH / (ability->worth * (1 + turns_left));
    }
    return 0;
}

static Quarry size_up(const Aiming *aiming, int enemy, bool in_sight, bool may_turn) {
    const Play *play = aiming->play;
    const Unit *self = &play->units[aiming->unit];
    bool vehicle = cf_unit(play->game, enemy)->vehicle;
    return (Quarry){enemy,
                    cf_target(play, self->at, enemy),
                    vehicle ? 1 : int_max(cf_figures_stands(cf_figures_present(play, enemy)), 1),
                    worth_with_load(play, enemy),
                    contest_of(play, enemy),
                    in_sight,
                    may_turn ||
                        point_in_arc(self->at, self->facing, cf_params(play->game)->fire_arc,
                                     play->units[enemy].at)};
}

/* Lists the enemies by how much fire on each promises, roughly. */
static void weigh_enemies(const Aiming *aiming, const Nearby *enemies, Shortlist *best) {
    const Play *play = aiming->play;
    const Game *game = play->game;
    const Harm *harms = &game->harms[game->units[aiming->unit].kind * game->kind_count];
    Point from = play->units[aiming->unit].at;
    Dist special = cf_charts(game)->range[aiming->arms.special];
    for (int i = 0; i < enemies->count; i++) {
        int e = enemies->units[i];
        const Unit *unit = &play->units[e];
        const UnitInfo *info = &game->units[e];
        const Harm *harm = &harms[info->kind];
        Dist distance = point_dist(from, unit->at);
        int share = distance > harm->range[HARM_BANDS - 1]
                        ? 0
                        : harm->share[(distance > harm->range[0]) + (distance > harm->range[1])];
        if (distance <= special &&
            (cf_unit(game, e)->armour == CF_SOFT || cf_is_anti_tank(aiming->arms.special))) {
            share += cf_unit(game, e)->vehicle ? 500 : 20;
        }
        if (share == 0) continue;
        int exposure = harm->ignores_cover
                           ? 100
                           : info->ability.exposure[unit->cover] >> cf_troop(play, e)->prone;
        int32_t worth = unit->riders ? worth_with_load(play, e) : info->ability.worth;
        shortlist_add(best, e, (share * exposure >> 7) * worth - distance);
    }
}

/* Keeps the few spotted enemies in reach that promise most (CF-SPOT-1): those in its own sight
 * or its spotter's. */
static void find_quarries(Aiming *aiming, Nearby *enemies, bool may_turn) {
    const Play *play = aiming->play;
    const Game *game = play->game;
    Point from = play->units[aiming->unit].at;
    int spotter = game->units[aiming->unit].attendant;
    bool spotted_for = spotter != NONE && unit_on_board(play, spotter);
    Shortlist best;
    best.most = MOST_TARGETS;
    best.count = 0;
    if (spotted_for) {
        Nearby seen;
        seen.count = enemies->count;
        memcpy(seen.units, enemies->units, (size_t)seen.count * sizeof *seen.units);
        units_keep_seen(play, from, &seen);
        nearby_remove(enemies, &seen);
        units_keep_seen(play, play->units[spotter].at, enemies);
        weigh_enemies(aiming, &seen, &best);
    } else {
        units_keep_seen(play, from, enemies);
    }
    weigh_enemies(aiming, enemies, &best);
    /* Small arms keep to the most promising. That is quicker, and it wins more than going by the
     * worth of each shot alone. */
    bool simple = aiming->arms.mortars == 0 && aiming->arms.special == CF_UNARMED &&
                  aiming->arms.gun == CF_UNARMED;
    while (simple && best.count > 2 && best.weights[best.count - 1] < best.weights[0] / 2)
        best.count--;
    aiming->count = best.count;
    for (int i = 0; i < best.count; i++) {
        int e = best.units[i];
        aiming->quarries[i] = size_up(aiming, e, !spotted_for || !nearby_has(enemies, e), may_turn);
    }
}

static int hits(const Game *game, CfWeapon weapon, int dice, const Quarry *quarry, int bonus) {
    return dice > 0 && quarry->in_sight
               ? dice * 100 * int_min(cf_needs(game, weapon, &quarry->target, bonus), 10)
               : 0;
}

static int small_arms_hits(const Aiming *aiming, const Quarry *quarry) {
    const Game *game = aiming->play->game;
    return hits(game, CF_RIFLE, aiming->arms.rifles, quarry, 0) +
           hits(game, aiming->arms.mg, quarry->in_arc ? aiming->arms.mg_dice : 0, quarry, 0);
}

static int32_t worth_of(const Aiming *aiming, CfWeapon weapon, const Quarry *quarry,
                        int hit_count) {
    return quarry->worth *
           cf_share(aiming->play->game, weapon, &quarry->target, quarry->stands, hit_count) / 1000;
}

static Option *offer(const Aiming *aiming, Options *options, CfMode mode, const Quarry *quarry,
                     int32_t damage) {
    Option *option =
        options_add(options, CF_SHOOT, quarry->unit, aiming->play->units[quarry->unit].at);
    option->arg[0] = mode;
    option->arg[1] = NONE;
    option->feature[FEATURE_DAMAGE] = damage + 1;
    option->feature[FEATURE_OBJECTIVE] = damage * quarry->contests / 100;
    return option;
}

/* CF-FIRE-10: spread over a unit, massed on its weapon, or split between two. */
static void offer_small_arms(const Aiming *aiming, Options *options) {
    const Quarry *best[2] = {NULL, NULL};
    int32_t worths[2] = {-1, -1};
    int counts[2] = {0, 0};
    for (const Quarry *quarry = aiming->quarries; quarry < aiming->quarries + aiming->count;
         quarry++) {
        int count = small_arms_hits(aiming, quarry);
        if (count == 0) continue;
        int32_t worth = worth_of(aiming, CF_RIFLE, quarry, count);
        offer(aiming, options, CF_SPREAD, quarry, worth);
        if (worth <= worths[1]) continue;
        int at = worth > worths[0] ? 0 : 1;
        best[1] = best[0];
        worths[1] = worths[0];
        counts[1] = counts[0];
        best[at] = quarry;
        worths[at] = worth;
        counts[at] = count;
    }
    if (!best[0]) return;
    if (best[0]->stands > 1 && cf_troop(aiming->play, best[0]->unit)->figures[0] > 0) {
        int share = cf_share(aiming->play->game, CF_RIFLE, &best[0]->target, 1, counts[0]);
        offer(aiming, options, CF_MASS, best[0], best[0]->worth * share / 1000 / best[0]->stands);
    }
    if (!best[1]) return;
    const Unit *units = aiming->play->units;
    Point from = units[aiming->unit].at;
    bool one_arc = point_in_arc(from, point_bearing(from, units[best[0]->unit].at),
                                cf_params(aiming->play->game)->fire_arc, units[best[1]->unit].at);
    if (one_arc || aiming->arms.rifles > aiming->arms.mg_dice) {
        int32_t worth = worth_of(aiming, CF_RIFLE, best[0], counts[0] / 2) +
                        worth_of(aiming, CF_RIFLE, best[1], counts[1] * 2 / 5);
        offer(aiming, options, CF_SPREAD, best[0], worth)->arg[1] = best[1]->unit;
    }
}

/* CF-FIRE-8 binds a field gun, but not a turret. */
static void offer_gunfire(const Aiming *aiming, Options *options) {
    const Game *game = aiming->play->game;
    for (const Quarry *quarry = aiming->quarries; quarry < aiming->quarries + aiming->count;
         quarry++) {
        int count = quarry->in_arc || cf_unit(game, aiming->unit)->vehicle
                        ? hits(game, aiming->arms.gun, 1, quarry, 0)
                        : 0;
        if (count > 0)
            offer(aiming, options, CF_GUNFIRE, quarry,
                  worth_of(aiming, aiming->arms.gun, quarry, count));
    }
}

/* CF-IND-1: light mortars spot for themselves (CF-ORG-8); guns shell only infantry (CF-IND-3). */
static void offer_shells(const Aiming *aiming, Options *options) {
    const Play *play = aiming->play;
    const Game *game = play->game;
    CfWeapon weapon = cf_unit(game, aiming->unit)->weapon;
    for (const Quarry *quarry = aiming->quarries; quarry < aiming->quarries + aiming->count;
         quarry++) {
        if (!cf_shell_reaches(game, weapon, quarry->target.distance)) continue;
        if (cf_is_gun(weapon) && (quarry->target.unit->role >= CF_GUN || !quarry->in_arc)) continue;
        if (weapon == CF_LIGHT_MORTAR ? !quarry->in_sight
                                      : !observed(play, aiming->unit, play->units[quarry->unit].at))
            continue;
        Dist error = cf_guess_error(play, aiming->unit, quarry->unit);
        int share = cf_shell_share(game, weapon, &quarry->target, quarry->stands,
                                   int_max(aiming->arms.mortars, 1), error);
        Option *option = offer(aiming, options, CF_SHELLS, quarry, quarry->worth * share / 1000);
        /* Shells fall on friends who are at close quarters with the target. */
        int friend = cf_contact(play, quarry->unit);
        if (friend != NONE) option->feature[FEATURE_RISK] = 2 * option->feature[FEATURE_DAMAGE];
    }
}

static void offer_special(const Aiming *aiming, Options *options) {
    const Play *play = aiming->play;
    CfWeapon weapon = aiming->arms.special;
    for (const Quarry *quarry = aiming->quarries; quarry < aiming->quarries + aiming->count;
         quarry++) {
        int count =
            hits(play->game, weapon, 1, quarry,
                 weapon == CF_SNIPER ? cf_sniper_bonus(play, aiming->unit, quarry->unit) : 0);
        if (count == 0) continue;
        Option *option =
            offer(aiming, options, CF_SPECIAL, quarry, worth_of(aiming, weapon, quarry, count));
        /* An anti-tank weapon is kept out of sight for a vehicle. */
        if (weapon != CF_SNIPER && !quarry->target.unit->vehicle &&
            !cf_troop(play, aiming->unit)->special_out)
            option->feature[FEATURE_RISK] = WORTH / 2;
    }
}

enum { MAIN_ARM, MORTARS, SPECIAL, ARMS };

/* Holding fire comes first. A tank's MG is fired in place of its gun (CF-ORG-8). */
static void list_shots(const Aiming *aiming, int arm, Options *options) {
    const CfArms *arms = &aiming->arms;
    options->count = 0;
    options_add(options, CF_HOLD_FIRE, NONE, aiming->play->units[aiming->unit].at);
    if (arm == MAIN_ARM && arms->rifles + arms->mg_dice > 0) offer_small_arms(aiming, options);
    if (arm == MAIN_ARM && arms->gun != CF_UNARMED) offer_gunfire(aiming, options);
    if (arm == MORTARS
            ? arms->mortars > 0
            : arm == MAIN_ARM && cf_unit(aiming->play->game, aiming->unit)->role == CF_GUN)
        offer_shells(aiming, options);
    if (arm == SPECIAL && arms->special != CF_UNARMED) offer_special(aiming, options);
}

static CfShot shot_of(const Option *option) {
    return (CfShot){(CfMode)option->arg[0], option->target, option->arg[1]};
}

static void turn_to(Play *play, int unit, int target) {
    Unit *self = &play->units[unit];
    const CfUnit *info = cf_unit(play->game, unit);
    if ((info->role == CF_GUN || info->has_mg || cf_is_mg(info->weapon)) &&
        !point_in_arc(self->at, self->facing, cf_params(play->game)->fire_arc,
                      play->units[target].at)) {
        RULE(play, CF_FIRE_8, unit, "pivots to bring %s into its arc", unit_name(play, target));
        if (info->role == CF_GUN) play_use(play, CF_MOVE_4);
    }
    self->facing = (int16_t)point_bearing(self->at, play->units[target].at);
}

void cf_open_fire(Play *play, int unit, bool may_turn) {
    const Game *game = play->game;
    Dist reach =
        int_max(game->units[unit].reach, cf_charts(game)->range[cf_unit(game, unit)->special]);
    Nearby enemies;
    units_known_near(play, side_other(unit_side(play, unit)), (Disc){play->units[unit].at, reach},
                     &enemies);
    Aiming aiming;
    aiming.play = play;
    aiming.unit = unit;
    aiming.count = 0;
    if (enemies.count > 0) {
        aiming.arms = cf_arms(play, unit);
        find_quarries(&aiming, &enemies, may_turn);
    }
    Decision decision = {CF_AIM, unit_side(play, unit), unit, 0};
    CfShot shots[ARMS];
    int count = 0;
    for (int arm = 0; arm < ARMS && aiming.count > 0; arm++) {
        Options options;
        if ((arm == MORTARS && aiming.arms.mortars == 0) ||
            (arm == SPECIAL && aiming.arms.special == CF_UNARMED))
            continue;
        list_shots(&aiming, arm, &options);
        if (options.count == 1) continue;
        /* Staying hidden is worth a poor shot, and an order to hold fire any. */
        if (cf_troop(play, unit)->concealed && count == 0)
            options.at[0].feature[FEATURE_COVER] = unit_worth(play, unit) / 25;
        if (intent_task_of(play, unit) == CF_TASK_HOLD_FIRE)
            options.at[0].feature[FEATURE_OBJECTIVE] = 100 * WORTH;
        Rng whim = play_whim(play, &decision);
        const Option *option = play_ask(play, &decision, &options, &whim);
        if (option->kind == CF_SHOOT) shots[count++] = shot_of(option);
    }
    if (count == 0) {
        cf_troop(play, unit)->sniped = 0;
        return;
    }
    if (may_turn) turn_to(play, unit, shots[0].target);
    cf_fire(play, unit, shots, count);
}

/* Every weapon that bears fires, each in the way that promises most; guns fire directly. */
const char *cf_attack(Play *play, int attacker, int target, Attack *attack) {
    const Game *game = play->game;
    Aiming aiming = {.play = play, .unit = attacker, .arms = cf_arms(play, attacker), .count = 1};
    bool in_sight =
        table_sees(game->board, &game->sight, play->units[attacker].at, play->units[target].at);
    aiming.quarries[0] = size_up(&aiming, target, in_sight, false);
    CfShot shots[ARMS];
    int count = 0;
    for (int arm = 0; arm < ARMS; arm++) {
        Options options;
        const Option *best = NULL;
        list_shots(&aiming, arm, &options);
        for (const Option *option = options.at + 1; option < options.at + options.count; option++) {
            if (option->arg[0] == CF_MASS || (option->arg[0] == CF_SHELLS && arm == MAIN_ARM))
                continue;
            if (!best || option->feature[FEATURE_DAMAGE] > best->feature[FEATURE_DAMAGE])
                best = option;
        }
        if (best) shots[count++] = shot_of(best);
    }
    if (count > 0) {
        attack->hit = cf_fire(play, attacker, shots, count);
        return NULL;
    }
    if (!in_sight) return "there is no line of sight (CF-SPOT-1)";
    aiming.quarries[0].in_arc = true;
    Options options;
    list_shots(&aiming, MAIN_ARM, &options);
    return options.count > 1
               ? "the target is outside the attacker's arc of fire (CF-FIRE-8); change its `facing`"
               : "the target is out of range, or none of the attacker's weapons can hurt it "
                 "(CF-FIRE-1, CF-FIRE-4)";
}
