/* bench-ladder SCENARIO GAMES AGENT OPPONENT: one agent's score against another, averaged over both
 * seatings, with what a game costs in steps. */
#include <stdio.h>
#include <stdlib.h>

#include "experiments/match.h"

int main(int argc, char **argv) {
    long games = argc == 5 ? strtol(argv[2], NULL, 10) : 0;
    if (games < 2) {
        fputs("usage: bench-ladder SCENARIO GAMES AGENT OPPONENT\n", stderr);
        return 2;
    }
    Diag diag = {0};
    Agent seatings[SIDES][SIDES];
    Match *match = match_open(&(Setup){.scenario = argv[1]}, NULL, &diag);
    for (int seat = 0; match && seat < SIDES; seat++) {
        for (int side = 0; side < SIDES; side++)
            agent_parse(match->game, side, argv[side == seat ? 3 : 4], &seatings[seat][side],
                        &diag);
    }
    diag_print(&diag, stderr);
    if (!match || diag.errors > 0) return 2;

    double sum = 0;
    double squares = 0;
    double steps = 0;
#pragma omp parallel reduction(+ : sum, squares, steps)
    {
        Play *plays[SIDES] = {play_new(match->game, seatings[0]),
                              play_new(match->game, seatings[1])};
#pragma omp for schedule(dynamic)
        for (long index = 0; index < games; index++) {
            Play *play = plays[index % SIDES];
            play_game(play, 1, (uint64_t)index);
            double score = play->state->winner == index % SIDES ? 1
                           : play->state->winner == WINNER_DRAW ? 0.5
                                                                : 0;
            sum += score;
            squares += score * score;
            steps += (double)play->tally.steps;
        }
        for (int seat = 0; seat < SIDES; seat++) play_free(plays[seat]);
    }
    double n = (double)games;
    printf("%s scores %.1f%% +/- %.1f against %s (%ld games of %.0f steps)\n", argv[3],
           100 * sum / n, 196 * sqrt((squares - sum * sum / n) / (n - 1) / n), argv[4], games,
           steps / n);
    diag_free(&diag);
    match_free(match);
    return 0;
}
