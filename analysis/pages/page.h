/* Self-contained HTML pages: markup, style and script from this folder around one JSON object. */
#pragma once

#include <jansson.h>

#include "analysis/failure.h"

/* Each page, and the keys of its data. `summary` is what the command prints with --json; `manifest`
 * is store_manifest and `details` summary_details; `scenario`, `setup` and `game` are as
 * experiments/record.h makes them. Any page takes `title`, and `headline`: its result in a line,
 * for readers that run no script. */
typedef enum PageKind {
    PAGE_REPORT, /* manifest, summary, details */
    PAGE_PACK,   /* manifest, summary */
    PAGE_CHECK,  /* summary, scenario, setup */
    PAGE_REPLAY, /* scenario, game */
    PAGE_SWEEP,  /* manifest, summary; and so for the rest */
    PAGE_COMPARE,
    PAGE_BALANCE,
    PAGE_PRICE,
    PAGE_AUDIT,
} PageKind;

/* Writes the page to a file, whole or not at all. Text in `data` stays text. */
bool page_save(PageKind kind, const json_t *data, const char *path, Failure *failure);
