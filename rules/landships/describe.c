/* Words and marks for replays. */
#include "rules/landships/battle.h"

void ls_describe_option(const Play *play, const Decision *decision, const Option *option,
                        char *text, size_t size) {
    static const char *const verbs[] = {[ACT_PLACE] = "take up position in",
                                        [ACT_WIRE] = "lay wire in",
                                        [ACT_STEP] = "move to",
                                        [ACT_DRIVE] = "move to",
                                        [ACT_RUN] = "run to",
                                        [ACT_MOUNT] = "mount in",
                                        [ACT_DISMOUNT] = "dismount in",
                                        [ACT_EXIT] = "leave the map at",
                                        [ACT_WITHDRAW] = "leave for another line at",
                                        [ACT_VOLLEY] = "fire on",
                                        [ACT_SHELL] = "shell",
                                        [ACT_OBSERVE] = "observe from",
                                        [ACT_STRAFE] = "strafe",
                                        [ACT_BOMB] = "bomb",
                                        [ACT_ASSAULT] = "assault"};
    PointName hex = game_point(play->game, option->to);
    const char *target = option->target == NONE ? "" : unit_name(play, option->target);
    switch ((Act)option->kind) {
    case ACT_WAIT:
        snprintf(text, size, "%s",
                 decision->kind == ASK_FIRE || decision->kind == ASK_BARRAGE ? "hold fire"
                                                                             : "wait");
        break;
    case ACT_SPUR:
        snprintf(
            text, size, "make %s a spur",
            play->game->zones[ls_counter(play, decision->unit)->is.spurs.at[option->arg[0] - 1]]
                .name);
        break;
    case ACT_BOARD: snprintf(text, size, "board %s", target); break;
    case ACT_ANTI_TANK: snprintf(text, size, "fire on %s in %s", target, hex.text); break;
    case ACT_BARRAGE:
        snprintf(text, size, "call %d module%s on %s", option->arg[0],
                 option->arg[0] == 1 ? "" : "s", hex.text);
        break;
    case ACT_LOSE: snprintf(text, size, "give up %s", target); break;
    default: snprintf(text, size, "%s %s", verbs[option->kind], hex.text); break;
    }
}

void ls_describe_unit(const Play *play, int unit, char *text, size_t size) {
    const Piece *piece = ls_piece(play, unit);
    char car[16];
    snprintf(car, sizeof car, "car %d", piece->car);
    const char *words[] = {
        ls_aboard(play, unit) ? car : NULL,       piece->pinned ? "pinned" : NULL,
        piece->mounted ? "mounted" : NULL,        piece->immobile ? "immobile" : NULL,
        piece->delay > 0 ? "held up" : NULL,      piece->out_of_fuel ? "out of fuel" : NULL,
        piece->withdrawn ? "changing line" : NULL};
    size_t used = 0;
    text[0] = '\0';
    for (int i = 0; i < COUNT_OF(words) && used < size; i++) {
        if (words[i])
            used += (size_t)snprintf(text + used, size - used, "%s%s", used ? ", " : "", words[i]);
    }
}

static Mark disc(const Point *at, const char *look, const char *label) {
    return (Mark){.shape = MARK_CIRCLE,
                  .points = at,
                  .count = 1,
                  .size = INCH * 2 / 5,
                  .terrain = NONE,
                  .look = look,
                  .label = label,
                  .side = NONE,
                  .unit = NONE};
}

static void draw_spur(const Play *play, int train, Canvas *canvas) {
    const Piece *piece = ls_piece(play, train);
    const HexSet *set =
        hex_zone(&play->game->zones[ls_counter(play, train)->is.spurs.at[piece->spur - 1]]);
    for (int i = 0; i < set->count; i++) {
        Point at = ls_centre(play, set->hexes[i]);
        Mark mark = disc(&at, "marker", i == 0 ? "spur" : NULL);
        mark.size = INCH / 8;
        mark.side = unit_side(play, train);
        mark.secret = !piece->spur_known;
        canvas->draw(canvas, &mark);
    }
}

void ls_draw(const Play *play, Canvas *canvas) {
    for (int hex = 0; hex < ls_map(play)->count; hex++) {
        const Site *site = ls_site(play, hex);
        Point at = ls_centre(play, hex);
        Mark wire = disc(&at, "wire", NULL);
        Mark crater = disc(&at, "crater", "cut");
        if (site->wire) canvas->draw(canvas, &wire);
        if (site->cut) canvas->draw(canvas, &crater);
    }
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        const Piece *piece = ls_piece(play, unit);
        if (piece->spur > 0) draw_spur(play, unit, canvas);
        if (ls_arm(play, unit) != ARM_AIRCRAFT || piece->hex == NONE) continue;
        Point at = ls_centre(play, piece->hex);
        Mark mark = disc(&at, "marker", unit_name(play, unit));
        mark.side = unit_side(play, unit);
        canvas->draw(canvas, &mark);
    }
}
