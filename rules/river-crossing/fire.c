/* Shooting: what a unit has, what it can see and reach, and the dice to hit. */
#include <stdio.h>

#include "rules/river-crossing/rules.h"
#include "sim/core/blast.h"

static void arm(const Game *game, Arms *arms, int index, int count) {
    if (index == NONE || count <= 0) return;
    const RcWeapon *weapon = rc_weapon(game, index);
    arms->at[arms->count++] = (struct Arm){weapon, index, count * weapon->dice};
}

/* RC-ORG-5: special weapons are lost last. */
Arms rc_arms_of(const Game *game, const RcProfile *profile, int strength, unsigned lost) {
    Arms arms;
    arms.count = 0;
    int served = profile->weapons.count;
    if (!rc_is_vehicle(profile)) served = int_min(served, strength);
    for (int w = 0; w < served; w++) arm(game, &arms, profile->weapons.at[w], !(lost >> w & 1));
    arm(game, &arms, profile->small_arms, strength - served);
    return arms;
}

Arms rc_arms(const Play *play, int unit) {
    const Troop *troop = rc_troop(play, unit);
    int strength = play->units[unit].strength;
    if (!troop->pistols)
        return rc_arms_of(play->game, rc_profile(play, unit), strength, troop->weapons_lost);
    Arms arms = {0};
    arm(play->game, &arms, rc_params(play)->swimmer_weapon, strength); /* RC-SWIM-1 */
    return arms;
}

Dist rc_reach(const Play *play, int unit) {
    const Post *post = rc_post(play, unit);
    bool special = post->special_shells && rc_state(play)->shells[unit_side(play, unit)] > 0;
    return post->reach + special * rc_params(play)->special_range;
}

bool rc_can_fire(const Play *play, int unit, Haste haste) {
    const Troop *troop = rc_troop(play, unit);
    if (troop->morale > JUMPY || troop->medium == SWIMMING || haste == HURRIED) return false;
    /* RC-MOVE-2: crewed weapons move or fire; RC-BOAT-3: but not in a boat. */
    return haste == STILL || troop->medium == AFLOAT || troop->pistols ||
           rc_profile(play, unit)->move > 0;
}

Shot rc_shot_at_unit(const Play *play, int firer, int target) {
    return (Shot){firer, AT_UNIT, target, .at = play->units[target].at,
                  .ground = rc_troop(play, target)->cover};
}

Shot rc_shot_at_part(const Play *play, int firer, int bridge, int part) {
    const Site *site = rc_site(play, bridge);
    return (Shot){firer, AT_PART, bridge, part,
                  .at = rc_site_point(site, rc_part_middle(play, site, part))};
}

Shot rc_shot_at_ground(int firer, Point at) { return (Shot){firer, AT_GROUND, NONE, .at = at}; }

/* RC-ART-3: a gun's observer, or a mortar's HQ. */
int rc_spotter(const Play *play, int firer, const RcWeapon *weapon) {
    if (weapon->spotter == SPOTTER_NONE) return NONE;
    return weapon->spotter == SPOTTER_HQ ? rc_post(play, firer)->hq
                                         : play->game->units[firer].attendant;
}

static bool spotter_sees(const Play *play, int firer, const RcWeapon *weapon, Point at) {
    int eyes = rc_spotter(play, firer, weapon);
    return eyes != NONE && unit_on_board(play, eyes) && rc_troop(play, eyes)->morale != RUNNING &&
           table_sees(play->game->board, &play->game->sight, play->units[eyes].at, at);
}

bool rc_sight(const Play *play, const Arms *arms, Shot *shot) {
    Point from = play->units[shot->firer].at;
    shot->distance = point_dist(from, shot->at);
    shot->seen = table_sees(play->game->board, &play->game->sight, from, shot->at);
    shot->spotted = false;
    for (int i = 0; i < arms->count && !shot->spotted; i++) {
        const RcWeapon *weapon = arms->at[i].weapon;
        if (weapon->spotter != SPOTTER_NONE && (!shot->seen || weapon->observed_range > 0))
            shot->spotted = spotter_sees(play, shot->firer, weapon, shot->at);
    }
    if (!shot->seen && !shot->spotted) return false;
    if (shot->kind != AT_GROUND) shot->smoke = rc_smoke_cover(play, from, shot->at);
    return true;
}

/* Whether a weapon can do anything to what the shot is at. */
static bool suits(const Play *play, const Shot *shot, const RcWeapon *weapon) {
    if (shot->kind == AT_GROUND) return weapon->smoke && weapon->shell; /* RC-SMOKE-1 */
    if (rc_profile(play, shot->firer)->smoke_only) return false;
    if (weapon->shell || weapon->penetration > 0) return true;
    /* RC-VEH-3 */
    return shot->kind == AT_UNIT && rc_profile(play, shot->target)->armour == 0;
}

Bearing rc_bear(const Play *play, const Shot *shot, const RcWeapon *weapon) {
    const RcParams *params = rc_params(play);
    const RcCharts *charts = rc_charts(play);
    const Troop *troop = rc_troop(play, shot->firer);
    Bearing bearing = {0};
    bool spotted = shot->spotted && weapon->spotter != SPOTTER_NONE;
    if ((!shot->seen && !spotted) || !suits(play, shot, weapon)) return bearing;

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
    bearing.moved = troop->haste != STILL && troop->medium != AFLOAT;
    bearing.jumpy = troop->morale == JUMPY;
    bearing.cover = int_max(shot->ground, shot->smoke); /* RC-SMOKE-5 */
    /* RC-VEH-3: bullets strike a truck's passengers as if in the open. */
    if (!weapon->shell && weapon->penetration == 0 && rc_is_vehicle(rc_profile(play, shot->target)))
        bearing.cover = shot->smoke;
    int need = charts->hit[troop->grade] + bearing.far * params->long_range_penalty +
               bearing.moved * params->moved_penalty + bearing.jumpy * params->jumpy_penalty +
               charts->cover_penalty[bearing.cover];
    bearing.need = int_min(need, D10); /* RC-FIRE-2 */
    return bearing;
}

static void log_roll(Play *play, const Shot *shot, const struct Arm *arm, const Bearing *bearing,
                     int hits) {
    static const char *const covers[] = {"", ", soft cover", ", hard cover"};
    char target[128];
    if (shot->kind == AT_UNIT) {
        snprintf(target, sizeof target, "on %s", unit_name(play, shot->target));
    } else if (shot->kind == AT_PART) {
        snprintf(target, sizeof target, "on %s of bridge %d", rc_part_name(play, shot->part).text,
                 shot->target + 1);
    } else {
        snprintf(target, sizeof target, "with smoke on %s", game_point(play->game, shot->at).text);
    }
    LOG_FIRE(play, RC_FIRE_2, shot->firer, shot->at,
             "fires %s %s at %.1f\": needs %d (%s%s%s%s%s%s%s), %d of %d hit",
             play->game->catalogs[0].names[arm->index], target, dist_inches(shot->distance),
             bearing->need, rc_grade_name(rc_troop(play, shot->firer)->grade),
             bearing->far ? ", long range" : "", bearing->moved ? ", moved" : "",
             bearing->jumpy ? ", Jumpy" : "", covers[bearing->cover],
             shot->smoke > shot->ground ? " from smoke" : "",
             !shot->seen || bearing->observed ? ", observed" : "", hits, arm->dice);
}

/* RC-SHELL-1: the other side may fire it back from next turn. */
static void spend_special(Play *play, int firer) {
    RcState *state = rc_state(play);
    int side = unit_side(play, firer);
    state->shells[side]--;
    state->shells_handed[side_other(side)]++;
    rc_count(play, SPECIAL_SHELLS_FIRED, 1);
    if (state->shells_unfired[side] > 0) {
        state->shells_unfired[side]--;
        RULE(play, RC_SHELL_2, firer, "loads a special shell from the stock");
    } else {
        rc_count(play, SHELLS_FIRED_BACK, 1);
        RULE(play, RC_SHELL_1, firer, "loads a special shell to fire it back");
    }
}

/* RC-ART-3. Returns whether the burst caught the point aimed at. */
static bool land_shell(Play *play, const Shot *shot, const RcWeapon *weapon, bool hit) {
    Point at = shot->at;
    play_use(play, RC_ART_2);
    play_use(play, RC_ART_3);
    if (!hit) {
        int inches = play_roll(play, rc_params(play)->scatter_die);
        at = blast_scatter(play, at, inches * INCH);
        LOG(play, RC_ART_3, shot->firer, "sees its shell scatter %d\" to %s", inches,
            game_point(play->game, at).text);
    }
    if (shot->kind == AT_GROUND)
        rc_add_smoke(play, at, shot->firer);
    else
        rc_burst(play, at, weapon->penetration, shot->firer);
    return point_within(at, shot->at, rc_params(play)->blast_radius);
}

static bool fire_arm(Play *play, const Shot *shot, const struct Arm *arm, const Bearing *bearing) {
    const RcWeapon *weapon = arm->weapon;
    int hits = 0;
    int tens = 0;
    if (bearing->special) spend_special(play, shot->firer);
    if (bearing->observed) play_use(play, RC_ART_1);
    if (bearing->observed || !shot->seen) play_deed(play, rc_spotter(play, shot->firer, weapon));
    for (int d = 0; d < arm->dice; d++) {
        int face = play_roll(play, D10);
        hits += face >= bearing->need;
        tens += face == D10;
    }
    if (play->log) log_roll(play, shot, arm, bearing, hits);
    if (weapon->shell) {
        bool caught = false;
        for (int d = 0; d < arm->dice; d++) caught |= land_shell(play, shot, weapon, d < hits);
        return caught;
    }
    if (weapon->penetration == 0) {
        rc_small_arms_hits(play, shot->target, hits, tens, shot->firer);
        return hits > 0;
    }
    for (int h = 0; h < hits; h++) {
        if (shot->kind == AT_UNIT)
            rc_heavy_hit(play, shot->target, weapon->penetration, shot->firer);
        else if (rc_part_stands(play, shot->target, shot->part))
            rc_hit_parts(play, shot->target, 1U << shot->part, weapon->penetration, shot->firer);
    }
    return hits > 0;
}

static void note_cover(Play *play, const Shot *shot) {
    if (shot->smoke > shot->ground) {
        rc_count(play, SHOTS_THROUGH_SMOKE, 1);
        play_use(play, RC_SMOKE_4);
    } else if (shot->ground != COVER_NONE) {
        bool swims = rc_troop(play, shot->target)->medium == SWIMMING;
        play_use(play, swims ? RC_SWIM_2 : RC_FIRE_3);
    }
    if (shot->smoke != COVER_NONE && shot->ground != COVER_NONE) play_use(play, RC_SMOKE_5);
}

bool rc_fire(Play *play, const Shot *shot) {
    Arms arms = rc_arms(play, shot->firer);
    bool hit = false;
    play_use(play, RC_FIRE_2);
    note_cover(play, shot);
    unit_reveal(play, shot->firer);
    for (int i = 0; i < arms.count && unit_on_board(play, shot->firer); i++) {
        if (shot->kind == AT_UNIT && !unit_on_board(play, shot->target)) break;
        Bearing bearing = rc_bear(play, shot, arms.at[i].weapon);
        if (bearing.need == 0) continue;
        hit |= fire_arm(play, shot, &arms.at[i], &bearing);
        if (shot->kind == AT_GROUND) return hit;
    }
    rc_test_struck(play, shot->firer);
    events_trigger(play, ON_FIRED_ON, side_other(unit_side(play, shot->firer)));
    return hit;
}

const char *rc_attack(Play *play, int attacker, int target, Attack *attack) {
    Arms arms = rc_arms(play, attacker);
    Shot shot = rc_shot_at_unit(play, attacker, target);
    if (!rc_can_fire(play, attacker, STILL)) return "swimmers cannot fire (RC-SWIM-2)";
    if (!rc_sight(play, &arms, &shot)) return "the target is out of sight (RC-FIRE-3)";
    bool suited = false;
    bool bears = false;
    for (int i = 0; i < arms.count; i++) {
        suited |= suits(play, &shot, arms.at[i].weapon);
        bears |= rc_bear(play, &shot, arms.at[i].weapon).need > 0;
    }
    if (!suited) return "it has no weapon that can harm the target (RC-VEH-3)";
    if (!bears) return "the target is out of range (RC-FIRE-1, RC-ART-2)";
    attack->hit = rc_fire(play, &shot);
    attack->pinned = unit_alive(play, target) && rc_troop(play, target)->morale != STEADY;
    return NULL;
}
