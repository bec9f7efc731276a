/* Movement: dice, Dashing, and the way across the table. */
#include <stdio.h>

#include "rules/east-ablaze/rules.h"
#include "sim/ai/survey.h"

enum {
    BACK_STEP = INCH,
    WALL_STEP = INCH / 2,
    FAR = 2 * MAX_BOARD_INCHES * INCH,
    MOST_OBSTACLES = 16,
};

/* A Walker with the enemies that stand in its way. */
typedef struct Way {
    Walker walker;
    Disc obstacles[MOST_OBSTACLES];
} Way;

/* EA-VEH-2 */
static bool stalls(Play *play, int unit, bool slow) {
    const Params *params = ea_params(play);
    bool bad = slow || ea_kit(play, unit)->traits & PRE_1918;
    int limit = bad ? params->bad_stall_roll : params->stall_roll;
    bool stalled = dice_sum(&play->dice, 2, 6) <= limit;
    ea_troop(play, unit)->stalled = stalled;
    if (stalled) play_use(play, EA_VEH_2);
    LOG(play, EA_VEH_2, unit, "%s (stalls on %d or less)", stalled ? "stalls" : "starts", limit);
    return stalled;
}

Dist ea_move_roll(Play *play, int unit, bool slow) {
    Stride stride = ea_stride(play, unit, slow);
    bool vehicle = kit_is_vehicle(ea_kit(play, unit));
    int dice = stride.dice;
    if (dice == 0 || (vehicle && stalls(play, unit, slow))) return 0;
    Dist rolled = dice_sum(&play->dice, dice, 6) * INCH;
    Dist allowance = stride_allowance(stride, rolled);
    bool floored = rolled < stride.floor;
    bool led = stride.led > 0;
    if (floored) play_use(play, EA_MOVE_2);
    if (floored && led) play_use(play, EA_MOVE_3);
    if (led) play_use(play, EA_LEAD_2);
    if (slow) play_use(play, EA_TERR_2);
    char bonus[16] = "";
    if (play->log && stride.bonus) snprintf(bonus, sizeof bonus, "%+g", dist_inches(stride.bonus));
    RULE(play, vehicle ? EA_VEH_1 : EA_MOVE_1, unit, "rolls %dD6%s%s and may move %g\"%s%s", dice,
         bonus, slow ? " in difficult going" : "", dist_inches(allowance),
         floored ? ", raised to the minimum" : "", led ? ", with its Leader's bonus" : "");
    return allowance;
}

static void open_way(Way *way, const Play *play, int unit, const Mobility *mobility, Dist reach) {
    int enemy = side_other(unit_side(play, unit));
    Point from = play->units[unit].at;
    int count = 0;
    Nearby bodies;
    units_near_among(play, enemy, &ea_charts(play)->body_mask,
                     (Disc){from, reach + KEEP_OFF + ea_charts(play)->widest / 2}, &bodies);
    for (const int16_t *body = bodies.units; body < bodies.units + bodies.count; body++) {
        Disc disc = ea_keep_off(play, *body);
        if (!point_within(from, disc.centre, reach + disc.radius)) continue;
        if (count < MOST_OBSTACLES) {
            way->obstacles[count++] = disc;
            continue;
        }
        /* In such a crowd, the nearest are the ones that it can meet. */
        Disc *farthest = way->obstacles;
        for (Disc *old = way->obstacles; old < way->obstacles + count; old++) {
            if (point_dist2(from, old->centre) > point_dist2(from, farthest->centre))
                farthest = old;
        }
        if (point_dist2(from, disc.centre) < point_dist2(from, farthest->centre)) *farthest = disc;
    }
    way->walker = (Walker){play->game->board, mobility, way->obstacles, count};
}

void ea_walk_settle(const Play *play, int unit, Walk *walk) {
    while (walk->count > 1 && !ea_room_at(play, unit, walk->end)) {
        Point before = walk->points[walk->count - 2];
        if (point_within(before, walk->end, BACK_STEP)) {
            walk->count--;
        } else {
            walk->points[walk->count - 1] = point_toward(walk->end, before, BACK_STEP);
        }
        walk->end = walk->points[walk->count - 1];
    }
}

bool ea_nears_enemy(const Play *play, int unit, Point to) {
    const Side *enemies = &play->game->sides[side_other(unit_side(play, unit))];
    Point from = play->units[unit].at;
    for (int enemy = enemies->first; enemy < enemies->end; enemy++) {
        Point at = play->units[enemy].at;
        if (unit_on_board(play, enemy) && point_dist2(to, at) < point_dist2(from, at) &&
            ea_sees(play, from, at))
            return true;
    }
    return false;
}

bool ea_move_travel(Play *play, int unit, const Walk *walk, bool dashing) {
    if (point_equal(walk->points[0], walk->end)) return true;
    ea_troop(play, unit)->moved = true;
    ea_company_set_off(play, unit);
    if (!ea_watch_move(play, unit, walk, dashing)) return false;
    /* EA-VEH-1: a vehicle faces the way it last went. */
    int facing = kit_is_vehicle(ea_kit(play, unit))
                     ? point_bearing(walk->points[walk->count - 2], walk->end)
                     : ea_face_enemy(play, unit, walk->end);
    ea_formation_move(play, unit, walk->end, facing);
    LOG_PATH(play, dashing ? EA_DASH_1 : NONE, unit, walk->points, walk->count, "%s to %s",
             dashing ? "dashes" : "moves", game_point(play->game, walk->end).text);
    return true;
}

bool ea_move(Play *play, int unit, const Course *course, int manner) {
    const Charts *charts = ea_charts(play);
    Point from = play->units[unit].at;
    bool slow = manner & SLOWLY || ea_bogged(play, unit);
    Dist allowance = ea_move_roll(play, unit, slow);
    if (allowance == 0) return false;
    Dist extra =
        manner & DASHING && !slow && ea_can_dash(play, unit) ? ea_params(play)->dash_bonus : 0;
    int mover = ea_mover(play, unit);
    Way way;
    open_way(&way, play, unit, slow ? &charts->slow[mover] : &charts->brisk[mover],
             allowance + extra);
    Walk walk;
    course_walk(play->game, &way.walker, course, from, allowance + extra, &walk);
    /* EA-DASH-1: it chooses after rolling, so does not Dash when the dice are enough. */
    bool dashing = extra && walk.spent > allowance;
    ea_walk_settle(play, unit, &walk);
    if (ea_balks_at(play, unit, walk.end)) {
        RULE(play, EA_MOR_2, unit, "will go no nearer to the enemy");
        return false;
    }
    if (dashing) {
        play_use(play, EA_DASH_1);
        if (ea_can_combine(play, unit)) play_use(play, EA_DASH_3);
    }
    if (!ea_move_travel(play, unit, &walk, dashing)) return false;
    if (manner & LEAVING && unit_exit_zone(play, unit, walk.end) != NONE) {
        unit_exit(play, unit);
        return false;
    }
    return !dashing;
}

Approach ea_approach_measure(const Play *play, int unit, int target, Dist gap) {
    Point from = play->units[unit].at;
    Point aim = ea_nearest_place(play, target, from);
    Dist front =
        BASE / 2 + (play->units[unit].strength > 1 ? ea_params(play)->rank_spacing / 2 : 0);
    Dist length = point_dist(from, aim) - ea_kit(play, target)->girth;
    int building = ea_troop(play, target)->building;
    while (building != NONE && length > 0 &&
           ea_building_at(play->game, point_toward(from, aim, length)) == building)
        length -= WALL_STEP;
    length = int_max(0, length - front - gap);
    return (Approach){.mark = aim, .stop = point_toward(from, aim, length), .length = length};
}

void ea_approach_trace(const Play *play, int unit, Approach *approach) {
    const Charts *charts = ea_charts(play);
    if (approach->length == 0) return;
    Walker walker = {play->game->board, &charts->slow[ea_mover(play, unit)], NULL, 0};
    Walk walk;
    table_walk_straight(&walker, play->units[unit].at, approach->stop, FAR, &walk);
    approach->slow = walk.touched & charts->difficult;
    approach->barred = walk.why != WALK_ARRIVED;
}

Dist ea_approach_make(Play *play, int unit, Approach *approach) {
    ea_approach_trace(play, unit, approach);
    Dist allowance = ea_move_roll(play, unit, approach->slow);
    Walker walker = {play->game->board, &ea_charts(play)->slow[ea_mover(play, unit)], NULL, 0};
    Walk walk;
    table_walk_straight(&walker, play->units[unit].at, approach->stop,
                        allowance >= approach->length ? FAR : allowance, &walk);
    bool arrives = allowance >= approach->length && !approach->barred;
    if (!arrives || ea_building_at(play->game, walk.end) != NONE) {
        Point meant = walk.end;
        ea_walk_settle(play, unit, &walk);
        arrives = arrives && point_equal(meant, walk.end);
    }
    if (!ea_move_travel(play, unit, &walk, false)) return NONE;
    if (arrives) return allowance - approach->length;
    RULE(play, EA_MELEE_7, unit, "falls short");
    return NONE;
}
