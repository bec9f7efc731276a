/* A bare river for tests: 48" by 96", with the water from y = 36 to 60 and an objective at (24,
 * 78). `south` attacks. Every unit is regular unless it says otherwise, and there are no jokers. */
#pragma once

#include "rules/river-crossing/ai.h"
#include "tests/support/fixture.h"

/* `south` and `north` are the entries of `units`, in flow style; `sets` may be NULL. Both sides are
 * idle and know of each other. */
Play *field_open(const char *south, const char *north, const char *sets);
/* What loading it would say. */
const char *field_messages(const char *south, const char *north, const char *sets);

#define UNIT(name) fixture_unit(play, name)
#define TROOP(name) rc_troop(play, UNIT(name))
#define LEFT(name) (play->units[UNIT(name)].strength)
#define CHECK_AT(name, x_, y_)                                                                     \
    (CHECK_NEAR(dist_inches(play->units[UNIT(name)].at.x), x_, 0.2),                               \
     CHECK_NEAR(dist_inches(play->units[UNIT(name)].at.y), y_, 0.2))

/* Moves a unit straight for a point as a new turn's move, launching if it has a boat. */
void field_move(Play *play, const char *name, double x, double y, bool hurry);
/* One unit fires on another. False if it cannot see it. */
bool field_fire(Play *play, const char *firer, const char *target);
/* The D10 that a unit's first weapon needs against another, or 0 if it cannot fire on it. */
int field_need(const Play *play, const char *firer, const char *target);
/* Stands the parts in a mask as bridge 0, on the first site. */
void field_bridge(Play *play, unsigned parts);
/* Stands a unit in the middle of a part of that bridge, or at its attackers' end for NONE. */
void field_put(Play *play, const char *name, int part);
/* Plays until that turn has been dealt, or the game is over. */
void field_reach_turn(Play *play, int turn);
/* How many of a unit's options now are of a kind. */
int field_offers(Play *play, const char *name, OptionKind kind);
