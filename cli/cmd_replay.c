#include "analysis/json.h"
#include "analysis/pages/page.h"
#include "cli/command.h"
#include "cli/print.h"
#include "cli/replay_text.h"
#include "cli/results.h"
#include "experiments/record.h"

/* The game to play again. */
typedef struct Replay {
    Match *match;
    uint64_t seed;
    int64_t index;
    bool stored;
    int64_t digest; /* as stored */
} Replay;

/* By its name, or else by its content. */
static bool is_results_file(const char *path) {
    return results_stem(path) < strlen(path) || store_is_hdf5(path);
}

static bool refuse_missing_game(Store *store, int variant, int64_t index) {
    int64_t count = 0;
    int64_t first_row = store_variant_rows(store, variant, &count);
    int64_t first = 0;
    int64_t last = 0;
    if (count == 0 || !store_read(store, COLUMN_INDEX, first_row, 1, &first) ||
        !store_read(store, COLUMN_INDEX, first_row + count - 1, 1, &last)) {
        return fail(store_failure(store), STATUS_INPUT, "%s: variant %d has no games",
                    store_path(store), variant);
    }
    return fail(store_failure(store), STATUS_INPUT,
                "%s: there is no game %lld of variant %d; it has %s games, from %lld to %lld",
                store_path(store), (long long)index, variant, figure_count(count).text,
                (long long)first, (long long)last);
}

static bool find_stored(Store *store, int64_t variant, Replay *replay) {
    if (variant >= store_variant_count(store)) {
        return fail(store_failure(store), STATUS_INPUT,
                    "%s: there is no variant %lld; give --variant from 0 to %d", store_path(store),
                    (long long)variant, store_variant_count(store) - 1);
    }
    replay->match = match_restore(store, (int)variant);
    if (!replay->match) return false;
    int64_t row = store_find_row(store, (int)variant, replay->index);
    if (row == NONE) return refuse_missing_game(store, (int)variant, replay->index);
    json_t *description = store_description(store, (int)variant);
    if (!description) return false;
    replay->seed = (uint64_t)json_int_at(description, "seed");
    json_decref(description);
    replay->stored = true;
    return store_read(store, COLUMN_DIGEST, row, 1, &replay->digest);
}

static int open_stored(const Args *args, Replay *replay) {
    static const char *const fixed[] = {"seed", "set", "ai"};
    for (int i = 0; i < COUNT_OF(fixed); i++) {
        if (!args_has(args, fixed[i])) continue;
        return print_error("--%s: a stored game is replayed as it was played; leave this out, or "
                           "name the scenario in place of the results file",
                           fixed[i]);
    }
    int64_t variant = 0;
    if (!args_int(args, "variant", 0, INT32_MAX, &variant)) return STATUS_INPUT;
    Failure failure = {0};
    Store *store = store_open(args->operands.at[0], &failure);
    bool found = store && find_stored(store, variant, replay);
    store_close(store);
    return found ? STATUS_DONE : print_failure(&failure);
}

static int open_scenario(const Args *args, Replay *replay) {
    if (args_has(args, "variant")) {
        return print_error("--variant: only a results file has variants; use --set to change a "
                           "scenario");
    }
    if (!args_seed(args, &replay->seed)) return STATUS_INPUT;
    replay->match = args_match(args, args->operands.at[0]);
    return replay->match ? STATUS_DONE : STATUS_INPUT;
}

static bool read_telling(const Args *args, const Game *game, Telling *telling) {
    const char *side = args_text(args, "side");
    *telling = (Telling){side ? game_find_side(game, side) : NONE, args_has(args, "why")};
    if (side && telling->side == NONE) {
        print_error("--side: there is no side \"%s\"; give %s or %s", side, game->sides[0].name,
                    game->sides[1].name);
        return false;
    }
    if (side && (args_has(args, "json") || args_has(args, "html"))) {
        print_error("--side: --json and --html hold both sides' secrets; leave it out, and choose "
                    "a side's view in the page");
        return false;
    }
    return true;
}

static int save_page(const Args *args, const Replay *replay, const json_t *record) {
    const char *path = args_text(args, "html");
    if (!args_may_write(args, "html", replay->match)) return STATUS_INPUT;
    json_t *data = json_copy((json_t *)record);
    json_object_set_new(data, "title", json_text(replay->match->game->title));
    json_object_set_new(data, "headline",
                        json_sprintf("A replay of game %lld.", (long long)replay->index));
    Failure failure = {0};
    bool saved = page_save(PAGE_REPLAY, data, path, &failure);
    json_decref(data);
    if (!saved) return print_failure(&failure);
    if (strcmp(path, "-") != 0) print_note("Viewer: %s", path);
    return STATUS_DONE;
}

static int tell(const Args *args, const Replay *replay) {
    const Match *match = replay->match;
    Telling telling;
    if (!read_telling(args, match->game, &telling)) return STATUS_INPUT;
    uint64_t digest = 0;
    json_t *game =
        record_game(match->game, match->agents, replay->seed, (uint64_t)replay->index, &digest);
    json_t *scenario = record_scenario(match->game);
    json_t *record = json_pack("{soso}", "scenario", scenario, "game", game);
    int status = STATUS_DONE;
    if (replay->stored && digest != (uint64_t)replay->digest) {
        status = print_error("%s: game %lld no longer plays as it was stored, so its replay would "
                             "be false; use the release that wrote the file, or run it again",
                             args->operands.at[0], (long long)replay->index);
    } else if (args_has(args, "html")) {
        status = save_page(args, replay, record);
    } else if (!args_has(args, "json")) {
        replay_print(scenario, game, telling);
    }
    if (status == STATUS_DONE && args_has(args, "json")) status = print_json(json_incref(record));
    json_decref(record);
    return status;
}

static int run_replay(const Args *args) {
    Replay replay = {0};
    if (!args_int(args, "game", 0, INT64_MAX, &replay.index)) return STATUS_INPUT;
    int status = is_results_file(args->operands.at[0]) ? open_stored(args, &replay)
                                                       : open_scenario(args, &replay);
    if (status == STATUS_DONE) status = tell(args, &replay);
    match_free(replay.match);
    return status;
}

const Command replay_command = {
    .name = "replay",
    .order = 70,
    .operands = "FILE.h5|SCENARIO",
    .least = 1,
    .most = 1,
    .summary = "tell one game again, with its dice, rules and reasons",
    .details = "A game of a results file is played again from the inputs stored there, and is "
               "refused unless it comes out exactly as it was stored.\n"
               "A game of a scenario needs no file: it is the one that `run` would play with the "
               "same --seed, --set and --ai.",
    .example = "replay bridge-too-glub --game 7 --html game.html",
    .shared = FLAGS_JSON | FLAGS_SET | FLAGS_AI | FLAGS_SEED,
    .flags =
        (const Flag[]){
            {.name = "game", .value = "K", .help = "the game's index (default 0)"},
            {.name = "variant", .value = "V", .help = "of a study or a pack (default 0)"},
            {.name = "html", .value = "FILE", .help = "write a viewer in place of the text"},
            {.name = "side", .value = "SIDE", .help = "tell only what this side knew"},
            {.name = "why", .help = "list the next best options at each choice"},
            {0},
        },
    .run = run_replay,
};
