/* What happens to units in every system. These keep the tally, the log and transports right. */
#pragma once

#include "sim/core/near.h"

static inline const char *unit_name(const Play *play, int unit) {
    return play->game->units[unit].name;
}

static inline int unit_side(const Play *play, int unit) { return play->units[unit].side; }

static inline bool unit_on_board(const Play *play, int unit) {
    return play->units[unit].status == UNIT_ON_BOARD;
}

/* Waiting, on the board or carried. */
static inline bool unit_alive(const Play *play, int unit) {
    return play->units[unit].status <= UNIT_CARRIED;
}

/* On the board, itself or in a carrier that is. */
static inline bool unit_in_play(const Play *play, int unit) {
    while (play->units[unit].status == UNIT_CARRIED) unit = play->units[unit].carrier;
    return unit_on_board(play, unit);
}

/* On the board, and `side` knows where: the only enemies that options may look at. */
static inline bool unit_seen_by(const Play *play, int unit, int side) {
    return unit_on_board(play, unit) && (play->units[unit].known || unit_side(play, unit) == side);
}

/* What is left of its worth. */
static inline int32_t unit_worth(const Play *play, int unit) { return play->units[unit].worth; }

/* Whether a waiting unit's turn of arrival has come. */
static inline bool unit_due(const Play *play, int unit) {
    const UnitInfo *info = &play->game->units[unit];
    return play->units[unit].status == UNIT_WAITING && info->placement == PLACE_ARRIVE &&
           info->turn != NONE && info->turn <= play->state->turn;
}

/* Puts a unit on the board, from waiting or out of its carrier. After the set-up the enemy sees it
 * come, unless it is `hidden`. */
void unit_place(Play *play, int unit, Point at, int facing);
/* Moves it, with whatever it carries. */
void unit_move(Play *play, int unit, Point to);
/* Tells agents what percent of fire, 100 at first, gets past the way that it stands or lies. */
static inline void unit_take_stance(Play *play, int unit, int percent) {
    play->units[unit].stance = (uint8_t)percent;
}
/* The enemy learns where it is. */
void unit_reveal(Play *play, int unit);
/* The enemy no longer knows. */
void unit_conceal(Play *play, int unit);
/* While it is unknown, units_noticed passes it over beyond about `range`, or never if that is
 * DIST_NEVER, as at first. */
void unit_lurk(Play *play, int unit, Dist range);
/* Ends the set-up's secrecy: every unit on the board that is not `hidden` becomes known. */
void units_reveal_deployed(Play *play);
/* Loads it into a carrier. unit_place gets it out. */
void unit_board(Play *play, int unit, int carrier);
/* The next unit in `carrier` after `rider`; NONE gives the first, and ends the list. */
static inline int unit_next_rider(const Play *play, int carrier, int rider) {
    /* From the first, since `rider` may have got out. */
    int next = play->seats[carrier].first;
    while (next != NONE && next <= rider) next = play->seats[next].next;
    return next;
}

/* Takes up to `figures` from it; with the last, it is lost. `by` is a unit or NONE. Returns whether
 * it is now lost. */
bool unit_hurt(Play *play, int unit, int figures, int by, int clause);
/* Loses all of it, and whatever it still carries: get survivors out first. */
void unit_destroy(Play *play, int unit, int by, int clause);
/* Gives figures back. A lost unit returns to waiting. */
void unit_restore(Play *play, int unit, int figures);
/* It leaves the board alive, with whatever it carries. */
void unit_exit(Play *play, int unit);
/* The zone through which it may leave from `at` to count for its side, or NONE. */
int unit_exit_zone(const Play *play, int unit, Point at);
/* It goes off the board to wait, with whatever it carries, and may be placed again. */
void unit_withdraw(Play *play, int unit);
/* It takes no part in this game; for use in `start`. */
void unit_omit(Play *play, int unit);
