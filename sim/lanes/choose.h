/* Include a list of laned functions after this and their declarations, and each is bound as the
 * program starts to the version that this processor can run. */
#pragma once

#include <stdbool.h>

static inline bool has_avx2(void) {
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}

/* NOLINTBEGIN(bugprone-macro-parentheses,readability-redundant-declaration) */
#define LANED(name)                                                                                \
    __typeof__(name) name##_avx2, name##_plain;                                                    \
    __attribute__((used)) static __typeof__(name) *choose_##name(void) {                           \
        return has_avx2() ? name##_avx2 : name##_plain;                                            \
    }                                                                                              \
    __typeof__(name) name __attribute__((ifunc("choose_" #name)));
/* NOLINTEND(bugprone-macro-parentheses,readability-redundant-declaration) */
