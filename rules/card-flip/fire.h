/* Fire: the chance of a hit, the choice of targets, and the dice. */
#pragma once

#include "state.h"

typedef enum CfMode {
    CF_SPREAD, /* rifles and MGs, die by die along the target's stands */
    CF_MASS,   /* the same, all on its first stand */
    CF_GUNFIRE,
    CF_SHELLS, /* mortars, and guns firing indirectly on infantry */
    CF_SPECIAL,
} CfMode;

/* Fire that has been called. */
typedef struct CfShot {
    CfMode mode;
    int target;
    int second; /* takes every other die, or NONE */
} CfShot;

typedef enum CfFace { CF_FRONT, CF_SIDE, CF_REAR } CfFace;

/* A target as one firer finds it. */
typedef struct CfTarget {
    const CfUnit *unit;
    Dist distance;
    int cover;
    CfFace face;
    bool prone;
} CfTarget;

/* What CF-FIRE-5 adds to the roll. */
typedef struct CfModifiers {
    int cover, prone, weight, close;
} CfModifiers;

enum { CF_AUTOMATIC = 11 };

/* ---- chance.c ---- */

CfTarget cf_target(const Play *play, Point from, int target);
/* The number that the modified roll must be below, or 0 if the weapon cannot hurt the target. */
int cf_hits_below(const CfParams *params, CfWeapon weapon, const CfTarget *target);
CfModifiers cf_modifiers(const Game *game, CfWeapon weapon, const CfTarget *target);
/* The highest d10 that hits, with `bonus` taken off the roll: 0 when there is no shot, and
 * CF_AUTOMATIC when there is no roll. */
int cf_needs(const Game *game, CfWeapon weapon, const CfTarget *target, int bonus);
/* Result cards for one hit on a vehicle. */
int cf_cards(const CfParams *params, CfWeapon weapon, const CfTarget *target);
/* Thousandths of a target with `stands` destroyed by `hits` thousandths of a hit. */
int cf_share(const Game *game, CfWeapon weapon, const CfTarget *target, int stands, int hits);
/* The same for shells whose range is guessed with this deviation. */
int cf_shell_share(const Game *game, CfWeapon weapon, const CfTarget *target, int stands,
                   int shells, Dist error);
Dist cf_burst_radius(const CfParams *params, CfWeapon weapon);
bool cf_shell_reaches(const Game *game, CfWeapon weapon, Dist distance);
Harm cf_harm(const Game *game, int attacker, int target);

/* ---- fire.c, shell.c ---- */

/* What a unit has left to fire with. */
typedef struct CfArms {
    int rifles, mg_dice, mortars;
    CfWeapon mg, gun, special;
} CfArms;

CfArms cf_arms(const Play *play, int unit);
/* Resolves fire whose targets have all been named. Returns whether anything hit. */
bool cf_fire(Play *play, int unit, const CfShot *shots, int count);
/* The deviation of this unit's next guess at a target. */
Dist cf_guess_error(const Play *play, int unit, int target);
/* Lands shells on the line to a target's stands. Returns whether any touched the target. */
bool cf_shell(Play *play, int unit, int target, int shells);
/* The sniper's bonus for its next shot at a target. */
int cf_sniper_bonus(const Play *play, int unit, int target);

/* ---- aim.c ---- */

/* Asks the unit's side for targets, and fires on them. */
void cf_open_fire(Play *play, int unit, bool may_turn);
const char *cf_attack(Play *play, int attacker, int target, Attack *attack);
