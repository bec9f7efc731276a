/* What places are worth to a unit: a lane for each place, and one pass over its contacts. */
#include "sim/ai/survey.h"
#include "sim/space/table_lines.h"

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

LANES_INLINE Exchange exchange_fire(const Survey *survey, Places at, Window window, unsigned open) {
    const Game *game = survey->play->game;
    const Table *table = game->board->table;
    Exchange exchange = {.target = ints_of(NONE)};
    for (const Contact *contact = survey->contacts;
         contact < survey->contacts + survey->contact_count; contact++) {
        Ints distance = ints_from(floats_sqrt(places_dist2(at, places_of(contact->at))));
        Floats dealt = floats_min(harm_worth(contact->dealt, distance, contact->deal),
                                  floats_from(ints_of(contact->left)) * 1000);
        Floats taken = harm_worth(contact->taken, distance, contact->take);
        unsigned wanted = open & lanes_bits(floats_below(exchange.best, dealt) |
                                            floats_below(floats_of(0), taken));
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
LANES_INLINE Floats exposure_at(const Survey *survey, const Spots *spots, Ints x, Ints y) {
    const Game *game = survey->play->game;
    const uint8_t *exposures = game->units[survey->unit].ability.exposure;
    Ints squares =
        (y >> __builtin_ctz(INCH)) * (int32_t)game->board->columns + (x >> __builtin_ctz(INCH));
    Ints cover = bytes_gather(game->cover_map, squares);
    unsigned mixed = lanes_bits(ints_equal(cover, ints_of(COVER_LEVELS))) & spots->open;
    for (; mixed; mixed &= mixed - 1) {
        int lane = __builtin_ctz(mixed);
        cover = ints_put(cover, lane, table_cover_exactly(game, spots_at(spots, lane)));
    }
    int32_t packed = exposures[0] | exposures[1] << 8 | exposures[2] << 16;
    return floats_from(ints_of(packed) >> cover * 8 & UINT8_MAX);
}

LANES_INLINE Ints cohesion_at(const Survey *survey, Places at) {
    if (survey->friend == NONE) return ints_of(0);
    Floats squared = places_dist2(at, places_of(survey->play->units[survey->friend].at));
    return (floats_at_most(squared, floats_of((float)SURVEY_CROWDED * SURVEY_CROWDED)) |
            floats_below(floats_of((float)SURVEY_SUPPORTED * SURVEY_SUPPORTED), squared)) &
           -COHESION_WORTH;
}

static void rate_fire(const Survey *survey, int fire, Spots *spots) {
    Ints x = ints_load(spots->x);
    Ints y = ints_load(spots->y);
    Places at = {floats_from(x), floats_from(y)};
    Floats exposure = exposure_at(survey, spots, x, y);
    Exchange exchange = exchange_fire(survey, at, window_around(x, y), spots->open);

    /* With no turn to follow, only this one's fire and the ground count. */
    bool final = survey->play->state->turn >= survey->play->state->last_turn;
    Floats worth = floats_from(ints_of(survey->worth));
    Floats risk = (exchange.risk * exposure + exchange.bare * 100) *
                  ((float)survey->crowd / (final ? 2e7F : 1e7F));
    Ints best = ints_from(exchange.best * 0.001F);
    ints_store(spots->target, exchange.target | ints_equal(best, ints_of(0)));
    ints_store(spots->feature[FEATURE_DAMAGE], ints_from(floats_from(best) * (float)fire * 0.01F));
    ints_store(spots->feature[FEATURE_PROSPECT], final ? ints_of(0) : best);
    ints_store(spots->feature[FEATURE_RISK], ints_from(floats_min(risk, worth)));
    ints_store(spots->feature[FEATURE_COVER], ints_from(worth * (100 - exposure) * 0.001F));
    ints_store(spots->feature[FEATURE_COHESION], cohesion_at(survey, at));
    ints_store(spots->feature[FEATURE_SUPPORT], ints_of(0));
}

void survey_rate_spots(const Survey *survey, int fire, Spots *spots) {
    spots_rate_intent(spots, survey->play, &survey->intent, survey->spread);
    rate_fire(survey, fire, spots);
}

static void rate_options(const Survey *survey, int fire, Option *options, int count) {
    const Board *board = survey->play->game->board;
    Ints x = ints_of(options[0].to.x);
    Ints y = ints_of(options[0].to.y);
#pragma GCC unroll 8
    for (int i = 1; i < LANES; i++) {
        if (i == count) break;
        x = ints_put(x, i, options[i].to.x);
        y = ints_put(y, i, options[i].to.y);
    }
    Spots spots;
    spots.open = (1U << count) - 1;
    ints_store(spots.x, ints_clamp(x, board->width));
    ints_store(spots.y, ints_clamp(y, board->height));
    survey_rate_spots(survey, fire, &spots);
    for (int i = 0; i < count; i++) {
        options[i].target = (int16_t)spots.target[i];
#pragma GCC unroll 8
        for (int f = 0; f < FEATURE_SUPPORT; f++) options[i].feature[f] = spots.feature[f][i];
    }
}

void survey_rate_each(const Survey *survey, int fire, Option *options, int count) {
    for (; count > 0; count -= LANES, options += LANES)
        rate_options(survey, fire, options, int_min(count, LANES));
}
