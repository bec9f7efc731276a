/* Indirect fire: a guessed range, and a burst where it lands. */
#include "fire.h"

static int shots_in_a_row(const Play *play, int unit, int target) {
    const CfTroop *troop = cf_troop(play, unit);
    return troop->ranged_target == target && point_equal(troop->ranged_at, play->units[target].at)
               ? troop->ranged
               : 0;
}

/* CF-IND-2 */
Dist cf_guess_error(const Play *play, int unit, int target) {
    const CfParams *p = cf_params(play->game);
    Dist error =
        point_dist(play->units[unit].at, play->units[target].at) * p->guess_error_percent / 100;
    for (int shot = shots_in_a_row(play, unit, target); shot > 0 && error > 0; shot--)
        error = error * p->ranging_percent / 100;
    return error;
}

/* CF-IND-4. A disc is more than half covered when the square of the distance between centres is
 * under r * r - v * v / 3, to within 2% of its area. */
static bool burst_on_vehicle(Play *play, int by, int unit, Disc burst) {
    const CfParams *p = cf_params(play->game);
    int64_t size = p->vehicle_size / 2;
    int64_t distance = point_dist2(play->units[unit].at, burst.centre);
    if (distance >= (burst.radius + size) * (burst.radius + size)) return false;
    bool covered = (int64_t)burst.radius * burst.radius * 2 > size * size &&
                   distance < (int64_t)burst.radius * burst.radius - size * size / 3;
    cf_column_break(play, unit);
    RULE(play, CF_IND_4, unit, "is %s than half under the burst", covered ? "more" : "less");
    if (covered)
        cf_wreck(play, unit, by, CF_IND_4);
    else
        cf_hit_vehicle(
            play, unit,
            cf_unit(play->game, unit)->armour == CF_SOFT ? p->soft_cards : p->armour_cards, by);
    return true;
}

/* CF-IND-4: a stand whose centre is under the burst dies. */
static bool burst_on_stands(Play *play, int by, int unit, Disc burst) {
    int caught = 0;
    for (unsigned set = cf_stands_within(play, unit, burst); set; set &= set - 1, caught++)
        cf_troop(play, unit)->figures[__builtin_ctz(set)] = 0;
    if (caught == 0) return false;
    RULE(play, CF_IND_4, unit, "has %d stand%s under the burst", caught, caught == 1 ? "" : "s");
    cf_settle_losses(play, unit, by, CF_IND_4);
    return true;
}

/* Friends are not spared. Returns whether `target` was touched. */
static bool burst(Play *play, int by, int target, Disc disc) {
    bool touched = false;
    Nearby nearby;
    cf_units_about(play, disc, &nearby);
    for (int i = 0; i < nearby.count; i++) {
        int u = nearby.units[i];
        if (!unit_on_board(play, u)) continue;
        bool hit = cf_unit(play->game, u)->vehicle ? burst_on_vehicle(play, by, u, disc)
                                                   : burst_on_stands(play, by, u, disc);
        touched |= hit && u == target;
    }
    return touched;
}

bool cf_shell(Play *play, int unit, int target, int shells) {
    CfTroop *troop = cf_troop(play, unit);
    CfWeapon weapon = cf_unit(play->game, unit)->weapon;
    Point from = play->units[unit].at;
    Dist error = cf_guess_error(play, unit, target);
    int earlier = shots_in_a_row(play, unit, target);
    troop->ranged = (uint8_t)int_min(earlier + 1, MAX_TURNS);
    troop->ranged_target = (int16_t)target;
    troop->ranged_at = play->units[target].at;

    if (play->game->units[unit].attendant != NONE)
        play_deed(play, play->game->units[unit].attendant);

    /* Every marker is placed before the first shell lands. */
    int stands[CF_MOST_STANDS];
    int count = cf_stands_present(play, target, stands);
    Point marks[CF_MOST_STANDS];
    for (int i = 0; i < shells; i++)
        marks[i] = count ? cf_stand_at(play, target, stands[i % count]) : play->units[target].at;
    bool hit = false;
    for (int i = 0; i < shells; i++) {
        Dist range = point_dist(from, marks[i]);
        Dist guess = int_max(range + int_scale(error, dice_normal(&play->dice), 1000), 0);
        Disc disc = {point_toward(from, marks[i], guess),
                     cf_charts(play->game)->shells[weapon].radius};
        play_use(play, CF_IND_1);
        play_use(play, CF_IND_2);
        play_use(play, CF_IND_3);
        LOG_FIRE(play, CF_IND_1, unit, disc.centre,
                 "shells %s with its %s%s: calls %.1f\" for a true %.1f\"", unit_name(play, target),
                 cf_weapon_name(weapon), earlier ? ", ranging in" : "", dist_inches(guess),
                 dist_inches(range));
        hit |= burst(play, unit, target, disc);
    }
    return hit;
}
