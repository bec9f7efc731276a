/* The attackers' staff work: where the bridges should go, and which sections should see to them.
 * These are only notes. They shape the features of options, and forbid nothing. */
#include <stdlib.h>

#include "rules/river-crossing/ai.h"

/* The price of giving a section a job, in hundredths of a turn's delay. */
enum {
    PRICE_JUMPY = 60,
    PRICE_SUPPRESSED = 250,
    PRICE_CHANGE = 40,
    PRICE_UNORDERED = 1000, /* when no plan gave it the task */
    PRICE_RECALL = 2000,    /* from the water or the far bank */
    PRICE_NEVER = INT32_MAX,
};

int rc_next_part(const Play *play, int unit, int bridge) {
    const Troop *troop = rc_troop(play, unit);
    int part = troop->bridge == bridge ? rc_part_at(play, rc_site(play, bridge), troop->along) : 0;
    while (rc_part_stands(play, bridge, part)) part++;
    return part < rc_params(play)->bridge_parts ? part : NONE;
}

/* Where a unit is, or will deploy; false for one that is neither on the table nor about to be. */
static bool whereabouts(const Play *play, int unit, Point *at) {
    const UnitInfo *info = &play->game->units[unit];
    *at = play->units[unit].at;
    if (unit_on_board(play, unit)) return true;
    if (play->state->turn > 0 || info->placement != PLACE_DEPLOY) return false;
    int part = intent_deploy_zone(play, unit);
    *at = play->game->zones[part != NONE ? part : info->zone].centre;
    return true;
}

static bool site_taken(const Play *play, int site) {
    for (int b = 0; b < rc_params(play)->bridges; b++) {
        if (rc_state(play)->bridges[b].site == site) return true;
    }
    return false;
}

/* A site that a plan sends builders to, then one for a goal, then the next most useful. */
static int choose_site(const Play *play) {
    const RcCharts *charts = rc_charts(play);
    const Side *side = &play->game->sides[charts->attacker];
    int32_t votes[MAX_SITES] = {0};
    for (int u = side->first; u < side->end; u++) {
        Point at;
        if (!whereabouts(play, u, &at)) continue;
        Intent intent = intent_of(play, u, at);
        if (intent.zone == NONE || charts->site_for[intent.zone] == NONE) continue;
        votes[charts->site_for[intent.zone]] += intent.task == TASK_BUILD ? MAX_SIDE_UNITS : 1;
    }
    int best = NONE;
    for (int s = 0; s < charts->site_count; s++) {
        if (!site_taken(play, s) && (best == NONE || votes[s] > votes[best])) best = s;
    }
    return best;
}

/* A section that might be given a job. */
typedef struct Hand {
    int unit, task, last_job;
    Point at;
} Hand;

static int32_t job_price(const Play *play, const Hand *hand, int bridge, bool recall) {
    const RcCharts *charts = rc_charts(play);
    const Troop *troop = rc_troop(play, hand->unit);
    const Site *site = &charts->sites[rc_state(play)->bridges[bridge].site];
    int part = rc_next_part(play, hand->unit, bridge);
    Dist spot = part > 0 ? rc_part_middle(play, site, part - 1) : 0;
    Dist distance = point_dist(hand->at, site->ends[0]) + spot;
    int32_t price = 0;
    if (troop->bridge == bridge) {
        if (part == NONE && !rc_bridge_intact(play, bridge)) return PRICE_NEVER;
        distance = abs(spot - troop->along);
    } else if (troop->medium != ON_LAND || rc_bank(charts, hand->at) != charts->home_bank) {
        if (!recall) return PRICE_NEVER;
        price = PRICE_RECALL;
    }
    Dist pace = int_max(play->game->units[hand->unit].ability.pace, INCH);
    price += int_scale(distance, PERCENT, pace) + (distance > TOUCH) * PERCENT / 2;
    price += troop->morale == JUMPY        ? PRICE_JUMPY
             : troop->morale == SUPPRESSED ? PRICE_SUPPRESSED
                                           : 0;
    price +=
        (hand->last_job != bridge) * PRICE_CHANGE + (hand->task != TASK_BUILD) * PRICE_UNORDERED;
    /* Ties fall by chance, and the same way every turn. */
    uint64_t luck = hash_mix(play->state->whim_key, play->game->units[hand->unit].id);
    return price * 16 + (int32_t)(luck >> 60);
}

/* The sections that are free for a job are listed in the scratch, with their tasks and last jobs.
 */
static int list_hands(Play *play, const Scratch *scratch) {
    const Side *side = &play->game->sides[rc_charts(play)->attacker];
    int count = 0;
    for (int u = side->first; u < side->end; u++) {
        Troop *troop = rc_troop(play, u);
        int8_t last_job = troop->job;
        Point at;
        troop->job = NONE;
        troop->relief = false;
        if (rc_profile(play, u)->class != CLASS_SECTION || troop->morale == RUNNING ||
            !whereabouts(play, u, &at))
            continue;
        int task = intent_task_of(play, u);
        if (task == TASK_ASSAULT) continue;
        scratch->victims[count] = (int16_t)u;
        scratch->party[count] = (int16_t)task;
        scratch->obstacles[count].centre = at;
        scratch->keys[count++] = last_job;
    }
    return count;
}

/* Gives a bridge the cheapest of the free sections, and returns it or NONE. */
static int hire(Play *play, const Scratch *scratch, int count, int bridge, bool recall) {
    int32_t least = PRICE_NEVER;
    int best = NONE;
    for (int i = 0; i < count; i++) {
        Hand hand = {scratch->victims[i], scratch->party[i], scratch->keys[i],
                     scratch->obstacles[i].centre};
        if (rc_troop(play, hand.unit)->job != NONE) continue;
        int on = rc_troop(play, hand.unit)->bridge;
        if (on != NONE && on != bridge) continue;
        int32_t price = job_price(play, &hand, bridge, recall);
        if (price >= least) continue;
        least = price;
        best = hand.unit;
    }
    if (best != NONE) rc_troop(play, best)->job = (int8_t)bridge;
    return best;
}

/* Whether anything that needs a bridge has yet to cross. */
static bool traffic_waits(const Play *play) {
    const RcCharts *charts = rc_charts(play);
    const Side *side = &play->game->sides[charts->attacker];
    for (int u = side->first; u < side->end; u++) {
        if (unit_alive(play, u) && !rc_post(play, u)->boat && rc_post(play, u)->mate == NONE &&
            rc_profile(play, u)->class != CLASS_OBSERVER && !rc_troop(play, u)->immobile &&
            (!unit_in_play(play, u) || rc_bank(charts, play->units[u].at) == charts->home_bank))
            return true;
    }
    return false;
}

void rc_assign_jobs(Play *play) {
    const RcCharts *charts = rc_charts(play);
    if (charts->attacker == NONE || charts->site_count == 0) return;
    Bridge *bridges = rc_state(play)->bridges;
    int bridge_count = rc_params(play)->bridges;
    Scratch scratch = rc_scratch(play);
    int hands = list_hands(play, &scratch);
    int ordered = 0;
    for (int i = 0; i < hands; i++) ordered += scratch.party[i] == TASK_BUILD;
    bool wanted = charts->bridge_wins || (charts->bridge_needed && traffic_waits(play));
    /* Half of the sections at most are kept from the assault, unless a plan says more. */
    int spare = int_max(wanted ? (hands + 1) / 2 : 0, ordered);
    bool vital = charts->bridge_wins && play->state->measures[BRIDGES_INTACT] == 0;
    int builders[MAX_BRIDGES];
    for (int b = 0; b < bridge_count; b++) {
        Bridge *bridge = &bridges[b];
        if (bridge->site == NONE && spare > 0) bridge->site = (int8_t)choose_site(play);
        builders[b] = NONE;
        if (bridge->site != NONE && spare > 0) builders[b] = hire(play, &scratch, hands, b, false);
        if (builders[b] != NONE) rc_troop(play, builders[b])->relief = rc_bridge_intact(play, b);
        spare -= builders[b] != NONE;
        vital &= builders[b] == NONE;
    }
    int furthest = 0;
    for (int b = 0; b < bridge_count; b++) {
        if (__builtin_popcount(bridges[b].parts) > __builtin_popcount(bridges[furthest].parts))
            furthest = b;
        if (builders[b] == NONE || rc_bridge_intact(play, b) || spare == 0) continue;
        int relief = hire(play, &scratch, hands, b, false);
        if (relief == NONE) continue;
        spare--;
        rc_troop(play, relief)->relief =
            rc_next_part(play, relief, b) == rc_next_part(play, builders[b], b);
    }
    if (vital && bridges[furthest].site != NONE) hire(play, &scratch, hands, furthest, true);
}
