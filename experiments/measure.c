#include "experiments/measure.h"

#include <string.h>

enum { HEAT_SQUARES = 48 }; /* along the board's longer side, at most */

_Static_assert((int)WINNER_DRAW == OUTCOME_DRAW && (int)WINNER_ABORTED == OUTCOME_ABORTED,
               "the `winner` column is the state's");
_Static_assert(MAX_EVENTS <= 32, "the `events` column has a bit for each");

static int divide_up(int amount, int by) { return (amount + by - 1) / by; }

Dist measure_heat_cell(const Game *game) {
    Dist longer = int_max(game->board->width, game->board->height);
    return divide_up(int_max(longer, 1), HEAT_SQUARES * INCH) * INCH;
}

Extents measure_extents(const Game *game, bool heat_maps) {
    Dist cell = measure_heat_cell(game);
    return (Extents){.clauses = game->system->clause_count,
                     .endings = END_RULE + game->victory_count,
                     .turns = game->max_turns,
                     .zones = __builtin_popcountll(game->contested),
                     .units = game->unit_count,
                     .events = game->event_count,
                     .measures = game->system->measure_count,
                     .rows = heat_maps ? divide_up(game->board->height, cell) : 0,
                     .columns = heat_maps ? divide_up(game->board->width, cell) : 0};
}

static int halfway(const State *state) { return (state->turn + 1) / 2; }

static void fill_row(const Play *play, int64_t *row) {
    const Game *game = play->game;
    const State *state = play->state;
    const Tally *tally = &play->tally;
    memset(row, 0, FIXED_COLUMNS * sizeof *row);
    row[COLUMN_INDEX] = (int64_t)state->index;
    row[COLUMN_WINNER] = state->winner;
    row[COLUMN_END_REASON] = state->end_reason;
    row[COLUMN_TURNS] = state->turn;
    row[COLUMN_ACTIVATIONS] = tally->activations;
    row[COLUMN_STEPS] = (int64_t)tally->steps;
    row[COLUMN_HALFWAY_STANDING] = state->turn ? tally->standing[halfway(state) - 1] : WINNER_DRAW;
    int settled = state->turn;
    while (settled > 1 && tally->standing[settled - 2] == state->winner) settled--;
    row[COLUMN_SETTLED_TURN] = settled;
    for (int event = 0; event < game->event_count; event++) {
        row[COLUMN_EVENTS] |= (int64_t)(tally->event_turn[event] != 0) << event;
    }
    for (int u = 0; u < game->unit_count; u++) {
        int side = game->units[u].side;
        bool lost = play->units[u].status == UNIT_LOST && game->units[u].master == NONE;
        row[COLUMN_FIGURES_LOST + side] += tally->units[u].suffered - tally->units[u].restored;
        row[COLUMN_UNITS_LOST + side] += lost;
        row[COLUMN_HALFWAY_UNITS_LOST + side] +=
            lost && tally->units[u].lost_turn <= halfway(state);
    }
    for (int side = 0; side < SIDES; side++) {
        row[COLUMN_VICTORY_POINTS + side] = victory_points(play, side);
    }
    row[COLUMN_DIGEST] = (int64_t)play_digest(play);
    for (int m = 0; m < game->system->measure_count; m++)
        row[FIXED_COLUMNS + m] = state->measures[m];
}

static void add_turns(const Play *play, const int64_t *row, Totals *totals) {
    const Game *game = play->game;
    int turns = play->state->turn;
    if (turns == 0) return;
    int64_t *table = totals->table[TOTAL_TURNS];
    table[(turns - 1) * TURN_FIELDS + TURN_ENDED + outcome_place(play->state->winner)]++;
    table[(row[COLUMN_SETTLED_TURN] - 1) * TURN_FIELDS + TURN_SETTLED]++;
    for (int turn = 0; turn < turns; turn++) {
        table[turn * TURN_FIELDS + TURN_STANDING + outcome_place(play->tally.standing[turn])]++;
    }
    int64_t *control = totals->table[TOTAL_CONTROL];
    for (uint64_t zones = game->contested; zones; zones &= zones - 1) {
        const int8_t *holders = play->tally.control + __builtin_ctzll(zones);
        for (int turn = 0; turn < turns; turn++) {
            control[turn * OUTCOMES + outcome_place(holders[turn * game->zone_count])]++;
        }
        control += game->max_turns * OUTCOMES;
    }
}

static void add_units(const Play *play, int64_t *sums) {
    for (int u = 0; u < play->game->unit_count; u++, sums += UNIT_SUM_FIELDS) {
        const UnitTally *tally = &play->tally.units[u];
        int status = play->units[u].status;
        if (status == UNIT_ABSENT) continue;
        sums[UNIT_SUM_PRESENT]++;
        sums[UNIT_SUM_SURVIVED] += status != UNIT_LOST;
        sums[UNIT_SUM_EXITED] += status == UNIT_EXITED;
        sums[UNIT_SUM_ACTIVATIONS] += tally->activations;
        sums[UNIT_SUM_DEEDS] += tally->deeds;
        sums[UNIT_SUM_KILLS] += tally->kills;
        sums[UNIT_SUM_INFLICTED] += tally->inflicted;
        sums[UNIT_SUM_SUFFERED] += tally->suffered;
    }
}

static void add_given(int64_t *sums, int place, int64_t value) {
    sums[place] += value != 0;
    sums[GIVEN_SUM] += value;
}

static int square_at(const Extents *extents, Dist cell, int side, Point at) {
    int row = int_clamp(at.y / cell, 0, extents->rows - 1);
    int column = int_clamp(at.x / cell, 0, extents->columns - 1);
    return (side * extents->rows + row) * extents->columns + column;
}

static void add_heat(const Play *play, Totals *totals) {
    const Game *game = play->game;
    const Extents extents = totals->extents;
    const Dist cell = measure_heat_cell(game);
    const int units = game->unit_count;
    int64_t *presence = totals->table[TOTAL_PRESENCE];
    for (int u = 0; u < units; u++) {
        int side = game->units[u].side;
        Point last = {NONE, NONE};
        int square = 0;
        for (int turn = 0; turn < play->state->turn; turn++) {
            Point at = play->tally.trail[turn * units + u];
            if (at.x == NONE) continue;
            if (!point_equal(at, last)) square = square_at(&extents, cell, side, last = at);
            presence[square]++;
        }
        /* A unit lost before it ever had a place is still at the origin. */
        Point fell = play->units[u].at;
        if (play->units[u].status == UNIT_LOST && game->units[u].master == NONE &&
            (fell.x || fell.y || last.x != NONE)) {
            totals->table[TOTAL_LOSSES][square_at(&extents, cell, side, fell)]++;
        }
    }
}

void measure_game(const Play *play, int64_t *row, Totals *totals) {
    const Extents extents = totals->extents;
    const State *state = play->state;
    int64_t *counts = totals->table[TOTAL_COUNTS];
    fill_row(play, row);
    counts[SUM_ACTIVATIONS] += play->tally.activations;
    if (state->winner == WINNER_ABORTED) {
        counts[SUM_ABORTED]++;
        return;
    }
    int place = outcome_place(state->winner);
    counts[place]++;
    counts[SUM_TURNS] += state->turn;
    counts[SUM_COMEBACKS] +=
        state->winner >= 0 && row[COLUMN_HALFWAY_STANDING] == side_other(state->winner);
    totals->table[TOTAL_ENDINGS][state->end_reason * OUTCOMES + place]++;
    int64_t *usage = totals->table[TOTAL_USAGE];
    for (int clause = 0; clause < extents.clauses; clause++)
        usage[clause] += play->tally.usage[clause];
    for (int event = 0; event < extents.events; event++) {
        add_given(&totals->table[TOTAL_EVENTS][event * GIVEN_FIELDS], place,
                  play->tally.event_turn[event]);
    }
    for (int m = 0; m < extents.measures; m++) {
        add_given(&totals->table[TOTAL_MEASURES][m * GIVEN_FIELDS], place, state->measures[m]);
    }
    add_turns(play, row, totals);
    add_units(play, totals->table[TOTAL_UNITS]);
    if (extents.rows) add_heat(play, totals);
}
