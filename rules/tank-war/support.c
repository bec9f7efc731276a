/* Fire from off the table: barrages, aircraft and the preparatory bombardment. */
#include "rules/tank-war/rules.h"
#include "sim/core/blast.h"

/* Percent of a unit's worth that agents expect it to lose to each. */
enum { BARRAGE_HARM = 25, AIR_HARM = 70, AIR_ARMOUR_HARM = 25, AIR_FRIGHT = 7 };

static Dist barrage_reach(const Game *game) {
    return tw_params(game)->barrage_radius + (D6 + 1) * INCH / 2;
}

int32_t tw_strike_worth(const Play *play, int side, bool aircraft, int target) {
    const Game *game = play->game;
    Disc under = {play->units[target].at,
                  aircraft ? tw_params(game)->air_radius : barrage_reach(game)};
    int32_t total = 0;
    Nearby nearby;
    units_near(play, NONE, under, &nearby);
    for (int i = 0; i < nearby.count; i++) {
        int unit = nearby.units[i];
        if (!unit_seen_by(play, unit, side)) continue;
        int harm = aircraft ? AIR_FRIGHT : BARRAGE_HARM;
        if (aircraft && unit == target) {
            harm = tw_kit(game, unit)->armoured ? AIR_ARMOUR_HARM : AIR_HARM;
        }
        total += unit_worth(play, unit) * (unit_side(play, unit) == side ? -harm : harm) / PERCENT;
    }
    return total;
}

void tw_call_strike(Play *play, int observer, int target) {
    Crew *crew = tw_crew(play, observer);
    crew->strikes--;
    crew->strike_called = true;
    crew->strike_target = (int16_t)target;
    crew->strike_at = play->units[target].at;
    RULE(play, TW_SUP_2, observer, "calls %s on %s",
         tw_kit(play->game, observer)->profile->calls == CALLS_AIRCRAFT ? "aircraft" : "a barrage",
         unit_name(play, target));
}

/* Asks `side` to leave a strike where it is, or to shift it to one of its enemies: for a barrage,
 * by up to `range`. An observer can only shift it to what he sees. */
static void retarget(Play *play, int observer, int side, Dist range) {
    const Side *enemy = &play->game->sides[side_other(side)];
    Crew *crew = tw_crew(play, observer);
    bool aircraft = tw_kit(play->game, observer)->profile->calls == CALLS_AIRCRAFT;
    bool own = side == unit_side(play, observer);
    if (own && !unit_on_board(play, observer)) return;
    Decision decision = {aircraft ? DECIDE_VICTIM : DECIDE_BARRAGE, side, NONE, observer};
    Rng whim = play_whim(play, &decision);
    Options options;
    options.count = 0;
    options_add(&options, DEED_DECLINE, crew->strike_target, crew->strike_at);
    for (int unit = enemy->first; unit < enemy->end; unit++) {
        Point at = play->units[unit].at;
        if (!unit_on_board(play, unit) ||
            (own && !tw_sees(play, play->units[observer].at, at, NONE))) {
            continue;
        }
        Dist beyond = aircraft ? 0 : int_max(point_dist(crew->strike_at, at) - range, 0);
        int32_t worth = tw_strike_worth(play, side, aircraft, unit);
        Option *option =
            options_add(&options, DEED_ACCEPT, unit, point_toward(at, crew->strike_at, beyond));
        option->feature[FEATURE_DAMAGE] = int_scale(worth, INCH * D6, INCH * D6 + beyond);
    }
    const Option *option = play_ask(play, &decision, &options, &whim);
    if (option->kind == DEED_DECLINE) return;
    crew->strike_target = option->target;
    crew->strike_at = option->to;
    LOG(play, own ? TW_SUP_2 : TW_SUP_4, observer, "has its strike moved toward %s",
        unit_name(play, option->target));
}

/* TW-PIN-4: pins that no armour keeps off. */
static void shake(Play *play, int unit, int pins, int by, int clause) {
    if (pins > 0 && tw_kit(play->game, unit)->enclosed) play_use(play, TW_PIN_4);
    tw_pin(play, unit, pins, by, clause);
}

static Blow blow_from_above(int by, int target, Hits hits) {
    hits.top = true;
    return (Blow){.by = by, .target = target, .face = FACE_FRONT, .count = 1, .hits = {hits}};
}

/* TW-SUP-3 */
static void barrage(Play *play, int observer) {
    const Params *params = tw_params(play->game);
    const Shell *shell = tw_charts(play->game)->barrage;
    Disc under = {tw_crew(play, observer)->strike_at,
                  params->barrage_radius + play_d6(play) * INCH};
    RULE(play, TW_SUP_3, observer, "brings a barrage down within %.0f\" of %s",
         dist_inches(under.radius), game_point(play->game, under.centre).text);
    Nearby nearby;
    units_near(play, NONE, under, &nearby);
    for (int i = 0; i < nearby.count; i++) {
        int unit = nearby.units[i];
        if (!unit_on_board(play, unit)) continue;
        if (play_d6(play) < params->barrage_hit_roll || !shell) {
            shake(play, unit, play_roll(play, params->barrage_pin_die), observer, TW_SUP_3);
            continue;
        }
        LOG(play, TW_SUP_3, unit, "takes a direct hit");
        Blow blow = blow_from_above(
            observer, unit,
            (Hits){.count = 1, .pen = shell->pen, .shell = shell, .indirect = true});
        tw_strike(play, &blow);
    }
}

/* The dice that a unit can fire at an aircraft. */
static int flak_shots(const Play *play, int unit, Point aircraft) {
    const Kit *kit = tw_kit(play->game, unit);
    int shots = 0;
    for (int i = 0; i < kit->mount_count; i++) {
        const Mount *mount = &kit->mounts[i];
        if (!mount->instead && !mount->indirect && (!kit->vehicle || mount->arc <= ARC_TURRET) &&
            point_within(play->units[unit].at, aircraft, mount->range)) {
            shots += mount->shots * tw_crew(play, unit)->armed[i];
        }
    }
    return shots;
}

/* TW-SUP-6: whether flak drives the aircraft off. It comes in over its observer. */
static bool flak_repels(Play *play, int observer, int target) {
    const Params *params = tw_params(play->game);
    Point aircraft =
        point_toward(play->units[target].at, play->units[observer].at, params->aircraft_distance);
    int hits = 0;
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        const Kit *kit = tw_kit(play->game, unit);
        if (!(kit->traits & TRAIT_FLAK) || !unit_on_board(play, unit)) continue;
        int shots = flak_shots(play, unit, aircraft);
        if (shots == 0) continue;
        if (unit_side(play, unit) == unit_side(play, observer) &&
            play_d6(play) >= params->hold_fire_roll.at[kit->quality]) {
            RULE(play, TW_SUP_6, unit, "knows its own aircraft, and holds fire");
            continue;
        }
        while (shots-- > 0) hits += play_d6(play) >= params->flak_roll;
        RULE(play, TW_SUP_6, unit, "fires at the aircraft, hitting on %d+: %d hits in all",
             params->flak_roll, hits);
    }
    if (hits >= params->flak_hits) LOG(play, TW_SUP_6, observer, "sees its aircraft driven off");
    return hits >= params->flak_hits;
}

/* TW-SUP-5 */
static void air_strike(Play *play, int observer) {
    const Params *params = tw_params(play->game);
    int target = tw_crew(play, observer)->strike_target;
    if (!unit_on_board(play, target)) {
        LOG(play, TW_SUP_5, observer, "has no target left for its aircraft");
        return;
    }
    if (flak_repels(play, observer, target)) return;
    RULE(play, TW_SUP_5, observer, "brings an aircraft down on %s", unit_name(play, target));
    Disc under = {play->units[target].at, params->air_radius};
    Nearby nearby;
    units_near(play, NONE, under, &nearby);
    for (int i = 0; i < nearby.count; i++) {
        int unit = nearby.units[i];
        if (!unit_on_board(play, unit)) continue;
        shake(play, unit, play_roll(play, params->air_pin_die) - 1, observer, TW_SUP_5);
    }
    if (!unit_on_board(play, target)) return;
    int type = play_d6(play) - 1;
    Hits hits = {.count = 1, .pen = params->air_pen.at[type], .pins = params->air_pins.at[type]};
    if (!tw_kit(play->game, target)->armoured) {
        hits.count = dice_sum(&play->dice, params->air_hit_dice.at[type], D6);
    }
    LOG(play, TW_SUP_5, target, "takes %d hits at Pen %+d from the aircraft", hits.count, hits.pen);
    Blow blow = blow_from_above(observer, target, hits);
    if (!tw_strike(play, &blow)) play_use(play, TW_PIN_6);
}

/* TW-SUP-4, TW-ED2-6 */
static void go_astray(Play *play, int observer, bool aircraft) {
    const Params *params = tw_params(play->game);
    Crew *crew = tw_crew(play, observer);
    if (aircraft || !tw_second_edition(play->game)) {
        RULE(play, TW_SUP_4, observer, "has its strike go wrong: the enemy aims it");
        retarget(play, observer, side_other(unit_side(play, observer)), params->error_range);
        return;
    }
    Dist drift = dice_sum(&play->dice, params->scatter_dice_2e, D6) * INCH;
    crew->strike_at = blast_scatter(play, crew->strike_at, drift);
    RULE(play, TW_ED2_6, observer, "has its barrage scatter %.0f\"", dist_inches(drift));
}

/* TW-SUP-2 */
static void resolve(Play *play, int observer) {
    const Params *params = tw_params(play->game);
    bool aircraft = tw_kit(play->game, observer)->profile->calls == CALLS_AIRCRAFT;
    play_stream(play, observer, PURPOSE_STRIKE);
    int roll = play_d6(play);
    if (roll < params->strike_rolls.at[0]) {
        go_astray(play, observer, aircraft);
    } else if (roll < params->strike_rolls.at[1]) {
        RULE(play, TW_SUP_2, observer, "has its strike delayed");
        retarget(play, observer, unit_side(play, observer), params->reaim_range);
        return;
    } else {
        RULE(play, TW_SUP_2, observer, "has its strike arrive");
    }
    tw_crew(play, observer)->strike_called = false;
    (aircraft ? air_strike : barrage)(play, observer);
}

void tw_strikes_resolve(Play *play) {
    const Roster *observers = &tw_charts(play->game)->observers;
    for (int i = 0; i < observers->count; i++) {
        if (tw_crew(play, observers->at[i])->strike_called) resolve(play, observers->at[i]);
    }
}

void tw_bombard(Play *play, const Effect *effect) {
    const Params *params = tw_params(play->game);
    play_stream(play, NONE, PURPOSE_BOMBARDMENT);
    bool arrives = play_d6(play) >= params->bombardment_roll;
    RULE(play, TW_SCN_3, NONE, "The preparatory bombardment %s", arrives ? "falls" : "never comes");
    for (int unit = 0; arrives && unit < play->game->unit_count; unit++) {
        if (unit_side(play, unit) == effect->side || !unit_on_board(play, unit)) continue;
        play_stream(play, unit, PURPOSE_BOMBARDMENT);
        int roll = play_d6(play);
        shake(play, unit, params->bombardment_pins.at[roll - 1], NONE, TW_SCN_3);
        if (roll < params->bombardment_hit_roll || !unit_on_board(play, unit)) continue;
        Blow blow = blow_from_above(NONE, unit, (Hits){.count = 1, .pen = params->bombardment_pen});
        tw_unhide(play, unit, "is hit");
        tw_wound(play, &blow);
    }
}
