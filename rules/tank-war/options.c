/* The orders open to a unit. */
#include "rules/tank-war/look.h"

enum {
    PIN_PERCENT = 11,      /* of a unit's worth, for each pin that a Rally sheds */
    DOWN_RISK = 70,        /* percent of the risk that is left to men who are Down */
    SURE_SHOT = WORTH / 6, /* a shot worth this much is never passed up for an ambush */
    NEAR_AT_HAND = 14 * INCH,
    COWED = 3, /* pins */
};

static void offer_shot(const Look *look, Options *options, int target, int32_t shot, bool sighted) {
    Option *option = look_stay(look, options, DEED_FIRE, target);
    int32_t *feature = option->feature;
    option->arg[ARG_SIGHTED] = sighted;
    feature[FEATURE_DAMAGE] = shot;
    /* TW-HE-4: each miss makes the next indirect shot likelier. */
    if (look->kit->mounts[0].indirect && !look->final) feature[FEATURE_PROSPECT] = 2 * shot;
    /* TW-SCN-4: a poor shot is not worth giving itself away for. */
    if (look->crew->hidden) feature[FEATURE_COVER] /= 2;
}

static void offer_fire(const Look *look, Options *options) {
    const Play *play = look->play;
    for (const Shot *shot = look->shots; shot < look->shots + look->shot_count; shot++) {
        offer_shot(look, options, shot->target, shot->worth, true);
    }
    /* TW-HE-4: a spotter may see what it cannot. */
    if (look->shot > 0 || tw_spots_for_itself(play->game, look->unit)) return;
    Aspect aspect;
    int target = tw_best_target(play, look->unit, (Stance){0}, ALL_MOUNTS, NULL, 0);
    if (target != NONE && tw_aspect_now(play, look->unit, target, &aspect)) {
        offer_shot(look, options, target, tw_expect_worth(play, look->unit, target, &aspect),
                   false);
    }
}

static void offer_calls(const Look *look, Options *options) {
    const Play *play = look->play;
    const Crew *crew = look->crew;
    if (crew->strikes == 0 || crew->strike_called || crew->leader_lost || look->final) return;
    tw_foes_claim(look, SIFT_ALL);
    for (int looks = look->thorough ? THOROUGH_FOES : FOES; looks > 0; looks--) {
        int target = tw_foes_next(look).target;
        if (target == NONE) return;
        if (!tw_sees(play, look->origin.at, play->units[target].at, NONE)) continue;
        look_stay(look, options, DEED_CALL, target)->feature[FEATURE_DAMAGE] =
            tw_strike_worth(play, unit_side(play, look->unit),
                            look->kit->profile->calls == CALLS_AIRCRAFT, target) *
            2 / 3;
    }
}

static void offer_ambush(const Look *look, Options *options) {
    const Kit *kit = look->kit;
    if (kit->mount_count == 0 || kit->mounts[0].indirect || look->crew->form.punch == 0) return;
    Option *option = look_stay(look, options, DEED_AMBUSH, NONE);
    option->feature[FEATURE_DAMAGE] = tw_foes_ambush(look);
    option->feature[FEATURE_SUPPORT] = 1; /* it is never worse than standing idle */
}

static void offer_rally(const Look *look, Options *options) {
    enum { MOST_SHED = 4 };
    int pins = look->crew->pins;
    if (pins == 0) return;
    int turns_left = int_min(look->play->game->max_turns - look->play->state->turn, 2);
    look_stay(look, options, DEED_RALLY, NONE)->feature[FEATURE_SUPPORT] =
        int_min(pins - 1, MOST_SHED) * unit_worth(look->play, look->unit) * PIN_PERCENT / PERCENT *
        turns_left / 2;
}

/* Option 0 for a passenger: riding on. */
static void offer_ride(const Look *look, Options *options) {
    int carrier = look->play->units[look->unit].carrier;
    Option *option = look_stay(look, options, DEED_DOWN, NONE);
    int32_t ride = tw_ride_worth(look, carrier);
    option->feature[FEATURE_PROGRESS] = ride;
    option->feature[FEATURE_PROSPECT] = option->feature[FEATURE_COVER] = 0;
    option->feature[FEATURE_OBJECTIVE] = ride > 0 ? 0 : -look->intent.stake / 2;
    /* A full transport draws fire, and a gun is lost with it. */
    if (!tw_kit(look->play->game, carrier)->armoured || !look->kit->infantry) {
        option->feature[FEATURE_RISK] *= 2;
    }
}

/* Option 0 for a unit that could come on: a reserve stays off, but the first wave must enter. */
static void offer_hanging_back(const Look *look, Options *options) {
    bool reserve = tw_is_reserve(look->play->game, look->unit);
    Option *option = look_stay(look, options, reserve ? DEED_DOWN : DEED_ADVANCE, NONE);
    if (!reserve) return;
    memset(option->feature, 0, sizeof option->feature);
    option->feature[FEATURE_OBJECTIVE] = -3 * WORTH;
}

static void offer_standing(const Look *look, Options *options) {
    Option *down = look_stay(look, options, DEED_DOWN, NONE);
    if (!look->kit->vehicle)
        down->feature[FEATURE_RISK] = down->feature[FEATURE_RISK] * DOWN_RISK / PERCENT;
    offer_fire(look, options);
    offer_calls(look, options);
    if (look->shot < SURE_SHOT) offer_ambush(look, options);
    offer_rally(look, options);
    if (look->close || look->thorough) tw_offer_assaults(look, options);
    if (!look->kit->vehicle) tw_offer_boarding(look, options);
    if (look->intent.aim == AIM_EXIT && tw_may_leave(look->play, look->unit, look->origin.at)) {
        tw_offer_move(look, options, DEED_ADVANCE, &look->stand.course, look->origin.at,
                      look->origin.facing, look->origin.facing);
    }
}

/* Whether a unit on the table has no reason to think of moving. */
static bool stays_put(const Look *look) {
    int32_t risk = look->stand.feature[FEATURE_RISK];
    bool safe = risk < look->worth / NOTICED_RISK;
    bool in_time = look->stand.feature[FEATURE_OBJECTIVE] >= 0;
    bool arrived = look->intent.cost == 0;
    /* It is too pinned to be trusted with a move. */
    if (look->crew->pins >= COWED && in_time) return true;
    /* It is hidden or safe where it wants to be, with no need to come round. */
    if (arrived && (look->crew->hidden || safe) &&
        !(look->kit->planted && look->armed && look->shot == 0)) {
        return true;
    }
    /* It is only keeping up with others, and is near enough and in no great danger. */
    if (look->follows && risk < look->worth / 3 && look->intent.cost < NEAR_AT_HAND) return true;
    /* It cannot move and fire. */
    if (look->kit->planted && look->shot > 0 && in_time) return true;
    /* It has a good enough shot. */
    return (arrived || look->progress_percent < PERCENT / 2) && risk < 2 * look->shot;
}

/* Whether a passenger has no reason to think of getting out. */
static bool rides_on(const Look *look, const Option *ride) {
    enum { LONG_RIDE = FULL_PROGRESS * 4 / 3 }; /* more than any walk gains */
    return ride->feature[FEATURE_PROGRESS] >= LONG_RIDE &&
           ride->feature[FEATURE_RISK] < look->worth / NOTICED_RISK && !look->engaged;
}

void tw_options(const Play *play, const Decision *decision, Rng *whim, Options *options) {
    Look look;
    tw_look_open(&look, play, decision->unit);
    switch (play->units[decision->unit].status) {
    case UNIT_CARRIED: offer_ride(&look, options); break;
    case UNIT_WAITING: offer_hanging_back(&look, options); break;
    default: offer_standing(&look, options);
    }
    if (!look.thorough && (look.standing ? stays_put(&look) : rides_on(&look, &options->at[0])))
        return;
    if (look.kit->vehicle) {
        tw_offer_drives(&look, whim, options);
    } else {
        tw_offer_walks(&look, whim, options);
    }
}

/* What a firer could expect against the unit at a pose. */
static int32_t exposure_at(const Play *play, int unit, int firer, Pose pose) {
    const Game *game = play->game;
    const Threat *threat = tw_threat(game, firer, unit);
    const Crew *crew = tw_crew(play, firer);
    Point from = play->units[firer].at;
    Dist distance = point_dist(from, pose.at);
    if (distance > threat->reach) return 0;
    Glimpse glimpse = tw_outlook(play, unit, pose.at, tw_square(game, unit, pose.at))[crew->square];
    /* Where it stands it is being shot at, whatever the grid says. */
    if (!glimpse_is_clear(glimpse) && !point_equal(pose.at, play->units[unit].at)) return 0;
    int cover = glimpse_is_clear(glimpse) ? glimpse_own_cover(glimpse) : COVER_NONE;
    float share = gauge_share(tw_gauge(game, threat, distance, tw_face(game, pose, from)),
                              crew->form.penalty, tw_cover_penalties(play, unit)[cover]) *
                  (float)crew->form.punch / PERCENT;
    /* This shot is certain, so it counts double against those that are only feared. */
    return (int32_t)(2 * (share < 1 ? share : 1) * (float)unit_worth(play, unit));
}

void tw_escape_options(const Play *play, int unit, int firer, Rng *whim, Options *options) {
    const Kit *kit = tw_kit(play->game, unit);
    Pose from = tw_pose(play, unit);
    Point enemy = play->units[firer].at;
    Option *option = options_add(options, DEED_DECLINE, firer, from.at);
    option->feature[FEATURE_RISK] = exposure_at(play, unit, firer, from);
    option->feature[FEATURE_PROSPECT] = tw_crew(play, unit)->order == ORDER_NONE
                                            ? tw_order_worth(play, unit)
                                            : unit_worth(play, unit) / (2 * D6);
    for (int back = 0; back < 2; back++) {
        int most =
            back ? 0 : int_min(kit->pivots[1] * tw_params(play->game)->pivot_degrees, HALF_TURN);
        Pose to = {.facing = tw_bearing(from.facing + (rng_below(whim, 2) ? most : -most))};
        Dist length = back ? kit->advance : kit->run;
        Walk walk;
        tw_walk_straight(play, unit, !back, from.at,
                         point_step(from.at, to.facing, back ? -length : length), length, &walk);
        to.at = walk.end;
        if (point_within(from.at, to.at, INCH / 2) ||
            (point_dist2(to.at, enemy) <= point_dist2(from.at, enemy) &&
             tw_sees(play, enemy, to.at, unit) && tw_cover(play, enemy, to.at) == COVER_NONE)) {
            continue;
        }
        option = options_add(options, back ? DEED_REVERSE : DEED_RUN, firer, to.at);
        option->arg[ARG_HEADING] = option->arg[ARG_FACING] = to.facing;
        option->feature[FEATURE_RISK] = exposure_at(play, unit, firer, to);
    }
}

int32_t tw_order_worth(const Play *play, int unit) {
    enum { MARCH_WORTH = 250, LEAST_PART = 6 };
    const Crew *crew = tw_crew(play, unit);
    int32_t worth = int_max(crew->urge + unit_worth(play, unit) / LEAST_PART, 0) +
                    (crew->stalled ? 0 : MARCH_WORTH);
    if (tw_bears_marker(play, unit)) worth += 2 * WORTH;
    if (crew->strikes > 0 && !crew->strike_called) worth += WORTH / 2;
    return crew->pins ? worth * tw_pass_percent(tw_morale(play, unit, 0)) / PERCENT : worth;
}

int32_t tw_keep_worth(const Play *play, int unit) {
    enum { HOPELESS_PERCENT = 20 };
    const Crew *crew = tw_crew(play, unit);
    int32_t worth = unit_worth(play, unit) * PIN_PERCENT / PERCENT;
    if (crew->order == ORDER_DOWN) {
        bool rallies_freely = tw_second_edition(play->game);
        return crew->pins > 0 && !rallies_freely &&
                       tw_pass_percent(tw_morale(play, unit, 0)) < HOPELESS_PERCENT
                   ? worth
                   : 0;
    }
    /* An ambush is kept by one that has nowhere to go and nothing to shoot at. */
    if (crew->pins > 0) return 0;
    Intent intent = intent_of(play, unit, play->units[unit].at);
    bool posted = intent.aim == AIM_STAY || (intent.aim == AIM_REACH && intent.cost == 0);
    if (!posted) return 0;
    return tw_best_target(play, unit, (Stance){0}, ALL_MOUNTS, NULL, 0) == NONE ? worth : 0;
}
