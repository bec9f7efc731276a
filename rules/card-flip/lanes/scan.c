/* One pass over the enemy serves for spotting, for contact and for targets. */
#include "rules/card-flip/state.h"
#include "sim/core/near_lanes.h"
#include "sim/lanes/packing.h"

void cf_scan(const Play *play, int unit, CfScan *scan) {
    const Game *game = play->game;
    int side = side_other(unit_side(play, unit));
    Places centre = places_of(play->units[unit].at);
    Floats reach = floats_from(ints_of(cf_unit(game, unit)->reach + 2));
    Floats nearest = floats_of(BLIP_AWAY);
    Ints noticed = ints_of(0);
    Shorts first = shorts_of((int16_t)game->sides[side].first);
    int16_t *list = scan->in_reach.units;
    const Blips *end = play->blips[side + 1];
    for (const Blips *blips = play->blips[side]; blips < end; blips++, first += LANES) {
        Floats squared = blips_dist2(blips, false, centre);
        Floats notice = floats_load(blips->notice2);
        nearest = floats_min(nearest, squared);
        noticed |= floats_at_most(squared, notice);
        list = shorts_append_run(
            list, first,
            lanes_bits(floats_below(squared, reach * reach) & floats_below(notice, floats_of(0))));
    }
    scan->in_reach.count = (int)(list - scan->in_reach.units);
    scan->may_notice = lanes_bits(noticed) != 0;
    scan->may_touch = lanes_bits(floats_at_most(nearest, floats_of(CF_CONTACT * CF_CONTACT))) != 0;
}
