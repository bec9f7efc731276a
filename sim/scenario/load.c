#include "sim/scenario/load.h"

#include <string.h>

#include "sim/ai/survey.h"
#include "sim/doc/text.h"
#include "sim/scenario/loading.h"

/* A Game, with what keeps its shared parts alive. */
typedef struct LoadedGame {
    Game game;
    CacheLease lease;
    BoardCache *own_cache;
} LoadedGame;

/* The system's own catalogs are keys too; their entries are read later. */
static void read_top(Load *load) {
    Game *game = load->loader.game;
    const RuleSystem *system = game->system;
    Field *catalogs = ARENA_NEW(game->arena, Field, system->catalog_count + 1);
    for (int i = 0; i < system->catalog_count; i++) catalogs[i].name = system->catalogs[i].key;
    fields_read(load, game->root, "the scenario",
                PARTS({scenario_fields, &load->keys}, {catalogs, NULL}));
    game->title = load->keys.title;
    game->description = load->keys.description ? load->keys.description : "";
    game->turns = game->max_turns = int_max(load->keys.turns, 1);
}

void load_apply_clause(Load *load, int clause) {
    if (clause != NONE) load->applies[clause] = true;
}

/* Whether `start` is the id, or its first parts: XX-RAID for XX-RAID-3. */
static bool id_starts_with(const char *id, const char *start) {
    char head[MAX_NAME_BYTES + 1] = "";
    size_t length = strlen(start);
    if (length == 0 || length > MAX_NAME_BYTES || length > strlen(id)) return false;
    bool at_break = id[length] == '\0' || id[length] == '-' || id[length - 1] == '-';
    return at_break && name_equal(memcpy(head, id, length), start);
}

static void report_no_clause(Load *load, const Node *start) {
    Reader *reader = &load->loader.reader;
    const RuleSystem *system = load->loader.game->system;
    Text starts = {.arena = reader->arena};
    for (int c = 0; c < system->clause_count; c++) {
        const char *id = system->clauses[c].id;
        const char *dash = strrchr(id, '-');
        if (!system->clauses[c].scenario) continue;
        const char *stem = dash ? arena_copy(reader->arena, id, (size_t)(dash - id)) : id;
        if (choices_find(text_get(&starts), stem) == NONE) text_join(&starts, "|", stem);
    }
    diag_error(reader->diag, start->at, "no scenario clause starts with %s; %s",
               node_describe(reader->arena, start),
               choices_hint(reader->arena, text_get(&starts), start->text));
}

static void read_clauses(Load *load) {
    Game *game = load->loader.game;
    const RuleSystem *system = game->system;
    const Node *list = load->keys.clauses;
    game->applies = load->applies = ARENA_NEW(game->arena, bool, system->clause_count);
    for (int c = 0; c < system->clause_count; c++) load->applies[c] = !system->clauses[c].scenario;
    if (!load_within(load, list, node_list_count(list), MAX_CATALOG_ENTRIES, "clauses")) return;
    for (int i = 0; i < node_list_count(list); i++) {
        const Node *start = node_list_item(list, i);
        if (!node_expect(&load->loader.reader, start, "an entry of clauses", NODE_SCALAR)) continue;
        bool found = false;
        for (int c = 0; c < system->clause_count; c++) {
            if (!id_starts_with(system->clauses[c].id, start->text)) continue;
            load->applies[c] = found = true;
        }
        if (!found) report_no_clause(load, start);
    }
}

/* Goes on after errors, to report them all. Names come first, as anything may refer to them. */
static void read_scenario(Load *load) {
    Game *game = load->loader.game;
    read_top(load);
    read_clauses(load);
    load_side_names(load);
    load_catalog_names(load);
    load_event_names(load);
    load_board(load);

    void *params = arena_alloc(game->arena, 1, game->system->params_size);
    game->params = params;
    loader_read(&load->loader, load->keys.house_rules, "house_rules", game->system->params, params);
    load_catalogs(load);
    load_sides(load);
    load_places(load);
    load_check_new_entries(load);
    load_events(load);
    load_victory(load);
    load_plans(load);
    load_balance(load);
}

static void finish(Load *load) {
    Game *game = load->loader.game;
    Diag *diag = load->loader.reader.diag;
    goals_derive(game);
    game->contacts = SURVEY_CONTACTS;
    game->system->prepare(&load->loader);
    if (diag->errors == 0) load_check_places(load);
    if (diag->errors > 0) return;
    if (game->board->table) table_prepare_sight(game->arena, game->board, &game->sight);
    load_estimates(load);
    load_routes(load);
    victory_check_reach(game, diag);
}

static const RuleSystem *find_system(Reader *reader, const Node *root,
                                     const RuleSystem *const *systems) {
    if (!node_given(root)) {
        diag_error(reader->diag, root ? root->at : (Place){0},
                   "the scenario is empty; `sandtable new SYSTEM` prints one to start from");
        return NULL;
    }
    if (!node_expect(reader, root, "a scenario", NODE_MAP)) return NULL;
    const Node *name = node_get(root, "rules");
    if (node_given(name)) return system_choose(reader, name, systems);
    for (int i = 0; i < root->count; i++) {
        if (!choices_nearest(reader->arena, "rules", root->keys[i]->text)) continue;
        node_refuse_key(reader, root->keys[i], "the scenario", "rules");
        return NULL;
    }
    diag_error(reader->diag, root->at,
               "the scenario has no `rules`; add one of the systems that `sandtable list` shows");
    return NULL;
}

Game *game_load(const Node *root, const RuleSystem *const *systems, BoardCache *cache, Diag *diag) {
    Arena *arena = arena_new();
    LoadedGame *loaded = ARENA_NEW(arena, LoadedGame, 1);
    if (!cache) cache = loaded->own_cache = board_cache_new();
    loaded->lease.cache = cache;
    Game *game = &loaded->game;
    game->arena = arena;
    game->root = root;

    Diag found = {0};
    Load load = {.loader = {{arena, &found}, game}, .lease = &loaded->lease, .units_side = NONE};
    game->system = find_system(&load.loader.reader, root, systems);
    if (game->system) read_scenario(&load);
    if (game->system && found.errors == 0) finish(&load);
    if (found.errors > 0) {
        game_free(game);
        game = NULL;
    }
    diag_take(diag, &found);
    return game;
}

void game_free(Game *game) {
    if (!game) return;
    LoadedGame *loaded = (LoadedGame *)game;
    cache_release(&loaded->lease);
    board_cache_free(loaded->own_cache);
    arena_free(game->arena);
}
