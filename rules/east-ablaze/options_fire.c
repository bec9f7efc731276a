/* Options to shoot: a guess at every enemy in reach, and a true estimate for the best. */
#include "rules/east-ablaze/tactics.h"

enum {
    WIDE_FRONT = 4,   /* figures */
    GUESS_SHIFT = 17, /* brings a guess within 32 bits */
};

/* A shot at one enemy. */
typedef struct Chance {
    int target;
    int32_t guess, losses;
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

/* An enemy that may be in reach. */
typedef struct Candidate {
    int32_t guess; /* at a shot's worth, in any scale */
    int16_t range; /* in grains, from centre to centre */
    int16_t unit;
} Candidate;

/* A unit choosing its target. The candidates not yet tried live in Play.scratch. */
typedef struct Chooser {
    const Play *play;
    int unit;
    bool moved;
    Candidate *first, *end;
} Chooser;

/* 0 for an enemy that it cannot harm. */
static inline int32_t guess_worth(const Play *play, const Harm *harms, int enemy, Dist range) {
    const UnitInfo *info = &play->game->units[enemy];
    const Harm *harm = &harms[info->kind];
    int share = harm_share(harm, range);
    if (share == 0) {
        const Kit *kit = ea_kit(play, enemy);
        return kit->lopsided || (harm->range[HARM_BANDS - 1] && !kit_is_individual(kit));
    }
    const Troop *troop = ea_troop(play, enemy);
    int percent =
        harm->ignores_cover ? HUNDREDTHS : info->ability.exposure[play->units[enemy].cover];
    int weight = troop->routing        ? ROUTER_PERCENT
                 : troop->on_objective ? HOLDER_PERCENT
                                       : HUNDREDTHS;
    return (int32_t)((int64_t)(share * percent * weight) * info->ability.worth >> GUESS_SHIFT) + 1;
}

static void list_candidates(Chooser *chooser) {
    const Play *play = chooser->play;
    const Game *game = play->game;
    const Charts *charts = ea_charts(play);
    const Unit *self = &play->units[chooser->unit];
    const Side *enemies = &game->sides[side_other(self->side)];
    const Harm *harms = &game->harms[game->units[chooser->unit].kind * game->kind_count];
    const Spot *places = ea_part(play, charts->places_at);
    Quad origin = quad_at(point_coarse(self->at));
    Quad reach = quad_of((ea_kit(play, chooser->unit)->reach + BASE / 2) / GRAIN + GRAIN_SLACK);
    Candidate *end = chooser->first = play->scratch;
    for (int slot = enemies->first, last = enemies->end; slot < last; slot += QUAD) {
        Quad apart = quad_length(quad_sub(quad_load(places + slot), origin));
        for (unsigned bits = quad_bits(apart - reach); bits; bits &= bits - 1) {
            int i = __builtin_ctz(bits);
            if (slot + i >= last) break;
            int16_t enemy = charts->slot_units[slot + i];
            *end = (Candidate){guess_worth(play, harms, enemy, apart[i] * GRAIN - BASE / 2),
                               (int16_t)apart[i], enemy};
            end += end->guess > 0;
        }
    }
    chooser->end = end;
}

static inline Candidate *nearest_candidate(const Chooser *chooser) {
    Candidate *found = chooser->first;
    for (Candidate *next = found + 1; next < chooser->end; next++)
        found = next->range < found->range ? next : found;
    return found;
}

static inline Candidate *best_candidate(const Chooser *chooser) {
    Candidate *found = chooser->first;
    for (Candidate *next = found + 1; next < chooser->end; next++)
        found = next->guess > found->guess ? next : found;
    return found;
}

/* Strikes a candidate off, and works out the shot at it. False if there is none. */
static bool try_candidate(Chooser *chooser, Candidate *candidate, Chance *shot) {
    const Play *play = chooser->play;
    int unit = chooser->unit;
    const Unit *self = &play->units[unit];
    const Kit *kit = ea_kit(play, unit);
    int target = shot->target = candidate->unit;
    shot->guess = candidate->guess;
    *candidate = *--chooser->end;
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

/* EA-FIRE-1, EA-FIRE-4: finds the nearest enemy that has priority, if any does. */
static bool find_priority(Chooser *chooser, Chance *shot) {
    const Play *play = chooser->play;
    const Params *params = ea_params(play);
    Dist within = ea_kit(play, chooser->unit)->mount_count && params->firing
                      ? params->priority_range + BASE / 2
                      : DIST_NEVER;
    while (chooser->first < chooser->end) {
        Candidate *next = nearest_candidate(chooser);
        if (next->range == INT16_MAX || next->range * GRAIN > within) break;
        if (ea_troop(play, next->unit)->routing)
            next->range = INT16_MAX; /* routers have none */
        else if (try_candidate(chooser, next, shot))
            return true;
    }
    return false;
}

/* The enemy that has priority, and the best shot that would be better, test and all. */
static void offer_targets(Chooser *chooser, Options *options) {
    const Play *play = chooser->play;
    int unit = chooser->unit;
    bool free = ea_chooses_freely(play, unit);
    int chance = CERTAIN; /* of being allowed a choice */
    int64_t bar = 0;
    Chance shots[2];
    if (!free && find_priority(chooser, shots)) {
        offer_shot(play, shots, CERTAIN, options)->arg[0] = AT_NEAREST;
        chance = chance_of(ea_choice_need(play, unit));
        bar = (int64_t)shots->guess * CERTAIN;
    }
    for (int found = 0; chooser->first < chooser->end;) {
        Candidate *best = best_candidate(chooser);
        if ((int64_t)best->guess * chance <= bar) return;
        if (!try_candidate(chooser, best, &shots[found])) continue;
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
    Chooser chooser = {.play = play, .unit = unit, .moved = moved};
    list_candidates(&chooser);
    if (chooser.first < chooser.end) offer_targets(&chooser, options);
    if (kit->traits & SMOKE && kit->role == ROLE_GUN && !moved) ea_offer_smoke(play, unit, options);
}
