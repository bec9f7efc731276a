/* Options to move, charge and bomb. */
#include "rules/east-ablaze/tactics.h"

enum {
    MOVES = 3,
    FAIR_SHOT = 16, /* one worth this fraction of the firer */
    ASSAULTS = 2,
    LONG_ODDS = 250,         /* of reaching an enemy: at less, a run is not worth trying */
    BAD_ODDS_PERCENT = 80,   /* of its own losses in a melee: nor is one that would kill fewer */
    DASH_RISK_PERCENT = 120, /* of an ordinary volley, from Overwatch */
    WALK_RISK_PERCENT = 60,

    SHOCK_PERCENT = 170, /* of the casualties in a melee that it should win, for the extra tests */
    /* Troops cross a table in a few moves and die quickly in the open, so that haste is worth
     * less than the survey supposes, and cover more. */
    HASTE_DIVISOR = 2,
    COVER_MULTIPLE = 3,

    /* An enemy so far off does not affect where a march ends: that of troops, and of others. */
    FAR_OFF = 30 * INCH,
    SUPPORT_FAR_OFF = 20 * INCH,
    PIVOT = INCH, /* a vehicle turns by driving this far */
    LEAST_MOVE = INCH / 2,
};

/* A place that an option would take the unit to, and what the survey cannot know of it. */
typedef struct Venture {
    int target; /* of an assault, or NONE */
    int32_t damage, risk;
} Venture;

enum { MOST_VENTURES = 2 * ASSAULTS + MOVES + 2 };

/* What a unit's moves are built from. */
typedef struct Mapper {
    const Survey *survey;
    Options *options;
    unsigned watchers; /* a bit for each contact that has a shot from Overwatch */
    int count;
    Option *first; /* of those that are yet to be rated, each with a venture */
    Venture ventures[MOST_VENTURES];
    Walker walker; /* it heeds only the ground: there is most often a way round other units */
    int mover;
    Dist brisk, slow, dash; /* mean moves, and the bonus if it may Dash */
    bool bogged;            /* it starts in difficult going */
    bool fires;             /* it may shoot after moving */
    bool presses_on;        /* beyond the place that was looked at, if its dice allow */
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

/* Adds an option to be rated with the rest. */
static inline Option *venture(Mapper *mapper, Act act, Point to, bool dashing, Venture known) {
    if (mapper->watchers && !point_equal(to, mapper->survey->from))
        known.risk += overwatch_risk(mapper, to, dashing);
    mapper->ventures[mapper->count++] = known;
    return options_add(mapper->options, (int)act, NONE, to);
}

static void walk_as(Mapper *mapper, Move *move, const Mobility *mobility, Dist allowance) {
    mapper->walker.mobility = mobility;
    move_walk(move, mapper->survey->play->game, &mapper->walker, mapper->survey->from, allowance);
}

/* EA-MOVE-1: a course into difficult going is taken slowly, or briskly as far as its edge. Moves
 * the end to suit. Returns whether it goes slowly. */
__attribute__((noinline)) static bool mind_the_going(Mapper *mapper, Move *move, bool dashing) {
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
    walk_as(mapper, move, &charts->brisk[mapper->mover],
            mapper->brisk + (dashing ? mapper->dash : 0));
    if (move->spent >= mapper->slow - BASE / 2) return false;
    walk_as(mapper, move, &charts->slow[mapper->mover], mapper->slow);
    return true;
}

/* Cuts back a move into a building that has no room. */
static void make_room(const Mapper *mapper, Move *move) {
    const Play *play = mapper->survey->play;
    if (!table_terrain_among(play->game->board, move->end, ea_charts(play)->buildings)) return;
    Walk walk;
    walk.count = 2;
    walk.points[0] = mapper->survey->from;
    walk.points[1] = walk.end = move->end;
    ea_walk_settle(play, mapper->survey->unit, &walk);
    move->end = walk.end;
}

/* Returns the option, or NULL if the move comes to nothing. */
static const Option *offer_move(Mapper *mapper, Move *move, bool dashing) {
    const Survey *survey = mapper->survey;
    const Play *play = survey->play;
    bool slow = mapper->bogged || (move->touched & ea_charts(play)->difficult &&
                                   mind_the_going(mapper, move, dashing));
    make_room(mapper, move);
    if (point_within(move->end, survey->from, LEAST_MOVE) ||
        ea_balks_at(play, survey->unit, move->end))
        return NULL;
    dashing = dashing && !slow;
    Option *option = venture(mapper, ACT_MOVE, move->end, dashing && move->spent > mapper->brisk,
                             (Venture){NONE, 0, 0});
    option->course = move->course;
    if (!mapper->presses_on) option->course.limit = int_min(move->course.limit, move->spent);
    bool leaving = survey->intent.aim == AIM_EXIT && move->course.zone == survey->intent.zone;
    option->arg[0] = (slow ? SLOWLY : 0) | (dashing ? DASHING : 0) | (leaving ? LEAVING : 0);
    return option;
}

static void offer_walk(Mapper *mapper, Course course) {
    Move move = {.course = course};
    walk_as(mapper, &move, &ea_charts(mapper->survey->play)->slow[mapper->mover],
            mapper->bogged ? mapper->slow : mapper->brisk);
    offer_move(mapper, &move, false);
}

/* EA-VEH-3: a short step, to bring fixed weapons to bear. */
static void offer_pivot(Mapper *mapper) {
    const Survey *survey = mapper->survey;
    const Play *play = survey->play;
    const Kit *kit = ea_kit(play, survey->unit);
    if (!kit->has_fixed || survey->prey == NONE) return;
    Point prey = survey->contacts[survey->prey].at;
    if (!point_in_arc(survey->from, play->units[survey->unit].facing, ea_params(play)->front_arc,
                      prey))
        offer_walk(mapper, (Course){prey, PIVOT, NONE, 0});
}

/* It is `busy` if it has a fair shot or a charge. */
static void offer_courses(Mapper *mapper, bool busy, Rng *whim) {
    const Survey *survey = mapper->survey;
    const Play *play = survey->play;
    int unit = survey->unit;
    const Kit *kit = ea_kit(play, unit);
    mapper->mover = ea_mover(play, unit);
    mapper->brisk = stride_mean(ea_stride(play, unit, false));
    mapper->slow = stride_mean(ea_stride(play, unit, true));
    mapper->bogged = ea_bogged(play, unit);
    mapper->dash = !mapper->bogged && ea_can_dash(play, unit) ? ea_params(play)->dash_bonus : 0;
    mapper->fires = ea_can_combine(play, unit) && ea_can_fire(play, unit) && !kit_is_unarmed(kit);
    mapper->presses_on = kit_is_troops(kit) || survey->intent.stake != 0;
    Dist enemy = survey->nearest == NONE ? DIST_NEVER : survey->contacts[survey->nearest].distance;
    /* One who could fire after moving gives that up only when nothing would be in range. */
    bool dashing = mapper->dash && (!mapper->fires || enemy > kit->reach + mapper->brisk);
    Dist allowance = mapper->bogged ? mapper->slow : mapper->brisk + (dashing ? mapper->dash : 0);
    mapper->walker = (Walker){play->game->board, &ea_charts(play)->slow[mapper->mover], NULL, 0};
    /* Guns, individuals and those who are busy look only at the way to the goal. */
    bool roams = ea_thorough(play, unit) || (!busy && (kit_is_troops(kit) || kit_is_vehicle(kit)));
    Move moves[MOVES];
    int count = survey_moves(survey, &mapper->walker, allowance, whim, moves, roams ? MOVES : 1);
    const Option *first = NULL;
    for (int i = 0; i < count; i++) {
        const Option *option = offer_move(mapper, &moves[i], dashing);
        if (!first) first = option;
    }
    /* The way to the goal at a walk, if a Dash would draw fire. */
    if (first && dashing && mapper->watchers && moves->spent + INCH > mapper->brisk &&
        overwatch_risk(mapper, first->to, true) > 0)
        offer_walk(mapper, moves->course);
    offer_pivot(mapper);
}

bool ea_offer_march(const Play *play, int unit, Options *options) {
    Point from = play->units[unit].at;
    int side = unit_side(play, unit);
    int enemy = units_nearest_enemy(play, side, from);
    if (enemy == NONE ||
        point_within(from, play->units[enemy].at,
                     kit_is_troops(ea_kit(play, unit)) ? FAR_OFF : SUPPORT_FAR_OFF) ||
        ea_own(play)->watchers[side_other(side)] || !ea_can_move(play, unit))
        return false;
    Intent intent = intent_of(play, unit, from);
    const int32_t *weight = intent.doctrine->weight;
    if (intent.zone == NONE || intent.cut_off || intent.sweeping ||
        weight[FEATURE_PROGRESS] <= weight[FEATURE_RISK])
        return false;
    bool dashing = ea_can_dash(play, unit);
    Dist allowance =
        stride_mean(ea_stride(play, unit, false)) + (dashing ? ea_params(play)->dash_bonus : 0);
    Walker walker = {play->game->board, &ea_charts(play)->brisk[ea_mover(play, unit)], NULL, 0};
    Move move = {
        .course = {intent.toward, DIST_NEVER, (int16_t)intent.zone, (int16_t)intent.mobility}};
    move_walk(&move, play->game, &walker, from, allowance);
    if (allowance == 0 || move.spent < allowance - INCH) return false;
    Option *option = options_add_move(options, ACT_MOVE, &move);
    option->arg[0] = dashing ? DASHING : 0;
    intent_rate_cost(&intent, int_max(intent.cost - move.spent, 0), option);
    option->feature[FEATURE_OBJECTIVE] = 0;
    return true;
}

/* The chance that the dice carry a unit so far `beyond` the end of a run. The ground is looked at
 * only if the run would be worth trying in good going. */
static int approach_chance(const Play *play, int unit, Approach *approach, Dist beyond) {
    int chance = stride_chance(ea_stride(play, unit, false), approach->length + beyond);
    if (chance == 0 || (chance < LONG_ODDS && !ea_thorough(play, unit))) return 0;
    ea_approach_trace(play, unit, approach);
    if (approach->barred) return 0;
    return approach->slow ? stride_chance(ea_stride(play, unit, true), approach->length + beyond)
                          : chance;
}

/* A melee is a trade: half of its own losses come off the damage, and all count as risk. */
static void offer_charge(Mapper *mapper, int target) {
    const Survey *survey = mapper->survey;
    const Play *play = survey->play;
    int unit = survey->unit;
    if (!ea_can_charge(play, unit, target)) return;
    int32_t losses[2];
    ea_melee_losses(play, unit, target, losses);
    if (losses[1] * HUNDREDTHS < losses[0] * BAD_ODDS_PERCENT && !ea_thorough(play, unit)) return;
    Approach approach = ea_approach_measure(play, unit, target, 0);
    int chance = approach_chance(play, unit, &approach, BASE);
    if (chance == 0) return;

    if (approach.length > ea_params(play)->woods_visibility &&
        !ea_sees_past_units(play, unit, target, survey->from, approach.mark))
        return;
    if (ea_charge_needs_test(play, unit))
        chance = by_chance(
            chance, chance_of(ea_morale_need(play, unit, -ea_params(play)->contact_test_penalty)));
    int32_t own = by_chance(ea_losses_worth(play, unit, losses[0]), chance);
    int32_t damage = by_chance(ea_losses_worth(play, target, losses[1]), chance);
    if (losses[1] > losses[0]) damage = percent_of(damage, SHOCK_PERCENT);
    venture(mapper, ACT_CHARGE, approach.stop, false, (Venture){target, damage - own / 2, own})
        ->arg[0] = ea_kit(play, unit)->traits & CLOSE_ORDER ? CLOSED_UP : 0;
}

static void offer_bombs(Mapper *mapper, int target) {
    const Survey *survey = mapper->survey;
    const Play *play = survey->play;
    int unit = survey->unit;
    if (!ea_can_bomb(play, unit, target, false)) return;
    Approach approach = ea_approach_measure(play, unit, target, ea_params(play)->bomb_range);
    bool moved = approach.length > 0;
    int chance = !moved                                  ? CERTAIN
                 : ea_can_bomb(play, unit, target, true) ? approach_chance(play, unit, &approach, 0)
                                                         : 0;
    if (chance == 0) return;
    int32_t losses = ea_bomb_losses(play, unit, target, moved);
    if (ea_params(play)->bombs && (!moved || ea_can_combine(play, unit))) {
        Prospect others = {approach.stop, play->units[target].at, .moved = moved};
        int share = ea_params(play)->carriers_per_thrower;
        losses += ea_fire_losses(play, unit, target, &others) * (share - 1) / share;
    }
    int32_t damage = by_chance(ea_losses_worth(play, target, losses), chance);
    venture(mapper, ACT_BOMB, approach.stop, false, (Venture){target, damage, 0});
}

static void offer_assaults(Mapper *mapper) {
    const Survey *survey = mapper->survey;
    const Play *play = survey->play;
    int unit = survey->unit;
    if (ea_kit(play, unit)->role > ROLE_CAVALRY) return;
    /* Beyond a good roll, it would only be a slow way of advancing. */
    Stride stride = ea_stride(play, unit, false);
    Dist reach = stride_mean(stride) + stride.dice * INCH + 2 * BASE;
    if (survey->nearest == NONE || survey->contacts[survey->nearest].distance > reach) return;
    int tried = 0;
    for (const Contact *enemy = survey->contacts;
         enemy < survey->contacts + survey->contact_count && tried < ASSAULTS; enemy++) {
        if (enemy->distance > reach) continue;
        tried++;
        offer_charge(mapper, enemy->unit);
        if (ea_kit(play, unit)->traits & BOMBS) offer_bombs(mapper, enemy->unit);
    }
}

/* Corrects the survey's figures for a unit that may fire after a move, or not even next turn. */
static void correct_move(const Mapper *mapper, Option *option) {
    const Survey *survey = mapper->survey;
    const Play *play = survey->play;
    int unit = survey->unit;
    if (kit_is_unarmed(ea_kit(play, unit))) option->feature[FEATURE_PROSPECT] = 0;
    if (ea_troop(play, unit)->limbered) option->feature[FEATURE_PROSPECT] /= 2;
    if (option->arg[0] & LEAVING && unit_exit_zone(play, unit, option->to) != NONE)
        intent_rate_exit(&survey->intent, option);
    if (!mapper->fires || option->target == NONE || option->arg[0] & DASHING) return;
    Prospect prospect = {option->to, play->units[option->target].at, .moved = true};
    if (ea_kit(play, unit)->has_fixed) prospect.facing = point_bearing(survey->from, option->to);
    option->feature[FEATURE_DAMAGE] = ea_fire_worth(play, unit, option->target, &prospect);
}

/* Rates every venture, and with them the place where the unit stands. */
static void rate_ventures(const Mapper *mapper) {
    const Survey *survey = mapper->survey;
    Options *options = mapper->options;
    Option *here = options_add(options, ACT_WAIT, NONE, survey->from);
    options->count--;
    for (Option *option = mapper->first; option <= here; option += SURVEY_MOVES)
        survey_rate_each(survey, 0, option, int_min((int)(here - option) + 1, SURVEY_MOVES));
    options->at->target = here->target;
    for (Option *option = mapper->first; option <= here; option++) {
        if (survey->intent.aim != AIM_EXIT) option->feature[FEATURE_PROGRESS] /= HASTE_DIVISOR;
        option->feature[FEATURE_COVER] *= COVER_MULTIPLE;
    }
    for (Option *option = options->at; option < mapper->first; option++) {
#pragma GCC unroll 8
        for (int f = 0; f < FEATURE_COUNT; f++) option->feature[f] += here->feature[f];
    }
    const Venture *known = mapper->ventures;
    for (Option *option = mapper->first; option < here; option++, known++) {
        option->feature[FEATURE_RISK] += known->risk;
        if (option->kind == ACT_MOVE) {
            correct_move(mapper, option);
            continue;
        }
        option->target = (int16_t)known->target;
        option->feature[FEATURE_DAMAGE] = known->damage;
        if (option->kind == ACT_CHARGE) option->feature[FEATURE_PROSPECT] /= 2;
    }
}

void ea_offer_moves(const Survey *survey, Rng *whim, Options *options) {
    const Play *play = survey->play;
    int unit = survey->unit;
    Mapper mapper;
    mapper.survey = survey;
    mapper.options = options;
    mapper.watchers = find_watchers(survey);
    mapper.count = 0;
    mapper.first = &options->at[options->count];
    offer_assaults(&mapper);
    bool moves = ea_can_move(play, unit);
    if (moves) {
        int32_t blow = 0;
        for (const Option *option = options->at + 1; option < mapper.first; option++)
            blow = int_max(blow, option->feature[FEATURE_DAMAGE]);
        for (int i = 0; i < mapper.count; i++) blow = int_max(blow, mapper.ventures[i].damage);
        offer_courses(&mapper, blow >= survey->worth / FAIR_SHOT, whim);
    }
    rate_ventures(&mapper);
    if (moves && survey->intent.aim == AIM_EXIT &&
        unit_exit_zone(play, unit, survey->from) != NONE) {
        Option *leave = ea_offer_here(options, ACT_MOVE, NONE);
        leave->course = (Course){survey->from, 0, NONE, 0};
        leave->arg[0] = LEAVING;
        intent_rate_exit(&survey->intent, leave);
    }
}
