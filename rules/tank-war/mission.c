/* What the missions are made of: reserves, concealment, objectives, markers and exits. */
#include "rules/tank-war/rules.h"
#include "sim/ai/deploy.h"
#include "sim/ai/intent.h"

bool tw_is_reserve(const Game *game, int unit) {
    const Profile *profile = tw_kit(game, unit)->profile;
    return profile->reserve || profile->outflank;
}

/* TW-SCN-2: brings a point on a side edge back to as far along as an outflanker has got. */
static Point outflank_limit(const Play *play, int unit, Point at) {
    const Params *params = tw_params(play->game);
    const Board *board = play->game->board;
    Dist depth = params->outflank_depth +
                 (play->state->turn - params->outflank_turn) * params->outflank_step;
    switch (tw_force(play->game, unit_side(play, unit))->home) {
    case EDGE_NORTH: return (Point){at.x, int_max(at.y, board->height - depth)};
    case EDGE_EAST: return (Point){int_max(at.x, board->width - depth), at.y};
    case EDGE_SOUTH: return (Point){at.x, int_min(at.y, depth)};
    default: return (Point){int_min(at.x, depth), at.y};
    }
}

static bool taken(const Play *play, int unit, Point at) {
    Disc room = {at, 2 * tw_params(play->game)->vehicle_radius + INCH};
    Nearby friends;
    units_near(play, unit_side(play, unit), room, &friends);
    return friends.count > 0;
}

Point tw_place_choose(Play *play, int unit, const Zone *zone) {
    enum { PLACES = 4 };
    const Game *game = play->game;
    const Ability *ability = &game->units[unit].ability;
    bool moves_on =
        play->state->turn > 0 || (tw_kit(game, unit)->vehicle && !game->units[unit].hidden);
    if (!moves_on || tw_kit(game, unit)->planted || intent_deploy_zone(play, unit) != NONE) {
        return deploy_choose(play, unit, zone);
    }
    Decision decision = {DECISION_DEPLOY, unit_side(play, unit), unit, 0};
    Rng whim = play_whim(play, &decision);
    int rider = unit_next_rider(play, unit, NONE);
    Intent intent = intent_of(play, rider == NONE ? unit : rider, zone->centre);
    intent.mobility = ability->mobility;
    Options options;
    options.count = 0;
    Dist least = DIST_NEVER + 1;
    Point nearest = zone->centre;
    for (int i = 0; i < PLACES; i++) {
        Point at = game->board->space->pick(game->board, zone, &whim);
        Dist cost = intent.zone == NONE || intent.sweeping || intent.cut_off
                        ? point_dist(at, intent.toward)
                        : game_route_cost(game, intent.mobility, intent.zone, at);
        if (cost >= least ||
            mobility_cost(&game->mobilities[ability->mobility],
                          table_terrain_at(game->board, at)) == COST_BARRED ||
            (play->state->turn == 0 && taken(play, unit, at))) {
            continue;
        }
        /* A scripted side takes the place that is nearest to its goal. */
        if (play_is_scripted(play, decision.side)) {
            least = cost;
            nearest = at;
        } else {
            intent_rate(play, &intent, at, options_add(&options, 0, NONE, at));
        }
    }
    if (least <= DIST_NEVER) return nearest;
    return options.count > 0 ? play_ask(play, &decision, &options, &whim)->to
                             : deploy_choose(play, unit, zone);
}

Point tw_entry_choose(Play *play, int unit) {
    const Game *game = play->game;
    const UnitInfo *info = &game->units[unit];
    Point at =
        info->zone == NONE ? info->at : tw_place_choose(play, unit, &game->zones[info->zone]);
    if (!tw_kit(game, unit)->profile->outflank) return at;
    at = outflank_limit(play, unit, at);
    /* If that is ground that it cannot be on, it enters nearer home. */
    Point home = game->zones[tw_force(game, info->side)->home].centre;
    Point corner =
        tw_force(game, info->side)->home % 2 ? (Point){home.x, at.y} : (Point){at.x, home.y};
    while (!point_within(at, corner, INCH) &&
           mobility_cost(&game->mobilities[info->ability.mobility],
                         table_terrain_at(game->board, at)) == COST_BARRED) {
        at = point_toward(at, corner, INCH);
    }
    return at;
}

void tw_unhide(Play *play, int unit, const char *why) {
    Crew *crew = tw_crew(play, unit);
    if (!crew->hidden) return;
    crew->hidden = false;
    tw_octet(play, unit)->shelter[0] &= ~SHELTER_HIDDEN;
    tw_battle(play)->hidden_count--;
    RULE(play, TW_SCN_4, unit, "%s, and is no longer hidden", why);
}

void tw_scout(Play *play, int unit) {
    if (tw_battle(play)->hidden_count == 0) return;
    const Params *params = tw_params(play->game);
    const Kit *kit = tw_kit(play->game, unit);
    Dist range = kit->vehicle && !(kit->traits & TRAIT_RECCE) ? params->vehicle_scout_range
                                                              : params->scout_range;
    Nearby near;
    units_near(play, side_other(unit_side(play, unit)), (Disc){play->units[unit].at, range}, &near);
    for (int i = 0; i < near.count; i++) tw_unhide(play, near.units[i], "has the enemy close by");
}

bool tw_can_hold(const Game *game, int unit) {
    const Kit *kit = tw_kit(game, unit);
    return kit->vehicle ? kit->fighting_vehicle && tw_params(game)->vehicles_hold
                        : kit->role != ROLE_SPOTTER;
}

/* TW-SCN-5 */
int tw_holder(const Play *play, int zone) {
    const Game *game = play->game;
    const Zone *z = &game->zones[zone];
    Dist range = tw_params(game)->objective_range;
    bool present[SIDES] = {false, false};
    Nearby near;
    units_near(play, NONE, (Disc){z->centre, int_max(range, point_dist(z->low, z->high)) + 1},
               &near);
    for (int i = 0; i < near.count; i++) {
        int unit = near.units[i];
        Point at = play->units[unit].at;
        present[unit_side(play, unit)] |=
            tw_can_hold(game, unit) &&
            (point_within(at, z->centre, range) || game_in_zone(game, zone, at));
    }
    return present[0] == present[1] ? NONE : present[1];
}

void tw_marker_place(Play *play, const Effect *effect) {
    const MarkerArgs *args = effect->args;
    Battle *battle = tw_battle(play);
    int bearer = battle->marker_bearer;
    battle->marker_in_play = true;
    battle->marker_bearer = NONE;
    if (bearer != NONE) tw_octet_worth(play, bearer);
    battle->marker_zone = (int16_t)args->zone;
    battle->marker_points = args->points;
    battle->marker = play->game->zones[args->zone].centre;
    LOG(play, TW_SCN_10, NONE, "The marker lies at %s",
        game_point(play->game, battle->marker).text);
}

Point tw_marker_at(const Play *play) {
    const Battle *battle = tw_battle(play);
    return battle->marker_bearer == NONE ? battle->marker : play->units[battle->marker_bearer].at;
}

void tw_marker_update(Play *play, int unit) {
    Battle *battle = tw_battle(play);
    if (!battle->marker_in_play) return;
    if (battle->marker_bearer != NONE && !unit_alive(play, battle->marker_bearer)) {
        battle->marker = tw_marker_at(play);
        battle->marker_bearer = NONE;
        LOG(play, TW_SCN_10, NONE, "The marker falls at %s",
            game_point(play->game, battle->marker).text);
    }
    if (unit == NONE || battle->marker_bearer != NONE || !unit_on_board(play, unit) ||
        !tw_kit(play->game, unit)->infantry ||
        !point_within(play->units[unit].at, battle->marker, tw_params(play->game)->marker_range)) {
        return;
    }
    battle->marker_bearer = (int16_t)unit;
    battle->marker_turn = (int16_t)play->state->turn;
    battle->marker_zone = NONE;
    tw_octet_worth(play, unit);
    RULE(play, TW_SCN_10, unit, "picks up the marker");
}

bool tw_bears_marker(const Play *play, int unit) {
    int bearer = tw_battle(play)->marker_bearer;
    return bearer != NONE && (bearer == unit || play->units[bearer].carrier == unit);
}

static bool brings_marker_home(const Play *play, int unit, Point at) {
    return tw_bears_marker(play, unit) &&
           game_in_zone(play->game, tw_force(play->game, unit_side(play, unit))->home, at);
}

bool tw_may_leave(const Play *play, int unit, Point at) {
    return unit_exit_zone(play, unit, at) != NONE || brings_marker_home(play, unit, at);
}

void tw_leave(Play *play, int unit) {
    Battle *battle = tw_battle(play);
    if (brings_marker_home(play, unit, play->units[unit].at)) {
        battle->marker_in_play = false;
        battle->marker_bearer = NONE;
        play->state->bonus_points[unit_side(play, unit)] += battle->marker_points;
        RULE(play, TW_SCN_10, unit, "carries the marker off the table");
    }
    unit_exit(play, unit);
}
