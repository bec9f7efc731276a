/* The set-up, the bag of order dice, and the end of a turn. */
#include "rules/tank-war/rules.h"
#include "sim/ai/deploy.h"
#include "sim/scenario/event.h"

void tw_crew_reset(Play *play, int unit) {
    const Kit *kit = tw_kit(play->game, unit);
    Crew *crew = tw_crew(play, unit);
    *crew = (Crew){
        .order = kit->role == ROLE_SPOTTER ? ORDER_DOWN : ORDER_NONE,
        .command = kit->profile->command,
        .ranged_target = NONE,
        .strikes = (uint8_t)kit->strikes,
    };
    for (int i = 0; i < MAX_MOUNTS; i++) crew->armed[i] = (uint8_t)kit->mounts[i].count;
    tw_rearm(play, unit);
}

/* A turn's draws from the bag come from one stream. */
static void shake_bag(Play *play) {
    play_stream(play, NONE, PURPOSE_BAG);
    tw_battle(play)->draws = *dice_stream(&play->dice);
}

void tw_start(Play *play) {
    Battle *battle = tw_battle(play);
    shake_bag(play);
    battle->snap_officer = battle->marker_bearer = battle->marker_zone = NONE;
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        const UnitInfo *info = &play->game->units[unit];
        tw_crew_reset(play, unit);
        if (unit_on_board(play, unit)) tw_settle(play, unit);
        if (info->hidden && (info->placement == PLACE_AT || info->placement == PLACE_DEPLOY)) {
            tw_crew(play, unit)->hidden = true;
            battle->hidden_count++;
        }
    }
}

/* TW-SCN-4: a hidden unit stands on the table for both players to see; it is only hard to hit. */
static void reveal_all(Play *play) {
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        if (!unit_on_board(play, unit)) continue;
        unit_reveal(play, unit);
        tw_settle(play, unit);
    }
}

static void deploy(Play *play, int side) {
    const Side *force = &play->game->sides[side];
    for (int unit = force->first; unit < force->end; unit++) {
        const UnitInfo *info = &play->game->units[unit];
        if (info->placement != PLACE_DEPLOY || play->units[unit].status != UNIT_WAITING) continue;
        Point at = tw_place_choose(play, unit, &play->game->zones[info->zone]);
        unit_place(play, unit, at, deploy_facing(play, unit, at));
        LOG(play, NONE, unit, "deploys at %s", game_point(play->game, at).text);
    }
}

static void set_up(Play *play) {
    for (int early = 1; early >= 0; early--) {
        for (int side = 0; side < SIDES; side++) {
            if (tw_force(play->game, side)->deploys_first == early) deploy(play, side);
        }
        if (!early || tw_force(play->game, 0)->deploys_first ||
            tw_force(play->game, 1)->deploys_first) {
            reveal_all(play);
        }
    }
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        if (unit_on_board(play, unit)) tw_scout(play, unit);
    }
}

/* TW-ORD-1, TW-SCN-2: reserves have dice, but not units that wait for an event, nor spotters. */
static inline bool has_die(const Play *play, int unit) {
    if (!unit_alive(play, unit) || tw_kit(play->game, unit)->role == ROLE_SPOTTER) return false;
    if (play->units[unit].status == UNIT_CARRIED) unit = play->units[unit].carrier;
    return unit_on_board(play, unit) || tw_kit(play->game, unit)->entry_turn != NONE;
}

static inline bool awaits_order(const Play *play, int unit) {
    return tw_crew(play, unit)->order == ORDER_NONE &&
           (unit_on_board(play, unit) || has_die(play, unit));
}

static void begin_turn(Play *play) {
    Battle *battle = tw_battle(play);
    turn_begin(play);
    tw_strikes_resolve(play);
    shake_bag(play);
    battle->snaps = 0;
    for (int side = 0; side < SIDES; side++) {
        const Side *force = &play->game->sides[side];
        battle->has_ordered[side] = false;
        battle->bag[side] = 0;
        for (int unit = force->first; unit < force->end; unit++) {
            battle->bag[side] = (int16_t)(battle->bag[side] + awaits_order(play, unit));
        }
    }
}

void tw_order_set(Play *play, int unit, OrderDie order) {
    int16_t *bag = &tw_battle(play)->bag[unit_side(play, unit)];
    Crew *crew = tw_crew(play, unit);
    if (crew->order == ORDER_NONE && *bag > 0) {
        --*bag;
        play_use(play, TW_ORD_6);
    }
    crew->order = (uint8_t)order;
}

/* TW-ORD-1, TW-ORD-5, TW-ED2-1 */
static void keep_or_rebag(Play *play, int unit) {
    const Params *params = tw_params(play->game);
    Crew *crew = tw_crew(play, unit);
    OrderDie order = (OrderDie)crew->order;
    crew->escaped = false;
    if (tw_kit(play->game, unit)->role == ROLE_SPOTTER) return;
    if (!unit_on_board(play, unit) || (order != ORDER_AMBUSH && order != ORDER_DOWN) ||
        !tw_ask(play, DECIDE_KEEP, unit, NONE, FEATURE_SUPPORT, tw_keep_worth(play, unit), 1)) {
        crew->order = ORDER_NONE;
        return;
    }
    RULE(play, TW_ORD_1, unit, "keeps its %s order", tw_order_name(order));
    if (order == ORDER_AMBUSH || crew->pins == 0) return;
    bool second = tw_second_edition(play->game);
    play_stream(play, unit, PURPOSE_TURN_END);
    tw_unpin(play, unit,
             second ? play_roll(play, params->kept_down_die_2e) : params->kept_down_pins);
    RULE(play, second ? TW_ED2_1 : TW_ORD_5, unit, "recovers to %d pins", crew->pins);
}

/* TW-TRN-3. All are judged before any is removed. */
static void remove_stranded(Play *play) {
    bool *stranded = play->scratch;
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        stranded[unit] = tw_kit(play->game, unit)->role == ROLE_TRANSPORT &&
                         unit_on_board(play, unit) && play->units[unit].riders == 0 &&
                         tw_stranded(play, unit, play->units[unit].at);
    }
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        if (!stranded[unit]) continue;
        RULE(play, TW_TRN_3, unit, "is empty and nearer the enemy than any friend");
        tw_destroy(play, unit, NONE, TW_TRN_3);
    }
}

static void end_turn(Play *play) {
    State *state = play->state;
    remove_stranded(play);
    tw_marker_update(play, NONE);
    if (state->turn == play->game->turns && play->game->max_turns > state->turn) {
        play_stream(play, NONE, PURPOSE_TURN_END);
        bool more = play_d6(play) >= tw_params(play->game)->extra_turn_roll;
        state->last_turn += more;
        RULE(play, TW_SCN_1, NONE, more ? "The game goes on for one more turn" : "Time is up");
    }
    bool goes_on = turn_end(play);
    for (uint64_t zones = play->game->contested; zones; zones &= zones - 1) {
        if (state->holder[__builtin_ctzll(zones)] != NONE) play_use(play, TW_SCN_5);
    }
    if (!goes_on) {
        for (int unit = 0; play->log && unit < play->game->unit_count; unit++) {
            if (tw_crew(play, unit)->command) LOG(play, TW_CMD_1, unit, "was a Command Vehicle");
        }
        return;
    }
    for (int unit = 0; unit < play->game->unit_count; unit++) keep_or_rebag(play, unit);
}

/* Whether it can take any order but Down. */
static inline bool has_choice(const Play *play, int unit) {
    const Crew *crew = tw_crew(play, unit);
    switch (play->units[unit].status) {
    case UNIT_CARRIED: return tw_may_dismount(play, unit);
    case UNIT_WAITING: return tw_may_enter(play, unit);
    default:
        return !crew->immobilised || crew->pins > 0 ||
               tw_kit(play->game, unit)->role != ROLE_TRANSPORT || crew->armed[0];
    }
}

enum { ACTS = 10, RIDES = -10, NO_DIE = INT32_MIN };

/* How soon an unordered unit should act, or NO_DIE. Those with shots to take or to dodge go first.
 * Passengers wait for their transport, unless it has done its part. */
static inline int32_t urgency(const Play *play, const Unit *u, const Crew *crew, int unit) {
    if (u->status == UNIT_ON_BOARD) return ACTS + crew->urge;
    if (u->status > UNIT_CARRIED || !has_die(play, unit)) return NO_DIE;
    if (u->status == UNIT_WAITING) return tw_may_enter(play, unit) ? ACTS + crew->urge : 0;
    const Crew *carrier = tw_crew(play, u->carrier);
    if (carrier->order == ORDER_NONE) return carrier->stalled ? 2 * ACTS + carrier->urge : RIDES;
    return tw_may_dismount(play, unit) ? ACTS + crew->urge : 0;
}

/* TW-ED2-2 */
static bool within_earshot(const Play *play, int officer, int unit) {
    return unit_on_board(play, unit) && point_within(play->units[officer].at, play->units[unit].at,
                                                     tw_leader_range(play->game, officer));
}

static inline void offer_unit(const Play *play, Options *options, int unit) {
    options_add(options, DEED_ACCEPT, unit, play->units[unit].at)->feature[FEATURE_PROSPECT] =
        urgency(play, &play->units[unit], tw_crew(play, unit), unit);
}

/* TW-ED2-2, TW-VEH-7: whether a unit may take a die that comes from an officer, or first. Slow load
 * yields to any other unit, and is noted in `*slow`. */
static bool may_take(const Play *play, int unit, int officer, int *slow) {
    if (officer != NONE) return within_earshot(play, officer, unit);
    if (!(tw_kit(play->game, unit)->traits & TRAIT_SLOW_LOAD)) return true;
    *slow = unit;
    return false;
}

/* Asks a side which unit takes a die, within earshot of `officer` unless that is NONE. It weighs
 * the first that comes to hand, counting round from one at random, against the most urgent. */
static int pick_unit(Play *play, int side, int officer) {
    enum { PLACE_BITS = 32 };
    Decision decision = {DECIDE_UNIT, side, NONE, officer};
    Rng whim = play_whim(play, &decision);
    const Side *force = &play->game->sides[side];
    int start = force->first + rng_below(&whim, force->end - force->first);
    bool choosy = officer != NONE || !tw_battle(play)->has_ordered[side];
    int slow = NONE;
    int64_t most = INT64_MIN; /* its urgency, and then its place in the count */
    uint32_t nearest = UINT32_MAX;
    const Crew *crew = tw_crew(play, force->first);
    const Unit *u = &play->units[force->first];
    for (int unit = force->first, end = force->end; unit < end; unit++, crew++, u++) {
        if (crew->order != ORDER_NONE) continue;
        int32_t urge = urgency(play, u, crew, unit);
        if (urge == NO_DIE || (choosy && !may_take(play, unit, officer, &slow))) continue;
        uint32_t place = (uint32_t)(unit - start);
        int64_t claim = urge * ((int64_t)1 << PLACE_BITS) + place;
        most = claim > most ? claim : most;
        nearest = place < nearest ? place : nearest;
    }
    if (most == INT64_MIN) return slow;
    if (slow != NONE) play_use(play, TW_VEH_7);
    int handy = start + (int32_t)nearest;
    int urgent = start + (int32_t)(uint32_t)most;
    if (handy == urgent && officer == NONE) return urgent;
    Options options;
    options.count = 0;
    if (officer != NONE) options_add(&options, DEED_DECLINE, NONE, play->units[officer].at);
    if (handy != urgent) offer_unit(play, &options, handy);
    offer_unit(play, &options, urgent);
    return play_ask(play, &decision, &options, &whim)->target;
}

/* TW-ED2-2: the next unit that an officer snaps to action, or NONE. */
static int snap_unit(Play *play) {
    Battle *battle = tw_battle(play);
    int officer = battle->snap_officer;
    if (battle->snaps == 0) return NONE;
    int side = unit_side(play, officer);
    int unit = battle->bag[side] > 0 && unit_on_board(play, officer)
                   ? pick_unit(play, side, officer)
                   : NONE;
    battle->snaps = (int16_t)(unit == NONE ? 0 : battle->snaps - 1);
    if (unit == NONE) return NONE;
    battle->bag[side]--;
    RULE(play, TW_ED2_2, unit, "is snapped to action by %s", unit_name(play, officer));
    return unit;
}

/* TW-ORD-1: draws a die blind. A dead unit's die finds no one, and gives NONE. */
static int draw_unit(Play *play) {
    Battle *battle = tw_battle(play);
    int side = rng_below(&battle->draws, battle->bag[0] + battle->bag[1]) >= battle->bag[0];
    battle->bag[side]--;
    play_use(play, TW_ORD_1);
    return pick_unit(play, side, NONE);
}

/* Hands out dice until one goes to a unit with a choice. False when the bag is empty. */
static bool next_order(Play *play, Decision *decision) {
    Battle *battle = tw_battle(play);
    while (battle->bag[0] + battle->bag[1] > 0) {
        int unit = snap_unit(play);
        if (unit == NONE) unit = draw_unit(play);
        if (unit == NONE) continue;
        int side = unit_side(play, unit);
        battle->has_ordered[side] = true;
        if (!has_choice(play, unit)) {
            tw_crew(play, unit)->order = ORDER_DOWN;
            continue;
        }
        if (play->game->event_count > 0) events_offer(play, side);
        if (!unit_alive(play, unit) || !has_choice(play, unit)) continue;
        play_activate(play, unit);
        if (play->units[unit].status == UNIT_WAITING) battle->entry = tw_entry_choose(play, unit);
        *decision = (Decision){DECIDE_ORDER, side, unit, 0};
        return true;
    }
    return false;
}

bool tw_advance(Play *play, Decision *decision) {
    State *state = play->state;
    while (!state->over) {
        switch (state->phase) {
        case PHASE_SET_UP:
            set_up(play);
            state->phase = PHASE_TURN_START;
            break;
        case PHASE_TURN_START:
            begin_turn(play);
            state->phase = PHASE_ORDERS;
            break;
        default:
            if (next_order(play, decision)) return true;
            end_turn(play);
            state->phase = PHASE_TURN_START;
        }
    }
    return false;
}
