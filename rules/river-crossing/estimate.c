/* What fire is expected to do, in thousandths. */
#include "rules/river-crossing/ai.h"

/* Shares of a unit that stand for being made to test its nerve, for losing its boat in midstream,
 * and for losing a weapon or its tracks. */
enum { FRIGHT = 60, DUCKING = 800, CRIPPLING = 400 };

int rc_expect_hit(const RcParams *params, const RcWeapon *weapon, int need) {
    int hit = rc_odds(need, D10);
    if (!weapon->shell) return hit;
    int near = int_min(params->blast_radius / INCH, params->scatter_die);
    return hit + (SURE - hit) * near / params->scatter_die;
}

static int destroy_odds(const RcParams *params, int penetration, int armour) {
    return rc_odds(params->destroyed_from + armour - penetration, D10);
}

int rc_expect_damage(const RcParams *params, int penetration, int armour) {
    int destroyed = destroy_odds(params, penetration, armour);
    int harmed = rc_odds(params->weapon_lost_from + armour - penetration, D10);
    return destroyed + int_max(harmed - destroyed, 0) * CRIPPLING / SURE + FRIGHT;
}

int rc_expect_share(const Game *game, const Arm *arm, int need, int target, Medium medium) {
    const RcParams *params = game->params;
    const RcProfile *profile = game->units[target].profile;
    const RcWeapon *weapon = arm->weapon;
    bool heavy = rc_is_heavy_weapon(weapon);
    int hits = arm->dice * rc_expect_hit(params, weapon, need);
    /* The hits that roll for damage. */
    int blows = heavy ? hits : arm->dice * SURE / D10;
    if (rc_is_vehicle(profile)) {
        if (!heavy && profile->armour > 0) return 0;
        return int_scale(blows, rc_expect_damage(params, weapon->penetration, profile->armour),
                         SURE);
    }
    if ((heavy && medium == AFLOAT) || (weapon->shell && medium == ON_BRIDGE))
        hits = hits * (params->passenger_die + 1) / 2;
    else if (weapon->shell)
        hits = hits * (params->blast_die + 1) / 2;
    int kills = int_scale(hits, rc_odds(params->kill_on, D6), SURE);
    int share = kills / profile->figures + int_min(kills, SURE) * FRIGHT / SURE;
    if (medium != AFLOAT) return share;
    int sinks = destroy_odds(params, weapon->penetration, params->boat_armour);
    return share + int_scale(blows, sinks * DUCKING / SURE, SURE);
}

static Dist range_of(const UnitInfo *info, const RcWeapon *weapon) {
    return info->attendant != NONE ? int_max(weapon->range, weapon->observed_range) : weapon->range;
}

Harm rc_harm(const Game *game, int attacker, int target) {
    const RcParams *params = game->params;
    const RcCharts *charts = game->charts;
    const UnitInfo *info = &game->units[attacker];
    const RcProfile *profile = info->profile;
    const Arms *arms = rc_whole_arms(game, attacker);
    int need = charts->hit[profile->grade == GRADE_RANDOM ? REGULAR : profile->grade];
    Dist reach[COUNT_OF(arms->at)];
    Dist shortest = DIST_NEVER;
    Harm harm = {.least = DIST_NEVER, .range = {DIST_NEVER}};
    for (int i = 0; i < arms->count; i++) {
        const RcWeapon *weapon = arms->at[i].weapon;
        Dist margin = weapon->shell ? params->blast_radius : 0;
        bool harms =
            !profile->smoke_only && rc_expect_share(game, &arms->at[i], need, target, ON_LAND);
        reach[i] = harms ? range_of(info, weapon) - margin : 0;
        if (reach[i] <= 0) continue;
        harm.least =
            int_min(harm.least, weapon->least_range > 0 ? weapon->least_range + margin : 0);
        harm.range[0] = int_min(harm.range[0], int_min(range_of(info, weapon) / 2, reach[i]));
        harm.range[2] = int_max(harm.range[2], reach[i]);
        shortest = int_min(shortest, reach[i]);
    }
    if (harm.range[2] == 0) return (Harm){0};
    harm.range[1] = shortest;
    for (int band = 0; band < HARM_BANDS; band++) {
        int share = 0;
        for (int i = 0; i < arms->count; i++) {
            if (harm.range[band] > reach[i]) continue;
            bool far = 2 * harm.range[band] > range_of(info, arms->at[i].weapon);
            share += rc_expect_share(game, &arms->at[i],
                                     int_min(need + far * params->long_range_penalty, D10), target,
                                     ON_LAND);
        }
        harm.share[band] = (int16_t)int_min(share, SURE);
    }
    return harm;
}
