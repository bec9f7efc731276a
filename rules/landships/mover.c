/* What a hex is worth to a unit that could end its move there. */
#include "rules/landships/options.h"

enum {
    FOOT_PACE = INCH * 7 / 4, /* two hexes a turn, less what pins will cost */
    HALF_TURN = 50,           /* a foot phase, in hundredths of a turn */
    EXIT_RESERVE = 8,         /* this part of the time left is kept in hand on the way to an exit */
    COVER_PERCENT = 4,        /* of its worth, for each point of cover */

    STACK_PERCENT = 35,   /* more risk for each unit that one hit would also fall on */
    ASSAULT_PERCENT = 50, /* of the enemies who could assault, those that will */
    COMPANY_WORTH = 12,   /* of having a friend in the hex or next to it */
    MOST_FOUND = 256,     /* hexes of enemies in range that a mover looks at */
    BARRAGE_CHANCE = 200, /* thousandths of a hit, that an observer's view is worth */
};

void ls_mover_aim(Mover *mover, int toward, int near) {
    mover->route = NULL;
    mover->toward = toward;
    mover->near = near;
    mover->intent.aim = AIM_FIGHT;
    mover->intent.stake = 0;
    mover->intent.cost = ls_mover_cost(mover, mover->from);
}

/* Against an enemy making for a zone, the place to be is in range of where it is going to pass. */
static void intercept(Mover *mover, int zone) {
    const Play *play = mover->play;
    const HexRoute *route = hex_route(play->game->routes[GAIT_FOOT][zone]);
    Dist time = (play->state->last_turn - play->state->turn + 1) * 2 * INCH;
    int quarry = NONE;
    int least = INT32_MAX;
    EACH_FOE(play, foe) {
        if (foe->observer && foe->fire == 0) continue;
        if (!foe->fast && (route->costs[foe->hex] >= time || foe->vehicles)) continue;
        /* Those in front matter more than those that are merely near. */
        int score =
            2 * hex_distance(ls_map(play), mover->from, foe->hex) + route->costs[foe->hex] / INCH;
        if (score < least) quarry = foe->hex;
        least = int_min(least, score);
    }
    if (quarry == NONE) return;
    int lead = hex_distance(ls_map(play), mover->from, quarry) / 2 + 2;
    while (lead-- > 0 && route->next[quarry] != NONE) quarry = route->next[quarry];
    ls_mover_aim(mover, quarry, int_max(mover->range * 2 / 3, 1));
    mover->delaying = true;
}

/* The large zone that the unit guards of its own accord, or NONE. */
static int guarded_zone(const Mover *mover) {
    const Play *play = mover->play;
    const Unit *unit = &play->units[mover->unit];
    int side = unit_side(play, mover->unit);
    const Plan *plan = &play->agents[side].plan;
    if (mover->intent.zone != NONE || unit->goal == NONE) return NONE;
    if (unit->order != NONE && unit->order < plan->order_count && plan->orders[unit->order].stay)
        return NONE;
    const Goal *goal = &play->game->sides[side].goals[unit->goal];
    return goal->kind == GOAL_GUARD ? goal->zone : NONE;
}

static void set_course(Mover *mover) {
    const Play *play = mover->play;
    Intent *intent = &mover->intent;
    Point from = ls_centre(play, mover->from);
    *intent = intent_of(play, mover->unit, from);
    if (mover->gait == GAIT_FOOT) {
        intent->pace = FOOT_PACE;
        if (ls_battle(play)->phase < PHASE_SECOND_FOOT) intent->moves_left += HALF_TURN;
    }
    /* A unit that must get past the enemy will be held up more than most. */
    if (intent->aim == AIM_EXIT) intent->moves_left -= intent->moves_left / EXIT_RESERVE;
    intent->mobility = (int)mover->gait;
    intent_measure(play, intent, from);
    mover->toward = intent->aim == AIM_STAY ? NONE : hex_at(ls_map(play), intent->toward);
    mover->near = intent->aim == AIM_FIGHT ? mover->range / 2 : 0;
    if (intent->zone != NONE && !intent->sweeping && !intent->cut_off) {
        mover->route = hex_route(play->game->routes[mover->gait][intent->zone]);
    }
    int guarded = guarded_zone(mover);
    if (guarded != NONE && play->state->turn > 0) intercept(mover, guarded);
    if (intent->sweeping) mover->near = -intent->beyond / INCH;
    intent->cost = ls_mover_cost(mover, mover->from);
}

/* Lists the foes that a move could bring within their range or its own, those that it is deepest
 * within the range of first. Returns how many. */
static int pick_threats(const Mover *mover, int from, int stride, const Foe *picked[MOVER_FOES]) {
    const Play *play = mover->play;
    const HexCell *cell = &ls_map(play)->cells[from];
    int foe_count = ls_battle(play)->foe_count;
    int16_t found[MOST_FOUND];
    int count = 0;
    /* In falling order. A key is the depth, made positive, above the foe's place in `found`. */
    Shorts keys = {0};
    for (int at = 0; at < foe_count && count <= MOST_FOUND - HEX_LANES; at += HEX_LANES) {
        Shorts distance = hex_list_distances(ls_foe_hexes(play), at, cell);
        Shorts range = shorts_load(ls_lane(play, LANE_FOE_RANGE) + at);
        Shorts reach = shorts_max(range, shorts_all(mover->range)) + (int16_t)stride;
        Shorts depth = range - distance + MAX_HEX_SIGHT + MAX_MOVE_HEXES + 1;
        for (unsigned near = shorts_bits(distance <= reach); near; near &= near - 1) {
            int lane = __builtin_ctz(near);
            Shorts key = shorts_all(depth[lane] * MOST_FOUND - count);
            keys = shorts_max(keys, shorts_min(key, shorts_shift(keys) | (Shorts){INT16_MAX}));
            found[count++] = (int16_t)(at + lane);
        }
    }
    count = int_min(count, MOVER_FOES);
    for (int i = 0; i < count; i++) picked[i] = &ls_foes(play)[found[-keys[i] & (MOST_FOUND - 1)]];
    return count;
}

void ls_mover_look(Mover *mover, int from, int stride) {
    const Play *play = mover->play;
    const Charts *charts = ls_charts(play);
    Threats *threats = &mover->threats;
    int count = threats->count = pick_threats(mover, from, stride, threats->foes);
    if (count == 0) return;
    threats->q = shorts_all(HEX_FAR);
    threats->r = threats->range = threats->share = threats->spot_range = threats->charge =
        threats->attackers = threats->prospect = (Shorts){0};
    memset(threats->fire, 0, sizeof threats->fire);
    for (int i = 0; i < MOVER_FOES; i++) threats->views[i] = charts->sight.bits;
    unsigned gunners = 0;
    for (int i = 0; i < count; i++) {
        const Foe *foe = threats->foes[i];
        int chance =
            mover->observer ? BARRAGE_CHANCE : ls_promise(play, mover->fire, foe->modifier);
        threats->q[i] = charts->map->cells[foe->hex].q;
        threats->r[i] = charts->map->cells[foe->hex].r;
        threats->range[i] = foe->range;
        threats->share[i] = foe->share;
        threats->spot_range[i] = foe->spot_range;
        threats->charge[i] = (int16_t)foe_charge(foe);
        threats->attackers[i] = foe->attackers;
        threats->prospect[i] = (int16_t)int_min(foe->hit_worth * chance / PROMISE_ONE, INT16_MAX);
        threats->fire[i] = (uint8_t)foe->fire;
        threats->views[i] = hex_view(&charts->sight, foe->hex);
        gunners |= (unsigned)(foe->gunner != NONE) << i;
    }
    threats->gunners = mover->gait == GAIT_TRACKED ? gunners : 0;
}

void ls_mover_open(Mover *mover, const Play *play, int unit, int from, Gait gait, int stride) {
    const Counter *counter = ls_counter(play, unit);
    mover->play = play;
    mover->unit = unit;
    mover->side = counter->side;
    mover->from = from;
    mover->gait = gait;
    mover->route = NULL;
    mover->delaying = false;
    mover->worth = play->game->units[unit].ability.worth;
    mover->hit_worth = ls_hit_worth(play, unit, PIN_PERCENT);
    mover->fire = gait == GAIT_MOUNTED ? 0 : counter->is.fire;
    mover->range = counter->is.range;
    if (counter->is.arm == ARM_GUN && counter->weapon) {
        mover->fire = int_max(counter->weapon->fire, counter->weapon->shell);
        mover->range = counter->weapon->range;
    }
    mover->observer = counter->is.arm == ARM_OBSERVER;
    if (mover->observer) mover->range = ls_params(play)->observer_range;
    mover->seen_at[false] = ls_spot_range_in(play, unit, false);
    mover->seen_at[true] = ls_spot_range_in(play, unit, true);
    set_course(mover);
    ls_mover_look(mover, from, stride);
}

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

/* From a hex to each threat; far for those out of its sight. */
static Shorts distances_in_sight(const Threats *threats, const HexMap *map, int hex) {
    const uint16_t *const *views = threats->views;
    size_t word = hex_view_word(hex);
    Shorts words = {0};
#pragma GCC unroll 8
    for (int i = 0; i < MOVER_FOES; i++) words[i] = (int16_t)views[i][word];
    Shorts blocked = (words & (int16_t)hex_view_bit(hex)) == 0;
    return hex_lengths(threats->q - map->cells[hex].q, threats->r - map->cells[hex].r) |
           (blocked & HEX_FAR);
}

/* `values`, halved in the lanes where a comparison holds. */
static Shorts halved(Shorts values, Shorts holds) { return values - ((values + 1) >> 1 & holds); }

/* Of its best attack from a hex. */
static int32_t best_prospect(const Mover *mover, Shorts distance) {
    const Threats *threats = &mover->threats;
    /* Beyond its spotting range, a foe can be fired on only if a friend has spotted it. */
    Shorts prospect = halved(threats->prospect, distance > threats->spot_range);
    int32_t best = shorts_greatest(prospect & (distance <= shorts_all(int_max(mover->range, 1))));
    for (unsigned beside = shorts_bits(distance == 1); beside; beside &= beside - 1) {
        int i = __builtin_ctz(beside);
        best = int_max(best, prospect[i] + assault_prospect(mover, threats->foes[i]));
    }
    return best;
}

/* Hundredths of thousandths of its being destroyed as a vehicle. */
static int32_t chance_struck(const Mover *mover, Shorts distance, Shorts share, int modifier) {
    const Play *play = mover->play;
    int32_t struck = 0;
    for (unsigned rest = mover->threats.gunners; rest; rest &= rest - 1) {
        int i = __builtin_ctz(rest);
        int kills = ls_shot(play, mover->threats.foes[i]->gunner, distance[i]).kills;
        int armour = ls_counter(play, mover->unit)->is.armour;
        if (kills > 0) struck += ls_chance(play, kills - modifier - armour) * share[i];
    }
    return struck;
}

/* The friends that it would have with it in a hex. */
typedef struct Company {
    int troops;    /* that one hit would also fall on */
    int defenders; /* against an assault */
} Company;

static Company company_in(const Mover *mover, int hex) {
    const Play *play = mover->play;
    Company company = {0};
    EACH_IN_HEX(play, unit, hex) {
        const Counter *counter = ls_counter(play, unit);
        if (unit == mover->unit || counter->side != mover->side) continue;
        company.troops += counter->bulk != BULK_VEHICLE;
        company.defenders += ls_can_assault(play, unit);
    }
    return company;
}

/* Rates a hex as a firing position, and as a target. */
static void rate_exposure(const Mover *mover, int hex, int cover, int modifier, Option *option) {
    const Play *play = mover->play;
    const Charts *charts = ls_charts(play);
    const Threats *threats = &mover->threats;
    Company company = company_in(mover, hex);
    Shorts distance = distances_in_sight(threats, charts->map, hex);
    /* Where it cannot be spotted, firing may still give it away. */
    Shorts share =
        halved(threats->share, distance > (int16_t)mover->seen_at[charts->ground[hex].conceals]);
    const int16_t *row =
        charts->promise[int_clamp(modifier, LEAST_MODIFIER, MOST_MODIFIER) - LEAST_MODIFIER];
    Shorts promise = {0};
#pragma GCC unroll 8
    for (int i = 0; i < MOVER_FOES; i++) promise[i] = row[threats->fire[i]];
    /* Hundredths of thousandths of a hit on it. */
    uint32_t shot = (uint32_t)shorts_dot(promise, share & (distance <= threats->range));
    if (company.troops > 0 && mover->gait != GAIT_TRACKED) {
        shot = shot * (100 + (uint32_t)company.troops * STACK_PERCENT) / 100;
    }
    uint64_t loss = (uint64_t)shot * (uint32_t)mover->hit_worth;
    if (threats->gunners) {
        loss += (uint64_t)chance_struck(mover, distance, share, modifier) * (uint32_t)mover->worth;
    }
    int32_t risk = (int32_t)(loss / (100 * PROMISE_ONE));
    int assailants = shorts_dot(threats->attackers, -(distance <= threats->charge));
    if (assailants > 0) { /* stacking is what wards off an assault */
        int defenders = company.defenders + ls_can_assault(play, mover->unit) + (cover > 0);
        risk += int_scale(mover->worth,
                          ls_assault_chance(int_min(assailants, 4) - defenders) * ASSAULT_PERCENT,
                          100 * PROMISE_ONE * (1 + company.troops));
        option->feature[FEATURE_COHESION] = company.troops > 0 ? COMPANY_WORTH : 0;
    }
    option->feature[FEATURE_RISK] = int_min(risk, mover->worth) << mover->delaying;
    option->feature[FEATURE_PROSPECT] = best_prospect(mover, distance) >> mover->delaying;
    /* An observer that has a view has no reason to go nearer. */
    if (mover->observer && shorts_bits(distance <= (int16_t)(mover->range * 2 / 3))) {
        option->feature[FEATURE_PROGRESS] = int_min(option->feature[FEATURE_PROGRESS], 0);
        option->feature[FEATURE_OBJECTIVE] = 0;
    }
}

void ls_mover_rate(const Mover *mover, int hex, Dist delay, Option *option) {
    const Play *play = mover->play;
    intent_rate_cost(&mover->intent, ls_mover_cost(mover, hex) + delay, option);
    if (mover->intent.aim == AIM_STAY && play->state->turn > 0 && hex != mover->from) {
        intent_rate(play, &mover->intent, ls_centre(play, hex), option);
    }
    int cover = ls_cover(play, hex, mover->gait == GAIT_TRACKED);
    int modifier = cover + (mover->gait == GAIT_MOUNTED ? ls_params(play)->mounted_modifier : 0);
    option->feature[FEATURE_COVER] = mover->worth * modifier * COVER_PERCENT / 100;
    if (mover->threats.count > 0) rate_exposure(mover, hex, cover, modifier, option);
}
