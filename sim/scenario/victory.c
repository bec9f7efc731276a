#include "sim/core/unit.h"

static bool in_any(const Game *game, const FieldList *zones, Point at) {
    for (int i = 0; i < zones->count; i++) {
        if (game_in_zone(game, zones->at[i], at)) return true;
    }
    return zones->count == 0;
}

static bool counts(const Play *play, const PointRule *rule, int unit, bool foreign) {
    return play->game->units[unit].master == NONE && unit_set_has(rule->of, unit) &&
           (!foreign || play->units[unit].known);
}

static int64_t cost_points(const Play *play, const PointRule *rule, const Side *whose,
                           bool foreign) {
    const Game *game = play->game;
    int (*forfeit)(const Play *, int) = game->system->forfeit;
    int64_t total = 0;
    for (int u = whose->first, end = whose->end; u < end; u++) {
        if (!counts(play, rule, u, foreign)) continue;
        int percent = forfeit ? forfeit(play, u) : (play->units[u].status == UNIT_LOST) * 100;
        total += (int64_t)game->units[u].points * rule->value * percent / 10000;
    }
    return total;
}

static bool unit_earns(const Play *play, const PointRule *rule, int unit) {
    const Unit *u = &play->units[unit];
    if (rule->per == PER_KILL) return u->status == UNIT_LOST;
    return (rule->per == PER_EXIT ? u->status == UNIT_EXITED : unit_in_play(play, unit)) &&
           in_any(play->game, &rule->zone, u->at);
}

static int64_t rule_points(const Play *play, const PointRule *rule, int side, int viewer) {
    int64_t times = 0;
    if (rule->per == PER_ZONE_HELD) {
        for (int i = 0; i < rule->zone.count; i++) {
            int zone = rule->zone.at[i];
            times += (viewer == NONE ? zone_holder(play, zone) : play->state->holder[zone]) == side;
        }
        return times * rule->value;
    }
    int owner = rule->per == PER_KILL || rule->per == PER_COST ? side_other(side) : side;
    const Side *whose = &play->game->sides[owner];
    bool foreign = viewer != NONE && viewer != owner;
    if (rule->per == PER_COST) return cost_points(play, rule, whose, foreign);
    for (int u = whose->first, end = whose->end; u < end; u++)
        times += unit_earns(play, rule, u) && counts(play, rule, u, foreign);
    return times * rule->value;
}

int32_t victory_points_seen(const Play *play, int side, int viewer) {
    const Game *game = play->game;
    int64_t total = play->state->bonus_points[side];
    for (const PointRule *rule = game->point_rules;
         rule < game->point_rules + game->point_rule_count; rule++) {
        if (rule->side == NONE || rule->side == side)
            total += rule_points(play, rule, side, viewer);
    }
    /* Within half the range, so that one side's may be taken from the other's. */
    return (int32_t)(total > INT32_MAX / 2   ? INT32_MAX / 2
                     : total < INT32_MIN / 2 ? INT32_MIN / 2
                                             : total);
}

int32_t victory_points(const Play *play, int side) { return victory_points_seen(play, side, NONE); }

int victory_judge_from(const Play *play, Timing moment, int first) {
    const Game *game = play->game;
    for (int r = first; r < game->victory_count; r++) {
        if (game->victory[r].when >= (int)moment &&
            condition_holds(play, &game->victory[r].condition))
            return r;
    }
    return NONE;
}

const char *victory_reason(const Game *game, int end_reason) {
    if (end_reason == END_ABORTED) return "aborted";
    return end_reason == END_NO_RULE ? "no victory condition met"
                                     : game->victory[end_reason - END_RULE].name;
}
