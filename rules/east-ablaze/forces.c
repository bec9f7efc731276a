/* Checks the forces as a whole, and tells the kernel what each unit can do. */
#include "rules/east-ablaze/setup.h"
#include "rules/east-ablaze/tactics.h"

enum {
    LEAST_WORTH = 10 * HUNDREDTHS, /* in points, whatever a unit cost */
    OFFICER_WORTH = 30 * HUNDREDTHS,
    ZONE_SAMPLES = 2000,
    CONTACTS = 3,      /* the enemies by whom a place is judged, */
    RACE_CONTACTS = 2, /* or where there is ground to hold, which matters more */

};

static Mover mover_of(const Params *params, const Kit *kit) {
    if (kit->role == ROLE_BOAT) return MOVER_BOAT;
    if (kit->gait.difficult_dice == 0) return MOVER_WHEELS;
    bool on_foot = kit->role <= ROLE_INFANTRY || kit->role == ROLE_HMG;
    return on_foot && !(kit->traits & HORSE_DRAWN) && kit->size <= params->building_capacity
               ? MOVER_FOOT
               : MOVER_OUTDOOR;
}

/* The numbers that its role and traits give a unit. */
static void apply_params(const Params *params, Kit *kit) {
    bool infantry = kit->role == ROLE_INFANTRY;
    kit->girth = kit_is_vehicle(kit) ? HULL : BASE / 2;
    /* EA-MOVE-2 */
    if (infantry && !(kit->traits & UNPREDICTABLE) && params->movement)
        kit->least_roll = params->minimum_move;
    /* EA-LEAD-2 */
    if (kit_is_troops(kit))
        kit->led_bonus = infantry ? params->leader_foot_bonus : params->leader_horse_bonus;
    if (kit->traits & STUBBORN) kit->spare_markers = params->stubborn_markers; /* EA-OPT-2 */
}

static Glyph glyph_of(const Kit *kit) {
    switch (kit->role) {
    case ROLE_SNIPER:
    case ROLE_INFANTRY: return GLYPH_INFANTRY;
    case ROLE_CAVALRY: return GLYPH_CAVALRY;
    case ROLE_HMG: return GLYPH_WEAPON;
    case ROLE_GUN:
    case ROLE_OFF_TABLE: return GLYPH_GUN;
    case ROLE_VEHICLE: return kit->traits & ARMOUR ? GLYPH_TANK : GLYPH_TRUCK;
    case ROLE_BOAT: return GLYPH_BOAT;
    default: return GLYPH_LEADER;
    }
}

/* The share of rifle fire, at short range, that tells in each level of cover. */
static void rate_exposure(const Params *params, const Kit *kit, Ability *ability) {
    const Weapon rifle = {.near = INCH};
    const Kit firer = {.grade = WORST_GRADE};
    int open = 1;
    for (int cover = 0; cover < COVER_LEVELS && !kit_is_vehicle(kit); cover++) {
        int need =
            ea_hit_need(params, &firer, &rifle, kit, &(Sighting){.ground = (uint8_t)cover}, NULL);
        int harm = by_chance(chance_of(need), CERTAIN - chance_of(ea_save_need(params, cover)));
        if (cover == COVER_NONE) open = int_max(harm, 1);
        ability->exposure[cover] = (uint8_t)int_min(harm * HUNDREDTHS / open, HUNDREDTHS);
    }
}

static void rate_unit(const Params *params, UnitInfo *info, const Kit *kit) {
    Ability *ability = &info->ability;
    const Gait *gait = kit->limbered_gait.dice ? &kit->limbered_gait : &kit->gait;
    bool officer = kit_is_leader(kit) || kit->role == ROLE_MEDIC;
    bool manhandled = kit->role == ROLE_GUN && !(kit->traits & HORSE_DRAWN) && gait == &kit->gait;
    Dist dash = params->dash && !officer && !manhandled ? params->dash_bonus : 0;
    ability->strength = kit->size;
    ability->worth = int_max(info->points, kit_is_leader(kit) ? OFFICER_WORTH : LEAST_WORTH);
    ability->grip = kit_is_troops(kit) ? HUNDREDTHS : 0;
    ability->mobility = kit->mobility;
    ability->off_board = kit->role == ROLE_OFF_TABLE;
    ability->rides = kit->role <= ROLE_GUN && kit->role != ROLE_CAVALRY;
    ability->glyph = glyph_of(kit);
    rate_exposure(params, kit, ability);
    if (ability->off_board) return;
    /* Markers often forbid the Dash, so it is counted on only by half. */
    ability->pace = gait->dice * 7 * INCH / 2 + gait->bonus + dash / 2;
    ability->top_pace =
        gait->dice * 6 * INCH + gait->bonus + dash +
        (kit_is_troops(kit) ? int_max(params->leader_foot_bonus, params->leader_horse_bonus) : 0);
    /* An individual can be taken along by one unit after another. */
    if (kit_can_attach(kit)) ability->top_pace *= 4;
}

/* EA-READ-4. A force without one is allowed, for trying out a part of it. */
static void check_command(Loader *loader, const Charts *charts, const Side *side) {
    int commanders = 0;
    for (int unit = side->first; unit < side->end; unit++) {
        if (charts->kits[unit].role != ROLE_COMMANDER || ++commanders == 1) continue;
        diag_error(loader->reader.diag, loader_unit_place(loader, unit, NULL),
                   "%s has a second Commanding Officer, and a force has one (EA-READ-4); make this "
                   "a staff-officer",
                   side->name);
    }
    if (commanders == 0) {
        diag_warning(loader->reader.diag, side->node->at,
                     "%s has no Commanding Officer, and a force should have one (EA-READ-4); one "
                     "of Leadership 0 is free",
                     side->name);
    }
}

/* EA-OFF-1 */
static void check_off_table(Loader *loader, const Charts *charts, int unit) {
    const UnitInfo *info = &loader->game->units[unit];
    const Side *side = &loader->game->sides[info->side];
    if (info->placement != PLACE_NONE) {
        diag_error(loader->reader.diag, loader_unit_place(loader, unit, NULL),
                   "an off-table gun has no place on the table; remove its `at`, `deploy`, "
                   "`arrive` or `aboard`");
    }
    bool directed = ((const Profile *)info->profile)->planned_point.x != FIELD_UNSET;
    for (int other = side->first; other < side->end; other++)
        directed |= charts->kits[other].role <= ROLE_OBSERVER;
    if (directed) return;
    diag_warning(
        loader->reader.diag, loader_unit_place(loader, unit, NULL),
        "this gun can never fire (EA-OFF-1); add an officer, an observer or a `planned_point`");
}

/* EA-LEAD-1 */
static void read_host(Loader *loader, Charts *charts, int unit) {
    Game *game = loader->game;
    UnitInfo *info = &game->units[unit];
    const char *name = ((const Profile *)info->profile)->attached;
    if (!name) return;
    Place at = loader_unit_place(loader, unit, "attached");
    int host = game_find_unit(game, info->side, name);
    if (!kit_can_attach(&charts->kits[unit])) {
        diag_error(loader->reader.diag, at,
                   "only officers, Observers, Characters and Medics attach to units (EA-LEAD-1); "
                   "remove `attached`");
    } else if (host == NONE && info->placement != PLACE_NONE) {
        diag_warning(loader->reader.diag, at, "this side has no unit `%s`, so %s starts alone",
                     name, info->name);
    } else if (host == NONE || !ea_can_host(&charts->kits[host])) {
        diag_error(
            loader->reader.diag, at,
            "`%s` is no unit of this side that can be joined; name troops, a gun or a vehicle",
            name);
    } else {
        charts->kits[unit].host = host;
    }
}

/* EA-PTS-14, EA-PTS-16 */
static void check_seat(Loader *loader, const Charts *charts, int unit) {
    const Game *game = loader->game;
    int carrier = game->units[unit].carrier;
    const Kit *kit = &charts->kits[unit];
    const Kit *vehicle = &charts->kits[carrier];
    Place at = loader_unit_place(loader, unit, "aboard");
    if (ea_bulk(kit, kit->size, vehicle) == NONE) {
        diag_error(loader->reader.diag, at,
                   "%s cannot carry %s: vehicles take men on foot and HMGs, and with `carry-10` "
                   "tow a gun (EA-PTS-16)",
                   game->units[carrier].name, game->units[unit].name);
        return;
    }
    int load = 0;
    for (int rider = game->sides[game->units[unit].side].first; rider <= unit; rider++) {
        const Kit *other = &charts->kits[rider];
        if (game->units[rider].carrier == carrier && !kit_can_attach(other))
            load += ea_bulk(other, other->size, vehicle);
    }
    if (load <= vehicle->capacity) return;
    diag_error(loader->reader.diag, at,
               "%s has room for %d figures, and this makes %d; carry fewer, or buy more room",
               game->units[carrier].name, vehicle->capacity, load);
}

/* EA-TERR-2 */
static void check_footing(Loader *loader, const Kit *kit, int unit) {
    const Game *game = loader->game;
    const UnitInfo *info = &game->units[unit];
    if (info->placement == PLACE_NONE ||
        (info->zone == NONE && info->placement == PLACE_ARRIVE && !info->at.x && !info->at.y))
        return;
    /* A gun may be dug into ground that it could not be dragged through. */
    Mover mover =
        kit->role == ROLE_GUN && info->zone == NONE ? MOVER_OUTDOOR : (Mover)kit->mobility;
    Rng rng;
    rng_seed(&rng, 0, 0, 0, 0, 0);
    for (int i = 0; i < (info->zone == NONE ? 1 : ZONE_SAMPLES); i++) {
        Point at = info->zone == NONE
                       ? info->at
                       : game->board->space->pick(game->board, &game->zones[info->zone], &rng);
        if (mobility_cost(&game->mobilities[mover], table_terrain_at(game->board, at)) !=
            COST_BARRED)
            return;
    }
    diag_error(loader->reader.diag,
               loader_unit_place(loader, unit, info->zone == NONE ? "at" : "deploy"),
               "%s cannot stand there (EA-TERR-2): boats need water, wheels good going, and a "
               "building takes at most %d men on foot; move it",
               info->name, ((const Params *)game->params)->building_capacity);
}

static void check_unit(Loader *loader, Charts *charts, int unit) {
    const UnitInfo *info = &loader->game->units[unit];
    const Kit *kit = &charts->kits[unit];
    read_host(loader, charts, unit);
    if (info->hidden) {
        diag_error(
            loader->reader.diag, loader_unit_place(loader, unit, "hidden"),
            "these rules have no hidden units; remove `hidden`, or bring it on with `arrive`");
    }
    if (kit->role == ROLE_OFF_TABLE)
        check_off_table(loader, charts, unit);
    else if (info->placement == PLACE_ABOARD)
        check_seat(loader, charts, unit);
    else
        check_footing(loader, kit, unit);
}

void ea_prepare(Loader *loader) {
    Game *game = loader->game;
    const Params *params = game->params;
    Charts *charts =
        arena_alloc(game->arena, 1, sizeof(Charts) + (size_t)game->unit_count * sizeof(Kit));
    game->charts = charts;
    game->contacts = game->contested ? RACE_CONTACTS : CONTACTS;

    charts->weapons = catalog_entry(&game->catalogs[CATALOG_WEAPONS], 0);
    ea_ground_prepare(loader, charts);
    int errors = loader->reader.diag->errors;
    for (int unit = 0; unit < game->unit_count; unit++) {
        UnitInfo *info = &game->units[unit];
        Kit *kit = &charts->kits[unit];
        ea_kit_build(loader, unit, kit);
        /* EA-MOVE-2: without the house rule, officers and Medics walk. */
        if (!params->movement && (kit_is_leader(kit) || kit->role == ROLE_MEDIC))
            kit->gait = *(const Gait *)catalog_entry(&game->catalogs[CATALOG_GAITS], GAIT_FOOT);
        kit->mobility = (int)mover_of(params, kit);
        apply_params(params, kit);
        rate_unit(params, info, kit);
        if (((const Profile *)info->profile)->attached) info->needs_place = false;
    }
    if (loader->reader.diag->errors > errors) return;
    for (int unit = 0; unit < game->unit_count; unit++) check_unit(loader, charts, unit);
    for (int side = 0; side < SIDES; side++) check_command(loader, charts, &game->sides[side]);
    ea_layout_prepare(game, charts);
    ea_estimates_prepare(game, charts);
}
