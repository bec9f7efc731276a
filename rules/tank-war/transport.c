/* Transports and tows. */
#include "rules/tank-war/rules.h"

int tw_passengers(const Play *play, int carrier) {
    int men = 0;
    for (EACH_RIDER(play, carrier, rider)) {
        men += play->units[rider].strength;
    }
    return men;
}

bool tw_has_room(const Play *play, int carrier, int unit) {
    const Profile *vehicle = tw_kit(play->game, carrier)->profile;
    const Kit *kit = tw_kit(play->game, unit);
    if (kit->vehicle ||
        tw_passengers(play, carrier) + play->units[unit].strength > vehicle->seats) {
        return false;
    }
    if (kit->infantry) return true;
    for (EACH_RIDER(play, carrier, rider)) {
        if (!tw_kit(play->game, rider)->infantry) return false;
    }
    return vehicle->tows != WEIGHT_NONE && vehicle->tows >= kit->profile->weight;
}

bool tw_may_dismount(const Play *play, int unit) {
    int carrier = play->units[unit].carrier;
    return unit_on_board(play, carrier) && tw_crew(play, carrier)->order != ORDER_RUN;
}

void tw_board(Play *play, int unit, int carrier) {
    RULE(play, TW_TRN_1, unit, "%s %s",
         tw_kit(play->game, unit)->infantry ? "boards" : "limbers up to", unit_name(play, carrier));
    unit_board(play, unit, carrier);
    tw_rearm(play, carrier);
}

void tw_set_down(Play *play, int unit, Pose pose) {
    int carrier = play->units[unit].status == UNIT_CARRIED ? play->units[unit].carrier : NONE;
    int spotter = play->game->units[unit].attendant;
    unit_place(play, unit, pose.at, pose.facing);
    unit_reveal(play, unit);
    tw_settle(play, unit);
    /* A spotter has no order die, and comes along with its crew. */
    if (spotter != NONE && tw_kit(play->game, spotter)->role == ROLE_SPOTTER &&
        unit_alive(play, spotter) && !unit_on_board(play, spotter)) {
        tw_set_down(play, spotter, pose);
    }
    if (carrier != NONE) tw_rearm(play, carrier);
}

void tw_bail_out(Play *play, int carrier, int by) {
    const Game *game = play->game;
    Pose wreck = tw_pose(play, carrier);
    for (int rider; (rider = unit_next_rider(play, carrier, NONE)) != NONE;) {
        if (!tw_kit(game, rider)->infantry) {
            RULE(play, TW_TRN_2, rider, "is lost with its tow");
            tw_destroy(play, rider, by, TW_TRN_2);
            continue;
        }
        tw_set_down(play, rider, wreck);
        tw_order_set(play, rider, ORDER_DOWN);
        Blow blow = {.by = by, .target = rider, .face = FACE_REAR, .count = 1};
        blow.hits[0].count = play_roll(play, tw_params(game)->passenger_hit_die);
        RULE(play, TW_TRN_2, rider, "bails out of %s, takes %d hits and goes Down",
             unit_name(play, carrier), blow.hits[0].count);
        tw_wound(play, &blow);
    }
}

bool tw_stranded(const Play *play, int transport, Point at) {
    const Side *own = &play->game->sides[unit_side(play, transport)];
    int enemy = units_nearest_enemy(play, unit_side(play, transport), at);
    if (enemy == NONE) return false;
    int64_t nearest = point_dist2(at, play->units[enemy].at);
    for (int unit = own->first; unit < own->end; unit++) {
        if (unit_on_board(play, unit) && unit != transport &&
            point_dist2(at, play->units[unit].at) <= nearest) {
            return false;
        }
    }
    return true;
}
