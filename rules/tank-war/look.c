#include "rules/tank-war/look.h"

#include <stdlib.h>

enum {
    DRAWN =
        60, /* percent of the fire that could fall on a unit that does; its friends draw the rest */
    CONTESTING = 9 * INCH, /* an enemy this near its objective is worth half as much again */
    DOUBT = 4,             /* what seems out of sight counts this many times less */
};

/* An enemy's claim to be thought about: its concern, then its nearness, then its number. */
typedef uint64_t Claim;
enum { UNIT_BITS = 13, DISTANCE_BITS = 19, FARTHEST = (1 << DISTANCE_BITS) - 1 };
_Static_assert((SIDES * MOST_BLIPS) <= (1 << UNIT_BITS), "a claim holds any unit");
_Static_assert((MAX_BOARD_INCHES * INCH * 3 / 2) < FARTHEST, "a claim holds any distance");

/* The greatest claims, in order; 0 where there are too few. Unlike survey_open this prefers the
 * enemies that are in sight, since on these tables most are not, and so makes do with fewer. */
__attribute__((noinline)) static void pick_foes(const Look *look, const Side *enemy,
                                                const uint8_t *outlook, Claim picked[FOES]) {
    const Play *play = look->play;
    const Game *game = play->game;
    const Threat *threats = look->kit->threats;
    const Unit *unit = &play->units[enemy->first];
    const Crew *crew = tw_crew(play, enemy->first);
    const Kit *kit = tw_kit(game, enemy->first);
    Point from = look->origin.at;
    Claim best[FOES] = {0};
    for (int other = enemy->first, end = enemy->end; other < end; other++, unit++, crew++, kit++) {
        if (unit->status != UNIT_ON_BOARD) continue;
        uint32_t distance = (uint32_t)point_dist(unit->at, from);
        Claim claim = (uint32_t)threats[kit->pattern]
                          .concern[int_min((int)(distance / CONCERN_STEP), CONCERN_STEPS - 1)];
        claim >>= !glimpse_is_clear(outlook[crew->square]);
        claim = claim << (DISTANCE_BITS + UNIT_BITS) | (FARTHEST - distance) << UNIT_BITS |
                (uint32_t)other;
#pragma GCC unroll 3
        for (int i = 0; i < FOES; i++) {
            Claim held = best[i];
            best[i] = claim > held ? claim : held;
            claim = claim > held ? held : claim;
        }
    }
    memcpy(picked, best, sizeof best);
}

/* TW-ED2-6: a turret jammed to one side is taken to bear on both, until confirm_shot looks. */
static void train_mounts(Look *look) {
    const uint8_t *in_arc = look->kit->in_arc;
    unsigned turret = in_arc[ARC_TURRET];
    unsigned free = in_arc[ARC_ALL] | (look->crew->jammed ? 0 : turret);
    look->mounts[FACE_FRONT] = free | in_arc[ARC_FRONT];
    look->mounts[FACE_SIDE] = free;
    look->mounts[FACE_REAR] = free | in_arc[ARC_REAR];
    if (look->crew->jammed) look->mounts[abs(look->crew->jam) / (HALF_TURN / 2)] |= turret;
}

static void meet(const Look *restrict look, int other, Foe *restrict foe) {
    const Play *play = look->play;
    const Charts *charts = tw_charts(play->game);
    const Unit *unit = &play->units[other];
    const Kit *kit = &charts->kits[other];
    const Crew *crew = tw_crew(play, other);
    const Threat *threat = &look->kit->threats[kit->pattern];
    int32_t worth = tw_worth(play, other);
    if (look->intent.aim == AIM_REACH && (!kit->vehicle || !play->game->contested) &&
        point_within(unit->at, look->intent.toward, CONTESTING)) {
        worth += worth / 2;
    }
    bool done = look->final && crew->order != ORDER_NONE && crew->order != ORDER_AMBUSH;
    foe->unit = other;
    foe->at = unit->at;
    foe->square = crew->square;
    foe->kit = kit;
    foe->crew = crew;
    foe->front = &charts->wedges[unit->facing];
    foe->threat = threat;
    foe->reach = look->crew->form.punch ? threat->reach : NONE;
    foe->feared = crew->form.menace && !done ? threat->answer->reach : NONE;
    foe->worth = worth;
    foe->whole = worth * kit->men / unit->strength;
    foe->penalty = look->crew->form.penalty + (crew->order == ORDER_DOWN && !kit->vehicle);
    foe->cover = unit->cover;
    foe->penalties = charts->cover_penalties[crew->hidden];
    foe->hope = foe->shot = 0;
}

/* Takes stock of the foes from where the unit stands, and returns the danger from them. */
static unsigned size_up(Look *restrict look, int square, int cover, bool *restrict in_action) {
    const Game *game = look->play->game;
    const int *penalties = tw_cover_penalties(look->play, look->unit);
    const Side *enemy = &game->sides[side_other(unit_side(look->play, look->unit))];
    const uint8_t *outlook =
        tw_outlook(look->play, look->origin.at, square, enemy->first, enemy->end);
    const Wedge *front = &tw_charts(game)->wedges[look->origin.facing];
    Claim claims[FOES];
    bool bystander = look->kit->role == ROLE_TRANSPORT ? look->play->units[look->unit].riders == 0
                                                       : look->kit->staff;
    int most = bystander && !look->thorough ? 1 : FOES;
    pick_foes(look, enemy, outlook, claims);
    unsigned danger = 0;
    int count = 0;
    for (; count < most && claims[count]; count++) {
        Foe *foe = &look->foes[count];
        Dist distance = FARTHEST - (Dist)(claims[count] >> UNIT_BITS & FARTHEST);
        meet(look, (int)(claims[count] % (1 << UNIT_BITS)), foe);
        if (!look->prey && foe->threat->prey) look->prey = foe;
        Glimpse glimpse = outlook[foe->square];
        look->armed |= foe->reach > 0 && distance - look->kit->advance <= foe->reach;
        foe->seen = glimpse_is_clear(glimpse);
        foe->angle = (Angle){distance, FACE_FRONT, FACE_FRONT};
        if ((glimpse == GLIMPSE_BLOCKED && !look->thorough) ||
            (distance > foe->reach && distance > foe->feared))
            continue;
        Angle angle = foe->angle = look_angle(look, foe, look->origin.at, front, distance);
        foe->hope = look_shot(look, foe, angle, int_max(glimpse_their_cover(glimpse), foe->cover),
                              MOTION_STILL);
        if (!foe->seen) {
            foe->hope /= DOUBT;
            continue;
        }
        danger +=
            look_fear(look, foe, angle, penalties[int_max(cover, glimpse_own_cover(glimpse))]);
        *in_action |= distance <= foe->reach;
    }
    look->foe_count = count;
    return danger;
}

/* Whether the weapon that the unit counts on against a foe truly bears on it. */
static bool bears(const Look *look, const Foe *foe) {
    Arc arc = look->kit->mounts[tw_band(foe->threat->bands, foe->angle.distance)->mount].arc;
    return tw_arcs(look->play, look->unit, look->origin, foe->at) >> arc & 1;
}

/* Looks along the true line to the likeliest target, and to the next if that turns out blocked or
 * well covered; if thorough, to all. Only those that it has looked at keep a shot. */
static void confirm_shot(Look *look) {
    const Play *play = look->play;
    Point from = look->origin.at;
    for (;;) {
        Foe *foe = NULL;
        int32_t best = look->thorough ? 0 : 2 * look->shot;
        for (Foe *next = look->foes; next < look->foes + look->foe_count; next++) {
            if (next->hope <= best) continue;
            best = next->hope;
            foe = next;
        }
        if (!foe) break;
        foe->hope = 0;
        if ((look->crew->jammed && !bears(look, foe)) ||
            !tw_sees(play, from, foe->at, look->unit)) {
            continue;
        }
        if (foe->cover < COVER_HEAVY) foe->cover = tw_cover(play, from, foe->at);
        foe->shot = look_shot(look, foe, foe->angle, foe->cover, MOTION_STILL);
        look->shot = int_max(look->shot, foe->shot);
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
    look->armed = false;
    look->worth = tw_worth(play, unit);
    look->hazard = look->worth * look->kit->men / play->units[unit].strength * DRAWN / PERCENT;
    look->thorough = !play_is_scripted(play, unit_side(play, unit));
    look->leader = leader_of(play, unit);
    if (look->leader != NONE) look->leader_range = tw_leader_range(game, look->leader);
    look->prey = NULL;
    look->shot = 0;
    look->intent = intent_of(play, unit, origin.at);
    train_mounts(look);
    int square = standing ? look->crew->square : tw_square(game, unit, origin.at);
    int cover = standing ? play->units[unit].cover : table_cover(game, origin.at);
    bool in_action = false;
    unsigned danger = size_up(look, square, cover, &in_action);
    if (standing) confirm_shot(look);
    /* One that seems to have a shot, but has none, must move to find it. */
    tw_find_purpose(look, look->shot > 0 || (in_action && (!standing || look->kit->planted)));
    tw_rate_stand(look, cover, danger);
}

int tw_look_threat(const Look *look) {
    const Game *game = look->play->game;
    Point from = look->origin.at;
    if (!look->kit->fighting_vehicle && !look->kit->planted) return look->origin.facing;
    if (look->foe_count == 0) {
        return point_bearing(from, intent_enemy_ground(game, unit_side(look->play, look->unit)));
    }
    int64_t east = 0;
    int64_t north = 0;
    for (const Foe *foe = look->foes; foe < look->foes + look->foe_count; foe++) {
        int weight =
            foe->threat->pull * (foe->seen ? DOUBT : 1) * INCH / (foe->angle.distance / INCH + 1);
        east += (int64_t)(foe->at.x - from.x) * weight;
        north += (int64_t)(foe->at.y - from.y) * weight;
    }
    int64_t scale = (llabs(east) + llabs(north)) / (INCH * INCH) + 1;
    return point_bearing((Point){0, 0}, (Point){(Dist)(east / scale), (Dist)(north / scale)});
}

const Foe *tw_look_nearest(const Look *look) {
    const Foe *nearest = NULL;
    for (const Foe *foe = look->foes; foe < look->foes + look->foe_count; foe++) {
        if (!nearest || foe->angle.distance < nearest->angle.distance) nearest = foe;
    }
    return nearest;
}
