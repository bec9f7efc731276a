/* One thread's table: a state, two agents, dice, and the tally of the game in hand. It is reused
 * from game to game, and play never allocates. */
#pragma once

#include "sim/ai/agent.h"
#include "sim/core/game.h"
#include "sim/core/log.h"
#include "sim/core/state.h"

typedef struct UnitTally {
    uint16_t activations;
    uint16_t deeds;     /* times that it did anything but wait */
    uint16_t kills;     /* units that it finished off */
    uint16_t inflicted; /* figures */
    uint16_t suffered;  /* figures, those that later returned included */
    uint16_t restored;
    uint8_t lost_turn; /* when it was last lost */
} UnitTally;

/* What is measured of a game and has no bearing on it. Turns count from 0 for turn 1. */
typedef struct Tally {
    uint32_t activations;
    uint64_t steps;    /* decisions of `advance` carried out, those of look-ahead included */
    const char *fault; /* why the game aborted, or NULL */
    uint32_t *usage;   /* by clause */
    UnitTally *units;
    uint8_t *event_turn; /* by event: when it first happened, or 0 */
    int8_t *control;     /* [turn * zone_count + zone]: the holder of a contested zone, or NONE */
    int8_t *standing;    /* by turn: the winner, had the game ended there */
    Point *trail; /* [turn * unit_count + unit] at the end of each turn played; x is NONE off the
                     board */
} Tally;

struct Play {
    const Game *game;
    State *state;
    Unit *units;             /* state->units */
    Seat *seats;             /* by unit */
    Blips *blips[SIDES + 1]; /* each side's, and their end */
    void *own;               /* the system's part of the state */
    void *scratch;           /* the system's working memory; nothing in it outlasts a call */
    size_t state_size;
    int32_t most_steps; /* after which a game is given up */
    Agent agents[SIDES];
    Tally tally;
    LogSink *log;
    Play *sandbox; /* where a searching agent plays ahead */
    Arena *arena;
    Dice dice;
    Dice cards; /* see play_cards */
};

/* ---- For those who run games ---- */

/* `agents` may be NULL for the defaults. */
Play *play_new(const Game *game, const Agent agents[SIDES]);
void play_free(Play *play);
/* Attaches a sink, or detaches it with NULL. Logging changes no game. */
void play_listen(Play *play, LogSink *sink);
/* Begins game `index` of a seed. Units with a fixed place stand there; nothing else is set up. */
void play_start(Play *play, uint64_t seed, uint64_t index);
/* Takes one decision. False once the game is over. */
bool play_step(Play *play);
/* A whole game. The result is in play->state and play->tally; a lost unit's `at` is where it fell.
 */
void play_game(Play *play, uint64_t seed, uint64_t index);
/* The parts of a step, for search and tests. play_advance is false once the game is over. */
bool play_advance(Play *play, Decision *decision);
void play_options(const Play *play, const Decision *decision, Rng *whim, Options *options);
void play_apply(Play *play, const Decision *decision, const Options *options, int pick);
/* Makes `to`, a play of the same game, continue from where `from` stands. */
void play_copy(Play *to, const Play *from);
/* Replaces all that `side` cannot know with a guess: unknown units, the enemy's secrets and
 * intentions, and the dice to come. */
void play_sample(Play *play, int side, Rng *rng);
/* A hash of the course and outcome of the game so far, the same on every machine. */
uint64_t play_digest(const Play *play);
/* Identifies the rules and agents as they play this game: revisions, and the digests of a few
 * scripted games. */
uint64_t play_signature(const Game *game);
/* Words for an option of any decision. */
void play_describe(const Play *play, const Decision *decision, const Option *option, char *text,
                   size_t size);

/* The order that a unit follows, or NULL. */
static inline const Order *play_order(const Play *play, int unit) {
    const Plan *plan = &play->agents[play->units[unit].side].plan;
    unsigned order = (unsigned)play->units[unit].order;
    return order < (unsigned)plan->order_count ? &plan->orders[order] : NULL;
}

/* The doctrine that a decision is judged by. */
static inline const Doctrine *agent_doctrine(const Play *play, const Decision *decision) {
    const Plan *plan = &play->agents[decision->side].plan;
    int unit = decision->unit;
    if (plan->order_count == 0 || unit == NONE || play->units[unit].side != decision->side)
        return &plan->doctrine;
    const Order *order = play_order(play, unit);
    return order && order->doctrine ? order->doctrine : &plan->doctrine;
}

/* ---- For rule systems ---- */

static inline void play_use(Play *play, int clause) { play->tally.usage[clause]++; }
static inline int play_roll(Play *play, int sides) { return dice_roll(&play->dice, sides); }
static inline int play_d6(Play *play) { return dice_roll(&play->dice, 6); }

/* Whether a side just takes the best-rated option. It need not be offered those that it would all
 * but surely pass over; every other agent must be. */
static inline bool play_is_scripted(const Play *play, int side) {
    return play->agents[side].kind == AGENT_SCRIPTED;
}

/* Switches the dice to a new stream for a unit, or for the table (NONE): cards, weather, arrivals.
 * A system numbers its purposes from 0 to PURPOSE_KERNEL - 1. */
enum { PURPOSE_KERNEL = PURPOSES - 2 };
static inline void play_stream(Play *play, int unit, int purpose) {
    State *state = play->state;
    uint64_t occurrence = unit == NONE ? state->streams[purpose]++ : play->units[unit].streams++;
    dice_name(&play->dice, state->dice_key, unit == NONE ? 0 : play->game->units[unit].id,
              (uint64_t)state->phase << 32 | (uint64_t)state->turn << 20 | (uint64_t)purpose << 16 |
                  occurrence);
}

/* One stream that runs on through a turn, for cards that are turned between activations. A log does
 * not show its rolls; a test's script comes first. */
static inline Dice *play_cards(Play *play) {
    return play->dice.script_left > 0 ? &play->dice : &play->cards;
}

/* The kernel begins that stream afresh for each turn, and for each dice key. */
static inline void play_name_cards(Play *play) {
    dice_name(&play->cards, play->state->dice_key, 1, (uint64_t)play->state->turn);
}

/* A unit's turn to act: counts it, logs it and gives it a stream of purpose 0. Call it in
 * `advance` when handing out the decision, and only for a unit that has a choice. */
static inline void play_activate(Play *play, int unit) {
    play->tally.activations++;
    play->tally.units[unit].activations++;
    play_stream(play, unit, 0);
    LOG_AS(play, LOG_ACTIVATION, NONE, unit, 0, NULL, 0, "activates");
}

/* Notes that a unit acted on another's decision, as in a column. */
static inline void play_deed(Play *play, int unit) { play->tally.units[unit].deeds++; }
/* The randomness for a decision: for laying out its options, then for the agent. */
static inline Rng play_whim(Play *play, const Decision *decision) {
    State *state = play->state;
    int unit = decision->unit;
    /* A side's whims must not hang on how often the enemy was asked about its own units. */
    bool own = unit != NONE && play->units[unit].side == decision->side;
    uint64_t name = own ? play->game->units[unit].id ^ play->units[unit].asked++
                        : (uint64_t)decision->side << 16 | state->asked[decision->side]++;
    uint64_t hash = hash_fold(state->whim_key ^ name ^ (uint64_t)state->turn << 32);
    return rng_from_pair(hash, hash_fold(hash));
}

/* Shows a choice to whoever listens. play_ask and play_apply do so themselves. */
static inline void play_log_choice(const Play *play, const Decision *decision,
                                   const Options *options, int pick) {
    if (play->log && play->log->choice && options->count > 1)
        play->log->choice(play->log, play, decision, options, pick);
}

/* Puts a lesser choice or a reaction to a side at once, and returns the option taken. The options
 * must be built from what that side knows. */
const Option *play_ask(Play *play, const Decision *decision, const Options *options, Rng *whim);

/* Starts the next turn: turn-start events, then both sides' intentions. */
void turn_begin(Play *play);
/* Ends it: events, control, victory. False when that ends the game. */
bool turn_end(Play *play);
/* Gives up on a game that reached a state it never should. It is stored and counted as aborted. */
void play_abort(Play *play, const char *fault);
