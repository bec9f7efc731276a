/* A scenario with its changes and its two agents: named by a Setup, loaded as a Match. */
#pragma once

#include "analysis/store.h"
#include "sim/core/play.h"
#include "sim/doc/document.h"
#include "sim/scenario/load.h"

extern const Asset shipped_scenarios[];

typedef struct Texts {
    const char *const *at;
    int count;
} Texts;

typedef struct Setup {
    const char *scenario;     /* a path or a shipped name; unused when there is a document */
    const Document *document; /* already open; it must outlive the match */
    Texts sets;               /* PATH=VALUE, applied in order */
    Texts agents;             /* SIDE=AGENT; the last for a side counts */
} Setup;

typedef struct Match {
    Arena *arena;
    Document document; /* before the changes; game->root is after them */
    Game *game;
    Agent agents[SIDES];
    const char *agent_names[SIDES];
} Match;

/* NULL after errors. `cache` may be NULL. Safe to call from several threads. */
Match *match_open(const Setup *setup, BoardCache *cache, Diag *diag);
/* A variant as a results file holds it. NULL, with the store's failure set, when it was illegal or
 * when this engine's rules or agents would play it differently. */
Match *match_restore(Store *store, int variant);
/* The same from a variant's stored description and scenario; `path` is for messages. */
Match *match_revive(const json_t *description, const char *scenario, BoardCache *cache,
                    const char *path, Failure *failure);
/* Accepts NULL. */
void match_free(Match *match);
Fairness match_fairness(const Match *match);
/* As victory conditions count them: without attendants. */
int side_unit_count(const Game *game, const Side *side);
