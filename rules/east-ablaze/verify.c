/* What must hold of a state between decisions. */
#include "rules/east-ablaze/tactics.h"

static const char *verify_company(const Play *play, int unit) {
    const Troop *troop = ea_troop(play, unit);
    int listed = troop->companion;
    int substitutes = 0;
    for (EACH_RIDER(play, unit, rider)) {
        if (ea_host(play, rider) == NONE) continue;
        if (rider != listed) return "an attached individual is not on his unit's list";
        listed = ea_troop(play, rider)->next;
        substitutes += ea_kit(play, rider)->grade == 1;
    }
    if (listed != NONE) return "a unit lists someone who is not with it";
    if (substitutes != troop->substitutes) return "a unit miscounts its C1 figures";
    if (troop->leader != NONE && ea_host(play, troop->leader) != unit)
        return "a unit is led by someone who is not with it";
    if (troop->leadership != (troop->leader == NONE ? 0 : ea_kit(play, troop->leader)->rating))
        return "a unit's Leadership is not its Leader's";
    return NULL;
}

static const char *verify_footprint(const Play *play, int unit) {
    const Kit *kit = ea_kit(play, unit);
    if (!unit_on_board(play, unit)) return NULL;
    const Troop *troop = ea_troop(play, unit);
    Point at = play->units[unit].at;
    int place = unit - play->game->sides[unit_side(play, unit)].first;
    const Quarries *quarries = &ea_quarries(play, unit_side(play, unit))[place / LANES];
    for (int blast = 0; blast < 2; blast++) {
        if (quarries->appeal[blast][place % LANES] != ea_appeal(play, unit, blast) ||
            (Dist)quarries->spread[place % LANES] != troop->spread)
            return "what is noted of a unit as a target is out of date";
    }
    if (kit->body == NONE) return NULL;
    const Footprints *prints = &ea_footprints(play)[kit->body / LANES];
    int lane = kit->body % LANES;
    bool fits = (Dist)prints->x[lane] == at.x && (Dist)prints->y[lane] == at.y &&
                (Dist)prints->radius[lane] == troop->spread + kit->girth;
    return fits ? NULL : "a footprint is not where its unit is";
}

static const char *verify_figures(const Play *play, int unit) {
    const Unit *self = &play->units[unit];
    const Troop *troop = ea_troop(play, unit);
    const Figure *figures = ea_figures(play, unit);
    if (troop->spread > ea_charts(play)->widest) return "a unit spreads wider than any formation";
    if (troop->on_objective != ea_about_objective(play, unit))
        return "a unit is mistaken about its objective";
    for (int i = 0; i < self->strength; i++) {
        Point at = ea_figure_at(play, unit, i);
        if (!table_contains(play->game->board, at)) return "a figure is off the table";
        if (!point_within(at, self->at, troop->spread)) return "a figure has strayed from its unit";
        if (!troop->straddles && figures[i].ground != figures->ground)
            return "a unit stands on more ground than it knows";
    }
    return NULL;
}

static const char *verify_unit(const Play *play, int unit) {
    const Unit *self = &play->units[unit];
    const Troop *troop = ea_troop(play, unit);
    if (troop->casualty_tests || troop->other_tests) return "a morale test was never taken";
    /* After an event, ea_formations_check has yet to catch up. */
    bool settled = play->game->event_count == 0;
    const char *fault = settled ? verify_footprint(play, unit) : NULL;
    if (fault || !unit_alive(play, unit)) return fault;
    if (troop->ammo > AMMO_OUT) return "ammunition is worse than Out";
    if (troop->routing != (troop->markers >= ea_breaking_point(play, unit)))
        return "markers and routing disagree";
    if (troop->routing && troop->watching) return "a router is on Overwatch";
    if (troop->watching && troop->holds_card) return "a unit on Overwatch has a card too";
    if (kit_is_vehicle(ea_kit(play, unit)) && troop->crew == 0) return "a vehicle has no crew";
    fault = settled ? verify_company(play, unit) : NULL;
    bool laid = self->status == UNIT_ON_BOARD && point_equal(self->at, troop->formed_at) &&
                self->strength <= troop->formed;
    return fault || !laid ? fault : verify_figures(play, unit);
}

const char *ea_verify(const Play *play) {
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        const char *fault = verify_unit(play, unit);
        if (fault) return fault;
    }
    return NULL;
}
