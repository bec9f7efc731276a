#include "sim/ai/deploy.h"

#include "sim/ai/intent.h"
#include "sim/core/unit.h"

int deploy_facing(const Play *play, int unit, Point at) {
    const Game *game = play->game;
    const UnitInfo *info = &game->units[unit];
    return info->facing != NONE ? info->facing
                                : point_bearing(at, intent_enemy_ground(game, info->side));
}

void deploy_unit(Play *play, int unit) {
    const UnitInfo *info = &play->game->units[unit];
    Point at =
        info->zone == NONE ? info->at : deploy_choose(play, unit, &play->game->zones[info->zone]);
    unit_place(play, unit, at, deploy_facing(play, unit, at));
    LOG(play, NONE, unit, "%s at %s", play->state->turn == 0 ? "deploys" : "arrives",
        game_point(play->game, at).text);
}

void deploy_side(Play *play, int side) {
    const Side *own = &play->game->sides[side];
    for (int u = own->first; u < own->end; u++) {
        const UnitInfo *info = &play->game->units[u];
        if (info->placement == PLACE_DEPLOY && play->units[u].status == UNIT_WAITING &&
            !info->ability.off_board)
            deploy_unit(play, u);
    }
}
