/* Passengers and towed guns (EA-VEH-6). */
#include "rules/east-ablaze/rules.h"

enum { SHORE_BEARINGS = 12, DEGREES = 360 };

/* EA-PTS-14, EA-PTS-16 */
int ea_bulk(const Kit *rider, int figures, const Kit *vehicle) {
    if (!kit_is_vehicle(vehicle) || rider->role > ROLE_GUN || rider->role == ROLE_CAVALRY)
        return NONE;
    if (rider->role == ROLE_GUN && !(vehicle->traits & TOWS)) return NONE;
    return kit_is_served(rider) ? rider->bulk : figures;
}

Dist ea_landing_reach(const Play *play) { return HULL + ea_params(play)->loading_distance; }

bool ea_can_load(const Play *play, int unit, int vehicle) {
    const Kit *kit = ea_kit(play, vehicle);
    Point at = play->units[vehicle].at;
    const Troop *troop = ea_troop(play, unit);
    if (kit->capacity == 0 || !unit_on_board(play, vehicle) ||
        !point_within(troop->formed_at, at, ea_landing_reach(play) + troop->spread))
        return false;
    int bulk = ea_bulk(ea_kit(play, unit), play->units[unit].strength, kit);
    Point nearest = ea_nearest_place(play, unit, at);
    if (bulk == NONE || !point_within(nearest, at, ea_landing_reach(play))) return false;
    for (EACH_RIDER(play, vehicle, rider)) {
        if (ea_host(play, rider) == NONE)
            bulk += ea_bulk(ea_kit(play, rider), play->units[rider].strength, kit);
    }
    return bulk <= kit->capacity;
}

static bool is_land(const Play *play, int unit, Point at) {
    const Board *board = play->game->board;
    if (!table_contains(board, at)) return false;
    const Mobility *mobility = &play->game->mobilities[ea_mover(play, unit)];
    return mobility_cost(mobility, table_terrain_at(board, at)) != COST_BARRED;
}

bool ea_can_land(const Play *play, int unit, Point at) {
    return is_land(play, unit, at) && ea_room_at(play, unit, at);
}

void ea_load(Play *play, int unit, int vehicle) {
    ea_company_set_off(play, unit);
    unit_board(play, unit, vehicle);
    RULE(play, EA_VEH_6, unit, "boards %s", unit_name(play, vehicle));
}

void ea_unload(Play *play, int unit, Point at) {
    int carrier = play->units[unit].carrier;
    unit_place(play, unit, at, ea_face_enemy(play, unit, at));
    ea_formation_lay(play, unit);
    ea_company_review(play, carrier);
    RULE(play, EA_VEH_6, unit, "gets out of %s at %s", unit_name(play, carrier),
         game_point(play->game, at).text);
}

/* Searches outward in rings, each from the same random bearing. False if there is no land. */
static bool nearest_land(Play *play, int unit, Point *at) {
    if (is_land(play, unit, *at)) return true;
    const Board *board = play->game->board;
    int first = rng_below(dice_stream(&play->dice), DEGREES);
    for (Dist ring = INCH; ring < board->width + board->height; ring += INCH) {
        for (int i = 0; i < SHORE_BEARINGS; i++) {
            Point shore = point_step(*at, first + i * DEGREES / SHORE_BEARINGS, ring);
            if (!is_land(play, unit, shore) || ea_building_at(play->game, shore) != NONE) continue;
            *at = shore;
            return true;
        }
    }
    return false;
}

static void escape_wreck(Play *play, int unit, int by) {
    int need = ea_params(play)->passenger_save;
    for (EACH_RIDER(play, unit, guest)) escape_wreck(play, guest, by);
    for (int i = play->units[unit].strength; i-- > 0 && unit_alive(play, unit);) {
        bool survives = ea_lucky_roll(play, unit, need);
        RULE(play, EA_VEH_6, unit, "needs %d+ to get out of the wreck: a figure %s", need,
             survives ? "does" : "dies");
        if (!survives) ea_figure_kill(play, unit, i, by, EA_VEH_6);
    }
}

void ea_evacuate(Play *play, int unit, bool wrecked, int by) {
    bool vehicle = kit_is_vehicle(ea_kit(play, unit));
    for (EACH_RIDER(play, unit, rider)) {
        Point at = play->units[unit].at;
        if (!vehicle) {
            ea_company_leave(play, rider);
        } else if (!nearest_land(play, rider, &at)) {
            LOG(play, EA_VEH_6, rider, "has no land to swim to");
        } else {
            ea_unload(play, rider, at);
            if (wrecked) escape_wreck(play, rider, by);
        }
    }
}
