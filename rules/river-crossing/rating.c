/* What a unit's places are worth. The survey rates them all together; this corrects it for the way
 * over the river, the unit's errand, the shot that it has in hand, and melee. */
#include "rules/river-crossing/ai.h"

enum {
    EXPOSED_WITHIN = 24 * INCH, /* of the enemy, a Suppressed unit in the open is in danger */
    MELEE_SWING = 250, /* thousandths of a unit: what losing a melee costs beside its dead */
};

static void rate_melee(const Outlook *o, int target, Option *option) {
    const Play *play = o->play;
    const Ability *theirs = &play->game->units[target].ability;
    const Ability *ours = &play->game->units[o->unit].ability;
    int strength = play->units[o->unit].strength;
    int against = play->units[target].strength;
    int dealt =
        int_min(strength * rc_odds(rc_melee_need(play, o->unit, true), D10), against * SURE);
    int taken =
        int_min(against * rc_odds(rc_melee_need(play, target, false), D10), strength * SURE);
    int32_t damage = int_scale(theirs->worth, dealt, theirs->strength * SURE);
    int32_t loss = int_scale(ours->worth, taken, ours->strength * SURE);
    int wins = int_clamp(SURE * 2 / 5 + (dealt - taken) / 5, 0, SURE);
    damage += int_scale(unit_worth(play, target) - damage, wins * MELEE_SWING / SURE, SURE);
    loss += int_scale(o->survey.worth - loss, (SURE - wins) * MELEE_SWING / SURE, SURE);
    /* Its own dead are certain, as the enemy's are: they are no mere risk. */
    option->feature[FEATURE_DAMAGE] = damage - loss;
}

static __attribute__((noinline)) void rate_charge(const Outlook *o, int target, Option *option) {
    const Play *play = o->play;
    const RcParams *params = rc_params(play);
    const RcProfile *profile = rc_profile(play, target);
    option->target = (int16_t)target;
    if (!rc_is_vehicle(profile)) {
        rate_melee(o, target, option);
        return;
    }
    int dares = profile->armour > 0 ? rc_odds(rc_nerve_need(play, o->unit), D10) : SURE;
    int share = rc_expect_damage(params, params->assault_penetration, profile->armour);
    option->feature[FEATURE_DAMAGE] =
        int_scale(unit_worth(play, target), dares * share / SURE, SURE);
}

static void rate_move(const Outlook *o, const Pending *pending, Option *option) {
    const Play *play = o->play;
    const Intent *intent = &o->survey.intent;
    int32_t *feature = option->feature;
    if (o->errand > 0) {
        Dist left = o->steered ? pending->cost : rc_outlook_cost(o, option->to);
        feature[FEATURE_SUPPORT] =
            int_scale(int_clamp(intent->cost - left, -intent->pace, 2 * intent->pace), o->errand,
                      int_max(intent->pace, INCH));
    }
    if (o->shot) {
        /* A weapon that must stand to fire has less to gain from ground than from a target. */
        if (!rc_can_fire(play, o->unit, MOVED)) feature[FEATURE_PROGRESS] /= 4;
        if (point_within(option->to, o->shot->course.aim, rc_post(play, o->unit)->reach))
            feature[FEATURE_DAMAGE] = int_max(feature[FEATURE_DAMAGE], rc_shot_worth(o->shot));
    }
    if (feature[FEATURE_DAMAGE])
        feature[FEATURE_DAMAGE] = feature[FEATURE_DAMAGE] * pending->fire / PERCENT;
}

/* As the survey would, for a unit that has no one in mind: only the ground counts. */
static inline void rate_ground(const Outlook *o, int cover, Option *option) {
    const uint8_t *exposure = o->play->game->units[o->unit].ability.exposure;
    if (cover != COVER_NONE)
        option->feature[FEATURE_COVER] = o->survey.worth * (PERCENT - exposure[cover]) / SURE;
    if (!o->steered) intent_rate(o->play, &o->survey.intent, option->to, option);
}

void rc_rate_places(const Outlook *o, int first) {
    const Intent *intent = &o->survey.intent;
    Option *options = o->options->at;
    Option *stay = &options[0];
    int end = o->options->count;
    bool surveyed = o->survey.contact_count > 0 || o->survey.friend != NONE;
    if (surveyed) {
        /* Where it stands is rated with the rest, in the room after them. */
        options[end].to = stay->to;
        survey_rate_each(&o->survey, PERCENT, options + first, end + 1 - first);
        memcpy(stay->feature, options[end].feature, sizeof stay->feature);
        stay->feature[FEATURE_DAMAGE] = stay->feature[FEATURE_SUPPORT] = 0;
    } else {
        rate_ground(o, o->play->units[o->unit].cover, stay);
    }
    for (int i = first; i < end; i++) {
        const Pending *pending = &o->pending[i];
        if (!surveyed) rate_ground(o, table_cover(o->play->game, options[i].to), &options[i]);
        if (o->steered) intent_rate_cost(intent, int_max(pending->cost, o->floor), &options[i]);
        if (pending->target == NONE)
            rate_move(o, pending, &options[i]);
        else
            rate_charge(o, pending->target, &options[i]);
    }
    if (o->steered) intent_rate_cost(intent, intent->cost, stay);
    /* One that cannot answer fire had better be in cover, or farther off. */
    if (o->troop->morale == SUPPRESSED && o->troop->cover == COVER_NONE &&
        o->clearance < EXPOSED_WITHIN)
        stay->feature[FEATURE_RISK] = o->survey.worth / 4;
    for (int i = 1; i < first; i++) {
#pragma GCC unroll 8
        for (int f = 0; f < FEATURE_COUNT; f++) options[i].feature[f] += options[0].feature[f];
    }
}
