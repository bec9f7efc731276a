#include "experiments/study/price.h"

#include <math.h>

#include "experiments/study/findings.h"
#include "sim/doc/text.h"

/* Beyond these scores there is too little to win or lose for a unit to show its worth. */
static const Interval CONTESTED = {0.1, 0.9};
/* A unit is fairly priced when its worth is known to be within this share of the going rate. */
static const double FAIR_WITHIN = 0.5;

/* An entry of `units`. */
typedef struct Item {
    const UnitInfo *unit; /* its first copy */
    int count;
    int change; /* copies: -1, or +1 where the force is illegal with one fewer */
    double points;
    const char *error;
    Trial *trial;
} Item;

typedef struct Market {
    Study *study;
    Trial *base;
    Item *items;
    int count;
    bool moot;
} Market;

/* The price is what the change does to the side's bill, attendants and surcharges included. */
static bool item_change(Study *study, Item *item, int change) {
    const Side *side = &study->game->sides[item->unit->side];
    const char *set = arena_printf(study->arena, "sides.%s.units.%s.count=%d", side->name,
                                   item->unit->group, item->count + change);
    Trial *trial = study_trial(study, (Texts){&set, 1}, NULL, 0);
    Diag diag = {0};
    Match *match = match_open(&trial->variant.setup, batch_options(study->batch)->cache, &diag);
    if (match) {
        item->trial = trial;
        item->change = change;
        item->points =
            change * (match->game->sides[item->unit->side].points - side->points) / 100.0;
    }
    for (const Message *message = diag.first; message && !item->error; message = message->next) {
        if (message->is_error) item->error = arena_text(study->arena, message->text);
    }
    match_free(match);
    diag_free(&diag);
    return item->trial != NULL;
}

static void market_stock(Market *market, int only) {
    const Game *game = market->study->game;
    market->items = ARENA_NEW(market->study->arena, Item, game->unit_count);
    for (const UnitInfo *unit = game->units; unit < game->units + game->unit_count; unit++) {
        if (unit->master != NONE || (only != NONE && unit->side != only)) continue;
        if (unit->copy == 0) market->items[market->count++].unit = unit;
        market->items[market->count - 1].count++;
    }
    for (Item *item = market->items; item < market->items + market->count; item++) {
        if (!item_change(market->study, item, -1)) item_change(market->study, item, 1);
    }
}

static bool is_priced(const Item *item, int side) {
    return item->trial && item->unit->side == side && item->points > 0;
}

/* `own` times an item's worth, plus `going` times what its points would buy at its side's going
 * rate: the worth of all the side's units over all their points. */
static Estimate appraise(const Market *market, const Item *item, double own, double going,
                         int family) {
    Arena *arena = market->study->arena;
    int side = item->unit->side;
    double sign = side == market->study->fairness.side ? 1 : -1;
    double points = 0;
    for (const Item *other = market->items; other < market->items + market->count; other++) {
        if (is_priced(other, side)) points += other->count * other->points;
    }
    const Halves **results = ARENA_NEW(arena, const Halves *, market->count + 1);
    double *weights = ARENA_NEW(arena, double, market->count + 1);
    int used = 1;
    results[0] = market->base->results;
    for (const Item *other = market->items; other < market->items + market->count; other++) {
        double weight = other == item ? own : 0;
        if (is_priced(other, side)) weight += going * item->points * other->count / points;
        if (weight == 0) continue;
        results[used] = other->trial->results;
        weights[used] = weight * sign * other->change;
        weights[0] -= weights[used++];
    }
    return contrast_estimate(results, weights, used, (uint64_t)market->study->games, family);
}

static const char *flag_of(const Market *market, const Item *item, double fair_value) {
    int priced = 0;
    int rivals = 0;
    for (const Item *other = market->items; other < market->items + market->count; other++) {
        priced += is_priced(other, other->unit->side);
        rivals += other != item && is_priced(other, item->unit->side);
    }
    if (market->moot) return "moot";
    if (item->points <= 0) return "unpriced";
    if (rivals == 0 || fair_value <= 0) return "unresolved";
    Interval excess = appraise(market, item, 1, -1, priced).interval;
    if (excess.low > 0) return "bargain";
    if (excess.high < 0) return "overpriced";
    return fmax(-excess.low, excess.high) <= FAIR_WITHIN * fair_value ? "fair" : "unresolved";
}

static json_t *item_json(const Market *market, const Item *item) {
    const UnitInfo *unit = item->unit;
    json_t *entry = json_pack("{ss ss ss si}", "side", market->study->game->sides[unit->side].name,
                              "unit", unit->group, "type", unit->type, "count", item->count);
    if (!item->trial) {
        findings_text(entry, "error", item->error);
        return entry;
    }
    Estimate value = appraise(market, item, 1, 0, 1);
    double fair_value = item->points > 0 ? appraise(market, item, 0, 1, 1).value : 0;
    json_object_update_new(entry, json_pack("{sf ss si sI so ss}", "points", item->points, "change",
                                            item->change < 0 ? "one fewer" : "one more", "variant",
                                            item->trial->number, "games", (json_int_t)value.games,
                                            "fair_value",
                                            item->points > 0 ? json_real(fair_value) : json_null(),
                                            "flag", flag_of(market, item, fair_value)));
    return estimate_json(entry, "value", "interval", value);
}

/* "blue.tank, red.mg" */
static const char *flagged(Arena *arena, const json_t *units, const char *flag) {
    Text names = {.arena = arena};
    for (size_t i = 0; i < json_array_size(units); i++) {
        const json_t *unit = json_array_get(units, i);
        if (!name_equal(json_text_at(unit, "flag"), flag)) continue;
        text_join(
            &names, ", ",
            arena_printf(arena, "%s.%s", json_text_at(unit, "side"), json_text_at(unit, "unit")));
    }
    return text_get(&names);
}

static const char *conclude(const Market *market, const json_t *units, Reading base) {
    const Study *study = market->study;
    Arena *arena = study->arena;
    Text text = {.arena = arena};
    text_printf(&text, "With all units, %s scores %s.",
                study->game->sides[study->fairness.side].name, reading_words(arena, base));
    const char *bargains = flagged(arena, units, "bargain");
    const char *dear = flagged(arena, units, "overpriced");
    if (market->moot) {
        text_add(&text, " The question is moot: in so lopsided or drawn a game one unit seldom "
                        "changes the result. Balance it first, then price it.");
    } else if (study->game->sides[0].points == 0 && study->game->sides[1].points == 0) {
        text_add(&text, " These units have no points to set their worth against.");
    } else if (!*bargains && !*dear) {
        text_add(&text, " No unit is shown to be a bargain or overpriced.");
    }
    if (*bargains) text_printf(&text, " Bargains in this scenario: %s.", bargains);
    if (*dear) text_printf(&text, " Overpriced in this scenario: %s.", dear);
    return text_get(&text);
}

json_t *price_run(Study *study, int only) {
    Market market = {.study = study, .base = study_trial(study, (Texts){0}, NULL, 0)};
    market_stock(&market, only);
    Trials stage = {0};
    trials_add(study->arena, &stage, market.base);
    for (const Item *item = market.items; item < market.items + market.count; item++) {
        if (item->trial) trials_add(study->arena, &stage, item->trial);
    }
    study_play_each(study, stage.at, stage.count, study->games);
    if (study->stopped) return NULL;

    Reading base = trial_read(study, market.base);
    market.moot = base.score < CONTESTED.low || base.score > CONTESTED.high ||
                  base.draw_rate > CONTESTED.high;
    json_t *units = json_array();
    for (int i = 0; i < market.count; i++) {
        json_array_append_new(units, item_json(&market, &market.items[i]));
    }
    json_t *findings = study_json(study);
    findings_text(findings, "conclusion", conclude(&market, units, base));
    json_object_update_new(findings,
                           json_pack("{so sb so}", "base", reading_json(json_object(), base),
                                     "moot", market.moot, "units", units));
    return findings;
}
