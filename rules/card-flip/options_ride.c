/* Getting into a transport, and staying in it. */
#include "choosing.h"

enum { RIDE_WORTH = 150 };

/* A ride is worth it when the goal is far, or out of a gun's reach, and nobody is shooting. */
void cf_offer_mounting(CfChoosing *c) {
    const Play *play = c->play;
    const Game *game = play->game;
    const Survey *survey = &c->survey;
    const Spots *spots = &c->spots;
    bool worthwhile =
        survey->intent.cost > (c->info->move ? 4 * c->info->move : game->units[c->unit].reach) &&
        spots->feature[FEATURE_RISK][FAN_HERE] + spots->feature[FEATURE_PROSPECT][FAN_HERE] == 0;
    if (!worthwhile && play_is_scripted(play, unit_side(play, c->unit))) return;
    Nearby nearby;
    units_near_among(play, unit_side(play, c->unit), &cf_charts(game)->transports,
                     (Disc){survey->from, c->ground.allowance + CF_CONTACT}, &nearby);
    for (int i = 0; i < nearby.count; i++) {
        int u = nearby.units[i];
        if (play->units[u].riders > 0 || cf_troop(play, u)->immobile) continue;
        Point at = play->units[u].at;
        Walk walk;
        table_walk_straight(&c->ground.walker, survey->from, at, c->ground.allowance, &walk);
        if (!point_within(walk.end, at, CF_CONTACT) || walk.touched & cf_charts(game)->river)
            continue;
        Option *option = options_add_spot(c->options, CF_MOUNT, spots, FAN_HERE);
        option->target = (int16_t)u;
        option->to = at;
        option->feature[FEATURE_DAMAGE] = option->feature[FEATURE_PROSPECT] =
            option->feature[FEATURE_COVER] = 0;
        option->feature[FEATURE_SUPPORT] = worthwhile && !cf_troop(play, u)->stalled
                                               ? 4 * RIDE_WORTH + survey->intent.stake / 2
                                               : -WORTH;
        return;
    }
}

/* Staying aboard risks the whole unit on the transport's luck, for the ground that it will cover.
 */
void cf_offer_riding_on(CfChoosing *c) {
    const Play *play = c->play;
    const Game *game = play->game;
    const Survey *survey = &c->survey;
    int carrier = play->units[c->unit].carrier;
    const CfTroop *truck = cf_troop(play, carrier);
    Option *option = options_add(c->options, CF_STAND, NONE, survey->from);
    int danger = 0;
    for (const Contact *contact = survey->contacts;
         contact < survey->contacts + survey->contact_count; contact++) {
        const Harm *harm = game_harm(game, contact->unit, carrier);
        int share = harm_share(
            harm,
            int_max(contact->distance - game->units[contact->unit].ability.pace / 2, harm->least));
        if (share > 0 && table_sees(game->board, &game->sight, survey->from, contact->at))
            danger += share;
    }
    option->feature[FEATURE_RISK] = survey->worth * int_min(danger, 1000) / 1000;
    bool going = !truck->immobile && !truck->forced && !truck->stalled &&
                 survey->intent.moves_left > 0 && survey->intent.cost > c->info->move;
    if (c->info->role == CF_GUN && survey->intent.aim == AIM_EXIT && !truck->immobile) {
        option->feature[FEATURE_OBJECTIVE] = survey->intent.stake;
    } else if (c->info->role == CF_GUN) {
        option->feature[FEATURE_PROGRESS] =
            going && survey->intent.cost > game->units[c->unit].reach / 2 ? RIDE_WORTH
                                                                          : -RIDE_WORTH;
    } else {
        intent_rate_cost(
            &survey->intent,
            going ? int_max(survey->intent.cost - cf_unit(game, carrier)->move * 2 / 3, INCH)
                  : survey->intent.cost + INCH,
            option);
    }
}
