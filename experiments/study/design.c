#include "experiments/study/design.h"

#include <gsl/gsl_qrng.h>
#include <string.h>

#include "sim/core/rng.h"

static void fill_grid(const Factor *factors, int factor_count, Design *design) {
    for (int point = 0; point < design->count; point++) {
        int rest = point;
        for (int f = factor_count - 1; f >= 0; f--) {
            design->picks[point * factor_count + f] = rest % factors[f].count;
            rest /= factors[f].count;
        }
    }
}

/* GSL leaves out the sequence's first point, the origin, without which runs of 2^k points are not
 * evenly spread. */
static bool fill_sobol(const Factor *factors, int factor_count, Design *design) {
    gsl_qrng *sequence = gsl_qrng_alloc(gsl_qrng_sobol, (unsigned)factor_count);
    if (!sequence) return false;
    for (int point = 1; point < design->count; point++) {
        double shares[MAX_FACTORS];
        gsl_qrng_get(sequence, shares);
        for (int f = 0; f < factor_count; f++) {
            design->picks[point * factor_count + f] = (int)(shares[f] * factors[f].count);
        }
    }
    gsl_qrng_free(sequence);
    return true;
}

/* Each factor's range is cut into as many strata as there are points, and they are dealt out. */
static void fill_latin(const Factor *factors, int factor_count, uint64_t seed, Design *design) {
    for (int f = 0; f < factor_count; f++) {
        Rng rng;
        rng_seed(&rng, seed, hash_text(0, factors[f].path), 0, 0, 0);
        int *column = design->picks + f;
        for (int point = 0; point < design->count; point++) {
            int64_t slot = (int64_t)point * factors[f].count + rng_below(&rng, factors[f].count);
            int other = rng_below(&rng, point + 1);
            column[point * factor_count] = column[other * factor_count];
            column[other * factor_count] = (int)(slot / design->count);
        }
    }
}

static void drop_repeats(Arena *arena, int factor_count, Design *design) {
    size_t size = (size_t)factor_count * sizeof(int);
    size_t slots = 2 * (size_t)design->count;
    const int **table = ARENA_NEW(arena, const int *, slots);
    int kept = 0;
    for (int point = 0; point < design->count; point++) {
        const int *picks = &design->picks[point * factor_count];
        uint64_t hash = 0;
        for (int f = 0; f < factor_count; f++) hash = hash_mix(hash, (uint64_t)picks[f]);
        size_t slot = hash % slots;
        while (table[slot] && memcmp(table[slot], picks, size) != 0) slot = (slot + 1) % slots;
        if (!table[slot]) table[slot] = memmove(&design->picks[kept++ * factor_count], picks, size);
    }
    design->count = kept;
}

bool design_make(Reader *reader, Place at, DesignKind kind, const Factor *factors, int factor_count,
                 int samples, uint64_t seed, Design *design) {
    if (factor_count < 1 || factor_count > MAX_FACTORS) {
        diag_error(reader->diag, at, "a sweep varies from 1 to %d paths, not %d", MAX_FACTORS,
                   factor_count);
        return false;
    }
    double combinations = 1;
    for (int f = 0; f < factor_count; f++) combinations *= factors[f].count;
    double count = kind == DESIGN_GRID ? combinations : samples;
    if (count < 1 || count > MAX_DESIGN_POINTS) {
        diag_error(reader->diag, at,
                   "this makes %.0f variants, and the limit is %d; give fewer values, or sample "
                   "them with --design sobol --samples N",
                   count, MAX_DESIGN_POINTS);
        return false;
    }
    design->count = (int)count;
    design->picks = ARENA_NEW(reader->arena, int, design->count *factor_count);
    if (kind == DESIGN_GRID) fill_grid(factors, factor_count, design);
    if (kind == DESIGN_LATIN) fill_latin(factors, factor_count, seed, design);
    if (kind == DESIGN_SOBOL && !fill_sobol(factors, factor_count, design)) {
        diag_error(reader->diag, at, "GSL could not start a Sobol sequence; try --design latin");
        return false;
    }
    if (kind != DESIGN_GRID) drop_repeats(reader->arena, factor_count, design);
    design->complete = design->count >= combinations;
    return true;
}
