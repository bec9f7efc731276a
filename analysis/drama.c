#include "analysis/drama.h"

#include <math.h>

#include "analysis/json.h"
#include "analysis/rows.h"
#include "analysis/summary.h"

/* A blow-out costs the loser this share of its units, and this many times the winner's share. */
static const double CRUSHED = 0.5;
static const double LOPSIDED = 3;
static const double USUALLY = 0.8;
static const double ROUNDING = 1e-9;

enum { WINNER, TURNS, SETTLED, STANDING, LOST, HALFWAY_LOST = LOST + SIDES, LAST_TURN = 255 };
static const int columns[] = {COLUMN_WINNER,
                              COLUMN_TURNS,
                              COLUMN_SETTLED_TURN,
                              COLUMN_HALFWAY_STANDING,
                              COLUMN_UNITS_LOST,
                              COLUMN_UNITS_LOST + 1,
                              COLUMN_HALFWAY_UNITS_LOST,
                              COLUMN_HALFWAY_UNITS_LOST + 1};

typedef struct Drama {
    double units[SIDES], usual_excess;
    int64_t games, decided, comebacks, blowouts;
    int64_t settled[LAST_TURN + 1];
    int longest;
} Drama;

static int turn_of(int64_t value) {
    return (int)(value < 1 ? 1 : value > LAST_TURN ? LAST_TURN : value);
}

/* Half way, how much more of its force the first side had lost than the second. */
static double early_excess(const Drama *drama, const int64_t *game) {
    return (double)game[HALFWAY_LOST] / drama->units[0] -
           (double)game[HALFWAY_LOST + 1] / drama->units[1];
}

static double usual_excess(const Drama *drama, Store *store, int variant) {
    Rows rows = rows_of_variant(store, columns, COUNT_OF(columns), variant);
    double sum = 0;
    double games = 0;
    while (rows_next(&rows)) {
        if (rows.value[WINNER] == OUTCOME_ABORTED) continue;
        sum += early_excess(drama, rows.value);
        games++;
    }
    rows_close(&rows);
    return games > 0 ? sum / games : 0;
}

/* Half way an attacker seldom stands to win, and has usually lost more; so to be behind is to have
 * done worse than the side usually does. */
static void drama_add(Drama *drama, const int64_t *game) {
    if (game[WINNER] == OUTCOME_ABORTED) return;
    drama->games++;
    drama->settled[turn_of(game[SETTLED])]++;
    if (turn_of(game[TURNS]) > drama->longest) drama->longest = turn_of(game[TURNS]);
    if (game[WINNER] == OUTCOME_DRAW) return;
    int winner = game[WINNER] != 0;
    double worse = (early_excess(drama, game) - drama->usual_excess) * (winner == 0 ? 1 : -1);
    double lost[SIDES];
    for (int side = 0; side < SIDES; side++) {
        lost[side] = (double)game[LOST + side] / drama->units[side];
    }
    drama->decided++;
    drama->comebacks += game[STANDING] != winner && worse > ROUNDING;
    drama->blowouts += lost[1 - winner] >= CRUSHED && lost[1 - winner] >= LOPSIDED * lost[winner];
}

static json_t *rate_json(int64_t count, int64_t games) {
    return json_pack("{sI sf so}", "games", (json_int_t)count, "rate",
                     games ? (double)count / (double)games : 0.0, "interval",
                     interval_json(stats_wilson((double)count, games)));
}

static json_t *drama_words(const Drama *drama, int usual) {
    if (drama->decided == 0) return json_string("No game had a winner.");
    Interval comebacks = stats_wilson((double)drama->comebacks, drama->decided);
    Interval blowouts = stats_wilson((double)drama->blowouts, drama->decided);
    return json_sprintf("Of %lld games with a winner, %.0f%% (%.0f%% to %.0f%%) are comebacks from "
                        "behind at half way, and "
                        "%.0f%% (%.0f%% to %.0f%%) "
                        "are blow-outs. In four games out of five the result no longer changes "
                        "after turn %d of %d.",
                        (long long)drama->decided,
                        100.0 * (double)drama->comebacks / (double)drama->decided,
                        100 * comebacks.low, 100 * comebacks.high,
                        100.0 * (double)drama->blowouts / (double)drama->decided,
                        100 * blowouts.low, 100 * blowouts.high, usual, drama->longest);
}

json_t *drama_summary(Store *store, int variant) {
    json_t *brief = summary_brief(store, variant);
    if (!brief) return NULL;
    Drama drama = {.units = {1, 1}};
    json_t *sides = json_object_get(brief, "sides");
    void *at = json_object_iter(sides);
    for (int side = 0; side < SIDES && at; side++, at = json_object_iter_next(sides, at)) {
        drama.units[side] = fmax(json_real_at(json_object_iter_value(at), "units"), 1);
    }
    json_decref(brief);
    drama.usual_excess = usual_excess(&drama, store, variant);
    Rows rows = rows_of_variant(store, columns, COUNT_OF(columns), variant);
    while (rows_next(&rows)) drama_add(&drama, rows.value);
    rows_close(&rows);
    if (store_failure(store)->status != STATUS_DONE) return NULL;

    json_t *by_turn = json_array();
    int usual = 1;
    int64_t settled = 0;
    for (int turn = 1; turn <= drama.longest; turn++) {
        settled += drama.settled[turn];
        double share = (double)settled / (double)drama.games;
        usual += share < USUALLY && turn < drama.longest;
        json_array_append_new(by_turn, json_real(share));
    }
    return json_pack("{sI sI so so si so so}", "games", (json_int_t)drama.games, "decided",
                     (json_int_t)drama.decided, "comebacks",
                     rate_json(drama.comebacks, drama.decided), "blowouts",
                     rate_json(drama.blowouts, drama.decided), "settled_turn", usual,
                     "settled_by_turn", by_turn, "summary", drama_words(&drama, usual));
}
