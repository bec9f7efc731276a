/* Sight costs more than weighing. So every enemy is weighed, and only the best of each lane is
 * looked for, until none is left that could be the best of all. */
#include "sim/ai/targets.h"

#include "sim/ai/matchup_lanes.h"

/* Of two that promise the same, the nearer is preferred, as if both were this much farther. */
enum { STANDOFF = 60 * INCH };

/* Ranks each enemy by what fire on it promises, with 0 for nothing. Returns each lane's best. */
LANES_INLINE Ints weigh(const Play *play, int unit, Ints *ranks, Ints *runners_up) {
    const UnitInfo *me = &play->game->units[unit];
    const Matchup *matchup = me->matchups;
    int side = side_other(me->side);
    Places from = places_of(play->units[unit].at);
    /* A matchup allows for half a move, which has now been made. */
    Floats moved = floats_from(ints_of(me->ability.pace / 2));
    Floats reach = floats_from(ints_of(me->reach + 1));
    Ints slots = lanes_index();
    Ints best = ints_of(0);
    Ints second = ints_of(0);
    for (const Blips *blips = play->blips[side], *end = play->blips[side + 1]; blips < end;
         blips++, matchup++, ranks++, slots += LANES) {
        Floats squared = blips_dist2(blips, true, from);
        *ranks = ints_of(0);
        if (!lanes_bits(floats_at_most(squared, reach * reach))) continue;
        Floats distance = floats_sqrt(squared) + moved;
        Floats promise = at_stake(&matchup->dealt, distance) * (floats_load(blips->load) + 1) *
                         floats_max(floats_load(blips->exposure), floats_load(matchup->piercing));
        Ints rank = ranks_of(promise / (distance + (float)STANDOFF), slots) &
                    floats_below(floats_of(0), promise);
        *ranks = rank;
        second = ints_max(second, ints_min(best, rank));
        best = ints_max(best, rank);
    }
    *runners_up = second;
    return best;
}

/* Each lane's best below its ceiling. */
LANES_INLINE Ints next_below(const Ints *ranks, int count, Ints ceiling) {
    Ints best = ints_of(0);
    for (int i = 0; i < count; i++) best = ints_max(best, ranks[i] & ints_below(ranks[i], ceiling));
    return best;
}

/* Where the ranked enemies are; `from` in lanes that have none. */
LANES_INLINE Places places_ranked(const Blips *blips, Ints ranks, Ints any, Places from) {
    Ints index =
        (ranks & (RANK_SLOTS - LANES)) * (int32_t)(sizeof *blips / sizeof(Floats)) + lanes_index();
    return (Places){(Floats)ints_gather((const int32_t *)blips->x, index, any, (Ints)from.x),
                    (Floats)ints_gather((const int32_t *)blips->y, index, any, (Ints)from.y)};
}

static Ints blocked_from(const Game *game, Point eye, const Places *at, unsigned wanted) {
    Window window = window_with(window_around(ints_from(at->x), ints_from(at->y)), eye);
    return lines_blocked(game->board->table, &game->sight, window, eye, *at, wanted);
}

void targets_pick(const Play *play, int unit, int spotter, int most, int percent,
                  Targets *targets) {
    const Game *game = play->game;
    int side = side_other(play->units[unit].side);
    Point from = play->units[unit].at;
    Ints ranks[MOST_BLIPS / LANES + 1];
    Ints next;
    Ints looking = weigh(play, unit, ranks, &next);
    Ints found = ints_of(0);
    Ints unseen = ints_of(0);
    targets->count = 0;
    for (;;) {
        Ints any = ints_below(ints_of(0), looking);
        if (!lanes_bits(any)) break;
        Places at = places_ranked(play->blips[side], looking, any, places_of(from));
        Ints hidden = blocked_from(game, from, &at, lanes_bits(any));
        Ints blocked = hidden;
        if (spotter != NONE && lanes_bits(hidden))
            blocked &= blocked_from(game, play->units[spotter].at, &at, lanes_bits(hidden));
        found |= looking & ~blocked;
        unseen |= hidden & ~blocked;
        looking = next & blocked & ints_below(ints_most(found), next);
        if (!lanes_bits(ints_below(ints_of(0), looking))) break;
        next = next_below(ranks, (int)(play->blips[side + 1] - play->blips[side]), looking);
    }
    Ints best = ints_most(found);
    float least = ((Floats)best)[0] * (float)percent / 100;
    unsigned hidden = lanes_bits(unseen);
    targets->unseen = 0;
    for (int first = game->sides[side].first; targets->count < most && ((Floats)best)[0] > least;) {
        targets->unseen |= (hidden >> (best[0] & (LANES - 1)) & 1) << targets->count;
        targets->units[targets->count++] = first + rank_slot(best[0]);
        found &= ~ints_equal(found, best);
        best = ints_most(found);
    }
}
