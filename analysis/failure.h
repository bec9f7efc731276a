/* Why something could not be done, and the exit status that follows. */
#pragma once

#include <stdbool.h>

#include "sim/core/limits.h"

typedef enum ExitStatus {
    STATUS_DONE = 0,
    STATUS_MACHINE = 1,    /* disk or memory failed us */
    STATUS_INPUT = 2,      /* bad usage or input */
    STATUS_UNBALANCED = 3, /* --require-balanced was not met */
    STATUS_SIGNAL = 128,   /* plus the signal that stopped the work */
} ExitStatus;

/* Start from `Failure failure = {0}`. */
typedef struct Failure {
    int status;
    char text[2048]; /* the place, the cause, then the fix */
} Failure;

/* Records a failure, unless there is one already. Returns false, for `return fail(...)`. */
bool fail(Failure *failure, int status, const char *format, ...) PRINTF_LIKE(3, 4);
