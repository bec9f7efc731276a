/* The sequence of play (LS-GEN-2). */
#include "rules/landships/options.h"
#include "sim/scenario/load.h"

static const char *const phase_names[PHASES] = {"set-up",
                                                "barrage",
                                                "vehicle and cavalry movement",
                                                "anti-tank fire",
                                                "first foot movement",
                                                "small-arms fire",
                                                "aircraft",
                                                "close assault",
                                                "unpinning",
                                                "offensive fire",
                                                "second foot movement",
                                                "unpinning"};

static int acting_side(const Battle *battle) {
    bool enemy = battle->phase == PHASE_ANTI_TANK || battle->phase == PHASE_SMALL_ARMS ||
                 battle->phase == PHASE_ENEMY_UNPINS;
    return enemy ? side_other(battle->phasing) : battle->phasing;
}

/* Hands out a unit's decision; all but the follow-up to coming on are activations. */
static bool ask(Play *play, Decision *decision, Question question, int unit) {
    Battle *battle = ls_battle(play);
    int side = acting_side(battle);
    if (!battle->surveyed) ls_survey(play, side);
    *decision = (Decision){.kind = (int)question, .side = side, .unit = unit};
    if (battle->phase != PHASE_SETUP && unit != battle->entering) play_activate(play, unit);
    return true;
}

/* ---- The set-up ---- */

/* The side that sets up first in the open, or NONE when both do so blind. */
static int open_setter(const Play *play) {
    return ls_army(play, 0)->sets_up_first ? 0 : ls_army(play, 1)->sets_up_first ? 1 : NONE;
}

static bool setup_unit(Play *play, Decision *decision, int unit) {
    Battle *battle = ls_battle(play);
    const UnitInfo *info = &play->game->units[unit];
    if (ls_counter(play, unit)->is.spurs.count > 0 && battle->stage == 0) {
        battle->stage = 1;
        return ask(play, decision, ASK_SPUR, unit);
    }
    if (info->placement != PLACE_DEPLOY || play->units[unit].status != UNIT_WAITING) return false;
    if (ls_may_enter(play, unit)) return ask(play, decision, ASK_PLACE, unit);
    ls_enter(play, unit, play->game->zones[info->zone].centre);
    LOG(play, LS_GEN_5, unit, "finds its zone full and sets up as near as it can");
    return false;
}

static bool next_in_setup(Play *play, Decision *decision) {
    Battle *battle = ls_battle(play);
    for (; battle->cursor < play->game->sides[battle->phasing].end; battle->cursor++) {
        if (setup_unit(play, decision, battle->cursor)) return true;
        battle->stage = 0;
    }
    if (battle->stage == ls_army(play, battle->phasing)->wire) return false;
    battle->stage++;
    return ask(play, decision, ASK_WIRE, NONE);
}

/* ---- Who has a choice in each phase ---- */

/* Whether a unit is of a kind that could ever have one. */
static bool takes_part(const Charts *charts, const Counter *counter, Phase phase) {
    int arm = counter->is.arm;
    switch (phase) {
    case PHASE_BARRAGE: return arm == ARM_OBSERVER || arm == ARM_AIRCRAFT;
    case PHASE_VEHICLES: return counter->bulk == BULK_VEHICLE || counter->is.horses;
    case PHASE_ANTI_TANK: return counter->weapon && charts->has_vehicles[side_other(counter->side)];
    case PHASE_FIRST_FOOT:
    case PHASE_SECOND_FOOT: return counter->bulk != BULK_VEHICLE && arm != ARM_AIRCRAFT;
    case PHASE_SMALL_ARMS:
    case PHASE_OFFENSIVE_FIRE: return counter->weapon || counter->is.fire > 0;
    case PHASE_AIRCRAFT: return arm == ARM_AIRCRAFT;
    case PHASE_ASSAULT: return counter->assaults;
    default: return false;
    }
}

void ls_chart_actors(Loader *loader, Charts *charts) {
    int count = loader->game->unit_count;
    for (int phase = 0; phase < PHASES; phase++) {
        int16_t *next = ARENA_NEW(loader->game->arena, int16_t, count + 1);
        next[count] = (int16_t)count;
        for (int unit = count - 1; unit >= 0; unit--) {
            bool acts = takes_part(charts, &charts->counters[unit], (Phase)phase);
            next[unit] = (int16_t)(acts ? unit : next[unit + 1]);
        }
        charts->actors[phase] = next;
    }
}

static bool is_due(const Play *play, int unit) {
    const Piece *piece = ls_piece(play, unit);
    if (play->units[unit].status != UNIT_WAITING) return false;
    if (piece->withdrawn)
        return piece->gate_at < ls_battle(play)->clock && ls_train_has_steam(play, unit);
    return unit_due(play, unit);
}

static bool train_can_run(Play *play, int train) {
    bool steam = ls_train_has_steam(play, train);
    if (!steam) {
        play_use(play, LS_TRAIN_4);
        ls_piece(play, train)->sense = 0; /* LS-TRAIN-15 */
    }
    return steam;
}

static bool vehicle_acts(Play *play, Decision *decision, int unit) {
    const Counter *counter = ls_counter(play, unit);
    const Piece *piece = ls_piece(play, unit);
    if (is_due(play, unit)) {
        return ls_gait(play, unit) != GAIT_FOOT && ls_may_enter(play, unit) &&
               ask(play, decision, ASK_ENTER, unit);
    }
    if (!unit_on_board(play, unit)) return false;
    if (counter->is.arm == ARM_TRAIN) {
        return train_can_run(play, unit) && ask(play, decision, ASK_TRAIN, unit);
    }
    return !piece->pinned && !piece->immobile && ask(play, decision, ASK_DRIVE, unit);
}

/* LS-MOVE-1, LS-TRAIN-14. */
static bool foot_acts(Play *play, Decision *decision, int unit) {
    if (!unit_alive(play, unit) || ls_piece(play, unit)->mounted) return false;
    int arm = ls_arm(play, unit);
    Piece *piece = ls_piece(play, unit);
    if (is_due(play, unit)) return ls_may_enter(play, unit) && ask(play, decision, ASK_ENTER, unit);
    if (piece->delay > 0) {
        piece->delay--;
        return false;
    }
    bool walks = arm_is_platoon(arm) || arm == ARM_OBSERVER;
    return walks && !piece->pinned && ls_hex(play, unit) != NONE &&
           ask(play, decision, ASK_FOOT, unit);
}

static bool observer_acts(Play *play, Decision *decision, int unit) {
    const Piece *piece = ls_piece(play, unit);
    if (piece->hex == NONE || piece->pinned || !unit_alive(play, unit) ||
        ls_modules(play, unit_side(play, unit)) == 0) {
        return false;
    }
    return ask(play, decision, ASK_BARRAGE, unit);
}

static bool firer_acts(Play *play, Decision *decision, int unit) {
    Battle *battle = ls_battle(play);
    if (!ls_ready(play, unit)) return false;
    if (!battle->surveyed) ls_survey(play, acting_side(battle));
    return ls_has_target(play, unit) && ask(play, decision, ASK_FIRE, unit);
}

static bool aircraft_acts(Play *play, Decision *decision, int unit) {
    return unit_alive(play, unit) && play->state->turn >= ls_counter(play, unit)->is.from_turn &&
           ask(play, decision, ASK_FLY, unit);
}

static bool assailant_acts(Play *play, Decision *decision, int unit) {
    if (!ls_can_assault(play, unit)) return false;
    for (int d = 0; d < HEX_SIDES; d++) {
        if (ls_may_assault(play, unit, d)) return ask(play, decision, ASK_ASSAULT, unit);
    }
    return false;
}

typedef bool Acts(Play *play, Decision *decision, int unit);

static Acts *const phase_acts[PHASES] = {
    [PHASE_BARRAGE] = observer_acts,  [PHASE_VEHICLES] = vehicle_acts,
    [PHASE_ANTI_TANK] = firer_acts,   [PHASE_FIRST_FOOT] = foot_acts,
    [PHASE_SMALL_ARMS] = firer_acts,  [PHASE_AIRCRAFT] = aircraft_acts,
    [PHASE_ASSAULT] = assailant_acts, [PHASE_OFFENSIVE_FIRE] = firer_acts,
    [PHASE_SECOND_FOOT] = foot_acts};

/* A vehicle or a mounted unit that has come on goes on with what is left of its allowance. */
static bool finish_entering(Play *play, Decision *decision) {
    Battle *battle = ls_battle(play);
    int unit = battle->entering;
    bool train = ls_arm(play, unit) == ARM_TRAIN;
    bool moves =
        unit_on_board(play, unit) && ask(play, decision, train ? ASK_TRAIN : ASK_DRIVE, unit);
    if (moves) {
        decision->arg = train ? 1 : ls_entry_cost(play, ls_gait(play, unit), ls_hex(play, unit));
    }
    battle->entering = NONE;
    return moves;
}

static bool next_in_phase(Play *play, Decision *decision) {
    Battle *battle = ls_battle(play);
    if (battle->phase == PHASE_SETUP) return next_in_setup(play, decision);
    if (battle->entering != NONE && finish_entering(play, decision)) return true;
    int side = acting_side(battle);
    Acts *acts = phase_acts[battle->phase];
    const int16_t *actors = ls_charts(play)->actors[battle->phase];
    int end = play->game->sides[side].end;
    for (int unit = actors[battle->cursor]; unit < end; unit = actors[unit + 1]) {
        battle->cursor = (int16_t)(unit + 1);
        if (acts(play, decision, unit)) return true;
    }
    if (!battle->declared) return false;
    battle->declared = false;
    *decision = (Decision){.kind = ASK_RESOLVE, .side = side, .unit = NONE};
    return true;
}

/* ---- Phases ---- */

void ls_settle(Play *play) {
    if (!ls_charts(play)->reacts || !(play->state->pending[0] | play->state->pending[1])) return;
    events_settle(play);
    ls_sync(play);
    ls_battle(play)->surveyed = false;
}

static void begin_player_turn(Play *play) {
    Battle *battle = ls_battle(play);
    if (!battle->second) turn_begin(play);
    battle->clock++;
    play_use(play, LS_GEN_2);
    if (play->game->event_count > 0) {
        ls_sync(play);
        events_offer(play, battle->phasing);
        ls_sync(play);
    }
    for (int i = 0; ls_params(play)->modules_reusable && i < MAX_LIST; i++) {
        battle->spent[battle->phasing][i] = 0; /* LS-ART-3 */
    }
    ls_find_hidden(play);
}

/* A phase comes once a turn and names its dice, so a unit's streams can be counted afresh in each:
 * its luck then does not hang on how often it acted in earlier ones. */
static void restart_streams(Play *play) {
    for (Unit *unit = play->units, *end = unit + play->game->unit_count; unit < end; unit++)
        unit->streams = 0;
}

static void begin_phase(Play *play) {
    Battle *battle = ls_battle(play);
    if (battle->phase == PHASE_SETUP && !battle->second) {
        battle->phasing = (int8_t)int_max(open_setter(play), 0);
    }
    if (battle->phase == PHASE_BARRAGE) begin_player_turn(play);
    int side = acting_side(battle);
    play->state->phase = battle->phasing * PHASES + battle->phase;
    battle->cursor = (int16_t)play->game->sides[side].first;
    battle->stage = 0;
    battle->surveyed = false;
    battle->begun = true;
    LOG_HEADING(play, "%s: %s", play->game->sides[side].name, phase_names[battle->phase]);
    if (phase_acts[battle->phase] == NULL) {
        if (battle->phase != PHASE_SETUP) ls_unpin(play, side);
    } else if (phase_acts[battle->phase] != foot_acts) { /* walking takes no dice */
        restart_streams(play);
    }
    if (phase_acts[battle->phase] == firer_acts) {
        EACH_OF_SIDE(play, enemy, side_other(side)) ls_piece(play, enemy)->sought = NONE;
    }
}

static void end_setup(Play *play) {
    Battle *battle = ls_battle(play);
    if (!battle->second) {
        EACH_OF_SIDE(play, unit, battle->phasing) {
            bool shown = open_setter(play) != NONE && !play->game->units[unit].hidden;
            if (shown && unit_on_board(play, unit)) unit_reveal(play, unit);
        }
        battle->phasing = (int8_t)side_other(battle->phasing);
        battle->second = true;
        return;
    }
    units_reveal_deployed(play);
    for (int unit = 0; unit < play->game->unit_count; unit++) {
        if (ls_arm(play, unit) == ARM_TRAIN && unit_on_board(play, unit))
            ls_train_show_spur(play, unit);
    }
    int first = ls_army(play, 0)->moves_first ? 0 : ls_army(play, 1)->moves_first ? 1 : NONE;
    if (first == NONE) {
        play_stream(play, NONE, STREAM_FIRST_PLAYER);
        first = play_roll(play, SIDES) - 1;
        LOG(play, LS_GEN_2, NONE, "%s wins the toss and moves first",
            play->game->sides[first].name);
    }
    battle->phasing = (int8_t)first;
    battle->second = false;
    battle->phase = PHASE_BARRAGE;
}

static void end_phase(Play *play) {
    Battle *battle = ls_battle(play);
    battle->begun = false;
    if (battle->phase == PHASE_SETUP) {
        end_setup(play);
        return;
    }
    if (battle->phase == PHASE_VEHICLES) ls_check_fright(play, side_other(battle->phasing));
    if (battle->phase == PHASE_BARRAGE) { /* LS-AIR-1: an aircraft observes for one barrage */
        EACH_ACTOR(play, aircraft, battle->phasing, PHASE_AIRCRAFT) ls_lift(play, aircraft);
    }
    if (phase_acts[battle->phase]) ls_find_hidden(play);
    ls_settle(play);
    if (++battle->phase < PHASES) return;
    battle->phase = PHASE_BARRAGE;
    battle->phasing = (int8_t)side_other(battle->phasing);
    battle->second = !battle->second;
    if (!battle->second) turn_end(play);
}

bool ls_advance(Play *play, Decision *decision) {
    while (!play->state->over) {
        if (!ls_battle(play)->begun) begin_phase(play);
        if (play->state->over) break;
        if (next_in_phase(play, decision)) return true;
        end_phase(play);
    }
    return false;
}
