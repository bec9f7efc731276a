/* What a hex is worth to a unit that could end its move there. Eight hexes are rated at a time, a
 * lane for each. */
#include "rules/landships/options.h"

enum {
    COVER_PERCENT = 4,             /* of its worth, for each point of cover */
    STACK_PERCENT = 35,            /* more risk for each unit that one hit would also fall on */
    ASSAULT_PERCENT = 50,          /* of the enemies who could assault, those that will */
    COMPANY_WORTH = 12,            /* of having a friend in the hex */
    BARRAGE_CHANCE = 200,          /* thousandths of a hit, that an observer's view is worth */
    MOST_PROSPECT = INT16_MAX / 2, /* of fire or of an assault, so that both fit a lane */
};

/* The hexes. Spare lanes see nothing. */
typedef struct Spots {
    Shorts q, r;
    Shorts seen_at; /* the unit's spotting range there */
    Shorts view_bit;
    size_t view_word[HEX_LANES];
    int modifier[HEX_LANES];           /* to fire at it there */
    const int16_t *promise[HEX_LANES]; /* of small arms at it there, by their strength */
} Spots;

/* Each as a firing position, and as a target. */
typedef struct Exposure {
    ShortSums shot;            /* hundredths of thousandths of a hit on the unit */
    int32_t struck[HEX_LANES]; /* the same, of its being destroyed as a vehicle */
    Shorts assailants;         /* enemies that could assault it in their turn */
    Shorts prospect;           /* of its best attack from there */
    Shorts nearest;            /* of the enemies in its sight */
} Exposure;

/* Half of what assaulting alone, or with those already beside the foe, would gain. */
static int32_t assault_prospect(const Mover *mover, const Foe *foe) {
    const Play *play = mover->play;
    if (ls_battle(play)->phase > PHASE_ASSAULT || !ls_can_assault(play, mover->unit)) return 0;
    int attackers = 1;
    for (int d = 0; d < HEX_SIDES; d++) {
        int hex = ls_map(play)->cells[foe->hex].next[d];
        if (hex == NONE) continue;
        EACH_IN_HEX(play, unit, hex) {
            attackers += unit != mover->unit && ls_counter(play, unit)->side == mover->side &&
                         ls_can_assault(play, unit);
        }
    }
    int lead = attackers + (mover->gait == GAIT_MOUNTED) - ls_defence(play, foe->hex);
    int32_t prize = foe->vehicles && !foe->fast ? foe->worth : int_min(foe->worth, WORTH * 3 / 2);
    return (prize * ls_assault_chance(lead) - mover->worth * ls_assault_chance(-lead)) /
           PROMISE_ONE;
}

/* From each hex to a foe; far from those that cannot see it. */
static Shorts distances_in_sight(const Charts *charts, const Spots *spots, int hex) {
    const uint16_t *view = hex_view(&charts->sight, hex);
    const HexCell *cell = &charts->map->cells[hex];
    Shorts words = {0};
#pragma GCC unroll 8
    for (int i = 0; i < HEX_LANES; i++) words[i] = (int16_t)view[spots->view_word[i]];
    Shorts blocked = (words & spots->view_bit) == 0;
    return hex_lengths(spots->q - cell->q, spots->r - cell->r) | (blocked & HEX_FAR);
}

/* A value in every lane, halved where a comparison holds. */
static Shorts halved_where(int value, Shorts holds) {
    Shorts whole = shorts_all(value);
    return whole - ((whole + 1) >> 1 & holds);
}

static void add_gunner(const Mover *mover, const Spots *spots, int gunner, Shorts distance,
                       Shorts share, Exposure *exposure) {
    const Play *play = mover->play;
    int armour = ls_counter(play, mover->unit)->is.armour;
    unsigned reached = shorts_bits(distance <= (int16_t)ls_weapon_range(play, gunner));
    for (; reached; reached &= reached - 1) {
        int i = __builtin_ctz(reached);
        int kills = ls_shot(play, gunner, distance[i]).kills;
        if (kills > 0)
            exposure->struck[i] += ls_chance(play, kills - spots->modifier[i] - armour) * share[i];
    }
}

static void add_foe(const Mover *mover, const Spots *spots, const Foe *foe, Exposure *exposure) {
    const Play *play = mover->play;
    Shorts distance = distances_in_sight(ls_charts(play), spots, foe->hex);
    if (!shorts_bits(distance < HEX_FAR)) return;
    /* Where it cannot be spotted, firing may still give it away. */
    Shorts share = halved_where(foe->share, distance > spots->seen_at);
    Shorts promise = {0};
#pragma GCC unroll 8
    for (int i = 0; i < HEX_LANES; i++) promise[i] = spots->promise[i][foe->fire];
    short_sums_add(&exposure->shot, promise, share & ~(distance > foe->range));
    if (foe->gunner != NONE && mover->gait == GAIT_TRACKED) {
        add_gunner(mover, spots, foe->gunner, distance, share, exposure);
    }
    exposure->assailants += foe->attackers & ~(distance > (int16_t)foe_charge(foe));

    int chance = mover->observer ? BARRAGE_CHANCE : ls_promise(play, mover->fire, foe->modifier);
    int32_t harm = int_min(foe->hit_worth * chance / PROMISE_ONE, MOST_PROSPECT);
    /* Beyond its spotting range, the foe can be fired on only if a friend has spotted it. */
    Shorts prospect = halved_where(harm, distance > foe->spot_range);
    if (shorts_bits(distance == 1)) {
        prospect +=
            (int16_t)int_clamp(assault_prospect(mover, foe), 0, MOST_PROSPECT) & (distance == 1);
    }
    prospect &= ~(distance > (int16_t)int_max(mover->range, 1));
    exposure->prospect = shorts_max(exposure->prospect, prospect);
    exposure->nearest = shorts_min(exposure->nearest, distance);
}

/* The friends in a hex that one hit would also fall on. */
static int company_in(const Mover *mover, int hex) {
    int company = 0;
    EACH_IN_HEX(mover->play, unit, hex) {
        const Counter *counter = ls_counter(mover->play, unit);
        company +=
            unit != mover->unit && counter->side == mover->side && counter->bulk != BULK_VEHICLE;
    }
    return company;
}

/* Stacking is what wards off an assault. */
static int32_t assault_risk(const Mover *mover, int hex, int assailants, int company) {
    const Play *play = mover->play;
    int defenders =
        ls_can_assault(play, mover->unit) + (ls_cover(play, hex, mover->gait == GAIT_TRACKED) > 0);
    EACH_IN_HEX(play, unit, hex) {
        defenders += unit != mover->unit && ls_counter(play, unit)->side == mover->side &&
                     ls_can_assault(play, unit);
    }
    int chance = ls_assault_chance(int_min(assailants, 4) - defenders);
    return int_scale(mover->worth, chance * ASSAULT_PERCENT, 100 * PROMISE_ONE * (1 + company));
}

static void set_features(const Mover *mover, const Exposure *exposure, int lane, int hex,
                         Option *option) {
    int company = company_in(mover, hex);
    uint32_t shot = (uint32_t)exposure->shot.at[lane];
    if (company > 0 && mover->gait != GAIT_TRACKED) {
        shot = shot * (100 + (uint32_t)company * STACK_PERCENT) / 100;
    }
    uint64_t loss = (uint64_t)shot * (uint32_t)mover->hit_worth +
                    (uint64_t)(uint32_t)exposure->struck[lane] * (uint32_t)mover->worth;
    int32_t risk = (int32_t)(loss / (100 * PROMISE_ONE));
    if (exposure->assailants[lane] > 0) {
        risk += assault_risk(mover, hex, exposure->assailants[lane], company);
        option->feature[FEATURE_COHESION] = company > 0 ? COMPANY_WORTH : 0;
    }
    option->feature[FEATURE_RISK] = int_min(risk, mover->worth) << mover->delaying;
    option->feature[FEATURE_PROSPECT] = exposure->prospect[lane] >> mover->delaying;
    /* An observer that has a view has no reason to go nearer. */
    if (mover->observer && exposure->nearest[lane] <= mover->range * 2 / 3) {
        option->feature[FEATURE_PROGRESS] = int_min(option->feature[FEATURE_PROGRESS], 0);
        option->feature[FEATURE_OBJECTIVE] = 0;
    }
}

static void rate_lanes(const Mover *mover, const int *hexes, Option *const *options, int count) {
    const Play *play = mover->play;
    const Charts *charts = ls_charts(play);
    bool vehicle = mover->gait == GAIT_TRACKED;
    int horse = mover->gait == GAIT_MOUNTED ? ls_params(play)->mounted_modifier : 0;
    Spots spots;
    for (int i = 0; i < count; i++) {
        spots.modifier[i] = ls_cover(play, hexes[i], vehicle) + horse;
        options[i]->feature[FEATURE_COVER] = mover->worth * spots.modifier[i] * COVER_PERCENT / 100;
    }
    if (mover->foe_count == 0) return;
    spots.q = spots.r = spots.seen_at = spots.view_bit = (Shorts){0};
#pragma GCC unroll 8
    for (int i = 0; i < HEX_LANES; i++) {
        spots.view_word[i] = 0;
        spots.promise[i] = charts->promise[0];
    }
    for (int i = 0; i < count; i++) {
        int hex = hexes[i];
        spots.q[i] = charts->map->cells[hex].q;
        spots.r[i] = charts->map->cells[hex].r;
        spots.seen_at[i] = (int16_t)mover->seen_at[charts->ground[hex].conceals];
        spots.view_bit[i] = (int16_t)hex_view_bit(hex);
        spots.view_word[i] = hex_view_word(hex);
        spots.promise[i] = ls_promises(play, spots.modifier[i]);
    }
    Exposure exposure = {.nearest = shorts_all(HEX_FAR)};
    for (int i = 0; i < mover->foe_count; i++) add_foe(mover, &spots, mover->foes[i], &exposure);
    for (int i = 0; i < count; i++) set_features(mover, &exposure, i, hexes[i], options[i]);
}

void ls_ends_rate(const Ends *ends, const Mover *mover) {
    for (int at = 0; at < ends->count; at += HEX_LANES) {
        rate_lanes(mover, ends->hexes + at, ends->options + at,
                   int_min(ends->count - at, HEX_LANES));
    }
}

void ls_end_rate(const Mover *mover, int hex, Option *option) {
    Ends ends;
    ends.count = 0;
    ls_ends_add(&ends, mover, hex, 0, option);
    ls_ends_rate(&ends, mover);
}
