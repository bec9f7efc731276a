#include "cli/briefing.h"

#include "analysis/json.h"
#include "cli/descriptors.h"
#include "experiments/match.h"
#include "sim/scenario/words.h"
#include "sim/space/hex.h"

static json_t *hundredths_json(int64_t hundredths) {
    return hundredths % 100 == 0 ? json_integer(hundredths / 100)
                                 : json_real((double)hundredths / 100);
}

static json_t *board_json(const Game *game) {
    const Board *board = game->board;
    json_t *terrain = json_array();
    for (int type = 0; type < game->terrain_types.count; type++) {
        if (board->present >> type & 1) {
            json_array_append_new(terrain, json_string(game->terrain_types.names[type]));
        }
    }
    json_t *size = board->hex
                       ? json_pack("[ii]", board->hex->columns, board->hex->rows)
                       : json_pack("[ff]", dist_inches(board->width), dist_inches(board->height));
    return json_pack("{ss so so}", "space", board->space->name, "size", size, "terrain", terrain);
}

static json_t *zones_json(const Game *game) {
    json_t *zones = json_array();
    for (const Zone *zone = game->zones + EDGE_COUNT; zone < game->zones + game->zone_count;
         zone++) {
        const char *holder = zone->held_by == NONE ? NULL : game->sides[zone->held_by].name;
        json_array_append_new(zones,
                              json_pack("{ss ss ss?}", "name", zone->name, "centre",
                                        game_point(game, zone->centre).text, "held_by", holder));
    }
    return zones;
}

/* The fields that the entry gives beyond its type, count and place. */
static json_t *own_fields_json(const Node *entry) {
    json_t *fields = json_object();
    for (int i = 0; i < entry->count; i++) {
        if (field_find(unit_fields, entry->keys[i]->text)) continue;
        json_object_set_new(fields, entry->keys[i]->text, node_json(entry->items[i]));
    }
    return fields;
}

/* One entry of `units`, from its first copy. */
static json_t *group_json(Arena *arena, const Game *game, int first) {
    const UnitInfo *info = &game->units[first];
    int count = 0;
    int64_t points = 0;
    json_t *copies = json_array();
    for (int unit = first; unit < game->sides[info->side].end; unit++) {
        if (game->units[unit].group != info->group) continue;
        count++;
        points += game->units[unit].points;
        json_array_append_new(copies,
                              json_pack("{ss ss}", "name", game->units[unit].name, "placement",
                                        words_for_placement(arena, game, unit)));
    }
    return json_pack("{ss ss si si so so sb so}", "name", info->group, "type", info->type, "count",
                     count, "strength", info->ability.strength, "points", hundredths_json(points),
                     "fields", own_fields_json(info->node), "attendant", info->master != NONE,
                     "copies", copies);
}

static json_t *bill_json(const Game *game, const Side *side) {
    json_t *bill = json_array();
    for (const Charge *charge = side->bill; charge; charge = charge->next) {
        const UnitInfo *unit = charge->unit == NONE ? NULL : &game->units[charge->unit];
        json_array_append_new(bill, json_pack("{ss? ss? so so}", "unit", unit ? unit->name : NULL,
                                              "entry", unit ? unit->group : NULL, "points",
                                              hundredths_json(charge->points), "text",
                                              json_text(charge->text)));
    }
    return bill;
}

static json_t *goals_json(Arena *arena, const Game *game, const Side *side) {
    static const char *const verbs[] = {[GOAL_HOLD] = "hold",
                                        [GOAL_ENTER] = "get into",
                                        [GOAL_EXIT] = "leave by",
                                        [GOAL_GUARD] = "guard"};
    json_t *goals = json_array();
    for (const Goal *goal = side->goals; goal < side->goals + side->goal_count; goal++) {
        json_array_append_new(goals, json_string(arena_printf(arena, "%s %s", verbs[goal->kind],
                                                              game->zones[goal->zone].name)));
    }
    if (side->wants_kills) json_array_append_new(goals, json_string("destroy the enemy"));
    return goals;
}

static json_t *plans_json(Arena *arena, const Game *game, int side) {
    json_t *plans = json_array();
    for (int p = 0; p < game->sides[side].plan_count; p++) {
        const Plan *plan = &game->sides[side].plans[p];
        json_t *orders = json_array();
        for (int i = 0; i < plan->order_count; i++) {
            json_array_append_new(
                orders, json_string(words_for_order(arena, game, side, &plan->orders[i])));
        }
        json_array_append_new(plans, json_pack("{ss so}", "name", plan->name, "orders", orders));
    }
    return plans;
}

static json_t *side_json(Arena *arena, const Game *game, int s) {
    const Side *side = &game->sides[s];
    json_t *forces = json_array();
    for (int unit = side->first; unit < side->end; unit++) {
        if (game->units[unit].copy == 0)
            json_array_append_new(forces, group_json(arena, game, unit));
    }
    return json_pack("{so si so so so so}", "points", hundredths_json(side->points), "units",
                     side_unit_count(game, side), "forces", forces, "bill", bill_json(game, side),
                     "goals", goals_json(arena, game, side), "plans", plans_json(arena, game, s));
}

static json_t *named_words(const char *name, const char *words) {
    return json_pack("{ss ss}", "name", name, "words", words);
}

static json_t *warnings_json(Arena *arena, const Game *game, const Diag *diag) {
    json_t *warnings = json_array();
    for (const Message *message = diag->first; message; message = message->next) {
        json_array_append_new(warnings, json_text(diag_text(arena, message)));
    }
    if (diag->unlisted > 0) {
        json_array_append_new(warnings, json_sprintf("and %d more", diag->unlisted));
    }
    for (int side = 0; side < SIDES && game->victory_count > 0; side++) {
        bool can_win = false;
        for (int r = 0; r < game->victory_count; r++) can_win |= game->victory[r].winner == side;
        if (can_win) continue;
        json_array_append_new(
            warnings, json_sprintf("no victory rule lets %s win; add one", game->sides[side].name));
    }
    return warnings;
}

json_t *briefing_json(Arena *arena, const Game *game, const Diag *diag) {
    json_t *sides = json_object();
    for (int s = 0; s < SIDES; s++) {
        json_object_set_new(sides, game->sides[s].name, side_json(arena, game, s));
    }
    json_t *events = json_array();
    for (const Event *event = game->events; event < game->events + game->event_count; event++) {
        json_array_append_new(events,
                              named_words(event->name, words_for_event(arena, game, event)));
    }
    json_t *victory = json_array();
    for (int r = 0; r < game->victory_count; r++) {
        const VictoryRule *rule = &game->victory[r];
        json_array_append_new(victory,
                              named_words(rule->name, words_for_victory(arena, game, rule)));
    }
    json_t *points = json_array();
    for (int r = 0; r < game->point_rule_count; r++) {
        json_array_append_new(points,
                              json_string(words_for_points(arena, game, &game->point_rules[r])));
    }
    const Balance *balance = &game->balance;
    json_t *fairness =
        json_pack("{ss s[oo] so}", "side", game->sides[balance->side].name, "band",
                  hundredths_json(balance->band[0]), hundredths_json(balance->band[1]), "max_draws",
                  hundredths_json(balance->max_draws));
    const Node *house_rules = node_get(game->root, "house_rules");
    return json_pack("{ss ss si so so so so so so so so sb so}", "title", game->title, "rules",
                     game->system->name, "turns", game->turns, "house_rules",
                     node_given(house_rules) ? node_json(house_rules) : json_object(), "board",
                     board_json(game), "zones", zones_json(game), "sides", sides, "events", events,
                     "victory", victory, "victory_points", points, "balance", fairness, "legal",
                     true, "warnings", warnings_json(arena, game, diag));
}
