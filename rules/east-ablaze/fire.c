/* A volley: each weapon finds its target, the unit tests if it must, and the dice are rolled. */
#include <stdio.h>

#include "rules/east-ablaze/rules.h"

enum { NOTES_SIZE = 200, EXPOSED_CLASS = 4 };

static inline int modify(char *notes, bool applies, int amount, const char *why) {
    if (!applies) return 0;
    if (notes && amount) {
        size_t used = strlen(notes);
        snprintf(notes + used, NOTES_SIZE - used, ", %+d %s", amount, why);
    }
    return amount;
}

/* EA-GUN-1 */
int ea_cover_from(const Params *params, const Kit *target, int ground, bool long_range) {
    if (ground == COVER_LIGHT || ground == COVER_HEAVY) return ground;
    return target->traits & SHIELD && long_range && params->gun_shield ? COVER_LIGHT : COVER_NONE;
}

/* EA-FIRE-6, EA-TERR-1 */
static bool exposed(const Params *params, const Kit *target, int ground, bool long_range) {
    if (target->grade < EXPOSED_CLASS || kit_is_vehicle(target)) return false;
    if (ea_cover_from(params, target, ground, long_range) != COVER_NONE) return false;
    return ground != GROUND_ROUGH || target->grade > EXPOSED_CLASS;
}

/* Inlined twice, so that play pays nothing for the notes. */
__attribute__((always_inline)) static inline int
work_out_need(const Params *params, const Kit *firer, const Weapon *weapon, const Kit *target,
              const Sighting *seen, char *notes) {
    bool far = seen->range > weapon->near;
    int need = weapon->sniping ? params->sniper_to_hit
               : far           ? params->long_to_hit
                               : params->short_to_hit;
    if (notes) snprintf(notes, NOTES_SIZE, "%d at %s range", need, far ? "long" : "short");
    need -= modify(notes, true, weapon->to_hit, "weapon");
    need -= modify(notes, firer->grade == 1, params->elite_bonus, "C1 firer");
    need -= modify(notes, seen->marksman, params->marksman_bonus, "Marksman");
    need -= modify(notes, seen->routing || exposed(params, target, seen->ground, far),
                   params->exposed_bonus, seen->routing ? "routing" : "in the open");
    need -= modify(notes, seen->close_order, params->close_order_bonus, "Close Order");
    need -= modify(notes, seen->moved, -params->moved_penalty, "moved");
    need -= modify(notes, seen->overwatch, -params->overwatch_penalty, "Overwatch");
    need -= modify(notes, seen->shaken, -params->shaken_penalty, "markers");
    need -= modify(notes, seen->indirect, -params->indirect_penalty, "unseen");
    need -=
        modify(notes, far && firer->traits & IRREGULAR, -params->irregular_penalty, "Irregular");
    return int_clamp(need, 2, NEED_HOPELESS);
}

int ea_hit_need(const Params *params, const Kit *firer, const Weapon *weapon, const Kit *target,
                const Sighting *seen, char *notes) {
    return notes ? work_out_need(params, firer, weapon, target, seen, notes)
                 : work_out_need(params, firer, weapon, target, seen, NULL);
}

bool ea_can_fire(const Play *play, int unit) {
    const Troop *troop = ea_troop(play, unit);
    if (troop->ammo == AMMO_OUT || troop->limbered || ea_kit(play, unit)->reach == 0) return false;
    if (unit_on_board(play, unit)) return true;
    /* EA-VEH-6: passengers cannot shoot. */
    int host = ea_host(play, unit);
    return host != NONE && unit_on_board(play, host) && !kit_is_vehicle(ea_kit(play, host));
}

/* EA-GUN-2 */
bool ea_crew_works(Play *play, int unit) {
    const Kit *kit = ea_kit(play, unit);
    const Params *params = ea_params(play);
    if (!kit_is_served(kit) || !params->crew_casualties) return true;
    int crew = ea_company_crew(play, unit);
    if (crew >= kit->crew) return true;
    int most = crew * params->short_crew_factor;
    bool works = play_d6(play) <= most;
    RULE(play, EA_GUN_2, unit, "has %d of %d crew and needs %d or less: %s", crew, kit->crew, most,
         works ? "it fires" : "it cannot fire");
    return works;
}

/* One weapon's part in a volley. */
typedef struct Round {
    Shooter shooter;
    Line line;
    int slot;   /* its figure or mount */
    bool bound; /* a nearer enemy has priority */
    int dice, need;
} Round;

typedef struct Firing {
    Play *play;
    int unit;
    FireOrder order;
    Aiming aiming;
    Foe *chosen[2];
    bool free;
    int count, bound;
    Round rounds[MOST_FIGURES];
    int ones, sixes;
} Firing;

/* EA-FIRE-1, EA-FIRE-4: whether a nearer enemy binds this shooter. */
static bool bound_elsewhere(Firing *firing, const Round *round, bool heavy) {
    Dist within = round->line.range;
    if (heavy) within = int_min(within, ea_params(firing->play)->priority_range + 1);
    Line nearer;
    bool bound =
        ea_aim_nearest(&firing->aiming, &round->shooter, round->line.target, within, &nearer);
    if (heavy && !bound) play_use(firing->play, EA_FIRE_4);
    return bound;
}

/* Finds the shooter a target, and if there is one adds it to the volley. */
static bool load(Firing *firing, const Shooter *shooter, int slot, bool heavy) {
    const Aiming *aiming = &firing->aiming;
    if (shooter->weapon->dice == 0 || aiming->count == 0 ||
        aiming->foes->least > shooter->weapon->far)
        return false;
    Round *round = &firing->rounds[firing->count];
    *round = (Round){.shooter = *shooter, .slot = slot};
    Foe *first = firing->chosen[firing->order.split && firing->count & 1];
    if (first && ea_aim(&firing->aiming, shooter, first, DIST_NEVER, &round->line)) {
        round->bound = !firing->free && bound_elsewhere(firing, round, heavy);
    } else if (firing->order.only ||
               !ea_aim_nearest(&firing->aiming, shooter, first ? first->unit : NONE, DIST_NEVER,
                               &round->line)) {
        return false;
    }
    firing->bound += round->bound;
    firing->count++;
    return true;
}

static void load_figures(Firing *firing) {
    const Play *play = firing->play;
    const Kit *kit = ea_kit(play, firing->unit);
    const Figure *figures = ea_figures(play, firing->unit);
    int throwers = firing->order.throwers;
    for (int i = play->units[firing->unit].strength; i-- > 0;) {
        const Figure *figure = &figures[i];
        if (figure->fired || (!figure->specialist && throwers-- > 0) || i < throwers) continue;
        Shooter shooter = {figure->at, kit->grenade, NONE, figure->traits, false};
        /* EA-OPT-4: a rifle grenade whenever one will reach. */
        if (figure->traits & RIFLE_GRENADES && kit->grenade && load(firing, &shooter, i, false))
            continue;
        shooter.weapon = &ea_charts(play)->weapons[figure->weapon];
        shooter.entry = figure->weapon;
        load(firing, &shooter, i, false);
    }
}

/* EA-VEH-3: each crewman fires one weapon. A gun takes its whole crew. */
static void load_mounts(Firing *firing) {
    const Play *play = firing->play;
    const Kit *kit = ea_kit(play, firing->unit);
    const Troop *troop = ea_troop(play, firing->unit);
    bool served = kit_is_served(kit);
    int hands = served ? play->units[firing->unit].strength : troop->crew;
    hands -= __builtin_popcount(troop->mounts_fired);
    if (served && troop->mounts_fired) return;
    for (int i = 0; i < kit->mount_count && hands > 0; i++) {
        const Mount *mount = &kit->mounts[i];
        if (troop->mounts_fired >> i & 1) continue;
        Shooter shooter = {play->units[firing->unit].at, &mount->weapon, mount->entry, 0,
                           mount->fixed};
        if (load(firing, &shooter, i, !served || !mount->sidearm))
            hands -= served && !mount->sidearm ? hands : 1;
    }
}

/* EA-FIRE-2, EA-FIRE-5, EA-NCO-1 */
static bool passes_choice(Play *play, int unit, int target) {
    int need = ea_choice_need(play, unit);
    bool passed = play_d6(play) >= need;
    if (!passed && ea_luck_spend(play, unit, true)) passed = play_d6(play) >= need;
    bool nco = need != ea_kit(play, unit)->grade;
    if (nco) play_use(play, EA_NCO_1);
    RULE(play, EA_FIRE_5, unit, "tests to shoot past a nearer enemy at %s: needs %d+%s and %s",
         unit_name(play, target), need, nco ? " with its NCO" : "", passed ? "passes" : "fails");
    return passed;
}

/* Without house rule 7, priority is judged once from the unit's centre, for one target. */
static bool choose_as_unit(Firing *firing) {
    Play *play = firing->play;
    const Kit *kit = ea_kit(play, firing->unit);
    FireOrder *order = &firing->order;
    Line nearest = {.target = NONE, .range = DIST_NEVER};
    for (const Battery *battery = kit->batteries; battery < kit->batteries + kit->battery_count;
         battery++) {
        Shooter centre = {play->units[firing->unit].at, battery->weapon, NONE, 0, battery->fixed};
        ea_aim_nearest(&firing->aiming, &centre, NONE, nearest.range, &nearest);
    }
    bool free = firing->free || nearest.target == NONE || nearest.target == order->target;
    if (order->target == NONE || (!free && !passes_choice(play, firing->unit, order->target))) {
        if (order->only) return false;
        order->target = nearest.target;
    }
    order->only = firing->free = true;
    order->split = false;
    return true;
}

/* False when a failed test stops the volley. On Overwatch, a unit that is mostly free to shoot
 * does not risk the test: the bound figures wait (EA-WATCH-2). */
static bool obey_priority(Firing *firing) {
    if (firing->bound == 0) return true;
    if (!firing->order.overwatch || firing->bound * 2 > firing->count)
        return passes_choice(firing->play, firing->unit, firing->order.target);
    int kept = 0;
    for (int i = 0; i < firing->count; i++) {
        if (!firing->rounds[i].bound) firing->rounds[kept++] = firing->rounds[i];
    }
    firing->count = kept;
    return true;
}

static Sighting sighting_of(const Firing *firing, const Round *round) {
    const Play *play = firing->play;
    const Troop *target = ea_troop(play, round->line.target);
    return (Sighting){
        .range = round->line.range,
        .ground = round->line.ground,
        .moved = firing->order.moved,
        .overwatch = firing->order.overwatch && !firing->order.at_dashers, /* EA-DASH-2 */
        .shaken = ea_markers_reach(play, firing->unit, ea_params(play)->markers_to_shake),
        .indirect = round->line.indirect,
        .marksman = round->shooter.traits & MARKSMAN,
        .routing = target->routing,
        .close_order = target->close_order};
}

static int need_of(const Firing *firing, const Round *round, char *notes) {
    const Play *play = firing->play;
    Sighting sighting = sighting_of(firing, round);
    return ea_hit_need(ea_params(play), ea_kit(play, firing->unit), round->shooter.weapon,
                       ea_kit(play, round->line.target), &sighting, notes);
}

/* EA-SNIPE-1, EA-JINGAL-1, EA-OPT-1: whether a miss is rolled again. */
static bool rerolls(Firing *firing, const Round *round, int face) {
    Play *play = firing->play;
    int sniping = round->shooter.weapon->sniping;
    if (sniping == SNIPING_JINGAL && ea_params(play)->jingals) {
        if (face == round->need - 1) {
            RULE(play, EA_JINGAL_1, firing->unit, "misses by 1 and rolls again");
            return true;
        }
    } else if (sniping != SNIPING_NONE) {
        RULE(play, EA_SNIPE_1, firing->unit, "misses and rolls again");
        return true;
    }
    return ea_luck_spend(play, firing->unit, false);
}

static int roll_to_hit(Firing *firing, const Round *round, int dice) {
    Play *play = firing->play;
    bool second_chance =
        round->shooter.weapon->sniping || ea_kit(play, firing->unit)->traits & LUCKY;
    int hits = 0;
    while (dice-- > 0) {
        int face = play_d6(play);
        firing->ones += face == 1;
        firing->sixes += face == 6;
        bool hit = ea_hit_scores(play, face, round->need);
        if (!hit && second_chance && rerolls(firing, round, face))
            hit = ea_hit_scores(play, play_d6(play), round->need);
        hits += hit;
    }
    return hits;
}

static void log_group(const Firing *firing, const Round *round, int dice, int hits) {
    Play *play = firing->play;
    char notes[NOTES_SIZE];
    need_of(firing, round, notes);
    int entry = round->shooter.entry;
    LOG_FIRE(play, EA_FIRE_6, firing->unit, play->units[round->line.target].at,
             "fires %d %s (%s) on %s at %.1f\": needs %d+ (%s); %d %s", dice,
             dice == 1 ? "die" : "dice",
             entry == NONE ? "rifle grenade" : play->game->catalogs[CATALOG_WEAPONS].names[entry],
             unit_name(play, round->line.target), dist_inches(round->line.range), round->need,
             notes, hits, hits == 1 ? "hit" : "hits");
}

/* Counts the rules that shaped a group of shots. */
static void note_rules(const Firing *firing, const Round *round) {
    Play *play = firing->play;
    const Kit *kit = ea_kit(play, firing->unit);
    const Kit *target = ea_kit(play, round->line.target);
    const Weapon *weapon = round->shooter.weapon;
    bool far = round->line.range > weapon->near;
    play_use(play, EA_FIRE_6);
    play_use(play, weapon->radius ? EA_WPN_2 : EA_WPN_1);
    if (round->line.ground == GROUND_ROUGH && target->grade == EXPOSED_CLASS &&
        !kit_is_vehicle(target) && !ea_troop(play, round->line.target)->routing)
        play_use(play, EA_TERR_1);
    if (ea_cover_from(ea_params(play), target, round->line.ground, far) !=
        ea_cover_from(ea_params(play), target, round->line.ground, false))
        play_use(play, EA_GUN_1);
    if (far && kit->traits & IRREGULAR) play_use(play, EA_OPT_2);
    if (round->shooter.traits & MARKSMAN || round->shooter.entry == NONE) play_use(play, EA_OPT_4);
    if (kit->traits & (OBSOLETE | QUICK_FIRE)) play_use(play, EA_OPT_5);
    if (kit_is_vehicle(kit)) play_use(play, EA_VEH_3);
}

/* Gives each round its dice and its roll, and drops those that cannot hit. EA-AMMO-2: Low
 * ammunition halves the unit's dice, rounding up. */
static void count_dice(Firing *firing) {
    Troop *troop = ea_troop(firing->play, firing->unit);
    Figure *figures = ea_figures(firing->play, firing->unit);
    bool mounted = ea_kit(firing->play, firing->unit)->mount_count > 0;
    bool low = troop->ammo == AMMO_LOW;
    int total = 0;
    for (Round *round = firing->rounds; round < firing->rounds + firing->count; round++) {
        round->need = need_of(firing, round, NULL);
        if (round->need == NEED_HOPELESS) continue;
        int dice = round->shooter.weapon->dice;
        round->dice = low ? (total + dice + 1) / 2 - (total + 1) / 2 : dice;
        total += dice;
        if (!firing->order.overwatch) continue;
        if (mounted)
            troop->mounts_fired |= 1U << round->slot;
        else
            figures[round->slot].fired = true;
    }
    if (low && total) play_use(firing->play, EA_AMMO_2);
}

/* Rolls together the rounds that have one weapon, target and roll, then lands every hit. */
static Volley shoot(Firing *firing) {
    Volley volley = {0};
    Round *end = firing->rounds + firing->count;
    int hits[MOST_FIGURES];
    bool split = false;
    for (Round *round = firing->rounds; round < end; round++) {
        int *scored = &hits[round - firing->rounds];
        *scored = 0;
        int dice = round->dice;
        if (dice == 0) continue;
        bool far = round->line.range > round->shooter.weapon->near;
        for (Round *same = round + 1; same < end; same++) {
            if (same->line.target != round->line.target || same->need != round->need ||
                same->shooter.entry != round->shooter.entry ||
                (same->line.range > round->shooter.weapon->near) != far)
                continue;
            dice += same->dice;
            same->dice = 0;
        }
        *scored = roll_to_hit(firing, round, dice);
        volley.dice += dice;
        volley.hits += *scored;
        split |= round->line.target != firing->rounds->line.target;
        note_rules(firing, round);
        if (firing->play->log) log_group(firing, round, dice, *scored);
    }
    if (split) play_use(firing->play, EA_FIRE_1);
    for (Round *round = firing->rounds; round < end; round++) {
        int scored = hits[round - firing->rounds];
        if (scored) ea_hits_land(firing->play, firing->unit, &round->shooter, &round->line, scored);
    }
    return volley;
}

/* EA-AMMO-1, EA-AMMO-2 */
static void check_ammunition(const Firing *firing) {
    Play *play = firing->play;
    const Params *params = ea_params(play);
    bool ill = params->ill_equipped && ea_kit(play, firing->unit)->traits & ILL_EQUIPPED;
    if (firing->sixes == 0 || firing->ones < firing->sixes * (ill ? 1 : params->ammunition_ratio))
        return;
    Troop *troop = ea_troop(play, firing->unit);
    troop->ammo++;
    ea_vigour_review(play, firing->unit);
    play->state->measures[MEASURE_AMMUNITION_LOSSES]++;
    RULE(play, EA_AMMO_1, firing->unit, "rolled %d ones to %d sixes%s: ammunition is %s",
         firing->ones, firing->sixes, ill ? " and is Ill-equipped" : "",
         troop->ammo == AMMO_LOW ? "Low" : "Out");
}

Volley ea_fire(Play *play, int unit, const FireOrder *order) {
    if (!ea_can_fire(play, unit)) return (Volley){0};
    if (!unit_on_board(play, unit)) ea_formation_lay(play, unit);
    const Kit *kit = ea_kit(play, unit);
    Firing firing;
    firing.play = play;
    firing.unit = unit;
    firing.order = *order;
    firing.free = ea_chooses_freely(play, unit);
    firing.count = firing.bound = firing.ones = firing.sixes = 0;
    ea_aiming_open(&firing.aiming, play, unit);
    if (firing.free && order->target != NONE) play_use(play, EA_FIRE_3);
    if (!ea_params(play)->firing && !choose_as_unit(&firing)) return (Volley){.refused = true};
    firing.chosen[0] = ea_aiming_find(&firing.aiming, firing.order.target);
    firing.chosen[1] = order->split ? ea_aiming_find(&firing.aiming, order->second) : NULL;
    if (kit->mount_count)
        load_mounts(&firing);
    else
        load_figures(&firing);
    if (!obey_priority(&firing)) {
        if (!order->overwatch) RULE(play, EA_FIRE_2, unit, "wastes its Fire action");
        return (Volley){.refused = true};
    }
    count_dice(&firing);
    bool main_weapon = firing.count && kit->mount_count && firing.rounds->slot == 0;
    if (main_weapon && firing.rounds->dice && !ea_crew_works(play, unit))
        return (Volley){.jammed = true};
    Volley volley = shoot(&firing);
    if (volley.dice == 0 && !order->overwatch) LOG(play, EA_FIRE_6, unit, "has no shot");
    check_ammunition(&firing);
    return volley;
}

void ea_attack_end(Play *play, int unit) {
    ea_morale_settle(play, unit);
    events_trigger(play, ON_FIRED_ON, side_other(unit_side(play, unit)));
}
