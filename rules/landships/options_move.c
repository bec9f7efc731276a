/* Options for moving on foot, on tracks and on horseback. */
#include "rules/landships/options.h"

enum {
    BEST_DRIVES = 4,         /* the likeliest hexes that are offered, */
    OTHER_DRIVES = 3,        /* and those taken at random */
    WORTH_RIDING = 5 * INCH, /* a longer way than this is better made on horseback */
    DETOUR = INCH,           /* ways that lead farther from the goal than this are not looked at */
    MOUNTING_WORTH = 120,
    BREAKDOWN_PERCENT = 50, /* of a tank's worth, that a breakdown costs */
    ADVANCE_WORTH = 30,     /* of holding ground just won */
};

static void offer_exit(const Mover *mover, int hex, Options *options) {
    Option *option = ls_offer(mover->play, options, ACT_EXIT, hex);
    intent_rate_cost(&mover->intent, 0, option);
    intent_rate_exit(&mover->intent, option);
}

static bool may_exit(const Play *play, int unit, int hex) {
    return unit_exit_zone(play, unit, ls_centre(play, hex)) != NONE;
}

/* A platoon is better off aboard, until the train is stuck or it must be counted on the ground. */
static bool should_alight(const Mover *mover, int train) {
    const Play *play = mover->play;
    if (mover->intent.zone == NONE) return false;
    bool last_turn = play->state->turn >= play->state->last_turn;
    if (mover->intent.aim == AIM_REACH && mover->intent.cost <= INCH) return last_turn;
    return ls_piece(play, train)->immobile && !mover->intent.hopeless;
}

/* LS-TRAIN-14, LS-TRAIN-15. */
static void alight_options(const Play *play, int unit, Options *options) {
    int train = play->units[unit].carrier;
    int from = ls_hex(play, train);
    Mover mover;
    ls_mover_open(&mover, play, unit, from, GAIT_FOOT);
    ls_mover_look(&mover, from, 1);
    bool alight = should_alight(&mover, train);
    Option *stay = ls_offer(play, options, ACT_WAIT, from);
    intent_rate_cost(&mover.intent, mover.intent.cost, stay);
    stay->feature[FEATURE_SUPPORT] = alight ? -mover.worth : 2 * mover.worth;
    Ends ends;
    ends.count = 0;
    for (int d = NONE; d < HEX_SIDES; d++) {
        int hex = d == NONE ? from : ls_map(play)->cells[from].next[d];
        if (hex == NONE || ls_entry_cost(play, GAIT_FOOT, hex) == COST_BARRED ||
            !ls_has_room(play, unit, hex)) {
            continue;
        }
        ls_ends_add(&ends, &mover, hex, 0, ls_offer(play, options, ACT_STEP, hex));
    }
    ls_ends_rate(&ends, &mover);
}

/* LS-TRAIN-14: worth it to a platoon that is far from where the train can take it. */
static void offer_boarding(const Mover *mover, int hex, Options *options) {
    const Play *play = mover->play;
    EACH_IN_HEX(play, train, hex) {
        if (!ls_counter(play, train)->is.picks_up || unit_side(play, train) != mover->side) {
            continue;
        }
        int car = ls_train_free_car(play, train, mover->unit);
        if (car == NONE) continue;
        Option *option = ls_offer(play, options, ACT_BOARD, hex);
        option->target = (int16_t)train;
        option->arg[0] = car;
        intent_rate_cost(&mover->intent, mover->intent.cost, option);
        bool lift = mover->intent.cost > WORTH_RIDING && !ls_piece(play, train)->immobile;
        option->feature[FEATURE_SUPPORT] = lift ? mover->worth / 4 : -mover->worth;
    }
}

void ls_foot_options(const Play *play, int unit, Options *options) {
    if (ls_aboard(play, unit)) {
        alight_options(play, unit, options);
        return;
    }
    int from = ls_piece(play, unit)->hex;
    Mover mover;
    ls_mover_open(&mover, play, unit, from, GAIT_FOOT);
    ls_mover_look(&mover, from, 1);
    Ends ends;
    ends.count = 0;
    ls_ends_add(&ends, &mover, from, 0, ls_offer(play, options, ACT_WAIT, from));
    if (may_exit(play, unit, from)) offer_exit(&mover, from, options);
    bool boards = ls_charts(play)->any_picks_up && arm_is_platoon(ls_arm(play, unit));
    if (boards) offer_boarding(&mover, from, options);
    for (int d = 0; d < HEX_SIDES; d++) {
        int hex = ls_map(play)->cells[from].next[d];
        int cost = ls_step_cost(play, GAIT_FOOT, from, d);
        if (cost == COST_BARRED) continue;
        if (boards) offer_boarding(&mover, hex, options);
        if (!ls_has_room(play, unit, hex)) continue;
        ls_ends_add(&ends, &mover, hex, cost - INCH, ls_offer(play, options, ACT_STEP, hex));
    }
    ls_ends_rate(&ends, &mover);
}

void ls_advance_options(const Play *play, int unit, int hex, Options *options) {
    int from = ls_hex(play, unit);
    Mover mover;
    ls_mover_open(&mover, play, unit, from, ls_gait(play, unit));
    ls_mover_look(&mover, from, 1);
    Ends ends;
    ends.count = 0;
    ls_ends_add(&ends, &mover, from, 0, ls_offer(play, options, ACT_WAIT, from));
    Option *advance = ls_offer(play, options, ACT_STEP, hex);
    ls_ends_add(&ends, &mover, hex, 0, advance);
    ls_ends_rate(&ends, &mover);
    advance->feature[FEATURE_SUPPORT] = ADVANCE_WORTH;
}

/* What the search for a drive needs at each step. */
typedef struct Drive {
    const Mover *mover;
    const Site *sites;
    Dist most; /* of the rest of the way, from any hex that is looked at */
} Drive;

static inline int drive_toll(const void *context, int to, int cost) {
    const Drive *drive = context;
    const Mover *mover = drive->mover;
    if (ls_mover_cost(mover, to) > drive->most) return COST_BARRED;
    const Site *site = &drive->sites[to];
    if (site->first != NONE && ls_enemy_seen(mover->play, to, mover->side)) return COST_BARRED;
    return site->wire ? ls_wired_cost(mover->play, mover->gait, to, cost) : cost;
}

typedef struct Drives {
    int count;
    int hexes[BEST_DRIVES + OTHER_DRIVES + MOVER_FOES];
} Drives;
_Static_assert(BEST_DRIVES + OTHER_DRIVES + MOVER_FOES < MOST_ENDS, "standing still is an end too");

static void drives_add(Drives *list, const Mover *mover, int hex) {
    for (int i = 0; i < list->count; i++) {
        if (list->hexes[i] == hex) return;
    }
    if (hex != mover->from && ls_has_room(mover->play, mover->unit, hex))
        list->hexes[list->count++] = hex;
}

static void choose_drives(const Mover *mover, const HexReach *reach, Rng *whim, Drives *list) {
    const Play *play = mover->play;
    Shortlist best = {.most = BEST_DRIVES};
    uint64_t luck = rng_next(whim) | 1;
    /* By a rough measure, and the farthest first, as the best are mostly among them. */
    for (int i = reach->count - 1; i > 0; i--) {
        int hex = reach->hexes[i];
        luck *= 0xD1342543DE82EF95U; /* a multiplicative generator is enough to break ties */
        int32_t score = ls_cover(play, hex, mover->gait == GAIT_TRACKED) * INCH -
                        ls_mover_cost(mover, hex) + (int32_t)(luck >> 56);
        if (best.count == BEST_DRIVES && score <= best.weights[BEST_DRIVES - 1]) continue;
        if (ls_has_room(play, mover->unit, hex)) shortlist_add(&best, hex, score);
    }
    for (list->count = 0; list->count < best.count; list->count++) {
        list->hexes[list->count] = best.units[list->count];
    }
    for (int i = 0; i < OTHER_DRIVES; i++) {
        drives_add(list, mover, reach->hexes[rng_below(whim, reach->count)]);
    }
    for (int i = 0; i < mover->foe_count; i++) { /* a hex from which to assault each weak foe */
        const Foe *foe = mover->foes[i];
        if (foe->attackers > 1 && !foe->vehicles) continue;
        int start = rng_below(whim, HEX_SIDES);
        for (int d = 0; d < HEX_SIDES; d++) {
            int hex = ls_map(play)->cells[foe->hex].next[(start + d) % HEX_SIDES];
            if (hex == NONE || reach->spent[hex] == DIST_NEVER) continue;
            drives_add(list, mover, hex);
            break;
        }
    }
}

static void offer_drives(const Mover *mover, Dist spent, Rng *whim, Ends *ends, Options *options) {
    const Play *play = mover->play;
    const Charts *charts = ls_charts(play);
    Dist allowance = ls_allowance(play, mover->unit);
    HexReach reach = hex_reach_open(charts->map, (char *)play->scratch + charts->reach_at);
    hex_reach_start(&reach, mover->from, spent);
    Drive drive = {mover, ls_site(play, 0), mover->intent.cost + DETOUR};
    hex_reach_spread(&reach, charts->map, charts->costs[mover->gait].steps, allowance, drive_toll,
                     &drive);
    Drives list;
    choose_drives(mover, &reach, whim, &list);
    for (int i = 0; i < list.count; i++) {
        Option *option = ls_offer(play, options, ACT_DRIVE, list.hexes[i]);
        ls_path_pack(charts->map, &reach, list.hexes[i], option);
        ls_ends_add(ends, mover, list.hexes[i], 0, option);
    }
    for (int i = 0; mover->intent.aim == AIM_EXIT && i < reach.count; i++) {
        int hex = reach.hexes[i];
        if (reach.spent[hex] + INCH > allowance || !may_exit(play, mover->unit, hex)) continue;
        offer_exit(mover, hex, options);
        ls_path_pack(charts->map, &reach, hex, &options->at[options->count - 1]);
        break;
    }
}

/* LS-MOVE-4: changing between horse and foot takes the phase. */
static void offer_change(const Play *play, int unit, int hex, Options *options) {
    bool mounted = ls_piece(play, unit)->mounted;
    Gait gait = mounted ? GAIT_FOOT : GAIT_MOUNTED;
    if (ls_entry_cost(play, gait, hex) == COST_BARRED) return;
    Mover mover;
    ls_mover_open(&mover, play, unit, hex, gait);
    ls_mover_look(&mover, hex, 0);
    Option *option = ls_offer(play, options, mounted ? ACT_DISMOUNT : ACT_MOUNT, hex);
    ls_end_rate(&mover, hex, option);
    if (mover.intent.cost > WORTH_RIDING) {
        option->feature[FEATURE_PROGRESS] = mounted ? -MOUNTING_WORTH : MOUNTING_WORTH;
    }
}

static int32_t breakdown_risk(const Mover *mover) {
    const Profile *is = &ls_counter(mover->play, mover->unit)->is;
    if (is->arm != ARM_TANK) return 0;
    /* Two dice are at most n as often as one die with a lead of n - 6 beats another. */
    int chance = ls_assault_chance(ls_params(mover->play)->breakdown_on - is->breakdown - 6);
    return mover->worth * chance / PROMISE_ONE * BREAKDOWN_PERCENT / 100;
}

void ls_drive_options(const Play *play, int unit, Dist spent, Rng *whim, Options *options) {
    int from = ls_piece(play, unit)->hex;
    Gait gait = ls_gait(play, unit);
    Mover mover;
    ls_mover_open(&mover, play, unit, from, gait);
    ls_mover_look(&mover, from, gait == GAIT_FOOT ? 0 : ls_allowance(play, unit) / INCH);
    Ends ends;
    ends.count = 0;
    ls_ends_add(&ends, &mover, from, 0, ls_offer(play, options, ACT_WAIT, from));
    if (gait != GAIT_FOOT) offer_drives(&mover, spent, whim, &ends, options);
    ls_ends_rate(&ends, &mover);
    int32_t breakdown = breakdown_risk(&mover);
    for (int i = 1; i < ends.count; i++) ends.options[i]->feature[FEATURE_RISK] += breakdown;
    if (ls_counter(play, unit)->is.horses && spent == 0) offer_change(play, unit, from, options);
}
