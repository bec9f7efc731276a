/* What the adaptive commands share: trials of one scenario's variants, played in stages through the
 * batch runner. What is played next depends only on outcomes so far, so a study is the same on any
 * number of threads, and resumes by being run again. */
#pragma once

#include "analysis/paired.h"
#include "experiments/batch.h"

typedef struct Study {
    Arena *arena;
    Batch *batch;
    const Match *base; /* with the command line's changes and agents */
    const Game *game;  /* the base's */
    Setup setup;       /* of the base */
    Fairness fairness;
    int64_t games;   /* for a headline figure; everything else is in proportion */
    int64_t played;  /* so far */
    int64_t aborted; /* of those */
    int64_t steps;   /* the decisions that took, look-ahead included */
    int streams;
    bool stopped; /* nothing more will be played, and no result should be trusted */
} Study;

/* A variant on one stream of dice, and its games so far. */
typedef struct Trial {
    Variant variant;
    Texts own_sets; /* beyond the base's */
    int number;     /* in the results file; NONE until it plays */
    int64_t wanted; /* games to have played after the next stage */
    const char *error;
    Counts counts;
    Halves *results; /* for the balance side */
    int64_t steps;
    double lost[SIDES]; /* units, summed over games */
} Trial;

typedef struct Trials {
    Trial **at;
    int count, room;
} Trials;

/* `arena` must outlast the batch. With --precision, plans enough games for any score. */
Study study_begin(Arena *arena, Batch *batch, const Match *base, Setup setup);
/* Dice that nothing has played yet. Stream 0 is the seed's own, as `run` plays it. */
int study_fresh_stream(Study *study);
/* `share` of the headline's games, and at least `least`. */
int64_t study_share(const Study *study, double share, int64_t least);
/* `sets` go on top of the base's. An agent that is NULL, as both may be, stays the base's. */
Trial *study_trial(Study *study, Texts sets, const char *const agents[SIDES], int stream);
/* One stage: brings each legal trial up to its `wanted` games. No trial may be listed twice. */
void study_play(Study *study, Trial *const *trials, int count);
/* The same, raising `wanted` to `games` first. */
void study_play_each(Study *study, Trial *const *trials, int count, int64_t games);

void trials_add(Arena *arena, Trials *trials, Trial *trial);
/* `a` and then `b`. */
Texts texts_join(Arena *arena, Texts a, Texts b);
Texts texts_with(Arena *arena, Texts texts, const char *more);
/* B's score less A's for `side`, over the games that both have played on one stream. */
Estimate trial_difference(const Study *study, const Trial *a, const Trial *b, int side, int family);

/* What some games say of the balance side's score. */
typedef struct Reading {
    const char *error; /* why there is no score, or NULL */
    int64_t games, draws, aborted;
    double score;
    Interval interval;
    Verdict verdict;
    double draw_rate;
    /* From -1 to 1, how much more of its force the other side loses: something to steer by where
     * the score is stuck at 0 or 1. */
    double lean;
} Reading;

Reading trial_read(const Study *study, const Trial *trial);

/* B's score less A's, on separate dice: Newcombe's interval, from their own two. */
Estimate reading_difference(Reading a, Reading b);

/* One runner in a race. */
typedef struct Entrant {
    void *subject;
    Trials trials;
    double merit;
    int position; /* before the latest sorting; it breaks ties */
} Entrant;

typedef struct Race {
    Entrant *entrants;
    int count, keep;
    int64_t budget;   /* games, though everyone plays a few whatever it is */
    Trial *reference; /* kept up with the leaders, for paired merits; or NULL */
    double (*merit)(const struct Race *race, const Entrant *entrant);
    const void *context;
} Race;

/* Best first, ties in their present order. */
void entrants_sort(Entrant *entrants, int count);
/* Successive halving: everyone plays, then the better half plays more, until `keep` are left.
 * Leaves the entrants in order of finish. */
void study_race(Study *study, Race *race);
