/* Players. Each picks one of the options that the rules offer. */
#pragma once

#include "sim/ai/plan.h"
#include "sim/core/system.h"

typedef enum AgentKind {
    AGENT_SCRIPTED, /* the best option under its plan's weights */
    AGENT_IDLE,     /* option 0 */
    AGENT_RANDOM,
    AGENT_SEARCH, /* looks ahead from the decisions of `advance`; otherwise as scripted */
    AGENT_CUSTOM, /* `choose` */
} AgentKind;

enum { SEARCH_DEFAULT_BUDGET = 2000, SEARCH_MOST_BUDGET = 10000000 };

typedef struct Agent {
    AgentKind kind;
    int budget; /* search: steps of look-ahead for each decision */
    Plan plan;
    int (*choose)(const Play *play, const Decision *decision, const Options *options, Rng *whim);
} Agent;

/* `scripted` with the side's first plan, or with none and the default doctrine. */
Agent agent_default(const Game *game, int side);
/* Reads `idle`, `random`, `scripted`, `scripted:NAME` (one of the side's plans, or a shipped
 * doctrine with no orders), `search` or `search:STEPS`. False after an error, placed at `--ai`. */
bool agent_parse(const Game *game, int side, const char *text, Agent *agent, Diag *diag);

/* The weighted sum of each option's features, in hundredths of worth. */
void agent_score_each(const Doctrine *doctrine, const Option *options, int count, int64_t *scores);

static inline int64_t agent_score(const Doctrine *doctrine, const Option *option) {
    int64_t score;
    agent_score_each(doctrine, option, 1, &score);
    return score;
}

/* "damage", "risk" and so on: the doctrine's keys. */
const char *feature_name(Feature feature);
/* The scripted choice; ties break at random. */
int agent_rank(const Play *play, const Decision *decision, const Options *options, Rng *whim);
