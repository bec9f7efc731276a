/* A bare table in turn 1, with a few units on it and players who decline every question. */
#pragma once

#include "rules/tank-war/rules.h"
#include "sim/core/odds.h"
#include "tests/support/fixture.h"

/* The scenario whose sides `blue` and `red` have these entries of `units`. */
const char *table_text(const char *blue, const char *red);
/* Opens it; `sets` is as for fixture_open. Each side's bag holds a die for each of its units. */
Play *table(const char *blue, const char *red, const char *sets);
/* Makes a side take the last option of every question. */
void table_accept(Play *play, int side);

#define ID(name) fixture_unit(play, name)
#define CREW(name) tw_crew(play, ID(name))
#define UNIT(name) (&play->units[ID(name)])
#define KIT(name) tw_kit(play->game, ID(name))
#define LOST(name) (UNIT(name)->status == UNIT_LOST)
#define USED(clause) (play->tally.usage[clause])
#define POINTS(name) (play->game->units[ID(name)].points / 100)

/* Gives an order that needs no move; `target` may be NULL. */
void order(Play *play, const char *unit, Deed deed, const char *target);
/* Gives men an order to move toward a point. */
void order_move(Play *play, const char *unit, Deed deed, double x, double y, const char *target);
/* One unit's fire on another, with no reaction. */
Attack fire(Play *play, const char *unit, const char *target, Motion motion);
/* The roll that one of a unit's mounts needs to hit. */
int need(Play *play, const char *unit, int mount, const char *target, Motion motion);
/* The options that a unit has now, under the nth whim. */
void options_for(Play *play, const char *unit, int whim, Options *options);
/* Whether any of many whims offers it a deed. */
bool offered(Play *play, const char *unit, Deed deed);
/* Plays out a turn in which every unit has its order already. */
void finish_turn(Play *play);

/* Enough trials to hold a probability within ODDS_TOLERANCE, at over four standard errors. */
enum { ODDS_TRIALS = 20000 };
#define ODDS_TOLERANCE 0.015
Odds odds(Play *play, const char *attacker, const char *target);
