/* Casualties, who is left to fire what, and the end of a unit. */
#include "rules/tank-war/rules.h"

/* TW-DMG-2: the owner loses riflemen first, then SMGs, automatic rifles, loaders and gunners. */
static void rearm_squad(const Kit *kit, Crew *crew, int men) {
    int left = men;
    for (int i = kit->mount_count - 1; i >= 0; i--) {
        Slot slot = kit->mounts[i].slot;
        int held = slot == SLOT_ARMS ? left : crew->armed[i];
        crew->armed[i] = (uint8_t)int_min(held, left);
        if (slot == SLOT_ONE_SHOT) continue;
        if (slot == SLOT_LMG) crew->short_handed = 2 * crew->armed[i] > left; /* TW-WPN-7 */
        left = int_max(left - crew->armed[i] * (slot == SLOT_LMG ? 2 : 1), 0);
    }
}

void tw_rearm(Play *play, int unit) {
    const Kit *kit = tw_kit(play->game, unit);
    Crew *crew = tw_crew(play, unit);
    int men = play->units[unit].strength;
    if (!kit->vehicle && !kit->team) {
        rearm_squad(kit, crew, men);
    } else {
        crew->short_handed = kit->team && men == 1 && kit->men > 1;
        /* TW-TRN-2 */
        int gunners = kit->role == ROLE_TRANSPORT ? tw_passengers(play, unit) : MAX_MOUNTS;
        for (int i = 0; i < kit->mount_count; i++) {
            if (!kit->mounts[i].instead) gunners--;
            crew->armed[i] = gunners >= 0 && !(crew->dry >> i & 1);
        }
    }
    crew->form = tw_form(play, unit);
    tw_octet_form(play, unit);
    tw_octet_worth(play, unit);
}

void tw_lose_men(Play *play, int unit, int men, int by, int clause) {
    if (men >= play->units[unit].strength) {
        tw_destroy(play, unit, by, clause);
    } else if (men > 0) {
        unit_hurt(play, unit, men, by, clause);
        tw_rearm(play, unit);
    }
}

/* Removes the squad's best weapon, if it has one worth more than its NCO. */
static bool pick_gunner(Play *play, int unit) {
    const Kit *kit = tw_kit(play->game, unit);
    uint8_t *armed = tw_crew(play, unit)->armed;
    for (int i = 0; i < kit->mount_count; i++) {
        if (kit->mounts[i].slot != SLOT_LMG || armed[i] == 0) continue;
        armed[i]--;
        RULE(play, TW_DMG_2, unit, "loses its machine gunner, picked by the firer");
        return true;
    }
    return false;
}

static void pick_leader(Play *play, int unit) {
    const Kit *kit = tw_kit(play->game, unit);
    Crew *crew = tw_crew(play, unit);
    if (crew->leader_lost) return;
    RULE(play, TW_DMG_2, unit, "loses its leader, picked by the firer");
    crew->leader_lost = true;
    if (kit->role == ROLE_SQUAD && (kit->nation_rules & NATION_INITIATIVE)) {
        crew->leader_lost = play_d6(play) < tw_params(play->game)->nco_replacement_roll;
        RULE(play, TW_UNT_11, unit, crew->leader_lost ? "finds no new NCO" : "finds a new NCO");
    }
}

void tw_pick_casualty(Play *play, int unit, int by, bool heavy_weapon) {
    const Kit *kit = tw_kit(play->game, unit);
    if (kit->team && (kit->infantry || heavy_weapon)) {
        RULE(play, TW_DMG_2, unit, "loses its %s, picked by the firer",
             kit->infantry ? "gunner" : "gun");
        tw_destroy(play, unit, by, TW_DMG_2);
        return;
    }
    if (kit->infantry && !pick_gunner(play, unit)) pick_leader(play, unit);
    tw_lose_men(play, unit, 1, by, TW_DMG_2);
}

void tw_destroy(Play *play, int unit, int by, int clause) {
    const Kit *kit = tw_kit(play->game, unit);
    Crew *crew = tw_crew(play, unit);
    int carrier = play->units[unit].status == UNIT_CARRIED ? play->units[unit].carrier : NONE;
    int spotter = play->game->units[unit].attendant;
    if (!unit_alive(play, unit)) return;
    if (play->units[unit].riders > 0 && unit_on_board(play, unit)) tw_bail_out(play, unit, by);
    crew->wreck = kit->armoured && unit_on_board(play, unit); /* TW-MOV-2 */
    tw_battle(play)->hidden_count = (int16_t)(tw_battle(play)->hidden_count - crew->hidden);
    crew->hidden = false;
    if (kit->vehicle) tw_count(play, MEASURE_VEHICLES_DESTROYED);
    unit_destroy(play, unit, by, clause);
    if (carrier != NONE) tw_rearm(play, carrier);
    if (spotter != NONE && tw_kit(play->game, spotter)->role == ROLE_SPOTTER) {
        tw_destroy(play, spotter, NONE, clause);
    }
}
