/* CUnit with tests that register themselves. A program runs them all, or those whose names contain
 * its argument. */
#pragma once

#include <CUnit/CUnit.h>
#include <stdbool.h>

void test_register(const char *file, const char *name, void (*run)(void));
/* For a program that declares TEST_SETUP(test_expect_subject): its first argument. The filter is
 * then the second. */
const char *test_subject(void);
#define TEST_SETUP(call)                                                                           \
    __attribute__((constructor)) static void set_up_##call(void) { call(); }
void test_expect_subject(void);
bool test_equal(long long actual, long long expected, const char *text, const char *file, int line);
bool test_near(double actual, double expected, double tolerance, const char *text, const char *file,
               int line);
bool test_contains(const char *text, const char *part, const char *file, int line);

/* TEST(CF_FIRE_3_side_armour_is_hit_below_7) { ... } */
#define TEST(name)                                                                                 \
    static void name(void);                                                                        \
    __attribute__((constructor)) static void register_##name(void) {                               \
        test_register(__FILE__, #name, name);                                                      \
    }                                                                                              \
    static void name(void)

#define CHECK(condition) CU_ASSERT(condition)
/* Leaves the test on failure. */
#define REQUIRE(condition)                                                                         \
    do {                                                                                           \
        bool held_ = (condition);                                                                  \
        CU_assertImplementation(held_, __LINE__, #condition, __FILE__, "", CU_FALSE);              \
        if (!held_) return;                                                                        \
    } while (0)
#define CHECK_EQ(actual, expected)                                                                 \
    test_equal((long long)(actual), (long long)(expected), #actual, __FILE__, __LINE__)
#define CHECK_NEAR(actual, expected, tolerance)                                                    \
    test_near((actual), (expected), (tolerance), #actual, __FILE__, __LINE__)
#define CHECK_CONTAINS(text, part) test_contains((text), (part), __FILE__, __LINE__)
