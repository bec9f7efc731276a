/* Words and pictures for replays. */
#include <stdio.h>

#include "rules/east-ablaze/rules.h"

static void describe_action(const Play *play, int unit, const Option *option, char *text,
                            size_t size) {
    const char *target = option->target == NONE ? "" : unit_name(play, option->target);
    int manner = option->arg[0];
    const char *order = manner & CLOSED_UP ? " in close order" : "";
    PointName to = game_point(play->game, option->to);
    switch ((Act)option->kind) {
    case ACT_FIRE:
        if (manner & SPLITTING)
            snprintf(text, size, "split fire between %s and %s%s", target,
                     unit_name(play, option->arg[1]), order);
        else
            snprintf(text, size, "fire on %s%s%s", manner & AT_NEAREST ? "the nearest, " : "",
                     target, order);
        break;
    case ACT_SMOKE: snprintf(text, size, "fire smoke on %s", target); break;
    case ACT_DIRECT:
        snprintf(text, size, "direct off-table %s onto %s", manner & WITH_SMOKE ? "smoke" : "fire",
                 target);
        break;
    case ACT_MOVE:
        snprintf(text, size, "%s to %s%s",
                 manner & DASHING  ? "dash"
                 : manner & SLOWLY ? "cross difficult going"
                                   : "move",
                 to.text, manner & LEAVING ? ", to leave the table" : "");
        break;
    case ACT_CHARGE: snprintf(text, size, "charge %s%s", target, order); break;
    case ACT_BOMB: snprintf(text, size, "make a bomb attack on %s", target); break;
    case ACT_JOIN: snprintf(text, size, "join %s", target); break;
    case ACT_RALLY: snprintf(text, size, "rally%s", order); break;
    case ACT_RESUPPLY: snprintf(text, size, "resupply%s", order); break;
    case ACT_RESTART: snprintf(text, size, "restart"); break;
    case ACT_BREACH: snprintf(text, size, "breach the building that %s holds", target); break;
    case ACT_LOAD: snprintf(text, size, "board %s", target); break;
    case ACT_UNLOAD: snprintf(text, size, "get out at %s", to.text); break;
    case ACT_LIMBER:
        snprintf(text, size, "%s", ea_troop(play, unit)->limbered ? "unlimber" : "limber up");
        break;
    case ACT_WAIT:
    case ACT_AGREE: snprintf(text, size, "wait%s", order); break;
    }
}

void ea_describe_option(const Play *play, const Decision *decision, const Option *option,
                        char *text, size_t size) {
    static const char *const orders[CARD_ORDERS] = {"as listed", "most urgent first",
                                                    "most urgent last", "at random"};
    const char *target = option->target == NONE ? "no one" : unit_name(play, option->target);
    bool yes = option->kind != ACT_WAIT;
    switch ((Question)decision->kind) {
    case ASK_ACTION:
    case ASK_TARGET: describe_action(play, decision->unit, option, text, size); break;
    case ASK_CARDS: snprintf(text, size, "order the cards %s", orders[option->kind]); break;
    case ASK_NEXT_UNIT: snprintf(text, size, "activate %s", target); break;
    case ASK_WATCH: snprintf(text, size, "place %s on Overwatch", target); break;
    case ASK_KEEP_WATCH: snprintf(text, size, "%s Overwatch", yes ? "stay on" : "come off"); break;
    case ASK_REACT:
        snprintf(text, size, "%s %s", yes ? "fire on" : "hold fire against", target);
        break;
    case ASK_HOST: snprintf(text, size, "start with %s", target); break;
    case ASK_ACCOMPANY:
        snprintf(text, size, "%s %s", yes ? "stay behind and leave" : "go with", target);
        break;
    case ASK_EXECUTE:
        snprintf(text, size, "%s a man of %s", yes ? "execute" : "spare", target);
        break;
    }
}

static void add_word(char *text, size_t size, bool applies, const char *word) {
    size_t used = strlen(text);
    if (applies) snprintf(text + used, size - used, "%s%s", used ? ", " : "", word);
}

void ea_describe_unit(const Play *play, int unit, char *text, size_t size) {
    const Troop *troop = ea_troop(play, unit);
    const Kit *kit = ea_kit(play, unit);
    char word[96];
    text[0] = '\0';
    add_word(text, size, troop->routing, "routing");
    snprintf(word, sizeof word, "%d marker%s", troop->markers, troop->markers == 1 ? "" : "s");
    add_word(text, size, troop->markers && !troop->routing, word);
    add_word(text, size, troop->ammo != AMMO_NORMAL,
             troop->ammo == AMMO_LOW ? "ammunition low" : "ammunition out");
    add_word(text, size, troop->watching, "on Overwatch");
    add_word(text, size, troop->close_order, "close order");
    add_word(text, size, troop->limbered, "limbered");
    add_word(text, size, troop->immobile || troop->stalled,
             troop->immobile ? "immobilised" : "stalled");
    snprintf(word, sizeof word, "%d of %d crew", troop->crew, kit->crew);
    add_word(text, size, kit_is_vehicle(kit) && troop->crew < kit->crew, word);
    if (troop->leader == NONE) return;
    snprintf(word, sizeof word, "led by %s", unit_name(play, troop->leader));
    add_word(text, size, true, word);
}

static void draw_disc(Canvas *canvas, Disc disc, const char *look, int side, int unit) {
    canvas->draw(canvas, &(Mark){.shape = MARK_CIRCLE,
                                 .points = &disc.centre,
                                 .count = 1,
                                 .size = disc.radius,
                                 .terrain = NONE,
                                 .look = look,
                                 .side = side,
                                 .unit = unit});
}

void ea_draw(const Play *play, Canvas *canvas) {
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        const Kit *kit = ea_kit(play, unit);
        const Unit *self = &play->units[unit];
        if (self->status == UNIT_LOST && kit->role == ROLE_VEHICLE)
            draw_disc(canvas, (Disc){self->at, BASE}, "wreck", unit_side(play, unit), NONE);
        if (self->status != UNIT_ON_BOARD || !kit_is_troops(kit)) continue;
        if (!point_equal(self->at, ea_troop(play, unit)->formed_at)) continue;
        for (int i = 0; i < self->strength; i++)
            draw_disc(canvas, (Disc){ea_figure_at(play, unit, i), BASE / 2}, "marker",
                      unit_side(play, unit), unit);
    }
    for (int i = 0; i < ea_own(play)->cloud_count; i++)
        draw_disc(canvas, ea_clouds(play)[i].disc, "smoke", NONE, NONE);
}
