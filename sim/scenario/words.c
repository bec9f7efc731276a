#include "sim/scenario/words.h"

#include "sim/doc/document.h"
#include "sim/doc/text.h"

static bool is_set(int32_t number) { return number != FIELD_UNSET; }

static const char *zone_list(Arena *arena, const Game *game, const FieldList *zones) {
    Text text = {.arena = arena};
    for (int i = 0; i < zones->count; i++) {
        text_join(&text, i == zones->count - 1 ? " and " : ", ", game->zones[zones->at[i]].name);
    }
    return text_get(&text);
}

static bool has_whole_group(const Game *game, UnitSet set, int first) {
    for (int unit = first; unit < game->unit_count; unit++) {
        if (game->units[unit].group == game->units[first].group && !set[unit]) return false;
    }
    return true;
}

const char *words_for_units(Arena *arena, const Game *game, UnitSet set, int side) {
    if (!set) return "all units";
    Text text = {.arena = arena};
    const char *whole = NULL;
    for (int unit = 0; unit < game->unit_count; unit++) {
        const UnitInfo *info = &game->units[unit];
        if (!set[unit] || (side != NONE && info->side != side) || info->group == whole) continue;
        if (info->master != NONE && set[info->master]) continue;
        if (info->copy == 0 && has_whole_group(game, set, unit)) whole = info->group;
        const char *name = info->group == whole ? whole : info->name;
        if (side == NONE) name = arena_printf(arena, "%s.%s", game->sides[info->side].name, name);
        text_join(&text, ", ", name);
    }
    return text.size > 0 ? text_get(&text) : "no units";
}

/* "3 units", or "3 of (tanks, mg)". */
static const char *counted(Arena *arena, const Game *game, int count, UnitSet of, int side) {
    if (!of) return arena_printf(arena, "%d unit%s", count, count == 1 ? "" : "s");
    return arena_printf(arena, "%d of (%s)", count, words_for_units(arena, game, of, side));
}

PRINTF_LIKE(2, 3) static void add_test(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_join(text, " and ", arena_vprintf(text->arena, format, arguments));
    va_end(arguments);
}

static void add_side_tests(Text *text, const Game *game, const Condition *c) {
    Arena *arena = text->arena;
    const char *side = game->sides[c->side].name;
    const char *enemy = game->sides[side_other(c->side)].name;
    const char *zones = zone_list(arena, game, &c->holds);
    const char *where = c->in == NONE ? "play" : game->zones[c->in].name;
    const char *among =
        c->of ? arena_printf(arena, " (%s)", words_for_units(arena, game, c->of, NONE)) : "";
    if (c->holds.count > 0 && !is_set(c->holds_at_least) && !is_set(c->holds_at_most))
        add_test(text, "%s holds %s", side, zones);
    if (is_set(c->holds_at_least))
        add_test(text, "%s holds at least %d of %s", side, c->holds_at_least, zones);
    if (is_set(c->holds_at_most))
        add_test(text, "%s holds at most %d of %s", side, c->holds_at_most, zones);
    if (is_set(c->units))
        add_test(text, "%s has at least %s in %s", side,
                 counted(arena, game, c->units, c->of, c->side), where);
    if (is_set(c->units_at_most))
        add_test(text, "%s has at most %s in %s", side,
                 counted(arena, game, c->units_at_most, c->of, c->side), where);
    if (is_set(c->unit_lead))
        add_test(text, "%s outnumbers %s in %s by at least %d%s", side, enemy, where, c->unit_lead,
                 among);
    if (c->alone_in != NONE)
        add_test(text, "only %s has units%s in %s", side, among, game->zones[c->alone_in].name);
    if (c->ignore_passengers && text->size > 0) text_add(text, " (passengers apart)");
    if (is_set(c->exited))
        add_test(text, "%s has taken at least %s off by %s", side,
                 counted(arena, game, c->exited, c->of, c->side), game->zones[c->by].name);
    if (is_set(c->lost))
        add_test(text, "%s has lost at least %s", side,
                 counted(arena, game, c->lost, c->of, c->side));
    if (is_set(c->destroyed))
        add_test(text, "%s has lost at least %s", enemy,
                 counted(arena, game, c->destroyed, c->of, side_other(c->side)));
    if (is_set(c->lead))
        add_test(text, "%s leads by at least %g victory point%s", side, c->lead / 100.0,
                 c->lead == 100 ? "" : "s");
}

const char *words_for_condition(Arena *arena, const Game *game, const Condition *condition) {
    const Condition *c = condition;
    Text text = {.arena = arena};
    if (c->side != NONE) add_side_tests(&text, game, c);
    if (c->measure != NONE) {
        const char *measure = game->system->measures[c->measure].name;
        if (is_set(c->at_least) || !is_set(c->at_most))
            add_test(&text, "%s is at least %d", measure, is_set(c->at_least) ? c->at_least : 1);
        if (is_set(c->at_most)) add_test(&text, "%s is at most %d", measure, c->at_most);
    }
    if (c->after != NONE) add_test(&text, "%s has happened", game->events[c->after].name);
    if (c->before != NONE) add_test(&text, "%s has not happened", game->events[c->before].name);
    if (is_set(c->from_turn) && c->from_turn == c->until_turn) {
        add_test(&text, "it is turn %d", c->from_turn);
    } else {
        if (is_set(c->from_turn)) add_test(&text, "it is turn %d or later", c->from_turn);
        if (is_set(c->until_turn)) add_test(&text, "it is turn %d or earlier", c->until_turn);
    }
    return text_get(&text);
}

static void add_condition(Text *text, const char *lead, const Game *game, const Condition *c) {
    const char *words = words_for_condition(text->arena, game, c);
    if (*words) text_printf(text, "%s%s", lead, words);
}

static void add_arrival(Text *text, const Game *game, int unit) {
    const UnitInfo *info = &game->units[unit];
    text_add(text, "arrives");
    if (info->turn != NONE) {
        text_printf(text, " on turn %d", info->turn);
    } else {
        text_add(text, events_bring(game, unit) ? " with an event"
                       : info->waits            ? " when the rules bring it"
                                                : " never");
    }
    if (info->zone != NONE) {
        text_printf(text, ", by %s", game->zones[info->zone].name);
    } else if (!info->ability.off_board && info->needs_place) {
        text_printf(text, ", at %s", game_point(game, info->at).text);
    }
}

const char *words_for_placement(Arena *arena, const Game *game, int unit) {
    const UnitInfo *info = &game->units[unit];
    Text text = {.arena = arena};
    switch (info->placement) {
    case PLACE_AT: text_printf(&text, "at %s", game_point(game, info->at).text); break;
    case PLACE_DEPLOY: text_printf(&text, "deploys in %s", game->zones[info->zone].name); break;
    case PLACE_ARRIVE: add_arrival(&text, game, unit); break;
    case PLACE_ABOARD: text_printf(&text, "aboard %s", game->units[info->carrier].name); break;
    case PLACE_NONE:
        text_add(&text, info->ability.off_board ? "off the board" : "placed by the rules");
        break;
    }
    if (info->facing != NONE) text_printf(&text, ", facing %d", info->facing);
    if (info->hidden) text_add(&text, ", hidden");
    return text_get(&text);
}

/* An effect's fields mean what its system says, so they are told as they were written. */
static void add_effect(Text *text, const Effect *effect, const Node *node) {
    Text fields = {.arena = text->arena};
    for (int i = 0; i < node->count; i++) {
        if (name_equal(node->keys[i]->text, "effect")) continue;
        text_join(&fields, ", ", node->keys[i]->text);
        text_printf(&fields, ": %s", document_write_inline(text->arena, node->items[i]));
    }
    text_add(text, effect->spec->name);
    if (fields.size > 0) text_printf(text, " (%s)", text_get(&fields));
}

const char *words_for_event(Arena *arena, const Game *game, const Event *event) {
    if (event->times == 0) return "switched off";
    const char *side = event->side == NONE ? "either side" : game->sides[event->side].name;
    Text text = {.arena = arena};
    switch (event->on) {
    case ON_TURN_START: text_add(&text, "at the start of a turn"); break;
    case ON_TURN_END: text_add(&text, "at the end of a turn"); break;
    case ON_CHOICE: text_printf(&text, "when %s calls it", side); break;
    case ON_FIRED_ON: text_printf(&text, "when %s is fired on", side); break;
    default: text_printf(&text, "when %s loses a unit", side); break;
    }
    add_condition(&text, ", if ", game, &event->condition);
    if (event->chance < 100) text_printf(&text, ", on a %d%% chance", event->chance);
    if (event->times == 1) text_add(&text, ", once");
    if (event->times > 1) text_printf(&text, ", up to %d times", event->times);
    if (event->secret != NONE)
        text_printf(&text, ", known only to %s", game->sides[event->secret].name);
    const Node *written =
        node_get(node_get(game->root, "events")->items[event - game->events], "do");
    for (int i = 0; i < event->effect_count; i++) {
        text_add(&text, i == 0 ? ": " : "; ");
        add_effect(&text, &event->effects[i], node_list_item(written, i));
    }
    return text_get(&text);
}

const char *words_for_victory(Arena *arena, const Game *game, const VictoryRule *rule) {
    static const char *const timings[] = {[AT_GAME_END] = "after the last turn",
                                          [AT_TURN_END] = "at the end of any turn",
                                          [AT_ONCE] = "at once"};
    Text text = {.arena = arena};
    if (rule->winner == WINNER_DRAW) {
        text_printf(&text, "it is a draw %s", timings[rule->when]);
    } else {
        text_printf(&text, "%s wins %s", game->sides[rule->winner].name, timings[rule->when]);
    }
    add_condition(&text, " if ", game, &rule->condition);
    return text_get(&text);
}

const char *words_for_points(Arena *arena, const Game *game, const PointRule *rule) {
    static const char *const deeds[] = {[PER_KILL] = "enemy unit destroyed",
                                        [PER_COST] = "point of enemy cost destroyed",
                                        [PER_EXIT] = "unit taken off by ",
                                        [PER_UNIT_IN] = "unit in ",
                                        [PER_ZONE_HELD] = "zone held among "};
    Text text = {.arena = arena};
    text_printf(&text, "%s earns %g for each %s%s",
                rule->side == NONE ? "either side" : game->sides[rule->side].name,
                rule->value / 100.0, deeds[rule->per], zone_list(arena, game, &rule->zone));
    if (rule->of) text_printf(&text, " (%s)", words_for_units(arena, game, rule->of, NONE));
    return text_get(&text);
}

const char *words_for_order(Arena *arena, const Game *game, int side, const Order *order) {
    Text deeds = {.arena = arena};
    if (order->deploy != NONE) add_test(&deeds, "set up in %s", game->zones[order->deploy].name);
    if (order->via.count > 0) add_test(&deeds, "pass %s", zone_list(arena, game, &order->via));
    if (order->go != NONE) add_test(&deeds, "go to %s", game->zones[order->go].name);
    if (order->stay) add_test(&deeds, "stand and fight");
    if (order->task != NONE) {
        add_test(&deeds, "take the task %s", choices_name(arena, game->system->tasks, order->task));
    }
    if (deeds.size == 0) add_test(&deeds, "pursue victory");
    if (order->doctrine) text_add(&deeds, ", with their own doctrine");

    Text text = {.arena = arena};
    if (order->call != NONE) {
        text_printf(&text, "call %s", game->events[order->call].name);
    } else {
        text_printf(&text, "%s: %s", words_for_units(arena, game, order->units, side),
                    text_get(&deeds));
    }
    add_condition(&text, ", if ", game, &order->condition);
    return text_get(&text);
}

const char *words_for_basis(Basis basis) {
    static const char *const words[] = {
        [BASIS_SOURCE] = "source", [BASIS_PUBLIC] = "public", [BASIS_ASSUMED] = "assumed"};
    return words[basis];
}
