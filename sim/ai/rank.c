/* The scripted choice. */
#include "sim/core/play.h"
#include "sim/lanes/lanes.h"

_Static_assert((int)FEATURE_COUNT == LANES, "an option's features fill one set of lanes");
_Static_assert(MAX_OPTIONS % LANES == 0 && MAX_OPTIONS <= 64, "options go by eights, a bit each");

LANES_INLINE Ints weights_of(const Doctrine *doctrine) {
    return ints_put(ints_load(doctrine->weight), FEATURE_RISK, -doctrine->weight[FEATURE_RISK]);
}

void agent_score_each(const Doctrine *doctrine, const Option *options, int count, int64_t *scores) {
    Ints weights = weights_of(doctrine);
    for (int i = 0; i < count; i++) scores[i] = ints_dot(weights, ints_load(options[i].feature));
}

/* Within each half, the sums of neighbours: first those of `a`, then those of `b`. */
LANES_INLINE Floats add_neighbours(Floats a, Floats b) {
    return (Floats){a[0], a[2], b[0], b[2], a[4], a[6], b[4], b[6]} +
           (Floats){a[1], a[3], b[1], b[3], a[5], a[7], b[5], b[7]};
}

LANES_INLINE Floats weighed(Floats weights, const Option *option) {
    return weights * floats_from(ints_load(option->feature));
}

/* For each of four options, half of its score in each half of the result. */
LANES_INLINE Floats half_scores(Floats weights, const Option *o) {
    return add_neighbours(add_neighbours(weighed(weights, o), weighed(weights, o + 1)),
                          add_neighbours(weighed(weights, o + 2), weighed(weights, o + 3)));
}

/* The scores of up to eight options, as integers in the same order; INT32_MIN beyond `count`. They
 * are exact up to a worth of 167,000. */
LANES_INLINE Ints scores_of(Floats weights, const Option *options, int count) {
    Floats a = half_scores(weights, options);
    Floats b = count > LANES / 2 ? half_scores(weights, options + LANES / 2) : a;
    Floats scores = (Floats){a[0], a[1], a[2], a[3], b[4], b[5], b[6], b[7]} +
                    (Floats){a[4], a[5], a[6], a[7], b[0], b[1], b[2], b[3]};
    return ints_pick(lanes_first(count), floats_order(scores), ints_of(INT32_MIN));
}

int agent_rank(const Play *play, const Decision *decision, const Options *options, Rng *whim) {
    Ints whole_weights = weights_of(agent_doctrine(play, decision));
    if (options->count == 2) {
        int64_t lead = ints_dot(whole_weights, ints_load(options->at[1].feature)) -
                       ints_dot(whole_weights, ints_load(options->at[0].feature));
        if (lead != 0) return lead > 0;
    }
    Floats weights = floats_from(whole_weights);
    int32_t best = INT32_MIN;
    uint64_t tied = 0;
    for (int done = 0; done < options->count; done += LANES) {
        Ints scores = scores_of(weights, options->at + done, options->count - done);
        Ints most = ints_max(ints_most(scores), ints_of(best));
        tied = (most[0] > best ? 0 : tied) | (uint64_t)lanes_bits(ints_equal(scores, most)) << done;
        best = most[0];
    }
    if (tied & (tied - 1)) {
        for (int skip = rng_below(whim, __builtin_popcountll(tied)); skip > 0; skip--)
            tied &= tied - 1;
    }
    return __builtin_ctzll(tied);
}
