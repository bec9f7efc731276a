/* A firing range for the tests: blue's `a` at (30, 5) facing north, red's `b` due north of it. */
#pragma once

#include "rules/card-flip/fire.h"
#include "sim/core/odds.h"
#include "tests/support/fixture.h"

enum { A = 0 };

/* `a` and `b` are what goes inside the unit's braces, after `type: `; `sets` may be NULL. Red's
 * unit faces south unless `sets` turns it. Every unit is known to the enemy. */
Play *range_open(const char *a, const char *b, double distance, const char *sets);
const char *range_messages(const char *a, const char *b, double distance, const char *sets);
int range_b(const Play *play);
/* The odds of a's attack on b, over enough trials to be good to TOLERANCE. */
Odds range_odds(const char *a, const char *b, double distance, const char *sets);
bool range_shoot(Play *play, int unit, CfShot shot);
/* Lets a choose its targets, and fire. */
void range_open_fire(Play *play);
/* Fires one shot of a's at b. */
bool range_fire(Play *play, CfMode mode);
/* Moves a unit straight toward a point with its whole move, and returns how far it got, in inches.
 */
double range_move(Play *play, int unit, double x, double y);
/* The face of a full deck that draws a card of this rank. */
#define CARD(rank) (4 * ((rank)-2) + 1)
#define TOLERANCE 0.022
#define TERRAIN(type, shape) "board.terrain." type "={type: " type ", " shape "}"
