/* Picks out the units and bridge parts that are most worth a shot. */

#include "rules/river-crossing/ai.h"

enum { SHORTLIST = 4 }; /* targets looked at */
enum { FARTHEST = 2 * MAX_BOARD_INCHES * INCH };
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

/* The likeliest targets, best first. Each is its weight above the complement of its unit, and 0
 * ends the list. */
typedef struct Likely {
    int64_t at[SHORTLIST + 1];
} Likely;

static inline int64_t entry_of(int share, const Lure *lure, Dist distance, int unit) {
    int64_t weight =
        (int64_t)int_min(share, lure->left) * lure->worth + ((FARTHEST - distance) >> 4);
    return weight << 16 | (uint16_t)~unit;
}

static int likely_unit(int64_t entry) { return (uint16_t)~entry; }

/* A first sifting of some enemies, by the tables alone. Among equals the nearer comes first. The
 * tables know nothing of special shells, which `stretch` the range, or of pistols, which have no
 * least range. */
static Likely sift(const Play *play, int unit, Dist stretch, const int16_t *enemies, int count) {
    const Troop *troops = rc_state(play)->troops;
    const Harm *harms = &play->game->harms[troops[unit].lure.kind * play->game->kind_count];
    Point from = play->units[unit].at;
    Likely likely = {0};
    for (const int16_t *e = enemies; e < enemies + count; e++) {
        const Lure *lure = &troops[*e].lure;
        const Harm *harm = &harms[lure->kind];
        if (entry_of(harm->share[0], lure, 0, 0) < likely.at[SHORTLIST - 1]) continue;
        Dist distance = point_dist(from, play->units[*e].at);
        if (distance - stretch > harm->range[HARM_BANDS - 1] ||
            (distance < harm->least && !troops[unit].pistols))
            continue;
        int share = harm->share[distance > harm->range[1] ? 2 : distance > harm->range[0]];
        if (share == 0) continue;
        int64_t entry = entry_of(share, lure, distance, *e);
        if (entry < likely.at[SHORTLIST - 1]) continue;
#pragma GCC unroll 4
        for (int i = 0; i < SHORTLIST; i++) {
            int64_t lesser = entry < likely.at[i] ? entry : likely.at[i];
            likely.at[i] = entry < likely.at[i] ? likely.at[i] : entry;
            entry = lesser;
        }
    }
    return likely;
}

/* Offers the first that it can fire on, and a second where the sifting may have misjudged: it knew
 * nothing of smoke, or of what a bridge is worth to a defender. */
static void offer_likely(const Play *play, int unit, const Arms *arms, const Likely *likely,
                         int task, Options *options) {
    bool offered = false;
    for (const int64_t *entry = likely->at; *entry; entry++) {
        Shot shot = rc_shot_at_unit(play, unit, likely_unit(*entry));
        if (!rc_sight(play, arms, &shot) || !offer_shot(play, arms, &shot, task, options)) continue;
        if (offered || !entry[1]) return;
        offered = true;
        if (shot.smoke == COVER_NONE && (rc_troop(play, likely_unit(entry[1]))->bridge == NONE ||
                                         unit_side(play, unit) != rc_charts(play)->defender))
            break;
    }
}

static void offer_units(const Play *play, int unit, const Arms *arms, Dist reach, int task,
                        Options *options) {
    Nearby near;
    units_known_near(play, side_other(unit_side(play, unit)), (Disc){play->units[unit].at, reach},
                     &near);
    if (near.count == 0) return;
    Likely likely = sift(play, unit, reach - arms->reach[0], near.units, near.count);
    offer_likely(play, unit, arms, &likely, task, options);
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
