/* Chance cards, and the effects that a scenario's events can call for. */
#include "rules/river-crossing/ai.h"

/* Whom a chance card may fall on. */
typedef enum Whom { A_UNIT, A_SECTION, A_VEHICLE, A_LOST_SECTION } Whom;

static inline bool fits(const Play *play, int unit, Whom whom) {
    if (play->units[unit].status != (whom == A_LOST_SECTION ? UNIT_LOST : UNIT_ON_BOARD))
        return false;
    return whom == A_UNIT      ? play->game->units[unit].master == NONE
           : whom == A_VEHICLE ? rc_is_vehicle(rc_profile(play, unit))
                               : rc_profile(play, unit)->class == CLASS_SECTION;
}

/* One at random from a side, and from one of its players unless that is NONE; or NONE. */
static inline int pick(Play *play, int side, int player, Whom whom) {
    int16_t *units = rc_scratch(play).victims;
    int count = 0;
    for (int u = play->game->sides[side].first; u < play->game->sides[side].end; u++) {
        if ((player == NONE || rc_post(play, u)->player == player) && fits(play, u, whom))
            units[count++] = (int16_t)u;
    }
    return count == 0 ? NONE : units[count > 1 ? play_roll(play, count) - 1 : 0];
}

static void bring_mud(Play *play) {
    rc_state(play)->mud = true;
    LOG(play, RC_CHANCE_2, NONE, "Mud: all ground off the road is difficult this turn");
}

static void rally(Play *play, int side, int player) {
    const Side *own = &play->game->sides[side];
    Decision decision = {DECIDE_RALLY, side, NONE, 0};
    Rng whim = play_whim(play, &decision);
    Options options;
    options.count = 0;
    options_add(&options, DO_NOTHING, NONE, (Point){0, 0});
    /* The worst shaken come first, should there be more than can be offered. */
    for (int morale = RUNNING; morale > STEADY; morale--) {
        for (int u = own->first; u < own->end; u++) {
            const Troop *troop = rc_troop(play, u);
            if (troop->morale != morale || !unit_in_play(play, u) ||
                (player != NONE && rc_post(play, u)->player != player))
                continue;
            options_add(&options, DO_RALLY, u, play->units[u].at)->feature[FEATURE_SUPPORT] =
                (unit_worth(play, u) + (troop->job != NONE) * WORTH) * morale / 4;
        }
    }
    int unit = play_ask(play, &decision, &options, &whim)->target;
    if (unit == NONE) return;
    rc_troop(play, unit)->morale = STEADY;
    rc_refresh_vigour(play, unit);
    LOG(play, RC_CHANCE_3, unit, "takes heart and is Steady");
}

static void test_nerve(Play *play, int unit) {
    if (!rc_nerve_holds(play, unit, RC_MOR_2, "at an alarm")) rc_shake(play, unit, NONE);
}

/* RC-CHANCE-3 */
static void draw_chance(Play *play, int side, int player) {
    static const char *const names[] = {"mud",         "the wind shifts", "a section dawdles",
                                        "a breakdown", "a rally",         "an alarm",
                                        "nothing"};
    const FieldList *table = &rc_params(play)->chance_cards;
    if (table->count == 0) return;
    Chance card = table->at[play_roll(play, table->count) - 1];
    play_use(play, RC_CHANCE_1);
    RULE(play, RC_CHANCE_3, NONE, "%s draws a chance card: %s",
         player != NONE ? rc_charts(play)->players[player].name : play->game->sides[side].name,
         names[card]);
    int unit = card == CHANCE_SKIP        ? pick(play, side, player, A_SECTION)
               : card == CHANCE_BREAKDOWN ? pick(play, side_other(side), NONE, A_VEHICLE)
               : card == CHANCE_NERVE     ? pick(play, side_other(side), NONE, A_UNIT)
                                          : NONE;
    if (card == CHANCE_MUD) bring_mud(play);
    if (card == CHANCE_WIND) rc_roll_wind(play, RC_SMOKE_5);
    if (card == CHANCE_RALLY) rally(play, side, player);
    if (unit == NONE) return;
    if (card == CHANCE_NERVE) {
        test_nerve(play, unit);
    } else if (card == CHANCE_SKIP) {
        rc_troop(play, unit)->skips = true;
        LOG(play, RC_CHANCE_3, unit, "will skip its activation");
    } else {
        rc_troop(play, unit)->stalled = true;
        LOG(play, RC_CHANCE_3, unit, "cannot move this turn");
    }
}

void rc_chance(Play *play, int player) {
    draw_chance(play, rc_charts(play)->players[player].side, player);
}

/* ---- Effects (RC-UMP-1) ---- */

typedef struct Args {
    int32_t side, count, die, toward;
    UnitSet units;
} Args;

static const Args *surprise(Play *play, const Effect *effect) {
    play_use(play, RC_UMP_1);
    return effect->args;
}

static void mud(Play *play, const Effect *effect) {
    surprise(play, effect);
    bring_mud(play);
}

static void wind(Play *play, const Effect *effect) {
    int toward = surprise(play, effect)->toward;
    if (toward == FIELD_UNSET)
        rc_roll_wind(play, RC_SMOKE_5);
    else
        rc_set_wind(play, toward, RC_SMOKE_3);
}

static void chance_card(Play *play, const Effect *effect) {
    draw_chance(play, surprise(play, effect)->side, NONE);
}

static void nerve_test(Play *play, const Effect *effect) {
    UnitSet units = surprise(play, effect)->units;
    for (int u = 0; u < play->game->unit_count; u++) {
        if (units[u] && unit_on_board(play, u)) test_nerve(play, u);
    }
}

static void special_shells(Play *play, const Effect *effect) {
    const Args *args = surprise(play, effect);
    rc_state(play)->shells[args->side] += args->count;
    rc_state(play)->shells_unfired[args->side] += args->count;
    LOG(play, RC_UMP_1, NONE, "%s gets %d special shells", play->game->sides[args->side].name,
        args->count);
}

/* RC-UMP-2 */
static void return_sections(Play *play, const Effect *effect) {
    const Args *args = surprise(play, effect);
    for (int left = play_roll(play, args->die); left > 0; left--) {
        int unit = pick(play, args->side, NONE, A_LOST_SECTION);
        if (unit == NONE) return;
        unit_restore(play, unit, play->game->units[unit].ability.strength);
        Troop *troop = rc_troop(play, unit);
        *troop = (Troop){.grade = troop->grade, .bridge = NONE, .job = NONE, .returns = true};
        RULE(play, RC_UMP_2, unit, "will return at its baseline");
    }
}

int rc_most_returns(const Game *game, int side) {
    const RcCharts *charts = game->charts;
    int sections = charts->first_section[side + 1] - charts->first_section[side];
    int returns = 0;
    for (const Event *event = game->events; event < game->events + game->event_count; event++) {
        for (int i = 0; i < event->effect_count; i++) {
            const Args *args = event->effects[i].args;
            if (event->effects[i].spec->apply == return_sections && args->side == side)
                returns += event->times * int_min(args->die, sections);
        }
    }
    return returns;
}

/* RC-UMP-2 */
static void free_arrivals(Play *play, const Effect *effect) {
    const Args *args = surprise(play, effect);
    const RcCharts *charts = rc_charts(play);
    for (int p = 0; p < charts->platoon_count; p++) {
        if (charts->platoons[p].side != args->side) continue;
        for (int n = 0; n < args->count && rc_call_reserve(play, p, true); n++)
            play_use(play, RC_UMP_2);
    }
}

#define FOR_SIDE FIELD(Args, side, SIDE, .required = true, .help = "Who gets it.")

static const Field no_fields[] = {{0}};
static const Field wind_fields[] = {
    FIELD(Args, toward, INT, .max = COMPASS,
          .help = "The bearing that it blows toward; rolled if absent."),
    {0}};
static const Field chance_fields[] = {FOR_SIDE, {0}};
static const Field nerve_fields[] = {
    FIELD(Args, units, UNITS, .required = true, .help = "Names, types or tags."), {0}};
static const Field count_fields[] = {
    FOR_SIDE, FIELD(Args, count, INT, .fallback = "2", .max = 200, .help = "How many."), {0}};
static const Field return_fields[] = {FOR_SIDE,
                                      FIELD(Args, die, INT, .fallback = "3", .min = 1, .max = 100,
                                            .help = "Sides of the die for how many."),
                                      {0}};

const EffectSpec rc_effects[RC_EFFECTS] = {
    {"mud", "Makes all ground off the road difficult for this turn.", no_fields, sizeof(Args), mud,
     NULL},
    {"wind", "Sets the wind, or rolls it again.", wind_fields, sizeof(Args), wind, NULL},
    {"chance-card", "A side draws a chance card.", chance_fields, sizeof(Args), chance_card, NULL},
    {"nerve-test", "Units test their nerve.", nerve_fields, sizeof(Args), nerve_test, NULL},
    {"special-shells", "Gives a side special shells.", count_fields, sizeof(Args), special_shells,
     NULL},
    {"return-sections",
     "Lost sections come back at their baseline as a turn starts, with boats if they attack.",
     return_fields, sizeof(Args), return_sections, NULL},
    {"free-arrivals", "Each platoon of a side calls reserves without rolling.", count_fields,
     sizeof(Args), free_arrivals, NULL},
};
