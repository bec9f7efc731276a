/* An attack: the line of sight, and the dice to hit. */
#include "rules/river-crossing/fire.h"

#include <stdio.h>

#include "sim/core/blast.h"

static bool spotter_sees(const Play *play, int firer, const RcWeapon *weapon, Point at) {
    int eyes = rc_spotter(play, firer, weapon);
    return eyes != NONE && unit_on_board(play, eyes) && rc_troop(play, eyes)->morale != RUNNING &&
           table_sees(play->game->board, &play->game->sight, play->units[eyes].at, at);
}

/* Where the observer's sight serves for everything, the firer's own is tried only if that fails. */
bool rc_sight(const Play *play, const Arms *arms, Shot *shot) {
    const Game *game = play->game;
    Point from = play->units[shot->firer].at;
    shot->seen = !arms->observed && table_sees(game->board, &game->sight, from, shot->at);
    shot->spotted = false;
    for (int i = 0; arms->spotted && i < arms->count && !shot->spotted; i++) {
        const RcWeapon *weapon = arms->at[i].weapon;
        if (weapon->spotter != SPOTTER_NONE && (!shot->seen || weapon->observed_range > 0))
            shot->spotted = spotter_sees(play, shot->firer, weapon, shot->at);
    }
    if (arms->observed && !shot->spotted)
        shot->seen = table_sees(game->board, &game->sight, from, shot->at);
    if (!shot->seen && !shot->spotted) return false;
    if (shot->kind != AT_GROUND) shot->smoke = (uint8_t)rc_smoke_cover(play, from, shot->at);
    return true;
}

static __attribute__((cold)) void log_roll(Play *play, const Shot *shot, const Arm *arm,
                                           const Bearing *bearing, int hits) {
    static const char *const covers[] = {"", ", soft cover", ", hard cover"};
    const Troop *troop = rc_troop(play, shot->firer);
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
             bearing->need, rc_grade_name(troop->grade), bearing->far ? ", long range" : "",
             rc_fires_moving(troop) ? ", moved" : "", troop->morale == JUMPY ? ", Jumpy" : "",
             covers[bearing->cover], shot->smoke > shot->ground ? " from smoke" : "",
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

static bool fire_arm(Play *play, const Shot *shot, const Arm *arm, const Bearing *bearing) {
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
    const Arms *arms = rc_arms(play, shot->firer);
    bool hit = false;
    play_use(play, RC_FIRE_2);
    note_cover(play, shot);
    unit_reveal(play, shot->firer);
    for (int i = 0; i < arms->count && unit_on_board(play, shot->firer); i++) {
        if (shot->kind == AT_UNIT && !unit_on_board(play, shot->target)) break;
        Bearing bearing = rc_bear(play, shot, arms->at[i].weapon);
        if (bearing.need == 0) continue;
        hit |= fire_arm(play, shot, &arms->at[i], &bearing);
        if (shot->kind == AT_GROUND) return hit;
    }
    rc_test_struck(play, shot->firer);
    events_trigger(play, ON_FIRED_ON, side_other(unit_side(play, shot->firer)));
    return hit;
}

const char *rc_attack(Play *play, int attacker, int target, Attack *attack) {
    const Arms *arms = rc_arms(play, attacker);
    Shot shot = rc_shot_at_unit(play, attacker, target);
    if (!rc_can_fire(play, attacker, STILL)) return "swimmers cannot fire (RC-SWIM-2)";
    if (!rc_sight(play, arms, &shot)) return "the target is out of sight (RC-FIRE-3)";
    bool suited = false;
    bool bears = false;
    for (int i = 0; i < arms->count; i++) {
        suited |= rc_suits(play, &shot, arms->at[i].weapon);
        bears |= rc_bear(play, &shot, arms->at[i].weapon).need > 0;
    }
    if (!suited) return "it has no weapon that can harm the target (RC-VEH-3)";
    if (!bears) return "the target is out of range (RC-FIRE-1, RC-ART-2)";
    attack->hit = rc_fire(play, &shot);
    attack->pinned = unit_alive(play, target) && rc_troop(play, target)->morale != STEADY;
    return NULL;
}
