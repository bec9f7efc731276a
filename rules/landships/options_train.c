/* Options for running a train. */
#include "rules/landships/options.h"

enum {
    STOPS_OFFERED = 12,
    TRAIN_FOES = 6,      /* those that its fire is reckoned against */
    STAND_OFF = 5,       /* hexes from the fighting that it likes to keep */
    AMBUSH_WORTH = 150,  /* of staying hidden */
    STANDING_WORTH = 20, /* of having its full move either way next turn */
    OBSERVED_RISK = 120, /* of standing in an enemy observer's view */
    OTHER_LINE_GAIN = 6, /* hexes nearer the fighting that make a change of line worth while */
    OTHER_LINE_TURNS = 5,
    LINE_WORTH = 40, /* for each hex that a line comes nearer to it */

};

typedef struct Driver {
    Mover mover;
    int rider_count;
    int riders[MAX_RIDERS]; /* those that can fire */
    int defence;
    int32_t worth;
    int front;   /* the hex that the fighting is about */
    int horizon; /* no foe beyond this distance bears on a stop */
    bool changing_line;
} Driver;

static int rail_toll(const void *context, int to, int cost) {
    const Mover *mover = context;
    (void)cost;
    bool open = ls_track(mover->play, mover->unit, to) && !ls_site(mover->play, to)->cut;
    return open ? INCH : COST_BARRED;
}

/* How near the uncut track from a hex comes to the fighting. */
static int line_gap(const Driver *driver, int hex) {
    const Play *play = driver->mover.play;
    const Charts *charts = ls_charts(play);
    HexReach reach = hex_reach_open(charts->map, (char *)play->scratch + charts->reach_at);
    hex_reach_start(&reach, hex, 0);
    hex_reach_spread(&reach, charts->map, charts->costs[GAIT_FOOT].steps, DIST_NEVER - 1, rail_toll,
                     &driver->mover);
    int gap = INT32_MAX;
    for (int i = 0; i < reach.count; i++) {
        gap = int_min(gap, hex_distance(charts->map, reach.hexes[i], driver->front));
    }
    return gap;
}

static bool zone_has_track(const Play *play, int train, int zone) {
    const HexSet *set = hex_zone(&play->game->zones[zone]);
    for (int i = 0; i < set->count; i++) {
        if (ls_track(play, train, set->hexes[i])) return true;
    }
    return false;
}

/* The enemy nearest to the middle of its own side. */
static int find_front(const Play *play, int side) {
    int middle = ls_middle(play, side, side);
    int front = ls_middle(play, side_other(side), side);
    int least = INT32_MAX;
    EACH_FOE(play, foe) {
        int distance = hex_distance(ls_map(play), middle, foe->hex);
        if (distance < least) front = foe->hex;
        least = int_min(least, distance);
    }
    return front;
}

static void driver_open(Driver *driver, const Play *play, int train, int from, int front) {
    Mover *mover = &driver->mover;
    ls_mover_open(mover, play, train, from, GAIT_TRACKED);
    driver->front = front;
    driver->worth = ls_loss_worth(play, train);
    driver->horizon = int_max(ls_params(play)->train_range, ls_params(play)->observer_range);
    EACH_FOE(play, foe) {
        driver->horizon = int_max(driver->horizon, int_max(foe->range, foe_charge(foe)));
    }
    driver->changing_line = false;
    driver->defence = 1;
    driver->rider_count = 0;
    EACH_RIDER(play, rider, train) {
        if (ls_piece(play, rider)->pinned) continue;
        driver->defence += ls_arm(play, rider) == ARM_INFANTRY;
        if (ls_reach(play, rider) > 0) driver->riders[driver->rider_count++] = rider;
    }
    Intent *intent = &mover->intent;
    if (intent->zone != NONE && zone_has_track(play, train, intent->zone)) {
        mover->route = hex_route(play->game->routes[GAIT_FOOT][intent->zone]);
        intent->cost = int_min(ls_mover_cost(mover, from), DIST_NEVER);
    } else if (intent->aim != AIM_STAY || intent->stake == 0) {
        ls_mover_aim(mover, driver->front, STAND_OFF);
    }
}

static int32_t rider_damage(const Play *play, int rider, const Foe *foe, int distance) {
    Shot shot = ls_shot(play, rider, distance);
    int strength = shot.shell > 0 ? 2 * shot.shell : shot.fire;
    int32_t damage = foe->hit_worth * ls_promise(play, strength, foe->modifier) / PROMISE_ONE;
    if (!foe->vehicles || shot.kills == 0) return damage;
    return int_max(damage, WORTH * ls_chance(play, shot.kills - 1) / PROMISE_ONE);
}

static void rate_stop(const Driver *driver, int hex, int facing, Option *option) {
    const Mover *mover = &driver->mover;
    const Play *play = mover->play;
    const Charts *charts = ls_charts(play);
    int32_t best[MAX_RIDERS];
    for (int i = 0; i < driver->rider_count; i++) best[i] = 0;
    int targets = 0;
    int fire = 0;
    int assailants = 0;
    int32_t risk = 0;
    HexScan near = ls_foes_near(play, hex, driver->horizon);
    for (int f; (f = hex_scan_next(&near)) != NONE;) {
        const Foe *foe = &ls_foes(play)[f];
        int distance = hex_distance(charts->map, hex, foe->hex);
        if (distance <= foe_charge(foe)) assailants += foe->attackers;
        if (!hex_sees(&charts->sight, hex, foe->hex)) continue;
        if (distance <= foe->range) fire += foe->fire * foe->share;
        if (foe->observer && distance <= ls_params(play)->observer_range) risk += OBSERVED_RISK;
        if (distance > ls_params(play)->train_range || targets++ >= TRAIN_FOES) continue;
        unsigned cars = ls_cars_bearing(play, mover->unit, hex, facing, foe->hex);
        for (int i = 0; i < driver->rider_count; i++) {
            int rider = driver->riders[i];
            if (!(cars >> ls_piece(play, rider)->car & 1)) continue;
            int32_t damage = rider_damage(play, rider, foe, distance);
            best[i] = int_max(best[i], distance > foe->spot_range ? damage / 2 : damage);
        }
    }
    int protection = ls_counter(play, mover->unit)->is.protection;
    risk += mover->hit_worth * ls_promise(play, fire / 100, protection) / PROMISE_ONE;
    if (assailants > 0) {
        risk +=
            int_scale(driver->worth, ls_assault_chance(assailants - driver->defence), PROMISE_ONE);
    }
    intent_rate_cost(&mover->intent, ls_mover_cost(mover, hex), option);
    if (mover->intent.aim == AIM_STAY && play->state->turn > 0 && hex != mover->from) {
        option->feature[FEATURE_OBJECTIVE] = -driver->worth;
    }
    option->feature[FEATURE_RISK] = risk;
    for (int i = 0; i < driver->rider_count; i++) option->feature[FEATURE_DAMAGE] += best[i];
}

void ls_train_place_options(const Play *play, int train, const int *hexes, int count,
                            Options *options) {
    int front = find_front(play, unit_side(play, train));
    for (int i = 0; i < count && options->count < MAX_OPTIONS - HEX_SIDES; i++) {
        int hex = hexes[i];
        const Ground *ground = &ls_charts(play)->ground[hex];
        Driver driver;
        driver_open(&driver, play, train, hex, front);
        int gap = line_gap(&driver, hex);
        for (int d = 0; d < HEX_SIDES; d++) {
            if (!(ls_track(play, train, hex) >> d & 1)) continue;
            Option *option = ls_offer(play, options, ACT_PLACE, hex);
            option->arg[0] = d;
            rate_stop(&driver, hex, d, option);
            option->feature[FEATURE_PROGRESS] = LINE_WORTH * (ls_map(play)->columns - gap);
            option->feature[FEATURE_PROSPECT] = ground->outlook[driver.mover.side];
            if (play->game->units[train].hidden && ground->conceals)
                option->feature[FEATURE_COVER] = AMBUSH_WORTH;
        }
    }
}

/* The gap of the best line that it could come back by; INT32_MAX where there is none. */
static int other_line_gap(const Driver *driver, int leaving) {
    const Play *play = driver->mover.play;
    int zone = ls_counter(play, driver->mover.unit)->is.returns_by;
    const HexSet *set = hex_zone(&play->game->zones[zone]);
    int gap = INT32_MAX;
    for (int i = 0; i < set->count; i++) {
        int hex = set->hexes[i];
        if (hex != leaving && rail_toll(&driver->mover, hex, 0) != COST_BARRED) {
            gap = int_min(gap, line_gap(driver, hex));
        }
    }
    return gap;
}

/* The nearest track by which it can leave to come back. */
static int way_out(const Play *play, int train) {
    const HexSet *set = hex_zone(&play->game->zones[ls_counter(play, train)->is.returns_by]);
    int best = NONE;
    int least = INT32_MAX;
    for (int i = 0; i < set->count; i++) {
        int distance = hex_distance(ls_map(play), set->hexes[i], ls_hex(play, train));
        if (!ls_track(play, train, set->hexes[i]) || distance >= least) continue;
        best = set->hexes[i];
        least = distance;
    }
    return best;
}

/* Makes for the way out when another line would bring it much nearer. */
static void consider_other_line(Driver *driver) {
    const Play *play = driver->mover.play;
    int train = driver->mover.unit;
    if (ls_counter(play, train)->is.returns_by == NONE || driver->mover.route ||
        play->state->last_turn - play->state->turn < OTHER_LINE_TURNS) {
        return;
    }
    int gap = line_gap(driver, ls_hex(play, train));
    int out = way_out(play, train);
    if (gap <= ls_params(play)->train_range - 2 ||
        other_line_gap(driver, out) > gap - OTHER_LINE_GAIN)
        return;
    driver->changing_line = true;
    ls_mover_aim(&driver->mover, out, 0);
}

static void offer_leaving(const Driver *driver, const Stop *stop, int index, Options *options) {
    const Mover *mover = &driver->mover;
    const Play *play = mover->play;
    int zone = ls_counter(play, mover->unit)->is.returns_by;
    Point at = ls_centre(play, stop->hex);
    if (stop->spare < 1) return;
    if (mover->intent.aim == AIM_EXIT && unit_exit_zone(play, mover->unit, at) != NONE) {
        Option *option = ls_offer(play, options, ACT_EXIT, stop->hex);
        option->arg[0] = index;
        intent_rate_cost(&mover->intent, 0, option);
        intent_rate_exit(&mover->intent, option);
    } else if (zone != NONE && game_in_zone(play->game, zone, at) &&
               other_line_gap(driver, stop->hex) != INT32_MAX) {
        Option *option = ls_offer(play, options, ACT_WITHDRAW, stop->hex);
        option->arg[0] = index;
        option->feature[FEATURE_PROGRESS] = driver->changing_line ? WORTH / 2 : -WORTH;
    }
}

void ls_train_options(const Play *play, int train, int spent, Rng *whim, Options *options) {
    const Piece *piece = ls_piece(play, train);
    Driver driver;
    driver_open(&driver, play, train, piece->hex, find_front(play, unit_side(play, train)));
    consider_other_line(&driver);
    int count;
    const Stop *stops = ls_train_stops(play, train, spent, &count);
    Option *stay = ls_offer(play, options, ACT_WAIT, piece->hex);
    rate_stop(&driver, piece->hex, piece->facing, stay);
    stay->feature[FEATURE_COVER] = play->units[train].known ? STANDING_WORTH : AMBUSH_WORTH;
    for (int i = spent > 0; i < count && options->count < STOPS_OFFERED / 2; i++) {
        if (i == 0 || ls_has_room(play, train, stops[i].hex))
            offer_leaving(&driver, &stops[i], i, options);
    }
    /* An even spread of the stops, with the nearest to its goal and the end of each run. */
    int every = (count + STOPS_OFFERED - 1) / STOPS_OFFERED;
    int offset = rng_below(whim, every);
    int nearest = 0;
    for (int i = 1; i < count; i++) {
        if (ls_mover_cost(&driver.mover, stops[i].hex) <
            ls_mover_cost(&driver.mover, stops[nearest].hex))
            nearest = i;
    }
    for (int i = 1; i < count; i++) {
        bool last = i + 1 == count || stops[i + 1].sense != stops[i].sense;
        if ((i % every != offset && i != nearest && !last) ||
            !ls_has_room(play, train, stops[i].hex))
            continue;
        Option *option = ls_offer(play, options, ACT_RUN, stops[i].hex);
        option->arg[0] = i;
        rate_stop(&driver, stops[i].hex, stops[i].facing, option);
    }
}
