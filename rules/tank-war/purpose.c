/* What a unit is for: the kernel's intent, corrected for passengers, markers and supporting arms.
 */
#include "rules/tank-war/look.h"

enum {
    DROP_OFF = 18 * INCH,  /* how far short of the enemy a transport unloads */
    AT_HEEL = 4 * INCH,    /* how near a friend those with no fight of their own keep */
    CLOSE_IN = 5 * INCH,   /* how near one without a shot goes to look for it */
    PLANTED_PROGRESS = 50, /* percent */
};

static void head_for(Look *look, Aim aim, int zone, Point toward, Dist short_by) {
    Intent *intent = &look->intent;
    intent->aim = aim;
    intent->zone = zone;
    intent->toward = toward;
    intent->beyond = -short_by;
    intent->sweeping = false;
    if (aim == AIM_FIGHT) intent->stake = 0;
    intent_measure(look->play, intent, look->origin.at);
}

/* TW-SCN-10: whether the marker gives the unit its purpose. */
static bool chase_marker(Look *look) {
    const Play *play = look->play;
    const Battle *battle = tw_battle(play);
    const Kit *kit = tw_kit(play->game, look->walker);
    int side = unit_side(play, look->unit);
    if (!battle->marker_in_play) return false;
    if (tw_bears_marker(play, look->unit)) {
        int home = tw_force(play->game, side)->home;
        look->intent.stake = 4 * WORTH;
        look->progress_percent = 3 * PERCENT;
        head_for(look, AIM_EXIT, home, play->game->zones[home].centre, 0);
        /* The game hangs on it, so it gambles on a Run every turn, and on the extra turn. */
        int turns = play->game->max_turns - play->state->turn + 1;
        look->intent.hopeless = look->intent.cost > turns * look->kit->run;
        return true;
    }
    if (!kit->infantry || kit->planted ||
        (battle->marker_bearer != NONE && unit_side(play, battle->marker_bearer) == side)) {
        return false;
    }
    bool far = !point_within(look->origin.at, battle->marker, kit->run);
    look->intent.stake = 0;
    look->progress_percent = 2 * PERCENT;
    head_for(look, AIM_REACH, far ? battle->marker_zone : NONE, tw_marker_at(play), 0);
    return true;
}

/* A transport goes where its first passenger is going. */
static void ferry(Look *look) {
    Intent *intent = &look->intent;
    const Ability *ability = &look->play->game->units[look->unit].ability;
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

/* Where the nearest fighting friend is, or the unit itself if it has none. */
static Point nearest_friend(const Look *look) {
    const Play *play = look->play;
    const Side *own = &play->game->sides[unit_side(play, look->unit)];
    Point nearest = look->origin.at;
    int64_t least = INT64_MAX;
    for (int other = own->first; other < own->end; other++) {
        const Kit *kit = tw_kit(play->game, other);
        if (!unit_on_board(play, other) || (kit->role != ROLE_SQUAD && !kit->fighting_vehicle))
            continue;
        int64_t squared = point_dist2(play->units[other].at, look->origin.at);
        if (squared >= least) continue;
        least = squared;
        nearest = play->units[other].at;
    }
    return nearest;
}

void tw_find_purpose(Look *look, bool in_action) {
    const Play *play = look->play;
    const Kit *kit = look->kit;
    bool laden = look->walker != look->unit;
    look->progress_percent = kit->planted && in_action ? PLANTED_PROGRESS : PERCENT;
    look->follows = false;
    if (laden) ferry(look);
    if (chase_marker(look) || laden || look->intent.aim == AIM_STAY || look->intent.sweeping) {
        return;
    }
    bool planned = play->units[look->unit].order != NONE;
    if (look->intent.aim != AIM_FIGHT && (planned || goal_kind(look) != NONE)) return;
    bool follower = kit->role == ROLE_TRANSPORT || kit->staff || kit->role == ROLE_OBSERVER;
    if (follower && !(look->crew->strikes > 0)) {
        Point friend = nearest_friend(look);
        look->follows = true;
        look->progress_percent = PERCENT / 3;
        head_for(look, AIM_FIGHT, NONE, friend, AT_HEEL);
        return;
    }
    look->prey = tw_look_prey(look);
    if (look->prey != NONE) {
        const Harm *harm = game_harm(play->game, look->unit, look->prey);
        Dist range = in_action ? harm->range[0] * 3 / 5 : CLOSE_IN;
        /* One that was set up to wait for the enemy is in no hurry to meet him. */
        if (look->crew->hidden) look->progress_percent = PLANTED_PROGRESS;
        head_for(look, AIM_FIGHT, NONE, play->units[look->prey].at,
                 int_max(range, harm->least + INCH));
    } else if (look->intent.aim == AIM_FIGHT &&
               play->state->on_board[side_other(unit_side(play, look->unit))] > 0) {
        head_for(look, AIM_FIGHT, NONE, look->origin.at, 0); /* it can hurt none of them */
    }
}

int32_t tw_ride_worth(const Look *look, int carrier) {
    enum { MOST_TURNS = 2, SHAKEN = 3 };
    const Intent *intent = &look->intent;
    const Crew *crew = tw_crew(look->play, carrier);
    if (crew->immobilised || crew->pins >= SHAKEN || tw_crew(look->play, carrier)->stalled)
        return 0;
    Dist walk = int_max(look->kit->run, tw_params(look->play->game)->foot_move);
    int32_t worth = int_scale(intent->cost - walk / 2, FULL_PROGRESS, walk);
    return int_clamp(worth, 0, MOST_TURNS * FULL_PROGRESS) * look->progress_percent / PERCENT;
}
