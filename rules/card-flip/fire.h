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

/* A target as one firer finds it. */
typedef struct CfTarget {
    const CfUnit *unit;
    Dist distance;
    int cover;
    CfFace face;
    bool prone;
    int row; /* of the fire tables */
} CfTarget;

/* What CF-FIRE-5 adds to the roll. */
typedef struct CfModifiers {
    int cover, prone, weight, close;
} CfModifiers;

enum { CF_AUTOMATIC = 11 };

/* ---- chance.c ---- */

/* CF-FIRE-6 */
CfFace cf_face(const Play *play, Point from, int target);

static inline int cf_row(int build, int cover, bool prone) {
    return (build * COVER_LEVELS + cover) * 2 + prone;
}

static inline CfTarget cf_target(const Play *play, Point from, int target) {
    const Unit *unit = &play->units[target];
    const CfUnit *info = cf_unit(play->game, target);
    CfFace face = info->armour == CF_SOFT ? CF_FRONT : cf_face(play, from, target);
    bool prone = cf_troop(play, target)->prone;
    return (CfTarget){info,        point_dist(from, unit->at),
                      unit->cover, face,
                      prone,       cf_row((int)info->build + (int)face, unit->cover, prone)};
}

/* What cf_needs and cf_modifiers say, looked up. */
static inline CfChance cf_chance(const Game *game, CfWeapon weapon, const CfTarget *target) {
    const CfFireTable *table = &cf_charts(game)->fire[weapon];
    Dist distance = target->distance;
    return table
        ->chances[target->row][(distance >= table->bands[0]) + (distance >= table->bands[1]) +
                               (distance >= table->bands[2])];
}

/* The number that the modified roll must be below, or 0 if the weapon cannot hurt the target. */
int cf_hits_below(const CfParams *params, CfWeapon weapon, const CfTarget *target);
CfModifiers cf_modifiers(const Game *game, CfWeapon weapon, const CfTarget *target);
/* The highest d10 that hits, with `bonus` taken off the roll: 0 when there is no shot, and
 * CF_AUTOMATIC when there is no roll. */
int cf_needs(const Game *game, CfWeapon weapon, const CfTarget *target, int bonus);

/* Result cards for one hit on a vehicle. */
static inline int cf_cards(const CfParams *p, CfWeapon weapon, const CfTarget *target) {
    return target->unit->armour == CF_SOFT || (target->face == CF_REAR && cf_is_gun(weapon))
               ? p->soft_cards
               : p->armour_cards;
}

/* Of `blows` thousandths of a fatal blow, what is not wasted on the dead. */
static inline int cf_diminish(int blows) { return blows <= 500 ? blows : 1000 - 250000 / blows; }

/* Thousandths of a target with `stands` destroyed by `hits` thousandths of a hit. */
static inline int cf_share(const Game *game, CfWeapon weapon, const CfTarget *target, int stands,
                           int hits) {
    if (target->unit->vehicle)
        return cf_diminish(hits * cf_cards(cf_params(game), weapon, target) *
                           cf_charts(game)->card_harm / 1000);
    return cf_diminish(hits * cf_params(game)->kills_on / (6 * stands));
}

/* The same for shells whose range is guessed with this deviation. */
int cf_shell_share(const Game *game, CfWeapon weapon, const CfTarget *target, int stands,
                   int shells, Dist error);
bool cf_shell_reaches(const Game *game, CfWeapon weapon, Dist distance);
Harm cf_harm(const Game *game, int attacker, int target);

/* ---- fire.c, shell.c ---- */

/* What a unit has left to fire with. */
static inline CfArms cf_arms(const Play *play, int unit) {
    const CfUnit *info = cf_unit(play->game, unit);
    const CfTroop *troop = cf_troop(play, unit);
    CfArms arms = info->arms;
    if (info->vehicle) {
        arms.mg_dice *= !troop->mg_lost;
        return arms;
    }
    CfFigures present = cf_figures_present(play, unit);
    int crews = cf_figures_stands(cf_figures_among(present, info->crews));
    arms.rifles = cf_figures_total(cf_figures_among(present, info->rifles));
    arms.mg_dice *= crews;
    arms.mortars *= crews;
    int last = info->stand_count - 1;
    if (arms.special != CF_UNARMED && !(troop->special_out ? present.on : troop->figures)[last])
        arms.special = CF_UNARMED;
    return arms;
}

/* CF-FIRE-8: whether a target is in a unit's arc. */
static inline bool cf_bears(const Play *play, int unit, int target) {
    const Unit *self = &play->units[unit];
    return point_in_arc(self->at, self->facing, cf_params(play->game)->fire_arc,
                        play->units[target].at);
}

/* Resolves fire whose targets have all been named. Returns whether anything hit. */
bool cf_fire(Play *play, int unit, const CfArms *arms, const CfShot *shots, int count);
/* The deviation of this unit's next guess at a target. */
Dist cf_guess_error(const Play *play, int unit, int target);
/* Lands shells on the line to a target's stands. Returns whether any touched the target. */
bool cf_shell(Play *play, int unit, int target, int shells);
/* The sniper's bonus for its next shot at a target. */
int cf_sniper_bonus(const Play *play, int unit, int target);

/* ---- aim.c ---- */

/* Asks the unit's side for targets among some `enemies`, and fires on them. The list is spoilt. */
void cf_open_fire(Play *play, int unit, Nearby *enemies, bool may_turn);
const char *cf_attack(Play *play, int attacker, int target, Attack *attack);
