/* Loading: from what a designer wrote to legal, priced forces and the charts that play reads. */
#pragma once

#include "rules/tank-war/model.h"
#include "sim/scenario/load.h"

extern const Field tw_param_fields[], tw_force_fields[], tw_platoon_fields[], tw_profile_fields[],
    tw_terrain_fields[];
extern const CatalogSpec tw_catalogs[TW_CATALOG_COUNT];

/* The system's prepare. */
void tw_prepare(Loader *loader);
/* Fills in a unit's kit, and reports a profile that makes no sense. */
void tw_kit_build(Loader *loader, int unit, Kit *kit);
/* The shell of the shipped heavy howitzer, in this edition. */
const Shell *tw_barrage_shell(const Game *game);
/* Reads a side's platoons, checks them against their selectors, and bills its force. */
void tw_force_muster(Loader *loader, Charts *charts, int side);
/* Checks one platoon against its selector and the rules for radios. */
void tw_platoon_check(Loader *loader, const Charts *charts, int platoon);
/* Reports a broken rule of force selection: an error, or a warning under `illegal_forces: warn`. */
void tw_illegal(Loader *loader, Place at, int clause, const char *format, ...) PRINTF_LIKE(4, 5);
/* A side's nation; one with no rules or limits if it names none. */
const Nation *tw_nation(const Game *game, int side);
/* How many of a platoon's fighting vehicles are of the same entry as `unit`. */
int tw_same_entry(const Game *game, int unit);
/* Works out each kit's threats. */
void tw_threats_build(Loader *loader, Charts *charts);
/* Works out the tables of gauge.h, from the threats between an example of each pattern. */
void tw_gauges_build(const Game *game, Charts *charts, Threat *threats, Roster examples);
/* The system's harm. */
Harm tw_harm(const Game *game, int attacker, int target);
