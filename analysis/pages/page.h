/* Self-contained HTML pages: markup, style and script from this folder around one JSON object. */
#pragma once

#include <jansson.h>

/* Each page, and the keys of its data. `scenario`, `setup`, `game` and the entries of `showcase`
 * are as experiments/record.h makes them; `summary` is what the command prints with --json. Any
 * page takes `title`, and `headline`: its result in a line, for readers that run no script. */
typedef enum PageKind {
    PAGE_REPORT,  /* summary, scenario, showcase, heat */
    PAGE_PACK,    /* summary */
    PAGE_CHECK,   /* summary, scenario, setup */
    PAGE_REPLAY,  /* scenario, game */
    PAGE_SWEEP,   /* summary */
    PAGE_COMPARE, /* summary */
    PAGE_BALANCE, /* summary */
    PAGE_PRICE,   /* summary */
    PAGE_AUDIT,   /* summary, and scenario and showcase for its exploits */
} PageKind;

/* The whole page, for the caller to free; NULL when memory runs out. Text in `data` stays text. */
char *page_render(PageKind kind, const json_t *data);
