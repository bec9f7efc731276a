/* Close quarters: infantry against men and vehicles, and tanks against both. */
#include <stdlib.h>

#include "rules/tank-war/rules.h"
#include "sim/ai/survey.h"

/* How near a unit's centre another's stands when they are in contact. */
static Dist contact(const Game *game, int unit) {
    return tw_kit(game, unit)->vehicle ? tw_params(game)->vehicle_radius : INCH / 2;
}

/* TW-CQ-1, TW-CQ-3 */
bool tw_assault_walk(const Play *play, int unit, int target, Walk *walk) {
    const Game *game = play->game;
    const Kit *kit = tw_kit(game, unit);
    Point from = play->units[unit].at;
    Point at = play->units[target].at;
    Dist gap = int_max(point_dist(from, at) - contact(game, unit) - contact(game, target), 0);
    if (gap > kit->run || !tw_sees(play, from, at, NONE)) return false;
    if (tw_kit(game, target)->vehicle && tw_crew(play, target)->order == ORDER_RUN) return false;
    /* Through rough ground or over an obstacle, an assault reaches only as far as an Advance. */
    Gait gait = gap <= kit->advance ? GAIT_FOOT_INDOORS : GAIT_FOOT_RUN;
    Walker walker = {game->board, &tw_charts(game)->gaits[gait], NULL, 0};
    table_walk_straight(&walker, from, point_toward(from, at, gap), kit->run, walk);
    /* A defended wall is fought over, not crossed. */
    return walk->why == WALK_ARRIVED ||
           (walk->why == WALK_BARRED &&
            point_within(walk->end, at, tw_params(game)->own_cover_range) &&
            table_crossed(game->board, walk->end, at, tw_charts(game)->going[GOING_OBSTACLE]));
}

/* TW-CQ-2, TW-ED2-6 */
int tw_assault_dice(const Play *play, int unit) {
    const Kit *kit = tw_kit(play->game, unit);
    int men = play->units[unit].strength;
    int tough = kit->profile->tough_fighters ? men : 0;
    for (int i = 0; !kit->profile->tough_fighters && i < kit->mount_count; i++) {
        if (kit->mounts[i].traits & WEAPON_ASSAULT) tough += tw_crew(play, unit)->armed[i];
    }
    return men + int_min(tough, men) * (tw_params(play->game)->assault_dice - 1);
}

bool tw_defended(const Play *play, Point from, int target) {
    const Game *game = play->game;
    Point at = play->units[target].at;
    Point before =
        point_toward(at, from, int_min(tw_params(game)->own_cover_range, point_dist(from, at)));
    return table_crossed(game->board, before, at, tw_charts(game)->going[GOING_OBSTACLE]) ||
           tw_indoors(play, at);
}

/* TW-CQ-3, TW-CQ-5 */
int tw_assault_dread(const Play *play, int unit, int target) {
    const Params *params = tw_params(play->game);
    const Kit *kit = tw_kit(play->game, unit);
    const Kit *other = tw_kit(play->game, target);
    bool dreadful = kit->vehicle
                        ? other->vehicle && other->damage_value >= params->tank_damage_value
                        : other->enclosed && !kit->profile->tank_hunters;
    return dreadful ? -params->tank_fear_penalty : 0;
}

static int roll_kills(Play *play, int dice, int need) {
    int kills = 0;
    while (dice-- > 0) kills += play_d6(play) >= int_max(need, LEAST_ROLL);
    return kills;
}

/* One unit's blows in a round; returns the men that they kill. */
static int strike_men(Play *play, int unit, int target) {
    int need = tw_kit(play->game, target)->damage_value;
    int men = play->units[unit].strength;
    int dice = tw_assault_dice(play, unit);
    int kills;
    if (dice > men && tw_second_edition(play->game)) {
        int tough = (dice - men) / (tw_params(play->game)->assault_dice - 1);
        int first = roll_kills(play, tough, need);
        kills = first + roll_kills(play, men - tough + first, need);
        dice = men + first;
        play_use(play, TW_ED2_6);
    } else {
        kills = roll_kills(play, dice, need);
        if (dice > men) play_use(play, TW_CQ_2);
    }
    kills = int_min(kills, play->units[target].strength);
    RULE(play, TW_CQ_1, unit, "fights %s with %d dice, killing on %d+: %d killed",
         unit_name(play, target), dice, need, kills);
    return kills;
}

/* TW-CQ-2 */
static void regroup(Play *play, int unit) {
    if (!unit_on_board(play, unit) || !tw_kit(play->game, unit)->infantry) return;
    tw_marker_update(play, unit);
    /* TW-SCN-10: a marker stays put on the turn that it is collected. */
    if (tw_bears_marker(play, unit) && tw_battle(play)->marker_turn == play->state->turn) return;
    Dist allowance = play_roll(play, tw_params(play->game)->regroup_die) * INCH;
    LOG(play, TW_CQ_2, unit, "may regroup %.0f\"", dist_inches(allowance));
    Decision decision = {DECIDE_REGROUP, unit_side(play, unit), unit, allowance};
    Rng whim = play_whim(play, &decision);
    Options options;
    options.count = 0;
    tw_regroup_options(play, unit, allowance, &whim, &options);
    const Option *option = play_ask(play, &decision, &options, &whim);
    if (option->kind == DEED_DECLINE) return;
    Point from = play->units[unit].at;
    Walker walker = {play->game->board, tw_gait(play, unit, from, false), NULL, 0};
    Walk walk;
    course_walk(play->game, &walker, &option->course, from, allowance, &walk);
    tw_shift(play, unit, &walk, option->arg[ARG_FACING], TW_CQ_2, "regroups");
}

/* TW-CQ-1 */
static void melee(Play *play, int attacker, int defender, bool defended) {
    tw_unpin(play, attacker, UINT8_MAX);
    tw_unpin(play, defender, UINT8_MAX);
    if (defended) RULE(play, TW_CQ_2, defender, "defends its position, and strikes at once");
    for (bool together = defended; unit_alive(play, attacker) && unit_alive(play, defender);
         together = true) {
        int dealt = strike_men(play, attacker, defender);
        if (!together) tw_lose_men(play, defender, dealt, attacker, TW_CQ_1);
        int taken = unit_alive(play, defender) ? strike_men(play, defender, attacker) : 0;
        if (together) tw_lose_men(play, defender, dealt, attacker, TW_CQ_1);
        tw_lose_men(play, attacker, taken, defender, TW_CQ_1);
        if (dealt == taken || !unit_alive(play, attacker) || !unit_alive(play, defender)) continue;
        int loser = dealt < taken ? attacker : defender;
        LOG(play, TW_CQ_1, loser, "loses the fight");
        tw_destroy(play, loser, attacker + defender - loser, TW_CQ_1);
    }
    regroup(play, unit_alive(play, attacker) ? attacker : defender);
}

/* TW-CQ-3 */
static void swarm(Play *play, int unit, int vehicle) {
    const Params *params = tw_params(play->game);
    const Kit *kit = tw_kit(play->game, vehicle);
    int need = params->vehicle_assault_roll.at[tw_crew(play, vehicle)->order == ORDER_ADVANCE];
    int hits = roll_kills(play, play->units[unit].strength, need);
    RULE(play, TW_CQ_3, unit, "swarms over %s, hitting on %d+: %d hits", unit_name(play, vehicle),
         need, hits);
    if (hits > 0) {
        int roll = play_d6(play);
        int margin = roll < LEAST_ROLL ? -1 : roll + hits - kit->damage_value;
        bool equipped = tw_kit(play->game, unit)->profile->tank_hunters;
        LOG(play, TW_CQ_3, vehicle, "is attacked with D6%+d against %d: %s", hits,
            kit->damage_value, margin < 0 ? "no damage" : "damage");
        if (margin >= 0 && !kit->enclosed) {
            tw_destroy(play, vehicle, unit, TW_CQ_3);
        } else if (margin >= 0) {
            tw_damage_result(play, vehicle, unit,
                             equipped && margin > 0 ? 0 : -params->superficial_penalty);
            if (equipped && margin >= params->massive_margin && unit_alive(play, vehicle)) {
                tw_damage_result(play, vehicle, unit, 0);
            }
        }
    }
    regroup(play, unit);
}

void tw_assault(Play *play, int unit, int target) {
    Walk walk;
    Point from = play->units[unit].at;
    if (!tw_assault_walk(play, unit, target, &walk)) return;
    int heading = point_bearing(from, play->units[target].at);
    tw_count(play, MEASURE_ASSAULTS);
    tw_unhide(play, unit, "moves");
    tw_defensive_fire(play, target, unit);
    if (!unit_on_board(play, unit) || !tw_travel(play, unit, &walk, heading, heading, "charges") ||
        !unit_on_board(play, target)) {
        return;
    }
    if (tw_kit(play->game, target)->vehicle) {
        swarm(play, unit, target);
    } else {
        melee(play, unit, target, tw_defended(play, from, target));
    }
}

/* ---- Tanks ---- */

/* The straight Run that meets a target; false if there is none. It stops at a vehicle, and goes on
 * a little past men. */
static bool charge_walk(const Play *play, int unit, int target, Walk *walk) {
    const Game *game = play->game;
    Pose pose = tw_pose(play, unit);
    Point at = play->units[target].at;
    Dist touch = contact(game, unit) + contact(game, target) + INCH / 4;
    Point ahead = tw_charts(game)->directions[pose.facing];
    Point line = point_sub(at, pose.at);
    if (point_dot(ahead, line) < 0 ||
        llabs(point_cross(ahead, line)) > (int64_t)touch * DIRECTION_LENGTH)
        return false;
    Point aim = point_step(pose.at, pose.facing, point_dist(pose.at, at) + touch);
    tw_walk_straight(play, unit, true, pose.at, aim, tw_allowance(play, unit, DEED_CHARGE), walk);
    return walk->count > 1 && disc_meets((Disc){at, touch}, pose.at, walk->end);
}

bool tw_charge_reaches(const Play *play, int unit, int target) {
    const Kit *kit = tw_kit(play->game, unit);
    Walk walk;
    return kit->damage_value >= tw_params(play->game)->tank_damage_value &&
           charge_walk(play, unit, target, &walk) && !tw_indoors(play, play->units[target].at);
}

/* TW-CQ-5 */
static void ram(Play *play, int unit, int target) {
    const Kit *kits[] = {tw_kit(play->game, unit), tw_kit(play->game, target)};
    const int units[] = {unit, target};
    int totals[2];
    for (int i = 0; i < 2; i++) {
        totals[i] = play_d6(play) + (kits[i]->armoured ? kits[i]->damage_value : 0);
    }
    RULE(play, TW_CQ_5, unit, "rams %s: %d against %d", unit_name(play, target), totals[0],
         totals[1]);
    for (int i = 0; i < 2; i++) {
        int other = units[1 - i];
        bool lost = totals[i] <= totals[1 - i];
        bool heavier = kits[i]->damage_value > kits[1 - i]->damage_value;
        int lighter_blow = -tw_params(play->game)->superficial_penalty;
        if (lost && !kits[i]->armoured) {
            tw_destroy(play, units[i], other, TW_CQ_5);
        } else if (kits[i]->armoured && (lost || !heavier)) {
            tw_damage_result(play, units[i], other, lost && !heavier ? 0 : lighter_blow);
        } else {
            tw_order_set(play, units[i], ORDER_DOWN);
            tw_pin_plainly(play, units[i], 1, other, TW_CQ_5);
        }
    }
}

void tw_charge(Play *play, int unit, int target) {
    const Game *game = play->game;
    const Side *enemy = &game->sides[unit_side(play, target)];
    Walk walk;
    if (!charge_walk(play, unit, target, &walk)) return;
    int facing = play->units[unit].facing;
    tw_count(play, MEASURE_ASSAULTS);
    tw_defensive_fire(play, target, unit);
    if (!unit_on_board(play, unit) || tw_crew(play, unit)->order == ORDER_DOWN ||
        !tw_travel(play, unit, &walk, facing, facing, "charges")) {
        return;
    }
    /* TW-CQ-4 */
    for (int other = enemy->first; other < enemy->end; other++) {
        Disc men = {play->units[other].at, contact(game, unit) + contact(game, other) + INCH / 4};
        if (!unit_on_board(play, other) || tw_kit(game, other)->vehicle ||
            !disc_meets(men, walk.points[0], walk.end) || tw_indoors(play, men.centre)) {
            continue;
        }
        if (tw_kit(game, other)->infantry) {
            tw_morale_check(play, other, unit, TW_CQ_4);
        } else {
            RULE(play, TW_CQ_4, other, "is crushed by %s", unit_name(play, unit));
            tw_destroy(play, other, unit, TW_CQ_4);
        }
    }
    if (tw_kit(game, target)->vehicle && unit_on_board(play, target)) ram(play, unit, target);
}
