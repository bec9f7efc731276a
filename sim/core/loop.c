/* The game loop: turns, decisions, and the end. */
#include <stdio.h>

#include "sim/ai/intent.h"
#include "sim/ai/search.h"
#include "sim/core/unit.h"

/* No system asks a unit this many things in a turn: a game that does is going round in circles. */
enum { MOST_STEPS_A_UNIT_TURN = 50 };

static void finish(Play *play, int rule) {
    const Game *game = play->game;
    State *state = play->state;
    int clause = rule == NONE ? NONE : game->victory[rule].clause;
    state->over = true;
    state->winner = (int8_t)(rule == NONE ? WINNER_DRAW : game->victory[rule].winner);
    state->end_reason = (uint8_t)(rule == NONE ? END_NO_RULE : END_RULE + rule);
    if (state->turn > 0) play->tally.standing[state->turn - 1] = state->winner;
    if (clause != NONE) play_use(play, clause);
    LOG_AS(play, LOG_END, clause, NONE, 0, NULL, 0, "%s%s: %s",
           state->winner >= 0 ? game->sides[state->winner].name : "A draw",
           state->winner >= 0 ? " wins" : "", victory_reason(game, state->end_reason));
}

void play_abort(Play *play, const char *fault) {
    play->state->over = true;
    play->state->winner = WINNER_ABORTED;
    play->state->end_reason = END_ABORTED;
    play->tally.fault = fault;
    LOG_AS(play, LOG_END, NONE, NONE, 0, NULL, 0, "Aborted by a fault in the engine: %s", fault);
}

void turn_begin(Play *play) {
    State *state = play->state;
    if (state->turn == play->game->max_turns) {
        play_abort(play, "the game ran past its last turn");
        return;
    }
    state->turn++;
    for (int p = 0; p < PURPOSES; p++) state->streams[p] = 0;
    for (int u = 0; u < play->game->unit_count; u++)
        play->units[u].streams = play->units[u].asked = 0;
    state->asked[0] = state->asked[1] = 0;
    LOG_AS(play, LOG_TURN, NONE, NONE, 0, NULL, 0, "Turn %d", state->turn);
    events_trigger(play, ON_TURN_START, NONE);
    for (int side = 0; side < SIDES; side++) intents_refresh(play, side);
}

static void record_turn(Play *play) {
    const Game *game = play->game;
    State *state = play->state;
    for (uint64_t zones = game->contested; zones; zones &= zones - 1) {
        int zone = __builtin_ctzll(zones);
        int holder = game->system->holder(play, zone);
        if (holder == NONE && game->zones[zone].held_by != NONE) holder = state->holder[zone];
        if (holder != state->holder[zone]) {
            LOG(play, NONE, NONE, "%s is now held by %s", game->zones[zone].name,
                holder == NONE ? "nobody" : game->sides[holder].name);
        }
        play->tally.control[(state->turn - 1) * game->zone_count + zone] = state->holder[zone] =
            (int8_t)holder;
    }
    Point *trail = play->tally.trail + (state->turn - 1) * game->unit_count;
    for (int u = 0; u < game->unit_count; u++) {
        if (unit_on_board(play, u)) trail[u] = play->units[u].at;
    }
}

bool turn_end(Play *play) {
    State *state = play->state;
    if (state->over) return false;
    events_settle(play);
    events_trigger(play, ON_TURN_END, NONE);
    record_turn(play);
    state->control_fresh = true;
    for (int side = 0; side < SIDES; side++) state->points[side] = victory_points(play, side);
    int standing = victory_judge(play, AT_GAME_END);
    bool last = state->turn >= state->last_turn;
    int rule = last || standing == NONE ? standing : victory_judge(play, AT_TURN_END);
    state->control_fresh = false;
    state->points[0] = state->points[1] = 0; /* they may tell of hidden units */
    play->tally.standing[state->turn - 1] =
        (int8_t)(standing == NONE ? WINNER_DRAW : play->game->victory[standing].winner);
    if (last || rule != NONE) finish(play, rule);
    return !state->over;
}

void play_activate(Play *play, int unit) {
    play->tally.activations++;
    play->tally.units[unit].activations++;
    play_stream(play, unit, 0);
    LOG_AS(play, LOG_ACTIVATION, NONE, unit, 0, NULL, 0, "activates");
}

static int choose(Play *play, const Decision *decision, const Options *options, Rng *whim) {
    const Agent *agent = &play->agents[decision->side];
    if (options->count == 1) return 0;
    switch (agent->kind) {
    case AGENT_IDLE: return 0;
    case AGENT_RANDOM: return rng_below(whim, options->count);
    case AGENT_CUSTOM: return agent->choose(play, decision, options, whim);
    default: return agent_rank(play, decision, options, whim);
    }
}

static void note_choice(Play *play, const Decision *decision, const Options *options, int pick) {
    if (pick != 0 && decision->unit != NONE && decision->kind >= 0) play_deed(play, decision->unit);
    if (play->log && play->log->choice && options->count > 1)
        play->log->choice(play->log, play, decision, options, pick);
}

const Option *play_ask(Play *play, const Decision *decision, const Options *options, Rng *whim) {
    int pick = choose(play, decision, options, whim);
    note_choice(play, decision, options, pick);
    return &options->at[pick];
}

bool play_advance(Play *play, Decision *decision) {
    const Game *game = play->game;
    State *state = play->state;
    if (state->over) return false;
    if (++state->steps > MOST_STEPS_A_UNIT_TURN * (game->unit_count + 10) * (game->max_turns + 1)) {
        play_abort(play, "the game would not end");
        return false;
    }
    *decision = (Decision){.unit = NONE};
    if (!game->system->advance(play, decision) && !state->over)
        play_abort(play, "the rules stopped before the game was over");
    return !state->over;
}

void play_options(const Play *play, const Decision *decision, Rng *whim, Options *options) {
    options->count = 0;
    play->game->system->options(play, decision, whim, options);
}

void play_apply(Play *play, const Decision *decision, const Options *options, int pick) {
    note_choice(play, decision, options, pick);
    play->tally.steps++;
    play->game->system->apply(play, decision, &options->at[pick]);
    if (play->state->pending[0] | play->state->pending[1]) events_settle(play);
    if (!play->game->judged_at_once || play->state->over || play->state->turn == 0) return;
    int rule = victory_judge(play, AT_ONCE);
    if (rule == NONE) return;
    record_turn(play);
    finish(play, rule);
}

bool play_step(Play *play) {
    Decision decision;
    Options options;
    if (!play_advance(play, &decision)) return false;
    Rng whim = play_whim(play, &decision);
    play_options(play, &decision, &whim, &options);
    if (options.count == 0) {
        play_abort(play, "a decision had no options");
        return false;
    }
    bool searches = play->agents[decision.side].kind == AGENT_SEARCH && options.count > 1;
    int pick = searches ? search_choose(play, &decision, &options, &whim)
                        : choose(play, &decision, &options, &whim);
    play_apply(play, &decision, &options, pick);
    return !play->state->over;
}

void play_game(Play *play, uint64_t seed, uint64_t index) {
    play_start(play, seed, index);
    while (play_step(play)) continue;
}

void play_describe(const Play *play, const Decision *decision, const Option *option, char *text,
                   size_t size) {
    const Game *game = play->game;
    if (decision->kind == DECISION_DEPLOY) {
        snprintf(text, size, "take up position at %s", game_point(game, option->to).text);
    } else if (decision->kind == DECISION_EVENT) {
        snprintf(text, size, "%s %s", option->kind ? "call" : "hold back",
                 game->events[decision->arg].name);
    } else {
        game->system->describe_option(play, decision, option, text, size);
    }
}
