/* bench-play SCENARIO GAMES [PATH=VALUE...]: plays scripted games on one thread with nothing
 * stored, and prints the count of activations and the CPU time. Under callgrind, collect only
 * within play_game. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "experiments/match.h"

int main(int argc, char **argv) {
    long games = argc > 2 ? strtol(argv[2], NULL, 10) : 0;
    if (games < 1) {
        fputs("usage: bench-play SCENARIO GAMES [PATH=VALUE...]\n", stderr);
        return 2;
    }
    Diag diag = {0};
    Setup setup = {.scenario = argv[1], .sets = {(const char *const *)argv + 3, argc - 3}};
    Match *match = match_open(&setup, NULL, &diag);
    diag_print(&diag, stderr);
    diag_free(&diag);
    if (!match) return 2;

    /* Called through a pointer, so that it is never inlined and callgrind can find it. */
    void (*volatile play_one)(Play *, uint64_t, uint64_t) = play_game;
    Play *play = play_new(match->game, match->agents);
    long long activations = 0;
    clock_t start = clock();
    for (long index = 0; index < games; index++) {
        play_one(play, 1, (uint64_t)index);
        activations += play->tally.activations;
    }
    printf("{\"games\": %ld, \"activations\": %lld, \"seconds\": %.4f}\n", games, activations,
           (double)(clock() - start) / CLOCKS_PER_SEC);
    play_free(play);
    match_free(match);
    return 0;
}
