/* Morale tests, markers, rallying and routs. */
#include "rules/east-ablaze/tactics.h"

enum { SHAKEN_VIGOUR = 60, LOW_AMMO_VIGOUR = 50, DRY_VIGOUR = 25 };

void ea_vigour_review(Play *play, int unit) {
    const Troop *troop = ea_troop(play, unit);
    int vigour = troop->ammo == AMMO_NORMAL ? HUNDREDTHS
                 : troop->ammo == AMMO_LOW  ? LOW_AMMO_VIGOUR
                                            : DRY_VIGOUR;
    if (ea_markers_reach(play, unit, ea_params(play)->markers_to_shake))
        vigour = vigour * SHAKEN_VIGOUR / HUNDREDTHS;
    play->units[unit].vigour = (uint8_t)(troop->routing ? 0 : vigour);
    ea_quarry_review(play, unit);
}

/* Returns how many fail. */
static int take_tests(Play *play, int unit, int tests, int modifier, int clause, const char *why) {
    int need = ea_morale_need(play, unit, modifier);
    int failures = 0;
    for (int i = 0; i < tests; i++) {
        bool passed = play_d6(play) >= need;
        if (!passed && ea_luck_spend(play, unit, true)) passed = play_d6(play) >= need;
        failures += !passed;
    }
    int leadership = ea_leadership(play, unit);
    if (leadership) play_use(play, EA_LEAD_2);
    RULE(play, clause, unit,
         "tests morale %s: needs %d+ (M%d, Leadership %+d, other %+d%s); %d of %d pass", why, need,
         ea_kit(play, unit)->morale, leadership, modifier,
         ea_troop(play, unit)->close_order ? ", Close Order" : "", tests - failures, tests);
    return failures;
}

bool ea_morale_test(Play *play, int unit, int modifier, int clause, const char *why) {
    return take_tests(play, unit, 1, modifier, clause, why) == 0;
}

/* EA-MOR-3 */
void ea_morale_flee(Play *play, int unit, int by) {
    const Game *game = play->game;
    const Charts *charts = ea_charts(play);
    Point from = play->units[unit].at;
    int mover = ea_mover(play, unit);
    int home = (int)charts->home[unit_side(play, unit)];
    bool slow = ea_bogged(play, unit);
    Dist allowance = ea_move_roll(play, unit, slow);
    Walker walker = {game->board, slow ? &charts->slow[mover] : &game->mobilities[mover], NULL, 0};
    Walk walk;
    table_walk_route(&walker, game->routes[mover][home], from, allowance, &walk);
    ea_troop(play, unit)->close_order = false;
    ea_formation_move(play, unit, walk.end, play->units[unit].facing);
    play_use(play, EA_MOR_3);
    LOG_PATH(play, EA_MOR_3, unit, walk.points, walk.count, "flees to %s",
             game_point(game, walk.end).text);
    if (!game_in_zone(game, home, walk.end)) return;
    LOG(play, EA_MOR_3, unit, "runs off the table");
    ea_unit_lose(play, unit, by, EA_MOR_3);
}

static void rout(Play *play, int unit, int by) {
    Troop *troop = ea_troop(play, unit);
    troop->routing = true;
    play->state->measures[MEASURE_ROUTS]++;
    if (ea_kit(play, unit)->role > ROLE_CAVALRY) {
        RULE(play, EA_MOR_3, unit, "is abandoned by its routing crew");
        ea_unit_lose(play, unit, by, EA_MOR_3);
        return;
    }
    LOG(play, EA_MOR_2, unit, "routs");
    if (unit_on_board(play, unit)) ea_morale_flee(play, unit, by);
}

/* EA-MEDIC-1: whether a Medic spares the unit one test. */
static bool medic_helps(Play *play, int unit) {
    Troop *troop = ea_troop(play, unit);
    if (!ea_params(play)->medics || troop->gift_used) return false;
    for (EACH_COMPANION(play, unit, rider)) {
        if (ea_kit(play, rider)->role != ROLE_MEDIC) continue;
        troop->gift_used = true;
        play_deed(play, rider);
        RULE(play, EA_MEDIC_1, unit, "skips one morale test: %s tends the wounded",
             unit_name(play, rider));
        return true;
    }
    return false;
}

/* EA-OPT-1: whether a Commissar cancels these failures. */
static bool commissar_acts(Play *play, int unit, int failures) {
    int commissar = ea_company_with(play, unit, COMMISSAR);
    if (commissar == NONE || ea_troop(play, commissar)->gift_used) return false;
    if (play->units[unit].strength < 2) return false;
    int32_t gain = ea_markers_worth(play, unit, failures) -
                   unit_worth(play, unit) / play->units[unit].strength;
    if (!ea_ask(play, ASK_EXECUTE, commissar, unit, FEATURE_SUPPORT, gain)) return false;
    ea_troop(play, commissar)->gift_used = true;
    RULE(play, EA_OPT_1, commissar, "executes a man of %s, which cancels its failed tests",
         unit_name(play, unit));
    ea_figure_kill(play, unit, ea_figure_exposed(play, unit, play->units[unit].at), NONE, EA_OPT_1);
    ea_troop(play, unit)->casualty_tests = 0;
    return true;
}

static void settle(Play *play, int unit, int by) {
    Troop *troop = ea_troop(play, unit);
    int casualties = troop->casualty_tests;
    int others = troop->other_tests;
    troop->casualty_tests = troop->other_tests = 0;
    if (!unit_alive(play, unit) || troop->routing) return;
    if (casualties && medic_helps(play, unit)) casualties--;
    if (casualties + others == 0) return;
    int failures = take_tests(play, unit, casualties + others, 0, EA_MOR_1,
                              others ? "under attack" : "for its casualties");
    if (!failures || commissar_acts(play, unit, failures)) return;
    int breaking = ea_breaking_point(play, unit);
    troop->markers = (uint8_t)int_min(troop->markers + failures, breaking);
    RULE(play, EA_MOR_2, unit, "has %d of the %d markers that rout it", troop->markers, breaking);
    if (ea_markers_reach(play, unit, ea_params(play)->markers_to_check)) troop->watching = false;
    if (troop->markers == breaking) {
        troop->watching = false;
        rout(play, unit, by);
    }
    ea_vigour_review(play, unit);
}

void ea_morale_settle(Play *play, int by) {
    const Troop *troops = ea_troop(play, 0);
    Own *own = ea_own(play);
    for (int unit = own->owing_from; unit < own->owing_end; unit++) {
        if (!(troops[unit].casualty_tests | troops[unit].other_tests)) continue;
        settle(play, unit, by != NONE && unit_side(play, by) != unit_side(play, unit) ? by : NONE);
    }
    own->owing_from = own->owing_end = 0;
}

int ea_rally_modifier(const Play *play, int unit) {
    return ea_kit(play, unit)->traits & COSSACKS ? -ea_params(play)->cossack_rally_penalty : 0;
}

/* EA-MOR-2 */
void ea_morale_rally(Play *play, int unit) {
    Troop *troop = ea_troop(play, unit);
    troop->markers = (uint8_t)take_tests(play, unit, troop->markers, ea_rally_modifier(play, unit),
                                         EA_MOR_2, "to Rally");
    ea_vigour_review(play, unit);
}

/* EA-MOR-3 */
void ea_morale_run(Play *play, int unit) {
    ea_morale_flee(play, unit, NONE);
    if (!unit_alive(play, unit) || !ea_morale_test(play, unit, 0, EA_MOR_3, "to stop running"))
        return;
    Troop *troop = ea_troop(play, unit);
    troop->routing = false;
    troop->markers = (uint8_t)(ea_params(play)->markers_to_rout - 1);
    ea_vigour_review(play, unit);
    LOG(play, EA_MOR_3, unit, "rallies with %d markers", troop->markers);
}
