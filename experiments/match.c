#include "experiments/match.h"

#include <stdlib.h>

#include "analysis/json.h"
#include "rules/registry.h"

static bool seat_agent(Match *match, const char *assignment, Diag *diag) {
    const Game *game = match->game;
    const char *name = arena_text(match->arena, assignment);
    const char *equals = name;
    int side = NONE;
    /* A side's name may hold an equals sign of its own. */
    while (side == NONE && *equals && (equals = strchr(equals + 1, '='))) {
        side = game_find_side(game, arena_copy(match->arena, name, (size_t)(equals - name)));
    }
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

static Match *match_new(void) {
    Arena *arena = arena_new();
    Match *match = ARENA_NEW(arena, Match, 1);
    match->arena = arena;
    return match;
}

static Match *signature_changed(const char *path, Failure *failure) {
    fail(failure, STATUS_INPUT,
         "%s: the rules signature has changed, so this engine would play other games than those "
         "stored; use the version that wrote the file, or run the scenario again (report and "
         "export still work)",
         path);
    return NULL;
}

Match *match_open(const Setup *setup, BoardCache *cache, Diag *diag) {
    Match *match = match_new();
    if (load(match, setup, cache, diag)) return match;
    match_free(match);
    return NULL;
}

static bool load_stored(Match *match, const json_t *description, const char *scenario,
                        BoardCache *cache, Diag *diag) {
    Arena *arena = match->arena;
    Reader reader = {arena, diag};
    Document document = {
        .name = arena_text(arena, json_text_at(description, "name")),
        .root = document_parse(&reader, "the stored scenario", scenario, strlen(scenario))};
    const char *agents[SIDES];
    for (size_t side = 0; side < SIDES; side++) {
        agents[side] = arena_printf(
            arena, "%s=%s",
            json_text_at(json_array_get(json_object_get(description, "sides"), side), "name"),
            json_text_of(json_array_get(json_object_get(description, "agents"), side)));
    }
    return load(match, &(Setup){.document = &document, .agents = {agents, SIDES}}, cache, diag);
}

Match *match_revive(const json_t *description, const char *scenario, BoardCache *cache,
                    const char *path, Failure *failure) {
    Match *match = match_new();
    Diag diag = {0};
    bool same =
        load_stored(match, description, scenario, cache, &diag) &&
        play_signature(match->game) == strtoull(json_text_at(description, "signature"), NULL, 16);
    diag_free(&diag);
    if (same) return match;
    match_free(match);
    return signature_changed(path, failure);
}

Match *match_restore(Store *store, int variant) {
    Failure *failure = store_failure(store);
    const char *path = store_path(store);
    if (!store_signature_agrees(store)) return signature_changed(path, failure);
    json_t *description = store_description(store, variant);
    ItemName name = variant_item(variant, "scenario");
    char *scenario =
        json_object_get(description, "error") ? NULL : store_text(store, name.text, NULL);
    Match *match = scenario ? match_revive(description, scenario, NULL, path, failure) : NULL;
    if (!scenario) {
        fail(failure, STATUS_INPUT, "%s: variant %d was not played; choose another", path, variant);
    }
    free(scenario);
    json_decref(description);
    return match;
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

int side_unit_count(const Game *game, const Side *side) {
    int units = 0;
    for (int u = side->first; u < side->end; u++) units += game->units[u].master == NONE;
    return units;
}
