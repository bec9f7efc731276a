/* What places are worth to a unit: a lane for each place, and one pass over its contacts. */
#include "sim/ai/survey.h"
#include "sim/space/table_lines.h"
#include "sim/space/table_route.h"

/* The worth of a harm's share at each distance, where a share of 1000 stands for `worth`. */
LANES_INLINE Floats harm_worth(const Harm *harm, Ints distance, int32_t worth) {
    Ints share = ints_pick(ints_below(ints_of(harm->range[0]), distance),
                           ints_pick(ints_below(ints_of(harm->range[1]), distance),
                                     ints_of(harm->share[2]), ints_of(harm->share[1])),
                           ints_of(harm->share[0]));
    Ints out =
        ints_below(ints_of(harm->range[2]), distance) | ints_below(distance, ints_of(harm->least));
    return floats_from(share & ~out) * floats_from(ints_of(worth));
}

/* The exchange of fire at each place, in thousandths of worth. */
typedef struct Exchange {
    Floats best;
    Ints target;
    Floats risk; /* before cover, of what cover helps against */
    Floats bare; /* of what it does not */
} Exchange;

LANES_INLINE Exchange exchange_fire(const Survey *survey, Places at, Window window) {
    const Game *game = survey->play->game;
    const Table *table = game->board->table;
    Exchange exchange = {.target = ints_of(NONE)};
    for (const Contact *contact = survey->contacts;
         contact < survey->contacts + survey->contact_count; contact++) {
        Ints distance = ints_from(floats_sqrt(places_dist2(at, places_of(contact->at))));
        Floats dealt = floats_min(harm_worth(contact->dealt, distance, contact->deal),
                                  floats_from(ints_of(contact->left)) * 1000);
        Floats taken = harm_worth(contact->taken, distance, contact->take);
        unsigned wanted =
            lanes_bits(floats_below(exchange.best, dealt) | floats_below(floats_of(0), taken));
        if (!wanted) continue;
        Ints blocked = lines_blocked(table, &game->sight, window_with(window, contact->at),
                                     contact->at, at, wanted);
        if (!contact->dealt->needs_no_sight) dealt = floats_where(~blocked, dealt);
        taken = contact->taken->needs_no_sight ? floats_pick(blocked, taken * 0.5F, taken)
                                               : floats_where(~blocked, taken);
        if (contact->taken->ignores_cover)
            exchange.bare += taken;
        else
            exchange.risk += taken;
        exchange.target =
            ints_pick(floats_below(exchange.best, dealt), ints_of(contact->unit), exchange.target);
        exchange.best = floats_max(exchange.best, dealt);
    }
    return exchange;
}

/* The percent of harm that gets through each place's cover. */
LANES_INLINE Ints exposure_at(const Survey *survey, Ints x, Ints y, const Option *options,
                              int count) {
    const Game *game = survey->play->game;
    const uint8_t *exposures = game->units[survey->unit].ability.exposure;
    int32_t squares[LANES];
    ints_store(squares, (y >> __builtin_ctz(INCH)) * (int32_t)game->board->columns +
                            (x >> __builtin_ctz(INCH)));
    Ints exposure = ints_of(0);
#pragma GCC unroll 8
    for (int i = 0; i < LANES; i++) {
        if (i == count) break;
        int cover = game->cover_map[squares[i]];
        if (cover == COVER_LEVELS) cover = table_cover_exactly(game, options[i].to);
        exposure = ints_put(exposure, i, exposures[cover]);
    }
    return exposure;
}

LANES_INLINE Ints cohesion_at(const Survey *survey, Places at) {
    if (survey->friend == NONE) return ints_of(0);
    Floats squared = places_dist2(at, places_of(survey->play->units[survey->friend].at));
    return (floats_at_most(squared, floats_of((float)SURVEY_CROWDED * SURVEY_CROWDED)) |
            floats_below(floats_of((float)SURVEY_SUPPORTED * SURVEY_SUPPORTED), squared)) &
           -COHESION_WORTH;
}

/* Progress and objective. Most units follow a route, whose cells are found all at once. */
LANES_INLINE void rate_intent(const Survey *survey, Ints x, Ints y, Option *options, int count) {
    const Intent *intent = &survey->intent;
    if (intent->aim == AIM_STAY || intent->zone == NONE || intent->sweeping || intent->cut_off) {
        for (int i = 0; i < count; i++)
            intent_rate(survey->play, intent, options[i].to, &options[i]);
        return;
    }
    const Route *route = survey->play->game->routes[intent->mobility][intent->zone];
    const Intent fixed = *intent;
    int32_t cells[LANES];
    ints_store(cells, ints_min(y >> route->grid.shift, ints_of(route->grid.last_row)) *
                              route->grid.columns +
                          ints_min(x >> route->grid.shift, ints_of(route->grid.last_column)));
    for (int i = 0; i < count; i++)
        intent_rate_cost(&fixed, route_price(route, cells[i], options[i].to), &options[i]);
}

static void rate_lanes(const Survey *survey, int fire, Option *options, int count) {
    const Game *game = survey->play->game;
    Ints x = ints_of(options[0].to.x);
    Ints y = ints_of(options[0].to.y);
#pragma GCC unroll 8
    for (int i = 0; i < LANES; i++) {
        if (i == count) break;
        x = ints_put(x, i, options[i].to.x);
        y = ints_put(y, i, options[i].to.y);
    }
    x = ints_clamp(x, game->board->width);
    y = ints_clamp(y, game->board->height);
    Places at = {floats_from(x), floats_from(y)};
    Floats exposure = floats_from(exposure_at(survey, x, y, options, count));
    Exchange exchange = exchange_fire(survey, at, window_around(x, y));

    /* With no turn to follow, only this one's fire and the ground count. */
    bool final = survey->play->state->turn >= survey->play->state->last_turn;
    Floats worth = floats_from(ints_of(survey->worth));
    Floats risk = (exchange.risk * exposure + exchange.bare * 100) *
                  ((float)survey->crowd / (final ? 2e7F : 1e7F));
    Ints best = ints_from(exchange.best / 1000);
    int32_t target[LANES], feature[FEATURE_COUNT][LANES];
    ints_store(target, exchange.target | ints_equal(best, ints_of(0)));
    ints_store(feature[FEATURE_DAMAGE], ints_from(floats_from(best * fire) / 100));
    ints_store(feature[FEATURE_PROSPECT], final ? ints_of(0) : best);
    ints_store(feature[FEATURE_RISK], ints_from(floats_min(risk, worth)));
    ints_store(feature[FEATURE_COVER], ints_from(worth * (100 - exposure) / 1000));
    ints_store(feature[FEATURE_COHESION], cohesion_at(survey, at));
    for (int i = 0; i < count; i++) {
        options[i].target = (int16_t)target[i];
        options[i].feature[FEATURE_DAMAGE] = feature[FEATURE_DAMAGE][i];
        options[i].feature[FEATURE_PROSPECT] = feature[FEATURE_PROSPECT][i];
        options[i].feature[FEATURE_RISK] = feature[FEATURE_RISK][i];
        options[i].feature[FEATURE_COVER] = feature[FEATURE_COVER][i];
        options[i].feature[FEATURE_COHESION] = feature[FEATURE_COHESION][i];
    }
    rate_intent(survey, x, y, options, count);
}

void survey_rate_each(const Survey *survey, int fire, Option *options, int count) {
    for (; count > 0; count -= LANES, options += LANES)
        rate_lanes(survey, fire, options, int_min(count, LANES));
}
