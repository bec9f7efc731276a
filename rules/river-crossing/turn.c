/* The set-up, and the turn (RC-TURN-1, RC-TURN-3): smoke, reserves, cards and chance; then each
 * unit recovers, moves, fires and fights on its one card; then the dice for arrivals. */
#include <stdlib.h>

#include "rules/river-crossing/ai.h"

enum { QUARTER = COMPASS / 4 };

/* RC-ORG-4, RC-ORG-5. An observer is of its gun's grade. */
static Grade roll_grade(Play *play, int unit) {
    const RcParams *params = rc_params(play);
    int master = play->game->units[unit].master;
    if (master != NONE) return rc_troop(play, master)->grade;
    if (rc_profile(play, unit)->grade != GRADE_RANDOM) return rc_profile(play, unit)->grade;
    play_stream(play, unit, FOR_GRADE);
    int roll = play_d6(play);
    rc_troop(play, unit)->grade_roll = (uint8_t)roll;
    return roll >= params->veteran_from   ? VETERAN
           : roll >= params->regular_from ? REGULAR
                                          : IRREGULAR;
}

/* What rc_start settled before there was a log. */
static void log_start(Play *play) {
    for (int u = 0; u < play->game->unit_count; u++) {
        const Troop *troop = rc_troop(play, u);
        if (troop->grade_roll)
            LOG(play, RC_ORG_5, u, "rolls %d and is %s", troop->grade_roll,
                rc_grade_name(troop->grade));
        if (troop->shares)
            LOG(play, RC_BOAT_1, u, "starts with the boat of %s",
                unit_name(play, rc_post(play, u)->mate));
    }
}

void rc_start(Play *play) {
    const RcCharts *charts = rc_charts(play);
    RcState *state = rc_state(play);
    for (int b = 0; b < MAX_BRIDGES; b++) state->bridges[b].site = NONE;
    for (int u = 0; u < play->game->unit_count; u++) {
        state->troops[u] = (Troop){.bridge = NONE, .job = NONE};
        state->troops[u].grade = (uint8_t)roll_grade(play, u);
        if (unit_on_board(play, u)) rc_settle(play, u);
    }
    if (charts->attacker == NONE) return;
    rc_join_boats(play, charts->attacker);
    state->shells[charts->attacker] = state->shells_unfired[charts->attacker] =
        rc_params(play)->special_shells; /* RC-SHELL-2 */
}

/* Those with a job on a bridge have first choice of the ground. */
static void deploy_army(Play *play, int side) {
    const Side *own = &play->game->sides[side];
    for (int pass = 0; pass < 2; pass++) {
        for (int u = own->first; u < own->end; u++) {
            if (play->game->units[u].placement == PLACE_DEPLOY &&
                play->units[u].status == UNIT_WAITING && (pass || rc_troop(play, u)->job != NONE))
                rc_deploy(play, u);
        }
    }
    rc_join_boats(play, side);
}

/* RC-DEP-1: the attackers see the defenders set up. With no attacker, neither side sees. */
static void set_up(Play *play) {
    const RcCharts *charts = rc_charts(play);
    int first = charts->defender != NONE ? charts->defender : 0;
    if (play->log) log_start(play);
    deploy_army(play, first);
    if (charts->defender != NONE) units_reveal_deployed(play);
    rc_assign_jobs(play);
    deploy_army(play, side_other(first));
    units_reveal_deployed(play);
    play_stream(play, NONE, FOR_WIND);
    rc_roll_wind(play, RC_SMOKE_3);
}

static void open_turn(Play *play) {
    const RcCharts *charts = rc_charts(play);
    RcState *state = rc_state(play);
    state->mud = false;
    for (int b = 0; b < MAX_BRIDGES; b++) state->bridges[b].worked = false;
    for (int side = 0; side < SIDES; side++) {
        state->shells[side] += state->shells_handed[side]; /* RC-SHELL-1 */
        state->shells_handed[side] = 0;
    }
    for (Troop *troop = state->troops, *end = troop + play->game->unit_count; troop < end;
         troop++) {
        troop->fresh = troop->stalled = troop->skips = troop->acted = false;
        troop->haste = STILL;
    }
    turn_begin(play);
    if (play->state->over) return;
    play_use(play, RC_TURN_1);
    rc_drift_smoke(play);
    if (charts->defender != NONE) {
        int off = abs(state->wind - charts->edge[charts->defender] * QUARTER);
        rc_count(play, WIND_TOWARD_DEFENDERS, int_min(off, COMPASS - off) <= QUARTER / 2);
    }
    rc_bring_on(play);
    rc_assign_jobs(play);
    rc_deal(play);
}

/* Measures a side's losses, its reserves and its progress. */
static void take_stock(Play *play, int side) {
    const RcCharts *charts = rc_charts(play);
    int32_t *measures = play->state->measures;
    bool attacks = side == charts->attacker;
    int left = 0;
    for (int u = play->game->sides[side].first, end = play->game->sides[side].end; u < end; u++) {
        const Post *post = &charts->posts[u];
        left += post->weight * play->units[u].strength;
        if (post->card == NONE) {
            /* An observer has no card but its gun's. */
            if (unit_on_board(play, u) && !unit_alive(play, play->game->units[u].master))
                unit_exit(play, u);
        } else if (play->units[u].status == UNIT_WAITING) {
            measures[RESERVES_ABSENT] += post->diced;
        } else if (attacks && rc_troop(play, u)->medium == ON_LAND && unit_in_play(play, u)) {
            measures[UNITS_ACROSS] += rc_bank(charts, play->units[u].at) != charts->home_bank;
        }
    }
    int whole = charts->figures[side];
    if (charts->attacker != NONE && whole > 0)
        measures[attacks ? ATTACKER_LOSS_PERCENT : DEFENDER_LOSS_PERCENT] =
            PERCENT * (whole - left) / whole;
}

static bool close_turn(Play *play) {
    bool more = play->state->turn < play->state->last_turn;
    if (more) rc_roll_arrivals(play);
    play->state->measures[UNITS_ACROSS] = play->state->measures[RESERVES_ABSENT] = 0;
    for (int side = 0; side < SIDES; side++) take_stock(play, side);
    if (more && play->state->turn == rc_params(play)->lunch_after) {
        LOG_HEADING(play, "Lunch");
        play_stream(play, NONE, FOR_WIND);
        rc_roll_wind(play, RC_SMOKE_3);
    }
    if (play->game->contested) play_use(play, RC_SCEN_7);
    for (int side = 0; side < SIDES && more; side++) events_offer(play, side);
    return turn_end(play);
}

/* Puts one of the lesser choices to a unit's side. */
static inline Option ask(Play *play, DecisionKind kind, int unit) {
    Decision decision = {kind, unit_side(play, unit), unit, 0};
    Rng whim = play_whim(play, &decision);
    Options options;
    options.count = 0;
    if (kind == DECIDE_OBSERVER) {
        rc_observer_options(play, unit, &whim, &options);
    } else if (kind == DECIDE_DISMOUNT) {
        rc_dismount_options(play, unit, &options);
    } else {
        options_add(&options, DO_NOTHING, NONE, play->units[unit].at);
        rc_offer_fire(play, unit, intent_task_of(play, unit), 0, &options);
    }
    return *play_ask(play, &decision, &options, &whim);
}

/* Recovery, and flight if that fails. Returns whether the unit is still its player's to command. */
static bool steady_up(Play *play, int unit) {
    if (rc_troop(play, unit)->morale == STEADY) return true;
    play_stream(play, unit, FOR_RECOVERY);
    rc_recover(play, unit);
    if (rc_troop(play, unit)->morale != RUNNING) return true;
    if (unit_on_board(play, unit)) rc_run_away(play, unit);
    return false;
}

static void make_move(Play *play, int unit, const Option *option) {
    Trip trip = rc_option_trip(option);
    int32_t flags = option->arg[0];
    if (flags & MOVE_MARCHES)
        rc_march(play, unit, &trip, flags & MOVE_HURRIES,
                 (March){option->to, flags & MOVE_ROUGH, flags & MOVE_FAR});
    else
        rc_move(play, unit, &trip, flags & MOVE_HURRIES);
}

/* RC-ORG-5: an observer moves on its gun's card. */
static void move_observer(Play *play, int gun) {
    int observer = play->game->units[gun].attendant;
    if (observer == NONE || !unit_on_board(play, observer) || !steady_up(play, observer) ||
        !rc_can_move(play, observer))
        return;
    Option option = ask(play, DECIDE_OBSERVER, observer);
    Troop *troop = rc_troop(play, observer);
    troop->stood = !troop->stood && option.kind == DO_NOTHING;
    if (option.kind == DO_MOVE) make_move(play, observer, &option);
}

/* One that cannot move has a choice if an enemy or a bridge is in range. */
static bool has_choice(const Play *play, int unit) {
    if (rc_can_move(play, unit)) return true;
    if (!rc_can_fire(play, unit, rc_troop(play, unit)->haste) || play->units[unit].vigour == 0)
        return false;
    int side = unit_side(play, unit);
    Point at = play->units[unit].at;
    Dist reach = rc_reach(play, unit);
    for (int b = 0; side == rc_charts(play)->defender && b < rc_params(play)->bridges; b++) {
        if (rc_state(play)->bridges[b].parts && point_within(at, rc_site(play, b)->ends[1], reach))
            return true;
    }
    int nearest = units_nearest_enemy(play, side, at);
    return nearest != NONE && point_within(at, play->units[nearest].at, reach);
}

/* A unit's card comes up. Returns whether its player has a decision to make. */
static bool take_card(Play *play, int unit) {
    static const char *const suits[] = {"clubs", "diamonds", "hearts", "spades"};
    Troop *troop = rc_troop(play, unit);
    /* RC-UMP-2: one that was lost and has come back since the deal holds no card. */
    if (!unit_in_play(play, unit) || troop->card.rank == 0) return false;
    troop->acted = true;
    /* An event that removes an HQ leaves its boat to the team that shared it. */
    if (troop->shares && !unit_on_board(play, rc_post(play, unit)->mate)) {
        troop->shares = false;
        troop->boat = true;
    }
    if (troop->skips) return false;
    bool commanded = troop->morale == STEADY || steady_up(play, unit);
    move_observer(play, unit);
    if (!commanded) return false;
    if (!unit_on_board(play, unit)) {
        if (ask(play, DECIDE_DISMOUNT, unit).kind != DO_DISMOUNT) return false;
        /* Those who have ridden this turn have had their move. */
        troop->haste = rc_troop(play, play->units[unit].carrier)->haste;
        rc_dismount(play, unit);
        LOG(play, RC_MOVE_2, unit, "gets out");
    }
    if (!has_choice(play, unit)) return false;
    play_activate(play, unit);
    bool joker = troop->card.rank == CARD_JOKER;
    LOG(play, RC_CARD_1, unit, "acts on the %s%s%s", card_rank_name(troop->card.rank),
        joker ? "" : " of ", joker ? "" : suits[troop->card.suit]);
    return true;
}

bool rc_advance(Play *play, Decision *decision) {
    RcState *state = rc_state(play);
    if (play->state->turn == 0) {
        set_up(play);
        open_turn(play);
    }
    while (!play->state->over) {
        while (state->next < state->order_count) {
            int unit = rc_order(play)[state->next++];
            if (!take_card(play, unit)) continue;
            *decision = (Decision){DECIDE_ACTION, unit_side(play, unit), unit, 0};
            return true;
        }
        if (close_turn(play)) open_turn(play);
    }
    return false;
}

static void shoot(Play *play, int unit, const Option *option) {
    Shot shot = rc_option_shot(play, unit, option);
    rc_fire(play, &shot);
}

static void choose_and_shoot(Play *play, int unit) {
    Option fire = ask(play, DECIDE_FIRE, unit);
    if (fire.kind != DO_NOTHING) shoot(play, unit, &fire);
}

static void leave(Play *play, int unit) {
    int mate = rc_boat_mate(play, unit);
    rc_lose_boat(play, unit);
    unit_exit(play, unit);
    if (mate != NONE && unit_exit_zone(play, mate, play->units[mate].at) != NONE)
        unit_exit(play, mate);
    else if (mate != NONE)
        rc_troop(play, mate)->boat = true;
}

static void move_and_fire(Play *play, int unit, const Option *option) {
    make_move(play, unit, option);
    if ((option->arg[0] & MOVE_LEAVES) &&
        unit_exit_zone(play, unit, play->units[unit].at) != NONE) {
        leave(play, unit);
    } else if (!(option->arg[0] & MOVE_QUIET) &&
               rc_can_fire(play, unit, rc_troop(play, unit)->haste)) {
        choose_and_shoot(play, unit);
    }
}

void rc_apply(Play *play, const Decision *decision, const Option *option) {
    int unit = decision->unit;
    Work work;
    rc_note_choice(play, unit, option);
    switch (option->kind) {
    case DO_MOVE: move_and_fire(play, unit, option); break;
    case DO_REST: choose_and_shoot(play, unit); break;
    case DO_FIRE:
    case DO_FIRE_PART:
    case DO_SMOKE: shoot(play, unit, option); break;
    case DO_CHARGE: rc_charge(play, unit, option->target); break;
    case DO_LEAVE: leave(play, unit); break;
    case DO_BUILD:
        if (rc_find_work(play, unit, &work)) rc_build(play, unit, &work);
        break;
    default: break;
    }
}

/* With its passengers'. */
static int holding_figures(const Play *play, int unit) {
    int figures = rc_troop(play, unit)->morale == RUNNING
                      ? 0
                      : rc_figures(play, unit, play->units[unit].strength);
    if (play->units[unit].riders == 0) return figures;
    for (EACH_RIDER(play, unit, rider)) figures += holding_figures(play, rider);
    return figures;
}

/* RC-SCEN-7 */
int rc_holder(const Play *play, int zone) {
    int figures[SIDES] = {0, 0};
    const Zone *area = &play->game->zones[zone];
    Point middle = {(area->low.x + area->high.x) / 2, (area->low.y + area->high.y) / 2};
    Nearby near;
    units_near(play, NONE, (Disc){middle, point_dist(middle, area->high) + 1}, &near);
    for (int i = 0; i < near.count; i++) {
        int u = near.units[i];
        if (game_in_zone(play->game, zone, play->units[u].at))
            figures[unit_side(play, u)] += holding_figures(play, u);
    }
    return figures[0] == figures[1] ? rc_charts(play)->defender : figures[1] > figures[0];
}
