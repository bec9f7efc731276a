/* Stand-by-stand movement: through a river's current, and to rejoin the unit. */
#include "state.h"

/* One who is in the river already passes under a bridge. */
static bool in_river(const Game *game, Point at, bool was_wet) {
    const CfCharts *charts = cf_charts(game);
    TerrainMask ground = table_terrain_at(game->board, at) & ~(was_wet ? charts->bridge : 0);
    return mobility_cost(&charts->dry_shod, ground) == COST_BARRED;
}

/* CF-GLUB-3. Returns whether the current took the stand's move. */
static bool swept(Play *play, int unit, int stand) {
    const CfParams *p = cf_params(play->game);
    CfTroop *troop = cf_troop(play, unit);
    if (p->current == 0 || play_d6(play) % 2 == 0) return false;
    Point to = point_step(cf_places(play, unit)[stand], p->current_bearing, p->current);
    play_use(play, CF_GLUB_3);
    if (table_contains(play->game->board, to)) {
        cf_places(play, unit)[stand] = to;
        LOG(play, CF_GLUB_3, unit, "has a stand swept downstream to %s",
            game_point(play->game, to).text);
    } else {
        troop->figures[stand] = 0;
        play->state->measures[CF_WASHED_AWAY]++;
        LOG(play, CF_GLUB_3, unit, "has a stand washed off the table");
    }
    return true;
}

static void step_stand(Play *play, int unit, int stand, const Walk *centre, Dist allowance,
                       bool fording) {
    const Game *game = play->game;
    const CfCharts *charts = cf_charts(game);
    CfTroop *troop = cf_troop(play, unit);
    Point from = cf_places(play, unit)[stand];
    Point ahead = point_step(from, play->units[unit].facing, 2 * allowance);
    Point slot = table_clamp(game->board, point_add(centre->end, charts->units[unit].slots[stand]));
    bool wet = troop->wet >> stand & 1;
    Walker walker = {game->board, wet ? &charts->wading : &charts->walking[CF_FOOT], NULL, 0};
    Walk walk;
    if (wet) {
        if (swept(play, unit, stand)) return;
        slot = ahead;
    } else if (fording) {
        /* Those who are over wait for the rest. */
        if (point_dot(point_sub(slot, from), point_sub(ahead, from)) <= 0) return;
    } else if (in_river(game, slot, false)) {
        slot = centre->end;
    }
    table_walk_straight(&walker, from, slot, allowance, &walk);
    if (!wet && !fording && walk.touched & charts->river &&
        point_within(from, centre->points[0], 2 * cf_params(game)->stand_spacing)) {
        walk.end = slot; /* it files over the bridge behind the rest */
    }
    cf_places(play, unit)[stand] = walk.end;
}

void cf_move_stands(Play *play, int unit, const Walk *walk, Dist allowance) {
    const Game *game = play->game;
    const CfUnit *info = cf_unit(game, unit);
    CfTroop *troop = cf_troop(play, unit);
    bool fording = troop->wet || (walk->touched & cf_charts(game)->river);
    const Point *places = cf_places(play, unit);
    bool formed = true;
    cf_scatter(play, unit);
    for (int s = 0; s < info->stand_count; s++) {
        if (troop->figures[s] == 0) continue;
        if (!troop->special_out && info->special != CF_UNARMED && s == info->stand_count - 1)
            continue;
        step_stand(play, unit, s, walk, allowance, fording);
        bool wet = troop->figures[s] > 0 && in_river(game, places[s], troop->wet >> s & 1);
        troop->wet = (uint16_t)((troop->wet & ~(1U << s)) | (unsigned)wet << s);
        formed &= !wet && point_within(places[s], walk->end, 2 * cf_params(game)->stand_spacing);
    }
    int stands[CF_MOST_STANDS];
    unit_move(play, unit, walk->end);
    if (fording || cf_stands_present(play, unit, stands) == 0)
        cf_recentre(play, unit);
    else if (formed)
        troop->scattered = false;
    cf_settle_losses(play, unit, NONE, CF_GLUB_3);
    if (unit_alive(play, unit)) cf_reappraise(play, unit);
}
