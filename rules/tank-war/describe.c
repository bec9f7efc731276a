/* Words and pictures for replays. */
#include "rules/tank-war/rules.h"

const char *tw_order_name(OrderDie order) {
    static const char *const names[] = {"none",   "Fire",  "Advance", "Run",
                                        "Ambush", "Rally", "Down"};
    return names[order];
}

static void describe_order(const Play *play, int unit, const Option *option, char *text,
                           size_t size) {
    const char *target = option->target == NONE ? "" : unit_name(play, option->target);
    PointName to = game_point(play->game, option->to);
    switch (option->kind) {
    case DEED_DOWN: snprintf(text, size, unit_on_board(play, unit) ? "go Down" : "stay put"); break;
    case DEED_FIRE: snprintf(text, size, "Fire on %s", target); break;
    case DEED_CALL: snprintf(text, size, "call a strike on %s", target); break;
    case DEED_AMBUSH: snprintf(text, size, "wait in Ambush"); break;
    case DEED_RALLY: snprintf(text, size, "Rally"); break;
    case DEED_ADVANCE_OFF:
    case DEED_RUN_OFF: snprintf(text, size, "leave the table at %s", to.text); break;
    case DEED_BOARD: snprintf(text, size, "board %s", target); break;
    case DEED_ASSAULT:
    case DEED_CHARGE: snprintf(text, size, "assault %s", target); break;
    default:
        snprintf(text, size, "%s to %s facing %d%s%s",
                 option->kind == DEED_RUN       ? "Run"
                 : option->kind == DEED_REVERSE ? "reverse"
                                                : "Advance",
                 to.text, option->arg[ARG_FACING], *target ? " and fire on " : "", target);
    }
}

void tw_describe_option(const Play *play, const Decision *decision, const Option *option,
                        char *text, size_t size) {
    static const char *const answers[][2] = {
        [DECIDE_UNIT] = {"rouse no one", "give the die to "},
        [DECIDE_DOWN] = {"stand", "go Down under the fire of "},
        [DECIDE_ESCAPE] = {"stand", NULL},
        [DECIDE_AMBUSH] = {"hold fire", "spring the ambush on "},
        [DECIDE_DEFEND] = {"hold fire", "fire on "},
        [DECIDE_KEEP] = {"put the die back in the bag", "keep the order"},
        [DECIDE_VICTIM] = {"leave it as it is", "bring it down on "},
        [DECIDE_BARRAGE] = {"leave it as it is", "move the barrage toward "},
        [DECIDE_REGROUP] = {"stand", NULL},
    };
    if (option->kind == DEED_DECLINE) {
        snprintf(text, size, "%s", answers[decision->kind][0]);
    } else if (decision->kind == DECIDE_BARRAGE) {
        snprintf(text, size, "%s%s %s", answers[decision->kind][1],
                 play->game->sides[unit_side(play, option->target)].name,
                 unit_name(play, option->target));
    } else if (option->kind == DEED_ACCEPT) {
        snprintf(text, size, "%s%s", answers[decision->kind][1],
                 option->target == NONE ? "" : unit_name(play, option->target));
    } else if (decision->kind == DECIDE_ORDER) {
        describe_order(play, decision->unit, option, text, size);
    } else {
        snprintf(text, size, "%s to %s", decision->kind == DECIDE_ESCAPE ? "escape" : "regroup",
                 game_point(play->game, option->to).text);
    }
}

static void append(char *text, size_t size, bool when, const char *words) {
    size_t used = strlen(text);
    if (when) snprintf(text + used, size - used, "%s%s", used ? ", " : "", words);
}

void tw_describe_unit(const Play *play, int unit, char *text, size_t size) {
    const Crew *crew = tw_crew(play, unit);
    char pins[16];
    if (size == 0) return;
    text[0] = '\0';
    if (!unit_alive(play, unit)) return;
    snprintf(pins, sizeof pins, "%d pin%s", crew->pins, crew->pins == 1 ? "" : "s");
    append(text, size, crew->order != ORDER_NONE, tw_order_name((OrderDie)crew->order));
    append(text, size, crew->pins > 0, pins);
    append(text, size, crew->hidden, "hidden");
    append(text, size, crew->immobilised, "immobilised");
    append(text, size, crew->jammed, "turret jammed");
    append(text, size, crew->leader_lost, "leader lost");
    append(text, size, tw_battle(play)->marker_bearer == unit, "has the marker");
}

static void draw_circle(Canvas *canvas, Point at, Dist radius, const char *look, const char *label,
                        int side, bool secret) {
    Mark mark = {MARK_CIRCLE, &at, 1, radius, NONE, look, label, side, NONE, secret};
    canvas->draw(canvas, &mark);
}

void tw_draw(const Play *play, Canvas *canvas) {
    const Params *params = tw_params(play->game);
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        const Crew *crew = tw_crew(play, unit);
        Point at = play->units[unit].at;
        int side = unit_side(play, unit);
        if (crew->wreck)
            draw_circle(canvas, at, params->vehicle_radius, "wreck", NULL, side, false);
        if (crew->rubble)
            draw_circle(canvas, at, params->collapse_radius, "crater", NULL, NONE, false);
        if (crew->strike_called)
            draw_circle(canvas, crew->strike_at, INCH, "marker", "strike", side, false);
        if (crew->command && unit_on_board(play, unit)) {
            draw_circle(canvas, at, INCH / 3, "marker", "command", side, true);
        }
    }
    if (tw_battle(play)->marker_in_play) {
        draw_circle(canvas, tw_marker_at(play), INCH / 2, "marker", "marker", NONE, false);
    }
}
