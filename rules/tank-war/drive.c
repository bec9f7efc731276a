/* A vehicle's moves: a pivot, one straight leg, and whatever pivot is left to face the enemy. */
#include <stdlib.h>

#include "rules/tank-war/look.h"

enum {
    MOST_DRIVES = 14,
    ENOUGH = 2, /* drives, after which it does not look to a flank */
    LEAST_DRIVE = INCH / 2,
    DISTINCT = 2 * INCH,
    ANGLED = 40, /* degrees off an enemy's bearing that still show it the front armour */
    SWERVE = 30,
    ON_COURSE = 40, /* degrees off its way on which a vehicle that cannot turn still Runs */
    FAIR_SHOT = WORTH / 10,
};

typedef struct Driver {
    const Look *look;
    Options *options;
    int pivot; /* the most that one turns, in degrees */
    bool on_road;
    bool wary;     /* it ends by facing the threat, not with its nose to the way */
    bool entering; /* it comes on facing as it likes */
    int threat;    /* the bearing that it should face */
    int count;
    Point ends[MOST_DRIVES];
} Driver;

/* As near to a bearing as a turn of at most some degrees brings it. */
static inline int turn_toward(int from, int to, int most) {
    return tw_bearing(from + int_clamp(tw_turn_between(from, to), -most, most));
}

/* Whether standing still would cost the unit much of its time in hand. */
static bool is_late(const Look *look) {
    enum { PRESSING = 30 };
    return look->stand.feature[FEATURE_OBJECTIVE] < -PRESSING;
}

/* A Run gives up a shot, which one that has come to fight will not do. */
static inline bool runs_on(const Look *look) {
    return look->intent.aim != AIM_FIGHT || !look->kit->fighting_vehicle || look->thorough;
}

/* Brings `*end`, which is `length` away, back to where a drive stops, and returns how far that is.
 */
static inline Dist measure(const Driver *driver, Gait gait, Dist allowance, Dist length,
                           Point *end) {
    const Look *look = driver->look;
    const Game *game = look->play->game;
    const Charts *charts = tw_charts(game);
    Point from = look->origin.at;
    Walker walker = {game->board, NULL, NULL, 0};
    Dist room = tw_hull_room(look->play, look->unit, from, *end);
    if (room != DIST_NEVER) {
        /* One that a hull soon stops is not worth measuring. */
        if (!look->thorough && room < length * 3 / 4) return 0;
        walker = tw_hull_walker(look->play, look->unit, from, *end);
    } else if (length <= allowance && table_contains(game->board, *end) &&
               tw_clearing_holds(&charts->clearings[gait], from, *end)) {
        return length; /* no ground that a vehicle may enter slows it */
    }
    Walk walk;
    walker.mobility = &charts->gaits[gait];
    table_walk_straight(&walker, from, *end, allowance, &walk);
    *end = walk.end;
    return point_dist(from, walk.end);
}

static inline bool is_new(const Driver *driver, Point end) {
    for (int i = 0; i < driver->count; i++) {
        if (point_within(end, driver->ends[i], DISTINCT)) return false;
    }
    return true;
}

/* Offers a drive of at most `length` on or near a bearing, and returns how far it gets. */
static Dist drive(Driver *driver, Deed deed, int bearing, Dist length) {
    const Look *look = driver->look;
    const Play *play = look->play;
    Point from = look->origin.at;
    bool running = deed == DEED_RUN;
    int turn = deed == DEED_REVERSE ? 0 : look->kit->pivots[running] * driver->pivot;
    int heading = tw_bearing(bearing);
    if (!driver->entering) heading = turn_toward(look->origin.facing, heading, turn);
    Dist allowance = running                ? look->kit->run
                     : deed == DEED_ADVANCE ? look->kit->advance
                                            : tw_allowance(play, look->unit, deed);
    length =
        int_min(length, driver->on_road ? allowance * tw_params(play->game)->road_percent / PERCENT
                                        : allowance);
    Course course = {point_step(from, heading, deed == DEED_REVERSE ? -length : length), allowance,
                     NONE, 0};
    if (length < LEAST_DRIVE) return 0;
    if (!is_new(driver, course.aim)) return length;
    Point end = course.aim;
    length = measure(driver, look->kit->gaits[running], allowance, length, &end);
    if (length < LEAST_DRIVE || driver->count == MOST_DRIVES) return 0;
    if (!point_equal(end, course.aim) && !is_new(driver, end)) return length;
    driver->ends[driver->count++] = end;
    int facing = heading;
    if (driver->wary && turn > 0) {
        /* TW-MOV-2: what it turned before moving took whole pivots. */
        int turned = driver->entering ? 0 : abs(tw_turn_between(look->origin.facing, heading));
        for (; turned > 0; turned -= driver->pivot) turn -= driver->pivot;
        facing = turn_toward(heading, driver->threat, turn);
    }
    tw_offer_move(look, driver->options, deed, &course, end, heading, facing);
    return length;
}

static void pivot(const Driver *driver, int bearing) {
    const Look *look = driver->look;
    int facing = turn_toward(look->origin.facing, bearing, look->kit->pivots[0] * driver->pivot);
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
    /* It does not drive through a zone that it is to stay in. */
    if (intent->aim == AIM_REACH) {
        *length = int_min(*length, int_max(point_dist(from, intent->toward), intent->cost + INCH));
    }
    return point_equal(next, from) ? intent->toward : next;
}

/* With nothing to shoot at and no one to let out, an Advance is only for want of a Run. */
static bool only_travels(const Look *look) {
    Dist walk = 2 * tw_params(look->play->game)->foot_move;
    return !look->thorough && !look->armed &&
           (look->walker == look->unit || look->intent.cost > look->kit->run + walk);
}

static void offer_onward(Driver *driver, Rng *whim) {
    const Look *look = driver->look;
    Dist length;
    int facing = look->origin.facing;
    int way = point_bearing(look->origin.at, way_ahead(look, &length));
    Dist wanted = int_min(length, look->kit->advance);
    int off = driver->entering || look->kit->pivots[1] > 0 ? 0 : abs(tw_turn_between(facing, way));
    bool runs = off <= ON_COURSE && runs_on(look) && length > look->kit->advance;
    bool hurries = runs && only_travels(look);
    if (hurries && drive(driver, DEED_RUN, way, length) > wanted) return;
    Dist reached = drive(driver, DEED_ADVANCE, way, length);
    const Option *last = &driver->options->at[driver->options->count - 1];
    /* It gives up no fair shot to Run, while it has time. */
    if (runs && !hurries && reached >= wanted - INCH &&
        (look->thorough || is_late(look) || last->feature[FEATURE_DAMAGE] < FAIR_SHOT)) {
        drive(driver, DEED_RUN, way, length);
    }
    if (reached >= wanted * 2 / 3) return;
    /* Something is in the way: try to either side of it. */
    int swerve = rng_between(whim, SWERVE / 2, 2 * SWERVE);
    if (rng_below(whim, 2)) swerve = -swerve;
    reached = drive(driver, DEED_ADVANCE, way + swerve, DIST_NEVER);
    if (reached < wanted * 2 / 3) reached += drive(driver, DEED_ADVANCE, way - swerve, DIST_NEVER);
    if (reached == 0 && !driver->entering) drive(driver, DEED_REVERSE, facing, DIST_NEVER);
}

/* Across an enemy's front toward its nearer flank, at an angle that keeps the front armour to it.
 */
static void offer_flank(Driver *driver, Rng *whim) {
    const Look *look = driver->look;
    int prey = tw_look_prey(look);
    if (prey == NONE) return;
    int bearing = point_bearing(look->origin.at, look->play->units[prey].at);
    int off = tw_turn_between(look->play->units[prey].facing, tw_bearing(bearing + HALF_TURN));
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

/* Into cover, back, straight on at speed, and off in each direction. */
static void offer_all_round(Driver *driver, Rng *whim) {
    enum { DIRECTIONS = 6 };
    int facing = driver->look->origin.facing;
    offer_cover(driver);
    if (!driver->entering) drive(driver, DEED_REVERSE, facing, DIST_NEVER);
    drive(driver, DEED_RUN, facing, DIST_NEVER);
    int bearing = rng_below(whim, FULL_TURN / DIRECTIONS);
    for (; bearing < FULL_TURN; bearing += FULL_TURN / DIRECTIONS) {
        drive(driver, DEED_ADVANCE, bearing, DIST_NEVER);
    }
}

void tw_offer_drives(const Look *look, Rng *whim, Options *options) {
    const Play *play = look->play;
    int facing = look->origin.facing;
    if (look->crew->immobilised) return;
    const Game *game = play->game;
    bool travelling = look->intent.aim != AIM_STAY && look->intent.cost > 0;
    bool threatened = look->stand.feature[FEATURE_RISK] > look->worth / NOTICED_RISK;
    Driver driver;
    driver.look = look;
    driver.options = options;
    driver.pivot = tw_params(game)->pivot_degrees;
    driver.on_road =
        table_terrain_among(game->board, look->origin.at, tw_charts(game)->going[GOING_ROAD]);
    driver.wary = look->kit->fighting_vehicle &&
                  (look->intent.aim == AIM_FIGHT || look->stand.feature[FEATURE_RISK] > 0);
    driver.entering = !look->standing;
    driver.threat = driver.wary ? tw_look_threat(look) : facing;
    driver.count = 0;
    int before = options->count;
    if (travelling) offer_onward(&driver, whim);
    /* One that has ground to take or to guard is less often drawn round a flank. */
    if (look->kit->fighting_vehicle && options->count - before < ENOUGH &&
        (look->intent.aim == AIM_FIGHT || (!is_late(look) && rng_below(whim, 2)))) {
        offer_flank(&driver, whim);
    }
    bool idle = options->count == before;
    if ((idle || look->thorough) && !driver.entering &&
        abs(tw_turn_between(facing, driver.threat)) > ANGLED) {
        pivot(&driver, driver.threat);
    }
    if (look->thorough) {
        offer_all_round(&driver, whim);
    } else if (idle && threatened && !driver.entering &&
               (rng_below(whim, 2) || !offer_cover(&driver))) {
        drive(&driver, DEED_REVERSE, facing, DIST_NEVER);
    }
}
