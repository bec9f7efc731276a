/* Where a unit's figures stand, and which is nearest to a point. */
#pragma once

#include "rules/east-ablaze/model.h"

static inline Point ea_figure_at(const Play *play, int unit, int figure) {
    return point_add(ea_troop(play, unit)->formed_at, spot_point(ea_spots(play, unit)[figure]));
}

/* Which spot is nearest to `from`, which is measured from the centre too. Those within one part in
 * 250,000 count as equally near, and the first is taken. */
int ea_spots_nearest(const Spot *spots, int count, Point from);
/* The distance to the farthest, rounded up. */
Dist ea_spots_spread(const Spot *spots, int count);
/* Turns `ranks`, which face north, to a bearing. */
void ea_spots_wheel(const Spot *ranks, int count, int facing, Spot *spots);
/* The figures that are off the table, or may stand on other terrain than `home`. */
FigureMask ea_spots_astray(const Spot *spots, int count, Point centre, const Board *board,
                           TerrainMask home);
/* From each of a unit's figures to the base of the nearest of another's. */
void ea_figure_gaps(const Play *play, int unit, int other, Dist gaps[MOST_FIGURES]);

/* The position in ea_figures of the unit's figure nearest to a point. */
static inline int ea_figure_nearest(const Play *play, int unit, Point from) {
    int count = play->units[unit].strength;
    if (count <= 1) return 0;
    return ea_spots_nearest(ea_spots(play, unit), count,
                            point_sub(from, ea_troop(play, unit)->formed_at));
}

/* Where that figure stands. */
static inline Point ea_nearest_place(const Play *play, int unit, Point from) {
    return ea_figure_at(play, unit, ea_figure_nearest(play, unit, from));
}
