/* A gambler bets, game after game, a fixed share of his purse that the outcome will exceed m. If m
 * is the true mean the bet is fair, and by Ville's inequality the chance that his purse ever grows
 * 40-fold is at most 2.5%. The lower bound is the least m against which it has not; the upper bound
 * is the mirror image. The purse is split among several stakes, since the best one depends on the
 * width sought. */
#include "analysis/sequence.h"

#include <math.h>

enum { STAKES = 28, FAVOURED_STAKES = 16, BISECTIONS = 40, FIRST_LOOK = 100 };
static const double CONVINCING_GROWTH = 40;
static const double BOLDEST_STAKE = 0.95;
static const double STAKE_RATIO = 0.7;
/* Stakes that suit half-widths under 0.2 points get less and less of the purse. */
static const double TIMID_DECAY = 0.6;

typedef struct Record {
    const uint64_t *counts;
    int outcomes;
    bool mirrored;
} Record;

static double count_at(const Record *record, int k) {
    return (double)record->counts[record->mirrored ? record->outcomes - 1 - k : k];
}

static bool refutes(const Record *record, double mean) {
    double purse = 0;
    double invested = 0;
    double stake = BOLDEST_STAKE;
    double weight = 1;
    for (int s = 0; s < STAKES; s++) {
        double log_growth = 0;
        for (int k = 0; k < record->outcomes; k++) {
            double outcome = (double)k / (record->outcomes - 1);
            log_growth += count_at(record, k) * log1p(stake * (outcome / mean - 1));
        }
        purse += weight * exp(log_growth);
        invested += weight;
        stake *= STAKE_RATIO;
        if (s + 1 >= FAVOURED_STAKES) weight *= TIMID_DECAY;
    }
    return purse >= CONVINCING_GROWTH * invested;
}

static double lower_bound(const Record *record) {
    double total = 0;
    double sum = 0;
    for (int k = 0; k < record->outcomes; k++) {
        total += count_at(record, k);
        sum += count_at(record, k) * k / (record->outcomes - 1);
    }
    if (sum == 0) return 0;
    double low = 0;
    double high = sum / total;
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (low + high) / 2;
        *(refutes(record, middle) ? &low : &high) = middle;
    }
    return low;
}

Interval sequence_mean(const uint64_t *counts, int outcomes) {
    return (Interval){lower_bound(&(Record){counts, outcomes, false}),
                      1 - lower_bound(&(Record){counts, outcomes, true})};
}

Interval sequence_score(uint64_t wins, uint64_t draws, uint64_t losses) {
    return sequence_mean((const uint64_t[]){losses, draws, wins}, 3);
}

Interval sequence_rate(uint64_t hits, uint64_t trials) {
    return sequence_mean((const uint64_t[]){trials - hits, hits}, 2);
}

uint64_t sequence_plan(uint64_t played, Interval now, double half_width) {
    const double least_growth = 1.02;
    const double most_growth = 4;
    if (played == 0) return FIRST_LOOK;
    double excess = (now.high - now.low) / 2 / half_width;
    if (excess <= 1) return 0;
    /* Widths shrink as the root of the games, or faster while outcomes are nearly all alike. */
    double growth = fmin(fmax(excess * sqrt(excess), least_growth), most_growth);
    return (uint64_t)ceil((double)played * growth);
}

uint64_t sequence_next_look(uint64_t wins, uint64_t draws, uint64_t losses, double half_width) {
    return sequence_plan(wins + draws + losses, sequence_score(wins, draws, losses), half_width);
}
