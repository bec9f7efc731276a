#include "analysis/stats.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

#include "analysis/json.h"

void counts_note(Counts *counts, int winner) {
    if (winner == OUTCOME_DRAW) {
        counts->draws++;
    } else if (winner >= 0 && winner < SIDES) {
        counts->wins[winner]++;
    } else {
        counts->aborted++;
    }
}

void counts_add(Counts *counts, const Counts *more) {
    for (int side = 0; side < SIDES; side++) counts->wins[side] += more->wins[side];
    counts->draws += more->draws;
    counts->aborted += more->aborted;
}

static double points(const Counts *counts, int side) {
    return (double)counts->wins[side] + (double)counts->draws / 2;
}

double counts_score(const Counts *counts, int side) {
    int64_t finished = counts_finished(counts);
    return finished ? points(counts, side) / (double)finished : 0.5;
}

double stats_z(void) { return gsl_cdf_ugaussian_Pinv(0.975); }

Interval stats_wilson(double successes, int64_t trials) {
    if (trials <= 0) return (Interval){0, 1};
    double n = (double)trials;
    double z = stats_z();
    double centre = (successes + z * z / 2) / (n + z * z);
    double half = z * sqrt(successes * (n - successes) / n + z * z / 4) / (n + z * z);
    return (Interval){successes <= 0 ? 0 : centre - half, successes >= n ? 1 : centre + half};
}

Interval stats_score_interval(const Counts *counts, int side) {
    return stats_wilson(points(counts, side), counts_finished(counts));
}

bool stats_drawish(const Counts *counts, const Fairness *fairness) {
    int64_t finished = counts_finished(counts);
    return finished && (double)counts->draws / (double)finished > fairness->max_draws;
}

Verdict stats_verdict(const Counts *counts, Interval score, const Fairness *fairness) {
    if (counts_finished(counts) == 0) return VERDICT_UNDECIDED;
    Interval band = fairness->band;
    if (score.high < band.low || score.low > band.high) return VERDICT_UNBALANCED;
    bool inside = score.low >= band.low && score.high <= band.high;
    bool sound = counts->aborted == 0 && !stats_drawish(counts, fairness);
    return inside && sound ? VERDICT_BALANCED : VERDICT_UNDECIDED;
}

const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {"undecided", "balanced", "unbalanced"};
    return names[verdict];
}

Fairness fairness_read(const json_t *balance) {
    return (Fairness){json_int_at(balance, "side") != 0,
                      interval_read(json_object_get(balance, "band")),
                      json_real_at(balance, "max_draws")};
}

json_t *interval_json(Interval interval) { return json_pack("[ff]", interval.low, interval.high); }

Interval interval_read(const json_t *json) {
    return (Interval){json_number_value(json_array_get(json, 0)),
                      json_number_value(json_array_get(json, 1))};
}
