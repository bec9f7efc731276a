/* What every game of a scenario has in common. */
#include "experiments/record.h"
#include "experiments/record_marks.h"
#include "sim/scenario/words.h"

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

static json_t *unit_json(Arena *arena, const Game *game, int unit) {
    static const char *const glyphs[] = {"infantry", "cavalry", "leader", "weapon", "gun",
                                         "tank",     "truck",   "boat",   "train",  "aircraft"};
    const UnitInfo *info = &game->units[unit];
    return json_pack("{sosososisssisfsbso}", "name", json_text(info->name), "group",
                     json_text(info->group), "type", json_text(info->type), "side", info->side,
                     "glyph", glyphs[info->ability.glyph], "strength", info->ability.strength,
                     "points", info->points / 100.0, "off_board", info->ability.off_board, "start",
                     json_text(words_for_placement(arena, game, unit)));
}

static json_t *rule_json(const char *name, const char *text) {
    return json_pack("{soso}", "name", json_text(name), "text", json_text(text));
}

/* The special rules and the ways to win, in words. */
static void add_rules(Arena *arena, const Game *game, json_t *scenario) {
    json_t *events = json_array();
    for (int i = 0; i < game->event_count; i++) {
        const Event *event = &game->events[i];
        json_array_append_new(events, rule_json(event->name, words_for_event(arena, game, event)));
    }
    json_t *victory = json_array();
    for (int i = 0; i < game->victory_count; i++) {
        const VictoryRule *rule = &game->victory[i];
        json_array_append_new(victory, rule_json(rule->name, words_for_victory(arena, game, rule)));
    }
    json_t *points = json_array();
    for (int i = 0; i < game->point_rule_count; i++) {
        json_array_append_new(points,
                              json_text(words_for_points(arena, game, &game->point_rules[i])));
    }
    json_object_set_new(scenario, "events", events);
    json_object_set_new(scenario, "victory", victory);
    json_object_set_new(scenario, "victory_points", points);
}

json_t *record_scenario(const Game *game) {
    json_t *sides = json_array();
    for (int i = 0; i < SIDES; i++) {
        json_array_append_new(sides, json_pack("{sosf}", "name", json_text(game->sides[i].name),
                                               "points", game->sides[i].points / 100.0));
    }
    Arena *arena = arena_new();
    json_t *units = json_array();
    for (int i = 0; i < game->unit_count; i++) {
        json_array_append_new(units, unit_json(arena, game, i));
    }
    const Board *board = game->board;
    json_t *ground = json_pack("{sssososo}", "space", board->hex ? "hex" : "table", "width",
                               record_length(board->width), "height", record_length(board->height),
                               "terrain", sketch(game, NULL));
    json_t *scenario = json_pack(
        "{sososssososisosososo}", "title", json_text(game->title), "description",
        json_text(game->description), "rules", game->system->name, "rules_title",
        json_text(game->system->title), "notice", json_text(game->system->notice), "turns",
        game->turns, "board", ground, "zones", zones_json(game), "sides", sides, "units", units);
    add_rules(arena, game, scenario);
    arena_free(arena);
    return scenario;
}
