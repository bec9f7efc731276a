/* As the program starts, binds each laned function to the version that this processor can run. */
#include "sim/ai/survey.h"
#include "sim/core/near.h"
#include "sim/space/table_index.h"

static bool has_avx2(void) {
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
#include "sim/lanes/functions.def"
/* NOLINTEND(bugprone-macro-parentheses,readability-redundant-declaration) */
