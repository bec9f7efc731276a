/* Carrying out an order, or failing to. */
#include "rules/tank-war/rules.h"

/* About a quarter of a turn's march. */
enum { STALLED_PROGRESS = 35 };

/* TW-ORD-4: whether a friend could be taken for the enemy, and fired on. */
static bool mistakable(const Play *play, int unit, int friend, Aspect *aspect) {
    if (friend == unit || !unit_on_board(play, friend)) return false;
    Point at = play->units[friend].at;
    int enemy = units_nearest_enemy(play, unit_side(play, unit), at);
    if (enemy == NONE ||
        !point_within(play->units[enemy].at, at, tw_params(play->game)->fubar_range) ||
        !tw_aspect_now(play, unit, friend, aspect)) {
        return false;
    }
    const Kit *kit = tw_kit(play->game, unit);
    for (int i = 0; i < kit->mount_count; i++) {
        if (tw_crew(play, unit)->armed[i] && tw_bears(&kit->mounts[i], aspect)) return true;
    }
    return false;
}

static void friendly_fire(Play *play, int unit) {
    const Side *own = &play->game->sides[unit_side(play, unit)];
    Decision decision = {DECIDE_VICTIM, side_other(unit_side(play, unit)), NONE, unit};
    Options options;
    options.count = 0;
    for (int friend = own->first; friend < own->end; friend ++) {
        Aspect aspect;
        if (!mistakable(play, unit, friend, &aspect)) continue;
        options_add(&options, DEED_ACCEPT, friend, play->units[friend].at)
            ->feature[FEATURE_DAMAGE] = tw_expect_worth(play, unit, friend, &aspect);
    }
    if (options.count == 0) return;
    Rng whim = play_whim(play, &decision);
    int victim = play_ask(play, &decision, &options, &whim)->target;
    tw_order_put(play, unit, ORDER_FIRE);
    tw_shoot(play, unit, victim, (Stance){.sudden = true}, NULL);
}

/* TW-ORD-3, TW-ORD-4, TW-ORD-7. The unit ends Down unless it fires or runs. */
static void disobey(Play *play, int unit, Verdict verdict) {
    bool vehicle = tw_kit(play->game, unit)->vehicle;
    tw_order_put(play, unit, ORDER_DOWN);
    if (!unit_on_board(play, unit)) return;
    if (verdict == TEST_FUBAR) {
        bool fires = play_d6(play) <= tw_params(play->game)->fubar_friendly_fire;
        RULE(play, TW_ORD_4, unit, "FUBAR: %s", fires ? "friendly fire" : "panic");
        if (fires) {
            friendly_fire(play, unit);
            return;
        }
    } else if (!vehicle) {
        LOG(play, TW_ORD_3, unit, "goes Down");
        return;
    }
    int enemy = tw_nearest_visible(play, unit, vehicle);
    if (enemy == NONE) {
        LOG(play, vehicle ? TW_ORD_7 : TW_ORD_4, unit, "sees no enemy%s, and goes Down",
            vehicle ? " ahead" : "");
        return;
    }
    tw_order_put(play, unit, vehicle ? ORDER_ADVANCE : ORDER_RUN);
    tw_fall_back(play, unit, enemy);
    if (vehicle) tw_order_put(play, unit, ORDER_DOWN);
}

/* TW-ORD-3, TW-SCN-2, TW-CQ-3, TW-CQ-5: one test serves for pins and for whatever else demands it.
 */
static bool obeys(Play *play, int unit, const Option *option) {
    Deed deed = (Deed)option->kind;
    int modifier = 0;
    bool tests = tw_crew(play, unit)->pins > 0;
    if (deed == DEED_ASSAULT || deed == DEED_CHARGE) {
        modifier = tw_assault_dread(play, unit, option->target);
        tests |= modifier != 0;
    } else if (play->units[unit].status == UNIT_WAITING && tw_is_reserve(play->game, unit)) {
        modifier = -tw_params(play->game)->reserve_penalty;
        tests = true;
        play_use(play, TW_SCN_2);
    }
    Verdict verdict =
        tests ? tw_order_test(play, unit, tw_deed_order(deed), modifier) : TEST_PASSED;
    if (verdict != TEST_PASSED) disobey(play, unit, verdict);
    return verdict == TEST_PASSED;
}

/* Brings a unit onto the table or out of its transport, ready to move. */
static void emerge(Play *play, int unit, const Option *option) {
    Pose pose = tw_origin(play, unit);
    pose.facing = option->arg[ARG_HEADING];
    if (play->units[unit].status == UNIT_CARRIED) {
        RULE(play, TW_TRN_1, unit, "%s %s",
             tw_kit(play->game, unit)->infantry ? "gets out of" : "unlimbers from",
             unit_name(play, play->units[unit].carrier));
        tw_count(play, MEASURE_UNITS_DELIVERED);
    } else {
        RULE(play, tw_is_reserve(play->game, unit) ? TW_SCN_2 : TW_SCN_1, unit, "comes on at %s",
             game_point(play->game, pose.at).text);
    }
    tw_set_down(play, unit, pose);
}

/* A target is declared after moving, so one that is not there to be shot gives way to the best. */
static void fire_after(Play *play, int unit, int target, Stance stance) {
    bool fired = false;
    if (target == NONE) return;
    if (unit_on_board(play, target)) tw_shoot(play, unit, target, stance, &fired);
    if (fired) return;
    target = tw_best_target(play, unit, stance, ALL_MOUNTS, &target, 1);
    stance.sighted = tw_spots_for_itself(play->game, unit);
    if (target != NONE) tw_shoot(play, unit, target, stance, &fired);
    if (!fired) LOG(play, NONE, unit, "has no shot");
}

static void go(Play *play, int unit, const Option *option) {
    bool emerges = !unit_on_board(play, unit);
    if (emerges) emerge(play, unit, option);
    Point from = play->units[unit].at;
    if (!tw_move(play, unit, option)) return;
    Point at = play->units[unit].at;
    switch (option->kind) {
    case DEED_ADVANCE_OFF:
    case DEED_RUN_OFF:
        if (tw_may_leave(play, unit, at)) tw_leave(play, unit);
        break;
    case DEED_BOARD:
        if (unit_on_board(play, option->target)) tw_board(play, unit, option->target);
        break;
    case DEED_RUN: break;
    default:
        fire_after(
            play, unit, option->target,
            (Stance){.motion = emerges || !point_equal(from, at) ? MOTION_MOVE : MOTION_PIVOT});
    }
}

static void rally(Play *play, int unit) {
    tw_unpin(play, unit, play_roll(play, tw_params(play->game)->rally_die));
    LOG(play, TW_ORD_2, unit, "rallies to %d pins", tw_crew(play, unit)->pins);
}

/* TW-ED2-2. A snapped officer snaps no one in turn. */
static void rouse(Play *play, int unit) {
    Battle *battle = tw_battle(play);
    const Crew *crew = tw_crew(play, unit);
    int bonus = tw_kit(play->game, unit)->profile->bonus;
    if (bonus == 0 || !tw_second_edition(play->game) || battle->snapped || crew->leader_lost ||
        crew->order == ORDER_DOWN) {
        return;
    }
    battle->snap_officer = (int16_t)unit;
    battle->snaps = (int16_t)bonus;
}

void tw_apply(Play *play, const Decision *decision, const Option *option) {
    int unit = decision->unit;
    Crew *crew = tw_crew(play, unit);
    OrderDie order = tw_deed_order((Deed)option->kind);
    const int32_t *feature = option->feature;
    /* One with a shot to take or to dodge should act early. */
    crew->urge = (int16_t)int_clamp(feature[FEATURE_PROSPECT] + feature[FEATURE_RISK] * 4 / 5 +
                                        feature[FEATURE_OBJECTIVE] / 4,
                                    -MOST_URGE, MOST_URGE);
    tw_order_put(play, unit, order);
    crew->stalled = feature[FEATURE_PROGRESS] < STALLED_PROGRESS ||
                    (play->units[unit].riders > 0 && feature[FEATURE_SUPPORT] > 0);
    play_use(play, TW_ORD_2);
    RULE(play, TW_ORD_2_FIRE + (int)order - ORDER_FIRE, unit, "is ordered: %s",
         tw_order_name(order));
    if (order != ORDER_DOWN && !obeys(play, unit, option)) return;
    switch (option->kind) {
    case DEED_DOWN:
    case DEED_AMBUSH: break;
    case DEED_FIRE:
        fire_after(play, unit, option->target, (Stance){.sighted = option->arg[ARG_SIGHTED]});
        break;
    case DEED_CALL: tw_call_strike(play, unit, option->target); break;
    case DEED_RALLY: rally(play, unit); break;
    case DEED_ASSAULT: tw_assault(play, unit, option->target); break;
    case DEED_CHARGE: tw_charge(play, unit, option->target); break;
    default: go(play, unit, option);
    }
    tw_marker_update(play, unit);
    rouse(play, unit);
}
