/* Who can shoot at whom: sight, arcs and target priority, figure by figure. */
#include "rules/east-ablaze/rules.h"

/* Aiming.blockers holds this many for each unit of the game, and starts afresh when it is full. */
enum { BLOCKER_ROOM = 4 };

size_t ea_aiming_size(int units) {
    return (size_t)units * (sizeof(Foe) + BLOCKER_ROOM * sizeof(int));
}

void ea_aiming_open(Aiming *aiming, const Play *play, int unit) {
    int side = unit_side(play, unit);
    const Side *enemies = &play->game->sides[side_other(side)];
    Foe *foes = play->scratch;
    Point from = play->units[unit].at;
    Dist spread = ea_troop(play, unit)->spread;
    Dist reach = ea_kit(play, unit)->reach;
    int count = 0;
    for (int enemy = enemies->first; enemy < enemies->end; enemy++) {
        if (!unit_on_board(play, enemy)) continue;
        Dist slack = spread + ea_troop(play, enemy)->spread;
        if (!point_within(from, play->units[enemy].at, reach + slack + 1)) continue;
        Dist least = point_dist(from, play->units[enemy].at) - slack;
        int at = count++;
        for (; at > 0 && foes[at - 1].least > least; at--) foes[at] = foes[at - 1];
        foes[at] =
            (Foe){.unit = enemy, .least = least, .first_blocker = NONE, .from = {NONE, NONE}};
    }
    *aiming = (Aiming){play, unit, count, 0, foes, (int *)(foes + play->game->unit_count)};
}

Foe *ea_aiming_find(const Aiming *aiming, int target) {
    for (int i = 0; i < aiming->count; i++) {
        if (aiming->foes[i].unit == target) return &aiming->foes[i];
    }
    return NULL;
}

bool ea_sees(const Play *play, Point a, Point b) {
    const Cloud *clouds = ea_clouds(play);
    for (int i = 0; i < ea_own(play)->cloud_count; i++) {
        if (disc_meets(clouds[i].disc, a, b)) return false; /* EA-OPT-6 */
    }
    return table_sees(play->game->board, &play->game->sight, a, b);
}

/* A line of fire, for testing many points against. */
typedef struct Ray {
    Point from;
    int64_t dx, dy, length, length2;
} Ray;

static Ray ray_between(Point a, Point b) {
    return (Ray){a, b.x - a.x, b.y - a.y, point_dist(a, b), point_dist2(a, b)};
}

/* Whether a point is within `width` of the line, and no more than `beyond` past its ends. */
static inline bool ray_passes(const Ray *ray, Point point, Dist width, Dist beyond) {
    int64_t x = point.x - ray->from.x;
    int64_t y = point.y - ray->from.y;
    int64_t across = x * ray->dy - y * ray->dx;
    int64_t limit = width * ray->length;
    if (across > limit || across < -limit) return false;
    int64_t along = x * ray->dx + y * ray->dy;
    return along > -beyond * ray->length && along < ray->length2 + beyond * ray->length;
}

/* EA-FIRE-1, EA-FIRE-5: other units block sight, but not unit-mates or individuals. */
static inline bool may_block(const Play *play, int other, int unit, int target, const Ray *ray,
                             Dist slack) {
    if (other == unit || other == target || !unit_on_board(play, other)) return false;
    Dist size = ea_troop(play, other)->spread + HULL;
    return ray_passes(ray, play->units[other].at, size + slack, size) &&
           other != play->units[unit].carrier;
}

static bool blocks(const Play *play, int other, const Ray *ray) {
    const Figure *figures = ea_figures(play, other);
    Dist girth = kit_girth(ea_kit(play, other));
    for (int i = 0, count = play->units[other].strength; i < count; i++) {
        if (ray_passes(ray, figures[i].at, girth, -BASE / 2)) return true;
    }
    return false;
}

bool ea_sees_past_units(const Play *play, int unit, int target, Point a, Point b) {
    if (!ea_sees(play, a, b)) return false;
    Ray ray = ray_between(a, b);
    for (EACH_BODY(play, 0, 1, other)) {
        if (may_block(play, *other, unit, target, &ray, 0) && blocks(play, *other, &ray))
            return false;
    }
    return true;
}

/* Lists the units that could come between any figure of the firer and any of the foe. */
static void list_blockers(Aiming *aiming, Foe *foe) {
    const Play *play = aiming->play;
    int units = play->game->unit_count;
    if (aiming->blockers_used + units > BLOCKER_ROOM * units) {
        for (int i = 0; i < aiming->count; i++) aiming->foes[i].first_blocker = NONE;
        aiming->blockers_used = 0;
    }
    Ray ray = ray_between(play->units[aiming->unit].at, play->units[foe->unit].at);
    Dist slack = int_max(ea_troop(play, aiming->unit)->spread, ea_troop(play, foe->unit)->spread);
    foe->first_blocker = aiming->blockers_used;
    for (EACH_BODY(play, 0, 1, other)) {
        if (may_block(play, *other, aiming->unit, foe->unit, &ray, slack))
            aiming->blockers[aiming->blockers_used++] = *other;
    }
    foe->blocker_count = aiming->blockers_used - foe->first_blocker;
}

static bool trace_line(Aiming *aiming, Foe *foe, Point a, Point b) {
    if (!ea_sees(aiming->play, a, b)) return false;
    if (foe->first_blocker == NONE) list_blockers(aiming, foe);
    if (foe->blocker_count == 0) return true;
    Ray ray = ray_between(a, b);
    for (int i = 0; i < foe->blocker_count; i++) {
        if (blocks(aiming->play, aiming->blockers[foe->first_blocker + i], &ray)) return false;
    }
    return true;
}

/* A crew's weapons all ask about the same line. */
static bool line_clear(Aiming *aiming, Foe *foe, Point a, Point b) {
    if (!point_equal(a, foe->from) || !point_equal(b, foe->to)) {
        foe->from = a;
        foe->to = b;
        foe->clear = trace_line(aiming, foe, a, b);
    }
    return foe->clear;
}

bool ea_friends_see(const Play *play, int unit, Point at) {
    const Side *side = &play->game->sides[unit_side(play, unit)];
    for (int friend = side->first; friend < side->end; friend ++) {
        if (friend == unit || !unit_on_board(play, friend) || ea_troop(play, friend)->routing)
            continue;
        if (ea_sees(play, play->units[friend].at, at)) return true;
    }
    return false;
}

/* EA-VEH-4 */
Face ea_face_struck(const Play *play, int target, Point from, int shot) {
    if (shot == SHOT_LOBBED) return FACE_TOP;
    const Unit *vehicle = &play->units[target];
    return point_in_arc(vehicle->at, vehicle->facing, ea_params(play)->front_arc, from) ? FACE_FRONT
                                                                                        : FACE_SIDE;
}

bool ea_aim(Aiming *aiming, const Shooter *shooter, Foe *foe, Dist within, Line *line) {
    const Play *play = aiming->play;
    const Weapon *weapon = shooter->weapon;
    const Kit *kit = ea_kit(play, foe->unit);
    Dist far = int_min(weapon->far, within - 1);
    /* EA-LEAD-3 */
    if (kit_is_individual(kit) && weapon->sniping == SNIPING_NONE)
        far = int_min(far, ea_params(play)->lone_figure_range);
    if (foe->least > far) return false;
    Dist spread = ea_troop(play, foe->unit)->spread;
    if (!point_within(shooter->at, play->units[foe->unit].at, far + spread + 1)) return false;
    /* EA-VEH-4 */
    if (kit->traits & ARMOUR && weapon->shot == SHOT_BULLET &&
        kit_armoured(kit, kit->lopsided ? ea_face_struck(play, foe->unit, shooter->at, SHOT_BULLET)
                                        : FACE_FRONT))
        return false;

    /* It tries the figure nearest to it, then the one in the middle of the unit. */
    const Figure *figures = ea_figures(play, foe->unit);
    int nearest = ea_figure_nearest(play, foe->unit, shooter->at);
    const Figure *figure = &figures[nearest];
    Dist range = point_dist(shooter->at, figure->at);
    if (range > far || range < weapon->least) return false;
    /* EA-VEH-3 */
    if (shooter->fixed && !point_in_arc(shooter->at, play->units[aiming->unit].facing,
                                        ea_params(play)->front_arc, figure->at))
        return false;
    bool seen = line_clear(aiming, foe, shooter->at, figure->at);
    if (!seen && nearest != 0 && point_within(shooter->at, figures->at, far) &&
        line_clear(aiming, foe, shooter->at, figures->at)) {
        seen = true;
        figure = figures;
        range = point_dist(shooter->at, figure->at);
    }
    if (!seen && !(weapon->shot == SHOT_LOBBED && ea_friends_see(play, aiming->unit, figure->at)))
        return false;
    *line = (Line){foe->unit, range, figure->ground, !seen};
    return true;
}

bool ea_aim_nearest(Aiming *aiming, const Shooter *shooter, int except, Dist within, Line *line) {
    bool found = false;
    for (Foe *foe = aiming->foes; foe < aiming->foes + aiming->count && foe->least < within;
         foe++) {
        if (foe->unit == except || ea_troop(aiming->play, foe->unit)->routing) continue;
        if (!ea_aim(aiming, shooter, foe, within, line)) continue;
        within = line->range;
        found = true;
    }
    return found;
}

bool ea_chooses_freely(const Play *play, int unit) {
    return ea_kit(play, unit)->grade <= ea_params(play)->free_choice_class ||
           ea_troop(play, unit)->leader != NONE;
}

int ea_choice_need(const Play *play, int unit) {
    const Kit *kit = ea_kit(play, unit);
    const Params *params = ea_params(play);
    bool nco =
        params->ncos && kit->traits & NCO && kit->grade > 2 && ea_figures_with(play, unit, NCO);
    return kit->grade - (nco ? params->nco_bonus : 0);
}
