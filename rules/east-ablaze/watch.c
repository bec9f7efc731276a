/* Overwatch: who goes on it, and when they shoot. */
#include "rules/east-ablaze/tactics.h"
#include "sim/core/reaction.h"

enum {
    COMES_PERCENT = 75, /* of a full shot, at an enemy who is expected to cross the sights */
    MARCH_COST = 150,   /* of giving up a move */
    IDLE_COST = 10,     /* of giving up an activation that has no other use */
};

void ea_watch_place(Play *play, int unit) {
    Troop *troop = ea_troop(play, unit);
    troop->watching = true;
    troop->barred = NONE;
    ea_own(play)->watchers[unit_side(play, unit)]++;
}

/* Where an enemy's troops on the march will be after a move. */
typedef struct Forecast {
    int unit;
    Point at;
} Forecast;

/* A side's forecasts, made when first needed. They live in Play.scratch. */
typedef struct Lookout {
    int side;
    int count; /* or NONE */
} Lookout;

/* It supposes that troops make for the nearest objective, or else for the nearest of the side. */
static Point forecast(const Play *play, int enemy) {
    const Game *game = play->game;
    Point from = play->units[enemy].at;
    Point mark = from;
    int64_t least = INT64_MAX;
    for (uint64_t zones = game->contested; zones; zones &= zones - 1) {
        Point centre = game->zones[__builtin_ctzll(zones)].centre;
        if (point_dist2(from, centre) >= least) continue;
        least = point_dist2(from, centre);
        mark = centre;
    }
    int prey = game->contested ? NONE : units_nearest_enemy(play, unit_side(play, enemy), from);
    if (prey != NONE) mark = play->units[prey].at;
    Dist length = point_dist(from, mark) - 4 * BASE;
    if (length <= 0) return from;
    return point_toward(from, mark, int_min(length, game->units[enemy].ability.pace));
}

static void look_out(const Play *play, Lookout *lookout) {
    Forecast *forecasts = play->scratch;
    lookout->count = 0;
    for (EACH_OF(ea_charts(play)->bodies[side_other(lookout->side)], enemy)) {
        const Troop *troop = ea_troop(play, *enemy);
        if (troop->marching && !troop->routing && unit_on_board(play, *enemy) &&
            kit_is_troops(ea_kit(play, *enemy)))
            forecasts[lookout->count++] = (Forecast){*enemy, forecast(play, *enemy)};
    }
}

/* What the whole unit's fire on an enemy in the open at a point is worth, in thousandths. */
static inline int32_t open_shot(const Play *play, int unit, int enemy, Point at) {
    return play->game->units[enemy].ability.worth *
           harm_share(game_harm(play->game, unit, enemy), point_dist(play->units[unit].at, at));
}

/* The best shot that a unit expects at troops on the march, if it will see to take it. */
static int32_t coming_shot(const Play *play, int unit, const Lookout *lookout) {
    const Forecast *forecasts = play->scratch;
    const Forecast *likeliest = NULL;
    int32_t best = 0;
    for (const Forecast *next = forecasts; next < forecasts + lookout->count; next++) {
        int32_t shot = open_shot(play, unit, next->unit, next->at);
        if (shot <= best) continue;
        best = shot;
        likeliest = next;
    }
    if (!likeliest || !ea_sees(play, play->units[unit].at, likeliest->at)) return 0;
    return percent_of(best / CERTAIN, COMES_PERCENT);
}

/* The best shot that it has now, or the first that is worth `enough`. */
static int32_t present_shot(const Play *play, int unit, int32_t enough) {
    int32_t best = 0;
    for (EACH_OF(ea_charts(play)->bodies[side_other(unit_side(play, unit))], enemy)) {
        if (!unit_on_board(play, *enemy) || ea_troop(play, *enemy)->routing) continue;
        Point at = play->units[*enemy].at;
        int32_t shot = open_shot(play, unit, *enemy, at) / CERTAIN;
        if (shot <= best) continue;
        int ground = ea_figures(play, *enemy)->ground;
        if (ground != GROUND_ROUGH)
            shot = percent_of(shot, play->game->units[*enemy].ability.exposure[ground]);
        if (shot <= best || !ea_sees(play, play->units[unit].at, at)) continue;
        best = shot;
        if (best >= enough) break;
    }
    return best;
}

/* Whether it plainly has a better use for its card: a target, or an objective yet to reach. */
static inline bool has_business(const Play *play, int unit) {
    const Unit *self = &play->units[unit];
    const Troop *troop = ea_troop(play, unit);
    return troop->engaged || (kit_is_troops(ea_kit(play, unit)) && !troop->on_objective &&
                              self->order == NONE && self->goal != NONE &&
                              play->game->sides[self->side].goals[self->goal].kind == GOAL_HOLD);
}

/* Rates giving up the unit's activation for a shot at whatever comes. */
static void rate_watch(const Play *play, int unit, Lookout *lookout, Option *option) {
    const Unit *self = &play->units[unit];
    int32_t *feature = option->feature;
    feature[FEATURE_SUPPORT] = -IDLE_COST;

    bool rover = kit_is_vehicle(ea_kit(play, unit)) && ea_can_move(play, unit);

    if (kit_is_troops(ea_kit(play, unit)) || self->order != NONE || rover) {
        Intent intent = intent_of(play, unit, self->at);
        /* Those with ground still to cover have better things to do. */
        if (intent.cost > intent.pace / 2) {
            feature[FEATURE_PROGRESS] = -MARCH_COST;
            return;
        }
        Option moved;
        intent_rate_cost(&intent, 0, &moved);
        intent_rate_cost(&intent, intent.cost, option);
        feature[FEATURE_PROGRESS] -= moved.feature[FEATURE_PROGRESS];
        feature[FEATURE_OBJECTIVE] -= moved.feature[FEATURE_OBJECTIVE];
    }
    if (lookout->count == NONE) look_out(play, lookout);
    int32_t soon = coming_shot(play, unit, lookout);
    int32_t now = soon ? present_shot(play, unit, soon) : 0;
    int left = ea_fire_left(play, unit);
    option->arg[1] = percent_of(soon, left);
    feature[FEATURE_DAMAGE] = percent_of(soon - now, left);
}

static void take_post(Play *play, const Option *option, int clause, const char *verb) {
    play_activate(play, option->target);
    play_deed(play, option->target);
    ea_watch_place(play, option->target);
    ea_troop(play, option->target)->hope = option->arg[1];
    RULE(play, clause, option->target, "%s Overwatch", verb);
}

/* EA-WATCH-1 */
static void keep_or_drop(Play *play, int unit, Lookout *lookout) {
    ea_troop(play, unit)->watching = false;
    if (!ea_can_watch(play, unit)) return;
    Decision decision = {ASK_KEEP_WATCH, unit_side(play, unit), unit, 0};
    Rng whim = play_whim(play, &decision);
    Options options;
    options.count = 0;
    options_add(&options, ACT_WAIT, unit, play->units[unit].at);
    rate_watch(play, unit, lookout, options_add(&options, ACT_AGREE, unit, play->units[unit].at));
    const Option *pick = play_ask(play, &decision, &options, &whim);
    if (pick->kind == ACT_AGREE)
        take_post(play, pick, EA_WATCH_1, "stays on");
    else
        LOG(play, EA_WATCH_1, unit, "comes off Overwatch");
}

/* EA-WATCH-4. False when the side adds no one. */
static bool add_watcher(Play *play, Lookout *lookout) {
    int side = lookout->side;
    const Side *own = &play->game->sides[side];
    Decision decision = {ASK_WATCH, side, NONE, 0};
    Rng whim = play_whim(play, &decision);
    Options options;
    options.count = 0;
    options_add(&options, ACT_WAIT, NONE, own->home);
    Roster watchmen = ea_charts(play)->watchmen[side];
    int count = (int)(watchmen.end - watchmen.first);
    /* Where not all can be offered, those who are left out differ from time to time. */
    int next = count > MAX_OPTIONS - 1 ? rng_below(&whim, count) : 0;
    for (int i = 0; i < count; i++, next = next + 1 < count ? next + 1 : 0) {
        int unit = watchmen.first[next];
        if (has_business(play, unit) || ea_troop(play, unit)->watching || !ea_can_watch(play, unit))
            continue;
        rate_watch(play, unit, lookout,
                   options_add(&options, ACT_AGREE, unit, play->units[unit].at));
    }
    const Option *pick = play_ask(play, &decision, &options, &whim);
    if (pick->kind == ACT_AGREE) take_post(play, pick, EA_WATCH_4, "goes on");
    return pick->kind == ACT_AGREE;
}

void ea_watch_choose(Play *play, int side) {
    const Side *own = &play->game->sides[side];
    Lookout lookout = {side, NONE};
    ea_own(play)->watchers[side] = 0;
    for (int unit = own->first; unit < own->end; unit++) {
        if (ea_troop(play, unit)->watching) keep_or_drop(play, unit, &lookout);
    }
    for (int added = 0; added < ea_params(play)->overwatch_units && add_watcher(play, &lookout);)
        added++;
}

/* Whether any of its weapons has yet to shoot this turn. */
static bool has_shot_left(const Play *play, int unit) {
    const Kit *kit = ea_kit(play, unit);
    const Troop *troop = ea_troop(play, unit);
    if (!troop->watch_fired) return true;
    if (kit_is_served(kit)) return false;
    if (kit_is_vehicle(kit)) return __builtin_popcount(troop->mounts_fired) < troop->crew;
    const Figure *figures = ea_figures(play, unit);
    for (int i = 0; i < play->units[unit].strength; i++) {
        if (!figures[i].fired) return true;
    }
    return false;
}

void ea_watch_fire(Play *play, int watcher, int target, bool dashing) {
    Troop *troop = ea_troop(play, watcher);
    bool lasting = ea_params(play)->overwatch;
    play_stream(play, watcher, PURPOSE_OVERWATCH);
    Volley volley = ea_fire(
        play, watcher,
        &(FireOrder){.target = target, .only = true, .overwatch = true, .at_dashers = dashing});
    if (volley.refused) {
        troop->barred = (int16_t)target;
        troop->watching = lasting;
        RULE(play, EA_WATCH_3, watcher, "may not shoot at %s this turn", unit_name(play, target));
        return;
    }
    troop->watch_fired |= volley.dice > 0 || volley.jammed;
    if (volley.dice == 0) return;
    play->state->measures[MEASURE_OVERWATCH_VOLLEYS]++;
    play_use(play, EA_WATCH_3);
    if (!lasting)
        troop->watching = false;
    else if (has_shot_left(play, watcher))
        RULE(play, EA_WATCH_2, watcher, "keeps its other weapons on Overwatch");
    if (dashing && unit_on_board(play, target)) {
        ea_morale_owe(play, target, false);
        RULE(play, EA_DASH_2, target, "is caught Dashing, and takes an extra morale test");
    }
    ea_attack_end(play, watcher);
}

static inline bool may_react(const Play *play, int watcher, int target) {
    const Troop *troop = ea_troop(play, watcher);
    return troop->watching && troop->barred != target && ea_can_fire(play, watcher) &&
           has_shot_left(play, watcher);
}

/* Asks whether to shoot at a target at a point, or wait for a better. */
static bool wants_shot(Play *play, int watcher, int target, Point at, bool dashing) {
    const Unit *self = &play->units[watcher];
    Prospect prospect = {self->at, at, self->facing, .overwatch = !dashing};
    int32_t worth = ea_fire_worth(play, watcher, target, &prospect);
    if (worth == 0 || !ea_sees_past_units(play, watcher, target, self->at, at)) return false;
    const Own *own = ea_own(play);
    int enemy = unit_side(play, target);
    Decision decision = {ASK_REACT, unit_side(play, watcher), watcher, 0};
    Rng whim = play_whim(play, &decision);
    Options options;
    options.count = 0;
    int waiting = 0;
    for (int unit = play->game->sides[enemy].first; unit < play->game->sides[enemy].end; unit++)
        waiting += ea_troop(play, unit)->holds_card && ea_troop(play, unit)->marching &&
                   unit_on_board(play, unit);
    options_add(&options, ACT_WAIT, target, at)->feature[FEATURE_PROSPECT] =
        ea_troop(play, watcher)->hope * waiting / int_max(own->cards[enemy], 1);
    options_add(&options, ACT_AGREE, target, at)->feature[FEATURE_DAMAGE] = worth;
    return play_ask(play, &decision, &options, &whim)->kind == ACT_AGREE;
}

/* The watcher whose chance comes first along a walk, after the last one's. */
typedef struct Chance {
    int watcher;
    Point at;
    int64_t order; /* distance from the start, then the watcher */
} Chance;

static bool next_chance(const Play *play, int mover, const Walk *walk, Chance *chance) {
    const Side *enemies = &play->game->sides[side_other(unit_side(play, mover))];
    Chance first = {NONE, {0, 0}, INT64_MAX};
    for (int watcher = enemies->first; watcher < enemies->end; watcher++) {
        if (!ea_troop(play, watcher)->watching || watcher == chance->watcher ||
            !may_react(play, watcher, mover))
            continue;
        Point at;
        Dist reach = int_min(ea_kit(play, watcher)->reach,
                             game_harm(play->game, watcher, mover)->range[HARM_BANDS - 1]);
        if (!reach || !reaction_point(play->game, walk, play->units[watcher].at, reach, &at))
            continue;
        int64_t order = (int64_t)point_dist(walk->points[0], at) * play->game->unit_count + watcher;
        if (order > chance->order && order < first.order) first = (Chance){watcher, at, order};
    }
    *chance = first;
    return first.watcher != NONE;
}

bool ea_watch_move(Play *play, int mover, const Walk *walk, bool dashing) {
    if (ea_own(play)->watchers[side_other(unit_side(play, mover))] == 0) return true;
    const Troop *troop = ea_troop(play, mover);
    int halt = ea_params(play)->markers_to_halt;
    bool halted = ea_markers_reach(play, mover, halt);
    for (Chance chance = {NONE, {0, 0}, -1}; next_chance(play, mover, walk, &chance);) {
        if (!wants_shot(play, chance.watcher, mover, chance.at, dashing)) continue;
        Point from = play->units[mover].at;
        ea_formation_move(play, mover, chance.at,
                          point_equal(from, chance.at) ? play->units[mover].facing
                                                       : point_bearing(from, chance.at));
        LOG_PATH(play, EA_WATCH_4, mover, ((Point[]){from, chance.at}), 2,
                 "crosses the sights of %s at %s", unit_name(play, chance.watcher),
                 game_point(play->game, chance.at).text);
        ea_watch_fire(play, chance.watcher, mover, dashing);
        if (!unit_on_board(play, mover) || troop->routing || troop->immobile) return false;
        if (!halted && ea_markers_reach(play, mover, halt)) {
            LOG(play, EA_MOR_2, mover, "halts under the fire");
            return false;
        }
        play_stream(play, mover, 0);
    }
    return true;
}

void ea_watch_answer(Play *play, int firer) {
    int side = side_other(unit_side(play, firer));
    if (ea_own(play)->watchers[side] == 0) return;
    const Side *enemies = &play->game->sides[side];
    for (int watcher = enemies->first; watcher < enemies->end && unit_on_board(play, firer);
         watcher++) {
        Point at = play->units[firer].at;
        if (may_react(play, watcher, firer) && wants_shot(play, watcher, firer, at, false))
            ea_watch_fire(play, watcher, firer, false);
    }
}

/* EA-WATCH-2 */
void ea_watch_expire(Play *play) {
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        Troop *troop = ea_troop(play, unit);
        if (troop->watch_fired || !ea_params(play)->overwatch) troop->watching = false;
        if (!troop->watch_fired) continue;
        troop->watch_fired = false;
        troop->mounts_fired = 0;
        Figure *figures = ea_figures(play, unit);
        for (int i = 0; i < ea_kit(play, unit)->size; i++) figures[i].fired = false;
    }
}
