/* A side knows of an enemy only once it has spotted it; after that the model stays on the table. */
#include "state.h"

static bool spots(Play *play, int watcher, int unit) {
    const Game *game = play->game;
    Point from = play->units[watcher].at;
    Point at = play->units[unit].at;
    bool concealed = cf_troop(play, unit)->concealed;
    if (concealed) {
        const CfParams *p = cf_params(game);
        if (!point_within(from, at,
                          cf_unit(game, unit)->role >= CF_GUN ? p->spot_others : p->spot_infantry))
            return false;
    }
    if (!table_sees(game->board, &game->sight, from, at)) return false;
    unit_reveal(play, unit);
    cf_troop(play, unit)->concealed = false;
    RULE(play, concealed ? CF_SPOT_2 : CF_SPOT_1, unit, "is spotted at %s by %s",
         game_point(game, at).text, unit_name(play, watcher));
    return true;
}

static void look(Play *play, int unit, bool moved) {
    const Side *enemy = &play->game->sides[side_other(unit_side(play, unit))];
    bool unknown = !play->units[unit].known;
    Point at = play->units[unit].at;
    Dist close = int_max(cf_params(play->game)->spot_others, cf_params(play->game)->spot_infantry);
    for (int e = enemy->first; e < enemy->end && (moved || unknown); e++) {
        if (!unit_on_board(play, e)) continue;
        if (moved && !play->units[e].known &&
            (!cf_troop(play, e)->concealed || point_within(at, play->units[e].at, close)))
            spots(play, unit, e);
        if (unknown) unknown = !spots(play, e, unit);
    }
}

void cf_look_round(Play *play, int unit) { look(play, unit, true); }

void cf_stir(Play *play, int unit) {
    CfTroop *troop = cf_troop(play, unit);
    troop->stirred = true;
    if (!troop->concealed) return;
    troop->concealed = false;
    look(play, unit, false);
}
