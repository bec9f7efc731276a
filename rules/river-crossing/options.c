/* What a unit might do with its card. The survey rates places; this adds what only a river crossing
 * knows: the way over, and the work on the bridges. */
#include <stdlib.h>

#include "rules/river-crossing/ai.h"

enum { SLOW_MOVES = 3, FAST_MOVES = 3, ONLY_MOVES = 4, MOST_CHARGES = 2 };
enum {
    MOVED_FIRE = 75, /* percent of its fire that a unit keeps when it moves */
    LAUNCHING_FIRE =
        50,            /* and is taken to keep when it launches, not knowing how far it must drag */
    PART_WORTH = 2000, /* of laying a part */
    ERRAND_WORTH = 600,    /* of a builder's full move toward its work */
    MIDSTREAM_WORTH = 250, /* of a full move that shortens the time spent on the water */
    MELEE_SWING = 250,     /* thousandths of a unit: what losing a melee costs beside its dead */
    STAND_OFF = 7 * INCH,  /* how far from a ramp those wait who cannot yet use it */
};

/* A unit's view of its turn. */
typedef struct Outlook {
    Survey survey;
    const Play *play;
    int unit;
    const Troop *troop;
    Options *options;
    Way way;            /* with `indirect` */
    bool indirect;      /* it makes for a bridge or a boat */
    bool works;         /* it is on its way to lay a part */
    Dist floor;         /* no place is rated nearer than this */
    const Option *shot; /* its best from where it stands, or NULL */
} Outlook;

/* ---- The way ---- */

/* A fight across the river is reached by the way to the edge on that bank. */
static int zone_beyond(const Play *play, const Intent *intent, Point from) {
    const RcCharts *charts = rc_charts(play);
    int bank = rc_bank(charts, table_clamp(play->game->board, intent->toward));
    if (intent->aim != AIM_FIGHT || bank == rc_bank(charts, from)) return intent->zone;
    for (int side = 0; side < SIDES; side++) {
        if (charts->bank[side] == bank) return charts->edge[side];
    }
    return NONE;
}

static void steer_indirectly(Outlook *o, Dist floor) {
    const Play *play = o->play;
    Intent *intent = &o->survey.intent;
    o->indirect = true;
    o->floor = floor;
    intent->sweeping = true;
    intent->toward = o->way.site != NONE ? rc_charts(play)->sites[o->way.site].ends[o->way.end]
                                         : rc_troop(play, o->way.trip.boat)->boat_at;
    intent->beyond = o->way.cost - point_dist(o->survey.from, intent->toward);
    intent_measure(play, intent, o->survey.from);
    intent->cost = int_max(o->way.cost, floor);
}

/* The way to its place at a bridge: the part before the next gap, or the bank. */
static void steer_to_job(Outlook *o) {
    const Play *play = o->play;
    int bridge = o->troop->job;
    int s = rc_state(play)->bridges[bridge].site;
    const Site *site = &rc_charts(play)->sites[s];
    int part = rc_next_part(play, o->unit, bridge);
    o->works = !o->troop->relief && part != NONE;
    Dist spot = o->works && part > 0 ? rc_part_middle(play, site, part - 1) : 0;
    o->way = (Way){rc_trip_to(site->ends[0]), PLAN_FOOT, .beyond = spot, .site = s, .open = true};
    o->way.trip.bridge = bridge;
    o->way.trip.along = spot;
    o->way.trip.halts = true;
    o->way.cost = o->troop->bridge == bridge ? abs(spot - o->troop->along)
                                             : rc_way_cost(play, &o->way, NONE, o->survey.from);
    o->survey.intent.aim = AIM_REACH;
    o->survey.intent.stake = 0;
    steer_indirectly(o, o->works || o->troop->bridge == bridge ? 0 : STAND_OFF / 2);
}

static void steer(Outlook *o) {
    const Play *play = o->play;
    const RcCharts *charts = rc_charts(play);
    const Troop *troop = o->troop;
    Intent *intent = &o->survey.intent;
    Point from = o->survey.from;
    int zone = zone_beyond(play, intent, from);
    if (troop->job != NONE) {
        if (troop->bridge == troop->job ||
            (troop->medium == ON_LAND && rc_bank(charts, from) == charts->home_bank)) {
            steer_to_job(o);
            return;
        }
        zone = charts->edge[charts->attacker];
        intent->aim = AIM_REACH;
        intent->toward = play->game->zones[zone].centre;
    } else if (troop->medium == ON_BRIDGE && zone == NONE && intent->aim != AIM_STAY) {
        zone = charts->edge[side_other(unit_side(play, o->unit))];
    }
    if (zone == NONE) return;
    o->way = rc_way(play, o->unit, zone, true);
    if (zone != intent->zone) intent->stake = 0;
    if (o->way.site != NONE || o->way.trip.boat != NONE) {
        intent->zone = zone;
        bool waits = !o->way.open && troop->medium != ON_BRIDGE;
        steer_indirectly(o, waits ? o->way.beyond + STAND_OFF : 0);
    } else if (o->way.plan != intent->mobility || zone != intent->zone ||
               troop->medium == SWIMMING) {
        if (troop->medium == SWIMMING)
            intent->pace = rc_params(play)->swim_move * intent->pace / INCH / 8;
        intent->zone = zone;
        intent->mobility = o->way.plan;
        intent->sweeping = false;
        intent_measure(play, intent, from);
    }
}

/* ---- Moves ---- */

/* Rates a move that the survey has rated, for what it could not know. `cost` is of the way on. */
static void rate_move(const Outlook *o, Option *option, int fire, Dist cost) {
    const Play *play = o->play;
    const Intent *intent = &o->survey.intent;
    int32_t *feature = option->feature;
    if (o->indirect) intent_rate_cost(intent, int_max(cost, o->floor), option);
    Dist pace = int_max(play->game->units[o->unit].ability.pace, INCH);
    if (o->works) feature[FEATURE_SUPPORT] = int_scale(intent->cost - cost, ERRAND_WORTH, pace);
    if (o->troop->medium != ON_LAND && o->troop->job == NONE)
        feature[FEATURE_SUPPORT] = feature[FEATURE_PROGRESS] * MIDSTREAM_WORTH / 150;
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
        rate_move(o, option, kept, o->indirect ? rc_way_cost(play, &o->way, NONE, move->end) : 0);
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
    rate_move(o, option, fire, int_max(o->way.cost - gain * gone, 0));
    offer_leaving(o, option);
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
    offer_moves(o, troop->boat && !o->indirect ? GAIT_DRAG : gait, true, fast_fire,
                two_speeds ? FAST_MOVES : ONLY_MOVES, whim);
}

/* ---- Charges and work ---- */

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
        if (o->indirect) intent_rate_cost(&o->survey.intent, o->survey.intent.cost, option);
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
    steer(&o);
    Option *stay = options_add(options, DO_NOTHING, NONE, from);
    survey_rate(&o.survey, 0, stay);
    if (o.indirect) intent_rate_cost(&o.survey.intent, o.survey.intent.cost, stay);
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
