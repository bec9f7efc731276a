/* What a unit might do with its card. The survey rates places; this adds what only a river crossing
 * knows: the way over, and the work on the bridges. */

#include "rules/river-crossing/ai.h"

enum { SLOW_MOVES = 3, FAST_MOVES = 3, ONLY_MOVES = 4, MOST_CHARGES = 2 };
enum {

    MOVED_FIRE = 75, /* percent of its fire that a unit keeps when it moves */
    LAUNCHING_FIRE =
        50,            /* and is taken to keep when it launches, not knowing how far it must drag */
    PART_WORTH = 2000, /* of laying a part */
    MELEE_SWING = 250, /* thousandths of a unit: what losing a melee costs beside its dead */
};

/* Rates a move that the survey has rated, for what it could not know. `cost` is of the way on. */
static void rate_move(const Outlook *o, Option *option, int fire, Dist cost) {
    const Play *play = o->play;
    const Intent *intent = &o->survey.intent;
    int32_t *feature = option->feature;
    if (o->indirect || o->floor > 0) intent_rate_cost(intent, int_max(cost, o->floor), option);
    if (o->errand > 0) {
        Dist left = o->indirect || o->floor > 0 ? cost : rc_outlook_cost(o, option->to);
        feature[FEATURE_SUPPORT] =
            int_scale(int_clamp(intent->cost - left, -intent->pace, 2 * intent->pace), o->errand,
                      int_max(intent->pace, INCH));
    }
    if (!o->shot) return;
    /* A weapon that must stand to fire has less to gain from ground than from a target. */
    if (!rc_can_fire(play, o->unit, MOVED)) feature[FEATURE_PROGRESS] /= 4;
    if (!point_within(option->to, o->shot->course.aim, rc_post(play, o->unit)->reach)) return;
    int32_t worth = o->shot->feature[FEATURE_DAMAGE] + o->shot->feature[FEATURE_SUPPORT];
    feature[FEATURE_DAMAGE] = int_max(feature[FEATURE_DAMAGE], worth * fire / PERCENT);
}

static void offer_leaving(const Outlook *o, const Option *move) {
    if (unit_exit_zone(o->play, o->unit, move->to) == NONE) return;
    Option *option = options_add(o->options, DO_NOTHING, NONE, move->to);
    *option = *move;
    if (move->kind == DO_MOVE)
        option->arg[0] |= MOVE_LEAVES;
    else
        option->kind = DO_LEAVE;
    option->feature[FEATURE_DAMAGE] = option->feature[FEATURE_RISK] = 0;
    intent_rate_exit(&o->survey.intent, option);
}

static int fire_after(const Outlook *o, bool hurry) {
    if (!rc_can_fire(o->play, o->unit, hurry ? HURRIED : MOVED)) return 0;
    return o->troop->medium == AFLOAT ? PERCENT : MOVED_FIRE;
}

static void offer_moves(const Outlook *o, Gait gait, bool hurry, int fire, int most, Rng *whim) {
    const Play *play = o->play;
    Dist allowance = rc_allowance(play, o->unit, hurry, NULL, NULL);
    Walker walker = rc_walker(play, o->unit, gait, allowance);
    Move moves[SURVEY_MOVES];
    int count = survey_moves(&o->survey, &walker, allowance / rc_going(play), whim, moves, most);
    for (const Move *move = moves; move < moves + count; move++) {
        Trip trip = rc_trip_to(move->end);
        trip.course = move->course;
        trip.launches = gait == GAIT_DRAG && (move->touched & rc_charts(play)->water);
        int kept = trip.launches && o->troop->morale <= JUMPY ? LAUNCHING_FIRE : fire;
        Option *option = survey_offer(&o->survey, o->options, DO_MOVE, move, kept);
        rc_option_set_trip(option, &trip, hurry);
        rate_move(o, option, kept, o->indirect || o->floor > 0 ? rc_outlook_cost(o, move->end) : 0);
        offer_leaving(o, option);
    }
}

/* Offers a move that the survey cannot lay out. `gain` is 1 if it follows the way, or else -1. */
static void offer_trip(const Outlook *o, const Trip *trip, bool hurry, int fire, int gain) {
    Journey journey;
    rc_travel(o->play, o->unit, trip, rc_allowance(o->play, o->unit, hurry, NULL, NULL), NULL,
              &journey);
    if (journey.count < 2 && !journey.took_boat) return;
    Option *option = options_add(o->options, DO_MOVE, NONE, journey.at);
    rc_option_set_trip(option, trip, hurry);
    survey_rate(&o->survey, fire, option);
    Dist gone = journey.launched ? rc_params(o->play)->drag_run : int_max(journey.spent, TOUCH);
    rate_move(o, option, fire,
              o->indirect || o->floor == 0 ? int_max(o->way.cost - gain * gone, 0)
                                           : rc_outlook_cost(o, journey.at));
    offer_leaving(o, option);
}

/* The survey tries the nearest cover of any kind. These are the nearest hard cover, and the nearest
 * place too deep in a wood to be seen. */
static void offer_shelter(const Outlook *o, int fire) {
    const Game *game = o->play->game;
    for (int deep = 0; deep < 2; deep++) {
        Point shelter;
        if (!table_nearest(
                game->board, o->survey.from, deep ? game->sight.veil : game->cover[COVER_HEAVY],
                deep * game->sight.depth + INCH, o->survey.intent.pace * 3 / 2, &shelter) ||
            point_within(shelter, o->survey.from, INCH))
            continue;
        Trip trip = rc_trip_to(shelter);
        offer_trip(o, &trip, true, fire, 0);
    }
}

static void offer_all_moves(const Outlook *o, Rng *whim) {
    const Play *play = o->play;
    const RcProfile *profile = rc_profile(play, o->unit);
    const Troop *troop = o->troop;
    if (troop->medium == AFLOAT || troop->medium == SWIMMING) {
        offer_moves(o, GAIT_WATER, false, fire_after(o, false), ONLY_MOVES, whim);
        return;
    }
    Gait gait = rc_is_heavy(profile) ? GAIT_HEAVY : GAIT_FOOT;
    bool two_speeds = troop->boat || (profile->move > 0 && profile->move < profile->run);
    int fire = fire_after(o, false);
    int fast_fire = two_speeds || profile->move == 0 ? 0 : fire;
    two_speeds = two_speeds && fire > 0;
    if (o->indirect && o->way.cost > o->floor) {
        Trip trip = o->way.trip;
        if (!o->way.open && troop->medium != ON_BRIDGE) {
            trip.along = o->way.end ? rc_charts(play)->sites[o->way.site].length : 0;
            trip.halts = true;
        }
        offer_trip(o, &trip, true, fast_fire, 1);
        if (two_speeds) offer_trip(o, &trip, false, fire, 1);
    }
    if (troop->medium == ON_BRIDGE) {
        Trip back = rc_trip_to(o->survey.from);
        back.bridge = troop->bridge;
        back.halts = true;
        back.along = o->indirect && o->way.trip.along < troop->along
                         ? rc_site(play, back.bridge)->length
                         : 0;
        offer_trip(o, &back, true, fast_fire, -1);
        return;
    }
    if (two_speeds) offer_moves(o, gait, false, fire, SLOW_MOVES, whim);
    if (o->floor > 0 && !o->indirect && troop->cover < COVER_HEAVY) offer_shelter(o, fast_fire);
    offer_moves(o, troop->boat && !o->indirect ? GAIT_DRAG : gait, true, fast_fire,
                two_speeds ? FAST_MOVES : ONLY_MOVES, whim);
}

static void rate_melee(const Outlook *o, int target, Option *option) {
    const Play *play = o->play;
    const Ability *theirs = &play->game->units[target].ability;
    const Ability *ours = &play->game->units[o->unit].ability;
    int strength = play->units[o->unit].strength;
    int against = play->units[target].strength;
    int dealt =
        int_min(strength * rc_odds(rc_melee_need(play, o->unit, true), D10), against * SURE);
    int taken =
        int_min(against * rc_odds(rc_melee_need(play, target, false), D10), strength * SURE);
    int32_t damage = int_scale(theirs->worth, dealt, theirs->strength * SURE);
    int32_t loss = int_scale(ours->worth, taken, ours->strength * SURE);
    int wins = int_clamp(SURE * 2 / 5 + (dealt - taken) / 5, 0, SURE);
    damage += int_scale(unit_worth(play, target) - damage, wins * MELEE_SWING / SURE, SURE);
    loss += int_scale(o->survey.worth - loss, (SURE - wins) * MELEE_SWING / SURE, SURE);
    /* Its own dead are certain, as the enemy's are: they are no mere risk. */
    option->feature[FEATURE_DAMAGE] = damage - loss;
}

static void offer_charges(const Outlook *o) {
    const Play *play = o->play;
    const RcParams *params = rc_params(play);
    for (int i = 0, offered = 0; i < o->survey.contact_count && offered < MOST_CHARGES; i++) {
        const Contact *contact = &o->survey.contacts[i];
        const RcProfile *profile = rc_profile(play, contact->unit);
        Journey journey;
        if (contact->distance > params->charge_range + TOUCH ||
            !rc_charge_reaches(play, o->unit, contact->unit, &journey))
            continue;
        Option *option = options_add(o->options, DO_CHARGE, NONE, journey.at);
        survey_rate(&o->survey, 0, option);
        if (o->indirect)
            intent_rate_cost(&o->survey.intent, o->survey.intent.cost, option);
        else if (o->floor > 0)
            intent_rate_cost(&o->survey.intent, int_max(rc_outlook_cost(o, journey.at), o->floor),
                             option);
        option->target = (int16_t)contact->unit;
        offered++;
        if (!rc_is_vehicle(profile)) {
            rate_melee(o, contact->unit, option);
            continue;
        }
        int dares = profile->armour > 0 ? rc_odds(rc_nerve_need(play, o->unit), D10) : SURE;
        int share = rc_expect_damage(params, params->assault_penetration, profile->armour);
        option->feature[FEATURE_DAMAGE] = int_scale(contact->left, dares * share / SURE, SURE);
    }
}

static void offer_work(const Outlook *o) {
    const Play *play = o->play;
    Work work;
    if (!rc_find_work(play, o->unit, &work)) return;
    Option *option = options_add(o->options, DO_BUILD, NONE, o->survey.from);
    *option = o->options->at[0];
    option->kind = DO_BUILD;
    option->arg[0] = work.bridge;
    option->arg[1] = work.part;
    /* Others leave the work to those who are told off for it, unless they are on the deck anyway.
     */
    bool planned = rc_state(play)->bridges[work.bridge].site == work.site;
    bool theirs = o->troop->job == work.bridge || o->troop->medium == ON_BRIDGE;
    int odds = o->troop->morale == JUMPY ? rc_odds(rc_params(play)->jumpy_builds_on, D6) : SURE;
    option->feature[FEATURE_SUPPORT] = planned && theirs ? PART_WORTH * odds / SURE : -PART_WORTH;
}

static const Option *best_shot(const Options *options) {
    const Option *best = NULL;
    int32_t most = 0;
    for (const Option *option = options->at + 1; option < options->at + options->count; option++) {
        int32_t worth = option->feature[FEATURE_DAMAGE] + option->feature[FEATURE_SUPPORT];
        if (worth <= most) continue;
        most = worth;
        best = option;
    }
    return best;
}

void rc_options(const Play *play, const Decision *decision, Rng *whim, Options *options) {
    int unit = decision->unit;
    Point from = play->units[unit].at;
    Outlook o = {.play = play, .unit = unit, .troop = rc_troop(play, unit), .options = options};
    survey_open(&o.survey, play, unit, from);
    rc_steer(&o);
    Option *stay = options_add(options, DO_NOTHING, NONE, from);
    survey_rate(&o.survey, 0, stay);
    if (o.indirect || o.floor > 0) intent_rate_cost(&o.survey.intent, o.survey.intent.cost, stay);
    if (rc_can_fire(play, unit, o.troop->haste)) {
        rc_offer_fire(play, unit, o.survey.intent.task, options);
        o.shot = best_shot(options);
    }
    offer_work(&o);
    if (!rc_can_move(play, unit)) return;
    offer_leaving(&o, stay);
    if (o.troop->morale == SUPPRESSED) {
        bool cut_off = false;
        Trip home = rc_trip_home(play, unit, &cut_off);
        offer_trip(&o, &home, true, 0, o.troop->relief && o.troop->medium == ON_BRIDGE ? 1 : -1);
        return;
    }
    offer_all_moves(&o, whim);
    if (rc_can_charge(play, unit)) offer_charges(&o);
}
