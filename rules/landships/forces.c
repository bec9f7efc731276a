/* Checking the forces, and telling the kernel what they can do. */
#include "rules/landships/battle.h"
#include "sim/scenario/load.h"

enum { SHELL_AS_FIRE = 12 }; /* small arms about as deadly as a gun's shell */

/* An entry of a side's `caps`. */
typedef struct Cap {
    const char *name;
    const Node *of;
    int32_t min_fire, min_morale, at_most;
} Cap;

static const Field cap_fields[] = {
    FIELD(Cap, name, TEXT, .help = "What to call it in messages."),
    FIELD(Cap, of, NODE,
          .help = "The units that it counts: names, types or tags. By default, all."),
    FIELD(Cap, min_fire, INT, .fallback = "0", .max = 99,
          .help = "Count only this fire value or more."),
    FIELD(Cap, min_morale, INT, .fallback = "0", .max = 6,
          .help = "Count only this morale or more."),
    FIELD(Cap, at_most, INT, .required = true, .max = MAX_SIDE_UNITS,
          .help = "How many there may be."),
    {0}};

static const Field battery_fields[] = {
    FIELD(Battery, modules, INT, .required = true, .max = 999, .help = "How many."),
    FIELD(Battery, from_turn, INT, .fallback = "1", .min = 1, .max = MAX_TURNS,
          .help = "Their first turn."),
    FIELD(Battery, until_turn, INT, .fallback = "200", .min = 1, .max = MAX_TURNS,
          .help = "Their last turn."),
    {0}};

static void check_cap(Loader *loader, const Counter *counters, int side, const Node *node) {
    const Game *game = loader->game;
    Cap cap;
    int errors = loader->reader.diag->errors;
    if (!loader_read(loader, node, "a cap", cap_fields, &cap)) return;
    UnitSet of = cap.of ? loader_read_units(loader, cap.of, side) : NULL;
    if (loader->reader.diag->errors > errors) return;
    int count = 0;
    int last = NONE;
    for (int unit = game->sides[side].first; unit < game->sides[side].end; unit++) {
        const Profile *is = &counters[unit].is;
        if (!unit_set_has(of, unit) || is->fire < cap.min_fire || is->morale < cap.min_morale)
            continue;
        count++;
        last = unit;
    }
    if (count <= cap.at_most) return;
    diag_error(loader->reader.diag, loader_unit_place(loader, last, "count"),
               "%s has %d units under its cap \"%s\", which allows %d; take fewer, or raise the "
               "cap's `at_most`",
               game->sides[side].name, count, cap.name ? cap.name : "unnamed", cap.at_most);
}

/* In the order in which they lapse, so that those are spent first. */
static void read_batteries(Loader *loader, Charts *charts, int side, const Node *node) {
    if (!node_given(node) || !node_expect(&loader->reader, node, "`artillery`", NODE_MAP)) return;
    if (node->count > MAX_LIST) {
        diag_error(loader->reader.diag, node->at,
                   "a side has at most %d entries of `artillery`; merge some", MAX_LIST);
        return;
    }
    Battery *batteries = charts->batteries[side];
    for (int i = 0; i < node->count; i++) {
        Battery battery;
        if (!loader_read(loader, node->items[i], "an entry of `artillery`", battery_fields,
                         &battery))
            continue;
        if (battery.until_turn < battery.from_turn) {
            diag_error(loader->reader.diag, node->items[i]->at,
                       "these modules lapse before they come; raise `until_turn`");
        }
        loader_charge(loader, side, NONE, 0, "%s: %d artillery modules, turns %d to %d",
                      node->keys[i]->text, battery.modules, battery.from_turn,
                      int_max(int_min(battery.until_turn, loader->game->turns), battery.from_turn));
        int at = charts->battery_count[side]++;
        for (; at > 0 && batteries[at - 1].until_turn > battery.until_turn; at--)
            batteries[at] = batteries[at - 1];
        batteries[at] = battery;
    }
}

static void check_observers(Loader *loader, const Charts *charts, int side) {
    const Side *own = &loader->game->sides[side];
    bool wanted = false;
    for (int i = 0; i < charts->battery_count[side]; i++)
        wanted |= charts->batteries[side][i].modules > 0;
    for (int unit = own->first; unit < own->end; unit++) {
        int arm = charts->counters[unit].is.arm;
        wanted &= arm != ARM_OBSERVER && arm != ARM_AIRCRAFT;
    }
    if (!wanted) return;
    diag_warning(loader->reader.diag, ((const Army *)own->profile)->artillery->at,
                 "%s has artillery but no one to direct it; add an `observer`", own->name);
}

static void read_side(Loader *loader, Charts *charts, int side) {
    const Side *own = &loader->game->sides[side];
    const Army *army = own->profile;
    const Army *other = loader->game->sides[side_other(side)].profile;
    read_batteries(loader, charts, side, army->artillery);
    check_observers(loader, charts, side);
    if (node_given(army->caps) && node_expect(&loader->reader, army->caps, "`caps`", NODE_LIST)) {
        for (int i = 0; i < army->caps->count; i++)
            check_cap(loader, charts->counters, side, army->caps->items[i]);
    }
    if (army->wire > 0 && army->wire_zone != NONE) {
        loader_charge(loader, side, NONE, 0, "%d wire counters, laid in %s", army->wire,
                      loader->game->zones[army->wire_zone].name);
    } else if (army->wire > 0) {
        diag_error(loader->reader.diag, node_get(own->node, "wire")->at,
                   "%s has wire but nowhere to lay it; add `wire_zone`", own->name);
    }
    const char *both = army->moves_first && other->moves_first       ? "moves_first"
                       : army->sets_up_first && other->sets_up_first ? "sets_up_first"
                                                                     : NULL;
    if (both && side == 1) {
        diag_error(loader->reader.diag, node_get(own->node, both)->at,
                   "both sides have `%s`; give it to one", both);
    }
}

/* Why a profile makes no sense, with the key at fault; or NULL. */
static const char *profile_fault(const Game *game, const Counter *counter, int unit,
                                 const char **key) {
    const Profile *is = &counter->is;
    const UnitInfo *info = &game->units[unit];
    bool fitted = is->arm == ARM_GUN || is->arm == ARM_FITTING;
    *key = "weapon";
    if (fitted && !counter->weapon) return "has no `weapon`; give it one";
    if (counter->weapon && !counter->weapon->portable && is->arm != ARM_GUN &&
        is->arm != ARM_TANK) {
        return "cannot carry this weapon; only guns and tanks take one that is not `portable`";
    }
    if (counter->weapon && !fitted && !arm_is_platoon(is->arm) && is->arm != ARM_TANK) {
        return "cannot carry a weapon; give it to a platoon, or put one aboard as a unit of its "
               "own";
    }
    *key = "horses";
    if (is->horses && !arm_is_platoon(is->arm)) return "cannot have horses; only platoons do";
    *key = "fright";
    if (is->fright && !arm_is_platoon(is->arm)) return "cannot take fright; only platoons do";
    *key = "spurs";
    if (is->arm != ARM_TRAIN && (is->spurs.count > 0 || is->returns_by != NONE || is->picks_up)) {
        return "is no train; remove `spurs`, `returns_by` and `picks_up`";
    }
    *key = "aboard";
    if (info->carrier != NONE &&
        ((const Profile *)game->units[info->carrier].profile)->arm != ARM_TRAIN) {
        return "is aboard something that is no train; only trains carry units";
    }
    *key = NULL;
    if (info->carrier == NONE && (is->arm == ARM_CREW || is->arm == ARM_FITTING)) {
        return "belongs on a train; give it `aboard`";
    }
    if (is->arm == ARM_AIRCRAFT && info->placement != PLACE_NONE) {
        return "flies in from off the map; remove its place, and use `from_turn` if it comes late";
    }
    return NULL;
}

/* Agents' estimates, in any scale: what a unit is worth to its side. */
static int unit_value(const Counter *counter) {
    const Profile *is = &counter->is;
    int weapon = counter->weapon ? 20 + 4 * counter->weapon->shell + 3 * counter->weapon->range : 0;
    switch ((Arm)is->arm) {
    case ARM_OBSERVER: return 80;
    case ARM_CREW: return 100;
    case ARM_FITTING: return weapon;
    case ARM_GUN: return 60 + weapon;
    case ARM_TANK: return 90 + 8 * is->fire + weapon / 2;
    case ARM_TRAIN:
    case ARM_AIRCRAFT: return 100;
    default: return 50 + 8 * is->fire + 2 * is->range + 3 * is->morale + weapon / 2;
    }
}

static void describe_ability(Loader *loader, const Charts *charts, int unit) {
    static const Glyph glyphs[] = {GLYPH_INFANTRY, GLYPH_WEAPON,   GLYPH_CAVALRY, GLYPH_GUN,
                                   GLYPH_LEADER,   GLYPH_INFANTRY, GLYPH_WEAPON,  GLYPH_TANK,
                                   GLYPH_TRAIN,    GLYPH_AIRCRAFT};
    const Params *params = loader->game->params;
    UnitInfo *info = &loader->game->units[unit];
    const Counter *counter = &charts->counters[unit];
    const Profile *is = &counter->is;
    Ability *ability = &info->ability;
    bool walks = arm_is_platoon(is->arm) || is->arm == ARM_OBSERVER;
    ability->worth = unit_value(counter);
    ability->grip = counter->bulk == BULK_FREE ? 0 : 100;
    ability->glyph = glyphs[is->arm];
    ability->off_board = is->arm == ARM_AIRCRAFT;
    ability->rides =
        info->carrier != NONE || (charts->any_picks_up && ls_boxes(params, is) != NONE);
    ability->mobility = is->horses ? GAIT_MOUNTED : is->arm == ARM_TANK ? GAIT_TRACKED : GAIT_FOOT;
    int move = is->horses                ? params->mounted_move
               : arm_is_vehicle(is->arm) ? is->move
               : walks                   ? 2
                                         : 0;
    ability->top_pace = move * INCH;
    /* Tanks waste part of their allowance, and a train may have to reverse. */
    ability->pace = is->arm == ARM_TRAIN   ? move * INCH / 2
                    : walks && !is->horses ? move * INCH
                                           : move * INCH * 7 / 8;
    if (is->points > 0) loader_charge(loader, info->side, unit, is->points, "%s", info->type);
    if (ability->mobility != GAIT_FOOT &&
        move * INCH / charts->costs[ability->mobility].cheapest > MAX_MOVE_HEXES) {
        diag_error(loader->reader.diag, loader_unit_place(loader, unit, "move"),
                   "%s could cross more than %d hexes in a move, which is the limit; lower its "
                   "allowance, or raise the cheapest terrain cost",
                   info->name, MAX_MOVE_HEXES);
    }
}

static bool same_place(const UnitInfo *a, const UnitInfo *b) {
    return a->placement == b->placement && a->zone == b->zone &&
           (a->zone != NONE || point_equal(a->at, b->at));
}

/* How many hexes of a unit's place the ground lets it stand in. */
static int standing_room(const Game *game, const Charts *charts, int unit) {
    const UnitInfo *info = &game->units[unit];
    const Profile *is = &charts->counters[unit].is;
    Gait gait = is->horses && is->dismounted ? GAIT_FOOT : (Gait)info->ability.mobility;
    const HexSet *set = info->zone == NONE ? NULL : hex_zone(&game->zones[info->zone]);
    int hexes = 0;
    for (int i = 0; i < (set ? set->count : 1); i++) {
        int hex = set ? set->hexes[i] : hex_at(charts->map, info->at);
        hexes += charts->costs[gait].entry[hex] != COST_BARRED;
    }
    return hexes;
}

/* LS-GEN-5: whether those that start in one hex or one zone fit there. */
static void check_room(Loader *loader, const Charts *charts, int unit) {
    const Game *game = loader->game;
    const Params *params = game->params;
    const UnitInfo *info = &game->units[unit];
    const Counter *counter = &charts->counters[unit];
    if (info->placement == PLACE_NONE || info->placement == PLACE_ABOARD) return;
    Place at = loader_unit_place(loader, unit, NULL);
    int hexes = standing_room(game, charts, unit);
    if (hexes == 0 && counter->is.arm != ARM_TRAIN) {
        diag_error(loader->reader.diag, at, "the ground where %s starts is barred to it; move it",
                   info->group);
        return;
    }
    if (info->placement == PLACE_ARRIVE) return;
    int alike = 0;
    int all = 0;
    for (int other = 0; other <= unit; other++) {
        if (!same_place(info, &game->units[other])) continue;
        if (game->units[other].side == info->side) {
            alike += charts->counters[other].bulk == counter->bulk;
            all++;
        } else if (info->zone == NONE) {
            diag_error(loader->reader.diag, at,
                       "%s starts in the hex of the enemy's %s (LS-GEN-5); move one", info->group,
                       game->units[other].group);
        }
    }
    int limit = counter->bulk == BULK_FREE      ? MAX_STACK
                : counter->bulk == BULK_PLATOON ? params->stack_platoons
                                                : params->stack_vehicles;
    const Army *army = game->sides[info->side].profile;
    if (info->zone != NONE && counter->bulk != BULK_FREE)
        limit = int_min(limit, army->setup_stacking);
    hexes = int_max(hexes, 1);
    if (alike > limit * hexes || all > MAX_STACK * hexes) {
        diag_error(loader->reader.diag, at,
                   "there is no room for all of %s: its place has %d hex%s, each holding %d such "
                   "units (LS-GEN-5); spread them out",
                   info->group, hexes, hexes == 1 ? "" : "es", limit);
    }
}

/* LS-TRAIN-8. */
static int range_aboard(const Params *params, int range, bool gun) {
    if (gun && params->train_long_guns && range == params->train_range) {
        return int_max(range, params->train_long_range);
    }
    return int_max(range, params->train_range);
}

static void arm_counter(const Params *params, Counter *counter) {
    const Profile *is = &counter->is;
    const Weapon *weapon = counter->weapon;
    /* LS-CA-1; a train never starts an assault (LS-TRAIN-12). */
    counter->assaults = is->arm == ARM_INFANTRY || is->arm == ARM_CAVALRY || is->arm == ARM_TANK;
    counter->menace = (uint8_t)is->fire;
    if (is->fire > 0) {
        counter->own_range[false] = (uint8_t)is->range;
        counter->own_range[true] = (uint8_t)range_aboard(params, is->range, false);
    }
    if (!weapon) return;
    counter->weapon_range[false] = counter->weapon_range[true] = (uint8_t)weapon->range;
    if (weapon->flame) return; /* LS-AT-2 */
    counter->weapon_range[true] = (uint8_t)range_aboard(params, weapon->range, is->arm == ARM_GUN);
    counter->menace = (uint8_t)int_max(is->fire, weapon->shell ? SHELL_AS_FIRE : weapon->fire);
}

static Counter *read_counters(Loader *loader, Charts *charts) {
    const Game *game = loader->game;
    Counter *counters = ARENA_NEW(game->arena, Counter, game->unit_count);
    charts->grouped = ARENA_NEW(game->arena, int, game->unit_count);
    charts->hidden = ARENA_NEW(game->arena, int, game->unit_count);
    for (int unit = 0; unit < game->unit_count; unit++) {
        const UnitInfo *info = &game->units[unit];
        Counter *counter = &counters[unit];
        counter->is = *(const Profile *)info->profile;
        counter->side = info->side;
        if (counter->is.weapon != NONE)
            counter->weapon = catalog_entry(&game->catalogs[0], counter->is.weapon);
        int arm = counter->is.arm;
        counter->bulk = arm_is_vehicle(arm) ? BULK_VEHICLE
                        : arm <= ARM_GUN    ? BULK_PLATOON
                                            : BULK_FREE;
        arm_counter(game->params, counter);
        if (counter->is.group != 0) charts->grouped[charts->grouped_count++] = unit;
        if (info->hidden) charts->hidden[charts->hidden_count++] = unit;
        charts->has_vehicles[info->side] |= counter->bulk == BULK_VEHICLE;
        charts->any_picks_up |= counter->is.picks_up;
        const char *key;
        const char *fault = profile_fault(game, counter, unit, &key);
        if (fault)
            diag_error(loader->reader.diag, loader_unit_place(loader, unit, key), "%s %s",
                       info->group, fault);
    }
    return counters;
}

static size_t aligned(size_t size) { return (size + 15) / 16 * 16; }

void ls_prepare(Loader *loader) {
    Game *game = loader->game;
    Charts *charts = ARENA_NEW(game->arena, Charts, 1);
    game->charts = charts;
    charts->map = game->board->hex;
    Counter *counters = read_counters(loader, charts);
    charts->counters = counters;
    ls_chart_tables(loader, charts);
    ls_chart_ground(loader, charts);
    for (int side = 0; side < SIDES; side++) read_side(loader, charts, side);
    for (int unit = 0; unit < game->unit_count; unit++) {
        describe_ability(loader, charts, unit);
        if (counters[unit].is.arm == ARM_TRAIN) ls_load_train(loader, charts, counters, unit);
        check_room(loader, charts, unit);
    }
    if (loader->reader.diag->errors > 0) return;
    for (int i = 0; i < game->event_count; i++) {
        charts->reacts |= game->events[i].on == ON_FIRED_ON || game->events[i].on == ON_UNIT_LOST;
    }
    ls_chart_actors(loader, charts);
    ls_chart_sight(loader, charts);
    ls_chart_approaches(loader, charts);
    size_t units = (size_t)game->unit_count;
    size_t hexes = (size_t)charts->map->count;
    charts->sites_at = aligned(sizeof(Battle) + units * sizeof(Piece));
    charts->foes_at = aligned(charts->sites_at + hexes * sizeof(Site));
    charts->lanes_at = aligned(charts->foes_at + units * sizeof(Foe));
    charts->lane_length = units + HEX_LANES;
    game->state_size = charts->lanes_at + STATE_LANES * charts->lane_length * sizeof(int16_t);
    charts->reach_at = aligned((2 * hexes + 1) * sizeof(Stop));
    game->scratch_size = charts->reach_at + hex_reach_size(charts->map);
}
