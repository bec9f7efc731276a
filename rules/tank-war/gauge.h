/* One unit's fire on another, ready for the agents' quick estimates. */
#pragma once

#include "rules/tank-war/aim.h"

/* A gauge's shares are of this: thousandths, times 36ths to hit, times a percentage. */
enum { GAUGE_WHOLE = MILLE * D6 * D6 * PERCENT };

/* The chance, in 36ths, of a band's shot that is not plain. */
int tw_gauge_chance(const Play *play, int unit, int target, const Band *band, int penalty,
                    int cover);

/* The share of a target that falls to `percent` of a unit's fire in one of its bands. `penalty` is
 * to hit, for pins and the like, and `cover` that for cover. */
static inline unsigned gauge_share(const Play *play, int unit, int target, const Band *band,
                                   Face face, int percent, int penalty, int cover) {
    static const uint8_t chances[] = {30, 30, 30, 24, 18, 12, 6, 1}; /* tw_hit_chance */
    int chance = __builtin_expect(band->plain, true)
                     ? chances[(unsigned)int_min(band->need + penalty + cover, D6 + 1)]
                     : tw_gauge_chance(play, unit, target, band, penalty, cover);
    return (unsigned)(band->value[face] * chance * percent);
}

/* What a share of something comes to. */
static inline int32_t gauge_worth(unsigned share, int32_t worth) {
    return (int32_t)((uint64_t)share * (uint32_t)worth / GAUGE_WHOLE);
}
