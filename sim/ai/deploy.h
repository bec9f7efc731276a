/* Setting up, and coming on, on a measured table. */
#pragma once

#include "sim/core/play.h"

/* Whether any of a side's units, attendants aside, stands nearer to a point than `spacing`. */
bool deploy_is_crowded(const Play *play, int side, Point at, Dist spacing);
/* Asks a unit's side where in `zone` to put it, among places that its mobility allows and clear of
 * its friends, rated for cover, field of fire and the way to its goal. Where the part that its
 * plan names is full, it stands beside that. Where it finds no room in the whole zone, it keeps
 * half its `spacing`, or at last none. Does not place it. */
Point deploy_choose(Play *play, int unit, const Zone *zone);
/* The bearing that a unit at `at` takes up: its own `facing`, or toward the enemy. */
int deploy_facing(const Play *play, int unit, Point at);
/* Places a waiting unit by its `deploy` or `arrive` entry. */
void deploy_unit(Play *play, int unit);
/* Places all of a side's waiting `deploy` units. They stay unknown until units_reveal_deployed. */
void deploy_side(Play *play, int side);
