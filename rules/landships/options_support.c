/* Options for artillery and aircraft, and the choice among all the questions. */
#include "rules/landships/options.h"

enum {
    TARGETS = 4,        /* the best that are offered */
    MODULE_WORTH = 120, /* what a scarce module could do later */
    BOMB_WORTH = 500,
    WIRE_CUT_WORTH = 120,
    TRACK_CUT_WORTH = 300,
    OBSERVING_PERCENT = 50, /* of a barrage's worth, as its target may have moved */
};

/* The worth of a barrage where it may fall, friends in its way included. */
static int32_t barrage_worth(const Play *play, int observer, int hex, int modules) {
    const Params *params = ls_params(play);
    int side = unit_side(play, observer);
    int strength = modules * params->module_strength;
    int32_t aimed = ls_blast_worth(play, side, hex, strength, BLAST_BARRAGE);
    if (ls_repeats(play, observer, hex)) return aimed;
    int64_t total = 0;
    int32_t ring = 0;
    for (int face = 0; face < params->scatter.count; face++) {
        int stray = params->scatter.at[face];
        if (stray > 0 && (face == 0 || stray != params->scatter.at[face - 1])) {
            ring = 0;
            for (int d = 0; d < HEX_SIDES; d++) {
                int impact = hex_ahead(ls_map(play), hex, d, stray);
                if (impact != NONE)
                    ring += ls_blast_worth(play, side, impact, strength, BLAST_BARRAGE);
            }
        }
        total += stray == 0 ? aimed : ring / HEX_SIDES;
    }
    return (int32_t)(total / params->scatter.count);
}

/* What holding a module back is worth: nothing once there are more than the calls left can use. */
static int32_t module_reserve(const Play *play, int side) {
    const Charts *charts = ls_charts(play);
    int turn = play->state->turn;
    if (ls_params(play)->modules_reusable) return 0;
    int last = play->state->last_turn;
    for (int i = charts->battery_count[side] - 1; i >= 0; i--) {
        const Battery *battery = &charts->batteries[side][i];
        if (battery->until_turn >= turn && ls_battle(play)->spent[side][i] < battery->modules) {
            last = int_min(last, battery->until_turn);
        }
    }
    int observers = 0;
    EACH_ACTOR(play, unit, side, PHASE_BARRAGE) observers += unit_alive(play, unit);
    /* About one call in three gets through to a worthwhile target. */
    int calls = observers * (last - turn) * 100 / 3;
    return MODULE_WORTH * int_min(calls / ls_modules(play, side), 100) / 100;
}

static void offer_barrage(const Play *play, int observer, int hex, int modules, int32_t worth,
                          int32_t reserve, Options *options) {
    int heard =
        ls_needs_communications(play, observer, hex) ? 7 - ls_params(play)->communications : 6;
    Option *option = ls_offer(play, options, ACT_BARRAGE, hex);
    option->arg[0] = modules;
    option->feature[FEATURE_DAMAGE] = worth * heard / 6;
    option->feature[FEATURE_SUPPORT] = -reserve * modules * heard / 6;
}

/* Track next to an enemy train that can still move, and wire next to enemy troops. */
static void offer_cuts(const Play *play, int observer, int32_t reserve, Options *options) {
    int side = unit_side(play, observer);
    int chance = ls_chance(play, ls_params(play)->wire_cut - ls_army(play, side)->barrage_modifier);
    int offered = 0;
    EACH_FOE(play, foe) {
        for (int d = 0; d < HEX_SIDES && offered < TARGETS / 2; d++) {
            int hex = ls_map(play)->cells[foe->hex].next[d];
            if (hex == NONE) continue;
            const Site *site = ls_site(play, hex);
            bool track =
                foe->vehicles && !foe->fast && ls_charts(play)->ground[hex].has_track && !site->cut;
            if ((!site->wire && !track) || !ls_observes(play, observer, hex)) continue;
            int32_t cut = (track ? TRACK_CUT_WORTH : WIRE_CUT_WORTH) * chance / (2 * PROMISE_ONE);
            offer_barrage(play, observer, hex, 1, barrage_worth(play, observer, hex, 1) + cut,
                          reserve, options);
            offered++;
        }
    }
}

void ls_barrage_options(const Play *play, int observer, Options *options) {
    int side = unit_side(play, observer);
    int most = int_min(ls_modules(play, side), ls_params(play)->modules_per_call);
    int32_t reserve = module_reserve(play, side);
    ls_offer(play, options, ACT_WAIT, ls_piece(play, observer)->hex);
    Shortlist targets = {.most = TARGETS};
    EACH_FOE(play, foe) {
        if (!ls_observes(play, observer, foe->hex)) continue;
        int32_t worth = foe->worth * (6 - int_min(foe->modifier, 5));
        if (ls_pin_percent(play, side, foe->hex) > PIN_PERCENT) worth *= 2;
        shortlist_add(&targets, foe->hex, ls_repeats(play, observer, foe->hex) ? 3 * worth : worth);
    }
    for (int i = 0; i < targets.count; i++) {
        /* Heavier fire is offered on the better half. */
        for (int modules = 1; modules <= (2 * i < TARGETS ? most : 1); modules++) {
            int32_t worth = barrage_worth(play, observer, targets.units[i], modules);
            offer_barrage(play, observer, targets.units[i], modules, worth, reserve, options);
        }
    }
    offer_cuts(play, observer, reserve, options);
}

/* The chance of coming through the fire over a hex. A train's cars are taken as it shows them. */
static int survival(const Play *play, int aircraft, int hex) {
    int die = ls_params(play)->anti_air_die;
    int chance = PROMISE_ONE;
    EACH_OF_SIDE(play, unit, side_other(unit_side(play, aircraft))) {
        int needed = ls_anti_air(play, unit, hex);
        if (needed > 0) chance = chance * (die - int_min(needed, die)) / die;
    }
    return chance;
}

static void offer_sorties(const Play *play, int aircraft, const Foe *foe, Options *options) {
    const Params *params = ls_params(play);
    int side = unit_side(play, aircraft);
    int turns_left = play->state->last_turn - play->state->turn;
    int first = options->count;
    int fire = ls_counter(play, aircraft)->is.fire;
    if (foe->soft && fire > 0) {
        int needed = ls_charts(play)->hits_on[int_min(fire, MAX_STRENGTH)] - foe->modifier;
        ls_offer(play, options, ACT_STRAFE, foe->hex)->feature[FEATURE_DAMAGE] =
            foe->hit_worth * ls_chance(play, needed) / PROMISE_ONE;
    }
    if (ls_piece(play, aircraft)->bombs > 0) {
        Option *bomb = ls_offer(play, options, ACT_BOMB, foe->hex);
        bomb->feature[FEATURE_DAMAGE] =
            ls_blast_worth(play, side, foe->hex, params->bomb_strength, BLAST_BOMB);
        bomb->feature[FEATURE_SUPPORT] = -BOMB_WORTH * int_min(turns_left, 4) / 4;
    }
    Option *observe = ls_offer(play, options, ACT_OBSERVE, foe->hex);
    if (turns_left > 0 && (ls_modules(play, side) > 0 || params->modules_reusable)) {
        observe->feature[FEATURE_DAMAGE] =
            ls_blast_worth(play, side, foe->hex, params->module_strength, BLAST_DIRECT) *
            OBSERVING_PERCENT / 100;
    }
    int chance = survival(play, aircraft, foe->hex);
    int32_t worth = play->game->units[aircraft].ability.worth * turns_left / play->state->last_turn;
    for (Option *option = &options->at[first]; option < &options->at[options->count]; option++) {
        option->feature[FEATURE_DAMAGE] = option->feature[FEATURE_DAMAGE] * chance / PROMISE_ONE;
        option->feature[FEATURE_RISK] = worth * (PROMISE_ONE - chance) / PROMISE_ONE;
    }
}

void ls_flight_options(const Play *play, int aircraft, Options *options) {
    options_add(options, ACT_WAIT, NONE, play->units[aircraft].at);
    Shortlist targets = {.most = TARGETS};
    EACH_FOE(play, foe) {
        shortlist_add(&targets, (int)(foe - ls_foes(play)),
                      foe->worth * (6 - int_min(foe->modifier, 5)));
    }
    for (int i = 0; i < targets.count; i++) {
        offer_sorties(play, aircraft, &ls_foes(play)[targets.units[i]], options);
    }
}

void ls_options(const Play *play, const Decision *decision, Rng *whim, Options *options) {
    int unit = decision->unit;
    switch ((Question)decision->kind) {
    case ASK_SPUR: ls_spur_options(play, unit, whim, options); break;
    case ASK_PLACE:
    case ASK_ENTER: ls_place_options(play, unit, whim, options); break;
    case ASK_WIRE: ls_wire_options(play, decision->side, whim, options); break;
    case ASK_FOOT: ls_foot_options(play, unit, options); break;
    case ASK_DRIVE: ls_drive_options(play, unit, decision->arg, whim, options); break;
    case ASK_TRAIN: ls_train_options(play, unit, decision->arg, whim, options); break;
    case ASK_FIRE: ls_fire_options(play, unit, options); break;
    case ASK_BARRAGE: ls_barrage_options(play, unit, options); break;
    case ASK_FLY: ls_flight_options(play, unit, options); break;
    case ASK_ASSAULT: ls_assault_options(play, unit, options); break;
    case ASK_LOSS:
    case ASK_ADVANCE: /* these two are asked in passing, with options of their own */
    case ASK_RESOLVE: options_add(options, ACT_WAIT, NONE, (Point){0, 0}); break;
    }
}
