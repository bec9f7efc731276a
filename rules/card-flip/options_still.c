/* Units that have no move worth a thought. */
#include "choosing.h"

enum { SETTLED_TURNS = 8 };

/* An empty truck that drives into the fight only leaves a wreck in its own side's way. So it parks
 * once it is two moves from its goal, and comes up in the last two turns, unless the game could end
 * sooner. */
static bool parks(const Play *play, int unit) {
    const CfUnit *info = cf_unit(play->game, unit);
    const Unit *self = &play->units[unit];
    if (info->role != CF_TRANSPORT || info->has_mg || self->riders > 0 || self->order != NONE ||
        play->state->last_turn - play->state->turn < 2)
        return false;
    for (int r = 0; r < play->game->victory_count; r++) {
        if (play->game->victory[r].when != AT_GAME_END) return false;
    }
    Intent intent = intent_of(play, unit, self->at);
    return intent.aim != AIM_EXIT && intent.cost <= 2 * intent.pace;
}

/* One that has been told to stay does, while it lies unseen or has no enemy within two moves. */
static bool stands_fast(const Play *play, int unit) {
    const Unit *self = &play->units[unit];
    if (!intent_stays(play, unit)) return false;
    int enemy = self->known ? units_nearest_enemy(play, self->side, self->at) : NONE;
    return enemy == NONE ||
           !point_within(play->units[enemy].at, self->at, 2 * cf_unit(play->game, unit)->move);
}

/* One that has chosen to stand in its goal thinks again only every few turns, and at the end. Short
 * of its goal, it thinks every other turn while it has time to spare beyond its doctrine's margin.
 */
static bool is_settled(const Play *play, int unit) {
    int stood = cf_troop(play, unit)->stood;
    if (stood % SETTLED_TURNS == 0 || play->state->turn >= play->state->last_turn) return false;
    /* A loaded transport goes by its load's goal, and men in a river hold nothing. */
    if (play->units[unit].riders > 0 || cf_troop(play, unit)->wet) return false;
    Intent intent;
    intent_open(&intent, play, unit, play->units[unit].at);
    if (intent.aim != AIM_REACH) return false;
    if (intent.cost == 0) return true;
    int spare = intent.moves_left - intent.doctrine->margin - 50;
    return stood % 2 == 1 && (int64_t)intent.cost * 100 < (int64_t)spare * intent.pace;
}

bool cf_keeps_still(const Play *play, int unit) {
    const CfUnit *info = cf_unit(play->game, unit);
    if (!unit_on_board(play, unit)) return false;
    if (info->role == CF_GUN && info->move == 0) return !cf_has_tow(play, unit);
    return play_is_scripted(play, unit_side(play, unit)) &&
           (stands_fast(play, unit) || is_settled(play, unit) || parks(play, unit));
}
