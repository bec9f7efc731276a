/* Deployment, and the reserves that the dice bring on. */
#include "rules/river-crossing/ai.h"
#include "sim/ai/deploy.h"

/* How far from the best spot a player looks for a place. */
enum { BUILDER_SPREAD = 2 * INCH, RELIEF_SPREAD = 8 * INCH, RESERVE_SPREAD = 12 * INCH };
/* The turns of fire for which a reserve is rated, at most. */
enum { TURNS_OF_FIRE = 4 };

/* The part of a zone within `spread` of its nearest point to `near`; failing that, all of it. */
static Zone part_near(const Game *game, const Zone *zone, Point near, Dist spread) {
    Zone part = *zone;
    Point centre = {int_clamp(near.x, zone->low.x, zone->high.x),
                    int_clamp(near.y, zone->low.y, zone->high.y)};
    while (!game->board->space->contains(game->board, zone, centre)) {
        if (point_within(centre, zone->centre, INCH)) return part;
        centre = point_toward(centre, zone->centre, INCH);
    }
    part.centre = centre;
    part.low =
        (Point){int_max(zone->low.x, centre.x - spread), int_max(zone->low.y, centre.y - spread)};
    part.high =
        (Point){int_min(zone->high.x, centre.x + spread), int_min(zone->high.y, centre.y + spread)};
    return part;
}

static Point nearest_in(const Game *game, const Zone *zone, Point near) {
    return part_near(game, zone, near, 0).centre;
}

/* A place out of one blast's reach behind a unit; or else its own. */
static Point beside(const Play *play, const Zone *zone, int unit) {
    const Game *game = play->game;
    Point from = play->units[unit].at;
    Point at = point_toward(from, intent_enemy_ground(game, unit_side(play, unit)),
                            -rc_params(play)->blast_radius - INCH);
    bool fits = table_contains(game->board, at) &&
                game->board->space->contains(game->board, zone, at) &&
                mobility_cost(&game->mobilities[PLAN_FOOT], table_terrain_at(game->board, at)) !=
                    COST_BARRED;
    return fits ? at : from;
}

/* An observer forms up behind his gun, and an AT team with the HQ whose boat it shares. Builders
 * look for a place opposite their bridge, guns by their lair, and reserves behind their goal. */
static Point choose_place(Play *play, int unit, const Zone *zone) {
    const Game *game = play->game;
    const Troop *troop = rc_troop(play, unit);
    int leader = rc_post(play, unit)->boat ? NONE : rc_post(play, unit)->mate;
    if (leader == NONE) leader = game->units[unit].master;
    if (leader != NONE && unit_on_board(play, leader) && rc_troop(play, leader)->fresh &&
        game->board->space->contains(game->board, zone, play->units[leader].at))
        return beside(play, zone, leader);
    Zone part = *zone;
    Point lair;
    if (intent_deploy_zone(play, unit) != NONE) return deploy_choose(play, unit, zone);
    if (troop->job != NONE) {
        const Site *site = &rc_charts(play)->sites[rc_state(play)->bridges[troop->job].site];
        part = part_near(game, zone, site->ends[0], troop->relief ? RELIEF_SPREAD : BUILDER_SPREAD);
    } else if (rc_find_lair(play, unit,
                            nearest_in(game, zone, intent_of(play, unit, zone->centre).toward),
                            &lair)) {
        part = part_near(game, zone, lair, BUILDER_SPREAD);
    } else if (play->state->turn > 0) {
        part = part_near(game, zone, intent_of(play, unit, zone->centre).toward, RESERVE_SPREAD);
    }
    return deploy_choose(play, unit, &part);
}

void rc_deploy(Play *play, int unit) {
    const UnitInfo *info = &play->game->units[unit];
    int zone = rc_troop(play, unit)->returns ? rc_charts(play)->edge[info->side] : info->zone;
    rc_enter(play, unit,
             zone == NONE ? info->at : choose_place(play, unit, &play->game->zones[zone]));
    LOG(play, play->state->turn == 0 ? RC_DEP_1 : RC_DEP_2, unit, "%s at %s",
        play->state->turn == 0 ? "deploys" : "arrives",
        game_point(play->game, play->units[unit].at).text);
}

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
            nearest_in(game, &game->zones[info->zone], intent_of(play, unit, option->to).toward);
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
