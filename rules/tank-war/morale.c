/* Morale, leaders, order tests and pins. */
#include "rules/tank-war/rules.h"

/* TW-MOR-3, TW-MOR-4, TW-ED2-2 */
static void officers_back(const Play *play, int unit, Point at, Backing *best) {
    const Roster *officers = &tw_charts(play->game)->officers[unit_side(play, unit)];
    for (int i = 0; i < officers->count; i++) {
        int officer = officers->at[i];
        int bonus = tw_kit(play->game, officer)->profile->bonus;
        if (bonus <= best->bonus || tw_crew(play, officer)->leader_lost) continue;
        if (officer == unit ||
            (unit_on_board(play, officer) && unit_in_play(play, unit) &&
             point_within(play->units[officer].at, at, tw_leader_range(play->game, officer)))) {
            *best = (Backing){bonus, officer, TW_MOR_3};
        }
    }
}

/* What a Command Vehicle gives one armoured vehicle within its reach. */
static Backing command_backing(const Game *game, int commander, int unit) {
    const Params *params = tw_params(game);
    int platoon = tw_kit(game, commander)->platoon;
    int radio = platoon == NONE ? RADIO_STANDARD : tw_charts(game)->platoons[platoon].radio;
    if (radio == RADIO_NONE) return (Backing){params->command_bonus, commander, TW_CMD_3};
    switch (tw_kit(game, unit)->platoon == platoon ? radio : RADIO_STANDARD) {
    case RADIO_NETWORK: return (Backing){params->network_bonus, commander, TW_CMD_4};
    case RADIO_COMPANY: return (Backing){params->company_bonus, commander, TW_CMD_5};
    case RADIO_BATTALION: return (Backing){params->battalion_bonus, commander, TW_CMD_5};
    default: return (Backing){params->command_bonus, commander, TW_CMD_1};
    }
}

Backing tw_backing(const Play *play, int unit, Point at) {
    Backing best = {0, NONE, NONE};
    officers_back(play, unit, at, &best);
    if (!tw_kit(play->game, unit)->armoured) return best; /* TW-CMD-2 */
    const Roster *vehicles = &tw_charts(play->game)->vehicles[unit_side(play, unit)];
    for (int i = 0; i < vehicles->count; i++) {
        int commander = vehicles->at[i];
        if (!tw_crew(play, commander)->command) continue;
        Backing backing = command_backing(play->game, commander, unit);
        Dist range = tw_leader_range(play->game, commander);
        if (backing.bonus > best.bonus &&
            (commander == unit || (unit_on_board(play, commander) && unit_on_board(play, unit) &&
                                   point_within(play->units[commander].at, at, range)))) {
            best = backing;
        }
    }
    return best;
}

/* TW-MOR-1, TW-WPN-7 */
static int morale_with(const Play *play, int unit, int modifier) {
    const Params *params = tw_params(play->game);
    const Kit *kit = tw_kit(play->game, unit);
    const Crew *crew = tw_crew(play, unit);
    int morale = kit->morale - crew->pins + modifier;
    if (crew->leader_lost) morale -= params->lost_nco_penalty;
    if (kit->team && crew->short_handed) morale -= params->last_man_penalty;
    return int_clamp(morale, params->morale_floor, params->morale_cap);
}

int tw_morale(const Play *play, int unit, int modifier) {
    return morale_with(play, unit, modifier + tw_backing(play, unit, play->units[unit].at).bonus);
}

/* Rolls 2D6 against morale, and returns the roll. */
static int roll_morale(Play *play, int unit, int modifier, int clause, const char *what,
                       bool *passed) {
    Backing backing = tw_backing(play, unit, play->units[unit].at);
    int morale = morale_with(play, unit, modifier + backing.bonus);
    play_use(play, TW_MOR_1);
    if (backing.clause == TW_MOR_3) {
        play_use(play, TW_MOR_4);
        RULE(play, TW_MOR_3, unit, "has %+d morale from %s", backing.bonus,
             unit_name(play, backing.leader));
    } else if (backing.leader != NONE) {
        play_use(play, TW_CMD_2);
        play_use(play, TW_CMD_1);
        if (backing.clause != TW_CMD_1) play_use(play, backing.clause);
        LOG_SECRET(play, unit_side(play, unit), backing.clause, unit,
                   "has %+d morale from the Command Vehicle, %s", backing.bonus,
                   unit_name(play, backing.leader));
    }
    int roll = dice_sum(&play->dice, 2, D6);
    *passed = roll <= morale;
    if (*passed && backing.clause != TW_MOR_3 && roll > morale_with(play, unit, modifier)) {
        tw_count(play, MEASURE_COMMAND_SAVES);
    }
    RULE(play, clause, unit, "%s: needs %d or less (morale %d, pins %d, other %+d), and %s", what,
         morale, tw_kit(play->game, unit)->morale, tw_crew(play, unit)->pins,
         morale - tw_kit(play->game, unit)->morale + tw_crew(play, unit)->pins,
         *passed ? "passes" : "fails");
    return roll;
}

/* TW-ED2-1 */
static bool at_full_strength(const Play *play, int unit) {
    const Kit *kit = tw_kit(play->game, unit);
    return kit->role == ROLE_SQUAD && play->units[unit].strength == kit->men &&
           kit->men >= int_max(kit->most_men, tw_params(play->game)->full_strength_men_2e);
}

Verdict tw_order_test(Play *play, int unit, OrderDie order, int modifier) {
    bool second = tw_second_edition(play->game);
    bool passed;
    if (second && order == ORDER_RALLY) {
        modifier += tw_crew(play, unit)->pins;
        RULE(play, TW_ED2_1, unit, "ignores its pins to Rally");
    }
    int roll = roll_morale(play, unit, modifier, TW_ORD_3, "takes an order test", &passed);
    if (!passed && second && at_full_strength(play, unit)) {
        RULE(play, TW_ED2_1, unit, "is at full strength, and tests again");
        roll = roll_morale(play, unit, modifier, TW_ORD_3, "takes an order test", &passed);
    }
    if (!passed || roll == 2 * D6) {
        tw_count(play, MEASURE_ORDERS_FAILED);
        return roll == 2 * D6 ? TEST_FUBAR : TEST_FAILED;
    }
    tw_unpin(play, unit, 1);
    if (second && roll == 2) {
        tw_unpin(play, unit, play_roll(play, tw_params(play->game)->courage_die_2e));
        RULE(play, TW_ED2_1, unit, "takes heart at a double one: %d pins left",
             tw_crew(play, unit)->pins);
    }
    return TEST_PASSED;
}

bool tw_morale_check(Play *play, int unit, int by, int clause) {
    const Kit *kit = tw_kit(play->game, unit);
    bool passed;
    roll_morale(play, unit, 0, clause, "checks morale", &passed);
    if (!passed && (kit->nation_rules & NATION_STUBBORN) &&
        (!kit->vehicle || tw_params(play->game)->vehicles_reroll_morale)) {
        roll_morale(play, unit, 0, TW_UNT_11, "checks again", &passed);
    }
    if (!passed) tw_destroy(play, unit, by, clause);
    return passed;
}

static void add_pins(Play *play, int unit, int pins, int clause) {
    Crew *crew = tw_crew(play, unit);
    crew->pins = (uint8_t)int_min(crew->pins + pins, UINT8_MAX);
    tw_unpin(play, unit, 0);
    RULE(play, clause, unit, "takes %d pin%s, and has %d", pins, pins == 1 ? "" : "s", crew->pins);
}

/* TW-MOR-2 */
static void rout_if_swamped(Play *play, int unit, int by) {
    if (tw_crew(play, unit)->pins < tw_kit(play->game, unit)->morale) return;
    RULE(play, TW_MOR_2, unit, "has as many pins as morale, and routs");
    tw_destroy(play, unit, by, TW_MOR_2);
}

void tw_pin(Play *play, int unit, int pins, int by, int clause) {
    if (pins <= 0) return;
    if (tw_kit(play->game, unit)->traits & TRAIT_UNRELIABLE) {
        pins += tw_params(play->game)->unreliable_pins;
        RULE(play, TW_VEH_7, unit, "is unreliable");
    }
    tw_pin_plainly(play, unit, pins, by, clause);
}

void tw_pin_plainly(Play *play, int unit, int pins, int by, int clause) {
    add_pins(play, unit, pins, clause);
    for (EACH_RIDER(play, unit, rider)) {
        add_pins(play, rider, pins, TW_TRN_2);
        rout_if_swamped(play, rider, by);
    }
    rout_if_swamped(play, unit, by);
}

void tw_unpin(Play *play, int unit, int pins) {
    /* Each pin costs about this share of the fire that is left, in failed tests and misses. */
    static const uint8_t vigour[] = {100, 85, 55, 30, 12};
    Crew *crew = tw_crew(play, unit);
    crew->pins = (uint8_t)int_max(crew->pins - pins, 0);
    play->units[unit].vigour = vigour[int_min(crew->pins, COUNT_OF(vigour) - 1)];
    crew->form = tw_form(play, unit);
    tw_octet_form(play, unit);
}
