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
    BARRAGE_CHANCE = 200, /* thousandths of a hit, that an observer's view is worth */
};

int ls_route_next(const Play *play, const Dist *route, int hex) {
    const HexCell *cell = &ls_map(play)->cells[hex];
    int best = NONE;
    Dist least = route[hex];
    for (int d = 0; d < HEX_SIDES; d++) {
        int next = cell->next[d];
        if (next == NONE || route[next] > least || route[next] == route[hex]) continue;
        /* Of equal steps, the one that keeps to the row or the column. */
        bool straight = abs(next - hex) == 1 || abs(next - hex) == ls_map(play)->columns;
        if (route[next] < least || straight) best = next;
        least = route[next];
    }
    return best;
}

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
    const Dist *route = hex_route_costs(play->game->routes[GAIT_FOOT][zone]);
    Dist time = (play->state->last_turn - play->state->turn + 1) * 2 * INCH;
    int quarry = NONE;
    int least = INT32_MAX;
    EACH_FOE(play, foe) {
        if (foe->observer && foe->fire == 0) continue;
        if (!foe->fast && (route[foe->hex] >= time || foe->vehicles)) continue;
        /* Those in front matter more than those that are merely near. */
        int score = 2 * hex_distance(ls_map(play), mover->from, foe->hex) + route[foe->hex] / INCH;
        if (score < least) quarry = foe->hex;
        least = int_min(least, score);
    }
    if (quarry == NONE) return;
    int lead = hex_distance(ls_map(play), mover->from, quarry) / 2 + 2;
    for (int next; lead-- > 0 && (next = ls_route_next(play, route, quarry)) != NONE;)
        quarry = next;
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
        mover->route = hex_route_costs(play->game->routes[mover->gait][intent->zone]);
    }
    int guarded = guarded_zone(mover);
    if (guarded != NONE && play->state->turn > 0) intercept(mover, guarded);
    if (intent->sweeping) mover->near = -intent->beyond / INCH;
    intent->cost = ls_mover_cost(mover, mover->from);
}

void ls_mover_look(Mover *mover, int from, int stride) {
    const Play *play = mover->play;
    const Foe *foes = ls_foes(play);
    int q = ls_map(play)->cells[from].q;
    int r = ls_map(play)->cells[from].r;
    int range = mover->range;
    Shortlist nearest = {.most = MOVER_FOES};
    for (int i = 0, count = ls_battle(play)->foe_count; i < count; i++) {
        int distance = foe_distance(&foes[i], q, r);
        if (distance - stride > int_max(foes[i].range, range)) continue;
        shortlist_add(&nearest, i, foes[i].range - distance);
    }
    mover->foe_count = nearest.count;
    bool observer = ls_arm(play, mover->unit) == ARM_OBSERVER;
    for (int i = 0; i < nearest.count; i++) {
        const Foe *foe = &foes[nearest.units[i]];
        int chance = observer ? BARRAGE_CHANCE : ls_promise(play, mover->fire, foe->modifier);
        mover->foes[i] = (Threat){foe, foe->hit_worth * chance / PROMISE_ONE};
    }
}

void ls_mover_open(Mover *mover, const Play *play, int unit, int from, Gait gait, int stride) {
    const Counter *counter = ls_counter(play, unit);
    mover->play = play;
    mover->unit = unit;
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
    if (counter->is.arm == ARM_OBSERVER) mover->range = ls_params(play)->observer_range;
    mover->seen_at[false] = ls_spot_range_in(play, unit, false);
    mover->seen_at[true] = ls_spot_range_in(play, unit, true);
    set_course(mover);
    ls_mover_look(mover, from, stride);
}

/* A hex as a firing position, and as a target. */
typedef struct Exposure {
    int32_t shot;     /* hundredths of thousandths of a hit on the unit */
    int32_t struck;   /* the same, of its being destroyed as a vehicle */
    int assailants;   /* enemies that could assault it in their turn */
    int32_t prospect; /* of its best attack from there */
    int nearest;      /* of the enemies in its sight and range */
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
            attackers += unit != mover->unit &&
                         unit_side(play, unit) == unit_side(play, mover->unit) &&
                         ls_can_assault(play, unit);
        }
    }
    int lead = attackers + (mover->gait == GAIT_MOUNTED) - ls_defence(play, foe->hex);
    int32_t prize = foe->vehicles && !foe->fast ? foe->worth : int_min(foe->worth, WORTH * 3 / 2);
    return (prize * ls_assault_chance(lead) - mover->worth * ls_assault_chance(-lead)) /
           PROMISE_ONE;
}

static Exposure expose(const Mover *mover, int hex, int modifier) {
    const Play *play = mover->play;
    const Charts *charts = ls_charts(play);
    const int16_t *promise =
        charts->promise[int_clamp(modifier, LEAST_MODIFIER, MOST_MODIFIER) - LEAST_MODIFIER];
    const uint64_t *view = hex_view(&charts->sight, hex);
    int q = charts->map->cells[hex].q;
    int r = charts->map->cells[hex].r;
    int seen_at = mover->seen_at[charts->ground[hex].conceals];
    Exposure exposure = {.nearest = INT32_MAX};
    for (const Threat *near = mover->foes; near < mover->foes + mover->foe_count; near++) {
        const Foe *foe = near->foe;
        if (!hex_in_view(view, foe->hex)) continue;
        int distance = foe_distance(foe, q, r);
        int share = distance > seen_at ? foe->share >> 1 : foe->share; /* firing may give it away */
        if (distance <= foe->range) exposure.shot += promise[foe->fire] * share;
        if (foe->gunner != NONE && mover->gait == GAIT_TRACKED) {
            int kills = ls_shot(play, foe->gunner, distance).kills;
            int armour = charts->counters[mover->unit].is.armour;
            if (kills > 0) exposure.struck += ls_chance(play, kills - modifier - armour) * share;
        }
        if (distance <= foe_charge(foe)) exposure.assailants += foe->attackers;
        if (distance > mover->range && distance > 1) continue;
        /* Beyond its spotting range, it can be fired on only if a friend has spotted it. */
        int32_t prospect = near->prospect >> (distance > foe->spot_range);
        if (distance == 1) prospect += int_max(assault_prospect(mover, foe), 0);
        exposure.nearest = int_min(exposure.nearest, distance);
        exposure.prospect = int_max(exposure.prospect, prospect);
    }
    return exposure;
}

void ls_mover_rate(const Mover *mover, int hex, Dist delay, Option *option) {
    const Play *play = mover->play;
    bool vehicle = mover->gait == GAIT_TRACKED;
    int cover = ls_cover(play, hex, vehicle);
    int modifier = cover + (mover->gait == GAIT_MOUNTED ? ls_params(play)->mounted_modifier : 0);
    intent_rate_cost(&mover->intent, ls_mover_cost(mover, hex) + delay, option);
    if (mover->intent.aim == AIM_STAY && play->state->turn > 0 && hex != mover->from) {
        intent_rate(play, &mover->intent, ls_centre(play, hex), option);
    }
    option->feature[FEATURE_COVER] = mover->worth * modifier * COVER_PERCENT / 100;
    if (mover->foe_count == 0) return;

    int company = 0;
    int defenders = ls_can_assault(play, mover->unit) + (cover > 0);
    EACH_IN_HEX(play, unit, hex) {
        if (unit == mover->unit || unit_side(play, unit) != unit_side(play, mover->unit)) continue;
        company += ls_counter(play, unit)->bulk != BULK_VEHICLE;
        defenders += ls_can_assault(play, unit);
    }
    Exposure exposure = expose(mover, hex, modifier);
    int64_t shot = (int64_t)exposure.shot * (100 + (vehicle ? 0 : company * STACK_PERCENT)) / 100;
    int64_t risk =
        (shot * mover->hit_worth + (int64_t)exposure.struck * mover->worth) / (100 * PROMISE_ONE);
    if (exposure.assailants > 0) { /* stacking is what wards off an assault */
        int chance = ls_assault_chance(int_min(exposure.assailants, 4) - defenders);
        risk +=
            (int64_t)mover->worth * chance * ASSAULT_PERCENT / (100 * PROMISE_ONE * (1 + company));
        option->feature[FEATURE_COHESION] = company > 0 ? COMPANY_WORTH : 0;
    }
    option->feature[FEATURE_RISK] = (int32_t)(risk < mover->worth ? risk : mover->worth);
    option->feature[FEATURE_PROSPECT] = exposure.prospect;
    if (mover->delaying) {
        option->feature[FEATURE_RISK] *= 2;
        option->feature[FEATURE_PROSPECT] /= 2;
    }
    /* An observer that has a view has no reason to go nearer. */
    if (exposure.nearest <= mover->range * 2 / 3 && ls_arm(play, mover->unit) == ARM_OBSERVER) {
        option->feature[FEATURE_PROGRESS] = int_min(option->feature[FEATURE_PROGRESS], 0);
        option->feature[FEATURE_OBJECTIVE] = 0;
    }
}
