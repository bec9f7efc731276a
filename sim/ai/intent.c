/* Turns a unit's order or goal into something to steer by, and rates moves against it. */
#include "sim/ai/intent.h"

#include "sim/core/unit.h"

enum {
    ESCORT_STAKE = WORTH / 5,  /* of a unit that does not count there, but can help those who do */
    HOPE = 115,                /* percent of its pace on which a unit will still gamble */
    SEARCH_RADIUS = 12 * INCH, /* about where an unseen enemy should be */
};

int intent_deploy_zone(const Play *play, int unit) {
    const Order *order = play_order(play, unit);
    return order ? order->deploy : NONE;
}

static void aim_at_zone(const Game *game, Intent *intent, Aim aim, int zone) {
    intent->aim = aim;
    intent->zone = zone;
    intent->toward = game->zones[zone].centre;
}

static void aim_at_enemy(const Play *play, int unit, Point at, Intent *intent) {
    intent->aim = AIM_FIGHT;
    intent->toward = at;
    intent->beyond = -play->game->units[unit].reach / 3;
    intent->stake = 0;
}

__attribute__((noinline)) static void seek_enemy(const Play *play, int unit, Point from,
                                                 Intent *intent) {
    const UnitInfo *info = &play->game->units[unit];
    int nearest = units_nearest_enemy(play, info->side, from);
    if (nearest != NONE) {
        aim_at_enemy(play, unit, play->units[nearest].at, intent);
        return;
    }
    Point ground = intent_enemy_ground(play->game, info->side);
    int bearing =
        (int)(hash_mix(play->state->whim_key ^ info->id, (uint64_t)play->state->turn / 3) % 360);
    aim_at_enemy(play, unit,
                 table_clamp(play->game->board, point_step(ground, bearing, SEARCH_RADIUS)),
                 intent);
    intent->beyond = 0;
}

/* A small zone is guarded from within. For a large one, such as an edge, a unit holds its ground
 * until an enemy is about to get past, and then goes for the nearest that is. */
static void guard(const Play *play, int unit, Point from, int zone, Intent *intent) {
    const Game *game = play->game;
    const Zone *z = &game->zones[zone];
    if ((z->high.x - z->low.x) * 3 < game->board->width &&
        (z->high.y - z->low.y) * 3 < game->board->height) {
        aim_at_zone(game, intent, AIM_REACH, zone);
        intent->stake = ESCORT_STAKE;
        return;
    }
    int side = unit_side(play, unit);
    const Side *enemy = &game->sides[side_other(side)];
    Dist own = int_min(game_route_cost(game, intent->mobility, zone, from),
                       game->board->width + game->board->height);
    int64_t least = INT64_MAX;
    intent->aim = AIM_STAY;
    intent->toward = enemy->home;
    intent->stake = 0;
    for (int e = enemy->first; e < enemy->end; e++) {
        Point at = play->units[e].at;
        if (!unit_seen_by(play, e, side) || point_dist2(at, from) >= least) continue;
        if (game_route_cost(game, intent->mobility, zone, at) > own + game->units[e].ability.pace)
            continue;
        least = point_dist2(at, from);
        aim_at_enemy(play, unit, at, intent);
    }
}

static bool is_exit(const Side *side, int zone) {
    for (int g = 0; g < side->goal_count; g++) {
        if (side->goals[g].zone == zone && side->goals[g].kind == GOAL_EXIT) return true;
    }
    return false;
}

static inline void make_for(const Play *play, int unit, const Goal *goal, Intent *intent) {
    const Game *game = play->game;
    const UnitInfo *info = &game->units[unit];
    bool counts = unit_set_has(goal->of, unit) && info->master == NONE;
    for (int r = play->seats[unit].first; !counts && r != NONE; r = play->seats[r].next)
        counts = unit_set_has(goal->of, r);
    aim_at_zone(game, intent, goal->kind == GOAL_EXIT && counts ? AIM_EXIT : AIM_REACH, goal->zone);
    int32_t stake = goal->kind == GOAL_HOLD ? WORTH / 100 * info->ability.grip : WORTH;
    intent->stake = counts ? int_max(stake, ESCORT_STAKE) : ESCORT_STAKE;
    /* Where the game can be won early, no time is spare. */
    if (goal->early && goal->kind != GOAL_EXIT)
        intent->moves_left = int_min(intent->moves_left, 300);
}

/* A waypoint stands in for the goal, and the clock runs by what is left beyond it. */
__attribute__((noinline)) static void pass_through(const Play *play, int unit, Point from,
                                                   const Order *order, Intent *intent) {
    const Game *game = play->game;
    int leg = play->units[unit].leg;
    while (leg < order->via.count && game_in_zone(game, order->via.at[leg], from)) leg++;
    if (leg >= order->via.count) return;
    int via = order->via.at[leg];
    Dist there = game_route_cost(game, intent->mobility, via, from);
    Dist onward = intent->zone == NONE ? 0
                                       : game_route_cost(game, intent->mobility, intent->zone,
                                                         game->zones[via].centre);
    if (onward == DIST_NEVER) onward = 0;
    int moves_left = intent->moves_left - int_scale(onward, 100, int_max(intent->pace, 1));
    if (there == DIST_NEVER || (int64_t)there * 100 > (int64_t)(moves_left + 100) * intent->pace)
        return;
    aim_at_zone(game, intent, AIM_REACH, via);
    intent->moves_left = int_max(moves_left, 0);
}

/* Makes first for a point off to one side, two thirds of the way there, while time allows. */
__attribute__((noinline)) static void swing_wide(const Play *play, int unit, Point from,
                                                 Intent *intent) {
    const Game *game = play->game;
    Point home = game->sides[unit_side(play, unit)].home;
    Dist turn_in = point_dist(home, intent->toward) * 2 / 3;
    Point abreast = point_toward(home, intent->toward, turn_in);
    Point wide = table_clamp(game->board, point_beside(home, abreast, intent->doctrine->flank));
    if (point_dot(point_sub(from, home), point_sub(abreast, home)) >=
        (int64_t)(turn_in - 2 * INCH) * turn_in)
        return;
    Dist onward = intent->zone == NONE
                      ? point_dist(wide, intent->toward)
                      : game_route_cost(game, intent->mobility, intent->zone, wide);
    int spare = intent->moves_left + 100 - intent->doctrine->margin;
    if (((int64_t)point_dist(from, wide) + onward) * 100 > (int64_t)spare * intent->pace) return;
    intent->sweeping = true;
    intent->toward = wide;
    intent->beyond = onward;
}

__attribute__((noinline)) static void steer_anyhow(const Play *play, int unit, Point from,
                                                   const Goal *goal, Intent *intent) {
    const Game *game = play->game;
    int side = unit_side(play, unit);
    const Order *order = play_order(play, unit);
    if (order) intent->task = order->task;
    if (order && order->doctrine) intent->doctrine = order->doctrine;
    intent->zone = NONE;
    intent->stake = WORTH;
    /* One who is to stand fast still sets up with the goal in mind. */
    if (order && order->stay && play->state->turn > 0) {
        intent->aim = AIM_STAY;
        intent->toward = intent_enemy_ground(game, side);
        intent->stake = WORTH / 2;
    } else if (order && order->go != NONE) {
        aim_at_zone(game, intent, is_exit(&game->sides[side], order->go) ? AIM_EXIT : AIM_REACH,
                    order->go);
    } else if (!goal) {
        seek_enemy(play, unit, from, intent);
    } else if (goal->kind == GOAL_GUARD) {
        guard(play, unit, from, goal->zone, intent);
    } else {
        make_for(play, unit, goal, intent);
    }
    if (order && order->via.count > 0)
        pass_through(play, unit, from, order, intent);
    else if (intent->doctrine->flank != 0 && intent->aim != AIM_STAY)
        swing_wide(play, unit, from, intent);
    intent_measure(play, intent, from);
}

void intent_open(Intent *restrict intent, const Play *play, int unit, Point from) {
    const Unit *u = &play->units[unit];
    const Ability *ability = &play->game->units[unit].ability;
    intent->sweeping = false;
    intent->beyond = 0;
    intent->task = NONE;
    intent->doctrine = &play->agents[u->side].plan.doctrine;
    intent->mobility = ability->mobility;
    intent->pace = ability->pace;
    intent->moves_left = (play->state->last_turn - play->state->turn) * 100;
    const Goal *goal = u->goal == NONE ? NULL : &play->game->sides[u->side].goals[u->goal];
    if (u->order != NONE || !goal || goal->kind == GOAL_GUARD || intent->doctrine->flank != 0) {
        steer_anyhow(play, unit, from, goal, intent);
        return;
    }
    /* Most make straight for a goal. */
    make_for(play, unit, goal, intent);
    intent_measure(play, intent, from);
}

static inline Dist cost_from(const Play *play, const Intent *intent, Point from) {
    if (intent->aim == AIM_STAY) return 0;
    if (intent->zone == NONE || intent->sweeping)
        return int_max(point_dist(from, intent->toward) + intent->beyond, 0);
    return game_route_cost(play->game, intent->mobility, intent->zone, from);
}

void intent_measure(const Play *play, Intent *intent, Point from) {
    intent->from = from;
    intent->cost = cost_from(play, intent, from);
    intent->hopeless = (int64_t)intent->cost * 100 * 100 >
                       (int64_t)(intent->moves_left + 100) * intent->pace * HOPE;
    intent->cut_off = intent->cost == DIST_NEVER;
    if (intent->cut_off) intent->cost = point_dist(intent->from, intent->toward);
}

void intent_rate(const Play *play, const Intent *intent, Point to, Option *option) {
    intent_rate_cost(intent,
                     intent->cut_off ? point_dist(to, intent->toward) : cost_from(play, intent, to),
                     option);
    if (intent->aim == AIM_STAY && play->state->turn > 0 && !point_equal(to, intent->from)) {
        option->feature[FEATURE_OBJECTIVE] = -intent->stake;
        option->feature[FEATURE_PROGRESS] = -PROGRESS_A_TURN / 10;
    }
}

void intent_rate_exit(const Intent *intent, Option *option) {
    option->feature[FEATURE_OBJECTIVE] += intent->aim == AIM_EXIT ? 2 * WORTH : -WORTH;
}
