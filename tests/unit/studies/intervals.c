
#include "analysis/effects.h"
#include "analysis/sequence.h"
#include "sim/core/limits.h"
#include "sim/core/rng.h"
#include "tests/support/test.h"

/* Chances in thousandths. */
typedef struct Truth {
    int win, draw;
} Truth;

static const Truth truths[] = {{500, 0}, {30, 0}, {300, 400}, {20, 960}, {970, 20}};

static Rng seeded(uint64_t key) {
    Rng rng;
    rng_seed(&rng, key, 0, 0, 0, 0);
    return rng;
}

static Halves result_of(Truth truth, int roll) {
    return (Halves)((roll < truth.win) + (roll < truth.win + truth.draw));
}

static double score_of(Truth truth) { return (truth.win + truth.draw / 2.0) / 1000; }
static bool holds(Interval interval, double x) { return interval.low <= x && x <= interval.high; }

TEST(a_sequence_holds_at_every_look_where_a_fixed_interval_does_not) {
    enum { RUNS = 100, GAMES = 2000 };
    Rng rng = seeded(1);
    int fixed_misses = 0;
    for (int t = 0; t < COUNT_OF(truths); t++) {
        int misses = 0;
        for (int run = 0; run < RUNS; run++) {
            uint64_t n[3] = {0};
            bool held = true;
            bool fixed_held = true;
            for (int game = 1, look = 10; game <= GAMES; game++) {
                n[result_of(truths[t], rng_below(&rng, 1000))]++;
                if (game < look) continue;
                look += look / 2;
                held &= holds(sequence_score(n[2], n[1], n[0]), score_of(truths[t]));
                fixed_held &= holds(family_score(n[2], n[1], n[0], 1), score_of(truths[t]));
            }
            misses += !held;
            fixed_misses += !fixed_held;
        }
        CHECK(misses <= RUNS / 20);
    }
    CHECK(fixed_misses > COUNT_OF(truths) * RUNS / 10);
}

TEST(playing_to_a_precision_covers_and_stops_soon_after_it_may) {
    enum { RUNS = 200 };
    Rng rng = seeded(2);
    int misses = 0;
    for (int run = 0; run < RUNS; run++) {
        uint64_t n[3] = {0};
        uint64_t played = 0;
        for (uint64_t look; (look = sequence_next_look(n[2], n[1], n[0], 0.04)) != 0;) {
            for (; played < look; played++) n[result_of(truths[2], rng_below(&rng, 1000))]++;
        }
        Interval interval = sequence_score(n[2], n[1], n[0]);
        CHECK_NEAR((interval.high - interval.low) / 2, 0.039, 0.001);
        misses += !holds(interval, score_of(truths[2]));
    }
    CHECK(misses <= RUNS / 20);
}

TEST(a_sequence_is_symmetric_and_copes_with_extremes) {
    Interval none = sequence_rate(0, 0);
    CHECK(none.low == 0 && none.high == 1);
    Interval never = sequence_rate(0, 1000);
    CHECK(never.low == 0 && never.high > 0.003 && never.high < 0.01);
    CHECK_NEAR(sequence_rate(1000, 1000).low, 1 - never.high, 1e-9);
    Interval huge = sequence_rate(500000000, 1000000000);
    CHECK(holds(huge, 0.5) && huge.high - huge.low < 0.0002);
    Interval drawn = sequence_score(0, 1000, 0);
    CHECK(holds(drawn, 0.5) && drawn.high > 0.501 && drawn.high < 0.51);
}

/* B replays `redone` games in a thousand with other dice and better chances. */
static Pairs play_pairs(Rng *rng, int games, int redone) {
    Pairs pairs = {0};
    for (int i = 0; i < games; i++) {
        Halves a = result_of((Truth){400, 200}, rng_below(rng, 1000));
        Halves b = result_of((Truth){600, 200}, rng_below(rng, 1000));
        pairs.count[a][rng_below(rng, 1000) < redone ? b : a]++;
    }
    return pairs;
}

TEST(paired_intervals_reach_their_coverage) {
    enum { RUNS = 2000, SEQUENCE_RUNS = 100 };
    const int redone[] = {5, 100, 1000};
    Rng rng = seeded(3);
    for (int r = 0; r < COUNT_OF(redone); r++) {
        double truth = 0.2 * redone[r] / 1000;
        int covered = 0;
        int sequence_covered = 0;
        for (int run = 0; run < RUNS; run++) {
            Pairs pairs = play_pairs(&rng, 300, redone[r]);
            covered += holds(pairs_estimate(&pairs, 1).interval, truth);
            if (run < SEQUENCE_RUNS)
                sequence_covered += holds(pairs_sequence(&pairs).interval, truth);
        }
        CHECK(covered >= 0.94 * RUNS);
        if (redone[r] == 1000) CHECK(covered <= 0.965 * RUNS);
        CHECK(sequence_covered >= 0.95 * SEQUENCE_RUNS);
    }
}

TEST(pairs_leave_out_aborted_games_and_agree_with_a_contrast) {
    const Halves a[] = {0, 2, 1, HALVES_ABORTED, 0, 2};
    const Halves b[] = {2, 2, 2, 2, HALVES_ABORTED, 2};
    Pairs pairs = pairs_count(a, b, COUNT_OF(a));
    Estimate paired = pairs_estimate(&pairs, 1);
    CHECK_EQ(paired.games, 4);
    CHECK_EQ(pairs_changed(&pairs), 2);
    CHECK_NEAR(paired.value, 1.5 / 4, 1e-12);
    CHECK_NEAR(pairs_variance_ratio(&pairs), 1, 1e-12);
    Estimate contrast =
        contrast_estimate((const Halves *[]){a, b}, (const double[]){-1, 1}, 2, COUNT_OF(a), 1);
    CHECK_NEAR(contrast.value, paired.value, 1e-12);
    CHECK_NEAR(contrast.interval.low, paired.interval.low, 1e-12);
}

/* Forty variants share 100 rolls. The first factor adds 10 points a level; the second nothing. */
TEST(effects_allow_for_shared_dice) {
    enum { RUNS = 400, STRONG = 4, IDLE = 10, VARIANTS = STRONG * IDLE, GAMES = 100 };
    Rng rng = seeded(4);
    int level_covered = 0;
    int range_covered = 0;
    int false_alarms = 0;
    for (int run = 0; run < RUNS; run++) {
        Blocks variants[VARIANTS] = {0};
        int strong[VARIANTS];
        int idle[VARIANTS];
        for (int game = 0; game < GAMES; game++) {
            int shared = rng_below(&rng, 1000);
            for (int v = 0; v < VARIANTS; v++) {
                strong[v] = v / IDLE;
                idle[v] = v % IDLE;
                int roll = rng_below(&rng, 5) ? shared : rng_below(&rng, 1000);
                blocks_add(&variants[v], game, result_of((Truth){300 + 100 * strong[v], 0}, roll));
            }
        }
        Level levels[IDLE];
        FactorEffect effect = effect_measure(variants, strong, VARIANTS, false, levels, STRONG);
        level_covered += holds(levels[1].score.interval, 0.4);
        range_covered += holds(effect.range.interval, 0.3);
        CHECK(estimate_resolved(effect.range) && effect.share > 0.7);
        effect = effect_measure(variants, idle, VARIANTS, false, levels, IDLE);
        false_alarms += estimate_resolved(effect.range);
    }
    CHECK(level_covered >= 0.94 * RUNS);
    CHECK(range_covered >= 0.95 * RUNS);
    CHECK(false_alarms <= 0.05 * RUNS);
}
