/* Setting up, coming on, and guessing where hidden units are. */
#include "rules/landships/battle.h"
#include "sim/ai/intent.h"

int ls_default_facing(const Play *play, int unit, int hex) {
    int bearing = play->game->units[unit].facing;
    if (bearing == NONE) {
        Point enemy = intent_enemy_ground(play->game, unit_side(play, unit));
        bearing = point_bearing(ls_centre(play, hex), enemy);
    }
    return hex_direction(ls_map(play), bearing);
}

static void turn_to(Play *play, int unit, int facing) {
    if (ls_arm(play, unit) == ARM_TRAIN) {
        ls_train_settle(play, unit, facing);
    } else {
        ls_face(play, unit, facing);
    }
}

void ls_start(Play *play) {
    const Charts *charts = ls_charts(play);
    ls_battle(play)->entering = NONE;
    for (int hex = 0; hex < charts->map->count; hex++) {
        *ls_site(play, hex) = (Site){.first = NONE, .wire = charts->ground[hex].wired};
    }
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        const Counter *counter = &charts->counters[unit];
        Piece *piece = ls_piece(play, unit);
        piece->hex = piece->next = piece->target = piece->impact = piece->gate = NONE;
        hex_list_set(ls_stands(play), unit, charts->map, NONE);
        piece->car = (int8_t)counter->car;
        piece->bombs = (int8_t)counter->is.bombs;
        piece->mounted = counter->is.horses && !counter->is.dismounted;
    }
    ls_sync(play);
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        if (!unit_on_board(play, unit)) continue;
        turn_to(play, unit, ls_default_facing(play, unit, ls_hex(play, unit)));
    }
}

/* Whether the ground and the stack allow it there. */
static inline bool may_stand(const Play *play, int unit, int hex) {
    if (ls_map(play)->cells[hex].off || !ls_has_room(play, unit, hex)) return false;
    if (ls_arm(play, unit) != ARM_TRAIN) {
        return ls_entry_cost(play, ls_gait(play, unit), hex) != COST_BARRED;
    }
    return ls_track(play, unit, hex) != 0 && !ls_site(play, hex)->cut;
}

/* A side's `setup_stacking`, which spares free units and trains. */
static bool crowds_set_up(const Play *play, int unit, int hex) {
    const Counter *counter = ls_counter(play, unit);
    if (counter->bulk == BULK_FREE || counter->is.arm == ARM_TRAIN) return false;
    int count = 0;
    EACH_IN_HEX(play, other, hex) {
        count +=
            unit_side(play, other) == counter->side && ls_counter(play, other)->bulk != BULK_FREE;
    }
    return count >= ls_army(play, counter->side)->setup_stacking;
}

/* A side's `group_spacing`, between the hexes where its groups come on in one turn. */
static bool crowds_group(const Play *play, int unit, int hex) {
    const Counter *counter = ls_counter(play, unit);
    if (counter->is.group == 0) return false;
    int clock = ls_battle(play)->clock;
    const Charts *charts = ls_charts(play);
    for (int i = 0; i < charts->grouped_count; i++) {
        int other = charts->grouped[i];
        const Piece *piece = ls_piece(play, other);
        if (ls_counter(play, other)->is.group != counter->is.group && piece->gate_at == clock &&
            ls_counter(play, other)->side == counter->side &&
            hex_distance(ls_map(play), piece->gate, hex) <
                ls_army(play, counter->side)->group_spacing) {
            return true;
        }
    }
    return false;
}

bool ls_may_place(const Play *play, int unit, int hex) {
    if (!may_stand(play, unit, hex)) return false;
    if (ls_battle(play)->phase == PHASE_SETUP) return !crowds_set_up(play, unit, hex);
    const Piece *piece = ls_piece(play, unit);
    if (piece->withdrawn && hex == piece->gate) return false; /* LS-S23-6: by another line */
    return !crowds_group(play, unit, hex);
}

bool ls_may_wire(const Play *play, int side, int hex) {
    return !ls_site(play, hex)->wire && !ls_enemy_seen(play, hex, side);
}

int ls_entry_zone(const Play *play, int unit) {
    return ls_piece(play, unit)->withdrawn ? ls_counter(play, unit)->is.returns_by
                                           : play->game->units[unit].zone;
}

bool ls_may_enter(const Play *play, int unit) {
    int zone = ls_entry_zone(play, unit);
    if (zone == NONE) {
        return ls_may_place(play, unit, hex_at(ls_map(play), play->game->units[unit].at));
    }
    const HexSet *set = hex_zone(&play->game->zones[zone]);
    for (int i = 0; i < set->count; i++) {
        if (ls_may_place(play, unit, set->hexes[i])) return true;
    }
    return false;
}

bool ls_place(Play *play, int unit, int hex, int facing) {
    if (ls_runs_into(play, unit, hex)) return false;
    Piece *piece = ls_piece(play, unit);
    piece->facing = (int8_t)facing;
    if (ls_battle(play)->phase == PHASE_SETUP || ls_arm(play, unit) == ARM_TRAIN) {
        ls_put(play, unit, hex);
    } else {
        ls_step(play, unit, hex, ls_gait(play, unit) == GAIT_FOOT ? LS_MOVE_1 : LS_MOVE_2);
    }
    turn_to(play, unit, facing);
    piece->withdrawn = false;
    piece->sense = 0;
    piece->gate = (int16_t)hex;
    piece->gate_at = ls_battle(play)->clock;
    if (ls_battle(play)->phase != PHASE_SETUP) {
        ls_reveal(play, unit);
        if (ls_arm(play, unit) == ARM_TRAIN) ls_train_show_spur(play, unit);
    }
    return true;
}

/* The nearest hex where it can really stand, or NONE. */
static int nearest_stand(const Play *play, int unit, int near) {
    int best = NONE;
    int least = INT32_MAX;
    for (int hex = 0; hex < ls_map(play)->count; hex++) {
        int distance = hex_distance(ls_map(play), near, hex);
        int first = ls_site(play, hex)->first;
        if (distance < least && may_stand(play, unit, hex) &&
            (first == NONE || unit_side(play, first) == unit_side(play, unit))) {
            best = hex;
            least = distance;
        }
    }
    return best;
}

void ls_enter(Play *play, int unit, Point at) {
    if (ls_arm(play, unit) == ARM_AIRCRAFT) return;
    int hex = nearest_stand(play, unit, hex_at(ls_map(play), at));
    if (hex == NONE) {
        LOG(play, LS_GEN_5, unit, "finds no hex to come on in");
        return;
    }
    ls_put(play, unit, hex);
    turn_to(play, unit, ls_default_facing(play, unit, hex));
    ls_battle(play)->surveyed = false;
}

/* A hex of its zone where `viewer` would not have seen it, if there is one. */
static int guess_hex(const Play *play, int unit, int viewer, Rng *rng) {
    const UnitInfo *info = &play->game->units[unit];
    if (info->zone == NONE) return nearest_stand(play, unit, hex_at(ls_map(play), info->at));
    const HexSet *set = hex_zone(&play->game->zones[info->zone]);
    int start = rng_below(rng, set->count);
    int seen = NONE;
    for (int i = 0; i < set->count; i++) {
        int hex = set->hexes[(start + i) % set->count];
        int first = ls_site(play, hex)->first;
        if (!may_stand(play, unit, hex) || (first != NONE && unit_side(play, first) == viewer)) {
            continue;
        }
        if (play->state->turn == 0 || ls_spotter(play, viewer, unit, hex) == NONE) return hex;
        seen = hex;
    }
    return seen != NONE ? seen : nearest_stand(play, unit, set->hexes[start]);
}

void ls_sample(Play *play, int side, Rng *rng) {
    int enemy = side_other(side);
    EACH_OF_SIDE(play, unit, enemy) {
        int spurs = ls_counter(play, unit)->is.spurs.count;
        Piece *piece = ls_piece(play, unit);
        if (spurs > 0 && unit_on_board(play, unit)) ls_train_show_spur(play, unit);
        if (spurs > 0 && !piece->spur_known) piece->spur = (int8_t)rng_between(rng, 1, spurs);
        if (unit_on_board(play, unit) && !play->units[unit].known) ls_lift(play, unit);
    }
    EACH_OF_SIDE(play, unit, enemy) {
        if (!unit_on_board(play, unit) || play->units[unit].known) continue;
        int hex = guess_hex(play, unit, side, rng);
        if (hex == NONE) {
            unit_omit(play, unit);
            continue;
        }
        ls_put(play, unit, hex);
        ls_piece(play, unit)->gate = (int16_t)hex;
        turn_to(play, unit, ls_default_facing(play, unit, hex));
    }
}
