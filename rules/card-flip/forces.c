/* Turns the scenario's units into stands and figures, prices them and checks them. */
#include "charts.h"
#include "sim/scenario/load.h"

/* What agents take units to be worth. Points say little here: 25 riflemen cost what a truck does.
 */
enum { FIGURE_WORTH = 10, TYPICAL_FIGURES = 14 };
static const int weapon_worth[CF_WEAPON_COUNT] = {
    [CF_LIGHT_MG] = 20,     [CF_HEAVY_MG] = 40,  [CF_LIGHT_MORTAR] = 15,
    [CF_HEAVY_MORTAR] = 25, [CF_LIGHT_GUN] = 60, [CF_HEAVY_GUN] = 100};
static const int hull_worth[] = {[CF_SOFT] = 25, [CF_LIGHT] = 60, [CF_HEAVY] = 90};

static void add_stands(CfUnit *unit, int count, int figures) {
    while (count-- > 0) unit->figures[unit->stand_count++] = (uint8_t)figures;
}

/* CF-ORG-1 to CF-ORG-8 */
static void build_stands(const CfParams *p, CfUnit *unit) {
    if (unit->role == CF_GUN) add_stands(unit, 1, p->gun_crew);
    if (unit->role == CF_SPOTTER) add_stands(unit, 1, p->spotter_figures);
    if (unit->role == CF_WEAPONS) add_stands(unit, p->weapon_stands, p->weapon_figures);
    if (unit->role == CF_INFANTRY) add_stands(unit, 1, p->support_figures);
    unit->weapon_stands = unit->stand_count;
    if (unit->role == CF_INFANTRY) {
        add_stands(unit, unit->massed ? p->massed_rifle_stands : p->rifle_stands,
                   unit->massed ? p->massed_rifle_figures : p->rifle_figures);
    }
    if (unit->role == CF_INFANTRY || unit->role == CF_WEAPONS) {
        unit->leader = unit->stand_count;
        add_stands(unit, 1, p->leader_figures);
    }
    if (unit->special != CF_UNARMED) add_stands(unit, 1, 1);
}

static CfArms arms_of(const CfParams *p, const CfUnit *unit) {
    CfArms arms = {.mg_dice = unit->has_mg ? p->light_mg_dice : 0,
                   .mg = cf_is_mg(unit->weapon) ? unit->weapon : CF_LIGHT_MG,
                   .gun = cf_is_gun(unit->weapon) ? unit->weapon : CF_UNARMED};
    if (unit->vehicle) return arms;
    if (cf_is_mg(unit->weapon))
        arms.mg_dice = unit->weapon == CF_HEAVY_MG ? p->heavy_mg_dice : p->light_mg_dice;
    arms.mortars = cf_is_mortar(unit->weapon);
    arms.special = unit->special;
    return arms;
}

/* Stands fill a square outward from the middle; the second side's is the first's, half turned. */
static void lay_out(CfUnit *unit, Dist spacing, int side) {
    static const Point square[CF_MOST_STANDS] = {{0, 0},  {1, 0}, {-1, 0},  {0, 1},
                                                 {0, -1}, {1, 1}, {-1, -1}, {-1, 1},
                                                 {1, -1}, {2, 0}, {-2, 0},  {0, 2}};
    Dist step = side == 0 ? spacing : -spacing;
    for (int s = 0; s < unit->stand_count; s++)
        unit->slots[s] = (Point){square[s].x * step, square[s].y * step};
}

static CfUnit build_unit(const Game *game, const UnitInfo *info) {
    const CfParams *p = cf_params(game);
    const CfProfile *profile = info->profile;
    int nation = profile->nation != NONE
                     ? profile->nation
                     : ((const CfSide *)game->sides[info->side].profile)->nation;
    CfUnit unit = {.role = (CfRole)profile->role,
                   .weapon = (CfWeapon)profile->weapon,
                   .column = NONE,
                   .leader = NONE};
    unit.vehicle = unit.role >= CF_TANK;
    unit.massed =
        nation != NONE && ((const CfNation *)catalog_entry(&game->catalogs[0], nation))->massed;
    unit.move = unit.role == CF_GUN ? 0 : p->foot_move;
    if (unit.role == CF_INFANTRY) {
        unit.weapon = profile->support == 1 ? CF_LIGHT_MORTAR : CF_LIGHT_MG;
        unit.special =
            profile->special > 0 ? (CfWeapon)(CF_BAZOOKA + profile->special - 1) : CF_UNARMED;
    }
    if (unit.vehicle) {
        unit.armour = (CfWeight)profile->armour;
        unit.has_mg = profile->mg;
        unit.drive = profile->tracked ? CF_TRACKS : CF_WHEELS;
        unit.move = profile->tracked ? p->tracked_move : p->wheeled_move;
    }
    build_stands(p, &unit);
    for (int s = 0; s <= unit.leader; s++)
        (s < unit.weapon_stands ? &unit.crews : &unit.rifles)->on[s] = UINT8_MAX;
    for (int s = 0; s < unit.stand_count; s++) {
        unit.shown[0].on[s] =
            unit.special == CF_UNARMED || s < unit.stand_count - 1 ? UINT8_MAX : 0;
        unit.shown[1].on[s] = UINT8_MAX;
    }
    unit.arms = arms_of(p, &unit);
    const Dist *range = cf_charts(game)->range;
    unit.reach = int_max(int_max(range[unit.weapon], range[unit.special]),
                         int_max(range[unit.leader == NONE ? CF_UNARMED : CF_RIFLE],
                                 range[unit.has_mg ? CF_LIGHT_MG : CF_UNARMED]));
    unit.build = unit.armour == CF_HEAVY   ? CF_HEAVY_ARMOUR
                 : unit.armour == CF_LIGHT ? CF_LIGHT_ARMOUR
                 : unit.vehicle            ? CF_SOFT_VEHICLE
                 : unit.role == CF_GUN     ? CF_GUN_CREW
                                           : CF_MEN;
    lay_out(&unit, p->stand_spacing, info->side);
    return unit;
}

static Ability ability_of(const CfParams *p, const CfUnit *unit) {
    static const Glyph glyphs[] = {GLYPH_INFANTRY, GLYPH_WEAPON, GLYPH_LEADER,
                                   GLYPH_GUN,      GLYPH_TANK,   GLYPH_TRUCK};
    int figures = 0;
    for (int s = 0; s < unit->stand_count; s++) figures += unit->figures[s];
    int worth =
        figures * FIGURE_WORTH + weapon_worth[unit->weapon] * int_max(unit->weapon_stands, 1);
    int holds_as = unit->vehicle ? p->vehicle_holds_as : figures;
    return (Ability){
        .strength = unit->vehicle ? 1 : figures,
        .worth = worth + (unit->vehicle ? hull_worth[unit->armour] : 0) +
                 (unit->has_mg ? weapon_worth[CF_LIGHT_MG] : 0),
        .grip = (holds_as * 150 + TYPICAL_FIGURES - 1) / TYPICAL_FIGURES,
        .mobility = unit->drive,
        .pace = unit->drive == CF_FOOT && !unit->massed
                    ? unit->move * 3 / 4
                    : unit->move, /* it will be pinned at times */
        .top_pace = unit->move,
        .rides = !unit->vehicle,
        .exposure = {100, (uint8_t)int_max(100 - 18 * p->light_cover, 25),
                     (uint8_t)int_max(100 - 18 * p->heavy_cover, 25)},
        .glyph = glyphs[unit->role],
    };
}

/* Weapon units do more harm than their worth says, and heavy mortars none without their spotter. */
static int menace_of(const Game *game, int u, const CfUnit *unit) {
    int master = game->units[u].master;
    if (master != NONE)
        return ((const CfProfile *)game->units[master].profile)->weapon == CF_HEAVY_MORTAR ? 400
                                                                                           : 100;
    return unit->role != CF_WEAPONS ? 100 : cf_is_mg(unit->weapon) ? 220 : 140;
}

static void refuse(Loader *loader, int unit, const char *key, const char *cause) {
    diag_error(loader->reader.diag, loader_unit_place(loader, unit, key), "%s: %s",
               loader->game->units[unit].group, cause);
}

static void check_fields(Loader *loader, int u, const CfUnit *unit) {
    const CfProfile *profile = loader->game->units[u].profile;
    CfWeapon weapon = (CfWeapon)profile->weapon;
    if (unit->role != CF_INFANTRY && profile->special > 0)
        refuse(loader, u, "special", "only infantry may take a special (CF-ORG-6); remove it");
    if (unit->role != CF_INFANTRY && profile->support != NONE && profile->support != FIELD_UNSET)
        refuse(loader, u, "support", "only infantry has a support stand (CF-ORG-2); remove it");
    if (!unit->vehicle && (profile->armour != CF_SOFT || profile->tracked || profile->mg))
        refuse(loader, u, NULL, "only vehicles have `armour`, `tracked` or `mg`; remove it");
    if (unit->role == CF_WEAPONS ? !cf_is_mg(weapon) && !cf_is_mortar(weapon)
        : unit->role == CF_GUN   ? !cf_is_gun(weapon)
                                 : weapon != CF_UNARMED && !(unit->vehicle && cf_is_gun(weapon))) {
        refuse(loader, u, "weapon",
               "this weapon does not suit its role; give weapon units an MG or mortar, and guns "
               "and tanks a gun");
    }
    if (unit->role == CF_GUN && profile->column)
        refuse(loader, u, "column",
               "a gun moves only when towed (CF-MOVE-4); put it `aboard` a truck of the column");
}

static void check_place(Loader *loader, int u, const CfUnit *units, int *loads) {
    const Game *game = loader->game;
    const UnitInfo *info = &game->units[u];
    if (info->master != NONE) return;
    if (cf_params(game)->pick_up &&
        (info->placement != PLACE_NONE || ((const CfProfile *)info->profile)->column)) {
        refuse(loader, u, NULL,
               "a pick-up game sets its own units up (CF-SET-1); remove its place or column");
    }
    if (info->placement == PLACE_ABOARD &&
        (units[info->carrier].role != CF_TRANSPORT || units[u].vehicle)) {
        refuse(loader, u, "aboard",
               "only trucks and half-tracks carry, and never vehicles (CF-MOVE-2); name one, or "
               "place the unit");
    } else if (info->placement == PLACE_ABOARD && ++loads[info->carrier] > 1) {
        refuse(
            loader, u, "aboard",
            "a truck or half-track carries one unit or tows one gun (CF-MOVE-2); add transports");
    }
    if (info->placement != PLACE_AT) return;
    if (mobility_cost(&cf_charts(game)->walking[units[u].drive],
                      table_terrain_at(game->board, info->at)) == COST_BARRED) {
        refuse(loader, u, "at", "a vehicle cannot stand in a river or a building; move it");
    }
    if (info->hidden && !(table_terrain_at(game->board, info->at) &
                          (game->cover[COVER_LIGHT] | game->cover[COVER_HEAVY]))) {
        diag_warning(loader->reader.diag, loader_unit_place(loader, u, "hidden"),
                     "%s is hidden but in the open, so anyone with a line of sight spots it "
                     "(CF-SPOT-1); put it in cover",
                     info->group);
    }
}

/* CF-ORG-1 */
static void check_limits(Loader *loader, const Side *side, const CfUnit *units) {
    const CfParams *p = cf_params(loader->game);
    struct {
        const char *what, *rule;
        int most, count, last;
    } limits[] = {{"light tanks", "most_light_tanks", p->most_light_tanks, 0, 0},
                  {"medium tanks", "most_medium_tanks", p->most_medium_tanks, 0, 0},
                  {"light guns", "most_light_guns", p->most_light_guns, 0, 0},
                  {"heavy guns", "most_heavy_guns", p->most_heavy_guns, 0, 0},
                  {"trucks and half-tracks", "most_transports", p->most_transports, 0, 0}};
    for (int u = side->first; u < side->end; u++) {
        const CfUnit *unit = &units[u];
        if (unit->role < CF_GUN) continue;
        int which = unit->role == CF_TANK  ? unit->armour == CF_HEAVY
                    : unit->role == CF_GUN ? 2 + (unit->weapon == CF_HEAVY_GUN)
                                           : 4;
        limits[which].count++;
        limits[which].last = u;
    }
    for (int i = 0; i < COUNT_OF(limits); i++) {
        if (limits[i].count <= limits[i].most) continue;
        diag_error(
            loader->reader.diag, loader_unit_place(loader, limits[i].last, "count"),
            "%s has %d %s, and the rules allow %d (CF-ORG-1); take %d out, or raise house_rules.%s",
            side->name, limits[i].count, limits[i].what, limits[i].most,
            limits[i].count - limits[i].most, limits[i].rule);
    }
}

static int column_head(const Game *game, int unit) {
    const char *name = ((const CfProfile *)game->units[unit].profile)->column;
    if (!name || game->units[unit].placement == PLACE_ABOARD || game->units[unit].master != NONE)
        return NONE;
    for (int u = game->sides[game->units[unit].side].first; u < unit; u++) {
        const char *other = ((const CfProfile *)game->units[u].profile)->column;
        if (other && name_equal(name, other) && game->units[u].placement != PLACE_ABOARD) return u;
    }
    return unit;
}

void cf_muster(Loader *loader, CfCharts *charts) {
    Game *game = loader->game;
    const CfParams *p = cf_params(game);
    CfUnit *units = ARENA_NEW(game->arena, CfUnit, game->unit_count + 1);
    int *loads = ARENA_NEW(game->arena, int, game->unit_count + 1);
    charts->units = units;
    for (int u = 0; u < game->unit_count; u++) {
        UnitInfo *info = &game->units[u];
        const CfProfile *profile = info->profile;
        units[u] = build_unit(game, info);
        units[u].column = column_head(game, u);
        units[u].menace = menace_of(game, u, &units[u]);
        units[u].first_stand = charts->stand_count;
        charts->stand_count += units[u].stand_count;
        info->ability = ability_of(p, &units[u]);
        unit_mask_add(units[u].vehicle ? &charts->vehicles : &charts->on_foot, game, u);
        if (units[u].role == CF_TRANSPORT) unit_mask_add(&charts->transports, game, u);
        /* CF-MOVE-5 */
        if (units[u].role <= CF_WEAPONS) {
            unit_mask_add(&charts->spaced, game, u);
            info->spacing = p->unit_spacing;
        }
        if (units[u].vehicle) info->spacing = int_max(info->spacing, p->vehicle_size);
        info->needs_place = !p->pick_up;
        /* CF-PTS-1, CF-PTS-2 */
        if (info->master == NONE)
            loader_charge(loader, info->side, u, profile->cost, "%s", info->type);
        if (units[u].special != CF_UNARMED)
            loader_charge(loader, info->side, u, p->special_cost, "special");
    }
    for (int u = 0; u < game->unit_count; u++) {
        check_fields(loader, u, &units[u]);
        check_place(loader, u, units, loads);
    }
    for (int side = 0; side < SIDES; side++) check_limits(loader, &game->sides[side], units);
}
