/* A play's memory, and the start of a game. */
#include <stdalign.h>
#include <string.h>

#include "sim/ai/deploy.h"
#include "sim/ai/intent.h"
#include "sim/core/blips.h"
#include "sim/core/unit.h"

/* Where a side's blips begin in a state; the system's part follows the last side's. */
static size_t blips_offset(const Game *game, int side) {
    size_t size = sizeof(State) + (size_t)game->unit_count * sizeof(Unit);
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
    memset(tally->trail, NONE, (size_t)game->max_turns * game->unit_count * sizeof(Point));
}

Play *play_new(const Game *game, const Agent agents[SIDES]) {
    Arena *arena = arena_new();
    Play *play = ARENA_NEW(arena, Play, 1);
    play->arena = arena;
    play->game = game;
    play->state_size = blips_offset(game, SIDES) + game->state_size;
    play->state = arena_alloc(arena, 1, play->state_size);
    play->units = play->state->units;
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
    Rng whims;
    rng_seed(&whims, seed, index, UINT64_MAX, 0, 0);
    state->dice_key = seed;
    state->whim_key = rng_next(&whims);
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
                                .order = NONE,
                                .goal = NONE};
    }
    play->dice.rolled_count = 0;
    play_stream(play, NONE, PURPOSE_KERNEL);
    for (int u = 0; u < game->unit_count; u++) {
        const UnitInfo *info = &game->units[u];
        if (info->placement == PLACE_ABOARD) unit_board(play, u, info->carrier);
    }
    for (int u = 0; u < game->unit_count; u++) {
        const UnitInfo *info = &game->units[u];
        if (info->placement != PLACE_AT || info->ability.off_board) continue;
        unit_place(play, u, info->at, deploy_facing(play, u, info->at));
    }
    LOG_AS(play, LOG_TURN, NONE, NONE, 0, NULL, 0, "Set-up");
    game->system->start(play);
    for (int side = 0; side < SIDES; side++) intents_refresh(play, side);
}

void play_copy(Play *to, const Play *from) {
    memcpy(to->state, from->state, from->state_size);
    to->dice.rng = from->dice.rng;
    to->dice.fraction = from->dice.fraction;
    to->dice.spare = from->dice.spare;
    to->dice.seeded = from->dice.seeded;
    to->dice.ready = false;
    memcpy(to->dice.name, from->dice.name, sizeof to->dice.name);
}

void play_stream(Play *play, int unit, int purpose) {
    State *state = play->state;
    Dice *dice = &play->dice;
    uint64_t occurrence = unit == NONE ? state->streams[purpose]++ : play->units[unit].streams++;
    dice->name[0] = state->dice_key;
    dice->name[1] = state->index;
    dice->name[2] = (uint64_t)state->turn << 32 | (uint32_t)state->phase;
    dice->name[3] = unit == NONE ? 0 : play->game->units[unit].id;
    dice->name[4] = (uint64_t)purpose << 32 | occurrence;
    dice->seeded = dice->ready = false;
}

Rng play_whim(Play *play, const Decision *decision) {
    State *state = play->state;
    int unit = decision->unit;
    /* A side's whims must not hang on how often the enemy was asked about its own units. */
    bool own = unit != NONE && unit_side(play, unit) == decision->side;
    uint64_t asked = own ? play->units[unit].asked++ : state->asked[decision->side]++;
    uint64_t name = own ? play->game->units[unit].id : (uint64_t)decision->side;
    return rng_from_hash(
        hash_mix(hash_mix(state->whim_key, name), (uint64_t)state->turn << 32 | asked));
}
