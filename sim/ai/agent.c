#include "sim/ai/agent.h"

#include <stdlib.h>

#include "sim/core/unit.h"

static Plan plain_plan(const NamedDoctrine *named) {
    return (Plan){.name = named->name, .doctrine = named->doctrine};
}

Agent agent_default(const Game *game, int side) {
    const Side *own = &game->sides[side];
    return (Agent){.kind = AGENT_SCRIPTED,
                   .plan = own->plan_count > 0 ? own->plans[0]
                                               : plain_plan(doctrine_default(own->goal_count > 0))};
}

static bool parse_plan(const Side *side, const Node *name, Reader *reader, Plan *plan) {
    const char *names = "";
    for (int i = 0; i < side->plan_count + doctrine_count; i++) {
        const char *next =
            i < side->plan_count ? side->plans[i].name : doctrines[i - side->plan_count].name;
        names = arena_printf(reader->arena, "%s%s%s", names, i ? "|" : "", next);
    }
    int found = node_read_choice(reader, name, "plan or doctrine", names);
    if (found == NONE) return false;
    *plan = found < side->plan_count ? side->plans[found]
                                     : plain_plan(&doctrines[found - side->plan_count]);
    return true;
}

bool agent_parse(const Game *game, int side, const char *text, Agent *agent, Diag *diag) {
    Reader reader = {arena_new(), diag};
    char *name = arena_text(reader.arena, text);
    char *colon = strchr(name, ':');
    if (colon) *colon = '\0';
    Node head = {.kind = NODE_SCALAR, .at = {"--ai", 0, 0}, .text = name};
    Node tail = {.kind = NODE_SCALAR, .at = head.at, .text = colon ? colon + 1 : ""};
    int kind = node_read_choice(&reader, &head, "agent", "scripted|idle|random|search");
    bool good = kind != NONE;
    *agent = agent_default(game, side);
    if (good) agent->kind = (AgentKind)kind;
    if (kind == AGENT_SEARCH) agent->budget = SEARCH_DEFAULT_BUDGET;
    if (colon && kind == AGENT_SCRIPTED) {
        good = parse_plan(&game->sides[side], &tail, &reader, &agent->plan);
    } else if (colon && kind == AGENT_SEARCH) {
        good = node_read_int(&reader, &tail, "the search budget", 1, SEARCH_MOST_BUDGET,
                             &agent->budget);
    } else if (colon && good) {
        diag_error(diag, head.at, "%s takes no setting; leave out `:%s`", name, tail.text);
        good = false;
    }
    /* The baselines follow no plan, though the options that they pick from still lead somewhere. */
    if (kind == AGENT_IDLE || kind == AGENT_RANDOM) agent->plan = plain_plan(doctrines);
    arena_free(reader.arena);
    return good;
}
