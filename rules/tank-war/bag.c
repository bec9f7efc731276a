/* The bag of order dice, and which unit takes each. */
#include "rules/tank-war/rules.h"
#include "sim/scenario/event.h"

/* TW-ORD-1, TW-SCN-2: reserves have dice, but not units that wait for an event, nor spotters. */
static inline bool has_die(const Play *play, int unit) {
    if (!unit_alive(play, unit) || tw_kit(play->game, unit)->role == ROLE_SPOTTER) return false;
    if (play->units[unit].status == UNIT_CARRIED) unit = play->units[unit].carrier;
    return unit_on_board(play, unit) || tw_kit(play->game, unit)->entry_turn != NONE;
}

static inline bool awaits_order(const Play *play, int unit) {
    return tw_crew(play, unit)->order == ORDER_NONE &&
           (unit_on_board(play, unit) || has_die(play, unit));
}

void tw_bag_shake(Play *play) {
    play_stream(play, NONE, PURPOSE_BAG);
    tw_battle(play)->draws = *dice_stream(&play->dice);
}

void tw_bag_fill(Play *play) {
    Battle *battle = tw_battle(play);
    tw_bag_shake(play);
    battle->snaps = 0;
    for (int side = 0; side < SIDES; side++) {
        const Side *force = &play->game->sides[side];
        int dice = 0;
        for (int unit = force->first; unit < force->end; unit++) dice += awaits_order(play, unit);
        battle->has_ordered[side] = false;
        battle->bag[side] = (int16_t)dice;
    }
}

void tw_order_set(Play *play, int unit, OrderDie order) {
    int16_t *bag = &tw_battle(play)->bag[unit_side(play, unit)];
    Crew *crew = tw_crew(play, unit);
    if (crew->order == ORDER_NONE && *bag > 0) {
        --*bag;
        play_use(play, TW_ORD_6);
    }
    tw_order_put(play, unit, order);
}

/* Whether it can take any order but Down. */
static inline bool has_choice(const Play *play, int unit) {
    const Crew *crew = tw_crew(play, unit);
    switch (play->units[unit].status) {
    case UNIT_CARRIED: return tw_may_dismount(play, unit);
    case UNIT_WAITING: return tw_may_enter(play, unit);
    default:
        return !crew->immobilised || crew->pins > 0 ||
               tw_kit(play->game, unit)->role != ROLE_TRANSPORT || crew->armed[0];
    }
}

enum { WASTED = MOST_URGE + 1, RIDES = -MOST_URGE - 1, NO_DIE = INT32_MIN };

/* How soon an unordered unit that is not on the table should take a die, or NO_DIE. One that can do
 * nothing with it takes it at once, which makes the enemy show his hand. Passengers wait for their
 * transport, unless it has done its part. */
static int32_t urgency_off_table(const Play *play, int unit) {
    const Unit *u = &play->units[unit];
    if (!has_die(play, unit)) return NO_DIE;
    const Crew *carrier = u->status == UNIT_CARRIED ? tw_crew(play, u->carrier) : NULL;
    if (carrier && carrier->order == ORDER_NONE)
        return carrier->stalled ? carrier->urge + 1 : RIDES;
    return has_choice(play, unit) ? tw_crew(play, unit)->urge : WASTED;
}

static inline int32_t urgency(const Play *play, int unit, Status status, const Crew *crew) {
    if (status == UNIT_ON_BOARD) return crew->urge;
    return status > UNIT_CARRIED ? NO_DIE : urgency_off_table(play, unit);
}

/* A die in hand. */
typedef struct Pick {
    int side;
    int officer; /* TW-ED2-2: it is for a unit within his earshot; or NONE */
    bool first;  /* TW-VEH-7: it is not for a unit with slow load */
    int start;   /* among equals, the count goes round from this unit */
} Pick;

static inline bool may_take(const Play *play, const Pick *pick, int unit) {
    if (pick->first) return !(tw_kit(play->game, unit)->traits & TRAIT_SLOW_LOAD);
    return pick->officer == NONE ||
           (unit_on_board(play, unit) &&
            point_within(play->units[pick->officer].at, play->units[unit].at,
                         tw_leader_range(play->game, pick->officer)));
}

/* The most urgent unit that may take the die, or else the first that comes to hand; or NONE. */
__attribute__((always_inline)) static inline int find_unit(const Play *play, Pick pick,
                                                           bool urgent) {
    const int64_t places = (int64_t)UINT32_MAX + 1;
    const Side *force = &play->game->sides[pick.side];
    const Crew *crew = tw_crew(play, force->first);
    int64_t most = INT64_MIN;
    for (int unit = force->first, end = force->end; unit < end; unit++, crew++) {
        if (crew->order != ORDER_NONE) continue;
        int32_t urge = urgency(play, unit, (Status)play->units[unit].status, crew);
        if (urge == NO_DIE || !may_take(play, &pick, unit)) continue;
        int64_t claim = urgent * (urge * places) + (uint32_t)(pick.start - unit);
        most = claim > most ? claim : most;
    }
    return most == INT64_MIN ? NONE : pick.start - (int32_t)(uint32_t)most;
}

static void offer_unit(const Play *play, Options *options, int unit) {
    int32_t urge = urgency(play, unit, (Status)play->units[unit].status, tw_crew(play, unit));
    options_add(options, DEED_ACCEPT, unit, play->units[unit].at)->feature[FEATURE_PROSPECT] = urge;
}

/* Asks a side to weigh the first unit that comes to hand against the most urgent. */
static int ask_unit(Play *play, Pick pick) {
    int urgent = find_unit(play, pick, true);
    if (urgent == NONE) return NONE;
    int handy = find_unit(play, pick, false);
    Decision decision = {DECIDE_UNIT, pick.side, NONE, pick.officer};
    Rng whim = play_whim(play, &decision);
    Options options;
    options.count = 0;
    if (pick.officer != NONE)
        options_add(&options, DEED_DECLINE, NONE, play->units[pick.officer].at)
            ->feature[FEATURE_PROSPECT] = RIDES;
    if (handy != urgent) offer_unit(play, &options, handy);
    offer_unit(play, &options, urgent);
    return play_ask(play, &decision, &options, &whim)->target;
}

__attribute__((always_inline)) static inline int choose_unit(Play *play, Pick pick) {
    return play_is_scripted(play, pick.side) ? find_unit(play, pick, true) : ask_unit(play, pick);
}

static bool slow_loader_waits(const Play *play, const Side *force) {
    for (int unit = force->first; unit < force->end; unit++) {
        if (tw_kit(play->game, unit)->traits & TRAIT_SLOW_LOAD && awaits_order(play, unit))
            return true;
    }
    return false;
}

/* Which unit takes a die, within earshot of `officer` unless that is NONE. */
static inline int pick_unit(Play *play, int side, int officer) {
    const Battle *battle = tw_battle(play);
    const Side *force = &play->game->sides[side];
    uint64_t occasion =
        (uint64_t)play->state->turn << 32 | (uint32_t)(battle->bag[side] * SIDES + side);
    uint32_t whim = (uint32_t)hash_mix(hash_mix(play->state->whim_key, occasion), 0);
    int start = force->first + (int)((uint64_t)whim * (uint32_t)(force->end - force->first) >> 32);
    if (officer != NONE) return ask_unit(play, (Pick){side, officer, false, start});
    if (!battle->has_ordered[side] && tw_charts(play->game)->slow_load[side]) {
        /* TW-VEH-7: slow load yields to any other unit. */
        int unit = choose_unit(play, (Pick){side, NONE, true, start});
        if (unit != NONE) {
            if (slow_loader_waits(play, force)) play_use(play, TW_VEH_7);
            return unit;
        }
    }
    return choose_unit(play, (Pick){side, NONE, false, start});
}

/* TW-ED2-2: the next unit that an officer snaps to action, or NONE. */
static int snap_unit(Play *play) {
    Battle *battle = tw_battle(play);
    int officer = battle->snap_officer;
    if (battle->snaps == 0) return NONE;
    int side = unit_side(play, officer);
    int unit = battle->bag[side] > 0 && unit_on_board(play, officer)
                   ? pick_unit(play, side, officer)
                   : NONE;
    battle->snaps = (int16_t)(unit == NONE ? 0 : battle->snaps - 1);
    if (unit == NONE) return NONE;
    battle->bag[side]--;
    RULE(play, TW_ED2_2, unit, "is snapped to action by %s", unit_name(play, officer));
    return unit;
}

/* TW-ORD-1: draws a die blind. A dead unit's die finds no one, and gives NONE. */
static int draw_unit(Play *play) {
    Battle *battle = tw_battle(play);
    int side = rng_below(&battle->draws, battle->bag[0] + battle->bag[1]) >= battle->bag[0];
    battle->bag[side]--;
    play_use(play, TW_ORD_1);
    return pick_unit(play, side, NONE);
}

bool tw_bag_draw(Play *play, Decision *decision) {
    Battle *battle = tw_battle(play);
    while (battle->bag[0] + battle->bag[1] > 0) {
        int unit = snap_unit(play);
        battle->snapped = unit != NONE;
        if (unit == NONE) unit = draw_unit(play);
        if (unit == NONE) continue;
        int side = unit_side(play, unit);
        battle->has_ordered[side] = true;
        if (!has_choice(play, unit)) {
            tw_order_put(play, unit, ORDER_DOWN);
            continue;
        }
        if (play->game->event_count > 0) {
            events_offer(play, side);
            if (!unit_alive(play, unit) || !has_choice(play, unit)) continue;
        }
        play_activate(play, unit);
        if (play->units[unit].status == UNIT_WAITING) battle->entry = tw_entry_choose(play, unit);
        *decision = (Decision){DECIDE_ORDER, side, unit, 0};
        return true;
    }
    return false;
}
