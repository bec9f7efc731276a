/* Words and pictures for replays. */
#include <stdio.h>

#include "fire.h"

const char *cf_weapon_name(CfWeapon weapon) {
    static const char *const names[] = {
        "nothing",   "light MG", "heavy MGs", "light mortar", "heavy mortars",   "light gun",
        "heavy gun", "rifles",   "bazooka",   "panzerfaust",  "anti-tank rifle", "sniper"};
    return names[weapon];
}

static void describe_shot(const Play *play, const Option *option, char *text, size_t size) {
    static const char *const verbs[] = {"fire small arms at", "mass fire on the weapon stand of",
                                        "fire the gun at", "shell", "use the special on"};
    bool split = option->arg[1] != NONE;
    snprintf(text, size, "%s %s%s%s", verbs[option->arg[0]], unit_name(play, option->target),
             split ? " and " : "", split ? unit_name(play, option->arg[1]) : "");
}

void cf_describe_option(const Play *play, const Decision *decision, const Option *option,
                        char *text, size_t size) {
    PointName to = game_point(play->game, option->to);
    const char *target = option->target == NONE ? "" : unit_name(play, option->target);
    const char *aiming = option->target == NONE ? "" : " for a shot at ";
    bool carried = decision->unit != NONE && play->units[decision->unit].status == UNIT_CARRIED;
    switch ((CfOption)option->kind) {
    case CF_STAND:
        snprintf(text, size, "stay %s%s%s", carried ? "aboard" : "put", aiming, target);
        break;
    case CF_MOVE: snprintf(text, size, "move to %s%s%s", to.text, aiming, target); break;
    case CF_BACK_UP: snprintf(text, size, "reverse to %s%s%s", to.text, aiming, target); break;
    case CF_CHARGE: snprintf(text, size, "charge %s", target); break;
    case CF_MOUNT: snprintf(text, size, "get aboard %s", target); break;
    case CF_DISMOUNT:
        snprintf(text, size, "get out%s%s", option->arg[0] ? " and move to " : "",
                 option->arg[0] ? to.text : "");
        break;
    case CF_LEAVE: snprintf(text, size, "leave the table at %s", to.text); break;
    case CF_DRIVE_ON: snprintf(text, size, "take the column on to %s", to.text); break;
    case CF_BREAK_COLUMN: snprintf(text, size, "break up the column"); break;
    case CF_HOLD_FIRE: snprintf(text, size, "hold fire"); break;
    case CF_SHOOT: describe_shot(play, option, text, size); break;
    case CF_PICK:
        if (decision->kind == CF_PICK_EDGE)
            snprintf(text, size, "attack from the %s", play->game->zones[option->arg[0]].name);
        else
            snprintf(text, size, "buy %s", target);
    }
}

void cf_describe_unit(const Play *play, int unit, char *text, size_t size) {
    const CfTroop *troop = cf_troop(play, unit);
    const struct {
        bool holds;
        const char *word;
    } states[] = {{troop->concealed, "concealed"},
                  {troop->in_column, "in column"},
                  {troop->prone, "prone"},
                  {troop->wet != 0, "fording"},
                  {troop->immobile, "immobile"},
                  {troop->mg_lost, "MG lost"},
                  {troop->forced != 0, "a result card pending"}};
    size_t used = 0;
    text[0] = '\0';
    for (int i = 0; i < COUNT_OF(states) && used < size && unit_alive(play, unit); i++) {
        if (states[i].holds)
            used += (size_t)snprintf(text + used, size - used, "%s%s", used ? ", " : "",
                                     states[i].word);
    }
}

void cf_draw(const Play *play, Canvas *canvas) {
    const Game *game = play->game;
    for (int u = 0; u < game->unit_count; u++) {
        Point at = play->units[u].at;
        Mark mark = {.shape = MARK_CIRCLE,
                     .points = &at,
                     .count = 1,
                     .terrain = NONE,
                     .side = unit_side(play, u),
                     .unit = NONE};
        if (cf_troop(play, u)->wreck) {
            mark.look = "wreck";
            mark.size = cf_params(game)->vehicle_size / 2;
            canvas->draw(canvas, &mark);
        }
        for (int s = 0; unit_on_board(play, u) && s < cf_unit(game, u)->stand_count; s++) {
            if (!cf_stand_on_table(play, u, s)) continue;
            at = cf_stand_at(play, u, s);
            mark.look = "marker";
            mark.unit = u;
            mark.size = INCH / 5 + INCH / 10 * cf_troop(play, u)->figures[s];
            canvas->draw(canvas, &mark);
        }
    }
}
