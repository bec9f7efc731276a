/* A side knows of an enemy only once it has spotted it; after that the model stays on the table. */
#include "state.h"

/* CF-SPOT-2 */
static Dist spotting_range(const Play *play, int unit) {
    const CfParams *p = cf_params(play->game);
    if (!cf_troop(play, unit)->concealed) return DIST_NEVER;
    return cf_unit(play->game, unit)->role >= CF_GUN ? p->spot_others : p->spot_infantry;
}

void cf_set_concealed(Play *play, int unit, bool concealed) {
    cf_troop(play, unit)->concealed = concealed;
    unit_lurk(play, unit, spotting_range(play, unit));
}

static void spot(Play *play, int watcher, int unit) {
    bool concealed = cf_troop(play, unit)->concealed;
    unit_reveal(play, unit);
    if (concealed) cf_set_concealed(play, unit, false);
    RULE(play, concealed ? CF_SPOT_2 : CF_SPOT_1, unit, "is spotted at %s by %s",
         game_point(play->game, play->units[unit].at).text, unit_name(play, watcher));
}

/* Any watcher will do, and the likeliest is the last who saw one. */
void cf_be_spotted(Play *play, int unit) {
    const Game *game = play->game;
    int side = side_other(unit_side(play, unit));
    Disc about = {play->units[unit].at, spotting_range(play, unit)};
    int16_t *lookout = &cf_state(play)->lookout[side];
    if (*lookout == NONE || !unit_on_board(play, *lookout) ||
        !point_within(play->units[*lookout].at, about.centre, about.radius) ||
        !table_sees(game->board, &game->sight, about.centre, play->units[*lookout].at)) {
        Nearby watchers;
        units_near(play, side, about, &watchers);
        units_keep_seen(play, about.centre, &watchers);
        if (watchers.count == 0) return;
        *lookout = watchers.units[0];
    }
    spot(play, *lookout, unit);
}

bool cf_look_round(Play *play, int unit) {
    Point at = play->units[unit].at;
    Nearby unknown;
    if (!play->units[unit].known) cf_be_spotted(play, unit);
    units_noticed(play, side_other(unit_side(play, unit)), at, &unknown);
    if (unknown.count > 0) units_keep_seen(play, at, &unknown);
    bool any = false;
    for (int i = 0; i < unknown.count; i++) {
        int e = unknown.units[i];
        if (!point_within(at, play->units[e].at, spotting_range(play, e))) continue;
        spot(play, unit, e);
        any = true;
    }
    return any;
}
