/* A play's memory, and the start of a game. */
#include <stdalign.h>
#include <string.h>

#include "sim/ai/deploy.h"
#include "sim/ai/intent.h"
#include "sim/core/blips.h"
#include "sim/core/unit.h"

/* No system asks a unit this many things in a turn: a game that does is going round in circles. */
enum { MOST_STEPS_A_UNIT_TURN = 50 };

/* Where a side's blips begin in a state; the system's part follows the last side's. */
static size_t blips_offset(const Game *game, int side) {
    size_t size = sizeof(State) + (size_t)game->unit_count * (sizeof(Unit) + sizeof(Seat));
    size = (size + alignof(max_align_t) - 1) / alignof(max_align_t) * alignof(max_align_t);
    for (int s = 0; s < side; s++) size += (size_t)blips_count(&game->sides[s]) * sizeof(Blips);
    return size;
}

static Tally tally_new(Arena *arena, const Game *game) {
    return (Tally){
        .usage = ARENA_NEW(arena, uint32_t, game->system->clause_count),
        .units = ARENA_NEW(arena, UnitTally, game->unit_count),
        .event_turn = ARENA_NEW(arena, uint8_t, MAX_EVENTS),
        .control = ARENA_NEW(arena, int8_t, game->max_turns * game->zone_count),
        .standing = ARENA_NEW(arena, int8_t, game->max_turns),
        .trail = ARENA_NEW(arena, Point, game->max_turns * game->unit_count),
    };
}

static void tally_clear(Tally *tally, const Game *game) {
    tally->activations = 0;
    tally->steps = 0;
    tally->fault = NULL;
    memset(tally->usage, 0, (size_t)game->system->clause_count * sizeof *tally->usage);
    memset(tally->units, 0, (size_t)game->unit_count * sizeof *tally->units);
    memset(tally->event_turn, 0, MAX_EVENTS);
    memset(tally->control, NONE, (size_t)game->max_turns * game->zone_count);
    memset(tally->standing, WINNER_DRAW, (size_t)game->max_turns);
}

Play *play_new(const Game *game, const Agent agents[SIDES]) {
    Arena *arena = arena_new();
    Play *play = ARENA_NEW(arena, Play, 1);
    play->arena = arena;
    play->game = game;
    play->state_size = blips_offset(game, SIDES) + game->state_size;
    play->state = arena_alloc(arena, 1, play->state_size);
    play->units = play->state->units;
    play->seats = (Seat *)(play->units + game->unit_count);
    play->most_steps = MOST_STEPS_A_UNIT_TURN * (game->unit_count + 10) * (game->max_turns + 1);
    for (int side = 0; side <= SIDES; side++)
        play->blips[side] = (Blips *)((char *)play->state + blips_offset(game, side));
    play->own = play->blips[SIDES];
    play->scratch = arena_alloc(arena, 1, game->scratch_size + 1);
    play->tally = tally_new(arena, game);
    for (int side = 0; side < SIDES; side++) {
        play->agents[side] = agents ? agents[side] : agent_default(game, side);
        if (play->agents[side].kind == AGENT_SEARCH && !play->sandbox)
            play->sandbox = play_new(game, NULL);
    }
    return play;
}

void play_free(Play *play) {
    if (!play) return;
    play_free(play->sandbox);
    arena_free(play->arena);
}

void play_listen(Play *play, LogSink *sink) {
    play->log = sink;
    play->dice.remember = sink != NULL;
    play->dice.ready = false;
    play->dice.rolled_count = 0;
}

void play_start(Play *play, uint64_t seed, uint64_t index) {
    const Game *game = play->game;
    State *state = play->state;
    memset(state, 0, play->state_size);
    blips_clear(play);
    tally_clear(&play->tally, game);
    Rng keys;
    rng_seed_narrow(&keys, seed, index, 0);
    state->dice_key = rng_next(&keys);
    state->whim_key = rng_next(&keys);
    state->index = index;
    state->last_turn = game->turns;
    state->winner = WINNER_DRAW;
    for (int z = 0; z < game->zone_count; z++) state->holder[z] = (int8_t)game->zones[z].held_by;
    for (int u = 0; u < game->unit_count; u++) {
        play->units[u] = (Unit){.worth = game->units[u].ability.worth,
                                .strength = (int16_t)game->units[u].ability.strength,
                                .side = (uint8_t)game->units[u].side,
                                .carrier = NONE,
                                .vigour = 100,
                                .stance = 100,
                                .order = NONE,
                                .goal = NONE};
        play->seats[u] = (Seat){NONE, NONE};
    }
    play_stream(play, NONE, PURPOSE_KERNEL);
    play_name_cards(play);
    for (int u = 0; u < game->unit_count; u++) {
        const UnitInfo *info = &game->units[u];
        if (info->placement == PLACE_ABOARD) unit_board(play, u, info->carrier);
    }
    for (int u = 0; u < game->unit_count; u++) {
        const UnitInfo *info = &game->units[u];
        if (info->placement != PLACE_AT || info->ability.off_board) continue;
        unit_place(play, u, info->at, deploy_facing(play, u, info->at));
    }
    /* A sink sees no state until it is whole. */
    LogSink *log = play->log;
    play_listen(play, NULL);
    game->system->start(play);
    play_listen(play, log);
    LOG_AS(play, LOG_TURN, NONE, NONE, 0, NULL, 0, "Set-up");
    for (int side = 0; side < SIDES; side++) intents_refresh(play, side);
}

void play_copy(Play *to, const Play *from) {
    memcpy(to->state, from->state, from->state_size);
    dice_copy(&to->dice, &from->dice);
    dice_copy(&to->cards, &from->cards);
}
