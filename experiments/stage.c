/* The threads of a stage. Each opens a variant of its own while there are any, and then helps with
 * the others'. Threads claim a few games at a time from a variant's open window, which closes after
 * a second; the last to leave it hands it to the journal while the rest play on. Timing decides
 * only who plays what, and where slices end. */
#include <pthread.h>

#include "analysis/memory.h"
#include "experiments/batch_private.h"
#include "experiments/describe.h"
#include "experiments/measure.h"

enum { MOST_CLAIMED = 512 };
static const double WINDOW_SECONDS = 1;
static const double CLAIM_SECONDS = 0.005;
static const double PROGRESS_SECONDS = 0.1;

/* A slice in the making. */
typedef struct Window {
    Range games; /* those claimed so far */
    int64_t room;
    double opened;
    int players;
    int64_t *rows;
    Totals totals;
} Window;

/* A task being played. */
typedef struct Desk {
    const Task *task;
    Match *match; /* NULL while it loads */
    Extents extents;
    int range;       /* the next of the task's */
    Range unclaimed; /* what is left of the one before */
    Window *window;
    int players;
    struct Desk *next;
} Desk;

typedef struct Stage {
    Batch *batch;
    pthread_mutex_t mutex; /* over all below, and all of desks and windows but their rows */
    pthread_cond_t loaded;
    const Task *next, *end;
    Desk *desks;
    bool halted;
    Progress progress;
    double began, shown;
} Stage;

/* One thread's things. */
typedef struct Player {
    Desk *desk;
    Window *window;
    Play *play;
    Totals totals; /* of its games in the window */
    int64_t appetite;
} Player;

static int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }

static int64_t task_games(const Task *task) {
    int64_t games = 0;
    for (int i = 0; i < task->range_count; i++) games += task->ranges[i].count;
    return games;
}

static bool has_games(const Desk *desk) {
    return desk->unclaimed.count > 0 || desk->range < desk->task->range_count;
}

static Match *load(Batch *batch, int number) {
    const Entry *entry = &batch->entries[number];
    Diag diag = {0};
    Match *match = match_open(&entry->variant.setup, batch->cache, &diag);
    json_t *description = match ? describe_match(&entry->variant, match, batch_seed(batch, number))
                                : describe_unplayed(&entry->variant, &diag);
    if (!entry->described) {
        if (match) describe_inputs(batch->journal, number, &entry->variant, match, &diag);
        journal_put_description(batch->journal, number, json_incref(description));
    } else {
        json_t *before = journal_description(batch->journal, number);
        Failure failure = {0};
        char difference[sizeof failure.text / 2];
        if (archive_variants_differ(before, description, difference, sizeof difference)) {
            fail(&failure, STATUS_INPUT,
                 "%s: a scenario changed while it was being played, in %s; put it back and use "
                 "--resume",
                 batch->options.path, difference);
            journal_fail(batch->journal, &failure);
        }
        json_decref(before);
    }
    json_decref(description);
    diag_free(&diag);
    return match;
}

/* This and the functions below are called with the mutex held, and some let go of it for a while.
 */
static void show_progress(Stage *stage, double now, bool over) {
    if (!stage->batch->options.progress || (!over && now - stage->shown < PROGRESS_SECONDS)) return;
    stage->shown = now;
    stage->progress.seconds = now - stage->began;
    stage->progress.over = over;
    stage->batch->options.progress(&stage->progress);
}

static void leave_desk(Stage *stage, Desk *desk) {
    if (--desk->players > 0) return;
    Desk **link = &stage->desks;
    while (*link != desk) link = &(*link)->next;
    *link = desk->next;
    pthread_mutex_unlock(&stage->mutex);
    match_free(desk->match);
    free(desk);
    pthread_mutex_lock(&stage->mutex);
}

/* NULL for an illegal variant. */
static Desk *open_desk(Stage *stage) {
    Desk *desk = MEMORY_NEW(Desk, 1);
    *desk = (Desk){.task = stage->next++, .players = 1, .next = stage->desks};
    stage->desks = desk;
    int variant = desk->task->variant;
    pthread_mutex_unlock(&stage->mutex);
    Match *match = load(stage->batch, variant);
    bool sound = journal_save(stage->batch->journal);
    pthread_mutex_lock(&stage->mutex);
    pthread_cond_broadcast(&stage->loaded);
    stage->halted |= !sound;
    desk->match = match;
    if (match) {
        desk->extents =
            measure_extents(match->game, stage->batch->entries[variant].variant.detailed);
        return desk;
    }
    stage->progress.total -= task_games(desk->task);
    leave_desk(stage, desk);
    return NULL;
}

static bool halted(Stage *stage) {
    stage->halted |= batch_stop_signal(stage->batch) != 0;
    return stage->halted;
}

/* NULL when there is nothing left to do. */
static Desk *find_desk(Stage *stage) {
    while (!halted(stage)) {
        if (stage->next < stage->end) {
            Desk *desk = open_desk(stage);
            if (desk) return desk;
            continue;
        }
        Desk *best = NULL;
        bool loading = false;
        for (Desk *desk = stage->desks; desk; desk = desk->next) {
            loading |= !desk->match;
            if (desk->match && has_games(desk) && (!best || desk->players < best->players))
                best = desk;
        }
        if (best) best->players++;
        if (best || !loading) return best;
        pthread_cond_wait(&stage->loaded, &stage->mutex);
    }
    return NULL;
}

static int row_width(const Desk *desk) { return FIXED_COLUMNS + desk->extents.measures; }

static void leave_window(Stage *stage, Player *player) {
    Window *window = player->window;
    Desk *desk = player->desk;
    if (!window) return;
    player->window = NULL;
    if (desk->window == window) desk->window = NULL;
    if (window->totals.values) {
        totals_add(&window->totals, player->totals.values);
        totals_free(&player->totals);
    } else {
        window->totals = player->totals;
    }
    if (--window->players > 0) return;
    pthread_mutex_unlock(&stage->mutex);
    Slice slice = {.variant = desk->task->variant,
                   .width = row_width(desk),
                   .games = window->games,
                   .total_count = (int64_t)window->totals.count};
    journal_put_slice(stage->batch->journal, slice, window->rows, window->totals.values);
    bool sound = journal_save(stage->batch->journal);
    totals_free(&window->totals);
    free(window->rows);
    free(window);
    pthread_mutex_lock(&stage->mutex);
    stage->halted |= !sound;
}

static void open_window(Desk *desk, double now) {
    if (desk->unclaimed.count == 0) desk->unclaimed = desk->task->ranges[desk->range++];
    int64_t room = least(desk->unclaimed.count, SLICE_GAMES);
    desk->window = MEMORY_NEW(Window, 1);
    *desk->window =
        (Window){.games = {desk->unclaimed.first, 0},
                 .room = room,
                 .opened = now,
                 .rows = memory_check(malloc((size_t)(room * row_width(desk)) * sizeof(int64_t)))};
}

/* The player's next games; none when the desk has no more. */
static Range claim(Stage *stage, Player *player, double now) {
    Desk *desk = player->desk;
    Window *window = desk->window;
    if (window && now - window->opened >= WINDOW_SECONDS) desk->window = NULL;
    if (player->window != desk->window) leave_window(stage, player);
    if (halted(stage) || !has_games(desk)) return (Range){0};
    if (!desk->window) open_window(desk, now);
    window = desk->window;
    if (!player->window) {
        player->window = window;
        player->totals = totals_new(&desk->extents);
        window->players++;
    }
    Range games = {desk->unclaimed.first,
                   least(player->appetite, window->room - window->games.count)};
    window->games.count += games.count;
    desk->unclaimed.first += games.count;
    desk->unclaimed.count -= games.count;
    if (window->games.count == window->room) desk->window = NULL;
    return games;
}

static void play_games(const Batch *batch, Player *player, Range games) {
    int variant = player->desk->task->variant;
    uint64_t seed = batch_seed(batch, variant);
    int width = row_width(player->desk);
    int64_t *row = player->window->rows + (games.first - player->window->games.first) * width;
    if (!player->play)
        player->play = play_new(player->desk->match->game, player->desk->match->agents);
    for (int64_t index = games.first; index < games.first + games.count; index++, row += width) {
        play_game(player->play, seed, (uint64_t)index);
        measure_game(player->play, row, &player->totals);
        row[COLUMN_VARIANT] = variant;
    }
}

static void play_desk(Stage *stage, Desk *desk) {
    Player player = {.desk = desk, .appetite = 1};
    double now = clock_seconds();
    for (Range games; (games = claim(stage, &player, now)).count > 0;) {
        pthread_mutex_unlock(&stage->mutex);
        double before = now;
        play_games(stage->batch, &player, games);
        now = clock_seconds();
        bool quick = now - before < CLAIM_SECONDS;
        player.appetite =
            quick ? least(player.appetite * 2, MOST_CLAIMED) : (player.appetite + 1) / 2;
        pthread_mutex_lock(&stage->mutex);
        stage->progress.done += games.count;
        show_progress(stage, now, false);
    }
    leave_window(stage, &player);
    play_free(player.play);
    leave_desk(stage, desk);
}

bool stage_play(Batch *batch, const Task *tasks, int count) {
    if (count == 0) return true;
    Stage stage = {.batch = batch, .next = tasks, .end = tasks + count, .began = clock_seconds()};
    stage.shown = stage.began;
    for (int i = 0; i < count; i++) stage.progress.total += task_games(&tasks[i]);
    pthread_mutex_init(&stage.mutex, NULL);
    pthread_cond_init(&stage.loaded, NULL);
#pragma omp parallel num_threads(batch->options.threads)
    {
        pthread_mutex_lock(&stage.mutex);
        for (Desk *desk; (desk = find_desk(&stage));) play_desk(&stage, desk);
        pthread_mutex_unlock(&stage.mutex);
    }
    show_progress(&stage, clock_seconds(), true);
    pthread_cond_destroy(&stage.loaded);
    pthread_mutex_destroy(&stage.mutex);
    return stage.next == stage.end && stage.progress.done == stage.progress.total;
}
