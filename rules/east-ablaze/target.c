/* What bears on a target: what friends see, the face that is struck, and the choice test. */
#include "rules/east-ablaze/rules.h"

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
