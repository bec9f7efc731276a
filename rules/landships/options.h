/* The legal options of each decision, with what a side can expect of them. All of this reads only
 * what the deciding side knows. */
#pragma once

#include "rules/landships/battle.h"
#include "sim/ai/intent.h"
#include "sim/ai/shortlist.h"

enum {
    PIN_PERCENT = 20,   /* of a unit's worth, that pinning it is worth */
    PROMISE_ONE = 1000, /* chances are in thousandths */
};

#define EACH_FOE(play, foe)                                                                        \
    for (const Foe *(foe) = ls_foes(play), *end_ = (foe) + ls_battle(play)->foe_count;             \
         (foe) < end_; (foe)++)

/* By foe: its hex. */
static inline HexList ls_foe_hexes(const Play *play) {
    return (HexList){ls_lane(play, LANE_FOE_Q), ls_lane(play, LANE_FOE_R)};
}

/* The foes within a range of a hex. */
static inline HexScan ls_foes_near(const Play *play, int hex, int range) {
    return hex_scan(ls_foe_hexes(play), 0, ls_battle(play)->foe_count, &ls_map(play)->cells[hex],
                    range);
}

/* From how far it can be expected to assault in its next turn. */
static inline int foe_charge(const Foe *foe) { return foe->fast ? 5 : 2; }

static inline Option *ls_offer(const Play *play, Options *options, Act act, int hex) {
    return options_add(options, (int)act, NONE, ls_centre(play, hex));
}

static inline int ls_modifier_row(int modifier) {
    return int_clamp(modifier, LEAST_MODIFIER, MOST_MODIFIER) - LEAST_MODIFIER;
}

/* The smoothed chances that small arms hit, by their strength. */
static inline const int16_t *ls_promises(const Play *play, int modifier) {
    return ls_charts(play)->promise[ls_modifier_row(modifier)];
}

static inline int ls_promise(const Play *play, int strength, int modifier) {
    return ls_promises(play, modifier)[int_min(strength, MAX_STRENGTH)];
}

/* The chance of rolling at most `needed` on the combat die. */
static inline int ls_chance(const Play *play, int needed) {
    return ls_charts(play)->chance[int_clamp(needed, 0, MAX_DIE)];
}

/* ---- survey.c ---- */

/* Notes the enemies that `side` knows of, and in a phase of fire which of them are spotted. */
void ls_survey(Play *play, int side);
/* A unit's worth, with that of all aboard it. */
static inline int32_t ls_loss_worth(const Play *play, int unit) {
    int32_t worth = play->game->units[unit].ability.worth;
    if (ls_piece(play, unit)->immobile) worth /= 2;
    if (play->units[unit].riders > 0) {
        EACH_RIDER(play, rider, unit) worth += play->game->units[rider].ability.worth;
    }
    return worth;
}
/* What a hit on all aboard a train is worth, where a pin is worth `pin` percent. */
int32_t ls_rake_worth(const Play *play, int train, int pin);
/* The same for any unit. */
static inline int32_t ls_hit_worth(const Play *play, int unit, int pin) {
    const Profile *is = &ls_counter(play, unit)->is;
    const Piece *piece = ls_piece(play, unit);
    if (is->arm >= ARM_FITTING) {
        if (is->arm == ARM_TRAIN) return ls_rake_worth(play, unit, pin);
        if (is->arm == ARM_FITTING || !is->shaky_crew) return 0;
        const Params *params = ls_params(play);
        int least = piece->immobile ? params->abandon_immobile_on : params->abandon_on;
        return ls_loss_worth(play, unit) * (7 - least) / 6;
    }
    int32_t worth = play->game->units[unit].ability.worth;
    if (piece->pinned) {
        if (ls_aboard(play, unit) || is->arm == ARM_GUN) return worth;
        pin /= 2;
    }
    return (int32_t)((uint32_t)(worth * (600 - is->morale * (100 - pin))) / 600);
}
/* Percent: enemies about to reach, or standing on, what the game is about come first. */
int ls_urgency(const Play *play, int side, int hex);
/* What a pin in a hex is worth to `side` in this phase: most where an assault can follow. */
int ls_pin_percent(const Play *play, int side, int hex);
/* What a roll on the BCRT in a hex is worth to `side`: friends count against it. */
int32_t ls_blast_worth(const Play *play, int side, int hex, int strength, Blast kind);
/* The chance that d6 + `lead` beats a d6. */
static inline int ls_assault_chance(int lead) {
    /* From a lead of -5: 0, 1, 3, 6 and so on, in 36. */
    static const int16_t chances[] = {0, 27, 83, 166, 277, 416, 583, 722, 833, 916, 972, 1000};
    return chances[int_clamp(lead + 5, 0, COUNT_OF(chances) - 1)];
}
/* The hex in the middle of a side's known units on the map, or of where it starts. */
int ls_middle(const Play *play, int side, int viewer);

/* ---- mover.c: a unit's look round before it moves ---- */

enum { MOVER_FOES = 6, MOST_ENDS = 2 * HEX_LANES };

typedef struct Mover {
    const Play *play;
    int unit, side, from;
    Gait gait;
    Intent intent;
    const HexRoute *route; /* or NULL, to go by the distance to `toward` */
    Dist last_step;        /* beyond the route: off the map, for one that is to exit */
    int toward, near;      /* there is no need to come nearer than `near` */
    bool delaying; /* it has no ground to hold, and gains by every turn that it lives to fire */
    int32_t worth, hit_worth;
    int fire, range; /* what it brings to bear */
    bool observer;
    int seen_at[2]; /* its spotting range in the open and concealed */
    int foe_count;
    const Foe *foes[MOVER_FOES]; /* those that matter most */
} Mover;

/* Sets its course, with no foes yet. `from` is where it stands or would come on. */
void ls_mover_open(Mover *mover, const Play *play, int unit, int from, Gait gait);
/* Keeps the foes that it could fire on, or be fired on by, within `stride` of a hex. */
void ls_mover_look(Mover *mover, int from, int stride);
/* Steers for a hex in place of its goal. */
void ls_mover_aim(Mover *mover, int toward, int near);
/* What the rest of the way costs from a hex. */
static inline Dist ls_mover_cost(const Mover *mover, int hex) {
    if (mover->route) return mover->route->costs[hex] + mover->last_step;
    if (mover->toward == NONE) return 0;
    return int_max(hex_distance(ls_map(mover->play), hex, mover->toward) - mover->near, 0) * INCH;
}

/* ---- exposure.c: what a hex is worth to a mover ---- */

/* The hexes where a unit could end its move, each with its option. Set `count` to 0 to begin. */
typedef struct Ends {
    int count;
    int hexes[MOST_ENDS];
    Option *options[MOST_ENDS];
} Ends;

/* Adds one, and rates it against the goal, as reached `delay` later than the move itself takes. */
static inline Option *ls_ends_add(Ends *ends, const Mover *mover, int hex, Dist delay,
                                  Option *option) {
    const Play *play = mover->play;
    intent_rate_cost(&mover->intent, ls_mover_cost(mover, hex) + delay, option);
    if (mover->intent.aim == AIM_STAY && play->state->turn > 0 && hex != mover->from) {
        intent_rate(play, &mover->intent, ls_centre(play, hex), option);
    }
    ends->hexes[ends->count] = hex;
    return ends->options[ends->count++] = option;
}
/* Rates them all as cover, as firing positions and as targets. */
void ls_ends_rate(const Ends *ends, const Mover *mover);
/* Both, for one hex. */
void ls_end_rate(const Mover *mover, int hex, Option *option);

/* ---- One for each question ---- */

void ls_options(const Play *play, const Decision *decision, Rng *whim, Options *options);
void ls_spur_options(const Play *play, int train, Rng *whim, Options *options);
void ls_place_options(const Play *play, int unit, Rng *whim, Options *options);
void ls_wire_options(const Play *play, int side, Rng *whim, Options *options);
void ls_foot_options(const Play *play, int unit, Options *options);
void ls_drive_options(const Play *play, int unit, Dist spent, Rng *whim, Options *options);
void ls_advance_options(const Play *play, int unit, int hex, Options *options);
void ls_train_options(const Play *play, int train, int spent, Rng *whim, Options *options);
/* Offers a train each of some hexes to set up or come on in, facing each way along its track. */
void ls_train_place_options(const Play *play, int train, const int *hexes, int count,
                            Options *options);
bool ls_has_target(const Play *play, int unit);
void ls_fire_options(const Play *play, int unit, Options *options);
void ls_assault_options(const Play *play, int unit, Options *options);
void ls_barrage_options(const Play *play, int observer, Options *options);
void ls_flight_options(const Play *play, int aircraft, Options *options);
