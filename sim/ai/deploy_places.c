/* Where to set a unit up on a table: a few places are drawn, rated and put to its side. */
#include "sim/ai/deploy.h"
#include "sim/ai/survey.h"
#include "sim/core/near_lanes.h"
#include "sim/core/unit.h"

enum {
    PLACES = 4,
    FIXED_PLACES = 6, /* for a unit that will have to stay there */
    TRIES = 16,       /* after which it will stand close to a friend */
    LAST_TRY = 400,
    COVER_REACH = 8 * INCH,
};

LANES_INLINE Point random_point(const Board *board, const Zone *zone, Rng *whim) {
    if (!zone->is_box) return board->space->pick(board, zone, whim);
    uint64_t bits = rng_next(whim);
    uint64_t width = (uint32_t)(zone->high.x - zone->low.x + 1);
    uint64_t depth = (uint32_t)(zone->high.y - zone->low.y + 1);
    return point_add(zone->low, (Point){(Dist)((bits >> 32) * width >> 32),
                                        (Dist)((bits & UINT32_MAX) * depth >> 32)});
}

/* The nearest point of the best cover near by that lies in the zone, or else `at`. */
static Point sheltered(const Game *game, const Zone *zone, Point at) {
    for (int level = COVER_HEAVY, had = table_cover(game, at); level > had; level--) {
        Point found;
        if (game->cover[level] & game->board->present &&
            table_nearest(game->board, at, game->cover[level], INCH, COVER_REACH, &found) &&
            zone_contains(game->board, zone, found))
            return found;
    }
    return at;
}

LANES_INLINE bool is_crowded(const Play *play, int side, Point at) {
    const UnitMask *principals = &play->game->principals;
    Places place = places_of(at);
    unsigned close = 0;
    for (const MaskPart *part = principals->parts[side]; part != principals->end[side]; part++) {
        const Blips *blips = play->blips[side] + part->blips;
        Ints near = floats_below(blips_dist2(blips, false, place),
                                 floats_of(DEPLOY_SPACING * DEPLOY_SPACING));
        close |= lanes_bits(near) & part->bits;
    }
    return close != 0;
}

bool deploy_is_crowded(const Play *play, int side, Point at) { return is_crowded(play, side, at); }

/* Random places in the zone, and in the `part` of it that the plan names while that may be had.
 * Every other one is moved into any cover near by. */
static void draw_places(const Play *play, int unit, const Zone *zone, const Zone *part, Rng *whim,
                        Options *options) {
    const Game *game = play->game;
    const UnitInfo *info = &game->units[unit];
    int wanted = info->ability.pace == 0 ? FIXED_PLACES : PLACES;
    options->count = 0;
    for (int tries = 0; options->count < wanted && tries < (options->count > 0 ? TRIES : LAST_TRY);
         tries++) {
        if (tries == LAST_TRY / 2) part = zone;
        Point at = random_point(game->board, part, whim);
        if (tries % 2 == 1) at = sheltered(game, part, at);
        if ((tries < TRIES && is_crowded(play, info->side, at)) ||
            (part != zone && !zone_contains(game->board, zone, at)))
            continue;
        if (mobility_cost(&game->mobilities[info->ability.mobility],
                          table_terrain_at(game->board, at)) != COST_BARRED)
            options_add(options, 0, NONE, at);
    }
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
    Ints x = ints_of(options->at[0].to.x);
    Ints y = ints_of(options->at[0].to.y);
    for (int i = 1; i < options->count; i++) {
        x = ints_put(x, i, options->at[i].to.x);
        y = ints_put(y, i, options->at[i].to.y);
    }
    Places places = {floats_from(x), floats_from(y)};
    Floats reach = floats_from(ints_of(info->reach));
    for (int k = 0; k < 2; k++) {
        Point watched = table_clamp(game->board, k ? approach : goal);
        unsigned commanding =
            lanes_bits(floats_at_most(places_dist2(places_of(watched), places), reach * reach));
        if (commanding)
            commanding &=
                lines_seen(game->board->table, &game->sight, watched, x, y, options->count);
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
    const Zone *part = planned == NONE ? zone : &game->zones[planned];
    Options options;
    draw_places(play, unit, zone, part, &whim, &options);
    if (options.count < 2) return options.count > 0 ? options.at[0].to : zone->centre;
    Survey survey;
    survey_open(&survey, play, unit, part->centre);
    survey.friend = NONE;
    survey_rate_each(&survey, 0, options.at, options.count);
    for (Option *option = options.at; option < options.at + options.count; option++) {
        option->feature[FEATURE_COVER] *= 3;
        if (info->ability.pace == 0) option->feature[FEATURE_PROGRESS] = 0;
    }
    weigh_fields_of_fire(&survey, &options);
    return play_ask(play, &decision, &options, &whim)->to;
}
