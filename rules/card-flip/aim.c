/* The choice of targets: each weapon's legal shots, with what each can be expected to destroy. */
#include "fire.h"
#include "sim/ai/intent.h"
#include "sim/ai/targets.h"

enum { MOST_TARGETS = 4, QUARRY_ROOM = 8, ENDGAME = 3 };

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
    Quarry quarries[QUARRY_ROOM];
} Aiming;

static bool observed(const Play *play, int unit, Point at) {
    int spotter = play->game->units[unit].attendant;
    return spotter != NONE && unit_on_board(play, spotter) &&
           table_sees(play->game->board, &play->game->sight, play->units[spotter].at, at);
}

/* Toward the end, an enemy that can still reach a contested zone is worth more dead, by its grip.
 */
static int contest_of(const Play *play, int enemy, int turns_left) {
    const Game *game = play->game;
    const Ability *ability = &game->units[enemy].ability;
    Dist reach = ability->top_pace * (turns_left + !cf_troop(play, enemy)->acted);
    for (uint64_t zones = game->contested & game->routed; zones; zones &= zones - 1) {
        if (game_route_cost(game, ability->mobility, __builtin_ctzll(zones),
                            play->units[enemy].at) <= reach)
            return 2 * ability->grip * WORTH / (ability->worth * (1 + turns_left));
    }
    return 0;
}

/* Fills in the quarries, of which only `unit` and `in_sight` have been set. */
static void size_up(Aiming *aiming, bool may_turn) {
    const Play *play = aiming->play;
    const Unit self = play->units[aiming->unit];
    int turns_left = play->state->last_turn - play->state->turn;
    for (Quarry *quarry = aiming->quarries, *end = quarry + aiming->count; quarry < end; quarry++) {
        int enemy = quarry->unit;
        const Unit *unit = &play->units[enemy];
        int stands = int_max(cf_figures_stands(cf_figures_shown(play, enemy)), 1);
        int32_t worth = unit->worth;
        for (int r = NONE; unit->riders && (r = unit_next_rider(play, enemy, r)) != NONE;)
            worth += unit_worth(play, r);
        quarry->target = cf_target(play, self.at, enemy);
        quarry->stands = stands;
        quarry->worth = worth;
        quarry->contests = turns_left > ENDGAME ? 0 : contest_of(play, enemy, turns_left);
        quarry->in_arc = may_turn || point_in_arc(self.at, self.facing,
                                                  cf_params(play->game)->fire_arc, unit->at);
    }
}

static inline void add_quarry(Aiming *aiming, int enemy, bool in_sight) {
    Quarry *quarry = &aiming->quarries[aiming->count++];
    quarry->unit = enemy;
    quarry->in_sight = in_sight;
}

/* What its special could hit though its other weapons could not, if there is room for it. */
static void add_hunted(Aiming *aiming) {
    const Play *play = aiming->play;
    const Game *game = play->game;
    int side = side_other(unit_side(play, aiming->unit));
    Disc reach = {play->units[aiming->unit].at, cf_charts(game)->range[aiming->arms.special]};
    Nearby enemies;
    if (reach.radius > game->units[aiming->unit].reach)
        units_near(play, side, reach, &enemies);
    else if (cf_is_anti_tank(aiming->arms.special))
        units_near_among(play, side, &cf_charts(game)->vehicles, reach, &enemies);
    else
        return;
    for (int i = 0; i < enemies.count && aiming->count < QUARRY_ROOM; i++) {
        int e = enemies.units[i];
        bool listed = false;
        for (int k = 0; k < aiming->count; k++) listed |= aiming->quarries[k].unit == e;
        if (!listed && play->units[e].known &&
            table_sees(game->board, &game->sight, reach.centre, play->units[e].at))
            add_quarry(aiming, e, true);
    }
}

/* Keeps the few spotted enemies in reach that promise most (CF-SPOT-1): those in its own sight
 * or its spotter's. */
static void find_quarries(Aiming *aiming, bool may_turn) {
    const Play *play = aiming->play;
    const CfUnit *info = cf_unit(play->game, aiming->unit);
    int spotter = play->game->units[aiming->unit].attendant;
    Targets targets;
    /* Small arms keep to the most promising. That is quicker, and no worse. */
    bool small_arms = cf_is_mg(info->weapon);
    targets_pick(play, aiming->unit,
                 spotter != NONE && unit_on_board(play, spotter) ? spotter : NONE, MOST_TARGETS,
                 small_arms ? 50 : 0, &targets);
    aiming->count = 0;
    if (targets.count == 0 && info->special == CF_UNARMED) return;
    aiming->arms = cf_arms(play, aiming->unit);
    for (int i = 0; i < targets.count; i++)
        add_quarry(aiming, targets.units[i], !(targets.unseen >> i & 1));
    if (aiming->arms.special != CF_UNARMED) add_hunted(aiming);
    size_up(aiming, may_turn);
}

/* In thousandths. */
static inline int hits(const Game *game, CfWeapon weapon, int dice, const Quarry *quarry) {
    return dice * 100 * quarry->in_sight * cf_chance(game, weapon, &quarry->target).tenths;
}

static int small_arms_hits(const Aiming *aiming, const Quarry *quarry) {
    const Game *game = aiming->play->game;
    return hits(game, CF_RIFLE, aiming->arms.rifles, quarry) +
           hits(game, aiming->arms.mg, quarry->in_arc ? aiming->arms.mg_dice : 0, quarry);
}

static inline int32_t worth_of(const Aiming *aiming, CfWeapon weapon, const Quarry *quarry,
                               int hit_count) {
    return quarry->worth *
           cf_share(aiming->play->game, weapon, &quarry->target, quarry->stands, hit_count) / 1000;
}

static inline Option *offer(const Aiming *aiming, Options *options, CfMode mode,
                            const Quarry *quarry, int32_t damage) {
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
    /* By worth, massing never beats spreading. */
    if (!play_is_scripted(aiming->play, unit_side(aiming->play, aiming->unit)) &&
        best[0]->stands > 1 && cf_troop(aiming->play, best[0]->unit)->figures[0] > 0) {
        int share = cf_share(aiming->play->game, CF_RIFLE, &best[0]->target, 1, counts[0]);
        offer(aiming, options, CF_MASS, best[0], best[0]->worth * share / 1000 / best[0]->stands);
    }
    if (!best[1]) return;
    const Unit *units = aiming->play->units;
    Point from = units[aiming->unit].at;
    if (aiming->arms.rifles > aiming->arms.mg_dice ||
        point_in_arc(from, point_bearing(from, units[best[0]->unit].at),
                     cf_params(aiming->play->game)->fire_arc, units[best[1]->unit].at)) {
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
                        ? hits(game, aiming->arms.gun, 1, quarry)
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
        int bonus = weapon == CF_SNIPER ? cf_sniper_bonus(play, aiming->unit, quarry->unit) : 0;
        int count = 100 * quarry->in_sight *
                    int_min(cf_needs(play->game, weapon, &quarry->target, bonus), 10);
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

/* Asks what one arm fires at, after `count` others have been called. False if it holds its fire. */
static bool call_shot(Play *play, const Aiming *aiming, int arm, int count, CfShot *shots) {
    int unit = aiming->unit;
    Options options;
    list_shots(aiming, arm, &options);
    if (options.count == 1) return false;
    /* Staying hidden is worth a poor shot, and an order to hold fire any. */
    if (cf_troop(play, unit)->concealed && count == 0)
        options.at[0].feature[FEATURE_COVER] = unit_worth(play, unit) / 25;
    if (intent_task_of(play, unit) == CF_TASK_HOLD_FIRE)
        options.at[0].feature[FEATURE_OBJECTIVE] = 100 * WORTH;
    Decision decision = {CF_AIM, unit_side(play, unit), unit, 0};
    Rng whim = play_whim(play, &decision);
    const Option *option = play_ask(play, &decision, &options, &whim);
    shots[count] = shot_of(option);
    return option->kind == CF_SHOOT;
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
    Aiming aiming;
    aiming.play = play;
    aiming.unit = unit;
    find_quarries(&aiming, may_turn);
    CfShot shots[ARMS];
    int count = 0;
    if (aiming.count > 0) {
        count += call_shot(play, &aiming, MAIN_ARM, count, shots);
        if (aiming.arms.mortars > 0) count += call_shot(play, &aiming, MORTARS, count, shots);
        if (aiming.arms.special != CF_UNARMED)
            count += call_shot(play, &aiming, SPECIAL, count, shots);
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
    Aiming aiming = {.play = play, .unit = attacker, .arms = cf_arms(play, attacker)};
    bool in_sight =
        table_sees(game->board, &game->sight, play->units[attacker].at, play->units[target].at);
    add_quarry(&aiming, target, in_sight);
    size_up(&aiming, false);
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
