/* A state that agrees with all that one side knows, and guesses the rest. */
#include "sim/ai/intent.h"
#include "sim/ai/survey.h"
#include "sim/core/unit.h"

enum { GUESSES = 8 };

/* Somewhere in its zone that it could stand, in cover if the guesses find any. */
static Point guess_place(const Game *game, const UnitInfo *info, Rng *rng) {
    const Board *board = game->board;
    const Zone *zone = &game->zones[info->zone];
    Point guess = board->space->pick(board, zone, rng);
    for (int i = 0; board->table && i < GUESSES; i++) {
        Point other = board->space->pick(board, zone, rng);
        if (mobility_cost(&game->mobilities[info->ability.mobility],
                          table_terrain_at(board, other)) == COST_BARRED)
            continue;
        guess = other;
        if (table_cover(game, guess) != COVER_NONE) break;
    }
    return guess;
}

void play_sample(Play *play, int side, Rng *rng) {
    const Game *game = play->game;
    State *state = play->state;
    int enemy = side_other(side);
    state->dice_key = play->dice.name[0] = rng_next(rng);
    play->dice.seeded = play->dice.ready = false;
    for (int e = 0; e < game->event_count; e++) {
        if (game->events[e].secret == enemy && state->event_count[e] == 0)
            state->events_unknown |= 1U << e;
    }
    for (int u = game->sides[enemy].first; u < game->sides[enemy].end; u++) {
        const UnitInfo *info = &game->units[u];
        Unit *unit = &play->units[u];
        unit->order = unit->goal = NONE;
        unit->leg = unit->asked = 0;
        if (unit->known || !unit_on_board(play, u)) continue;
        /* A place that the scenario fixes is there for both players to read. */
        if (info->zone != NONE)
            unit_move(play, u, guess_place(game, info, rng));
        else if (info->placement == PLACE_AT)
            unit_move(play, u, info->at);
        unit->facing =
            (int16_t)(info->facing != NONE ? info->facing
                                           : point_bearing(unit->at, game->sides[side].home));
    }
    state->asked[enemy] = 0;
    if (game->system->sample) game->system->sample(play, side, rng);
    intents_refresh(play, enemy);
}
