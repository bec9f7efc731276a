/* `PATH=VALUES`: something to vary, and the values to give it. */
#pragma once

#include "sim/doc/diag.h"

enum { MAX_FACTOR_VALUES = 100000 };

typedef struct Factor {
    const char *path;
    int count;
    const char **values; /* each as YAML */
    bool numeric;        /* all are numbers, and then they ascend */
} Factor;

/* VALUES is a comma-separated list, each entry a YAML value, `a..b` or `a..b:step`. Commas inside
 * brackets or quotes do not separate. False after an error, placed `at`. */
bool factor_parse(Reader *reader, Place at, const char *text, Factor *factor);
/* Whether the whole text is a plain decimal number, which may be marked as inches. */
bool factor_number(const char *text, double *number);
/* The shortest text for a number of up to six decimals. */
const char *factor_number_text(Arena *arena, double number);
/* A name as YAML that reads back the same inside brackets. */
const char *factor_quoted(Arena *arena, const char *name);
