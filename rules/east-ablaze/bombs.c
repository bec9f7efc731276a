/* Bomb attacks. */
#include "rules/east-ablaze/rules.h"

enum { HALF_ROUNDS_UP = 4 };

/* EA-BOMB-2, EA-BOMB-6 */
bool ea_can_bomb(const Play *play, int unit, int target, bool moving) {
    const Params *params = ea_params(play);
    const Kit *kit = ea_kit(play, unit);
    if (!(kit->traits & BOMBS) || kit->grade > params->bombing_class) return false;
    if (!unit_on_board(play, unit) || !unit_on_board(play, target)) return false;
    if (params->bombs_only_against_vehicles && !kit_is_vehicle(ea_kit(play, target))) return false;
    if (params->bombs && play->units[unit].strength * 2 < params->carriers_per_thrower)
        return false;
    if (!moving) return true;
    return (params->bombs || ea_can_combine(play, unit)) && ea_can_move(play, unit) &&
           !ea_markers_reach(play, unit, params->markers_to_halt);
}

/* EA-BOMB-3 */
static int count_throwers(Play *play, int unit) {
    int carriers = play->units[unit].strength;
    int share = ea_params(play)->carriers_per_thrower;
    if (!ea_params(play)->bombs) return carriers;
    int over = 2 * (carriers % share);
    int throwers =
        carriers / share + (over > share || (over == share && play_d6(play) >= HALF_ROUNDS_UP));
    RULE(play, EA_BOMB_3, unit, "picks %d of its %d figures to throw", throwers, carriers);
    return throwers;
}

/* EA-BOMB-5, EA-BOMB-7 */
static void throw_bombs(Play *play, int unit, int target, int throwers, bool moved) {
    const Params *params = ea_params(play);
    Point from = play->units[unit].at;
    int need = params->bomb_to_hit + (moved ? params->bomb_moved_penalty : 0);
    int engineers = ea_figures_with(play, unit, ENGINEER);
    bool vehicle = kit_is_vehicle(ea_kit(play, target));
    play_use(play, EA_BOMB_7);
    for (int i = 0; i < throwers && unit_on_board(play, target); i++) {
        bool hit = ea_lucky_roll(play, unit, need);
        LOG_FIRE(play, EA_BOMB_5, unit, play->units[target].at,
                 "throws a bomb at %s: needs %d+%s and %s", unit_name(play, target), need,
                 moved ? " after moving" : "", hit ? "hits" : "misses");
        if (!hit) continue;
        Point at = play->units[target].at;
        if (vehicle) {
            int bonus = i < engineers ? params->engineer_damage_bonus : 0; /* EA-OPT-4 */
            ea_vehicle_hit(play, target,
                           &(Strike){unit, from, SHOT_LOBBED, params->bomb_radius, bonus});
        } else {
            int figure = ea_figure_exposed(play, target, from);
            at = ea_figure_at(play, target, figure);
            ea_figure_kill(play, target, figure, unit, EA_BOMB_5);
        }
        ea_blast(play, &(Blast){{at, params->bomb_radius},
                                unit,
                                unit,
                                params->bomb_save,
                                params->bomb_save,
                                false,
                                EA_BOMB_5});
    }
}

void ea_bomb_attack(Play *play, int unit, int target) {
    const Params *params = ea_params(play);
    Approach approach = ea_approach_measure(play, unit, target, params->bomb_range);
    bool moved = approach.length > 0;
    if (moved && ea_approach_make(play, unit, &approach) == NONE) return;
    if (!ea_can_bomb(play, unit, target, false)) return;
    RULE(play, EA_BOMB_2, unit, "makes a bomb attack on %s", unit_name(play, target));
    if (params->bombs_only_against_vehicles) play_use(play, EA_BOMB_6);
    play->state->measures[MEASURE_BOMB_ATTACKS]++;
    int throwers = count_throwers(play, unit);
    if (throwers < play->units[unit].strength && (!moved || ea_can_combine(play, unit))) {
        int aim = ea_chooses_freely(play, unit) ? target : NONE;
        ea_fire(play, unit, &(FireOrder){.target = aim, .moved = moved, .throwers = throwers});
    }
    if (unit_on_board(play, unit) && unit_on_board(play, target) && throwers > 0) {
        int penalty = ea_kit(play, target)->traits & ARMOUR ? params->bomb_armour_penalty : 0;
        if (!params->bombs || ea_morale_test(play, unit, -penalty, EA_BOMB_4, "to throw"))
            throw_bombs(play, unit, target, throwers, moved);
    }
    ea_attack_end(play, unit);
    ea_watch_answer(play, unit);
}
