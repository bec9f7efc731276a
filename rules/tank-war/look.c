#include "rules/tank-war/look.h"

#include <stdlib.h>

enum {
    FULL_PROGRESS = 150,   /* the kernel's worth of a turn's march */
    DROP_OFF = 18 * INCH,  /* how far short of the enemy a transport unloads */
    AT_HEEL = 4 * INCH,    /* how near a friend those with no fight of their own keep */
    CLOSE_IN = 5 * INCH,   /* how near one without a shot goes to look for it */
    PLANTED_PROGRESS = 20, /* percent */
    LEADER_PERCENT = 1,    /* of a unit's worth, for each point of a leader's bonus in reach */
    COMMAND_CAUTION = 125, /* percent of its risk that a Command Vehicle feels */
    FLANK_PERCENT = 5,     /* of an armoured enemy's worth, for being square on its side */
};

static void meet(Look *look, const Contact *contact, Foe *foe) {
    const Play *play = look->play;
    const Game *game = play->game;
    int other = contact->unit;
    const Crew *crew = tw_crew(play, other);
    foe->unit = other;
    foe->pose = tw_pose(play, other);
    foe->worth = tw_worth(play, other);
    foe->reach = tw_threat(game, look->unit, other)->reach;
    foe->range = tw_threat(game, other, look->unit)->reach;
    foe->seen = false;
    foe->shot = 0;
    if (foe->reach > 0) {
        foe->out = tw_aspect_of(play, look->unit, other);
        foe->out.pins = int_max(foe->out.pins - 1, 0); /* it sheds one to act at all */
        foe->out.cover = tw_cover_penalty(play, other, table_cover(game, foe->pose.at));
    }
    if (foe->range > 0) {
        foe->in = tw_aspect_of(play, other, look->unit);
        foe->in.pins = int_max(foe->in.pins - 1, 0);
        foe->in.arcs = ~(1U << ARC_REAR);
        foe->share =
            crew->pins ? tw_pass_percent(tw_kit(game, other)->morale - crew->pins) : PERCENT;
        if (look->final && crew->order != ORDER_NONE && crew->order != ORDER_AMBUSH) foe->range = 0;
    }
}

static void head_for(Look *look, Aim aim, int zone, Point toward, Dist short_by) {
    Intent *intent = &look->survey.intent;
    intent->aim = aim;
    intent->zone = zone;
    intent->toward = toward;
    intent->beyond = -short_by;
    intent->sweeping = false;
    if (aim == AIM_FIGHT) intent->stake = 0;
    intent_measure(look->play, intent, look->origin.at);
}

/* TW-SCN-10: whether the marker gives the unit its purpose. */
static bool chase_marker(Look *look, int walker) {
    const Play *play = look->play;
    const Battle *battle = tw_battle(play);
    const Kit *kit = tw_kit(play->game, walker);
    int side = unit_side(play, look->unit);
    if (!battle->marker_in_play) return false;
    if (tw_bears_marker(play, look->unit)) {
        int home = tw_force(play->game, side)->home;
        look->survey.intent.stake = 2 * WORTH;
        look->progress_percent = 3 * PERCENT;
        head_for(look, AIM_EXIT, home, play->game->zones[home].centre, 0);
        return true;
    }
    if (!kit->infantry || tw_is_planted(kit) ||
        (battle->marker_bearer != NONE && unit_side(play, battle->marker_bearer) == side)) {
        return false;
    }
    bool far = !point_within(look->origin.at, battle->marker, kit->run);
    look->survey.intent.stake = 0;
    look->progress_percent = 2 * PERCENT;
    head_for(look, AIM_REACH, far ? battle->marker_zone : NONE, tw_marker_at(play), 0);
    return true;
}

/* A transport goes where its first passenger is going. */
static void ferry(Look *look, int rider) {
    Intent *intent = &look->survey.intent;
    const Ability *ability = &look->play->game->units[look->unit].ability;
    *intent = intent_of(look->play, rider, look->origin.at);
    intent->mobility = ability->mobility;
    intent->pace = ability->pace;
    if (intent->aim == AIM_FIGHT) {
        intent->beyond = int_min(intent->beyond, -DROP_OFF);
    } else if (intent->aim == AIM_REACH) {
        intent->stake = 0; /* the last of the way is walked */
    }
    intent_measure(look->play, intent, look->origin.at);
}

/* The kind of goal that the victory conditions give the unit, or NONE. */
static int goal_kind(const Look *look) {
    const Side *side = &look->play->game->sides[unit_side(look->play, look->unit)];
    int goal = look->play->units[look->unit].goal;
    if (goal == NONE) return NONE;
    bool counts =
        unit_set_has(side->goals[goal].of, look->unit) &&
        (side->goals[goal].kind != GOAL_HOLD || tw_can_hold(look->play->game, look->unit));
    return counts ? (int)side->goals[goal].kind : NONE;
}

/* Corrects the kernel's intent for the unit's part in a platoon. */
static void find_purpose(Look *look, bool has_shot) {
    const Play *play = look->play;
    const Survey *survey = &look->survey;
    const Kit *kit = look->kit;
    int rider = unit_next_rider(play, look->unit, NONE);
    look->progress_percent = tw_is_planted(kit) && has_shot ? PLANTED_PROGRESS : PERCENT;
    if (rider != NONE) ferry(look, rider);
    if (chase_marker(look, rider == NONE ? look->unit : rider) || rider != NONE ||
        survey->intent.aim == AIM_STAY || survey->intent.sweeping) {
        return;
    }
    bool planned = play->units[look->unit].order != NONE;
    if (survey->intent.aim != AIM_FIGHT && (planned || goal_kind(look) != NONE)) return;
    bool follower = kit->role == ROLE_TRANSPORT || kit->role == ROLE_MEDIC ||
                    kit->profile->bonus > 0 || kit->role == ROLE_OBSERVER;
    if (follower && !(tw_crew(play, look->unit)->strikes > 0)) {
        Point friend = survey->friend == NONE ? look->origin.at : play->units[survey->friend].at;
        look->progress_percent = PERCENT / 3;
        head_for(look, AIM_FIGHT, NONE, friend, AT_HEEL);
    } else if (survey->prey != NONE) {
        const Contact *prey = &survey->contacts[survey->prey];
        Dist range = has_shot ? prey->dealt->range[0] - INCH : CLOSE_IN;
        head_for(look, AIM_FIGHT, NONE, prey->at, int_max(range, prey->dealt->least + INCH));
    } else if (survey->intent.aim == AIM_FIGHT && survey->nearest != NONE &&
               look->foes[survey->nearest].reach == 0) {
        head_for(look, AIM_FIGHT, NONE, look->origin.at, 0); /* it can hurt none of them */
    }
}

/* What a foe's fire on the unit is worth, at a pose and in some cover. */
static int32_t fear(const Look *look, const Foe *foe, Pose pose, Dist distance, int cover) {
    const Play *play = look->play;
    Aspect in = foe->in;
    in.distance = distance;
    in.cover = cover;
    in.face = tw_face(play->game, pose, foe->pose.at);
    int share =
        tw_expect(play, foe->unit, look->unit, &in, ALL_MOUNTS, NULL) * foe->share / PERCENT;
    /* A gun must spend a turn to come round. */
    if (tw_is_planted(tw_kit(play->game, foe->unit)) &&
        tw_face(play->game, foe->pose, pose.at) != FACE_FRONT) {
        share /= 4;
    }
    return share;
}

/* All but damage and prospect, given the thousandths of the unit that are at risk. */
static void rate_place(const Look *look, Option *option, int cover, int danger) {
    const Play *play = look->play;
    const Survey *survey = &look->survey;
    int32_t *feature = option->feature;
    int32_t risk = tw_share_worth(play, look->unit, look->worth, danger * survey->crowd / PERCENT);
    if (look->kit->role == ROLE_TRANSPORT && play->units[look->unit].riders == 0 &&
        tw_stranded(play, look->unit, option->to)) {
        risk = 2 * look->worth;
    }
    feature[FEATURE_RISK] =
        tw_crew(play, look->unit)->command ? risk * COMMAND_CAUTION / PERCENT : risk;
    int exposure = play->game->units[look->unit].ability.exposure[cover];
    feature[FEATURE_COVER] =
        survey->worth * (PERCENT - exposure) / (look->kit->vehicle ? 4 * MILLE : MILLE);
    feature[FEATURE_COHESION] = 0;
    if (look->led) {
        feature[FEATURE_COHESION] += tw_backing(play, look->unit, option->to).bonus *
                                     survey->worth * LEADER_PERCENT / PERCENT;
    }
    intent_rate(play, &survey->intent, option->to, option);
    feature[FEATURE_PROGRESS] = feature[FEATURE_PROGRESS] * look->progress_percent / PERCENT;
}

/* Credit for working round an armoured enemy before its side shows. */
static int32_t flanking(const Look *look, const Foe *foe, Point at) {
    if (!look->kit->fighting_vehicle || !tw_kit(look->play->game, foe->unit)->enclosed) return 0;
    int off = abs(tw_turn_between(foe->pose.facing, point_bearing(foe->pose.at, at)));
    return foe->worth * FLANK_PERCENT * int_min(off, HALF_TURN / 2) / (PERCENT * HALF_TURN / 2);
}

void tw_look_rate(const Look *look, Option *option, Motion motion, bool fires) {
    const Play *play = look->play;
    const Game *game = play->game;
    Pose pose = {option->to, option->arg[ARG_FACING]};
    int cover = table_cover(game, pose.at);
    int penalty = cover == COVER_NONE ? 0 : tw_params(game)->cover_penalty.at[cover - COVER_LIGHT];
    int danger = 0;
    int32_t best = 0;
    const Foe *mark = NULL;
    Aspect aimed;
    for (const Foe *foe = look->foes; foe < look->foes + look->foe_count; foe++) {
        Dist distance = point_dist(pose.at, foe->pose.at);
        if (distance > int_max(foe->reach, foe->range) ||
            !table_sees(game->board, &game->sight, pose.at, foe->pose.at)) {
            continue;
        }
        if (distance <= foe->range) danger += fear(look, foe, pose, distance, penalty);
        if (distance > foe->reach) continue;
        Aspect out = foe->out;
        out.distance = distance;
        out.face = tw_face(game, foe->pose, pose.at);
        out.arcs = tw_arcs(play, look->unit, pose, foe->pose.at);
        out.ranged = tw_params(game)->indirect_roll;
        int share = tw_expect(play, look->unit, foe->unit, &out, ALL_MOUNTS, NULL);
        int32_t value = tw_share_worth(play, foe->unit, foe->worth, share);
        if (value <= best) continue;
        best = value;
        mark = foe;
        aimed = out;
    }
    option->target = NONE;
    option->feature[FEATURE_DAMAGE] = 0;
    option->feature[FEATURE_PROSPECT] =
        look->final || !mark ? 0 : best + flanking(look, mark, pose.at);
    if (mark && fires) {
        aimed.motion = motion;
        int share = tw_expect(play, look->unit, mark->unit, &aimed, ALL_MOUNTS, NULL);
        option->feature[FEATURE_DAMAGE] = tw_share_worth(play, mark->unit, mark->worth, share);
        if (share > 0) option->target = (int16_t)mark->unit;
    }
    rate_place(look, option, cover, danger);
}

/* Takes stock of one foe from where the unit stands, and returns the danger from it. */
static int size_up(Look *look, Foe *foe, Dist distance, int cover) {
    const Play *play = look->play;
    Pose pose = look->origin;
    if (distance > int_max(foe->reach, foe->range)) return 0;
    foe->seen = tw_sees(play, pose.at, foe->pose.at, look->unit);
    if (!foe->seen) return 0;
    if (distance <= foe->reach) {
        Aspect out = foe->out;
        out.distance = distance;
        out.face = tw_face(play->game, foe->pose, pose.at);
        out.arcs = tw_arcs(play, look->unit, pose, foe->pose.at);
        out.cover = tw_cover_penalty(play, foe->unit, tw_cover(play, pose.at, foe->pose.at));
        int share = tw_expect(play, look->unit, foe->unit, &out, ALL_MOUNTS, NULL);
        foe->shot = tw_share_worth(play, foe->unit, foe->worth, share);
    }
    if (distance > foe->range) return 0;
    return fear(look, foe, pose, distance, tw_cover_penalty(play, look->unit, cover));
}

/* Whether any leader of its side could help it. */
static bool has_leader(const Play *play, int unit) {
    const Charts *charts = tw_charts(play->game);
    int side = unit_side(play, unit);
    return unit_on_board(play, unit) && !tw_crew(play, unit)->command &&
           (tw_kit(play->game, unit)->armoured ? tw_kit(play->game, unit)->platoon != NONE
                                               : charts->officers[side].count > 0);
}

void tw_look_open(Look *look, const Play *play, int unit) {
    const Game *game = play->game;
    Survey *survey = &look->survey;
    look->play = play;
    look->unit = unit;
    look->kit = tw_kit(game, unit);
    look->origin = tw_origin(play, unit);
    look->worth = tw_worth(play, unit);
    look->final = play->state->turn >= game->max_turns;
    look->led = has_leader(play, unit);
    survey_open(survey, play, unit, look->origin.at);
    look->foe_count = survey->contact_count;
    int cover = table_cover(game, look->origin.at);
    int danger = 0;
    int32_t best = 0;
    const Foe *mark = NULL;
    Point pull = {0, 0}; /* toward the foes, by how much each matters */
    bool has_shot = false;
    for (int i = 0; i < look->foe_count; i++) {
        const Contact *contact = &survey->contacts[i];
        Foe *foe = &look->foes[i];
        meet(look, contact, foe);
        int feared = size_up(look, foe, contact->distance, cover);
        danger += feared;
        has_shot |= foe->seen && contact->distance <= foe->reach;
        if (foe->shot > best) {
            best = foe->shot;
            mark = foe;
        }
        const Harm *harm = look->kit->turreted ? contact->taken : contact->dealt;
        int weight = (harm_share(harm, contact->distance) + 1) * (foe->seen ? 4 : 1);
        pull = point_add(pull, point_toward((Point){0, 0}, point_sub(foe->pose.at, look->origin.at),
                                            weight * D6));
    }
    find_purpose(look, has_shot);
    look->threat =
        look->foe_count > 0
            ? point_bearing((Point){0, 0}, pull)
            : point_bearing(look->origin.at, intent_enemy_ground(game, unit_side(play, unit)));
    look->stand = (Option){.target = NONE,
                           .to = look->origin.at,
                           .arg = {look->origin.facing, look->origin.facing},
                           .course = {look->origin.at, 0, NONE, 0}};
    if (mark && !look->final) {
        look->stand.feature[FEATURE_PROSPECT] = best + flanking(look, mark, look->origin.at);
    }
    rate_place(look, &look->stand, cover, danger);
}

Option *tw_look_offer(const Look *look, Options *options, Deed deed, Course course, Point end,
                      int heading, int facing) {
    const Play *play = look->play;
    const Battle *battle = tw_battle(play);
    bool running = deed == DEED_RUN;
    Option *option = options_add(options, deed, NONE, end);
    option->course = course;
    option->arg[ARG_HEADING] = heading;
    option->arg[ARG_FACING] = facing;
    if (deed != DEED_REVERSE && look->survey.intent.aim == AIM_EXIT &&
        tw_may_leave(play, look->unit, end)) {
        option->kind = (int16_t)(running ? DEED_RUN_OFF : DEED_ADVANCE_OFF);
        intent_rate(play, &look->survey.intent, end, option);
        intent_rate_exit(&look->survey.intent, option);
        return option;
    }
    bool pivot = unit_on_board(play, look->unit) && point_equal(end, look->origin.at);
    tw_look_rate(look, option, pivot ? MOTION_PIVOT : MOTION_MOVE, !running);
    if (battle->marker_in_play && battle->marker_bearer == NONE && look->kit->infantry &&
        point_within(end, battle->marker, tw_params(play->game)->marker_range)) {
        option->feature[FEATURE_OBJECTIVE] += WORTH;
    }
    return option;
}

int32_t tw_ride_worth(const Look *look, int carrier) {
    enum { MOST_TURNS = 2, SHAKEN = 3 };
    const Intent *intent = &look->survey.intent;
    const Crew *crew = tw_crew(look->play, carrier);
    if (crew->immobilised || crew->pins >= SHAKEN || tw_crew(look->play, carrier)->stalled)
        return 0;
    Dist walk = int_max(look->kit->run, tw_params(look->play->game)->foot_move);
    int32_t worth = int_scale(intent->cost - walk / 2, FULL_PROGRESS, walk);
    return int_clamp(worth, 0, MOST_TURNS * FULL_PROGRESS) * look->progress_percent / PERCENT;
}
