#include "rules/tank-war/aim.h"

void tw_reason_add(Reasons *reasons, int modifier, const char *why) {
    size_t used = strlen(reasons->text);
    snprintf(reasons->text + used, sizeof reasons->text - used, ", %s %+d", why, modifier);
}

int tw_cover(const Play *play, Point from, Point at) {
    const Game *game = play->game;
    TerrainMask covering =
        (game->cover[COVER_LIGHT] | game->cover[COVER_HEAVY]) & game->board->present;
    if (!covering) return COVER_NONE;
    Dist own = int_min(tw_params(game)->own_cover_range, point_dist(from, at));
    TerrainMask found = table_crossed(game->board, point_toward(from, at, own), at, covering);
    TerrainMask areas = found & ~tw_charts(game)->going[GOING_OBSTACLE];
    /* The wood or ruin that the firer stands in shelters only a target that is in one too. */
    if (areas &= areas ? table_terrain_at(game->board, from) : 0) {
        found &= ~areas | table_terrain_at(game->board, at);
    }
    return found & game->cover[COVER_HEAVY] ? COVER_HEAVY : found ? COVER_LIGHT : COVER_NONE;
}

bool tw_indoors(const Play *play, Point at) {
    const Game *game = play->game;
    TerrainMask buildings = tw_charts(game)->going[GOING_BUILDING] & game->board->present;
    if (!buildings || !(table_terrain_at(game->board, at) & buildings)) return false;
    for (int unit = 0; tw_battle(play)->rubble_count > 0 && unit < game->unit_count; unit++) {
        if (tw_crew(play, unit)->rubble &&
            point_within(play->units[unit].at, at, tw_params(game)->collapse_radius)) {
            return false;
        }
    }
    return true;
}

/* TW-HE-4 */
bool tw_spotter_sees(const Play *play, int unit, Point at) {
    int spotter = play->game->units[unit].attendant;
    return spotter != NONE && tw_kit(play->game, unit)->quality != INEXPERIENCED &&
           unit_on_board(play, spotter) && tw_sees(play, play->units[spotter].at, at, NONE);
}

void tw_aspect_along(const Play *play, int unit, int target, Point at, int cover,
                     Aspect *restrict aspect) {
    const Game *game = play->game;
    const Kit *other = tw_kit(game, target);
    const Crew *crew = tw_crew(play, unit);
    Pose from = tw_pose(play, unit);
    *aspect = (Aspect){
        .distance = point_dist(from.at, at),
        .face = other->sided ? tw_face(game, (Pose){at, play->units[target].facing}, from.at)
                             : FACE_FRONT,
        .arcs = tw_arcs(play, unit, from, at),
        .pins = crew->pins,
        .cover = tw_cover_penalties(play, target)[cover],
        .ranged = tw_ranging(play, unit, target),
        .inexperienced = tw_kit(game, unit)->quality == INEXPERIENCED,
        .last_man = crew->short_handed,
        .down = !other->vehicle && tw_crew(play, target)->order == ORDER_DOWN,
        .small = other->infantry && play->units[target].strength <= tw_params(game)->small_unit_men,
    };
}

bool tw_aspect_now(const Play *play, int unit, int target, Aspect *aspect) {
    Point from = play->units[unit].at;
    Point to = play->units[target].at;
    bool blind = !tw_sees(play, from, to, NONE);
    if (blind && !tw_spotter_sees(play, unit, to)) return false;
    tw_aspect_along(play, unit, target, to, tw_cover(play, from, to), aspect);
    aspect->blind = blind;
    return true;
}

int tw_expect(const Play *play, int unit, int target, const Aspect *aspect, unsigned allowed,
              unsigned *chosen) {
    const Threat *threat = tw_threat(play->game, unit, target);
    const Mount *mounts = tw_kit(play->game, unit)->mounts;
    const uint8_t *armed = tw_crew(play, unit)->armed;
    int total = 0;
    int best = 0; /* within a group of mounts that exclude each other */
    unsigned group = 0;
    for (unsigned left = threat->useful & allowed; left; left &= left - 1) {
        int i = __builtin_ctz(left);
        const Mount *mount = &mounts[i];
        if (!armed[i] || !tw_bears(mount, aspect)) continue;
        int value = threat->volleys[i].value[tw_is_far(mount, aspect->distance)][aspect->face] *
                    armed[i] * tw_hit_chance(tw_need(tw_params(play->game), mount, aspect, NULL));
        if (mount->group != group) best = 0;
        group = mount->group;
        if (value <= best) continue;
        total += value - best;
        best = value;
        if (chosen) *chosen = (*chosen & ~group) | 1U << i;
    }
    return total / (D6 * D6);
}

int32_t tw_cargo_worth(const Play *play, int unit) {
    enum { MARKER_WORTH = 2 * WORTH };
    int32_t worth = 0;
    for (EACH_RIDER(play, unit, rider)) {
        worth += unit_worth(play, rider) / 2;
    }
    int bearer = tw_battle(play)->marker_bearer;
    bool bears = bearer != NONE && (bearer == unit || play->units[bearer].carrier == unit);
    return bears ? worth + MARKER_WORTH : worth;
}

int32_t tw_expect_worth(const Play *play, int unit, int target, const Aspect *aspect) {
    int share = tw_expect(play, unit, target, aspect, ALL_MOUNTS, NULL);
    return share == 0 ? 0 : tw_share_worth(play, target, tw_worth(play, target), share);
}
