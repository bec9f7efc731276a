/* What hits do to figures, vehicles, boats and bridge parts. */
#include <stdlib.h>

#include "rules/river-crossing/rules.h"

/* The units whose figures share a boat, a truck or a bridge part. */
typedef struct Party {
    int16_t *units;
    int count;
} Party;

static Party party_of(const Play *play, int unit) {
    Party party = {rc_scratch(play).party, 0};
    if (rc_is_vehicle(rc_profile(play, unit))) {
        for (EACH_RIDER(play, unit, r)) party.units[party.count++] = (int16_t)r;
        return party;
    }
    party.units[party.count++] = (int16_t)unit;
    int mate = rc_troop(play, unit)->medium == AFLOAT ? rc_boat_mate(play, unit) : NONE;
    if (mate != NONE) party.units[party.count++] = (int16_t)mate;
    return party;
}

static int count_kills(Play *play, int dice, int need) {
    int kills = 0;
    while (dice-- > 0) kills += play_d6(play) >= need;
    return kills;
}

/* RC-FIRE-2. Among several units, each kill falls on a figure taken at random. */
static void hit_party(Play *play, const Party *party, int hits, int by, int clause) {
    if (hits == 0 || party->count == 0) return;
    int need = rc_params(play)->kill_on;
    int kills = count_kills(play, hits, need);
    LOG(play, clause, party->units[0], "%stakes %d hit%s, each killing on %d",
        party->count > 1 ? "with those beside it " : "", hits, hits == 1 ? "" : "s", need);
    if (party->count == 1) {
        rc_hurt(play, party->units[0], kills, by, clause);
        return;
    }
    for (; kills > 0; kills--) {
        int figures = 0;
        for (int i = 0; i < party->count; i++) figures += play->units[party->units[i]].strength;
        if (figures == 0) return;
        int pick = play_roll(play, figures);
        int i = 0;
        while ((pick -= play->units[party->units[i]].strength) > 0) i++;
        rc_hurt(play, party->units[i], 1, by, clause);
    }
}

/* RC-VEH-3 */
static void hit_passengers(Play *play, const Party *party, int by, int clause) {
    if (party->count == 0) return;
    play_use(play, RC_VEH_3);
    hit_party(play, party, play_roll(play, rc_params(play)->passenger_die), by, clause);
}

void rc_wreck_casualties(Play *play, int unit, int by, int clause) {
    int need = rc_params(play)->wreck_kill_on;
    int kills = count_kills(play, play->units[unit].strength, need);
    LOG(play, clause, unit, "is in the wreck: each figure dies on %d", need);
    rc_strike(play, unit);
    rc_hurt(play, unit, kills, by, clause);
}

/* RC-VEH-2 */
static int roll_damage(Play *play, int penetration, int armour, int unit, const char *what) {
    int damage = play_roll(play, D10) + penetration - armour;
    RULE(play, RC_VEH_2, unit, "%s: penetration %d against armour %d makes damage %d", what,
         penetration, armour, damage);
    return damage;
}

/* RC-BOAT-6. `unit` is any in the boat. */
static void damage_boat(Play *play, int unit, int penetration, int by) {
    const RcParams *params = rc_params(play);
    int damage = roll_damage(play, penetration, params->boat_armour, unit, "has its boat hit");
    if (damage < params->destroyed_from) return;
    int crew[] = {unit, rc_boat_mate(play, unit)};
    rc_lose_boat(play, unit);
    if (rc_troop(play, unit)->medium != AFLOAT) {
        LOG(play, RC_BOAT_6, unit, "has its boat smashed on the bank");
        return;
    }
    rc_count(play, BOATS_SUNK, 1);
    RULE(play, RC_BOAT_6, unit, "has its boat sunk");
    for (int i = 0; i < 2 && crew[i] != NONE; i++) {
        rc_wreck_casualties(play, crew[i], by, RC_BOAT_6);
        if (unit_on_board(play, crew[i])) rc_swim(play, crew[i], RC_SWIM_1);
    }
}

static void lose_weapon(Play *play, int unit) {
    const FieldList *weapons = &rc_profile(play, unit)->weapons;
    Troop *troop = rc_troop(play, unit);
    int left = weapons->count - __builtin_popcount(troop->weapons_lost);
    if (left == 0) return;
    int pick = left > 1 ? play_roll(play, left) : 1;
    int w = 0;
    while ((pick -= !(troop->weapons_lost >> w & 1)) > 0) w++;
    troop->weapons_lost |= (uint8_t)(1 << w);
    rc_refresh_vigour(play, unit);
    RULE(play, RC_VEH_1, unit, "loses its %s", play->game->catalogs[0].names[weapons->at[w]]);
}

static void damage_vehicle(Play *play, int unit, int penetration, int by) {
    const RcParams *params = rc_params(play);
    Troop *troop = rc_troop(play, unit);
    int damage = roll_damage(play, penetration, rc_profile(play, unit)->armour, unit, "is hit");
    rc_strike(play, unit);
    if (damage >= params->destroyed_from) {
        for (EACH_RIDER(play, unit, rider)) {
            rc_dismount(play, rider);
            rc_wreck_casualties(play, rider, by, RC_VEH_3);
        }
        rc_hurt(play, unit, 1, by, RC_VEH_2);
    } else if (damage >= params->immobilised_from) {
        troop->immobile = true;
        RULE(play, RC_VEH_1, unit, "is immobilised");
    } else if (damage >= params->weapon_lost_from) {
        lose_weapon(play, unit);
    }
}

/* Someone still alive in a boat's party, and still afloat; or NONE. */
static int still_afloat(const Play *play, const Party *party) {
    for (int i = 0; i < party->count; i++) {
        int unit = party->units[i];
        if (unit_on_board(play, unit) && rc_troop(play, unit)->medium == AFLOAT) return unit;
    }
    return NONE;
}

/* Rolls damage on the boat or vehicle that holds a party, if it is still there. */
static void damage_carrier(Play *play, int unit, const Party *party, int penetration, int by) {
    if (rc_is_vehicle(rc_profile(play, unit))) {
        if (unit_on_board(play, unit)) damage_vehicle(play, unit, penetration, by);
    } else if (still_afloat(play, party) != NONE) {
        damage_boat(play, still_afloat(play, party), penetration, by);
    }
}

static bool is_carrier(const Play *play, int unit) {
    return rc_is_vehicle(rc_profile(play, unit)) || rc_troop(play, unit)->medium == AFLOAT;
}

void rc_small_arms_hits(Play *play, int unit, int hits, int tens, int by) {
    if (hits == 0) return;
    Party party = party_of(play, unit);
    bool carrier = is_carrier(play, unit);
    hit_party(play, &party, hits, by, carrier ? RC_VEH_3 : RC_FIRE_2);
    if (!carrier) return;
    play_use(play, RC_VEH_3);
    while (tens-- > 0) damage_carrier(play, unit, &party, 0, by);
}

void rc_heavy_hit(Play *play, int unit, int penetration, int by) {
    if (!unit_on_board(play, unit)) return;
    Party party = party_of(play, unit);
    if (!is_carrier(play, unit)) {
        hit_party(play, &party, 1, by, RC_FIRE_2);
        return;
    }
    for (int i = 0; i < party.count; i++) rc_strike(play, party.units[i]);
    hit_passengers(play, &party, by, RC_VEH_3);
    damage_carrier(play, unit, &party, penetration, by);
}

/* RC-PONT-5, RC-PONT-6 */
void rc_hit_parts(Play *play, int bridge, unsigned parts, int penetration, int by) {
    const RcParams *params = rc_params(play);
    const Site *site = rc_site(play, bridge);
    unsigned destroyed = 0;
    int16_t *exposed = rc_scratch(play).victims;
    int count = rc_list_exposed(play, exposed);
    for (; parts; parts &= parts - 1) {
        int part = __builtin_ctz(parts);
        Party party = {rc_scratch(play).party, 0};
        for (int i = 0; i < count; i++) {
            int u = exposed[i];
            const Troop *troop = rc_troop(play, u);
            if (troop->bridge == bridge && unit_on_board(play, u) &&
                !rc_is_vehicle(rc_profile(play, u)) && rc_part_at(play, site, troop->along) == part)
                party.units[party.count++] = (int16_t)u;
        }
        hit_passengers(play, &party, by, RC_PONT_6);
        int damage = roll_damage(play, penetration, params->part_armour, by, "hits a bridge part");
        if (damage >= params->destroyed_from) destroyed |= 1U << part;
    }
    if (destroyed) rc_break_parts(play, bridge, destroyed, by);
}

static void burst_on_left_boats(Play *play, Disc blast, int penetration, int by) {
    const RcParams *params = rc_params(play);
    const Point *boats = rc_boats(play);
    for (int b = rc_state(play)->boat_count - 1; b >= 0; b--) {
        if (abs(boats[b].x - blast.centre.x) > blast.radius ||
            !point_within(boats[b], blast.centre, blast.radius))
            continue;
        if (roll_damage(play, penetration, params->boat_armour, by, "hits an empty boat") >=
            params->destroyed_from)
            rc_remove_boat(play, b);
    }
}

/* RC-ART-3: friend or foe. Foot on a bridge part suffer as its passengers. */
void rc_burst(Play *play, Point at, int penetration, int by) {
    const RcParams *params = rc_params(play);
    Disc blast = {at, params->blast_radius};
    Nearby near;
    units_near(play, NONE, blast, &near);
    int16_t *victims = near.units;
    int count = 0;
    for (int i = 0; i < near.count; i++) {
        const Troop *troop = rc_troop(play, near.units[i]);
        if (troop->medium != AFLOAT || !troop->shares) victims[count++] = near.units[i];
    }
    burst_on_left_boats(play, blast, penetration, by);
    for (int i = 0; i < count; i++) {
        int unit = victims[i];
        if (!unit_on_board(play, unit)) continue;
        if (is_carrier(play, unit)) {
            rc_heavy_hit(play, unit, penetration, by);
        } else if (rc_troop(play, unit)->medium != ON_BRIDGE) {
            Party party = party_of(play, unit);
            hit_party(play, &party, play_roll(play, params->blast_die), by, RC_ART_3);
            if (rc_troop(play, unit)->boat) damage_boat(play, unit, penetration, by);
        }
    }
    for (int b = 0; b < params->bridges; b++) {
        if (rc_state(play)->bridges[b].parts == 0) continue;
        const Site *site = rc_site(play, b);
        if (!point_within(at, site->ends[0], site->length + params->part_width + blast.radius))
            continue;
        unsigned parts = 0;
        for (int part = 0; part < params->bridge_parts; part++) {
            if (rc_part_stands(play, b, part) && rc_part_within(play, b, part, blast))
                parts |= 1U << part;
        }
        if (parts) rc_hit_parts(play, b, parts, penetration, by);
    }
}
