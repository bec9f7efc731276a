/* bench-spin THREADS BATCHES: adds in registers, and shares nothing but the count of batches. It
 * keeps a core's arithmetic units full, so what it gains from a second thread is what the machine
 * has to give: less than double when two virtual cores are one core's hyperthreads. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { STEPS_A_BATCH = 1000000, MOST_THREADS = 1024 };

static void add_batch(void) {
    uint64_t a = 1;
    uint64_t b = 1;
    uint64_t c = 1;
    uint64_t d = 1;
    uint64_t e = 1;
    uint64_t f = 1;
#pragma GCC unroll 4
    for (int step = 0; step < STEPS_A_BATCH; step++) {
        a += a;
        b += b;
        c += c;
        d += d;
        e += e;
        f += f;
        /* Hides the sums from the compiler, which would otherwise drop the loop. */
        __asm__ volatile("" : "+r"(a), "+r"(b), "+r"(c), "+r"(d), "+r"(e), "+r"(f));
    }
}

int main(int argc, char **argv) {
    long threads = argc == 3 ? strtol(argv[1], NULL, 10) : 0;
    long batches = argc == 3 ? strtol(argv[2], NULL, 10) : 0;
    if (threads < 1 || threads > MOST_THREADS || batches < 1) {
        fputs("usage: bench-spin THREADS BATCHES\n", stderr);
        return 2;
    }
#pragma omp parallel for schedule(dynamic) num_threads((int)threads)
    for (long batch = 0; batch < batches; batch++) add_batch();
    return 0;
}
