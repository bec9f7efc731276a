/* Options to move. Eight places are rated as if nothing were in the way, and only the ways to the
 * goal and to the best are walked, and cut back to where there is room. */
#include "rules/east-ablaze/lanes/squares.h"
#include "rules/east-ablaze/tactics.h"

enum {
    THOROUGH_MOVES = 3,      /* beside the way to the goal */
    SCRIPTED_TRIES = 2,      /* at finding one that can be made */
    DASH_RISK_PERCENT = 120, /* of an ordinary volley, from Overwatch */
    WALK_RISK_PERCENT = 60,
    MOVED_FIRE_PERCENT = 75, /* of a standing shot, as a first guess */
    /* Troops cross a table in a few moves and die quickly in the open, so that haste is worth
     * less than the survey supposes, and cover and the next shot more. */
    HASTE_DIVISOR = 2,
    COVER_MULTIPLE = 3,
    PROSPECT_HALVES = 3,
    COVER_INSET = 2 * INCH,
    SHIFT = 4 * INCH, /* how far about it looks, with no way to go */
    PIVOT = INCH,     /* a vehicle turns by driving this far */
    LEAST_MOVE = INCH / 2,
    SIDESTEP = 5 * INCH / 2, /* enough to clear a friend */
    CLOSE_BY = 6 * INCH,     /* an enemy so near is walked round */
    NEAR_ENOUGH = 2 * INCH,  /* a walk that ends so near to a place is rated as there */
};

/* The lanes of the fan that give way to particular places. Assaults take the last ones. */
enum { LANE_GOAL = FAN_AHEAD, LANE_COVER = FAN_VEER };

/* A move, with the Manner in which it is made. */
typedef struct Step {
    Move move;
    int manner;
} Step;

/* What a unit's moves are built from. */
typedef struct Mapper {
    const Survey *survey;
    Options *options;
    unsigned watchers; /* a bit for each contact that has a shot from Overwatch */
    int mover;
    Dist brisk, slow; /* mean moves */
    Dist allowance;   /* the one that it starts on, with any Dash */
    bool bogged;      /* it starts in difficult going */
    bool dashing;
    bool fires;  /* it may shoot after moving */
    Point cover; /* what LANE_COVER makes for */
    Disc foe;    /* the ground that the nearest enemy denies it, */
    bool hemmed; /* if that is close enough to spoil a move */
    Spots spots;
} Mapper;

static unsigned find_watchers(const Survey *survey) {
    const Play *play = survey->play;
    if (ea_own(play)->watchers[side_other(unit_side(play, survey->unit))] == 0) return 0;
    unsigned watchers = 0;
    for (int i = 0; i < survey->contact_count; i++) {
        const Troop *troop = ea_troop(play, survey->contacts[i].unit);
        if (troop->watching && !troop->watch_fired) watchers |= 1U << i;
    }
    return watchers;
}

static int32_t overwatch_risk(const Mapper *mapper, Point to, bool dashing) {
    int32_t risk = 0;
    for (unsigned bits = mapper->watchers; bits; bits &= bits - 1) {
        const Contact *enemy = &mapper->survey->contacts[__builtin_ctz(bits)];
        int32_t taken = by_chance(enemy->take, harm_share(enemy->taken, point_dist(to, enemy->at)));
        if (taken && ea_sees(mapper->survey->play, to, enemy->at)) risk += taken;
    }
    return percent_of(risk, dashing ? DASH_RISK_PERCENT : WALK_RISK_PERCENT);
}

static void mapper_pace(Mapper *mapper) {
    const Survey *survey = mapper->survey;
    const Play *play = survey->play;
    int unit = survey->unit;
    const Kit *kit = ea_kit(play, unit);
    mapper->mover = ea_mover(play, unit);
    mapper->brisk = stride_mean(ea_stride(play, unit, false));
    mapper->slow = stride_mean(ea_stride(play, unit, true));
    mapper->bogged = ea_bogged(play, unit);
    mapper->fires = ea_can_combine(play, unit) && ea_can_fire(play, unit) && !kit_is_unarmed(kit);
    Dist enemy = survey->nearest == NONE ? DIST_NEVER : survey->contacts[survey->nearest].distance;
    int foe = enemy <= CLOSE_BY ? survey->contacts[survey->nearest].unit : NONE;
    mapper->hemmed = foe != NONE && ea_kit(play, foe)->body != NONE;
    if (mapper->hemmed) mapper->foe = ea_keep_off(play, foe);
    /* One who could fire after moving gives that up only when nothing would be in range. */
    mapper->dashing = !mapper->bogged && ea_can_dash(play, unit) &&
                      (!mapper->fires || enemy > kit->reach + mapper->brisk);
    mapper->allowance = mapper->bogged
                            ? mapper->slow
                            : mapper->brisk + (mapper->dashing ? ea_params(play)->dash_bonus : 0);
}

/* It heeds the ground, and one enemy at most: there is most often a way round the others. */
static inline Walker walker_of(const Mapper *mapper, const Mobility *mobilities) {
    return (Walker){mapper->survey->play->game->board, &mobilities[mapper->mover], &mapper->foe,
                    mapper->hemmed};
}

static inline void walk_as(const Mapper *mapper, Move *move, const Mobility *mobilities,
                           Dist allowance) {
    Walker walker = walker_of(mapper, mobilities);
    move_walk(move, mapper->survey->play->game, &walker, mapper->survey->from, allowance);
}

/* EA-MOVE-1: a course into difficult going is taken slowly, or briskly as far as its edge. Moves
 * the end to suit. Returns whether it goes slowly. */
__attribute__((noinline)) static bool mind_the_going(const Mapper *mapper, Move *move) {
    const Play *play = mapper->survey->play;
    const Charts *charts = ea_charts(play);
    Point from = mapper->survey->from;
    /* A straight course that is in it by the end of a slow move needs no second look. */
    if (move->course.zone == NONE && point_equal(move->corner, from)) {
        Point end =
            move->spent > mapper->slow ? point_toward(from, move->end, mapper->slow) : move->end;
        if (mobility_cost(&charts->brisk[mapper->mover],
                          table_terrain_at(play->game->board, end)) == COST_BARRED) {
            move->end = end;
            move->spent = int_min(move->spent, mapper->slow);
            return true;
        }
    }
    walk_as(mapper, move, charts->brisk, mapper->allowance);
    if (move->spent >= mapper->slow - BASE / 2) return false;
    walk_as(mapper, move, charts->slow, mapper->slow);
    return true;
}

/* Fits a move that has been walked to the going and the room. False if it comes to nothing. */
static bool step_settle(const Mapper *mapper, Step *step) {
    const Survey *survey = mapper->survey;
    const Play *play = survey->play;
    Move *move = &step->move;
    bool slow = mapper->bogged ||
                (move->touched & ea_charts(play)->difficult && mind_the_going(mapper, move));
    step->manner = slow ? SLOWLY : mapper->dashing ? DASHING : 0;
    Walk walk;
    walk.count = 2;
    walk.points[0] = survey->from;
    walk.points[1] = walk.end = move->end;
    ea_walk_settle(play, survey->unit, &walk);
    move->end = walk.end;
    return !point_within(move->end, survey->from, LEAST_MOVE) &&
           !ea_balks_at(play, survey->unit, move->end);
}

static bool step_toward(const Mapper *mapper, Point aim, Step *step) {
    step->move.course = (Course){aim, DIST_NEVER, NONE, 0};
    walk_as(mapper, &step->move, ea_charts(mapper->survey->play)->slow, mapper->allowance);
    return step_settle(mapper, step);
}

/* Offers a step with the features of a lane, corrected for what the survey cannot know. */
static void offer_step(const Mapper *mapper, const Step *step, int lane) {
    const Survey *survey = mapper->survey;
    const Play *play = survey->play;
    int unit = survey->unit;
    const Kit *kit = ea_kit(play, unit);
    const Move *move = &step->move;
    Option *option = options_add_spot(mapper->options, ACT_MOVE, &mapper->spots, lane);
    option->to = move->end;
    option->course = move->course;
    option->arg[0] = step->manner;
    /* Troops and those in haste press on to their goal or their cover, if their dice allow. */
    if (!kit_is_troops(kit) && survey->intent.stake == 0) option->course.limit = move->spent;
    if (mapper->watchers)
        option->feature[FEATURE_RISK] += overwatch_risk(
            mapper, move->end, step->manner & DASHING && move->spent > mapper->brisk);
    if (survey->intent.aim == AIM_EXIT && move->course.zone == survey->intent.zone) {
        option->arg[0] |= LEAVING;
        if (unit_exit_zone(play, unit, move->end) != NONE)
            intent_rate_exit(&survey->intent, option);
    }
    option->feature[FEATURE_DAMAGE] = 0;
    if (!mapper->fires || option->target == NONE || step->manner & DASHING) return;
    Prospect prospect = {move->end, play->units[option->target].at, .moved = true};
    if (kit->has_fixed) prospect.facing = point_bearing(survey->from, move->end);
    option->feature[FEATURE_DAMAGE] = ea_fire_worth(play, unit, option->target, &prospect);
}

/* The places of the fan that it could not reach for the going there. */
LANES_INLINE unsigned out_of_reach(const Mapper *mapper) {
    const Play *play = mapper->survey->play;
    Ints x = ints_load(mapper->spots.x);
    Ints y = ints_load(mapper->spots.y);
    Squares squares = squares_at(play->game->board, x, y, ints_of(-1));
    Ints hindering =
        (squares.whole | squares.part) & (int32_t)ea_charts(play)->hindering[mapper->mover];
    if (mapper->mover == MOVER_BOAT) hindering |= ints_equal(squares.whole, ints_of(0));
    Floats east = floats_from(x - mapper->survey->from.x);
    Floats north = floats_from(y - mapper->survey->from.y);
    Floats slow = floats_from(ints_of(mapper->slow + BASE / 2));
    return lanes_bits(~ints_equal(hindering, ints_of(0)) &
                      floats_below(slow * slow, east * east + north * north));
}

/* Puts the nearest cover along its way in a lane, or as far toward it as it should get. */
static void place_cover(Mapper *mapper, Point ahead) {
    const Survey *survey = mapper->survey;
    const Game *game = survey->play->game;
    Point from = survey->from;
    const uint8_t *exposure = game->units[survey->unit].ability.exposure;
    TerrainMask types = (exposure[COVER_LIGHT] < HUNDREDTHS ? game->cover[COVER_LIGHT] : 0) |
                        (exposure[COVER_HEAVY] < HUNDREDTHS ? game->cover[COVER_HEAVY] : 0);
    Point near = {from.x + (ahead.x - from.x) * 3 / 4, from.y + (ahead.y - from.y) * 3 / 4};
    Point at;
    if (!table_nearest(game->board, near, types, COVER_INSET, mapper->allowance, &at)) return;
    bool hinders =
        table_terrain_among(game->board, at, ea_charts(survey->play)->hindering[mapper->mover]);
    if (hinders && !point_within(from, at, mapper->slow)) return;
    mapper->cover = at;
    if (!point_within(from, at, mapper->allowance)) at = point_toward(from, at, mapper->allowance);
    spots_put(&mapper->spots, LANE_COVER, at);
    mapper->spots.open |= 1U << LANE_COVER;
}

/* The step toward its goal. A route ends at the zone's rim; if there is no room there, troops try
 * the middle and then each side. */
static bool step_to_goal(const Mapper *mapper, Rng *whim, Step *goal) {
    const Survey *survey = mapper->survey;
    const Game *game = survey->play->game;
    const Intent *intent = &survey->intent;
    Walker walker = walker_of(mapper, ea_charts(survey->play)->slow);
    if (!survey_moves(survey, &walker, mapper->allowance, whim, &goal->move, 1)) return false;
    Point rim = goal->move.end;
    bool bound = step_settle(mapper, goal);
    if (point_equal(rim, goal->move.end) || intent->aim != AIM_REACH || intent->zone == NONE ||
        !kit_is_troops(ea_kit(survey->play, survey->unit)) ||
        !game_in_zone(game, intent->zone, rim) || game_in_zone(game, intent->zone, goal->move.end))
        return bound;
    Point middle = game->zones[intent->zone].centre;
    Point within = point_toward(rim, middle, SIDESTEP / 2);
    const Point aims[] = {middle, point_beside(rim, within, SIDESTEP),
                          point_beside(rim, within, -SIDESTEP)};
    for (int i = 0; i < COUNT_OF(aims); i++) {
        Step step;
        if (!step_toward(mapper, table_clamp(game->board, aims[i]), &step) ||
            !game_in_zone(game, intent->zone, step.move.end))
            continue;
        *goal = step;
        return true;
    }
    return bound;
}

/* Lays out the places that it might move to. False if it has no step toward its goal. */
static bool lay_places(Mapper *mapper, Rng *whim, Step *goal) {
    const Survey *survey = mapper->survey;
    const Play *play = survey->play;
    const Board *board = play->game->board;
    const Intent *intent = &survey->intent;
    Spots *spots = &mapper->spots;
    bool bound = intent->cost > 0 && step_to_goal(mapper, whim, goal);
    Point ahead = bound ? goal->move.end : intent->toward;
    /* One whose way is blocked looks as far for another. */
    Dist stride =
        bound || intent->cost > SHIFT ? mapper->allowance : int_min(mapper->allowance, SHIFT);
    spots_fan(spots, board, survey->from, ahead, stride, whim);
    if (bound) spots_put(spots, LANE_GOAL, ahead);
    spots->open &= ~out_of_reach(mapper) | 1U << FAN_HERE | (unsigned)bound << LANE_GOAL;
    mapper->cover = spots_at(spots, LANE_COVER);
    if (kit_is_troops(ea_kit(play, survey->unit)))
        place_cover(mapper, bound ? ahead : survey->from);
    return bound;
}

LANES_INLINE void rate_places(Mapper *mapper, int fire) {
    const Survey *survey = mapper->survey;
    int32_t(*feature)[LANES] = mapper->spots.feature;
    survey_rate_spots(survey, fire, &mapper->spots);
    if (ea_falls_short(survey->play, survey->unit, &survey->intent)) {
        Option outside;
        intent_rate_cost(&survey->intent, BASE, &outside);
        feature[FEATURE_OBJECTIVE][FAN_HERE] = outside.feature[FEATURE_OBJECTIVE];
    }
    if (survey->intent.aim != AIM_EXIT)
        ints_store(feature[FEATURE_PROGRESS], ints_load(feature[FEATURE_PROGRESS]) / HASTE_DIVISOR);
    ints_store(feature[FEATURE_COVER], ints_load(feature[FEATURE_COVER]) * COVER_MULTIPLE);
    ints_store(feature[FEATURE_PROSPECT],
               ints_load(feature[FEATURE_PROSPECT]) * PROSPECT_HALVES / 2);
    for (Option *option = mapper->options->at;
         option < mapper->options->at + mapper->options->count; option++) {
#pragma GCC unroll 8
        for (int f = FEATURE_PROSPECT; f < FEATURE_SUPPORT; f++)
            option->feature[f] += feature[f][FAN_HERE];
    }
    mapper->options->at->target = (int16_t)mapper->spots.target[FAN_HERE];
    /* One who moves unarmed or limbered sets up little. */
    if (kit_is_unarmed(ea_kit(survey->play, survey->unit)))
        ints_store(feature[FEATURE_PROSPECT], ints_of(0));
    if (ea_troop(survey->play, survey->unit)->limbered)
        ints_store(feature[FEATURE_PROSPECT], ints_load(feature[FEATURE_PROSPECT]) / 2);
}

static void offer_assault(Mapper *mapper, const Assault *assault, int lane) {
    const Survey *survey = mapper->survey;
    int32_t(*feature)[LANES] = mapper->spots.feature;
    feature[FEATURE_DAMAGE][lane] = assault->damage;
    feature[FEATURE_RISK][lane] += assault->risk;
    if (mapper->watchers && !point_equal(assault->stop, survey->from))
        feature[FEATURE_RISK][lane] += overwatch_risk(mapper, assault->stop, false);
    if (assault->act == ACT_CHARGE) feature[FEATURE_PROSPECT][lane] /= 2;
    mapper->spots.target[lane] = assault->target;
    Option *option = options_add_spot(mapper->options, (int)assault->act, &mapper->spots, lane);
    if (assault->act == ACT_CHARGE && ea_kit(survey->play, survey->unit)->traits & CLOSE_ORDER)
        option->arg[0] = CLOSED_UP;
}

/* Offers the best places that it can get to. `scripted` needs only one, and only if it is better
 * than the lanes that are `offered` already. */
static void offer_places(Mapper *mapper, unsigned offered) {
    const Survey *survey = mapper->survey;
    bool thorough = ea_thorough(survey->play, survey->unit);
    unsigned lanes = mapper->spots.open & ~(thorough ? offered : 0);
    int wanted = thorough ? THOROUGH_MOVES : 1;
    for (int tries = thorough ? LANES : SCRIPTED_TRIES; tries > 0 && wanted > 0 && lanes; tries--) {
        int lane = spots_best(&mapper->spots, lanes, survey->intent.doctrine);
        if (offered >> lane & 1) return;
        lanes ^= 1U << lane;
        Point at = spots_at(&mapper->spots, lane);
        Step step;
        if (!step_toward(mapper, lane == LANE_COVER ? mapper->cover : at, &step) ||
            !point_within(step.move.end, at, NEAR_ENOUGH))
            continue;
        offer_step(mapper, &step, lane);
        wanted--;
    }
}

/* The way to the goal at a walk, if a Dash would draw fire. It is rated as the Dash, but for
 * the ground that it gains. */
static void offer_walk(Mapper *mapper, const Step *goal) {
    if (!(goal->manner & DASHING) || goal->move.spent + INCH <= mapper->brisk ||
        overwatch_risk(mapper, goal->move.end, true) == 0)
        return;
    Step step = {.move.course = goal->move.course};
    walk_as(mapper, &step.move, ea_charts(mapper->survey->play)->slow, mapper->brisk);
    if (!step_settle(mapper, &step)) return;
    step.manner &= ~DASHING;
    Option rest;
    intent_rate(mapper->survey->play, &mapper->survey->intent, step.move.end, &rest);
    mapper->spots.feature[FEATURE_PROGRESS][LANE_GOAL] =
        rest.feature[FEATURE_PROGRESS] /
        (mapper->survey->intent.aim == AIM_EXIT ? 1 : HASTE_DIVISOR);
    mapper->spots.feature[FEATURE_OBJECTIVE][LANE_GOAL] = rest.feature[FEATURE_OBJECTIVE];
    offer_step(mapper, &step, LANE_GOAL);
}

/* EA-VEH-3: a short step, to bring fixed weapons to bear. */
static void offer_pivot(Mapper *mapper) {
    const Survey *survey = mapper->survey;
    const Play *play = survey->play;
    if (!ea_kit(play, survey->unit)->has_fixed || survey->prey == NONE) return;
    Point prey = survey->contacts[survey->prey].at;
    Step step;
    if (point_in_arc(survey->from, play->units[survey->unit].facing, ea_params(play)->front_arc,
                     prey) ||
        !step_toward(mapper, point_toward(survey->from, prey, PIVOT), &step))
        return;
    step.manner &= ~DASHING;
    mapper->spots.feature[FEATURE_SUPPORT][FAN_HERE] = 0;
    offer_step(mapper, &step, FAN_HERE);
}

void ea_offer_moves(const Survey *survey, Rng *whim, Options *options) {
    const Play *play = survey->play;
    int unit = survey->unit;
    Mapper mapper;
    mapper.survey = survey;
    mapper.options = options;
    mapper.watchers = find_watchers(survey);
    Spots *spots = &mapper.spots;
    mapper_pace(&mapper);
    bool moves = ea_can_move(play, unit) && mapper.allowance > 0;
    Step goal;
    bool bound = moves && lay_places(&mapper, whim, &goal);
    if (!moves) {
        ints_store(spots->x, ints_of(survey->from.x));
        ints_store(spots->y, ints_of(survey->from.y));
        spots->open = 1U << FAN_HERE;
    }
    Assault assaults[MOST_ASSAULTS];
    int count = ea_list_assaults(survey, assaults);
    unsigned offered = 1U << FAN_HERE | (unsigned)bound << LANE_GOAL;
    for (int i = 0; i < count; i++) {
        spots_put(spots, LANES - 1 - i, table_clamp(play->game->board, assaults[i].stop));
        offered |= 1U << (LANES - 1 - i);
    }
    spots->open |= offered;
    const Option *standing = ea_best_standing(options, options->count);
    rate_places(&mapper, mapper.fires && !mapper.dashing ? MOVED_FIRE_PERCENT : 0);
    spots->feature[FEATURE_DAMAGE][FAN_HERE] = standing->feature[FEATURE_DAMAGE];
    spots->feature[FEATURE_SUPPORT][FAN_HERE] = standing->feature[FEATURE_SUPPORT];
    for (int i = 0; i < count; i++) offer_assault(&mapper, &assaults[i], LANES - 1 - i);
    if (!moves) return;
    if (bound) offer_step(&mapper, &goal, LANE_GOAL);
    offer_places(&mapper, offered);
    if (bound && mapper.watchers) offer_walk(&mapper, &goal);
    offer_pivot(&mapper);
    if (survey->intent.aim == AIM_EXIT && unit_exit_zone(play, unit, survey->from) != NONE) {
        Option *leave = ea_offer_here(options, ACT_MOVE, NONE);
        leave->course = (Course){survey->from, 0, NONE, 0};
        leave->arg[0] = LEAVING;
        intent_rate_exit(&survey->intent, leave);
    }
}
