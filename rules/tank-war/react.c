/* Acting out of turn: going Down, escaping, ambushes and defensive fire. */
#include "rules/tank-war/gauge.h"
#include "rules/tank-war/glimpse.h"
#include "rules/tank-war/rules.h"
#include "sim/core/reaction.h"

/* An ambush is not sprung for less than this part of the ambusher's worth. */
enum { PATIENCE = 60 };

bool tw_ask(Play *play, int kind, int unit, int other, Feature feature, int32_t gain, int32_t no) {
    Decision decision = {kind, unit_side(play, unit), unit, other};
    Point at = play->units[unit].at;
    Rng whim = play_whim(play, &decision);
    Options options;
    options.count = 0;
    options_add(&options, DEED_DECLINE, other, at)->feature[FEATURE_PROSPECT] = no;
    options_add(&options, DEED_ACCEPT, other, at)->feature[feature] = gain;
    return play_ask(play, &decision, &options, &whim)->kind == DEED_ACCEPT;
}

/* About what tw_expect would give, for a firer that has not moved. */
static int rough_share(const Play *play, int firer, int target, const Aspect *aspect) {
    const Threat *threat = tw_threat(play->game, firer, target);
    if (aspect->distance > threat->reach) return 0;
    /* TW-HE-4: indirect fire may have ranged in. */
    if (tw_crew(play, firer)->ranged_target == target) return MILLE;
    int32_t gauge = tw_gauge(play->game, threat, aspect->distance, aspect->face);
    int penalty = aspect->pins * tw_kit(play->game, firer)->pin_penalty;
    return (int)(gauge_share(gauge, penalty, aspect->cover) * MILLE);
}

/* TW-ORD-5, TW-ORD-6 */
static bool dive(Play *play, int firer, int target, const Aspect *aspect) {
    int32_t worth = tw_worth(play, target);
    int32_t forgone = tw_order_worth(play, target);
    /* Lying down saves it only a part of what it stands to lose. */
    if (play_is_scripted(play, unit_side(play, target)) &&
        tw_share_worth(play, target, worth, rough_share(play, firer, target, aspect)) <
            forgone * 2 / 3) {
        return false;
    }
    Aspect down = *aspect;
    unsigned mounts = 0;
    down.down = true;
    int32_t standing = tw_share_worth(play, target, worth,
                                      tw_expect(play, firer, target, aspect, ALL_MOUNTS, &mounts));
    int32_t lying =
        tw_share_worth(play, target, worth, tw_expect(play, firer, target, &down, mounts, NULL));
    if (mounts && tw_threat(play->game, firer, target)->volleys[__builtin_ctz(mounts)].he) {
        lying /= 2;
    }
    if (!tw_ask(play, DECIDE_DOWN, target, firer, FEATURE_RISK, lying - standing, forgone)) {
        return false;
    }
    RULE(play, TW_ORD_5, target, "goes Down under the fire of %s", unit_name(play, firer));
    tw_order_set(play, target, ORDER_DOWN);
    return true;
}

/* TW-VEH-6, TW-ED2-6 */
static bool escape(Play *play, int firer, int target) {
    Crew *crew = tw_crew(play, target);
    if (crew->escaped || crew->immobilised) return false;
    if (tw_second_edition(play->game) && crew->order != ORDER_NONE) return false;
    Decision decision = {DECIDE_ESCAPE, unit_side(play, target), target, firer};
    Rng whim = play_whim(play, &decision);
    Options options;
    options.count = 0;
    tw_escape_options(play, target, firer, &whim, &options);
    const Option *option = play_ask(play, &decision, &options, &whim);
    if (option->kind == DEED_DECLINE) return false;
    Walk walk = {.end = option->to, .count = 2, .points = {play->units[target].at, option->to}};
    crew->escaped = true;
    tw_order_set(play, target, ORDER_DOWN);
    tw_shift(play, target, &walk, option->arg[ARG_FACING], TW_VEH_6, "escapes");
    return true;
}

bool tw_react(Play *play, int firer, int target, const Aspect *aspect) {
    const Kit *kit = tw_kit(play->game, target);
    if (kit->vehicle) return (kit->traits & TRAIT_RECCE) && escape(play, firer, target);
    return tw_crew(play, target)->order == ORDER_NONE && dive(play, firer, target, aspect);
}

/* What an ambusher expects of firing on a unit that is at `at`. */
static int32_t ambush_worth(const Play *play, int watcher, int mover, Point at) {
    Point from = play->units[watcher].at;
    Aspect aspect;
    if (!point_within(from, at, tw_threat(play->game, watcher, mover)->reach + 1) ||
        !tw_sees(play, from, at, mover)) {
        return 0;
    }
    tw_aspect_along(play, watcher, mover, at, tw_cover(play, from, at), &aspect);
    aspect.ambush = true;
    return tw_expect_worth(play, watcher, mover, &aspect);
}

/* A chance to spring an ambush. `order` sorts the chances along the walk. */
typedef struct Chance {
    int watcher;
    Point at;
    int32_t worth;
    uint64_t order;
} Chance;

/* The start, the middle and the end of a walk, and what can be seen from each. */
enum { SAMPLES = 3 };

typedef struct Passage {
    Point at[SAMPLES];
    const uint8_t *outlooks[SAMPLES];
} Passage;

/* Tries those points that seem in sight, the least covered and then the nearest first. */
static void glance(const Play *play, int mover, const Passage *passage, Chance *chance) {
    enum { FAR_BITS = 40 };
    Point from = play->units[chance->watcher].at;
    int square = tw_crew(play, chance->watcher)->square;
    Glimpse best_seen = GLIMPSE_BLOCKED;
    for (int i = 0; i < SAMPLES; i++) best_seen &= passage->outlooks[i][square];
    if (best_seen == GLIMPSE_BLOCKED) return;
    int64_t costs[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        Glimpse glimpse = passage->outlooks[i][square];
        int cover = glimpse_is_clear(glimpse) ? glimpse_own_cover(glimpse) : COVER_LEVELS;
        if (glimpse != GLIMPSE_BLOCKED)
            cover = int_max(cover, table_cover(play->game, passage->at[i]));
        costs[i] = glimpse == GLIMPSE_BLOCKED
                       ? INT64_MAX
                       : ((int64_t)cover << FAR_BITS) + point_dist2(from, passage->at[i]);
    }
    while (chance->worth == 0) {
        int best = 0;
        for (int i = 1; i < SAMPLES; i++) best = costs[i] < costs[best] ? i : best;
        if (costs[best] == INT64_MAX) return;
        costs[best] = INT64_MAX;
        chance->at = passage->at[best];
        chance->worth = ambush_worth(play, chance->watcher, mover, chance->at);
    }
}

/* Searches the whole walk for the best point. */
static void scan(const Play *play, int mover, const Walk *walk, Dist reach, Chance *chance) {
    if (!reaction_point(play->game, walk, play->units[chance->watcher].at, reach, &chance->at))
        return;
    chance->worth = ambush_worth(play, chance->watcher, mover, chance->at);
    /* That point may be outside a fixed weapon's arc, or behind a vehicle. */
    for (int i = 0; chance->worth == 0 && i < 2; i++) {
        chance->at = i == 0 ? walk->end : walk->points[0];
        chance->worth = ambush_worth(play, chance->watcher, mover, chance->at);
    }
}

/* The earliest chance after `after` in that order; its watcher is NONE when there is none. Watchers
 * with no chance at all are struck off. */
static Chance next_chance(const Play *play, int mover, const Walk *walk, Nearby *watchers,
                          uint64_t after) {
    enum { TIE_BITS = 32 };
    Chance first = {.watcher = NONE, .order = UINT64_MAX};
    bool glances = tw_charts(play->game)->grid.glimpses &&
                   play_is_scripted(play, side_other(unit_side(play, mover)));
    Point a = walk->points[(walk->count - 1) / 2];
    Point b = walk->points[walk->count / 2];
    Passage passage = {{walk->points[0], {(a.x + b.x) / 2, (a.y + b.y) / 2}, walk->end}, {NULL}};
    for (int i = 0; glances && i < SAMPLES; i++) {
        passage.outlooks[i] =
            tw_outlook(play, mover, passage.at[i], tw_square(play->game, mover, passage.at[i]));
    }
    int kept = 0;
    for (int i = 0; i < watchers->count; i++) {
        int watcher = watchers->units[i];
        Chance chance = {.watcher = watcher};
        if (tw_crew(play, watcher)->order != ORDER_AMBUSH || !unit_on_board(play, watcher))
            continue;
        if (glances) {
            glance(play, mover, &passage, &chance);
        } else {
            scan(play, mover, walk, tw_threat(play->game, watcher, mover)->reach, &chance);
        }
        if (chance.worth == 0) continue;
        watchers->units[kept++] = (int16_t)watcher;
        chance.order = (uint64_t)(1 + point_dist(walk->points[0], chance.at)) << TIE_BITS |
                       (uint32_t)play->game->units[watcher].id;
        if (chance.order > after && chance.order < first.order) first = chance;
    }
    watchers->count = kept;
    return first;
}

/* TW-ORD-6 */
bool tw_run_gauntlet(Play *play, int unit, const Walk *walk) {
    Nearby watchers;
    tw_watchers_list(play, unit, walk, &watchers);
    for (Chance chance = {0}; watchers.count > 0;) {
        chance = next_chance(play, unit, walk, &watchers, chance.order);
        int watcher = chance.watcher;
        if (watcher == NONE) break;
        if (watchers.count == 1) watchers.count = 0; /* no other chance is left to look for */
        if (!tw_ask(play, DECIDE_AMBUSH, watcher, unit, FEATURE_DAMAGE, chance.worth,
                    unit_worth(play, watcher) / PATIENCE)) {
            continue;
        }
        unit_move(play, unit, chance.at);
        tw_settle(play, unit);
        tw_crew(play, unit)->ranged_target = NONE; /* TW-HE-4 */
        tw_scout(play, unit);
        tw_count(play, MEASURE_AMBUSHES_SPRUNG);
        RULE(play, TW_ORD_6, watcher, "springs its ambush on %s at %s", unit_name(play, unit),
             game_point(play->game, chance.at).text);
        tw_order_put(play, watcher, ORDER_FIRE);
        play_deed(play, watcher);
        tw_shoot(play, watcher, unit, (Stance){.ambush = true, .sighted = true}, NULL);
        if (!unit_on_board(play, unit) || tw_crew(play, unit)->order == ORDER_DOWN) return false;
    }
    return true;
}

void tw_defensive_fire(Play *play, int defender, int attacker) {
    Aspect aspect;
    if (tw_crew(play, defender)->order != ORDER_NONE ||
        !tw_aspect_now(play, defender, attacker, &aspect) ||
        aspect.distance <= tw_params(play->game)->surprise_range) {
        return;
    }
    aspect.ambush = true;
    int32_t worth = tw_expect_worth(play, defender, attacker, &aspect);
    if (worth == 0) return;
    int32_t forgone = tw_kit(play->game, defender)->vehicle ? tw_order_worth(play, defender) : 0;
    if (!tw_ask(play, DECIDE_DEFEND, defender, attacker, FEATURE_DAMAGE, worth, forgone)) return;
    RULE(play, TW_CQ_2, defender, "fires as %s comes on", unit_name(play, attacker));
    tw_order_set(play, defender, ORDER_FIRE);
    play_deed(play, defender);
    tw_shoot(play, defender, attacker, (Stance){.ambush = true, .sudden = true}, NULL);
}
