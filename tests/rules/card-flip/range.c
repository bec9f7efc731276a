#include "range.h"

#include <stdio.h>

static const char *range_text(const char *a, const char *b, double distance) {
    static char text[1024];
    snprintf(text, sizeof text,
             "rules: card-flip\nturns: 6\nboard: {size: [60, 60]}\nsides:\n"
             "  blue: {units: {a: {at: [30, 5], facing: 0, type: %s}}}\n"
             "  red: {units: {b: {at: [30, %g], facing: 180, type: %s}}}\n",
             a, 5 + distance, b);
    return text;
}

Play *range_open(const char *a, const char *b, double distance, const char *sets) {
    Play *play = fixture_open(range_text(a, b, distance), sets);
    units_reveal_deployed(play);
    return play;
}

const char *range_messages(const char *a, const char *b, double distance, const char *sets) {
    return fixture_messages(range_text(a, b, distance), sets);
}

int range_b(const Play *play) { return fixture_unit(play, "red.b"); }

Odds range_odds(const char *a, const char *b, double distance, const char *sets) {
    Play *play = range_open(a, b, distance, sets);
    return odds_measure(play->game, A, range_b(play), 8000, 1);
}

bool range_shoot(Play *play, int unit, CfShot shot) {
    CfArms arms = cf_arms(play, unit);
    return cf_fire(play, unit, &arms, &shot, 1);
}

void range_open_fire(Play *play) {
    CfScan scan;
    cf_scan(play, A, &scan);
    cf_open_fire(play, A, &scan.in_reach, true);
}

bool range_fire(Play *play, CfMode mode) {
    return range_shoot(play, A, (CfShot){mode, range_b(play), NONE});
}

double range_move(Play *play, int unit, double x, double y) {
    Point from = play->units[unit].at;
    cf_move(play, unit, &(Course){inches(x, y), DIST_NEVER, NONE, 0}, cf_allowance(play, unit),
            false);
    return dist_inches(point_dist(from, play->units[unit].at));
}
