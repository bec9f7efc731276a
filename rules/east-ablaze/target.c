/* Who can shoot at whom: sight, arcs and target priority, figure by figure. */
#include "rules/east-ablaze/rules.h"

/* Aiming.blockers starts afresh once it holds this many. */
enum { BLOCKER_ROOM = 256 };

size_t ea_aiming_size(int units) {
    return (size_t)units * sizeof(Foe) + (size_t)(BLOCKER_ROOM + units + 1) * sizeof(int16_t);
}

void ea_aiming_open(Aiming *aiming, const Play *play, int unit) {
    const Side *enemies = &play->game->sides[side_other(unit_side(play, unit))];
    Foe *foes = play->scratch;
    Foe *end = foes;
    Point from = play->units[unit].at;
    Dist spread = ea_troop(play, unit)->spread;
    Dist reach = ea_kit(play, unit)->reach + spread + 1;
    const Unit *other = &play->units[enemies->first];
    const Troop *troop = ea_troop(play, enemies->first);
    for (int enemy = enemies->first, last = enemies->end; enemy < last; enemy++, other++, troop++) {
        if (other->status != UNIT_ON_BOARD || !point_within(from, other->at, reach + troop->spread))
            continue;
        Dist least = point_dist(from, other->at) - spread - troop->spread;
        Foe *foe = end++;
        for (; foe > foes && foe[-1].least > least; foe--) *foe = foe[-1];
        *foe = (Foe){least, (int16_t)enemy, NONE};
    }
    aiming->play = play;
    aiming->unit = unit;
    aiming->blockers_used = 0;
    aiming->foes = foes;
    aiming->end = end;
    aiming->blockers = (int16_t *)end;
    aiming->last_foe = NULL;
}

/* Whose figures stand round the firer's: an attached individual's are his unit's. */
static int ranks_of(const Play *play, int unit) {
    return play->units[unit].carrier == NONE ? unit : play->units[unit].carrier;
}

/* EA-FIRE-1, EA-FIRE-5: other units block sight, but not unit-mates or individuals. */
bool ea_sees_past_units(const Play *play, int unit, int target, Point a, Point b) {
    if (!ea_sees(play, a, b)) return false;
    int16_t others[MOST_BODIES];
    int count = ea_bodies_between(play, ranks_of(play, unit), target, a, b, 0, others);
    return count == 0 || !ea_figures_block(play, others, count, a, b);
}

/* Lists the units that could come between any figure of the firer and any of the foe. */
static void list_blockers(Aiming *aiming, Foe *foe) {
    const Play *play = aiming->play;
    if (aiming->blockers_used >= BLOCKER_ROOM) {
        for (Foe *old = aiming->foes; old < aiming->end; old++) old->blockers = NONE;
        aiming->blockers_used = 0;
    }
    Dist slack = int_max(ea_troop(play, aiming->unit)->spread, ea_troop(play, foe->unit)->spread);
    int16_t *list = aiming->blockers + aiming->blockers_used;
    *list = (int16_t)ea_bodies_between(play, ranks_of(play, aiming->unit), foe->unit,
                                       play->units[aiming->unit].at, play->units[foe->unit].at,
                                       slack, list + 1);
    foe->blockers = (int16_t)aiming->blockers_used;
    aiming->blockers_used += *list + 1;
}

static inline bool line_clear(Aiming *aiming, Foe *foe, Point from, Point centre, Spot mark) {
    if (foe == aiming->last_foe && point_equal(from, aiming->last_from) &&
        mark == aiming->last_mark)
        return aiming->last_clear;
    aiming->last_foe = foe;
    aiming->last_from = from;
    aiming->last_mark = mark;
    Point to = point_add(centre, spot_point(mark));
    if (!ea_sees(aiming->play, from, to)) return aiming->last_clear = false;
    if (foe->blockers == NONE) list_blockers(aiming, foe);
    const int16_t *list = aiming->blockers + foe->blockers;
    return aiming->last_clear =
               *list == 0 || !ea_figures_block(aiming->play, list + 1, *list, from, to);
}

bool ea_friends_see(const Play *play, int unit, Point at) {
    const Side *side = &play->game->sides[unit_side(play, unit)];
    for (int friend = side->first; friend < side->end; friend ++) {
        if (friend == unit || !unit_on_board(play, friend) || ea_troop(play, friend)->routing)
            continue;
        if (ea_sees(play, play->units[friend].at, at)) return true;
    }
    return false;
}

/* EA-VEH-4 */
Face ea_face_struck(const Play *play, int target, Point from, int shot) {
    if (shot == SHOT_LOBBED) return FACE_TOP;
    const Unit *vehicle = &play->units[target];
    return point_in_arc(vehicle->at, vehicle->facing, ea_params(play)->front_arc, from) ? FACE_FRONT
                                                                                        : FACE_SIDE;
}

bool ea_aim(Aiming *aiming, const Shooter *shooter, Foe *foe, Dist within, Line *line) {
    const Play *play = aiming->play;
    const Weapon *weapon = shooter->weapon;
    int target = foe->unit;
    const Kit *kit = ea_kit(play, target);
    Dist far = int_min(weapon->far, within - 1);
    /* EA-LEAD-3 */
    if (kit_is_individual(kit) && weapon->sniping == SNIPING_NONE)
        far = int_min(far, ea_params(play)->lone_figure_range);
    if (foe->least > far) return false;
    /* EA-VEH-4 */
    if (kit->traits & ARMOUR && weapon->shot == SHOT_BULLET &&
        kit_armoured(kit, kit->lopsided ? ea_face_struck(play, target, shooter->at, SHOT_BULLET)
                                        : FACE_FRONT))
        return false;

    /* It tries the figure nearest to it, then the one in the middle of the unit. */
    const Spot *spots = ea_spots(play, target);
    Point centre = ea_troop(play, target)->formed_at;
    Point from = point_sub(shooter->at, centre);
    int figure = spots_nearest(spots, play->units[target].strength, from);
    Dist range = point_dist(from, spot_point(spots[figure]));
    if (range > far || range < weapon->least) return false;
    /* EA-VEH-3 */
    if (shooter->fixed && !point_in_arc(from, play->units[aiming->unit].facing,
                                        ea_params(play)->front_arc, spot_point(spots[figure])))
        return false;
    bool seen = line_clear(aiming, foe, shooter->at, centre, spots[figure]);
    if (!seen && figure != 0 && point_within(from, spot_point(*spots), far) &&
        line_clear(aiming, foe, shooter->at, centre, *spots)) {
        seen = true;
        figure = 0;
        range = point_dist(from, spot_point(*spots));
    }
    if (!seen && !(weapon->shot == SHOT_LOBBED &&
                   ea_friends_see(play, aiming->unit, ea_figure_at(play, target, figure))))
        return false;
    *line = (Line){range, (int16_t)target, ea_figures(play, target)[figure].ground, !seen};
    return true;
}

int ea_choice_need(const Play *play, int unit) {
    const Kit *kit = ea_kit(play, unit);
    const Params *params = ea_params(play);
    bool nco =
        params->ncos && kit->traits & NCO && kit->grade > 2 && ea_figures_with(play, unit, NCO);
    return kit->grade - (nco ? params->nco_bonus : 0);
}
