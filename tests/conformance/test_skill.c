/* That the scores measure play: the scripted agent beats the baselines, and favours neither seat.
 */
#include <stdio.h>

#include "subject.h"

/* The score of `side` over games `first` to `end` - 1, in half points. */
static int halves(int side, const char *own, const char *opponent, int first, int end) {
    Play *play = subject_play(side ? opponent : own, side ? own : opponent);
    int total = 0;
    int aborted = 0;
    for (int index = first; index < end; index++) {
        play_game(play, 6, (uint64_t)index);
        total += play->state->winner == side ? 2 : play->state->winner == WINNER_DRAW;
        aborted += play->state->winner == WINNER_ABORTED;
    }
    CHECK_EQ(aborted, 0);
    play_free(play);
    return total;
}

/* Clearly better is 10 points of score. Games are added until the gap is two standard errors clear
 * of that either way, or there are enough to take it as it stands. */
static bool clearly_better(int side, const char *baseline, const char *opponent) {
    enum { FIRST_LOOK = 20, LAST_LOOK = 640 };
    int totals[2] = {0, 0};
    for (int played = 0, games = FIRST_LOOK;; played = games, games *= 2) {
        totals[0] += halves(side, "scripted", opponent, played, games);
        totals[1] += halves(side, baseline, opponent, played, games);
        double variance = 0;
        for (int i = 0; i < 2; i++) {
            double score = (totals[i] + 2.0) / (2 * games + 4);
            variance += score * (1 - score) / games;
        }
        double gap = (totals[0] - totals[1]) / (2.0 * games);
        if (games < LAST_LOOK && fabs(gap - 0.10) < 2 * sqrt(variance)) continue;
        printf("\n%s against %s: scripted %.0f%%, %s %.0f%% (%d games each)",
               subject_game()->sides[side].name, opponent, 50.0 * totals[0] / games, baseline,
               50.0 * totals[1] / games, games);
        return gap >= 0.10;
    }
}

/* Where a scenario is so lopsided that the score cannot move, a weaker opponent is tried. */
TEST(skill_scripted_is_clearly_better_than_random_and_idle_in_both_roles) {
    static const char *const baselines[] = {"random", "idle"};
    static const char *const opponents[] = {"scripted", "erratic", "random", "idle"};
    for (int side = 0; side < SIDES; side++) {
        for (int b = 0; b < COUNT_OF(baselines); b++) {
            bool better = false;
            for (int o = 0; o < COUNT_OF(opponents) && !better; o++)
                better = clearly_better(side, baselines[b], opponents[o]);
            CHECK(better);
        }
    }
    if (!subject_is_mirror()) return;
    enum { GAMES = 200, EVEN_GAMES = 2000 };
    double over_random =
        (halves(0, "scripted", "random", 0, GAMES) + halves(1, "scripted", "random", 0, GAMES)) /
        (4.0 * GAMES);
    double even = halves(0, "scripted", "scripted", 0, EVEN_GAMES) / (2.0 * EVEN_GAMES);
    printf("\nmirror: scripted scores %.1f%% against random, and %.1f%% against itself\n",
           100 * over_random, 100 * even);
    CHECK(over_random >= 0.90);
    CHECK_NEAR(even, 0.5, 0.037); /* 3.3 standard errors */
}
