/* What a unit may do with its card. Targets are named afterwards, from where it ends.
 *
 * Walking a move costs nearly as much as rating them all. So for `scripted`, moves are rated where
 * they would end with nothing in the way, and only the best is walked and offered.
 */
#include "choosing.h"

/* A move that ends this near its guess keeps its rating. */
enum { CLOSE_ENOUGH = INCH };
enum { SETTLED_TURNS = 4 };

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
    for (;;) {
        int lane = spots_best(&c->spots, c->spots.open, c->survey.intent.doctrine);
        if (c->walked >> lane & 1) return lane;
        Point guess = spots_at(&c->spots, lane);
        cf_walk_spot(c, lane);
        if (!(c->spots.open >> lane & 1)) continue;
        if (!(c->fording >> lane & 1) &&
            point_within(guess, spots_at(&c->spots, lane), CLOSE_ENOUGH))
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

/* An empty truck that drives into the fight only leaves a wreck in its own side's way. So it parks
 * once it is two moves from its goal, and comes up in the last two turns, unless the game could end
 * sooner. */
static bool parks(const Play *play, int unit) {
    const CfUnit *info = cf_unit(play->game, unit);
    const Unit *self = &play->units[unit];
    if (info->role != CF_TRANSPORT || info->has_mg || self->riders > 0 || self->order != NONE ||
        play->state->last_turn - play->state->turn < 2)
        return false;
    for (int r = 0; r < play->game->victory_count; r++) {
        if (play->game->victory[r].when != AT_GAME_END) return false;
    }
    Intent intent = intent_of(play, unit, self->at);
    return intent.aim != AIM_EXIT && intent.cost <= 2 * intent.pace;
}

/* One that has been told to stay does, while it lies unseen or has no enemy within two moves. */
static bool stands_fast(const Play *play, int unit) {
    const Unit *self = &play->units[unit];
    if (!intent_stays(play, unit)) return false;
    int enemy = self->known ? units_nearest_enemy(play, self->side, self->at) : NONE;
    return enemy == NONE ||
           !point_within(play->units[enemy].at, self->at, 2 * cf_unit(play->game, unit)->move);
}

/* One that has chosen to stand in its goal thinks again only every few turns, and at the end. */
static bool is_settled(const Play *play, int unit) {
    if (cf_troop(play, unit)->stood % SETTLED_TURNS == 0 ||
        play->state->turn >= play->state->last_turn)
        return false;
    Intent intent = intent_of(play, unit, play->units[unit].at);
    return intent.cost == 0 && intent.aim != AIM_EXIT;
}

/* Whether there is nothing to weigh. */
static bool keeps_still(const Play *play, int unit) {
    const CfUnit *info = cf_unit(play->game, unit);
    if (!unit_on_board(play, unit)) return false;
    if (info->role == CF_GUN && info->move == 0) return !cf_has_tow(play, unit);
    return play_is_scripted(play, unit_side(play, unit)) &&
           (stands_fast(play, unit) || is_settled(play, unit) || parks(play, unit));
}

void cf_options(const Play *play, const Decision *decision, Rng *whim, Options *options) {
    int unit = decision->unit;
    if (decision->kind == CF_LEAD_COLUMN) {
        cf_column_options(play, unit, options);
        return;
    }
    /* `arg`: it is pinned to the spot by a result card. */
    if (decision->arg || keeps_still(play, unit)) {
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

void cf_observe(Play *play, int spotter) {
    const Game *game = play->game;
    int master = game->units[spotter].master;
    Point at = play->units[spotter].at;
    if (intent_stays(play, spotter)) return;
    int enemy = units_nearest_enemy(play, unit_side(play, spotter), play->units[master].at);
    if (enemy == NONE) return;
    Point target = play->units[enemy].at;
    if (!point_within(play->units[master].at, target, game->units[master].reach) ||
        table_sees(game->board, &game->sight, at, target))
        return;

    Decision decision = {CF_OBSERVE, unit_side(play, spotter), spotter, 0};
    Rng whim = play_whim(play, &decision);
    Options options;
    CfChoosing c;
    options.count = 0;
    cf_choosing_open(&c, play, spotter, &options);
    if (c.survey.intent.aim == AIM_STAY) return;
    c.survey.intent = (Intent){.aim = AIM_FIGHT,
                               .zone = NONE,
                               .toward = target,
                               .doctrine = c.survey.intent.doctrine,
                               .pace = 4 * c.info->move};
    intent_measure(play, &c.survey.intent, at);
    cf_lay_out(&c, &whim);
    cf_weigh(&c);
    Point places[LANES];
    for (int lane = 0; lane < LANES; lane++) places[lane] = spots_at(&c.spots, lane);
    for (unsigned set = table_sees_each(game->board, &game->sight, target, places, LANES); set;
         set &= set - 1)
        c.spots.feature[FEATURE_SUPPORT][__builtin_ctz(set)] = unit_worth(play, master) / 4;
    for (unsigned set = c.spots.open & ~c.charging; set; set &= set - 1) {
        int lane = __builtin_ctz(set);
        options_add_spot(&options, lane == FAN_HERE ? CF_STAND : CF_MOVE, &c.spots, lane);
    }
    const Option *option = play_ask(play, &decision, &options, &whim);
    if (option->kind == CF_MOVE)
        cf_move(play, spotter, &(Course){option->to, DIST_NEVER, NONE, 0}, c.ground.allowance,
                false);
}
