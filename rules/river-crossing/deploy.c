/* Where a unit is put on the table, at the set-up or as it arrives. */
#include "sim/ai/deploy.h"
#include "rules/river-crossing/ai.h"

/* How far from the best spot a player looks for a place. */
enum { BUILDER_SPREAD = 2 * INCH, RELIEF_SPREAD = 8 * INCH, RESERVE_SPREAD = 12 * INCH };
/* The attackers' line: how far apart its units stand, and how much of it one of them looks at. */
enum { RANK_DEPTH = DEPLOY_SPACING, RANKS = 3, FILES = 2, HEAVY_FILES = 3 };

/* The part of a zone within `spread` of its nearest point to `near`; failing that, all of it. */
static Zone part_near(const Game *game, const Zone *zone, Point near, Dist spread) {
    Zone part = *zone;
    Point centre = {int_clamp(near.x, zone->low.x, zone->high.x),
                    int_clamp(near.y, zone->low.y, zone->high.y)};
    while (!game->board->space->contains(game->board, zone, centre)) {
        if (point_within(centre, zone->centre, INCH)) return part;
        centre = point_toward(centre, zone->centre, INCH);
    }
    part.centre = centre;
    part.low =
        (Point){int_max(zone->low.x, centre.x - spread), int_max(zone->low.y, centre.y - spread)};
    part.high =
        (Point){int_min(zone->high.x, centre.x + spread), int_min(zone->high.y, centre.y + spread)};
    return part;
}

Point rc_nearest_in(const Game *game, const Zone *zone, Point near) {
    return part_near(game, zone, near, 0).centre;
}

/* A place out of one blast's reach behind a unit; or else its own. */
static Point beside(const Play *play, const Zone *zone, int unit) {
    const Game *game = play->game;
    Point from = play->units[unit].at;
    Point at = point_toward(from, intent_enemy_ground(game, unit_side(play, unit)),
                            -rc_params(play)->blast_radius - INCH);
    bool fits = table_contains(game->board, at) &&
                game->board->space->contains(game->board, zone, at) &&
                mobility_cost(&game->mobilities[PLAN_FOOT], table_terrain_at(game->board, at)) !=
                    COST_BARRED;
    return fits ? at : from;
}

/* Whether a place in the line is firm, dry and not on top of a friend. */
static bool has_room(const Play *play, int unit, Point at) {
    const Game *game = play->game;
    if (deploy_is_crowded(play, unit_side(play, unit), at, DEPLOY_SPACING)) return false;
    TerrainMask ground = table_terrain_at(game->board, at);
    return !ground || mobility_cost(&game->mobilities[PLAN_HEAVY], ground) != COST_BARRED;
}

/* An attacker that sets up beyond all harm wants only to be well forward. It is offered a few
 * files, each in the foremost rank that has room. False if the enemy is too near, or there is no
 * room. */
static bool line_up(Play *play, int unit, const Zone *zone, Point *place) {
    const Game *game = play->game;
    const RcCharts *charts = rc_charts(play);
    Point back = point_step((Point){0, 0}, charts->edge[charts->attacker] * COMPASS / EDGE_COUNT,
                            RANK_DEPTH);
    Point front = back.x + back.y < 0 ? zone->high : zone->low;
    Intent intent = intent_of(play, unit, zone->centre);
    if (intent.zone == NONE || intent.cut_off) return false;
    Decision decision = {DECISION_DEPLOY, charts->attacker, unit, 0};
    Rng whim = play_whim(play, &decision);
    Options options;
    options.count = 0;
    for (int file = rc_is_heavy(rc_profile(play, unit)) ? HEAVY_FILES : FILES; file > 0; file--) {
        Point at = back.y ? (Point){rng_between(&whim, zone->low.x, zone->high.x), front.y}
                          : (Point){front.x, rng_between(&whim, zone->low.y, zone->high.y)};
        int ranks = RANKS;
        for (; ranks > 0 &&
               !(game->board->space->contains(game->board, zone, at) && has_room(play, unit, at));
             ranks--)
            at = point_add(at, back);
        if (ranks > 0) intent_rate(play, &intent, at, options_add(&options, 0, NONE, at));
    }
    if (options.count == 0) return false;
    int enemy = units_nearest_enemy(play, charts->attacker, options.at[0].to);
    Dist harm = int_max(charts->longest[0], charts->longest[1]) + intent.pace;
    if (enemy == NONE || point_within(options.at[0].to, play->units[enemy].at, harm)) return false;
    *place = play_ask(play, &decision, &options, &whim)->to;
    return true;
}

/* An observer forms up behind his gun, and an AT team with the HQ whose boat it shares. Builders
 * look for a place opposite their bridge, guns by their lair, and reserves behind their goal. */
static Point choose_place(Play *play, int unit, const Zone *zone) {
    const Game *game = play->game;
    const Troop *troop = rc_troop(play, unit);
    int leader = rc_post(play, unit)->boat ? NONE : rc_post(play, unit)->mate;
    if (leader == NONE) leader = game->units[unit].master;
    if (leader != NONE && unit_on_board(play, leader) && rc_troop(play, leader)->fresh &&
        game->board->space->contains(game->board, zone, play->units[leader].at))
        return beside(play, zone, leader);
    Zone part = *zone;
    Point place;
    if (intent_deploy_zone(play, unit) != NONE) return deploy_choose(play, unit, zone);
    if (troop->job != NONE) {
        const Site *site = &rc_charts(play)->sites[rc_state(play)->bridges[troop->job].site];
        part = part_near(game, zone, site->ends[0], troop->relief ? RELIEF_SPREAD : BUILDER_SPREAD);
    } else if (rc_post(play, unit)->lurks &&
               rc_find_lair(play, unit,
                            rc_nearest_in(game, zone, intent_of(play, unit, zone->centre).toward),
                            &place)) {
        part = part_near(game, zone, place, BUILDER_SPREAD);
    } else if (play->state->turn > 0) {
        part = part_near(game, zone, intent_of(play, unit, zone->centre).toward, RESERVE_SPREAD);
    }
    bool lines_up = play->state->turn == 0 && unit_side(play, unit) == rc_charts(play)->attacker;
    if (lines_up && line_up(play, unit, &part, &place)) return place;
    return deploy_choose(play, unit, &part);
}

void rc_deploy(Play *play, int unit) {
    const UnitInfo *info = &play->game->units[unit];
    int zone = rc_troop(play, unit)->returns ? rc_charts(play)->edge[info->side] : info->zone;
    rc_enter(play, unit,
             zone == NONE ? info->at : choose_place(play, unit, &play->game->zones[zone]));
    LOG(play, play->state->turn == 0 ? RC_DEP_1 : RC_DEP_2, unit, "%s at %s",
        play->state->turn == 0 ? "deploys" : "arrives",
        game_point(play->game, play->units[unit].at).text);
}
