/* Changes, as a scenario card would word them. */
#include <string.h>

#include "experiments/study/findings.h"
#include "experiments/study/lever.h"
#include "experiments/study/path.h"
#include "sim/doc/text.h"

const Threshold thresholds[THRESHOLDS + 1] = {
    {"exited", 1, "", " units off the table"},
    {"destroyed", 1, "", " enemy units destroyed"},
    {"lost", 1, "", " units lost"},
    {"units", 1, "", " units in play"},
    {"units_at_most", 0, "no more than ", " units in play"},
    {"unit_lead", 1, "a lead of ", " in units"},
    {"lead", 1, "a lead of ", " in victory points"},
    {"holds_at_least", 1, "", " of the objectives"},
    {"holds_at_most", 0, "no more than ", " of the objectives"},
    {"at_least", 1, "at least ", ""},
    {"at_most", 0, "at most ", ""},
};

typedef struct Change {
    Arena *arena;
    const Game *game;
    const Lever *lever;
    Texts steps; /* of its first path */
    const char *from, *to;
} Change;

static const char *spaced(Arena *arena, const char *name) {
    char *copy = arena_text(arena, name);
    for (char *at = copy; (at = strchr(at, '_')) != NULL;) *at = ' ';
    return copy;
}

static const char *instead(const Change *change) {
    return change->from ? arena_printf(change->arena, " instead of %s", change->from) : "";
}

/* The text under `key` in the map that holds the changed value. */
static const char *beside(const Change *change, const char *key) {
    Text path = {.arena = change->arena};
    for (int i = 0; i + 1 < change->steps.count; i++) text_join(&path, ".", change->steps.at[i]);
    return node_text(node_get(node_find(change->game->root, text_get(&path)), key));
}

static const char *count_words(const Change *change) {
    const char *side = change->steps.at[1];
    const char *group = change->steps.at[3];
    const char *type = beside(change, "type");
    const char *unit = !type || name_equal(type, group)
                           ? group
                           : arena_printf(change->arena, "%s (%s)", group, type);
    long to = strtol(change->to, NULL, 10);
    long more = to - strtol(change->from, NULL, 10);
    if (to == 0) return arena_printf(change->arena, "%s: leave out %s", side, unit);
    return arena_printf(change->arena, "%s: %s %ld unit%s of %s, %s %ld", side,
                        more > 0 ? "add" : "remove", labs(more), labs(more) == 1 ? "" : "s", unit,
                        more > 0 ? "making" : "leaving", to);
}

static const char *arrival_words(const Change *change) {
    Text groups = {.arena = change->arena};
    Texts paths = change->lever->paths;
    for (int i = 0; i < paths.count; i++) {
        text_join(&groups, i + 1 < paths.count ? ", " : " and ",
                  path_split(change->arena, paths.at[i]).at[3]);
    }
    return arena_printf(change->arena, "%s: bring on %s on turn %s%s", change->steps.at[1],
                        text_get(&groups), change->to, instead(change));
}

static const char *threshold_words(const Change *change) {
    const char *winner = beside(change, "winner");
    const char *measure = beside(change, "measure");
    const char *whose = beside(change, "side");
    for (const Threshold *kind = thresholds; winner && kind->key; kind++) {
        if (!name_equal(kind->key, change->steps.at[2])) continue;
        const char *what = *kind->after || !measure
                               ? kind->after
                               : arena_printf(change->arena, " %s", spaced(change->arena, measure));
        const char *who = name_equal(winner, "draw")
                              ? "a draw takes"
                              : arena_printf(change->arena, "%s: victory takes", winner);
        return arena_printf(change->arena, "%s %s%s%s%s%s%s", who, kind->before, change->to, what,
                            whose ? " for " : "", whose ? whose : "", instead(change));
    }
    return NULL;
}

static const char *change_words(const Change *change) {
    Arena *arena = change->arena;
    Texts steps = change->steps;
    const char *last = spaced(arena, steps.at[steps.count - 1]);
    if (path_is(arena, steps, "turns")) {
        return arena_printf(arena, "play %s turns%s", change->to, instead(change));
    }
    if (path_is(arena, steps, "sides.*.units.*.count")) return count_words(change);
    if (path_is(arena, steps, "sides.*.units.*.arrive.turn")) return arrival_words(change);
    if (path_is(arena, steps, "events.*.times") && strcmp(change->to, "0") == 0) {
        return arena_printf(arena, "play without the special rule \"%s\"", steps.at[1]);
    }
    const char *words = path_is(arena, steps, "victory.*.*") ? threshold_words(change) : NULL;
    if (words) return words;
    const char *subject = arena_printf(arena, "set %s to", change->lever->paths.at[0]);
    if (path_is(arena, steps, "house_rules.*")) {
        subject = arena_printf(arena, "house rule: %s is", last);
    } else if (path_is(arena, steps, "sides.*.units.*.*")) {
        subject = arena_printf(arena, "%s: field %s with %s", steps.at[1], steps.at[3], last);
    }
    return arena_printf(arena, "%s %s%s", subject, change->to, instead(change));
}

const char *levers_words(Arena *arena, const Game *game, Levers levers, const int *from,
                         const int *to) {
    Text words = {.arena = arena};
    const char *last = ""; /* changes under one heading, such as a side, share a sentence */
    for (int i = 0; i < levers.count; i++) {
        const Lever *lever = &levers.at[i];
        if (from[i] == to[i]) continue;
        Change change = {arena,
                         game,
                         lever,
                         path_split(arena, lever->paths.at[0]),
                         lever->values[from[i]],
                         lever->values[to[i]] ? lever->values[to[i]] : "its usual value"};
        const char *next = change_words(&change);
        size_t heading = strcspn(next, ":") + 1;
        if (next[heading - 1] && strncmp(next, last, heading) == 0) {
            text_printf(&words, ";%s", next + heading);
        } else {
            text_join(&words, ". ", words_capital(arena, next));
        }
        last = next;
    }
    if (words.size) text_add(&words, ".");
    return text_get(&words);
}
