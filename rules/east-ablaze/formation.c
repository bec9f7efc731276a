/* Where figures stand. A unit moves by its centre, and its figures form ranks about that. */
#include "rules/east-ablaze/tactics.h"

enum {
    FIGURES_A_RANK = 6, /* beyond two ranks of this, more ranks form */
    MOST_RANKS = 4,
    INDOOR_RANKS = 3,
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

/* EA-CORE-3: staggered ranks, filled from the middle outward. */
static const Spot *draw_up(const Game *game, Drill drill, int count) {
    const Params *params = game->params;
    Spot *spots = ARENA_NEW(game->arena, Spot, lanes_for(count) * LANES);
    Dist file_gap = drill == DRILL_OPEN ? params->file_spacing : BASE;
    Dist rank_gap = drill == DRILL_OPEN ? params->rank_spacing : BASE;
    int ranks = int_clamp((count + FIGURES_A_RANK - 1) / FIGURES_A_RANK, 2, MOST_RANKS);
    if (drill == DRILL_INDOORS && count > FIGURES_A_RANK) ranks = int_max(ranks, INDOOR_RANKS);
    int files = (count + ranks - 1) / ranks;
    for (int i = 0; i < count; i++) {
        int rank = i % ranks;
        int file = i / ranks;
        int halves = (file & 1 ? file + 1 : -file) - !(files & 1);
        spots[i] = spot_of((Point){halves * file_gap / 2 + (rank & 1 ? file_gap : -file_gap) / 4,
                                   (ranks - 1 - 2 * rank) * rank_gap / 2});
    }
    return spots;
}

void ea_ranks_chart(const Game *game, Charts *charts, int most) {
    for (int drill = 0; drill < DRILLS; drill++) {
        for (int count = 2; count <= most; count++) {
            const Spot *spots = draw_up(game, drill, count);
            Dist spread = ea_spots_spread(spots, count) + 1; /* wheeling may round outward */
            charts->formations[drill][count] = (Formation){spots, spread};
            charts->widest = int_max(charts->widest, spread);
        }
    }
}

/* Keeps a figure at its spot, or brings it as much nearer to the centre as it must be to stay on
 * the table, on ground that it may enter, and in any cover that the centre has. */
static void stand(Play *play, int unit, Figure *figure, Spot *spot) {
    const Game *game = play->game;
    Troop *troop = ea_troop(play, unit);
    Point offset = spot_point(*spot);
    for (int quarters = 3; quarters >= 0; quarters--) {
        Point at = point_add(troop->formed_at, offset);
        if (table_contains(game->board, at)) {
            TerrainMask terrain = table_terrain_at(game->board, at);
            if (terrain == troop->terrain) break;
            int ground = ea_ground_of(game, terrain);
            bool exposed = figure->ground != COVER_NONE && ground != figure->ground;
            if (!exposed && ground != COVER_HEAVY &&
                mobility_cost(&game->mobilities[ea_mover(play, unit)], terrain) != COST_BARRED) {
                troop->straddles |= ground != figure->ground;
                figure->ground = (uint8_t)ground;
                break;
            }
        }
        offset =
            (Point){offset.x * quarters / (quarters + 1), offset.y * quarters / (quarters + 1)};
    }
    *spot = spot_of(offset);
}

bool ea_about_objective(const Play *play, int unit) {
    const Game *game = play->game;
    Point at = play->units[unit].at;
    if (!kit_is_troops(ea_kit(play, unit))) return false;
    for (uint64_t zones = game->contested; zones; zones &= zones - 1) {
        const Zone *zone = &game->zones[__builtin_ctzll(zones)];
        if (at.x >= zone->low.x && at.x <= zone->high.x && at.y >= zone->low.y &&
            at.y <= zone->high.y)
            return true;
    }
    return false;
}

static void form_ranks(Play *play, int unit, Drill drill) {
    Troop *troop = ea_troop(play, unit);
    Figure *figures = ea_figures(play, unit);
    Spot *spots = ea_spots(play, unit);
    int count = troop->formed;
    const Formation *formation = &ea_charts(play)->formations[drill][count];
    ea_spots_wheel(formation->spots, count, play->units[unit].facing, spots);
    troop->spread = formation->spread;
    FigureMask astray =
        ea_spots_astray(spots, count, troop->formed_at, play->game->board, troop->terrain);
    if (!astray) return;
    for (; astray; astray &= astray - 1)
        stand(play, unit, &figures[__builtin_ctzll(astray)], &spots[__builtin_ctzll(astray)]);
    troop->spread = ea_spots_spread(spots, count);
}

void ea_formation_lay(Play *play, int unit) {
    const Game *game = play->game;
    const Unit *self = &play->units[unit];
    Troop *troop = ea_troop(play, unit);
    TerrainMask home = table_terrain_at(game->board, self->at);
    uint8_t ground = (uint8_t)ea_ground_of(game, home);
    bool indoors = home & ea_charts(play)->buildings;
    Figure *figures = ea_figures(play, unit);
    if (figures->ground != ground || troop->straddles || self->strength > troop->formed) {
        for (int i = 0; i < self->strength; i++) figures[i].ground = ground;
    }
    troop->building = (int16_t)(indoors ? building_round(ea_charts(play), self->at) : NONE);
    troop->formed_at = self->at;
    troop->terrain = home;
    troop->straddles = false;
    troop->formed = self->strength;
    troop->on_objective = ea_about_objective(play, unit);
    if (self->strength > 1) {
        form_ranks(play, unit,
                   indoors              ? DRILL_INDOORS
                   : troop->close_order ? DRILL_CLOSE
                                        : DRILL_OPEN);
    } else {
        troop->spread = 0;
        *ea_spots(play, unit) = 0;
    }
    ea_quarry_review(play, unit);
    const Kit *kit = ea_kit(play, unit);
    if (kit->body == NONE) return;
    Footprints *prints = &ea_footprints(play)[(unsigned)kit->body / LANES];
    unsigned lane = (unsigned)kit->body % LANES;
    prints->x[lane] = (float)self->at.x;
    prints->y[lane] = (float)self->at.y;
    prints->radius[lane] = (float)(troop->spread + kit->girth);
}

void ea_formation_move(Play *play, int unit, Point to, int facing) {
    unit_move(play, unit, to);
    play->units[unit].facing = (int16_t)facing;
    ea_formation_lay(play, unit);
}

void ea_formations_check(Play *play) {
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        const Unit *self = &play->units[unit];
        Troop *troop = ea_troop(play, unit);
        if (troop->companion != NONE) ea_company_review(play, unit);
        if (self->status != UNIT_ON_BOARD)
            troop->formed = 0;
        else if (self->strength > troop->formed || !point_equal(self->at, troop->formed_at))
            ea_formation_lay(play, unit);
    }
}

/* EA-TERR-2 */
__attribute__((noinline)) static bool room_indoors(const Play *play, int unit, Point at) {
    int building = building_round(ea_charts(play), at);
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
        return room_indoors(play, unit, at);
    if (kit_is_individual(ea_kit(play, unit))) return true;
    Dist spread = ea_troop(play, unit)->spread;
    Nearby friends;
    units_near_among(play, unit_side(play, unit), &ea_charts(play)->body_mask,
                     (Disc){at, ea_elbow_room(spread, ea_charts(play)->widest)}, &friends);
    for (int i = 0; i < friends.count; i++) {
        const Troop *troop = ea_troop(play, friends.units[i]);
        if (friends.units[i] != unit &&
            point_within(at, troop->formed_at, ea_elbow_room(spread, troop->spread)))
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
