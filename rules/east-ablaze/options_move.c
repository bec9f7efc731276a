/* Options to move, charge and bomb. */
#include "rules/east-ablaze/tactics.h"

enum {
    MOVES = 3,
    BUSY_MOVES = 2,
    FAIR_SHOT = 10, /* one worth this fraction of the firer */
    ASSAULTS = 2,
    DASH_RISK_PERCENT = 120, /* of an ordinary volley, from Overwatch */
    WALK_RISK_PERCENT = 60,

    PIVOT = INCH, /* a vehicle turns by driving this far */
    LEAST_MOVE = INCH / 2,
    STEP_BACK = 4 * INCH,
};

/* What a unit's moves are built from. */
typedef struct Mapper {
    const Survey *survey;
    Options *options;
    Way way;
    Dist brisk, slow, dash; /* mean moves, and the bonus if it may Dash */
    bool bogged;            /* it starts in difficult going */
    bool fires;             /* it may shoot after moving */
} Mapper;

static int32_t overwatch_risk(const Survey *survey, Point to, bool dashing) {
    const Play *play = survey->play;
    if (ea_own(play)->watchers[side_other(unit_side(play, survey->unit))] == 0) return 0;
    int32_t risk = 0;
    for (const Contact *enemy = survey->contacts; enemy < survey->contacts + survey->contact_count;
         enemy++) {
        const Troop *troop = ea_troop(play, enemy->unit);
        if (!troop->watching || troop->watch_fired) continue;
        int32_t taken = by_chance(enemy->take, harm_share(enemy->taken, point_dist(to, enemy->at)));
        if (taken && ea_sees(play, to, enemy->at)) risk += taken;
    }
    return percent_of(risk, dashing ? DASH_RISK_PERCENT : WALK_RISK_PERCENT);
}

static void walk_as(Mapper *mapper, const Course *course, const Mobility *mobility, Dist allowance,
                    Walk *walk) {
    mapper->way.walker.mobility = mobility;
    course_walk(mapper->survey->play->game, &mapper->way.walker, course, mapper->survey->from,
                allowance, walk);
}

/* Corrects the survey's figures for a unit that may fire after the move, or not even next turn. */
static void rate_fire(const Mapper *mapper, Option *option) {
    const Survey *survey = mapper->survey;
    const Play *play = survey->play;
    if (kit_is_unarmed(ea_kit(play, survey->unit))) option->feature[FEATURE_PROSPECT] = 0;
    if (ea_troop(play, survey->unit)->limbered) option->feature[FEATURE_PROSPECT] /= 2;
    if (!mapper->fires || option->target == NONE || option->arg[0] & DASHING) return;
    Prospect prospect = {option->to, play->units[option->target].at,
                         point_bearing(survey->from, option->to), .moved = true};
    option->feature[FEATURE_DAMAGE] = ea_fire_worth(play, survey->unit, option->target, &prospect);
}

/* EA-MOVE-1: a course into difficult going is taken slowly, or briskly as far as its edge. */
static void offer_move(Mapper *mapper, const Move *move, bool dashing) {
    const Survey *survey = mapper->survey;
    const Play *play = survey->play;
    const Charts *charts = ea_charts(play);
    int unit = survey->unit;
    bool slow = mapper->bogged;
    Walk walk = {
        .end = move->end, .spent = move->spent, .count = 2, .points = {survey->from, move->end}};
    if (!slow && move->touched & charts->difficult) {
        int mover = ea_mover(play, unit);
        walk_as(mapper, &move->course, &charts->brisk[mover],
                mapper->brisk + (dashing ? mapper->dash : 0), &walk);
        slow = walk.spent < mapper->slow - BASE / 2;
        if (slow) walk_as(mapper, &move->course, &charts->slow[mover], mapper->slow, &walk);
    }

    ea_walk_settle(play, unit, &walk);
    if (point_within(walk.end, survey->from, LEAST_MOVE)) return;
    if (ea_balks_at(play, unit, walk.end)) return;
    dashing = dashing && !slow;
    Option *option = options_add(mapper->options, ACT_MOVE, NONE, walk.end);
    option->course = move->course;
    option->arg[0] = (slow ? SLOWLY : 0) | (dashing ? DASHING : 0);
    /* Only troops press on beyond the place that was looked at. */
    if (!kit_is_troops(ea_kit(play, unit)) && survey->intent.stake == 0)
        option->course.limit = int_min(option->course.limit, walk.spent);
    survey_rate(survey, 0, option);
    rate_fire(mapper, option);
    option->feature[FEATURE_RISK] +=
        overwatch_risk(survey, walk.end, dashing && walk.spent > mapper->brisk);
    if (survey->intent.aim != AIM_EXIT || move->course.zone != survey->intent.zone) return;
    option->arg[0] |= LEAVING;
    if (unit_exit_zone(play, unit, walk.end) != NONE) intent_rate_exit(&survey->intent, option);
}

static void offer_course(Mapper *mapper, Course course, bool dashing) {
    const Play *play = mapper->survey->play;
    Walk walk;
    walk_as(mapper, &course, &ea_charts(play)->slow[ea_mover(play, mapper->survey->unit)],
            mapper->bogged ? mapper->slow : mapper->brisk + (dashing ? mapper->dash : 0), &walk);
    offer_move(
        mapper,
        &(Move){.course = course, .end = walk.end, .spent = walk.spent, .touched = walk.touched},
        dashing);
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
        offer_course(mapper, (Course){prey, PIVOT, NONE, 0}, false);
}

void ea_offer_moves(const Survey *survey, Rng *whim, Options *options) {
    const Play *play = survey->play;
    const Charts *charts = ea_charts(play);
    int unit = survey->unit;
    Mapper mapper;
    mapper.survey = survey;
    mapper.options = options;
    mapper.brisk = stride_mean(ea_stride(play, unit, false));
    mapper.slow = stride_mean(ea_stride(play, unit, true));
    mapper.bogged = ea_bogged(play, unit);
    mapper.dash = !mapper.bogged && ea_can_dash(play, unit) ? ea_params(play)->dash_bonus : 0;
    mapper.fires = ea_can_combine(play, unit) && ea_can_fire(play, unit) &&
                   !kit_is_unarmed(ea_kit(play, unit));
    bool dashing = mapper.dash && !mapper.fires;
    Dist allowance = mapper.bogged ? mapper.slow : mapper.brisk + (dashing ? mapper.dash : 0);
    ea_way_open(&mapper.way, play, unit, &charts->slow[ea_mover(play, unit)],
                allowance + mapper.dash);
    if (survey->intent.aim == AIM_EXIT && unit_exit_zone(play, unit, survey->from) != NONE) {
        Option *leave = ea_offer_here(options, ACT_MOVE, NONE);
        leave->course = (Course){survey->from, 0, NONE, 0};
        leave->arg[0] = LEAVING;
        intent_rate_exit(&survey->intent, leave);
    }
    /* One who has a fair shot or a charge looks only at the goal and at cover. */
    bool busy = false;
    for (int i = 0; i < options->count; i++)
        busy |= options->at[i].feature[FEATURE_DAMAGE] >= survey->worth / FAIR_SHOT;
    Move moves[MOVES];
    int count =
        survey_moves(survey, &mapper.way.walker, allowance, whim, moves, busy ? BUSY_MOVES : MOVES);
    int first = options->count;
    for (int i = 0; i < count; i++) offer_move(&mapper, &moves[i], dashing);

    /* The way to the goal at the other speed, where there is something to choose between them. */
    bool choice = options->count > first && mapper.dash && moves->spent + INCH > mapper.brisk &&
                  (mapper.fires ? survey->intent.stake > 0 || options->at[first].target == NONE
                                : overwatch_risk(survey, options->at[first].to, true) > 0);
    if (choice) offer_course(&mapper, moves->course, !dashing);
    offer_pivot(&mapper);
}

void ea_offer_step_back(const Play *play, int unit, Options *options) {
    Point to = point_toward(play->units[unit].at, play->game->sides[unit_side(play, unit)].home,
                            STEP_BACK);
    if (ea_can_move(play, unit) && !ea_balks_at(play, unit, to))
        options_add(options, ACT_MOVE, NONE, to)->course = (Course){to, DIST_NEVER, NONE, 0};
}

static Option *offer_approach(const Survey *survey, Options *options, Act act, int target,
                              const Approach *approach) {
    if (approach->length == 0) return ea_offer_here(options, act, target);
    Option *option = options_add(options, (int)act, NONE, approach->stop);
    survey_rate(survey, 0, option);
    option->target = (int16_t)target;
    option->feature[FEATURE_RISK] += overwatch_risk(survey, approach->stop, false);
    return option;
}

/* A melee is a trade: half of its own losses come off the damage, and all count as risk. */
static void offer_charge(const Survey *survey, int target, Options *options) {
    const Play *play = survey->play;
    int unit = survey->unit;
    if (!ea_can_charge(play, unit, target)) return;
    Approach approach = ea_approach(play, unit, target, 0);
    int chance = stride_chance(ea_stride(play, unit, approach.slow), approach.length + BASE);
    if (approach.barred || chance == 0) return;
    Point end = ea_nearest_place(play, target, survey->from);
    if (approach.length > ea_params(play)->woods_visibility &&
        !ea_sees_past_units(play, unit, target, survey->from, end))
        return;
    if (ea_charge_needs_test(play, unit))
        chance = by_chance(
            chance, chance_of(ea_morale_need(play, unit, -ea_params(play)->contact_test_penalty)));
    int32_t losses[2];
    ea_melee_losses(play, unit, target, losses);
    int32_t own = by_chance(ea_losses_worth(play, unit, losses[0]), chance);
    Option *option = offer_approach(survey, options, ACT_CHARGE, target, &approach);
    option->arg[0] = ea_kit(play, unit)->traits & CLOSE_ORDER ? CLOSED_UP : 0;
    option->feature[FEATURE_DAMAGE] =
        by_chance(ea_losses_worth(play, target, losses[1]), chance) - own / 2;
    option->feature[FEATURE_RISK] += own;
    option->feature[FEATURE_PROSPECT] /= 2;
}

static void offer_bombs(const Survey *survey, int target, Options *options) {
    const Play *play = survey->play;
    int unit = survey->unit;
    if (!ea_can_bomb(play, unit, target, false)) return;
    Approach approach = ea_approach(play, unit, target, ea_params(play)->bomb_range);
    bool moved = approach.length > 0;
    int chance =
        moved ? stride_chance(ea_stride(play, unit, approach.slow), approach.length) : CERTAIN;
    if (approach.barred || chance == 0 || !ea_can_bomb(play, unit, target, moved)) return;
    int32_t losses = ea_bomb_losses(play, unit, target, moved);
    if (ea_params(play)->bombs && (!moved || ea_can_combine(play, unit))) {
        Prospect others = {approach.stop, play->units[target].at, .moved = moved};
        int share = ea_params(play)->carriers_per_thrower;
        losses += ea_fire_losses(play, unit, target, &others) * (share - 1) / share;
    }
    offer_approach(survey, options, ACT_BOMB, target, &approach)->feature[FEATURE_DAMAGE] =
        by_chance(ea_losses_worth(play, target, losses), chance);
}

void ea_offer_assaults(const Survey *survey, Options *options) {
    const Play *play = survey->play;
    int unit = survey->unit;
    if (ea_kit(play, unit)->role > ROLE_CAVALRY) return;
    /* Beyond a good roll, it would only be a slow way of advancing. */
    Stride stride = ea_stride(play, unit, false);
    Dist reach = stride_mean(stride) + stride.dice * INCH + 3 * BASE;
    int tried = 0;
    for (const Contact *enemy = survey->contacts;
         enemy < survey->contacts + survey->contact_count && tried < ASSAULTS; enemy++) {
        if (enemy->distance > reach) continue;
        tried++;
        offer_charge(survey, enemy->unit, options);
        offer_bombs(survey, enemy->unit, options);
    }
}
