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
    if (troop->scattered) return cf_places(play, unit)[stand];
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
    int count = 0;
    for (unsigned set = cf_figures_bits(cf_figures_present(play, unit)); set; set &= set - 1)
        stands[count++] = __builtin_ctz(set);
    return count;
}

CfFigures cf_figures_close(const Play *play, int unit, CfFigures figures) {
    Disc close = {play->units[unit].at, STRAGGLING};
    unsigned behind = cf_figures_bits(figures) & ~points_within(cf_places(play, unit), close);
    for (; behind; behind &= behind - 1) figures.on[__builtin_ctz(behind)] = 0;
    return figures;
}

unsigned cf_stands_within(const Play *play, int unit, Disc disc) {
    const CfTroop *troop = cf_troop(play, unit);
    unsigned shown = cf_figures_bits(cf_figures_shown(play, unit));
    if (troop->scattered) return shown & points_within(cf_places(play, unit), disc);
    Point centre = play->units[unit].at;
    Dist spread = 2 * cf_params(play->game)->stand_spacing;
    const Board *board = play->game->board;
    /* Away from the table's edge, a stand in formation is at its slot, or by a river at the centre.
     */
    if (table_contains(board, point_sub(centre, (Point){spread, spread})) &&
        table_contains(board, point_add(centre, (Point){spread, spread}))) {
        bool river = cf_charts(play->game)->river;
        if (!river || !point_within(centre, disc.centre, disc.radius)) {
            shown &= points_within(cf_unit(play->game, unit)->slots,
                                   (Disc){point_sub(disc.centre, centre), disc.radius});
        }
        if (!river) return shown;
    }
    unsigned within = 0;
    for (; shown; shown &= shown - 1) {
        if (point_within(cf_stand_at(play, unit, __builtin_ctz(shown)), disc.centre, disc.radius))
            within |= shown & -shown;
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
        cf_places(play, unit)[s] = cf_stand_at(play, unit, s);
    troop->scattered = true;
    if (troop->listed) return;
    troop->listed = true;
    troop->earlier_scattered = cf_state(play)->last_scattered;
    cf_state(play)->last_scattered = (int16_t)unit;
}

void cf_recentre(Play *play, int unit) {
    const Point *places = cf_places(play, unit);
    int count = cf_unit(play->game, unit)->stand_count;
    int64_t least = INT64_MAX;
    for (int s = 0; s < count; s++) {
        if (!cf_stand_on_table(play, unit, s)) continue;
        int64_t spread = 0;
        for (int other = 0; other < count; other++) {
            if (cf_stand_on_table(play, unit, other))
                spread += point_dist(places[s], places[other]);
        }
        if (spread >= least) continue;
        least = spread;
        unit_move(play, unit, places[s]);
    }
}

void cf_reappraise(Play *play, int unit) {
    const CfUnit *info = cf_unit(play->game, unit);
    CfFigures present = cf_figures_present(play, unit);
    int behind = cf_figures_total(cf_figures_shown(play, unit)) - cf_figures_total(present);
    int strength = play->units[unit].strength;
    cf_appraise(cf_troop(play, unit), info, unit_worth(play, unit) * (strength - behind) / strength,
                cf_figures_stands(cf_figures_among(present, info->shown[0])));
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
    if (unit_hurt(play, unit, play->units[unit].strength - figures, by, clause)) return;
    if (!troop->scattered) {
        cf_appraise(troop, info, unit_worth(play, unit),
                    cf_figures_stands(cf_figures_among(all, info->shown[0])));
        return;
    }
    cf_reappraise(play, unit);
    if (troop->standing > 0 || cf_figures_total(cf_figures_present(play, unit)) > 0) return;
    cf_recentre(play, unit);
    cf_reappraise(play, unit);
}
