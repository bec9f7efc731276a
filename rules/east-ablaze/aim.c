/* Each weapon of a volley finds its target: range, arc, sight and priority, figure by figure. */
#include "rules/east-ablaze/rules.h"

#define HOT __attribute__((always_inline)) static inline

/* What the shooters ask of a foe, gathered once for as long as they stay with it. */
typedef struct Focus {
    Foe *foe;
    const Spot *spots;
    const Figure *figures;
    Point centre;
    int count;
    bool ordinary; /* neither a lone individual nor armoured */
} Focus;

typedef struct Layer {
    Aiming *aiming;
    Focus focus;
    Foe *chosen[2]; /* for even and for odd rounds */
    bool only, free;
    int unbound; /* heavy weapons that EA-FIRE-4 let shoot past a nearer enemy, or had none */
    Rounds *rounds;
} Layer;

HOT void focus_on(const Play *play, Foe *foe, Focus *focus) {
    int unit = foe->unit;
    const Kit *kit = ea_kit(play, unit);
    *focus = (Focus){foe,
                     ea_spots(play, unit),
                     ea_figures(play, unit),
                     ea_troop(play, unit)->formed_at,
                     play->units[unit].strength,
                     !kit_is_individual(kit) && !(kit->traits & ARMOUR)};
}

/* Lists the units that could come between any figure of the firer and any of the foe. */
static void list_blockers(Aiming *aiming, Foe *foe) {
    const Play *play = aiming->play;
    if (aiming->blockers_used >= BLOCKER_ROOM) {
        for (Foe *old = aiming->foes; old < aiming->end; old++) old->blockers = NONE;
        aiming->blockers_used = 0;
    }
    Dist slack = int_max(ea_troop(play, aiming->unit)->spread, ea_troop(play, foe->unit)->spread);
    int16_t *list = aiming->blockers + aiming->blockers_used;
    *list = (int16_t)ea_bodies_between(play, aiming->unit, foe->unit, play->units[aiming->unit].at,
                                       play->units[foe->unit].at, slack, list + 1);
    foe->blockers = (int16_t)aiming->blockers_used;
    aiming->blockers_used += *list + 1;
}

/* EA-FIRE-1, EA-FIRE-5: other units block sight, but not unit-mates or individuals. */
HOT bool line_clear(Aiming *aiming, Foe *foe, Point from, Point to) {
    if (!ea_sees(aiming->play, from, to)) return false;
    if (foe->blockers == NONE) list_blockers(aiming, foe);
    const int16_t *list = aiming->blockers + foe->blockers;
    return *list == 0 || !ea_figures_block(aiming->play, list + 1, *list, from, to);
}

/* How far a weapon can shoot at a lone individual (EA-LEAD-3) or at armour (EA-VEH-4). */
static Dist special_reach(const Play *play, const Shooter *shooter, int target) {
    const Kit *kit = ea_kit(play, target);
    const Weapon *weapon = shooter->weapon;
    if (kit_is_individual(kit))
        return weapon->sniping ? weapon->far : ea_params(play)->lone_figure_range;
    if (weapon->shot != SHOT_BULLET) return weapon->far;
    Face face = kit->lopsided ? ea_face_struck(play, target, shooter->at, SHOT_BULLET) : FACE_FRONT;
    return kit_armoured(kit, face) ? NONE : weapon->far;
}

/* With the nearest figure hidden, it tries the one in the middle of the unit, and then what friends
 * can see (EA-WPN-3). */
static bool aim_again(Aiming *aiming, const Focus *focus, const Shooter *shooter, int nearest,
                      Dist far, Line *line) {
    Point middle = point_add(focus->centre, spot_point(*focus->spots));
    if (nearest != 0 && point_within(shooter->at, middle, far) &&
        line_clear(aiming, focus->foe, shooter->at, middle)) {
        *line = (Line){point_dist(shooter->at, middle), focus->foe->unit, focus->figures->ground,
                       false};
        return true;
    }
    Point at = point_add(focus->centre, spot_point(focus->spots[nearest]));
    if (shooter->weapon->shot != SHOT_LOBBED || !ea_friends_see(aiming->play, aiming->unit, at))
        return false;
    *line =
        (Line){point_dist(shooter->at, at), focus->foe->unit, focus->figures[nearest].ground, true};
    return true;
}

/* Whether a shooter can fire on a foe at `far` or less, and if so how. */
HOT bool aim(Aiming *aiming, Focus *focus, const Shooter *shooter, Foe *foe, Dist far, Line *line) {
    const Play *play = aiming->play;
    if (foe != focus->foe) focus_on(play, foe, focus);
    if (!focus->ordinary) far = int_min(far, special_reach(play, shooter, foe->unit));
    if (far < 0 || foe->least > far) return false;
    int figure = spots_nearest(focus->spots, focus->count, point_sub(shooter->at, focus->centre));
    Point at = point_add(focus->centre, spot_point(focus->spots[figure]));
    Dist range = point_dist(shooter->at, at);
    if (range > far || range < shooter->weapon->least) return false;
    /* EA-VEH-3 */
    if (shooter->fixed && !point_in_arc(shooter->at, play->units[aiming->unit].facing,
                                        ea_params(play)->front_arc, at))
        return false;
    if (!line_clear(aiming, foe, shooter->at, at))
        return aim_again(aiming, focus, shooter, figure, far, line);
    *line = (Line){range, foe->unit, focus->figures[figure].ground, false};
    return true;
}

/* EA-FIRE-1: the same for its nearest valid enemy, `except` one. */
HOT bool aim_nearest(Aiming *aiming, Focus *focus, const Shooter *shooter, const Foe *except,
                     Dist far, Line *line) {
    bool found = false;
    for (Foe *foe = aiming->foes; foe < aiming->end && foe->least <= far; foe++) {
        if (foe == except) continue;
        const Troop *troop = ea_troop(aiming->play, foe->unit);
        if (!point_within(shooter->at, troop->formed_at, far + troop->spread + 1) ||
            troop->routing || !aim(aiming, focus, shooter, foe, far, line))
            continue;
        far = line->range - 1;
        found = true;
    }
    return found;
}

/* EA-FIRE-1, EA-FIRE-4: whether an enemy nearer than its target binds this shooter. */
static bool bound_elsewhere(Layer *layer, const Round *round, const Foe *target, bool heavy) {
    Dist far = round->line.range - 1;
    if (heavy) far = int_min(far, ea_params(layer->aiming->play)->priority_range);
    Focus focus;
    focus.foe = NULL;
    Line nearer;
    bool bound = aim_nearest(layer->aiming, &focus, &round->shooter, target, far, &nearer);
    layer->unbound += heavy && !bound;
    return bound;
}

/* Finds a target for the shooter of the next round, and if there is one adds it to the volley. */
HOT bool load(Layer *layer, Round *round, bool heavy) {
    Rounds *rounds = layer->rounds;
    Foe *first = layer->chosen[rounds->count & 1];
    Dist far = round->shooter.weapon->far;
    round->bound = false;
    if (first && aim(layer->aiming, &layer->focus, &round->shooter, first, far, &round->line)) {
        if (!layer->free)
            rounds->bound += round->bound = bound_elsewhere(layer, round, first, heavy);
    } else if (layer->only || !aim_nearest(layer->aiming, &layer->focus, &round->shooter, first,
                                           far, &round->line)) {
        return false;
    }
    rounds->count++;
    return true;
}

/* Whether a weapon could reach any enemy at all. */
static bool in_reach(const Aiming *aiming, const Weapon *weapon) {
    return weapon->dice && aiming->foes->least <= weapon->far;
}

static bool load_weapon(Layer *layer, Shooter shooter, int slot, bool heavy) {
    Round *round = &layer->rounds->at[layer->rounds->count];
    round->shooter = shooter;
    round->slot = slot;
    return load(layer, round, heavy);
}

static void load_figures(Layer *layer, int throwers) {
    const Play *play = layer->aiming->play;
    int unit = layer->aiming->unit;
    const Weapon *grenade = ea_kit(play, unit)->grenade;
    const Weapon *weapons = ea_charts(play)->weapons;
    const Figure *figures = ea_figures(play, unit);
    const Spot *spots = ea_spots(play, unit);
    Point centre = ea_troop(play, unit)->formed_at;
    for (int i = play->units[unit].strength; i-- > 0;) {
        const Figure *figure = &figures[i];
        if (figure->fired ||
            (throwers > 0 && ((!figure->specialist && throwers--) || i < throwers)))
            continue;
        Point at = point_add(centre, spot_point(spots[i]));
        bool marksman = figure->traits & MARKSMAN;
        /* EA-OPT-4: a rifle grenade whenever one will reach. */
        if (figure->traits & RIFLE_GRENADES && grenade && in_reach(layer->aiming, grenade) &&
            load_weapon(layer, (Shooter){at, grenade, NONE, marksman, false}, i, false))
            continue;
        const Weapon *weapon = &weapons[figure->weapon];
        if (!in_reach(layer->aiming, weapon)) continue;
        Round *round = &layer->rounds->at[layer->rounds->count];
        round->shooter = (Shooter){at, weapon, figure->weapon, marksman, false};
        round->slot = i;
        load(layer, round, false);
    }
}

/* EA-VEH-3: each crewman fires one weapon. A gun takes its whole crew. */
static void load_mounts(Layer *layer) {
    const Play *play = layer->aiming->play;
    int unit = layer->aiming->unit;
    const Kit *kit = ea_kit(play, unit);
    const Troop *troop = ea_troop(play, unit);
    Rounds *rounds = layer->rounds;
    bool served = kit_is_served(kit);
    int hands = served ? play->units[unit].strength : troop->crew;
    if (troop->mounts_fired) hands = served ? 0 : hands - __builtin_popcount(troop->mounts_fired);
    const Mount *last = NULL; /* that was aimed: its twins do as it did */
    bool loaded = false;
    for (int i = 0; i < kit->mount_count && hands > 0; i++) {
        const Mount *mount = &kit->mounts[i];
        if (!in_reach(layer->aiming, &mount->weapon)) {
            if (mount->sidearm) break;
            continue;
        }
        if (troop->mounts_fired >> i & 1) continue;
        if (!last || served || last->entry != mount->entry || last->fixed != mount->fixed) {
            Shooter shooter = {play->units[unit].at, &mount->weapon, (int16_t)mount->entry, false,
                               mount->fixed};
            loaded = load_weapon(layer, shooter, i, !served || !mount->sidearm);
            last = mount;
        } else if (loaded) {
            Round *twin = &rounds->at[rounds->count++];
            *twin = twin[-1];
            twin->slot = i;
            rounds->bound += twin->bound;
        }
        if (loaded) hands -= served && !mount->sidearm ? hands : 1;
    }
}

/* An enemy's entry, or NULL if it is out of reach. */
static Foe *find_foe(const Aiming *aiming, int target) {
    for (Foe *foe = aiming->foes; target != NONE && foe < aiming->end; foe++) {
        if (foe->unit == target) return foe;
    }
    return NULL;
}

void ea_rounds_aim(Play *play, Aiming *aiming, const FireOrder *order, bool free, Rounds *rounds) {
    rounds->count = rounds->bound = 0;
    if (aiming->foes == aiming->end) return;
    Layer layer;
    layer.aiming = aiming;
    layer.focus.foe = NULL;
    layer.chosen[0] = find_foe(aiming, order->target);
    layer.chosen[1] = order->split ? find_foe(aiming, order->second) : layer.chosen[0];
    layer.only = order->only;
    layer.free = free;
    layer.unbound = 0;
    layer.rounds = rounds;
    if (ea_kit(play, aiming->unit)->mount_count)
        load_mounts(&layer);
    else
        load_figures(&layer, order->throwers);
    if (layer.unbound) play_use(play, EA_FIRE_4);
}

int ea_nearest_to_centre(Aiming *aiming) {
    const Kit *kit = ea_kit(aiming->play, aiming->unit);
    Focus focus = {0};
    Line nearest = {.target = NONE, .range = DIST_NEVER};
    for (const Battery *battery = kit->batteries; battery < kit->batteries + kit->battery_count;
         battery++) {
        Shooter centre = {aiming->play->units[aiming->unit].at, battery->weapon, NONE, false,
                          battery->fixed};
        aim_nearest(aiming, &focus, &centre, NULL, int_min(nearest.range - 1, battery->weapon->far),
                    &nearest);
    }
    return nearest.target;
}
