#include "analysis/paired.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

#include "analysis/sequence.h"

enum { RESULTS = HALVES_WIN + 1, GAINS = 2 * RESULTS - 1 };

typedef struct Moments {
    double count, sum, squares;
} Moments;

static void moments_add(Moments *moments, double value, double times) {
    moments->count += times;
    moments->sum += times * value;
    moments->squares += times * value * value;
}

static double moments_mean(Moments moments) {
    return moments.count > 0 ? moments.sum / moments.count : 0;
}

static double moments_variance(Moments moments) {
    double mean = moments_mean(moments);
    return moments.count > 0 ? fmax(moments.squares / moments.count - mean * mean, 0) : 0;
}

/* A normal interval after adding imagined games at both extremes, so that a sample in which nothing
 * varied still admits doubt. For pairs this is Bonett and Price's interval. */
static Interval padded_interval(Moments moments, Interval range, double padding, double z) {
    moments_add(&moments, range.low, padding);
    moments_add(&moments, range.high, padding);
    double margin = z * sqrt(moments_variance(moments) / moments.count);
    return (Interval){fmax(moments_mean(moments) - margin, range.low),
                      fmin(moments_mean(moments) + margin, range.high)};
}

/* How many standard errors make `family` two-sided intervals all hold with 95% confidence. */
static double family_z(int family) {
    const double tail = 0.025;
    return gsl_cdf_ugaussian_Qinv(tail / (family > 1 ? family : 1));
}

static Estimate difference_estimate(Moments moments, double extreme, int family) {
    double z = family_z(family);
    double padding = z * z / (family_z(1) * family_z(1));
    Interval range = {-extreme, extreme};
    return (Estimate){moments_mean(moments),
                      moments.count > 0 ? padded_interval(moments, range, padding, z) : range,
                      (uint64_t)moments.count};
}

Interval family_score(uint64_t wins, uint64_t draws, uint64_t losses, int family) {
    Moments moments = {0};
    moments_add(&moments, 1, (double)wins);
    moments_add(&moments, 0.5, (double)draws);
    moments_add(&moments, 0, (double)losses);
    double z = family_z(family);
    return padded_interval(moments, (Interval){0, 1}, z * z / 2, z);
}

void pairs_add(Pairs *pairs, Halves a, Halves b) {
    if (a != HALVES_ABORTED && b != HALVES_ABORTED) pairs->count[a][b]++;
}

Pairs pairs_count(const Halves *a, const Halves *b, uint64_t games) {
    Pairs pairs = {0};
    for (uint64_t i = 0; i < games; i++) pairs_add(&pairs, a[i], b[i]);
    return pairs;
}

/* Of in_a times A's result plus in_b times B's. */
static Moments pair_moments(const Pairs *pairs, int in_a, int in_b) {
    Moments moments = {0};
    for (int a = 0; a < RESULTS; a++) {
        for (int b = 0; b < RESULTS; b++) {
            moments_add(&moments, (in_a * a + in_b * b) / 2.0, (double)pairs->count[a][b]);
        }
    }
    return moments;
}

Estimate pairs_estimate(const Pairs *pairs, int family) {
    return difference_estimate(pair_moments(pairs, -1, 1), 1, family);
}

Estimate pairs_sequence(const Pairs *pairs) {
    uint64_t by_gain[GAINS] = {0};
    for (int a = 0; a < RESULTS; a++) {
        for (int b = 0; b < RESULTS; b++) by_gain[b - a + HALVES_WIN] += pairs->count[a][b];
    }
    Interval unit = sequence_mean(by_gain, GAINS);
    Estimate estimate = pairs_estimate(pairs, 1);
    estimate.interval = (Interval){2 * unit.low - 1, 2 * unit.high - 1};
    return estimate;
}

uint64_t pairs_changed(const Pairs *pairs) {
    uint64_t changed = 0;
    for (int a = 0; a < RESULTS; a++) {
        for (int b = 0; b < RESULTS; b++) changed += a == b ? 0 : pairs->count[a][b];
    }
    return changed;
}

double pairs_variance_ratio(const Pairs *pairs) {
    double apart =
        moments_variance(pair_moments(pairs, 1, 0)) + moments_variance(pair_moments(pairs, 0, 1));
    return apart > 0 ? moments_variance(pair_moments(pairs, -1, 1)) / apart : NAN;
}

Estimate contrast_estimate(const Halves *const *results, const double *weights, int variants,
                           uint64_t games, int family) {
    double extreme = 0;
    for (int v = 0; v < variants; v++) extreme += fmax(weights[v], 0);
    Moments moments = {0};
    for (uint64_t i = 0; i < games; i++) {
        double sum = 0;
        bool finished = true;
        for (int v = 0; v < variants; v++) {
            finished &= results[v][i] != HALVES_ABORTED;
            sum += weights[v] * results[v][i] / 2;
        }
        if (finished) moments_add(&moments, sum, 1);
    }
    return difference_estimate(moments, extreme, family);
}
