/* What every command that plays into a results file does before and after. */
#pragma once

#include "cli/command.h"

typedef struct Playing {
    /* Set these, and leave the rest 0. */
    const Match *match; /* the scenario, which gives the file its default name; NULL for a pack */
    int64_t games;      /* the default for --games */
    json_t *settings;   /* as in BatchOptions; playing_open takes the reference */

    const Args *args;
    Batch *batch; /* batch_options has the flags' values */
    Failure failure;
} Playing;

/* Reads the playing flags, catches Ctrl-C and opens the batch. Returns STATUS_DONE, or else the
 * status to exit with, having printed why. */
int playing_open(Playing *playing, const Args *args);
/* Whether or not play succeeded: writes the file and its report, prints the summary or the failure,
 * closes the batch and returns the exit status. Takes the reference to `findings`, which may be
 * NULL; a stopped batch drops them. */
int playing_finish(Playing *playing, json_t *findings);
/* --threads, or the default. False after printing an error. */
bool playing_threads(const Args *args, int *threads);
