#include "analysis/stats.h"

#include "tests/support/test.h"

static const Fairness usual = {0, {0.4, 0.6}, 0.5};

static Verdict verdict(Counts counts) {
    return stats_verdict(&counts, stats_score_interval(&counts, 0), &usual);
}

/* The ends are the roots of (k/n - p)^2 = z^2 p (1 - p) / n. */
TEST(wilson_interval_solves_its_equation) {
    const double z = 1.959963984540054;
    for (int k = 0; k <= 50; k++) {
        Interval interval = stats_wilson(k, 50);
        const double ends[] = {interval.low, interval.high};
        CHECK(interval.low < interval.high);
        for (int i = 0; i < 2; i++) {
            double miss = k / 50.0 - ends[i];
            CHECK_NEAR(miss * miss, z * z * ends[i] * (1 - ends[i]) / 50, 1e-12);
        }
    }
    CHECK_NEAR(stats_wilson(0, 0).high, 1, 0);
}

TEST(score_counts_half_the_draws_and_no_aborted_game) {
    Counts counts = {{3, 5}, 2, 7};
    CHECK_NEAR(counts_score(&counts, 0), 0.4, 1e-15);
    CHECK_NEAR(counts_score(&counts, 1), 0.6, 1e-15);
}

TEST(verdict_needs_the_whole_interval) {
    CHECK_EQ(verdict((Counts){{500, 500}, 0, 0}), VERDICT_BALANCED);
    CHECK_EQ(verdict((Counts){{590, 410}, 0, 0}), VERDICT_UNDECIDED);
    CHECK_EQ(verdict((Counts){{610, 390}, 0, 0}), VERDICT_UNDECIDED);
    CHECK_EQ(verdict((Counts){{700, 300}, 0, 0}), VERDICT_UNBALANCED);
    CHECK_EQ(verdict((Counts){{300, 700}, 0, 0}), VERDICT_UNBALANCED);
}

TEST(an_abort_or_a_stalemate_is_never_balanced) {
    CHECK_EQ(verdict((Counts){{500, 500}, 0, 1}), VERDICT_UNDECIDED);
    CHECK_EQ(verdict((Counts){{250, 250}, 500, 0}), VERDICT_BALANCED);
    CHECK_EQ(verdict((Counts){{250, 250}, 501, 0}), VERDICT_UNDECIDED);
    CHECK_EQ(verdict((Counts){{0, 0}, 0, 9}), VERDICT_UNDECIDED);
}
