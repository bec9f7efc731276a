/* The handicap ladder: for each side, changes that each add a little more to its chances. */
#include <math.h>

#include "experiments/study/candidate.h"
#include "experiments/study/findings.h"

enum {
    RUNGS = 3,
    MOVES_KEPT = 6,  /* the levers worth trying for each rung */
    MOST_CLIMBS = 8, /* a step that gains too little is kept, and another added to it */
};
/* In log odds: from an even game, the rungs aim at about 59%, 68% and 75%. */
static const double RUNG_TILT = 0.37;
static const double LEAST_TILT = 0.15;
static const double NEEDS_NO_HELP = 0.85;

/* A step along an ordered lever, or to one value of another. */
typedef struct Move {
    int lever, by, to;
} Move;

typedef struct Climb {
    Candidates *all;
    int side;
    Candidate *anchor, *at;
    Reading start;                 /* the anchor's, on other dice than any rung's */
    double anchor_tilt, rung_tilt; /* the last rung's, or the anchor's */
    int rung_count;
    Candidate *rungs[RUNGS];
} Climb;

static bool is_sound(const Climb *climb, Reading reading, double usual_draws) {
    return !reading.error && reading.aborted == 0 &&
           reading.draw_rate <= fmax(climb->all->study->fairness.max_draws, usual_draws);
}

/* For the climbing side, and on the shared dice. */
static double tilt_of(const Climb *climb, const Candidate *candidate) {
    const Study *study = climb->all->study;
    Reading reading = matrix_read(study, &candidate->matrix, NULL);
    double usual_draws = candidate == climb->anchor ? 1 : climb->anchor->reading.draw_rate;
    if (!is_sound(climb, reading, usual_draws)) return -INFINITY;
    return climb->side == study->fairness.side ? reading_tilt(reading) : -reading_tilt(reading);
}

/* Nearest to the next rung's aim, with a preference for gaining enough to make a rung. */
static double merit_of(const Climb *climb, const Candidate *candidate) {
    const double no_gain = 100;
    double tilt = tilt_of(climb, candidate);
    double aim = fmax(climb->anchor_tilt + RUNG_TILT * (climb->rung_count + 1),
                      climb->rung_tilt + 2 * LEAST_TILT);
    if (tilt <= tilt_of(climb, climb->at)) return tilt - no_gain;
    return -fabs(tilt - aim) - (tilt < climb->rung_tilt + LEAST_TILT ? RUNG_TILT : 0);
}

/* NULL off the lever's scale, back toward the anchor, or against the side. */
static Candidate *moved(const Climb *climb, Move move, int times) {
    int now = climb->at->picks[move.lever];
    int gone = now - climb->anchor->picks[move.lever];
    if (move.by == 0 ? gone != 0 || times > 1 : gone * move.by < 0) return NULL;
    if (lever_weakens(&climb->all->levers.at[move.lever], now, now + move.by, climb->side))
        return NULL;
    return candidate_moved(climb->all, climb->at, move.lever,
                           move.by ? now + move.by * times : move.to);
}

/* Plays the entrants and the anchor on the shared dice, and puts the best entrant first. */
static void compare(Climb *climb, Entrant *entrants, int count, int64_t games) {
    entrants[count] = (Entrant){.subject = climb->anchor};
    candidates_play(climb->all, entrants, count + 1, games);
    climb->anchor_tilt = tilt_of(climb, climb->anchor);
    climb->rung_tilt = climb->rung_count ? tilt_of(climb, climb->rungs[climb->rung_count - 1])
                                         : climb->anchor_tilt;
    for (int i = 0; i < count; i++) entrants[i].merit = merit_of(climb, entrants[i].subject);
    entrants_sort(entrants, count);
}

static Move move_between(const Climb *climb, const Candidate *to) {
    int lever = 0;
    while (to->picks[lever] == climb->at->picks[lever]) lever++;
    bool ordered = climb->all->levers.at[lever].ordered;
    return (Move){lever, ordered ? to->picks[lever] - climb->at->picks[lever] : 0,
                  to->picks[lever]};
}

/* Of the single steps along levers `first` to `end`, keeps those that best suit the side. */
static int choose_moves(Climb *climb, int first, int end, int64_t games, Move moves[MOVES_KEPT]) {
    const Lever *levers = climb->all->levers.at;
    int room = 1;
    for (int l = first; l < end; l++) room += levers[l].count;
    Entrant *entrants = ARENA_NEW(climb->all->study->arena, Entrant, room);
    int count = 0;
    for (int l = first; l < end; l++) {
        for (int pick = 0; pick < levers[l].count; pick++) {
            int by = pick - climb->at->picks[l];
            if (by == 0 || (levers[l].ordered && abs(by) > 1)) continue;
            Candidate *next = moved(climb, (Move){l, levers[l].ordered ? by : 0, pick}, 1);
            if (next) entrants[count++].subject = next;
        }
    }
    for (; count > MOVES_KEPT; count = int_max(count / 2, MOVES_KEPT)) {
        compare(climb, entrants, count, int_max((int32_t)(games * MOVES_KEPT / count), 16));
    }
    for (int i = 0; i < count; i++) moves[i] = move_between(climb, entrants[i].subject);
    return count;
}

static void climb_with(Climb *climb, int first, int end) {
    Study *study = climb->all->study;
    int64_t games = study_share(study, 1.0 / 12, 64);
    Move moves[MOVES_KEPT];
    int move_count = climb->rung_count < RUNGS ? choose_moves(climb, first, end, games, moves) : 0;
    for (int climbs = 0; climbs < MOST_CLIMBS && climb->rung_count < RUNGS; climbs++) {
        Entrant entrants[2 * MOVES_KEPT + 1] = {0};
        int count = 0;
        for (int times = 1; times <= 2; times++) {
            for (int m = 0; m < move_count; m++) {
                Candidate *next = moved(climb, moves[m], times);
                if (next) entrants[count++].subject = next;
            }
        }
        if (count == 0 || study->stopped) return;
        compare(climb, entrants, count, games / 2);
        compare(climb, entrants, (count + 2) / 3, games);
        double tilt = tilt_of(climb, entrants[0].subject);
        if (tilt <= tilt_of(climb, climb->at)) return;
        climb->at = entrants[0].subject;
        if (tilt >= climb->rung_tilt + LEAST_TILT) climb->rungs[climb->rung_count++] = climb->at;
    }
}

/* The rungs that fresh dice show to help the side, the mildest first. The others were luck. */
static json_t *rungs_json(const Climb *climb, int stream) {
    Study *study = climb->all->study;
    Entrant kept[RUNGS];
    int count = 0;
    for (int i = 0; i < climb->rung_count; i++) {
        Reading reading = candidate_measure(climb->all, climb->rungs[i], stream,
                                            study_share(study, 0.5, 1), NULL);
        Estimate gain = climb->side == study->fairness.side
                            ? reading_difference(climb->start, reading)
                            : reading_difference(reading, climb->start);
        if (gain.interval.low <= 0 || !is_sound(climb, reading, climb->start.draw_rate)) continue;
        kept[count++] = (Entrant){
            .subject = candidate_json(climb->all, climb->anchor, climb->rungs[i], reading),
            .merit = -gain.value};
    }
    entrants_sort(kept, count);
    json_t *rungs = json_array();
    for (int i = 0; i < count; i++) json_array_append_new(rungs, kept[i].subject);
    return rungs;
}

json_t *ladder_build(Candidates *all, Candidate *anchor, int preferred) {
    /* A setting that the search confirmed or refuted must play on the shared dice again. */
    for (Candidate *candidate = all->first; candidate; candidate = candidate->next) {
        candidate->checked = false;
    }
    int stream = study_fresh_stream(all->study);
    Reading start = anchor->reading;
    json_t *ladder = json_array();
    for (int side = 0; side < SIDES; side++) {
        Climb climb = {.all = all, .side = side, .anchor = anchor, .at = anchor, .start = start};
        if ((side == all->study->fairness.side ? start.score : 1 - start.score) < NEEDS_NO_HELP) {
            climb_with(&climb, 0, preferred);
            climb.at = climb.rung_count ? climb.rungs[climb.rung_count - 1] : anchor;
            climb_with(&climb, preferred, all->levers.count);
        }
        json_array_append_new(ladder,
                              json_pack("{ss so}", "side", all->study->game->sides[side].name,
                                        "rungs", rungs_json(&climb, stream)));
    }
    return ladder;
}
