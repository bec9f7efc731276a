/* Moving, getting in and out of transports, and coming on. */
#include "sim/ai/deploy.h"
#include "sim/ai/survey.h"
#include "state.h"

static bool starts_slowly(const CfTroop *troop) { return troop->prone || troop->emplaced; }

Dist cf_allowance(const Play *play, int unit) {
    const CfTroop *troop = cf_troop(play, unit);
    Dist move = cf_unit(play->game, unit)->move;
    if (troop->immobile) return 0;
    return starts_slowly(troop) ? move * cf_params(play->game)->slow_start_percent / 100
                                : move; /* CF-MOVE-3 */
}

/* When there are too many, the nearest are kept. */
static void replace_farthest(CfGround *ground, Point from, Disc disc) {
    Disc *farthest = ground->obstacles;
    for (Disc *other = farthest + 1; other < ground->obstacles + CF_MOST_OBSTACLES; other++) {
        if (point_dist2(other->centre, from) > point_dist2(farthest->centre, from))
            farthest = other;
    }
    if (point_dist2(farthest->centre, from) >= point_dist2(disc.centre, from)) *farthest = disc;
}

static inline void add_obstacle(CfGround *ground, Point from, Disc disc) {
    if (ground->walker.obstacle_count < CF_MOST_OBSTACLES)
        ground->obstacles[ground->walker.obstacle_count++] = disc;
    else
        replace_farthest(ground, from, disc);
}

/* CF-MOVE-5: vehicles and wrecks block vehicles. CF-GLUB-4: a wreck on a bridge blocks everyone. */
static void find_obstacles(const Play *play, int unit, Disc reach, bool all, CfGround *ground) {
    const CfParams *p = cf_params(play->game);
    const CfUnit *units = cf_charts(play->game)->units;
    const CfState *state = cf_state(play);
    bool vehicle = units[unit].vehicle;
    if (!vehicle && play->state->measures[CF_BRIDGE_WRECKS] == 0) return;
    for (int w = state->last_wreck; w != NONE; w = state->troops[w].earlier_wreck) {
        bool on_bridge = state->troops[w].on_bridge;
        if ((!vehicle && !on_bridge) ||
            !point_within(play->units[w].at, reach.centre, reach.radius))
            continue;
        add_obstacle(
            ground, reach.centre,
            (Disc){play->units[w].at, int_max(on_bridge ? p->bridge_block : 0, p->vehicle_size)});
    }
    if (!vehicle) return;
    Nearby nearby;
    int side = unit_side(play, unit);
    /* A column keeps its own intervals. */
    int column = state->troops[unit].in_column ? units[unit].column : NONE;
    units_near_among(play, NONE, &cf_charts(play->game)->vehicles, reach, &nearby);
    for (int i = 0; i < nearby.count; i++) {
        int u = nearby.units[i];
        const Unit *other = &play->units[u];
        if (column != NONE && units[u].column == column && state->troops[u].in_column) continue;
        if (u != unit && (other->known || all || other->side == side))
            add_obstacle(ground, reach.centre, (Disc){other->at, p->vehicle_size});
    }
}

/* Nothing farther than this from where a move begins can get in its way. */
static Dist reach_of(const Game *game, Dist allowance) {
    const CfParams *p = cf_params(game);
    return (cf_charts(game)->road ? allowance * p->road_percent / 100 : allowance) +
           int_max(p->bridge_block, int_max(p->unit_spacing, p->vehicle_size));
}

void cf_ground(const Play *play, int unit, Point from, Dist allowance, bool all, CfGround *ground) {
    const Game *game = play->game;
    const CfUnit *units = cf_charts(game)->units;
    Dist reach = reach_of(game, allowance);
    const Mobility *mobility = cf_troop(play, unit)->wet
                                   ? &cf_charts(game)->wading
                                   : &cf_charts(game)->walking[units[unit].drive];
    ground->walker = (Walker){game->board, mobility, ground->obstacles, 0};
    ground->allowance = allowance;
    ground->friends.count = 0;
    if (!cf_troop(play, unit)->wet) find_obstacles(play, unit, (Disc){from, reach}, all, ground);
    if (units[unit].role <= CF_WEAPONS)
        crowd_gather(play, unit, &cf_charts(game)->spaced, (Disc){from, reach}, &ground->friends);
}

static Point walk_dry(const Play *play, const CfGround *ground, Point from, Point to) {
    Walker dry = ground->walker;
    Walk walk;
    dry.mobility = &cf_charts(play->game)->dry_shod;
    table_walk_straight(&dry, from, to, ground->allowance, &walk);
    return walk.end;
}

/* Beside the friend if that is no farther and no wetter, or else some way back, or else `from`. */
static Point keep_apart(const Play *play, const CfGround *ground, Point from, Point end, int friend,
                        Dist spacing) {
    enum { STEPS_BACK = 4 };
    const Crowd *friends = &ground->friends;
    Point taken = crowd_place(friends, friend);
    Point aside = point_toward(taken, point_equal(taken, end) ? from : end, spacing + INCH / 16);
    if (crowd_find(friends, aside, spacing) == NONE) {
        Point reached = walk_dry(play, ground, from, aside);
        if (point_equal(reached, aside) || crowd_find(friends, reached, spacing) == NONE)
            return reached;
    }
    unsigned gaps = crowd_gaps(friends, from, end, STEPS_BACK, spacing);
    for (int step = STEPS_BACK - 1; step > 0; step--) {
        if (!(gaps >> step & 1)) continue;
        Point back = {from.x + (end.x - from.x) * step / STEPS_BACK,
                      from.y + (end.y - from.y) * step / STEPS_BACK};
        if (point_equal(walk_dry(play, ground, from, back), back)) return back;
    }
    return from;
}

Point cf_step_aside(const Play *play, const CfGround *ground, Point from, Point end, int friend) {
    Dist spacing = cf_params(play->game)->unit_spacing;
    Point found = keep_apart(play, ground, from, end, friend, spacing);
    if (!point_equal(found, from) || crowd_find(&ground->friends, from, spacing) == NONE)
        return found;
    /* One that starts in a crush may work its way along at half the distance. */
    friend = crowd_find(&ground->friends, end, spacing / 2);
    return friend == NONE ? end : keep_apart(play, ground, from, end, friend, spacing / 2);
}

static void note_move(Play *play, int unit, bool hindered) {
    CfTroop *troop = cf_troop(play, unit);
    play_use(play, CF_MOVE_1);
    if (hindered) play_use(play, CF_MOVE_5);
    if (starts_slowly(troop))
        RULE(play, CF_MOVE_3, unit, "%s, at half speed",
             troop->prone ? "gets up" : "leaves its position");
    cf_set_prone(play, unit, false);
    troop->emplaced = false;
}

/* Whether a vehicle that its side has not spotted might be in the way of a move to `end`, however
 * that winds. */
static bool hidden_vehicle_near(const Play *play, int unit, Point end) {
    const Game *game = play->game;
    Point from = play->units[unit].at;
    Dist reach = reach_of(game, cf_allowance(play, unit)) + cf_params(game)->vehicle_size;
    Nearby nearby;
    units_near_among(play, side_other(unit_side(play, unit)), &cf_charts(game)->vehicles,
                     (Disc){from, reach}, &nearby);
    for (int i = 0; i < nearby.count; i++) {
        const Unit *other = &play->units[nearby.units[i]];
        if (!other->known && point_dist(from, other->at) + point_dist(other->at, end) <= reach)
            return true;
    }
    return false;
}

Dist cf_move(Play *play, int unit, const Course *course, Dist allowance, bool backward) {
    const Game *game = play->game;
    CfTroop *troop = cf_troop(play, unit);
    Unit *self = &play->units[unit];
    Point from = self->at;
    CfGround ground;
    Walk walk;
    cf_ground(play, unit, from, allowance, false, &ground);
    course_walk(game, &ground.walker, course, from, allowance, &walk);
    if (cf_unit(game, unit)->vehicle && hidden_vehicle_near(play, unit, walk.end)) {
        cf_ground(play, unit, from, allowance, true, &ground);
        course_walk(game, &ground.walker, course, from, allowance, &walk);
    }
    bool fords = troop->wet || (walk.touched & cf_charts(game)->river);
    Point end = fords ? walk.end : cf_find_room(play, &ground, from, walk.end);
    if (!point_equal(end, walk.end)) {
        walk.count = 2;
        walk.points[1] = walk.end = end;
    }
    bool moves = !point_equal(end, from);
    if (moves && !backward) self->facing = (int16_t)point_bearing(walk.points[walk.count - 2], end);
    if (fords || troop->scattered)
        cf_move_stands(play, unit, &walk, allowance);
    else
        unit_move(play, unit, end);
    if (!unit_on_board(play, unit) || (!moves && point_equal(self->at, from))) return 0;
    if (moves) {
        note_move(play, unit, walk.touched || walk.why == WALK_OBSTACLE);
        LOG_PATH(play, CF_MOVE_1, unit, walk.points, walk.count, "%s %.1f\" to %s%s",
                 backward ? "reverses" : "moves", dist_inches(point_dist(from, end)),
                 game_point(game, end).text,
                 walk.why == WALK_OBSTACLE ? ", where the way is blocked" : "");
    }
    cf_stir(play, unit);
    cf_look_round(play, unit);
    return walk.spent;
}

void cf_move_as_offered(Play *play, int unit, const Option *option) {
    CfWalked walked;
    memcpy(&walked, &option->arg[1], sizeof walked);
    /* A replay walks every move, for its path, and so checks the short cut. */
    if (!walked.known || play->log ||
        (cf_unit(play->game, unit)->vehicle && hidden_vehicle_near(play, unit, option->to))) {
        cf_move(play, unit, &option->course, cf_allowance_left(play, unit),
                option->kind == CF_BACK_UP);
        return;
    }
    if (option->kind != CF_BACK_UP) play->units[unit].facing = walked.facing;
    unit_move(play, unit, option->to);
    note_move(play, unit, walked.hindered);
    cf_stir(play, unit);
}

bool cf_has_tow(const Play *play, int unit) {
    Nearby tows;
    units_near_among(play, unit_side(play, unit), &cf_charts(play->game)->transports,
                     (Disc){play->units[unit].at, CF_CONTACT}, &tows);
    return tows.count > 0;
}

/* CF-MOVE-2. A gun's spotter goes with it, if it is near by and not fording. */
void cf_mount(Play *play, int unit, int carrier) {
    CfTroop *troop = cf_troop(play, unit);
    int spotter = play->game->units[unit].attendant;
    if (spotter != NONE && unit_on_board(play, spotter) && !cf_troop(play, spotter)->scattered &&
        point_within(play->units[spotter].at, play->units[carrier].at,
                     cf_allowance(play, spotter) + CF_CONTACT)) {
        cf_mount(play, spotter, carrier);
    }
    cf_stir(play, unit);
    cf_set_prone(play, unit, false);
    troop->emplaced = false;
    cf_troop(play, carrier)->stalled = false;
    unit_board(play, unit, carrier);
    RULE(play, CF_MOVE_2, unit, "%s %s",
         cf_unit(play->game, unit)->role == CF_GUN ? "limbers up behind" : "climbs into",
         unit_name(play, carrier));
    if (cf_unit(play->game, unit)->role == CF_GUN) play_use(play, CF_MOVE_4);
}

static void put_down(Play *play, int unit, Point at, int facing) {
    bool known = play->units[unit].known;
    unit_place(play, unit, at, facing);
    if (!known) unit_conceal(play, unit);
}

void cf_dismount(Play *play, int unit) {
    int carrier = play->units[unit].carrier;
    int spotter = play->game->units[unit].attendant;
    put_down(play, unit, play->units[carrier].at, play->units[carrier].facing);
    /* Whoever knows where the truck is sees who gets out of it. */
    if (play->units[carrier].known)
        unit_reveal(play, unit);
    else
        unit_conceal(play, unit);
    RULE(play, CF_MOVE_2, unit, "%s %s",
         cf_unit(play->game, unit)->role == CF_GUN ? "unlimbers from" : "gets out of",
         unit_name(play, carrier));
    cf_look_round(play, unit);
    if (spotter != NONE && play->units[spotter].carrier == carrier) cf_dismount(play, spotter);
}

void cf_enter(Play *play, int unit, Point at) {
    const Board *board = play->game->board;
    int spotter = play->game->units[unit].attendant;
    int facing = play->game->units[unit].facing;
    put_down(play, unit, at,
             facing != NONE ? facing
                            : point_bearing(at, (Point){board->width / 2, board->height / 2}));
    cf_look_round(play, unit);
    if (spotter != NONE && play->units[spotter].status == UNIT_WAITING) cf_enter(play, spotter, at);
}

Point cf_entry_point(Play *play, int unit) {
    const Game *game = play->game;
    int zone = cf_params(game)->pick_up ? cf_state(play)->entry : game->units[unit].zone;
    return zone == NONE ? game->units[unit].at : deploy_choose(play, unit, &game->zones[zone]);
}
