/* Options to ride and to get out, and where a transport goes. */
#include "rules/east-ablaze/tactics.h"

enum {
    LANDINGS = 4,
    BEARINGS = 8,
    ZONE_RIM = 3 * INCH, /* how far short of a goal's centre counts as there, as the crow flies */
    TURN_WORTH = 150,    /* of a turn saved on the way */
    TURNS_LOST = 150,    /* hundredths of a turn spent getting in and out */
    ABOARD_RISK_PERCENT = 40,
    LEAST_RIDE = 4 * INCH,
};

/* Where one move of the carrier would take a passenger with this intent. */
static Point ride_end(const Play *play, int carrier, const Intent *intent) {
    const Game *game = play->game;
    Point from = play->units[carrier].at;
    if (!ea_can_move(play, carrier) || intent->aim == AIM_STAY) return from;
    const Ability *ability = &game->units[carrier].ability;
    Course course = {intent->toward, DIST_NEVER, NONE, (int16_t)ability->mobility};
    if (intent->zone != NONE &&
        game_route_cost(game, ability->mobility, intent->zone, from) != DIST_NEVER)
        course.zone = (int16_t)intent->zone;
    Walker walker = {game->board, &game->mobilities[ability->mobility], NULL, 0};
    Walk walk;
    course_walk(game, &walker, &course, from, ability->pace, &walk);
    return walk.end;
}

/* Places to get out, unrated, from the nearest to the way ahead. */
static void offer_shores(const Survey *survey, Rng *whim, Options *options) {
    const Play *play = survey->play;
    int ahead = point_bearing(survey->from, survey->intent.toward);
    int sense = rng_below(whim, 2) ? 1 : -1;
    for (int i = 0, found = 0; i < BEARINGS && found < LANDINGS; i++) {
        int turn = (i + 1) / 2 * (i & 1 ? sense : -sense) * 360 / BEARINGS;
        Point at = point_step(survey->from, ahead + turn, ea_landing_reach(play));
        if (!ea_can_land(play, survey->unit, at)) continue;
        found++;
        options_add(options, ACT_UNLOAD, NONE, at);
    }
}

/* Staying aboard is rated where the ride would end, less the half turn that it puts off landing.
 * There is no route on foot from a boat, so all is measured as the crow flies. */
void ea_offer_landings(const Play *play, int unit, Rng *whim, Options *options) {
    int carrier = play->units[unit].carrier;
    Point from = play->units[carrier].at;
    Survey survey;
    survey_open(&survey, play, unit, from);
    Intent *intent = &survey.intent;
    Point end = ride_end(play, carrier, intent);
    bool exits = intent->aim == AIM_EXIT;
    intent->pace = int_max(intent->pace, play->game->units[carrier].ability.pace);
    if (intent->zone != NONE && !exits) {
        intent->zone = NONE;
        intent->beyond = -ZONE_RIM;
    }
    intent_measure(play, intent, from);
    Option *wait = options_add(options, ACT_WAIT, NONE, from);
    offer_shores(&survey, whim, options);
    survey_rate_each(&survey, 0, wait, options->count);
    wait->feature[FEATURE_PROSPECT] = 0;
    /* A ride that has stopped is not worth staying on for the shelter. */
    const Troop *ride = ea_troop(play, carrier);
    bool under_way = (ride->moved || ride->marching) && !point_within(end, from, LEAST_RIDE);
    Dist rest = exits ? game_route_cost(play->game, intent->mobility, intent->zone, end)
                      : int_max(point_dist(end, intent->toward) + intent->beyond, 0);
    intent_rate_cost(intent, rest + (exits ? 0 : play->game->units[unit].ability.pace / 2), wait);
    if (under_way)
        wait->feature[FEATURE_RISK] = percent_of(wait->feature[FEATURE_RISK], ABOARD_RISK_PERCENT);
    else
        wait->feature[FEATURE_SUPPORT] = -TURN_WORTH - survey.worth / 4;
    /* An individual goes ashore after the troops. */
    for (EACH_RIDER(play, carrier, rider)) {
        if (ea_host(play, unit) != NONE && ea_host(play, rider) == NONE)
            wait->feature[FEATURE_SUPPORT] = TURN_WORTH;
    }
    ea_offer_fire(play, unit, false, options);
}

/* Hundredths of a turn that a ride would save a unit with so far to go. */
static int turns_saved(const Play *play, int unit, int vehicle, Dist cost) {
    const UnitInfo *units = play->game->units;
    Dist pace = ea_can_move(play, unit) ? int_max(units[unit].ability.pace, INCH) : INCH;
    if (!ea_can_move(play, vehicle) || cost == DIST_NEVER) return 0;
    return int_scale(cost, HUNDREDTHS, pace) -
           int_scale(cost, HUNDREDTHS, int_max(units[vehicle].ability.pace, INCH)) - TURNS_LOST;
}

void ea_offer_rides(const Survey *survey, Options *options) {
    const Play *play = survey->play;
    int unit = survey->unit;
    for (EACH_OF(ea_charts(play)->transports[unit_side(play, unit)], entry)) {
        int vehicle = *entry;
        if (!ea_can_load(play, unit, vehicle)) continue;
        const Intent *intent = &survey->intent;
        /* A boat is the only way to a goal that is cut off; otherwise it is for rivers that lead
         * there. */
        bool boat = ea_kit(play, vehicle)->role == ROLE_BOAT;
        bool wanted = intent->stake > 0 || options->at[0].feature[FEATURE_PROSPECT] == 0;
        int saved = boat && intent->cut_off ? 2 * TURNS_LOST
                    : boat || !wanted       ? -TURNS_LOST
                                            : turns_saved(play, unit, vehicle, intent->cost);
        Option *option = ea_offer_here(options, ACT_LOAD, vehicle);
        option->feature[FEATURE_PROSPECT] = 0;
        option->feature[FEATURE_SUPPORT] =
            saved <= 0 ? -TURN_WORTH
                       : TURN_WORTH + percent_of(TURN_WORTH, int_min(saved, 2 * TURNS_LOST));
        if (saved > 0) option->feature[FEATURE_OBJECTIVE] = 0;
    }
}

/* The nearest friend whom this vehicle could help on his way, or NONE. */
static int find_fare(const Play *play, int vehicle) {
    const Side *side = &play->game->sides[unit_side(play, vehicle)];
    const Kit *kit = ea_kit(play, vehicle);
    Point from = play->units[vehicle].at;
    int best = NONE;
    for (int unit = side->first; unit < side->end; unit++) {
        const Kit *fare = ea_kit(play, unit);
        int bulk = ea_bulk(fare, play->units[unit].strength, kit);
        Point at = play->units[unit].at;
        if (!unit_on_board(play, unit) || kit_is_individual(fare) || bulk == NONE ||
            bulk > kit->capacity)
            continue;
        if (best != NONE && point_dist2(from, at) >= point_dist2(from, play->units[best].at))
            continue;
        Intent intent = intent_of(play, unit, at);
        if (kit->role == ROLE_BOAT ? intent.cut_off
                                   : turns_saved(play, unit, vehicle, intent.cost) > 0)
            best = unit;
    }
    return best;
}

void ea_transport_intent(Survey *survey) {
    const Play *play = survey->play;
    int unit = survey->unit;
    const Ability *ability = &play->game->units[unit].ability;
    Intent *intent = &survey->intent;
    if (play->units[unit].order != NONE) return;
    for (EACH_RIDER(play, unit, rider)) {
        if (ea_host(play, rider) != NONE) continue;
        *intent = intent_of(play, rider, survey->from);
        intent->mobility = ability->mobility;
        intent->pace = ability->pace;
        intent->moves_left = int_max(intent->moves_left - HUNDREDTHS, 0); /* to get out */
        intent_measure(play, intent, survey->from);
        return;
    }
    const Kit *kit = ea_kit(play, unit);
    bool armed = !kit_is_unarmed(kit);
    if (intent->aim == AIM_EXIT || (armed && kit->role != ROLE_BOAT)) return;
    int fare = find_fare(play, unit);
    if (fare == NONE && armed) return;
    /* With no one to carry, an unarmed transport goes home. */
    *intent = (Intent){.aim = AIM_FIGHT,
                       .zone = NONE,
                       .task = NONE,
                       .doctrine = intent->doctrine,
                       .toward = fare == NONE ? play->game->sides[unit_side(play, unit)].home
                                              : play->units[fare].at,
                       .beyond = -ea_landing_reach(play),
                       .mobility = ability->mobility,
                       .pace = ability->pace};
    intent_measure(play, intent, survey->from);
}
