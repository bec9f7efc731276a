/* Finds where smoke would do most good: across the lines of fire that bear on exposed friends, now
 * and after it has drifted. */
#include "rules/river-crossing/ai.h"
#include "sim/ai/shortlist.h"

enum { WARDS = 2, THREATS = 3, SCREENS = 2 };
enum {
    SPARED_PERCENT = 25,    /* of a threat's effect, by one more level of cover */
    NEXT_TURN_PERCENT = 60, /* trust that a line of fire will be the same after the drift */
    STRAY_PERCENT = 40,     /* of the good that a shell does all the same when it scatters */
    EXPOSED = 3,            /* times the harm that comes to boats and bridges */
    NUISANCE = 10,   /* smoke hampers friends too: less good than this is not worth a shell */
    SCREEN_TASK = 4, /* what a plan's `screen` multiplies it by */
};

/* Whether there may be boats on the water or builders at work. */
static bool crossing_now(const Play *play) {
    const int32_t *measures = play->state->measures;
    if (measures[BOATS_LAUNCHED] > measures[BOATS_LANDED] + measures[BOATS_SUNK]) return true;
    for (int b = 0; b < rc_params(play)->bridges; b++) {
        if (rc_state(play)->bridges[b].parts && !rc_bridge_intact(play, b)) return true;
    }
    return false;
}

/* The friends most in need of it. Those on the water count, and if they are few and the unit is
 * `keen`, sections in the open. */
static void find_wards(const Play *play, int unit, Dist reach, bool keen, Shortlist *wards) {
    const RcCharts *charts = rc_charts(play);
    int side = unit_side(play, unit);
    Point from = play->units[unit].at;
    Point enemy = intent_enemy_ground(play->game, side);
    int16_t *units = rc_scratch(play).victims;
    int exposed = rc_list_exposed(play, units);
    int count = exposed;
    for (int i = charts->first_section[side];
         keen && exposed < WARDS && i < charts->first_section[side + 1]; i++) {
        int u = charts->sections[i];
        if (rc_troop(play, u)->cover == COVER_NONE && !rc_is_exposed(rc_troop(play, u)) &&
            unit_on_board(play, u))
            units[count++] = (int16_t)u;
    }
    for (int i = 0; i < count; i++) {
        const Unit *friend = &play->units[units[i]];
        if (!point_within(from, friend->at, reach) || friend->side != side) continue;
        uint32_t remote = (uint32_t)(point_dist(from, friend->at) + point_dist(enemy, friend->at));
        shortlist_add(wards, units[i],
                      friend->worth * (i < exposed ? EXPOSED : 1) * 16 /
                          (int32_t)(remote / INCH + 12));
    }
}

/* What an enemy's next fire is expected to take from a friend of that worth. */
static inline int32_t menace(const Play *play, int enemy, int ward, int32_t worth) {
    const Unit *firer = &play->units[enemy];
    const Ability *ability = &play->game->units[enemy].ability;
    Dist distance = point_dist(firer->at, play->units[ward].at);
    const Harm *harm = game_harm(play->game, enemy, ward);
    int share = harm_share(harm, int_max(distance - ability->pace / 2, harm->least));
    return (int32_t)((uint64_t)(share * firer->vigour * rc_troop(play, enemy)->lure.left) *
                     (uint32_t)worth / (PERCENT * SURE * SURE));
}

/* Whether one that relies on another's eyes has lost them, and cannot see a point for itself. */
static bool is_blind(const Play *play, int unit, Point at) {
    int eyes = rc_spotter(play, unit, rc_weapon(play->game, rc_profile(play, unit)->weapons.at[0]));
    return (eyes == NONE || !unit_on_board(play, eyes)) &&
           !table_sees(play->game->board, &play->game->sight, play->units[unit].at, at);
}

static void find_threats(const Play *play, int ward, Shortlist *threats) {
    int side = side_other(unit_side(play, ward));
    Point at = play->units[ward].at;
    int32_t worth =
        play->game->units[ward].ability.worth * (rc_is_exposed(rc_troop(play, ward)) ? EXPOSED : 1);
    Nearby near;
    units_known_near(play, side, (Disc){at, rc_charts(play)->longest[side]}, &near);
    for (int i = 0; i < near.count; i++) {
        int e = near.units[i];
        if (!point_within(play->units[e].at, at, play->game->units[e].reach)) continue;
        if (rc_post(play, e)->lurks && is_blind(play, e, at)) continue;
        int32_t weight = menace(play, e, ward, worth);
        if (weight > 0) shortlist_add(threats, e, weight);
    }
}

/* Each threat is taken to spread its fire evenly over the wards. */
static int32_t screen_worth(const Play *play, const Shortlist *wards, const Shortlist *threats,
                            Point at, Point drift) {
    Disc now = {at, rc_params(play)->smoke_width / 2};
    Disc next = {point_add(at, drift), now.radius};
    bool lasts = rc_params(play)->smoke_turns > 1 && play->state->turn < play->state->last_turn;
    int32_t worth = 0;
    for (int t = 0; t < threats->count; t++) {
        int enemy = threats->units[t];
        Point from = play->units[enemy].at;
        int percent = 0;
        for (int w = 0; w < wards->count; w++) {
            Point to = play->units[wards->units[w]].at;
            if (!rc_troop(play, enemy)->acted && disc_meets(now, from, to)) percent += PERCENT;
            if (lasts && disc_meets(next, from, to)) percent += NEXT_TURN_PERCENT;
        }
        worth += threats->weights[t] * percent / (PERCENT * wards->count);
    }
    return worth * SPARED_PERCENT / PERCENT;
}

/* The point of a line of fire that is nearest the enemy, yet within `reach` of `from`. */
static bool place_screen(Point from, Dist reach, Point enemy, Point ward, Dist radius, Point *at) {
    Dist length = point_dist(enemy, ward);
    Dist along = int_min(radius, length / 2);
    along += int_max(point_dist(from, enemy) - reach - along, 0) / radius * radius;
    for (; along < length; along += radius) {
        *at = point_toward(enemy, ward, along);
        if (point_within(from, *at, reach)) return true;
    }
    return false;
}

void rc_offer_smoke(const Play *play, int unit, const Arms *arms, Dist reach, int task, bool idle,
                    Options *options) {
    const RcParams *params = rc_params(play);

    bool keen = task == TASK_SCREEN || rc_profile(play, unit)->smoke_only;
    Shortlist wards = {.most = WARDS};
    Shortlist threats = {.most = THREATS};
    if (keen || (unit_side(play, unit) == rc_charts(play)->attacker && crossing_now(play)))
        find_wards(play, unit, reach, keen, &wards);
    if (wards.count > 0) {
        find_threats(play, wards.units[0], &threats);
    } else if (idle && unit_side(play, unit) != rc_charts(play)->attacker) {
        int nearest = units_nearest_enemy(play, unit_side(play, unit), play->units[unit].at);
        if (nearest == NONE || !point_within(play->units[unit].at, play->units[nearest].at, reach))
            return;
        shortlist_add(&wards, unit, 0);
        shortlist_add(&threats, nearest, menace(play, nearest, unit, unit_worth(play, unit)));
    }
    if (threats.count == 0) return;

    Dist radius = params->smoke_width / 2;
    Point drift = point_step((Point){0, 0}, rc_state(play)->wind, params->smoke_drift);
    Point ward = play->units[wards.units[0]].at;
    for (int t = 0, offered = 0; t < threats.count && offered < (keen ? SCREENS : 1); t++) {
        int enemy = threats.units[t];
        bool acted = rc_troop(play, enemy)->acted;
        if (!acted && rc_smoke_cover(play, play->units[enemy].at, ward) == COVER_HEAVY) continue;
        /* Against one who has had his shot, it is laid upwind for next turn. */
        Point lead = acted ? drift : (Point){0, 0};
        Point at;
        if (!place_screen(point_add(play->units[unit].at, lead), reach - radius - INCH / 8,
                          play->units[enemy].at, ward, radius, &at))
            continue;
        Shot shot =
            rc_shot_at_ground(play, unit, table_clamp(play->game->board, point_sub(at, lead)));
        Bearing bearing =
            rc_sight(play, arms, &shot) ? rc_bear(play, &shot, arms->smoker) : (Bearing){0};
        if (bearing.need == 0) continue;
        int hit = rc_odds(bearing.need, D10);
        int32_t worth = screen_worth(play, &wards, &threats, shot.at, drift) *
                        (hit + (SURE - hit) * STRAY_PERCENT / PERCENT) / SURE;
        Option *option = rc_add_shot(play, &shot, bearing.special, options);
        option->feature[FEATURE_SUPPORT] += task == TASK_SCREEN ? worth * SCREEN_TASK
                                            : keen              ? worth
                                                                : worth - NUISANCE;
        offered++;
    }
}
