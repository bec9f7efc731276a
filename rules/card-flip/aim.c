/* The choice of targets, arm by arm, from the ranks of their shots. */
#include "aim.h"

#include "sim/ai/intent.h"

/* A tank's MG is fired in place of its gun (CF-ORG-8). */
typedef enum Arm { MAIN_ARM, MORTARS, SPECIAL, ARMS } Arm;

/* A shot, with the worth that it is expected to destroy. */
typedef struct Prospect {
    CfShot shot;
    float worth;
} Prospect;

static inline Prospect prospect_of(const CfAiming *aiming, CfMode mode, int32_t rank) {
    return (Prospect){{mode, cf_rank_target(aiming, rank), NONE}, cf_rank_worth(rank)};
}

/* CF-FIRE-10: small arms shared between the two best targets for half of their dice. */
static inline Prospect split_of(const CfAiming *aiming) {
    Prospect split = prospect_of(aiming, CF_SPREAD, aiming->best[CF_HALF]);
    split.shot.second = cf_rank_target(aiming, aiming->second_half);
    split.worth += cf_rank_worth(aiming->second_half) * 0.9F;
    return split;
}

/* Whether the second target would get its share of the dice. MGs can split their fire only within
 * their arc. */
static bool can_split(const CfAiming *aiming, CfShot split) {
    const Game *game = aiming->play->game;
    const CfArms *arms = &aiming->arms;
    const Dist *range = cf_charts(game)->range;
    const Unit *units = aiming->play->units;
    Point from = units[aiming->unit].at;
    Point second = units[split.second].at;
    bool rifles = arms->rifles > 1 && point_within(from, second, range[CF_RIFLE]);
    if (rifles && arms->rifles > arms->mg_dice) return true;
    return (rifles || (arms->mg_dice > 1 && point_within(from, second, range[arms->mg]))) &&
           point_in_arc(from, point_bearing(from, units[split.target].at),
                        cf_params(game)->fire_arc, second);
}

static inline bool shells_with_gun(const CfAiming *aiming) { return aiming->arms.mortars == 0; }

/* False if the arm has no shot. */
static inline bool find_best(const CfAiming *aiming, Arm arm, Prospect *best) {
    const int32_t *ranks = aiming->best;
    CfMode mode = arm == MORTARS                         ? CF_SHELLS
                  : arm == SPECIAL                       ? CF_SPECIAL
                  : ranks[CF_GUNFIRE] > ranks[CF_SPREAD] ? CF_GUNFIRE
                                                         : CF_SPREAD;
    if (arm == MAIN_ARM && shells_with_gun(aiming) && ranks[CF_SHELLS] > ranks[mode])
        mode = CF_SHELLS;
    if (!ranks[mode]) return false;
    *best = prospect_of(aiming, mode, ranks[mode]);
    if (arm == MAIN_ARM && aiming->second_half) {
        Prospect split = split_of(aiming);
        if (split.worth > best->worth && can_split(aiming, split.shot)) *best = split;
    }
    return true;
}

static inline int32_t risk_of(const CfAiming *aiming, const Prospect *prospect) {
    const Play *play = aiming->play;
    const CfShot *shot = &prospect->shot;
    /* Shells fall on friends who are at close quarters with the target. */
    if (shot->mode == CF_SHELLS && cf_contact(play, shot->target) != NONE)
        return 2 * ((int32_t)prospect->worth + 2);
    /* An anti-tank weapon is kept out of sight for a vehicle. */
    if (shot->mode == CF_SPECIAL && aiming->arms.special != CF_SNIPER &&
        !cf_unit(play->game, shot->target)->vehicle && !cf_troop(play, aiming->unit)->special_out)
        return WORTH / 2;
    return 0;
}

static Option *offer(const CfAiming *aiming, Prospect prospect, Options *options) {
    int target = prospect.shot.target;
    Option *option = options_add(options, CF_SHOOT, target, aiming->play->units[target].at);
    option->arg[0] = prospect.shot.mode;
    option->arg[1] = prospect.shot.second;
    option->feature[FEATURE_DAMAGE] = (int32_t)prospect.worth + 1;
    option->feature[FEATURE_RISK] = risk_of(aiming, &prospect);
    return option;
}

static bool same_shot(CfShot a, CfShot b) {
    return a.mode == b.mode && a.target == b.target && a.second == b.second;
}

static void offer_mode(const CfAiming *aiming, CfMode mode, CfShot but, Options *options) {
    for (int lane = 0; aiming->best[mode] && lane < LANES; lane++) {
        int32_t rank = aiming->ranks[mode][lane];
        Prospect prospect = prospect_of(aiming, mode, rank);
        if (rank && !same_shot(prospect.shot, but)) offer(aiming, prospect, options);
    }
}

/* Every shot of an arm but one. */
static void offer_others(const CfAiming *aiming, Arm arm, CfShot but, Options *options) {
    if (arm != MAIN_ARM) {
        offer_mode(aiming, but.mode, but, options);
        return;
    }
    offer_mode(aiming, CF_SPREAD, but, options);
    offer_mode(aiming, CF_GUNFIRE, but, options);
    if (shells_with_gun(aiming)) offer_mode(aiming, CF_SHELLS, but, options);
    if (!aiming->best[CF_SPREAD]) return;
    /* By worth, massing never beats spreading. */
    Prospect mass = prospect_of(aiming, CF_MASS, aiming->best[CF_SPREAD]);
    const CfTroop *troop = cf_troop(aiming->play, mass.shot.target);
    if (troop->standing > 1 && troop->figures[0] > 0) {
        mass.worth /= (float)troop->standing;
        offer(aiming, mass, options);
    }
    Prospect split = split_of(aiming);
    if (aiming->second_half && but.second == NONE && can_split(aiming, split.shot))
        offer(aiming, split, options);
}

/* Puts the choice to the side. Holding fire comes first; the best shot wins a tie. */
__attribute__((noinline)) static bool ask(Play *play, const CfAiming *aiming, Arm arm, bool hidden,
                                          Prospect *best, Rng *whim) {
    int unit = aiming->unit;
    Options options;
    options.count = 0;
    Option *hold = options_add(&options, CF_HOLD_FIRE, NONE, play->units[unit].at);
    /* Staying hidden is worth a poor shot, and an order to hold fire any. */
    if (hidden) hold->feature[FEATURE_COVER] = unit_worth(play, unit) / 25;
    if (intent_task_of(play, unit) == CF_TASK_HOLD_FIRE)
        hold->feature[FEATURE_OBJECTIVE] = 100 * WORTH;
    offer(aiming, *best, &options)->feature[FEATURE_DAMAGE]++;
    offer_others(aiming, arm, best->shot, &options);
    Decision decision = {CF_AIM, unit_side(play, unit), unit, 0};
    const Option *option = play_ask(play, &decision, &options, whim);
    best->shot = (CfShot){(CfMode)option->arg[0], option->target, option->arg[1]};
    return option->kind == CF_SHOOT;
}

/* Whether a side will take any shot that has nothing against it. A replay asks all the same, and so
 * checks the short cut. */
static inline bool fires_freely(const Play *play, int unit) {
    Decision decision = {CF_AIM, unit_side(play, unit), unit, 0};
    return play_is_scripted(play, decision.side) && !play->log &&
           agent_doctrine(play, &decision)->weight[FEATURE_DAMAGE] > 0 &&
           intent_task_of(play, unit) != CF_TASK_HOLD_FIRE;
}

/* Adds what one arm fires at, if anything, to `count` shots, and returns the new count. */
__attribute__((always_inline)) static inline int
call_shot(Play *play, const CfAiming *aiming, Arm arm, const Rng *whim, CfShot *shots, int count) {
    int unit = aiming->unit;
    Prospect best;
    if (!find_best(aiming, arm, &best)) return count;
    bool hidden = cf_troop(play, unit)->concealed && count == 0;
    if (!hidden && fires_freely(play, unit) && risk_of(aiming, &best) == 0) {
        play_deed(play, unit);
    } else {
        Rng own = rng_from_pair(whim->s[0], hash_mix(whim->s[3], arm));
        if (!ask(play, aiming, arm, hidden, &best, &own)) return count;
    }
    shots[count] = best.shot;
    return count + 1;
}

static void turn_to(Play *play, int unit, const CfShot *shot) {
    int target = shot->target;
    Unit *self = &play->units[unit];
    const CfUnit *info = cf_unit(play->game, unit);
    if (info->vehicle && shot->mode == CF_GUNFIRE) {
        if (play->log && !cf_bears(play, unit, target))
            LOG(play, NONE, unit, "turns to face %s", unit_name(play, target));
    } else if ((info->role == CF_GUN || info->has_mg || cf_is_mg(info->weapon)) &&
               !cf_bears(play, unit, target)) {
        RULE(play, CF_FIRE_8, unit, "pivots to bring %s into its arc", unit_name(play, target));
        if (info->role == CF_GUN) play_use(play, CF_MOVE_4);
    }
    self->facing = (int16_t)point_bearing(self->at, play->units[target].at);
}

/* Whether it has a gun or heavy mortars left, to shell what its spotter sees. */
static bool shells_unseen(const CfAiming *aiming) {
    const CfUnit *info = cf_unit(aiming->play->game, aiming->unit);
    return info->role == CF_GUN || (info->weapon == CF_HEAVY_MORTAR && aiming->arms.mortars > 0);
}

/* CF-IND-1: keeps those that the unit's spotter sees. */
static void keep_observed(const Play *play, int unit, Nearby *enemies) {
    int spotter = play->game->units[unit].attendant;
    if (spotter != NONE && unit_on_board(play, spotter))
        units_keep_seen(play, play->units[spotter].at, enemies);
    else
        enemies->count = 0;
}

void cf_open_fire(Play *play, int unit, Nearby *enemies, bool may_turn) {
    Nearby observed;
    observed.count = 0;
    if (play->game->units[unit].attendant != NONE) {
        observed.count = enemies->count;
        memcpy(observed.units, enemies->units, (size_t)enemies->count * sizeof *enemies->units);
        keep_observed(play, unit, &observed);
    }
    if (enemies->count > 0) units_keep_seen(play, play->units[unit].at, enemies);
    CfAiming aiming;
    CfShot shots[ARMS];
    int count = 0;
    if (enemies->count + observed.count > 0) {
        Rng whim = play_whim(play, &(Decision){CF_AIM, unit_side(play, unit), unit, 0});
        cf_aiming_open(&aiming, play, unit, may_turn, (int32_t)(whim.s[0] >> 40));
        cf_rank_direct(&aiming, enemies);
        if (observed.count > 0 && shells_unseen(&aiming)) cf_rank_shells(&aiming, &observed);
        count = call_shot(play, &aiming, MAIN_ARM, &whim, shots, count);
        if (aiming.arms.mortars > 0) count = call_shot(play, &aiming, MORTARS, &whim, shots, count);
        count = call_shot(play, &aiming, SPECIAL, &whim, shots, count);
    }
    if (count == 0) {
        cf_troop(play, unit)->sniped = 0;
        return;
    }
    if (may_turn) turn_to(play, unit, shots);
    cf_fire(play, unit, &aiming.arms, shots, count);
}

/* Every weapon that bears fires, each in the way that promises most; guns fire directly. */
const char *cf_attack(Play *play, int attacker, int target, Attack *attack) {
    Point from = play->units[attacker].at;
    Nearby seen;
    Nearby observed;
    seen.count = observed.count = 1;
    seen.units[0] = observed.units[0] = (int16_t)target;
    units_keep_seen(play, from, &seen);
    keep_observed(play, attacker, &observed);
    CfAiming aiming;
    cf_aiming_open(&aiming, play, attacker, false, 0);
    cf_rank_direct(&aiming, &seen);
    if (aiming.arms.mortars > 0 && shells_unseen(&aiming)) cf_rank_shells(&aiming, &observed);
    CfShot shots[ARMS];
    int count = 0;
    for (Arm arm = MAIN_ARM; arm < ARMS; arm++) {
        Prospect best;
        if (find_best(&aiming, arm, &best)) shots[count++] = best.shot;
    }
    if (count > 0) {
        attack->hit = cf_fire(play, attacker, &aiming.arms, shots, count);
        return NULL;
    }
    if (seen.count == 0) return "there is no line of sight (CF-SPOT-1)";
    aiming.may_turn = true;
    cf_rank_direct(&aiming, &seen);
    return aiming.best[CF_SPREAD] || aiming.best[CF_GUNFIRE]
               ? "the target is outside the attacker's arc of fire (CF-FIRE-8); change its `facing`"
               : "the target is out of range, or none of the attacker's weapons can hurt it "
                 "(CF-FIRE-1, CF-FIRE-4)";
}
