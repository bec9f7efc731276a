/* The reserves that the dice bring on. */
#include "rules/river-crossing/ai.h"

/* The turns of fire for which a reserve is rated, at most. */
enum { TURNS_OF_FIRE = 4 };

static bool in_reserve(const Play *play, int unit, int platoon) {
    const Post *post = rc_post(play, unit);
    const Troop *troop = rc_troop(play, unit);
    return post->diced && post->platoon == platoon && play->units[unit].status == UNIT_WAITING &&
           !troop->called && !troop->returns;
}

/* What a reserve could do: its fire on the enemy it will soon reach, and its weight at the goal. */
static void rate_reserve(const Play *play, Option *option) {
    const Game *game = play->game;
    int unit = option->target;
    const UnitInfo *info = &game->units[unit];

    if (info->zone != NONE)
        option->to =
            rc_nearest_in(game, &game->zones[info->zone], intent_of(play, unit, option->to).toward);
    Intent intent = intent_of(play, unit, option->to);
    Point post = intent.aim == AIM_FIGHT ? option->to : intent.toward;
    int turns = play->state->last_turn - play->state->turn;
    const Harm *harms = &game->harms[info->kind * game->kind_count];
    int32_t best = 0;
    Nearby near;
    units_known_near(
        play, side_other(info->side),
        (Disc){post,
               info->reach + int_min(turns, 2) * rc_charts(play)->fastest[side_other(info->side)]},
        &near);
    for (int i = 0; i < near.count; i++) {
        int e = near.units[i];
        const Harm *harm = &harms[rc_troop(play, e)->lure.kind];
        if (int_max(harm->share[1], harm->share[2]) * unit_worth(play, e) < (best + 1) * SURE)
            continue;
        Dist closing = game->units[e].ability.pace * int_min(turns, 2);
        Dist distance = int_max(point_dist(post, play->units[e].at) - closing, harm->range[1]);
        best = int_max(best, harm_share(harm, distance) * unit_worth(play, e) / SURE);
    }
    option->feature[FEATURE_DAMAGE] = best * int_min(turns, TURNS_OF_FIRE);

    if (intent.cost <= turns * intent.pace)
        option->feature[FEATURE_OBJECTIVE] = intent.stake * info->ability.grip / PERCENT / 2;
}

/* RC-DEP-2: the defender chooses. One of each kind is offered. */
bool rc_call_reserve(Play *play, int platoon, bool sections_too) {
    const Game *game = play->game;
    Decision decision = {DECIDE_RESERVE, rc_charts(play)->platoons[platoon].side, NONE, platoon};
    Options options;
    options.count = 0;
    const Platoon *own = &rc_charts(play)->platoons[platoon];
    for (int u = own->first_reserve, last = NONE; u < own->reserves_end; u++) {
        const UnitInfo *info = &game->units[u];
        if (!in_reserve(play, u, platoon) || info->kind == last ||
            (!sections_too && rc_profile(play, u)->class == CLASS_SECTION))
            continue;
        last = info->kind;
        options_add(&options, DO_CALL, u,
                    info->zone == NONE ? info->at : game->zones[info->zone].centre);
    }
    if (options.count == 0) return false;
    for (int i = 0; options.count > 1 && i < options.count; i++) rate_reserve(play, &options.at[i]);
    Rng whim = play_whim(play, &decision);
    int unit = play_ask(play, &decision, &options, &whim)->target;
    rc_troop(play, unit)->called = true;
    play_use(play, RC_DEP_2);
    LOG_SECRET(play, decision.side, RC_DEP_2, unit, "is called up for next turn");
    return true;
}

void rc_roll_arrivals(Play *play) {
    const RcParams *params = rc_params(play);
    const RcCharts *charts = rc_charts(play);
    for (int p = 0; p < charts->platoon_count; p++) {
        int end = charts->platoons[p].reserves_end;
        int unit = charts->platoons[p].first_reserve;
        while (unit < end && !in_reserve(play, unit, p)) unit++;
        if (unit == end) continue;
        play_stream(play, charts->platoons[p].first_reserve, FOR_ARRIVAL);
        int roll = play_d6(play);
        bool any = roll >= params->arrive_one_on;
        int count = roll >= params->arrive_two_on ? 2 : any || roll >= params->arrive_support_on;
        RULE(play, RC_DEP_3, NONE, "%s rolls for reserves: %s", charts->platoons[p].name,
             count == 2 ? "any two"
             : any      ? "any one"
             : count    ? "one that is not a section"
                        : "none");
        for (int n = 0; n < count; n++) rc_call_reserve(play, p, any || count == 2);
    }
}

void rc_bring_on(Play *play) {
    const Game *game = play->game;
    for (int u = 0, count = game->unit_count; u < count; u++) {
        if (play->units[u].status != UNIT_WAITING) continue;
        const Troop *troop = rc_troop(play, u);
        int master = game->units[u].master;
        bool follows =
            master != NONE && rc_post(play, master)->diced && unit_on_board(play, master);
        if (!troop->called && !troop->returns && !follows && !unit_due(play, u)) continue;
        rc_count(play, RESERVES_ARRIVED, troop->called);
        rc_deploy(play, u);
    }
    if (rc_charts(play)->attacker != NONE) rc_join_boats(play, rc_charts(play)->attacker);
}
