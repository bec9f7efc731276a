/* The scripted choice. */
#include "sim/core/play.h"
#include "sim/lanes/lanes.h"

_Static_assert((int)FEATURE_COUNT == LANES, "an option's features fill one set of lanes");

LANES_INLINE Ints weights_of(const Doctrine *doctrine) {
    return ints_put(ints_load(doctrine->weight), FEATURE_RISK, -doctrine->weight[FEATURE_RISK]);
}

void agent_score_each(const Doctrine *doctrine, const Option *options, int count, int64_t *scores) {
    Ints weights = weights_of(doctrine);
    for (int i = 0; i < count; i++) scores[i] = ints_dot(weights, ints_load(options[i].feature));
}

int agent_rank(const Play *play, const Decision *decision, const Options *options, Rng *whim) {
    Ints weights = weights_of(agent_doctrine(play, decision));
    int64_t best = INT64_MIN;
    int pick = 0;
    int tied = 0;
    for (int i = 0, count = options->count; i < count; i++) {
        int64_t score = ints_dot(weights, ints_load(options->at[i].feature));
        if (score < best) continue;
        tied = score > best ? 1 : tied + 1;
        best = score;
        if (tied == 1 || rng_below(whim, tied) == 0) pick = i;
    }
    return pick;
}
