/* The options of those who go along with another unit: a gun's observer, a truck's passengers. */
#include "rules/river-crossing/ai.h"
#include "sim/ai/shortlist.h"

enum { WATCHED = 3, THREATS = 3, FAN = 60, SHORT_MOVE = 6 * INCH };
enum {
    VIEW_WORTH = 120,    /* of seeing an enemy for the gun */
    BREAKING_ODDS = 6,   /* about one shell in this many breaks a part */
    STEP_WORTH = 5,      /* against moving for nothing */
    NOTICE_PERCENT = 50, /* of the fire that could fall on an observer, how much does */
    LAST_SHOTS = 2,      /* the turns at the end in which a broken bridge stays broken */
    RIDE_WORTH = 100,    /* of staying aboard while the truck makes way */
    ALIGHT_WORTH = 300,  /* of getting out when it no longer does, or is about to be shot at */
};

typedef struct Lookout {
    const Play *play;
    int observer, gun;
    Options *options;
    int count;
    Point watched[WATCHED];
    int32_t worths[WATCHED];
    Shortlist threats;
    bool clear;    /* of enemies that could be in his way */
    int32_t stake; /* what the gun would lose by his death */
} Lookout;

static void watch(Lookout *lookout, Point at, int32_t worth) {
    const Play *play = lookout->play;
    if (lookout->count == WATCHED ||
        !point_within(play->units[lookout->gun].at, at, rc_reach(play, lookout->gun)))
        return;
    lookout->watched[lookout->count] = at;
    lookout->worths[lookout->count++] = worth;
}

/* What the gun may want to shell, and what the observer's life is worth to it. */
static void list_watched(Lookout *lookout) {
    const Play *play = lookout->play;
    const RcCharts *charts = rc_charts(play);
    int side = unit_side(play, lookout->gun);
    int turns = play->state->last_turn - play->state->turn;
    int nearest = units_nearest_enemy(play, side, play->units[lookout->gun].at);
    if (nearest != NONE) watch(lookout, play->units[nearest].at, VIEW_WORTH);
    lookout->clear =
        nearest == NONE ||
        !point_within(play->units[nearest].at, play->units[lookout->gun].at,
                      point_dist(play->units[lookout->gun].at, play->units[lookout->observer].at) +
                          rc_profile(play, lookout->observer)->run + TOUCH);
    lookout->stake = turns * VIEW_WORTH / 2;
    if (side != charts->defender) return;
    for (int b = 0; b < rc_params(play)->bridges; b++) {
        unsigned parts = rc_state(play)->bridges[b].parts;
        if (parts == 0) continue;
        watch(lookout, rc_site(play, b)->middles[31 - __builtin_clz(parts)],
              rc_part_worth(play, b, NONE) / BREAKING_ODDS);
    }
    if (charts->bridge_wins && rc_params(play)->bridges > 0) {
        lookout->stake +=
            int_min(turns, LAST_SHOTS) * DENIAL_WORTH / BREAKING_ODDS / rc_params(play)->bridges;
    }
}

/* How far an enemy could come and still fire. */
static Dist stride(const Play *play, int enemy) {
    bool rolls = rc_troop(play, enemy)->medium == AFLOAT || rc_profile(play, enemy)->move_die > 0;
    return rolls ? play->game->units[enemy].ability.pace : rc_profile(play, enemy)->move;
}

static inline int kill_odds(const Play *play, int enemy, int observer, Point at) {
    const Harm *harm = game_harm(play->game, enemy, observer);
    Dist distance = point_dist(at, play->units[enemy].at) - stride(play, enemy);
    if (distance > rc_reach(play, enemy)) return 0;
    return harm_share(harm, int_clamp(distance, harm->least, harm->range[HARM_BANDS - 1])) *
           play->units[enemy].vigour / PERCENT;
}

static void list_threats(Lookout *lookout) {
    const Play *play = lookout->play;
    int side = unit_side(play, lookout->gun);
    Point from = play->units[lookout->observer].at;
    Nearby near;
    const RcParams *params = rc_params(play);
    bool special = rc_state(play)->shells[side_other(side)] > 0;
    units_near(play, side_other(side),
               (Disc){from, rc_post(play, lookout->gun)->reach + special * params->special_range},
               &near);
    for (int i = 0; i < near.count; i++) {
        int e = near.units[i];
        const Post *post = rc_post(play, e);
        if (!play->units[e].known ||
            (!post->special_shells &&
             !point_within(from, play->units[e].at, post->reach + SHORT_MOVE)))
            continue;
        int odds = kill_odds(play, e, lookout->observer, from);
        if (odds > 0)
            shortlist_add(&lookout->threats, e, odds - point_dist(from, play->units[e].at) / INCH);
    }
}

/* Returns whether he sees all that he should from there. */
static bool rate_lookout(const Lookout *lookout, Option *option) {
    const Play *play = lookout->play;
    const Game *game = play->game;
    Point points[WATCHED + THREATS];
    int odds[THREATS];
    int count = lookout->count;
    memcpy(points, lookout->watched, sizeof lookout->watched);
    for (int i = 0; i < lookout->threats.count; i++) {
        int enemy = lookout->threats.units[i];
        odds[count - lookout->count] = kill_odds(play, enemy, lookout->observer, option->to);
        points[count] = play->units[enemy].at;
        count += odds[count - lookout->count] > 0;
    }
    uint32_t sees = count > 1
                        ? table_sees_each(game->board, &game->sight, option->to, points, count)
                        : count > 0 && table_sees(game->board, &game->sight, option->to, points[0]);
    int32_t view = 0;
    int seen = 0;
    int spared = SURE;
    for (; sees; sees &= sees - 1) {
        int i = __builtin_ctz(sees);
        if (i < lookout->count) {
            view = int_max(view, lookout->worths[i]);
            seen++;
            continue;
        }
        int exposure =
            game->units[lookout->observer].ability.exposure[table_cover(game, option->to)];
        spared -= spared * odds[i - lookout->count] / SURE * exposure * NOTICE_PERCENT /
                  (PERCENT * PERCENT);
    }
    option->feature[FEATURE_SUPPORT] = view + (seen - (option->kind == DO_MOVE)) * STEP_WORTH;
    option->feature[FEATURE_RISK] = int_scale(lookout->stake, SURE - spared, SURE);
    return seen == lookout->count;
}

static void offer_trip(const Lookout *lookout, Trip *trip) {
    Journey journey;
    trip->clear = lookout->clear;
    Dist allowance = rc_allowance(lookout->play, lookout->observer, true, NULL, NULL);
    rc_travel(lookout->play, lookout->observer, trip, allowance, NULL, &journey);
    if (journey.count < 2) return;
    Option *option = options_add(lookout->options, DO_MOVE, NONE, journey.at);
    rc_option_set_trip(option, trip, true);
    if (rc_is_march(lookout->play, lookout->observer, trip, &journey))
        rc_option_set_march(lookout->play, lookout->observer, option, journey.spent,
                            journey.touched);
    rate_lookout(lookout, option);
}

/* The place `inset` inside ground of these types that is nearest to a point. */
static void offer_ground(const Lookout *lookout, Point near, TerrainMask types, Dist inset) {
    const Play *play = lookout->play;
    Point found;
    if (!table_nearest(play->game->board, table_clamp(play->game->board, near), types, inset,
                       rc_profile(play, lookout->observer)->run, &found))
        return;
    Trip trip = rc_trip_to(found);
    offer_trip(lookout, &trip);
}

void rc_observer_options(const Play *play, int observer, Rng *whim, Options *options) {
    const Game *game = play->game;
    const Troop *troop = rc_troop(play, observer);
    Point from = play->units[observer].at;
    int gun = game->units[observer].master;
    bool defends = unit_side(play, observer) == rc_charts(play)->defender;
    /* He does not look again at once after choosing to stay, but for a defender's last shots. Any
     * other trusts a gun that had a target last turn to have one still, and an attacker looks half
     * as often. */
    bool rests = defends ? troop->stood && play->state->last_turn - play->state->turn >= LAST_SHOTS
                         : troop->stood || rc_troop(play, gun)->stood ||
                               (rc_charts(play)->attacker != NONE && rng_below(whim, 2));
    if (rests && troop->morale == STEADY) {
        options_add(options, DO_NOTHING, NONE, from);
        return;
    }
    Lookout lookout = {play, observer, gun, options, .threats.most = THREATS};
    list_watched(&lookout);
    if (defends || !lookout.clear) list_threats(&lookout);
    bool sees = rate_lookout(&lookout, options_add(options, DO_NOTHING, NONE, from));
    if (troop->morale == SUPPRESSED || troop->medium != ON_LAND) {
        bool cut_off = false;
        Trip home = rc_trip_home(play, observer, &cut_off);
        offer_trip(&lookout, &home);
        return;
    }
    if (options->at[0].feature[FEATURE_RISK] > 0) {
        offer_ground(&lookout, from, game->sight.veil, game->sight.depth + 2 * INCH);
        if (troop->cover < COVER_HEAVY)
            offer_ground(&lookout, from, game->cover[COVER_HEAVY], INCH);
    }
    if (sees && options->at[0].feature[FEATURE_RISK] == 0) return;
    Point front = lookout.count > 0 ? lookout.watched[lookout.count - 1]
                                    : intent_enemy_ground(game, unit_side(play, observer));
    if (!sees)
        offer_ground(&lookout, point_toward(from, front, 2 * SHORT_MOVE), game->sight.veil,
                     game->sight.depth - INCH);
    /* And to one side, which is how to see round things. */
    int bearing = point_bearing(from, front) + COMPASS / 4 + rng_between(whim, -FAN, FAN);
    bearing += rng_below(whim, 2) * COMPASS / 2;
    Trip trip = rc_trip_to(point_step(from, bearing, rc_profile(play, observer)->run));
    offer_trip(&lookout, &trip);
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
    Way way = {.cost = 0};
    if (intent.zone != NONE) rc_way(play, truck, intent.zone, false, &way);
    bool waits = way.cost >= DIST_NEVER &&
                 table_nearest(game->board, at, rc_charts(play)->water, 0, intent.pace, &bank);
    options_add(options, DO_DISMOUNT, NONE, at)->feature[FEATURE_SUPPORT] =
        (near || stuck || there || waits) * ALIGHT_WORTH;
}
