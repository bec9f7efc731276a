#include "cli/playing.h"

#include <ctype.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "analysis/memory.h"
#include "analysis/output.h"
#include "cli/print.h"
#include "cli/progress.h"
#include "cli/results.h"
#include "cli/signals.h"

enum { MOST_THREADS = 1024, MOST_SHARDS = 1000000, LONGEST_NAME = 80 };
static const int64_t MOST_GAMES = 1000000000000;
static const double FINEST_POINTS = 0.001;
static const double COARSEST_POINTS = 50;
static const char DEFAULT_FOLDER[] = "results";

static bool read_shard(const char *text, BatchOptions *options) {
    if (!text) return true;
    char *end = NULL;
    long shard = strtol(text, &end, 10);
    long shards = end > text && *end == '/' ? strtol(end + 1, &end, 10) : 0;
    if (*end || shard < 0 || shard >= shards || shards > MOST_SHARDS) {
        print_error("--shard: '%s' will not do; write I/N with I from 0 to N - 1, such as 0/4, and "
                    "N at most %s",
                    text, figure_count(MOST_SHARDS).text);
        return false;
    }
    options->shard = (int)shard;
    options->shards = (int)shards;
    return true;
}

static bool check_combination(const Args *args) {
    static const char *const exclusive[][2] = {
        {"games", "precision"}, {"precision", "shard"}, {"force", "resume"}};
    for (int i = 0; i < COUNT_OF(exclusive); i++) {
        if (!args_has(args, exclusive[i][0]) || !args_has(args, exclusive[i][1])) continue;
        print_error("--%s: cannot go with --%s; keep one", exclusive[i][0], exclusive[i][1]);
        return false;
    }
    if (args_has(args, "out") || !(args_has(args, "resume") || args->cluster)) return true;
    print_error("%s: needs --out FILE.h5, to say which file",
                args->cluster ? "sandtable-mpi" : "--resume");
    return false;
}

bool playing_threads(const Args *args, int *threads) {
    int64_t value = int_min(batch_default_threads(), MOST_THREADS);
    bool sound = args_int(args, "threads", 1, MOST_THREADS, &value);
    *threads = (int)value;
    return sound;
}

static bool read_options(const Args *args, BatchOptions *options) {
    double points = 0;
    bool sound = check_combination(args) && args_seed(args, &options->seed) &&
                 args_int(args, "games", 1, MOST_GAMES, &options->games) &&
                 args_real(args, "precision", FINEST_POINTS, COARSEST_POINTS, &points) &&
                 playing_threads(args, &options->threads) &&
                 read_shard(args_text(args, "shard"), options);
    options->precision = points / 100;
    return sound;
}

/* results/NAME.h5, or NAME-2.h5 and so on. Making its folder of parts is what reserves it. */
static const char *unused_path(Playing *playing) {
    const Args *args = playing->args;
    char *name = arena_printf(args->arena, "%.*s", LONGEST_NAME,
                              playing->match ? playing->match->document.name : "pack");
    for (char *c = name; *c; c++) {
        if (!isalnum((unsigned char)*c) && *c != '_') *c = '-';
    }
    if (strcmp(args->command->name, "run") != 0 || !*name) {
        name = arena_printf(args->arena, "%s%s%s", name, *name ? "-" : "", args->command->name);
    }
    if (mkdir(DEFAULT_FOLDER, 0777) != 0 && errno != EEXIST) {
        output_fail(&playing->failure, DEFAULT_FOLDER, errno);
        return NULL;
    }
    for (int number = 1;; number++) {
        const char *path =
            number == 1 ? arena_printf(args->arena, "%s/%s.h5", DEFAULT_FOLDER, name)
                        : arena_printf(args->arena, "%s/%s-%d.h5", DEFAULT_FOLDER, name, number);
        if (access(path, F_OK) == 0 ||
            access(results_beside(args->arena, path, ".html"), F_OK) == 0)
            continue;
        if (mkdir(arena_printf(args->arena, "%s.parts", path), 0777) == 0 || errno != EEXIST)
            return path;
    }
}

int playing_open(Playing *playing, const Args *args) {
    playing->args = args;
    BatchOptions options = {.path = args_text(args, "out"),
                            .command = args->command->name,
                            .settings = playing->settings,
                            .games = playing->games,
                            .games_assumed = !args_has(args, "games"),
                            .force = args_has(args, "force"),
                            .resume = args_has(args, "resume"),
                            .pack = !playing->match,
                            .cluster = args->cluster,
                            .cache = args->cache,
                            .stop = signals_received,
                            .progress = isatty(STDERR_FILENO) ? progress_draw : NULL};
    if (read_options(args, &options) && args_may_write(args, "out", playing->match)) {
        signals_catch();
        if (!options.path) options.path = unused_path(playing);
        if (options.path) playing->batch = batch_open(&options, &playing->failure);
    } else {
        playing->failure.status = STATUS_INPUT;
    }
    json_decref(playing->settings);
    return print_failure(&playing->failure);
}

static void say_how_to_go_on(const Args *args, const char *path) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = memory_check(open_memstream(&text, &size));
    for (int i = 0; i < args->line.count; i++) {
        const char *word = args->line.at[i];
        if (strcmp(word, "--force") == 0 || strcmp(word, "--resume") == 0) continue;
        output_shell_word(out, word);
        fputc(' ', out);
    }
    if (!args_has(args, "out")) {
        fputs("--out ", out);
        output_shell_word(out, path);
        fputc(' ', out);
    }
    fclose(out);
    print_note("The games finished so far are kept. To go on:\n  %s--resume", text);
    free(text);
}

int playing_finish(Playing *playing, json_t *findings) {
    const Args *args = playing->args;
    const char *path = arena_text(args->arena, batch_options(playing->batch)->path);
    bool written = batch_finish(playing->batch, findings);
    batch_close(playing->batch);
    playing->batch = NULL;
    json_decref(findings);
    int status =
        written ? results_show(args, &(Showing){.path = path, .variant = NONE}) : STATUS_DONE;
    if (playing->failure.status == STATUS_DONE) return status;
    print_failure(&playing->failure);
    bool saved = written || access(arena_printf(args->arena, "%s.parts", path), F_OK) == 0;
    if (saved && playing->failure.status != STATUS_INPUT) say_how_to_go_on(args, path);
    return playing->failure.status;
}
