/* A unit's options on its card. */
#include "rules/east-ablaze/tactics.h"

/* In percent of the unit's worth. */
enum {
    RALLY_PERCENT = 4,        /* for a marker removed, */
    RALLY_STRAIN_PERCENT = 9, /* and more for each that it has */
    LOW_AMMO_PERCENT = 8,
    NO_AMMO_PERCENT = 70,
    RESTART_PERCENT = 30,
    BREACH_PERCENT = 20,
    LIMBER_PERCENT = 20,
    SUPPORT_SHOT_PERCENT = 2, /* a shot that keeps a gun where it is, and the same for others */
    VEHICLE_SHOT_PERCENT = 10,
    TROOPS_SHOT_PERCENT = 3,
};

enum {
    CHARGE_MARGIN = 3 * INCH, /* between centres, beyond a move */
    GOOD_ODDS_PERCENT = 150,  /* of its own losses in a melee */
};
/* An enemy so far off does not affect where a march ends: that of troops, and of others. */
enum { FAR_OFF = 27 * INCH, SUPPORT_FAR_OFF = 20 * INCH };
enum { BRISK_PACE = 12 * INCH, WORTH_LIMBERING = 12 * INCH, TURNS_TO_REDEPLOY = 3 };

Option *ea_offer_here(Options *options, Act act, int target) {
    Option *option = options_add(options, (int)act, target, options->at[0].to);
    memcpy(option->feature, options->at[0].feature, sizeof option->feature);
    return option;
}

/* Whether it has orders, or a goal other than ground that only troops can hold. */
static bool has_errand(const Play *play, int unit) {
    const Unit *self = &play->units[unit];
    const Goal *goals = play->game->sides[unit_side(play, unit)].goals;
    return self->order != NONE || (self->goal != NONE && goals[self->goal].kind != GOAL_HOLD);
}

void ea_survey_open(Survey *survey, const Play *play, int unit) {
    survey_open(survey, play, unit, play->units[unit].at);
    const Kit *kit = ea_kit(play, unit);
    const Unit *self = &play->units[unit];
    Intent *intent = &survey->intent;
    if (kit_is_troops(kit)) return;
    /* Those who cannot hold ground go toward it only to find a target. */
    if (!has_errand(play, unit)) {
        intent->stake = 0;
        intent->pace = int_max(intent->pace, BRISK_PACE) * (kit_is_vehicle(kit) ? 1 : 2);
    } else if (kit->limbered_gait.dice) {
        intent->pace = int_max(intent->pace, BRISK_PACE);
        intent_measure(play, intent, self->at);
    }
    if (kit->capacity) ea_transport_intent(survey);
}

/* EA-OPT-3: where it stands still, it closes up to Rally and to meet a charge. The first
 * `standing` options leave it there. */
static void offer_close_order(const Survey *survey, int standing, Options *options) {
    if (!(ea_kit(survey->play, survey->unit)->traits & CLOSE_ORDER)) return;
    int32_t gain = 0;
    for (const Contact *enemy = survey->contacts; enemy < survey->contacts + survey->contact_count;
         enemy++) {
        const Kit *kit = ea_kit(survey->play, enemy->unit);
        int32_t threat = by_chance(enemy->take, harm_share(enemy->taken, enemy->distance));
        bool charger = kit_is_troops(kit) && (kit->role == ROLE_CAVALRY || kit->reach == 0);
        gain += (charger && enemy->distance <= enemy->taken->range[1] ? threat : -threat) / 3;
    }
    gain = percent_of(gain, survey->crowd);
    const Option *best = ea_best_standing(options, standing);
    Option *option = options_add(options, ACT_WAIT, NONE, survey->from);
    *option = *best;
    option->arg[0] |= CLOSED_UP;
    option->feature[FEATURE_RISK] -= gain - 1;
    if (option->kind == ACT_RALLY)
        option->feature[FEATURE_SUPPORT] += option->feature[FEATURE_SUPPORT] / 3;
}

static void offer_recovery(const Play *play, int unit, Options *options) {
    const Troop *troop = ea_troop(play, unit);
    int garrison = ea_kit(play, unit)->traits & ENGINEER ? ea_breachable(play, unit) : NONE;
    if (!troop->markers && troop->ammo == AMMO_NORMAL && !troop->stalled && garrison == NONE)
        return;
    /* Nothing is gained by making ready for a turn that will not come. */
    int32_t worth = play->state->turn < play->state->last_turn ? unit_worth(play, unit)
                                                               : unit_worth(play, unit) / 4;
    if (troop->markers) {
        int removed =
            troop->markers * chance_of(ea_morale_need(play, unit, ea_rally_modifier(play, unit)));
        ea_offer_here(options, ACT_RALLY, NONE)->feature[FEATURE_SUPPORT] = by_chance(
            percent_of(worth, RALLY_PERCENT + RALLY_STRAIN_PERCENT * troop->markers), removed);
    }
    if (troop->ammo != AMMO_NORMAL) {
        ea_offer_here(options, ACT_RESUPPLY, NONE)->feature[FEATURE_SUPPORT] = by_chance(
            percent_of(worth, troop->ammo == AMMO_LOW ? LOW_AMMO_PERCENT : NO_AMMO_PERCENT),
            chance_of(ea_params(play)->resupply_roll));
    }
    if (troop->stalled && !troop->immobile) {
        ea_offer_here(options, ACT_RESTART, NONE)->feature[FEATURE_SUPPORT] =
            by_chance(percent_of(worth, RESTART_PERCENT), chance_of(ea_restart_need(play, unit)));
    }

    if (garrison != NONE)
        ea_offer_here(options, ACT_BREACH, garrison)->feature[FEATURE_SUPPORT] =
            percent_of(worth, BREACH_PERCENT);
}

/* EA-OPT-5: it limbers for a long way with nothing to shoot at, and unlimbers for a target. */
static void offer_limber(const Survey *survey, Options *options) {
    const Play *play = survey->play;
    if (!ea_kit(play, survey->unit)->limbered_gait.dice) return;
    Option *option = ea_offer_here(options, ACT_LIMBER, NONE);
    int32_t prospect = option->feature[FEATURE_PROSPECT];
    bool called_away = survey->intent.stake > 0 && survey->intent.cost > 0;
    if (ea_troop(play, survey->unit)->limbered) {
        option->feature[FEATURE_SUPPORT] = called_away ? 0 : prospect;
        options->at[0].feature[FEATURE_PROSPECT] = 0;
        return;
    }
    bool idle = prospect == 0 && play->state->last_turn - play->state->turn >= TURNS_TO_REDEPLOY;
    bool wanted = (idle || called_away) && survey->intent.cost > WORTH_LIMBERING &&
                  ea_can_move(play, survey->unit);
    option->feature[FEATURE_PROSPECT] = 0;
    option->feature[FEATURE_SUPPORT] =
        wanted ? percent_of(survey->worth, LIMBER_PERCENT) + survey->intent.stake / 2 : -1;
}

/* Whether troops have an enemy near enough for a charge, and good odds or bombs to use on it, or
 * markers or Close Order to think about. */
static bool at_close_quarters(const Play *play, int unit) {
    const Unit *self = &play->units[unit];
    int enemy = units_nearest_enemy(play, unit_side(play, unit), self->at);
    Dist reach = play->game->units[unit].ability.pace + CHARGE_MARGIN;
    if (ea_kit(play, unit)->traits & BOMBS) reach += ea_params(play)->bomb_range;
    if (enemy == NONE || !point_within(self->at, play->units[enemy].at, reach)) return false;
    if (ea_kit(play, unit)->traits & (BOMBS | CLOSE_ORDER) || ea_troop(play, unit)->markers)
        return true;
    int32_t losses[2];
    ea_melee_losses(play, unit, enemy, losses);
    return losses[1] * HUNDREDTHS > losses[0] * GOOD_ODDS_PERCENT;
}

bool ea_falls_short(const Play *play, int unit, const Intent *intent) {
    return intent->cost == 0 && intent->aim == AIM_REACH && ea_troop(play, unit)->on_objective &&
           intent->zone != NONE && !ea_has_figure_in(play, unit, intent->zone);
}

/* Whether troops have time in hand to reach their goal, and no call to close with the enemy. */
static bool at_leisure(const Play *play, int unit) {
    const Unit *self = &play->units[unit];
    if (self->goal == NONE || at_close_quarters(play, unit)) return false;
    Intent intent = intent_of(play, unit, self->at);
    if (ea_falls_short(play, unit, &intent)) intent.cost = BASE;
    return intent.cost == 0 || intent.hopeless ||
           (int64_t)intent.cost * HUNDREDTHS <=
               (int64_t)(intent.moves_left - intent.doctrine->margin / 2) * intent.pace;
}

/* Whether it has no errand and so good a use for its card where it stands that it need not look
 * round: a fair shot, markers to shed, ammunition to find, or an objective to hold from cover or
 * with any shot at all. */
static bool holds_its_post(const Play *play, int unit, const Options *options) {
    const Kit *kit = ea_kit(play, unit);
    const Troop *troop = ea_troop(play, unit);
    int32_t shot = 0;
    for (int i = 1; i < options->count; i++)
        shot = int_max(shot, options->at[i].feature[FEATURE_DAMAGE]);
    int percent = kit_is_troops(kit)    ? TROOPS_SHOT_PERCENT
                  : kit_is_vehicle(kit) ? VEHICLE_SHOT_PERCENT
                                        : SUPPORT_SHOT_PERCENT;
    bool rallies = troop->markers && play->state->turn < play->state->last_turn;
    bool occupied = shot * HUNDREDTHS > unit_worth(play, unit) * percent || rallies ||
                    troop->ammo == AMMO_OUT ||
                    (troop->on_objective && (shot > 0 || play->units[unit].cover != COVER_NONE));
    if (!occupied || has_errand(play, unit) || ea_thorough(play, unit)) return false;
    if (kit_is_troops(kit)) return at_leisure(play, unit);
    return kit_is_vehicle(kit) ? play->units[unit].riders == 0
                               : !kit_can_attach(kit) || kit->role == ROLE_OBSERVER;
}

/* Whether it has nothing to think of but getting to its goal. */
static bool may_march(const Play *play, int unit) {
    const Kit *kit = ea_kit(play, unit);
    if (ea_thorough(play, unit) || has_errand(play, unit) || kit->role < ROLE_SNIPER ||
        kit->role > ROLE_GUN || kit->limbered_gait.dice)
        return false;
    for (EACH_OF(ea_charts(play)->transports[unit_side(play, unit)], vehicle)) {
        if (ea_can_load(play, unit, *vehicle)) return false;
    }
    return true;
}

/* Adds a Dash along the route to its goal, if that is all it need look at: no enemy is near, its
 * doctrine is to press on, and nothing slows the way. */
static bool offer_march(const Play *play, int unit, Options *options) {
    Point from = play->units[unit].at;
    int side = unit_side(play, unit);
    int enemy = units_nearest_enemy(play, side, from);
    if (enemy == NONE ||
        point_within(from, play->units[enemy].at,
                     kit_is_troops(ea_kit(play, unit)) ? FAR_OFF : SUPPORT_FAR_OFF) ||
        ea_own(play)->watchers[side_other(side)] || !ea_can_move(play, unit))
        return false;
    Intent intent = intent_of(play, unit, from);
    const int32_t *weight = intent.doctrine->weight;
    if (intent.zone == NONE || intent.cut_off || intent.sweeping ||
        weight[FEATURE_PROGRESS] <= weight[FEATURE_RISK])
        return false;
    bool dashing = ea_can_dash(play, unit);
    Dist allowance =
        stride_mean(ea_stride(play, unit, false)) + (dashing ? ea_params(play)->dash_bonus : 0);
    Walker walker = {play->game->board, &ea_charts(play)->brisk[ea_mover(play, unit)], NULL, 0};
    Move move = {
        .course = {intent.toward, DIST_NEVER, (int16_t)intent.zone, (int16_t)intent.mobility}};
    move_walk(&move, play->game, &walker, from, allowance);
    if (allowance == 0 || move.spent < allowance - INCH) return false;
    Option *option = options_add_move(options, ACT_MOVE, &move);
    option->arg[0] = dashing ? DASHING : 0;
    intent_rate_cost(&intent, int_max(intent.cost - move.spent, 0), option);
    option->feature[FEATURE_OBJECTIVE] = 0;
    return true;
}

void ea_options(const Play *play, const Decision *decision, Rng *whim, Options *options) {
    int unit = decision->unit;
    const Kit *kit = ea_kit(play, unit);
    if (ea_is_passenger(play, unit)) {
        ea_offer_landings(play, unit, whim, options);
        return;
    }
    if (kit_can_attach(kit) && ea_offer_escorts(play, unit, options)) return;
    options_add(options, ACT_WAIT, NONE, play->units[unit].at);
    ea_offer_fire(play, unit, false, options);
    bool posted = holds_its_post(play, unit, options);
    offer_recovery(play, unit, options);
    if (posted) return;
    if (options->count == 1 && may_march(play, unit) && offer_march(play, unit, options)) return;
    int standing = options->count;
    Survey survey;
    ea_survey_open(&survey, play, unit);
    ea_offer_moves(&survey, whim, options);
    offer_close_order(&survey, standing, options);
    offer_limber(&survey, options);

    if (kit_can_attach(kit))
        ea_offer_joins(play, unit, options);
    else if (!roster_empty(ea_charts(play)->transports[unit_side(play, unit)]))
        ea_offer_rides(&survey, options);
}
