/* What a place is worth to a unit that has had its look. */
#include "rules/tank-war/look.h"

enum {
    LEADER_PERCENT = 3,    /* of a unit's worth, for being within reach of its leader */
    SHELTER_PERCENT = 30,  /* of the harm that cover keeps off, for being in it */
    FOOT_PROGRESS = 70,    /* percent: ground gained on foot is gained in the open */
    COMMAND_CAUTION = 125, /* percent of its risk that a Command Vehicle feels */
    STEP = 3 * INCH,
};

/* The features that staying and moving share. */
__attribute__((always_inline)) static inline void
rate_place(const Look *look, Option *restrict option, int cover, int32_t risk, int32_t shot) {
    const Play *play = look->play;
    const Unit *unit = &play->units[look->unit];
    int32_t *feature = option->feature;
    if (look->kit->role == ROLE_TRANSPORT && unit->riders == 0 &&
        tw_stranded(play, look->unit, option->to)) {
        risk = 2 * look->worth;
    }
    if (look->crew->command) risk = risk * COMMAND_CAUTION / PERCENT;
    feature[FEATURE_RISK] = risk;
    feature[FEATURE_PROSPECT] = look->final ? 0 : shot;
    if (cover != COVER_NONE) {
        int shelter = PERCENT - play->game->units[look->unit].ability.exposure[cover];
        feature[FEATURE_COVER] = unit->worth * shelter * SHELTER_PERCENT / (PERCENT * PERCENT);
    }
    if (look->leader != NONE &&
        point_within(option->to, play->units[look->leader].at, look->leader_range)) {
        feature[FEATURE_COHESION] = unit->worth * LEADER_PERCENT / PERCENT;
    }
}

void tw_rate_stand(Look *look, int cover, int32_t risk) {
    Pose origin = look->origin;
    look->stand = (Option){.target = NONE,
                           .to = origin.at,
                           .arg = {origin.facing, origin.facing},
                           .course = {origin.at, 0, NONE, 0}};
    rate_place(look, &look->stand, cover, risk, look->shot);
    intent_rate_cost(&look->intent, look->intent.cost, &look->stand);
}

/* Whether the grid promises a better shot after a mere step, along a line that is blocked. A unit
 * that believed it would shuffle on the spot, turn after turn. */
static inline bool is_mirage(const Look *look, Point at, Shot shot) {
    return shot.worth > look->shot && point_within(at, look->origin.at, STEP) &&
           !tw_sees(look->play, at, look->play->units[shot.target].at, look->unit);
}

/* Damage is that of firing after `motion`, and none for MOTION_STILL. */
__attribute__((always_inline)) static inline void rate(const Look *look, Option *option,
                                                       Motion motion) {
    Point at = option->to;
    int cover = table_cover(look->play->game, at);
    Exchange exchange = tw_foes_exchange(look, (Pose){at, option->arg[ARG_FACING]}, cover, motion);
    if (is_mirage(look, at, exchange.shot)) {
        /* It will fall back on the target that it has, if any. */
        exchange.shot.worth = look->shot / 2;
        exchange.prospect = look->shot;
    }
    option->target = (int16_t)exchange.shot.target;
    option->feature[FEATURE_DAMAGE] = exchange.shot.worth;
    rate_place(look, option, cover, exchange.risk, exchange.prospect);
    intent_rate(look->play, &look->intent, at, option);
    option->feature[FEATURE_PROGRESS] = option->feature[FEATURE_PROGRESS] * look->progress_percent *
                                        (look->kit->vehicle ? PERCENT : FOOT_PROGRESS) /
                                        (PERCENT * PERCENT);
}

void tw_rate_assault(const Look *look, Option *option) { rate(look, option, MOTION_STILL); }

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
    rate(look, option, running ? MOTION_STILL : pivot ? MOTION_PIVOT : MOTION_MOVE);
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
