/* Errors and warnings about input, gathered so that a file's faults are all reported at once. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "sim/doc/arena.h"

/* Lines and columns count from 1; line 0 means the file, or the flag, as a whole. */
typedef struct Place {
    const char *file;
    int line, column;
} Place;

typedef struct Message {
    bool is_error;
    Place at;
    const char *text; /* the cause, then the fix */
    struct Message *next;
} Message;

/* Start from `Diag diag = {0}`. It owns copies of its texts and file names. */
typedef struct Diag {
    Arena *arena;
    Message *first, *last;
    int errors, warnings;
    int unlisted; /* counted above, but beyond MAX_MESSAGES of their kind and so not kept */
} Diag;

enum { MAX_MESSAGES = 100 };

/* A message that repeats an earlier one at the same place is dropped. */
void diag_error(Diag *diag, Place at, const char *format, ...) PRINTF_LIKE(3, 4);
void diag_warning(Diag *diag, Place at, const char *format, ...) PRINTF_LIKE(3, 4);
/* One `file:line:column: text` line a message, with control characters made visible. */
void diag_print(const Diag *diag, FILE *out);
/* Prints the messages on standard error and frees them. False if any was an error. */
bool diag_report(Diag *diag);
/* "file:line:column: text" */
char *diag_text(Arena *arena, const Message *message);
/* Moves the messages of `from` to the end of `diag`, each file's in the order of their lines. */
void diag_take(Diag *diag, Diag *from);
/* Leaves it empty and fit for use. */
void diag_free(Diag *diag);

/* Where a reader puts what it builds and what it objects to. */
typedef struct Reader {
    Arena *arena;
    Diag *diag;
} Reader;
