#include "tests/support/fixture.h"

#include <stdio.h>
#include <stdlib.h>

#include "rules/registry.h"
#include "sim/doc/document.h"
#include "sim/scenario/load.h"

static struct {
    Arena *arena;
    BoardCache *cache;
    Game *game;
    Play *play;
    char *messages;
    char log[1 << 20];
    size_t log_size;
    int script[1024];
} open_now;

static void close_fixture(void) {
    play_free(open_now.play);
    game_free(open_now.game);
    arena_free(open_now.arena);
    free(open_now.messages);
    open_now.play = NULL;
    open_now.game = NULL;
    open_now.messages = NULL;
    open_now.log_size = 0;
    open_now.log[0] = '\0';
}

static void write_entry(LogSink *sink, const Play *play, const LogEntry *entry) {
    (void)sink;
    size_t room = sizeof open_now.log - open_now.log_size;
    if (room < 2048) return;
    open_now.log_size +=
        (size_t)snprintf(open_now.log + open_now.log_size, room, "[%s] %s: %s\n",
                         entry->clause == NONE ? "" : play->game->system->clauses[entry->clause].id,
                         entry->unit == NONE ? "" : unit_name(play, entry->unit), entry->text);
}

const char *fixture_messages(const char *scenario, const char *sets) {
    /* Either text may belong to the fixture that is about to close. */
    Diag diag = {0};
    Reader reader = {arena_new(), &diag};
    scenario = arena_text(reader.arena, scenario);
    char *rest = arena_text(reader.arena, sets ? sets : "");
    close_fixture();
    open_now.arena = reader.arena;
    if (!open_now.cache) open_now.cache = board_cache_new();
    Document document = {0};
    if (strchr(scenario, '\n'))
        document.root = document_parse(&reader, "test.yaml", scenario, strlen(scenario));
    else if (!document_open(&reader, scenario, test_scenarios, &document))
        document.root = NULL;
    const Node *root = document.root;
    for (const char *set; root && (set = strtok_r(rest, ";", &rest));)
        root = document_set(&reader, root, set);
    if (root) open_now.game = game_load(root, rule_systems, open_now.cache, &diag);
    size_t size = 0;
    FILE *out = open_memstream(&open_now.messages, &size);
    diag_print(&diag, out);
    fclose(out);
    diag_free(&diag);
    return open_now.messages;
}

Play *fixture_open(const char *scenario, const char *sets) {
    static LogSink sink = {write_entry, NULL};
    const char *messages = fixture_messages(scenario, sets);
    if (!open_now.game) {
        fprintf(stderr, "\n%s: the scenario does not load:\n%s", CU_get_current_test()->pName,
                messages);
        exit(1);
    }
    open_now.play = play_new(open_now.game, NULL);
    play_listen(open_now.play, &sink);
    play_start(open_now.play, 1, 0);
    return open_now.play;
}

int fixture_unit(const Play *play, const char *name) {
    const Game *game = play->game;
    for (int side = 0; side < SIDES; side++) {
        size_t length = strlen(game->sides[side].name);
        bool prefixed = strncmp(name, game->sides[side].name, length) == 0 && name[length] == '.';
        int unit = game_find_unit(game, side, prefixed ? name + length + 1 : name);
        if (unit != NONE) return unit;
    }
    fprintf(stderr, "\n%s: no unit is named %s\n", CU_get_current_test()->pName, name);
    exit(1);
}

int fixture_zone(const Game *game, const char *name) {
    for (int zone = 0; zone < game->zone_count; zone++) {
        if (name_equal(game->zones[zone].name, name)) return zone;
    }
    fprintf(stderr, "\n%s: no zone is named %s\n", CU_get_current_test()->pName, name);
    exit(1);
}

const char *fixture_log(void) { return open_now.log; }

void fixture_dice(Play *play, const int *faces, int count) {
    if (count > COUNT_OF(open_now.script)) abort();
    memcpy(open_now.script, faces, (size_t)count * sizeof *faces);
    play->dice.script = open_now.script;
    play->dice.script_left = count;
    play->dice.ready = false;
}

double fixture_score(const Game *game, const char *first, const char *second, int games,
                     uint64_t *usage) {
    Diag diag = {0};
    Agent agents[SIDES];
    if (!agent_parse(game, 0, first, &agents[0], &diag) ||
        !agent_parse(game, 1, second, &agents[1], &diag)) {
        diag_print(&diag, stderr);
        exit(1);
    }
    int halves = 0;
    int aborted = 0;
    Play *play = play_new(game, agents);
    for (int index = 0; index < games; index++) {
        play_game(play, 1, (uint64_t)index);
        halves += play->state->winner == 0 ? 2 : play->state->winner == WINNER_DRAW;
        if (play->tally.fault && aborted++ == 0)
            fprintf(stderr, "\ngame %d aborted: %s\n", index, play->tally.fault);
        for (int c = 0; usage && c < game->system->clause_count; c++)
            usage[c] += play->tally.usage[c];
    }
    play_free(play);
    CHECK_EQ(aborted, 0);
    return halves / (2.0 * games);
}

void fixture_check_sharing(const char *scenario, const char *sets) {
    uint64_t plain = play_signature(fixture_open(scenario, NULL)->game);
    const Game *shared = fixture_open(scenario, sets)->game;
    Diag diag = {0};
    Game *alone = game_load(shared->root, rule_systems, NULL, &diag);
    REQUIRE(alone);
    CHECK(play_signature(shared) == play_signature(alone));
    CHECK(play_signature(shared) != plain);
    game_free(alone);
    diag_free(&diag);
}

void fixture_ignore_entry(LogSink *sink, const Play *play, const LogEntry *entry) {
    (void)sink, (void)play, (void)entry;
}
