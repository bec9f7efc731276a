/* Turning ranks, and measuring to their figures. */
#include "rules/east-ablaze/lanes/figures.h"
#include "rules/east-ablaze/lanes/squares.h"

enum { UNIT_VECTOR = 1 << 12 };

int ea_spots_nearest(const Spot *spots, int count, Point from) {
    return nearest_spot(spots, count, places_of(from));
}

Dist ea_spots_spread(const Spot *spots, int count) {
    Ints most = ints_of(0);
    for (int i = 0; i < count; i += LANES) {
        Places at = spots_unpack(spots_load(spots + i));
        most = ints_max(most, lanes_first(count - i) & (Ints)(at.x * at.x + at.y * at.y));
    }
    return (Dist)sqrtf(((Floats)ints_most(most))[0]) + 1;
}

void ea_spots_wheel(const Spot *ranks, int count, int facing, Spot *spots) {
    Places ahead = places_of(point_step((Point){0, 0}, facing, UNIT_VECTOR));
    ahead = (Places){ahead.x / (float)UNIT_VECTOR, ahead.y / (float)UNIT_VECTOR};
    for (int i = 0; i < count; i += LANES) {
        Places rank = spots_unpack(spots_load(ranks + i));
        Ints x = ints_from(rank.x * ahead.y + rank.y * ahead.x);
        Ints y = ints_from(rank.y * ahead.y - rank.x * ahead.x);
        ints_store((int32_t *)spots + i, (x & UINT16_MAX) | (Ints)((Bits)y << 16));
    }
}

FigureMask ea_spots_astray(const Spot *spots, int count, Point centre, const Board *board,
                           TerrainMask home) {
    FigureMask plain = 0;
    for (int i = 0; i < count; i += LANES) {
        Ints packed = spots_load(spots + i);
        Ints x = ((Ints)((Bits)packed << 16) >> 16) + centre.x;
        Ints y = (packed >> 16) + centre.y;
        Ints on = ints_below(ints_of(-1), x | y | (board->width - x) | (board->height - y));
        Squares squares = squares_at(board, x, y, on);
        Ints odd = (squares.whole ^ (int32_t)home) | squares.part;
        plain |= (FigureMask)lanes_bits(ints_equal(odd, ints_of(0))) << i;
    }
    return ~plain & (figure_bit(count) - 1);
}

void ea_figure_gaps(const Play *play, int unit, int other, Dist gaps[MOST_FIGURES]) {
    Places centre =
        places_of(point_sub(ea_troop(play, unit)->formed_at, ea_troop(play, other)->formed_at));
    for (int i = 0; i < play->units[unit].strength; i += LANES) {
        Places from = places_add(centre, spots_unpack(spots_load(ea_spots(play, unit) + i)));
        Picks picks = pick_nearest(ea_spots(play, other), play->units[other].strength, from);
        ints_store(gaps + i, ints_from(floats_sqrt(places_dist2(from, picks.at))) - BASE);
    }
}
