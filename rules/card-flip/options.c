/* What a unit may do with its card. Targets are named afterwards, from where it ends.
 *
 * Walking a move costs more than rating it. So for `scripted`, moves are first rated where they
 * would end with nothing in the way, and only those that then look best are walked and, if need be,
 * rated again.
 */
#include "choosing.h"

enum {
    MOVES = 4,
    POSTED_MOVES = 2,
    ALL_MOVES = 6, /* for an agent that is not scripted */
    SPOTTER_MOVES = 4,
    CLOSE_ENOUGH = INCH / 8, /* a move that ends this near its guess keeps its rating */
};

static inline Option *add_move(CfChoosing *c, int kind) {
    Option *option = options_add_move(c->options, kind, &c->moves[c->move_count++]);
    option->arg[0] = true;
    return option;
}

static inline bool fords(const CfChoosing *c, const Move *move) {
    return move->touched & cf_charts(c->play->game)->river;
}

/* Ends a move clear of friends. False if that leaves no move. */
static inline bool make_room(const CfChoosing *c, Move *move) {
    if (c->ground.friends.count == 0 || fords(c, move)) return true;
    Point end = cf_find_room(c->play, &c->ground, c->survey.from, move->end);
    if (point_equal(end, move->end)) return true;
    move->corner = c->survey.from;
    move->end = end;
    return !point_equal(end, c->survey.from);
}

static void add_moves(CfChoosing *c, int kind, Rng *whim) {
    const Survey *survey = &c->survey;
    bool scripted = play_is_scripted(c->play, unit_side(c->play, c->unit));
    int most = !scripted ? ALL_MOVES : survey->intent.aim == AIM_STAY ? POSTED_MOVES : MOVES;
    /* Whether a move can leave the table hangs on just where it ends. */
    int count = (scripted && survey->intent.aim != AIM_EXIT ? survey_guess_moves : survey_moves)(
        survey, &c->ground.walker, c->ground.allowance, whim, c->moves, most);
    for (int i = 0; i < count; i++) {
        if (!make_room(c, &c->moves[i])) continue;
        if (i > c->move_count) c->moves[c->move_count] = c->moves[i];
        add_move(c, kind);
    }
}

static Option *add_guess(CfChoosing *c, int kind, Course course, Point end) {
    c->moves[c->move_count] =
        (Move){.course = course, .end = table_clamp(c->play->game->board, end), .guessed = true};
    return add_move(c, kind);
}

/* CF-MOVE-1: half speed, with the front armour still to the enemy. */
static void add_reverse(CfChoosing *c) {
    const Survey *survey = &c->survey;
    bool threatened = false;
    for (int i = 0; i < survey->contact_count && !threatened; i++)
        threatened = harm_share(survey->contacts[i].taken, survey->contacts[i].distance) > 0;
    Dist allowance = c->ground.allowance * cf_params(c->play->game)->reverse_percent / 100;
    if (!threatened || allowance <= INCH) return;
    Point way = point_step((Point){0, 0}, c->play->units[c->unit].facing + 180, allowance);
    Point end = point_add(survey->from, way);
    add_guess(c, CF_BACK_UP, (Course){point_add(end, way), allowance, NONE, 0}, end);
}

static void add_charges(CfChoosing *c) {
    const Game *game = c->play->game;
    const Survey *survey = &c->survey;
    if (survey->nearest == NONE) return;
    Dist reach = c->ground.allowance;
    Dist by_road = reach * cf_params(game)->road_percent / 100;
    if (survey->contacts[survey->nearest].distance > by_road + CF_CONTACT) return;
    if (table_terrain_among(game->board, survey->from, cf_charts(game)->road)) reach = by_road;
    for (const Contact *contact = survey->contacts;
         contact < survey->contacts + survey->contact_count; contact++) {
        if (contact->distance > reach + CF_CONTACT || cf_unit(game, contact->unit)->vehicle)
            continue;
        Point end = point_toward(contact->at, survey->from,
                                 int_min(contact->distance, CF_CONTACT - INCH / 8));
        add_guess(c, CF_CHARGE, (Course){end, DIST_NEVER, NONE, 0}, end)->arg[0] = contact->unit;
    }
}

/* Walks a guess. False if it turns out to be no move, or a charge that falls short. */
static bool walk_guess(CfChoosing *c, int i) {
    Move *move = &c->moves[i];
    const Option *option = &c->standing[1 + i];
    move_walk(move, c->play->game, &c->ground.walker, c->survey.from, c->ground.allowance);
    bool moves = make_room(c, move) && !point_within(move->end, c->survey.from, INCH / 8);
    if (option->kind != CF_CHARGE) return moves;
    return !fords(c, move) &&
           point_within(move->end, c->play->units[option->target].at, CF_CONTACT);
}

static void note_walk(const CfChoosing *c, const Move *move, Option *option) {
    if (move->guessed || fords(c, move) || c->troop->scattered ||
        point_equal(move->end, c->survey.from))
        return;
    CfWalked walked = {(int16_t)point_bearing(move->corner, move->end), true,
                       move->touched || move->blocked};
    memcpy(&option->arg[1], &walked, sizeof walked);
}

/* Rates again those that ended elsewhere, and takes out those that came to nothing. */
static void correct(CfChoosing *c, unsigned shifted, unsigned dropped) {
    Option *moved = c->standing + 1;
    Option again[CF_MOST_MOVES];
    int count = 0;
    for (unsigned set = shifted; set; set &= set - 1) again[count++] = moved[__builtin_ctz(set)];
    survey_rate_each(&c->survey, 100, again, count);
    for (count = 0; shifted; shifted &= shifted - 1) {
        int i = __builtin_ctz(shifted);
        moved[i] = again[count++];
        cf_weigh_move(c, &c->moves[i], &moved[i]);
        note_walk(c, &c->moves[i], &moved[i]);
    }
    for (int i = c->move_count - 1; dropped; i--) {
        if (!(dropped >> i & 1)) continue;
        dropped ^= 1U << i;
        c->options->count--;
        moved[i] = moved[--c->move_count];
        c->moves[i] = c->moves[c->move_count];
    }
}

/* Walks guesses, best first, until none is left that the unit's doctrine might pick. */
static void make_sure(CfChoosing *c) {
    int64_t scores[1 + CF_MOST_MOVES];
    unsigned shifted = 0;
    unsigned dropped = 0;
    agent_score_each(c->survey.intent.doctrine, c->standing, 1 + c->move_count, scores);
    for (int64_t sure = scores[0]; c->move_count > 0;) {
        int best = 1;
        for (int i = 2; i <= c->move_count; i++) {
            if (scores[i] > scores[best]) best = i;
        }
        int64_t score = scores[best];
        if (score < sure) break;
        Move *move = &c->moves[best - 1];
        Option *option = &c->standing[best];
        bool guessed = move->guessed;
        scores[best] = INT64_MIN;
        if (guessed && !walk_guess(c, best - 1)) {
            dropped |= 1U << (best - 1);
            continue;
        }
        bool holds =
            !guessed || (point_within(move->end, option->to, CLOSE_ENOUGH) && !fords(c, move));
        option->to = move->end;
        if (holds) {
            note_walk(c, move, option);
            sure = score;
        } else {
            shifted |= 1U << (best - 1);
        }
    }
    if (shifted | dropped) correct(c, shifted, dropped);
}

static void rate_all(CfChoosing *c) {
    survey_rate_each(&c->survey, 100, c->standing, 1 + c->move_count);
    cf_weigh_standing(c, c->standing);
    for (int i = 0; i < c->move_count; i++) cf_weigh_move(c, &c->moves[i], &c->standing[1 + i]);
}

static void offer_leaving(CfChoosing *c) {
    const Intent *intent = &c->survey.intent;
    if (intent->aim != AIM_EXIT || c->ground.allowance == 0) return;
    for (const Option *option = c->standing; option <= c->standing + c->move_count; option++) {
        bool stands = option == c->standing;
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

/* Whether there is nothing to weigh. */
static bool keeps_still(const Play *play, int unit) {
    const CfUnit *info = cf_unit(play->game, unit);
    if (!unit_on_board(play, unit)) return false;
    if (info->role == CF_GUN && info->move == 0) return !cf_has_tow(play, unit);
    return play_is_scripted(play, unit_side(play, unit)) &&
           (stands_fast(play, unit) || parks(play, unit));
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
    bool carried = play->units[unit].status == UNIT_CARRIED; /* CF-MOVE-2 */
    bool afoot = !carried && !c.info->vehicle;
    if (carried) cf_offer_riding_on(&c);
    c.standing = options_add(options, carried ? CF_DISMOUNT : CF_STAND, NONE, c.survey.from);
    add_moves(&c, carried ? CF_DISMOUNT : CF_MOVE, whim);
    if (c.info->armour != CF_SOFT) add_reverse(&c);
    if (afoot && (c.troop->scattered ? !c.troop->wet : c.info->role != CF_GUN)) add_charges(&c);
    rate_all(&c);
    make_sure(&c);
    offer_leaving(&c);
    if (afoot && !c.troop->scattered) cf_offer_mounting(&c);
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
    c.standing = options_add(&options, CF_STAND, NONE, at);
    int count = survey_moves(&c.survey, &c.ground.walker, c.ground.allowance, &whim, c.moves,
                             SPOTTER_MOVES);
    while (c.move_count < count) add_move(&c, CF_MOVE);
    rate_all(&c);
    for (Option *option = options.at + 1; option < options.at + options.count; option++) {
        if (table_sees(game->board, &game->sight, option->to, target))
            option->feature[FEATURE_SUPPORT] = unit_worth(play, master) / 4;
    }
    const Option *option = play_ask(play, &decision, &options, &whim);
    if (option->kind == CF_MOVE) cf_move(play, spotter, &option->course, c.ground.allowance, false);
}
