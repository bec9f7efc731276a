/* A volley: once its weapons are aimed, the unit tests if it must, and the dice are rolled. */
#include "rules/east-ablaze/rules.h"

/* EA-GUN-2 */
bool ea_crew_works(Play *play, int unit) {
    if (!ea_short_of_crew(play, unit)) return true;
    const Kit *kit = ea_kit(play, unit);
    const Params *params = ea_params(play);
    int crew = ea_company_crew(play, unit);
    int most = crew * params->short_crew_factor;
    bool works = play_d6(play) <= most;
    RULE(play, EA_GUN_2, unit, "has %d of %d crew and needs %d or less: %s", crew, kit->crew, most,
         works ? "it fires" : "it cannot fire");
    return works;
}

/* Rounds that are rolled together: they have one weapon, target, range band and roll to hit. */
typedef struct Salvo {
    const Round *round; /* the first */
    int need, dice, hits;
} Salvo;

typedef struct Firing {
    Play *play;
    int unit;
    FireOrder order;
    bool free;
    Rounds rounds;
    int salvo_count;
    Salvo salvos[MOST_FIGURES];
    int faces[7]; /* how often each came up, to hit */
} Firing;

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
__attribute__((noinline)) static bool choose_as_unit(Firing *firing) {
    Play *play = firing->play;
    FireOrder *order = &firing->order;
    int nearest = ea_nearest_to_centre(play, firing->unit);
    bool free = firing->free || nearest == NONE || nearest == order->target;
    if (order->target == NONE || (!free && !passes_choice(play, firing->unit, order->target))) {
        if (order->only) return false;
        order->target = nearest;
    }
    order->only = firing->free = true;
    order->split = false;
    return true;
}

/* False when a failed test stops the volley. On Overwatch, a unit that is mostly free to shoot
 * does not risk the test: the bound figures wait (EA-WATCH-2). */
static bool obey_priority(Firing *firing) {
    if (firing->free || firing->order.target == NONE) return true;
    int shooters[2] = {0, 0}; /* free, and bound */
    for (int i = 0; i < firing->rounds.count; i++)
        shooters[firing->rounds.at[i].bound] += firing->rounds.at[i].count;
    if (shooters[1] == 0) return true;
    if (!firing->order.overwatch || shooters[1] > shooters[0])
        return passes_choice(firing->play, firing->unit, firing->order.target);
    int kept = 0;
    for (int i = 0; i < firing->rounds.count; i++) {
        if (!firing->rounds.at[i].bound) firing->rounds.at[kept++] = firing->rounds.at[i];
    }
    firing->rounds.count = kept;
    return true;
}

static inline bool at_long_range(const Round *round) {
    return round->line.range > round->shooter.weapon->near;
}

__attribute__((always_inline)) static inline int need_of(const Firing *firing, const Round *round,
                                                         char *notes) {
    const Play *play = firing->play;
    const Troop *target = ea_troop(play, round->line.target);
    Sighting sighting = {
        .far = at_long_range(round),
        .ground = round->line.ground,
        .moved = firing->order.moved,
        .overwatch = firing->order.overwatch && !firing->order.at_dashers, /* EA-DASH-2 */
        .shaken = ea_markers_reach(play, firing->unit, ea_params(play)->markers_to_shake),
        .indirect = round->line.indirect,
        .marksman = round->shooter.marksman,
        .routing = target->routing,
        .close_order = target->close_order};
    return ea_hit_need(ea_params(play), ea_kit(play, firing->unit), round->shooter.weapon,
                       ea_kit(play, round->line.target), &sighting, notes);
}

/* EA-SNIPE-1, EA-JINGAL-1, EA-OPT-1: whether a miss is rolled again. */
static bool rerolls(Firing *firing, const Salvo *salvo, int face) {
    Play *play = firing->play;
    int sniping = salvo->round->shooter.weapon->sniping;
    if (sniping == SNIPING_JINGAL && ea_params(play)->jingals) {
        if (face == salvo->need - 1) {
            RULE(play, EA_JINGAL_1, firing->unit, "misses by 1 and rolls again");
            return true;
        }
    } else if (sniping != SNIPING_NONE) {
        RULE(play, EA_SNIPE_1, firing->unit, "misses and rolls again");
        return true;
    }
    return ea_luck_spend(play, firing->unit, false);
}

static void roll_to_hit(Firing *firing, Salvo *salvo) {
    Play *play = firing->play;
    bool second_chance =
        salvo->round->shooter.weapon->sniping || ea_kit(play, firing->unit)->traits & LUCKY;
    int need = salvo->need;
    int hits = 0;
    for (int dice = salvo->dice; dice > 0; dice--) {
        int face = play_d6(play);
        firing->faces[face]++;
        bool hit = ea_hit_scores(play, face, need);
        if (second_chance && !hit && rerolls(firing, salvo, face))
            hit = ea_hit_scores(play, play_d6(play), need);
        hits += hit;
    }
    salvo->hits = hits;
}

__attribute__((cold)) static void log_salvo(const Firing *firing, const Salvo *salvo) {
    Play *play = firing->play;
    const Round *round = salvo->round;
    int dice = salvo->dice;
    int hits = salvo->hits;
    char notes[NOTES_SIZE];
    need_of(firing, round, notes);
    int entry = round->shooter.entry;
    LOG_FIRE(play, EA_FIRE_6, firing->unit, play->units[round->line.target].at,
             "fires %d %s (%s) on %s at %.1f\": needs %d+ (%s); %d %s", dice,
             dice == 1 ? "die" : "dice",
             entry == NONE ? "rifle grenade" : play->game->catalogs[CATALOG_WEAPONS].names[entry],
             unit_name(play, round->line.target), dist_inches(round->line.range), salvo->need,
             notes, hits, hits == 1 ? "hit" : "hits");
}

/* Counts the rules that shaped a salvo. */
static void note_rules(const Firing *firing, const Round *round) {
    Play *play = firing->play;
    const Kit *kit = ea_kit(play, firing->unit);
    const Kit *target = ea_kit(play, round->line.target);
    const Weapon *weapon = round->shooter.weapon;
    bool far = at_long_range(round);
    play_use(play, EA_FIRE_6);
    play_use(play, weapon->radius ? EA_WPN_2 : EA_WPN_1);
    if (round->line.ground == GROUND_ROUGH && target->grade == EXPOSED_CLASS &&
        !kit_is_vehicle(target) && !ea_troop(play, round->line.target)->routing)
        play_use(play, EA_TERR_1);
    if (target->traits & SHIELD &&
        ea_cover_from(ea_params(play), target, round->line.ground, far) !=
            ea_cover_from(ea_params(play), target, round->line.ground, false))
        play_use(play, EA_GUN_1);
    if (far && kit->traits & IRREGULAR) play_use(play, EA_OPT_2);
    if (round->shooter.marksman || round->shooter.entry == NONE) play_use(play, EA_OPT_4);
    if (kit->traits & (OBSOLETE | QUICK_FIRE)) play_use(play, EA_OPT_5);
    if (kit_is_vehicle(kit)) play_use(play, EA_VEH_3);
}

static inline bool same_fire(const Round *a, const Round *b) {
    return a->line.target == b->line.target && a->shooter.entry == b->shooter.entry &&
           at_long_range(a) == at_long_range(b);
}

/* The salvo that a round belongs to: NULL if it cannot hit. */
static Salvo *salvo_for(Firing *firing, const Round *round) {
    int need = need_of(firing, round, NULL);
    if (need == NEED_HOPELESS) return NULL;
    Salvo *salvo = firing->salvos;
    for (; salvo < firing->salvos + firing->salvo_count; salvo++) {
        if (salvo->need == need && same_fire(salvo->round, round)) return salvo;
    }
    firing->salvo_count++;
    *salvo = (Salvo){round, need, 0, 0};
    return salvo;
}

/* Gathers the rounds that can hit into salvos. EA-AMMO-2: Low ammunition halves the unit's dice,
 * rounding up. */
static void count_dice(Firing *firing) {
    Troop *troop = ea_troop(firing->play, firing->unit);
    bool low = troop->ammo == AMMO_LOW;
    int total = 0;
    for (const Round *round = firing->rounds.at, *end = round + firing->rounds.count; round < end;
         round++) {
        Salvo *salvo = salvo_for(firing, round);
        if (!salvo) continue;
        int dice = round->count * round->shooter.weapon->dice;
        salvo->dice += low ? (total + dice + 1) / 2 - (total + 1) / 2 : dice;
        total += dice;
        if (!firing->order.overwatch) continue;
        if (ea_kit(firing->play, firing->unit)->mount_count) {
            troop->mounts_fired |= (uint32_t)round->slots;
            continue;
        }
        for (FigureMask rest = round->slots; rest; rest &= rest - 1)
            ea_figures(firing->play, firing->unit)[__builtin_ctzll(rest)].fired = true;
    }
    if (low && total) play_use(firing->play, EA_AMMO_2);
}

/* Says so if all its dice went to others than the target that it chose. */
static void log_spared(const Firing *firing) {
    int chosen = firing->order.target;
    for (int i = 0; i < firing->salvo_count; i++) {
        if (firing->salvos[i].dice && firing->salvos[i].round->line.target == chosen) return;
    }
    if (chosen != NONE)
        LOG(firing->play, EA_FIRE_6, firing->unit, "has no shot at %s",
            unit_name(firing->play, chosen));
}

/* Rolls every salvo, then lands the hits. */
static Volley shoot(Firing *firing) {
    Volley volley = {0};
    const Salvo *end = firing->salvos + firing->salvo_count;
    bool split = false;
    for (Salvo *salvo = firing->salvos; salvo < end; salvo++) {
        if (salvo->dice == 0) continue;
        roll_to_hit(firing, salvo);
        volley.dice += salvo->dice;
        volley.hits += salvo->hits;
        split |= salvo->round->line.target != firing->rounds.at->line.target;
        note_rules(firing, salvo->round);
        if (firing->play->log) log_salvo(firing, salvo);
    }
    if (firing->play->log && volley.dice) log_spared(firing);
    if (split) play_use(firing->play, EA_FIRE_1);
    for (const Salvo *salvo = firing->salvos; volley.hits && salvo < end; salvo++) {
        if (salvo->hits)
            ea_hits_land(firing->play, firing->unit, &salvo->round->shooter, &salvo->round->line,
                         salvo->hits);
    }
    return volley;
}

/* EA-AMMO-1, EA-AMMO-2 */
static void check_ammunition(const Firing *firing) {
    Play *play = firing->play;
    const Params *params = ea_params(play);
    bool ill = params->ill_equipped && ea_kit(play, firing->unit)->traits & ILL_EQUIPPED;
    int ones = firing->faces[1];
    int sixes = firing->faces[6];
    if (sixes == 0 || ones < sixes * (ill ? 1 : params->ammunition_ratio)) return;
    Troop *troop = ea_troop(play, firing->unit);
    troop->ammo++;
    ea_vigour_review(play, firing->unit);
    play->state->measures[MEASURE_AMMUNITION_LOSSES]++;
    RULE(play, EA_AMMO_1, firing->unit, "rolled %d one%s to %d six%s%s: ammunition is %s", ones,
         ones == 1 ? "" : "s", sixes, sixes == 1 ? "" : "es", ill ? " and is Ill-equipped" : "",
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
    firing.salvo_count = 0;
    memset(firing.faces, 0, sizeof firing.faces);
    if (firing.free && order->target != NONE) play_use(play, EA_FIRE_3);
    if (!ea_params(play)->firing && !choose_as_unit(&firing)) return (Volley){.refused = true};
    const FireOrder chosen = firing.order;
    ea_rounds_aim(play, unit, &chosen, firing.free, &firing.rounds);
    if (firing.rounds.unbound) play_use(play, EA_FIRE_4);
    if (!obey_priority(&firing)) {
        if (!order->overwatch) RULE(play, EA_FIRE_2, unit, "wastes its Fire action");
        return (Volley){.refused = true};
    }
    count_dice(&firing);
    bool main_weapon = firing.salvo_count && kit->mount_count && firing.salvos->round->slots & 1;
    if (main_weapon && !ea_crew_works(play, unit)) return (Volley){.jammed = true};
    Volley volley = shoot(&firing);
    if (volley.dice == 0 && !order->overwatch) LOG(play, EA_FIRE_6, unit, "has no shot");
    check_ammunition(&firing);
    return volley;
}

void ea_attack_end(Play *play, int unit) {
    ea_morale_settle(play, unit);
    events_trigger(play, ON_FIRED_ON, side_other(unit_side(play, unit)));
}
