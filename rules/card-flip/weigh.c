/* What the kernel's survey cannot know: loads, bridges, rivers, armour and melee. */
#include "choosing.h"

enum { FORD_HASTE = 4 };

/* A loaded transport goes by what it carries, and all of that is at risk. */
static void weigh_load(CfChoosing *c) {
    const Play *play = c->play;
    Survey *survey = &c->survey;
    int32_t load = 0;
    for (EACH_RIDER(play, c->unit, r)) {
        load += unit_worth(play, r);
        if (play->game->units[r].master != NONE) continue;
        survey->intent = intent_of(play, r, survey->from);
        survey->intent.mobility = c->info->drive;
        survey->intent.pace = c->info->move;
        survey->intent.stake /= 2;
        intent_measure(play, &survey->intent, survey->from);
    }
    if (load == 0) return;
    for (int i = 0; i < survey->contact_count; i++)
        survey->contacts[i].take =
            int_scale(survey->contacts[i].take, survey->worth + load, int_max(survey->worth, 1));
    survey->worth += load;
    survey->crowd = int_max(survey->crowd, 50);
}

static bool bridge_is_blocked(const CfChoosing *c) {
    const Play *play = c->play;
    const Intent *intent = &c->survey.intent;
    if (play->state->measures[CF_BRIDGE_WRECKS] == 0) return false;
    const Route *route = play->game->routes[intent->mobility][intent->zone];
    if (!(table_route_ground(route, c->survey.from) & cf_charts(play->game)->bridge)) return false;
    for (int u = cf_state(play)->last_wreck; u != NONE; u = cf_troop(play, u)->earlier_wreck) {
        if (!cf_troop(play, u)->on_bridge) continue;
        Point wreck = play->units[u].at;
        Dist beyond = game_route_cost(play->game, intent->mobility, intent->zone, wreck);
        if (beyond > 0 && beyond < intent->cost &&
            point_dist(c->survey.from, wreck) / 2 + beyond <= intent->cost + INCH)
            return true;
    }
    return false;
}

/* Another way round: by the ford, or through the river. */
static void choose_route(CfChoosing *c) {
    const Game *game = c->play->game;
    Intent *intent = &c->survey.intent;
    if (game->mobility_count == CF_DRIVES || intent->zone == NONE) return;
    if (intent->task != CF_TASK_FORD && !c->troop->wet && !bridge_is_blocked(c)) return;
    if (game_route_cost(game, intent->mobility + CF_DRIVES, intent->zone, c->survey.from) ==
        DIST_NEVER)
        return;
    intent->mobility += CF_DRIVES;
    intent_measure(c->play, intent, c->survey.from);
}

/* Only the stands that are in the zone, and dry, count toward holding it (CF-SET-4). */
static inline void weigh_footing(const CfChoosing *c, Option *option) {
    const Game *game = c->play->game;
    const Intent *intent = &c->survey.intent;
    if (intent->aim != AIM_REACH || c->info->stand_count < 2 ||
        !game_in_zone(game, intent->zone, option->to))
        return;
    Dist step = cf_params(game)->stand_spacing;
    if (game_deep_in_zone(game, intent->zone, option->to, step)) return;
    int outside = 0;
    for (int corner = 0; corner < 4; corner++) {
        outside += !game_in_zone(
            game, intent->zone,
            point_add(option->to, (Point){corner & 1 ? step : -step, corner & 2 ? step : -step}));
    }
    option->feature[FEATURE_OBJECTIVE] -=
        intent->stake * outside / (intent->moves_left == 0 ? 6 : 40);
}

static bool ends_wet(const Game *game, Point at) {
    return table_terrain_among(game->board, at, cf_charts(game)->river) &&
           mobility_cost(&cf_charts(game)->dry_shod, table_terrain_at(game->board, at)) ==
               COST_BARRED;
}

static bool crosses_river(const CfChoosing *c) {
    const Game *game = c->play->game;
    const Intent *intent = &c->survey.intent;
    /* Where a goal takes in both banks, the far one is worth wading for once the bridge is blocked.
     */
    if (c->play->state->measures[CF_BRIDGE_WRECKS] > 0 &&
        !cf_state(c->play)->defends[unit_side(c->play, c->unit)])
        return true;
    if (intent->zone == NONE) return intent->aim == AIM_FIGHT && c->survey.prey == NONE;
    return table_route_ground(game->routes[intent->mobility][intent->zone], c->survey.from) &
           cf_charts(game)->river;
}

static void weigh_river(const CfChoosing *c, Option *option) {
    const Game *game = c->play->game;
    const CfParams *p = cf_params(game);
    const Intent *intent = &c->survey.intent;
    if (ends_wet(game, option->to) && intent->aim == AIM_REACH &&
        game_in_zone(game, intent->zone, option->to))
        option->feature[FEATURE_OBJECTIVE] -= intent->stake * (intent->moves_left == 0 ? 4 : 1) / 4;
    if (c->troop->wet) return;
    /* A river is for getting across: nobody wades in, to be slow and in the open, for a better
     * shot. */
    if (!crosses_river(c))
        option->feature[FEATURE_RISK] += 2 * (c->survey.worth + option->feature[FEATURE_DAMAGE]);
    if (p->current == 0) return;
    bool near_edge =
        !table_contains(game->board, point_step(option->to, p->current_bearing, 4 * p->current));
    option->feature[FEATURE_RISK] += c->survey.worth / (near_edge ? 8 : 40);
}

/* Armour is thinner behind, and a tank ends facing the way that it went. */
static void weigh_facing(const CfChoosing *c, Option *option) {
    const Survey *survey = &c->survey;
    if (survey->nearest == NONE || option->feature[FEATURE_RISK] == 0) return;
    Point threat = point_sub(survey->contacts[survey->nearest].at, option->to);
    if (point_dot(threat, point_sub(option->to, survey->from)) < 0)
        option->feature[FEATURE_RISK] *= 2;
}

void cf_choosing_open(CfChoosing *c, const Play *play, int unit, Options *options) {
    c->play = play;
    c->unit = unit;
    c->info = cf_unit(play->game, unit);
    c->troop = cf_troop(play, unit);
    c->options = options;
    c->move_count = 0;
    Point from = play->units[unit].at;
    survey_open(&c->survey, play, unit, from);
    /* Fire here is deadly, and an enemy may move before it shoots. */
    c->survey.crowd = c->survey.crowd * 9 / 5;
    bool hunts_tanks =
        cf_is_anti_tank(c->info->special) && c->troop->figures[c->info->stand_count - 1] > 0;
    for (Contact *contact = c->survey.contacts;
         contact < c->survey.contacts + c->survey.contact_count; contact++) {
        if (cf_troop(play, contact->unit)->prone && !contact->dealt->ignores_cover)
            contact->deal /= 2;
        /* Its own side knows of its anti-tank weapon. */
        if (cf_unit(play->game, contact->unit)->armour == CF_SOFT || !hunts_tanks) continue;
        contact->dealt = &cf_charts(play->game)->tank_hunting;
        contact->deal = contact->left;
        if (c->survey.prey == NONE) c->survey.prey = (int)(contact - c->survey.contacts);
    }
    /* Under orders to ford, it presses on whatever the clock says. */
    if (c->survey.intent.task == CF_TASK_FORD) c->survey.intent.pace /= FORD_HASTE;
    Dist allowance = cf_allowance(play, unit);
    cf_ground(play, unit, from, allowance - int_min(c->troop->behind, allowance), false,
              &c->ground);
    if (play->units[unit].riders > 0) weigh_load(c);
    choose_route(c);
}

void cf_weigh_standing(const CfChoosing *c, Option *option) {
    weigh_footing(c, option);
    if (c->troop->wet) weigh_river(c, option);
    if (c->troop->prone) option->feature[FEATURE_RISK] = option->feature[FEATURE_RISK] * 2 / 3;
    if (!c->play->units[c->unit].known && option->kind == CF_STAND)
        option->feature[FEATURE_RISK] /= 2;
    /* Unlimbering takes the gun's turn. */
    if (c->info->role == CF_GUN && option->kind == CF_DISMOUNT) option->feature[FEATURE_DAMAGE] = 0;
}

/* The enemy that it kills will not fire back; its own dead are as good as enemy kills. */
static void weigh_charge(const CfChoosing *c, Option *option) {
    int32_t taken;
    option->target = (int16_t)option->arg[0];
    cf_melee_expect(c->play, c->unit, option->target, &option->feature[FEATURE_DAMAGE], &taken);
    option->feature[FEATURE_RISK] = option->feature[FEATURE_RISK] / 2 + taken;
    option->feature[FEATURE_DAMAGE] -= taken / 2;
}

void cf_weigh_move(const CfChoosing *c, const Move *move, Option *option) {
    if (option->kind == CF_CHARGE) weigh_charge(c, option);
    if (move->touched & cf_charts(c->play->game)->river) weigh_river(c, option);
    if (c->info->armour != CF_SOFT && option->kind == CF_MOVE) weigh_facing(c, option);
    weigh_footing(c, option);
}
