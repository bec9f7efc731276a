#include <dirent.h>
#include <errno.h>
#include <strings.h>
#include <sys/stat.h>

#include "analysis/memory.h"
#include "analysis/summary.h"
#include "cli/playing.h"
#include "cli/print.h"
#include "cli/verdict.h"

enum { DEFAULT_GAMES = 100000 };

typedef struct Pack {
    const char **paths;
    size_t count, room;
} Pack;

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static void add_path(Pack *pack, const char *path) {
    pack->paths = memory_grow(pack->paths, pack->count + 1, &pack->room, sizeof *pack->paths);
    pack->paths[pack->count++] = path;
}

static int is_scenario(const struct dirent *entry) {
    const char *dot = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && dot &&
           (strcasecmp(dot, ".yaml") == 0 || strcasecmp(dot, ".yml") == 0);
}

static bool add_folder(Arena *arena, Pack *pack, const char *folder) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_scenario, alphasort);
    if (count < 0) print_error("%s: cannot read the folder: %s", folder, strerror(errno));
    if (count == 0) print_error("%s: no scenarios here; their names end in .yaml or .yml", folder);
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    for (int i = 0; i < count; i++) {
        add_path(pack, arena_printf(arena, "%s%s%s", folder, slash, entries[i]->d_name));
        free(entries[i]);
    }
    free(entries);
    return count > 0;
}

static int run_one(const Args *args) {
    const char *scenario = args->operands.at[0];
    Match *match = args_match(args, scenario);
    if (!match) return STATUS_INPUT;
    Playing playing = {.match = match, .games = DEFAULT_GAMES};
    int status = playing_open(&playing, args);
    if (status == STATUS_DONE) {
        Variant variant = {.setup = args_setup(args, scenario), .detailed = true};
        variant.setup.document = &match->document;
        batch_add(playing.batch, &variant);
        batch_play_all(playing.batch);
        status = playing_finish(&playing, NULL);
    }
    match_free(match);
    return status;
}

/* The operands are scenarios, and none is a folder. */
static int run_pack(const Args *args) {
    Texts pack = args->operands;
    Playing playing = {.games = DEFAULT_GAMES};
    int status = playing_open(&playing, args);
    if (status != STATUS_DONE) return status;
    for (int i = 0; i < pack.count; i++) {
        batch_add(playing.batch, &(Variant){.setup = args_setup(args, pack.at[i]),
                                            .detailed = pack.count <= MOST_DETAILED});
    }
    batch_play_all(playing.batch);
    int bad = 0;
    for (int i = 0; i < pack.count; i++) {
        const char *error = batch_error(playing.batch, i);
        if (error) print_note("%s", error);
        bad += error != NULL;
    }
    status = playing_finish(&playing, NULL);
    if (!bad || (status != STATUS_DONE && status != STATUS_UNBALANCED)) return status;
    return print_error("run: %d of the %d scenarios did not load; see above", bad, pack.count);
}

static bool names_pack(const char *operand) {
    Arena *arena = arena_new();
    bool shipped = asset_find(shipped_scenarios, arena_printf(arena, "%s.yaml", operand));
    arena_free(arena);
    return !shipped && is_folder(operand);
}

static int run(const Args *args) {
    Texts operands = args->operands;
    if (operands.count == 1 && !names_pack(operands.at[0])) return run_one(args);
    Pack pack = {0};
    bool sound = true;
    for (int i = 0; i < operands.count; i++) {
        if (names_pack(operands.at[i])) {
            sound &= add_folder(args->arena, &pack, operands.at[i]);
        } else {
            add_path(&pack, operands.at[i]);
        }
    }
    Args expanded = *args;
    expanded.operands = (Texts){pack.paths, (int)pack.count};
    int status = sound ? run_pack(&expanded) : STATUS_INPUT;
    free(pack.paths);
    return status;
}

const Command run_command = {
    .name = "run",
    .order = 60,
    .operands = "SCENARIO...",
    .least = 1,
    .most = MANY,
    .summary = "play a scenario many times and say whether it is fair",
    .details = "Plays 100,000 games unless told otherwise, stores them in an HDF5 file, prints the "
               "verdict, and writes an HTML report beside the file. Ctrl-C keeps the games played "
               "so far.\nSeveral scenarios, or a folder of them, make a pack: one file and a "
               "ranked table. One that does not load is reported, the rest are played, and the "
               "exit status is 2.",
    .example = "run bridge-too-glub --games 20000 --out glub.h5",
    .shared = FLAGS_PLAYING,
    .run = run,
    .summarise = summary_run,
    .print = verdict_print,
};
