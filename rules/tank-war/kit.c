/* From a unit's profile to its kit: armour, speed and weapons, under the edition in use. */
#include "rules/tank-war/forces.h"

typedef struct Fitter {
    Loader *loader;
    int unit;
    Kit *kit;
} Fitter;

/* TW-ED2-3, TW-ED2-4, TW-ED2-5 */
static int32_t by_edition(const Game *game, int32_t first, int32_t second) {
    return tw_second_edition(game) && second >= 0 ? second : first;
}

static const Shell *shell_of(const Game *game, const Weapon *weapon) {
    int shell = by_edition(game, weapon->he, weapon->he_2e);
    return shell == NONE ? NULL : catalog_entry(&game->catalogs[CATALOG_SHELLS], shell);
}

/* One of the shipped weapons, which a scenario can change but not remove. */
static int weapon_named(const Game *game, const char *name) {
    const Catalog *weapons = &game->catalogs[CATALOG_WEAPONS];
    for (int i = 0; i < weapons->count; i++) {
        if (name_equal(weapons->names[i], name)) return i;
    }
    return NONE;
}

const Shell *tw_barrage_shell(const Game *game) {
    int weapon = weapon_named(game, "heavy-howitzer");
    if (weapon == NONE) return NULL;
    return shell_of(game, catalog_entry(&game->catalogs[CATALOG_WEAPONS], weapon));
}

static void refuse(const Fitter *fitter, const char *key, const char *why) {
    diag_error(fitter->loader->reader.diag, loader_unit_place(fitter->loader, fitter->unit, key),
               "%s %s", fitter->loader->game->units[fitter->unit].group, why);
}

static void add_mount(const Fitter *fitter, const Mount *mount) {
    Kit *kit = fitter->kit;
    if (kit->mount_count == MAX_MOUNTS) {
        refuse(fitter, NULL,
               "has more than 8 weapons, counting one with indirect fire twice; remove some");
        return;
    }
    int index = kit->mount_count++;
    kit->mounts[index] = *mount;
    kit->in_arc[mount->arc] |= (uint8_t)(1U << index);
    kit->unsteady |= (uint8_t)((!mount->steady && !mount->indirect) << index);
    for (Motion motion = MOTION_STILL; motion <= mount->most_motion; motion++) {
        kit->fires_after[motion] |= (uint8_t)(1U << index);
    }
    unsigned group = 1U << index;
    if (mount->instead && index > 0) group |= kit->mounts[index - 1].group;
    for (int i = 0; i <= index; i++) {
        if (group >> i & 1) kit->mounts[i].group = group;
    }
}

/* The rules that depend on who holds the weapon. */
static void suit_bearer(const Game *game, const Kit *kit, Mount *mount) {
    if (kit->vehicle) mount->traits &= ~(WEAPON_TEAM | WEAPON_FIXED); /* TW-VEH-5 */
    if (mount->traits & WEAPON_FIXED) mount->arc = ARC_FRONT;         /* TW-WPN-7 */
    mount->most_motion = mount->traits & WEAPON_SNIPER ? MOTION_STILL : MOTION_MOVE;
    if (mount->traits & WEAPON_FIXED) {
        mount->most_motion = tw_second_edition(game) ? MOTION_PIVOT : MOTION_STILL;
    }
    mount->steady =
        (mount->traits & WEAPON_ASSAULT) ||
        /* TW-VEH-7: the gyro steadies the turret. */
        (mount->arc == ARC_TURRET && (kit->traits & TRAIT_GYRO) && kit->quality == VETERAN);
    if (kit->vehicle) return;
    /* TW-UNT-11 */
    if ((mount->traits & WEAPON_MACHINE_GUN) && (kit->nation_rules & NATION_EXTRA_SHOT)) {
        mount->shots++;
        mount->national = true;
    }
    if ((mount->traits & WEAPON_RIFLE) && (kit->nation_rules & NATION_FIRE_AND_MOVE)) {
        mount->steady = mount->national = true;
    }
}

/* Adds a weapon's direct and indirect fire. `mount` says where it is and how many there are. */
static void fit(const Fitter *fitter, int entry, Mount mount) {
    if (entry == NONE || mount.count == 0) return;
    const Game *game = fitter->loader->game;
    const Weapon *weapon = catalog_entry(&game->catalogs[CATALOG_WEAPONS], entry);
    bool second = tw_second_edition(game);
    mount.name = game->catalogs[CATALOG_WEAPONS].names[entry];
    mount.least = second ? weapon->min_range_2e : 0;
    mount.range = by_edition(game, weapon->range, weapon->range_2e);
    mount.shots = by_edition(game, weapon->shots, weapon->shots_2e);
    mount.pen = by_edition(game, weapon->pen, weapon->pen_2e);
    mount.flame_dice = by_edition(game, weapon->flame_dice, weapon->flame_dice_2e);
    mount.flame_extra = second ? weapon->flame_extra_2e : 0;
    mount.traits = weapon->traits;
    mount.shell = shell_of(game, weapon);
    suit_bearer(game, fitter->kit, &mount);
    fitter->kit->flame |= mount.flame_dice > 0;
    Dist lob = by_edition(game, weapon->indirect_range, weapon->indirect_range_2e);
    if (mount.range == 0 && lob == 0) {
        refuse(fitter, NULL, "has a weapon with no range; give it `range` or `indirect_range`");
    }
    if (mount.range > 0) add_mount(fitter, &mount);
    if (lob == 0) return;
    if (!mount.shell) refuse(fitter, NULL, "has an indirect weapon with no shell; give it `he`");
    mount.instead |= mount.range > 0;
    mount.indirect = true;
    mount.least = by_edition(game, weapon->indirect_min, weapon->indirect_min_2e);
    mount.range = lob;
    mount.pen = 0;
    add_mount(fitter, &mount);
}

static void fit_each(const Fitter *fitter, const FieldList *weapons, Arc arc) {
    for (int i = 0; i < weapons->count; i++) {
        fit(fitter, weapons->at[i], (Mount){.count = 1, .arc = arc});
    }
}

static void build_vehicle(const Fitter *fitter) {
    Kit *kit = fitter->kit;
    const Profile *profile = kit->profile;
    const Params *params = tw_params(fitter->loader->game);
    if (profile->damage_value == FIELD_UNSET) {
        refuse(fitter, NULL, "is a vehicle with no armour; give it a `damage_value`");
    }
    if (profile->men != FIELD_UNSET || profile->arms != NONE || profile->weapon != NONE) {
        refuse(fitter, "men",
               "is a vehicle, so it takes no `men`, `arms` or `weapon`; use `count` for more "
               "vehicles, and `turret`, `hull` or `pintle` for weapons");
    }
    kit->men = 1;
    kit->damage_value = int_max(profile->damage_value, 0);
    kit->front_damage_value = profile->front_damage_value == FIELD_UNSET
                                  ? kit->damage_value
                                  : profile->front_damage_value;
    kit->armoured = kit->damage_value >= params->armoured_damage_value; /* TW-AMB-5 */
    kit->enclosed = kit->armoured && !(kit->traits & TRAIT_OPEN_TOPPED);
    kit->turreted = profile->turret != NONE;
    /* TW-MOV-1, TW-MOV-2 */
    kit->advance = kit->traits & TRAIT_SLOW          ? params->slow_move
                   : profile->drive == DRIVE_WHEELED ? params->wheeled_move
                                                     : params->tracked_move;
    kit->run = kit->advance * params->run_percent / PERCENT;
    const FieldList *pivots =
        profile->drive == DRIVE_TRACKED ? &params->tracked_pivots : &params->wheeled_pivots;
    kit->pivots[0] = pivots->at[0];
    kit->pivots[1] = pivots->at[1];
    /* TW-MOV-5: half-tracks treat terrain as tracks do. */
    kit->gaits[0] = profile->drive == DRIVE_WHEELED ? GAIT_WHEELED : GAIT_TRACKED;
    kit->gaits[1] = profile->drive == DRIVE_WHEELED ? GAIT_WHEELED : GAIT_TRACKED_RUN;
    fit(fitter, profile->turret, (Mount){.count = 1, .arc = ARC_TURRET});
    fit(fitter, profile->coaxial, (Mount){.count = 1, .arc = ARC_TURRET, .instead = kit->turreted});
    fit_each(fitter, &profile->hull, ARC_FRONT);
    fit_each(fitter, &profile->pintle, ARC_ALL);
    fit_each(fitter, &profile->rear, ARC_REAR);
}

static void build_men(const Fitter *fitter) {
    Kit *kit = fitter->kit;
    const Profile *profile = kit->profile;
    const Game *game = fitter->loader->game;
    const Params *params = tw_params(game);
    if (profile->damage_value != FIELD_UNSET || profile->turret != NONE || profile->seats > 0 ||
        profile->coaxial != NONE ||
        profile->hull.count + profile->rear.count + profile->pintle.count > 0) {
        refuse(fitter, NULL,
               "is no vehicle, so it takes no `damage_value`, `seats` or mounted weapons; change "
               "its `role`, or give it `arms` or a `weapon`");
    }
    kit->men = profile->men == FIELD_UNSET ? profile->min_men : profile->men;
    const FieldList *squad = &tw_nation(game, game->units[fitter->unit].side)->squad_men;
    bool by_nation = kit->role == ROLE_SQUAD && squad->count > 0; /* TW-UNT-8 */
    kit->fewest_men = by_nation ? squad->at[0] : profile->min_men;
    kit->most_men = by_nation ? squad->at[1] : int_max(profile->max_men, profile->min_men);
    kit->damage_value = kit->front_damage_value = params->man_damage_value.at[kit->quality];
    if (kit->infantry) {
        kit->advance = params->foot_move;
        kit->run = kit->advance * params->run_percent / PERCENT;
    } else if (profile->weight != WEIGHT_HEAVY) {
        kit->run = params->gun_move; /* TW-MOV-4 */
    }
    kit->gaits[0] = kit->infantry ? GAIT_FOOT : GAIT_GUN;
    kit->gaits[1] = kit->infantry ? GAIT_FOOT_RUN : GAIT_GUN;
    kit->team = profile->weapon != NONE;
    if (kit->team) {
        fit(fitter, profile->weapon, (Mount){.count = 1});
        fit(fitter, profile->arms, (Mount){.count = 1, .instead = true});
        return;
    }
    int riflemen = kit->men - profile->smgs - profile->bars - 2 * profile->lmgs;
    if (riflemen < 0 || profile->panzerfausts > kit->men) {
        refuse(fitter, "men",
               "has more weapons than men to carry them, an LMG taking two; add `men` or remove "
               "weapons");
    }
    /* A loader who outlives his gunner takes up a rifle, so there must be one to take. */
    fit(fitter, profile->arms,
        (Mount){.count = int_max(riflemen, profile->lmgs > 0), .slot = SLOT_ARMS});
    fit(fitter, weapon_named(game, "smg"), (Mount){.count = profile->smgs, .slot = SLOT_SMG});
    fit(fitter, weapon_named(game, "automatic-rifle"),
        (Mount){.count = profile->bars, .slot = SLOT_BAR});
    fit(fitter, weapon_named(game, "lmg"), (Mount){.count = profile->lmgs, .slot = SLOT_LMG});
    fit(fitter, weapon_named(game, "panzerfaust"),
        (Mount){.count = profile->panzerfausts, .slot = SLOT_ONE_SHOT});
}

/* Only squads and tanks go looking for a fight hand to hand. */
static Dist lunge_of(const Params *params, const Kit *kit) {
    if (kit->vehicle ? kit->damage_value < params->tank_damage_value
                     : kit->role == ROLE_GUN || kit->role == ROLE_MEDIC) {
        return 0;
    }
    return 1 + (kit->infantry && kit->role != ROLE_SQUAD
                    ? kit->advance
                    : kit->run + params->vehicle_radius + INCH / 2);
}

void tw_kit_build(Loader *loader, int unit, Kit *kit) {
    const Game *game = loader->game;
    const UnitInfo *info = &game->units[unit];
    const Profile *profile = info->profile;
    const Nation *nation = tw_nation(game, info->side);
    *kit = (Kit){
        .profile = profile,
        .role = (Role)profile->role,
        .quality = profile->quality,
        .traits = profile->traits,
        .nation_rules = nation->rules,
        .morale = tw_params(game)->morale.at[profile->quality],
        .infantry = (profile->role < ROLE_GUN),
        .vehicle = (profile->role > ROLE_GUN),
        .fighting_vehicle = (profile->role > ROLE_GUN) && (profile->role < ROLE_TRANSPORT),
        .staff = (profile->bonus > 0) || profile->role == ROLE_MEDIC,
        .platoon = NONE,
        .strikes = profile->calls == CALLS_AIRCRAFT ? nation->air_strikes
                                                    : profile->calls == CALLS_ARTILLERY,
    };
    Fitter fitter = {loader, unit, kit};
    if (kit->role != ROLE_SQUAD &&
        profile->smgs + profile->lmgs + profile->bars + profile->panzerfausts > 0) {
        refuse(&fitter, NULL, "is no squad; remove its `smgs`, `lmgs`, `bars` or `panzerfausts`");
    }
    if (!kit->infantry && (profile->tank_hunters || profile->tough_fighters)) {
        refuse(&fitter, NULL, "is not infantry; remove `tank_hunters` and `tough_fighters`");
    }
    if (kit->vehicle) {
        build_vehicle(&fitter);
    } else {
        build_men(&fitter);
    }
    kit->lunge = lunge_of(tw_params(game), kit);
    kit->pin_penalty = kit->mounts[0].indirect ? 0 : tw_params(game)->pin_penalty; /* TW-HE-4 */
    kit->planted = kit->team && kit->mounts[0].most_motion != MOTION_MOVE;
    kit->sided =
        !kit->infantry || kit->planted || kit->in_arc[ARC_FRONT] || (kit->traits & TRAIT_SHIELD);
}
