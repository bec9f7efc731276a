/* Leaders, Medics and other individuals, and the units that they join. */
#include "rules/east-ablaze/tactics.h"

bool ea_leads(const Play *play, int unit) {
    Role role = ea_kit(play, unit)->role;
    return role == ROLE_COMMANDER || (role == ROLE_STAFF && ea_params(play)->attached_leaders);
}

int ea_leadership(const Play *play, int unit) {
    int leader = ea_troop(play, unit)->leader;
    return leader == NONE ? 0 : ea_kit(play, leader)->rating;
}

bool ea_can_host(const Kit *host) { return host->role >= ROLE_INFANTRY && host->role <= ROLE_BOAT; }

/* EA-LEAD-3, EA-LEAD-4: only the best Leader counts, and other individuals are not Leaders. */
void ea_company_review(Play *play, int host) {
    int best = NONE;
    for (EACH_RIDER(play, host, rider)) {
        if (!ea_leads(play, rider)) continue;
        if (best == NONE || ea_kit(play, rider)->rating > ea_kit(play, best)->rating) best = rider;
    }
    ea_troop(play, host)->leader = (int16_t)best;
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
    for (EACH_RIDER(play, host, rider)) {
        if (ea_kit(play, rider)->traits & trait) return rider;
    }
    return NONE;
}

int ea_company_crew(const Play *play, int unit) {
    int crew = play->units[unit].strength;
    for (EACH_RIDER(play, unit, rider)) crew += ea_kit(play, rider)->grade == 1;
    return crew;
}

/* EA-LEAD-1 */
void ea_company_set_off(Play *play, int host) {
    bool afloat = ea_kit(play, host)->role == ROLE_BOAT;
    for (EACH_RIDER(play, host, rider)) {
        if (ea_host(play, rider) == NONE) continue;
        int32_t worth = int_max(ea_escort_worth(play, rider, host), 1);
        if (!afloat && ea_ask(play, ASK_ACCOMPANY, rider, host, FEATURE_SUPPORT, -worth)) {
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
    for (EACH_RIDER(play, unit, rider)) {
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
    Point nearest = ea_figures(play, host)[ea_figure_nearest(play, host, from)].at;
    return point_within(
        from, nearest, ea_params(play)->attach_distance + BASE / 2 + kit_girth(ea_kit(play, host)));
}
