/* A vehicle's moves: a pivot, one straight leg, and whatever pivot is left to face the enemy. */
#include <stdlib.h>

#include "rules/tank-war/look.h"

enum {
    MOST_DRIVES = 8,
    ENOUGH = 2, /* drives, after which it looks only for those that it must */
    DISTINCT = 2 * INCH,
    ANGLED = 40, /* degrees off an enemy's bearing that still show it the front armour */
    SWERVE = 45,
    ON_COURSE = 40, /* degrees off its way on which a vehicle that cannot turn still Runs */
};

typedef struct Driver {
    const Look *look;
    Options *options;
    int percent;   /* of its allowance that it might cover: more from a road */
    bool entering; /* it comes on facing as it likes */
    int threat;    /* the bearing that it should face */
    int count;
    Point ends[MOST_DRIVES];
} Driver;

/* As near to a bearing as some pivots turn it. */
static int turn_toward(const Game *game, int from, int to, int pivots) {
    int most = pivots * tw_params(game)->pivot_degrees;
    return tw_bearing(from + int_clamp(tw_turn_between(from, to), -most, most));
}

/* TW-MOV-2: how many pivots turn a vehicle from one bearing to another. */
static int pivots_for(const Game *game, int from, int to) {
    int most = tw_params(game)->pivot_degrees;
    return (abs(tw_turn_between(from, to)) + most - 1) / most;
}

/* Offers a drive of at most `length` on or near a bearing, and returns how far it gets. */
static Dist drive(Driver *driver, Deed deed, int bearing, Dist length) {
    const Look *look = driver->look;
    const Play *play = look->play;
    const Game *game = play->game;
    Pose from = look->origin;
    int pivots = deed == DEED_REVERSE ? 0 : look->kit->pivots[deed == DEED_RUN];
    int heading = driver->entering ? tw_bearing(bearing)
                                   : turn_toward(game, from.facing, tw_bearing(bearing), pivots);
    Dist allowance = tw_allowance(play, look->unit, deed);
    length = int_min(length, int_scale(allowance, driver->percent, PERCENT));
    Point aim = point_step(from.at, heading, deed == DEED_REVERSE ? -length : length);
    for (int i = 0; i < driver->count; i++) {
        if (point_within(aim, driver->ends[i], DISTINCT)) return length;
    }
    Walk walk;
    tw_walk_straight(play, look->unit, deed == DEED_RUN, from.at, aim, allowance, &walk);
    Dist reached = point_dist(from.at, walk.end);
    if (reached < INCH / 2 || driver->count == MOST_DRIVES) return 0;
    for (int i = 0; i < driver->count; i++) {
        if (point_within(walk.end, driver->ends[i], DISTINCT)) return reached;
    }
    driver->ends[driver->count++] = walk.end;
    int facing = heading;
    /* One with ground to cover keeps its nose to the way, unless it is in danger. */
    if (pivots > 0 && look->kit->fighting_vehicle &&
        (look->intent.aim == AIM_FIGHT || look->stand.feature[FEATURE_RISK] > 0)) {
        if (!driver->entering) pivots -= pivots_for(game, from.facing, heading);
        facing = turn_toward(game, heading, driver->threat, pivots);
    }
    tw_offer_move(look, driver->options, deed, &(Course){aim, allowance, NONE, 0}, walk.end,
                  heading, facing);
    return reached;
}

static void pivot(const Driver *driver, int bearing) {
    const Look *look = driver->look;
    int facing = turn_toward(look->play->game, look->origin.facing, bearing, look->kit->pivots[0]);
    tw_offer_move(look, driver->options, DEED_ADVANCE, &look->stand.course, look->origin.at, facing,
                  facing);
}

/* The next point on its way, and how far on it should go in that direction. */
static Point way_ahead(const Look *look, Dist *length) {
    const Intent *intent = &look->intent;
    const Game *game = look->play->game;
    Point from = look->origin.at;
    *length = intent->cost;
    if (intent->zone == NONE || intent->sweeping || intent->cut_off) return intent->toward;
    const Route *route = game->routes[intent->mobility][intent->zone];
    Point next = table_route_next(route, from);
    /* A straight leg cannot follow every bend, so it cuts those that are close. */
    for (int i = 0; i < 2 && point_within(next, from, look->kit->advance / 2); i++) {
        next = table_route_next(route, next);
    }
    *length = intent->aim == AIM_EXIT ? DIST_NEVER : 2 * intent->cost + INCH;
    return point_equal(next, from) ? intent->toward : next;
}

static void offer_onward(Driver *driver, Rng *whim) {
    const Look *look = driver->look;
    Dist length;
    int facing = look->origin.facing;
    int way = point_bearing(look->origin.at, way_ahead(look, &length));
    Dist wanted = int_min(length, look->kit->advance);
    Dist reached = drive(driver, DEED_ADVANCE, way, length);
    bool on_course = driver->entering || look->kit->pivots[1] > 0 ||
                     abs(tw_turn_between(facing, way)) <= ON_COURSE;
    /* A Run gives up a shot, which one that has come to fight will not do. */
    bool hurried = look->intent.aim != AIM_FIGHT || look->stand.feature[FEATURE_PROSPECT] == 0;
    bool clear = reached >= wanted - INCH;
    if (on_course && hurried && clear && length > look->kit->advance) {
        reached = int_max(reached, drive(driver, DEED_RUN, way, length));
    }
    if (reached >= wanted * 2 / 3) return;
    /* Something is in the way: try to either side of it. */
    int swerve = rng_between(whim, SWERVE / 2, 2 * SWERVE);
    reached = drive(driver, DEED_ADVANCE, way + swerve, DIST_NEVER);
    reached += drive(driver, DEED_ADVANCE, way - swerve, DIST_NEVER);
    if (reached == 0 && !driver->entering) drive(driver, DEED_REVERSE, facing, DIST_NEVER);
}

/* Across an enemy's front toward its nearer flank, at an angle that keeps the front armour to it.
 */
static void offer_flank(Driver *driver, const Foe *prey, Rng *whim) {
    const Look *look = driver->look;
    int bearing = point_bearing(look->origin.at, prey->at);
    int off = tw_turn_between(look->play->units[prey->unit].facing, bearing + HALF_TURN);
    bool left = abs(off) < ANGLED / 4 ? rng_below(whim, 2) : off > 0;
    int angle = look->kit->pivots[0] > 1 ? 2 * ANGLED : rng_between(whim, ANGLED / 2, ANGLED);
    drive(driver, DEED_ADVANCE, bearing + (left ? -angle : angle), DIST_NEVER);
}

/* Whether there is a wood or a ruin to drive into. */
static bool offer_cover(Driver *driver) {
    const Look *look = driver->look;
    const Game *game = look->play->game;
    TerrainMask shelter =
        tw_charts(game)->going[GOING_ROUGH] & (game->cover[COVER_LIGHT] | game->cover[COVER_HEAVY]);
    Point found;
    return look->kit->profile->drive != DRIVE_WHEELED && look->stand.feature[FEATURE_COVER] == 0 &&
           table_nearest(game->board, look->origin.at, shelter, INCH / 2, look->kit->advance,
                         &found) &&
           drive(driver, DEED_ADVANCE, point_bearing(look->origin.at, found),
                 point_dist(look->origin.at, found)) > 0;
}

void tw_offer_drives(const Look *look, Rng *whim, Options *options) {
    const Play *play = look->play;
    int facing = look->origin.facing;
    if (look->crew->immobilised) return;
    const Game *game = play->game;
    bool on_road =
        table_terrain_among(game->board, look->origin.at, tw_charts(game)->going[GOING_ROAD]);
    bool travelling = look->intent.aim != AIM_STAY && look->intent.cost > 0;
    bool threatened = look->stand.feature[FEATURE_RISK] > look->worth / NOTICED_RISK;
    Driver driver;
    driver.look = look;
    driver.options = options;
    driver.percent = on_road ? tw_params(game)->road_percent : PERCENT;
    driver.entering = !look->standing;
    driver.threat = tw_look_threat(look);
    driver.count = 0;
    int before = options->count;
    if (travelling) offer_onward(&driver, whim);
    /* One that has ground to take or to guard is less often drawn round a flank. */
    if (look->kit->fighting_vehicle && look->prey && options->count - before < ENOUGH &&
        (look->intent.aim == AIM_FIGHT || rng_below(whim, 2))) {
        offer_flank(&driver, look->prey, whim);
    }
    if (!driver.entering && look->kit->fighting_vehicle &&
        abs(tw_turn_between(facing, driver.threat)) > ANGLED) {
        pivot(&driver, driver.threat);
    }
    if (options->count - before >= (threatened ? ENOUGH : 1)) return;
    if (threatened && !driver.entering && (rng_below(whim, 2) || !offer_cover(&driver))) {
        drive(&driver, DEED_REVERSE, facing, DIST_NEVER);
    }
    /* Failing all else, one drive on a whim. */
    if (options->count == before) {
        bool runs = rng_below(whim, 3) == 0;
        int bearing = rng_below(whim, 2) ? facing : rng_below(whim, FULL_TURN);
        drive(&driver, runs ? DEED_RUN : DEED_ADVANCE, bearing, DIST_NEVER);
    }
}
