/* The enemies and friends that matter to a unit. */
#include "sim/ai/survey.h"

#include "sim/ai/matchup_lanes.h"
#include "sim/core/unit.h"

/* An enemy's pull falls off as if it were this much farther away. */
enum { STANDOFF = 12 * INCH };

/* Thousandths of a whole unit's fire that this one has left. */
static int firepower(const Unit *unit, const UnitInfo *info) {
    return 10 * unit->vigour * unit->strength / info->ability.strength;
}

/* In each lane, the two highest ranks that have come its way; 0 is none. A third is passed over,
 * however high. */
typedef struct Leaders {
    Ints first, second;
} Leaders;

LANES_INLINE void leaders_add(Leaders *leaders, Ints ranks) {
    leaders->second = ints_max(leaders->second, ints_min(leaders->first, ranks));
    leaders->first = ints_max(leaders->first, ranks);
}

LANES_INLINE int32_t leaders_take(Leaders *leaders) {
    Ints most = ints_most(leaders->first);
    Ints taken = ints_equal(most, leaders->first);
    leaders->first = ints_pick(taken, leaders->second, leaders->first);
    leaders->second &= ~taken;
    return most[0];
}

/* Returns how many enemies could be in action with it after a move. */
LANES_INLINE int pick_contacts(Survey *survey, const UnitInfo *me, Places from) {
    const Play *play = survey->play;
    int side = side_other(me->side);
    const Side *enemy = &play->game->sides[side];
    const Matchup *matchup = me->matchups;
    Leaders heaviest = {0};
    Ints least = ints_of(INT32_MAX);
    Ints slots = lanes_index();
    int engaged = 0;
    for (const Blips *blips = play->blips[side], *end = play->blips[side + 1]; blips < end;
         blips++, matchup++, slots += LANES) {
        Floats squared = blips_dist2(blips, true, from);
        Ints near = floats_at_most(squared, floats_load(matchup->reach2));
        least = ints_min(least, ranks_of(squared, slots));
        if (!lanes_bits(near)) continue;
        engaged += __builtin_popcount(lanes_bits(near));
        Floats distance = floats_sqrt(squared);
        Floats stake = at_stake(&matchup->dealt, distance) + at_stake(&matchup->taken, distance);
        leaders_add(&heaviest,
                    near & ranks_of((stake + 1000) / (distance + (float)STANDOFF), slots));
    }
    int nearest = ranks_nearest(least, enemy, (float)DIST_NEVER);
    int most = play->game->contacts;
    int count = 0;
    int place = NONE;
    for (int32_t rank; count < most && (rank = leaders_take(&heaviest)) != 0; count++) {
        survey->contacts[count].unit = enemy->first + rank_slot(rank);
        if (survey->contacts[count].unit == nearest) place = count;
    }
    if (nearest != NONE && place == NONE) {
        place = int_min(count, most - 1);
        count = place + 1;
        survey->contacts[place].unit = nearest;
    }
    survey->contact_count = count;
    survey->nearest = place;
    return engaged;
}

static void describe_contacts(Survey *survey, const UnitInfo *me) {
    const Game *game = survey->play->game;
    const Unit *units = survey->play->units;
    const Harm *dealt = &game->harms[me->kind * game->kind_count];
    const Harm *taken = &game->harms[me->kind];
    Point from = survey->from;
    uint32_t power = (uint32_t)firepower(&units[survey->unit], me);
    float best = 0;
    survey->prey = NONE;
    for (int i = 0, count = survey->contact_count; i < count; i++) {
        Contact *contact = &survey->contacts[i];
        const Unit *unit = &units[contact->unit];
        const UnitInfo *info = &game->units[contact->unit];
        const Harm *harm = &dealt[info->kind];
        Dist distance = point_dist(unit->at, from);
        uint32_t deal = (uint32_t)info->ability.worth * power / 1000;
        if (!harm->ignores_cover)
            deal = (uint32_t)((uint64_t)deal * info->ability.exposure[unit->cover] * unit->stance /
                              10000);
        contact->at = unit->at;
        contact->distance = distance;
        contact->dealt = harm;
        contact->taken = &taken[info->kind * game->kind_count];
        contact->left = unit->worth;
        contact->take = (int32_t)((uint32_t)(me->ability.worth * firepower(unit, info)) / 1000);
        contact->deal = (int32_t)deal;
        float appeal = (float)(deal * (uint32_t)harm->share[1]) / (float)(distance + STANDOFF);
        if (appeal <= best) continue;
        best = appeal;
        survey->prey = i;
    }
}

/* Finds the nearest friend, and returns how many are near enough to draw fire too. */
LANES_INLINE int look_for_friends(Survey *survey, int side, Places from) {
    const Play *play = survey->play;
    const Side *own = &play->game->sides[side];
    Ints self = ints_of(survey->unit - own->first);
    Ints least = ints_of(INT32_MAX);
    Ints slots = lanes_index();
    int count = 0;
    for (const Blips *blips = play->blips[side]; blips < play->blips[side + 1];
         blips++, slots += LANES) {
        Floats squared = floats_pick(ints_equal(slots, self), floats_of(BLIP_AWAY),
                                     blips_dist2(blips, false, from));
        least = ints_min(least, ranks_of(squared, slots));
        count += __builtin_popcount(lanes_bits(
            floats_at_most(squared, floats_of((float)SURVEY_SUPPORTED * SURVEY_SUPPORTED))));
    }
    survey->friend = ranks_nearest(least, own, SURVEY_SUPPORTED);
    return count;
}

void survey_open(Survey *survey, const Play *play, int unit, Point from) {
    const UnitInfo *me = &play->game->units[unit];
    survey->play = play;
    survey->unit = unit;
    survey->from = from;
    survey->spread = 0;
    survey->worth = unit_worth(play, unit);
    intent_open(&survey->intent, play, unit, from);
    Places place = places_of(from);
    int engaged = pick_contacts(survey, me, place);
    int friends = look_for_friends(survey, me->side, place);
    describe_contacts(survey, me);
    survey->crowd =
        200 * int_max(engaged, play->game->contacts) / (play->game->contacts * (2 + friends));
    Intent *intent = &survey->intent;
    if (intent->aim == AIM_FIGHT && !intent->sweeping && survey->prey != NONE &&
        play->units[unit].goal == NONE) {
        const Contact *prey = &survey->contacts[survey->prey];
        intent->toward = prey->at;
        intent->beyond = -int_max(prey->dealt->range[0], prey->dealt->least + INCH);
        intent_measure(play, intent, from);
    }
}
