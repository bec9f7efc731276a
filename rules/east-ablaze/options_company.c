/* Options of Leaders, Medics and Characters: whom to be with. */
#include "rules/east-ablaze/tactics.h"

/* What each benefit adds to a unit, in percent of its worth. */
enum {
    LEADERSHIP_PERCENT = 10, /* for each point */
    COMMAND_PERCENT = 8,     /* the longer move and the choice of targets */
    ASSAULT_PERCENT = 8,     /* the melee bonus, to troops who live by the charge */
    SUBSTITUTE_PERCENT = 40, /* making up a gun's crew */
    MEDIC_PERCENT = 3,       /* for each point of morale */
    COMMISSAR_PERCENT = 4,
    ROUSER_PERCENT = 5, /* and again for each marker */
    HERO_PERCENT = 10,
    CONTENT_PERCENT = 75,
    LOYALTY_PERCENT = 130, /* staying, against the same worth elsewhere */
};
enum { JOINS = 3, STEP_BACK = 4 * INCH };

/* The best of the host's other Leaders, or NONE. */
static int rival_leader(const Play *play, int unit, int host) {
    int leader = ea_troop(play, host)->leader;
    if (leader != unit) return leader;
    for (EACH_COMPANION(play, host, rider)) {
        if (rider != unit && ea_leads(play, rider)) return rider;
    }
    return NONE;
}

static int leader_percent(const Play *play, int unit, int host) {
    const Kit *kit = ea_kit(play, unit);
    const Kit *led = ea_kit(play, host);
    int rival = rival_leader(play, unit, host);
    if (rival != NONE)
        return LEADERSHIP_PERCENT * int_max(kit->rating - ea_kit(play, rival)->rating, 0);
    if (!kit_is_troops(led)) return kit->rating * LEADERSHIP_PERCENT / 4;
    int percent = COMMAND_PERCENT + kit->rating * LEADERSHIP_PERCENT;
    if (kit->rating > 0 && (led->role == ROLE_CAVALRY || led->reach == 0))
        percent += ASSAULT_PERCENT;
    return percent;
}

int32_t ea_escort_worth(const Play *play, int unit, int host) {
    const Kit *kit = ea_kit(play, unit);
    const Kit *led = ea_kit(play, host);
    const Troop *troop = ea_troop(play, host);
    int percent = ea_leads(play, unit) ? leader_percent(play, unit, host) : 0;
    if (kit_is_served(led) && kit->grade == 1 && ea_params(play)->crew_casualties &&
        ea_company_crew(play, host) - (ea_host(play, unit) == host) < led->crew)
        percent += SUBSTITUTE_PERCENT;
    if (kit_is_troops(led)) {
        if (kit->role == ROLE_MEDIC && ea_params(play)->medics)
            percent += MEDIC_PERCENT * led->morale;
        if (kit->role == ROLE_CHARACTER) percent += HERO_PERCENT;
        if (kit->traits & COMMISSAR) percent += COMMISSAR_PERCENT;
        if (kit->traits & RABBLE_ROUSER) percent += ROUSER_PERCENT * (1 + troop->markers);
    }
    if (troop->routing) percent /= 2;
    return percent_of(unit_worth(play, host), percent);
}

int ea_offer_joins(const Play *play, int unit, Options *options) {
    int side = unit_side(play, unit);
    Point from = play->units[unit].at;
    int present = ea_host(play, unit);
    bool moves = ea_can_move(play, unit);
    Stride stride = ea_stride(play, unit, ea_bogged(play, unit));
    /* He leaves one unit only for another that a fair roll would reach. */
    Dist reach = stride_mean(stride) + 2 * ea_params(play)->attach_distance;
    Option *joins[JOINS];
    int count = 0;
    int worthwhile = 0;
    for (EACH_OF(ea_charts(play)->bodies[side], body)) {
        int host = *body;
        if (present != NONE && !point_within(from, play->units[host].at, reach)) continue;
        if (host == present || !unit_on_board(play, host) || ea_kit(play, host)->role == ROLE_BOAT)
            continue;
        Point at = play->units[host].at;
        Dist length = point_dist(from, at) - ea_params(play)->attach_distance -
                      ea_troop(play, host)->spread / 2;
        int chance = length <= 0 ? CERTAIN : moves ? stride_chance(stride, length) : 0;
        if (chance == 0 && (present != NONE || !moves)) continue;
        /* One who is alone sets out even for a unit that he cannot reach this turn. */
        if (present == NONE)
            chance = int_max(chance, int_scale(CERTAIN / 4, INCH * 12, int_max(length, INCH * 12)));
        int32_t worth = by_chance(ea_escort_worth(play, unit, host), chance);
        worthwhile += worth > 0;
        Option **slot = count < JOINS ? &joins[count++] : NULL;
        if (slot) *slot = ea_offer_here(options, ACT_JOIN, host);
        for (int i = 0; !slot && i < JOINS; i++) {
            bool least = true;
            for (int j = 0; j < JOINS; j++)
                least &= joins[i]->feature[FEATURE_SUPPORT] <= joins[j]->feature[FEATURE_SUPPORT];
            if (least && joins[i]->feature[FEATURE_SUPPORT] < worth) slot = &joins[i];
        }
        if (!slot) continue;
        (*slot)->target = (int16_t)host;
        (*slot)->to = at;
        (*slot)->feature[FEATURE_SUPPORT] = worth - (present != NONE);
    }
    return worthwhile;
}

/* He leaves his unit by a short move toward home. */
static void offer_step_back(const Play *play, int unit, Options *options) {
    Point to = point_toward(play->units[unit].at, play->game->sides[unit_side(play, unit)].home,
                            STEP_BACK);
    if (ea_can_move(play, unit) && !ea_balks_at(play, unit, to))
        options_add(options, ACT_MOVE, NONE, to)->course = (Course){to, DIST_NEVER, NONE, 0};
}

bool ea_offer_escorts(const Play *play, int unit, Options *options) {
    const Unit *self = &play->units[unit];
    const Side *side = &play->game->sides[unit_side(play, unit)];
    int host = ea_host(play, unit);
    /* An Observer, or one with orders or a goal of his own, needs a look round. */
    const Goal *goal = self->goal == NONE ? NULL : &side->goals[self->goal];
    bool errand = self->order != NONE || (goal && goal->of && goal->of[unit]) ||
                  (goal && goal->kind == GOAL_EXIT && host == NONE);
    if (errand || (ea_kit(play, unit)->role == ROLE_OBSERVER &&
                   !roster_empty(ea_charts(play)->off_table[unit_side(play, unit)])))
        return false;
    Option *wait = options_add(options, ACT_WAIT, NONE, self->at);
    if (host != NONE)
        wait->feature[FEATURE_SUPPORT] =
            percent_of(ea_escort_worth(play, unit, host), LOYALTY_PERCENT);
    /* He does not look about while his unit has need of him and most of its figures. */
    bool content =
        !ea_thorough(play, unit) && wait->feature[FEATURE_SUPPORT] > 0 &&
        kit_is_troops(ea_kit(play, host)) && !ea_troop(play, host)->routing &&
        play->units[host].strength * HUNDREDTHS >= ea_kit(play, host)->size * CONTENT_PERCENT;
    if (!content && ea_offer_joins(play, unit, options) == 0 &&
        wait->feature[FEATURE_SUPPORT] <= 0) {
        options->count = 0;
        return false;
    }
    /* A pistol shot is no reason to stay alone: he can take it after joining. */
    if (host != NONE) ea_offer_fire(play, unit, false, options);
    if (host != NONE && ea_thorough(play, unit)) offer_step_back(play, unit, options);
    return true;
}
