/* Who stands in which hex. */
#include "rules/landships/battle.h"

int ls_stack(const Play *play, int hex, int units[MAX_STACK]) {
    int count = 0;
    EACH_IN_HEX(play, unit, hex) {
        if (unit_on_board(play, unit) && count < MAX_STACK) units[count++] = unit;
    }
    return count;
}

int ls_stack_leader(const Play *play, int hex) {
    int leader = ls_site(play, hex)->first;
    EACH_IN_HEX(play, unit, hex) leader = int_min(leader, unit);
    return leader;
}

static int bulk_limit(const Params *params, Bulk bulk) {
    if (bulk == BULK_FREE) return MAX_STACK;
    return bulk == BULK_PLATOON ? params->stack_platoons : params->stack_vehicles;
}

bool ls_stack_has_room(const Play *play, int unit, int hex) {
    const Counter *counter = ls_counter(play, unit);
    int alike = 0;
    int all = 0;
    EACH_IN_HEX(play, other, hex) {
        if (other == unit) return true;
        if (ls_counter(play, other)->side != counter->side) {
            if (play->units[other].known) return false;
            continue;
        }
        alike += ls_counter(play, other)->bulk == counter->bulk;
        all++;
    }
    return all < MAX_STACK && alike < bulk_limit(ls_params(play), counter->bulk);
}

bool ls_runs_into(Play *play, int unit, int hex) {
    int first = ls_site(play, hex)->first;
    if (first == NONE || unit_side(play, first) == unit_side(play, unit)) return false;
    EACH_IN_HEX(play, enemy, hex) ls_reveal(play, enemy);
    return true;
}

void ls_lift(Play *play, int unit) {
    Piece *piece = ls_piece(play, unit);
    if (piece->hex != NONE && ls_arm(play, unit) != ARM_AIRCRAFT) {
        int16_t *link = &ls_site(play, piece->hex)->first;
        while (*link != unit) link = &ls_piece(play, *link)->next;
        *link = piece->next;
    }
    piece->hex = piece->next = NONE;
    hex_list_set(ls_stands(play), unit, ls_map(play), NONE);
}

static void link_unit(Play *play, int unit, int hex) {
    Piece *piece = ls_piece(play, unit);
    piece->hex = (int16_t)hex;
    piece->next = ls_site(play, hex)->first;
    ls_site(play, hex)->first = (int16_t)unit;
    hex_list_set(ls_stands(play), unit, ls_map(play), hex);
}

void ls_put(Play *play, int unit, int hex) {
    ls_lift(play, unit);
    link_unit(play, unit, hex);
    if (unit_on_board(play, unit)) {
        unit_move(play, unit, ls_centre(play, hex));
    } else {
        unit_place(play, unit, ls_centre(play, hex),
                   hex_bearing(ls_map(play), ls_piece(play, unit)->facing));
    }
}

void ls_face(Play *play, int unit, int facing) {
    ls_piece(play, unit)->facing = (int8_t)facing;
    play->units[unit].facing = (int16_t)hex_bearing(ls_map(play), facing);
}

void ls_destroy(Play *play, int unit, int by, int clause) {
    int train = ls_aboard(play, unit) ? play->units[unit].carrier : NONE;
    ls_lift(play, unit);
    unit_destroy(play, unit, by, clause);
    if (train != NONE && ls_arm(play, unit) == ARM_CREW) {
        ls_piece(play, train)->immobile = true;
        RULE(play, LS_TRAIN_15, train, "has lost its engine crew and will not move again");
    }
}

void ls_sync(Play *play) {
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        int hex = ls_piece(play, unit)->hex;
        if (!unit_on_board(play, unit)) {
            if (hex != NONE && ls_arm(play, unit) != ARM_AIRCRAFT) ls_lift(play, unit);
        } else if (hex == NONE || !point_equal(play->units[unit].at, ls_centre(play, hex))) {
            hex = hex_at(ls_map(play), play->units[unit].at);
            ls_lift(play, unit);
            link_unit(play, unit, hex);
            unit_move(play, unit, ls_centre(play, hex));
        }
    }
}

/* A zone is held by the only side with vehicles, platoons or guns in it. */
int ls_holder(const Play *play, int zone) {
    const bool *has = hex_zone(&play->game->zones[zone])->has;
    bool present[SIDES] = {false, false};
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        const Counter *counter = ls_counter(play, unit);
        if (unit_on_board(play, unit) && counter->bulk != BULK_FREE &&
            has[hex_at(ls_map(play), play->units[unit].at)]) {
            present[counter->side] = true;
        }
    }
    return present[0] == present[1] ? NONE : present[1];
}

static const char *verify_standing(const Play *play, int unit) {
    const Piece *piece = ls_piece(play, unit);
    const Counter *counter = ls_counter(play, unit);
    if (piece->hex == NONE || !point_equal(play->units[unit].at, ls_centre(play, piece->hex))) {
        return "a unit is not at the centre of its hex";
    }
    int alike = 0;
    bool listed = false;
    EACH_IN_HEX(play, other, piece->hex) {
        if (!unit_on_board(play, other)) continue;
        if (unit_side(play, other) != counter->side) return "enemies share a hex";
        alike += ls_counter(play, other)->bulk == counter->bulk;
        listed |= other == unit;
    }
    if (!listed) return "a unit is missing from its hex";
    if (alike > bulk_limit(ls_params(play), counter->bulk)) return "a hex is overstacked";
    if (counter->bulk == BULK_VEHICLE && piece->pinned) return "a vehicle is pinned";
    if (counter->is.arm != ARM_TRAIN) return NULL;
    int join = piece->backed ? piece->facing : hex_opposite(piece->facing);
    return ls_track(play, unit, piece->hex) >> join & 1 ? NULL : "a train is off its track";
}

static bool stand_is_noted(const Play *play, int unit) {
    HexList stands = ls_stands(play);
    int hex = ls_piece(play, unit)->hex;
    if (hex == NONE || ls_arm(play, unit) == ARM_AIRCRAFT) return stands.q[unit] == HEX_FAR;
    const HexCell *cell = &ls_map(play)->cells[hex];
    return stands.q[unit] == cell->q && stands.r[unit] == cell->r;
}

const char *ls_verify(const Play *play) {
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        const char *fault = unit_on_board(play, unit) ? verify_standing(play, unit) : NULL;
        if (fault) return fault;
        if (!stand_is_noted(play, unit)) return "a unit's coordinates are not its hex's";
        if (!ls_aboard(play, unit)) continue;
        int car = ls_piece(play, unit)->car;
        if (car < 1 || car > ls_counter(play, play->units[unit].carrier)->is.cars) {
            return "a rider is in no car";
        }
    }
    for (int side = 0; side < SIDES; side++) {
        for (int i = 0; i < ls_charts(play)->battery_count[side]; i++) {
            if (ls_battle(play)->spent[side][i] > ls_charts(play)->batteries[side][i].modules) {
                return "more modules were fired than there are";
            }
        }
    }
    return NULL;
}
