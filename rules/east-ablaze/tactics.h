/* What a player expects of each choice. It reads only what is on the table. */
#pragma once

#include "rules/east-ablaze/rules.h"
#include "sim/ai/survey.h"

/* ---- expect*.c ---- */

enum {
    MOST_LOSSES = 900,    /* no attack is counted on to destroy more of a unit than this */
    ROUTER_PERCENT = 25,  /* of the usual worth, for harming one that already runs */
    HOLDER_PERCENT = 150, /* for harming troops on an objective */
};

/* The chance of `need` or more on a D6, in thousandths. */
static inline int chance_of(int need) { return int_clamp(7 - need, 0, 6) * CERTAIN / 6; }

static inline int32_t percent_of(int32_t value, int percent) {
    return int_scale(value, percent, HUNDREDTHS);
}

static inline int32_t by_chance(int32_t value, int chance) {
    return int_scale(value, chance, CERTAIN);
}

/* The percent of a whole unit's fire that its losses and its condition leave it. */
static inline int ea_fire_left(const Play *play, int unit) {
    return play->units[unit].vigour * play->units[unit].strength / ea_kit(play, unit)->size;
}

/* How much of its usual worth there is in harming a unit. */
static inline int ea_appeal_percent(const Troop *troop) {
    return troop->routing ? ROUTER_PERCENT : troop->on_objective ? HOLDER_PERCENT : HUNDREDTHS;
}

/* What destroying it is worth, in any scale, with weapons that `blast` it or with those that its
 * cover would hinder. */
static inline float ea_appeal(const Play *play, int unit, bool blast) {
    const Ability *ability = &play->game->units[unit].ability;
    int exposure = blast ? HUNDREDTHS : int_max(ability->exposure[play->units[unit].cover], 1);
    return (float)ability->worth * (float)(ea_appeal_percent(ea_troop(play, unit)) * exposure);
}

/* Brings its lane of ea_quarries up to date. */
static inline void ea_quarry_review(Play *play, int unit) {
    int side = unit_side(play, unit);
    unsigned place = (unsigned)(unit - play->game->sides[side].first);
    Quarries *quarries = &ea_quarries(play, side)[place / LANES];
    quarries->spread[place % LANES] = (float)ea_troop(play, unit)->spread;
    quarries->appeal[false][place % LANES] = ea_appeal(play, unit, false);
    quarries->appeal[true][place % LANES] = ea_appeal(play, unit, true);
}

/* A unit's fire as it would be from one point on a target at another. */
typedef struct Prospect {
    Point from, at;
    int facing; /* of a firing vehicle */
    bool moved, overwatch, indirect;
} Prospect;

/* At load: charts what each weapon needs to hit, and what a hit costs each unit. */
void ea_estimates_prepare(const Game *game, Charts *charts);
Harm ea_harm(const Game *game, int attacker, int target);
/* The thousandths of a vehicle that one roll for damage costs it. */
int32_t ea_damage_losses(const Params *params, const Kit *vehicle, int modifier);
/* The thousandths of a figure, or of a vehicle, that one blast costs a unit. */
int32_t ea_blast_losses(const Params *params, const Kit *target, int ground, Dist radius);
/* The worth of so many more markers on a unit. */
int32_t ea_markers_worth(const Play *play, int unit, int markers);
/* The worth of those losses, with the markers that they bring. */
int32_t ea_losses_worth(const Play *play, int unit, int32_t losses);
/* The losses that a unit's fire should cause, given sight. */
int32_t ea_fire_losses(const Play *play, int unit, int target, const Prospect *prospect);
/* The losses that a melee should cost the attacker and the defender. */
void ea_melee_losses(const Play *play, int attacker, int defender, int32_t losses[2]);
int32_t ea_bomb_losses(const Play *play, int unit, int target, bool moved);

enum { MEAN_DIE = 7 * INCH / 2 };

/* A mean move, without Dashing. */
static inline Dist stride_mean(Stride stride) {
    return stride_allowance(stride, stride.dice * MEAN_DIE);
}

/* The chance that the dice carry a unit so far: a straight line through the middle of their curve.
 */
static inline int stride_chance(Stride stride, Dist length) {
    if (stride.dice == 0 || length > stride_allowance(stride, stride.dice * 6 * INCH)) return 0;
    if (length <= stride_allowance(stride, stride.dice * INCH)) return CERTAIN;
    Dist width = (4 + 2 * stride.dice) * INCH;
    return int_clamp(CERTAIN / 2 + (stride_mean(stride) - length) * CERTAIN / width, CERTAIN / 36,
                     CERTAIN);
}

static inline int32_t ea_fire_worth(const Play *play, int unit, int target,
                                    const Prospect *prospect) {
    return ea_losses_worth(play, target, ea_fire_losses(play, unit, target, prospect));
}

/* ---- options*.c, lanes/options*.c ---- */

/* Whether the unit's player might take options that `scripted` would all but surely pass over. */
static inline bool ea_thorough(const Play *play, int unit) {
    return !play_is_scripted(play, unit_side(play, unit));
}

void ea_options(const Play *play, const Decision *decision, Rng *whim, Options *options);
/* Opens a survey, with the intent corrected for guns, snipers and transports. */
void ea_survey_open(Survey *survey, const Play *play, int unit);
/* EA-SCEN-2: whether troops have their centre on their objective, but no figure. Losses come off
 * the enemy's side, and the ranks close only when the unit moves. */
bool ea_falls_short(const Play *play, int unit, const Intent *intent);
/* Adds an option that leaves the unit where option 0 does, with that one's features. */
Option *ea_offer_here(Options *options, Act act, int target);
/* Fire, smoke and off-table fire. Option 0 must be in place. */
void ea_offer_fire(const Play *play, int unit, bool moved, Options *options);
/* EA-OPT-6: smoke on the most dangerous enemy in reach. */
void ea_offer_smoke(const Play *play, int unit, Options *options);
/* EA-OFF-1: off-table fire, and smoke, on the best mark in sight. */
void ea_offer_direction(const Play *play, int unit, Options *options);

/* Of the first `count` options, which leave the unit where it is, the one that does most. */
static inline const Option *ea_best_standing(const Options *options, int count) {
    const Option *best = options->at;
    for (const Option *option = best + 1; option < options->at + count; option++) {
        if (option->feature[FEATURE_DAMAGE] + option->feature[FEATURE_SUPPORT] >
            best->feature[FEATURE_DAMAGE] + best->feature[FEATURE_SUPPORT])
            best = option;
    }
    return best;
}

/* A charge or a bomb attack, with what the survey cannot know of it. */
typedef struct Assault {
    Act act;
    int target;
    Point stop;
    int32_t damage, risk;
} Assault;

enum { MOST_ASSAULTS = 4 };

/* Returns how many there are. */
int ea_list_assaults(const Survey *survey, Assault assaults[MOST_ASSAULTS]);
/* Rates the options so far, which leave the unit where it is, and adds its charges, bomb attacks
 * and moves. */
void ea_offer_moves(const Survey *survey, Rng *whim, Options *options);
/* What an individual's company is worth to a unit. */
int32_t ea_escort_worth(const Play *play, int unit, int host);
/* All the options of one who can attach; false, with none added, if he is best played alone. */
bool ea_offer_escorts(const Play *play, int unit, Options *options);
/* His moves to join units, with option 0's features. Returns how many are worth making. */
int ea_offer_joins(const Play *play, int unit, Options *options);
/* All the options of a passenger. */
void ea_offer_landings(const Play *play, int unit, Rng *whim, Options *options);
void ea_offer_rides(const Survey *survey, Options *options);
/* Steers a vehicle by its passengers' goal, or toward those who could use it. */
void ea_transport_intent(Survey *survey);
