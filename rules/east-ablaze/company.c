/* Leaders, Medics and other individuals, and the units that they join. */
#include "rules/east-ablaze/tactics.h"

bool ea_can_host(const Kit *host) { return host->role >= ROLE_INFANTRY && host->role <= ROLE_BOAT; }

/* EA-LEAD-3, EA-LEAD-4: only the best Leader counts, and other individuals are not Leaders. */
void ea_company_review(Play *play, int host) {
    Troop *troop = ea_troop(play, host);
    int16_t *link = &troop->companion;
    int best = NONE;
    troop->substitutes = 0;
    for (int rider = NONE, left = play->units[host].riders; left > 0; left--) {
        rider = unit_next_rider(play, host, rider);
        const Kit *kit = ea_kit(play, rider);
        if (!kit_can_attach(kit)) continue;
        *link = (int16_t)rider;
        link = &ea_troop(play, rider)->next;
        troop->substitutes = (int16_t)(troop->substitutes + (kit->grade == 1));
        if (ea_leads(play, rider) && (best == NONE || kit->rating > ea_kit(play, best)->rating))
            best = rider;
    }
    *link = NONE;
    troop->leader = (int16_t)best;
    troop->leadership = (int8_t)(best == NONE ? 0 : ea_kit(play, best)->rating);
}

void ea_company_join(Play *play, int unit, int host) {
    int former = ea_host(play, unit);
    if (former != NONE) ea_company_leave(play, unit);
    unit_board(play, unit, host);
    ea_company_review(play, host);
    const Kit *kit = ea_kit(play, unit);
    int clause = kit_is_leader(kit) || kit->role == ROLE_MEDIC ? EA_LEAD_1 : EA_LEAD_4;
    RULE(play, clause, unit, "attaches to %s", unit_name(play, host));
}

void ea_company_leave(Play *play, int unit) {
    int host = play->units[unit].carrier;
    unit_place(play, unit, play->units[host].at, play->units[host].facing);
    ea_formation_lay(play, unit);
    ea_company_review(play, host);
    LOG(play, EA_LEAD_1, unit, "leaves %s", unit_name(play, host));
}

int ea_company_with(const Play *play, int host, int32_t trait) {
    for (EACH_COMPANION(play, host, rider)) {
        if (ea_kit(play, rider)->traits & trait) return rider;
    }
    return NONE;
}

/* EA-LEAD-1 */
void ea_company_set_off(Play *play, int host) {
    bool afloat = ea_kit(play, host)->role == ROLE_BOAT;
    for (EACH_COMPANION(play, host, rider)) {
        if (!afloat && ea_thorough(play, rider) &&
            ea_ask(play, ASK_ACCOMPANY, rider, host, FEATURE_SUPPORT,
                   -int_max(ea_escort_worth(play, rider, host), 1))) {
            play_use(play, EA_LEAD_1);
            ea_company_leave(play, rider);
        } else {
            ea_troop(play, rider)->carried_along = true;
            play_deed(play, rider);
        }
    }
}

/* EA-OPT-1 */
bool ea_luck_spend(Play *play, int unit, bool shared) {
    Troop *troop = ea_troop(play, unit);
    if (ea_kit(play, unit)->traits & LUCKY && !troop->luck_used) {
        troop->luck_used = true;
        RULE(play, EA_OPT_1, unit, "is Lucky: the die is rolled again");
        return true;
    }
    if (!shared) return false;
    for (EACH_COMPANION(play, unit, rider)) {
        if (ea_luck_spend(play, rider, false)) return true;
    }
    return false;
}

bool ea_lucky_roll(Play *play, int unit, int need) {
    if (play_d6(play) >= need) return true;
    return need <= 6 && ea_luck_spend(play, unit, false) && play_d6(play) >= need;
}

bool ea_within_joining(const Play *play, int unit, int host) {
    Point from = play->units[unit].at;
    Point nearest = ea_nearest_place(play, host, from);
    return point_within(from, nearest,
                        ea_params(play)->attach_distance + BASE / 2 + ea_kit(play, host)->girth);
}
