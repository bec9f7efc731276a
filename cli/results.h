/* Showing a results file, whichever command wrote it. */
#pragma once

#include "cli/command.h"

typedef struct Showing {
    const char *path;
    const char *html; /* where the report goes, or NULL for beside the file */
    int variant;      /* or NONE for the whole file */
    bool verify;      /* check all of the file first */
} Showing;

/* Writes the report and prints the summary, heeding --json and --require-balanced. Returns the exit
 * status, having printed any failure. */
int results_show(const Args *args, const Showing *showing);
/* The length of a path without its .h5 or .hdf5. */
size_t results_stem(const char *path);
/* The path with `ending` in place of its .h5. */
const char *results_beside(Arena *arena, const char *path, const char *ending);
