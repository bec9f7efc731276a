/* What every game of a scenario has in common. */
#include "experiments/record.h"
#include "experiments/record_marks.h"

typedef struct Sketch {
    Canvas canvas;
    const Game *game;
    json_t *marks;
} Sketch;

static void sketch_draw(Canvas *canvas, const Mark *mark) {
    Sketch *sketch = (Sketch *)canvas;
    json_array_append_new(sketch->marks, record_mark(sketch->game, mark));
}

/* One zone, or the terrain. */
static json_t *sketch(const Game *game, const Zone *zone) {
    Sketch drawing = {{sketch_draw}, game, json_array()};
    game->board->space->draw(game->board, zone, &drawing.canvas);
    return drawing.marks;
}

/* What one side does with a zone, as a list of words. */
static json_t *zone_uses(const Game *game, int zone, const Side *side) {
    static const char *const goals[] = {"hold", "enter", "exit", "guard"};
    bool deploys = false;
    bool arrives = false;
    for (int unit = side->first; unit < side->end; unit++) {
        if (game->units[unit].zone != zone) continue;
        deploys |= game->units[unit].placement == PLACE_DEPLOY;
        arrives |= game->units[unit].placement == PLACE_ARRIVE;
    }
    json_t *uses = json_array();
    if (deploys) json_array_append_new(uses, json_string("deploy"));
    if (arrives) json_array_append_new(uses, json_string("arrive"));
    unsigned told = 0;
    for (int i = 0; i < side->goal_count; i++) {
        const Goal *goal = &side->goals[i];
        if (goal->zone != zone || (told >> goal->kind & 1)) continue;
        told |= 1U << goal->kind;
        json_array_append_new(uses, json_string(goals[goal->kind]));
    }
    return uses;
}

static json_t *zones_json(const Game *game) {
    json_t *zones = json_array();
    for (int i = 0; i < game->zone_count; i++) {
        const Zone *zone = &game->zones[i];
        json_array_append_new(
            zones,
            json_pack("{sososbsbs[oo]so}", "name", json_text(zone->name), "centre",
                      record_point(zone->centre), "edge", i < EDGE_COUNT, "contested",
                      (int)(game->contested >> i & 1), "uses", zone_uses(game, i, &game->sides[0]),
                      zone_uses(game, i, &game->sides[1]), "marks", sketch(game, zone)));
    }
    return zones;
}

static json_t *unit_json(const Game *game, const UnitInfo *info) {
    static const char *const glyphs[] = {"infantry", "cavalry", "leader", "weapon", "gun",
                                         "tank",     "truck",   "boat",   "train",  "aircraft"};
    static const char *const placements[] = {"none", "at", "deploy", "arrive", "aboard"};
    json_t *unit = json_pack("{sosososisssisfss}", "name", json_text(info->name), "group",
                             json_text(info->group), "type", json_text(info->type), "side",
                             info->side, "glyph", glyphs[info->ability.glyph], "strength",
                             info->ability.strength, "points", info->points / 100.0, "placement",
                             info->ability.off_board ? "off-board" : placements[info->placement]);
    bool stands = info->placement == PLACE_AT || info->placement == PLACE_ARRIVE;
    if (stands && info->zone == NONE) {
        record_set_text(unit, "place", game_point(game, info->at).text);
    }
    record_set_index(unit, "zone", info->zone);
    record_set_index(unit, "turn", info->turn);
    record_set_index(unit, "carrier", info->carrier);
    if (info->hidden) json_object_set_new(unit, "hidden", json_true());
    return unit;
}

static json_t *victory_json(const Game *game) {
    static const char *const timings[] = {"game-end", "turn-end", "at-once"};
    json_t *rules = json_array();
    for (int i = 0; i < game->victory_count; i++) {
        const VictoryRule *rule = &game->victory[i];
        json_array_append_new(rules, json_pack("{sosiss}", "name", json_text(rule->name), "winner",
                                               rule->winner, "when", timings[rule->when]));
    }
    return rules;
}

static json_t *events_json(const Game *game) {
    static const char *const triggers[] = {"turn-start", "turn-end", "choice", "fired-on",
                                           "unit-lost"};
    json_t *events = json_array();
    for (int i = 0; i < game->event_count; i++) {
        const Event *event = &game->events[i];
        json_t *effects = json_array();
        for (int e = 0; e < event->effect_count; e++) {
            json_array_append_new(effects, json_string(event->effects[e].spec->name));
        }
        json_t *object =
            json_pack("{sosssisiso}", "name", json_text(event->name), "on", triggers[event->on],
                      "times", event->times, "chance", event->chance, "effects", effects);
        record_set_index(object, "side", event->side);
        record_set_index(object, "secret", event->secret);
        json_array_append_new(events, object);
    }
    return events;
}

json_t *record_scenario(const Game *game) {
    json_t *sides = json_array();
    for (int i = 0; i < SIDES; i++) {
        json_array_append_new(sides, json_pack("{sosf}", "name", json_text(game->sides[i].name),
                                               "points", game->sides[i].points / 100.0));
    }
    json_t *units = json_array();
    for (int i = 0; i < game->unit_count; i++) {
        json_array_append_new(units, unit_json(game, &game->units[i]));
    }
    const Board *board = game->board;
    json_t *ground = json_pack("{sssososo}", "space", board->hex ? "hex" : "table", "width",
                               record_length(board->width), "height", record_length(board->height),
                               "terrain", sketch(game, NULL));
    return json_pack("{sosossss?ss?sisosososososo}", "title", json_text(game->title), "description",
                     json_text(game->description), "rules", game->system->name, "rules_title",
                     game->system->title, "notice", game->system->notice, "turns", game->turns,
                     "board", ground, "zones", zones_json(game), "sides", sides, "units", units,
                     "events", events_json(game), "victory", victory_json(game));
}
