/* What the table's terrain means under these rules (EA-TERR-1, EA-TERR-2). */
#include <stdlib.h>

#include "rules/east-ablaze/setup.h"

/* Routes count an inch of difficult going as this many: it slows a unit and forbids a Dash. */
enum { DIFFICULT_COST = 3 * COST_OPEN };

static bool passable(Mover mover, Going going) {
    if (mover == MOVER_BOAT) return going >= GOING_WATER;
    if (going == GOING_WATER) return false;
    if (going == GOING_BUILDING) return mover == MOVER_FOOT;
    return mover != MOVER_WHEELS || (going != GOING_DIFFICULT && going != GOING_FORD);
}

static void chart_terrain(Game *game, Charts *charts, int type) {
    const Params *params = game->params;
    const Terrain *terrain = catalog_entry(&game->terrain_types, type);
    TerrainMask bit = (TerrainMask)1 << type;
    bool difficult = terrain->going == GOING_DIFFICULT || terrain->going == GOING_FORD;
    if (difficult) charts->difficult |= bit;
    if (terrain->going == GOING_BUILDING) charts->buildings |= bit;
    if (terrain->rough && params->rough_terrain) charts->rough |= bit;
    if (terrain->cover != COVER_NONE) game->cover[terrain->cover] |= bit;
    if (terrain->sight == SIGHT_VEILED) game->sight.veil |= bit;
    if (terrain->sight == SIGHT_BLOCKED) game->sight.opaque |= bit;
    for (int mover = 0; mover < MOVER_KINDS; mover++) {
        bool open = passable(mover, terrain->going);
        bool slows = difficult && mover != MOVER_BOAT;
        game->mobilities[mover].cost[type] = !open   ? COST_BARRED
                                             : slows ? DIFFICULT_COST
                                                     : COST_OPEN;
        charts->slow[mover].cost[type] = open ? COST_OPEN : COST_BARRED;
        charts->brisk[mover].cost[type] = open && !slows ? COST_OPEN : COST_BARRED;
        if (!open || slows) charts->hindering[mover] |= bit;
        /* Where two overlap, the later kind of going counts: a bridge, not its river. */
        game->mobilities[mover].rank[type] = charts->slow[mover].rank[type] =
            charts->brisk[mover].rank[type] = (int8_t)int_max(terrain->going - GOING_DIFFICULT, 0);
    }
}

typedef struct Surveyor {
    Canvas canvas;
    Charts *charts;
} Surveyor;

/* Counts the buildings, and boxes them once there is room. */
static void note_building(Canvas *canvas, const Mark *mark) {
    Charts *charts = ((Surveyor *)canvas)->charts;
    if (mark->terrain == NONE || !(charts->buildings >> mark->terrain & 1)) return;
    Building box = {mark->points[0], mark->points[0]};
    for (const Point *point = mark->points; point < mark->points + mark->count; point++) {
        box.low = (Point){int_min(box.low.x, point->x - mark->size),
                          int_min(box.low.y, point->y - mark->size)};
        box.high = (Point){int_max(box.high.x, point->x + mark->size),
                           int_max(box.high.y, point->y + mark->size)};
    }
    if (charts->building_boxes) charts->building_boxes[charts->building_count] = box;
    charts->building_count++;
}

/* EA-MOR-3: the edge that a side's middle is nearest to, as a share of the table. */
static Edge home_edge(const Game *game, const Side *side) {
    const Army *army = side->profile;
    if (army->home != EDGE_COUNT) return (Edge)army->home;
    int64_t east = (int64_t)(2 * side->home.x - game->board->width) * game->board->height;
    int64_t north = (int64_t)(2 * side->home.y - game->board->height) * game->board->width;
    if (llabs(north) >= llabs(east)) return north > 0 ? EDGE_NORTH : EDGE_SOUTH;
    return east > 0 ? EDGE_EAST : EDGE_WEST;
}

void ea_ground_prepare(Loader *loader, Charts *charts) {
    Game *game = loader->game;
    game->mobility_count = MOVER_KINDS;
    game->sight.depth = ((const Params *)game->params)->woods_visibility;
    for (int type = 0; type < game->terrain_types.count; type++) chart_terrain(game, charts, type);
    game->mobilities[MOVER_BOAT].afloat = charts->slow[MOVER_BOAT].afloat =
        charts->brisk[MOVER_BOAT].afloat = true;

    Surveyor surveyor = {{note_building}, charts};
    game->board->space->draw(game->board, NULL, &surveyor.canvas);
    charts->building_boxes = ARENA_NEW(game->arena, Building, charts->building_count);
    charts->building_count = 0;
    game->board->space->draw(game->board, NULL, &surveyor.canvas);

    for (int side = 0; side < SIDES; side++) {
        charts->home[side] = home_edge(game, &game->sides[side]);
        game->routed |= UINT64_C(1) << charts->home[side];
    }
}
