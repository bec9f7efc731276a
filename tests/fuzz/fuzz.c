#include "fuzz.h"

#include <stdlib.h>

#include "rules/registry.h"
#include "sim/core/play.h"
#include "sim/doc/document.h"
#include "sim/scenario/load.h"

static void check_writing(Reader *reader, const Node *root) {
    const char *text = document_write(reader->arena, root);
    const Node *again = document_parse(reader, "written", text, strlen(text));
    if (node_hash(again) != node_hash(root)) abort();
}

void fuzz_load(const char *scenario, const char *name, const uint8_t *data, size_t size) {
    static BoardCache *cache;
    if (!cache) cache = board_cache_new();
    Diag diag = {0};
    Reader reader = {arena_new(), &diag};
    const Asset files[] = {
        {"main.yaml", scenario, strlen(scenario)},
        {name, arena_copy(reader.arena, data, size), size},
        {0},
    };
    Document document;
    Game *game = NULL;
    if (document_open_shipped(&reader, files, files, &document)) {
        check_writing(&reader, document.root);
        game = game_load(document.root, rule_systems, cache, &diag);
    }
    if (!game == (diag.errors == 0)) abort();
    if (game && getenv("SANDTABLE_FUZZ_PLAY")) {
        Play *play = play_new(game, NULL);
        play_game(play, 1, 0);
        if (play->tally.fault) fprintf(stderr, "the game aborted: %s\n", play->tally.fault);
        if (play->tally.fault) abort();
        play_free(play);
    }
    game_free(game);
    diag_free(&diag);
    arena_free(reader.arena);
}
