/* Pontoon bridges: laying parts, and what follows when they are destroyed. */
#include <stdio.h>
#include <stdlib.h>

#include "rules/river-crossing/rules.h"

Point rc_site_point(const Site *site, Dist along) {
    Point line = point_sub(site->ends[1], site->ends[0]);
    return point_add(site->ends[0], (Point){int_scale(line.x, along, site->length),
                                            int_scale(line.y, along, site->length)});
}

PointName rc_part_name(const Play *play, int part) {
    PointName name;
    if (part == 0 || part == rc_params(play)->bridge_parts - 1)
        snprintf(name.text, sizeof name.text, "the %s ramp", part ? "exit" : "entry");
    else
        snprintf(name.text, sizeof name.text, "pontoon %d", part);
    return name;
}

bool rc_part_within(const Play *play, int bridge, int part, Disc burst) {
    const RcParams *params = rc_params(play);
    const Site *site = rc_site(play, bridge);
    Point line = point_sub(site->ends[1], site->ends[0]);
    Point out = point_sub(burst.centre, site->ends[0]);
    Dist along = (Dist)(point_dot(out, line) / site->length) - rc_part_middle(play, site, part);
    Dist aside = (Dist)(point_cross(line, out) / site->length);
    Point gap = {int_max(abs(along) - site->length / (2 * params->bridge_parts), 0),
                 int_max(abs(aside) - params->part_width / 2, 0)};
    return point_within((Point){0, 0}, gap, burst.radius);
}

/* The bridge that stands or is planned at a site, or else one that is not begun. */
static int bridge_for(const Play *play, int site) {
    int free = NONE;
    for (int b = 0; b < rc_params(play)->bridges; b++) {
        const Bridge *bridge = &rc_state(play)->bridges[b];
        if (bridge->site == site) return b;
        if (bridge->parts == 0 && !bridge->worked && free == NONE) free = b;
    }
    return free;
}

/* RC-PONT-2: from the bank for the entry ramp, else from the part before. */
bool rc_find_work(const Play *play, int unit, Work *work) {
    const RcCharts *charts = rc_charts(play);
    const Troop *troop = rc_troop(play, unit);
    if (!rc_builds(play, unit) || troop->morale > JUMPY || troop->haste != STILL) return false;
    Point at = play->units[unit].at;
    *work = (Work){NONE, NONE, 0};
    if (troop->medium == ON_BRIDGE) {
        *work = (Work){troop->bridge, rc_state(play)->bridges[troop->bridge].site,
                       rc_part_at(play, rc_site(play, troop->bridge), troop->along) + 1};
    } else if (troop->medium == ON_LAND && rc_bank(charts, at) == charts->home_bank) {
        Dist reach = rc_params(play)->part_width / 2;
        for (int s = 0; s < charts->site_count; s++) {
            if (point_within(at, charts->sites[s].ends[0], reach))
                *work = (Work){bridge_for(play, s), s, 0};
        }
    }
    return work->bridge != NONE && work->part < rc_params(play)->bridge_parts &&
           !rc_part_stands(play, work->bridge, work->part) &&
           !rc_state(play)->bridges[work->bridge].worked; /* RC-PONT-1 */
}

static void stand_on(Play *play, int unit, int bridge, int part) {
    Troop *troop = rc_troop(play, unit);
    const Site *site = rc_site(play, bridge);
    troop->medium = ON_BRIDGE;
    troop->bridge = (int8_t)bridge;
    troop->along = rc_part_middle(play, site, part);
    unit_move(play, unit, site->middles[part]);
    rc_refresh(play, unit);
}

void rc_build(Play *play, int unit, const Work *work) {
    Bridge *bridge = &rc_state(play)->bridges[work->bridge];
    Troop *troop = rc_troop(play, unit);
    troop->haste = HURRIED;
    if (troop->morale == JUMPY) {
        int need = rc_params(play)->jumpy_builds_on;
        bool works = play_d6(play) >= need;
        RULE(play, RC_MOR_3, unit, "is Jumpy and needs %d to build: %s", need,
             works ? "it does" : "it does nothing");
        if (!works) return;
    }
    if (bridge->parts != 0 && bridge->builder != unit) {
        rc_count(play, BUILDERS_RELIEVED, 1);
        RULE(play, RC_PONT_3, unit, "takes over bridge %d from %s", work->bridge + 1,
             unit_name(play, bridge->builder));
    }
    bridge->site = (int8_t)work->site;
    bridge->parts |= (uint8_t)(1 << work->part);
    bridge->worked = true;
    bridge->builder = (int16_t)unit;
    rc_count(play, PARTS_LAID, 1);
    rc_leave_boat(play, unit, play->units[unit].at);
    stand_on(play, unit, work->bridge, work->part);
    play_use(play, RC_PONT_4);
    RULE(play, RC_PONT_2, unit, "lays %s of bridge %d and steps onto it",
         rc_part_name(play, work->part).text, work->bridge + 1);
    if (!rc_bridge_intact(play, work->bridge)) return;
    rc_count(play, BRIDGES_FINISHED, 1);
    rc_count(play, BRIDGES_INTACT, 1);
    if (play->state->measures[FIRST_BRIDGE_TURN] == 0)
        rc_count(play, FIRST_BRIDGE_TURN, play->state->turn);
    RULE(play, RC_PONT_1, unit, "has finished bridge %d", work->bridge + 1);
}

/* RC-PONT-5, RC-PONT-6: back one part, ashore from the last, or into the water. */
static void abandon_part(Play *play, int unit, int bridge, int part, int by) {
    const Site *site = rc_site(play, bridge);
    Troop *troop = rc_troop(play, unit);
    play_use(play, RC_PONT_6);
    if (rc_is_vehicle(rc_profile(play, unit))) {
        LOG(play, RC_PONT_6, unit, "sinks with the part");
        for (EACH_RIDER(play, unit, rider)) {
            rc_dismount(play, rider);
            rc_wreck_casualties(play, rider, by, RC_VEH_3);
            if (unit_on_board(play, rider)) rc_swim(play, rider, RC_PONT_6);
        }
        rc_hurt(play, unit, 1, by, RC_PONT_6);
        return;
    }
    rc_wreck_casualties(play, unit, by, RC_PONT_5);
    if (!unit_on_board(play, unit)) return;
    int home = unit_side(play, unit) != rc_charts(play)->attacker;
    int behind = home ? part + 1 : part - 1;
    if (behind < 0 || behind == rc_params(play)->bridge_parts) {
        troop->medium = ON_LAND;
        troop->bridge = NONE;
        unit_move(play, unit, site->ends[home]);
        rc_refresh(play, unit);
        LOG(play, RC_PONT_6, unit, "scrambles ashore");
    } else if (rc_part_stands(play, bridge, behind)) {
        stand_on(play, unit, bridge, behind);
        LOG(play, RC_PONT_5, unit, "falls back to %s", rc_part_name(play, behind).text);
    } else {
        rc_swim(play, unit, RC_PONT_6);
    }
}

void rc_break_parts(Play *play, int bridge, unsigned parts, int by) {
    Bridge *state = &rc_state(play)->bridges[bridge];
    const Site *site = rc_site(play, bridge);
    if (rc_bridge_intact(play, bridge)) {
        rc_count(play, BRIDGES_BROKEN, 1);
        rc_count(play, BRIDGES_INTACT, -1);
    }
    state->parts &= (uint8_t)~parts;
    for (unsigned left = parts; left; left &= left - 1) {
        rc_count(play, PARTS_DESTROYED, 1);
        RULE(play, RC_PONT_5, by, "destroys %s of bridge %d",
             rc_part_name(play, __builtin_ctz(left)).text, bridge + 1);
    }
    for (int u = 0; u < play->game->unit_count; u++) {
        const Troop *troop = rc_troop(play, u);
        if (troop->bridge != bridge || !unit_on_board(play, u)) continue;
        int part = rc_part_at(play, site, troop->along);
        if (parts >> part & 1) abandon_part(play, u, bridge, part, by);
    }
}
