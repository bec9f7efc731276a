/* A side's platoons, its entries' own limits, and its bill. */
#include "rules/tank-war/forces.h"

#include <stdarg.h>

static const char *const quality_names[QUALITIES] = {"inexperienced", "regular", "veteran"};

void tw_illegal(Loader *loader, Place at, int clause, const char *format, ...) {
    char text[512];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    const char *id = loader->game->system->clauses[clause].id;
    if (tw_params(loader->game)->illegal_forces == ILLEGAL_WARN) {
        diag_warning(loader->reader.diag, at, "%s (%s)", text, id);
    } else {
        diag_error(loader->reader.diag, at, "%s (%s)", text, id);
    }
}

const Nation *tw_nation(const Game *game, int side) {
    static const Nation none = {.lmgs = FIELD_UNSET,
                                .bars = FIELD_UNSET,
                                .panzerfausts = FIELD_UNSET,
                                .platoon_size = FIELD_UNSET,
                                .air_strikes = 1};
    int nation = tw_force(game, side)->nation;
    return nation == NONE ? &none : catalog_entry(&game->catalogs[CATALOG_NATIONS], nation);
}

/* Appends the side's platoons to the charts. False after an error. */
static bool read_platoons(Loader *loader, Charts *charts, int side) {
    const Node *map = tw_force(loader->game, side)->platoons;
    if (!map || map->kind == NODE_NULL) return true;
    if (!node_expect(&loader->reader, map, "platoons", NODE_MAP)) return false;
    bool good = true;
    for (int i = 0; i < map->count; i++) {
        Platoon *platoon = &charts->platoons[charts->platoon_count++];
        good &= loader_read(loader, map->items[i], "a platoon", tw_platoon_fields, platoon);
        platoon->name = map->keys[i]->text;
        platoon->node = map->items[i];
        platoon->side = side;
    }
    return good;
}

/* Finds a unit's platoon among those from `first` on, which are its side's. */
static void enlist(Loader *loader, Charts *charts, int unit, int first) {
    const UnitInfo *info = &loader->game->units[unit];
    Kit *kit = &charts->kits[unit];
    const char *name = kit->profile->platoon;
    const char *side = loader->game->sides[info->side].name;
    int count = charts->platoon_count - first;
    if (info->master != NONE) {
        kit->platoon = charts->kits[info->master].platoon;
        return;
    }
    if (kit->profile->free || (count == 0 && !name)) return;
    for (int i = first; i < charts->platoon_count; i++) {
        if (name ? name_equal(name, charts->platoons[i].name) : count == 1) kit->platoon = i;
    }
    if (kit->platoon != NONE) return;
    Place at = loader_unit_place(loader, unit, "platoon");
    if (name) {
        diag_error(loader->reader.diag, at,
                   "%s is in platoon `%s`, which %s does not have; list it under `platoons`",
                   info->group, name, side);
    } else {
        tw_illegal(loader, at, TW_SEL_2, "%s is in none of the platoons of %s; give it a `platoon`",
                   info->group, side);
    }
}

static void check_upgrade(Loader *loader, int unit, const char *key, int count, int most) {
    if (most == FIELD_UNSET || count <= most) return;
    tw_illegal(loader, loader_unit_place(loader, unit, key), TW_UNT_8,
               "%s has `%s: %d`, but a squad of its nation may take %d; lower it",
               loader->game->units[unit].group, key, count, most);
}

/* The limits of a unit's own entry in its army list. */
static void check_entry(Loader *loader, int unit) {
    const Game *game = loader->game;
    const UnitInfo *info = &game->units[unit];
    const Kit *kit = tw_kit(game, unit);
    const Profile *profile = kit->profile;
    const Nation *nation = tw_nation(game, info->side);
    const int32_t *cost = profile->cost.at;
    if (cost[kit->quality] == 0 && cost[INEXPERIENCED] + cost[REGULAR] + cost[VETERAN] > 0) {
        diag_error(loader->reader.diag, loader_unit_place(loader, unit, "quality"),
                   "%s cannot be %s: its entry, %s, has no price for that; choose another "
                   "`quality`, or give the type a `cost` for it",
                   info->group, quality_names[kit->quality], info->type);
    }
    if (profile->skirts && profile->skirts_cost == FIELD_UNSET) {
        tw_illegal(loader, loader_unit_place(loader, unit, "skirts"), TW_UNT_2,
                   "%s cannot have skirts: its entry, %s, does not offer them; remove `skirts`",
                   info->group, info->type);
    }
    if (kit->vehicle) return;
    if (kit->men < kit->fewest_men || kit->men > kit->most_men) {
        tw_illegal(loader, loader_unit_place(loader, unit, "men"),
                   kit->role == ROLE_SQUAD ? TW_UNT_8 : TW_UNT_9,
                   "%s has %d men, but its entry allows %d to %d; change `men`", info->group,
                   kit->men, kit->fewest_men, kit->most_men);
    }
    check_upgrade(loader, unit, "lmgs", profile->lmgs, nation->lmgs);
    check_upgrade(loader, unit, "bars", profile->bars, nation->bars);
    check_upgrade(loader, unit, "panzerfausts", profile->panzerfausts, nation->panzerfausts);
}

static void charge_each(Loader *loader, int unit, int count, int32_t cost, const char *what) {
    const UnitInfo *info = &loader->game->units[unit];
    if (count == 0) return;
    loader_charge(loader, info->side, unit, count * cost, "%s: %d x %s", info->name, count, what);
}

/* TW-UNT-1 to TW-UNT-10 */
static void charge_unit(Loader *loader, int unit) {
    const UnitInfo *info = &loader->game->units[unit];
    const Params *params = tw_params(loader->game);
    const Kit *kit = tw_kit(loader->game, unit);
    const Profile *profile = kit->profile;
    const char *quality = quality_names[kit->quality];
    int32_t cost = profile->cost.at[kit->quality];
    if (!kit->vehicle) {
        cost =
            int_max(0, cost + (kit->men - profile->min_men) * profile->man_cost.at[kit->quality]);
    }
    if (kit->men > 1) {
        loader_charge(loader, info->side, unit, cost, "%s: %s %s, %d men", info->name, quality,
                      info->type, kit->men);
    } else {
        loader_charge(loader, info->side, unit, cost, "%s: %s %s", info->name, quality, info->type);
    }
    charge_each(loader, unit, profile->smgs, params->smg_cost, "SMG");
    charge_each(loader, unit, profile->lmgs, params->lmg_cost, "LMG");
    charge_each(loader, unit, profile->bars, params->bar_cost, "automatic rifle");
    charge_each(loader, unit, profile->panzerfausts, params->panzerfaust_cost, "Panzerfaust");
    charge_each(loader, unit, profile->tank_hunters ? kit->men : 0, params->tank_hunter_cost,
                "tank hunter");
    charge_each(loader, unit, profile->tough_fighters ? kit->men : 0, params->tough_fighter_cost,
                "tough fighter");
    if (profile->skirts && profile->skirts_cost != FIELD_UNSET) {
        loader_charge(loader, info->side, unit, profile->skirts_cost, "%s: skirts", info->name);
    }
}

/* TW-UNT-11. The refund goes to the side, so that the squad keeps its worth. */
static void charge_free_squad(Loader *loader, int unit, int earlier) {
    const UnitInfo *info = &loader->game->units[unit];
    const Kit *kit = tw_kit(loader->game, unit);
    Place at = loader_unit_place(loader, unit, "free");
    if (!(kit->nation_rules & NATION_FREE_SQUAD)) {
        tw_illegal(loader, at, TW_UNT_11, "%s cannot be free: its nation gets no free squad",
                   info->group);
    } else if (kit->role != ROLE_SQUAD || kit->quality != INEXPERIENCED || earlier > 0) {
        tw_illegal(loader, at, TW_UNT_11,
                   "%s cannot be free: only one inexperienced squad in a force is", info->name);
    }
    loader_charge(loader, info->side, NONE, -info->points, "%s: the free squad", info->name);
}

/* The first entry of the side's army list that has the Command Vehicle rule or option, or NONE. */
static int command_entry(const Game *game, int side) {
    for (int i = 0; i < game->unit_types.count; i++) {
        const Profile *type = catalog_entry(&game->unit_types, i);
        if (type->command_cost != FIELD_UNSET && type->role > ROLE_GUN &&
            type->role < ROLE_TRANSPORT &&
            (type->army == NONE || type->army == tw_force(game, side)->nation)) {
            return i;
        }
    }
    return NONE;
}

/* TW-CMD-1, TW-AMB-5. It is charged to the side: a vehicle's own points must not give it away. */
static void charge_command(Loader *loader, int unit) {
    const Game *game = loader->game;
    const UnitInfo *info = &game->units[unit];
    const Kit *kit = tw_kit(game, unit);
    Place at = loader_unit_place(loader, unit, "command");
    if (!kit->fighting_vehicle) {
        diag_error(loader->reader.diag, at,
                   "%s cannot be a Command Vehicle: only a tank, tank destroyer, assault gun, "
                   "self-propelled gun, anti-aircraft vehicle or armoured car can; move `command` "
                   "to one (TW-SEL-3)",
                   info->group);
        return;
    }
    int32_t cost = kit->profile->command_cost;
    if (cost == FIELD_UNSET) {
        cost = tw_params(game)->command_cost;
        int entry = command_entry(game, info->side);
        if (entry != NONE) {
            tw_illegal(loader, at, TW_CMD_1,
                       "%s cannot buy the Command Vehicle rule while the army list has an entry "
                       "that offers it; command from a %s",
                       info->group, game->unit_types.names[entry]);
        }
    }
    loader_charge(loader, info->side, NONE, cost, "%s: Command Vehicle", info->name);
}

void tw_force_muster(Loader *loader, Charts *charts, int side) {
    const Side *force = &loader->game->sides[side];
    int first = charts->platoon_count;
    bool platoons_read = read_platoons(loader, charts, side);
    int free_squads = 0;
    for (int unit = force->first; unit < force->end; unit++) {
        const Profile *profile = charts->kits[unit].profile;
        if (platoons_read) enlist(loader, charts, unit, first);
        check_entry(loader, unit);
        charge_unit(loader, unit);
        if (profile->free) charge_free_squad(loader, unit, free_squads++);
        if (profile->command) charge_command(loader, unit);
    }
    for (int i = first; platoons_read && i < charts->platoon_count; i++) {
        tw_platoon_check(loader, charts, i);
    }
}
