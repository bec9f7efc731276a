/* A first sifting of a unit's targets, by the tables alone. */
#include "rules/river-crossing/ai.h"
#include "sim/ai/matchup_lanes.h"

/* Of two that promise the same, the nearer is preferred, as if both were this much farther. */
enum { STANDOFF = 240 * INCH };

void rc_sift(const Play *play, int unit, Dist reach, Dist stretch, Likely *likely) {
    const UnitInfo *info = &play->game->units[unit];
    const Matchup *matchup = info->matchups;
    int side = side_other(info->side);
    likely->first = play->game->sides[side].first;
    likely->ceiling = INT32_MAX;
    const float *pulls = rc_pulls(play) + likely->first;
    const float *prizes = rc_prizes(play) + likely->first;
    Places from = places_of(play->units[unit].at);
    /* A matchup allows for half a move. */
    Floats stride = floats_from(ints_of(info->ability.pace / 2));
    Floats reach2 = floats_of((float)reach * (float)reach);
    int32_t *ranks = likely->ranks;
    int slot = 0;
    for (const Blips *blips = play->blips[side], *end = play->blips[side + 1]; blips < end;
         blips++, matchup++, slot += LANES) {
        Floats squared = blips_dist2(blips, true, from);
        Ints near = floats_at_most(squared, reach2);
        if (!lanes_bits(near)) continue;
        const Stakes *stakes = &matchup->dealt;
        Floats distance = floats_sqrt(squared) + stride;
        Ints stretched =
            floats_below(distance - (float)stretch, floats_load(stakes->within[HARM_BANDS - 1]));
        Floats stake =
            floats_max(at_stake(stakes, distance),
                       floats_where(stretched, floats_load(stakes->worth[HARM_BANDS - 1])));
        Floats promise = floats_min(stake * floats_load(pulls + slot), floats_load(prizes + slot));
        ints_store(ranks,
                   ranks_of((promise + 1) / (distance + (float)STANDOFF), lanes_index() + slot) &
                       near & floats_below(floats_of(0), stake));
        ranks += LANES;
    }
    likely->count = (int)(ranks - likely->ranks);
}

int rc_likeliest(Likely *likely) {
    Ints best = ints_of(0);
    for (int i = 0; i < likely->count; i += LANES) {
        Ints ranks = ints_load(likely->ranks + i);
        best = ints_max(best, ranks & ints_below(ranks, ints_of(likely->ceiling)));
    }
    likely->ceiling = ints_most(best)[0];
    return likely->ceiling > 0 ? likely->first + rank_slot(likely->ceiling) : NONE;
}
