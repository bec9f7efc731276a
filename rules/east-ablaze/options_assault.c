/* Charges and bomb attacks that a unit might make. */
#include "rules/east-ablaze/tactics.h"

enum {
    LONG_ODDS = 250,       /* of reaching an enemy: at less, a run is not worth trying */
    BAD_ODDS_PERCENT = 80, /* of its own losses in a melee: nor is one that would kill fewer */
    SHOCK_PERCENT = 170, /* of the casualties in a melee that it should win, for the extra tests */
};

/* The chance that the dice carry a unit so far `beyond` the end of a run. The ground is looked at
 * only if the run would be worth trying in good going. */
static int approach_chance(const Play *play, int unit, Approach *approach, Dist beyond) {
    int chance = stride_chance(ea_stride(play, unit, false), approach->length + beyond);
    if (chance == 0 || (chance < LONG_ODDS && !ea_thorough(play, unit))) return 0;
    ea_approach_trace(play, unit, approach);
    if (approach->barred) return 0;
    return approach->slow ? stride_chance(ea_stride(play, unit, true), approach->length + beyond)
                          : chance;
}

/* A melee is a trade: half of its own losses come off the damage, and all count as risk. */
static bool plan_charge(const Survey *survey, int target, Assault *assault) {
    const Play *play = survey->play;
    int unit = survey->unit;
    if (!ea_can_charge(play, unit, target)) return false;
    int32_t losses[2];
    ea_melee_losses(play, unit, target, losses);
    if (losses[1] * HUNDREDTHS < losses[0] * BAD_ODDS_PERCENT && !ea_thorough(play, unit))
        return false;
    Approach approach = ea_approach_measure(play, unit, target, 0);
    int chance = approach_chance(play, unit, &approach, BASE);
    if (chance == 0) return false;

    if (approach.length > ea_params(play)->woods_visibility &&
        !ea_sees_past_units(play, unit, target, survey->from, approach.mark))
        return false;
    if (ea_charge_needs_test(play, unit))
        chance = by_chance(
            chance, chance_of(ea_morale_need(play, unit, -ea_params(play)->contact_test_penalty)));
    int32_t own = by_chance(ea_losses_worth(play, unit, losses[0]), chance);
    int32_t damage = by_chance(ea_losses_worth(play, target, losses[1]), chance);
    if (losses[1] > losses[0]) damage = percent_of(damage, SHOCK_PERCENT);
    *assault = (Assault){ACT_CHARGE, target, approach.stop, damage - own / 2, own};
    return true;
}

static bool plan_bombing(const Survey *survey, int target, Assault *assault) {
    const Play *play = survey->play;
    int unit = survey->unit;
    if (!ea_can_bomb(play, unit, target, false)) return false;
    Approach approach = ea_approach_measure(play, unit, target, ea_params(play)->bomb_range);
    bool moved = approach.length > 0;
    int chance = !moved                                  ? CERTAIN
                 : ea_can_bomb(play, unit, target, true) ? approach_chance(play, unit, &approach, 0)
                                                         : 0;
    if (chance == 0) return false;
    int32_t losses = ea_bomb_losses(play, unit, target, moved);
    if (ea_params(play)->bombs && (!moved || ea_can_combine(play, unit))) {
        Prospect others = {approach.stop, play->units[target].at, .moved = moved};
        int share = ea_params(play)->carriers_per_thrower;
        losses += ea_fire_losses(play, unit, target, &others) * (share - 1) / share;
    }
    int32_t damage = by_chance(ea_losses_worth(play, target, losses), chance);
    *assault = (Assault){ACT_BOMB, target, approach.stop, damage, 0};
    return true;
}

int ea_list_assaults(const Survey *survey, Assault assaults[MOST_ASSAULTS]) {
    const Play *play = survey->play;
    int unit = survey->unit;
    if (ea_kit(play, unit)->role > ROLE_CAVALRY) return 0;
    /* Beyond a good roll, it would only be a slow way of advancing. */
    Stride stride = ea_stride(play, unit, false);
    Dist reach = stride_mean(stride) + stride.dice * INCH + 2 * BASE;
    if (ea_kit(play, unit)->traits & BOMBS) reach += ea_params(play)->bomb_range;
    if (survey->nearest == NONE || survey->contacts[survey->nearest].distance > reach) return 0;
    int tried = 0;
    int count = 0;
    for (const Contact *enemy = survey->contacts;
         enemy < survey->contacts + survey->contact_count && tried < MOST_ASSAULTS / 2; enemy++) {
        if (enemy->distance > reach) continue;
        tried++;
        count += plan_charge(survey, enemy->unit, &assaults[count]);
        if (ea_kit(play, unit)->traits & BOMBS)
            count += plan_bombing(survey, enemy->unit, &assaults[count]);
    }
    return count;
}
