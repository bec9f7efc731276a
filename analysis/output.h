/* Files that appear whole or not at all. */
#pragma once

#include <stdio.h>

#include "analysis/failure.h"

typedef struct Output {
    FILE *file;
    char *path;
    char *temporary; /* NULL when writing straight to standard output, a pipe or a device */
} Output;

/* Starts a temporary file beside `path`. "-" is standard output. */
bool output_open(Output *output, const char *path, Failure *failure);
/* Checks every write, syncs, and gives the file its name. On failure nothing is left of it. */
bool output_commit(Output *output, Failure *failure);
void output_discard(Output *output);

/* Syncs a finished file, renames it and syncs the folder. */
bool output_publish(const char *temporary, const char *path, Failure *failure);
/* Records that `path` could not be written, for the errno `cause`. Returns false. */
bool output_fail(Failure *failure, const char *path, int cause);
/* Whether two paths lead to one existing file. */
bool output_same_file(const char *a, const char *b);
/* Writes a word as a shell would need it typed. */
void output_shell_word(FILE *out, const char *word);
