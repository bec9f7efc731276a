#include "rules/tank-war/look.h"

#include "sim/ai/shortlist.h"
#include "sim/core/near.h"

enum {
    LEADER_PERCENT = 3,    /* of a unit's worth, for being within reach of its leader */
    COMMAND_CAUTION = 125, /* percent of its risk that a Command Vehicle feels */

    SUPPORTED = 15 * INCH, /* friends this near draw some of the fire */
    CONTESTING = 9 * INCH, /* an enemy this near its objective is worth half as much again */
    ELBOW_ROOM = 2 * INCH,
    CROWDING = 30,     /* the worth lost by standing within that of a friend */
    DOUBT = 4,         /* what seems out of sight counts this many times less */
    FLANK_PERCENT = 5, /* of an armoured enemy's worth, for being square on its side */
};

static const int32_t *cover_penalties(const Play *play, int unit) {
    const Params *params = tw_params(play->game);
    return tw_crew(play, unit)->hidden ? params->hidden_penalty.at : params->cover_penalty.at;
}

static inline int penalty_for(const int32_t *penalties, int cover) {
    return cover == COVER_NONE ? 0 : penalties[cover - COVER_LIGHT];
}

/* Fills in the kernel's survey. Unlike survey_open it prefers the enemies that are in sight, since
 * on these tables most are not, and so makes do with fewer. */
static void pick_contacts(Look *restrict look) {
    const Play *play = look->play;
    const Game *game = play->game;
    Survey *survey = &look->survey;
    int unit = look->unit;
    const Side *enemy = &game->sides[side_other(unit_side(play, unit))];
    Shortlist list = {
        .most = look->kit->fighting_vehicle || look->kit->role == ROLE_SQUAD ? FOES : FOES - 1};
    const Charts *charts = tw_charts(game);
    const Threat *threats = &charts->threats[look->kit->pattern * charts->pattern_count];
    const Spot spot = look->spot;
    for (int other = enemy->first; other < enemy->end; other++) {
        if (!unit_on_board(play, other)) continue;
        Spot there = {play->units[other].at, tw_crew(play, other)->square};
        Dist distance = point_dist(there.at, spot.at);
        int32_t weight = threats[charts->kits[other].pattern]
                             .concern[int_min(distance / CONCERN_STEP, CONCERN_STEPS - 1)];
        if (tw_glimpse(game, spot, there) == GLIMPSE_BLOCKED) weight /= 2;
        shortlist_add(&list, other, weight - distance / INCH);
    }
    survey->play = play;
    survey->unit = unit;
    survey->from = look->spot.at;
    survey->worth = unit_worth(play, unit);
    survey->intent = intent_of(play, unit, look->spot.at);
    survey->contact_count = look->foe_count = list.count;
    survey->nearest = survey->prey = NONE;
    int32_t best = 0;
    for (int i = 0; i < list.count; i++) {
        int other = list.units[i];
        Contact *contact = &survey->contacts[i];
        contact->unit = other;
        contact->at = play->units[other].at;
        contact->distance = point_dist(contact->at, look->spot.at);
        contact->dealt = game_harm(game, unit, other);
        contact->taken = game_harm(game, other, unit);
        if (survey->nearest == NONE ||
            contact->distance < survey->contacts[survey->nearest].distance)
            survey->nearest = i;
        int32_t appeal = contact->dealt->share[0] * game->units[other].ability.worth /
                         (contact->distance / INCH + NEAR_ENOUGH);
        if (appeal <= best) continue;
        best = appeal;
        survey->prey = i;
    }
}

/* Finds the nearest of the friends near by, and how far they share the enemy's fire. */
static void count_friends(Look *look) {
    const Play *play = look->play;
    Nearby friends;
    int64_t least = INT64_MAX;
    look->survey.friend = NONE;
    units_near(play, unit_side(play, look->unit), (Disc){look->spot.at, SUPPORTED}, &friends);
    for (int i = 0; i < friends.count; i++) {
        int other = friends.units[i];
        int64_t squared = point_dist2(play->units[other].at, look->spot.at);
        if (squared >= least || other == look->unit) continue;
        least = squared;
        look->survey.friend = other;
    }
    look->survey.crowd = PERCENT * 3 / (3 + friends.count - unit_on_board(play, look->unit));
}

static void meet(const Look *look, int other, Foe *restrict foe) {
    const Play *play = look->play;
    const Kit *kit = tw_kit(play->game, other);
    const Crew *crew = tw_crew(play, other);
    foe->unit = other;
    foe->pose = tw_pose(play, other);
    foe->spot = (Spot){foe->pose.at, crew->square};
    foe->worth = tw_worth(play, other);
    const Intent *intent = &look->survey.intent;
    if (intent->aim == AIM_REACH && (!kit->vehicle || !play->game->contested) &&
        point_within(foe->pose.at, intent->toward, CONTESTING)) {
        foe->worth += foe->worth / 2;
    }
    foe->whole = foe->worth * kit->men / play->units[other].strength;
    foe->cover = crew->cover;
    foe->penalties = cover_penalties(play, other);
    foe->planted = tw_is_planted(kit);
    foe->armoured = kit->armoured;
    foe->shot = 0;
    gauge_open(&foe->out, play, look->unit, other);
    gauge_open(&foe->in, play, other, look->unit);
    if (foe->out.reach > 0) foe->out.penalty += !kit->vehicle && crew->order == ORDER_DOWN;
    if (look->final && crew->order != ORDER_NONE && crew->order != ORDER_AMBUSH)
        foe->in.reach = NONE;
    if (foe->in.reach > 0 && crew->pins > 0) {
        foe->in.percent = foe->in.percent * tw_pass_percent(kit->morale - crew->pins) / PERCENT;
    }
}

/* Thousandths of the unit that a foe's fire would cost, at a pose and with a penalty for cover. */
static inline int fear(const Look *look, const Foe *foe, Pose pose, Dist distance, int cover) {
    const Game *game = look->play->game;
    if (distance > foe->in.reach) return 0;
    Face face = look->kit->infantry ? FACE_FRONT : tw_face(game, pose, foe->pose.at);
    int share = gauge_share(&foe->in, gauge_band(&foe->in, distance), face, 0, cover);
    /* A gun must spend a turn to come round. */
    return foe->planted && tw_face(game, foe->pose, pose.at) != FACE_FRONT ? share / 4 : share;
}

int32_t tw_look_shot(const Look *look, const Foe *foe, Pose pose, Dist distance, int cover,
                     Motion motion) {
    const Game *game = look->play->game;
    if (distance > foe->out.reach) return 0;
    const Band *band = gauge_band(&foe->out, distance);
    const Mount *mount = &look->kit->mounts[band->mount];
    bool traverses = mount->arc == ARC_ALL ||
                     (mount->arc == ARC_TURRET && !tw_crew(look->play, look->unit)->jammed);
    if (motion > mount->most_motion ||
        (!traverses && !(tw_arcs(look->play, look->unit, pose, foe->pose.at) >> mount->arc & 1))) {
        return 0;
    }
    bool sided = band->value[FACE_FRONT] != band->value[FACE_REAR];
    int share =
        gauge_share(&foe->out, band, sided ? tw_face(game, foe->pose, pose.at) : FACE_FRONT,
                    motion != MOTION_STILL && !mount->steady ? tw_params(game)->moving_penalty : 0,
                    penalty_for(foe->penalties, cover));
    int32_t loss = int_scale(foe->whole, share, MILLE);
    /* Many shots at few men waste some of their hits. */
    if (!foe->armoured) loss = int_scale(loss, foe->worth, foe->worth + loss / 2 + 1);
    return int_min(loss, foe->worth);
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
    feature[FEATURE_COHESION] =
        survey->friend != NONE &&
                point_within(option->to, play->units[survey->friend].at, ELBOW_ROOM)
            ? -CROWDING
            : 0;
    if (look->leader != NONE && point_within(option->to, play->units[look->leader].at,
                                             tw_leader_range(play->game, look->leader))) {
        feature[FEATURE_COHESION] += survey->worth * LEADER_PERCENT / PERCENT;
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
    const Game *game = look->play->game;
    const int32_t *penalties = tw_params(game)->cover_penalty.at;
    Pose pose = {option->to, option->arg[ARG_FACING]};
    Spot spot = tw_spot(game, pose.at);
    int cover = table_cover(game, pose.at);
    int danger = 0;
    int32_t best = 0;
    const Foe *mark = NULL;
    int mark_cover = COVER_NONE;
    for (const Foe *foe = look->foes; foe < look->foes + look->foe_count; foe++) {
        int between = tw_glimpse(game, spot, foe->spot);
        if (between == GLIMPSE_BLOCKED) continue;
        Dist distance = point_dist(pose.at, foe->pose.at);
        if (distance <= foe->in.reach) {
            int shelter = int_max(cover, tw_glimpse(game, foe->spot, spot));
            danger += fear(look, foe, pose, distance, penalty_for(penalties, shelter));
        }
        if (distance > foe->out.reach) continue;
        int32_t value =
            tw_look_shot(look, foe, pose, distance, int_max(between, foe->cover), MOTION_STILL);
        if (value <= best) continue;
        best = value;
        mark = foe;
        mark_cover = int_max(between, foe->cover);
    }
    option->target = NONE;
    option->feature[FEATURE_DAMAGE] = 0;
    option->feature[FEATURE_PROSPECT] =
        look->final || !mark ? 0 : best + flanking(look, mark, pose.at);
    if (mark && fires) {
        option->feature[FEATURE_DAMAGE] =
            tw_look_shot(look, mark, pose, point_dist(pose.at, mark->pose.at), mark_cover, motion);
        if (option->feature[FEATURE_DAMAGE] > 0) option->target = (int16_t)mark->unit;
    }
    rate_place(look, option, cover, danger);
}

/* Looks along the true line to the likeliest target, and to the next if that turns out blocked or
 * well covered. Returns the best of those that it has looked at, which alone keep a shot. */
static const Foe *confirm_shot(Look *look, int32_t *hopes) {
    enum { MOST_CHECKS = 3 };
    const Play *play = look->play;
    Point from = look->origin.at;
    const Foe *mark = NULL;
    for (int checks = 0; checks < MOST_CHECKS && look->foe_count > 0; checks++) {
        int best = 0;
        for (int i = 1; i < look->foe_count; i++) best = hopes[i] > hopes[best] ? i : best;
        if (hopes[best] <= look->shot * 3 / 2) break;
        Foe *foe = &look->foes[best];
        hopes[best] = 0;
        if (!tw_sees(play, from, foe->pose.at, look->unit)) continue;
        if (foe->cover < COVER_HEAVY) foe->cover = tw_cover(play, from, foe->pose.at);
        foe->shot = tw_look_shot(look, foe, look->origin, look->survey.contacts[best].distance,
                                 foe->cover, MOTION_STILL);
        if (foe->shot <= look->shot) continue;
        look->shot = foe->shot;
        mark = foe;
    }
    return mark;
}

/* Takes stock of the foes from where the unit stands, and returns the danger from them. `hopes`
 * are its shots at each, with those that seem blocked put last. */
static int size_up(Look *restrict look, int cover, int32_t *restrict hopes,
                   bool *restrict in_action) {
    const Game *game = look->play->game;
    const int32_t *penalties = cover_penalties(look->play, look->unit);
    int danger = 0;
    for (int i = 0; i < look->foe_count; i++) {
        Foe *foe = &look->foes[i];
        Dist distance = look->survey.contacts[i].distance;
        meet(look, look->survey.contacts[i].unit, foe);
        int between = tw_glimpse(game, look->spot, foe->spot);
        foe->seen = between != GLIMPSE_BLOCKED;
        look->armed |= foe->out.reach > 0 && distance - look->kit->advance <= foe->out.reach;
        hopes[i] =
            distance > foe->out.reach
                ? 0
                : tw_look_shot(look, foe, look->origin, distance,
                               foe->seen ? int_max(between, foe->cover) : foe->cover, MOTION_STILL);
        if (!foe->seen) {
            hopes[i] /= DOUBT;
            continue;
        }
        int shelter = int_max(cover, tw_glimpse(game, foe->spot, look->spot));
        danger += fear(look, foe, look->origin, distance, penalty_for(penalties, shelter));
        *in_action |= distance <= foe->out.reach;
    }
    return danger;
}

/* Toward the foes: a turret's hull faces what can hurt it, and a fixed weapon what it can hurt. */
static int threat_bearing(const Look *look) {
    Point from = look->origin.at;
    if (!look->kit->fighting_vehicle && !tw_is_planted(look->kit)) return look->origin.facing;
    if (look->foe_count == 0) {
        return point_bearing(
            from, intent_enemy_ground(look->play->game, unit_side(look->play, look->unit)));
    }
    int64_t east = 0;
    int64_t north = 0;
    for (int i = 0; i < look->foe_count; i++) {
        const Contact *contact = &look->survey.contacts[i];
        int weight = 1 + (look->kit->turreted ? contact->taken : contact->dealt)->share[1];
        weight = weight * (look->foes[i].seen ? DOUBT : 1) * INCH / (contact->distance / INCH + 1);
        east += (int64_t)(contact->at.x - from.x) * weight;
        north += (int64_t)(contact->at.y - from.y) * weight;
    }
    int64_t scale = (llabs(east) + llabs(north)) / (INCH * INCH) + 1;
    return point_bearing((Point){0, 0}, (Point){(Dist)(east / scale), (Dist)(north / scale)});
}

/* Its platoon's Command Vehicle or its side's first officer, if on the table; else NONE. */
static int leader_of(const Play *play, int unit) {
    const Charts *charts = tw_charts(play->game);
    const Kit *kit = tw_kit(play->game, unit);
    const Roster *roster =
        &(kit->armoured ? charts->vehicles : charts->officers)[unit_side(play, unit)];
    for (int i = 0; i < roster->count; i++) {
        int leader = roster->at[i];
        if (kit->armoured &&
            (!tw_crew(play, leader)->command || charts->kits[leader].platoon != kit->platoon))
            continue;
        if (unit_on_board(play, leader)) return leader == unit ? NONE : leader;
    }
    return NONE;
}

void tw_look_open(Look *look, const Play *play, int unit) {
    const Game *game = play->game;
    look->play = play;
    look->unit = unit;
    look->kit = tw_kit(game, unit);
    look->origin = tw_origin(play, unit);
    look->worth = tw_worth(play, unit);
    look->final = play->state->turn >= game->max_turns;
    look->leader = leader_of(play, unit);
    look->spot = tw_spot(game, look->origin.at);
    pick_contacts(look);
    count_friends(look);
    bool standing = unit_on_board(play, unit);
    int cover = standing ? tw_crew(play, unit)->cover : table_cover(game, look->origin.at);
    int32_t hopes[FOES];
    bool in_action = false;
    look->armed = false;
    look->shot = 0;
    int danger = size_up(look, cover, hopes, &in_action);
    look->threat = threat_bearing(look);
    const Foe *mark = standing ? confirm_shot(look, hopes) : NULL;
    /* One that seems to have a shot, but has none, must move to find it. */
    tw_find_purpose(look, mark || (in_action && (!standing || tw_is_planted(look->kit))));
    look->stand = (Option){.target = NONE,
                           .to = look->origin.at,
                           .arg = {look->origin.facing, look->origin.facing},
                           .course = {look->origin.at, 0, NONE, 0}};
    if (mark && !look->final) {
        look->stand.feature[FEATURE_PROSPECT] = mark->shot + flanking(look, mark, look->origin.at);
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
    if (play->units[look->unit].riders > 0 && look->survey.intent.aim == AIM_REACH &&
        point_within(end, look->survey.intent.toward, 2 * tw_params(play->game)->foot_move)) {
        /* Its passengers can walk from here, and at once if it did not Run. */
        option->feature[FEATURE_SUPPORT] = running ? 1 : FULL_PROGRESS;
    }
    if (battle->marker_in_play && battle->marker_bearer == NONE && look->kit->infantry &&
        point_within(end, battle->marker, tw_params(play->game)->marker_range)) {
        option->feature[FEATURE_OBJECTIVE] += WORTH;
    }
    return option;
}
