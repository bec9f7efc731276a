/* Options for direct fire and close assault. */
#include "rules/landships/options.h"

enum {
    EXPOSURE_PERCENT = 3, /* of its worth: what firing costs a unit that terrain was concealing */
    ROUT_PERCENT = 30, /* of the worth of those who survive a lost assault, pinned and driven off */
    GROUND_WORTH = 150, /* of clearing a hex that lies toward the goal */
};

/* A unit that is looking for targets. */
typedef struct Firer {
    const Play *play;
    int unit, from;
    const uint16_t *view;
    int fire; /* its fire value, where it has only small arms and no arc; else 0 */
    bool at_vehicles,
        at_troops; /* LS-FIRE-6: the defender's anti-tank fire has a phase of its own */
} Firer;

static inline Firer firer_of(const Play *play, int unit) {
    const Counter *counter = ls_counter(play, unit);
    int from = ls_hex(play, unit);
    int phase = ls_battle(play)->phase;
    return (Firer){play,
                   unit,
                   from,
                   hex_view(&ls_charts(play)->sight, from),
                   counter->weapon || ls_aboard(play, unit) ? 0 : counter->is.fire,
                   phase != PHASE_SMALL_ARMS,
                   phase != PHASE_ANTI_TANK};
}

/* A gun shells a hex only where there are troops in it (LS-FIRE-8). */
static bool has_troops(const Play *play, const Foe *foe) {
    EACH_IN_HEX(play, unit, foe->hex) {
        if (play->units[unit].known && ls_counter(play, unit)->bulk != BULK_VEHICLE) return true;
    }
    return false;
}

static Shot armed_shot(const Firer *firer, const Foe *foe) {
    const Play *play = firer->play;
    if (!ls_bears(play, firer->unit, foe->hex)) return (Shot){0};
    Shot shot = ls_shot(play, firer->unit, hex_distance(ls_map(play), firer->from, foe->hex));
    if (!foe->vehicles || !firer->at_vehicles) shot.kills = 0;
    if (!foe->soft || !firer->at_troops) shot.fire = shot.shell = 0;
    if (shot.shell > 0 && !has_troops(play, foe)) shot.shell = 0;
    return shot;
}

/* What it may do in this phase to a spotted foe within its reach; all zero for nothing. */
static inline Shot legal_shot(const Firer *firer, const Foe *foe) {
    if (!hex_in_view(firer->view, foe->hex)) return (Shot){0};
    if (firer->fire == 0) return armed_shot(firer, foe);
    return (Shot){.fire = foe->soft && firer->at_troops ? firer->fire : 0};
}

bool ls_has_target(const Play *play, int unit) {
    if (ls_battle(play)->foe_count == 0) return false;
    Firer firer = firer_of(play, unit);
    HexScan near = ls_foes_near(play, firer.from, ls_reach(play, unit));
    for (int i; (i = hex_scan_next(&near)) != NONE;) {
        Shot shot = legal_shot(&firer, &ls_foes(play)[i]);
        if (shot.fire || shot.shell || shot.kills) return true;
    }
    return false;
}

static int32_t volley_worth(const Play *play, int unit, const Foe *foe, Shot shot) {
    int modifier = shot.flame ? int_min(foe->modifier, 0) : foe->modifier;
    modifier += ls_arc_modifier(play, unit, foe->hex);
    const int16_t *worths = ls_charts(play)->volley[ls_modifier_row(modifier)];
    int before = int_min(ls_site(play, foe->hex)->declared, MAX_STRENGTH);
    int after = int_min(before + shot.fire, MAX_STRENGTH);
    return foe->hit_worth * (worths[after] - worths[before]) / (2 * PROMISE_ONE);
}

/* A hit on a train falls on one car, and spares its platoons (LS-TRAIN-10). */
static int32_t strike_worth(const Play *play, int vehicle) {
    const Profile *is = &ls_counter(play, vehicle)->is;
    if (is->arm != ARM_TRAIN) return ls_loss_worth(play, vehicle);
    int32_t worth = 0;
    EACH_RIDER(play, rider, vehicle) {
        if (!arm_is_platoon(ls_arm(play, rider))) worth += play->game->units[rider].ability.worth;
    }
    return worth / is->cars;
}

static void offer_anti_tank(const Play *play, int unit, const Foe *foe, Shot shot,
                            Options *options) {
    EACH_IN_HEX(play, target, foe->hex) {
        if (ls_counter(play, target)->bulk != BULK_VEHICLE || !ls_piece(play, target)->spotted)
            continue;
        int chance =
            ls_chance(play, shot.kills - ls_anti_tank_modifier(play, unit, target, shot.flame));
        int32_t scare = ls_arm(play, target) == ARM_TANK ? ls_hit_worth(play, target, 0) : 0;
        Option *option = ls_offer(play, options, ACT_ANTI_TANK, foe->hex);
        option->target = (int16_t)target;
        option->feature[FEATURE_DAMAGE] =
            (strike_worth(play, target) * chance + scare * (PROMISE_ONE - chance)) / PROMISE_ONE *
            foe->urgency / 100;
    }
}

/* Past the limit on options, a better target takes the place of the worst. */
static void drop_the_worst(Options *options) {
    int worst = 1;
    for (int i = 2; i < options->count; i++) {
        if (options->at[i].feature[FEATURE_DAMAGE] < options->at[worst].feature[FEATURE_DAMAGE])
            worst = i;
    }
    options->at[worst] = options->at[--options->count];
}

static void offer_shots(const Play *play, int unit, const Foe *foe, Shot shot, Options *options) {
    if (shot.fire > 0) {
        ls_offer(play, options, ACT_VOLLEY, foe->hex)->feature[FEATURE_DAMAGE] =
            volley_worth(play, unit, foe, shot) * foe->urgency / 100;
    }
    if (shot.shell > 0) {
        ls_offer(play, options, ACT_SHELL, foe->hex)->feature[FEATURE_DAMAGE] =
            ls_blast_worth(play, unit_side(play, unit), foe->hex, shot.shell, BLAST_DIRECT) *
            foe->urgency / 100;
    }
    if (shot.kills > 0) offer_anti_tank(play, unit, foe, shot, options);
}

void ls_fire_options(const Play *play, int unit, Options *options) {
    Firer firer = firer_of(play, unit);
    const Foe *foes = ls_foes(play);
    ls_offer(play, options, ACT_WAIT, firer.from);
    HexScan near = ls_foes_near(play, firer.from, ls_reach(play, unit));
    for (int i; (i = hex_scan_next(&near)) != NONE;) {
        offer_shots(play, unit, &foes[i], legal_shot(&firer, &foes[i]), options);
        while (options->count >= MAX_OPTIONS - MAX_STACK / 2) drop_the_worst(options);
    }
    if (ls_charts(play)->ground[firer.from].conceals &&
        ls_spot_range(play, unit, firer.from) < ls_params(play)->spot_open / 2 + 1) {
        int32_t exposure = play->game->units[unit].ability.worth * EXPOSURE_PERCENT / 100;
        for (int i = 1; i < options->count; i++) options->at[i].feature[FEATURE_RISK] = exposure;
    }
}

/* The friends beside a hex that have yet to choose, and so could still join an assault on it. */
static int could_join(const Play *play, int unit, int hex) {
    int count = 0;
    for (int d = 0; d < HEX_SIDES; d++) {
        int from = ls_map(play)->cells[hex].next[d];
        if (from == NONE) continue;
        EACH_IN_HEX(play, other, from) {
            count += other > unit && unit_side(play, other) == unit_side(play, unit) &&
                     ls_can_assault(play, other) && ls_may_assault(play, other, hex_opposite(d));
        }
    }
    return count;
}

/* What the defenders lose with the assault: a train whole, or the least of them and their order. */
static int32_t rout_worth(const Play *play, int hex) {
    int32_t least = INT32_MAX;
    int32_t all = 0;
    EACH_IN_HEX(play, unit, hex) {
        if (!play->units[unit].known) continue;
        int32_t worth = ls_loss_worth(play, unit);
        if (ls_arm(play, unit) == ARM_TRAIN) return worth;
        least = int_min(least, worth);
        all += worth;
    }
    return least + (all - least) * ROUT_PERCENT / 100;
}

void ls_assault_options(const Play *play, int unit, Options *options) {
    int from = ls_hex(play, unit);
    int side = unit_side(play, unit);
    Mover mover;
    ls_mover_open(&mover, play, unit, from, ls_gait(play, unit));
    ls_offer(play, options, ACT_WAIT, from);
    for (int d = 0; d < HEX_SIDES; d++) {
        if (!ls_may_assault(play, unit, d)) continue;
        int hex = ls_map(play)->cells[from].next[d];
        int declared = ls_site(play, hex)->declared;
        int lead = declared + 1 + could_join(play, unit, hex) - ls_defence(play, hex) +
                   (ls_piece(play, unit)->mounted ? ls_params(play)->assault_charge : 0);
        int win = ls_assault_chance(lead);
        int lose = ls_assault_chance(-lead);
        if (declared > 0) { /* the assault is made anyway: this is what one more adds */
            win -= ls_assault_chance(lead - 1);
            lose -= ls_assault_chance(1 - lead);
        }
        Option *option = ls_offer(play, options, ACT_ASSAULT, hex);
        int32_t prize = rout_worth(play, hex) * ls_urgency(play, side, hex) / 100;
        /* The loss is as sure as the gain, so it is weighed with it and not as a mere risk. */
        option->feature[FEATURE_DAMAGE] =
            (int32_t)(((int64_t)prize * win - (int64_t)mover.worth * lose / 2) / PROMISE_ONE);
        option->feature[FEATURE_RISK] = mover.worth * lose / PROMISE_ONE;
        if (mover.intent.aim == AIM_REACH && ls_mover_cost(&mover, hex) == 0) {
            /* The nearer the end, the less there is to wait for before clearing the objective. */
            int turns_left = play->state->last_turn - play->state->turn;
            option->feature[FEATURE_OBJECTIVE] =
                mover.intent.stake * win / (PROMISE_ONE * (1 + turns_left));
        }
        if (ls_mover_cost(&mover, hex) < mover.intent.cost) {
            option->feature[FEATURE_PROGRESS] = GROUND_WORTH * win / PROMISE_ONE;
        }
    }
}
