/* Picks out the units and bridge parts that are most worth a shot. */

#include "rules/river-crossing/ai.h"

enum { SHORTLIST = 4 }; /* targets looked at */
enum {
    DELAY_WORTH = 800, /* of holding a needed bridge up for a turn */
    TURNS_TO_MEND = 2,
    IN_HAND = 2, /* times its worth, a shot in hand to a side that has no river to cross */
    BETTER_THAN_SMOKE = 100, /* a shot worth this much is not given up for a screen */
    GIFT_RISK = 40,          /* of handing the enemy a special shell */
    TASK_PERCENT = 300,      /* what a plan's task makes of the shots that it asks for */
};

int32_t rc_part_worth(const Play *play, int bridge, int task) {
    const RcCharts *charts = rc_charts(play);
    int32_t worth = charts->bridge_needed ? DELAY_WORTH : DELAY_WORTH / 4;
    if (charts->bridge_wins) {
        int others = play->state->measures[BRIDGES_INTACT] - rc_bridge_intact(play, bridge);
        int missing = rc_params(play)->bridge_parts -
                      __builtin_popcount(rc_state(play)->bridges[bridge].parts);
        int spare = play->state->last_turn - play->state->turn - missing;
        if (spare >= -1)
            worth +=
                DENIAL_WORTH / (1 + 2 * others * others) / int_max(spare - TURNS_TO_MEND + 2, 1);
    }
    return task == TASK_DEMOLISH ? worth * TASK_PERCENT / PERCENT : worth;
}

static int32_t breaking_worth(const Play *play, const Arm *arm, int need, int32_t worth) {
    const RcParams *params = rc_params(play);
    const RcWeapon *weapon = arm->weapon;
    if (!rc_is_heavy_weapon(weapon)) return 0;
    int breaks = rc_odds(params->destroyed_from + params->part_armour - weapon->penetration, D10);
    return int_scale(worth, arm->dice * rc_expect_hit(params, weapon, need) * breaks / SURE, SURE);
}

/* The worth of the firer's friends that a burst on the spot, or just off it, would catch. */
static int32_t danger_close(const Play *play, const Shot *shot) {
    Nearby near;
    units_near(play, unit_side(play, shot->firer),
               (Disc){shot->at, rc_params(play)->blast_radius + INCH}, &near);
    int32_t worth = 0;
    for (int i = 0; i < near.count; i++) worth += unit_worth(play, near.units[i]);
    return worth / D10;
}

Option *rc_add_shot(const Play *play, const Shot *shot, bool special, Options *options) {
    static const OptionKind kinds[] = {DO_FIRE, DO_FIRE_PART, DO_SMOKE};
    Option *option = options_add(options, kinds[shot->kind],
                                 shot->kind == AT_UNIT ? shot->target : NONE, options->at[0].to);
    option->course.aim = shot->at;
    option->arg[0] = shot->target * MAX_PARTS + shot->part;
    option->arg[1] =
        shot->seen * SHOT_SEEN | shot->spotted * SHOT_SPOTTED | shot->smoke << SHOT_SMOKE_SHIFT;
    if (special && play->state->turn < play->state->last_turn)
        option->feature[FEATURE_RISK] += GIFT_RISK;
    return option;
}

Shot rc_option_shot(const Play *play, int unit, const Option *option) {
    Shot shot = option->kind == DO_FIRE ? rc_shot_at_unit(play, unit, option->target)
                : option->kind == DO_SMOKE
                    ? rc_shot_at_ground(play, unit, option->course.aim)
                    : rc_shot_at_part(play, unit, rc_option_bridge(option), rc_option_part(option));
    shot.seen = option->arg[1] & SHOT_SEEN;
    shot.spotted = option->arg[1] & SHOT_SPOTTED;
    shot.smoke = (uint8_t)(option->arg[1] >> SHOT_SMOKE_SHIFT);
    return shot;
}

/* Offers a sighted shot, if any weapon bears on it. */
static bool offer_shot(const Play *play, const Arms *arms, const Shot *shot, int task,
                       Options *options) {
    const Troop *target = shot->kind == AT_UNIT ? rc_troop(play, shot->target) : NULL;
    int bridge = target ? target->bridge : shot->target;
    int32_t part = bridge == NONE ? 0 : rc_part_worth(play, bridge, task);
    bool attacks = unit_side(play, shot->firer) == rc_charts(play)->attacker;
    if (attacks) part = -part;
    int share = 0;
    int32_t broken = 0;
    bool bears = false;
    bool shell = false;
    bool special = false;
    for (const Arm *arm = arms->at; arm < arms->at + arms->count; arm++) {
        Bearing bearing = rc_bear(play, shot, arm->weapon);
        if (bearing.need == 0) continue;
        bears = true;
        shell |= arm->weapon->shell;
        special |= bearing.special;
        if (target)
            share += rc_expect_share(play->game, arm, bearing.need, shot->target, target->medium);
        if (part != 0 && (!target || arm->weapon->shell))
            broken += breaking_worth(play, arm, bearing.need, part);
    }
    if (!bears) return false;
    int32_t damage = 0;
    if (target) {
        damage = int_min(int_scale(play->game->units[shot->target].ability.worth, share, SURE),
                         unit_worth(play, shot->target));
        /* Builders matter more than their rifles, and the beaten and disarmed less. */
        if (target->medium == ON_BRIDGE && !rc_bridge_intact(play, bridge)) damage += damage / 2;
        if (target->pistols || target->morale == RUNNING) damage /= 2;
        if (!attacks) damage *= IN_HAND;
        if (task == TASK_DEMOLISH && target->medium == AFLOAT)
            damage = damage * TASK_PERCENT / PERCENT;
    }
    Option *option = rc_add_shot(play, shot, special, options);
    option->feature[FEATURE_DAMAGE] = damage + broken + 1;
    if (shell && target && target->medium != AFLOAT)
        option->feature[FEATURE_RISK] += danger_close(play, shot);
    return true;
}

/* Offers the likeliest that it can fire on, and a second where the sifting may have misjudged: it
 * knew nothing of smoke, or of what a bridge is worth to a defender. */
static void offer_units(const Play *play, int unit, const Arms *arms, Dist reach, int task,
                        Options *options) {
    Likely likely;
    rc_sift(play, unit, reach, reach - arms->reach[0], &likely);
    bool offered = false;
    bool misjudged = true;
    for (int left = SHORTLIST, target; left > 0 && (target = rc_likeliest(&likely)) != NONE;) {
        if (!misjudged && rc_troop(play, target)->bridge == NONE) return;
        Shot shot = rc_shot_at_unit(play, unit, target);
        /* Pistols have no least range. */
        if (shot.distance < game_harm(play->game, unit, target)->least &&
            !rc_troop(play, unit)->pistols)
            continue;
        left--;
        misjudged = true;
        if (!rc_sight(play, arms, &shot) || !offer_shot(play, arms, &shot, task, options)) continue;
        misjudged = shot.smoke != COVER_NONE;
        if (offered || (!misjudged && unit_side(play, unit) != rc_charts(play)->defender)) return;
        offered = true;
    }
}

/* Of each bridge, the nearest part that stands. */
static void offer_parts(const Play *play, int unit, const Arms *arms, Dist reach, int task,
                        Options *options) {
    Point from = play->units[unit].at;
    for (int b = 0; b < rc_params(play)->bridges; b++) {
        unsigned parts = rc_state(play)->bridges[b].parts;
        if (parts == 0) continue;
        const Site *site = rc_site(play, b);
        bool from_far = point_dist2(from, site->ends[1]) < point_dist2(from, site->ends[0]);
        int part = from_far ? 31 - __builtin_clz(parts) : __builtin_ctz(parts);
        if (!point_within(from, site->middles[part], reach)) continue;
        Shot shot = rc_shot_at_part(play, unit, b, part);
        if (rc_sight(play, arms, &shot)) offer_shot(play, arms, &shot, task, options);
    }
}

void rc_offer_fire(const Play *play, int unit, int task, Dist clearance, Options *options) {
    const Arms *arms = rc_arms(play, unit);
    int side = unit_side(play, unit);
    Dist reach = arms->reach[rc_state(play)->shells[side] > 0];
    if (reach == 0) return;
    if (clearance <= reach && !rc_profile(play, unit)->smoke_only)
        offer_units(play, unit, arms, reach, task, options);
    if (arms->heavy && side == rc_charts(play)->defender)
        offer_parts(play, unit, arms, reach, task, options);
    if (!arms->smoker || clearance >= 2 * reach) return;
    int32_t best = 0;
    for (int i = 1; i < options->count; i++)
        best = int_max(best, options->at[i].feature[FEATURE_DAMAGE]);
    if (best < BETTER_THAN_SMOKE || task == TASK_SCREEN)
        rc_offer_smoke(play, unit, arms, reach, task, best == 0, options);
}
