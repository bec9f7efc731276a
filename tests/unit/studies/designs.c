#include <string.h>

#include "experiments/study/design.h"
#include "tests/support/test.h"

static const Place flag = {.file = "--vary"};

/* Checks the values, joined by `|`, or else the error. */
static void check_values(const char *text, const char *expected) {
    Diag diag = {0};
    Reader reader = {arena_new(), &diag};
    Factor factor;
    if (factor_parse(&reader, flag, text, &factor)) {
        const char *joined = factor.values[0];
        for (int i = 1; i < factor.count; i++) {
            joined = arena_printf(reader.arena, "%s|%s", joined, factor.values[i]);
        }
        CHECK_CONTAINS(joined, expected);
        CHECK_EQ(strlen(joined), strlen(expected));
    } else {
        CHECK_CONTAINS(diag.first->text, expected);
    }
    diag_free(&diag);
    arena_free(reader.arena);
}

TEST(values_are_ranges_or_lists) {
    check_values("turns=3..6", "3|4|5|6");
    check_values("x=-2..5:3", "-2|1|4");
    check_values("x=-0.1..0.3:0.1", "-0.1|0|0.1|0.2|0.3");
    check_values("x=10, 1..2, 20\"", "1|2|10|20\"");
    check_values("x=veteran,regular", "veteran|regular");
    check_values("x=[1,2],{a: 1, b: 2},'c,..d'", "[1,2]|{a: 1, b: 2}|'c,..d'");
}

TEST(bad_values_say_what_is_wrong) {
    check_values("turns", "is not PATH=VALUES");
    check_values("turns=", "empty value");
    check_values("turns=1,,2", "empty value");
    check_values("turns=6..3", "runs backward");
    check_values("turns=1..3:0", "must be at least");
    check_values("turns=a..z", "not a range of numbers");
    check_values("turns=1...5", "not a range of numbers");
    check_values("turns=1..3,2", "twice");
    check_values("turns=1..999999999", "limit of 100000");
}

TEST(designs_spread_their_points_evenly) {
    Diag diag = {0};
    Reader reader = {arena_new(), &diag};
    const Factor factors[] = {{.path = "a", .count = 64}, {.path = "b", .count = 4}};
    Design design;
    for (DesignKind kind = DESIGN_GRID; kind <= DESIGN_LATIN; kind++) {
        CHECK(design_make(&reader, flag, kind, factors, 2, 64, 1, &design));
        CHECK_EQ(design.count, kind == DESIGN_GRID ? 256 : 64);
        CHECK_EQ(design.complete, kind == DESIGN_GRID);
        int uses[2][64] = {0};
        for (int i = 0; i < 2 * design.count; i++) uses[i % 2][design.picks[i]]++;
        for (int f = 0; f < 2; f++) {
            for (int v = 0; v < factors[f].count; v++) {
                CHECK_EQ(uses[f][v], design.count / factors[f].count);
            }
        }
    }
    CHECK(design_make(&reader, flag, DESIGN_SOBOL, &factors[1], 1, 64, 1, &design));
    CHECK(design.count == 4 && design.complete);
    CHECK(!design_make(&reader, flag, DESIGN_SOBOL, factors, MAX_FACTORS + 1, 64, 1, &design));
    const Factor vast[] = {{.count = 1000}, {.count = 1000}};
    CHECK(!design_make(&reader, flag, DESIGN_GRID, vast, 2, 0, 1, &design));
    CHECK_CONTAINS(diag.last->text, "--design sobol");
    diag_free(&diag);
    arena_free(reader.arena);
}
