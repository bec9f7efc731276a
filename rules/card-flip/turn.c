/* The set-up, the turning of cards, and what an activation consists of. */
#include "fire.h"
#include "sim/ai/deploy.h"
#include "sim/ai/survey.h"

void cf_start(Play *play) {
    const Game *game = play->game;
    CfState *state = cf_state(play);
    state->last_wreck = state->last_scattered = state->lookout[0] = state->lookout[1] = NONE;
    for (int side = 0; side < SIDES; side++) {
        const CfSide *profile = game->sides[side].profile;
        state->defends[side] = profile->posture;
        state->unaware[side] = profile->unaware;
    }
    for (int u = 0; u < game->unit_count; u++) {
        const CfUnit *info = cf_unit(game, u);
        state->troops[u].build = (uint8_t)info->build;
        cf_fill_stands(&state->troops[u], info, unit_worth(play, u));
        state->troops[u].ranged_target = state->troops[u].sniped_target = NONE;
    }
    cf_column_form(play);
}

static void conceal_if_covered(Play *play, int unit) {
    cf_set_concealed(play, unit,
                     (cf_params(play->game)->pick_up || play->game->units[unit].hidden) &&
                         play->units[unit].cover != COVER_NONE);
}

static void set_up(Play *play) {
    const Game *game = play->game;
    if (cf_params(game)->pick_up) cf_pick_up(play);
    for (int side = 0; side < SIDES; side++) deploy_side(play, side);
    for (int u = 0; u < game->unit_count; u++) {
        if (!unit_on_board(play, u)) continue;
        CfTroop *troop = cf_troop(play, u);
        conceal_if_covered(play, u);
        troop->emplaced = cf_unit(game, u)->role == CF_WEAPONS;
    }
    for (int u = game->sides[0].first; u < game->sides[0].end; u++) {
        if (unit_on_board(play, u)) cf_look_round(play, u);
    }
}

static void begin_turn(Play *play) {
    CfState *state = cf_state(play);
    for (int u = 0, end = play->game->unit_count; u < end; u++) state->troops[u].acted = false;
    turn_begin(play);
    state->deck = (ColourDeck){{0, 0}};
    state->pondered[0] = state->pondered[1] = NONE;
    play_use(play, CF_TURN_3);
    for (int side = 0; side < SIDES; side++) cf_queue(play, side);
}

/* Passengers in a transport that has not come on have nothing to do. */
static inline bool can_act(const Play *play, int unit) {
    int status = play->units[unit].status;
    return !cf_troop(play, unit)->acted &&
           (status <= UNIT_ON_BOARD || (status == UNIT_CARRIED && unit_in_play(play, unit)));
}

static inline bool has_units_left(Play *play, int side) {
    CfState *state = cf_state(play);
    for (; state->next[side] < state->end[side]; state->next[side]++) {
        if (can_act(play, state->troops[state->next[side]].queued)) return true;
    }
    return false;
}

/* Whether a unit that cannot move has anything to decide. */
static bool has_work(const Play *play, int unit) {
    const Game *game = play->game;
    int enemy = units_nearest_enemy(play, unit_side(play, unit), play->units[unit].at);
    if (enemy != NONE &&
        point_within(play->units[enemy].at, play->units[unit].at, game->units[unit].reach))
        return true;
    return cf_unit(game, unit)->role == CF_GUN && cf_has_tow(play, unit);
}

/* Brings a waiting unit on, if its side wants it and it has reached the table. */
static bool come_on(Play *play, int unit) {
    CfTroop *troop = cf_troop(play, unit);
    Dist allowance = cf_allowance(play, unit);
    if (troop->behind >= int_max(allowance, 1)) {
        troop->behind -= allowance;
        return false;
    }
    Point at = cf_entry_point(play, unit);
    LOG(play, NONE, unit, "comes on at %s", game_point(play->game, at).text);
    cf_enter(play, unit, at);
    return true;
}

/* Does what the rules leave no choice in. False if that uses the card up. */
static bool open_activation(Play *play, int unit, Decision *decision) {
    CfTroop *troop = cf_troop(play, unit);
    *decision =
        (Decision){troop->in_column ? CF_LEAD_COLUMN : CF_ACT, unit_side(play, unit), unit, false};
    troop->acted = true;
    if (troop->in_column) return true;
    if (play->units[unit].status == UNIT_WAITING) return come_on(play, unit);
    /* CF-GLUB-2: those who suspect nothing stay in their trucks. */
    int carrier = play->units[unit].carrier;
    if (carrier != NONE && cf_troop(play, carrier)->in_column &&
        cf_state(play)->unaware[decision->side])
        return false;
    int forced = cf_forced(play, unit);
    if (forced != NONE) cf_obey_result(play, unit);
    if (forced == CF_DAZED || !unit_alive(play, unit)) return false;
    decision->arg = forced != NONE || troop->immobile;
    return !unit_on_board(play, unit) || (!decision->arg && cf_unit(play->game, unit)->move > 0) ||
           has_work(play, unit);
}

/* CF-TURN-1, CF-TURN-3: the first side is red. */
static int turn_card(Play *play) {
    bool left[SIDES] = {has_units_left(play, 0), has_units_left(play, 1)};
    if (left[0] != left[1]) return left[1];
    if (!left[0]) return NONE;
    return deck_turn_colour(&cf_state(play)->deck, play_cards(play));
}

/* A side thinks of its own events at its first card, and whenever it has lost a unit. Returns
 * whether it did. */
static inline bool ponder(Play *play, int side) {
    if (cf_state(play)->pondered[side] == play->state->on_board[side]) return false;
    events_offer(play, side);
    cf_state(play)->pondered[side] = play->state->on_board[side];
    return true;
}

bool cf_advance(Play *play, Decision *decision) {
    if (play->state->turn == 0) {
        set_up(play);
        begin_turn(play);
    }
    while (!play->state->over) {
        int side = turn_card(play);
        if (side == NONE) {
            /* A side with no card to come, or no unit left, still has its say. */
            for (int s = 0; s < SIDES; s++) ponder(play, s);
            if (play->game->contested) play_use(play, CF_SET_4);
            if (turn_end(play)) begin_turn(play);
            continue;
        }
        play_use(play, CF_TURN_1);
        if (ponder(play, side) && !has_units_left(play, side)) continue;
        int unit = cf_troop(play, cf_state(play)->next[side]++)->queued;
        if (!open_activation(play, unit, decision)) continue;
        play_activate(play, unit);
        return true;
    }
    return false;
}

static void travel(Play *play, int unit, const Option *option) {
    CfTroop *troop = cf_troop(play, unit);
    Point from = play->units[unit].at;
    bool moves = option->kind == CF_DISMOUNT ? option->arg[0] : option->kind != CF_STAND;
    /* Stands in the river, or on their way back to the unit, move even when it does not. */
    if (moves)
        cf_move_as_offered(play, unit, option);
    else if (troop->scattered)
        cf_move(play, unit, &(Course){from, 0, NONE, 0}, cf_allowance_left(play, unit), false);
    troop->behind = 0;
    troop->stood = option->kind == CF_STAND ? (uint8_t)(troop->stood + 1) : 0;
    if (play->units[unit].riders > 0)
        troop->stalled = option->feature[FEATURE_PROGRESS] <= 0 ||
                         point_within(from, play->units[unit].at, cf_params(play->game)->foot_move);
}

/* After any move: spotting, and then melee or fire. */
__attribute__((always_inline)) static inline void fight(Play *play, const Decision *decision,
                                                        const Option *option, bool moved) {
    int unit = decision->unit;
    const CfUnit *info = cf_unit(play->game, unit);
    if (!moved && info->vehicle && info->reach == 0) return;
    CfScan scan;
    cf_scan(play, unit, &scan);
    bool news = false;
    if (moved && (scan.may_notice || !play->units[unit].known)) news = cf_look_round(play, unit);
    int enemy = scan.may_touch && !info->vehicle && (moved || option->kind == CF_CHARGE)
                    ? cf_contact(play, unit)
                    : NONE;
    if (enemy != NONE) {
        bool chosen = option->kind == CF_CHARGE && point_within(play->units[option->target].at,
                                                                play->units[unit].at, CF_CONTACT);
        cf_melee(play, unit, chosen ? option->target : enemy);
        return;
    }
    int spotter = play->game->units[unit].attendant;
    if (spotter != NONE && unit_on_board(play, spotter)) {
        Point post = play->units[spotter].at;
        cf_observe(play, spotter);
        news |= !point_equal(post, play->units[spotter].at);
    }
    if (info->reach == 0 || cf_state(play)->unaware[decision->side]) return;
    if (news) cf_scan(play, unit, &scan);
    cf_open_fire(play, unit, &scan.in_reach, !info->vehicle || (!moved && !decision->arg));
}

void cf_apply(Play *play, const Decision *decision, const Option *option) {
    int unit = decision->unit;
    const CfUnit *info = cf_unit(play->game, unit);
    if (decision->kind == CF_LEAD_COLUMN) {
        cf_column_apply(play, unit, option);
        return;
    }
    if (option->kind == CF_MOUNT) cf_mount(play, unit, option->target);
    if (option->kind != CF_STAND && option->kind != CF_MOUNT &&
        play->units[unit].status == UNIT_CARRIED)
        cf_dismount(play, unit);
    /* Unlimbering takes the gun's turn (CF-MOVE-2). */
    if (!unit_on_board(play, unit) || (option->kind == CF_DISMOUNT && info->role == CF_GUN)) return;
    Point from = play->units[unit].at;
    travel(play, unit, option);
    /* Being pinned by a result card is no sign that the place is a good one. */
    if (decision->arg) cf_troop(play, unit)->stood = 0;
    if (!unit_on_board(play, unit)) return;
    if (option->kind == CF_LEAVE && unit_exit_zone(play, unit, play->units[unit].at) != NONE) {
        unit_exit(play, unit);
        return;
    }
    fight(play, decision, option, !point_equal(from, play->units[unit].at));
}

/* The order of the enemy's cards, and its ranging, follow from where its hidden units are. */
void cf_sample(Play *play, int side, Rng *rng) {
    const Game *game = play->game;
    const Side *enemy = &game->sides[side_other(side)];
    for (int u = enemy->first; u < enemy->end; u++) {
        CfTroop *troop = cf_troop(play, u);
        if (play->units[u].known || !unit_on_board(play, u)) continue;
        if (cf_params(game)->pick_up) {
            int entry = cf_state(play)->entry;
            const Zone *zone = cf_state(play)->defends[side]
                                   ? &game->zones[entry]
                                   : &cf_charts(game)->defences[(entry + 2) % EDGE_COUNT];
            unit_move(play, u, game->board->space->pick(game->board, zone, rng));
            play->units[u].facing =
                (int16_t)point_bearing(play->units[u].at, game->zones[entry].centre);
        }
        conceal_if_covered(play, u);
        troop->scattered = false;
        troop->wet = troop->stood = 0;
        cf_reappraise(play, u);
    }
    cf_state(play)->lookout[0] = cf_state(play)->lookout[1] = NONE;
    cf_queue(play, side_other(side));
}
