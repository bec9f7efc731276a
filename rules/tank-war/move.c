/* Movement. */
#include "rules/tank-war/glimpse.h"
#include "rules/tank-war/rules.h"
#include "sim/ai/deploy.h"
#include "sim/ai/survey.h"

void tw_settle(Play *play, int unit) {
    tw_crew(play, unit)->square = (int16_t)tw_square(play->game, unit, play->units[unit].at);
    tw_octet_place(play, unit);
    if (tw_kit(play->game, unit)->vehicle) tw_hull_place(play, unit);
}

Pose tw_origin(const Play *play, int unit) {
    const Game *game = play->game;
    if (unit_on_board(play, unit)) return tw_pose(play, unit);
    if (play->units[unit].status == UNIT_WAITING) {
        Point at = tw_battle(play)->entry;
        return (Pose){at, deploy_facing(play, unit, at)};
    }
    Pose carrier = tw_pose(play, play->units[unit].carrier);
    if (tw_kit(game, unit)->infantry) return carrier;
    /* A gun is unhitched beside its tow, where there is room. */
    Point beside = point_step(carrier.at, carrier.facing + HALF_TURN / 2,
                              tw_params(game)->vehicle_radius + INCH);
    if (table_contains(game->board, beside) &&
        mobility_cost(&tw_charts(game)->gaits[GAIT_GUN_PLAN],
                      table_terrain_at(game->board, beside)) != COST_BARRED) {
        carrier.at = beside;
    }
    return carrier;
}

/* TW-MOV-2: vehicles and armoured wrecks stand in a vehicle's way; men slip past both. */
void tw_walk_straight(const Play *play, int unit, bool running, Point from, Point to,
                      Dist allowance, Walk *walk) {
    Walker walker = tw_kit(play->game, unit)->vehicle ? tw_hull_walker(play, unit, from, to)
                                                      : (Walker){play->game->board, NULL, NULL, 0};
    walker.mobility = tw_gait(play, unit, from, running);
    table_walk_straight(&walker, from, to, allowance, walk);
}

void tw_shift(Play *play, int unit, const Walk *walk, int facing, int clause, const char *verb) {
    const Kit *kit = tw_kit(play->game, unit);
    if (kit->vehicle && facing != play->units[unit].facing) play_use(play, TW_MOV_2);
    tw_unhide(play, unit, "moves");
    tw_crew(play, unit)->ranged_target = NONE; /* TW-HE-4 */
    play->units[unit].facing = (int16_t)facing;
    unit_move(play, unit, walk->end);
    tw_settle(play, unit);
    if (play->units[unit].cover != COVER_NONE) play_use(play, TW_MOV_3);
    play_use(play, clause);
    if (walk->count == 1) {
        LOG(play, clause, unit, "turns to face %d", facing);
    } else {
        LOG_PATH(play, clause, unit, walk->points, walk->count, "%s %.1f\" to %s, facing %d", verb,
                 dist_inches(point_dist(walk->points[0], walk->end)),
                 game_point(play->game, walk->end).text, facing);
    }
    tw_scout(play, unit);
}

bool tw_travel(Play *play, int unit, const Walk *walk, int heading, int facing, const char *verb) {
    int before = play->units[unit].facing;
    play->units[unit].facing = (int16_t)heading;
    tw_unhide(play, unit, "moves");
    if (!tw_run_gauntlet(play, unit, walk)) return false;
    play->units[unit].facing = (int16_t)before;
    tw_shift(play, unit, walk, facing,
             tw_kit(play->game, unit)->role == ROLE_GUN ? TW_MOV_4 : TW_MOV_1, verb);
    return true;
}

static bool ambush_waits(const Play *play, int unit) {
    const Side *enemy = &play->game->sides[side_other(unit_side(play, unit))];
    const Crew *end = tw_crew(play, enemy->end);
    for (const Crew *crew = tw_crew(play, enemy->first); crew < end; crew++) {
        if (crew->order == ORDER_AMBUSH) return true;
    }
    return false;
}

bool tw_move(Play *play, int unit, const Option *option) {
    Deed deed = (Deed)option->kind;
    Point from = play->units[unit].at;
    bool running = tw_deed_order(deed) == ORDER_RUN;
    Walk walk;
    walk.count = point_equal(from, option->to) ? 1 : 2;
    walk.points[0] = from;
    walk.end = walk.points[1] = option->to;
    /* The move was measured when it was offered. Men on a route may have gone round corners, which
     * matter only to an ambush or the log. */
    if (!tw_kit(play->game, unit)->vehicle &&
        (play->log || deed == DEED_BOARD ||
         (option->course.zone != NONE && ambush_waits(play, unit)))) {
        Walker walker = {play->game->board, tw_gait(play, unit, from, running), NULL, 0};
        course_walk(play->game, &walker, &option->course, from, tw_allowance(play, unit, deed),
                    &walk);
    }
    if (deed == DEED_REVERSE) play_use(play, TW_MOV_2);
    return tw_travel(play, unit, &walk, option->arg[ARG_HEADING], option->arg[ARG_FACING],
                     deed == DEED_REVERSE ? "reverses"
                     : running            ? "runs"
                                          : "advances");
}

int tw_nearest_visible(const Play *play, int unit, bool in_front) {
    const Side *enemy = &play->game->sides[side_other(unit_side(play, unit))];
    Pose pose = tw_pose(play, unit);
    int nearest = NONE;
    int64_t least = INT64_MAX;
    for (int other = enemy->first; other < enemy->end; other++) {
        Point at = play->units[other].at;
        if (!unit_on_board(play, other) || point_dist2(pose.at, at) >= least ||
            (in_front && tw_face(play->game, pose, at) != FACE_FRONT) ||
            !tw_sees(play, pose.at, at, NONE)) {
            continue;
        }
        least = point_dist2(pose.at, at);
        nearest = other;
    }
    return nearest;
}

void tw_fall_back(Play *play, int unit, int enemy) {
    Pose pose = tw_pose(play, unit);
    bool vehicle = tw_kit(play->game, unit)->vehicle;
    Dist allowance = tw_allowance(play, unit, vehicle ? DEED_REVERSE : DEED_RUN);
    Dist farthest = allowance * tw_params(play->game)->road_percent / PERCENT;
    Point aim = vehicle ? point_step(pose.at, pose.facing + HALF_TURN, farthest)
                        : point_toward(pose.at, play->units[enemy].at, -farthest);
    Walk walk;
    tw_walk_straight(play, unit, !vehicle, pose.at, aim, allowance, &walk);
    if (walk.count == 1 && tw_kit(play->game, unit)->infantry) {
        /* Men who cannot Run here get as far as an Advance takes them. */
        tw_walk_straight(play, unit, false, pose.at, aim, tw_allowance(play, unit, DEED_ADVANCE),
                         &walk);
    }
    if (walk.count == 1) {
        LOG(play, vehicle ? TW_ORD_7 : TW_ORD_4, unit, "cannot fall back, and goes Down");
        tw_order_put(play, unit, ORDER_DOWN);
        return;
    }
    if (vehicle) RULE(play, TW_ORD_7, unit, "backs away from %s", unit_name(play, enemy));
    tw_travel(play, unit, &walk, pose.facing, pose.facing, vehicle ? "reverses" : "flees");
}
