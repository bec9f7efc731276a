#include "sim/core/unit.h"

static bool in_any(const Game *game, const FieldList *zones, Point at) {
    for (int i = 0; i < zones->count; i++) {
        if (game_in_zone(game, zones->at[i], at)) return true;
    }
    return zones->count == 0;
}

static int32_t unit_earns(const Play *play, const PointRule *rule, int unit) {
    const Game *game = play->game;
    const Unit *u = &play->units[unit];
    if (rule->per == PER_COST) {
        int percent = game->system->forfeit ? game->system->forfeit(play, unit)
                                            : (u->status == UNIT_LOST) * 100;
        return (int32_t)((int64_t)game->units[unit].points * rule->value * percent / 10000);
    }
    bool earns = rule->per == PER_KILL ? u->status == UNIT_LOST
                 : rule->per == PER_EXIT
                     ? u->status == UNIT_EXITED && in_any(game, &rule->zone, u->at)
                     : unit_in_play(play, unit) && in_any(game, &rule->zone, u->at);
    return earns ? rule->value : 0;
}

static int64_t rule_points(const Play *play, const PointRule *rule, int side, int viewer) {
    const Game *game = play->game;
    int64_t total = 0;
    if (rule->per == PER_ZONE_HELD) {
        for (int i = 0; i < rule->zone.count; i++) {
            int zone = rule->zone.at[i];
            if ((viewer == NONE ? zone_holder(play, zone) : play->state->holder[zone]) == side)
                total += rule->value;
        }
        return total;
    }
    int whose = rule->per == PER_KILL || rule->per == PER_COST ? side_other(side) : side;
    for (int u = game->sides[whose].first; u < game->sides[whose].end; u++) {
        bool unseen = viewer != NONE && viewer != whose && !play->units[u].known;
        if (game->units[u].master == NONE && unit_set_has(rule->of, u) && !unseen)
            total += unit_earns(play, rule, u);
    }
    return total;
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

int victory_judge(const Play *play, Timing moment) {
    const Game *game = play->game;
    for (int r = 0; r < game->victory_count; r++) {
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
