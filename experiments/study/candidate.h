/* Settings of the levers, as the search for a fix and the handicap ladder try them. */
#pragma once

#include "experiments/study/lever.h"
#include "experiments/study/matrix.h"

typedef struct Candidate {
    const int *picks; /* a position for each lever */
    uint64_t hash;
    int steps;
    Matrix matrix; /* on the dice that all candidates share, among the shortlisted tactics */
    Reading reading;
    bool checked; /* `reading` is from fresh dice and every tactic, and is final */
    struct Candidate *next;
} Candidate;

typedef struct Candidates {
    Study *study;
    Levers levers;
    const Roster *roster; /* whose equilibrium is the score */
    Roster *shortlist;    /* the part of it that has mattered so far */
    int stream;
    Candidate *first, *last;
    int count;
} Candidates;

/* The candidate with these picks, made if it is new. NULL picks change nothing. */
Candidate *candidate_at(Candidates *all, const int *picks);
/* Another with one lever moved to `pick`; NULL if that is off its scale. */
Candidate *candidate_moved(Candidates *all, const Candidate *from, int lever, int pick);
/* The games that each of its cells has played. */
int64_t candidate_games(const Candidate *candidate);
/* Brings the entrants' candidates up to `games` each, or with 0 doubles their games. */
void candidates_play(Candidates *all, const Entrant *entrants, int count, int64_t games);
/* Measures a setting on `stream` with every tactic. Sets `*grew`, unless it is NULL, if that put
 * more tactics on the shortlist. */
Reading candidate_measure(Candidates *all, const Candidate *candidate, int stream, int64_t games,
                          bool *grew);
/* Where a reading stands on a scale along which levers' effects roughly add up: the log of the
 * odds, carried on by the losses where the score can go no further. */
double reading_tilt(Reading reading);
/* {set, text, steps} and the reading. The text gives the change from `from`. */
json_t *candidate_json(const Candidates *all, const Candidate *from, const Candidate *candidate,
                       Reading reading);

/* Up to three ever larger handicaps for each side, from `anchor`: [{side, rungs}]. The first
 * `preferred` levers are used for as long as they go. */
json_t *ladder_build(Candidates *all, Candidate *anchor, int preferred);
