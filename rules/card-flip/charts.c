/* Works out, once, what the ground costs and what the dice are likely to do. */
#include "sim/scenario/load.h"
#include "state.h"

/* Roads outrank the ground that they cross, rivers roads, and fords and bridges rivers. */
static const int8_t ranks[] = {
    [CF_ROAD] = 1, [CF_RIVER] = 2, [CF_BUILDING] = 2, [CF_FORD] = 3, [CF_BRIDGE] = 4};

/* CF-MOVE-1, CF-GLUB-3 */
static int cost_of(const CfParams *p, CfDrive drive, CfGoing going) {
    const Dist open[] = {p->foot_move, p->wheeled_move, p->tracked_move};
    const Dist rough[] = {p->foot_rough_move, p->wheeled_rough_move, p->tracked_rough_move};
    if (going == CF_OPEN) return COST_OPEN;
    if (going == CF_ROAD || going == CF_BRIDGE) return COST_OPEN * 100 / p->road_percent;
    if ((going == CF_RIVER || going == CF_BUILDING) && drive != CF_FOOT) return COST_BARRED;
    return COST_OPEN * open[drive] / (going == CF_ROUGH ? rough[drive] : p->difficult_move);
}

static void chart_terrain(Game *game, CfCharts *charts) {
    const CfParams *p = cf_params(game);
    game->sight.depth = p->woods_sight;
    for (int t = 0; t < game->terrain_types.count; t++) {
        const CfTerrain *terrain = catalog_entry(&game->terrain_types, t);
        TerrainMask bit = ((TerrainMask)1 << t) & game->board->present;
        /* CF-SPOT-3 */
        if (terrain->cover != COVER_NONE) game->cover[terrain->cover] |= bit;
        if (terrain->sight == CF_SCREENS) game->sight.veil |= bit;
        if (terrain->sight == CF_BLOCKS) game->sight.opaque |= bit;
        if (terrain->going == CF_RIVER) charts->river |= bit;
        if (terrain->going == CF_BRIDGE) charts->bridge |= bit;
        if (terrain->going == CF_BRIDGE || terrain->going == CF_ROAD) charts->road |= bit;
        for (int d = 0; d < CF_DRIVES; d++) {
            charts->walking[d].cost[t] = (uint16_t)cost_of(p, (CfDrive)d, (CfGoing)terrain->going);
            charts->walking[d].rank[t] = ranks[terrain->going];
        }
    }
}

static void chart_mobilities(Game *game, CfCharts *charts) {
    charts->wading = charts->dry_shod = charts->walking[CF_FOOT];
    game->mobility_count = charts->bridge ? 2 * CF_DRIVES : CF_DRIVES;
    for (int m = 0; m < game->mobility_count; m++)
        game->mobilities[m] = charts->walking[m % CF_DRIVES];
    for (int t = 0; t < game->terrain_types.count; t++) {
        bool river = charts->river >> t & 1;
        bool bridge = charts->bridge >> t & 1;
        if (river) charts->dry_shod.cost[t] = COST_BARRED;
        if (bridge) charts->wading.rank[t] = -1;
        for (int m = 0; m < game->mobility_count; m++) {
            /* Half of all steps in a current go nowhere. */
            if (river && cf_params(game)->current > 0) game->mobilities[m].cost[t] *= 2;
            if (bridge && m >= CF_DRIVES) game->mobilities[m].cost[t] = COST_BARRED;
        }
    }
}

/* CF-FIRE-1, CF-FIRE-2 */
static void chart_ranges(const CfParams *p, Dist *range) {
    range[CF_RIFLE] = p->rifle_range;
    range[CF_LIGHT_MG] = range[CF_LIGHT_MORTAR] = p->light_support_range;
    range[CF_LIGHT_GUN] = p->light_gun_range;
    range[CF_HEAVY_MG] = range[CF_HEAVY_MORTAR] = range[CF_HEAVY_GUN] = p->heavy_range;
    for (int special = CF_BAZOOKA; special <= CF_SNIPER; special++)
        range[special] = p->special_range;
}

static void chart_melee(CfCharts *charts) {
    for (int own = 1; own <= CF_MOST_FIGURES; own++) {
        for (int other = 1; other <= CF_MOST_FIGURES; other++) {
            int wins = 0;
            int losses = 0;
            for (int roll = 0; roll < 36; roll++) {
                wins += roll / 6 + own > roll % 6 + other;
                losses += roll / 6 + own < roll % 6 + other;
            }
            charts->melee_loss[own][other] =
                (int16_t)((wins * charts->melee_loss[own][other - 1] +
                           losses * (1000 + charts->melee_loss[own - 1][other])) /
                          (wins + losses));
        }
    }
}

/* CF-SET-2 */
static void chart_defences(Game *game, CfCharts *charts) {
    Dist w = game->board->width;
    Dist h = game->board->height;
    Dist half = cf_params(game)->defence_depth / 2;
    const Point ends[EDGE_COUNT][2] = {{{0, h - half}, {w, h - half}},
                                       {{w - half, 0}, {w - half, h}},
                                       {{0, half}, {w, half}},
                                       {{half, 0}, {half, h}}};
    for (int e = 0; e < EDGE_COUNT; e++)
        table_make_strip(game->arena, game->board, ends[e][0], ends[e][1], 2 * half,
                         &charts->defences[e]);
}

void cf_prepare(Loader *loader) {
    Game *game = loader->game;
    const CfParams *p = cf_params(game);
    CfCharts *charts = ARENA_NEW(game->arena, CfCharts, 1);
    game->charts = charts;
    game->contacts = 3; /* a fourth adds about a point to the score, and 4% to the time */
    chart_terrain(game, charts);
    chart_mobilities(game, charts);
    chart_ranges(p, charts->range);
    chart_melee(charts);
    if (p->pick_up) chart_defences(game, charts);
    for (int rank = 0; rank < p->result_cards.count; rank++) {
        int result = p->result_cards.at[rank];
        charts->card_harm += (result <= CF_EXPLODES   ? 1000
                              : result == CF_IMMOBILE ? 400
                                                      : 150) /
                             p->result_cards.count;
    }
    cf_chart_fire(game, charts);
    Dist reach = p->special_range;
    int16_t hit =
        (int16_t)(charts->card_harm *
                  int_min(p->armour_cards * int_clamp(p->infantry_hits_armour - 1, 1, 10), 10) /
                  10);
    charts->tank_hunting = (Harm){.range = {reach / 2, reach, reach}, .share = {hit, hit, hit}};
    if (p->current > 0 && charts->river) game->route_caution = 100;
    cf_muster(loader, charts);
    game->state_size = sizeof(CfState) + (size_t)game->unit_count * sizeof(CfTroop) +
                       (size_t)(charts->stand_count + CF_MOST_STANDS) * sizeof(Point);
}
