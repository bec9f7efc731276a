/* Whom a gunner picks when he has been given no target. */
#include "rules/tank-war/rules.h"
#include "sim/ai/shortlist.h"

/* He looks for this many before he gives up. */
enum { MOST_LOOKS = 3 };

/* What the best of some mounts could do to a target, were it in sight and in the open. */
static int32_t allure(const Play *play, int unit, int target, Stance stance, unsigned mounts) {
    const Kit *kit = tw_kit(play->game, unit);
    Pose pose = tw_pose(play, unit);
    Point at = play->units[target].at;
    Aspect aspect = {.distance = point_dist(pose.at, at),
                     .arcs = tw_arcs(play, unit, pose, at),
                     .motion = stance.motion,
                     .ambush = stance.ambush};
    int best = 0;
    for (; mounts; mounts &= mounts - 1) {
        int i = __builtin_ctz(mounts);
        const Mount *mount = &kit->mounts[i];
        if (!tw_bears(mount, &aspect)) continue;
        bool far = tw_is_far(mount, aspect.distance);
        int need = mount->indirect ? tw_ranging(play, unit, target)
                                   : tw_params(play->game)->hit_roll + far;
        Face face = tw_kit(play->game, target)->sided
                        ? tw_face(play->game, tw_pose(play, target), pose.at)
                        : FACE_FRONT;
        best = int_max(best, tw_threat(play->game, unit, target)->volleys[i].value[far][face] *
                                 tw_crew(play, unit)->armed[i] * tw_hit_chance(need));
    }
    return best == 0 ? 0 : 1 + int_scale(best, play->game->units[target].ability.worth, MILLE);
}

static bool is_among(int unit, const int *units, int count) {
    while (count > 0 && units[count - 1] != unit) count--;
    return count > 0;
}

int tw_best_target(const Play *play, int unit, Stance stance, unsigned allowed, const int *skip,
                   int skip_count) {
    const Game *game = play->game;
    const Unit *units = play->units;
    Point from = units[unit].at;
    Nearby marks;
    tw_marks_list(play, unit, allowed, &marks);
    if (marks.count == 0) return NONE;
    Shortlist likely;
    likely.most = MOST_LOOKS;
    likely.count = 0;
    for (int i = 0; i < marks.count; i++) {
        int target = marks.units[i];
        if (is_among(target, skip, skip_count)) continue;
        int32_t value =
            allure(play, unit, target, stance, tw_threat(game, unit, target)->useful & allowed);
        if (value == 0) continue;
        value = int_min(value / (1 + units[target].cover), INT32_MAX / LOTS);
        shortlist_add(&likely, target, value * LOTS + (int)tw_octet(play, target)->lot[0]);
    }
    for (int i = 0; i < likely.count; i++) {
        Point at = units[likely.units[i]].at;
        if (tw_sees(play, from, at, NONE) || tw_spotter_sees(play, unit, at))
            return likely.units[i];
    }
    return NONE;
}
