#include <math.h>

#include "analysis/equilibrium.h"
#include "sim/core/rng.h"
#include "tests/support/test.h"

static const double EXACT = 1e-9;

TEST(rock_paper_scissors_is_played_evenly) {
    const double scores[] = {0.5, 0, 1, 1, 0.5, 0, 0, 1, 0.5};
    Equilibrium solved;
    REQUIRE(equilibrium_solve(scores, 3, 3, &solved));
    CHECK_NEAR(solved.value, 0.5, EXACT);
    for (int i = 0; i < 3; i++) {
        CHECK_NEAR(solved.row_mix[i], 1.0 / 3, EXACT);
        CHECK_NEAR(solved.column_mix[i], 1.0 / 3, EXACT);
    }
}

/* For rows (a b) and (c d) the value is (ad - bc) / (a - b - c + d). */
TEST(an_uneven_mix_ignores_a_dominated_column) {
    const double scores[] = {0.9, 0.2, 0.95, 0.3, 0.6, 0.7};
    Equilibrium solved;
    REQUIRE(equilibrium_solve(scores, 2, 3, &solved));
    CHECK_NEAR(solved.value, 0.48, EXACT);
    CHECK_NEAR(solved.row_mix[0], 0.3, EXACT);
    CHECK_NEAR(solved.column_mix[0], 0.4, EXACT);
    CHECK_NEAR(solved.column_mix[2], 0, EXACT);
}

TEST(a_saddle_point_is_pure) {
    const double scores[] = {0.1, 0.8, 0.4, 0.5};
    Equilibrium solved;
    REQUIRE(equilibrium_solve(scores, 2, 2, &solved));
    CHECK_NEAR(solved.value, 0.4, EXACT);
    CHECK_NEAR(solved.row_mix[1], 1, EXACT);
    CHECK_NEAR(solved.column_mix[0], 1, EXACT);
}

TEST(neither_side_gains_by_leaving_its_mix) {
    Rng rng;
    rng_seed(&rng, 5, 0, 0, 0, 0);
    for (int run = 0; run < 300; run++) {
        int rows = rng_between(&rng, 1, 9);
        int columns = rng_between(&rng, 1, 9);
        double scores[81] = {0};
        for (int i = 0; i < rows * columns; i++) scores[i] = rng_below(&rng, 5) / 4.0;
        Equilibrium solved;
        REQUIRE(equilibrium_solve(scores, rows, columns, &solved));
        double by_row[9] = {0};
        double by_column[9] = {0};
        for (int i = 0; i < rows * columns; i++) {
            by_row[i / columns] += scores[i] * solved.column_mix[i % columns];
            by_column[i % columns] += scores[i] * solved.row_mix[i / columns];
        }
        for (int r = 0; r < rows; r++) CHECK(by_row[r] <= solved.value + EXACT);
        for (int c = 0; c < columns; c++) CHECK(by_column[c] >= solved.value - EXACT);
    }
}

TEST(a_matrix_with_a_hole_is_refused) {
    Equilibrium solved;
    CHECK(!equilibrium_solve((const double[]){0.5, NAN}, 1, 2, &solved));
    CHECK(!equilibrium_solve((const double[]){0.5}, 0, 1, &solved));
}
