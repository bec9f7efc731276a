/* What hits do: casualties, blasts and damage to vehicles. */
#include "rules/east-ablaze/rules.h"
#include "sim/core/near.h"

static void count_loss(Play *play, int unit) {
    const Kit *kit = ea_kit(play, unit);
    play->state->measures[MEASURE_VEHICLES_LOST] += kit_is_vehicle(kit);
    play->state->measures[MEASURE_LEADERS_LOST] += kit_is_leader(kit);
    ea_troop(play, unit)->watching = false;
}

void ea_unit_lose(Play *play, int unit, int by, int clause) {
    int host = ea_host(play, unit);
    ea_evacuate(play, unit, false, by);
    count_loss(play, unit);
    unit_destroy(play, unit, by, clause);
    if (host != NONE) ea_company_review(play, host);
}

void ea_figure_kill(Play *play, int unit, int figure, int by, int clause) {
    Figure *figures = ea_figures(play, unit);
    int last = play->units[unit].strength - 1;
    Figure fallen = figures[figure];
    figures[figure] = figures[last];
    figures[last] = fallen;
    Spot *spots = ea_spots(play, unit);
    spots[figure] = spots[last];
    ea_troop(play, unit)->formed = (int16_t)last;
    ea_morale_owe(play, unit, true);
    int host = ea_host(play, unit);
    if (last == 0) {
        ea_evacuate(play, unit, false, by);
        count_loss(play, unit);
    }
    unit_hurt(play, unit, 1, by, clause);
    if (host != NONE) ea_company_review(play, host);
}

int ea_figure_exposed(const Play *play, int unit, Point from) {
    const Figure *figures = ea_figures(play, unit);
    int best = ea_figure_nearest(play, unit, from);
    if (!figures[best].specialist) return best;
    int64_t least = INT64_MAX;
    for (int i = 0, count = play->units[unit].strength; i < count; i++) {
        if (figures[i].specialist) continue;
        int64_t distance = point_dist2(from, ea_figure_at(play, unit, i));
        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

/* EA-LEAD-3: the individual, if any, who takes the hits once a unit's figures are gone. The
 * cheapest goes first. */
static int next_in_line(const Play *play, int unit, Point at) {
    int best = NONE;
    const Side *side = &play->game->sides[unit_side(play, unit)];
    for (int other = side->first; other < side->end; other++) {
        if (!unit_on_board(play, other) || !kit_can_attach(ea_kit(play, other))) continue;
        if (!point_equal(play->units[other].at, at)) continue;
        if (best == NONE || unit_worth(play, other) < unit_worth(play, best)) best = other;
    }
    return best;
}

/* Who takes the next hit meant for a unit: NONE when no one is left. */
static int victim_of(Play *play, int unit) {
    if (unit_on_board(play, unit)) return unit;
    int victim = next_in_line(play, unit, play->units[unit].at);
    if (victim != NONE) play_use(play, EA_LEAD_3);
    return victim;
}

void ea_figures_kill(Play *play, int unit, int count, Point from, int by, int clause) {
    while (count-- > 0) {
        int victim = victim_of(play, unit);
        if (victim == NONE) return;
        ea_figure_kill(play, victim, ea_figure_exposed(play, victim, from), by, clause);
    }
}

/* EA-SNIPE-1: the dearest attached individual, or else a specialist. */
static void pick_victim(Play *play, int *victim, int *figure) {
    int host = *victim;
    for (EACH_COMPANION(play, host, rider)) {
        if (*victim == host || unit_worth(play, rider) > unit_worth(play, *victim)) *victim = rider;
    }
    if (*victim != host) *figure = 0;
    const Figure *figures = ea_figures(play, *victim);
    const Weapon *weapons = ea_charts(play)->weapons;
    for (int i = 0; i < play->units[*victim].strength; i++) {
        const Figure *best = &figures[*figure];
        if (figures[i].specialist &&
            (!best->specialist || weapons[figures[i].weapon].dice > weapons[best->weapon].dice))
            *figure = i;
    }
    play_use(play, EA_SNIPE_1);
}

/* EA-FIRE-7 */
static void bullet_lands(Play *play, int unit, const Shooter *shooter, const Line *line,
                         int victim) {
    const Params *params = ea_params(play);
    const Weapon *weapon = shooter->weapon;
    bool picks = weapon->sniping == SNIPING_FULL || (weapon->sniping && !params->jingals);
    /* Where all stand on the same ground, who is struck matters only if he dies. */
    int figure = picks || ea_troop(play, victim)->straddles
                     ? ea_figure_exposed(play, victim, shooter->at)
                     : NONE;
    int ground = ea_figures(play, victim)[int_max(figure, 0)].ground;
    if (picks) pick_victim(play, &victim, &figure);
    if (weapon->shot != SHOT_FLAME) {
        int cover = ea_cover_from(params, ea_kit(play, victim), ground, line->range > weapon->near);
        int need = ea_save_need(params, cover);
        bool saved = ea_lucky_roll(play, victim, need);
        RULE(play, EA_FIRE_7, victim, "%s on %d+ %s", saved ? "saves" : "fails to save", need,
             cover == COVER_HEAVY   ? "in hard cover"
             : cover == COVER_LIGHT ? "in light cover"
                                    : "in the open");
        if (saved) return;
    }
    if (figure == NONE) figure = ea_figure_exposed(play, victim, shooter->at);
    ea_figure_kill(play, victim, figure, unit, EA_FIRE_7);
}

void ea_hits_land(Play *play, int unit, const Shooter *shooter, const Line *line, int hits) {
    const Params *params = ea_params(play);
    const Weapon *weapon = shooter->weapon;
    bool vehicle = kit_is_vehicle(ea_kit(play, line->target));
    while (hits-- > 0) {
        int victim = vehicle ? line->target : victim_of(play, line->target);
        if (victim == NONE || !unit_on_board(play, victim)) return;
        Point at = play->units[victim].at;
        if (vehicle) {
            ea_vehicle_hit(play, victim,
                           &(Strike){unit, shooter->at, weapon->shot, weapon->radius, 0});
        } else if (weapon->radius) {
            /* EA-WPN-3 */
            int figure = ea_figure_exposed(play, victim, shooter->at);
            at = ea_figure_at(play, victim, figure);
            ea_figure_kill(play, victim, figure, unit, EA_WPN_3);
        } else {
            bullet_lands(play, unit, shooter, line, victim);
        }
        if (weapon->radius == 0) continue;
        ea_blast(play, &(Blast){{at, weapon->radius},
                                unit,
                                NONE,
                                params->blast_save,
                                params->hard_cover_blast_save,
                                false,
                                EA_WPN_3});
    }
}

static void blast_figures(Play *play, const Blast *blast, int unit, int by) {
    const Figure *figures = ea_figures(play, unit);
    const Spot *spots = ea_spots(play, unit);
    Point centre = point_sub(blast->disc.centre, ea_troop(play, unit)->formed_at);
    for (int i = play->units[unit].strength; i-- > 0;) {
        if (!point_within(spot_point(spots[i]), centre, blast->disc.radius + BASE / 2)) continue;
        int need = figures[i].ground == COVER_HEAVY ? blast->hard_cover_save : blast->save;
        bool saved = ea_lucky_roll(play, unit, need);
        LOG(play, blast->clause, unit, "%s on %d+ under the blast",
            saved ? "saves" : "fails to save", need);
        if (!saved) ea_figure_kill(play, unit, i, by, blast->clause);
    }
}

/* A blast covers every base that it touches, friend or foe. Those whom it throws out of a vehicle
 * or leaves without their unit are not caught by it again. */
void ea_blast(Play *play, const Blast *blast) {
    play_use(play, blast->clause);
    Nearby nearby;
    units_near(play, NONE,
               (Disc){blast->disc.centre, blast->disc.radius + ea_charts(play)->widest + HULL},
               &nearby);
    for (int i = 0; i < nearby.count; i++) {
        int unit = nearby.units[i];
        Dist reach = blast->disc.radius + ea_troop(play, unit)->spread + HULL;
        if (unit == blast->spared || !unit_on_board(play, unit) ||
            !point_within(play->units[unit].at, blast->disc.centre, reach))
            continue;
        bool friendly = blast->by != NONE && unit_side(play, blast->by) == unit_side(play, unit);
        int by = friendly ? NONE : blast->by;
        if (!kit_is_vehicle(ea_kit(play, unit))) {
            blast_figures(play, blast, unit, by);
        } else if (blast->hits_vehicles) {
            ea_vehicle_hit(play, unit,
                           &(Strike){by, blast->disc.centre, SHOT_LOBBED, blast->disc.radius, 0});
        }
    }
}

int ea_damage_modifier(const Params *params, const Kit *vehicle, Face face, int shot, Dist radius) {
    int modifier = (radius >= params->heavy_blast_radius) + (radius > params->heavy_blast_radius);
    if (radius == 0) modifier = 0;
    if (shot == SHOT_BULLET)
        modifier -= params->bullet_damage_penalty;
    else if (!kit_armoured(vehicle, face))
        modifier += params->unarmoured_damage_bonus;
    /* EA-OPT-6 */
    if (vehicle->traits & PRE_1918) modifier += params->early_vehicle_damage;
    if (vehicle->traits & THICK_FRONT && face == FACE_FRONT) modifier -= params->invulnerable_front;
    return modifier;
}

void ea_vehicle_hit(Play *play, int vehicle, const Strike *strike) {
    static const char *const faces[] = {"front", "side or rear", "top"};
    const Kit *kit = ea_kit(play, vehicle);
    Face face = ea_face_struck(play, vehicle, strike->from, strike->shot);
    RULE(play, EA_VEH_4, vehicle, "is struck on its %s %s",
         kit_armoured(kit, face) ? "armoured" : "unarmoured", faces[face]);
    if (kit->traits & (PRE_1918 | THICK_FRONT)) play_use(play, EA_OPT_6);
    int modifier = ea_damage_modifier(ea_params(play), kit, face, strike->shot, strike->radius);
    ea_vehicle_damage(play, vehicle, modifier + strike->bonus, strike->by);
}

/* EA-VEH-5, EA-VEH-6 */
void ea_vehicle_damage(Play *play, int vehicle, int modifier, int by) {
    const Params *params = ea_params(play);
    Troop *troop = ea_troop(play, vehicle);
    int roll = play_d6(play) + modifier;
    const char *result = "no harm";
    bool wrecked = false;
    if (roll >= params->damage_to_destroy) {
        wrecked = troop->spare_hulls == 0;
        result = wrecked ? "destroyed" : "holed, but it stays afloat";
        if (!wrecked) play_use(play, EA_VEH_6);
        troop->spare_hulls -= !wrecked;
    } else if (roll >= params->damage_to_immobilise) {
        result = "immobilised";
        troop->immobile = true;
    } else if (roll >= params->damage_to_kill) {
        troop->crew--;
        ea_morale_owe(play, vehicle, true);
        result = troop->crew ? "a crewman is killed" : "its last crewman is killed";
    } else if (roll >= params->damage_to_shake) {
        result = "the crew must test morale";
        ea_morale_owe(play, vehicle, false);
    }
    RULE(play, EA_VEH_5, vehicle, "rolls %d for damage (%+d): %s", roll, modifier, result);
    if (wrecked) ea_evacuate(play, vehicle, true, by);
    if (wrecked || troop->crew == 0) ea_unit_lose(play, vehicle, by, wrecked ? EA_VEH_5 : EA_VEH_6);
}
