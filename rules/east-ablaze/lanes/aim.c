/* Each weapon of a volley finds its target: range, arc, sight and priority, figure by figure. Eight
 * go through this together, and a set of them is a bit for each. */
#include "rules/east-ablaze/lanes/figures.h"
#include "rules/east-ablaze/lanes/queue.h"

/* A shot is its target's number, above these and the ground of the figure aimed at. */
enum { GROUND_BITS = 3, INDIRECT = 1 << 2, FAR = 1 << 3, BOUND = 1 << 4, TARGET_SHIFT = 5 };
_Static_assert(GROUNDS <= GROUND_BITS + 1, "a shot has room for any ground");

/* A unit laying its weapons. */
typedef struct Layer {
    const Play *play;
    int unit;
    const FireOrder *order;
    bool free;      /* priority binds none of them */
    Dist priority;  /* only an enemy so near has it */
    unsigned fixed; /* those that cover only the front arc */
    const Weapon *weapons[LANES];
    Ints arms; /* twice Shooter.entry, and 1 for a Marksman */
    Ints least, near;
    Ints most; /* the range within which an enemy still matters */
    Ints range, shots;
    Sheaf sheaf;
} Layer;

LANES_INLINE void take_up(Layer *layer, int i, const Weapon *weapon, int entry, bool marksman) {
    layer->weapons[i] = weapon;
    layer->arms[i] = 2 * entry + marksman;
    layer->least[i] = weapon->least;
    layer->near[i] = weapon->near;
    layer->most[i] = weapon->far;
}

/* Those whose shots are in range but ruled out: outside a fixed weapon's arc (EA-VEH-3), at a lone
 * individual (EA-LEAD-3) or at armour (EA-VEH-4). */
static unsigned ruled_out(const Layer *layer, unsigned who, int target, const Ints *range) {
    const Play *play = layer->play;
    const Params *params = ea_params(play);
    const Kit *kit = ea_kit(play, target);
    unsigned out = 0;
    int any = __builtin_ctz(who); /* fixed weapons all stand at one point */
    if (who & layer->fixed &&
        !point_in_arc(layer->sheaf.start.centre, play->units[layer->unit].facing, params->front_arc,
                      places_point(&layer->sheaf.to, any)))
        out = layer->fixed;
    if (!kit_is_individual(kit) && !(kit->traits & ARMOUR)) return out;
    for (; who; who &= who - 1) {
        int i = __builtin_ctz(who);
        const Weapon *weapon = layer->weapons[i];
        if (kit_is_individual(kit)) {
            if (!weapon->sniping && (*range)[i] > params->lone_figure_range) out |= 1U << i;
        } else if (weapon->shot == SHOT_BULLET) {
            Point from = places_point(&layer->sheaf.from, i);
            if (kit_armoured(kit, kit->lopsided ? ea_face_struck(play, target, from, SHOT_BULLET)
                                                : FACE_FRONT))
                out |= 1U << i;
        }
    }
    return out;
}

/* Notes their shots. From now on they heed only what is nearer. */
LANES_INLINE void take_shots(Layer *layer, unsigned who, int target, Ints figures, Ints range,
                             int manner) {
    const Figure *struck = ea_figures(layer->play, target);
    Ints ground = ints_of(struck->ground);
    for (unsigned rest = ea_troop(layer->play, target)->straddles ? who : 0; rest; rest &= rest - 1)
        ground[__builtin_ctz(rest)] = struck[figures[__builtin_ctz(rest)]].ground;
    Ints mask = lanes_among(who);
    layer->shots = ints_pick(mask, ground | (target << TARGET_SHIFT | manner), layer->shots);
    layer->range = ints_pick(mask, range, layer->range);
    layer->most = ints_pick(mask, range - 1, layer->most);
}

LANES_INLINE unsigned in_range(const Layer *layer, Ints range) {
    return ~lanes_bits(ints_below(layer->most, range) | ints_below(range, layer->least));
}

/* Whether they make just one line. */
LANES_INLINE bool as_one(const Layer *layer, unsigned who) {
    return layer->sheaf.start.radius == 0 || !(who & (who - 1));
}

LANES_INLINE unsigned in_sight(const Layer *layer, unsigned who, int target) {
    const Sheaf *sheaf = &layer->sheaf;
    if (!as_one(layer, who)) return ea_sheaf_clear(layer->play, layer->unit, target, sheaf, who);
    int any = __builtin_ctz(who);
    return ea_sees_past_units(layer->play, layer->unit, target, places_point(&sheaf->from, any),
                              places_point(&sheaf->to, any))
               ? who
               : 0;
}

/* Those that cannot see the nearest figure try the one in the middle of the unit. */
static unsigned aim_again(Layer *layer, unsigned who, unsigned settled, int target) {
    layer->sheaf.to = places_of(ea_figure_at(layer->play, target, 0));
    Ints range = ints_from(floats_sqrt(places_dist2(layer->sheaf.from, layer->sheaf.to)));
    who &= in_range(layer, range);
    if (who) who = in_sight(layer, who, target);
    if (who & ~settled) take_shots(layer, who & ~settled, target, ints_of(0), range, 0);
    return who;
}

/* EA-WPN-3: those that can lob a shell at a figure that friends see. */
static unsigned aim_unseen(const Layer *layer, unsigned who, int target, const Ints *figures) {
    unsigned lobbed = 0;
    for (; who; who &= who - 1) {
        int i = __builtin_ctz(who);
        if (layer->weapons[i]->shot == SHOT_LOBBED &&
            ea_friends_see(layer->play, layer->unit,
                           ea_figure_at(layer->play, target, (*figures)[i])))
            lobbed |= 1U << i;
    }
    return lobbed;
}

/* Returns those of `who` that have a shot at a unit. All take it but the `settled`. */
static unsigned aim_at(Layer *layer, unsigned who, unsigned settled, int target) {
    const Play *play = layer->play;
    const Kit *kit = ea_kit(play, target);
    const Troop *troop = ea_troop(play, target);
    const Spot *spots = ea_spots(play, target);
    int count = play->units[target].strength;
    Places centre = places_of(troop->formed_at);
    Places from = places_sub(layer->sheaf.from, centre);
    Floats reach = floats_from(layer->most + (troop->spread + 2));
    who &= lanes_bits(floats_below(from.x * from.x + from.y * from.y, reach * reach));
    if (!who) return 0;
    Picks picks =
        count == 1 ? pick_one(spots, 0)
        : as_one(layer, who)
            ? pick_one(spots, nearest_spot(spots, count, places_lane(from, __builtin_ctz(who))))
            : pick_nearest(spots, count, from);
    Ints range = ints_from(floats_sqrt(places_dist2(from, picks.at)));
    who &= in_range(layer, range);
    if (!who) return 0;
    layer->sheaf.to = places_add(centre, picks.at);
    layer->sheaf.end = (Disc){troop->formed_at, troop->spread};
    if (layer->fixed || kit_is_individual(kit) || kit->traits & ARMOUR)
        who &= ~ruled_out(layer, who, target, &range);
    if (!who) return 0;
    unsigned found = in_sight(layer, who, target);
    if (found & ~settled) take_shots(layer, found & ~settled, target, picks.figures, range, 0);
    if (found == who) return found;
    unsigned again = (who ^ found) & lanes_bits(ints_below(ints_of(0), picks.figures));
    if (again) found |= aim_again(layer, again, settled, target);
    if (!ea_kit(play, layer->unit)->lobs) return found;
    unsigned lobbed = aim_unseen(layer, who ^ found, target, &picks.figures);
    take_shots(layer, lobbed & ~settled, target, picks.figures, range, INDIRECT);
    return found | lobbed;
}

/* EA-FIRE-1: finds each its nearest valid enemy, `except` one. The `settled` have their targets,
 * and look only for one that would bind them. Returns those that found any. */
static unsigned aim_nearest(Layer *layer, unsigned who, unsigned settled, int except) {
    const Play *play = layer->play;
    int side = side_other(unit_side(play, layer->unit));
    int first = play->game->sides[side].first;
    Places centre = places_of(layer->sheaf.start.centre);
    const Quarries *quarries = ea_quarries(play, side);
    Dist spread = layer->sheaf.start.radius + 1;
    Queue foes; /* by the gap to the disc about their figures */
    int count = 0;
    for (const Blips *blips = play->blips[side]; blips < play->blips[side + 1];
         blips++, quarries++, count += LANES) {
        Floats gap = floats_sqrt(blips_dist2(blips, false, centre)) - floats_load(quarries->spread);
        queue_put(&foes, count, ints_of(-1), floats_max(gap, floats_of(0)));
    }
    if (except != NONE) foes.ranks[except - first] = QUEUE_GONE;
    int32_t lone = ea_kit(play, layer->unit)->snipes
                       ? QUEUE_GONE
                       : rank_limit((float)(ea_params(play)->lone_figure_range + spread));
    unsigned found = 0;
    while (who && count) {
        int32_t front = queue_front(&foes, count);
        if (front > rank_limit((float)(ints_most(layer->most & lanes_among(who))[0] + spread)))
            break;
        foes.ranks[rank_slot(front)] = QUEUE_GONE;
        int foe = first + rank_slot(front);
        if (ea_troop(play, foe)->routing || (front > lone && kit_is_individual(ea_kit(play, foe))))
            continue;
        unsigned shots = aim_at(layer, who, settled, foe);
        found |= shots;
        who &= ~(shots & settled);
    }
    return found;
}

/* EA-FIRE-1, EA-FIRE-4: returns those that have a shot, at the target or else at their nearest. */
static unsigned aim(Layer *layer, unsigned who, int target) {
    const Play *play = layer->play;
    if (target != NONE &&
        (!unit_on_board(play, target) || unit_side(play, target) == unit_side(play, layer->unit)))
        target = NONE;
    unsigned settled = target == NONE ? 0 : aim_at(layer, who, 0, target);
    unsigned seeking = (layer->order->only ? 0 : who ^ settled) | (layer->free ? 0 : settled);
    if (!seeking) return settled;
    layer->most = ints_pick(lanes_among(settled), ints_min(layer->most, ints_of(layer->priority)),
                            layer->most);
    unsigned found = aim_nearest(layer, seeking, settled, target);
    layer->shots |= lanes_among(found & settled) & BOUND;
    return found | settled;
}

/* EA-FIRE-3: where fire is split, every other one takes the second target. */
LANES_INLINE unsigned aim_as_ordered(Layer *layer, unsigned who) {
    enum { ODD = 0xAA };
    const FireOrder *order = layer->order;
    unsigned second = order->split ? who & ODD : 0;
    unsigned found = who ^ second ? aim(layer, who ^ second, order->target) : 0;
    return found | (second ? aim(layer, second, order->second) : 0);
}

/* Adds their shots to the volley, those that are alike as one round. Lane 0 is slot `first`. */
LANES_INLINE void load(const Layer *layer, unsigned who, int first, Rounds *rounds) {
    Ints shots = layer->shots | (ints_below(layer->near, layer->range) & FAR);
    while (who) {
        int i = __builtin_ctz(who);
        int32_t shot = shots[i];
        int32_t arm = layer->arms[i];
        unsigned alike = who & lanes_bits(ints_equal(shots, ints_of(shot)) &
                                          ints_equal(layer->arms, ints_of(arm)));
        who ^= alike;
        uint64_t likeness = (uint64_t)shot << 32 | (uint32_t)arm;
        Round *round = rounds->at;
        while (round < rounds->at + rounds->count && round->likeness != likeness) round++;
        if (round == rounds->at + rounds->count) {
            rounds->count++;
            *round = (Round){.shooter = {places_point(&layer->sheaf.from, i), layer->weapons[i],
                                         (int16_t)(arm >> 1), arm & 1},
                             .line = {layer->range[i], (int16_t)(shot >> TARGET_SHIFT),
                                      shot & GROUND_BITS, shot & INDIRECT},
                             .bound = shot & BOUND,
                             .likeness = likeness};
        }
        round->slots |= (FigureMask)alike << first;
        round->count += __builtin_popcount(alike);
    }
}

/* EA-BOMB-3: the rank and file are the first to throw bombs instead. */
static FigureMask throwers_of(const Figure *figures, int count, int throwers) {
    FigureMask found = 0;
    for (int i = count; throwers > 0 && i-- > 0;) {
        if (!figures[i].fired && ((!figures[i].specialist && throwers--) || i < throwers))
            found |= figure_bit(i);
    }
    return found;
}

/* EA-OPT-4: a rifle grenade whenever one will reach. Returns those who fire one. */
static unsigned aim_grenades(Layer *layer, const Figure *figures, unsigned who) {
    const Weapon *grenade = ea_kit(layer->play, layer->unit)->grenade;
    unsigned grenadiers = 0;
    for (; who && grenade && grenade->dice; who &= who - 1) {
        int i = __builtin_ctz(who);
        if (!(figures[i].traits & RIFLE_GRENADES) || figures[i].fired) continue;
        take_up(layer, i, grenade, NONE, figures[i].traits & MARKSMAN);
        grenadiers |= 1U << i;
    }
    return aim_as_ordered(layer, grenadiers);
}

static void load_figures(Layer *layer, Rounds *rounds) {
    const Play *play = layer->play;
    const Troop *troop = ea_troop(play, layer->unit);
    const Weapon *weapons = ea_charts(play)->weapons;
    const Figure *figures = ea_figures(play, layer->unit);
    int count = play->units[layer->unit].strength;
    FigureMask all = (figure_bit(count) - 1) & ~throwers_of(figures, count, layer->order->throwers);
    layer->sheaf.start = (Disc){troop->formed_at, troop->spread};
    for (int first = 0; first < count; first += LANES, figures += LANES) {
        layer->sheaf.from =
            places_add(places_of(troop->formed_at),
                       spots_unpack(spots_load(ea_spots(play, layer->unit) + first)));
        unsigned who = (uint8_t)(all >> first);
        unsigned grenades = ea_kit(play, layer->unit)->traits & RIFLE_GRENADES
                                ? aim_grenades(layer, figures, who)
                                : 0;
        who ^= grenades;
        for (unsigned rest = who; rest; rest &= rest - 1) {
            int i = __builtin_ctz(rest);
            const Weapon *weapon = &weapons[figures[i].weapon];
            take_up(layer, i, weapon, figures[i].weapon, figures[i].traits & MARKSMAN);
            if (figures[i].fired || !weapon->dice) who ^= 1U << i;
        }
        load(layer, grenades | aim_as_ordered(layer, who), first, rounds);
    }
}

/* Aims the mounts from `first` to `end`, and fires as many as there are hands for. Returns the
 * hands that are left. */
static int load_mounts(Layer *layer, int first, int end, int hands, Rounds *rounds) {
    const Play *play = layer->play;
    const Kit *kit = ea_kit(play, layer->unit);
    bool served = kit_is_served(kit);
    bool heavy = !served || !kit->mounts[first].sidearm;
    layer->priority = heavy ? ea_params(play)->priority_range : DIST_NEVER;
    for (; first < end && hands > 0; first += LANES) {
        const Mount *mounts = kit->mounts + first;
        unsigned who = layer->fixed = 0;
        for (int i = 0; i < int_min(end - first, LANES); i++) {
            take_up(layer, i, &mounts[i].weapon, mounts[i].entry, false);
            layer->fixed |= (unsigned)mounts[i].fixed << i;
            who |= (unsigned)(mounts[i].weapon.dice > 0) << i;
        }
        who = aim_as_ordered(layer, who & ~(ea_troop(play, layer->unit)->mounts_fired >> first));
        unsigned unmanned = who;
        for (; unmanned && hands > 0; unmanned &= unmanned - 1)
            hands -= served && heavy ? hands : 1;
        who ^= unmanned;
        load(layer, who, first, rounds);
        if (heavy && !layer->free &&
            who &
                lanes_bits(ints_equal(layer->shots >> TARGET_SHIFT, ints_of(layer->order->target)) &
                           ints_equal(layer->shots & BOUND, ints_of(0))))
            rounds->unbound = true;
    }
    return hands;
}

/* EA-VEH-3: each crewman fires one weapon, and pistols come last. A gun takes its whole crew. */
static void load_crew(Layer *layer, Rounds *rounds) {
    const Play *play = layer->play;
    const Kit *kit = ea_kit(play, layer->unit);
    const Troop *troop = ea_troop(play, layer->unit);
    const Unit *self = &play->units[layer->unit];
    bool served = kit_is_served(kit);
    int hands = served ? self->strength : troop->crew;
    if (troop->mounts_fired) hands = served ? 0 : hands - __builtin_popcount(troop->mounts_fired);
    int pistols = kit->mount_count - (kit->mounts[kit->mount_count - 1].sidearm ? kit->crew : 0);
    hands = load_mounts(layer, 0, pistols, hands, rounds);
    if (hands <= 0 || pistols == kit->mount_count) return;
    Nearby near;
    Dist reach = kit->mounts[pistols].weapon.far + 1 + ea_charts(play)->widest;
    units_near(play, side_other(self->side), (Disc){self->at, reach}, &near);
    if (near.count) load_mounts(layer, pistols, kit->mount_count, hands, rounds);
}

/* With all its weapons at the unit's centre. */
LANES_INLINE void layer_open(Layer *layer, const Play *play, int unit, const FireOrder *order,
                             bool free) {
    layer->play = play;
    layer->unit = unit;
    layer->order = order;
    layer->free = free;
    layer->priority = DIST_NEVER;
    layer->fixed = 0;
    layer->arms = layer->least = layer->near = layer->most = layer->range = layer->shots =
        ints_of(0);
    layer->sheaf.start = (Disc){play->units[unit].at, 0};
    layer->sheaf.from = places_of(play->units[unit].at);
}

void ea_rounds_aim(const Play *play, int unit, const FireOrder *order, bool free, Rounds *rounds) {
    Layer layer;
    layer_open(&layer, play, unit, order, free);
    rounds->count = 0;
    rounds->unbound = false;
    if (ea_kit(play, unit)->mount_count)
        load_crew(&layer, rounds);
    else
        load_figures(&layer, rounds);
}

int ea_nearest_to_centre(const Play *play, int unit) {
    const Kit *kit = ea_kit(play, unit);
    Layer layer;
    layer_open(&layer, play, unit, NULL, true);
    int nearest = NONE;
    Dist range = DIST_NEVER;
    for (const Battery *battery = kit->batteries; battery < kit->batteries + kit->battery_count;
         battery++) {
        take_up(&layer, 0, battery->weapon, NONE, false);
        layer.most[0] = int_min(range - 1, battery->weapon->far);
        layer.fixed = battery->fixed;
        if (!aim_nearest(&layer, 1, 0, NONE)) continue;
        nearest = layer.shots[0] >> TARGET_SHIFT;
        range = layer.range[0];
    }
    return nearest;
}
