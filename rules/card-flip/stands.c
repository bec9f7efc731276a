/* A unit's stands keep to a square about its centre, until a river or Banzai strings them out. */
#include "state.h"

/* A stand farther than this from its unit's centre neither fires nor draws direct fire. */
enum { STRAGGLING = 6 * INCH };

static bool is_special(const CfUnit *unit, int stand) {
    return unit->special != CF_UNARMED && stand == unit->stand_count - 1;
}

Point cf_stand_at(const Play *play, int unit, int stand) {
    const Game *game = play->game;
    const CfTroop *troop = cf_troop(play, unit);
    if (troop->scattered) return troop->stands[stand];
    const CfCharts *charts = cf_charts(game);
    Point centre = play->units[unit].at;
    Point at = table_clamp(game->board, point_add(centre, charts->units[unit].slots[stand]));
    /* On a bank or a bridge the square closes up. */
    bool wet = charts->river && table_terrain_among(game->board, at, charts->river) &&
               mobility_cost(&charts->dry_shod, table_terrain_at(game->board, at)) == COST_BARRED;
    return wet ? centre : at;
}

bool cf_stand_on_table(const Play *play, int unit, int stand) {
    const CfTroop *troop = cf_troop(play, unit);
    return troop->figures[stand] > 0 &&
           (troop->special_out || !is_special(cf_unit(play->game, unit), stand));
}

int cf_stands_present(const Play *play, int unit, int stands[CF_MOST_STANDS]) {
    CfFigures figures = cf_figures_present(play, unit);
    int count = 0;
    for (int s = 0, last = cf_unit(play->game, unit)->stand_count; s < last; s++) {
        stands[count] = s;
        count += figures.on[s] > 0;
    }
    return count;
}

CfFigures cf_figures_present(const Play *play, int unit) {
    const CfUnit *info = cf_unit(play->game, unit);
    const CfTroop *troop = cf_troop(play, unit);
    CfFigures figures;
    memcpy(figures.on, troop->figures, sizeof figures.on);
    if (info->special != CF_UNARMED && !troop->special_out) figures.on[info->stand_count - 1] = 0;
    for (int s = 0; troop->scattered && s < info->stand_count; s++) {
        if (figures.on[s] && !point_within(troop->stands[s], play->units[unit].at, STRAGGLING))
            figures.on[s] = 0;
    }
    return figures;
}

unsigned cf_stands_within(const Play *play, int unit, Disc disc) {
    const CfUnit *info = cf_unit(play->game, unit);
    const CfTroop *troop = cf_troop(play, unit);
    Point centre = play->units[unit].at;
    Dist spread = 2 * cf_params(play->game)->stand_spacing;
    const Board *board = play->game->board;
    /* Away from the table's edge, a stand in formation is at its slot or else at the centre. */
    bool by_slot = !troop->scattered && !point_within(centre, disc.centre, disc.radius) &&
                   table_contains(board, point_sub(centre, (Point){spread, spread})) &&
                   table_contains(board, point_add(centre, (Point){spread, spread}));
    Point offset = point_sub(disc.centre, centre);
    unsigned within = 0;
    for (int s = 0; s < info->stand_count; s++) {
        if (troop->figures[s] == 0 ||
            (by_slot && !point_within(info->slots[s], offset, disc.radius)))
            continue;
        if (cf_stand_on_table(play, unit, s) &&
            point_within(cf_stand_at(play, unit, s), disc.centre, disc.radius))
            within |= 1U << s;
    }
    return within;
}

void cf_units_about(const Play *play, Disc disc, Nearby *nearby) {
    const CfParams *p = cf_params(play->game);
    disc.radius += int_max(2 * p->stand_spacing, p->vehicle_size);
    units_near(play, NONE, disc, nearby);
    for (int u = cf_state(play)->last_scattered; u != NONE;
         u = cf_troop(play, u)->earlier_scattered) {
        if (cf_troop(play, u)->scattered && unit_on_board(play, u) && !nearby_has(nearby, u))
            nearby->units[nearby->count++] = (int16_t)u;
    }
}

void cf_scatter(Play *play, int unit) {
    CfTroop *troop = cf_troop(play, unit);
    if (troop->scattered) return;
    for (int s = 0; s < cf_unit(play->game, unit)->stand_count; s++)
        troop->stands[s] = cf_stand_at(play, unit, s);
    troop->scattered = true;
    if (troop->listed) return;
    troop->listed = true;
    troop->earlier_scattered = cf_state(play)->last_scattered;
    cf_state(play)->last_scattered = (int16_t)unit;
}

void cf_recentre(Play *play, int unit) {
    const CfTroop *troop = cf_troop(play, unit);
    int count = cf_unit(play->game, unit)->stand_count;
    int64_t least = INT64_MAX;
    for (int s = 0; s < count; s++) {
        if (!cf_stand_on_table(play, unit, s)) continue;
        int64_t spread = 0;
        for (int other = 0; other < count; other++) {
            if (cf_stand_on_table(play, unit, other))
                spread += point_dist(troop->stands[s], troop->stands[other]);
        }
        if (spread >= least) continue;
        least = spread;
        unit_move(play, unit, troop->stands[s]);
    }
}

void cf_settle_losses(Play *play, int unit, int by, int clause) {
    CfTroop *troop = cf_troop(play, unit);
    const CfUnit *info = cf_unit(play->game, unit);
    CfFigures all;
    memcpy(all.on, troop->figures, sizeof all.on);
    int figures = cf_figures_total(all);
    if (figures == play->units[unit].strength) return;
    /* A special that has no stand left to appear by is lost with the rest (CF-FIRE-11). */
    if (figures == 1 && info->special != CF_UNARMED && !troop->special_out &&
        troop->figures[info->stand_count - 1] == 1) {
        figures = troop->figures[info->stand_count - 1] = 0;
    }
    for (int s = 0; troop->wet && s < info->stand_count; s++) {
        if (troop->figures[s] == 0) troop->wet &= (uint16_t) ~(1U << s);
    }
    if (unit_hurt(play, unit, play->units[unit].strength - figures, by, clause) ||
        !troop->scattered)
        return;
    if (cf_figures_total(cf_figures_present(play, unit)) == 0) cf_recentre(play, unit);
}

/* Passengers, and men in the river, hold nothing. */
static int figures_in(const Play *play, int unit, int zone) {
    const Game *game = play->game;
    const CfUnit *info = cf_unit(game, unit);
    const CfTroop *troop = cf_troop(play, unit);
    const Zone *z = &game->zones[zone];
    Point at = play->units[unit].at;
    Dist spread = 2 * cf_params(game)->stand_spacing;
    if (!troop->scattered && (at.x < z->low.x - spread || at.x > z->high.x + spread ||
                              at.y < z->low.y - spread || at.y > z->high.y + spread))
        return 0;
    bool centred = game_in_zone(game, zone, at);
    if (info->vehicle) return centred ? cf_params(game)->vehicle_holds_as : 0;
    if (!troop->scattered && game_deep_in_zone(game, zone, at, spread))
        return cf_figures_total(cf_figures_present(play, unit));
    int figures = 0;
    for (int s = 0; s < info->stand_count; s++) {
        if (!cf_stand_on_table(play, unit, s) || troop->wet >> s & 1) continue;
        /* In formation it is at its slot or at the centre, and often it matters not which. */
        bool inside = game_in_zone(game, zone,
                                   troop->scattered
                                       ? troop->stands[s]
                                       : table_clamp(game->board, point_add(at, info->slots[s])));
        if (inside != centred && !troop->scattered)
            inside = game_in_zone(game, zone, cf_stand_at(play, unit, s));
        figures += inside ? troop->figures[s] : 0;
    }
    return figures;
}

int cf_holder(const Play *play, int zone) {
    int figures[SIDES] = {0, 0};
    Nearby nearby;
    cf_units_about(play, zone_bound(&play->game->zones[zone], 2), &nearby);
    for (int i = 0; i < nearby.count; i++)
        figures[unit_side(play, nearby.units[i])] += figures_in(play, nearby.units[i], zone);
    return figures[0] == figures[1] ? NONE : figures[1] > figures[0];
}
