/* Reads what each side must do off the victory conditions. */
#include "sim/ai/intent.h"

typedef struct Goals {
    Game *game;
    Goal *of[SIDES];
} Goals;

enum { MOST_GOALS = 120 }; /* a unit notes its goal in an int8_t */

static void add_goal(Goals *goals, int side, Goal goal) {
    Side *own = &goals->game->sides[side];
    if (goal.zone == NONE) return;
    goals->game->routed |= (uint64_t)1 << goal.zone;
    for (Goal *old = goals->of[side]; old < goals->of[side] + own->goal_count; old++) {
        if (old->zone != goal.zone || (old->kind == GOAL_EXIT) != (goal.kind == GOAL_EXIT))
            continue;
        if (goal.kind < old->kind) old->kind = goal.kind;
        if (old->of != goal.of) old->of = NULL;
        old->early |= goal.early;
        return;
    }
    if (own->goal_count < MOST_GOALS) goals->of[side][own->goal_count++] = goal;
}

/* A goal for one side, and the answer to it for the other. */
static void add_pair(Goals *goals, int side, Goal goal, GoalKind answer) {
    add_goal(goals, side, goal);
    add_goal(goals, side_other(side),
             (Goal){answer, goal.zone, answer == GOAL_ENTER ? goal.of : NULL, goal.early});
}

static void contest(Game *game, const FieldList *zones) {
    for (int i = 0; i < zones->count; i++) game->contested |= (uint64_t)1 << zones->at[i];
}

static void from_condition(Goals *goals, const Condition *c, int winner, bool early) {
    Side *sides = goals->game->sides;
    if (c->side == NONE) return;
    for (int i = 0; i < c->holds.count; i++)
        add_pair(goals, c->side, (Goal){GOAL_HOLD, c->holds.at[i], NULL, early}, GOAL_HOLD);
    add_pair(goals, c->side, (Goal){GOAL_ENTER, c->alone_in, c->of, early}, GOAL_ENTER);
    if (c->unit_lead != FIELD_UNSET)
        add_pair(goals, c->side, (Goal){GOAL_ENTER, c->in, c->of, early}, GOAL_ENTER);
    else
        add_pair(goals, c->side, (Goal){GOAL_ENTER, c->in, c->of, early}, GOAL_GUARD);
    add_pair(goals, c->side, (Goal){GOAL_EXIT, c->by, c->of, early}, GOAL_GUARD);
    bool by_losses =
        c->destroyed != FIELD_UNSET || c->lost != FIELD_UNSET ||
        (c->in == NONE && (c->unit_lead != FIELD_UNSET || c->units_at_most != FIELD_UNSET));
    if (by_losses && winner >= 0) sides[winner].wants_kills = true;
}

static void from_points(Goals *goals, const PointRule *rule, int side) {
    if (rule->value <= 0) return;
    if (rule->per == PER_KILL || rule->per == PER_COST) goals->game->sides[side].wants_kills = true;
    for (int i = 0; i < rule->zone.count; i++) {
        GoalKind kind = rule->per == PER_EXIT      ? GOAL_EXIT
                        : rule->per == PER_UNIT_IN ? GOAL_ENTER
                                                   : GOAL_HOLD;
        add_pair(goals, side, (Goal){kind, rule->zone.at[i], rule->of, false},
                 kind == GOAL_HOLD ? GOAL_HOLD : GOAL_GUARD);
    }
}

static void from_plans(Game *game, const Side *side) {
    for (const Plan *plan = side->plans; plan < side->plans + side->plan_count; plan++) {
        for (const Order *order = plan->orders; order < plan->orders + plan->order_count; order++) {
            contest(game, &order->condition.holds);
            if (order->go != NONE) game->routed |= (uint64_t)1 << order->go;
            for (int i = 0; i < order->via.count; i++)
                game->routed |= (uint64_t)1 << order->via.at[i];
        }
    }
}

static Point home_of(const Game *game, const Side *side) {
    Point middle = {game->board->width / 2, game->board->height / 2};
    int64_t x = 0;
    int64_t y = 0;
    int count = 0;
    for (const UnitInfo *info = game->units + side->first; info < game->units + side->end; info++) {
        if (info->placement == PLACE_NONE || info->placement == PLACE_ABOARD) continue;
        Point at =
            point_sub(info->zone == NONE ? info->at : game->zones[info->zone].centre, middle);
        x += at.x;
        y += at.y;
        count++;
    }
    return count ? point_add(middle, (Point){(Dist)(x / count), (Dist)(y / count)}) : middle;
}

static bool scores(const Event *event) {
    for (int i = 0; i < event->effect_count; i++) {
        if (strcmp(event->effects[i].spec->name, "score") == 0) return true;
    }
    return false;
}

/* Whether an event matters to the result: it scores, or a victory rule waits for it. */
static bool decides(const Game *game, int e) {
    for (int r = 0; r < game->victory_count; r++) {
        if (game->victory[r].condition.after == e) return true;
    }
    return scores(&game->events[e]);
}

void goals_derive(Game *game) {
    Goals goals = {.game = game};
    for (int s = 0; s < SIDES; s++) {
        game->sides[s].goals = goals.of[s] = ARENA_NEW(game->arena, Goal, MOST_GOALS);
        game->sides[s].home = home_of(game, &game->sides[s]);
        from_plans(game, &game->sides[s]);
    }
    for (const VictoryRule *rule = game->victory; rule < game->victory + game->victory_count;
         rule++) {
        from_condition(&goals, &rule->condition, rule->winner, rule->when != AT_GAME_END);
        contest(game, &rule->condition.holds);
        game->judged_at_once |= rule->when == AT_ONCE;
    }
    for (const PointRule *rule = game->point_rules;
         rule < game->point_rules + game->point_rule_count; rule++) {
        for (int s = 0; s < SIDES; s++) {
            if (rule->side == NONE || rule->side == s) from_points(&goals, rule, s);
        }
        if (rule->per == PER_ZONE_HELD) contest(game, &rule->zone);
    }
    for (int e = 0; e < game->event_count; e++) {
        const Event *event = &game->events[e];
        contest(game, &event->condition.holds);
        if (event->secret == NONE && event->times > 0 && decides(game, e))
            from_condition(&goals, &event->condition, event->side, true);
    }
    for (int z = 0; z < game->zone_count; z++) {
        if (game->zones[z].held_by != NONE) game->contested |= (uint64_t)1 << z;
    }
}
