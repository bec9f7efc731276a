#include "analysis/effects.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

void blocks_add(Blocks *blocks, uint64_t index, Halves result) {
    if (result == HALVES_ABORTED) return;
    blocks->games[index % BLOCKS]++;
    blocks->halves[index % BLOCKS] += (uint32_t)result;
}

static uint64_t blocks_games(const Blocks *blocks) {
    uint64_t games = 0;
    for (int b = 0; b < BLOCKS; b++) games += blocks->games[b];
    return games;
}

static double blocks_score(const Blocks *blocks) {
    double halves = 0;
    for (int b = 0; b < BLOCKS; b++) halves += blocks->halves[b];
    return halves / 2 / (double)blocks_games(blocks);
}

/* Student's half-width for the mean of the blocks, one of a `family`. The variance has one imagined
 * upset among the `dealt` sets of dice added to it, so that agreement is not taken for certainty.
 */
static double margin(const double *by_block, double scatter, double dealt, int family) {
    const double tail = 0.025;
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (int b = 0; b < BLOCKS; b++) {
        if (isnan(by_block[b])) continue;
        count++;
        sum += by_block[b];
        squares += by_block[b] * by_block[b];
    }
    if (count < 2) return INFINITY;
    double variance = fmax(squares - sum * sum / count, 0) / (count - 1) / count;
    return gsl_cdf_tdist_Qinv(tail / family, count - 1) *
           sqrt(variance + scatter + 2 / (dealt * dealt));
}

static Interval around(double value, double half_width, double least) {
    return (Interval){fmax(value - half_width, least), fmin(value + half_width, 1)};
}

static double level_dealt(const Level *level) {
    return (double)level->score.games / level->variants;
}

/* Leaves sums of scores in `score.value` and sums of their squares in `scatter`. */
static void level_add(Level *level, const Blocks *variant) {
    double score = blocks_score(variant);
    level->variants++;
    level->score.games += blocks_games(variant);
    level->score.value += score;
    level->scatter += score * score;
    for (int b = 0; b < BLOCKS; b++) {
        level->by_block[b] +=
            variant->games[b] ? variant->halves[b] / 2.0 / variant->games[b] : (double)NAN;
    }
}

static void level_finish(Level *level, bool sampled) {
    const double widest_variance = 0.25;
    double count = level->variants;
    double mean = level->score.value / count;
    double spread = fmax(level->scatter - count * mean * mean, 0);
    level->scatter = !sampled ? 0 : count > 1 ? spread / (count - 1) / count : widest_variance;
    for (int b = 0; b < BLOCKS; b++) level->by_block[b] /= count;
    level->score.value = mean;
    level->score.interval =
        around(mean, margin(level->by_block, level->scatter, level_dealt(level), 1), 0);
}

static Estimate level_gap(const Level *worst, const Level *best, int used) {
    if (used < 2) return (Estimate){.interval = {-1, 1}};
    double gaps[BLOCKS];
    for (int b = 0; b < BLOCKS; b++) gaps[b] = best->by_block[b] - worst->by_block[b];
    double gap = best->score.value - worst->score.value;
    double half_width = margin(gaps, best->scatter + worst->scatter,
                               fmin(level_dealt(best), level_dealt(worst)), used * (used - 1) / 2);
    return (Estimate){gap, around(gap, half_width, -1), best->score.games + worst->score.games};
}

FactorEffect effect_measure(const Blocks *variants, const int *level_of, int variant_count,
                            bool sampled, Level *levels, int level_count) {
    const double negligible = 1e-12;
    Level all = {0};
    for (int l = 0; l < level_count; l++) levels[l] = (Level){0};
    for (int v = 0; v < variant_count; v++) {
        if (blocks_games(&variants[v]) == 0) continue;
        level_add(&levels[level_of[v]], &variants[v]);
        level_add(&all, &variants[v]);
    }
    double mean = all.variants ? all.score.value / all.variants : 0;
    double total = all.scatter - all.variants * mean * mean;
    double between = 0;
    int used = 0;
    const Level *worst = NULL;
    const Level *best = NULL;
    for (int l = 0; l < level_count; l++) {
        Level *level = &levels[l];
        if (level->variants == 0) continue;
        level_finish(level, sampled);
        used++;
        between += level->variants * (level->score.value - mean) * (level->score.value - mean);
        if (!worst || level->score.value < worst->score.value) worst = level;
        if (!best || level->score.value >= best->score.value) best = level;
    }
    return (FactorEffect){level_gap(worst, best, used),
                          total > negligible ? fmin(between / total, 1) : 0};
}
