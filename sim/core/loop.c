/* The game loop: turns, decisions, and the end. */
#include <stdio.h>

#include "sim/ai/intent.h"
#include "sim/ai/search.h"
#include "sim/core/unit.h"

#define IN_LOOP static inline __attribute__((always_inline))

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

static void record_trail(Play *play) {
    const int count = play->game->unit_count;
    Point *trail = play->tally.trail + (play->state->turn - 1) * count;
    for (const Unit *unit = play->units, *end = unit + count; unit < end; unit++) {
        *trail = unit->at;
        trail++->x |= -(unit->status != UNIT_ON_BOARD); /* NONE, or as it is */
    }
}

__attribute__((cold)) void play_abort(Play *play, const char *fault) {
    if (play->state->turn > 0) record_trail(play);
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
    for (Unit *unit = play->units, *end = unit + play->game->unit_count; unit < end; unit++)
        unit->streams = unit->asked = 0;
    state->asked[0] = state->asked[1] = 0;
    play_name_cards(play);
    LOG_AS(play, LOG_TURN, NONE, NONE, 0, NULL, 0, "Turn %d", state->turn);
    events_trigger(play, ON_TURN_START, NONE);
    for (int side = 0; side < SIDES; side++) intents_begin_turn(play, side);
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
    record_trail(play);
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
    int rule = standing;
    if (!last && standing != NONE && play->game->victory[standing].when == AT_GAME_END)
        rule = victory_judge_from(play, AT_TURN_END, standing + 1);
    state->control_fresh = false;
    state->points[0] = state->points[1] = 0; /* they may tell of hidden units */
    play->tally.standing[state->turn - 1] =
        (int8_t)(standing == NONE ? WINNER_DRAW : play->game->victory[standing].winner);
    if (last || rule != NONE) finish(play, rule);
    return !state->over;
}

static inline int choose(Play *play, const Decision *decision, const Options *options, Rng *whim) {
    const Agent *agent = &play->agents[decision->side];
    if (options->count == 1) return 0;
    if (agent->kind == AGENT_SCRIPTED || agent->kind == AGENT_SEARCH)
        return agent_rank(play, decision, options, whim);
    if (agent->kind == AGENT_CUSTOM) return agent->choose(play, decision, options, whim);
    return agent->kind == AGENT_RANDOM ? rng_below(whim, options->count) : 0;
}

static inline void note_choice(Play *play, const Decision *decision, const Options *options,
                               int pick) {
    if (decision->unit != NONE && decision->kind >= 0) {
        UnitTally *tally = &play->tally.units[decision->unit];
        tally->deeds = (uint16_t)(tally->deeds + (pick != 0));
    }
    play_log_choice(play, decision, options, pick);
}

const Option *play_ask(Play *play, const Decision *decision, const Options *options, Rng *whim) {
    int pick = choose(play, decision, options, whim);
    note_choice(play, decision, options, pick);
    return &options->at[pick];
}

IN_LOOP bool advance(Play *play, Decision *decision) {
    const Game *game = play->game;
    State *state = play->state;
    if (state->over) return false;
    if (++state->steps > play->most_steps) {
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

static void judge_at_once(Play *play) {
    if (play->state->over || play->state->turn == 0) return;
    int rule = victory_judge(play, AT_ONCE);
    if (rule == NONE) return;
    record_turn(play);
    finish(play, rule);
}

IN_LOOP void apply(Play *play, const Decision *decision, const Options *options, int pick) {
    note_choice(play, decision, options, pick);
    play->tally.steps++;
    play->game->system->apply(play, decision, &options->at[pick]);
    if (play->state->pending[0] | play->state->pending[1]) events_settle(play);
    if (play->game->judged_at_once) judge_at_once(play);
}

IN_LOOP bool step(Play *play) {
    Decision decision;
    Options options;
    if (!advance(play, &decision)) return false;
    Rng whim = play_whim(play, &decision);
    play_options(play, &decision, &whim, &options);
    if (options.count == 0) {
        play_abort(play, "a decision had no options");
        return false;
    }
    bool searches = play->agents[decision.side].kind == AGENT_SEARCH && options.count > 1;
    int pick = searches ? search_choose(play, &decision, &options, &whim)
                        : choose(play, &decision, &options, &whim);
    apply(play, &decision, &options, pick);
    return !play->state->over;
}

bool play_advance(Play *play, Decision *decision) { return advance(play, decision); }

void play_apply(Play *play, const Decision *decision, const Options *options, int pick) {
    apply(play, decision, options, pick);
}

bool play_step(Play *play) { return step(play); }

void play_game(Play *play, uint64_t seed, uint64_t index) {
    play_start(play, seed, index);
    while (step(play)) continue;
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
