/* Shares a side's orders and goals out among its units. */
#include "sim/ai/intent.h"
#include "sim/core/near.h"
#include "sim/core/unit.h"

/* The price of a goal to a unit is in hundredths of a turn's march. */
enum {
    PRICE_CROWDED = 300, /* for a goal that already has its fair share */
    PRICE_CHANGE = 100,  /* for leaving the goal that it has */
    PRICE_LESSER = 1000, /* for standing in a zone when leaving the board earns more */
    PRICE_LATE = 3000,
    PRICE_USELESS = 10000, /* for a goal toward which it does not count */
    NEAR_GOAL = 12 * INCH,
};

static Point whereabouts(const Play *play, int unit) {
    while (play->units[unit].status == UNIT_CARRIED) unit = play->units[unit].carrier;
    const UnitInfo *info = &play->game->units[unit];
    if (unit_on_board(play, unit)) return play->units[unit].at;
    if (info->zone != NONE) return play->game->zones[info->zone].centre;
    return info->placement == PLACE_NONE ? play->game->sides[info->side].home : info->at;
}

static void give_orders(Play *play, int side) {
    const Plan *plan = &play->agents[side].plan;
    const Side *own = &play->game->sides[side];
    int8_t live[MAX_ORDERS];
    int live_count = 0;
    for (int o = 0; o < plan->order_count; o++) {
        if (plan->orders[o].call == NONE && condition_seems(play, &plan->orders[o].condition, side))
            live[live_count++] = (int8_t)o;
    }
    for (int u = own->first; u < own->end; u++) {
        Unit *unit = &play->units[u];
        if (!unit_alive(play, u)) continue;
        int i = 0;
        while (i < live_count && !unit_set_has(plan->orders[live[i]].units, u)) i++;
        int8_t order = (int8_t)(i < live_count ? live[i] : NONE);
        if (order != unit->order) unit->leg = 0;
        unit->order = order;
        if (order == NONE || !unit_in_play(play, u)) continue;
        const FieldList *via = &plan->orders[order].via;
        while (unit->leg < via->count && game_in_zone(play->game, via->at[unit->leg], unit->at))
            unit->leg++;
    }
}

typedef struct Shares {
    int32_t wanted[INT8_MAX], given[INT8_MAX]; /* by goal, in worth */
    bool has_exit;
} Shares;

/* Each goal wants an equal part of the force, and more where the enemy is seen in strength. */
static void weigh_goals(const Play *play, int side, Shares *shares) {
    const Game *game = play->game;
    const Side *own = &game->sides[side];

    int32_t force = 0;
    for (int u = own->first; u < own->end; u++)
        force += unit_alive(play, u) ? unit_worth(play, u) : 0;
    shares->has_exit = false;
    for (int g = 0; g < own->goal_count; g++) {
        const Goal *goal = &own->goals[g];
        int32_t wanted = force / own->goal_count + 1;
        Nearby nearby;
        units_near(play, side_other(side), (Disc){game->zones[goal->zone].centre, NEAR_GOAL},
                   &nearby);
        for (int i = 0; i < nearby.count; i++) {
            if (play->units[nearby.units[i]].known) wanted += unit_worth(play, nearby.units[i]) / 4;
        }
        shares->wanted[g] = goal->kind == GOAL_GUARD ? wanted / 2 + 1 : wanted;
        shares->given[g] = 0;
        shares->has_exit |= goal->kind == GOAL_EXIT;
    }
}

static int cheapest_goal(const Play *play, int unit, const Shares *shares) {
    const Game *game = play->game;
    const UnitInfo *info = &game->units[unit];
    const Side *own = &game->sides[info->side];
    Point at = whereabouts(play, unit);
    int turns_left = play->state->last_turn - int_max(play->state->turn, 1) + 1;
    int carrier = play->units[unit].carrier;
    Dist pace = int_max(game->units[carrier == NONE ? unit : carrier].ability.pace, INCH);
    int32_t half_worth = unit_worth(play, unit) / 2;
    uint64_t chance = hash_mix(play->state->whim_key, info->id);
    int64_t least = INT64_MAX;
    int cheapest = 0;
    for (int g = 0; g < own->goal_count; g++) {
        const Goal *goal = &own->goals[g];
        Dist cost = game_route_cost(game, info->ability.mobility, goal->zone, at);
        if (cost == DIST_NEVER) cost = 2 * point_dist(at, game->zones[goal->zone].centre);
        int64_t price = (int64_t)cost * 100 / pace;
        if (price > turns_left * 100) price += PRICE_LATE;
        price += (int64_t)PRICE_CROWDED * (shares->given[g] + half_worth) / shares->wanted[g];
        price += (g != play->units[unit].goal) * PRICE_CHANGE +
                 !unit_set_has(goal->of, unit) * PRICE_USELESS;
        price += (goal->kind == GOAL_ENTER && shares->has_exit) * PRICE_LESSER;
        price += (int64_t)(chance >> (g % 12 * 5) & 31);
        if (price >= least) continue;
        least = price;
        cheapest = g;
    }
    return cheapest;
}

void intents_refresh(Play *play, int side) {
    const Side *own = &play->game->sides[side];
    if (play->agents[side].plan.order_count > 0) give_orders(play, side);
    if (own->goal_count < 2) {
        for (int u = own->first; u < own->end; u++)
            play->units[u].goal = (int8_t)(own->goal_count - 1);
        return;
    }
    /* Goals are shared out afresh every other turn, and for each of the last two. */
    const State *state = play->state;
    bool unassigned = false;
    for (int u = own->first; u < own->end; u++)
        unassigned |= play->units[u].goal == NONE && unit_alive(play, u) &&
                      play->game->units[u].master == NONE;
    if (state->turn % 2 == 1 && state->turn < state->last_turn - 1 && !unassigned) return;
    Shares shares;
    weigh_goals(play, side, &shares);
    /* Those who are at their goals claim them first. */
    bool placed[MAX_SIDE_UNITS * 2];
    for (int pass = 0; pass < 2; pass++) {
        for (int u = own->first; u < own->end; u++) {
            Unit *unit = &play->units[u];
            const UnitInfo *info = &play->game->units[u];
            if (!unit_alive(play, u) || info->master != NONE) continue;
            bool *first = &placed[u - own->first];
            if (pass == 0)
                *first = unit->goal != NONE && unit_on_board(play, u) &&
                         game_in_zone(play->game, own->goals[unit->goal].zone, unit->at);
            if (*first != (pass == 0)) continue;
            unit->goal = (int8_t)cheapest_goal(play, u, &shares);
            if (info->attendant != NONE) play->units[info->attendant].goal = unit->goal;
            shares.given[unit->goal] += unit_worth(play, u) / (info->ability.grip > 0 ? 1 : 3);
        }
    }
}
