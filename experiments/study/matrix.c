#include "experiments/study/matrix.h"

#include <math.h>

#include "analysis/memory.h"

enum { LEAST_CELL_GAMES = 8, MOST_PASSES = 5 };
static const double UNUSED = 1e-9;

bool roster_add(Roster *roster, int side, Tactic tactic) {
    for (int i = 0; i < roster->count[side]; i++) {
        if (name_equal(roster->tactics[side][i].name, tactic.name)) return false;
    }
    roster->tactics[side][roster->count[side]++] = tactic;
    return true;
}

Roster *roster_plain(const Study *study) {
    Roster *roster = ARENA_NEW(study->arena, Roster, 1);
    for (int side = 0; side < SIDES; side++) {
        roster_add(roster, side, (Tactic){.name = study->base->agent_names[side]});
    }
    return roster;
}

bool roster_fits(const Game *game, Diag *diag) {
    int most = MAX_STRATEGIES - doctrine_count - 1;
    for (const Side *side = game->sides; side < game->sides + SIDES; side++) {
        if (side->plan_count <= most) continue;
        diag_error(diag, side->node->at,
                   "%s has %d plans, and a matrix takes at most %d; drop some", side->name,
                   side->plan_count, most);
        return false;
    }
    return true;
}

Roster *roster_full(const Study *study) {
    Roster *roster = ARENA_NEW(study->arena, Roster, 1);
    for (int side = 0; side < SIDES; side++) {
        const Side *force = &study->game->sides[side];
        for (int i = 0; i < force->plan_count + doctrine_count; i++) {
            const char *name = i < force->plan_count ? force->plans[i].name
                                                     : doctrines[i - force->plan_count].name;
            roster_add(
                roster, side,
                (Tactic){.name = name, .agent = arena_printf(study->arena, "scripted:%s", name)});
        }
    }
    return roster;
}

Matrix matrix_new(Study *study, const Roster *roster, Texts sets, int stream) {
    int own = study->fairness.side;
    int other = side_other(own);
    Matrix matrix = {.rows = roster->count[own], .columns = roster->count[other]};
    for (int cell = 0; cell < matrix.rows * matrix.columns; cell++) {
        const Tactic *row = &roster->tactics[own][cell / matrix.columns];
        const Tactic *column = &roster->tactics[other][cell % matrix.columns];
        const char *agents[SIDES];
        agents[own] = row->agent;
        agents[other] = column->agent;
        Texts all =
            texts_join(study->arena, sets, texts_join(study->arena, row->sets, column->sets));
        trials_add(study->arena, &matrix.cells, study_trial(study, all, agents, stream));
    }
    return matrix;
}

/* The value rises with every cell, so it lies between the values of the matrices of lower and of
 * upper bounds. The first can be too high only if some row's bounds are, against the true mix of
 * columns: so each is one of a family as large as the rows. Likewise the second, by columns. */
typedef enum Bound { BOUND_LOWER, BOUND_BEST, BOUND_UPPER, BOUNDS } Bound;

static double cell_bound(const Study *study, const Matrix *matrix, int cell, Bound bound) {
    const Counts *counts = &matrix->cells.at[cell]->counts;
    int side = study->fairness.side;
    if (bound == BOUND_BEST) return counts_score(counts, side);
    Interval interval = family_score(counts->wins[side], counts->draws, counts->wins[1 - side],
                                     bound == BOUND_LOWER ? matrix->rows : matrix->columns);
    return bound == BOUND_LOWER ? interval.low : interval.high;
}

static bool solve(const Study *study, const Matrix *matrix, Equilibrium solved[BOUNDS]) {
    double *scores = MEMORY_NEW(double, matrix->cells.count);
    bool all = true;
    for (Bound bound = BOUND_LOWER; bound < BOUNDS; bound++) {
        for (int cell = 0; cell < matrix->cells.count; cell++) {
            scores[cell] = cell_bound(study, matrix, cell, bound);
        }
        all &= equilibrium_solve(scores, matrix->rows, matrix->columns, &solved[bound]);
    }
    free(scores);
    return all;
}

Reading matrix_read(const Study *study, const Matrix *matrix, Equilibrium *mix) {
    if (mix) *mix = (Equilibrium){.row_mix = {1}, .column_mix = {1}};
    if (matrix->cells.count == 1) return trial_read(study, matrix->cells.at[0]);
    Equilibrium solved[BOUNDS];
    if (!solve(study, matrix, solved)) return (Reading){.error = "GLPK could not solve the matrix"};
    const Equilibrium *best = &solved[BOUND_BEST];
    Reading reading = {
        .score = fmin(fmax(best->value, 0), 1),
        .interval = {fmax(solved[BOUND_LOWER].value, 0), fmin(solved[BOUND_UPPER].value, 1)}};
    for (int cell = 0; cell < matrix->cells.count; cell++) {
        Reading one = trial_read(study, matrix->cells.at[cell]);
        if (one.error) return one;
        double weight =
            best->row_mix[cell / matrix->columns] * best->column_mix[cell % matrix->columns];
        reading.games += one.games;
        reading.draws += one.draws;
        reading.aborted += one.aborted;
        reading.draw_rate += weight * one.draw_rate;
        reading.lean += weight * one.lean;
    }
    /* Draws count as often as the mix would meet them. */
    Counts mixed = {.draws = llround(reading.draw_rate * (double)reading.games),
                    .aborted = reading.aborted};
    mixed.wins[0] = reading.games - mixed.draws;
    reading.verdict = stats_verdict(&mixed, reading.interval, &study->fairness);
    if (mix) *mix = *best;
    return reading;
}

/* Whether a cell holds one of the value's bounds more than `slack` from it: it is in the mix that
 * gives the bound, against a reply that still might do that well. */
static bool holds_back(const Study *study, const Matrix *matrix, const Equilibrium solved[BOUNDS],
                       int cell, double slack) {
    int row = cell / matrix->columns;
    int column = cell % matrix->columns;
    double least = 0;
    double most = 0;
    for (int r = 0; r < matrix->rows; r++) {
        least += solved[BOUND_LOWER].row_mix[r] *
                 cell_bound(study, matrix, r * matrix->columns + column, BOUND_LOWER);
    }
    for (int c = 0; c < matrix->columns; c++) {
        most += solved[BOUND_UPPER].column_mix[c] *
                cell_bound(study, matrix, row * matrix->columns + c, BOUND_UPPER);
    }
    double value = solved[BOUND_BEST].value;
    bool row_used = solved[BOUND_LOWER].row_mix[row] + solved[BOUND_BEST].row_mix[row] > UNUSED;
    bool column_used =
        solved[BOUND_UPPER].column_mix[column] + solved[BOUND_BEST].column_mix[column] > UNUSED;
    return (row_used && column_used) || (row_used && least < value - slack) ||
           (column_used && most > value + slack);
}

void matrix_resolve(Study *study, Matrix *matrix, int64_t games, int64_t budget) {
    const Trials *cells = &matrix->cells;
    int64_t limit = study->played + budget;
    int64_t pilot = cells->count == 1 ? games : budget / 3 / cells->count;
    if (pilot < LEAST_CELL_GAMES) pilot = LEAST_CELL_GAMES;
    study_play_each(study, cells->at, cells->count, pilot < games ? pilot : games);

    double slack = 1 / sqrt((double)games);
    Equilibrium solved[BOUNDS];
    for (int pass = 0; pass < MOST_PASSES && solve(study, matrix, solved); pass++) {
        Trials stage = {0};
        for (int cell = 0; cell < cells->count; cell++) {
            if (cells->at[cell]->wanted < games && holds_back(study, matrix, solved, cell, slack)) {
                trials_add(study->arena, &stage, cells->at[cell]);
            }
        }
        if (stage.count == 0) break;
        int64_t more = (limit - study->played) / (MOST_PASSES - pass) / stage.count;
        for (int i = 0; i < stage.count && more > 0; i++) {
            Trial *trial = stage.at[i];
            trial->wanted = trial->wanted + more < games ? trial->wanted + more : games;
        }
        study_play(study, stage.at, stage.count);
    }
}
