/* A state that agrees with all that one side knows, and guesses the rest. */
#include "sim/ai/intent.h"
#include "sim/ai/survey.h"
#include "sim/core/unit.h"

enum { GUESSES = 8, HIDING_RADIUS = 18 * INCH };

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

/* For one hidden at a fixed place, which the enemy has not read: in cover, about its side's ground.
 */
static Point guess_hiding_place(const Game *game, const UnitInfo *info, Rng *rng) {
    Point guess = game->sides[info->side].home;
    for (int i = 0; i < GUESSES; i++) {
        int bearing = rng_below(rng, 360);
        Point other = table_clamp(game->board, point_step(game->sides[info->side].home, bearing,
                                                          rng_below(rng, HIDING_RADIUS)));
        table_nearest(game->board, other, game->cover[COVER_LIGHT] | game->cover[COVER_HEAVY], INCH,
                      HIDING_RADIUS, &other);
        if (mobility_cost(&game->mobilities[info->ability.mobility],
                          table_terrain_at(game->board, other)) != COST_BARRED)
            return other;
    }
    return guess;
}

void play_sample(Play *play, int side, Rng *rng) {
    const Game *game = play->game;
    State *state = play->state;
    int enemy = side_other(side);
    state->dice_key = rng_next(rng);
    dice_name(&play->dice, state->dice_key, play->dice.name[1], play->dice.name[2]);
    play_name_cards(play);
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

        if (info->zone != NONE)
            unit_move(play, u, guess_place(game, info, rng));
        else if (info->hidden && game->board->table)
            unit_move(play, u, guess_hiding_place(game, info, rng));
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
