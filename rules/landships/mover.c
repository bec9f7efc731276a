/* A unit's look round before it moves: where it is making for, and which foes matter. */
#include "rules/landships/options.h"

enum {
    FOOT_PACE = INCH * 7 / 4, /* two hexes a turn, less what pins will cost */
    HALF_TURN = 50,           /* a foot phase, in hundredths of a turn */
    EXIT_RESERVE = 8,         /* this part of the time left is kept in hand on the way to an exit */
    MOST_FOUND = 256,         /* hexes of enemies in range that a mover looks at */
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
    const Foe *foes = ls_foes(play);
    HexList hexes = ls_foe_hexes(play);
    int quarry = NONE;
    int least = INT32_MAX;
    for (int at = 0, count = ls_battle(play)->foe_count; at < count; at += HEX_LANES) {
        Shorts distance = hex_list_distances(hexes, at, &ls_map(play)->cells[mover->from]);
        for (int i = 0, lanes = int_min(count - at, HEX_LANES); i < lanes; i++) {
            const Foe *foe = &foes[at + i];
            Dist way = route->costs[foe->hex];
            /* Those in front matter more than those that are merely near. */
            int score = 2 * distance[i] + (int)((uint32_t)way / INCH);
            if (score >= least || (foe->observer && foe->fire == 0) ||
                (!foe->fast && (way >= time || foe->vehicles)))
                continue;
            quarry = foe->hex;
            least = score;
        }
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
    intent_open(intent, play, mover->unit, from);
    if (mover->gait == GAIT_FOOT) {
        intent->pace = FOOT_PACE;
        if (ls_battle(play)->phase < PHASE_SECOND_FOOT) intent->moves_left += HALF_TURN;
    }
    /* A unit that must get past the enemy will be held up more than most. */
    if (intent->aim == AIM_EXIT) intent->moves_left -= intent->moves_left / EXIT_RESERVE;
    mover->last_step = intent->aim == AIM_EXIT ? INCH : 0;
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

/* Those that it is deepest within the range of matter most. */
void ls_mover_look(Mover *mover, int from, int stride) {
    const Play *play = mover->play;
    const HexCell *cell = &ls_map(play)->cells[from];
    int foe_count = ls_battle(play)->foe_count;
    HexList hexes = ls_foe_hexes(play);
    const int16_t *ranges = ls_lane(play, LANE_FOE_RANGE);
    int16_t found[MOST_FOUND];
    int count = 0;
    /* In falling order. A key is the depth, made positive, above the foe's place in `found`. */
    Shorts keys = {0};
    for (int at = 0; at < foe_count && count <= MOST_FOUND - HEX_LANES; at += HEX_LANES) {
        Shorts distance = hex_list_distances(hexes, at, cell);
        Shorts range = shorts_load(ranges + at);
        Shorts reach = shorts_max(range, shorts_all(mover->range)) + (int16_t)stride;
        Shorts depth = range - distance + MAX_HEX_SIGHT + MAX_MOVE_HEXES + 1;
        for (unsigned near = shorts_bits(distance <= reach); near; near &= near - 1) {
            int lane = __builtin_ctz(near);
            Shorts key = shorts_all(depth[lane] * MOST_FOUND - count);
            keys = shorts_max(keys, shorts_min(key, shorts_shift(keys) | (Shorts){INT16_MAX}));
            found[count++] = (int16_t)(at + lane);
        }
    }
    mover->foe_count = count = int_min(count, MOVER_FOES);
    const Foe *foes = ls_foes(play);
    for (int i = 0; i < count; i++) mover->foes[i] = &foes[found[-keys[i] & (MOST_FOUND - 1)]];
}

void ls_mover_open(Mover *mover, const Play *play, int unit, int from, Gait gait) {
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
    mover->foe_count = 0;
    set_course(mover);
}
