/* Shooting: what a unit has, what it can see and reach, and what it needs to hit. */
#pragma once

#include "rules/river-crossing/rules.h"

/* ---- arms.c ---- */

/* Fills in a post's arms, reach and special shells. */
void rc_chart_arms(Game *game, const RcProfile *profile, Post *post);

/* What a unit has now. Foot lose only figures, and vehicles only weapons. */
static inline const Arms *rc_arms(const Play *play, int unit) {
    const Troop *troop = rc_troop(play, unit);
    return &rc_post(play, unit)
                ->arms[troop->pistols][play->units[unit].strength + troop->weapons_lost];
}

/* What it has at the start. */
static inline const Arms *rc_whole_arms(const Game *game, int unit) {
    const RcCharts *charts = game->charts;
    const RcProfile *profile = game->units[unit].profile;
    return &charts->posts[unit].arms[0][profile->figures];
}

/* Anything but small arms. */
static inline bool rc_is_heavy_weapon(const RcWeapon *weapon) {
    return weapon->shell || weapon->penetration > 0;
}

/* The farthest that it could fire if it were whole, with a special shell if its side has one. */
static inline Dist rc_reach(const Play *play, int unit) {
    const Post *post = rc_post(play, unit);
    bool special = post->special_shells && rc_state(play)->shells[unit_side(play, unit)] > 0;
    return special ? post->reach + rc_params(play)->special_range : post->reach;
}

/* Whether it could fire at all, after going at that haste. */
static inline bool rc_can_fire(const Play *play, int unit, Haste haste) {
    const Troop *troop = rc_troop(play, unit);
    if (troop->morale > JUMPY || troop->medium == SWIMMING || haste == HURRIED) return false;
    /* RC-MOVE-2: crewed weapons move or fire; RC-BOAT-3: but not in a boat. */
    return haste == STILL || troop->medium == AFLOAT || troop->pistols ||
           rc_profile(play, unit)->move > 0;
}

/* RC-ART-3: the unit that may see for a weapon, alive or not; or NONE. */
static inline int rc_spotter(const Play *play, int firer, const RcWeapon *weapon) {
    if (weapon->spotter == SPOTTER_NONE) return NONE;
    return weapon->spotter == SPOTTER_HQ ? rc_post(play, firer)->hq
                                         : play->game->units[firer].attendant;
}

/* ---- fire.c ---- */

typedef enum ShotAt { AT_UNIT, AT_PART, AT_GROUND } ShotAt;

/* One attack. A shot at the ground is smoke. */
typedef struct Shot {
    int firer;
    ShotAt kind;
    int target; /* a unit, or a bridge */
    int part;
    Point at;
    Dist distance;
    uint8_t ground; /* level of cover */
    /* From rc_sight. */
    uint8_t smoke;      /* likewise */
    bool seen, spotted; /* by the firer; by its observer or HQ */
} Shot;

static inline Shot rc_shot_at_ground(const Play *play, int firer, Point at) {
    return (Shot){firer, AT_GROUND, NONE, .at = at,
                  .distance = point_dist(play->units[firer].at, at)};
}

static inline Shot rc_shot_at_unit(const Play *play, int firer, int target) {
    Shot shot = rc_shot_at_ground(play, firer, play->units[target].at);
    shot.kind = AT_UNIT;
    shot.target = target;
    shot.ground = rc_troop(play, target)->cover;
    return shot;
}

static inline Shot rc_shot_at_part(const Play *play, int firer, int bridge, int part) {
    Shot shot = rc_shot_at_ground(play, firer, rc_site(play, bridge)->middles[part]);
    shot.kind = AT_PART;
    shot.target = bridge;
    shot.part = part;
    return shot;
}

/* Looks along a shot. False when no one can see the target. */
bool rc_sight(const Play *play, const Arms *arms, Shot *shot);

/* How one weapon bears on a shot. */
typedef struct Bearing {
    uint8_t need; /* on a D10, where 10 always hits; 0 when the weapon cannot take part */
    uint8_t cover;
    bool far, observed, special;
} Bearing;

/* Whether a weapon can do anything to what the shot is at. */
static inline bool rc_suits(const Play *play, const Shot *shot, const RcWeapon *weapon) {
    if (shot->kind == AT_GROUND) return weapon->smoke && weapon->shell; /* RC-SMOKE-1 */
    if (rc_profile(play, shot->firer)->smoke_only) return false;
    /* RC-VEH-3 */
    return rc_is_heavy_weapon(weapon) ||
           (shot->kind == AT_UNIT && rc_profile(play, shot->target)->armour == 0);
}

/* RC-FIRE-2; RC-BOAT-3: passengers fire unpenalised. */
static inline bool rc_fires_moving(const Troop *troop) {
    return troop->haste != STILL && troop->medium != AFLOAT;
}

/* For a shot that has been sighted. */
static inline __attribute__((always_inline)) Bearing rc_bear(const Play *play, const Shot *shot,
                                                             const RcWeapon *weapon) {
    const RcParams *params = rc_params(play);
    const RcCharts *charts = rc_charts(play);
    const Troop *troop = rc_troop(play, shot->firer);
    Bearing bearing = {0};
    bool spotted = shot->spotted && weapon->spotter != SPOTTER_NONE;
    if ((!shot->seen && !spotted) || !rc_suits(play, shot, weapon)) return bearing;

    /* RC-ART-2: the whole template must lie within range. */
    Dist margin = !weapon->shell            ? 0
                  : shot->kind == AT_GROUND ? params->smoke_width / 2
                                            : params->blast_radius;
    Dist range = spotted ? int_max(weapon->range, weapon->observed_range) : weapon->range;
    if (weapon->least_range > 0 && shot->distance - margin < weapon->least_range) return bearing;
    if (shot->distance + margin > range) {
        bearing.special = weapon->special_shells &&
                          rc_state(play)->shells[unit_side(play, shot->firer)] > 0 &&
                          shot->distance + margin <= range + params->special_range;
        if (!bearing.special) return bearing;
    }
    bearing.observed = range > weapon->range && shot->distance + margin > weapon->range;
    bearing.far = 2 * shot->distance > range;
    bearing.cover = (uint8_t)int_max(shot->ground, shot->smoke); /* RC-SMOKE-5 */
    /* RC-VEH-3: bullets strike a truck's passengers as if in the open. */
    if (!rc_is_heavy_weapon(weapon) && rc_is_vehicle(rc_profile(play, shot->target)))
        bearing.cover = shot->smoke;
    int need = charts->hit[troop->grade] + charts->cover_penalty[bearing.cover];
    if (bearing.far) need += params->long_range_penalty;
    if (rc_fires_moving(troop)) need += params->moved_penalty;
    if (troop->morale == JUMPY) need += params->jumpy_penalty;
    bearing.need = (uint8_t)int_min(need, D10); /* RC-FIRE-2 */
    return bearing;
}

/* Makes a sighted attack, nerve tests included. Returns whether anything was hit. */
bool rc_fire(Play *play, const Shot *shot);
/* One attack for `odds`. */
const char *rc_attack(Play *play, int attacker, int target, Attack *attack);
