/* Options for direct fire and close assault. */
#include "rules/landships/options.h"

enum {
    EXPOSURE_PERCENT = 3, /* of its worth: what firing costs a unit that terrain was concealing */
    ROUT_PERCENT = 30, /* of the worth of those who survive a lost assault, pinned and driven off */
    GROUND_WORTH = 150, /* of clearing a hex that lies toward the goal */
};

/* LS-FIRE-6: the defender's anti-tank fire has a phase of its own. */
static bool may_fire_on_vehicles(const Play *play) {
    return ls_battle(play)->phase != PHASE_SMALL_ARMS;
}
static bool may_fire_on_troops(const Play *play) {
    return ls_battle(play)->phase != PHASE_ANTI_TANK;
}

/* A gun shells a hex only where there are troops in it (LS-FIRE-8). */
static bool has_troops(const Play *play, const Foe *foe) {
    EACH_IN_HEX(play, unit, foe->hex) {
        if (play->units[unit].known && ls_counter(play, unit)->bulk != BULK_VEHICLE) return true;
    }
    return false;
}

/* What the unit may do to a spotted foe in this phase; all zero for nothing. */
static inline Shot legal_shot(const Play *play, int unit, int from, const Foe *foe) {
    if (!ls_bears(play, unit, foe->hex)) return (Shot){0};
    Shot shot = ls_shot(play, unit, hex_distance(ls_map(play), from, foe->hex));
    if (!foe->vehicles || !may_fire_on_vehicles(play)) shot.kills = 0;
    if (!foe->soft || !may_fire_on_troops(play)) shot.fire = shot.shell = 0;
    if (shot.shell > 0 && !has_troops(play, foe)) shot.shell = 0;
    return shot;
}

bool ls_has_target(const Play *play, int unit) {
    if (ls_battle(play)->foe_count == 0) return false;
    int from = ls_hex(play, unit);
    HexScan near = ls_foes_near(play, from, ls_reach(play, unit));
    for (int i; (i = hex_scan_next(&near)) != NONE;) {
        Shot shot = legal_shot(play, unit, from, &ls_foes(play)[i]);
        if (shot.fire || shot.shell || shot.kills) return true;
    }
    return false;
}

/* Half what the fire adds to the table's chance, and half what it adds toward the next column. */
static int32_t volley_worth(const Play *play, int unit, const Foe *foe, Shot shot) {
    const int8_t *hits_on = ls_charts(play)->hits_on;
    int modifier = shot.flame ? int_min(foe->modifier, 0) : foe->modifier;
    modifier += ls_arc_modifier(play, unit, foe->hex);
    int before = int_min(ls_site(play, foe->hex)->declared, MAX_STRENGTH);
    int after = int_min(before + shot.fire, MAX_STRENGTH);
    int gain = ls_chance(play, hits_on[after] - modifier) -
               ls_chance(play, hits_on[before] - modifier) + ls_promise(play, after, modifier) -
               ls_promise(play, before, modifier);
    return foe->hit_worth * gain / (2 * PROMISE_ONE);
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
            (strike_worth(play, target) * chance + scare * (PROMISE_ONE - chance)) / PROMISE_ONE;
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

void ls_fire_options(const Play *play, int unit, Options *options) {
    int side = unit_side(play, unit);
    int from = ls_hex(play, unit);
    bool concealed = ls_charts(play)->ground[from].conceals &&
                     ls_spot_range(play, unit, from) < ls_params(play)->spot_open / 2 + 1;
    int32_t exposure =
        concealed ? play->game->units[unit].ability.worth * EXPOSURE_PERCENT / 100 : 0;
    ls_offer(play, options, ACT_WAIT, from);
    HexScan near = ls_foes_near(play, from, ls_reach(play, unit));
    for (int i; (i = hex_scan_next(&near)) != NONE;) {
        const Foe *foe = &ls_foes(play)[i];
        Shot shot = legal_shot(play, unit, from, foe);
        if (!shot.fire && !shot.shell && !shot.kills) continue;
        int first = options->count;
        if (shot.fire > 0) {
            ls_offer(play, options, ACT_VOLLEY, foe->hex)->feature[FEATURE_DAMAGE] =
                volley_worth(play, unit, foe, shot);
        }
        if (shot.shell > 0) {
            ls_offer(play, options, ACT_SHELL, foe->hex)->feature[FEATURE_DAMAGE] =
                ls_blast_worth(play, side, foe->hex, shot.shell, BLAST_DIRECT);
        }
        if (shot.kills > 0) offer_anti_tank(play, unit, foe, shot, options);
        for (Option *option = &options->at[first]; option < &options->at[options->count];
             option++) {
            option->feature[FEATURE_DAMAGE] = option->feature[FEATURE_DAMAGE] * foe->urgency / 100;
            option->feature[FEATURE_RISK] = exposure;
        }
        while (options->count >= MAX_OPTIONS - MAX_STACK / 2) drop_the_worst(options);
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
