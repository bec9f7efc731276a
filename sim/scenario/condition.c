#include "sim/core/unit.h"

int zone_holder(const Play *play, int zone) {
    bool recorded = play->state->control_fresh && (play->game->contested >> zone & 1);
    if (recorded || play->game->zones[zone].held_by != NONE) return play->state->holder[zone];
    return play->game->system->holder(play, zone);
}

/* A condition, and whose knowledge it is judged by: NONE for the umpire's. */
typedef struct Trial {
    const Play *play;
    const Condition *condition;
    int viewer;
} Trial;

/* Counts a side's units with a status, where UNIT_ON_BOARD stands for all in play. */
static int count(const Trial *trial, int side, Status status, int zone) {
    const Play *play = trial->play;
    const Game *game = play->game;
    bool foreign = trial->viewer != NONE && trial->viewer != side;
    bool riding = status == UNIT_ON_BOARD && !trial->condition->ignore_passengers;
    UnitSet of = trial->condition->of;
    int total = 0;
    for (int u = game->sides[side].first, end = game->sides[side].end; u < end; u++) {
        const Unit *unit = &play->units[u];
        if (!(riding ? unit_in_play(play, u) : unit->status == status) ||
            (zone != NONE && !game_in_zone(game, zone, unit->at)))
            continue;
        total += game->units[u].master == NONE && unit_set_has(of, u) && (!foreign || unit->known);
    }
    return total;
}

static bool given(int32_t number) { return number != FIELD_UNSET; }

static bool within(int32_t value, int32_t least, int32_t most) {
    return value >= least && (!given(most) || value <= most);
}

static bool control_holds(const Trial *trial) {
    const Condition *c = trial->condition;
    int held = 0;
    for (int i = 0; i < c->holds.count; i++) {
        int zone = c->holds.at[i];
        held += (trial->viewer == NONE ? zone_holder(trial->play, zone)
                                       : trial->play->state->holder[zone]) == c->side;
    }
    if (!given(c->holds_at_least) && !given(c->holds_at_most)) return held == c->holds.count;
    return within(held, c->holds_at_least, c->holds_at_most);
}

static bool counts_hold(const Trial *trial) {
    const Condition *c = trial->condition;
    int side = c->side;
    int enemy = side_other(side);
    if (given(c->units) || given(c->units_at_most) || given(c->unit_lead)) {
        int own = count(trial, side, UNIT_ON_BOARD, c->in);
        if (!within(own, c->units, c->units_at_most)) return false;
        if (given(c->unit_lead) && own - count(trial, enemy, UNIT_ON_BOARD, c->in) < c->unit_lead)
            return false;
    }
    if (c->alone_in != NONE && (count(trial, side, UNIT_ON_BOARD, c->alone_in) == 0 ||
                                count(trial, enemy, UNIT_ON_BOARD, c->alone_in) > 0)) {
        return false;
    }
    return (!given(c->exited) || count(trial, side, UNIT_EXITED, c->by) >= c->exited) &&
           (!given(c->lost) || count(trial, side, UNIT_LOST, NONE) >= c->lost) &&
           (!given(c->destroyed) || count(trial, enemy, UNIT_LOST, NONE) >= c->destroyed);
}

static int32_t lead_of(const Play *play, int side, int viewer) {
    if (viewer == NONE && play->state->control_fresh)
        return play->state->points[side] - play->state->points[side_other(side)];
    return victory_points_seen(play, side, viewer) -
           victory_points_seen(play, side_other(side), viewer);
}

__attribute__((noinline)) static bool side_holds(const Play *play, const Condition *c, int viewer) {
    Trial trial = {play, c, viewer};
    return control_holds(&trial) && counts_hold(&trial) &&
           (!given(c->lead) || lead_of(play, c->side, viewer) >= c->lead);
}

bool condition_seems(const Play *play, const Condition *c, int viewer) {
    const State *state = play->state;
    /* The set-up counts as the first turn. */
    if (!within(int_max(state->turn, 1), c->from_turn, c->until_turn)) return false;
    if (c->after != NONE && state->event_count[c->after] == 0) return false;
    if (c->before != NONE && state->event_count[c->before] > 0) return false;
    if (c->measure != NONE) {
        bool bounded = given(c->at_least) || given(c->at_most);
        if (!within(state->measures[c->measure], bounded ? c->at_least : 1, c->at_most))
            return false;
    }
    return !c->about_side || c->side == NONE || side_holds(play, c, viewer);
}

bool condition_holds(const Play *play, const Condition *condition) {
    return condition_seems(play, condition, NONE);
}
