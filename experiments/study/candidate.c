#include "experiments/study/candidate.h"

#include <math.h>
#include <string.h>

#include "experiments/describe.h"
#include "experiments/study/findings.h"

/* What measuring a matrix may cost, in multiples of measuring one cell. */
enum { MATRIX_COST = 6 };

Candidate *candidate_at(Candidates *all, const int *picks) {
    Arena *arena = all->study->arena;
    uint64_t hash = 0;
    int steps = 0;
    for (int i = 0; picks && i < all->levers.count; i++) {
        if (picks[i] == all->levers.at[i].origin) continue;
        hash = hash_mix(hash_mix(hash, (uint64_t)i), (uint64_t)picks[i]);
        steps += lever_steps(&all->levers.at[i], picks[i]);
    }
    for (Candidate *known = all->first; known; known = known->next) {
        if (known->hash == hash) return known;
    }
    int *own = ARENA_NEW(arena, int, all->levers.count);
    for (int i = 0; i < all->levers.count; i++)
        own[i] = picks ? picks[i] : all->levers.at[i].origin;
    Candidate *candidate = ARENA_NEW(arena, Candidate, 1);
    *candidate = (Candidate){.picks = own, .hash = hash, .steps = steps};
    *(all->last ? &all->last->next : &all->first) = candidate;
    all->last = candidate;
    all->count++;
    return candidate;
}

Candidate *candidate_moved(Candidates *all, const Candidate *from, int lever, int pick) {
    if (pick < 0 || pick >= all->levers.at[lever].count) return NULL;
    int *picks = ARENA_NEW(all->study->arena, int, all->levers.count);
    memcpy(picks, from->picks, (size_t)all->levers.count * sizeof *picks);
    picks[lever] = pick;
    return candidate_at(all, picks);
}

int64_t candidate_games(const Candidate *candidate) {
    return candidate->matrix.cells.count ? candidate->matrix.cells.at[0]->wanted : 0;
}

static Matrix matrix_for(const Candidates *all, const Candidate *candidate, const Roster *roster,
                         int stream) {
    Texts sets = levers_sets(all->study->arena, all->levers, candidate->picks);
    return matrix_new(all->study, roster, sets, stream);
}

void candidates_play(Candidates *all, const Entrant *entrants, int count, int64_t games) {
    Trials stage = {0};
    for (int i = 0; i < count; i++) {
        Candidate *candidate = entrants[i].subject;
        const Trials *cells = &candidate->matrix.cells;
        if (candidate->checked) continue;
        if (!cells->count)
            candidate->matrix = matrix_for(all, candidate, all->shortlist, all->stream);
        for (int c = 0; c < cells->count; c++) {
            Trial *trial = cells->at[c];
            trial->wanted = games == 0              ? 2 * trial->wanted
                            : games > trial->wanted ? games
                                                    : trial->wanted;
            trials_add(all->study->arena, &stage, trial);
        }
    }
    study_play(all->study, stage.at, stage.count);
    for (int i = 0; i < count; i++) {
        Candidate *candidate = entrants[i].subject;
        if (!candidate->checked)
            candidate->reading = matrix_read(all->study, &candidate->matrix, NULL);
    }
}

Reading candidate_measure(Candidates *all, const Candidate *candidate, int stream, int64_t games,
                          bool *grew) {
    const double worth_keeping = 0.1;
    Matrix matrix = matrix_for(all, candidate, all->roster, stream);
    matrix_resolve(all->study, &matrix, games, MATRIX_COST * games);
    Equilibrium mix;
    Reading reading = matrix_read(all->study, &matrix, &mix);
    for (int side = 0; grew && side < SIDES; side++) {
        const double *weights = side == all->study->fairness.side ? mix.row_mix : mix.column_mix;
        for (int i = 0; i < all->roster->count[side]; i++) {
            if (weights[i] < worth_keeping) continue;
            *grew |= roster_add(all->shortlist, side, all->roster->tactics[side][i]);
        }
    }
    return reading;
}

double reading_tilt(Reading reading) {
    const double stuck = 0.04;
    const double lean_weight = 2;
    double score = fmin(fmax(reading.score, stuck), 1 - stuck);
    double tilt = log(score / (1 - score));
    if (reading.score <= stuck) tilt += lean_weight * (reading.lean - 1);
    if (reading.score >= 1 - stuck) tilt += lean_weight * (reading.lean + 1);
    return tilt;
}

json_t *candidate_json(const Candidates *all, const Candidate *from, const Candidate *candidate,
                       Reading reading) {
    Arena *arena = all->study->arena;
    const char *text =
        levers_words(arena, all->study->game, all->levers, from->picks, candidate->picks);
    json_t *set = describe_sets(levers_sets(arena, all->levers, candidate->picks));
    return reading_json(json_pack("{so so si}", "set", set, "text",
                                  json_text(*text ? text : "No change."), "steps",
                                  candidate->steps),
                        reading);
}
