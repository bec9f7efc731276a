#include "field.h"

#include <stdio.h>

enum { ROOM = 4096 };

static void write_field(char *text, const char *south, const char *north) {
    snprintf(
        text, ROOM,
        "rules: river-crossing\n"
        "turns: 12\n"
        "house_rules: {jokers: 0, special_shells: 0}\n"
        "unit_types: {hq: {grade: regular}, section: {grade: regular}, mmg: {grade: regular},\n"
        "  mortar: {grade: regular}, at-rifle: {grade: regular}, big-gun: {grade: regular},\n"
        "  tank: {grade: regular}, truck: {grade: regular}, armoured-car: {grade: regular},\n"
        "  cavalry: {grade: regular}}\n"
        "board: {size: [48, 96], terrain: {wye: {type: river, rect: [0, 36, 48, 60]}}}\n"
        "zones: {goal: {circle: [24, 78, 6]}, rear: {rect: [0, 0, 48, 12]}}\n"
        "sides:\n"
        "  south: {role: attacker, edge: south, units: {%s}}\n"
        "  north: {role: defender, edge: north, units: {%s}}\n"
        "victory:\n"
        "  - {winner: south, holds: goal, measure: bridges_intact, at_least: 1}\n"
        "  - {winner: north, holds: goal}\n",
        south ? south : "spare: {type: hq, at: [1, 1]}",
        north ? north : "post: {type: hq, at: [1, 95]}");
}

Play *field_open(const char *south, const char *north, const char *sets) {
    char text[ROOM];
    write_field(text, south, north);
    Play *play = fixture_open(text, sets);
    units_reveal_deployed(play);
    play->agents[0].kind = play->agents[1].kind = AGENT_IDLE;
    return play;
}

const char *field_messages(const char *south, const char *north, const char *sets) {
    char text[ROOM];
    write_field(text, south, north);
    return fixture_messages(text, sets);
}

void field_move(Play *play, const char *name, double x, double y, bool hurry) {
    Trip trip = rc_trip_to(inches(x, y));
    trip.launches = true;
    TROOP(name)->haste = STILL;
    rc_move(play, UNIT(name), &trip, hurry);
}

bool field_fire(Play *play, const char *firer, const char *target) {
    const Arms *arms = rc_arms(play, UNIT(firer));
    Shot shot = rc_shot_at_unit(play, UNIT(firer), UNIT(target));
    if (!rc_sight(play, arms, &shot)) return false;
    rc_fire(play, &shot);
    return true;
}

int field_need(const Play *play, const char *firer, const char *target) {
    const Arms *arms = rc_arms(play, UNIT(firer));
    Shot shot = rc_shot_at_unit(play, UNIT(firer), UNIT(target));
    if (arms->count == 0 || !rc_can_fire(play, UNIT(firer), TROOP(firer)->haste) ||
        !rc_sight(play, arms, &shot))
        return 0;
    return rc_bear(play, &shot, arms->at[0].weapon).need;
}

void field_bridge(Play *play, unsigned parts) {
    rc_state(play)->bridges[0] = (Bridge){.site = 0, .parts = (uint8_t)parts};
    play->state->measures[BRIDGES_INTACT] = rc_bridge_intact(play, 0);
}

void field_put(Play *play, const char *name, int part) {
    const Site *site = &rc_charts(play)->sites[0];
    Troop *troop = TROOP(name);
    troop->medium = part == NONE ? ON_LAND : ON_BRIDGE;
    troop->bridge = part == NONE ? NONE : 0;
    troop->along = part == NONE ? 0 : rc_part_middle(play, site, part);
    troop->boat = troop->boat && part == NONE;
    unit_move(play, UNIT(name), rc_site_point(site, troop->along));
    rc_refresh(play, UNIT(name));
}

void field_reach_turn(Play *play, int turn) {
    Decision decision;
    while (play->state->turn < turn && play_advance(play, &decision)) {
        Options options;
        Rng whim = play_whim(play, &decision);
        play_options(play, &decision, &whim, &options);
        bool idle = play->agents[decision.side].kind == AGENT_IDLE;
        play_apply(play, &decision, &options,
                   idle ? 0 : agent_rank(play, &decision, &options, &whim));
    }
}

int field_offers(Play *play, const char *name, OptionKind kind) {
    Decision decision = {DECIDE_ACTION, unit_side(play, UNIT(name)), UNIT(name), 0};
    Rng whim = play_whim(play, &decision);
    Options options;
    play_options(play, &decision, &whim, &options);
    int count = 0;
    for (int i = 0; i < options.count; i++) count += options.at[i].kind == (int16_t)kind;
    return count;
}
