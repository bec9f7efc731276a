/* The moves of men and guns. */
#include <stdlib.h>

#include "rules/tank-war/look.h"

enum {
    REGROUPS = 3,
    OFF_AIM = 25, /* degrees by which a fixed weapon's facing is worth correcting */
};

/* Puts a foe (or NULL) among a survey's contacts, and returns its position there. */
static int add_contact(Survey *survey, const Foe *foe) {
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

static Walker walker_for(const Look *look, bool running) {
    return (Walker){look->play->game->board,
                    tw_gait(look->play, look->unit, look->origin.at, running), NULL, 0};
}

void tw_offer_walks(const Look *look, Rng *whim, Options *options) {
    const Play *play = look->play;
    Survey survey;
    Move moves[SURVEY_MOVES];
    brief(look, &survey);
    int facing = tw_look_threat(look);
    bool travelling = look->intent.cost > 0 && look->progress_percent >= PERCENT / 2;
    Dist advance = tw_allowance(play, look->unit, DEED_ADVANCE);
    bool runs = advance == 0 ||
                (travelling && look->intent.cost > advance * (look->armed ? 2 : 1) / 2) ||
                rng_below(whim, 2 * RARELY) == 0;
    bool outran = false;
    if (runs) {
        Walker runner = walker_for(look, true);
        if (survey_moves(&survey, &runner, tw_allowance(play, look->unit, DEED_RUN), whim, moves,
                         1)) {
            const Option *run =
                tw_offer_move(look, options, DEED_RUN, &moves->course, moves->end, facing, facing);
            outran = run->feature[FEATURE_PROGRESS] > FULL_PROGRESS * 2 / 3;
        }
    }
    /* With nothing to shoot at, an Advance is only for ground that cannot be Run. One under fire
     * also looks for a way by cover. */
    bool shoots = look->armed && !look->kit->planted;
    bool exposed = look->stand.feature[FEATURE_RISK] > look->worth / NOTICED_RISK;
    int most = outran && !shoots ? 0 : 1 + (shoots && exposed && !outran);
    if (most > 0) {
        Walker walker = walker_for(look, false);
        int count = survey_moves(&survey, &walker, advance, whim, moves, most);
        for (const Move *move = moves; move < moves + count; move++) {
            tw_offer_move(look, options, DEED_ADVANCE, &move->course, move->end, facing, facing);
        }
    }
    /* TW-MOV-4: turning on the spot, or getting out on it. */
    if (!look->standing ||
        (look->kit->planted && abs(tw_turn_between(look->origin.facing, facing)) > OFF_AIM)) {
        tw_offer_move(look, options, DEED_ADVANCE, &look->stand.course, look->origin.at, facing,
                      facing)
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
        tw_offer_move(&look, options, DEED_RUN, &move->course, move->end, facing, facing);
    }
}
