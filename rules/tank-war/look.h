/* A unit's survey of the table, corrected for what only these rules know: armour facings, arcs,
 * pins, transports and markers. It reads nothing that the unit's side cannot. */
#pragma once

#include "rules/tank-war/glimpse.h"
#include "rules/tank-war/rules.h"
#include "sim/ai/survey.h"

/* The kernel's worth of a turn's march. */
enum { FULL_PROGRESS = 150 };

/* A unit thinks of shelter when more than this part of its worth is at risk. */
enum { NOTICED_RISK = 20 };

/* The enemies that a squad or a fighting vehicle thinks about; other units make do with one less.
 */
enum { FOES = 4 };

/* One unit's fire on another, ready for quick estimates. */
typedef struct Gauge {
    Dist reach; /* NONE if it can do nothing */
    const Band *bands;
    unsigned dry;
    int penalty; /* to hit, for pins and the like */
    int ranging; /* what indirect fire has gained */
    int percent; /* of its fire that is left */
} Gauge;

static inline void gauge_open(Gauge *restrict gauge, const Play *play, int unit, int target) {
    const Game *game = play->game;
    const Threat *threat = tw_threat(game, unit, target);
    const Kit *kit = tw_kit(game, unit);
    const Crew *crew = tw_crew(play, unit);
    gauge->reach = NONE;
    if (threat->reach == 0 || (kit->role == ROLE_TRANSPORT && play->units[unit].riders == 0))
        return;
    gauge->reach = threat->reach;
    gauge->bands = threat->bands;
    gauge->dry = crew->dry;
    /* It sheds one pin to act at all. */
    gauge->penalty = int_max(crew->pins - 1, 0) * tw_params(game)->pin_penalty + crew->short_handed;
    gauge->ranging = crew->ranged_target == target
                         ? tw_params(game)->indirect_roll - tw_ranging(play, unit, target)
                         : 0;
    /* A squad's best weapons are the last to go. */
    gauge->percent = kit->role == ROLE_SQUAD
                         ? PERCENT * (play->units[unit].strength + 1) / (kit->men + 1)
                         : PERCENT;
}

static inline const Band *gauge_band(const Gauge *gauge, Dist distance) {
    return &gauge->bands[(unsigned)int_max(distance - 1, 0) / BAND_DEPTH];
}

/* Thousandths of the target, for a shot in one of its bands with further penalties to hit. */
static inline int gauge_share(const Gauge *gauge, const Band *band, Face face, int moving,
                              int cover) {
    if (gauge->dry >> band->mount & 1) return 0;
    int need = band->need + (band->feels_pins ? gauge->penalty + moving : -gauge->ranging) +
               (band->feels_cover ? cover : 0);
    return (int)((unsigned)(band->value[face] * tw_hit_chance(need) * gauge->percent) /
                 (D6 * D6 * PERCENT));
}

/* An enemy among the survey's contacts. */
typedef struct Foe {
    int unit;
    Pose pose;
    Spot spot;
    int32_t worth;
    int32_t whole; /* its worth, were it at full strength */
    Gauge out, in; /* the unit's fire on it, and its fire on the unit */
    int cover;     /* of the ground that it stands on, or before it if that was looked at */
    const int32_t *penalties; /* to hit it in soft and in hard cover */
    bool planted, armoured;
    /* From where the unit stands. */
    bool seen;
    int32_t shot; /* above 0 only for one that it can certainly fire on */
} Foe;

typedef struct Look {
    const Play *play;
    int unit;
    const Kit *kit;
    Pose origin;
    Spot spot;
    Survey survey;
    int32_t worth;
    int progress_percent; /* how much it cares for getting on */
    bool final;           /* no turn follows */
    bool armed;           /* some foe is within a move of its reach */
    int leader;           /* whose bonus it should keep within reach of, or NONE */
    int foe_count;
    Foe foes[FOES];
    int threat;   /* the bearing that it should face */
    int32_t shot; /* the best from where it stands */
    Option stand; /* staying as it is, and doing nothing */
} Look;

/* ---- look.c ---- */

/* Fills in a look, `stand` included. */
void tw_look_open(Look *look, const Play *play, int unit);
/* Sets an option's features and target for ending at option->to with option->arg[ARG_FACING].
 * Damage is that of firing after `motion`, if `fires`. */
void tw_look_rate(const Look *look, Option *option, Motion motion, bool fires);
/* What the unit's shot at a foe in a level of cover is worth from a pose, sight apart. */
int32_t tw_look_shot(const Look *look, const Foe *foe, Pose pose, Dist distance, int cover,
                     Motion motion);
/* Adds an option for a move, or for leaving the table by it, and rates it. */
Option *tw_look_offer(const Look *look, Options *options, Deed deed, Course course, Point end,
                      int heading, int facing);

/* ---- purpose.c ---- */

/* Corrects the kernel's intent for the unit's part in a platoon. */
void tw_find_purpose(Look *look, bool in_action);
/* The progress that riding on is worth to a unit, against getting out to walk. */
int32_t tw_ride_worth(const Look *look, int carrier);

/* ---- drive.c ---- */

void tw_offer_drives(const Look *look, Rng *whim, Options *options);

/* ---- assault_odds.c ---- */

void tw_offer_assaults(const Look *look, Options *options);
