#include "tests/support/test.h"

#include <CUnit/Basic.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TESTS = 2048 };

static struct {
    const char *file, *name;
    void (*run)(void);
} tests[MOST_TESTS];
static int test_count;
static const char *subject;

void test_expect_subject(void) { subject = ""; }
const char *test_subject(void) { return subject; }

void test_register(const char *file, const char *name, void (*run)(void)) {
    if (test_count == MOST_TESTS) abort();
    tests[test_count].file = strrchr(file, '/') ? strrchr(file, '/') + 1 : file;
    tests[test_count].name = name;
    tests[test_count++].run = run;
}

static bool record(bool held, const char *message, const char *file, int line) {
    return CU_assertImplementation(held, (unsigned)line, message, file, "", CU_FALSE);
}

bool test_equal(long long actual, long long expected, const char *text, const char *file,
                int line) {
    char message[512];
    snprintf(message, sizeof message, "%s is %lld, not %lld", text, actual, expected);
    return record(actual == expected, message, file, line);
}

bool test_near(double actual, double expected, double tolerance, const char *text, const char *file,
               int line) {
    char message[512];
    snprintf(message, sizeof message, "%s is %g, not %g within %g", text, actual, expected,
             tolerance);
    return record(fabs(actual - expected) <= tolerance, message, file, line);
}

bool test_contains(const char *text, const char *part, const char *file, int line) {
    char message[2048];
    snprintf(message, sizeof message, "no \"%s\" in: %s", part, text ? text : "(nothing)");
    return record(text && strstr(text, part), message, file, line);
}

int main(int argc, char **argv) {
    if (subject && argc > 1) {
        subject = *++argv;
        argc--;
    }
    if (CU_initialize_registry() != CUE_SUCCESS) return 1;
    for (int i = 0; i < test_count; i++) {
        if (argc > 1 && !strstr(tests[i].name, argv[1])) continue;
        CU_pSuite suite = CU_get_suite(tests[i].file);
        if (!suite) suite = CU_add_suite(tests[i].file, NULL, NULL);
        CU_add_test(suite, tests[i].name, tests[i].run);
    }
    CU_basic_set_mode(CU_BRM_NORMAL);
    /* Its result says nothing of failed assertions. */
    CU_basic_run_tests();
    bool passed = CU_get_number_of_failures() == 0 && CU_get_number_of_tests_run() > 0;
    CU_cleanup_registry();
    return passed ? 0 : 1;
}
