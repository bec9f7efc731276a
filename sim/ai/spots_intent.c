/* Progress and objective at eight places at once: sim/ai/intent.h, in lanes. */
#include "sim/ai/spots.h"
#include "sim/space/table_lines.h"

static Ints in_odd_zone(const Board *board, const Zone *zone, const Ints *x, const Ints *y) {
    int32_t inside[LANES];
    for (int i = 0; i < LANES; i++)
        inside[i] = -zone_contains(board, zone, (Point){(*x)[i], (*y)[i]});
    return ints_load(inside);
}

LANES_INLINE Ints in_zone(const Board *board, const Zone *zone, Ints x, Ints y) {
    if (zone->circle.radius > 0) {
        Floats radius = floats_from(ints_of(zone->circle.radius));
        Places at = {floats_from(x), floats_from(y)};
        return floats_at_most(places_dist2(at, places_of(zone->circle.centre)), radius * radius);
    }
    if (!zone->is_box) return in_odd_zone(board, zone, &x, &y);
    return ~((x - zone->low.x) | (zone->high.x - x) | (y - zone->low.y) | (zone->high.y - y)) >> 31;
}

/* How many corners of a square about each place are outside a zone. */
LANES_INLINE Ints corners_outside(const Board *board, const Zone *zone, Ints x, Ints y, Dist out) {
    return 4 + in_zone(board, zone, x - out, y - out) + in_zone(board, zone, x + out, y - out) +
           in_zone(board, zone, x - out, y + out) + in_zone(board, zone, x + out, y + out);
}

LANES_INLINE Ints route_costs(const Game *game, const Intent *intent, Ints x, Ints y) {
    const Prices *prices = table_route_prices(game->routes[intent->mobility][intent->zone]);
    Ints cells = ints_min(y >> prices->shift, ints_of(prices->last_row)) * prices->columns +
                 ints_min(x >> prices->shift, ints_of(prices->last_column));
    Ints costs = ints_gather(prices->at, cells, ints_of(-1), cells);
    Ints rim = ints_equal(costs, ints_of(NONE));
    if (!lanes_bits(rim)) return costs;
    Ints outside = ~in_zone(game->board, &game->zones[intent->zone], x, y);
    return ints_pick(rim, outside & INCH / 2, costs);
}

LANES_INLINE Ints crow_costs(const Intent *intent, Ints x, Ints y) {
    Places at = {floats_from(x), floats_from(y)};
    Ints distance = ints_from(floats_sqrt(places_dist2(at, places_of(intent->toward))));
    return ints_max(distance + (intent->cut_off ? 0 : intent->beyond), ints_of(0));
}

LANES_INLINE Ints objective_at(const Intent *intent, Ints costs, float pace) {
    if (intent->hopeless) return ints_of(0);
    Ints slack =
        intent->moves_left - ints_from((floats_from(costs) * 100 + (pace - 0.5F)) * (1 / pace));
    Ints wanting =
        ints_max(int_min(intent->doctrine->margin, intent->moves_left) - slack, ints_of(0));
    Ints percent = (slack >> 31 & -100) - ints_from(floats_from(wanting) * (1 / 3.0F));
    percent = ints_pick(ints_equal(costs, ints_of(0)), ints_of(10), percent);
    return ints_from(floats_from(percent) * (float)intent->stake * 0.01F);
}

void spots_rate_intent(Spots *spots, const Play *play, const Intent *intent, Dist spread) {
    const Game *game = play->game;
    Ints x = ints_load(spots->x);
    Ints y = ints_load(spots->y);
    if (intent->aim == AIM_STAY) {
        Ints moved =
            ~(ints_equal(x, ints_of(intent->from.x)) & ints_equal(y, ints_of(intent->from.y))) &
            -(play->state->turn > 0);
        ints_store(spots->feature[FEATURE_PROGRESS], moved & -PROGRESS_A_TURN / 10);
        ints_store(spots->feature[FEATURE_OBJECTIVE], moved & -intent->stake);
        return;
    }
    bool routed = intent->zone != NONE && !intent->sweeping && !intent->cut_off;
    Dist pace = int_max(intent->pace, INCH);
    Ints costs = ints_min(routed ? route_costs(game, intent, x, y) : crow_costs(intent, x, y),
                          ints_of(intent->cost + 4 * pace));
    Ints objective = objective_at(intent, costs, (float)pace);
    Ints arrived = ints_equal(costs, ints_of(0));
    if (spread > 0 && routed && intent->aim == AIM_REACH && lanes_bits(arrived)) {
        Ints outside = corners_outside(game->board, &game->zones[intent->zone], x, y, spread);
        float each = (float)intent->stake / (intent->moves_left == 0 ? 6.0F : 40.0F);
        objective -= ints_from(floats_from(outside & arrived) * each);
    }
    ints_store(spots->feature[FEATURE_OBJECTIVE], objective);
    ints_store(spots->feature[FEATURE_PROGRESS],
               ints_from(floats_from(intent->cost - costs) * (float)PROGRESS_A_TURN / (float)pace));
}
