/* What a unit might do with its card: fire or work where it stands, or move, charge or leave. */
#include "rules/river-crossing/ai.h"

enum { RATED_CONTACTS = 2 };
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
        bool moves = way->kind == DO_MOVE && !point_equal(way->to, o->survey.from);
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

/* The unit that it fired on last time, if it stood to do so. */
static void recall_mark(const Outlook *o, Glance *glance) {
    const Troop *troop = o->troop;
    glance->units[0] = troop->mark;
    glance->count = troop->stood && troop->mark != NONE && unit_on_board(o->play, troop->mark);
}

/* Whether no enemy would change its course. */
static bool is_set(const Outlook *o, bool attacks) {
    const Troop *troop = o->troop;
    return troop->medium == AFLOAT || troop->medium == SWIMMING || troop->job != NONE ||
           troop->morale == SUPPRESSED || o->profile->smoke_only ||
           (attacks && o->profile->class == CLASS_GUN);
}

/* Whether the river is likely to lie between it and the enemy. */
static bool is_parted(const Outlook *o, bool attacks) {
    const RcCharts *charts = rc_charts(o->play);
    if (attacks) return rc_bank(charts, o->play->units[o->unit].at) == charts->home_bank;
    return charts->attacker != NONE && o->play->state->measures[UNITS_ACROSS] == 0;
}

/* Looks round, and returns the nearest enemy or NONE. One whose course is set does without the
 * survey's contacts, and so does one across the river that cannot yet come within range. */
static int look(Outlook *o, Glance *glance) {
    const Play *play = o->play;
    const Unit *unit = &play->units[o->unit];
    Survey *survey = &o->survey;
    bool attacks = unit->side == rc_charts(play)->attacker;
    bool set = is_set(o, attacks);
    if (set || (unit->goal != NONE && is_parted(o, attacks))) {
        int nearest = units_nearest_enemy(play, unit->side, unit->at);
        o->clearance = nearest == NONE ? 0 : point_dist(unit->at, play->units[nearest].at);
        if (set || o->clearance >
                       rc_post(play, o->unit)->reach + play->game->units[o->unit].ability.pace) {
            survey->play = play;
            survey->unit = o->unit;
            survey->from = unit->at;
            survey->worth = unit->worth;
            survey->contact_count = survey->crowd = 0;
            survey->nearest = survey->prey = survey->friend = NONE;
            survey->intent = intent_of(play, o->unit, unit->at);
            recall_mark(o, glance);
            return nearest;
        }
    }
    survey_open(survey, play, o->unit, unit->at);
    glance->count = survey->contact_count;
    for (int i = 0; i < survey->contact_count; i++)
        glance->units[i] = (int16_t)survey->contacts[i].unit;
    /* Places are rated by the weightiest few, who stand for the rest. */
    survey->crowd += survey->crowd * int_max(glance->count - RATED_CONTACTS, 0) / 4;
    survey->contact_count = int_min(glance->count, RATED_CONTACTS);
    o->clearance = survey->nearest == NONE ? 0 : survey->contacts[survey->nearest].distance;
    return survey->nearest == NONE ? NONE : survey->contacts[survey->nearest].unit;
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

/* A boat's fire is the same on the move, so its target is left until afterwards. */
static void offer_rest(const Outlook *o) {
    Trip rest = rc_trip_to(o->survey.from);
    Option *option = options_add(o->options, DO_MOVE, NONE, o->survey.from);
    option->feature[FEATURE_PROSPECT] = 1;
    rc_option_set_trip(option, &rest, false);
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
    Glance glance;
    glance.clearance = 0;
    options_add(options, DO_NOTHING, NONE, play->units[unit].at);
    bool moves = rc_can_move(play, unit);
    /* A Steady builder in its place has nothing better to do. */
    if (works && troop->job == work.bridge && troop->morale == STEADY &&
        rc_state(play)->bridges[work.bridge].site == work.site) {
        offer_work(&o, work);
        return;
    }
    if (!moves || (!works && o.holds_late && rc_sits_tight(play, unit, whim, &glance.clearance))) {
        recall_mark(&o, &glance);
        if (fires) rc_offer_fire(play, unit, intent_task_of(play, unit), &glance, options);
        if (works) offer_work(&o, work);
        /* One that stood to fire on a unit, and now finds nothing, thinks of moving after all. */
        if (!moves || options->count > 1 || !troop->stood || troop->mark == NONE) return;
        fires = false;
    }
    int16_t nearest = (int16_t)look(&o, &glance);
    glance.clearance = o.clearance;
    rc_steer(&o);
    o.flags = move_flags(&o);
    o.shot = NULL;
    if (fires && troop->medium == AFLOAT) {
        offer_rest(&o);
    } else if (fires) {
        rc_offer_fire(play, unit, o.survey.intent.task, &glance, options);
        o.shot = best_shot(options);
    }
    if (works) offer_work(&o, work);
    int first = options->count;
    rc_offer_moves(&o, whim);
    if (o.clearance <= rc_params(play)->charge_range + TOUCH && nearest != NONE &&
        rc_can_charge(play, unit)) {
        bool surveyed = o.survey.contact_count > 0;
        rc_offer_charges(&o, surveyed ? glance.units : &nearest, surveyed ? glance.count : 1);
    }
    bool leaves = o.survey.intent.aim == AIM_EXIT;
    /* Where it stands need not be rated against itself. */
    if (options->count > first || leaves) rc_rate_places(&o, first);
    if (leaves) offer_leaving(&o);
}
