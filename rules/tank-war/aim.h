/* Sight, arcs and the roll to hit: one reckoning for the dice and for the agents' estimates. */
#pragma once

#include "rules/tank-war/hulls.h"
#include "rules/tank-war/octets.h"

/* Where a unit is, or would be. */
typedef struct Pose {
    Point at;
    int facing;
} Pose;

/* All that bears on one unit's shot at another. */
typedef struct Aspect {
    Dist distance;
    Face face;     /* of the target */
    unsigned arcs; /* a bit for each Arc of the firer that covers the target */
    Motion motion;
    int pins;
    int cover;  /* its penalty */
    int ranged; /* the roll that indirect fire needs */
    bool inexperienced, last_man, down, small;
    bool ambush;
    bool blind; /* only a spotter sees the target */
} Aspect;

/* The modifiers of a roll in words, for the log. */
typedef struct Reasons {
    char text[200];
} Reasons;

void tw_reason_add(Reasons *reasons, int modifier, const char *why);

static inline Pose tw_pose(const Play *play, int unit) {
    return (Pose){play->units[unit].at, play->units[unit].facing};
}

/* The face of a unit with this front arc that a line out from its centre leaves by. The very edge
 * of the rear arc is taken for the side. */
static inline Face tw_face_along(const Wedge *front, int64_t x, int64_t y) {
    return (Face)((front->left_x * x + front->left_y * y < 0) +
                  (front->right_x * x + front->right_y * y < 0));
}

/* Which of a unit's faces fire from `from` strikes. */
static inline Face tw_face(const Game *game, Pose target, Point from) {
    const Wedge *front = &tw_charts(game)->wedges[target.facing];
    Point line = point_sub(from, target.at);
    Face face = tw_face_along(front, line.x, line.y);
    return face == FACE_SIDE && tw_face_along(front, -line.x, -line.y) == FACE_FRONT ? FACE_REAR
                                                                                     : face;
}

/* TW-MOV-5: whether terrain, vehicles and wrecks leave a line clear. `mover` (or NONE) is not in
 * the way, wherever it stands now. */
static inline bool tw_sees(const Play *play, Point a, Point b, int mover) {
    return table_sees(play->game->board, &play->game->sight, a, b) &&
           !tw_hull_between(play, a, b, mover);
}

/* TW-HE-4: whether a unit has a spotter who sees a point. */
bool tw_spotter_sees(const Play *play, int unit, Point at);
/* The cover of a target at `at` against fire from `from`. */
int tw_cover(const Play *play, Point from, Point at);

/* The penalties to hit a unit, by its cover. */
static inline const int *tw_cover_penalties(const Play *play, int target) {
    return tw_charts(play->game)->cover_penalties[tw_crew(play, target)->hidden];
}

/* Whether a point is inside a building that still stands. */
bool tw_indoors(const Play *play, Point at);

/* The arcs of a unit that cover `to`. */
static inline unsigned tw_arcs(const Play *play, int unit, Pose pose, Point to) {
    static const uint8_t by_face[] = {1U << ARC_FRONT, 0, 1U << ARC_REAR};
    const Crew *crew = tw_crew(play, unit);
    if (!tw_kit(play->game, unit)->sided) return 1U << ARC_ALL;
    unsigned arcs = 1U << ARC_ALL | by_face[tw_face(play->game, pose, to)];
    if (!crew->jammed) return arcs | 1U << ARC_TURRET;
    pose.facing = tw_bearing(pose.facing + crew->jam); /* TW-ED2-6 */
    return tw_face(play->game, pose, to) == FACE_FRONT ? arcs | 1U << ARC_TURRET : arcs;
}

/* TW-HE-4: the roll that a unit's indirect fire on a target needs now. */
static inline int tw_ranging(const Play *play, int unit, int target) {
    const Crew *crew = tw_crew(play, unit);
    return crew->ranged_target == target && point_equal(crew->ranged_at, play->units[target].at)
               ? crew->ranged_need
               : tw_params(play->game)->indirect_roll;
}

/* The whole aspect for a shot at a target that is, or would be, at `at`, along a clear line. */
void tw_aspect_along(const Play *play, int unit, int target, Point at, int cover, Aspect *aspect);
/* The whole aspect for a shot from where the two stand. False if no one sees the target. */
bool tw_aspect_now(const Play *play, int unit, int target, Aspect *aspect);

static inline bool tw_is_far(const Mount *mount, Dist distance) {
    return 2 * distance > mount->range;
}

/* Whether a weapon may fire at all. */
static inline bool tw_bears(const Mount *mount, const Aspect *aspect) {
    return aspect->distance <= mount->range && aspect->distance >= mount->least &&
           (aspect->arcs >> mount->arc & 1) && aspect->motion <= mount->most_motion &&
           (mount->indirect ? !aspect->ambush : !aspect->blind);
}

enum { ALWAYS_HITS = -99, LEAST_ROLL = 2 };

/* TW-HIT-2: the roll to hit, which may be off the die either way. `reasons` may be NULL. */
static inline int tw_need(const Params *params, const Mount *mount, const Aspect *aspect,
                          Reasons *reasons) {
    if (mount->indirect) return aspect->ranged; /* TW-HE-4 */
    bool second = params->edition == 2;
    bool flame = mount->flame_dice > 0;
    bool sniper = mount->traits & WEAPON_SNIPER;
    if (flame && !second) return ALWAYS_HITS; /* TW-WPN-8 */
    int need = params->hit_roll;
#define MODIFY(when, penalty, why)                                                                 \
    if (when) {                                                                                    \
        need += (penalty);                                                                         \
        if (reasons) tw_reason_add(reasons, -(penalty), why);                                      \
    }
    MODIFY(aspect->pins, aspect->pins * params->pin_penalty, "pins")
    MODIFY(aspect->last_man && (mount->traits & WEAPON_TEAM), params->last_man_penalty, "no loader")
    MODIFY(sniper, -params->sniper_bonus, "sniper") /* TW-WPN-10 */
    if (sniper && second) return need;              /* TW-ED2-5 */
    MODIFY(aspect->distance <= params->point_blank, -params->point_blank_bonus, "point blank")
    MODIFY(tw_is_far(mount, aspect->distance), params->long_range_penalty, "long range")
    MODIFY(aspect->inexperienced, params->inexperienced_penalty, "inexperienced")
    MODIFY(aspect->motion != MOTION_STILL && !mount->steady, params->moving_penalty, "moved")
    MODIFY((mount->traits & WEAPON_SHAPED) && !second, params->shaped_penalty, "shaped charge")
    MODIFY(aspect->small, params->small_unit_penalty, "small unit")
    if (flame) return need;
    MODIFY(aspect->down, second ? params->down_penalty_2e : params->down_penalty, "Down")
    MODIFY(aspect->cover && !sniper, aspect->cover, "cover")
#undef MODIFY
    return need;
}

/* TW-HIT-3: the chance of that roll, in 36ths. */
static inline int tw_hit_chance(int need) {
    if (need == ALWAYS_HITS) return D6 * D6;
    return need > D6 ? 1 : (D6 + 1 - int_max(need, LEAST_ROLL)) * D6;
}

/* Thousandths of the target that the mounts in `allowed` can be expected to destroy, pins counted
 * in. Adds to `*chosen`, unless it is NULL, the mounts that would do it. */
int tw_expect(const Play *play, int unit, int target, const Aspect *aspect, unsigned allowed,
              unsigned *chosen);
/* What a unit's passengers, and any marker, add to the worth of destroying it. */
int32_t tw_cargo_worth(const Play *play, int unit);

static inline int32_t tw_worth(const Play *play, int unit) {
    bool laden = play->units[unit].riders > 0 || tw_battle(play)->marker_bearer == unit;
    return unit_worth(play, unit) + (laden ? tw_cargo_worth(play, unit) : 0);
}

/* What thousandths of a unit at full strength come to, when what is left of it is `worth`. */
static inline int32_t tw_share_worth(const Play *play, int unit, int32_t worth, int share) {
    int men = play->game->units[unit].ability.strength;
    return int_scale(worth, int_min(share * men / play->units[unit].strength, MILLE), MILLE);
}
/* tw_expect for all mounts, in worth. */
int32_t tw_expect_worth(const Play *play, int unit, int target, const Aspect *aspect);

enum { ALL_MOUNTS = (1 << MAX_MOUNTS) - 1 };
