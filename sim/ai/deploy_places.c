/* Where to set a unit up on a table: eight places are drawn, rated and put to its side. */
#include "sim/ai/deploy.h"
#include "sim/ai/survey.h"
#include "sim/core/near_lanes.h"
#include "sim/core/unit.h"

enum {
    ROUNDS = 50, /* of eight places */
    /* After this many rounds in which friends were in the way, the part that a plan names is
     * widened; and after this many in the whole zone, the unit will stand at half its spacing from
     * them, and after as many again, anywhere. */
    FULL_PART = 2,
    FULL_ZONE = 6,
    COVER_TIMES = 8,
    COVER_REACH = 8 * INCH,
};

/* Sixteen bits of chance in each lane, as a number from `low` to `high`. */
LANES_INLINE Ints spread_between(Ints bits, Dist low, Dist high) {
    return ints_min(
        low + ints_from(floats_from(bits & UINT16_MAX) * ((float)(high - low + 1) / 0x1p16F)),
        ints_of(high));
}

/* Random points of a zone; of a round one, of its box. */
LANES_INLINE void scatter(Spots *spots, const Board *board, const Zone *zone, Rng *whim) {
    spots->open = (1U << LANES) - 1;
    if (!zone->is_box && zone->circle.radius == 0) {
        for (int i = 0; i < LANES; i++) spots_put(spots, i, board->space->pick(board, zone, whim));
        return;
    }
    Ints bits;
#pragma GCC unroll 4
    for (int i = 0; i < LANES; i += 2) {
        uint64_t two = rng_next(whim);
        bits[i] = (int32_t)two;
        bits[i + 1] = (int32_t)(two >> 32);
    }
    ints_store(spots->x, spread_between(bits, zone->low.x, zone->high.x));
    ints_store(spots->y, spread_between(bits >> 16, zone->low.y, zone->high.y));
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

bool deploy_is_crowded(const Play *play, int side, Point at, Dist spacing) {
    const UnitMask *principals = &play->game->principals;
    Floats least = floats_from(ints_of(spacing));
    Places place = places_of(at);
    unsigned close = 0;
    for (const MaskPart *part = principals->parts[side]; part != principals->end[side]; part++) {
        const Blips *blips = play->blips[side] + part->blips;
        Ints near = floats_below(blips_dist2(blips, false, place), least * least);
        close |= lanes_bits(near) & part->bits;
    }
    return close != 0;
}

LANES_INLINE bool admits(const Game *game, int unit, const Zone *zone, Point at) {
    return zone_contains(game->board, zone, at) &&
           mobility_cost(&game->mobilities[game->units[unit].ability.mobility],
                         table_terrain_at(game->board, at)) != COST_BARRED;
}

/* Before the enemy shows, a place is worth the ground that it commands: the goal, and the way
 * there. */
LANES_INLINE void weigh_fields_of_fire(const Survey *survey, Spots *spots) {
    const Game *game = survey->play->game;
    const UnitInfo *info = &game->units[survey->unit];
    Point goal = survey->intent.toward;
    Point enemy = intent_enemy_ground(game, info->side);
    Point approach = point_toward(goal, enemy, int_min(point_dist(goal, enemy), info->reach / 2));
    int32_t worth = survey->worth / (info->ability.pace == 0 ? 2 : 8);
    Ints x = ints_load(spots->x);
    Ints y = ints_load(spots->y);
    Places places = {floats_from(x), floats_from(y)};
    Floats reach = floats_from(ints_of(info->reach));
    int32_t *prospect = spots->feature[FEATURE_PROSPECT];
    for (int k = 0; k < 2; k++) {
        Point watched = table_clamp(game->board, k ? approach : goal);
        Ints near = floats_at_most(places_dist2(places_of(watched), places), reach * reach);
        if (!lanes_bits(near)) continue;
        Ints blocked = lines_blocked(game->board->table, &game->sight,
                                     window_with(window_around(x, y), watched), watched, places,
                                     lanes_bits(near));
        ints_store(prospect, ints_load(prospect) + (near & ~blocked & worth));
    }
}

/* Lays out eight places in a zone, the first moved into any cover near by, and rates them. Beside a
 * move, cover counts for more and ground for less. */
LANES_INLINE void lay_out(const Survey *survey, const Zone *zone, Rng *whim, Spots *spots) {
    const Game *game = survey->play->game;
    scatter(spots, game->board, zone, whim);
    spots_put(spots, 0, sheltered(game, zone, spots_at(spots, 0)));
    survey_rate_spots(survey, 0, spots);
    int32_t *cover = spots->feature[FEATURE_COVER];
    int32_t *progress = spots->feature[FEATURE_PROGRESS];
    ints_store(cover, ints_load(cover) * COVER_TIMES);
    ints_store(progress,
               game->units[survey->unit].ability.pace > 0 ? ints_load(progress) / 2 : ints_of(0));
    weigh_fields_of_fire(survey, spots);
}

/* What is left to try when a part of a zone is full: its box grown by a place on each side, in
 * `room`, or at last the zone. */
static const Zone *widen(const Zone *part, const Zone *zone, Dist spacing, Zone *room) {
    Point low = {int_clamp(part->low.x - spacing, zone->low.x, zone->high.x),
                 int_clamp(part->low.y - spacing, zone->low.y, zone->high.y)};
    Point high = {int_clamp(part->high.x + spacing, zone->low.x, zone->high.x),
                  int_clamp(part->high.y + spacing, zone->low.y, zone->high.y)};
    *room = (Zone){.low = low, .high = high, .is_box = true};
    return point_equal(low, zone->low) && point_equal(high, zone->high) ? zone : room;
}

Point deploy_choose(Play *play, int unit, const Zone *zone) {
    const Game *game = play->game;
    int side = unit_side(play, unit);
    Decision decision = {DECISION_DEPLOY, side, unit, 0};
    Rng whim = play_whim(play, &decision);
    int planned = intent_deploy_zone(play, unit);
    const Zone *part = planned == NONE ? zone : &game->zones[planned];
    Survey survey;
    survey_open(&survey, play, unit, part->centre);
    survey.friend = NONE;
    /* A scripted side takes the best that is allowed, so the rest are tried only for a log. */
    bool scripted = play_is_scripted(play, side);
    int wanted = scripted && !play->log ? 1 : LANES;
    Options options;
    options.count = 0;
    Zone wider;
    for (int round = 0, full = 0; round < ROUNDS && options.count == 0; round++) {
        if (part != zone && (full == FULL_PART || round == ROUNDS / 2)) {
            part =
                round == ROUNDS / 2 ? zone : widen(part, zone, game->units[unit].spacing, &wider);
            full = 0;
        }
        Dist spacing = game->units[unit].spacing;
        if (full >= FULL_ZONE) spacing /= 2;
        if (full >= 2 * FULL_ZONE || round >= ROUNDS - FULL_ZONE) spacing = 0;
        bool turned_away = false;
        Spots spots;
        lay_out(&survey, part, &whim, &spots);
        for (unsigned left = spots.open; left && options.count < wanted;) {
            int lane =
                scripted ? spots_best(&spots, left, survey.intent.doctrine) : __builtin_ctz(left);
            Point at = spots_at(&spots, lane);
            left &= ~(1U << lane);
            if (deploy_is_crowded(play, side, at, spacing))
                turned_away = true;
            else if (admits(game, unit, zone, at) &&
                     (part == zone || zone_contains(game->board, part, at)))
                options_add_spot(&options, 0, &spots, lane);
        }
        full += turned_away;
    }
    if (options.count == 0) return zone->centre;
    if (!scripted) return play_ask(play, &decision, &options, &whim)->to;
    play_log_choice(play, &decision, &options, 0);
    return options.at[0].to;
}
