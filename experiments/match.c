#include "experiments/match.h"

#include "rules/registry.h"

static bool seat_agent(Match *match, const char *assignment, Diag *diag) {
    const Game *game = match->game;
    char *name = arena_text(match->arena, assignment);
    char *equals = strchr(name, '=');
    if (equals) *equals = '\0';
    int side = equals ? game_find_side(game, name) : NONE;
    if (side == NONE) {
        diag_error(diag, (Place){.file = "--ai"}, "'%s' names no side; write %s=AGENT or %s=AGENT",
                   assignment, game->sides[0].name, game->sides[1].name);
        return false;
    }
    match->agent_names[side] = equals + 1;
    return agent_parse(game, side, equals + 1, &match->agents[side], diag);
}

static bool load(Match *match, const Setup *setup, BoardCache *cache, Diag *diag) {
    Reader reader = {match->arena, diag};
    if (setup->document) {
        match->document = *setup->document;
    } else if (!document_open(&reader, setup->scenario, shipped_scenarios, &match->document)) {
        return false;
    }
    const Node *root = match->document.root;
    for (int i = 0; root && i < setup->sets.count; i++) {
        root = document_set(&reader, root, arena_text(match->arena, setup->sets.at[i]));
    }
    match->game = root ? game_load(root, rule_systems, cache, diag) : NULL;
    if (!match->game) return false;
    for (int side = 0; side < SIDES; side++) {
        match->agents[side] = agent_default(match->game, side);
        match->agent_names[side] = "scripted";
    }
    bool seated = true;
    for (int i = 0; i < setup->agents.count; i++) {
        seated &= seat_agent(match, setup->agents.at[i], diag);
    }
    return seated;
}

Match *match_open(const Setup *setup, BoardCache *cache, Diag *diag) {
    Arena *arena = arena_new();
    Match *match = ARENA_NEW(arena, Match, 1);
    match->arena = arena;
    if (load(match, setup, cache, diag)) return match;
    match_free(match);
    return NULL;
}

void match_free(Match *match) {
    if (!match) return;
    game_free(match->game);
    arena_free(match->arena);
}

Fairness match_fairness(const Match *match) {
    const Balance *balance = &match->game->balance;
    const double whole = 10000;
    return (Fairness){balance->side,
                      {balance->band[0] / whole, balance->band[1] / whole},
                      balance->max_draws / whole};
}
