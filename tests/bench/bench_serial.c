/* bench-serial ARGUMENTS...: the program itself, linked with a stopwatch round its stages and round
 * each game. Ends by printing their seconds as JSON on standard error. Use --threads 1. */
#include <omp.h>
#include <stdio.h>

#include "cli/command.h"
#include "experiments/batch_private.h"
#include "experiments/measure.h"

/* The linker's --wrap sends calls of `name` to timed_NAME, and those of real_NAME to `name`. */
#define WRAPPED(result, name, ...)                                                                 \
    result real_##name(__VA_ARGS__) __asm__("__real_" #name);                                      \
    result timed_##name(__VA_ARGS__) __asm__("__wrap_" #name)

WRAPPED(bool, stage_play, Batch *batch, const Task *tasks, int count);
WRAPPED(void, play_game, Play *play, uint64_t seed, uint64_t index);
WRAPPED(void, measure_game, const Play *play, int64_t *row, Totals *totals);
WRAPPED(bool, parts_write, const Parts *parts, PartName name, const void *bytes, size_t size,
        Failure *failure);
WRAPPED(Packed, packed_new, const void *bytes, size_t size, bool squeeze);

static double game_began, in_games, in_stages, in_saves, in_columns;
static bool staging;

bool timed_stage_play(Batch *batch, const Task *tasks, int count) {
    double began = clock_seconds();
    staging = true;
    bool whole = real_stage_play(batch, tasks, count);
    staging = false;
    in_stages += clock_seconds() - began;
    return whole;
}

void timed_play_game(Play *play, uint64_t seed, uint64_t index) {
    game_began = clock_seconds();
    real_play_game(play, seed, index);
}

void timed_measure_game(const Play *play, int64_t *row, Totals *totals) {
    real_measure_game(play, row, totals);
    in_games += clock_seconds() - game_began;
}

bool timed_parts_write(const Parts *parts, PartName name, const void *bytes, size_t size,
                       Failure *failure) {
    double began = clock_seconds();
    bool written = real_parts_write(parts, name, bytes, size, failure);
    if (staging) in_saves += clock_seconds() - began;
    return written;
}

/* --wrap leaves the journal's own calls alone. Of the rest, the columns' are in a parallel loop. */
Packed timed_packed_new(const void *bytes, size_t size, bool squeeze) {
    double began = clock_seconds();
    Packed packed = real_packed_new(bytes, size, squeeze);
    if (omp_get_level() > 0) in_columns += clock_seconds() - began;
    return packed;
}

int main(int argc, char **argv) {
    int status = cli_main(argc, argv, NULL);
    fprintf(stderr, "{\"games\": %f, \"stages\": %f, \"saves\": %f, \"columns\": %f}\n", in_games,
            in_stages, in_saves, in_columns);
    return status;
}
