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
    TIES = 16, /* chance adds one of this many parts of a hundredth */
};

/* A section that might be given a job. A list of them takes the whole of the scratch. */
typedef struct Hand {
    Point at;
    Dist pace;
    int16_t unit; /* NONE once it has one */
    int8_t last_job, bridge;
    bool ordered, away; /* a plan gave it the task; it is not on its own bank */
} Hand;
_Static_assert(sizeof(Hand) <= SCRATCH_A_UNIT, "the scratch holds a Hand for each unit");

/* The first part from `part` on that is missing, or NONE. */
static int first_gap(const Play *play, int bridge, int part) {
    part += __builtin_ctz(~((unsigned)rc_state(play)->bridges[bridge].parts >> part));
    return part < rc_params(play)->bridge_parts ? part : NONE;
}

int rc_next_part(const Play *play, int unit, int bridge) {
    const Troop *troop = rc_troop(play, unit);
    return first_gap(play, bridge,
                     troop->bridge == bridge ? rc_part_at(play, rc_site(play, bridge), troop->along)
                                             : 0);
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

/* Each unit votes for the site that serves its goal. A plan's builders outvote all others. */
static void poll_sites(const Play *play, int32_t *votes) {
    const RcCharts *charts = rc_charts(play);
    const Side *side = &play->game->sides[charts->attacker];
    for (int u = side->first; u < side->end; u++) {
        Point at;
        if (!whereabouts(play, u, &at)) continue;
        Intent intent = intent_of(play, u, at);
        if (intent.zone == NONE || charts->site_for[intent.zone] == NONE) continue;
        votes[charts->site_for[intent.zone]] += intent.task == TASK_BUILD ? MAX_SIDE_UNITS : 1;
    }
}

/* The free site with the most votes; among equals, the most useful. */
static int choose_site(const Play *play, const int32_t *votes) {
    int best = NONE;
    for (int s = 0; s < rc_charts(play)->site_count; s++) {
        if (!site_taken(play, s) && (best == NONE || votes[s] > votes[best])) best = s;
    }
    return best;
}

/* Lists the sections that are free for a job, and returns how many. */
static int list_hands(Play *play, Hand *hands) {
    const RcCharts *charts = rc_charts(play);
    int count = 0;
    for (int i = charts->first_section[charts->attacker];
         i < charts->first_section[charts->attacker + 1]; i++) {
        int u = charts->sections[i];
        Troop *troop = rc_troop(play, u);
        int8_t last_job = troop->job;
        Point at;
        troop->job = NONE;
        troop->relief = false;
        if (troop->morale == RUNNING || !whereabouts(play, u, &at)) continue;
        int task = intent_task_of(play, u);
        if (task == TASK_ASSAULT) continue;
        bool away = troop->medium != ON_LAND || rc_bank(charts, at) != charts->home_bank;
        hands[count++] = (Hand){at,
                                int_max(play->game->units[u].ability.pace, INCH),
                                (int16_t)u,
                                last_job,
                                troop->bridge,
                                task == TASK_BUILD,
                                away};
    }
    return count;
}

/* Moves those on the water or the far bank to the end of the list, and returns how many are left
 * before them. They are recalled only for a bridge that the game hangs on. */
static int put_away_last(Hand *hands, int count) {
    for (int i = count - 1; i >= 0; i--) {
        if (!hands[i].away || hands[i].bridge != NONE) continue;
        Hand away = hands[i];
        hands[i] = hands[--count];
        hands[count] = away;
    }
    return count;
}

static int32_t job_price(const Play *play, const Hand *hand, int bridge, int part) {
    const Troop *troop = rc_troop(play, hand->unit);
    const UnitInfo *info = &play->game->units[hand->unit];
    const Site *site = rc_site(play, bridge);
    bool aboard = hand->bridge == bridge;
    if (aboard) part = rc_next_part(play, hand->unit, bridge);
    if (aboard && part == NONE && !rc_bridge_intact(play, bridge)) return PRICE_NEVER;
    Dist spot = part > 0 ? rc_part_middle(play, site, part - 1) : 0;
    Dist distance = aboard ? abs(spot - troop->along) : point_dist(hand->at, site->ends[0]) + spot;
    int32_t price = int_scale(distance, PERCENT, hand->pace);
    price += (distance > TOUCH) * PERCENT / 2 + (hand->away && !aboard) * PRICE_RECALL;
    price += troop->morale == JUMPY        ? PRICE_JUMPY
             : troop->morale == SUPPRESSED ? PRICE_SUPPRESSED
                                           : 0;
    price += (hand->last_job != bridge) * PRICE_CHANGE + !hand->ordered * PRICE_UNORDERED;
    /* Ties fall by chance, and the same way every turn. */
    return price * TIES +
           (int32_t)(hash_mix(play->state->whim_key, info->id) / (UINT64_MAX / TIES + 1));
}

/* Whether the march to a ramp would by itself make a section's price more than `least`. */
static bool too_far(const Hand *hand, Point ramp, int32_t least) {
    int64_t spare = least / TIES + 1 - !hand->ordered * PRICE_UNORDERED;
    return (int64_t)abs(hand->at.x - ramp.x) * PERCENT > spare * hand->pace ||
           (int64_t)abs(hand->at.y - ramp.y) * PERCENT > spare * hand->pace;
}

/* Gives a bridge the cheapest of the free sections, and returns it or NONE. */
static int hire(Play *play, Hand *hands, int count, int bridge) {
    int part = first_gap(play, bridge, 0);
    Point ramp = rc_site(play, bridge)->ends[0];
    int32_t least = PRICE_NEVER;
    Hand *best = NULL;
    for (Hand *hand = hands; hand < hands + count; hand++) {
        if (hand->unit == NONE ||
            (hand->bridge == NONE ? too_far(hand, ramp, least) : hand->bridge != bridge))
            continue;
        int32_t price = job_price(play, hand, bridge, part);
        if (price >= least) continue;
        least = price;
        best = hand;
    }
    if (!best) return NONE;
    int unit = best->unit;
    best->unit = NONE;
    rc_troop(play, unit)->job = (int8_t)bridge;
    return unit;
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
    Hand *hands = play->scratch;
    int count = list_hands(play, hands);
    int near = put_away_last(hands, count);
    int ordered = 0;
    for (int i = 0; i < count; i++) ordered += hands[i].ordered;
    bool wanted = charts->bridge_wins || (charts->bridge_needed && traffic_waits(play));
    /* Half of the sections at most are kept from the assault, unless a plan says more. */
    int spare = int_max(wanted ? (count + 1) / 2 : 0, ordered);
    bool vital = charts->bridge_wins && play->state->measures[BRIDGES_INTACT] == 0;
    int builders[MAX_BRIDGES];
    int32_t votes[MAX_SITES] = {0};
    bool polled = false;
    for (int b = 0; b < bridge_count; b++) {
        Bridge *bridge = &bridges[b];
        if (bridge->site == NONE && spare > 0) {
            if (!polled) poll_sites(play, votes);
            polled = true;
            bridge->site = (int8_t)choose_site(play, votes);
        }
        builders[b] = NONE;
        if (bridge->site != NONE && spare > 0) builders[b] = hire(play, hands, near, b);
        if (builders[b] != NONE) rc_troop(play, builders[b])->relief = rc_bridge_intact(play, b);
        spare -= builders[b] != NONE;
        vital &= builders[b] == NONE;
    }
    int furthest = 0;
    for (int b = 0; b < bridge_count; b++) {
        if (__builtin_popcount(bridges[b].parts) > __builtin_popcount(bridges[furthest].parts))
            furthest = b;
        if (builders[b] == NONE || rc_bridge_intact(play, b) || spare == 0) continue;
        int relief = hire(play, hands, near, b);
        if (relief == NONE) continue;
        spare--;
        rc_troop(play, relief)->relief =
            rc_next_part(play, relief, b) == rc_next_part(play, builders[b], b);
    }
    if (vital && bridges[furthest].site != NONE) hire(play, hands, count, furthest);
}
