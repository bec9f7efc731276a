/* Who can shoot at whom: the enemies in reach, sight, and the choice of targets. */
#include "rules/east-ablaze/rules.h"

size_t ea_aiming_size(int units) {
    return (size_t)units * sizeof(Foe) + (size_t)(BLOCKER_ROOM + units + 1) * sizeof(int16_t);
}

void ea_aiming_open(Aiming *aiming, const Play *play, int unit) {
    const Charts *charts = ea_charts(play);
    const Kit *kit = ea_kit(play, unit);
    const Side *enemies = &play->game->sides[side_other(unit_side(play, unit))];
    const Spot *places = ea_part(play, charts->places_at);
    const Spot *sizes = ea_part(play, charts->sizes_at);
    Foe *foes = play->scratch;
    Foe *end = foes;
    Quad origin = quad_at(point_coarse(play->units[unit].at));
    Quad own = quad_of(ea_troop(play, unit)->spread + GRAIN_SLACK * GRAIN - BASE / 2);
    for (int slot = enemies->first, last = enemies->end; slot < last; slot += QUAD) {
        Quad apart = quad_length(quad_sub(quad_load(places + slot), origin));
        Quad least = (apart - quad_load(sizes + slot)) * GRAIN - own;
        for (unsigned bits = quad_bits(least - (kit->reach + 1)); bits; bits &= bits - 1) {
            int i = __builtin_ctz(bits);
            if (slot + i >= last) break;
            Foe found = {least[i], charts->slot_units[slot + i], NONE};
            Foe *foe = end++;
            for (; foe > foes && foe[-1].least > found.least; foe--) *foe = foe[-1];
            *foe = found;
        }
    }
    aiming->play = play;
    aiming->unit = unit;
    aiming->blockers_used = 0;
    aiming->foes = foes;
    aiming->end = end;
    aiming->blockers = (int16_t *)end;
}

/* EA-FIRE-1, EA-FIRE-5: other units block sight, but not unit-mates or individuals. */
bool ea_sees_past_units(const Play *play, int unit, int target, Point a, Point b) {
    if (!ea_sees(play, a, b)) return false;
    int16_t others[MOST_BODIES];
    int count = ea_bodies_between(play, unit, target, a, b, 0, others);
    return count == 0 || !ea_figures_block(play, others, count, a, b);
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

int ea_choice_need(const Play *play, int unit) {
    const Kit *kit = ea_kit(play, unit);
    const Params *params = ea_params(play);
    bool nco =
        params->ncos && kit->traits & NCO && kit->grade > 2 && ea_figures_with(play, unit, NCO);
    return kit->grade - (nco ? params->nco_bonus : 0);
}
