#include "rules/tank-war/look.h"

#include <stdlib.h>

/* Percent of the fire that could fall on a unit that does; its friends draw the rest. */
enum { DRAWN = 60 };

/* TW-ED2-6: a turret jammed to one side is taken to bear on both, until confirm_shots looks. */
static void train_mounts(Look *look) {
    const uint8_t *in_arc = look->kit->in_arc;
    int turret = in_arc[ARC_TURRET];
    int free = in_arc[ARC_ALL] | (look->crew->jammed ? 0 : turret);
    look->mounts[FACE_FRONT] = free | in_arc[ARC_FRONT];
    look->mounts[FACE_SIDE] = free;
    look->mounts[FACE_REAR] = free | in_arc[ARC_REAR];
    if (look->crew->jammed) look->mounts[abs(look->crew->jam) / (HALF_TURN / 2)] |= turret;
    for (int face = 0; look->crew->dry && face < FACE_TOP; face++)
        look->mounts[face] &= ~look->crew->dry;
}

/* One that is thorough thinks of any assault that it might reach, along a road and into contact. */
static Dist lunge_of(const Look *look) {
    const Params *params = tw_params(look->play->game);
    if (!look->thorough || look->kit->lunge == 0) return look->kit->lunge;
    return look->kit->run * params->road_percent / PERCENT + 2 * (params->vehicle_radius + INCH);
}

/* Whether a gauge may promise a shot that the unit does not have: for a jammed turret, a least
 * range within a band, or a weapon lost with its man. */
static bool is_overrated(const Look *look) {
    return look->crew->jammed || look->kit->mounts[0].least > 0 || look->crew->form.punch < PERCENT;
}

/* Whether a weapon that could hurt an enemy truly bears on it. */
static bool bears(const Look *look, int target) {
    const Play *play = look->play;
    Point at = play->units[target].at;
    Aspect aspect = {.distance = point_dist(look->origin.at, at),
                     .arcs = tw_arcs(play, look->unit, look->origin, at)};
    for (unsigned left = tw_threat(play->game, look->unit, target)->useful; left;
         left &= left - 1) {
        int i = __builtin_ctz(left);
        if (look->crew->armed[i] && tw_bears(&look->kit->mounts[i], &aspect)) return true;
    }
    return false;
}

/* Looks along the true line to the likeliest target, and to the next if that turns out blocked; if
 * thorough, to more. */
static void confirm_shots(Look *look) {
    const Play *play = look->play;
    for (int looks = look->thorough ? THOROUGH_FOES : FOES; looks > 0; looks--) {
        Shot shot = tw_foes_next(look);
        if (shot.worth == 0) return;
        if ((is_overrated(look) && !bears(look, shot.target)) ||
            !tw_sees(play, look->origin.at, play->units[shot.target].at, look->unit)) {
            continue;
        }
        look->shots[look->shot_count++] = shot;
        look->shot = int_max(look->shot, shot.worth);
        if (!look->thorough) return;
    }
}

/* Its platoon's Command Vehicle or its side's first officer, if on the table; else NONE. */
static int leader_of(const Play *play, int unit) {
    const Charts *charts = tw_charts(play->game);
    const Kit *kit = tw_kit(play->game, unit);
    const Roster *roster =
        &(kit->armoured ? charts->vehicles : charts->officers)[unit_side(play, unit)];
    for (int i = 0; i < roster->count; i++) {
        int leader = roster->at[i];
        if (kit->armoured &&
            (!tw_crew(play, leader)->command || charts->kits[leader].platoon != kit->platoon))
            continue;
        if (unit_on_board(play, leader)) return leader == unit ? NONE : leader;
    }
    return NONE;
}

void tw_look_open(Look *look, const Play *play, int unit) {
    const Game *game = play->game;
    bool standing = unit_on_board(play, unit);
    Pose origin = standing ? tw_pose(play, unit) : tw_origin(play, unit);
    look->play = play;
    look->unit = unit;
    look->kit = tw_kit(game, unit);
    look->crew = tw_crew(play, unit);
    look->origin = origin;
    look->standing = standing;
    look->final = play->state->turn >= game->max_turns;
    look->worth = tw_worth(play, unit);
    look->hazard = (float)look->worth * tw_octet(play, unit)->frailty[0] * (DRAWN / 100.0F);
    look->punch = (float)look->crew->form.punch / PERCENT;
    look->thorough = !play_is_scripted(play, unit_side(play, unit));
    look->leader = leader_of(play, unit);
    if (look->leader != NONE) look->leader_range = tw_leader_range(game, look->leader);
    int enemy = side_other(unit_side(play, unit));
    look->enemy = &game->sides[enemy];
    look->blips = play->blips[enemy];
    look->blips_end = play->blips[enemy + 1];
    look->octets = tw_octets(play, enemy);
    look->lunge = lunge_of(look);
    look->prey = NONE;
    look->shot = look->shot_count = 0;
    look->walker = play->units[unit].riders > 0 ? unit_next_rider(play, unit, NONE) : unit;
    intent_open(&look->intent, play, look->walker, origin.at);
    train_mounts(look);
    int square = standing ? look->crew->square : tw_square(game, unit, origin.at);
    int cover = standing ? play->units[unit].cover : table_cover(game, origin.at);
    int32_t risk = tw_foes_open(look, square, cover);
    if (standing && look->armed) confirm_shots(look);
    /* One that seems to have a shot, but has none, must move to find it. */
    tw_find_purpose(look, look->shot > 0 || (look->engaged && (!standing || look->kit->planted)));
    tw_rate_stand(look, cover, risk);
}

int tw_look_threat(const Look *look) {
    if (!look->kit->fighting_vehicle && !look->kit->planted) return look->origin.facing;
    int side = unit_side(look->play, look->unit);
    return look->play->state->on_board[side_other(side)] > 0
               ? point_bearing((Point){0, 0}, tw_foes_pull(look))
               : point_bearing(look->origin.at, intent_enemy_ground(look->play->game, side));
}

int tw_look_prey(const Look *look) {
    if (look->prey != NONE) return look->prey;
    tw_foes_claim(look, SIFT_PREY);
    return tw_foes_next(look).target;
}
