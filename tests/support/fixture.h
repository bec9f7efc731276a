/* A scenario on the table, for tests of rules. */
#pragma once

#include "sim/core/unit.h"
#include "tests/support/test.h"

/* The shipped scenarios. */
extern const Asset test_scenarios[];

/* Loads a scenario (YAML text with a newline in it, a shipped name or a path), applies `sets`
 * (NULL, or "a=1;b.c=2"), and starts game 0 with the log on. Ends the program if it does not load.
 * The play lasts until the next fixture is opened. */
Play *fixture_open(const char *scenario, const char *sets);
/* All the errors and warnings from loading it; empty if none. Lasts until the next fixture. */
const char *fixture_messages(const char *scenario, const char *sets);
/* "side.unit", or a name that only one side uses. Ends the program if there is none. */
int fixture_unit(const Play *play, const char *name);
/* A zone by its name. Ends the program if there is none. */
int fixture_zone(const Game *game, const char *name);
/* The log since the fixture was opened, a line an entry: "[CF-FIRE-3] gun: text". */
const char *fixture_log(void);

/* The next dice show these faces; after them they are random again. */
void fixture_dice(Play *play, const int *faces, int count);
#define DICE(play, ...)                                                                            \
    fixture_dice((play), (const int[]){__VA_ARGS__},                                               \
                 (int)(sizeof((int[]){__VA_ARGS__}) / sizeof(int)))
/* Every scripted face was rolled, on a die that has it. */
#define CHECK_DICE_USED(play)                                                                      \
    (CHECK_EQ((play)->dice.script_left, 0), CHECK_EQ((play)->dice.script_misfit, false))

static inline Point inches(double x, double y) {
    return (Point){(Dist)(x * INCH), (Dist)(y * INCH)};
}

/* The first side's score (wins and half the draws, 0 to 1) over seeded games, with agents named as
 * for --ai. Fails the test if a game aborts. Adds to `usage`, by clause, unless it is NULL. */
double fixture_score(const Game *game, const char *first, const char *second, int games,
                     uint64_t *usage);

/* Checks that a variant plays the same with the tables that it shares with its scenario as when it
 * is loaded alone, and not as the scenario does. */
void fixture_check_sharing(const char *scenario, const char *sets);
/* For a sink that wants no entries. */
void fixture_ignore_entry(LogSink *sink, const Play *play, const LogEntry *entry);
