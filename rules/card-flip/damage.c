/* What a hit does: dice for figures, result cards for vehicles. */
#include "state.h"

void cf_wreck(Play *play, int unit, int by, int clause) {
    const Game *game = play->game;
    CfTroop *troop = cf_troop(play, unit);
    if (play->units[unit].riders > 0) RULE(play, CF_IND_5, unit, "takes its load with it");
    troop->wreck = true;
    troop->earlier_wreck = cf_state(play)->last_wreck;
    cf_state(play)->last_wreck = (int16_t)unit;
    troop->on_bridge =
        table_terrain_among(game->board, play->units[unit].at, cf_charts(game)->bridge) != 0;
    unit_destroy(play, unit, by, clause);
    if (!troop->on_bridge) return;
    play->state->measures[CF_BRIDGE_WRECKS]++;
    RULE(play, CF_GLUB_4, unit, "burns on the bridge, and blocks it");
}

static void explode(Play *play, int vehicle, int by) {
    Disc blast = {play->units[vehicle].at, cf_params(play->game)->explosion_radius};
    Nearby nearby;
    cf_units_about(play, blast, &nearby);
    for (int i = 0; i < nearby.count; i++) {
        int u = nearby.units[i];
        const CfUnit *info = cf_unit(play->game, u);
        if (!unit_on_board(play, u) || info->vehicle) continue;
        int caught = 0;
        for (unsigned set = cf_stands_within(play, u, blast); set; set &= set - 1, caught++)
            cf_hit_stand(play, u, __builtin_ctz(set));
        if (caught > 0)
            LOG(play, CF_CARD_1, u, "has %d stand%s hit by the explosion", caught,
                caught == 1 ? "" : "s");
        cf_settle_losses(play, u, by, CF_CARD_1);
    }
}

/* CF-CARD-2: results queue in the order drawn, one to a turn from the next. */
static void enqueue(Play *play, CfTroop *troop, CfResult result) {
    if (!troop->forced) troop->forced_turn = (uint8_t)(play->state->turn + 1);
    int shift = 0;
    while (shift < 64 && troop->forced >> shift) shift += 4;
    if (shift < 64) troop->forced |= (uint64_t)result << shift;
}

void cf_hit_vehicle(Play *play, int unit, int cards, int by) {
    static const char *const words[] = {"destroyed",
                                        "blows up",
                                        "immobile for good",
                                        "its MG is lost",
                                        "halts next turn",
                                        "dazed: no move or fire next turn",
                                        "reverses next turn",
                                        "swerves right next turn",
                                        "swerves left next turn"};
    CfTroop *troop = cf_troop(play, unit);
    bool destroyed = false;
    bool explodes = false;
    Deck deck;
    deck_shuffle(&deck, 1, 0);
    play_use(play, CF_CARD_2);
    while (cards-- > 0) {
        int rank = deck_draw(&deck, &play->dice).rank;
        CfResult result = (CfResult)cf_params(play->game)->result_cards.at[rank - 2];
        RULE(play, CF_CARD_1, unit, "draws result card %s: %s", card_rank_name(rank),
             words[result]);
        destroyed |= result <= CF_EXPLODES;
        explodes |= result == CF_EXPLODES;
        troop->immobile |= result == CF_IMMOBILE;
        troop->mg_lost |= result == CF_MG_LOST;
        if (result >= CF_HALT) enqueue(play, troop, result);
    }
    if (troop->mg_lost && cf_unit(play->game, unit)->weapon == CF_UNARMED)
        play->units[unit].vigour = 0;
    if (destroyed) cf_wreck(play, unit, by, CF_CARD_1);
    if (explodes) explode(play, unit, by);
}

/* CF-CARD-2: one that runs into a river or off the table is lost. */
static void career(Play *play, int unit, int bearing, Dist allowance) {
    const Game *game = play->game;
    Point from = play->units[unit].at;
    Point far =
        point_step(from, bearing, int_scale(allowance, cf_params(game)->road_percent, 100) + INCH);
    CfGround ground;
    Walk walk;
    cf_ground(play, unit, from, allowance, true, &ground);
    table_walk_straight(&ground.walker, from, far, allowance, &walk);
    unit_move(play, unit, walk.end);
    LOG_PATH(play, CF_CARD_1, unit, walk.points, walk.count, "is forced %.1f\" to %s",
             dist_inches(point_dist(from, walk.end)), game_point(game, walk.end).text);
    bool drowned = walk.why == WALK_BARRED &&
                   table_crossed(game->board, walk.end, point_toward(walk.end, far, INCH / 2),
                                 cf_charts(game)->river);
    if (drowned || walk.why == WALK_EDGE) {
        RULE(play, CF_CARD_2, unit, "%s",
             drowned ? "careers into the river" : "careers off the table");
        play->state->measures[CF_DRIVEN_INTO_RIVER] += drowned;
        unit_destroy(play, unit, NONE, CF_CARD_2);
        return;
    }
    cf_stir(play, unit);
    cf_look_round(play, unit);
}

void cf_obey_result(Play *play, int unit) {
    CfTroop *troop = cf_troop(play, unit);
    Unit *self = &play->units[unit];
    int result = cf_forced(play, unit);
    Dist allowance = cf_allowance(play, unit);
    troop->forced >>= 4;
    troop->forced_turn = (uint8_t)(play->state->turn + 1);
    troop->stalled = true;
    if (result == CF_DAZED || result == CF_HALT || troop->immobile) {
        LOG(play, CF_CARD_1, unit, "%s",
            result == CF_DAZED ? "is dazed, and can do nothing" : "cannot move");
    } else if (result == CF_REVERSE) {
        career(play, unit, self->facing + 180,
               allowance * cf_params(play->game)->reverse_percent / 100);
    } else {
        self->facing = (int16_t)((self->facing + (result == CF_RIGHT ? 90 : 270)) % 360);
        career(play, unit, self->facing, allowance);
    }
}
