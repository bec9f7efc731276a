/* The moves of men and guns. */
#include <stdlib.h>

#include "rules/tank-war/look.h"

enum {
    REGROUPS = 3,
    THOROUGH_RUNS = 2,
    THOROUGH_ADVANCES = 5,
    ELBOW_ROOM = 2 * INCH,
    CROWDING = 30, /* the worth lost by ending within that of a friend */
    OFF_AIM = 25,  /* degrees by which a fixed weapon's facing is worth correcting */
};

/* Puts a foe (or NULL) among a survey's contacts, and returns its position there. */
static inline int add_contact(Survey *survey, const Foe *foe) {
    if (!foe) return NONE;
    const Game *game = survey->play->game;
    Contact *contact = &survey->contacts[survey->contact_count];
    contact->unit = foe->unit;
    contact->at = foe->at;
    contact->distance = foe->angle.distance;
    contact->dealt = game_harm(game, survey->unit, foe->unit);
    contact->taken = game_harm(game, foe->unit, survey->unit);
    return survey->contact_count++;
}

/* As much of the kernel's survey as survey_moves reads. */
static void brief(const Look *look, Survey *survey) {
    survey->play = look->play;
    survey->unit = look->unit;
    survey->from = look->origin.at;
    survey->intent = look->intent;
    survey->contact_count = 0;
    survey->prey = add_contact(survey, look->prey);
    survey->nearest = add_contact(survey, tw_look_nearest(look));
}

static inline Walker walker_for(const Look *look, bool running) {
    return (Walker){look->play->game->board,
                    tw_gait(look->play, look->unit, look->origin.at, running), NULL, 0};
}

/* Adds a move, which is the worse for ending on top of a friend. */
static Option *offer_walk(const Look *look, Options *options, Deed deed, const Course *course,
                          Point end, int facing) {
    const Play *play = look->play;
    Option *option = tw_offer_move(look, options, deed, course, end, facing, facing);
    Nearby friends;
    units_near(play, unit_side(play, look->unit), (Disc){end, ELBOW_ROOM}, &friends);
    if (friends.count > 1 || (friends.count == 1 && friends.units[0] != look->unit)) {
        option->feature[FEATURE_COHESION] -= CROWDING;
    }
    return option;
}

/* Offers up to `most` moves under a deed, and returns the first, or NULL. */
static const Option *offer_moves(const Look *look, const Survey *survey, Deed deed, Dist allowance,
                                 int most, int facing, Rng *whim, Options *options) {
    Move moves[SURVEY_MOVES];
    Walker walker = walker_for(look, deed == DEED_RUN);
    int count = survey_moves(survey, &walker, allowance, whim, moves, most);
    const Option *first = count > 0 ? &options->at[options->count] : NULL;
    for (const Move *move = moves; move < moves + count; move++) {
        offer_walk(look, options, deed, &move->course, move->end, facing);
    }
    return first;
}

void tw_offer_walks(const Look *look, Rng *whim, Options *options) {
    const Kit *kit = look->kit;
    Survey survey;
    brief(look, &survey);
    int facing = kit->planted ? tw_look_threat(look) : look->origin.facing;
    Dist advance = tw_allowance(look->play, look->unit, DEED_ADVANCE);
    bool shoots = look->armed && !kit->planted;
    bool travelling = look->progress_percent >= PERCENT / 2 &&
                      look->intent.cost > (look->armed ? advance : advance / 2);
    bool outran = false;
    /* A Run gives up a shot, which one that has come to fight will not do. */
    if (look->thorough || advance == 0 ||
        (travelling && !(shoots && look->intent.aim == AIM_FIGHT))) {
        const Option *run =
            offer_moves(look, &survey, DEED_RUN, tw_allowance(look->play, look->unit, DEED_RUN),
                        look->thorough ? THOROUGH_RUNS : 1, facing, whim, options);
        outran = run && run->feature[FEATURE_PROGRESS] > FULL_PROGRESS / 2;
    }
    /* With nothing to shoot at, an Advance is only for ground that cannot be Run.
     * One under fire also looks for a way by cover. */
    bool exposed = look->stand.feature[FEATURE_RISK] > look->worth / NOTICED_RISK;
    int most = look->thorough ? THOROUGH_ADVANCES : outran ? shoots : 1 + (shoots && exposed);
    if (most > 0) offer_moves(look, &survey, DEED_ADVANCE, advance, most, facing, whim, options);
    /* TW-MOV-4: turning on the spot, or getting out on it. */
    if (!look->standing ||
        (kit->planted && abs(tw_turn_between(look->origin.facing, facing)) > OFF_AIM)) {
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
    Survey survey;
    Move moves[REGROUPS];
    tw_look_open(&look, play, unit);
    brief(&look, &survey);
    look_stay(&look, options, DEED_DECLINE, NONE);
    Walker walker = walker_for(&look, false);
    int facing = tw_look_threat(&look);
    int count = survey_moves(&survey, &walker, allowance, whim, moves, REGROUPS);
    for (const Move *move = moves; move < moves + count; move++) {
        offer_walk(&look, options, DEED_RUN, &move->course, move->end, facing);
    }
}
