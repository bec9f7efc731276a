/* Where figures stand. A unit moves by its centre, and its figures form ranks about that. */
#include <stdlib.h>

#include "rules/east-ablaze/rules.h"

enum {
    FIGURES_A_RANK = 6, /* beyond two ranks of this, more ranks form */
    MOST_RANKS = 4,
    INDOOR_RANKS = 3,
    UNIT_VECTOR = 1 << 12,
    WIDEST_ELBOW = 7 * INCH,   /* more than any two units need */
    ELBOW_ROOM = 3 * BASE / 2, /* between centres, beside a quarter of each unit's spread */
};

int ea_ground_of(const Game *game, TerrainMask terrain) {
    if (terrain & game->cover[COVER_HEAVY]) return COVER_HEAVY;
    if (terrain & game->cover[COVER_LIGHT]) return COVER_LIGHT;
    const Charts *charts = game->charts;
    return terrain & charts->rough ? GROUND_ROUGH : COVER_NONE;
}

/* Of the boxes round the point, the one whose middle is nearest. */
static int building_round(const Charts *charts, Point at) {
    int best = NONE;
    int64_t least = INT64_MAX;
    for (int i = 0; i < charts->building_count; i++) {
        const Building *box = &charts->building_boxes[i];
        if (at.x < box->low.x || at.x > box->high.x || at.y < box->low.y || at.y > box->high.y)
            continue;
        int64_t off = point_dist2(point_add(box->low, box->high), point_add(at, at));
        if (off < least) {
            least = off;
            best = i;
        }
    }
    return best;
}

int ea_building_at(const Game *game, Point at) {
    const Charts *charts = game->charts;
    return table_terrain_among(game->board, at, charts->buildings) ? building_round(charts, at)
                                                                   : NONE;
}

/* Stands a figure at `offset` from the centre, or as much nearer as it must be to stay on the
 * table, on ground that it may enter, and in any cover that the centre has. */
static void stand(const Play *play, const Mobility *mobility, Point centre, TerrainMask home,
                  Point offset, Figure *figure) {
    const Game *game = play->game;
    for (int quarters = 3; quarters >= 0; quarters--) {
        Point at = point_add(centre, offset);
        if (table_contains(game->board, at)) {
            TerrainMask terrain = table_terrain_at(game->board, at);
            if (terrain == home) {
                figure->at = at;
                return;
            }
            int ground = ea_ground_of(game, terrain);
            bool exposed = figure->ground != COVER_NONE && ground != figure->ground;
            if (!exposed && ground != COVER_HEAVY &&
                mobility_cost(mobility, terrain) != COST_BARRED) {
                figure->at = at;
                figure->ground = (uint8_t)ground;
                return;
            }
        }
        offset =
            (Point){offset.x * quarters / (quarters + 1), offset.y * quarters / (quarters + 1)};
    }
    figure->at = centre;
}

/* EA-CORE-3: staggered ranks, filled from the middle outward. */
void ea_formation_lay(Play *play, int unit) {
    const Game *game = play->game;
    const Params *params = ea_params(play);
    const Unit *self = &play->units[unit];
    Troop *troop = ea_troop(play, unit);
    Figure *figures = ea_figures(play, unit);
    Point centre = self->at;
    int count = self->strength;
    TerrainMask home = table_terrain_at(game->board, centre);
    uint8_t ground = (uint8_t)ea_ground_of(game, home);
    bool indoors = home & ea_charts(play)->buildings;
    troop->building = (int16_t)(indoors ? building_round(ea_charts(play), centre) : NONE);
    troop->formed_at = centre;
    troop->terrain = home;
    troop->formed = (int16_t)count;
    troop->spread = 0;
    if (count == 1) {
        figures->at = centre;
        figures->ground = ground;
        return;
    }
    bool packed = indoors || troop->close_order;
    Dist file_gap = packed ? BASE : params->file_spacing;
    Dist rank_gap = packed ? BASE : params->rank_spacing;
    int ranks = int_clamp((count + FIGURES_A_RANK - 1) / FIGURES_A_RANK, 2, MOST_RANKS);
    if (indoors && count > FIGURES_A_RANK) ranks = int_max(ranks, INDOOR_RANKS);
    int files = (count + ranks - 1) / ranks;
    Point ahead = point_step((Point){0, 0}, self->facing, UNIT_VECTOR);
    const Mobility *mobility = &game->mobilities[ea_mover(play, unit)];
    int64_t widest = 0;
    for (int i = 0, rank = 0, file = 0; i < count; i++) {
        int halves = (file & 1 ? file + 1 : -file) - !(files & 1);
        Dist right = halves * file_gap / 2 + (rank & 1 ? file_gap : -file_gap) / 4;
        Dist forward = (ranks - 1 - 2 * rank) * rank_gap / 2;
        Point offset = {(ahead.x * forward + ahead.y * right) / UNIT_VECTOR,
                        (ahead.y * forward - ahead.x * right) / UNIT_VECTOR};
        figures[i].ground = ground;
        stand(play, mobility, centre, home, offset, &figures[i]);
        int64_t out = point_dist2(centre, figures[i].at);
        if (out > widest) widest = out;
        if (++rank == ranks) {
            rank = 0;
            file++;
        }
    }
    troop->spread = (Dist)sqrt((double)widest) + 1;
}

void ea_formation_move(Play *play, int unit, Point to, int facing) {
    unit_move(play, unit, to);
    play->units[unit].facing = (int16_t)facing;
    ea_formation_lay(play, unit);
}

void ea_formations_check(Play *play) {
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        const Unit *self = &play->units[unit];
        const Troop *troop = ea_troop(play, unit);
        if (troop->leader != NONE && ea_host(play, troop->leader) != unit)
            ea_company_review(play, unit);
        if (self->status != UNIT_ON_BOARD) continue;
        if (self->strength > troop->formed || !point_equal(self->at, troop->formed_at))
            ea_formation_lay(play, unit);
    }
}

int ea_figure_nearest(const Play *play, int unit, Point from) {
    const Figure *figures = ea_figures(play, unit);
    int best = 0;
    int64_t least = point_dist2(from, figures[0].at);
    for (int i = 1, count = play->units[unit].strength; i < count; i++) {
        int64_t distance = point_dist2(from, figures[i].at);
        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

/* EA-TERR-2 */
static bool room_indoors(const Play *play, int unit, int building) {
    int figures = play->units[unit].strength;
    const Troop *troops = ea_troop(play, 0);
    for (int other = 0, count = play->game->unit_count; other < count; other++) {
        if (troops[other].building != building || other == unit) continue;
        if (!unit_seen_by(play, other, unit_side(play, unit))) continue;
        if (unit_side(play, other) != unit_side(play, unit)) return false;
        figures += play->units[other].strength;
    }
    return figures <= ea_params(play)->building_capacity;
}

bool ea_room_at(const Play *play, int unit, Point at) {
    if (table_terrain_among(play->game->board, at, ea_charts(play)->buildings))
        return room_indoors(play, unit, building_round(ea_charts(play), at));
    if (kit_is_individual(ea_kit(play, unit))) return true;
    int side = unit_side(play, unit);
    Dist own = ELBOW_ROOM + ea_troop(play, unit)->spread / 4;
    for (EACH_BODY(play, side, side, other)) {
        const Unit *friend = &play->units[*other];
        if (abs(at.x - friend->at.x) > WIDEST_ELBOW || *other == unit) continue;
        if (friend->status == UNIT_ON_BOARD &&
            point_within(at, friend->at, own + ea_troop(play, *other)->spread / 4))
            return false;
    }
    return true;
}

int ea_face_enemy(const Play *play, int unit, Point from) {
    int enemy = units_nearest_enemy(play, unit_side(play, unit), from);
    return enemy == NONE ? play->units[unit].facing : point_bearing(from, play->units[enemy].at);
}

int ea_figures_with(const Play *play, int unit, int trait) {
    const Figure *figures = ea_figures(play, unit);
    int count = 0;
    for (int i = 0; i < play->units[unit].strength; i++) count += (figures[i].traits & trait) != 0;
    return count;
}
