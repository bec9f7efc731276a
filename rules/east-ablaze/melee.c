/* Charges and hand-to-hand fighting. */
#include "rules/east-ablaze/rules.h"

enum { TOUCH = INCH / 8 /* bases this near are in contact */ };

/* One side of a melee. */
typedef struct Fighter {
    int unit;
    int engaged; /* figures in this round, attached C1 individuals apart */
    int lances;
    int losses;
} Fighter;

bool ea_can_charge(const Play *play, int unit, int target) {
    const Kit *kit = ea_kit(play, unit);
    const Kit *enemy = ea_kit(play, target);
    /* EA-MELEE-7, EA-TERR-2 */
    if (kit->role > ROLE_CAVALRY || kit->role == ROLE_MEDIC || !unit_on_board(play, unit) ||
        !unit_on_board(play, target))
        return false;
    if (kit->role == ROLE_CAVALRY &&
        (kit_is_vehicle(enemy) || ea_troop(play, target)->building != NONE))
        return false;
    return ea_can_move(play, unit) &&
           !ea_markers_reach(play, unit, ea_params(play)->markers_to_halt);
}

bool ea_charge_needs_test(const Play *play, int unit) {
    const Kit *kit = ea_kit(play, unit);
    return ea_params(play)->melee && kit->grade == WORST_GRADE && !(kit->traits & WARRIORS);
}

bool ea_walled_in(const Play *play, int unit) {
    int building = ea_troop(play, unit)->building;
    return building != NONE && !ea_breaches(play)[building] && ea_params(play)->melee;
}

static bool in_cover(const Play *play, int unit) {
    int ground = ea_figures(play, unit)->ground;
    return ground == COVER_LIGHT || ground == COVER_HEAVY;
}

/* What a unit gives to whoever fights in its ranks. */
static int unit_bonus(const Play *play, int unit, bool defending_first_round) {
    const Params *params = ea_params(play);
    int bonus = 0;
    if (ea_leadership(play, unit) > 0) bonus += params->leader_melee_bonus;    /* EA-LEAD-2 */
    if (ea_troop(play, unit)->close_order) bonus += params->close_order_bonus; /* EA-OPT-3 */
    if (ea_markers_reach(play, unit, params->markers_to_shake)) bonus -= params->shaken_penalty;
    if (defending_first_round && in_cover(play, unit)) bonus += params->defended_cover_bonus;
    return bonus;
}

/* EA-BOMB-1 */
static bool outbombs(const Play *play, int figure, int other) {
    return ea_params(play)->bombs &&
           ea_kit(play, figure)->traits & ~ea_kit(play, other)->traits & BOMBS;
}

/* EA-MELEE-5: what a figure of one unit has over a figure of another, who fights for `enemy`. */
static int figure_bonus(const Play *play, int figure, int other, int enemy) {
    const Params *params = ea_params(play);
    const Kit *kit = ea_kit(play, figure);
    int bonus = 0;
    if (kit->grade < ea_kit(play, other)->grade) bonus += params->better_class_bonus;
    if (kit->role == ROLE_CAVALRY && ea_kit(play, enemy)->role != ROLE_CAVALRY &&
        !in_cover(play, enemy))
        bonus += params->mounted_bonus;
    if (outbombs(play, figure, other)) bonus += params->bomb_melee_bonus;
    if (kit->traits & FEROCIOUS) bonus += params->ferocious_bonus;           /* EA-OPT-2 */
    if (kit->role == ROLE_CHARACTER) bonus += params->character_melee_bonus; /* EA-LEAD-4 */
    return bonus;
}

int ea_melee_bonus(const Play *play, int unit, int enemy, bool defending_first_round) {
    return unit_bonus(play, unit, defending_first_round) + figure_bonus(play, unit, enemy, enemy);
}

/* The attached Leader or Character after `after` (NONE to begin and at the end). */
static int next_hero(const Play *play, int unit, int after) {
    do after = after == NONE ? ea_troop(play, unit)->companion : ea_troop(play, after)->next;
    while (after != NONE && !kit_is_leader(ea_kit(play, after)) &&
           ea_kit(play, after)->role != ROLE_CHARACTER);
    return after;
}

static int count_heroes(const Play *play, int unit) {
    int count = 0;
    for (int hero = next_hero(play, unit, NONE); hero != NONE; hero = next_hero(play, unit, hero))
        count++;
    return count;
}

static void engage_all(const Play *play, Fighter *side) {
    side->engaged = play->units[side->unit].strength;
}

/* EA-MELEE-2: every attacker with the movement to reach does, spread over as many defenders as
 * they can touch. Returns how many that is. Other defenders shift in if they are near enough. */
static int engage(Play *play, Fighter *attack, Fighter *defence, Dist spare) {
    const Figure *attackers = ea_figures(play, attack->unit);
    const Spot *defenders = ea_spots(play, defence->unit);
    int defending = play->units[defence->unit].strength;
    Dist gaps[MOST_FIGURES];
    ea_figure_gaps(play, attack->unit, defence->unit, gaps);
    Dist reach = DIST_NEVER;
    for (int i = 0; i < play->units[attack->unit].strength; i++) reach = int_min(reach, gaps[i]);
    reach = int_max(reach, 0) + spare + TOUCH;
    attack->engaged = attack->lances = 0;
    for (int i = 0; i < play->units[attack->unit].strength; i++) {
        attack->engaged += gaps[i] <= reach;
        attack->lances += gaps[i] <= reach && attackers[i].traits & LANCE;
    }
    ea_figure_gaps(play, defence->unit, attack->unit, gaps);
    int contacted = 0;
    for (int i = 0; i < defending; i++) contacted += gaps[i] <= reach;
    /* With too few attackers to touch them all, the farthest are left. */
    for (; contacted > attack->engaged; contacted--) {
        int last = NONE;
        for (int i = 0; i < defending; i++) {
            if (gaps[i] <= reach && (last == NONE || gaps[i] >= gaps[last])) last = i;
        }
        gaps[last] = DIST_NEVER;
    }
    defence->engaged = 0;
    for (int i = 0; i < defending; i++) {
        bool fights = gaps[i] <= reach;
        for (int j = 0; j < defending && !fights; j++)
            fights =
                gaps[j] <= reach && point_within(spot_point(defenders[i]), spot_point(defenders[j]),
                                                 ea_params(play)->consolidation);
        defence->engaged += fights;
    }
    RULE(play, EA_MELEE_2, attack->unit,
         "brings %d into contact with %d of %s, and %d more shift in", attack->engaged, contacted,
         unit_name(play, defence->unit), defence->engaged - contacted);
    return contacted;
}

/* EA-MELEE-3: a side's bonus in one of `combats`, with its `count` figures shared evenly. */
static int numbers_bonus(const Params *params, int count, int combats, int combat) {
    int extra = count / combats - 1 + (combat >= combats - count % combats);
    return params->outnumber_bonus * (params->melee ? extra : int_min(extra, 1));
}

/* EA-MELEE-5: one round of opposed rolls. Attached C1 individuals lead the first combats. */
static void fight_round(Play *play, Fighter *sides, int round, bool walled) {
    const Params *params = ea_params(play);
    int counts[2], shared[2], plain[2], heroes[2];
    for (int s = 0; s < 2; s++) {
        counts[s] = sides[s].engaged + count_heroes(play, sides[s].unit);
        shared[s] = unit_bonus(play, sides[s].unit, s == 1 && round == 1);
        plain[s] = figure_bonus(play, sides[s].unit, sides[1 - s].unit, sides[1 - s].unit);
        heroes[s] = next_hero(play, sides[s].unit, NONE);
        sides[s].losses = 0;
        if (ea_leadership(play, sides[s].unit) > 0) play_use(play, EA_LEAD_2);
        if (outbombs(play, sides[s].unit, sides[1 - s].unit)) play_use(play, EA_BOMB_1);
        if (ea_kit(play, sides[s].unit)->traits & FEROCIOUS) play_use(play, EA_OPT_2);
    }
    int combats = int_min(counts[0], counts[1]);
    if (walled) {
        counts[0] = counts[1] = combats = int_min(combats, params->building_openings);
        RULE(play, EA_MELEE_4, sides[0].unit, "fights one to one at %d doors and windows", combats);
    }
    if (counts[0] != counts[1]) play_use(play, EA_MELEE_3);
    play_use(play, EA_MELEE_5);
    int lances = round == 1 ? sides[0].lances : 0;
    for (int combat = 0; combat < combats; combat++) {
        int leads[2], bonus[2], totals[2];
        bool heroic = heroes[0] != NONE || heroes[1] != NONE;
        for (int s = 0; s < 2; s++) {
            leads[s] = heroes[s] == NONE ? sides[s].unit : heroes[s];
            if (heroes[s] != NONE) heroes[s] = next_hero(play, sides[s].unit, heroes[s]);
        }
        for (int s = 0; s < 2; s++) {
            bonus[s] = shared[s] +
                       (heroic ? figure_bonus(play, leads[s], leads[1 - s], sides[1 - s].unit)
                               : plain[s]) +
                       numbers_bonus(params, counts[s], combats, combat);
            if (s == 0 && leads[s] == sides[s].unit && lances-- > 0)
                bonus[s] += params->lance_bonus;
            totals[s] = play_d6(play) + bonus[s];
        }
        for (int s = 0; s < 2; s++) {
            if (totals[s] < totals[1 - s] && ea_kit(play, leads[s])->traits & LUCKY &&
                ea_luck_spend(play, leads[s], false))
                totals[s] = play_d6(play) + bonus[s];
        }
        sides[0].losses += totals[0] < totals[1];
        sides[1].losses += totals[1] < totals[0];
        LOG(play, EA_MELEE_5, leads[0], "scores %d (%+d) in round %d against %d (%+d) by %s",
            totals[0], bonus[0], round, totals[1], bonus[1], unit_name(play, leads[1]));
    }
}

static bool still_fighting(const Play *play, int unit) {
    return unit_on_board(play, unit) && !ea_troop(play, unit)->routing;
}

/* EA-MELEE-6 */
static void count_the_cost(Play *play, const Fighter *sides) {
    for (int s = 0; s < 2; s++) {
        int enemy = sides[1 - s].unit;
        ea_figures_kill(play, sides[s].unit, sides[s].losses, play->units[enemy].at, enemy,
                        EA_MELEE_5);
    }
    for (int s = 0; s < 2; s++) {
        if (sides[s].losses <= sides[1 - s].losses || !unit_on_board(play, sides[s].unit)) continue;
        ea_morale_owe(play, sides[s].unit, false);
        RULE(play, EA_MELEE_6, sides[s].unit, "loses the round, with %d fallen to %d",
             sides[s].losses, sides[1 - s].losses);
    }
    ea_morale_settle(play, sides[0].unit);
}

static void retire(Play *play, int unit, int from_unit) {
    Point from = play->units[unit].at;
    Dist distance = ea_params(play)->retirement;
    Walker walker = {play->game->board, &ea_charts(play)->slow[ea_mover(play, unit)], NULL, 0};
    Walk walk;
    table_walk_straight(&walker, from, point_toward(from, play->units[from_unit].at, -distance),
                        distance, &walk);
    ea_walk_settle(play, unit, &walk);
    ea_formation_move(play, unit, walk.end, play->units[unit].facing);
    LOG_PATH(play, EA_MELEE_6, unit, walk.points, walk.count, "retires to %s",
             game_point(play->game, walk.end).text);
}

/* EA-MELEE-7 */
static void assault_vehicle(Play *play, int attacker, int vehicle) {
    const Kit *kit = ea_kit(play, vehicle);
    bool armoured =
        kit_armoured(kit, ea_face_struck(play, vehicle, play->units[attacker].at, SHOT_BULLET));
    RULE(play, EA_MELEE_7, attacker, "swarms over %s", unit_name(play, vehicle));
    ea_vehicle_damage(play, vehicle, armoured ? -ea_params(play)->assault_armour_penalty : 0,
                      attacker);
    ea_morale_settle(play, attacker);
}

void ea_melee(Play *play, int attacker, int defender, Dist spare) {
    const Params *params = ea_params(play);
    play->state->measures[MEASURE_MELEES]++;
    if (kit_is_vehicle(ea_kit(play, defender))) {
        assault_vehicle(play, attacker, defender);
        return;
    }
    Fighter sides[2] = {{.unit = attacker, .lances = ea_figures_with(play, attacker, LANCE)},
                        {.unit = defender}};
    engage_all(play, &sides[0]);
    engage_all(play, &sides[1]);
    int contacted = int_min(sides[0].engaged, sides[1].engaged);
    if (params->melee && ea_troop(play, defender)->building == NONE)
        contacted = engage(play, &sides[0], &sides[1], spare);
    if (sides[0].lances) play_use(play, EA_OPT_3);
    if (ea_troop(play, defender)->routing) {
        RULE(play, EA_MELEE_7, attacker, "cuts down %d routers", contacted);
        ea_figures_kill(play, defender, contacted, play->units[attacker].at, attacker, EA_MELEE_7);
        ea_morale_settle(play, attacker);
        if (unit_on_board(play, defender)) ea_morale_flee(play, defender, attacker);
        return;
    }
    bool walled = ea_walled_in(play, defender);
    for (int round = 1; round <= params->melee_rounds; round++) {
        fight_round(play, sides, round, walled);
        count_the_cost(play, sides);
        if (!still_fighting(play, attacker) || !still_fighting(play, defender)) return;
        if (sides[1].losses > sides[0].losses) walled = false; /* EA-MELEE-4 */
        engage_all(play, &sides[0]);
        engage_all(play, &sides[1]);
    }
    retire(play, attacker, defender);
}

void ea_charge(Play *play, int unit, int target) {
    LOG(play, NONE, unit, "charges %s", unit_name(play, target));
    if (ea_charge_needs_test(play, unit) &&
        !ea_morale_test(play, unit, -ea_params(play)->contact_test_penalty, EA_MELEE_1,
                        "to close")) {
        RULE(play, EA_MELEE_7, unit, "will not charge");
        return;
    }
    Approach approach = ea_approach_measure(play, unit, target, 0);
    Dist spare = ea_approach_make(play, unit, &approach);
    if (spare != NONE && unit_on_board(play, target)) ea_melee(play, unit, target, spare);
}

/* EA-OPT-4: it must touch a building that the enemy holds. */
int ea_breachable(const Play *play, int unit) {
    if (!ea_figures_with(play, unit, ENGINEER)) return NONE;
    const Side *enemies = &play->game->sides[side_other(unit_side(play, unit))];
    for (int enemy = enemies->first; enemy < enemies->end; enemy++) {
        if (unit_on_board(play, enemy) && ea_walled_in(play, enemy) &&
            ea_approach_measure(play, unit, enemy, BASE).length == 0)
            return enemy;
    }
    return NONE;
}

void ea_breach(Play *play, int unit, int garrison) {
    int need = ea_params(play)->breach_roll;
    bool breached = play_d6(play) >= need;
    ea_breaches(play)[ea_troop(play, garrison)->building] |= breached;
    RULE(play, EA_OPT_4, unit, "needs %d+ to Breach the building that %s holds, and %s", need,
         unit_name(play, garrison), breached ? "does" : "fails");
}
