/* The enemies that a unit has in mind as it weighs its places: the nearest, and its best target. */
#include "rules/river-crossing/ai.h"

enum {
    CONTACTS = 2,
    CROWD = 80, /* percent of its contacts' fire that a unit expects to draw */
};

/* Thousandths of a whole unit's fire that this one has left. */
static int64_t firepower(const Play *play, int unit) {
    return play->units[unit].vigour * rc_troop(play, unit)->lure.left / PERCENT;
}

static inline void add_contact(Outlook *o, int enemy, Dist distance) {
    const Play *play = o->play;
    const Game *game = play->game;
    const Lure *theirs = &rc_troop(play, enemy)->lure;
    const Harm *dealt = &game->harms[o->troop->lure.kind * game->kind_count + theirs->kind];
    if (dealt->range[HARM_BANDS - 1] > 0) o->survey.prey = o->survey.contact_count;
    o->survey.contacts[o->survey.contact_count++] = (Contact){
        .unit = enemy,
        .at = play->units[enemy].at,
        .distance = distance,
        .dealt = dealt,
        .taken = &game->harms[theirs->kind * game->kind_count + o->troop->lure.kind],
        .deal = (int32_t)(theirs->worth * firepower(play, o->unit) / SURE),
        .take = (int32_t)(game->units[o->unit].ability.worth * firepower(play, enemy) / SURE),
        .left = unit_worth(play, enemy)};
}

/* Whether no enemy would change its course. */
static bool is_set(const Outlook *o) {
    const Troop *troop = o->troop;
    return troop->medium == AFLOAT || troop->medium == SWIMMING || troop->job != NONE ||
           troop->morale == SUPPRESSED || o->profile->smoke_only ||
           (o->profile->class == CLASS_GUN &&
            unit_side(o->play, o->unit) == rc_charts(o->play)->attacker);
}

/* One with no ground to take needs the whole survey, to choose its prey. Its places are rated by
 * the weightiest few, who stand for the rest. */
static void look_for_prey(Outlook *o) {
    Survey *survey = &o->survey;
    survey_open(survey, o->play, o->unit, o->play->units[o->unit].at);
    survey->crowd += survey->crowd * int_max(survey->contact_count - CONTACTS, 0) / 4;
    survey->contact_count = int_min(survey->contact_count, CONTACTS);
}

void rc_look(Outlook *o, int nearest) {
    const Play *play = o->play;
    const Unit *unit = &play->units[o->unit];
    Survey *survey = &o->survey;
    bool set = is_set(o);
    if (!set && unit->goal == NONE) {
        look_for_prey(o);
        return;
    }
    survey->play = play;
    survey->unit = o->unit;
    survey->from = unit->at;
    survey->worth = unit->worth;
    survey->contact_count = 0;
    survey->crowd = CROWD;
    survey->spread = 0;
    survey->nearest = survey->prey = survey->friend = NONE;
    intent_open(&survey->intent, play, o->unit, unit->at);
    if (set ||
        o->clearance > rc_post(play, o->unit)->reach + play->game->units[o->unit].ability.pace)
        return;
    survey->nearest = 0;
    add_contact(o, nearest, o->clearance);
}

void rc_mind_target(Outlook *o) {
    const Survey *survey = &o->survey;
    int target = o->shot->target;
    if (survey->contact_count == 1 && target != NONE && target != survey->contacts[0].unit)
        add_contact(o, target, point_dist(survey->from, o->shot->course.aim));
}
