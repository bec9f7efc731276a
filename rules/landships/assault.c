/* Close assault. */
#include "rules/landships/options.h"

enum { MAX_ATTACKERS = HEX_SIDES * MAX_STACK };

int ls_defence(const Play *play, int hex) {
    int total = 0;
    bool covered = false;
    EACH_IN_HEX(play, unit, hex) {
        if (!play->units[unit].known) continue; /* an assault reveals them all first */
        int arm = ls_arm(play, unit);
        bool counts = arm == ARM_INFANTRY || arm == ARM_CAVALRY || arm_is_vehicle(arm);
        total += counts && !ls_piece(play, unit)->pinned;
        if (arm != ARM_TRAIN) {
            covered |= ls_cover(play, hex, arm == ARM_TANK) > 0;
            continue;
        }
        EACH_RIDER(play, rider, unit) { /* LS-TRAIN-12 */
            total += ls_arm(play, rider) == ARM_INFANTRY && !ls_piece(play, rider)->pinned;
        }
    }
    return total + (covered ? ls_params(play)->assault_cover : 0);
}

void ls_declare_assault(Play *play, int unit, int hex) {
    ls_reveal(play, unit);
    ls_piece(play, unit)->target = (int16_t)hex;
    ls_site(play, hex)->declared++;
    LOG_FIRE(play, LS_CA_1, unit, ls_centre(play, hex), "%s %s",
             ls_piece(play, unit)->mounted ? "charges" : "assaults", HEX_NAME(play, hex));
}

/* LS-CA-2: the owner gives up one of these units. */
static void lose_one(Play *play, const int *units, int count, int by) {
    int lost = units[0];
    if (count > 1) {
        Decision decision = {.kind = ASK_LOSS, .side = unit_side(play, lost), .unit = NONE};
        Options options;
        options.count = 0;
        for (int i = 0; i < count; i++) {
            Option *option = options_add(&options, ACT_LOSE, units[i], play->units[units[i]].at);
            option->feature[FEATURE_RISK] = ls_loss_worth(play, units[i]);
        }
        Rng whim = play_whim(play, &decision);
        lost = play_ask(play, &decision, &options, &whim)->target;
    }
    ls_destroy(play, lost, by, ls_arm(play, lost) == ARM_TRAIN ? LS_TRAIN_18 : LS_CA_2);
}

static void rout_defenders(Play *play, int hex, int by) {
    int units[MAX_STACK];
    int count = ls_stack(play, hex, units);
    for (int i = 0; i < count; i++) {
        if (ls_arm(play, units[i]) != ARM_TRAIN) continue;
        play_use(play, LS_TRAIN_18);
        ls_destroy(play, units[i], by, LS_TRAIN_18); /* and it is the unit lost */
        count = 0;
    }
    if (count > 0) lose_one(play, units, count, by);
    count = ls_stack(play, hex, units);
    for (int i = 0; i < count; i++) {
        if (!unit_on_board(play, units[i])) continue;
        if (ls_arm(play, units[i]) != ARM_TANK) ls_pin(play, units[i]);
        ls_retreat(play, units[i], by);
    }
}

static void offer_advance(Play *play, int unit, int hex) {
    if (!unit_on_board(play, unit) || !ls_has_room(play, unit, hex)) return;
    Decision decision = {.kind = ASK_ADVANCE, .side = unit_side(play, unit), .unit = unit};
    Options options;
    options.count = 0;
    ls_advance_options(play, unit, hex, &options);
    Rng whim = play_whim(play, &decision);
    if (play_ask(play, &decision, &options, &whim)->kind == ACT_STEP) {
        ls_step(play, unit, hex, LS_CA_2);
    }
}

static void fight(Play *play, const int *attackers, int count, int hex) {
    int defender = ls_site(play, hex)->first;
    bool charge = false;
    for (int i = 0; i < count; i++) charge |= ls_piece(play, attackers[i])->mounted;
    if (charge) play_use(play, LS_MOVE_3);
    EACH_IN_HEX(play, unit, hex) {
        ls_reveal(play, unit);
        if (ls_arm(play, unit) != ARM_TRAIN) continue;
        play_use(play, LS_TRAIN_12);
        play->state->measures[MEASURE_TRAIN_ATTACKED]++;
    }
    int attack = count + (charge ? ls_params(play)->assault_charge : 0);
    int defence = ls_defence(play, hex);
    play_stream(play, ls_stack_leader(play, hex), STREAM_ASSAULT);
    int attack_roll = play_d6(play);
    int defence_roll = play_d6(play);
    int margin = attack_roll + attack - defence_roll - defence;
    play->state->measures[MEASURE_ASSAULTS]++;
    RULE(play, LS_CA_1, NONE, "assault on %s: %d%+d against %d%+d, %s", HEX_NAME(play, hex),
         attack_roll, attack, defence_roll, defence,
         margin > 0   ? "the attackers win"
         : margin < 0 ? "the defenders win"
                      : "a tie");
    if (margin == 0) return;
    play_use(play, LS_CA_2);
    if (margin < 0) {
        lose_one(play, attackers, count, defender);
        return;
    }
    play->state->measures[MEASURE_ASSAULTS_WON]++;
    rout_defenders(play, hex, attackers[0]);
    ls_survey(play, unit_side(play, attackers[0]));
    for (int i = 0; i < count; i++) offer_advance(play, attackers[i], hex);
}

void ls_resolve_assaults(Play *play, int side) {
    EACH_OF_SIDE(play, first, side) {
        int hex = ls_piece(play, first)->target;
        if (hex == NONE) continue;
        int attackers[MAX_ATTACKERS];
        int count = 0;
        for (int unit = first; unit < play->game->sides[side].end; unit++) {
            if (ls_piece(play, unit)->target != hex) continue;
            ls_piece(play, unit)->target = NONE;
            if (unit_on_board(play, unit)) attackers[count++] = unit;
        }
        ls_site(play, hex)->declared = 0;
        if (count > 0 && !play->state->over && ls_enemy_seen(play, hex, side)) {
            fight(play, attackers, count, hex);
        }
    }
}
