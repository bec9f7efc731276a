/* CF-SET-4: a zone is held by the side with more figures in it. Passengers, and men in the river,
 * hold nothing. */
#include "state.h"

/* For a unit on foot that may be partly in the zone. */
static int figures_in(const Play *play, int unit, int zone) {
    const Game *game = play->game;
    const CfTroop *troop = cf_troop(play, unit);
    Point at = play->units[unit].at;
    bool centred = game_in_zone(game, zone, at);
    int figures = 0;
    for (unsigned set = cf_figures_bits(cf_figures_shown(play, unit)) & ~troop->wet; set;
         set &= set - 1) {
        int s = __builtin_ctz(set);
        /* In formation it is at its slot or at the centre, and often it matters not which. */
        bool inside = game_in_zone(
            game, zone,
            troop->scattered
                ? cf_places(play, unit)[s]
                : table_clamp(game->board, point_add(at, cf_unit(game, unit)->slots[s])));
        if (inside != centred && !troop->scattered)
            inside = game_in_zone(game, zone, cf_stand_at(play, unit, s));
        figures += inside ? troop->figures[s] : 0;
    }
    return figures;
}

/* The units that may have a figure in the zone. */
static void find_near(const Play *play, const Zone *zone, Nearby *nearby) {
    cf_units_about(play, zone->circle.radius > 0 ? zone->circle : zone_bound(zone, 2), nearby);
}

/* Units at the rim are counted stand by stand, and only until the rest cannot turn the scale. */
int cf_holder(const Play *play, int zone) {
    const Game *game = play->game;
    const Zone *z = &game->zones[zone];
    Dist spread = 2 * cf_params(game)->stand_spacing;
    int sure[SIDES] = {0, 0};
    int doubtful[SIDES] = {0, 0};
    int at_rim = 0;
    Nearby nearby;
    find_near(play, z, &nearby);
    for (int i = 0; i < nearby.count; i++) {
        int u = nearby.units[i];
        int side = unit_side(play, u);
        Point at = play->units[u].at;
        bool formed = !cf_troop(play, u)->scattered;
        if (formed && (at.x < z->low.x - spread || at.x > z->high.x + spread ||
                       at.y < z->low.y - spread || at.y > z->high.y + spread))
            continue;
        if (cf_unit(game, u)->vehicle) {
            sure[side] += game_in_zone(game, zone, at) ? cf_params(game)->vehicle_holds_as : 0;
        } else if (formed && game_deep_in_zone(game, zone, at, spread)) {
            sure[side] += cf_figures_total(cf_figures_shown(play, u));
        } else {
            doubtful[side] += play->units[u].strength;
            nearby.units[at_rim++] = (int16_t)u;
        }
    }
    while (sure[0] <= sure[1] + doubtful[1] && sure[1] <= sure[0] + doubtful[0]) {
        if (at_rim == 0) return NONE;
        int u = nearby.units[--at_rim];
        doubtful[unit_side(play, u)] -= play->units[u].strength;
        sure[unit_side(play, u)] += figures_in(play, u, zone);
    }
    return sure[1] > sure[0];
}
