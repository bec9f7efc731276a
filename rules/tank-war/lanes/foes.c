/* The fire between a unit and all its enemies, eight at a time. */
#include "rules/tank-war/lanes/lines.h"
#include "rules/tank-war/look.h"

enum {
    CONTESTING = 9 * INCH, /* an enemy this near its objective may be worth more */
    SPENT = 60,            /* percent of its fire that counts, for one that has had its order */
    DOUBT = 2,             /* what seems out of sight counts this many times less */
    IN_VIEW_CHANCE = 55,   /* percent: that an enemy in sight moves and springs an ambush */
    UNSEEN_CHANCE = 30,    /* and that one out of sight comes into it */
    COVER_MASK = (1 << GLIMPSE_COVER_BITS) - 1,
};

/* All that is known of eight enemies. */
typedef struct Foes {
    const Blips *blips;
    const Octet *octet;
    const Matchups *matchups;
    Sighting *sighting;
    int first;
} Foes;

LANES_INLINE Foes foes_first(const Look *look) {
    return (Foes){look->blips, look->octets, look->kit->matchups, look->play->scratch,
                  look->enemy->first};
}

LANES_INLINE Foes foes_after(Foes foes) {
    return (Foes){foes.blips + 1, foes.octet + 1, foes.matchups + 1, foes.sighting + 1,
                  foes.first + LANES};
}

#define EACH_OCTET(look, foes)                                                                     \
    Foes foes = foes_first(look);                                                                  \
    (foes).blips < (look)->blips_end;                                                              \
    (foes) = foes_after(foes)

LANES_INLINE Rays rays_sighted(const Sighting *sighting) {
    return (Rays){floats_load(sighting->x), floats_load(sighting->y),
                  floats_load(sighting->distance)};
}

/* tw_gauge, or 0 outside the mask. */
LANES_INLINE Ints gauges_at(const Charts *charts, const int32_t *first, Floats distance,
                            Faces faces, Ints mask) {
    Ints band = ints_from((distance - 1) * (1.0F / BAND_DEPTH));
    return ints_gather(charts->gauges,
                       ints_load(first) + band * FACE_TOP - faces.turned - faces.rear, mask,
                       ints_of(0));
}

LANES_INLINE Ints rolls_of(Ints gauges, Ints penalty, Ints cover) {
    return ((gauges >> GAUGE_NEED) & WORST_ROLL) + penalty + ((gauges >> GAUGE_COVER) & cover);
}

/* gauge_share. */
LANES_INLINE Floats shares_of(Ints gauges, Ints rolls) {
    const Floats chances = GAUGE_CHANCES;
    return (Floats)gauges *
           (Floats)ints_lookup((Ints)chances, ints_min(rolls, ints_of(WORST_ROLL)));
}

LANES_INLINE Ints lacks(Ints gauges, Ints mounts) {
    return ints_equal(gauges & mounts, ints_of(0));
}

LANES_INLINE Ints cover_penalties(const Charts *charts, Ints shelter) {
    Ints penalties;
    _Static_assert(sizeof penalties == sizeof charts->cover_penalties, "one lane a shelter");
    memcpy(&penalties, charts->cover_penalties, sizeof penalties);
    return ints_lookup(penalties, shelter);
}

/* Less by a trifle with distance, so that the nearest of equals comes first. Between those about
 * as near, their lots decide. */
LANES_INLINE Floats nearer_first(Foes foes, Floats claims, Floats distance) {
    return claims * (1 - (distance + floats_load(foes.octet->lot)) * (0.5F / OFF_TABLE));
}

/* The shares of the unit, in some shelter, that the enemies in the mask would destroy. */
LANES_INLINE Floats danger_from(const Charts *charts, Foes foes, Floats distance, Faces own,
                                Faces theirs, Ints glimpses, int shelter, Ints mask) {
    Ints gauges = gauges_at(charts, foes.matchups->fears, distance, own, mask);
    Ints before = ((glimpses >> GLIMPSE_COVER_BITS) & COVER_MASK) | (shelter & SHELTER_HIDDEN);
    Ints rolls = rolls_of(gauges, ints_load(foes.octet->penalty),
                          cover_penalties(charts, ints_max(before, ints_of(shelter))));
    Floats shares = shares_of(gauges, rolls) * floats_load(foes.sighting->menace);
    shares = floats_pick(theirs.turned, shares * floats_load(foes.matchups->averted), shares);
    return floats_where(lacks(gauges, ints_load(foes.octet->dry)), shares);
}

LANES_INLINE int32_t risk_of(const Look *look, Floats danger) {
    float risk = floats_sum(danger) * look->hazard;
    return risk < (float)look->worth ? (int32_t)risk : look->worth;
}

/* The unit's gauges for the enemies in the mask, or 0 where the weapon does not bear. */
LANES_INLINE Ints aim_at(const Look *look, const Charts *charts, Foes foes, Floats distance,
                         Faces own, Faces theirs, Ints mask) {
    Ints gauges = gauges_at(charts, foes.matchups->shots, distance, theirs, mask);
    return gauges & ~lacks(gauges, faces_pick(own, look->mounts));
}

LANES_INLINE Ints rolls_to_hit(const Charts *charts, Foes foes, Ints gauges, Ints glimpses) {
    Ints shelter = ints_load(foes.octet->shelter);
    Ints before = (glimpses & COVER_MASK) | (shelter & SHELTER_HIDDEN);
    return rolls_of(gauges, ints_load(foes.sighting->penalty),
                    cover_penalties(charts, ints_max(before, shelter)));
}

LANES_INLINE Floats shots_worth(const Look *look, Foes foes, Ints gauges, Ints rolls) {
    Floats part = shares_of(gauges, rolls) * look->punch * floats_load(foes.octet->frailty);
    part /= 1 + part * floats_load(foes.matchups->waste);
    return floats_min(part, floats_of(1)) * floats_load(foes.sighting->worth);
}

/* The parts of a sighting that hold wherever the unit goes. */
LANES_INLINE void appraise(const Look *look, Foes foes) {
    Sighting *sighting = foes.sighting;
    Ints order = ints_load(foes.octet->order);
    Floats worth = floats_load(foes.octet->worth);
    if (look->intent.aim == AIM_REACH) {
        Ints near =
            floats_below(rays_to(foes.blips, look->intent.toward).length, floats_of(CONTESTING));
        worth += floats_where(near, worth * floats_load(foes.matchups->contests));
    }
    Ints ready = ints_equal(order, ints_of(ORDER_NONE)) | ints_equal(order, ints_of(ORDER_AMBUSH));
    Floats menace = floats_load(foes.octet->menace);
    floats_store(sighting->menace,
                 floats_pick(ready, menace, menace * (look->final ? 0 : SPENT / 100.0F)));
    floats_store(sighting->worth, worth);
    ints_store(sighting->penalty,
               (ints_equal(order, ints_of(ORDER_DOWN)) & ints_load(foes.matchups->lying)) +
                   look->crew->form.penalty);
}

/* TW-HE-4: what ranging in adds to each roll, as long as the unit stays where it is. */
LANES_INLINE Ints ranging(const Look *look, Foes foes) {
    int target = look->crew->ranged_target;
    if (target == NONE) return ints_of(0);
    return ints_equal(lanes_index(), ints_of(target - foes.first)) &
           (tw_ranging(look->play, look->unit, target) -
            tw_params(look->play->game)->indirect_roll);
}

int32_t tw_foes_open(Look *restrict look, int square, int cover) {
    const Charts *charts = tw_charts(look->play->game);
    Point at = look->origin.at;
    const uint8_t *outlook = tw_outlook(look->play, look->unit, at, square);
    Floats danger = floats_of(0);
    Ints armed = ints_of(0), engaged = ints_of(0), close = ints_of(0);
    for (EACH_OCTET(look, foes)) {
        Sighting *sighting = foes.sighting;
        Rays rays = rays_to(foes.blips, at);
        Ints glimpses = glimpses_of(outlook, foes.octet);
        Ints seen = glimpses_clear(glimpses);
        Floats reach = floats_load(foes.matchups->reach);
        floats_store(sighting->x, rays.x);
        floats_store(sighting->y, rays.y);
        floats_store(sighting->distance, rays.length);
        ints_store(sighting->seen, seen);
        floats_store(sighting->claim, floats_of(0));
        appraise(look, foes);
        armed |=
            floats_below(floats_max(rays.length - (float)look->kit->advance, floats_of(0)), reach);
        close |= floats_below(rays.length, floats_from(ints_of(look->lunge))) & seen;
        Ints tried = floats_below(rays.length, reach) &
                     ints_below(glimpses, ints_of(GLIMPSE_BLOCKED + look->thorough));
        Ints feared = floats_below(rays.length, floats_load(foes.matchups->feared)) & seen;
        if (!lanes_bits(tried | feared)) continue;
        engaged |= tried & seen;
        Faces own = faces_near(charts, &rays, look->origin.facing);
        Faces theirs = faces_far(charts, &rays, foes.octet);
        danger += danger_from(charts, foes, rays.length, own, theirs, glimpses,
                              cover + SHELTER_HIDDEN * look->crew->hidden, feared);
        Ints gauges = aim_at(look, charts, foes, rays.length, own, theirs, tried);
        Ints rolls = rolls_to_hit(charts, foes, gauges, glimpses) + ranging(look, foes);
        Floats shots = shots_worth(look, foes, gauges, ints_max(rolls, ints_of(0)));
        shots = nearer_first(foes, shots, rays.length);
        floats_store(sighting->claim, floats_pick(seen, shots, shots / DOUBT));
    }
    look->armed = lanes_bits(armed) && look->punch > 0;
    look->engaged = lanes_bits(engaged) && look->punch > 0;
    look->close = lanes_bits(close);
    return risk_of(look, danger);
}

Exchange tw_foes_exchange(const Look *look, Pose pose, int cover, Motion motion) {
    const Play *play = look->play;
    const Charts *charts = tw_charts(play->game);
    const uint8_t *outlook =
        tw_outlook(play, look->unit, pose.at, tw_square(play->game, look->unit, pose.at));
    Floats danger = floats_of(0), still = floats_of(0), moved = floats_of(0);
    Ints firsts = ints_of(0);
    bool quiet = true;
    for (EACH_OCTET(look, foes)) {
        Rays rays = rays_to(foes.blips, pose.at);
        Ints glimpses = glimpses_of(outlook, foes.octet);
        Ints seen = glimpses_clear(glimpses);
        Ints reached = floats_below(rays.length, floats_load(foes.matchups->reach)) & seen;
        Ints feared = floats_below(rays.length, floats_load(foes.matchups->feared)) & seen;
        if (!lanes_bits(reached | feared)) continue;
        quiet = false;
        Faces own = faces_near(charts, &rays, pose.facing);
        Faces theirs = faces_far(charts, &rays, foes.octet);
        danger += danger_from(charts, foes, rays.length, own, theirs, glimpses, cover, feared);
        if (!lanes_bits(reached)) continue;
        Ints gauges = aim_at(look, charts, foes, rays.length, own, theirs, reached);
        Ints rolls = rolls_to_hit(charts, foes, gauges, glimpses);
        still = floats_max(still, shots_worth(look, foes, gauges, rolls));
        if (motion == MOTION_STILL) continue;
        gauges &= ~lacks(gauges, ints_of(look->kit->fires_after[motion]));
        rolls +=
            ~lacks(gauges, ints_of(look->kit->unsteady)) & tw_params(play->game)->moving_penalty;
        Floats shots = nearer_first(foes, shots_worth(look, foes, gauges, rolls), rays.length);
        firsts = ints_pick(floats_below(moved, shots), ints_of(foes.first), firsts);
        moved = floats_max(moved, shots);
    }
    Exchange exchange = {0, 0, {NONE, 0}};
    if (quiet) return exchange;
    exchange.risk = risk_of(look, danger);
    exchange.prospect = ints_most(ints_from(still))[0];
    if (motion == MOTION_STILL) return exchange;
    Ints best = ints_most((Ints)moved);
    exchange.shot.worth = ints_from((Floats)best)[0];
    if (exchange.shot.worth > 0) {
        int lane = __builtin_ctz(lanes_bits(ints_equal(best, (Ints)moved)));
        exchange.shot.target = ints_lookup(firsts, ints_of(lane))[0] + lane;
    }
    return exchange;
}

/* It is worth a shot at an enemy that has yet to move, when that has come nearer and out of its
 * cover. */
int32_t tw_foes_ambush(const Look *look) {
    const Charts *charts = tw_charts(look->play->game);
    Floats best = floats_of(0);
    for (EACH_OCTET(look, foes)) {
        Rays rays = rays_sighted(foes.sighting);
        Floats reach = floats_load(foes.matchups->reach);
        Floats nearer =
            floats_max(rays.length - floats_load(foes.matchups->advance), floats_of(INCH));
        Ints awaited = floats_below(nearer, reach) &
                       ints_equal(ints_load(foes.octet->order), ints_of(ORDER_NONE));
        if (!lanes_bits(awaited)) continue;
        Ints gauges =
            aim_at(look, charts, foes, nearer, faces_near(charts, &rays, look->origin.facing),
                   faces_far(charts, &rays, foes.octet), awaited);
        Ints rolls = rolls_of(gauges, ints_of(look->crew->form.penalty), ints_of(0));
        /* One that is in cover, or in range already, is less likely to stir. */
        Ints coming = ints_load(foes.sighting->seen) & floats_at_most(reach, rays.length) &
                      lacks(ints_load(foes.octet->shelter), ints_of(COVER_MASK));
        best = floats_max(best, shots_worth(look, foes, gauges, rolls) *
                                    floats_pick(coming, floats_of(IN_VIEW_CHANCE / 100.0F),
                                                floats_of(UNSEEN_CHANCE / 100.0F)));
    }
    return ints_most(ints_from(best))[0];
}

/* How much each matters to the unit; 0 for one that is not on the table. */
LANES_INLINE Floats concerns_of(const Look *look, Foes foes) {
    Floats distance = floats_load(foes.sighting->distance);
    Ints step = ints_min(ints_from(distance / CONCERN_STEP), ints_of(CONCERN_STEPS - 1));
    Floats concerns = floats_from(ints_gather(
        tw_charts(look->play->game)->concerns, ints_load(foes.matchups->concerns) + step,
        floats_below(distance, floats_of(OFF_TABLE)), ints_of(0)));
    return concerns + floats_where(ints_load(foes.sighting->seen), concerns);
}

void tw_foes_claim(const Look *look, Sift sift) {
    for (EACH_OCTET(look, foes)) {
        Floats distance = floats_load(foes.sighting->distance);
        Floats claims = nearer_first(foes, concerns_of(look, foes), distance);
        if (sift == SIFT_PREY) claims = floats_where(ints_load(foes.matchups->prey), claims);
        if (sift == SIFT_CLOSE) {
            claims = floats_where(floats_below(distance, floats_from(ints_of(look->lunge))) &
                                      (ints_load(foes.sighting->seen) | -look->thorough),
                                  claims);
        }
        floats_store(foes.sighting->claim, claims);
    }
}

Shot tw_foes_next(const Look *look) {
    Floats most = floats_of(0);
    for (EACH_OCTET(look, foes)) most = floats_max(most, floats_load(foes.sighting->claim));
    most = (Floats)ints_most((Ints)most);
    if (most[0] == 0) return (Shot){NONE, 0};
    for (Foes foes = foes_first(look);; foes = foes_after(foes)) {
        unsigned found = lanes_bits(floats_at_most(most, floats_load(foes.sighting->claim)));
        if (!found) continue;
        int lane = __builtin_ctz(found);
        foes.sighting->claim[lane] = 0;
        return (Shot){foes.first + lane,
                      (int32_t)(foes.sighting->seen[lane] ? most[0] : most[0] * DOUBT)};
    }
}

Point tw_foes_pull(const Look *look) {
    Floats east = floats_of(0), north = floats_of(0), all = floats_of(0);
    for (EACH_OCTET(look, foes)) {
        Rays rays = rays_sighted(foes.sighting);
        Floats weights = concerns_of(look, foes) * floats_load(foes.matchups->pull);
        weights = floats_pick(ints_load(foes.sighting->seen), weights + weights, weights);
        all += weights;
        weights /= rays.length + INCH;
        east += rays.x * weights;
        north += rays.y * weights;
    }
    float scale = DIRECTION_LENGTH / (floats_sum(all) + 1);
    return (Point){(Dist)(floats_sum(east) * scale), (Dist)(floats_sum(north) * scale)};
}
