#include "sim/core/unit.h"

#include "sim/core/blips.h"

/* The link that leads to `rider`, or to where it belongs, among a carrier's riders. */
static int16_t *link_to(Play *play, int carrier, int rider) {
    int16_t *link = &play->seats[carrier].first;
    while (*link != NONE && *link < rider) link = &play->seats[*link].next;
    return link;
}

static void set_load(Play *play, int carrier) {
    const UnitInfo *infos = play->game->units;
    int32_t load = 0;
    for (int r = play->seats[carrier].first; r != NONE; r = play->seats[r].next)
        load += play->units[r].worth;
    Blip blip = blip_of(play, carrier);
    blip.eight->load[blip.lane] = (float)load / (float)infos[carrier].ability.worth;
}

static inline void set_status(Play *play, int unit, Status status) {
    Unit *u = &play->units[unit];
    int16_t *on_board = &play->state->on_board[u->side];
    *on_board = (int16_t)(*on_board + (status == UNIT_ON_BOARD) - (u->status == UNIT_ON_BOARD));
    if (u->carrier != NONE) {
        *link_to(play, u->carrier, unit) = play->seats[unit].next;
        play->units[u->carrier].riders--;
        set_load(play, u->carrier);
        u->carrier = NONE;
    }
    u->status = (uint8_t)status;
    blips_update(play, unit);
}

static void set_strength(Play *play, int unit, int strength) {
    const Ability *ability = &play->game->units[unit].ability;
    play->units[unit].strength = (int16_t)strength;
    play->units[unit].worth = ability->worth * strength / ability->strength;
}

static inline void set_place(Play *play, int unit, Point to, int cover) {
    play->units[unit].at = to;
    play->units[unit].cover = (uint8_t)cover;
}

/* Riders have no blips to move. */
static void move_riders(Play *play, int carrier) {
    const Unit *u = &play->units[carrier];
    for (int r = play->seats[carrier].first; r != NONE; r = play->seats[r].next) {
        set_place(play, r, u->at, u->cover);
        if (play->units[r].riders > 0) move_riders(play, r);
    }
}

static inline void move_into(Play *play, int unit, Point to, int cover) {
    set_place(play, unit, to, cover);
    if (unit_on_board(play, unit)) blips_move(play, unit);
    if (play->units[unit].riders > 0) move_riders(play, unit);
}

/* Apart, so that the usual move calls nothing. */
__attribute__((noinline)) static void move_onto_mixed_ground(Play *play, int unit, Point to) {
    move_into(play, unit, to, table_cover_exactly(play->game, to));
}

void unit_move(Play *play, int unit, Point to) {
    const Board *board = play->game->board;
    int cover = board->table && table_contains(board, to)
                    ? play->game->cover_map[table_square(board, to)]
                    : COVER_NONE;
    if (cover == COVER_LEVELS)
        move_onto_mixed_ground(play, unit, to);
    else
        move_into(play, unit, to, cover);
}

void unit_place(Play *play, int unit, Point at, int facing) {
    set_status(play, unit, UNIT_ON_BOARD);
    unit_move(play, unit, at);
    play->units[unit].facing = (int16_t)facing;
    if (play->state->turn > 0 && !play->game->units[unit].hidden) unit_reveal(play, unit);
}

void unit_reveal(Play *play, int unit) {
    if (play->units[unit].known) return;
    play->units[unit].known = true;
    blips_update(play, unit);
}

void unit_conceal(Play *play, int unit) {
    play->units[unit].known = false;
    blips_update(play, unit);
}

void unit_lurk(Play *play, int unit, Dist range) {
    play->units[unit].lurks = (uint16_t)(range == DIST_NEVER ? 0 : range / INCH + 1);
    blips_update(play, unit);
}

void units_reveal_deployed(Play *play) {
    for (int u = 0; u < play->game->unit_count; u++) {
        if (unit_on_board(play, u) && !play->game->units[u].hidden) unit_reveal(play, u);
    }
}

void unit_board(Play *play, int unit, int carrier) {
    set_status(play, unit, UNIT_CARRIED);
    play->units[unit].carrier = (int16_t)carrier;
    play->units[carrier].riders++;
    int16_t *link = link_to(play, carrier, unit);
    play->seats[unit].next = *link;
    *link = (int16_t)unit;
    set_load(play, carrier);
    unit_move(play, unit, play->units[carrier].at);
}

static void take_figures(Play *play, int unit, int figures, int by) {
    set_strength(play, unit, play->units[unit].strength - figures);
    play->tally.units[unit].suffered += (uint16_t)figures;
    if (by != NONE && unit_side(play, by) != unit_side(play, unit))
        play->tally.units[by].inflicted += (uint16_t)figures;
}

bool unit_hurt(Play *play, int unit, int figures, int by, int clause) {
    if (!unit_alive(play, unit)) return play->units[unit].status == UNIT_LOST;
    if (figures >= play->units[unit].strength) {
        unit_destroy(play, unit, by, clause);
        return true;
    }
    if (figures <= 0) return false;
    take_figures(play, unit, figures, by);
    LOG_AS(play, LOG_LOSS, clause, unit, 0, NULL, 0, "loses %d, leaving %d", figures,
           play->units[unit].strength);
    return false;
}

void unit_destroy(Play *play, int unit, int by, int clause) {
    if (!unit_alive(play, unit)) return;
    take_figures(play, unit, play->units[unit].strength, by);
    set_status(play, unit, UNIT_LOST);
    play->tally.units[unit].lost_turn = (uint8_t)play->state->turn;
    unit_reveal(play, unit);
    if (by != NONE && unit_side(play, by) != unit_side(play, unit)) play->tally.units[by].kills++;
    LOG_AS(play, LOG_LOSS, clause, unit, 0, NULL, 0, "is lost");
    while (play->units[unit].riders > 0)
        unit_destroy(play, unit_next_rider(play, unit, NONE), by, clause);
    if (play->game->units[unit].master == NONE)
        events_trigger(play, ON_UNIT_LOST, unit_side(play, unit));
}

void unit_restore(Play *play, int unit, int figures) {
    Unit *u = &play->units[unit];
    figures = int_min(figures, play->game->units[unit].ability.strength - u->strength);
    set_strength(play, unit, u->strength + figures);
    play->tally.units[unit].restored += (uint16_t)figures;
    if (u->status == UNIT_LOST && figures > 0) set_status(play, unit, UNIT_WAITING);
}

void unit_exit(Play *play, int unit) {
    set_status(play, unit, UNIT_EXITED);
    unit_reveal(play, unit);
    LOG(play, NONE, unit, "leaves the board at %s",
        game_point(play->game, play->units[unit].at).text);
    while (play->units[unit].riders > 0) unit_exit(play, unit_next_rider(play, unit, NONE));
}

int unit_exit_zone(const Play *play, int unit, Point at) {
    const Side *side = &play->game->sides[unit_side(play, unit)];
    for (const Goal *goal = side->goals; goal < side->goals + side->goal_count; goal++) {
        if (goal->kind != GOAL_EXIT || !game_in_zone(play->game, goal->zone, at)) continue;
        if (unit_set_has(goal->of, unit)) return goal->zone;
        for (int r = NONE; (r = unit_next_rider(play, unit, r)) != NONE;) {
            if (unit_set_has(goal->of, r)) return goal->zone;
        }
    }
    return NONE;
}

void unit_withdraw(Play *play, int unit) { set_status(play, unit, UNIT_WAITING); }

void unit_omit(Play *play, int unit) {
    set_status(play, unit, UNIT_ABSENT);
    set_strength(play, unit, 0);
}
