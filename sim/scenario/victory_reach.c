/* Finds victory conditions and arrivals that the clock or the ground rules out. Every estimate
 * errs on the side of the scenario, so that a warning is never a false alarm. */
#include "sim/core/game.h"

enum { NEVER = 1000000 };

/* The first turn in which a unit can act on the board, or NEVER. */
static int first_turn(const Game *game, int unit) {
    const UnitInfo *info = &game->units[unit];
    if (info->placement == PLACE_ABOARD) return first_turn(game, info->carrier);
    if (info->placement != PLACE_ARRIVE || events_bring(game, unit)) return 1;
    if (info->turn != NONE) return int_max(info->turn, 1);
    return info->waits || info->ability.off_board ? 1 : NEVER;
}

static Dist start_cost(const Game *game, int unit, int mobility, int zone) {
    const UnitInfo *info = &game->units[unit];
    const Route *route = game->routes[mobility][zone];
    if (info->placement == PLACE_ABOARD) return start_cost(game, info->carrier, mobility, zone);
    if (info->placement == PLACE_NONE || events_bring(game, unit)) return 0;
    if (info->zone == NONE) return game->board->space->route_cost(route, info->at);
    return game->board->space->route_least(route, game->board, &game->zones[info->zone]);
}

/* The earliest turn at whose end a unit could be in a zone, or NEVER. */
static int arrival_turn(const Game *game, int unit, int zone, bool holding) {
    const UnitInfo *info = &game->units[unit];
    const Side *side = &game->sides[info->side];
    if (info->ability.off_board) return NEVER;
    Dist pace = info->ability.top_pace;
    uint32_t mobilities = 1U << info->ability.mobility;
    if (info->ability.rides || info->placement == PLACE_ABOARD) {
        Dist fastest = 0;
        for (int u = side->first; u < side->end; u++) {
            fastest = int_max(fastest, game->units[u].ability.top_pace);
            mobilities |= 1U << game->units[u].ability.mobility;
        }
        /* It may ride, and then walk on in the same turn. */
        pace = fastest > pace ? fastest + pace : pace;
    }
    Dist cost = DIST_NEVER;
    for (int m = 0; m < game->mobility_count; m++) {
        if (mobilities >> m & 1) cost = int_min(cost, start_cost(game, unit, m, zone));
    }
    /* The rules may open a way, as with boats or a bridge. */
    for (int m = 0; cost == DIST_NEVER && m < game->mobility_count; m++)
        cost = start_cost(game, unit, m, zone);
    if (cost == DIST_NEVER || (cost > 0 && pace == 0)) return NEVER;
    /* On a table, a unit's figures stand out from its centre. */
    cost = int_max(int_scale(cost, 100, 100 + game->route_caution) -
                       (game->board->table ? (holding ? 3 : 1) * INCH : 0),
                   0);
    return first_turn(game, unit) + (cost == 0 ? 0 : (cost - 1) / pace);
}

/* The earliest turn by which `needed` of a side's units could be in a zone, or NEVER. */
static int muster_turn(const Game *game, const Condition *c, int zone, int needed, bool holding) {
    const Side *side = &game->sides[c->side];
    int arrived[MAX_TURNS + 2] = {0};
    for (int u = side->first, turn = NEVER; u < side->end; u++) {
        const UnitInfo *info = &game->units[u];
        if (info->master != NONE && !holding) continue;
        bool alike = info->copy > 0 && info->attendant == NONE && info->master == NONE &&
                     info->zone != NONE && info->placement != PLACE_ABOARD;
        if (!alike) turn = arrival_turn(game, u, zone, holding);
        if (holding ? info->ability.grip == 0 : !unit_set_has(c->of, u)) continue;
        if (turn < NEVER) arrived[int_min(turn, MAX_TURNS + 1)]++;
    }
    for (int turn = 0; turn <= MAX_TURNS + 1; turn++) {
        if ((needed -= arrived[turn]) <= 0) return turn;
    }
    return NEVER;
}

static bool check_muster(const Game *game, const VictoryRule *rule, int zone, int needed,
                         int deadline, Diag *diag) {
    if (zone == NONE || needed <= 0) return true;
    int turn = muster_turn(game, &rule->condition, zone, needed, false);
    if (turn <= deadline) return true;
    const char *side = game->sides[rule->condition.side].name;
    if (turn == NEVER) {
        diag_warning(diag, rule->at,
                     "\"%s\" cannot be met: %s has not %d units that can get to %s; ask for fewer, "
                     "or open a way",
                     rule->name, side, needed, game->zones[zone].name);
    } else {
        diag_warning(diag, rule->at,
                     "\"%s\" cannot be met by turn %d even unopposed: %s needs until turn %d to "
                     "get %d to %s; add turns, or start nearer",
                     rule->name, deadline, side, turn, needed, game->zones[zone].name);
    }
    return false;
}

static void check_holds(const Game *game, const VictoryRule *rule, int deadline, Diag *diag) {
    const Condition *c = &rule->condition;
    int needed = c->holds_at_least != FIELD_UNSET  ? c->holds_at_least
                 : c->holds_at_most != FIELD_UNSET ? 0
                                                   : c->holds.count;
    int reached = 0;
    int missed = NONE;
    for (int i = 0; i < c->holds.count; i++) {
        int zone = c->holds.at[i];
        if (game->zones[zone].held_by == c->side || muster_turn(game, c, zone, 1, true) <= deadline)
            reached++;
        else
            missed = zone;
    }
    if (reached >= needed) return;
    if (missed == NONE) {
        diag_warning(diag, rule->at,
                     "\"%s\" cannot be met: it asks for %d zones of %d; ask for fewer", rule->name,
                     needed, reached);
    } else {
        diag_warning(diag, rule->at,
                     "\"%s\" cannot be met by turn %d even unopposed: no %s unit that can hold "
                     "ground gets to %s in time; add turns, or start nearer",
                     rule->name, deadline, game->sides[c->side].name, game->zones[missed].name);
    }
}

static void check_count(const Game *game, const VictoryRule *rule, int side, int needed,
                        Diag *diag) {
    int count = 0;
    for (int u = game->sides[side].first; u < game->sides[side].end; u++) {
        count += game->units[u].master == NONE && unit_set_has(rule->condition.of, u);
    }
    if (count >= needed) return;
    diag_warning(
        diag, rule->at,
        "\"%s\" cannot be met: it counts %d %s units, and there are only %d; ask for fewer",
        rule->name, needed, game->sides[side].name, count);
}

static void check_rule(const Game *game, const VictoryRule *rule, Diag *diag) {
    const Condition *c = &rule->condition;
    int deadline =
        c->until_turn == FIELD_UNSET ? game->max_turns : int_min(c->until_turn, game->max_turns);
    if (c->from_turn > deadline || (rule->when == AT_GAME_END && deadline < game->turns)) {
        diag_warning(
            diag, rule->at,
            "\"%s\" is never judged in the turns that it names; change them, `when` or `turns`",
            rule->name);
        return;
    }
    if (c->side == NONE) return;
    check_holds(game, rule, deadline, diag);
    check_count(game, rule, c->side, int_max(c->lost, c->in == NONE ? c->units : 0), diag);
    check_count(game, rule, side_other(c->side), c->destroyed, diag);
    if (check_muster(game, rule, c->by, c->exited, deadline, diag) &&
        check_muster(game, rule, c->alone_in, 1, deadline, diag)) {
        check_muster(game, rule, c->in, int_max(c->units, c->unit_lead), deadline, diag);
    }
}

void victory_check_reach(const Game *game, Diag *diag) {
    for (int r = 0; r < game->victory_count; r++) check_rule(game, &game->victory[r], diag);
    for (int u = 0; u < game->unit_count; u++) {
        const UnitInfo *info = &game->units[u];
        int turn = first_turn(game, u);
        if (info->master != NONE || turn <= game->max_turns) continue;
        if (turn == NEVER) {
            diag_warning(
                diag, info->node->at,
                "%s can never arrive: it has no turn, and no event brings it; give `arrive` a turn",
                info->group);
        } else {
            diag_warning(diag, info->node->at,
                         "%s can never arrive: it is due on turn %d, and the game ends on turn %d; "
                         "bring it on sooner",
                         info->group, turn, game->max_turns);
        }
    }
}
