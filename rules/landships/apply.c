/* Carrying out a choice. */
#include "rules/landships/battle.h"

static void choose_spur(Play *play, int train, int spur) {
    ls_piece(play, train)->spur = (int8_t)spur;
    if (unit_on_board(play, train)) ls_train_settle(play, train, ls_piece(play, train)->facing);
    LOG_SECRET(play, unit_side(play, train), ls_clause(play, LS_S24_8, LS_TRAIN_2), train,
               "secretly makes %s a spur",
               play->game->zones[ls_counter(play, train)->is.spurs.at[spur - 1]].name);
    play_use(play, ls_clause(play, LS_S24_8, LS_TRAIN_2));
}

static void place(Play *play, int unit, int hex, int facing) {
    Battle *battle = ls_battle(play);
    bool setup = battle->phase == PHASE_SETUP;
    if (!ls_place(play, unit, hex, facing)) return; /* in the set-up, it is asked again */
    if (setup || ls_arm(play, unit) == ARM_TRAIN) {
        LOG(play, setup ? NONE : LS_TRAIN_2, unit, "%s %s", setup ? "sets up in" : "enters at",
            HEX_NAME(play, hex));
    }
    if (battle->phase == PHASE_VEHICLES) battle->entering = (int16_t)unit;
}

static void step(Play *play, int unit, int hex) {
    bool alights = ls_aboard(play, unit);
    if (ls_runs_into(play, unit, hex)) return;
    ls_reveal(play, unit);
    if (alights) play_use(play, LS_TRAIN_15);
    ls_step(play, unit, hex, alights ? LS_TRAIN_14 : LS_MOVE_1);
    unit_reveal(play, unit);
}

/* Whether the unit got to the end of its way. */
static bool travel(Play *play, const Decision *decision, const Option *option) {
    int unit = decision->unit;
    ls_reveal(play, unit);
    if (decision->kind == ASK_TRAIN) return ls_train_run(play, unit, decision->arg, option->arg[0]);
    return decision->kind == ASK_FOOT || ls_drive(play, unit, option);
}

static void stand(Play *play, const Decision *decision) {
    if (decision->kind == ASK_TRAIN) ls_piece(play, decision->unit)->sense = 0; /* LS-TRAIN-15 */
    if (decision->kind != ASK_RESOLVE) return;
    if (ls_battle(play)->phase == PHASE_ASSAULT) {
        ls_resolve_assaults(play, decision->side);
    } else {
        ls_resolve_volleys(play, decision->side);
    }
}

void ls_apply(Play *play, const Decision *decision, const Option *option) {
    Battle *battle = ls_battle(play);
    int unit = decision->unit;
    int hex = option->kind == ACT_WAIT ? NONE : hex_at(ls_map(play), option->to);
    bool harmed = false; /* by fire that is rolled at once */
    switch ((Act)option->kind) {
    case ACT_WAIT: stand(play, decision); break;
    case ACT_SPUR: choose_spur(play, unit, option->arg[0]); break;
    case ACT_PLACE: place(play, unit, hex, option->arg[0]); break;
    case ACT_WIRE:
        ls_site(play, hex)->wire = true;
        LOG(play, NONE, NONE, "wire is laid in %s", HEX_NAME(play, hex));
        break;
    case ACT_STEP: step(play, unit, hex); break;
    case ACT_BOARD: ls_train_board(play, unit, option->target, option->arg[0]); break;
    case ACT_DRIVE:
    case ACT_RUN: travel(play, decision, option); break;
    case ACT_MOUNT:
    case ACT_DISMOUNT: ls_set_mounted(play, unit, option->kind == ACT_MOUNT); break;
    case ACT_EXIT:
        if (travel(play, decision, option)) ls_exit(play, unit);
        break;
    case ACT_WITHDRAW:
        if (travel(play, decision, option)) ls_train_withdraw(play, unit);
        break;
    case ACT_VOLLEY: ls_declare_volley(play, unit, hex); break;
    case ACT_SHELL: harmed = ls_shell(play, unit, hex); break;
    case ACT_ANTI_TANK:
        harmed = ls_anti_tank(play, unit, option->target) || !unit_on_board(play, option->target);
        break;
    case ACT_BARRAGE: harmed = ls_call_barrage(play, unit, hex, option->arg[0]); break;
    case ACT_OBSERVE:
    case ACT_STRAFE:
    case ACT_BOMB: harmed = ls_fly(play, unit, hex, (Act)option->kind); break;
    case ACT_ASSAULT: ls_declare_assault(play, unit, hex); break;
    case ACT_LOSE: break; /* only ever asked in passing */
    }
    battle->declared |= option->kind == ACT_VOLLEY || option->kind == ACT_ASSAULT;
    if (harmed) battle->surveyed = false; /* the next firer has something else before it */
    ls_settle(play);
}
