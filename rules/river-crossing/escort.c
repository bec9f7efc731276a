/* The options of those who go along with another unit: a gun's observer, a truck's passengers. */
#include "rules/river-crossing/ai.h"

enum { WATCHED = 3, LOOKS = 3 };
enum {
    VIEW_WORTH = 40,      /* of each of the gun's targets that the observer can see */
    STEP_WORTH = 5,       /* against moving for nothing */
    RIDE_WORTH = 100,     /* of staying aboard while the truck makes way */
    ALIGHT_WORTH = 300,   /* of getting out when it no longer does, or is about to be shot at */
    TOO_CLOSE = 24 * INCH /* to the enemy, for a lone man */
};

/* Up to WATCHED points that the gun may want to shell: the enemy, and the ends of the bridges. */
static int list_watched(const Play *play, int gun, Point *points) {
    const RcCharts *charts = rc_charts(play);
    int side = unit_side(play, gun);
    Point from = play->units[gun].at;
    int nearest = units_nearest_enemy(play, side, from);
    int count = 0;
    if (nearest != NONE) points[count++] = play->units[nearest].at;
    for (int b = 0; side == charts->defender && b < rc_params(play)->bridges; b++) {
        if (rc_state(play)->bridges[b].parts == 0 || count == WATCHED) continue;
        const Site *site = rc_site(play, b);
        Point middle = rc_site_point(site, site->length / 2);
        if (point_within(from, middle, rc_post(play, gun)->reach)) points[count++] = middle;
    }
    int goal = play->units[gun].goal;
    if (side != charts->defender && goal != NONE && count < WATCHED)
        points[count++] = play->game->zones[play->game->sides[side].goals[goal].zone].centre;
    return count;
}

/* Returns whether there is nothing more to wish of the place. */
static bool rate_lookout(const Play *play, const Point *watched, int count, Option *option) {
    int seen = 0;
    for (int i = 0; i < count; i++)
        seen += table_sees(play->game->board, &play->game->sight, option->to, watched[i]);
    bool close = count > 0 && point_within(option->to, watched[0], TOO_CLOSE);
    option->feature[FEATURE_SUPPORT] = seen * VIEW_WORTH - (option->kind == DO_MOVE) * STEP_WORTH;
    option->feature[FEATURE_RISK] = close * VIEW_WORTH / 2;
    return seen == count;
}

void rc_observer_options(const Play *play, int observer, Rng *whim, Options *options) {
    Point from = play->units[observer].at;
    Point watched[WATCHED];
    int count = list_watched(play, play->game->units[observer].master, watched);
    bool content = rate_lookout(play, watched, count, options_add(options, DO_NOTHING, NONE, from));
    bool withdraws = rc_troop(play, observer)->morale == SUPPRESSED;
    Dist allowance = rc_allowance(play, observer, true, NULL, NULL);
    int bearing = rng_below(whim, COMPASS);
    for (int i = 0; i < (content || withdraws ? 1 : LOOKS); i++) {
        bool cut_off = false;
        Trip trip = withdraws
                        ? rc_trip_home(play, observer, &cut_off)
                        : rc_trip_to(point_step(from, bearing + i * COMPASS / LOOKS, allowance));
        Journey journey;
        if (rc_troop(play, observer)->medium == ON_BRIDGE && !withdraws) {
            trip.bridge = rc_troop(play, observer)->bridge;
            trip.along = i % 2 ? 0 : rc_site(play, trip.bridge)->length;
        }
        rc_travel(play, observer, &trip, allowance, NULL, &journey);
        if (journey.count < 2) continue;
        Option *option = options_add(options, DO_MOVE, NONE, journey.at);
        rc_option_set_trip(option, &trip, true);
        rate_lookout(play, watched, count, option);
    }
}

void rc_dismount_options(const Play *play, int unit, Options *options) {
    const Game *game = play->game;
    int truck = play->units[unit].carrier;
    Point at = play->units[truck].at;
    options_add(options, DO_NOTHING, NONE, at)->feature[FEATURE_PROGRESS] = RIDE_WORTH;
    Intent intent = intent_of(play, unit, at);
    int enemy = units_nearest_enemy(play, unit_side(play, unit), at);
    bool near = enemy != NONE && point_within(at, play->units[enemy].at,
                                              int_max(game->units[unit].reach, 2 * intent.pace));
    bool stuck = rc_troop(play, truck)->immobile || rc_troop(play, truck)->morale > JUMPY;
    bool there = intent.aim != AIM_EXIT && intent.cost <= intent.pace;
    /* A section may be wanted for the bridge that its truck is waiting for. */
    Point bank;
    bool waits = intent.zone != NONE &&
                 rc_way(play, truck, intent.zone, false).cost >= DIST_NEVER &&
                 table_nearest(game->board, at, rc_charts(play)->water, 0, intent.pace, &bank);
    options_add(options, DO_DISMOUNT, NONE, at)->feature[FEATURE_SUPPORT] =
        (near || stuck || there || waits) * ALIGHT_WORTH;
}
