#include <stdlib.h>
#include <string.h>

#include "analysis/json.h"
#include "analysis/stats.h"
#include "cli/briefing.h"
#include "cli/print.h"
#include "sim/doc/text.h"

enum { INDENT = 2, DEEPER = 6, POINTS_COLUMN = 10 };

#define FOR_EACH(item, list)                                                                       \
    for (size_t at_ = 0; ((item) = json_array_get((list), at_)) != NULL; at_++)

static void print_item(int indent, const char *text) {
    print("%*s", indent, "");
    print_wrapped(indent, indent + DEEPER - INDENT, text);
}

/* Much as YAML would have it: no quotes, and a map's braces only within another. */
static const char *plain(Arena *arena, const json_t *value, bool nested) {
    if (json_is_string(value)) return json_string_value(value);
    if (json_is_number(value)) return arena_printf(arena, "%.10g", json_number_value(value));
    if (json_is_boolean(value)) return json_is_true(value) ? "true" : "false";
    if (json_is_null(value)) return "null";
    Text text = {.arena = arena};
    const char *key;
    json_t *item;
    FOR_EACH(item, value) text_join(&text, ", ", plain(arena, item, true));
    json_object_foreach((json_t *)value, key, item) {
        text_join(&text, ", ", arena_printf(arena, "%s: %s", key, plain(arena, item, true)));
    }
    if (!nested) return text_get(&text);
    return arena_printf(arena, json_is_array(value) ? "[%s]" : "{%s}", text_get(&text));
}

static void print_labelled(Arena *arena, int indent, const char *label, const json_t *values) {
    const char *text = plain(arena, values, false);
    if (*text) print_item(indent, arena_printf(arena, "%s: %s", label, text));
}

static void print_heading(Arena *arena, const json_t *briefing) {
    const json_t *board = json_object_get(briefing, "board");
    const json_t *size = json_object_get(board, "size");
    print("%s\n%s rules, %d turns, on a board of %g by %g %s\n", json_text_at(briefing, "title"),
          json_text_at(briefing, "rules"), (int)json_int_at(briefing, "turns"),
          json_number_value(json_array_get(size, 0)), json_number_value(json_array_get(size, 1)),
          strcmp(json_text_at(board, "space"), "table") == 0 ? "inches" : "hexes");
    print_labelled(arena, 0, "Terrain", json_object_get(board, "terrain"));
    Text zones = {.arena = arena};
    const json_t *zone;
    FOR_EACH(zone, json_object_get(briefing, "zones")) {
        const char *holder = json_text_at(zone, "held_by");
        text_join(&zones, "; ", json_text_at(zone, "name"));
        text_printf(&zones, " about %s%s%s", json_text_at(zone, "centre"),
                    *holder ? ", held by " : "", holder);
    }
    if (zones.size > 0) print_item(0, arena_printf(arena, "Zones: %s", text_get(&zones)));
    print_labelled(arena, 0, "House rules", json_object_get(briefing, "house_rules"));
}

/* Copies that are placed alike share one phrase. */
static const char *placements(Arena *arena, const json_t *copies) {
    Text text = {.arena = arena};
    const char *last = "";
    const json_t *copy;
    FOR_EACH(copy, copies) {
        const char *words = json_text_at(copy, "placement");
        if (strcmp(words, last) != 0) text_join(&text, "; ", words);
        last = words;
    }
    return text_get(&text);
}

/* The lines of the bill for one entry, or for the whole side when `entry` is empty. Equal lines
 * are counted together. */
static void print_bill(Arena *arena, const json_t *bill, const char *entry) {
    json_t *times = json_object();
    const json_t *charge;
    FOR_EACH(charge, bill) {
        if (strcmp(json_text_at(charge, "entry"), entry) != 0) continue;
        const char *line =
            arena_printf(arena, "%*.10g  %s", POINTS_COLUMN, json_real_at(charge, "points"),
                         json_text_at(charge, "text"));
        json_object_set_new(times, line, json_integer(json_int_at(times, line) + 1));
    }
    if (!*entry && json_object_size(times) > 0) print_item(INDENT, "Other charges");
    const char *line;
    json_t *count;
    json_object_foreach(times, line, count) {
        int copies = (int)json_integer_value(count);
        print("%s%s\n", line, copies > 1 ? arena_printf(arena, " (%d times)", copies) : "");
    }
    json_decref(times);
}

static void print_force(Arena *arena, const json_t *force, const json_t *bill) {
    const char *fields = plain(arena, json_object_get(force, "fields"), false);
    Text text = {.arena = arena};
    text_printf(&text, "%s: %d %s", json_text_at(force, "name"), (int)json_int_at(force, "count"),
                json_text_at(force, "type"));
    if (*fields) text_printf(&text, " (%s)", fields);
    if (json_bool_at(force, "attendant")) text_add(&text, ", an attendant");
    text_printf(&text, "; %s", placements(arena, json_object_get(force, "copies")));
    print_item(INDENT, text_get(&text));
    print_bill(arena, bill, json_text_at(force, "name"));
}

static void print_side(Arena *arena, const char *name, const json_t *side) {
    int units = (int)json_int_at(side, "units");
    print("\n%s: %d unit%s, %.10g points\n", name, units, units == 1 ? "" : "s",
          json_real_at(side, "points"));
    const json_t *item;
    FOR_EACH(item, json_object_get(side, "forces")) {
        print_force(arena, item, json_object_get(side, "bill"));
    }
    print_bill(arena, json_object_get(side, "bill"), "");
    print_labelled(arena, INDENT, "Aims", json_object_get(side, "goals"));
    const json_t *plans = json_object_get(side, "plans");
    for (size_t p = 0; p < json_array_size(plans); p++) {
        const json_t *plan = json_array_get(plans, p);
        print("%*sPlan %s%s\n", INDENT, "", json_text_at(plan, "name"), p == 0 ? " (default)" : "");
        FOR_EACH(item, json_object_get(plan, "orders")) print_item(DEEPER, json_text_of(item));
    }
}

static void print_victory(Arena *arena, const json_t *briefing) {
    const json_t *rules = json_object_get(briefing, "victory");
    const json_t *item;
    int number = 0;
    print("\nVictory: %s\n", json_array_size(rules) > 0
                                 ? "the first that holds decides, and none is a draw"
                                 : "there are no rules, so every game is a draw");
    FOR_EACH(item, rules) {
        print_item(INDENT, arena_printf(arena, "%d. %s", ++number, json_text_at(item, "words")));
    }
    FOR_EACH(item, json_object_get(briefing, "victory_points")) {
        print_item(INDENT, arena_printf(arena, "Points: %s", json_text_of(item)));
    }
    const json_t *balance = json_object_get(briefing, "balance");
    Interval band = interval_read(json_object_get(balance, "band"));
    print("Fair if %s scores %g%% to %g%%, with at most %g%% draws.\n",
          json_text_at(balance, "side"), band.low, band.high, json_real_at(balance, "max_draws"));
}

void briefing_print(Arena *arena, const json_t *briefing) {
    print_heading(arena, briefing);
    const char *name;
    json_t *item;
    json_object_foreach(json_object_get(briefing, "sides"), name, item) {
        print_side(arena, name, item);
    }
    const json_t *events = json_object_get(briefing, "events");
    if (json_array_size(events) > 0) print("\nEvents\n");
    FOR_EACH(item, events) {
        print_item(INDENT, arena_printf(arena, "%s: %s", json_text_at(item, "name"),
                                        json_text_at(item, "words")));
    }
    print_victory(arena, briefing);
    const json_t *warnings = json_object_get(briefing, "warnings");
    print("\nBoth forces are legal. %s\n",
          json_array_size(warnings) > 0 ? "Warnings:" : "No warnings.");
    FOR_EACH(item, warnings) print("%*s%s\n", INDENT, "", json_text_of(item));
}
