#include "cli/replay_text.h"

#include <string.h>

#include "analysis/json.h"
#include "analysis/memory.h"
#include "cli/print.h"
#include "sim/core/option.h"
#include "sim/scenario/victory.h"

typedef struct Teller {
    const json_t *scenario, *game;
    Telling telling;
    json_t *states; /* of the units, as far as the game has been told */
    int acting;     /* the unit whose activation is being told, or NONE */
} Teller;

static int index_at(const json_t *object, const char *key) {
    return json_object_get(object, key) ? (int)json_int_at(object, key) : NONE;
}

static const json_t *item_at(const json_t *object, const char *key, int index) {
    return json_array_get(json_object_get(object, key), (size_t)index);
}

static bool text_is(const json_t *object, const char *key, const char *text) {
    return strcmp(json_text_at(object, key), text) == 0;
}

static const char *side_name(const Teller *teller, int side) {
    return json_text_at(item_at(teller->scenario, "sides", side), "name");
}

static void print_unit(const Teller *teller, int unit) {
    const json_t *info = item_at(teller->scenario, "units", unit);
    print("%s %s", side_name(teller, index_at(info, "side")), json_text_at(info, "name"));
}

/* "(infantry, 7 of 10, pinned)" */
static void print_condition(const Teller *teller, int unit) {
    const json_t *info = item_at(teller->scenario, "units", unit);
    const json_t *state = json_array_get(teller->states, (size_t)unit);
    print(" (%s", json_text_at(info, "type"));
    if (json_int_at(info, "strength") > 1) {
        print(", %d of %d", index_at(state, "strength"), index_at(info, "strength"));
    }
    const char *condition = json_text_at(state, "condition");
    print("%s%s)", *condition ? ", " : "", condition);
}

/* "[d6: 3 5, d10: 7]" */
static void print_dice(const json_t *dice) {
    int last_sides = 0;
    for (size_t i = 0; i < json_array_size(dice); i++) {
        const json_t *die = json_array_get(dice, i);
        int sides = (int)json_integer_value(json_array_get(die, 0));
        if (sides != last_sides) print("%sd%d:", i ? ", " : " [", sides);
        print(" %d", (int)json_integer_value(json_array_get(die, 1)));
        last_sides = sides;
    }
    if (last_sides) print("]");
}

static void print_score(const json_t *option) {
    print("%+d", (int)json_int_at(option, "score"));
    const char *separator = ":";
    const char *feature;
    json_t *part;
    json_object_foreach(json_object_get(option, "features"), feature, part) {
        print("%s %s %+d", separator, feature, (int)json_integer_value(part));
        separator = ",";
    }
}

static void print_choice(const Teller *teller, const json_t *entry) {
    const json_t *agent = item_at(teller->game, "agents", index_at(entry, "secret"));
    print("chooses: %s (", json_text_at(entry, "text"));
    if (text_is(agent, "kind", "random") || text_is(agent, "kind", "idle")) {
        print("%s player", json_text_at(agent, "kind"));
    } else {
        print_score(item_at(entry, "options", 0));
    }
    print(")\n");
    if (!teller->telling.why) return;
    const json_t *option;
    for (int i = 1; (option = item_at(entry, "options", i)); i++) {
        print("        over: %s (", json_text_at(option, "text"));
        print_score(option);
        print(")\n");
    }
}

/* The dice, clause and secrecy that end a line. */
static void print_tail(const Teller *teller, const json_t *entry) {
    print_dice(json_object_get(entry, "dice"));
    const char *id = json_text_at(entry, "clause");
    const json_t *clause = json_object_get(json_object_get(teller->game, "clauses"), id);
    if (clause) print("  %s%s", id, text_is(clause, "basis", "assumed") ? "*" : "");
    int secret = index_at(entry, "secret");
    if (secret != NONE) print("  (unseen by %s)", side_name(teller, 1 - secret));
    print("\n");
}

/* Whether an entry is among lines about no unit that lead up to an activation, as a card does. */
static bool leads_in(const json_t *entries, size_t position) {
    const json_t *entry;
    while ((entry = json_array_get(entries, position++)) && index_at(entry, "unit") == NONE) {
        if (!text_is(entry, "kind", "note") && !text_is(entry, "kind", "choice")) return false;
    }
    return text_is(entry, "kind", "activation");
}

static void print_entry(Teller *teller, const json_t *entry) {
    const char *text = json_text_at(entry, "text");
    int unit = index_at(entry, "unit");
    bool choice = text_is(entry, "kind", "choice");
    bool event = text_is(entry, "kind", "event");
    if (text_is(entry, "kind", "turn") || text_is(entry, "kind", "end")) {
        print("\n=== %s ===", text);
        teller->acting = NONE;
    } else if (text_is(entry, "kind", "phase") || (event && unit == NONE)) {
        print("%s %s", event ? "!!" : "--", text);
        teller->acting = NONE;
    } else if (text_is(entry, "kind", "activation")) {
        print("  ");
        print_unit(teller, unit);
        print_condition(teller, unit);
        teller->acting = unit;
    } else {
        print("%s", teller->acting == NONE ? "  " : "    ");
        if (unit != NONE && unit != teller->acting) {
            print_unit(teller, unit);
            print(" ");
        } else if (unit == NONE && choice) {
            print("%s ", side_name(teller, index_at(entry, "secret")));
        }
        if (!choice) print("%s", text);
    }
    if (choice)
        print_choice(teller, entry);
    else
        print_tail(teller, entry);
}

static void print_opening(const Teller *teller) {
    const json_t *scenario = teller->scenario;
    print("%s (%s): game %lld of seed %lld\n", json_text_at(scenario, "title"),
          json_text_at(scenario, "rules"), (long long)json_int_at(teller->game, "index"),
          (long long)json_int_at(teller->game, "seed"));
    for (int side = 0; side < SIDES; side++) {
        const json_t *agent = item_at(teller->game, "agents", side);
        const char *plan = text_is(agent, "kind", "scripted") ? json_text_at(agent, "plan") : "";
        print("%s: %s%s%s\n", side_name(teller, side), json_text_at(agent, "kind"),
              *plan ? ", plan " : "", plan);
    }
    if (teller->telling.side != NONE) {
        print("Told as %s saw it.\n", side_name(teller, teller->telling.side));
    }
    print(
        "Dice are in [brackets]. A clause marked * is assumed. A choice shows its score and what\n"
        "made it up; destroying an average unit is worth about %d.\n",
        WORTH);
}

/* "  lost: rifles-1, tank" */
static void print_fate(const Teller *teller, int side, const char *status) {
    const char *separator = NULL;
    for (size_t i = 0; i < json_array_size(teller->states); i++) {
        const json_t *info = item_at(teller->scenario, "units", (int)i);
        if (index_at(info, "side") != side) continue;
        if (!text_is(json_array_get(teller->states, i), "status", status)) continue;
        if (!separator) print("%s %s", side_name(teller, side), status);
        print("%s%s", separator ? separator : ": ", json_text_at(info, "name"));
        separator = ", ";
    }
    if (separator) print("\n");
}

static void print_closing(const Teller *teller) {
    const json_t *game = teller->game;
    print("\n");
    for (int side = 0; side < SIDES; side++) {
        print_fate(teller, side, "lost");
        print_fate(teller, side, "exited");
    }
    int winner = (int)json_int_at(game, "winner");
    if (winner == WINNER_ABORTED)
        print("Result: aborted");
    else if (winner == WINNER_DRAW)
        print("Result: a draw");
    else
        print("Result: %s wins", side_name(teller, winner));
    print(" in turn %d (%s)\n", index_at(game, "turns"),
          json_text_at(game, winner == WINNER_ABORTED ? "fault" : "end_reason"));
}

void replay_print(const json_t *scenario, const json_t *game, Telling telling) {
    Teller teller = {scenario, game, telling, memory_check(json_array()), NONE};
    for (size_t i = json_array_size(json_object_get(scenario, "units")); i > 0; i--) {
        json_array_append_new(teller.states, json_object());
    }
    print_opening(&teller);
    size_t position;
    json_t *entry;
    json_array_foreach(json_object_get(game, "entries"), position, entry) {
        size_t i;
        json_t *change;
        json_array_foreach(json_object_get(entry, "changes"), i, change) {
            json_object_update(json_array_get(teller.states, json_int_at(change, "unit")), change);
        }
        int secret = index_at(entry, "secret");
        if (leads_in(json_object_get(game, "entries"), position)) teller.acting = NONE;
        if (telling.side == NONE || secret == NONE || secret == telling.side)
            print_entry(&teller, entry);
    }
    print_closing(&teller);
    json_decref(teller.states);
}
