#include <ftw.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "analysis/json.h"
#include "analysis/summary.h"
#include "experiments/batch.h"
#include "experiments/measure.h"
#include "tests/support/test.h"

enum { GAMES = 60 };

static const Setup crossroads = {.scenario = SOURCE_DIR "/examples/crossroads.yaml"};

static char *folder_new(Arena *arena) {
    const char *temporary = getenv("TMPDIR");
    return mkdtemp(arena_printf(arena, "%s/sandtable-XXXXXX", temporary ? temporary : "/tmp"));
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void folder_remove(const char *folder) {
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static void check_against_plain_play(const Job *job) {
    Diag diag = {0};
    Match *match = match_open(&crossroads, NULL, &diag);
    Play *play = play_new(match->game, match->agents);
    int64_t steps = 0;
    for (int i = 0; i < job->count; i++) {
        play_game(play, 7, (uint64_t)(job->first + i));
        CHECK_EQ(job->winners[i], play->state->winner);
        steps += (int64_t)play->tally.steps;
    }
    CHECK_EQ(job->steps, steps);
    play_free(play);
    match_free(match);
    diag_free(&diag);
}

static void forbid_play(const Progress *progress) { CHECK_EQ(progress->total, 0); }

/* The second time round, every game comes from the file. */
TEST(overlapping_stages_store_each_game_once_and_resume) {
    Arena *arena = arena_new();
    const char *folder = folder_new(arena);
    BatchOptions options = {.path = arena_printf(arena, "%s/a.h5", folder),
                            .command = "test",
                            .seed = 7,
                            .threads = 3,
                            .resume = true};
    Failure failure = {0};
    for (int round = 0; round < 2; round++, options.progress = forbid_play) {
        Batch *batch = batch_open(&options, &failure);
        REQUIRE(batch != NULL);
        Variant illegal = {.setup = crossroads};
        illegal.setup.sets = (Texts){(const char *[]){"turns=never"}, 1};
        batch_add(batch, &(Variant){.setup = crossroads});
        batch_add(batch, &illegal);
        batch_add(batch, &(Variant){.setup = crossroads, .stream = 1});
        int8_t winners[2][GAMES] = {0};
        Job first[] = {{.variant = 0, .first = 20, .count = 10},
                       {.variant = 1, .count = 5},
                       {.variant = 0, .first = 25, .count = 10},
                       {.variant = 0, .first = 1000, .count = 3}};
        Job second[] = {{.variant = 0, .count = GAMES, .winners = winners[0]},
                        {.variant = 2, .count = GAMES, .winners = winners[1]}};
        CHECK(batch_play(batch, first, COUNT_OF(first)) &&
              batch_play(batch, second, COUNT_OF(second)));
        CHECK_EQ(counts_games(&first[2].counts), 10);
        CHECK_EQ(counts_games(&first[1].counts), 0);
        CHECK_CONTAINS(batch_error(batch, 1), "turns");
        check_against_plain_play(&second[0]);
        CHECK(memcmp(winners[0], winners[1], GAMES) != 0);
        CHECK(batch_finish(batch, NULL));
        batch_close(batch);
    }
    Store *store = store_open(options.path, &failure);
    REQUIRE(store != NULL);
    CHECK(store_verify(store));
    CHECK_EQ(store_row_count(store), 2 * GAMES + 3);
    CHECK_EQ(store_find_row(store, 0, 1001), GAMES + 1);
    CHECK_EQ(store_find_row(store, 0, 999), NONE);
    json_t *brief = summary_brief(store, 1);
    CHECK_CONTAINS(json_text_at(brief, "error"), "turns");
    json_decref(brief);
    store_close(store);
    folder_remove(folder);
    arena_free(arena);
}

TEST(an_aborted_game_is_counted_and_kept_out_of_the_means) {
    Diag diag = {0};
    Match *match = match_open(&crossroads, NULL, &diag);
    Play *play = play_new(match->game, match->agents);
    Extents extents = measure_extents(match->game, true);
    Totals totals = totals_new(&extents);
    int64_t row[FIXED_COLUMNS + MAX_MEASURES];
    play_start(play, 1, 4);
    play_abort(play, "on purpose");
    measure_game(play, row, &totals);
    CHECK_EQ(row[COLUMN_WINNER], OUTCOME_ABORTED);
    CHECK_EQ(totals_counts(totals.table[TOTAL_COUNTS]).aborted, 1);
    CHECK_EQ(totals.table[TOTAL_UNITS][UNIT_SUM_PRESENT], 0);
    totals_free(&totals);
    play_free(play);
    match_free(match);
    diag_free(&diag);
}

static void write_file(Arena *arena, const char *root, const char *name, const char *text) {
    char *path = arena_printf(arena, "%s/%s", root, name);
    for (char *slash = path + strlen(root); (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path, 0777);
    }
    FILE *file = fopen(path, "w");
    REQUIRE(file != NULL);
    fputs(text, file);
    fclose(file);
}

TEST(the_tightest_cgroup_quota_counts) {
    Arena *arena = arena_new();
    const char *root = folder_new(arena);
    write_file(arena, root, "proc/self/cgroup", "0::/jobs/one\n");
    write_file(arena, root, "sys/fs/cgroup/jobs/one/cpu.max", "max 100000\n");
    CHECK_EQ(batch_cgroup_cores(root), 0);
    write_file(arena, root, "sys/fs/cgroup/jobs/cpu.max", "250000 100000\n");
    CHECK_EQ(batch_cgroup_cores(root), 3);
    write_file(arena, root, "sys/fs/cgroup/jobs/one/cpu.max", "50000 100000\n");
    CHECK_EQ(batch_cgroup_cores(root), 1);

    /* Version 1, in a container that sees its own group as the root. */
    write_file(arena, root, "proc/self/cgroup", "5:memory:/box\n4:cpu,cpuacct:/box\n");
    write_file(arena, root, "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
    write_file(arena, root, "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
    CHECK_EQ(batch_cgroup_cores(root), 0);
    write_file(arena, root, "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "400000\n");
    CHECK_EQ(batch_cgroup_cores(root), 4);
    folder_remove(root);
    arena_free(arena);
}
