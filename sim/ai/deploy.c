#include "sim/ai/deploy.h"

#include "sim/ai/survey.h"
#include "sim/core/near.h"
#include "sim/core/unit.h"

enum {
    PLACES = 4,
    FIXED_PLACES = 6, /* for a unit that will have to stay there */
    TRIES = 16,       /* after which it will stand close to a friend */
    LAST_TRY = 400,
    SPACING = 3 * INCH,
    COVER_REACH = 8 * INCH,
};

int deploy_facing(const Play *play, int unit, Point at) {
    const Game *game = play->game;
    const UnitInfo *info = &game->units[unit];
    return info->facing != NONE ? info->facing
                                : point_bearing(at, intent_enemy_ground(game, info->side));
}

/* A random point of the zone, or of the part that the plan names; with `sheltered`, moved into any
 * cover near by. False if that is not in both. */
static bool draw_place(const Game *game, const Zone *zone, const Zone *part, bool sheltered,
                       Rng *whim, Point *at) {
    *at = game->board->space->pick(game->board, part, whim);
    for (int level = COVER_HEAVY, had = sheltered ? table_cover(game, *at) : level; level > had;
         level--) {
        Point found;
        if (!(game->cover[level] & game->board->present) ||
            !table_nearest(game->board, *at, game->cover[level], INCH, COVER_REACH, &found) ||
            !zone_contains(game->board, part, found))
            continue;
        *at = found;
        break;
    }
    return part == zone || zone_contains(game->board, zone, *at);
}

/* Before the enemy shows, a place is worth the ground that it commands: the goal, and the way
 * there. */
static void weigh_fields_of_fire(const Survey *survey, Options *options) {
    const Game *game = survey->play->game;
    const UnitInfo *info = &game->units[survey->unit];
    Point goal = survey->intent.toward;
    Point enemy = intent_enemy_ground(game, info->side);
    Point approach = point_toward(goal, enemy, int_min(point_dist(goal, enemy), info->reach / 2));
    int32_t worth = survey->worth / (info->ability.pace == 0 ? 2 : 8);
    Point places[FIXED_PLACES];
    for (int i = 0; i < options->count; i++) places[i] = options->at[i].to;
    for (int k = 0; k < 2; k++) {
        Point watched = k ? approach : goal;
        uint32_t commanding = 0;
        for (int i = 0; i < options->count; i++)
            commanding |= (uint32_t)point_within(places[i], watched, info->reach) << i;
        if (commanding)
            commanding &=
                table_sees_each(game->board, &game->sight, watched, places, options->count);
        for (; commanding; commanding &= commanding - 1)
            options->at[__builtin_ctz(commanding)].feature[FEATURE_PROSPECT] += worth;
    }
}

Point deploy_choose(Play *play, int unit, const Zone *zone) {
    const Game *game = play->game;
    const UnitInfo *info = &game->units[unit];
    Decision decision = {DECISION_DEPLOY, info->side, unit, 0};
    Rng whim = play_whim(play, &decision);
    int planned = intent_deploy_zone(play, unit);
    Survey survey;
    survey_open(&survey, play, unit, planned == NONE ? zone->centre : game->zones[planned].centre);
    survey.friend = NONE;
    int places = info->ability.pace == 0 ? FIXED_PLACES : PLACES;
    const Zone *within = planned == NONE ? zone : &game->zones[planned];
    Crowd friends;
    crowd_gather(play, unit, &game->principals, zone_bound(within, SPACING), &friends);
    Options options;
    options.count = 0;
    for (int tries = 0; options.count < places && tries < (options.count > 0 ? TRIES : LAST_TRY);
         tries++) {
        Point at;
        const Zone *part = planned != NONE && tries < LAST_TRY / 2 ? &game->zones[planned] : zone;
        if (!draw_place(game, zone, part, tries % 2 == 1, &whim, &at) ||
            (tries < TRIES && crowd_find(&friends, at, SPACING) != NONE))
            continue;
        if (mobility_cost(&game->mobilities[info->ability.mobility],
                          table_terrain_at(game->board, at)) == COST_BARRED)
            continue;
        options_add(&options, 0, NONE, at);
    }
    survey_rate_each(&survey, 0, options.at, options.count);
    for (Option *option = options.at; option < options.at + options.count; option++) {
        option->feature[FEATURE_COVER] *= 3;
        if (info->ability.pace == 0) option->feature[FEATURE_PROGRESS] = 0;
    }
    weigh_fields_of_fire(&survey, &options);
    return options.count > 0 ? play_ask(play, &decision, &options, &whim)->to : zone->centre;
}

void deploy_unit(Play *play, int unit) {
    const UnitInfo *info = &play->game->units[unit];
    Point at =
        info->zone == NONE ? info->at : deploy_choose(play, unit, &play->game->zones[info->zone]);
    unit_place(play, unit, at, deploy_facing(play, unit, at));
    LOG(play, NONE, unit, "%s at %s", play->state->turn == 0 ? "deploys" : "arrives",
        game_point(play->game, at).text);
}

void deploy_side(Play *play, int side) {
    const Side *own = &play->game->sides[side];
    for (int u = own->first; u < own->end; u++) {
        const UnitInfo *info = &play->game->units[u];
        if (info->placement == PLACE_DEPLOY && play->units[u].status == UNIT_WAITING &&
            !info->ability.off_board)
            deploy_unit(play, u);
    }
}
