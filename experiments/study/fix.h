/* The search for the setting of the levers that is in the band in the fewest steps. */
#pragma once

#include "experiments/study/candidate.h"

typedef struct Search {
    Study *study;
    Candidates all;  /* the first is the scenario as it stands, already measured */
    int searched;    /* the levers that it may move: the first so many */
    bool named;      /* the user chose them */
    int underdog;    /* the side that needs help, or NONE */
    bool exhaustive; /* every setting of fewer steps than the last tried was ruled out */
    /* Its own notes. */
    bool guessing; /* there are too many settings to try them all */
    struct Pull *pulls;
    bool may_restart, restart; /* tactics that the screening left out turned out to matter */
} Search;

/* The most steps that the searched levers allow, from lever `first` on. */
int fix_reach(const Search *search, int first);
/* A setting confirmed on fresh dice, or NULL. */
Candidate *fix_find(Search *search, int max_steps);
/* The nearest that was tried. The best of many is flattered by luck, so it is measured again. */
Candidate *fix_nearest(Search *search);
