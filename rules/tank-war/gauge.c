/* Fills in the tables of gauge.h, and tells the kernel the same in its own terms. */
#include "rules/tank-war/gauge.h"

#include "rules/tank-war/forces.h"
#include "sim/ai/survey.h"

/* Inches added to a distance in weighing an enemy, so that the nearest is not everything. */
enum { NEAR_ENOUGH = 12 };

/* The gauges for one range, unpacked. */
typedef struct Band {
    int value[FACE_TOP]; /* thousandths of the target */
    int need, mount;
} Band;

static Dist band_end(const Game *game, int attacker, int target, int band) {
    return int_min((band + 1) * BAND_DEPTH, tw_threat(game, attacker, target)->reach);
}

/* Sums the mounts that bear at a distance, the best of each group. */
static Band band_at(const Game *game, int attacker, int target, Dist distance) {
    const Threat *threat = tw_threat(game, attacker, target);
    const Params *params = tw_params(game);
    const Kit *kit = tw_kit(game, attacker);
    const Kit *other = tw_kit(game, target);
    Aspect aspect = {.distance = distance,
                     .arcs = ~(1U << ARC_REAR),
                     .ranged = params->indirect_roll,
                     .inexperienced = kit->quality == INEXPERIENCED,
                     .small = other->infantry && other->men <= params->small_unit_men};
    Band band = {0};
    int sums[MAX_MOUNTS][FACE_TOP] = {{0}}; /* in 36ths, at each group's first mount */
    int most = 0;
    for (int i = 0; i < kit->mount_count; i++) {
        const Mount *mount = &kit->mounts[i];
        if (!(threat->useful >> i & 1) || !tw_bears(mount, &aspect)) continue;
        if (mount->slot == SLOT_ONE_SHOT && !other->armoured) continue;
        int need = tw_need(params, mount, &aspect, NULL);
        const int16_t *value = threat->volleys[i].value[tw_is_far(mount, distance)];
        int *sum = sums[__builtin_ctz(mount->group)];
        int dice = mount->count * tw_hit_chance(need);
        /* The rear is the face that any useful weapon can hurt. */
        if (value[FACE_REAR] * dice <= sum[FACE_REAR]) continue;
        for (int face = 0; face < FACE_TOP; face++) sum[face] = value[face] * dice;
        if (sum[FACE_REAR] <= most) continue;
        most = sum[FACE_REAR];
        band.need = need;
        band.mount = i;
    }
    for (int face = 0; face < FACE_TOP; face++) {
        int total = 0;
        for (int i = 0; i < kit->mount_count; i++) total += sums[i][face];
        band.value[face] = total / tw_hit_chance(band.need);
    }
    return band;
}

/* A whole unit's fire at a distance: the mean of a shot at the front and one at the side. */
static int16_t share_at(const Game *game, int attacker, int target, Dist distance) {
    Band band = band_at(game, attacker, target,
                        band_end(game, attacker, target, (distance - 1) / BAND_DEPTH));
    int value = (band.value[FACE_FRONT] + band.value[FACE_SIDE]) / 2;
    return (int16_t)int_min(value * tw_hit_chance(band.need) / (D6 * D6), MILLE);
}

Harm tw_harm(const Game *game, int attacker, int target) {
    enum { STRIKE_SHARE = 100, OBSERVER_SIGHT = 60 * INCH };
    const Kit *kit = tw_kit(game, attacker);
    const Threat *threat = tw_threat(game, attacker, target);
    Dist reach = kit->strikes > 0 ? OBSERVER_SIGHT : threat->reach;
    Harm harm = {.range = {reach / 2, reach * 3 / 4, reach}};
    for (int band = 0; band < HARM_BANDS; band++) {
        harm.share[band] =
            (int16_t)(kit->strikes > 0 ? STRIKE_SHARE
                                       : share_at(game, attacker, target, harm.range[band]));
    }
    if (kit->team && kit->mounts[0].indirect) {
        harm.least = kit->mounts[0].least;
        harm.ignores_cover = true;
    }
    return harm;
}

static int32_t gauge_of(const Kit *kit, const Band *band, Face face) {
    if (band->value[face] == 0) return 0;
    const Mount *mount = &kit->mounts[band->mount];
    int need = int_clamp(band->need, 0, WORST_ROLL);
    bool feels_cover = !mount->indirect && !mount->flame_dice && !(mount->traits & WEAPON_SNIPER);
    float whole = (float)band->value[face] * (float)tw_hit_chance(band->need) /
                  (float)(MILLE * tw_hit_chance(need));
    int32_t bits;
    memcpy(&bits, &whole, sizeof bits);
    return (bits & -(1 << GAUGE_BITS)) | feels_cover * ANY_COVER << GAUGE_COVER |
           need << GAUGE_NEED | 1 << band->mount;
}

/* With one to spare, for rounding at the very end of its reach. */
static int band_count(const Threat *threat) { return threat->reach / BAND_DEPTH + 1; }

static void chart_gauges(const Game *game, Charts *charts, Threat *threats, Roster examples) {
    int pairs = examples.count * examples.count;
    int size = 0;
    for (Threat *threat = threats; threat < threats + pairs; threat++) {
        threat->gauges = size;
        size += band_count(threat) * FACE_TOP;
    }
    int32_t *gauge = ARENA_NEW(game->arena, int32_t, size);
    charts->gauges = gauge;
    for (int pair = 0; pair < pairs; pair++) {
        int attacker = examples.at[pair / examples.count];
        int target = examples.at[pair % examples.count];
        for (int i = 0; i < band_count(&threats[pair]); i++) {
            Band band = band_at(game, attacker, target, band_end(game, attacker, target, i));
            for (Face face = FACE_FRONT; face < FACE_TOP; face++) {
                *gauge++ = gauge_of(tw_kit(game, attacker), &band, face);
            }
        }
    }
}

/* What each could do to the other after a move, and how soon. Worth is still in points here. */
static void weigh_concern(const Game *game, int unit, int other, int32_t *concern) {
    Harm dealt = tw_harm(game, unit, other);
    Harm taken = tw_harm(game, other, unit);
    for (int step = 0; step < CONCERN_STEPS; step++) {
        Dist distance = step * CONCERN_STEP + CONCERN_STEP / 2;
        Dist closed = int_max(distance - tw_kit(game, unit)->advance, 0);
        int64_t sum = (int64_t)2 * harm_share(&dealt, closed) * game->units[other].ability.worth +
                      (int64_t)harm_share(&taken, closed) * game->units[unit].ability.worth;
        concern[step] = (int32_t)(1 + sum / PERCENT / (distance / INCH + NEAR_ENOUGH));
    }
}

static void match(const Game *game, int unit, int other, Matchups *matchups, int lane) {
    const Kit *kit = tw_kit(game, other);
    const Threat *shot = tw_threat(game, unit, other);
    const Threat *fear = tw_threat(game, other, unit);
    Harm dealt = tw_harm(game, unit, other);
    matchups->reach[lane] = (float)(shot->reach + (shot->reach > 0));
    matchups->feared[lane] = (float)(fear->reach + (fear->reach > 0));
    matchups->shots[lane] = shot->gauges;
    matchups->fears[lane] = fear->gauges;
    matchups->useful[lane] = (int32_t)shot->useful;
    matchups->concerns[lane] = (int32_t)(shot - tw_kit(game, 0)->threats) * CONCERN_STEPS;
    matchups->prey[lane] = -(dealt.share[0] > 0);
    /* A turret's hull faces what can hurt it, and a fixed weapon what it can hurt. */
    matchups->pull[lane] =
        (float)(1 + (tw_kit(game, unit)->turreted ? tw_harm(game, other, unit) : dealt).share[1]);
    matchups->advance[lane] = (float)(kit->planted ? -DIST_NEVER : kit->advance);
    /* A gun must spend a turn to come round. */
    matchups->averted[lane] = kit->planted ? 0.25F : 1;
    matchups->waste[lane] = kit->armoured ? 0 : 0.5F;
    matchups->contests[lane] = !kit->vehicle || !game->contested ? 0.5F : 0;
    matchups->lying[lane] = !kit->vehicle && !tw_kit(game, unit)->mounts[0].indirect;
}

static Dist horizon_of(const Game *game, int unit, const Side *enemy) {
    Dist horizon = tw_kit(game, unit)->lunge;
    for (int other = enemy->first; other < enemy->end; other++) {
        horizon = int_max(
            horizon, int_max(tw_threat(game, unit, other)->reach + tw_kit(game, other)->advance,
                             tw_threat(game, other, unit)->reach));
    }
    return horizon + 1;
}

static void chart_matchups(const Game *game, Charts *charts, int side, int patterns) {
    const Side *enemy = &game->sides[side_other(side)];
    Matchups **made = ARENA_NEW(game->arena, Matchups *, patterns);
    for (int unit = game->sides[side].first; unit < game->sides[side].end; unit++) {
        Matchups **matchups = &made[charts->kits[unit].pattern];
        if (!*matchups) {
            *matchups = ARENA_NEW(game->arena, Matchups, tw_octet_count(enemy));
            for (int slot = 0; slot < enemy->end - enemy->first; slot++) {
                match(game, unit, enemy->first + slot, *matchups + slot / LANES, slot % LANES);
            }
        }
        charts->kits[unit].matchups = *matchups;
        charts->kits[unit].horizon = horizon_of(game, unit, enemy);
    }
}

void tw_gauges_build(const Game *game, Charts *charts, Threat *threats, Roster examples) {
    int pairs = examples.count * examples.count;
    int32_t *concerns = ARENA_NEW(game->arena, int32_t, pairs * CONCERN_STEPS);
    chart_gauges(game, charts, threats, examples);
    for (int pair = 0; pair < pairs; pair++) {
        weigh_concern(game, examples.at[pair / examples.count], examples.at[pair % examples.count],
                      &concerns[pair * CONCERN_STEPS]);
    }
    charts->concerns = concerns;
    for (int side = 0; side < SIDES; side++) chart_matchups(game, charts, side, examples.count);
}
