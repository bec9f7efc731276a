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

/* Its own side knows of its anti-tank weapon. */
static void weigh_tank_hunting(CfChoosing *c) {
    Survey *survey = &c->survey;
    for (int i = 0; i < survey->contact_count; i++) {
        Contact *contact = &survey->contacts[i];
        if (cf_unit(c->play->game, contact->unit)->armour == CF_SOFT) continue;
        contact->dealt = &cf_charts(c->play->game)->tank_hunting;
        contact->deal = contact->left;
        if (survey->prey == NONE) survey->prey = i;
    }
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

static void weigh_river(CfChoosing *c, int lane) {
    const Game *game = c->play->game;
    const CfParams *p = cf_params(game);
    const Intent *intent = &c->survey.intent;
    int32_t(*feature)[LANES] = c->spots.feature;
    Point to = spots_at(&c->spots, lane);
    if (intent->aim == AIM_REACH && game_in_zone(game, intent->zone, to) && ends_wet(game, to))
        feature[FEATURE_OBJECTIVE][lane] -= intent->stake * (intent->moves_left == 0 ? 4 : 1) / 4;
    if (c->troop->wet) return;
    /* A river is for getting across: nobody wades in, to be slow and in the open, for a better
     * shot. */
    if (!crosses_river(c))
        feature[FEATURE_RISK][lane] += 2 * (c->survey.worth + feature[FEATURE_DAMAGE][lane]);
    if (p->current == 0) return;
    bool near_edge =
        !table_contains(game->board, point_step(to, p->current_bearing, 4 * p->current));
    feature[FEATURE_RISK][lane] += c->survey.worth / (near_edge ? 8 : 40);
}

/* Armour is thinner behind, and a tank ends facing the way that it went. */
static void weigh_facing(CfChoosing *c) {
    const Survey *survey = &c->survey;
    if (survey->nearest == NONE) return;
    Point threat = survey->contacts[survey->nearest].at;
    for (int lane = FAN_AHEAD; lane < LANES - (c->backward != 0); lane++) {
        Point to = spots_at(&c->spots, lane);
        c->spots.feature[FEATURE_RISK][lane] <<=
            point_dot(point_sub(threat, to), point_sub(to, survey->from)) < 0;
    }
}

void cf_choosing_open(CfChoosing *c, const Play *play, int unit, Options *options) {
    c->play = play;
    c->unit = unit;
    c->info = cf_unit(play->game, unit);
    c->troop = cf_troop(play, unit);
    c->options = options;
    Point from = play->units[unit].at;
    survey_open(&c->survey, play, unit, from);
    /* Only the stands that are in a zone count toward holding it (CF-SET-4). */
    if (c->info->stand_count > 1) c->survey.spread = cf_params(play->game)->stand_spacing;
    if (cf_is_anti_tank(c->info->special) && c->troop->figures[c->info->stand_count - 1] > 0)
        weigh_tank_hunting(c);
    /* Under orders to ford, it presses on whatever the clock says. */
    if (c->survey.intent.task == CF_TASK_FORD) c->survey.intent.pace /= FORD_HASTE;
    cf_ground(play, unit, from, cf_allowance_left(play, unit), false, &c->ground);
    if (play->units[unit].riders > 0) weigh_load(c);
    choose_route(c);
}

static void weigh_standing(CfChoosing *c) {
    const Unit *self = &c->play->units[c->unit];
    int32_t *risk = &c->spots.feature[FEATURE_RISK][FAN_HERE];
    if (c->troop->wet) weigh_river(c, FAN_HERE);
    if (c->troop->prone) *risk = *risk / 3;
    if (!self->known && self->status != UNIT_CARRIED) *risk /= 2;
    /* Unlimbering takes the gun's turn. */
    if (c->info->role == CF_GUN && self->status == UNIT_CARRIED)
        c->spots.feature[FEATURE_DAMAGE][FAN_HERE] = 0;
}

/* The enemy that it kills will not fire back; its own dead are as good as enemy kills. */
static void weigh_charge(CfChoosing *c, int lane) {
    int32_t dealt, taken;
    cf_melee_expect(c->play, c->unit, c->foes[lane], &dealt, &taken);
    c->spots.target[lane] = c->foes[lane];
    c->spots.feature[FEATURE_RISK][lane] = c->spots.feature[FEATURE_RISK][lane] / 2 + taken;
    c->spots.feature[FEATURE_DAMAGE][lane] = dealt - taken / 2;
}

void cf_weigh(CfChoosing *c) {
    survey_rate_spots(&c->survey, 100, &c->spots);
    weigh_standing(c);
    for (unsigned set = c->charging & c->spots.open; set; set &= set - 1)
        weigh_charge(c, __builtin_ctz(set));
    for (unsigned set = c->fording & c->spots.open; set; set &= set - 1)
        weigh_river(c, __builtin_ctz(set));
    if (c->info->armour != CF_SOFT) weigh_facing(c);
}

void cf_weigh_again(CfChoosing *c, int lane) {
    Option option;
    intent_rate(c->play, &c->survey.intent, spots_at(&c->spots, lane), &option);
    c->spots.feature[FEATURE_PROGRESS][lane] = option.feature[FEATURE_PROGRESS];
    c->spots.feature[FEATURE_OBJECTIVE][lane] = option.feature[FEATURE_OBJECTIVE];
    if (c->fording >> lane & 1) weigh_river(c, lane);
}
