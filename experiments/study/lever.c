#include "experiments/study/lever.h"

#include <math.h>
#include <string.h>

#include "experiments/study/path.h"
#include "experiments/study/study.h"

/* How many steps the usual levers go each way. */
enum { COUNT_REACH = 4, TURN_REACH = 4, THRESHOLD_REACH = 8 };

int lever_steps(const Lever *lever, int pick) {
    return lever->ordered ? abs(pick - lever->origin) : pick != lever->origin;
}

bool lever_weakens(const Lever *lever, int from, int to, int side) {
    return lever->is_force && side != NONE && (lever->side == side ? to < from : to > from);
}

Texts levers_sets(Arena *arena, Levers levers, const int *picks) {
    Texts sets = {0};
    for (int i = 0; i < levers.count; i++) {
        const Lever *lever = &levers.at[i];
        for (int p = 0; picks[i] != lever->origin && p < lever->paths.count; p++) {
            const char *value = lever->values[picks[i]];
            sets = texts_with(arena, sets, arena_printf(arena, "%s=%s", lever->paths.at[p], value));
        }
    }
    return sets;
}

static Lever lever_of_factor(Arena *arena, const Game *game, const Factor *factor) {
    const char *now = path_value(arena, game, factor->path);
    double number = 0;
    Lever lever = {.paths = texts_with(arena, (Texts){0}, factor->path),
                   .values = ARENA_NEW(arena, const char *, factor->count + 1),
                   .origin = NONE,
                   .ordered = factor->numeric && now && factor_number(now, &number)};
    Texts steps = path_split(arena, factor->path);
    if (lever.ordered && path_is(arena, steps, "sides.*.units.*.count")) {
        lever.side = game_find_side(game, steps.at[1]);
        lever.is_force = true;
    }
    for (int i = 0; i <= factor->count; i++) {
        const char *value = i < factor->count ? factor->values[i] : NULL;
        if (lever.origin == NONE && (!value || !lever.ordered || strtod(value, NULL) >= number)) {
            lever.origin = lever.count;
            lever.values[lever.count++] = now;
        }
        if (!value) break;
        bool same = lever.ordered ? strtod(value, NULL) == number : now && name_equal(value, now);
        if (!same) lever.values[lever.count++] = value;
    }
    return lever;
}

typedef struct Finder {
    Arena *arena;
    const Game *game;
    Levers levers;
    int given;
} Finder;

static bool is_free(const Finder *finder, const char *path) {
    for (int i = 0; i < finder->given; i++) {
        const char *taken = finder->levers.at[i].paths.at[0];
        if (paths_overlap(finder->arena, finder->game->root, taken, path)) return false;
    }
    return !path_fixed_by(finder->arena, finder->game, path);
}

/* Values from `least` to `most` that are within `reach` steps of `now`. */
typedef struct Scale {
    double now, step, least, most;
    int reach;
    const Side *force; /* whose units it counts, or NULL */
} Scale;

static void offer(Finder *finder, Texts paths, Scale scale) {
    Lever lever = {.ordered = true,
                   .is_force = scale.force != NULL,
                   .side = scale.force == &finder->game->sides[1],
                   .values = ARENA_NEW(finder->arena, const char *, 2 * scale.reach + 1)};
    for (int p = 0; p < paths.count; p++) {
        if (is_free(finder, paths.at[p])) {
            lever.paths = texts_with(finder->arena, lever.paths, paths.at[p]);
        }
    }
    for (int steps = -scale.reach; steps <= scale.reach; steps++) {
        double value = scale.now + steps * scale.step;
        if (steps == 0) lever.origin = lever.count;
        if (steps != 0 && (value < scale.least || value > scale.most)) continue;
        lever.values[lever.count++] = factor_number_text(finder->arena, value);
    }
    if (lever.paths.count > 0 && lever.count > 1) finder->levers.at[finder->levers.count++] = lever;
}

static void offer_one(Finder *finder, const char *path, Scale scale) {
    offer(finder, (Texts){&path, 1}, scale);
}

static bool number_at(const Finder *finder, const char *path, double *number) {
    const char *text = path_value(finder->arena, finder->game, path);
    return text && factor_number(text, number);
}

/* Nobody balances a game by taking away, or doubling, a commander. */
static bool is_lone_leader(const Game *game, const Side *side, const char *group, double count) {
    int unit = count == 1 ? game_find_unit(game, (int)(side - game->sides), group) : NONE;
    return unit != NONE && game->units[unit].ability.glyph == GLYPH_LEADER;
}

static void find_forces(Finder *finder, const Side *side) {
    Arena *arena = finder->arena;
    const Node *units = node_get(side->node, "units");
    int turns = finder->game->turns;
    Texts *waves = ARENA_NEW(arena, Texts, turns + 1);
    for (int i = 0; units && i < units->count; i++) {
        const char *unit =
            path_of_entry(arena, arena_printf(arena, "sides.%s.units", side->name), units, i);
        const char *path = arena_printf(arena, "%s.count", unit);
        double count = 0;
        double turn = 0;
        if (!number_at(finder, path, &count)) continue;
        if (!is_lone_leader(finder->game, side, units->keys[i]->text, count)) {
            offer_one(finder, path,
                      (Scale){count, 1, 0, MAX_SIDE_UNITS, int_max(COUNT_REACH, (int)count), side});
        }
        path = arena_printf(arena, "%s.arrive.turn", unit);
        if (count > 0 && number_at(finder, path, &turn) && turn >= 1 && turn <= turns) {
            waves[(int)turn] = texts_with(arena, waves[(int)turn], path);
        }
    }
    for (int turn = 1; turn <= turns; turn++) {
        offer(finder, waves[turn], (Scale){turn, 1, 1, turns, TURN_REACH, NULL});
    }
}

static void find_thresholds(Finder *finder, const Node *rules) {
    const double steps_to_nothing = 10;
    for (int i = 0; rules && rules->kind == NODE_LIST && i < rules->count; i++) {
        const char *rule = path_of_entry(finder->arena, "victory", rules, i);
        for (const Threshold *kind = thresholds; kind->key; kind++) {
            const char *path = arena_printf(finder->arena, "%s.%s", rule, kind->key);
            double now = 0;
            if (!number_at(finder, path, &now)) continue;
            double step = fmax(round(fabs(now) / steps_to_nothing), 1);
            offer_one(finder, path,
                      (Scale){now, step, kind->least, INFINITY, THRESHOLD_REACH, NULL});
        }
    }
}

Levers levers_find(Arena *arena, const Game *game, const Factor *factors, int factor_count) {
    const Node *rules = node_get(game->root, "victory");
    int room = factor_count + 1 + SIDES * game->turns + node_list_count(rules) * THRESHOLDS;
    for (int side = 0; side < SIDES; side++) {
        const Node *units = node_get(game->sides[side].node, "units");
        room += units ? units->count : 0;
    }
    Finder finder = {arena, game, {ARENA_NEW(arena, Lever, room), factor_count}, factor_count};
    for (int i = 0; i < factor_count; i++) {
        finder.levers.at[i] = lever_of_factor(arena, game, &factors[i]);
    }
    offer_one(&finder, "turns", (Scale){game->turns, 1, 1, MAX_TURNS, TURN_REACH, NULL});
    find_thresholds(&finder, rules);
    for (int side = 0; side < SIDES; side++) find_forces(&finder, &game->sides[side]);
    return finder.levers;
}
