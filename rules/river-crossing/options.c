/* What a unit might do with its card. The survey rates places; this adds what only a river crossing
 * knows: the way over, and the work on the bridges. */

#include "rules/river-crossing/ai.h"

enum { RATED_CONTACTS = 2, MOST_CHARGES = 2 };
enum {
    MOVED_FIRE = 75,   /* percent of its fire that a unit keeps when it moves */
    LAUNCH_FIRE = 50,  /* and is taken to when it launches, not knowing how far it must drag */
    PART_WORTH = 2000, /* of laying a part */
    EXPOSED_WITHIN = 24 * INCH, /* of the enemy, a Suppressed unit in the open is in danger */
    STRAYS = 4, /* with no cause to turn aside, it thinks of it one time in this many */
    GOOD_SHOT = 100,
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
    if (o->survey.intent.aim != AIM_EXIT || unit_exit_zone(o->play, o->unit, move->to) == NONE)
        return;
    Option *option = rc_option_copy(o->options, move);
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

static bool is_clear(const Outlook *o) {
    return o->clearance >
           o->play->game->units[o->unit].ability.top_pace + rc_params(o->play)->drag_run / 4;
}

/* Offers the survey's move toward the goal if `onward`, and `others` of its others. */
static void offer_moves(Outlook *o, Gait gait, bool hurry, int fire, bool onward, int others,
                        Rng *whim) {
    if (!onward && others == 0) return;
    const Play *play = o->play;
    Dist allowance = rc_allowance(play, o->unit, hurry, NULL, NULL);
    Walker walker = rc_walker(play, gait);
    if (o->clearance <= allowance + TOUCH) rc_avoid_enemies(play, o->unit, allowance, &walker);
    bool marches = rc_marches(play, o->unit);
    Move moves[SURVEY_MOVES];
    Intent *intent = &o->survey.intent;
    Aim aim = intent->aim;
    int count = 0;
    if (others == 0 && intent->zone != NONE && !intent->sweeping && !intent->cut_off &&
        intent->cost >= allowance) {
        Course course = {intent->toward, DIST_NEVER, (int16_t)intent->zone,
                         (int16_t)intent->mobility};
        Walk walk;
        course_walk(play->game, &walker, &course, o->survey.from, rc_ground_for(play, allowance),
                    &walk);
        moves[0] =
            (Move){.course = course, .end = walk.end, .spent = walk.spent, .touched = walk.touched};
        count = walk.spent > TOUCH;
    }
    if (!onward) intent->aim = AIM_STAY;
    if (count == 0)
        count = survey_moves(&o->survey, &walker, rc_ground_for(play, allowance), whim, moves,
                             onward + others);
    intent->aim = aim;
    for (const Move *move = moves; move < moves + count; move++) {
        Trip trip = rc_trip_to(move->end);
        trip.course = move->course;
        trip.clear = is_clear(o);
        trip.launches = gait == GAIT_DRAG && (move->touched & rc_charts(play)->water);
        int kept = trip.launches && o->troop->morale <= JUMPY ? LAUNCH_FIRE : fire;
        Option *option = survey_offer(&o->survey, o->options, DO_MOVE, move, kept);
        rc_option_set_trip(option, &trip, hurry);
        if (marches && !trip.launches && !rc_wet(play->game, move->end))
            rc_option_set_march(play, o->unit, option, rc_cost_of(play, move->spent),
                                move->touched);
        rate_move(o, option, kept, o->indirect || o->floor > 0 ? rc_outlook_cost(o, move->end) : 0);
        offer_leaving(o, option);
    }
}

/* Offers a move that the survey cannot lay out. `gain` is 1 if it follows the way, or else -1. */
static void offer_trip(const Outlook *o, Trip *trip, bool hurry, int fire, int gain) {
    Journey journey;
    trip->clear = is_clear(o);
    rc_travel(o->play, o->unit, trip, rc_allowance(o->play, o->unit, hurry, NULL, NULL), NULL,
              &journey);
    if (journey.count < 2 && !journey.took_boat) return;
    Option *option = options_add(o->options, DO_MOVE, NONE, journey.at);
    rc_option_set_trip(option, trip, hurry);
    if (rc_is_march(o->play, o->unit, trip, &journey))
        rc_option_set_march(o->play, o->unit, option, journey.spent, journey.touched);
    survey_rate(&o->survey, fire, option);
    Dist gone = journey.launched ? rc_params(o->play)->drag_run : int_max(journey.spent, TOUCH);
    rate_move(o, option, fire,
              o->indirect || o->floor == 0 ? int_max(o->way.cost - gain * gone, 0)
                                           : rc_outlook_cost(o, journey.at));
    offer_leaving(o, option);
}

/* The survey tries the nearest cover of any kind. This is the nearest hard cover or, if `deep`, the
 * nearest place too deep in a wood to be seen. Returns whether there is one. */
static bool offer_shelter(const Outlook *o, bool deep, int fire) {
    const Game *game = o->play->game;
    Point shelter;
    if (!table_nearest(game->board, o->survey.from,
                       deep ? game->sight.veil : game->cover[COVER_HEAVY],
                       deep * game->sight.depth + INCH, o->survey.intent.pace * 3 / 2, &shelter) ||
        point_within(shelter, o->survey.from, INCH))
        return false;
    Trip trip = rc_trip_to(shelter);
    offer_trip(o, &trip, true, fire, 0);
    return true;
}

static void offer_way(const Outlook *o, bool hurry, int fire) {
    Trip trip = o->way.trip;
    if (!o->way.open && o->troop->medium != ON_BRIDGE) {
        trip.along = o->way.end ? rc_charts(o->play)->sites[o->way.site].length : 0;
        trip.halts = true;
    }
    offer_trip(o, &trip, hurry, fire, 1);
}

static void offer_turning_back(const Outlook *o, int fire) {
    Trip back = rc_trip_to(o->survey.from);
    back.bridge = o->troop->bridge;
    back.halts = true;
    if (o->indirect && o->way.trip.along < o->troop->along)
        back.along = rc_site(o->play, back.bridge)->length;
    offer_trip(o, &back, true, fire, -1);
}

/* About three moves: on at each speed that makes sense, and one or two others. */
static void offer_all_moves(Outlook *o, Rng *whim) {
    const Play *play = o->play;
    const RcProfile *profile = rc_profile(play, o->unit);
    const Troop *troop = o->troop;
    int fire = fire_after(o, false);
    if (troop->medium == AFLOAT || troop->medium == SWIMMING) {
        offer_moves(o, GAIT_WATER, false, fire, true, rng_below(whim, STRAYS) == 0, whim);
        return;
    }
    Gait gait = rc_is_heavy(profile) ? GAIT_HEAVY : GAIT_FOOT;
    bool two_speeds = troop->boat || (profile->move > 0 && profile->move < profile->run);
    int fast_fire = two_speeds || profile->move == 0 ? 0 : fire;
    bool walks =
        two_speeds && fire > 0 && o->clearance < rc_post(play, o->unit)->reach + profile->move;
    bool onward = o->survey.intent.aim != AIM_STAY && o->survey.intent.cost > o->floor;
    if (onward && o->indirect) {
        offer_way(o, true, fast_fire);
        if (walks) offer_way(o, false, fire);
    }
    if (troop->medium == ON_BRIDGE) {
        offer_turning_back(o, fast_fire);
        return;
    }
    bool direct = onward && !o->indirect;
    bool threatened = o->options->at[0].feature[FEATURE_RISK] > 0;
    int others = onward ? threatened || rng_below(whim, STRAYS) == 0 : 1 + threatened;
    if (!onward && !o->indirect && threatened && troop->cover < COVER_HEAVY) {
        bool deep = rc_is_heavy(profile) || rng_below(whim, 2);
        others -= offer_shelter(o, deep, fast_fire) ||
                  (gait == GAIT_FOOT && offer_shelter(o, !deep, fast_fire));
    }
    if (!onward && troop->cover != COVER_NONE && o->shot) others = int_min(others, 1);
    if (walks) offer_moves(o, gait, false, fire, direct, others, whim);
    /* It will not give up a good shot to run, unless it is short of time. */
    if (walks && o->shot && o->shot->feature[FEATURE_DAMAGE] > GOOD_SHOT &&
        o->options->at[0].feature[FEATURE_OBJECTIVE] >= 0)
        return;
    offer_moves(o, troop->boat && !o->indirect ? GAIT_DRAG : gait, true, fast_fire, direct,
                walks ? 0 : others, whim);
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

static void offer_charges(const Outlook *o, int contacts) {
    const Play *play = o->play;
    const RcParams *params = rc_params(play);
    for (int i = 0, offered = 0; i < contacts && offered < MOST_CHARGES; i++) {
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

static void offer_work(const Outlook *o, Work work) {
    const Play *play = o->play;
    Option *option = rc_option_copy(o->options, &o->options->at[0]);
    option->kind = DO_BUILD;
    option->arg[0] = work.bridge * MAX_PARTS + work.part;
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

/* Looks round. One whose course no enemy would change does without the survey's contacts. */
static Glance look(Outlook *o, bool moves, bool busy) {
    const Play *play = o->play;
    Survey *survey = &o->survey;
    Point from = play->units[o->unit].at;
    Glance glance = {0};
    int nearest = NONE;
    if (busy) {
        survey->play = play;
        survey->unit = o->unit;
        survey->from = from;
        survey->worth = unit_worth(play, o->unit);
        survey->contact_count = survey->crowd = 0;
        survey->nearest = survey->prey = survey->friend = NONE;
        survey->intent = intent_of(play, o->unit, from);
        if (o->troop->stood && o->troop->mark != NONE && unit_on_board(play, o->troop->mark))
            glance.units[glance.count++] = o->troop->mark;
        if (moves) nearest = units_nearest_enemy(play, unit_side(play, o->unit), from);
    } else {
        survey_open(survey, play, o->unit, from);
        for (; glance.count < survey->contact_count; glance.count++)
            glance.units[glance.count] = survey->contacts[glance.count].unit;
        if (survey->nearest != NONE) nearest = survey->contacts[survey->nearest].unit;
        /* Places are rated by the weightiest few, who stand for the rest. */
        survey->crowd += survey->crowd * int_max(glance.count - RATED_CONTACTS, 0) / 4;
        survey->contact_count = int_min(glance.count, RATED_CONTACTS);
    }
    if (nearest != NONE)
        o->clearance = glance.clearance = point_dist(from, play->units[nearest].at);
    return glance;
}

void rc_options(const Play *play, const Decision *decision, Rng *whim, Options *options) {
    int unit = decision->unit;
    const Troop *troop = rc_troop(play, unit);
    Outlook o; /* too big to clear: `look` fills in the survey, and rc_steer the way */
    o.play = play;
    o.unit = unit;
    o.troop = troop;
    o.options = options;
    o.indirect = false;
    o.floor = o.errand = o.clearance = 0;
    o.shot = NULL;
    o.holds_late = troop->medium == ON_LAND && troop->job == NONE && rc_holds_late(play, unit);
    Work work;
    bool works = rc_builds(play, unit) && rc_find_work(play, unit, &work);
    bool moves =
        rc_can_move(play, unit) && (works || !o.holds_late || !rc_sits_tight(play, unit, whim));
    bool wet = troop->medium == AFLOAT || troop->medium == SWIMMING;
    const RcProfile *profile = rc_profile(play, unit);
    bool plain = troop->job != NONE || troop->morale == SUPPRESSED || profile->smoke_only ||
                 (profile->class == CLASS_GUN && decision->side == rc_charts(play)->attacker);
    Glance glance = look(&o, moves, !moves || wet || plain);
    if (moves) rc_steer(&o);
    Option *stay = options_add(options, DO_NOTHING, NONE, o.survey.from);
    if (moves) survey_rate(&o.survey, 0, stay);
    if (o.indirect || o.floor > 0) intent_rate_cost(&o.survey.intent, o.survey.intent.cost, stay);
    if (wet && moves && rc_can_fire(play, unit, STILL)) {
        /* A boat's fire is the same on the move, so its target is left until afterwards. */
        Trip rest = rc_trip_to(o.survey.from);
        Option *option = rc_option_copy(options, stay);
        option->kind = DO_MOVE;
        option->feature[FEATURE_PROSPECT]++;
        rc_option_set_trip(option, &rest, false);
    } else if (rc_can_fire(play, unit, troop->haste)) {
        rc_offer_fire(play, unit, o.survey.intent.task, &glance, options);
        o.shot = best_shot(options);
    }
    if (works) offer_work(&o, work);
    if (!moves) return;
    offer_leaving(&o, stay);
    if (troop->morale == SUPPRESSED) {
        bool cut_off = false;
        Trip home = rc_trip_home(play, unit, &cut_off);
        offer_trip(&o, &home, true, 0, troop->relief && troop->medium == ON_BRIDGE ? 1 : -1);
        /* It cannot answer fire, so it had better be in cover, or farther off. */
        stay->feature[FEATURE_RISK] =
            troop->cover == COVER_NONE && o.clearance < EXPOSED_WITHIN ? o.survey.worth / 4 : 0;
        return;
    }
    int first_move = options->count;
    offer_all_moves(&o, whim);
    bool quiet = decision->side != rc_charts(play)->defender && !profile->smoke_only &&
                 o.survey.intent.task != TASK_SCREEN &&
                 o.clearance > rc_reach(play, unit) + play->game->units[unit].ability.top_pace;
    for (int i = first_move; quiet && i < options->count; i++) options->at[i].arg[0] |= MOVE_QUIET;
    if (o.clearance <= rc_params(play)->charge_range + TOUCH && rc_can_charge(play, unit))
        offer_charges(&o, glance.count);
}
