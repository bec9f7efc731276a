/* The moves and charges that a unit thinks of. The survey lays out those over plain ground; this
 * adds the way over the river, and shelter from its guns. */
#include "rules/river-crossing/ai.h"

enum { MOST_CHARGES = 2 };
enum {
    MOVED_FIRE = 75,  /* percent of its fire that a unit keeps when it moves */
    LAUNCH_FIRE = 50, /* and is taken to when it launches, not knowing how far it must drag */
    STRAYS = 4,       /* with no cause to turn aside, it thinks of it one time in this many */
    GOOD_SHOT = 100,
};

/* One of the speeds at which a unit can go. */
typedef struct Speed {
    Dist allowance;
    int16_t fire; /* percent that it keeps */
    bool hurry;
} Speed;

static inline Speed speed_of(const Outlook *o, bool hurry, int fire) {
    return (Speed){rc_allowance(o->play, o->unit, hurry, NULL, NULL), (int16_t)fire, hurry};
}

static inline Option *add_place(Outlook *o, OptionKind kind, Point to, Pending pending) {
    o->pending[o->options->count] = pending;
    return options_add(o->options, kind, NONE, to);
}

static inline void offer_move(Outlook *o, Gait gait, Speed speed, const Move *move) {
    const Play *play = o->play;
    bool launches = gait == GAIT_DRAG && (move->touched & rc_charts(play)->water);
    int fire = launches && o->troop->morale <= JUMPY ? LAUNCH_FIRE : speed.fire;
    Option *option =
        add_place(o, DO_MOVE, move->end,
                  (Pending){fire, NONE, o->steered ? rc_outlook_cost(o, move->end) : 0});
    option->course = move->course;
    option->arg[0] = o->flags | launches * MOVE_LAUNCHES | speed.hurry * MOVE_HURRIES;
    if (launches || !rc_marches(play, o->unit) || rc_wet(play->game, move->end)) return;
    /* A boat's line that stops at the very brink is not the way that it would go on foot. */
    if (gait == GAIT_DRAG && rc_wet(play->game, point_toward(move->end, move->corner, -TOUCH / 4)))
        return;
    rc_option_set_march(play, o->unit, option, rc_cost_of(play, move->spent), move->touched);
}

/* The die will settle how far a boat goes, so its route's next leg is guide enough. */
static bool guess_rowing(const Outlook *o, Dist ground, Move *move) {
    const Game *game = o->play->game;
    Point next =
        table_route_next(game->routes[move->course.mobility][move->course.zone], o->survey.from);
    if (point_within(o->survey.from, next, 2 * TOUCH)) return false;
    move->end = table_clamp(game->board, point_toward(o->survey.from, next, ground));
    move->spent = ground;
    move->touched = 0;
    return true;
}

/* Offers the survey's move toward the goal if `onward`, and `others` of its others. */
static void offer_surveyed(Outlook *o, Gait gait, Speed speed, bool onward, int others, Rng *whim) {
    const Play *play = o->play;
    Intent *intent = &o->survey.intent;
    Dist ground = rc_ground_for(play, speed.allowance);
    Walker walker = rc_walker(play, gait);
    if (o->clearance <= speed.allowance + TOUCH)
        rc_avoid_enemies(play, o->unit, speed.allowance, &walker);
    Move moves[SURVEY_MOVES];
    int count = 0;
    if (others == 0 && intent->zone != NONE && !intent->sweeping && !intent->cut_off &&
        intent->cost >= speed.allowance) {
        moves[0].course =
            (Course){intent->toward, DIST_NEVER, (int16_t)intent->zone, (int16_t)intent->mobility};
        if (o->troop->medium != AFLOAT || !guess_rowing(o, ground, &moves[0]))
            move_walk(&moves[0], play->game, &walker, o->survey.from, ground);
        count = moves[0].spent > TOUCH;
    }
    if (count == 0) {
        Aim aim = intent->aim;
        if (!onward) intent->aim = AIM_STAY;
        count = survey_moves(&o->survey, &walker, ground, whim, moves, onward + others);
        intent->aim = aim;
    }
    for (int i = 0; i < count; i++) offer_move(o, gait, speed, &moves[i]);
}

/* Offers a move that the survey cannot lay out. `gain` is 1 if it follows the way, -1 if it goes
 * back along it, or else 0. */
static void offer_trip(Outlook *o, Trip *trip, Speed speed, int gain) {
    const Play *play = o->play;
    Journey journey;
    trip->clear = o->flags & MOVE_CLEAR;
    rc_travel(play, o->unit, trip, speed.allowance, NULL, &journey);
    if (journey.count < 2 && !journey.took_boat) return;
    Dist gone = journey.launched ? rc_params(play)->drag_run : int_max(journey.spent, TOUCH);
    Dist cost = o->indirect  ? int_max(o->way.cost - gain * gone, 0)
                : o->steered ? rc_outlook_cost(o, journey.at)
                             : 0;
    Option *option = add_place(o, DO_MOVE, journey.at, (Pending){speed.fire, NONE, cost});
    rc_option_set_trip(option, trip, speed.hurry);
    option->arg[0] |= o->flags;
    if (rc_is_march(play, o->unit, trip, &journey))
        rc_option_set_march(play, o->unit, option, journey.spent, journey.touched);
}

/* The survey tries the nearest cover of any kind. This is the nearest hard cover or, if `deep`, the
 * nearest place too deep in a wood to be seen. Returns whether there is one. */
static bool offer_shelter(Outlook *o, bool deep, Speed speed) {
    const Game *game = o->play->game;
    Point shelter;
    if (!table_nearest(game->board, o->survey.from,
                       deep ? game->sight.veil : game->cover[COVER_HEAVY],
                       deep * game->sight.depth + INCH, o->survey.intent.pace * 3 / 2, &shelter) ||
        point_within(shelter, o->survey.from, INCH))
        return false;
    Trip trip = rc_trip_to(shelter);
    offer_trip(o, &trip, speed, 0);
    return true;
}

/* As for a boat, so for a vehicle that is more than a move from its bridge and has no enemy in
 * mind. Returns whether it offered the move. */
static bool guess_driving(Outlook *o, Trip *trip, Speed speed) {
    const Play *play = o->play;
    if (o->profile->move_die == 0 || o->survey.contact_count > 0 || o->troop->medium != ON_LAND ||
        o->way.site == NONE || rc_state(play)->mud ||
        o->way.cost - o->way.beyond <= speed.allowance + TOUCH)
        return false;
    Point next = table_route_next(rc_charts(play)->sites[o->way.site].route, o->survey.from);
    if (point_within(o->survey.from, next, 2 * TOUCH)) return false;
    Point to = table_clamp(play->game->board, point_toward(o->survey.from, next, speed.allowance));
    Option *option =
        add_place(o, DO_MOVE, to, (Pending){speed.fire, NONE, o->way.cost - speed.allowance});
    rc_option_set_trip(option, trip, speed.hurry);
    option->arg[0] |= o->flags;
    return true;
}

static void offer_way(Outlook *o, Speed speed) {
    Trip trip = o->way.trip;
    if (!o->way.open && o->troop->medium != ON_BRIDGE) {
        trip.along = o->way.end ? rc_charts(o->play)->sites[o->way.site].length : 0;
        trip.halts = true;
    }
    if (!guess_driving(o, &trip, speed)) offer_trip(o, &trip, speed, 1);
}

static void offer_turning_back(Outlook *o, Speed speed) {
    Trip back = rc_trip_to(o->survey.from);
    back.bridge = o->troop->bridge;
    back.halts = true;
    if (o->indirect && o->way.trip.along < o->troop->along)
        back.along = rc_site(o->play, back.bridge)->length;
    offer_trip(o, &back, speed, -1);
}

/* RC-MOR-3: all that the Suppressed may do. */
static void offer_withdrawal(Outlook *o) {
    bool cut_off = false;
    Trip home = rc_trip_home(o->play, o->unit, &cut_off);
    offer_trip(o, &home, speed_of(o, true, 0),
               o->troop->relief && o->troop->medium == ON_BRIDGE ? 1 : -1);
}

/* Whether any contact could harm it where it stands. */
static bool is_threatened(const Outlook *o) {
    const Game *game = o->play->game;
    const Survey *survey = &o->survey;
    int seen = o->shot && (o->shot->arg[1] & SHOT_SEEN) ? o->shot->target : NONE;
    for (int i = survey->contact_count - 1; i >= 0; i--) {
        const Contact *c = &survey->contacts[i];
        if (c->take > 0 && harm_share(c->taken, c->distance) > 0 &&
            (c->unit == seen || table_sees(game->board, &game->sight, survey->from, c->at)))
            return true;
    }
    return false;
}

/* It will not give up a good shot to run, unless it is short of time. */
static bool stays_to_fight(const Outlook *o) {
    if (!o->shot || o->shot->feature[FEATURE_DAMAGE] <= GOOD_SHOT) return false;
    Option stay;
    intent_rate_cost(&o->survey.intent, o->survey.intent.cost, &stay);
    return stay.feature[FEATURE_OBJECTIVE] >= 0;
}

/* How many moves it thinks of beside the way on. */
static int count_side_moves(const Outlook *o, bool onward, bool threatened, Rng *whim) {
    bool attacks = unit_side(o->play, o->unit) == rc_charts(o->play)->attacker;
    if (threatened) return onward ? !attacks || rng_below(whim, 2) : 2;
    if (!onward && (o->survey.contact_count > 0 || !attacks)) return 1;
    /* Unthreatened, an attacker does not stray from its way. Halted in the rear, it looks only for
     * cover. */
    bool strays = onward ? !attacks && o->survey.contact_count > 0 : o->troop->cover == COVER_NONE;
    return strays && rng_below(whim, STRAYS) == 0;
}

/* About three moves: on at each speed that makes sense, and one or two others. */
static void offer_dry_moves(Outlook *o, int fire, Rng *whim) {
    const RcProfile *profile = o->profile;
    const Troop *troop = o->troop;
    Gait gait = rc_is_heavy(profile) ? GAIT_HEAVY : GAIT_FOOT;
    bool two_speeds = troop->boat || (profile->move > 0 && profile->move < profile->run);
    bool walks =
        two_speeds && fire > 0 && o->clearance < rc_post(o->play, o->unit)->reach + profile->move;
    Speed fast = speed_of(o, true, two_speeds || profile->move == 0 ? 0 : fire);
    bool onward = o->survey.intent.aim != AIM_STAY && o->survey.intent.cost > o->floor;
    if (onward && o->indirect) {
        offer_way(o, fast);
        if (walks) offer_way(o, speed_of(o, false, fire));
    }
    if (troop->medium == ON_BRIDGE) {
        offer_turning_back(o, fast);
        return;
    }
    bool direct = onward && !o->indirect;
    bool threatened = is_threatened(o);
    int others = count_side_moves(o, onward, threatened, whim);
    if (!onward && !o->indirect && threatened && troop->cover < COVER_HEAVY) {
        bool deep = rc_is_heavy(profile) || rng_below(whim, 2);
        others -=
            offer_shelter(o, deep, fast) || (gait == GAIT_FOOT && offer_shelter(o, !deep, fast));
    }
    if (!onward && troop->cover != COVER_NONE) others = int_min(others, !o->shot);
    if (!direct && others == 0) return;
    if (walks) {
        offer_surveyed(o, gait, speed_of(o, false, fire), direct, others, whim);
        if (!direct || stays_to_fight(o)) return;
    }
    offer_surveyed(o, troop->boat && !o->indirect ? GAIT_DRAG : gait, fast, direct,
                   walks ? 0 : others, whim);
}

void rc_offer_moves(Outlook *o, Rng *whim) {
    const Troop *troop = o->troop;
    int fire = !rc_can_fire(o->play, o->unit, MOVED) ? 0
               : troop->medium == AFLOAT             ? PERCENT
                                                     : MOVED_FIRE;
    if (troop->morale == SUPPRESSED)
        offer_withdrawal(o);
    else if (troop->medium == AFLOAT || troop->medium == SWIMMING)
        offer_surveyed(o, GAIT_WATER, speed_of(o, false, fire), true, 0, whim);
    else
        offer_dry_moves(o, fire, whim);
}

void rc_offer_charges(Outlook *o) {
    const Play *play = o->play;
    Nearby near;
    units_known_near(play, side_other(unit_side(play, o->unit)),
                     (Disc){o->survey.from, rc_params(play)->charge_range + TOUCH}, &near);
    for (int i = 0, offered = 0; i < near.count && offered < MOST_CHARGES; i++) {
        Journey journey;
        if (!rc_charge_reaches(play, o->unit, near.units[i], &journey)) continue;
        Dist cost = o->indirect  ? o->survey.intent.cost
                    : o->steered ? rc_outlook_cost(o, journey.at)
                                 : 0;
        add_place(o, DO_CHARGE, journey.at, (Pending){0, near.units[i], cost});
        offered++;
    }
}
