/* Words and marks for replays. */
#include <stdio.h>

#include "rules/river-crossing/ai.h"

enum { BOAT_RADIUS = INCH * 5 / 4 };

static void describe_move(const Play *play, int unit, const Option *option, char *text,
                          size_t size) {
    const Troop *troop = rc_troop(play, unit);
    Trip trip = rc_option_trip(option);
    const char *verb = troop->morale == SUPPRESSED             ? "withdraw"
                       : troop->medium == SWIMMING             ? "swim"
                       : troop->medium == AFLOAT               ? "row"
                       : trip.boat != NONE                     ? "make for a free boat,"
                       : trip.launches                         ? "launch and row"
                       : rc_is_vehicle(rc_profile(play, unit)) ? "drive"
                       : option->arg[0] & MOVE_HURRIES         ? "hurry"
                                                               : "advance";
    char by[32] = "";
    if (trip.bridge != NONE) snprintf(by, sizeof by, " by bridge %d", trip.bridge + 1);
    snprintf(text, size, "%s to %s%s%s", verb, game_point(play->game, option->to).text, by,
             option->arg[0] & MOVE_LEAVES ? " and leave the table" : "");
}

void rc_describe_option(const Play *play, const Decision *decision, const Option *option,
                        char *text, size_t size) {
    static const char *const nothing[] = {[DECIDE_ACTION] = "wait",
                                          [DECIDE_FIRE] = "hold fire",
                                          [DECIDE_OBSERVER] = "stay put",
                                          [DECIDE_DISMOUNT] = "stay aboard",
                                          [DECIDE_CARDS] = "lay the cards as dealt",
                                          [DECIDE_RESERVE] = "call no one",
                                          [DECIDE_RALLY] = "rally no one"};
    const char *target = option->target == NONE ? "" : unit_name(play, option->target);
    switch (option->kind) {
    case DO_MOVE: describe_move(play, decision->unit, option, text, size); break;
    case DO_REST: snprintf(text, size, "stay, and look for a target"); break;
    case DO_FIRE: snprintf(text, size, "fire on %s", target); break;
    case DO_FIRE_PART:
    case DO_BUILD:
        snprintf(text, size, "%s %s of bridge %d", option->kind == DO_BUILD ? "lay" : "fire on",
                 rc_part_name(play, rc_option_part(option)).text, rc_option_bridge(option) + 1);
        break;
    case DO_SMOKE:
        snprintf(text, size, "fire smoke on %s", game_point(play->game, option->course.aim).text);
        break;
    case DO_CHARGE: snprintf(text, size, "charge %s", target); break;
    case DO_LEAVE: snprintf(text, size, "leave the table"); break;
    case DO_DISMOUNT: snprintf(text, size, "get out"); break;
    case DO_BEST_CARDS_FIRST:
        snprintf(text, size, "give the best cards to the most pressed");
        break;
    case DO_BEST_CARDS_LAST:
        snprintf(text, size, "give the best cards to the least pressed");
        break;
    case DO_CALL: snprintf(text, size, "call up %s", target); break;
    case DO_RALLY: snprintf(text, size, "rally %s", target); break;
    default: snprintf(text, size, "%s", nothing[decision->kind]); break;
    }
}

void rc_describe_unit(const Play *play, int unit, char *text, size_t size) {
    static const char *const media[] = {"", ", afloat", ", swimming", ", on a bridge"};
    const Troop *troop = rc_troop(play, unit);
    bool shaken = troop->morale != STEADY;
    snprintf(text, size, "%s%s%s%s%s%s%s%s", rc_grade_name(troop->grade), shaken ? ", " : "",
             shaken ? rc_morale_name(troop->morale) : "", media[troop->medium],
             troop->medium == ON_LAND && (troop->boat || troop->shares) ? ", with a boat" : "",
             troop->pistols ? ", pistols only" : "", troop->immobile ? ", immobilised" : "",
             troop->weapons_lost ? ", weapon lost" : "");
}

static void draw_mark(Canvas *canvas, Mark mark) {
    mark.terrain = mark.unit = NONE;
    canvas->draw(canvas, &mark);
}

static void draw_boat(Canvas *canvas, const Point *at, int side) {
    draw_mark(canvas, (Mark){MARK_CIRCLE, at, 1, BOAT_RADIUS, .look = "marker", .label = "boat",
                             .side = side});
}

void rc_draw(const Play *play, Canvas *canvas) {
    const RcParams *params = rc_params(play);
    int attacker = rc_charts(play)->attacker;
    for (int b = 0; b < params->bridges; b++) {
        for (int part = 0; part < params->bridge_parts; part++) {
            if (!rc_part_stands(play, b, part)) continue;
            const Site *site = rc_site(play, b);
            Point from = rc_site_point(site, site->length * part / params->bridge_parts);
            Point to = rc_site_point(site, site->length * (part + 1) / params->bridge_parts);
            Dist half = params->part_width / 2;
            Point corners[] = {point_beside(to, from, half), point_beside(to, from, -half),
                               point_beside(from, to, half), point_beside(from, to, -half)};
            draw_mark(canvas, (Mark){MARK_POLYGON, corners, COUNT_OF(corners), .look = "pontoon",
                                     .side = attacker});
        }
    }
    for (int u = 0; u < play->game->unit_count; u++) {
        const Troop *troop = rc_troop(play, u);
        if (troop->boat && troop->medium == AFLOAT && unit_on_board(play, u))
            draw_boat(canvas, &play->units[u].at, attacker);
    }
    for (int b = 0; b < rc_state(play)->boat_count; b++)
        draw_boat(canvas, &rc_boats(play)[b], attacker);
    for (int i = 0; i < rc_state(play)->burst_count; i++) {
        draw_mark(canvas, (Mark){MARK_CIRCLE, &rc_bursts(play)[i].at, 1, params->smoke_width / 2,
                                 .look = "smoke", .side = NONE});
    }
}
