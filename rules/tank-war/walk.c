/* The moves of men and guns. */
#include <stdlib.h>

#include "rules/tank-war/look.h"

enum {
    THOROUGH_REGROUPS = 3,
    THOROUGH_RUNS = 2,
    THOROUGH_ADVANCES = 5,
    ELBOW_ROOM = 2 * INCH,
    CROWDING = 30, /* the worth lost by ending within that of a friend */
    OFF_AIM = 25,  /* degrees by which a fixed weapon's facing is worth correcting */
};

/* Puts an enemy (or NONE) among a survey's contacts, and returns its position there. */
static inline int add_contact(Survey *survey, int enemy) {
    if (enemy == NONE) return NONE;
    const Game *game = survey->play->game;
    Contact *contact = &survey->contacts[survey->contact_count];
    contact->unit = enemy;
    contact->at = survey->play->units[enemy].at;
    contact->distance = point_dist(survey->from, contact->at);
    contact->dealt = game_harm(game, survey->unit, enemy);
    contact->taken = game_harm(game, enemy, survey->unit);
    return survey->contact_count++;
}

/* As much of the kernel's survey as survey_moves reads. */
static void brief(const Look *look, Survey *survey) {
    survey->play = look->play;
    survey->unit = look->unit;
    survey->from = look->origin.at;
    survey->intent = look->intent;
    survey->contact_count = 0;
    survey->prey = add_contact(survey, tw_look_prey(look));
    survey->nearest = add_contact(
        survey, units_nearest_enemy(look->play, unit_side(look->play, look->unit), survey->from));
}

static inline Walker walker_for(const Look *look, bool running) {
    return (Walker){look->play->game->board,
                    tw_gait(look->play, look->unit, look->origin.at, running), NULL, 0};
}

/* Adds a move. Among the many of a thorough look, one that ends on top of a friend is the worse. */
static Option *offer_walk(const Look *look, Options *options, Deed deed, const Course *course,
                          Point end, int facing) {
    const Play *play = look->play;
    Option *option = tw_offer_move(look, options, deed, course, end, facing, facing);
    if (!look->thorough) return option;
    Nearby friends;
    units_near(play, unit_side(play, look->unit), (Disc){end, ELBOW_ROOM}, &friends);
    if (friends.count > 1 || (friends.count == 1 && friends.units[0] != look->unit)) {
        option->feature[FEATURE_COHESION] -= CROWDING;
    }
    return option;
}

/* Offers up to `most` of the kernel's moves under a deed. */
static void offer_moves(const Look *look, Deed deed, Dist allowance, int most, int facing,
                        Rng *whim, Options *options) {
    Survey survey;
    Move moves[SURVEY_MOVES];
    Walker walker = walker_for(look, deed == DEED_RUN);
    brief(look, &survey);
    int count = survey_moves(&survey, &walker, allowance, whim, moves, most);
    for (const Move *move = moves; move < moves + count; move++) {
        offer_walk(look, options, deed, &move->course, move->end, facing);
    }
}

/* Offers one straight leg toward a point, unless barred ground stops it within `least`.
 * Returns the option, or NULL. */
static const Option *offer_leg(const Look *look, Deed deed, Point aim, Dist allowance, Dist least,
                               int facing, Options *options) {
    const Game *game = look->play->game;
    bool running = deed == DEED_RUN;
    Point from = look->origin.at;
    /* A hair short, so that however it is rounded the leg is within the allowance. */
    if (!point_within(from, aim, allowance - 1)) aim = point_toward(from, aim, allowance - 1);
    Point end = aim;
    /* No ground that men may enter slows them. */
    if (!table_contains(game->board, end) ||
        !tw_clearing_holds(&tw_charts(game)->clearings[look->kit->gaits[running]], from, end)) {
        Walker walker = walker_for(look, running);
        Walk walk;
        table_walk_straight(&walker, from, aim, allowance, &walk);
        if (walk.why == WALK_BARRED && point_within(from, walk.end, least)) return NULL;
        end = walk.end;
    }
    if (point_within(from, end, INCH / 8)) return NULL;
    return offer_walk(look, options, deed, &(Course){aim, DIST_NEVER, NONE, 0}, end, facing);
}

/* Offers a move toward the unit's goal, on the same terms. */
static const Option *offer_onward(const Look *look, Deed deed, Dist allowance, Dist least,
                                  int facing, Rng *whim, Options *options) {
    const Intent *intent = &look->intent;
    const Game *game = look->play->game;
    Point from = look->origin.at;
    Point aim;
    if (intent->aim == AIM_STAY) return NULL;
    if (intent->zone == NONE || intent->sweeping || intent->cut_off) {
        Dist length = point_dist(from, intent->toward) + int_min(intent->beyond, 0);
        aim = point_toward(from, intent->toward, int_max(length, 0));
    } else if (intent->cost == 0) {
        aim = game->board->space->pick(game->board, &game->zones[intent->zone], whim);
    } else {
        const Route *route = game->routes[intent->mobility][intent->zone];
        aim = table_route_next(route, from);
        if (point_within(aim, from, allowance * 3 / 4) &&
            !point_equal(aim, table_route_next(route, aim))) {
            Walker walker = walker_for(look, deed == DEED_RUN);
            Course course = {intent->toward, DIST_NEVER, (int16_t)intent->zone,
                             (int16_t)intent->mobility};
            Walk walk;
            table_walk_route(&walker, route, from, allowance, &walk);
            if (walk.why == WALK_BARRED && point_within(from, walk.end, least)) return NULL;
            return offer_walk(look, options, deed, &course, walk.end, facing);
        }
    }
    return offer_leg(look, deed, aim, allowance, least, facing, options);
}

/* Into the cover that is nearest to a point on its way. */
static void offer_cover(const Look *look, Point ahead, Dist allowance, int facing,
                        Options *options) {
    const Game *game = look->play->game;
    Point from = look->origin.at;
    Point near = {from.x + (ahead.x - from.x) * 2 / 3, from.y + (ahead.y - from.y) * 2 / 3};
    Point found;
    if (table_nearest(game->board, near, game->cover[COVER_LIGHT] | game->cover[COVER_HEAVY], INCH,
                      allowance, &found) &&
        !point_within(found, ahead, INCH)) {
        offer_leg(look, DEED_ADVANCE, found, allowance, INCH, facing, options);
    }
}

/* The few moves that a scripted side weighs. */
static void offer_likely(const Look *look, Dist advance, Dist run, int facing, Rng *whim,
                         Options *options) {
    bool shoots = look->armed && !look->kit->planted;
    bool travelling = look->progress_percent >= PERCENT / 2 &&
                      look->intent.cost > (look->armed ? advance : advance / 2);
    bool outran = false;
    /* A Run gives up a shot, which one that has come to fight will not do. */
    if (run > 0 && (advance == 0 || (travelling && !(shoots && look->intent.aim == AIM_FIGHT)))) {
        const Option *option =
            offer_onward(look, DEED_RUN, run, int_max(advance, INCH), facing, whim, options);
        outran = option && option->feature[FEATURE_PROGRESS] > FULL_PROGRESS / 2;
        if (!option && advance == 0) offer_moves(look, DEED_RUN, run, 1, facing, whim, options);
    }
    /* With nothing to shoot at, an Advance is only for ground that cannot be Run. */
    if (advance == 0 || (outran && !shoots)) return;
    const Option *onward =
        offer_onward(look, DEED_ADVANCE, advance, advance / 2, facing, whim, options);
    /* One under fire also looks for a way by cover. */
    bool exposed = look->stand.feature[FEATURE_RISK] > look->worth / NOTICED_RISK;
    if (!onward) {
        offer_moves(look, DEED_ADVANCE, advance, 1, facing, whim, options);
    } else if (shoots && exposed && !outran) {
        offer_cover(look, onward->to, advance, facing, options);
    }
}

void tw_offer_walks(const Look *look, Rng *whim, Options *options) {
    const Kit *kit = look->kit;
    int facing = kit->planted ? tw_look_threat(look) : look->origin.facing;
    Dist advance = tw_allowance(look->play, look->unit, DEED_ADVANCE);
    Dist run = tw_allowance(look->play, look->unit, DEED_RUN);
    if (look->thorough) {
        offer_moves(look, DEED_RUN, run, THOROUGH_RUNS, facing, whim, options);
        offer_moves(look, DEED_ADVANCE, advance, THOROUGH_ADVANCES, facing, whim, options);
    } else {
        offer_likely(look, advance, run, facing, whim, options);
    }
    /* TW-MOV-4: turning on the spot; or getting out on it, to fight or for want of a move. */
    bool turns = kit->planted && abs(tw_turn_between(look->origin.facing, facing)) > OFF_AIM;
    bool halts = look->thorough || look->engaged || kit->planted || options->count == 1;
    if (look->standing ? turns : halts) {
        offer_walk(look, options, DEED_ADVANCE, &look->stand.course, look->origin.at, facing)
            ->feature[FEATURE_SUPPORT] += 2;
    }
}

void tw_offer_boarding(const Look *look, Options *options) {
    if (look->intent.cost <= 2 * look->kit->run) return;
    const Play *play = look->play;
    const Params *params = tw_params(play->game);
    const Roster *vehicles = &tw_charts(play->game)->vehicles[unit_side(play, look->unit)];
    Point from = look->origin.at;
    Dist allowance = tw_allowance(play, look->unit, DEED_BOARD);
    Dist near = params->vehicle_radius + params->boarding_range;
    int carrier = NONE;
    Dist least = allowance + near;
    for (int i = 0; i < vehicles->count; i++) {
        int other = vehicles->at[i];
        if (!unit_on_board(play, other) || !point_within(play->units[other].at, from, least) ||
            !tw_has_room(play, other, look->unit)) {
            continue;
        }
        carrier = other;
        least = point_dist(play->units[other].at, from);
    }
    if (carrier == NONE) return;
    Point at = play->units[carrier].at;
    Walker walker = walker_for(look, true);
    Course course = {point_toward(from, at, int_max(least - near / 2, 0)), allowance, NONE, 0};
    Walk walk;
    course_walk(play->game, &walker, &course, from, allowance, &walk);
    if (!point_within(walk.end, at, near)) return;
    Option *option = look_stay(look, options, DEED_BOARD, carrier);
    option->to = at;
    option->course = course;
    option->feature[FEATURE_PROSPECT] = option->feature[FEATURE_COVER] = 0;
    intent_rate(play, &look->intent, at, option);
    /* The ride is worth less by the turn that is spent on getting in. */
    option->feature[FEATURE_PROGRESS] =
        option->feature[FEATURE_PROGRESS] * look->progress_percent / PERCENT;
    option->feature[FEATURE_SUPPORT] = tw_ride_worth(look, carrier) / 2;
}

void tw_regroup_options(const Play *play, int unit, Dist allowance, Rng *whim, Options *options) {
    Look look;
    tw_look_open(&look, play, unit);
    look_stay(&look, options, DEED_DECLINE, NONE);
    offer_moves(&look, DEED_ADVANCE, allowance, look.thorough ? THOROUGH_REGROUPS : 1,
                tw_look_threat(&look), whim, options);
    /* It goes over ground as on an Advance, but fires no shot. */
    for (Option *option = &options->at[1]; option < options->at + options->count; option++) {
        option->kind = DEED_RUN;
        option->target = NONE;
        option->feature[FEATURE_DAMAGE] = 0;
    }
}
