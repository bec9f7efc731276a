/* The enemies that matter to a unit, and what a place is worth to it. */
#include "sim/ai/survey.h"

#include "sim/ai/shortlist.h"
#include "sim/core/near.h"
#include "sim/core/unit.h"

enum {
    CLOSE_ORDER = 3 * INCH, /* nearer than this to a friend is a crowd */
    SUPPORTED = 15 * INCH,  /* farther than this from any is alone */
    COHESION_WORTH = 20,
};

int table_cover(const Game *game, Point at) {
    TerrainMask ground =
        table_terrain_among(game->board, at, game->cover[COVER_LIGHT] | game->cover[COVER_HEAVY]);
    return ground & game->cover[COVER_HEAVY] ? COVER_HEAVY : ground ? COVER_LIGHT : COVER_NONE;
}

/* Thousandths of a whole unit's fire that this one has left. */
static int firepower(const Unit *unit, const UnitInfo *info) {
    return 10 * unit->vigour * unit->strength / info->ability.strength;
}

/* The share at whatever range a move of `stride` can bring about. */
static int share_after(const Harm *harm, Dist distance, Dist stride) {
    return harm_share(harm, int_max(distance - stride, harm->least));
}

/* Returns how many enemies could be in action with it after a move. */
static int pick_contacts(Survey *survey) {
    const Play *play = survey->play;
    const Game *game = play->game;
    const UnitInfo *me = &game->units[survey->unit];
    const Side *enemy = &game->sides[side_other(me->side)];
    const Harm *dealt = &game->harms[me->kind * game->kind_count];
    const Harm *taken = &game->harms[me->kind];
    Dist pace = me->ability.pace;
    Shortlist heaviest;
    heaviest.most = SURVEY_CONTACTS;
    heaviest.count = 0;
    int engaged = 0;
    int nearest = NONE;
    int64_t least = INT64_MAX;
    for (int e = enemy->first; e < enemy->end; e++) {
        const Unit *unit = &play->units[e];
        if (unit->status != UNIT_ON_BOARD || !unit->known) continue;
        const UnitInfo *info = &game->units[e];
        int64_t squared = point_dist2(unit->at, survey->from);
        if (squared < least) {
            least = squared;
            nearest = e;
        }
        int64_t reach = int_max(me->reach, info->reach) + pace;
        if (squared > reach * reach) continue;
        Dist distance = int_sqrt(squared);
        int32_t weight = share_after(&dealt[info->kind], distance, pace / 2) * info->ability.worth +
                         share_after(&taken[info->kind * game->kind_count], distance, pace / 2) *
                             me->ability.worth / 2 +
                         1000;
        weight /= distance / INCH + 12;
        engaged++;
        shortlist_add(&heaviest, e, weight);
    }
    survey->contact_count = heaviest.count;
    for (int i = 0; i < heaviest.count; i++) {
        survey->contacts[i].unit = heaviest.units[i];
        if (heaviest.units[i] == nearest) survey->nearest = i;
    }
    if (nearest != NONE && survey->nearest == NONE) {
        survey->nearest = int_min(survey->contact_count, SURVEY_CONTACTS - 1);
        survey->contact_count = survey->nearest + 1;
        survey->contacts[survey->nearest].unit = nearest;
    }
    return engaged;
}

static void describe_contacts(Survey *survey) {
    const Play *play = survey->play;
    const Game *game = play->game;
    const UnitInfo *me = &game->units[survey->unit];
    int power = firepower(&play->units[survey->unit], me);
    int32_t best = 0;
    for (int i = 0; i < survey->contact_count; i++) {
        Contact *contact = &survey->contacts[i];
        const Unit *unit = &play->units[contact->unit];
        const UnitInfo *info = &game->units[contact->unit];
        contact->at = unit->at;
        contact->distance = point_dist(unit->at, survey->from);
        contact->dealt = game_harm(game, survey->unit, contact->unit);
        contact->taken = game_harm(game, contact->unit, survey->unit);
        contact->left = unit_worth(play, contact->unit);
        contact->take = me->ability.worth * firepower(unit, info) / 1000;
        contact->deal = info->ability.worth * power / 1000;
        if (contact->dealt->range[HARM_BANDS - 1] == 0) continue;
        if (!contact->dealt->ignores_cover)
            contact->deal =
                contact->deal * info->ability.exposure[table_cover(game, unit->at)] / 100;
        int32_t appeal = contact->deal * contact->dealt->share[1] / (contact->distance / INCH + 12);
        if (appeal <= best) continue;
        best = appeal;
        survey->prey = i;
    }
}

/* Finds the nearest friend, and returns how many are near enough to draw fire too. */
static int look_for_friends(Survey *survey) {
    const Play *play = survey->play;
    Nearby nearby;
    units_near(play, unit_side(play, survey->unit), (Disc){survey->from, SUPPORTED}, &nearby);
    int64_t least = INT64_MAX;
    for (int i = 0; i < nearby.count; i++) {
        int u = nearby.units[i];
        int64_t squared = point_dist2(play->units[u].at, survey->from);
        if (squared >= least || u == survey->unit) continue;
        least = squared;
        survey->friend = u;
    }
    return int_max(nearby.count - unit_on_board(play, survey->unit), 0);
}

void survey_open(Survey *survey, const Play *play, int unit, Point from) {
    survey->play = play;
    survey->unit = unit;
    survey->from = from;
    survey->worth = unit_worth(play, unit);
    survey->contact_count = 0;
    survey->nearest = survey->prey = survey->friend = NONE;
    survey->intent = intent_of(play, unit, from);
    int engaged = pick_contacts(survey);
    describe_contacts(survey);
    int friends = look_for_friends(survey);
    survey->crowd = 100 * int_max(engaged, SURVEY_CONTACTS) / SURVEY_CONTACTS * 2 / (2 + friends);
    Intent *intent = &survey->intent;
    if (intent->aim == AIM_FIGHT && !intent->sweeping && survey->prey != NONE &&
        play->units[unit].goal == NONE) {
        const Contact *prey = &survey->contacts[survey->prey];
        intent->toward = prey->at;
        intent->beyond = -int_max(prey->dealt->range[0], prey->dealt->least + INCH);
        intent_measure(play, intent, from);
    }
}

int32_t survey_cohesion(const Survey *survey, Point at) {
    if (survey->friend == NONE) return 0;
    Point friend = survey->play->units[survey->friend].at;
    return point_within(at, friend, CLOSE_ORDER) || !point_within(at, friend, SUPPORTED)
               ? -COHESION_WORTH
               : 0;
}

void survey_rate(const Survey *survey, int fire, Option *option) {
    const Game *game = survey->play->game;
    Point at = option->to;
    int exposure = game->units[survey->unit].ability.exposure[table_cover(game, at)];
    int32_t best = 0;
    int64_t risk = 0;
    option->target = NONE;
    for (const Contact *contact = survey->contacts;
         contact < survey->contacts + survey->contact_count; contact++) {
        Dist distance = point_dist(at, contact->at);
        int32_t dealt =
            int_min(harm_share(contact->dealt, distance) * contact->deal / 1000, contact->left);
        int32_t taken = harm_share(contact->taken, distance) * contact->take / 1000;
        if (dealt <= best && taken == 0) continue;
        if (!table_sees(game->board, &game->sight, at, contact->at)) {
            dealt = contact->dealt->needs_no_sight ? dealt : 0;
            taken = contact->taken->needs_no_sight ? taken / 2 : 0;
        }
        risk += taken * (contact->taken->ignores_cover ? 100 : exposure);
        if (dealt <= best) continue;
        best = dealt;
        option->target = (int16_t)contact->unit;
    }
    /* With no turn to follow, only this one's fire and the ground count. */
    bool final = survey->play->state->turn >= survey->play->state->last_turn;
    risk = risk * survey->crowd / (final ? 20000 : 10000);
    option->feature[FEATURE_DAMAGE] = best * fire / 100;
    option->feature[FEATURE_PROSPECT] = final ? 0 : best;
    option->feature[FEATURE_RISK] = (int32_t)(risk < survey->worth ? risk : survey->worth);
    option->feature[FEATURE_COVER] = survey->worth * (100 - exposure) / 1000;
    option->feature[FEATURE_COHESION] = survey_cohesion(survey, at);
    intent_rate(survey->play, &survey->intent, at, option);
}

Option *survey_offer(const Survey *survey, Options *options, int kind, const Move *move, int fire) {
    Option *option = options_add(options, kind, NONE, move->end);
    option->course = move->course;
    survey_rate(survey, fire, option);
    return option;
}
