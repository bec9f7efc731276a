/* What a unit might do with its card: fire or work where it stands, or move, charge or leave. */
#include "rules/river-crossing/ai.h"

enum { PART_WORTH = 2000 }; /* of laying a part */

static void offer_work(const Outlook *o, Work work) {
    const Play *play = o->play;
    Option *option = options_add(o->options, DO_BUILD, NONE, play->units[o->unit].at);
    option->arg[0] = work.bridge * MAX_PARTS + work.part;
    /* Others leave the work to those who are told off for it, unless they are on the deck anyway.
     */
    bool planned = rc_state(play)->bridges[work.bridge].site == work.site;
    bool theirs = o->troop->job == work.bridge || o->troop->medium == ON_BRIDGE;
    int odds = o->troop->morale == JUMPY ? rc_odds(rc_params(play)->jumpy_builds_on, D6) : SURE;
    option->feature[FEATURE_SUPPORT] = planned && theirs ? PART_WORTH * odds / SURE : -PART_WORTH;
}

static const Option *best_shot(const Options *options) {
    const Option *best = NULL;
    int32_t most = 0;
    for (const Option *option = options->at + 1; option < options->at + options->count; option++) {
        int32_t worth = rc_shot_worth(option);
        if (worth <= most) continue;
        most = worth;
        best = option;
    }
    return best;
}

/* Offers to leave the table from where it stands, and after each move, where that would count. */
static void offer_leaving(const Outlook *o) {
    for (int i = 0, count = o->options->count; i < count; i++) {
        const Option *way = &o->options->at[i];
        bool moves = way->kind == DO_MOVE;
        if ((i > 0 && !moves) || unit_exit_zone(o->play, o->unit, way->to) == NONE) continue;
        Option *option = options_add(o->options, DO_NOTHING, NONE, way->to);
        *option = *way;
        if (moves)
            option->arg[0] |= MOVE_LEAVES;
        else
            option->kind = DO_LEAVE;
        option->feature[FEATURE_DAMAGE] = option->feature[FEATURE_RISK] = 0;
        intent_rate_exit(&o->survey.intent, option);
    }
}

/* What can be said of all its moves, from how far off the enemy is. */
static int32_t move_flags(const Outlook *o) {
    const Play *play = o->play;
    Dist spare = o->clearance - play->game->units[o->unit].ability.top_pace;
    if (spare <= rc_params(play)->drag_run / 4) return 0;
    bool quiet = spare > rc_reach(play, o->unit) &&
                 unit_side(play, o->unit) != rc_charts(play)->defender && !o->profile->smoke_only &&
                 o->survey.intent.task != TASK_SCREEN;
    return MOVE_CLEAR | quiet * MOVE_QUIET;
}

/* A boat's fire is the same on the move, and a vehicle's with a way to go to its bridge is little
 * less. Such a one leaves its target until afterwards. */
static bool fires_on_the_way(const Outlook *o) {
    const Intent *intent = &o->survey.intent;
    return o->troop->medium == AFLOAT ||
           (o->indirect && rc_is_vehicle(o->profile) && intent->cost - o->floor > intent->pace / 2);
}

void rc_options(const Play *play, const Decision *decision, Rng *whim, Options *options) {
    int unit = decision->unit;
    const Troop *troop = rc_troop(play, unit);
    Outlook o; /* too big to clear: each part is filled in before it is read */
    o.play = play;
    o.unit = unit;
    o.troop = troop;
    o.profile = rc_profile(play, unit);
    o.options = options;
    o.holds_late = troop->medium == ON_LAND && troop->job == NONE && rc_holds_late(play, unit);
    Work work;
    bool works = rc_builds(play, unit) && rc_find_work(play, unit, &work);
    bool fires = rc_can_fire(play, unit, troop->haste);
    options_add(options, DO_NOTHING, NONE, play->units[unit].at);
    /* A Steady builder in its place has nothing better to do. */
    if (works && troop->job == work.bridge && troop->morale == STEADY &&
        rc_state(play)->bridges[work.bridge].site == work.site) {
        offer_work(&o, work);
        return;
    }
    bool moves = rc_can_move(play, unit);
    int nearest = units_nearest_enemy(play, decision->side, play->units[unit].at);
    o.clearance =
        nearest == NONE ? DIST_NEVER : point_dist(play->units[unit].at, play->units[nearest].at);
    if (!moves || (!works && o.holds_late && rc_sits_tight(&o, whim))) {
        if (fires) rc_offer_fire(play, unit, intent_task_of(play, unit), o.clearance, options);
        if (works) offer_work(&o, work);
        /* One that stood to fire on a unit, and now finds nothing, thinks of moving after all. */
        if (!moves || options->count > 1 || !troop->stood || !troop->engaged) return;
        fires = false;
    }
    rc_look(&o, nearest);
    rc_steer(&o);
    o.flags = move_flags(&o);
    o.shot = NULL;
    if (fires && fires_on_the_way(&o)) {
        options_add(options, DO_REST, NONE, o.survey.from)->feature[FEATURE_PROSPECT] = 1;
    } else if (fires) {
        rc_offer_fire(play, unit, o.survey.intent.task, o.clearance, options);
        o.shot = best_shot(options);
        if (o.shot) rc_mind_target(&o);
    }
    if (works) offer_work(&o, work);
    int first = options->count;
    rc_offer_moves(&o, whim);
    if (o.clearance <= rc_params(play)->charge_range + TOUCH && rc_can_charge(play, unit))
        rc_offer_charges(&o);
    bool leaves = o.survey.intent.aim == AIM_EXIT;
    /* Where it stands need not be rated against itself. */
    if (options->count > first || leaves) rc_rate_places(&o, first);
    if (leaves) offer_leaving(&o);
}
