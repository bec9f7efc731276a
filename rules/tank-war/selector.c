/* The two selectors and the rules for radios. Every limit holds for each platoon by itself. */
#include "rules/tank-war/forces.h"

/* The most units of infantry and artillery whose seating is searched; a legal platoon has 13. */
enum { MOST_SEATED = 14 };

typedef struct Muster {
    Loader *loader;
    const Game *game;
    const Platoon *platoon;
    int index;
    const char *title;
    int roles[ROLE_COUNT];
    int units, fighting_vehicles, on_foot; /* on foot: units of infantry and artillery */
    int commanders, commander;
} Muster;

static const char *const support_names[] = {
    [ROLE_LIEUTENANT] = "lieutenants",
    [ROLE_SENIOR_OFFICER] = "captains or majors",
    [ROLE_MEDIC] = "medics",
    [ROLE_OBSERVER] = "forward observers",
    [ROLE_MACHINE_GUN] = "machine gun teams",
    [ROLE_MORTAR] = "mortar teams",
    [ROLE_SNIPER] = "sniper teams",
    [ROLE_FLAMETHROWER] = "flamethrower teams",
    [ROLE_ANTI_TANK_TEAM] = "anti-tank teams",
    [ROLE_GUN] = "artillery units",
};

static Muster muster_take(Loader *loader, const Charts *charts, int index) {
    const Game *game = loader->game;
    Muster muster = {loader, game, &charts->platoons[index], index, .commander = NONE};
    for (int unit = 0; unit < game->unit_count; unit++) {
        const Kit *kit = &charts->kits[unit];
        if (kit->platoon != index || game->units[unit].master != NONE) continue;
        muster.units++;
        muster.roles[kit->role]++;
        muster.fighting_vehicles += kit->fighting_vehicle;
        muster.on_foot += !kit->vehicle;
        if (kit->profile->command && kit->fighting_vehicle) {
            muster.commanders++;
            muster.commander = unit;
        }
    }
    muster.title = arena_printf(loader->reader.arena, "%s platoon `%s`",
                                game->sides[muster.platoon->side].name, muster.platoon->name);
    return muster;
}

static void check_count(const Muster *muster, int clause, const char *what, int count, int fewest,
                        int most) {
    const char *selector =
        muster->platoon->selector == SELECTOR_ARMOURED ? "an Armoured" : "a Reinforced";
    if (count < fewest) {
        tw_illegal(muster->loader, muster->platoon->node->at, clause,
                   "%s has too few %s: %d, where %s Platoon needs %d; add %d", muster->title, what,
                   count, selector, fewest, fewest - count);
    } else if (count > most) {
        tw_illegal(muster->loader, muster->platoon->node->at, clause,
                   "%s has too many %s: %d, where %s Platoon may have %d; remove %d or start "
                   "another platoon",
                   muster->title, what, count, selector, most, count - most);
    }
}

/* TW-SEL-4, TW-SEL-5: an officer, a team or a gun allows a transport just as a squad does. */
static void check_support(const Muster *muster, bool armoured) {
    int limit = tw_params(muster->game)->support_limit;
    for (int role = ROLE_LIEUTENANT; role <= ROLE_GUN; role++) {
        if (!support_names[role]) continue;
        check_count(muster, armoured ? TW_SEL_4 : TW_SEL_1, support_names[role],
                    muster->roles[role], role == ROLE_LIEUTENANT && !armoured, limit);
    }
    int allowed = muster->on_foot;
    for (int unit = 0; unit < muster->game->unit_count; unit++) {
        const Kit *kit = tw_kit(muster->game, unit);
        allowed -= kit->platoon == muster->index && (kit->traits & TRAIT_MOUNTED) && !kit->vehicle;
    }
    if (muster->roles[ROLE_TRANSPORT] > allowed) {
        tw_illegal(muster->loader, muster->platoon->node->at, armoured ? TW_SEL_5 : TW_SEL_1,
                   "%s has too many transports: %d, where it may have one for each of its %d "
                   "infantry and artillery units; remove %d",
                   muster->title, muster->roles[ROLE_TRANSPORT], allowed,
                   muster->roles[ROLE_TRANSPORT] - allowed);
    }
}

/* A unit's men and gun; or a vehicle's free seats and the gun that it can still tow. */
typedef struct Load {
    int men, weight;
} Load;

typedef struct Convoy {
    int unit_count, vehicle_count;
    Load units[MOST_SEATED], vehicles[MOST_SEATED];
} Convoy;

/* TW-AMB-6: whether the units from `next` on fit, sharing vehicles but never splitting. */
static bool convoy_fits(Convoy *convoy, int next) {
    if (next == convoy->unit_count) return true;
    Load load = convoy->units[next];
    for (int i = 0; i < convoy->vehicle_count; i++) {
        Load room = convoy->vehicles[i];
        bool tried = false;
        for (int j = 0; j < i; j++) {
            tried |=
                convoy->vehicles[j].men == room.men && convoy->vehicles[j].weight == room.weight;
        }
        if (tried || load.men > room.men || load.weight > room.weight) continue;
        convoy->vehicles[i] = (Load){room.men - load.men, load.weight ? WEIGHT_NONE : room.weight};
        bool fits = convoy_fits(convoy, next + 1);
        convoy->vehicles[i] = room;
        if (fits) return true;
    }
    return false;
}

/* Keeps the largest loads first, so that a search that must fail does so at once. */
static void load_insert(Load *loads, int *count, Load load) {
    int at = (*count)++;
    if (at >= MOST_SEATED) return;
    for (; at > 0 && loads[at - 1].men < load.men; at--) loads[at] = loads[at - 1];
    loads[at] = load;
}

/* TW-SEL-5 */
static void check_seats(const Muster *muster) {
    const Game *game = muster->game;
    Convoy convoy = {0};
    Load need = {0};
    Load room = {0};
    for (int unit = 0; unit < game->unit_count; unit++) {
        const Kit *kit = tw_kit(game, unit);
        const UnitInfo *info = &game->units[unit];
        if (kit->platoon != muster->index || info->master != NONE) continue;
        if (kit->role == ROLE_TRANSPORT) {
            Load load = {kit->profile->seats, kit->profile->tows};
            room = (Load){room.men + load.men, int_max(room.weight, load.weight)};
            load_insert(convoy.vehicles, &convoy.vehicle_count, load);
        } else if (!kit->vehicle && !(kit->traits & TRAIT_MOUNTED)) {
            Load load = {kit->men, kit->infantry ? WEIGHT_NONE : kit->profile->weight};
            if (info->attendant != NONE) load.men += tw_kit(game, info->attendant)->men;
            need = (Load){need.men + load.men, int_max(need.weight, load.weight)};
            load_insert(convoy.units, &convoy.unit_count, load);
        }
    }
    Place at = muster->platoon->node->at;
    if (need.men > room.men) {
        tw_illegal(muster->loader, at, TW_SEL_5,
                   "%s has %d men on foot and transport for %d; an Armoured Platoon must be able "
                   "to carry them all, so add a transport",
                   muster->title, need.men, room.men);
    }
    if (need.weight > room.weight) {
        tw_illegal(muster->loader, at, TW_SEL_5,
                   "%s has a gun that none of its transports can tow; add one that can",
                   muster->title);
    }
    if (need.men > room.men || need.weight > room.weight) return;
    if (convoy.unit_count > MOST_SEATED || convoy.vehicle_count > MOST_SEATED) {
        diag_warning(muster->loader->reader.diag, at,
                     "%s has more than %d units to carry or transports, so only its total of "
                     "seats was checked; split the platoon",
                     muster->title, MOST_SEATED);
    } else if (!convoy_fits(&convoy, 0)) {
        tw_illegal(muster->loader, at, TW_AMB_6,
                   "%s has seats enough only if a unit is split between vehicles or a gun parted "
                   "from its crew; add a transport",
                   muster->title);
    }
}

int tw_same_entry(const Game *game, int unit) {
    int count = 0;
    const Side *side = &game->sides[game->units[unit].side];
    for (int other = side->first; other < side->end; other++) {
        count += tw_kit(game, other)->platoon == tw_kit(game, unit)->platoon &&
                 game->units[other].type_index == game->units[unit].type_index;
    }
    return count;
}

static Place radio_place(const Muster *muster) {
    const Node *radio = node_get(muster->platoon->node, "radio");
    return radio ? radio->at : muster->platoon->node->at;
}

/* TW-CMD-5, TW-AMB-4 */
static void check_rank(const Muster *muster, const char *rank, int platoons_needed) {
    const Charts *charts = tw_charts(muster->game);
    int networked = 0;
    int earlier = 0;
    for (int i = 0; i < charts->platoon_count; i++) {
        const Platoon *other = &charts->platoons[i];
        if (other->side != muster->platoon->side || other->selector != SELECTOR_ARMOURED ||
            other->radio < RADIO_NETWORK || muster_take(muster->loader, charts, i).units == 0) {
            continue;
        }
        networked++;
        earlier += i < muster->index && other->radio == muster->platoon->radio;
    }
    if (networked < platoons_needed) {
        tw_illegal(muster->loader, radio_place(muster), TW_CMD_5,
                   "%s cannot have a %s commander: that takes %d platoons with radio networks, and "
                   "the force has %d; use `radio: network`",
                   muster->title, rank, platoons_needed, networked);
    }
    if (earlier > 0) {
        tw_illegal(muster->loader, radio_place(muster), TW_CMD_5,
                   "%s has a second %s commander, and a force may have only one; use `radio: "
                   "network`",
                   muster->title, rank);
    }
}

static void charge_radio(const Muster *muster, int32_t cost, const char *what) {
    loader_charge(muster->loader, muster->platoon->side, NONE, cost, "platoon %s: %s",
                  muster->platoon->name, what);
}

static void check_radio(const Muster *muster) {
    const Params *params = tw_params(muster->game);
    const Platoon *platoon = muster->platoon;
    int compulsory = params->armoured_vehicles.at[0];
    if (platoon->radio >= RADIO_NETWORK && muster->commanders == 1 &&
        tw_same_entry(muster->game, muster->commander) < compulsory) {
        tw_illegal(muster->loader, radio_place(muster), TW_CMD_4,
                   "%s cannot have a radio network: that takes %d vehicles of one entry, the "
                   "Command Vehicle among them, and it has %d x %s; add more or use `radio: "
                   "standard`",
                   muster->title, compulsory, tw_same_entry(muster->game, muster->commander),
                   muster->game->units[muster->commander].type);
    }
    switch (platoon->radio) {
    case RADIO_NONE:
        if (!(tw_nation(muster->game, platoon->side)->rules & NATION_MAY_LACK_RADIOS)) {
            tw_illegal(muster->loader, radio_place(muster), TW_CMD_3,
                       "%s cannot do without radios: only French, Soviet and Japanese platoons "
                       "may; use `radio: standard`",
                       muster->title);
        }
        charge_radio(muster, params->no_radio_cost, "no radios");
        break;
    case RADIO_NETWORK: charge_radio(muster, params->network_cost, "radio network"); break;
    case RADIO_COMPANY:
        check_rank(muster, "company", params->company_platoons);
        charge_radio(muster, params->company_cost, "radio network and company commander");
        break;
    case RADIO_BATTALION:
        check_rank(muster, "battalion", params->battalion_platoons);
        charge_radio(muster, params->battalion_cost, "radio network and battalion commander");
        break;
    default: break;
    }
}

/* TW-SEL-6, TW-AMB-7: a remark on the bill, never a fault. */
static void advise_size(const Muster *muster) {
    if (muster->commander == NONE) return;
    int usual = tw_kit(muster->game, muster->commander)->profile->platoon_size;
    if (usual == FIELD_UNSET) usual = tw_nation(muster->game, muster->platoon->side)->platoon_size;
    if (usual == FIELD_UNSET || usual == muster->fighting_vehicles) return;
    loader_charge(muster->loader, muster->platoon->side, NONE, 0,
                  "platoon %s: %d vehicles, where such a platoon usually had %d",
                  muster->platoon->name, muster->fighting_vehicles, usual);
}

/* TW-SEL-3: tanks, armoured cars and the rest share one pool. */
static void check_armoured(const Muster *muster) {
    const Params *params = tw_params(muster->game);
    check_count(muster, TW_SEL_3, "fighting vehicles (tanks, armoured cars and the like)",
                muster->fighting_vehicles, params->armoured_vehicles.at[0],
                params->armoured_vehicles.at[1]);
    if (muster->commanders != 1) {
        tw_illegal(muster->loader, muster->platoon->node->at, TW_SEL_3,
                   "%s has %d Command Vehicles, and needs exactly one; give `command: true` to a "
                   "single vehicle",
                   muster->title, muster->commanders);
    }
    check_count(muster, TW_SEL_4, "infantry squads", muster->roles[ROLE_SQUAD], 0,
                params->armoured_squads);
    check_support(muster, true);
    check_seats(muster);
    check_radio(muster);
    advise_size(muster);
}

/* TW-SEL-1 */
static void check_reinforced(const Muster *muster) {
    const Params *params = tw_params(muster->game);
    int cars = muster->roles[ROLE_ARMOURED_CAR];
    check_count(muster, TW_SEL_1, "infantry squads", muster->roles[ROLE_SQUAD],
                params->reinforced_squads.at[0], params->reinforced_squads.at[1]);
    check_count(muster, TW_SEL_1, "armoured cars", cars, 0, params->support_limit);
    check_count(muster, TW_SEL_1, "tanks and self-propelled guns", muster->fighting_vehicles - cars,
                0, params->support_limit);
    check_support(muster, false);
    if (muster->commander != NONE) {
        tw_illegal(muster->loader, loader_unit_place(muster->loader, muster->commander, "command"),
                   TW_CMD_1,
                   "%s has a Command Vehicle, which only an Armoured Platoon may buy; remove "
                   "`command`",
                   muster->title);
    }
    if (muster->platoon->radio != RADIO_STANDARD) {
        tw_illegal(muster->loader, radio_place(muster), TW_CMD_4,
                   "%s has a radio option, which only an Armoured Platoon may take; remove `radio`",
                   muster->title);
    }
}

void tw_platoon_check(Loader *loader, const Charts *charts, int platoon) {
    Muster muster = muster_take(loader, charts, platoon);
    if (muster.units == 0) {
        diag_warning(loader->reader.diag, muster.platoon->node->at,
                     "%s has no units, so it is left out", muster.title);
        return;
    }
    if (!(tw_params(loader->game)->selectors & (1 << muster.platoon->selector))) {
        tw_illegal(loader, muster.platoon->node->at, TW_SEL_2,
                   "%s uses a selector that the players have not agreed to; change it, or add it "
                   "to `house_rules.selectors`",
                   muster.title);
    }
    if (muster.platoon->selector == SELECTOR_ARMOURED) {
        check_armoured(&muster);
    } else {
        check_reinforced(&muster);
    }
}
