/* What a unit may do with its card. Targets are named afterwards, from where it ends. */
#include "sim/ai/survey.h"
#include "state.h"

enum { FOOT_MOVES = 4, VEHICLE_MOVES = 4, POSTED_MOVES = 2, RIDE_WORTH = 150, FORD_HASTE = 4 };

typedef struct Choosing {
    const Play *play;
    int unit;
    const CfUnit *info;
    const CfTroop *troop;
    Survey survey;
    CfGround ground;
    Options *options;
} Choosing;

/* A loaded transport goes by what it carries, and all of that is at risk. */
static void weigh_load(Choosing *c) {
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

static bool bridge_is_blocked(const Choosing *c) {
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
static void choose_route(Choosing *c) {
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
static void weigh_footing(const Choosing *c, Option *option) {
    const Game *game = c->play->game;
    const Intent *intent = &c->survey.intent;
    if (intent->aim != AIM_REACH || c->info->stand_count < 2 ||
        !game_in_zone(game, intent->zone, option->to))
        return;
    Dist step = cf_params(game)->stand_spacing;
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

static bool crosses_river(const Choosing *c) {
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

static void weigh_river(const Choosing *c, Option *option) {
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
static void weigh_facing(const Choosing *c, Option *option) {
    const Survey *survey = &c->survey;
    if (survey->nearest == NONE || option->feature[FEATURE_RISK] == 0) return;
    Point threat = point_sub(survey->contacts[survey->nearest].at, option->to);
    if (point_dot(threat, point_sub(option->to, survey->from)) < 0)
        option->feature[FEATURE_RISK] *= 2;
}

static Option *offer_move(Choosing *c, int kind, const Move *move) {
    Option *option = survey_offer(&c->survey, c->options, kind, move, 100);
    if (move->touched & cf_charts(c->play->game)->river) weigh_river(c, option);
    if (c->info->armour != CF_SOFT && kind == CF_MOVE) weigh_facing(c, option);
    weigh_footing(c, option);
    return option;
}

static void offer_moves(Choosing *c, int kind, Rng *whim) {
    const Survey *survey = &c->survey;
    Move moves[SURVEY_MOVES];
    int most = survey->intent.aim == AIM_STAY ? POSTED_MOVES
               : c->info->vehicle             ? VEHICLE_MOVES
                                              : FOOT_MOVES;
    int count = survey_moves(survey, &c->ground.walker, c->ground.allowance, whim, moves, most);
    for (Move *move = moves; move < moves + count; move++) {
        if (!(move->touched & cf_charts(c->play->game)->river))
            move->end = cf_find_room(c->play, &c->ground, survey->from, move->end);
        if (point_equal(move->end, survey->from)) continue;
        Option *option = offer_move(c, kind, move);
        option->arg[0] = true;
        if (survey->intent.aim != AIM_EXIT || unit_exit_zone(c->play, c->unit, move->end) == NONE)
            continue;
        Option *leave = options_add(c->options, CF_LEAVE, NONE, move->end);
        leave->course = move->course;
        intent_rate(c->play, &survey->intent, move->end, leave);
        intent_rate_exit(&survey->intent, leave);
    }
}

/* CF-MOVE-1: half speed, with the front armour still to the enemy. */
static void offer_reverse(Choosing *c, int32_t risk) {
    const Survey *survey = &c->survey;
    if (c->info->armour == CF_SOFT || risk == 0) return;
    Dist allowance = c->ground.allowance * cf_params(c->play->game)->reverse_percent / 100;
    Course course = {point_step(survey->from, c->play->units[c->unit].facing + 180, 2 * allowance),
                     allowance, NONE, 0};
    Walk walk;
    course_walk(c->play->game, &c->ground.walker, &course, survey->from, allowance, &walk);
    if (!point_within(walk.end, survey->from, INCH))
        offer_move(c, CF_BACK_UP, &(Move){course, walk.end, walk.spent, walk.touched});
}

static void offer_charges(Choosing *c) {
    const Play *play = c->play;
    const Survey *survey = &c->survey;
    for (const Contact *contact = survey->contacts;
         contact < survey->contacts + survey->contact_count; contact++) {
        if (contact->distance > 2 * c->ground.allowance + CF_CONTACT ||
            cf_unit(play->game, contact->unit)->vehicle)
            continue;
        Course course = {point_toward(contact->at, survey->from,
                                      int_min(contact->distance, CF_CONTACT - INCH / 8)),
                         DIST_NEVER, NONE, 0};
        Walk walk;
        course_walk(play->game, &c->ground.walker, &course, survey->from, c->ground.allowance,
                    &walk);
        if (walk.touched & cf_charts(play->game)->river ||
            !point_within(cf_find_room(play, &c->ground, survey->from, walk.end), contact->at,
                          CF_CONTACT))
            continue;
        Option *option = survey_offer(survey, c->options, CF_CHARGE,
                                      &(Move){course, walk.end, walk.spent, walk.touched}, 0);
        int32_t taken;
        option->target = (int16_t)contact->unit;
        cf_melee_expect(play, c->unit, contact->unit, &option->feature[FEATURE_DAMAGE], &taken);
        /* The enemy that it kills will not fire back; its own dead are as good as enemy kills. */
        option->feature[FEATURE_RISK] = option->feature[FEATURE_RISK] / 2 + taken;
        option->feature[FEATURE_DAMAGE] -= taken / 2;
        weigh_footing(c, option);
    }
}

/* A ride is worth it when the goal is far, or out of a gun's reach, and nobody is shooting. */
static void offer_mounting(Choosing *c, const Option *standing) {
    const Play *play = c->play;
    const Game *game = play->game;
    const Survey *survey = &c->survey;
    Nearby nearby;
    units_near(play, unit_side(play, c->unit),
               (Disc){survey->from, c->ground.allowance + CF_CONTACT}, &nearby);
    for (int i = 0; i < nearby.count; i++) {
        int u = nearby.units[i];
        if (cf_unit(game, u)->role != CF_TRANSPORT || play->units[u].riders > 0 ||
            cf_troop(play, u)->immobile)
            continue;
        Point at = play->units[u].at;

        Walk walk;
        table_walk_straight(&c->ground.walker, survey->from, at, c->ground.allowance, &walk);
        if (!point_within(walk.end, at, CF_CONTACT) || walk.touched & cf_charts(game)->river)
            continue;
        Option *option = options_add(c->options, CF_MOUNT, u, at);
        memcpy(option->feature, standing->feature, sizeof option->feature);
        bool far =
            survey->intent.cost > (c->info->move ? 4 * c->info->move : game->units[c->unit].reach);
        bool quiet = standing->feature[FEATURE_RISK] + standing->feature[FEATURE_PROSPECT] == 0 &&
                     !cf_troop(play, u)->stalled;
        option->feature[FEATURE_DAMAGE] = option->feature[FEATURE_PROSPECT] =
            option->feature[FEATURE_COVER] = 0;
        option->feature[FEATURE_SUPPORT] =
            far && quiet ? 4 * RIDE_WORTH + survey->intent.stake / 2 : -WORTH;
        return;
    }
}

/* Staying aboard risks the whole unit on the transport's luck, for the ground that it will cover.
 */
static void offer_riding_on(Choosing *c) {
    const Play *play = c->play;
    const Game *game = play->game;
    const Survey *survey = &c->survey;
    int carrier = play->units[c->unit].carrier;
    const CfTroop *truck = cf_troop(play, carrier);
    Option *option = options_add(c->options, CF_STAND, NONE, survey->from);
    int danger = 0;
    for (const Contact *contact = survey->contacts;
         contact < survey->contacts + survey->contact_count; contact++) {
        const Harm *harm = game_harm(game, contact->unit, carrier);
        int share = harm_share(
            harm,
            int_max(contact->distance - game->units[contact->unit].ability.pace / 2, harm->least));
        if (share > 0 && table_sees(game->board, &game->sight, survey->from, contact->at))
            danger += share;
    }
    option->feature[FEATURE_RISK] = survey->worth * int_min(danger, 1000) / 1000;
    bool going = !truck->immobile && !truck->forced && !truck->stalled &&
                 survey->intent.moves_left > 0 && survey->intent.cost > c->info->move;
    if (c->info->role == CF_GUN && survey->intent.aim == AIM_EXIT && !truck->immobile) {
        option->feature[FEATURE_OBJECTIVE] = survey->intent.stake;
    } else if (c->info->role == CF_GUN) {
        option->feature[FEATURE_PROGRESS] =
            going && survey->intent.cost > game->units[c->unit].reach / 2 ? RIDE_WORTH
                                                                          : -RIDE_WORTH;
    } else {
        intent_rate_cost(
            &survey->intent,
            going ? int_max(survey->intent.cost - cf_unit(game, carrier)->move * 2 / 3, INCH)
                  : survey->intent.cost + INCH,
            option);
    }
}

static void offer_standing(Choosing *c, int kind, int fire) {
    Option *option = options_add(c->options, kind, NONE, c->survey.from);
    survey_rate(&c->survey, fire, option);
    weigh_footing(c, option);
    if (c->troop->wet) weigh_river(c, option);
    if (c->troop->prone) option->feature[FEATURE_RISK] = option->feature[FEATURE_RISK] * 2 / 3;
    if (!c->play->units[c->unit].known && kind == CF_STAND) option->feature[FEATURE_RISK] /= 2;
}

static void open_choosing(Choosing *c, const Play *play, int unit, Options *options) {
    c->play = play;
    c->unit = unit;
    c->info = cf_unit(play->game, unit);
    c->troop = cf_troop(play, unit);
    c->options = options;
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
    cf_ground(play, unit, from, cf_allowance(play, unit), false, &c->ground);
    if (play->units[unit].riders > 0) weigh_load(c);
    choose_route(c);
}

void cf_options(const Play *play, const Decision *decision, Rng *whim, Options *options) {
    int unit = decision->unit;
    if (decision->kind == CF_LEAD_COLUMN) {
        cf_column_options(play, unit, options);
        return;
    }
    if (decision->arg) { /* pinned to the spot by a result card */
        options_add(options, CF_STAND, NONE, play->units[unit].at);
        return;
    }
    Choosing c;
    open_choosing(&c, play, unit, options);
    c.ground.allowance -= int_min(c.troop->behind, c.ground.allowance);
    if (play->units[unit].status == UNIT_CARRIED) { /* CF-MOVE-2 */
        offer_riding_on(&c);
        offer_standing(&c, CF_DISMOUNT, c.info->role == CF_GUN ? 0 : 100);
        offer_moves(&c, CF_DISMOUNT, whim);
        return;
    }
    offer_standing(&c, CF_STAND, 100);
    if (c.survey.intent.aim == AIM_EXIT && unit_exit_zone(play, unit, c.survey.from) != NONE &&
        c.ground.allowance > 0) {
        Option *leave = options_add(options, CF_LEAVE, NONE, c.survey.from);
        leave->course = (Course){c.survey.from, 0, NONE, 0};
        intent_rate_exit(&c.survey.intent, leave);
    }
    offer_moves(&c, CF_MOVE, whim);
    if (c.info->vehicle) {
        offer_reverse(&c, options->at[0].feature[FEATURE_RISK]);
    } else if (!c.troop->scattered) {
        if (c.info->role != CF_GUN) offer_charges(&c);
        offer_mounting(&c, &options->at[0]);
    } else if (!c.troop->wet) {
        offer_charges(&c);
    }
}

void cf_observe(Play *play, int spotter) {
    const Game *game = play->game;
    int master = game->units[spotter].master;
    Point at = play->units[spotter].at;
    int enemy = units_nearest_enemy(play, unit_side(play, spotter), play->units[master].at);
    if (enemy == NONE) return;
    Point target = play->units[enemy].at;
    if (!point_within(play->units[master].at, target, game->units[master].reach) ||
        table_sees(game->board, &game->sight, at, target))
        return;

    Decision decision = {CF_OBSERVE, unit_side(play, spotter), spotter, 0};
    Rng whim = play_whim(play, &decision);
    Options options;
    Choosing c;
    options.count = 0;
    open_choosing(&c, play, spotter, &options);
    if (c.survey.intent.aim == AIM_STAY) return;
    c.survey.intent = (Intent){.aim = AIM_FIGHT,
                               .zone = NONE,
                               .toward = target,
                               .doctrine = c.survey.intent.doctrine,
                               .pace = 4 * c.info->move};
    intent_measure(play, &c.survey.intent, at);
    offer_standing(&c, CF_STAND, 0);
    offer_moves(&c, CF_MOVE, &whim);
    for (Option *option = options.at + 1; option < options.at + options.count; option++) {
        if (table_sees(game->board, &game->sight, option->to, target))
            option->feature[FEATURE_SUPPORT] = unit_worth(play, master) / 4;
    }
    const Option *option = play_ask(play, &decision, &options, &whim);
    if (option->kind == CF_MOVE) cf_move(play, spotter, &option->course, c.ground.allowance, false);
}
