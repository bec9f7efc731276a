/* What a place is worth to a unit that has had its look. */
#include <stdlib.h>

#include "rules/tank-war/look.h"

enum {
    LEADER_PERCENT = 3,    /* of a unit's worth, for being within reach of its leader */
    COMMAND_CAUTION = 125, /* percent of its risk that a Command Vehicle feels */
    ELBOW_ROOM = 2 * INCH,
    CROWDING = 30,     /* the worth lost by standing within that of a friend */
    FLANK_PERCENT = 5, /* of an armoured enemy's worth, for being square on its side */
};

/* Credit for working round an armoured enemy before its side shows. */
static int32_t flanking(const Look *look, const Foe *foe, Point at) {
    if (!look->kit->fighting_vehicle || !foe->kit->enclosed) return 0;
    int off = abs(tw_turn_between(look->play->units[foe->unit].facing, point_bearing(foe->at, at)));
    return foe->worth * FLANK_PERCENT * int_min(off, HALF_TURN / 2) / (PERCENT * HALF_TURN / 2);
}

void tw_rate_place(const Look *look, Option *option, int cover, unsigned danger, const Foe *mark,
                   int32_t shot) {
    const Play *play = look->play;
    const Unit *units = play->units;
    Point at = option->to;
    int32_t *feature = option->feature;
    int32_t worth = unit_worth(look->play, look->unit);
    int32_t risk = int_min(gauge_worth(danger, look->hazard), look->worth);
    if (look->kit->role == ROLE_TRANSPORT && units[look->unit].riders == 0 &&
        tw_stranded(play, look->unit, at)) {
        risk = 2 * look->worth;
    }
    feature[FEATURE_RISK] = look->crew->command ? risk * COMMAND_CAUTION / PERCENT : risk;
    feature[FEATURE_PROSPECT] = mark && !look->final ? shot + flanking(look, mark, at) : 0;
    if (cover != COVER_NONE) {
        int exposure = play->game->units[look->unit].ability.exposure[cover];
        feature[FEATURE_COVER] =
            worth * (PERCENT - exposure) / (look->kit->vehicle ? 4 * MILLE : MILLE);
    }
    if (look->friend != NONE && point_within(at, units[look->friend].at, ELBOW_ROOM)) {
        feature[FEATURE_COHESION] = -CROWDING;
    }
    if (look->leader != NONE && point_within(at, units[look->leader].at, look->leader_range)) {
        feature[FEATURE_COHESION] += worth * LEADER_PERCENT / PERCENT;
    }
    if (option == &look->stand) {
        intent_rate_cost(&look->intent, look->intent.cost, option);
    } else {
        intent_rate(play, &look->intent, at, option);
        feature[FEATURE_PROGRESS] = feature[FEATURE_PROGRESS] * look->progress_percent / PERCENT;
    }
}

/* The glimpses of the foes from a point. */
static const uint8_t *outlook_from(const Look *look, Point at) {
    const Play *play = look->play;
    const uint8_t *outlook = tw_outlook(play, at, tw_square(play->game, look->unit, at), 0, 0);
    for (int i = 0; !tw_charts(play->game)->grid.glimpses && i < look->foe_count; i++) {
        tw_outlook_traced(play, at, look->foes[i].unit, look->foes[i].unit + 1);
    }
    return outlook;
}

void tw_rate(const Look *look, Option *option, Motion motion, bool fires) {
    const Game *game = look->play->game;
    const int *penalties = tw_charts(game)->cover_penalties[false];
    const Wedge *front = &tw_charts(game)->wedges[option->arg[ARG_FACING]];
    Point at = option->to;
    const uint8_t *outlook = outlook_from(look, at);
    int cover = table_cover(game, at);
    unsigned danger = 0;
    int32_t best = 0;
    const Foe *mark = NULL;
    Angle mark_angle = {0};
    int mark_cover = COVER_NONE;
    for (const Foe *foe = look->foes, *end = foe + look->foe_count; foe < end; foe++) {
        Glimpse glimpse = outlook[foe->square];
        if (!glimpse_is_clear(glimpse)) continue;
        Dist distance = point_dist(at, foe->at);
        if (distance > foe->feared && distance > foe->reach) continue;
        Angle angle = look_angle(look, foe, at, front, distance);
        danger +=
            look_fear(look, foe, angle, penalties[int_max(cover, glimpse_own_cover(glimpse))]);
        int shelter = int_max(glimpse_their_cover(glimpse), foe->cover);
        int32_t value = look_shot(look, foe, angle, shelter, MOTION_STILL);
        if (value <= best) continue;
        best = value;
        mark = foe;
        mark_angle = angle;
        mark_cover = shelter;
    }
    if (mark && fires) {
        option->feature[FEATURE_DAMAGE] = look_shot(look, mark, mark_angle, mark_cover, motion);
        if (option->feature[FEATURE_DAMAGE] > 0) option->target = (int16_t)mark->unit;
    }
    tw_rate_place(look, option, cover, danger, mark, best);
}

Option *tw_offer_move(const Look *look, Options *options, Deed deed, const Course *course,
                      Point end, int heading, int facing) {
    const Play *play = look->play;
    const Battle *battle = tw_battle(play);
    bool running = deed == DEED_RUN;
    Option *option = options_add(options, deed, NONE, end);
    option->course = *course;
    option->arg[ARG_HEADING] = heading;
    option->arg[ARG_FACING] = facing;
    if (look->intent.aim == AIM_EXIT && deed != DEED_REVERSE &&
        tw_may_leave(play, look->unit, end)) {
        option->kind = (int16_t)(running ? DEED_RUN_OFF : DEED_ADVANCE_OFF);
        intent_rate(play, &look->intent, end, option);
        intent_rate_exit(&look->intent, option);
        return option;
    }
    bool pivot = look->standing && point_equal(end, look->origin.at);
    tw_rate(look, option, pivot ? MOTION_PIVOT : MOTION_MOVE, !running);
    if (play->units[look->unit].riders > 0 && look->intent.aim == AIM_REACH &&
        point_within(end, look->intent.toward, 2 * tw_params(play->game)->foot_move)) {
        /* Its passengers can walk from here, and at once if it did not Run. */
        option->feature[FEATURE_SUPPORT] = running ? 1 : FULL_PROGRESS;
    }
    if (battle->marker_in_play && battle->marker_bearer == NONE && look->kit->infantry &&
        point_within(end, battle->marker, tw_params(play->game)->marker_range)) {
        option->feature[FEATURE_OBJECTIVE] += WORTH;
    }
    return option;
}
