/* Options to shoot: a guess at every enemy in reach, and a true estimate for the best. */
#include "rules/east-ablaze/lanes/queue.h"
#include "rules/east-ablaze/tactics.h"

enum {
    WIDE_FRONT = 4,         /* figures */
    FAR_BEHIND = 30 * INCH, /* a guess falls off as if the enemy were this much farther away */
};

/* A shot at one enemy. */
typedef struct Chance {
    int target;
    int32_t losses;
} Chance;

/* EA-FIRE-3: half the figures at each of two targets, where all would be too many for one. */
static void offer_split(const Play *play, int unit, const Chance *shots, Options *options) {
    if (play->units[unit].strength < 2 || ea_kit(play, unit)->mount_count ||
        !ea_params(play)->firing)
        return;
    Option *option = ea_offer_here(options, ACT_FIRE, shots[0].target);
    option->arg[0] = SPLITTING;
    option->arg[1] = shots[1].target;
    option->feature[FEATURE_DAMAGE] = ea_losses_worth(play, shots[0].target, shots[0].losses / 2) +
                                      ea_losses_worth(play, shots[1].target, shots[1].losses / 2) -
                                      1;
}

/* A unit choosing its target. */
typedef struct Chooser {
    const Play *play;
    int unit;
    bool moved;
    int first, count; /* the first enemy, and the places in each queue */
    /* Those in reach that it has not yet tried: by range, and by one over the guess. */
    Queue nearest, best;
} Chooser;

/* False if there are none. */
LANES_INLINE bool list_candidates(Chooser *chooser) {
    const Play *play = chooser->play;
    const Kit *kit = ea_kit(play, chooser->unit);
    int side = side_other(unit_side(play, chooser->unit));
    Places from = places_of(play->units[chooser->unit].at);
    const Marks *marks = kit->marks;
    const Quarries *quarries = ea_quarries(play, side);
    Ints any = ints_of(0);
    int count = 0;
    for (const Blips *blips = play->blips[side]; blips < play->blips[side + 1];
         blips++, marks++, quarries++, count += LANES) {
        Floats range = floats_sqrt(blips_dist2(blips, true, from));
        Floats share = floats_load(marks->share[HARM_BANDS - 1]);
#pragma GCC unroll 2
        for (int band = HARM_BANDS - 2; band >= 0; band--) {
            share = floats_pick(floats_below(range, floats_load(marks->within[band])),
                                floats_load(marks->share[band]), share);
        }
        Ints near = floats_below(range, floats_load(marks->within[HARM_BANDS - 1]));
        Floats guess = share * floats_load(quarries->appeal[kit->blasts]);
        queue_put(&chooser->nearest, count, near, range);
        queue_put(&chooser->best, count, near, (range + (float)FAR_BEHIND) / guess);
        any |= near;
    }
    chooser->first = play->game->sides[side].first;
    chooser->count = count;
    return lanes_bits(any);
}

/* Strikes an enemy off, and works out the shot at it. False if there is none. */
static bool try_candidate(Chooser *chooser, int target, Chance *shot) {
    const Play *play = chooser->play;
    int unit = chooser->unit;
    const Unit *self = &play->units[unit];
    const Kit *kit = ea_kit(play, unit);
    shot->target = target;
    chooser->best.ranks[target - chooser->first] = QUEUE_GONE;
    Prospect prospect = {self->at, play->units[target].at, self->facing, .moved = chooser->moved};
    /* A gun has one line, to the nearest figure, and any unit across it stops the shot. Troops have
     * figures to either side, and look for the nearest only where cover may hide the middle, until
     * that fails them. */
    bool wide =
        self->strength >= WIDE_FRONT && kit_is_troops(kit) && !ea_troop(play, unit)->thwarted;
    Point mark = prospect.at;
    if (ea_troop(play, target)->spread && (!wide || play->units[target].cover == COVER_LIGHT))
        mark = ea_nearest_place(play, target, self->at);
    prospect.indirect = wide ? !ea_sees(play, self->at, mark)
                             : !ea_sees_past_units(play, unit, target, self->at, mark);
    if (prospect.indirect && !(kit->lobs && ea_friends_see(play, unit, mark))) return false;
    shot->losses = ea_fire_losses(play, unit, target, &prospect);
    return shot->losses > 0;
}

static Option *offer_shot(const Play *play, const Chance *shot, int chance, Options *options) {
    Option *option = ea_offer_here(options, ACT_FIRE, shot->target);
    option->feature[FEATURE_DAMAGE] =
        by_chance(ea_losses_worth(play, shot->target, shot->losses), chance) + 1;
    return option;
}

/* EA-FIRE-1, EA-FIRE-4: finds the nearest enemy that has priority, if any does. Returns its key
 * among the best, or 0. */
static float find_priority(Chooser *chooser, Chance *shot) {
    const Play *play = chooser->play;
    const Params *params = ea_params(play);
    Dist within = ea_kit(play, chooser->unit)->mount_count && params->firing
                      ? params->priority_range + BASE / 2
                      : DIST_NEVER;
    for (int32_t next;
         (next = queue_front(&chooser->nearest, chooser->count)) <= rank_limit((float)within);) {
        int enemy = chooser->first + rank_slot(next);
        float key = rank_key(chooser->best.ranks[rank_slot(next)]);
        if (!ea_troop(play, enemy)->routing && try_candidate(chooser, enemy, shot)) return key;
        chooser->nearest.ranks[rank_slot(next)] = QUEUE_GONE;
    }
    return 0;
}

/* The enemy that has priority, and the best shot that would be better, test and all. */
static void offer_targets(Chooser *chooser, Options *options) {
    const Play *play = chooser->play;
    int unit = chooser->unit;
    bool free = ea_chooses_freely(play, unit);
    int chance = CERTAIN; /* of being allowed a choice */
    Chance shots[2] = {0};
    float bar = free ? 0 : find_priority(chooser, shots);
    if (bar > 0) {
        offer_shot(play, shots, CERTAIN, options)->arg[0] = AT_NEAREST;
        chance = chance_of(ea_choice_need(play, unit));
    }
    for (int found = 0;;) {
        int32_t best = queue_front(&chooser->best, chooser->count);
        if (best == QUEUE_GONE || (bar > 0 && rank_key(best) * CERTAIN >= bar * (float)chance))
            return;
        if (!try_candidate(chooser, chooser->first + rank_slot(best), &shots[found])) continue;
        offer_shot(play, &shots[found], chance, options);
        if (found++ && free) offer_split(play, unit, shots, options);
        /* Where one would be more than destroyed, a second is worth a share of the fire. */
        bool overkill = free && shots->losses > play->units[shots->target].strength * CERTAIN;
        if (found == 2 || !(overkill || ea_thorough(play, unit))) return;
    }
}

void ea_offer_fire(const Play *play, int unit, bool moved, Options *options) {
    const Kit *kit = ea_kit(play, unit);
    if (kit->role <= ROLE_OBSERVER &&
        !roster_empty(ea_charts(play)->off_table[unit_side(play, unit)]))
        ea_offer_direction(play, unit, options);
    if (!ea_can_fire(play, unit)) return;
    Chooser chooser;
    chooser.play = play;
    chooser.unit = unit;
    chooser.moved = moved;
    if (list_candidates(&chooser)) offer_targets(&chooser, options);
    if (kit->traits & SMOKE && kit->role == ROLE_GUN && !moved) ea_offer_smoke(play, unit, options);
}
