/* From a unit's entry to its figures, weapons and traits. */
#include "rules/east-ablaze/setup.h"

typedef struct Outfitter {
    Loader *loader;
    int unit;
    const char *type;
    const Profile *profile;
    Kit *kit;
    Basket basket;
    int32_t extras[MOST_FIGURES]; /* what each figure's own options cost */
} Outfitter;

#define REFUSE(out, key, ...)                                                                      \
    diag_error((out)->loader->reader.diag, loader_unit_place((out)->loader, (out)->unit, key),     \
               __VA_ARGS__)

static const Weapon *weapon_entry(const Outfitter *out, int entry) {
    return catalog_entry(&out->loader->game->catalogs[CATALOG_WEAPONS], entry);
}

static void take_gait(const Outfitter *out, int entry, Gait *gait) {
    if (entry == NONE) return;
    *gait = *(const Gait *)catalog_entry(&out->loader->game->catalogs[CATALOG_GAITS], entry);
}

/* EA-PTS-2: Leadership and Ability. */
static void read_rating(const Outfitter *out, const char *key, int32_t value, bool belongs) {
    const FieldList *ratings = &out->profile->ratings;
    if (value == FIELD_UNSET) return;
    if (!belongs) {
        REFUSE(out, key, "%s has no `%s` (EA-PTS-2); remove it", out->type, key);
    } else if (ratings->count && (value < ratings->at[0] || value > ratings->at[1])) {
        REFUSE(out, key, "%s cannot have %s %+d (EA-PTS-2); choose from %+d to %+d", out->type, key,
               value, ratings->at[0], ratings->at[1]);
    } else {
        out->kit->rating = value;
    }
}

static void check_profile(const Outfitter *out) {
    const Profile *profile = out->profile;
    const Kit *kit = out->kit;
    read_rating(out, "leadership", profile->leadership, kit_is_leader(kit));
    read_rating(out, "ability", profile->ability, kit->role == ROLE_OBSERVER);
    if (kit->role <= ROLE_CHARACTER && kit->grade != 1)
        REFUSE(out, "class", "%s is always C1; remove `class`", out->type);
    if (kit->role > ROLE_CHARACTER && kit->grade == 1)
        REFUSE(out, "class", "C1 cannot be bought (EA-READ-1); choose a class from 2 to 5");
    if (kit->role <= ROLE_OBSERVER && kit->morale != 2)
        REFUSE(out, "morale", "%s is always M2 (EA-PTS-2); remove `morale`", out->type);
    if (kit->role == ROLE_OFF_TABLE && kit->morale != WORST_GRADE)
        REFUSE(out, "morale", "an off-table gun has no morale (EA-PTS-17); remove `morale`");
    if (kit_is_troops(kit) && profile->figures == FIELD_UNSET)
        REFUSE(out, NULL, "%s needs `figures`; say how many it has", out->type);
    if (!kit_is_troops(kit) && profile->figures != FIELD_UNSET && profile->figures != kit->size) {
        REFUSE(out, "figures",
               "only infantry and cavalry take `figures`; use `count` for more than one %s",
               out->type);
    }
    if (kit->role != ROLE_OFF_TABLE && profile->gait == NONE)
        REFUSE(out, NULL, "%s has no `gait`; give it one, such as foot", out->type);
    if (kit->role <= ROLE_GUN && profile->weapon == NONE)
        REFUSE(out, NULL, "%s has no `weapon`; give it one, such as rifle", out->type);
}

/* What options give the unit as a whole. */
static void take_unit_options(const Outfitter *out) {
    Kit *kit = out->kit;
    const Purchase *end = out->basket.at + out->basket.count;
    take_gait(out, out->profile->gait, &kit->gait);
    for (const Purchase *item = out->basket.at; item < end; item++) {
        if (kit->role == ROLE_GUN) take_gait(out, item->extra->gun_gait, &kit->gait);
        if (kit->role == ROLE_CAVALRY) take_gait(out, item->extra->cavalry_gait, &kit->gait);
    }
    for (const Purchase *item = out->basket.at; item < end; item++) {
        const Extra *extra = item->extra;
        kit->traits = (kit->traits | extra->adds) & ~extra->removes;
        take_gait(out, extra->gait, &kit->gait);
        take_gait(out, extra->limbered_gait, &kit->limbered_gait);
        if (extra->radius != FIELD_UNSET) kit->radius = extra->radius;
        if (extra->crew != FIELD_UNSET && kit_is_vehicle(kit)) kit->crew = extra->crew;
        if (extra->capacity != FIELD_UNSET) kit->capacity = extra->capacity;
        if (extra->spare_hulls != FIELD_UNSET) kit->spare_hulls = extra->spare_hulls;
    }
    const Catalog *extras = &out->loader->game->catalogs[CATALOG_OPTIONS];
    for (const Purchase *item = out->basket.at; item < end; item++) {
        int32_t lacking = item->extra->needs & ~kit->traits;
        if (!lacking) continue;
        const char *needed = "the traits under its `needs`";
        for (int i = extras->count; i-- > 0;) {
            if (((const Extra *)catalog_entry(extras, i))->adds & lacking)
                needed = extras->names[i];
        }
        diag_error(out->loader->reader.diag, item->at,
                   "`%s` is only for units that also have %s; add that, or remove `%s`", item->name,
                   needed, item->name);
    }
    kit->lopsided =
        kit->traits & THICK_FRONT || !(kit->traits & FRONT_ARMOUR) != !(kit->traits & SIDE_ARMOUR);
    /* EA-VEH-1 */
    const Params *params = out->loader->game->params;
    if (kit->traits & TRACKED) kit->gait.difficult_dice = params->tracked_dice;
}

/* The figure best placed to take a trait: one that can use it and has least else. */
static int trait_bearer(const Outfitter *out, int32_t trait, const int *burdens) {
    int best = NONE;
    for (int i = 0; i < out->kit->size; i++) {
        const Figure *figure = &out->kit->figures[i];
        if (figure->traits & trait) continue;
        if (trait & MARKSMAN && weapon_entry(out, figure->weapon)->dice == 0) continue;
        if (trait & RIFLE_GRENADES && figure->weapon != out->profile->weapon) continue;
        if (best == NONE || burdens[i] < burdens[best]) best = i;
    }
    return best;
}

/* EA-PTS-8, EA-READ-5: shares out weapons, then skills. A specialist is a figure with something
 * dear that not everyone has. */
static void equip_figures(Outfitter *out) {
    Kit *kit = out->kit;
    Diag *diag = out->loader->reader.diag;
    const Purchase *end = out->basket.at + out->basket.count;
    int burdens[MOST_FIGURES] = {0};
    int armed = 0;
    for (int i = 0; i < kit->size; i++) {
        kit->figures[i] = (Figure){.weapon = (int16_t)out->profile->weapon,
                                   .traits = (uint8_t)(out->profile->traits & FIGURE_TRAITS)};
    }
    for (const Purchase *item = out->basket.at; item < end; item++) {
        if (item->extra->weapon == NONE) continue;
        if (armed + item->count > kit->size) {
            diag_error(diag, item->at,
                       "a figure takes one weapon (EA-READ-5), and `%s` makes %d for %d; buy fewer",
                       item->name, armed + item->count, kit->size);
            return;
        }
        for (int n = 0; n < item->count; n++, armed++) {
            kit->figures[armed].weapon = (int16_t)item->extra->weapon;
            kit->figures[armed].specialist = item->price > 0 && item->count < kit->size;
            out->extras[armed] += item->payment == PAID_BY_FIGURE ? item->price : 0;
            burdens[armed] = kit->figures[armed].specialist;
        }
    }
    for (const Purchase *item = out->basket.at; item < end; item++) {
        int32_t trait = item->extra->adds & FIGURE_TRAITS;
        for (int n = 0; trait && n < item->count; n++) {
            int bearer = trait_bearer(out, trait, burdens);
            if (bearer == NONE) {
                diag_error(diag, item->at,
                           "only %d of these figures have a weapon that suits `%s`; buy fewer, or "
                           "leave more of them their rifles",
                           n, item->name);
                return;
            }
            kit->figures[bearer].traits |= (uint8_t)trait;
            if (item->payment == PAID_BY_FIGURE && item->extra->weapon == NONE)
                out->extras[bearer] += item->price;
            if (item->count == kit->size) continue;
            kit->figures[bearer].specialist = true;
            burdens[bearer]++;
        }
    }
}

static Mount *add_mount(const Outfitter *out, int entry) {
    Mount *mount = &out->kit->mounts[out->kit->mount_count++];
    *mount = (Mount){.weapon = *weapon_entry(out, entry), .entry = entry};
    return mount;
}

/* EA-PTS-9, EA-PTS-10, EA-OPT-5 */
static void equip_gun(const Outfitter *out) {
    const Kit *kit = out->kit;
    const Purchase *end = out->basket.at + out->basket.count;
    int entry = out->profile->weapon;
    for (const Purchase *item = out->basket.at; item < end; item++) {
        if (item->extra->weapon != NONE) entry = item->extra->weapon;
    }
    for (const Purchase *item = out->basket.at; item < end; item++) {
        const FieldList *allowed = &item->extra->for_weapons;
        bool fits = allowed->count == 0;
        for (int i = 0; i < allowed->count; i++) fits |= allowed->at[i] == entry;
        if (fits) continue;
        diag_error(out->loader->reader.diag, item->at,
                   "`%s` is not for a %s (EA-PTS-10); remove it, or choose another gun", item->name,
                   out->loader->game->catalogs[CATALOG_WEAPONS].names[entry]);
    }
    const Params *params = out->loader->game->params;
    Weapon *weapon = &add_mount(out, entry)->weapon;
    if (kit->radius) weapon->radius = kit->radius;
    if (kit->traits & OBSOLETE) weapon->to_hit -= params->obsolete_penalty;
    if (kit->traits & QUICK_FIRE) weapon->dice *= params->quick_fire_dice;
}

/* EA-VEH-3 */
static void equip_vehicle(const Outfitter *out) {
    const Kit *kit = out->kit;
    if (out->profile->weapon != NONE) add_mount(out, out->profile->weapon)->fixed = true;
    for (const Purchase *item = out->basket.at; item < out->basket.at + out->basket.count; item++) {
        for (int n = 0; item->extra->weapon != NONE && n < item->count; n++) {
            if (kit->mount_count == MOST_WEAPONS) {
                diag_error(out->loader->reader.diag, item->at,
                           "a vehicle has at most %d weapons; buy fewer", MOST_WEAPONS);
                return;
            }
            add_mount(out, item->extra->weapon)->fixed = !item->extra->turret;
        }
    }
}

static void note_ways(Kit *kit, const Weapon *weapon) {
    kit->snipes |= weapon->sniping != SNIPING_NONE;
    kit->lobs |= weapon->shot == SHOT_LOBBED;
}

static void add_battery(Kit *kit, Battery battery) {
    const Weapon *weapon = battery.weapon;
    if (weapon->dice == 0) return;
    kit->reach = int_max(kit->reach, weapon->far);
    kit->has_fixed |= battery.fixed;
    note_ways(kit, weapon);
    for (Battery *old = kit->batteries; old < kit->batteries + kit->battery_count; old++) {
        if (old->weapon != weapon) continue;
        old->count++;
        old->common |= battery.common;
        return;
    }
    kit->batteries[kit->battery_count++] = battery;
}

static void equip(Outfitter *out) {
    Kit *kit = out->kit;
    Arena *arena = out->loader->reader.arena;
    kit->batteries = ARENA_NEW(arena, Battery, kit->size + MOST_WEAPONS);
    if (kit->role <= ROLE_CAVALRY) {
        equip_figures(out);
        for (const Figure *figure = kit->figures; figure < kit->figures + kit->size; figure++) {
            add_battery(kit, (Battery){weapon_entry(out, figure->weapon), 1,
                                       .common = !figure->specialist});
        }
        if (out->profile->grenade != NONE) kit->grenade = weapon_entry(out, out->profile->grenade);
        for (int i = 0; kit->grenade && i < kit->size; i++) {
            if (kit->figures[i].traits & RIFLE_GRENADES)
                add_battery(kit, (Battery){.weapon = kit->grenade, .count = 1});
        }
        return;
    }
    if (kit->role == ROLE_OFF_TABLE) return;
    kit->mounts = ARENA_NEW(arena, Mount, MOST_MOUNTS);
    if (kit_is_served(kit))
        equip_gun(out);
    else
        equip_vehicle(out);
    int weapons = kit->mount_count;
    for (int i = 0; out->profile->sidearm != NONE && i < kit->crew; i++) {
        Mount *mount = add_mount(out, out->profile->sidearm);
        mount->sidearm = true;
        note_ways(kit, &mount->weapon);
    }
    /* Estimates leave out pistols, unless it has nothing else. */
    const Mount *first = kit->mounts; /* of a run that are alike */
    for (const Mount *mount = first; mount < kit->mounts + (weapons ? weapons : kit->mount_count);
         mount++) {
        if (mount->entry != first->entry || mount->fixed != first->fixed) first = mount;
        add_battery(kit, (Battery){&first->weapon, 1, .fixed = first->fixed});
    }
}

static void check_finished(const Outfitter *out) {
    const Profile *profile = out->profile;
    const Kit *kit = out->kit;
    Diag *diag = out->loader->reader.diag;
    Place place = loader_unit_place(out->loader, out->unit, "class");
    bool planned = profile->planned_point.x != FIELD_UNSET;
    if (profile->limbered && !kit->limbered_gait.dice)
        REFUSE(out, "limbered", "only a gun with the `limber` option starts limbered; add that");
    if (planned && kit->role != ROLE_OFF_TABLE)
        REFUSE(out, "planned_point", "only an off-table gun has pre-planned fire; remove this");
    if (!planned && (profile->planned_turns.count || profile->planned_smoke))
        REFUSE(out, NULL, "pre-planned fire needs a point (EA-OFF-1); add `planned_point: [x, y]`");
    if (profile->planned_smoke && !(kit->traits & SMOKE))
        REFUSE(out, "planned_smoke", "this gun has no smoke; add the `smoke` option");
    if (kit->traits & IRREGULAR && kit->grade == 2)
        diag_warning(diag, place, "Irregular C2 troops should be very rare (EA-PTS-1)");
    if (kit->traits & NCO && kit->grade == 2)
        diag_warning(diag, place, "an NCO gives nothing to a C2 unit (EA-NCO-1); save the points");
}

void ea_kit_build(Loader *loader, int unit, Kit *kit) {
    const UnitInfo *info = &loader->game->units[unit];
    const Profile *profile = info->profile;
    Outfitter out = {
        .loader = loader, .unit = unit, .type = info->type, .profile = profile, .kit = kit};
    *kit = (Kit){.role = profile->role,
                 .grade = profile->grade,
                 .morale = profile->morale,
                 .traits = profile->traits | (profile->ill_equipped ? ILL_EQUIPPED : 0),
                 .size = 1,
                 .crew = profile->crew,
                 .capacity = profile->capacity,
                 .bulk = profile->bulk,
                 .radius = profile->radius,
                 .host = NONE};
    if (kit->role == ROLE_UNPRICED) {
        REFUSE(
            &out, "type",
            "the house rules leave aircraft and armoured trains unpriced and without rules "
            "(EA-PTS-18); use an event with the `air-raid` effect, or a vehicle type of your own");
        return;
    }
    if (kit_is_troops(kit)) kit->size = int_max(profile->figures, 1);
    if (kit_is_served(kit)) kit->size = kit->crew;
    kit->figures = ARENA_NEW(loader->game->arena, Figure, kit->size);
    check_profile(&out);
    if (kit->role <= ROLE_GUN && profile->weapon == NONE) return;
    if (!ea_purchases_read(loader, unit, kit, &out.basket)) return;
    take_unit_options(&out);
    equip(&out);
    check_finished(&out);
    ea_points_charge(loader, unit, kit, &out.basket, out.extras);
}
