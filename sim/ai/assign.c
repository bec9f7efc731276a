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

/* How much of a side one goal has, and wants. */
typedef struct Share {
    int32_t given;  /* in worth */
    float crowding; /* the price of each part of that */
    int32_t surcharge;
} Share;

/* Each goal wants an equal part of the force, and more where the enemy is seen in strength. */
static void weigh_goals(const Play *play, int side, Share *shares) {
    const Game *game = play->game;
    const Side *own = &game->sides[side];
    int32_t force = 0;
    for (int u = own->first; u < own->end; u++)
        force += unit_alive(play, u) ? unit_worth(play, u) : 0;
    bool has_exit = false;
    for (int g = 0; g < own->goal_count; g++) has_exit |= own->goals[g].kind == GOAL_EXIT;
    for (int g = 0; g < own->goal_count; g++) {
        const Goal *goal = &own->goals[g];
        int32_t wanted = force / own->goal_count + 1;
        Nearby nearby;
        units_known_near(play, side_other(side), (Disc){game->zones[goal->zone].centre, NEAR_GOAL},
                         &nearby);
        for (int i = 0; i < nearby.count; i++) wanted += unit_worth(play, nearby.units[i]) / 4;
        if (goal->kind == GOAL_GUARD) wanted = wanted / 2 + 1;
        shares[g] = (Share){0, (float)PRICE_CROWDED / (float)wanted,
                            goal->kind == GOAL_ENTER && has_exit ? PRICE_LESSER : 0};
    }
}

static int cheapest_goal(const Play *play, int unit, const Share *shares) {
    const Game *game = play->game;
    const UnitInfo *info = &game->units[unit];
    const Side *own = &game->sides[info->side];
    Point at = whereabouts(play, unit);
    int32_t time_left = 100 * (play->state->last_turn - int_max(play->state->turn, 1) + 1);
    int carrier = play->units[unit].carrier;
    float slowness =
        100 / (float)int_max(game->units[carrier == NONE ? unit : carrier].ability.pace, INCH);
    int32_t half_worth = unit_worth(play, unit) / 2;
    int mobility = info->ability.mobility;
    int former = play->units[unit].goal;
    uint64_t chance = hash_mix(play->state->whim_key, info->id);
    int32_t least = INT32_MAX;
    int cheapest = 0;
    for (int g = 0, count = own->goal_count; g < count; g++, chance = chance >> 5 | chance << 59) {
        const Goal *goal = &own->goals[g];
        int32_t price = shares[g].surcharge + (int32_t)(chance & 31) +
                        (int32_t)(shares[g].crowding * (float)(shares[g].given + half_worth));
        if (g != former) price += PRICE_CHANGE;
        if (!unit_set_has(goal->of, unit)) price += PRICE_USELESS;
        if (price >= least) continue;
        Dist cost = game_route_cost(game, mobility, goal->zone, at);
        if (cost == DIST_NEVER) cost = 2 * point_dist(at, game->zones[goal->zone].centre);
        int32_t march = (int32_t)((float)cost * slowness);
        price += march + (march > time_left ? PRICE_LATE : 0);
        if (price >= least) continue;
        least = price;
        cheapest = g;
    }
    return cheapest;
}

static bool all_assigned(const Play *play, const Side *own) {
    for (int u = own->first; u < own->end; u++) {
        if (play->units[u].goal == NONE && unit_alive(play, u) &&
            play->game->units[u].master == NONE)
            return false;
    }
    return true;
}

static void assign(Play *play, int u, Share *shares) {
    const UnitInfo *info = &play->game->units[u];
    int goal = cheapest_goal(play, u, shares);
    play->units[u].goal = (int8_t)goal;
    if (info->attendant != NONE) play->units[info->attendant].goal = (int8_t)goal;
    shares[goal].given += info->ability.grip > 0 ? unit_worth(play, u) : unit_worth(play, u) / 3;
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
    if (state->turn % 2 == 1 && state->turn < state->last_turn - 1 && all_assigned(play, own))
        return;
    Share shares[INT8_MAX];
    weigh_goals(play, side, shares);
    /* Those who are at their goals claim them first. */
    int16_t later[MOST_BLIPS];
    int count = 0;
    for (int u = own->first; u < own->end; u++) {
        const Unit *unit = &play->units[u];
        if (!unit_alive(play, u) || play->game->units[u].master != NONE) continue;
        if (unit->goal != NONE && unit_on_board(play, u) &&
            game_in_zone(play->game, own->goals[unit->goal].zone, unit->at))
            assign(play, u, shares);
        else
            later[count++] = (int16_t)u;
    }
    for (int i = 0; i < count; i++) assign(play, later[i], shares);
}
