/* The work done once for a scenario: kits, forces, ground, and what the kernel needs to know. */
#include "rules/tank-war/forces.h"
#include "rules/tank-war/look.h"

/* In hundredths of a point, whatever a unit cost: it is an order die, and may be a victory point or
 * able to hold an objective. */
enum { DIE_POINTS = 1500, KILL_POINTS = 4000, GRIP_POINTS = 4000 };

static void chart_ground(Game *game, Charts *charts) {
    enum { X = COST_BARRED, O = COST_OPEN, SLOW = 2 * COST_OPEN, DRAG = 8 * COST_OPEN, ROAD = 1 };
    /* TW-MOV-1, TW-MOV-3, TW-MOV-5. Plans count ground that forbids a Run as slow, and let a gun
     * be set up where it could not move. */
    static const uint16_t costs[GAIT_COUNT][GOING_COUNT] = {
        /*                     open, road, rough, obstacle, building, impassable */
        [GAIT_FOOT_PLAN] = {O, O, SLOW, SLOW, SLOW, X},
        [GAIT_GUN_PLAN] = {O, O, DRAG, DRAG, X, X},
        [GAIT_TRACKED_PLAN] = {O, ROAD, SLOW, O, X, X},
        [GAIT_WHEELED] = {O, ROAD, X, X, X, X},
        [GAIT_FOOT] = {O, O, O, O, X, X},
        [GAIT_FOOT_INDOORS] = {O, O, O, O, O, X},
        [GAIT_FOOT_RUN] = {O, O, X, X, O, X},
        [GAIT_TRACKED] = {O, ROAD, O, O, X, X},
        [GAIT_TRACKED_RUN] = {O, ROAD, X, O, X, X},
        [GAIT_GUN] = {O, O, X, X, X, X},
    };
    int road = COST_OPEN * PERCENT / tw_params(game)->road_percent;
    for (int type = 0; type < game->terrain_types.count; type++) {
        const Terrain *terrain = catalog_entry(&game->terrain_types, type);
        TerrainMask bit = (TerrainMask)1 << type;
        charts->going[terrain->going] |= bit;
        if (terrain->cover != COVER_NONE) game->cover[terrain->cover] |= bit;
        if (terrain->blocks_sight) game->sight.opaque |= bit;
        for (int gait = 0; gait < GAIT_COUNT; gait++) {
            int cost = costs[gait][terrain->going];
            charts->gaits[gait].cost[type] = (uint16_t)(cost == ROAD ? road : cost);
            charts->gaits[gait].rank[type] = (int8_t)(terrain->going == GOING_BUILDING ? 2
                                                      : terrain->going == GOING_ROAD   ? 1
                                                                                       : 0);
        }
    }
    game->mobility_count = GAIT_PLANNED;
    memcpy(game->mobilities, charts->gaits, GAIT_PLANNED * sizeof(Mobility));
    for (int cover = COVER_LIGHT; cover < COVER_LEVELS; cover++) {
        charts->cover_penalties[false][cover] = tw_params(game)->cover_penalty.at[cover - 1];
        /* TW-SCN-4 */
        charts->cover_penalties[true][cover] = tw_params(game)->hidden_penalty.at[cover - 1];
    }
}

static void chart_clearings(Arena *arena, const Game *game, Charts *charts) {
    for (int gait = GAIT_WHEELED; gait < GAIT_COUNT; gait++) {
        TerrainMask barred = 0;
        for (int type = 0; type < game->terrain_types.count; type++) {
            if (charts->gaits[gait].cost[type] == COST_BARRED) barred |= (TerrainMask)1 << type;
        }
        charts->clearings[gait] = tw_clearing_build(arena, game->board, barred);
    }
}

/* TW-MOV-5 */
static void chart_arcs(const Game *game, Charts *charts) {
    Point edge = point_step((Point){0, 0}, tw_params(game)->arc_degrees / 2, DIRECTION_LENGTH);
    charts->arc_cosine = (float)edge.y / DIRECTION_LENGTH;
    for (int bearing = 0; bearing < FULL_TURN; bearing++) {
        Point ahead = point_step((Point){0, 0}, bearing, DIRECTION_LENGTH);
        Point along = {ahead.x * edge.x, ahead.y * edge.x};
        Point across = {ahead.y * edge.y, -ahead.x * edge.y};
        charts->directions[bearing] = ahead;
        charts->wedges[bearing] =
            (Wedge){along.x + across.x, along.y + across.y, along.x - across.x, along.y - across.y};
    }
}

/* TW-SCN-2 */
static int entry_turn(const Game *game, int unit) {
    const UnitInfo *info = &game->units[unit];
    if (info->placement != PLACE_ARRIVE) return NONE;
    if (tw_kit(game, unit)->profile->outflank) {
        return int_max(info->turn, tw_params(game)->outflank_turn);
    }
    return info->turn == NONE && tw_is_reserve(game, unit) ? tw_params(game)->reserve_turn
                                                           : info->turn;
}

static Glyph glyph_of(const Kit *kit) {
    if (kit->vehicle) return kit->role == ROLE_TRANSPORT ? GLYPH_TRUCK : GLYPH_TANK;
    if (kit->role == ROLE_GUN) return GLYPH_GUN;
    return kit->team ? GLYPH_WEAPON : kit->role == ROLE_SQUAD ? GLYPH_INFANTRY : GLYPH_LEADER;
}

static void describe_ability(Game *game, int unit) {
    enum { SMALL_GRIP = 60, PLANTED_GRIP = 25, SOFT_EXPOSURE = 70, HARD_EXPOSURE = 42 };
    const Params *params = tw_params(game);
    const Kit *kit = tw_kit(game, unit);
    UnitInfo *info = &game->units[unit];
    Ability *ability = &info->ability;
    ability->strength = kit->men;

    if (tw_can_hold(game, unit)) {
        ability->grip = kit->role == ROLE_SQUAD || kit->vehicle ? PERCENT
                        : kit->planted                          ? PLANTED_GRIP
                                                                : SMALL_GRIP;
    }
    ability->worth = info->points + DIE_POINTS +
                     (game->sides[side_other(info->side)].wants_kills ? KILL_POINTS : 0) +
                     (game->contested ? GRIP_POINTS * ability->grip / PERCENT : 0);
    ability->mobility = kit->infantry                          ? GAIT_FOOT_PLAN
                        : !kit->vehicle                        ? GAIT_GUN_PLAN
                        : kit->profile->drive == DRIVE_WHEELED ? GAIT_WHEELED
                                                               : GAIT_TRACKED_PLAN;
    /* Terrain, turning and pins keep a unit from Running every turn. */
    ability->pace = kit->role == ROLE_SPOTTER ? 0
                    : kit->vehicle            ? (kit->advance + kit->run) / 2
                                              : kit->run * 5 / 6;
    ability->top_pace = kit->vehicle    ? kit->run * params->road_percent / PERCENT
                        : kit->infantry ? kit->run + params->regroup_die * INCH
                                        : kit->run;
    ability->rides = !kit->vehicle;
    ability->exposure[COVER_LIGHT] = SOFT_EXPOSURE;
    ability->exposure[COVER_HEAVY] = HARD_EXPOSURE;
    ability->glyph = glyph_of(kit);
    info->waits = tw_is_reserve(game, unit);
}

static void enrol(Arena *arena, const Game *game, Roster *roster, int unit) {
    if (!roster->at) roster->at = ARENA_NEW(arena, int, game->unit_count);
    roster->at[roster->count++] = unit;
}

static void check_load(Loader *loader, int carrier) {
    const Game *game = loader->game;
    const Profile *vehicle = tw_kit(game, carrier)->profile;
    int men = 0;
    int guns = 0;
    for (int unit = 0; unit < game->unit_count; unit++) {
        const Kit *kit = tw_kit(game, unit);
        if (game->units[unit].placement != PLACE_ABOARD || game->units[unit].carrier != carrier) {
            continue;
        }
        men += kit->men;
        guns += kit->role == ROLE_GUN;
        const char *fault = kit->vehicle           ? "no vehicle can be carried"
                            : men > vehicle->seats ? "there are not enough seats left"
                            : !kit->infantry && (guns > 1 || vehicle->tows == WEIGHT_NONE ||
                                                 kit->profile->weight > vehicle->tows)
                                ? "it cannot tow that gun"
                                : NULL;
        if (!fault) continue;
        diag_error(loader->reader.diag, loader_unit_place(loader, unit, "aboard"),
                   "%s cannot start aboard %s, which has %d seats: %s; use another transport",
                   game->units[unit].name, game->units[carrier].name, vehicle->seats, fault);
    }
}

/* TW-SCN-2, TW-SCN-6 */
static void check_entry(Loader *loader, int unit) {
    const Game *game = loader->game;
    const UnitInfo *info = &game->units[unit];
    const Profile *profile = tw_kit(game, unit)->profile;
    int home = tw_force(game, info->side)->home;
    const char *fault = NULL;
    if (tw_is_reserve(game, unit) && info->placement != PLACE_ARRIVE) {
        fault =
            "is a reserve, so it needs `arrive: {zone: ...}`; passengers follow their transport";
    } else if (profile->outflank && game->applies[TW_SCN_6]) {
        fault = "cannot outflank in Envelopment (TW-SCN-6); use `reserve: true`";
    } else if (profile->outflank && (home == NONE || home >= EDGE_COUNT || info->zone == NONE ||
                                     info->zone >= EDGE_COUNT || info->zone % 2 == home % 2)) {
        fault = "outflanks, so its side needs a table edge as `home`, and it must `arrive` by an "
                "edge beside that one";
    } else if (profile->role == ROLE_SPOTTER && info->master == NONE) {
        fault = "has no one to spot for; give the mortar or gun `attendant: spotter` instead";
    }
    if (fault) {
        diag_error(loader->reader.diag, loader_unit_place(loader, unit, NULL), "%s %s", info->group,
                   fault);
    }
}

/* TW-SEL-2, TW-SCN-7 */
static void check_mission(Loader *loader, int side, bool has_marker) {
    const Game *game = loader->game;
    const Side *force = &game->sides[side];
    bool must_hold = false;
    int holders = 0;
    int infantry = 0;
    int reserves = 0;
    for (int i = 0; i < force->goal_count; i++) must_hold |= force->goals[i].kind == GOAL_HOLD;
    for (int unit = force->first; unit < force->end; unit++) {
        int carrier = game->units[unit].carrier;
        holders += tw_can_hold(game, unit);
        infantry += tw_kit(game, unit)->infantry;
        reserves += tw_is_reserve(game, carrier == NONE ? unit : carrier);
    }
    if ((must_hold && holders == 0) || (has_marker && infantry == 0)) {
        diag_warning(loader->reader.diag, force->node->at,
                     "%s has no infantry, and vehicles cannot %s (TW-SEL-2); add a squad%s",
                     force->name, has_marker ? "pick up the marker" : "hold or contest objectives",
                     has_marker ? "" : ", or set house_rules.vehicles_hold");
    }
    if (game->applies[TW_SCN_7] && 2 * reserves > force->end - force->first) {
        diag_warning(loader->reader.diag, force->node->at,
                     "%s has more than half its units in reserve, which Maximum Attrition forbids "
                     "(TW-SCN-7); move some to the first wave",
                     force->name);
    }
    if (has_marker && tw_force(game, side)->home == NONE) {
        diag_error(loader->reader.diag, force->node->at,
                   "%s has nowhere to carry the marker; give it a `home`, such as south-edge",
                   force->name);
    }
}

/* Has routes planned to each marker and home from it. Returns whether there is one. */
static bool route_markers(Game *game) {
    bool found = false;
    for (const Event *event = game->events; event < game->events + game->event_count; event++) {
        for (int i = 0; event->times > 0 && i < event->effect_count; i++) {
            const Effect *effect = &event->effects[i];
            if (effect->spec->apply != tw_marker_place) continue;
            game->routed |= (uint64_t)1 << ((const MarkerArgs *)effect->args)->zone;
            found = true;
        }
    }
    for (int side = 0; found && side < SIDES; side++) {
        int home = tw_force(game, side)->home;
        if (home != NONE) game->routed |= (uint64_t)1 << home;
    }
    return found;
}

/* Places what follows the crews in the state, and the parts of the scratch. */
static void lay_out(Game *game, Charts *charts) {
    const Roster *vehicles = &charts->all_vehicles;
    for (int i = 0; i < vehicles->count; i++) charts->kits[vehicles->at[i]].hull = i;
    charts->hulls_offset = sizeof(Battle) + (size_t)game->unit_count * sizeof(Crew);
    game->state_size = charts->hulls_offset + lanes_for(vehicles->count) * sizeof(HullBlock);
    int most = 0;
    for (int side = 0; side < SIDES; side++) {
        charts->octets_offset[side] = game->state_size;
        game->state_size += tw_octet_count(&game->sides[side]) * sizeof(Octet);
        most = int_max(most, tw_octet_count(&game->sides[side]));
    }
    /* tw_octet reaches this far past the last. */
    game->state_size += LANES * sizeof(int32_t);
    charts->discs_offset = most * sizeof(Sighting);
    charts->outlook_offset = charts->discs_offset + game->unit_count * sizeof(Disc);
    game->scratch_size = charts->outlook_offset + game->unit_count + OUTLOOK_SLACK;
}

void tw_prepare(Loader *loader) {
    Game *game = loader->game;
    Arena *arena = loader->reader.arena;
    Charts *charts = ARENA_NEW(arena, Charts, 1);
    int platoons = 0;
    game->charts = charts;
    charts->kits = ARENA_NEW(arena, Kit, game->unit_count);
    for (int unit = 0; unit < game->unit_count; unit++) {
        const Kit *kit = &charts->kits[unit];
        int side = game->units[unit].side;
        tw_kit_build(loader, unit, &charts->kits[unit]);
        charts->kits[unit].entry_turn = entry_turn(game, unit);
        if (kit->vehicle) enrol(arena, game, &charts->all_vehicles, unit);
        if (kit->vehicle) enrol(arena, game, &charts->vehicles[side], unit);
        if (kit->profile->bonus > 0) enrol(arena, game, &charts->officers[side], unit);
        if (kit->strikes > 0) enrol(arena, game, &charts->observers, unit);
        if (kit->traits & TRAIT_SLOW_LOAD) charts->slow_load[side] = true;
        if (kit->role == ROLE_MEDIC) enrol(arena, game, &charts->medics[side], unit);
    }
    for (int side = 0; side < SIDES; side++) {
        const Node *map = tw_force(game, side)->platoons;
        platoons += map ? map->count : 0;
    }
    charts->platoons = ARENA_NEW(arena, Platoon, platoons);
    charts->barrage = tw_barrage_shell(game);
    chart_ground(game, charts);
    chart_arcs(game, charts);
    bool has_marker = route_markers(game);
    for (int side = 0; side < SIDES; side++) {
        tw_force_muster(loader, charts, side);
        check_mission(loader, side, has_marker);
    }
    for (int unit = 0; unit < game->unit_count; unit++) {
        describe_ability(game, unit);
        check_load(loader, unit);
        check_entry(loader, unit);
    }
    if (loader->reader.diag->errors == 0) {
        chart_clearings(arena, game, charts);
        tw_threats_build(loader, charts);
        table_prepare_sight(arena, game->board, &game->sight);
        tw_grid_build(arena, game, &charts->grid);
    }
    /* TW-SCN-1 */
    game->max_turns = game->turns + (tw_params(game)->extra_turn_roll <= D6);
    lay_out(game, charts);
}
