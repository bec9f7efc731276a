/* What a unit may do with its card. Targets are named afterwards, from where it ends.
 *
 * Walking a move costs nearly as much as rating them all. So for `scripted`, moves are rated where
 * they would end with nothing in the way, and only the best is walked and offered.
 */
#include "choosing.h"

/* A move that ends this near its guess keeps its rating. */
enum { CLOSE_ENOUGH = INCH };

/* CF-MOVE-2 */
static bool gets_out(const CfChoosing *c) { return c->play->units[c->unit].status == UNIT_CARRIED; }

static Option *offer_move(CfChoosing *c, int lane) {
    int kind = gets_out(c)               ? CF_DISMOUNT
               : c->charging >> lane & 1 ? CF_CHARGE
               : c->backward >> lane & 1 ? CF_BACK_UP
                                         : CF_MOVE;
    Option *option = options_add_spot(c->options, kind, &c->spots, lane);
    option->arg[0] = true;
    option->course = cf_course(c, lane);
    if (!((c->walked & ~c->fording) >> lane & 1) || c->troop->scattered ||
        point_equal(option->to, c->survey.from))
        return option;
    CfWalked walked = {(int16_t)point_bearing(c->corners[lane], option->to), true,
                       c->hindered >> lane & 1};
    memcpy(&option->arg[1], &walked, sizeof walked);
    return option;
}

static void walk_all(CfChoosing *c) {
    for (unsigned set = c->spots.open & ~c->walked; set; set &= set - 1)
        cf_walk_spot(c, __builtin_ctz(set));
}

/* Walks guesses, best first, until the best is one that has been walked. */
static int find_best(CfChoosing *c) {
    /* On its last move, the least shortfall may leave it outside its goal. */
    Dist leeway = c->survey.intent.moves_left > 0 ? CLOSE_ENOUGH : 0;
    for (;;) {
        int lane = spots_best(&c->spots, c->spots.open, c->survey.intent.doctrine);
        if (c->walked >> lane & 1) return lane;
        Point guess = spots_at(&c->spots, lane);
        cf_walk_spot(c, lane);
        if (!(c->spots.open >> lane & 1)) continue;
        if (!(c->fording >> lane & 1) && point_within(guess, spots_at(&c->spots, lane), leeway))
            return lane;
        cf_weigh_again(c, lane);
    }
}

/* For `replay --why`: the moves that rate so far below the `best` that they cannot change the
 * choice. */
static void show_the_rest(CfChoosing *c, int best) {
    const Doctrine *doctrine = c->survey.intent.doctrine;
    int64_t chosen, score;
    agent_score_each(doctrine, &c->options->at[c->options->count - 1], 1, &chosen);
    for (unsigned set = c->spots.open & ~(1U << FAN_HERE | 1U << best); set; set &= set - 1) {
        agent_score_each(doctrine, offer_move(c, __builtin_ctz(set)), 1, &score);
        c->options->count -= score >= chosen - 100 - llabs(chosen) / 1000;
    }
}

static void offer_leaving(CfChoosing *c, const Option *first) {
    const Intent *intent = &c->survey.intent;
    if (intent->aim != AIM_EXIT || c->ground.allowance == 0) return;
    const Option *end = c->options->at + c->options->count;
    for (const Option *option = first; option < end; option++) {
        bool stands = option == first;
        if ((stands ? option->kind != CF_STAND
                    : option->kind == CF_CHARGE || option->kind == CF_BACK_UP) ||
            unit_exit_zone(c->play, c->unit, option->to) == NONE)
            continue;
        Option *leave = options_add(c->options, CF_LEAVE, NONE, option->to);
        leave->course = stands ? (Course){option->to, 0, NONE, 0} : option->course;
        if (!stands) intent_rate(c->play, intent, option->to, leave);
        intent_rate_exit(intent, leave);
    }
}

void cf_options(const Play *play, const Decision *decision, Rng *whim, Options *options) {
    int unit = decision->unit;
    if (decision->kind == CF_LEAD_COLUMN) {
        cf_column_options(play, unit, options);
        return;
    }
    /* `arg`: it is pinned to the spot by a result card. */
    if (decision->arg || cf_keeps_still(play, unit)) {
        options_add(options, CF_STAND, NONE, play->units[unit].at);
        return;
    }
    CfChoosing c;
    cf_choosing_open(&c, play, unit, options);
    if (gets_out(&c)) cf_offer_riding_on(&c);
    cf_lay_out(&c, whim);
    /* Whether a move can leave the table hangs on just where it ends. */
    bool thorough = !play_is_scripted(play, decision->side) || c.survey.intent.aim == AIM_EXIT;
    if (thorough) walk_all(&c);
    cf_weigh(&c);
    const Option *standing =
        options_add_spot(options, gets_out(&c) ? CF_DISMOUNT : CF_STAND, &c.spots, FAN_HERE);
    if (thorough) {
        for (unsigned set = c.spots.open & ~(1U << FAN_HERE); set; set &= set - 1)
            offer_move(&c, __builtin_ctz(set));
        offer_leaving(&c, standing);
    } else {
        int best = find_best(&c);
        if (best != FAN_HERE) offer_move(&c, best);
        if (play->log) show_the_rest(&c, best);
    }
    if (standing->kind == CF_STAND && !c.info->vehicle && !c.troop->scattered)
        cf_offer_mounting(&c);
}
