/* A small table for trying one rule at a time. Blue is at home in the south, red in the north. */
#pragma once

#include "rules/east-ablaze/tactics.h"
#include "tests/support/fixture.h"

/* Each of `terrain`, `blue` and `red` is the inside of a YAML map. It lasts until the next call. */
const char *skirmish_text(const char *terrain, const char *blue, const char *red);
/* Opens it in turn 1, with every unit known. */
Play *skirmish_on(const char *terrain, const char *blue, const char *red, const char *sets);
/* The same on open ground. */
Play *skirmish(const char *blue, const char *red, const char *sets);

/* These read a `play` in scope. */
#define U(name) fixture_unit(play, name)
#define TROOP(name) ea_troop(play, U(name))
#define LEFT(name) (play->units[U(name)].strength)
#define AT(name) (play->units[U(name)].at)
#define USED(clause) (play->tally.usage[clause])
#define CHECK_LOG(part) CHECK_CONTAINS(fixture_log(), part)
#define CHECK_INCHES(dist, inches_) CHECK_NEAR(dist_inches(dist), inches_, 0.1)

/* A Fire action on a target, or on the nearest for NULL, with its morale tests. */
Volley shoot(Play *play, const char *firer, const char *target);
/* Carries out an action as the unit's choice. */
void act(Play *play, const char *unit, Act kind, const char *target, int manner);
/* A Move action straight toward a point. */
void march(Play *play, const char *unit, Point to, int manner);
/* How many options of a kind the unit is offered, with all of `manner`. */
int offered(Play *play, const char *unit, Act kind, int manner);
/* What the scripted agent would do on the unit's card. */
Option preferred(Play *play, const char *unit);
