/* Conditions, events and their effects. */
#include "sim/doc/text.h"
#include "sim/scenario/loading.h"

static bool gives_any(const Node *map, const char *keys) {
    for (int i = 0; i < map->count; i++) {
        if (node_given(map->items[i]) && choices_find(keys, map->keys[i]->text) != NONE)
            return true;
    }
    return false;
}

#define COUNTS "units|units_at_most|unit_lead|alone_in|exited|lost|destroyed"

/* Keys that mean nothing alone. */
static const struct {
    const char *key, *needs, *fix;
} companions[] = {
    {"holds_at_least", "holds", "the zones under `holds`"},
    {"holds_at_most", "holds", "the zones under `holds`"},
    {"in", "units|units_at_most|unit_lead", "a count, such as `units: 1`"},
    {"of", COUNTS, "a count, such as `units`, `exited`, `lost` or `destroyed`"},
    {"exited", "by", "the way out, such as `by: north-edge`"},
    {"by", "exited", "a count, such as `exited: 3`"},
    {"at_least", "measure", "a `measure`"},
    {"at_most", "measure", "a `measure`"},
};

void load_check_condition(Load *load, const Node *map, int side, Condition *condition) {
    Diag *diag = load->loader.reader.diag;
    if (condition->side == NONE) condition->side = side;
    if (!map || map->kind != NODE_MAP) return;
    condition->about_side = gives_any(map, "holds|lead|" COUNTS);
    for (int i = 0; i < COUNT_OF(companions); i++) {
        const Node *value = node_get(map, companions[i].key);
        if (!node_given(value) || gives_any(map, companions[i].needs)) continue;
        diag_error(diag, value->at, "`%s` is not a test by itself; add %s", companions[i].key,
                   companions[i].fix);
    }
    if (side == NONE && !gives_any(map, "side") && condition->about_side) {
        diag_error(diag, map->at, "this condition does not say whom it is about; add `side`");
    }
    if (condition->until_turn != FIELD_UNSET && condition->from_turn > condition->until_turn) {
        diag_warning(diag, map->at, "this never holds, as `from_turn` is after `until_turn`");
    }
    if (condition->holds.count > 0 && condition->holds_at_least > condition->holds.count) {
        diag_warning(diag, map->at, "this never holds, as `holds` lists only %d zones",
                     condition->holds.count);
    }
}

void load_condition(Load *load, const Node *map, int side, Condition *condition) {
    fields_read(load, map, "a condition", PARTS({condition_fields, condition}));
    load_check_condition(load, map, side, condition);
}

void load_event_names(Load *load) {
    Game *game = load->loader.game;
    const Node *list = load->keys.events;
    if (!list || !node_expect(&load->loader.reader, list, "events", NODE_LIST)) return;
    int count =
        load_within(load, list, list->count, MAX_EVENTS, "events") ? list->count : MAX_EVENTS;
    for (int i = 0; i < count; i++) {
        const Node *name = node_get(list->items[i], "name");
        bool is_named = node_text(name) && load_check_name(load, name);
        load->event_names[i] = is_named ? name->text : arena_printf(game->arena, "event-%d", i);
        if (is_named && name_find(load->event_names, i, name->text) != NONE) {
            diag_error(load->loader.reader.diag, name->at,
                       "two events are called \"%s\"; rename one", name->text);
        }
    }
    game->event_count = count;
}

static const EffectSpec *find_effect(Load *load, const Node *name) {
    const RuleSystem *system = load->loader.game->system;
    Text names = {.arena = load->loader.reader.arena};
    const EffectSpec *spec;
    for (int i = 0; (spec = system_effect(system, i)); i++) text_join(&names, "|", spec->name);
    int index = node_read_choice(&load->loader.reader, name, "an effect", text_get(&names));
    return index == NONE ? NULL : system_effect(system, index);
}

/* An effect with no fields to give may be written as its name alone. */
static void read_effect(Load *load, const Node *node, Effect *effect) {
    Arena *arena = load->loader.reader.arena;
    if (node->kind == NODE_SCALAR) {
        Node *map = node_new(arena, NODE_MAP, node->at);
        node_add(arena, map, node_scalar(arena, node->at, effect_fields->name), node);
        node = map;
    }
    if (!node_expect(&load->loader.reader, node, "an entry of `do`", NODE_MAP) ||
        !fields_require(load, node, NULL, "this entry of `do`", effect_fields)) {
        return;
    }
    effect->spec = find_effect(load, node_get(node, effect_fields->name));
    if (!effect->spec) return;
    void *args = arena_alloc(arena, 1, effect->spec->size);
    effect->args = args;
    load->units_side = effect->side;
    load->units_of_either = true;
    fields_read(load, node, arena_printf(arena, "the effect \"%s\"", effect->spec->name),
                PARTS({effect_fields, NULL}, {effect->spec->fields, args}));
    load->units_side = NONE;
    load->units_of_either = false;
}

static Event read_event(Load *load, const Node *node, const char *name) {
    Reader *reader = &load->loader.reader;
    const char *what = arena_printf(reader->arena, "the event \"%s\"", name);
    EventKeys keys = {0};
    bool ok = fields_read(load, node, what, PARTS({event_fields, &keys}));
    Event event = keys.event;
    event.name = name;
    if (event.side == NONE) event.side = event.secret;
    if (ok && event.side == NONE && event.on == ON_CHOICE) {
        diag_error(reader->diag, node->at, "%s is a choice, but nobody's; add `side`", what);
    }
    load_apply_clause(load, event.clause);
    load_condition(load, keys.condition, event.side, &event.condition);

    int count = node_list_count(keys.effects);
    if (!load_within(load, keys.effects, count, MAX_ORDERS, "effects")) return event;
    Effect *effects = ARENA_NEW(reader->arena, Effect, count);
    for (int i = 0; i < count; i++) {
        effects[i].side = event.side;
        read_effect(load, node_list_item(keys.effects, i), &effects[i]);
    }
    event.effect_count = count;
    event.effects = effects;
    return event;
}

void load_events(Load *load) {
    Game *game = load->loader.game;
    Event *events = ARENA_NEW(game->arena, Event, game->event_count);
    game->events = events;
    for (int i = 0; i < game->event_count; i++) {
        events[i] = read_event(load, load->keys.events->items[i], load->event_names[i]);
        for (int side = 0; side < SIDES && events[i].on != NONE; side++) {
            if (events[i].side == NONE || events[i].side == side)
                game->events_on[events[i].on][side] |= 1U << i;
        }
    }
}
