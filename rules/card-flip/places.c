/* The few moves, out of all that the table allows, that a unit thinks about. */
#include "choosing.h"

enum { COVER_INSET = INCH, LEAST_MOVE = INCH / 8 };

Course cf_course(const CfChoosing *c, int lane) {
    const Intent *intent = &c->survey.intent;
    if (c->routed >> lane & 1)
        return (Course){intent->toward, DIST_NEVER, (int16_t)intent->zone,
                        (int16_t)intent->mobility};
    Dist limit = c->backward >> lane & 1
                     ? c->ground.allowance * cf_params(c->play->game)->reverse_percent / 100
                     : DIST_NEVER;
    return (Course){c->walked >> lane & 1 ? c->aims[lane] : spots_at(&c->spots, lane), limit, NONE,
                    0};
}

void cf_walk_spot(CfChoosing *c, int lane) {
    const Play *play = c->play;
    Point from = c->survey.from;
    unsigned bit = 1U << lane;
    Course course = cf_course(c, lane);
    Walk walk;
    course_walk(play->game, &c->ground.walker, &course, from, c->ground.allowance, &walk);
    bool wades = walk.touched & cf_charts(play->game)->river;
    bool fords = wades || c->troop->wet;
    Point end = fords ? walk.end : cf_find_room(play, &c->ground, from, walk.end);
    spots_put(&c->spots, lane, end);
    c->aims[lane] = course.aim;
    c->corners[lane] = point_equal(end, walk.end) ? walk.points[int_max(walk.count - 2, 0)] : from;
    c->walked |= bit;
    c->fording |= wades ? bit : 0;
    c->hindered |= walk.touched || walk.why == WALK_OBSTACLE ? bit : 0;
    /* One who is in contact already may charge from where it stands. */
    if (c->charging & bit ? fords || !point_within(end, play->units[c->foes[lane]].at, CF_CONTACT)
                          : point_within(end, from, LEAST_MOVE))
        c->spots.open &= ~bit;
}

static Point within_stride(Point from, Point aim, Dist stride) {
    return point_within(from, aim, stride) ? aim : point_toward(from, aim, stride);
}

/* Fans the spots out about the way to the goal, which takes FAN_AHEAD. */
static void head_for_goal(CfChoosing *c, Dist stride, Dist reach, Rng *whim) {
    const Game *game = c->play->game;
    const Intent *intent = &c->survey.intent;
    Point from = c->survey.from;
    if (intent->zone != NONE && !intent->sweeping && !intent->cut_off && intent->cost > 0) {
        Point ahead = table_route_guess(game->routes[intent->mobility][intent->zone], from,
                                        c->ground.allowance);
        spots_fan(&c->spots, game->board, from, ahead, stride, whim);
        spots_put(&c->spots, FAN_AHEAD, ahead);
        c->routed = 1U << FAN_AHEAD;
        return;
    }
    spots_fan(&c->spots, game->board, from, intent->toward, stride, whim);
    Dist length = point_dist(from, intent->toward) + int_min(intent->beyond, 0);
    if (length > INCH)
        spots_put(
            &c->spots, FAN_AHEAD,
            table_clamp(game->board, point_toward(from, intent->toward, int_min(length, reach))));
}

static void seek_cover(CfChoosing *c, Dist stride) {
    const Game *game = c->play->game;
    Point from = c->survey.from;
    TerrainMask cover = game->cover[COVER_LIGHT] | game->cover[COVER_HEAVY];
    Point found;
    if (table_nearest(game->board, spots_at(&c->spots, FAN_AHEAD), cover, COVER_INSET, stride,
                      &found))
        spots_put(&c->spots, FAN_ASIDE, within_stride(from, found, stride));
}

/* As far as the best range that it can reach, and no farther. */
static void close_on_prey(CfChoosing *c, Dist stride) {
    const Survey *survey = &c->survey;
    if (survey->prey == NONE) return;
    const Contact *prey = &survey->contacts[survey->prey];
    const Harm *harm = prey->dealt;
    if (prey->distance >= harm->range[HARM_BANDS - 1] + stride) return;
    Dist range = prey->distance - stride < harm->range[0] ? harm->range[0] : harm->range[1];
    range = int_max(range - INCH / 4, int_max(harm->least + INCH, 2 * INCH));
    if (prey->distance > range + LEAST_MOVE)
        spots_put(&c->spots, FAN_ASIDE_OTHER,
                  point_toward(survey->from, prey->at, int_min(prey->distance - range, stride)));
}

/* CF-MOVE-1: half speed, with the front armour still to the enemy. */
static void back_up(CfChoosing *c, Dist stride) {
    const Game *game = c->play->game;
    Dist length = stride * cf_params(game)->reverse_percent / 100;
    Point end = point_step(c->survey.from, c->play->units[c->unit].facing + 180, length);
    if (c->survey.nearest == NONE || length <= INCH || !table_contains(game->board, end)) return;
    spots_put(&c->spots, FAN_BACK, end);
    c->backward = 1U << FAN_BACK;
}

/* The two enemies on foot within reach that matter most take the lanes that veer. */
static void charge(CfChoosing *c, Dist reach) {
    const Survey *survey = &c->survey;
    if (survey->nearest == NONE || survey->contacts[survey->nearest].distance > reach + CF_CONTACT)
        return;
    int lane = FAN_VEER;
    for (int i = 0; i < survey->contact_count && lane <= FAN_VEER_OTHER; i++) {
        const Contact *contact = &survey->contacts[i];
        if (contact->distance > reach + CF_CONTACT ||
            cf_unit(c->play->game, contact->unit)->vehicle)
            continue;
        spots_put(&c->spots, lane,
                  point_toward(contact->at, survey->from,
                               int_min(contact->distance, CF_CONTACT - INCH / 8)));
        c->foes[lane] = contact->unit;
        c->charging |= 1U << lane++;
    }
}

/* A route stops at the zone's rim; there may be a better place within. */
static void enter_goal(CfChoosing *c, Dist reach, Rng *whim) {
    const Game *game = c->play->game;
    const Intent *intent = &c->survey.intent;
    if (intent->aim != AIM_REACH || intent->cost == 0 || intent->cost >= reach) return;
    Point within = game->board->space->pick(game->board, &game->zones[intent->zone], whim);
    spots_put(&c->spots, c->info->armour != CF_SOFT ? FAN_PART_WAY : FAN_BACK,
              within_stride(c->survey.from, within, reach));
}

/* Where that finds none, cf_find_room still may: for the way ahead, the way into the goal, or one
 * who starts in a crush. */
static void make_room(CfChoosing *c, Dist reach) {
    const Game *game = c->play->game;
    Point ahead = spots_at(&c->spots, FAN_AHEAD);
    unsigned full = spots_make_room(&c->spots, game->board, ~(1U << FAN_HERE | c->charging),
                                    &c->ground.friends, cf_params(game)->unit_spacing, reach);
    if (!(full & 1U << FAN_HERE)) c->spots.open &= ~full | 1U << FAN_AHEAD | 1U << FAN_BACK;
    if (!point_equal(ahead, spots_at(&c->spots, FAN_AHEAD))) c->routed = 0;
}

void cf_lay_out(CfChoosing *c, Rng *whim) {
    const Game *game = c->play->game;
    const CfGround *ground = &c->ground;
    /* Slow ground is taken to last, and only a move to the goal or a charge counts on quick ground.
     */
    TerrainMask underfoot = table_terrain_at(game->board, c->survey.from);
    int cost = underfoot ? mobility_cost(ground->walker.mobility, underfoot) : COST_OPEN;
    Dist reach = ground->allowance * COST_OPEN / (cost == COST_BARRED ? COST_OPEN : cost);
    Dist stride = int_min(reach, ground->allowance);
    c->routed = c->backward = c->charging = c->fording = c->hindered = 0;
    c->walked = 1U << FAN_HERE;
    if (stride <= LEAST_MOVE) {
        for (int lane = 0; lane < LANES; lane++) spots_put(&c->spots, lane, c->survey.from);
        c->spots.open = 1U << FAN_HERE;
        return;
    }
    head_for_goal(c, stride, reach, whim);
    seek_cover(c, stride);
    close_on_prey(c, stride);
    enter_goal(c, reach, whim);
    if (c->info->armour != CF_SOFT) back_up(c, stride);
    if (!c->info->vehicle && unit_on_board(c->play, c->unit) &&
        (c->troop->scattered ? !c->troop->wet : c->info->role != CF_GUN))
        charge(c, reach);
    if (ground->friends.count > 0 && !c->troop->wet) make_room(c, reach);
}
