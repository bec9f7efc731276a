/* Pick-up games. Each side's listed units are its collection; the loader has held that to
 * CF-ORG-1, so whatever is bought from it is legal. */
#include "sim/ai/deploy.h"
#include "state.h"

static void roll_budgets(Play *play, int budgets[SIDES]) {
    const CfParams *p = cf_params(play->game);
    play_stream(play, NONE, CF_DICE_BUDGET);
    for (;;) {
        for (int side = 0; side < SIDES; side++) {
            budgets[side] = p->budget_multiple * dice_sum(&play->dice, p->budget_dice, 6);
            RULE(play, CF_SET_1, NONE, "%s has %d points to spend", play->game->sides[side].name,
                 budgets[side]);
        }
        if (budgets[0] != budgets[1]) return;
        RULE(play, CF_SET_3, NONE, "equal budgets are rolled again");
    }
}

/* Each further copy of an entry tempts less, and so do guns for those who must attack. */
static int32_t appeal(const Play *play, int unit, Rng *whim) {
    const UnitInfo *info = &play->game->units[unit];
    CfRole role = cf_unit(play->game, unit)->role;
    bool defends = cf_state(play)->defends[info->side];
    int32_t worth = info->ability.worth;
    if (role == CF_TRANSPORT) worth = defends ? worth / 2 : worth * 2;
    if (role == CF_GUN && !defends) worth /= 2;
    return int_scale(worth * 100 / int_max(info->points, 50), rng_between(whim, 70, 130),
                     100 + 20 * info->copy);
}

/* `acted` marks what has been bought. A side buys until it can afford nothing more. */
static void buy(Play *play, int side, int32_t funds) {
    const Game *game = play->game;
    const Side *own = &game->sides[side];
    Decision decision = {CF_BUY, side, NONE, 0};
    Rng whim = play_whim(play, &decision);
    /* The next copy of each entry that it can afford. */
    Options options;
    options.count = 0;
    int32_t dearest = 0;
    for (int u = own->first;;) {
        for (int i = options.count - 1; funds < dearest && i >= 0; i--) {
            if (game->units[options.at[i].target].points > funds)
                options.at[i] = options.at[--options.count];
        }
        for (; u < own->end && options.count < MAX_OPTIONS; u++) {
            const UnitInfo *info = &game->units[u];
            if (info->copy > 0 || info->master != NONE || info->points > funds) continue;
            dearest = int_max(dearest, info->points);
            options_add(&options, CF_PICK, u, info->at)->feature[FEATURE_SUPPORT] =
                appeal(play, u, &whim);
        }
        if (options.count == 0) break;
        Option *pick = &options.at[play_ask(play, &decision, &options, &whim) - options.at];
        int unit = pick->target;
        int next = int_max(unit, game->units[unit].attendant) + 1;
        if (next < own->end && game->units[next].copy > 0) {
            pick->target = (int16_t)next;
            pick->feature[FEATURE_SUPPORT] = appeal(play, next, &whim);
        } else {
            *pick = options.at[--options.count];
        }
        cf_troop(play, unit)->acted = true;
        funds -= game->units[unit].points;
        LOG(play, CF_PTS_1, unit, "is bought for %g, leaving %g", game->units[unit].points / 100.0,
            funds / 100.0);
    }
    for (int u = own->first; u < own->end; u++) {
        int buyer = game->units[u].master == NONE ? u : game->units[u].master;
        if (!cf_troop(play, buyer)->acted) unit_omit(play, u);
    }
}

/* The attacker's transports take the guns first, then the rest. */
static void load_up(Play *play, const Side *own) {
    static const CfRole turns[] = {CF_GUN, CF_WEAPONS, CF_INFANTRY};
    int truck = own->first;
    for (int i = 0; i < COUNT_OF(turns); i++) {
        for (int u = own->first; u < own->end; u++) {
            if (cf_unit(play->game, u)->role != turns[i] || play->units[u].status != UNIT_WAITING)
                continue;
            while (truck < own->end &&
                   (cf_unit(play->game, truck)->role != CF_TRANSPORT || !unit_alive(play, truck)))
                truck++;
            if (truck == own->end) return;
            unit_board(play, u, truck);
            if (play->game->units[u].attendant != NONE)
                unit_board(play, play->game->units[u].attendant, truck);
            truck++;
        }
    }
}

/* An edge is as good as its march to the objective is short. */
static int pick_edge(Play *play, int attacker) {
    const Game *game = play->game;
    const Side *own = &game->sides[attacker];
    Decision decision = {CF_PICK_EDGE, attacker, NONE, 0};
    Rng whim = play_whim(play, &decision);
    Options options;
    options.count = 0;
    for (int edge = 0; edge < EDGE_COUNT; edge++) {
        Option *option = options_add(&options, CF_PICK, NONE, game->zones[edge].centre);
        Dist march =
            own->goal_count ? game_route_cost(game, CF_FOOT, own->goals[0].zone, option->to) : 0;
        option->arg[0] = edge;
        option->feature[FEATURE_PROGRESS] = rng_below(&whim, 12) - march / INCH;
    }
    return play_ask(play, &decision, &options, &whim)->arg[0];
}

void cf_pick_up(Play *play) {
    const Game *game = play->game;
    CfState *state = cf_state(play);
    int budgets[SIDES];
    roll_budgets(play, budgets);
    int attacker = budgets[1] > budgets[0];
    const Side *defender = &game->sides[side_other(attacker)];
    state->defends[attacker] = false;
    state->defends[side_other(attacker)] = true;
    state->entry = (int8_t)pick_edge(play, attacker);
    LOG(play, CF_SET_1, NONE, "%s attacks, from the %s", game->sides[attacker].name,
        game->zones[state->entry].name);
    for (int side = 0; side < SIDES; side++) buy(play, side, budgets[side] * 100);
    load_up(play, &game->sides[attacker]);
    for (int u = defender->first; u < defender->end; u++) {
        if (!unit_alive(play, u)) continue;
        Point at =
            deploy_choose(play, u, &cf_charts(game)->defences[(state->entry + 2) % EDGE_COUNT]);
        unit_place(play, u, at, point_bearing(at, game->zones[state->entry].centre));
        RULE(play, CF_SET_2, u, "deploys at %s", game_point(game, at).text);
    }
}
