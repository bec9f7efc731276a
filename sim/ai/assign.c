/* Shares a side's orders and goals out among its units. */
#include <float.h>

#include "sim/ai/intent.h"
#include "sim/core/near.h"
#include "sim/core/unit.h"
#include "sim/space/hex.h"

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
    int8_t live[MAX_ORDERS + 1];
    UnitSet named[MAX_ORDERS + 1];
    int live_count = 0;
    bool waypoints = false;
    for (int o = 0; o < plan->order_count; o++) {
        const Order *order = &plan->orders[o];
        if (order->call != NONE || !condition_seems(play, &order->condition, side)) continue;
        waypoints |= order->via.count > 0;
        named[live_count] = order->units;
        live[live_count++] = (int8_t)o;
    }
    named[live_count] = NULL;
    live[live_count] = NONE;
    Unit *unit = play->units + own->first;
    for (int u = own->first, end = own->end; u < end; u++, unit++) {
        size_t i = 0;
        while (!unit_set_has(named[i], u)) i++;
        int8_t order = live[i];
        if (order != unit->order) unit->leg = 0;
        unit->order = order;
        if (!waypoints || order == NONE) continue;
        const FieldList *via = &plan->orders[order].via;
        while (unit->leg < via->count && unit_in_play(play, u) &&
               game_in_zone(play->game, via->at[unit->leg], unit->at))
            unit->leg++;
    }
}

/* A goal, and what it costs to join those who have taken it. */
typedef struct Share {
    float price;    /* so far */
    float crowding; /* what each part of the worth sent there adds to that */
    int zone;
    UnitSet of;
} Share;

/* Each goal wants an equal part of the force, and more where the enemy is seen in strength. */
static void weigh_goals(const Play *play, int side, int32_t force, Share *shares) {
    const Game *game = play->game;
    const Side *own = &game->sides[side];
    bool has_exit = false;
    for (int g = 0; g < own->goal_count; g++) has_exit |= own->goals[g].kind == GOAL_EXIT;
    for (int g = 0; g < own->goal_count; g++) {
        const Goal *goal = &own->goals[g];
        int32_t wanted = force / own->goal_count + 1;
        Nearby nearby;
        nearby.count = 0;
        if (play->state->on_board[side_other(side)] > 0) {
            units_known_near(play, side_other(side),
                             (Disc){game->zones[goal->zone].centre, NEAR_GOAL}, &nearby);
        }
        for (int i = 0; i < nearby.count; i++) wanted += unit_worth(play, nearby.units[i]) / 4;
        if (goal->kind == GOAL_GUARD) wanted = wanted / 2 + 1;
        shares[g] = (Share){goal->kind == GOAL_ENTER && has_exit ? PRICE_LESSER : 0,
                            (float)PRICE_CROWDED / (float)wanted, goal->zone, goal->of};
    }
}

/* Where a point lies in every table of Game.route_costs. */
static int route_cell(const Game *game, int zone, Point at) {
    return game->board->table ? prices_cell(table_route_prices(game->routes[0][zone]), at)
                              : hex_at(game->board->hex, at);
}

static int cheapest_goal(const Play *play, int unit, const Share *shares, int count,
                         int turns_left) {
    const Game *game = play->game;
    const UnitInfo *info = &game->units[unit];
    const Dist *const *costs = game->route_costs[info->ability.mobility];
    Point at = whereabouts(play, unit);
    int cell = route_cell(game, shares->zone, at);
    int carrier = play->units[unit].carrier;
    Dist pace = int_max(game->units[carrier == NONE ? unit : carrier].ability.pace, INCH);
    Dist in_time = pace * turns_left;
    float slowness = 100 / (float)pace;
    float half_worth = (float)unit_worth(play, unit) / 2;
    int former = play->units[unit].goal;
    uint64_t chance = hash_fold(play->state->whim_key ^ info->id);
    float least = FLT_MAX;
    int cheapest = 0;
    for (int g = 0; g < count; g++, chance = chance >> 5 | chance << 59) {
        const Share *share = &shares[g];
        Dist cost = costs[share->zone][cell]; /* NONE on the goal's rim, which is as good as 0 */
        if (cost == DIST_NEVER) cost = 2 * point_dist(at, game->zones[share->zone].centre);
        int extra =
            (int)(chance & 31) + (g != former) * PRICE_CHANGE + (cost > in_time) * PRICE_LATE;
        if (!unit_set_has(share->of, unit)) extra += PRICE_USELESS;
        float price =
            (float)cost * slowness + (float)extra + share->price + share->crowding * half_worth;
        cheapest = price < least ? g : cheapest;
        least = price < least ? price : least;
    }
    return cheapest;
}

/* Bit 0 for a unit with no goal; or else a bit for its goal, if it is fit to hold one. */
static uint64_t manning(const UnitInfo *info, int goal) {
    return goal == NONE ? 1 : (uint64_t)(info->ability.grip > 0) << (goal < 63 ? goal + 1 : 63);
}

/* Whether every unit has a goal, and every goal that was given a holder still has one. */
static bool shares_stand(const Play *play, int side) {
    const Side *own = &play->game->sides[side];
    const UnitInfo *info = play->game->units + own->first;
    uint64_t manned = 0;
    for (int u = own->first, end = own->end; u < end; u++, info++) {
        if (unit_alive(play, u) && info->master == NONE)
            manned |= manning(info, play->units[u].goal);
    }
    return manned == play->state->goals_manned[side];
}

static void share_out(Play *play, int side) {
    const Game *game = play->game;
    const Side *own = &game->sides[side];
    /* Those who are at their goals claim them first: they go before the middle of the queue. */
    int16_t queue[2 * MOST_BLIPS];
    int16_t *first = queue + MOST_BLIPS;
    int16_t *end = first;
    int32_t force = 0;
    for (int u = own->first; u < own->end; u++) {
        const Unit *unit = &play->units[u];
        force += unit_alive(play, u) ? unit->worth : 0;
        if (!unit_alive(play, u) || game->units[u].master != NONE) continue;
        bool there = unit->goal != NONE && unit_on_board(play, u) &&
                     game_in_zone(game, own->goals[unit->goal].zone, unit->at);
        *(there ? --first : end++) = (int16_t)u;
    }
    Share shares[INT8_MAX];
    weigh_goals(play, side, force, shares);
    int turns_left = play->state->last_turn - int_max(play->state->turn, 1) + 1;
    uint64_t manned = 0;
    for (; first < end; first++) {
        const UnitInfo *info = &game->units[*first];
        Unit *unit = &play->units[*first];
        int goal = cheapest_goal(play, *first, shares, own->goal_count, turns_left);
        unit->goal = (int8_t)goal;
        if (info->attendant != NONE) play->units[info->attendant].goal = (int8_t)goal;
        shares[goal].price +=
            shares[goal].crowding * (float)(info->ability.grip > 0 ? unit->worth : unit->worth / 3);
        manned |= manning(info, goal);
    }
    play->state->goals_manned[side] = manned;
}

static void review(Play *play, int side, bool afresh) {
    const Side *own = &play->game->sides[side];
    if (play->agents[side].plan.order_count > 0) give_orders(play, side);
    if (own->goal_count < 2) {
        Unit *end = play->units + own->end;
        int8_t goal = (int8_t)(own->goal_count - 1);
        /* Only a new or a sampled state has lost them. */
        for (Unit *unit = play->units + own->first; unit < end && unit->goal != goal; unit++)
            unit->goal = goal;
        return;
    }
    if (afresh || !shares_stand(play, side)) share_out(play, side);
}

void intents_refresh(Play *play, int side) { review(play, side, false); }

void intent_forget_goal(Play *play, int unit) {
    const UnitInfo *info = &play->game->units[unit];
    if (play->game->sides[info->side].goal_count > 1 && info->master == NONE)
        play->units[unit].goal = NONE;
}

/* Afresh once they have taken their places, and then every third turn, if any are on the board. */
void intents_begin_turn(Play *play, int side) {
    review(play, side, play->state->turn % 3 == 1 && play->state->on_board[side] > 0);
}
