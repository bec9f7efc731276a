/* The set-up, and the course and the end of a turn. */
#include "rules/tank-war/rules.h"
#include "sim/ai/deploy.h"

void tw_crew_reset(Play *play, int unit) {
    const Kit *kit = tw_kit(play->game, unit);
    Crew *crew = tw_crew(play, unit);
    *crew = (Crew){
        .lane = tw_lane(play, unit),
        .command = kit->profile->command,
        .ranged_target = NONE,
        .strikes = (uint8_t)kit->strikes,
    };
    for (int i = 0; i < MAX_MOUNTS; i++) crew->armed[i] = (uint8_t)kit->mounts[i].count;
    uint64_t lot = hash_fold(play->state->whim_key ^ play->game->units[unit].id) % LOTS;
    tw_octet(play, unit)->lot[0] = (float)lot;
    tw_order_put(play, unit, kit->role == ROLE_SPOTTER ? ORDER_DOWN : ORDER_NONE);
    tw_rearm(play, unit);
}

void tw_start(Play *play) {
    Battle *battle = tw_battle(play);
    tw_bag_shake(play);
    battle->snap_officer = battle->marker_bearer = battle->marker_zone = NONE;
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        const UnitInfo *info = &play->game->units[unit];
        tw_crew_reset(play, unit);
        if (info->hidden && (info->placement == PLACE_AT || info->placement == PLACE_DEPLOY)) {
            tw_crew(play, unit)->hidden = true;
            battle->hidden_count++;
        }
        if (unit_on_board(play, unit)) tw_settle(play, unit);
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

static bool keeps(Play *play, int unit) {
    int32_t worth = tw_keep_worth(play, unit);
    return (worth > 0 || !play_is_scripted(play, unit_side(play, unit))) &&
           tw_ask(play, DECIDE_KEEP, unit, NONE, FEATURE_SUPPORT, worth, 1);
}

/* TW-ORD-1, TW-ORD-5, TW-ED2-1 */
static void keep_or_rebag(Play *play, int unit) {
    const Params *params = tw_params(play->game);
    Crew *crew = tw_crew(play, unit);
    OrderDie order = (OrderDie)crew->order;
    crew->escaped = false;
    if (tw_kit(play->game, unit)->role == ROLE_SPOTTER) return;
    if ((order != ORDER_AMBUSH && order != ORDER_DOWN) || !unit_on_board(play, unit) ||
        !keeps(play, unit)) {
        tw_order_put(play, unit, ORDER_NONE);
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
    const Roster *vehicles = &tw_charts(play->game)->all_vehicles;
    int *stranded = play->scratch;
    int count = 0;
    for (int i = 0; i < vehicles->count; i++) {
        int unit = vehicles->at[i];
        if (tw_kit(play->game, unit)->role == ROLE_TRANSPORT && unit_on_board(play, unit) &&
            play->units[unit].riders == 0 && tw_stranded(play, unit, play->units[unit].at)) {
            stranded[count++] = unit;
        }
    }
    for (int i = 0; i < count; i++) {
        RULE(play, TW_TRN_3, stranded[i], "is empty and nearer the enemy than any friend");
        tw_destroy(play, stranded[i], NONE, TW_TRN_3);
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

bool tw_advance(Play *play, Decision *decision) {
    State *state = play->state;
    while (!state->over) {
        switch (state->phase) {
        case PHASE_SET_UP:
            set_up(play);
            state->phase = PHASE_TURN_START;
            break;
        case PHASE_TURN_START:
            turn_begin(play);
            tw_strikes_resolve(play);
            tw_bag_fill(play);
            state->phase = PHASE_ORDERS;
            break;
        default:
            if (tw_bag_draw(play, decision)) return true;
            end_turn(play);
            state->phase = PHASE_TURN_START;
        }
    }
    return false;
}
