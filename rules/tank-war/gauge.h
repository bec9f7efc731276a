/* One unit's fire on another, ready for the agents' quick estimates. */
#pragma once

#include "rules/tank-war/aim.h"

/* A gauge's shares are of this: thousandths, times 36ths to hit, times a percentage. */
enum { GAUGE_WHOLE = MILLE * D6 * D6 * PERCENT };

typedef struct Gauge {
    const Band *bands;
    Dist reach;     /* NONE if it can do nothing */
    int percent;    /* of its fire that is left */
    int penalty[2]; /* to hit, by Band.feels_pins: what ranging in has gained, or what pins cost */
    unsigned dry;
} Gauge;

static inline Gauge gauge_open(const Play *play, const Threat *threat, int unit, int target,
                               int percent) {
    const Crew *crew = tw_crew(play, unit);
    int ranging = crew->ranged_target == target
                      ? tw_ranging(play, unit, target) - tw_params(play->game)->indirect_roll
                      : 0;
    return (Gauge){threat->bands,
                   threat->reach > 0 && percent > 0 ? threat->reach : NONE,
                   percent,
                   {ranging, crew->form.penalty},
                   crew->dry};
}

/* The share of the target that falls to a shot in one of the gauge's bands, with further penalties
 * to hit. */
static inline unsigned gauge_share(const Gauge *gauge, const Band *band, Face face, int moving,
                                   int cover) {
    if (gauge->dry >> band->mount & 1) return 0;
    int need = band->need + gauge->penalty[band->feels_pins] + moving * band->feels_pins +
               cover * band->feels_cover;
    return (unsigned)(band->value[face] * tw_hit_chance(need) * gauge->percent);
}

/* What a share of something comes to. */
static inline int32_t gauge_worth(unsigned share, int32_t worth) {
    return (int32_t)((uint64_t)share * (uint32_t)worth / GAUGE_WHOLE);
}
