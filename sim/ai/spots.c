#include "sim/ai/spots.h"

#include "sim/core/near_lanes.h"

LANES_INLINE void put_on_table(Spots *spots, const Board *board, Ints x, Ints y) {
    ints_store(spots->x, ints_clamp(x, board->width));
    ints_store(spots->y, ints_clamp(y, board->height));
}

void spots_fan(Spots *spots, const Board *board, Point from, Point ahead, Dist stride, Rng *whim) {
    /* A turn is given by the tangent of half of it: 0.27 is 30 degrees, and 1 is 90. */
    static const Floats least = {0, 0, -0.25F, 0.25F, -0.25F, 0.6F, -0.6F, 2};
    static const Floats most = {0, 0, 0.25F, 0.5F, -0.5F, 1, -1, 9};
    static const Floats length = {0, 1, 0.65F, 1, 1, 1, 1, 0.85F};
    uint32_t bits = (uint32_t)rng_next(whim);
    Ints sixteenths = ints_of((int32_t)bits) >> lanes_index() * 4 & 15;
    Floats turn = least + floats_from(sixteenths) * ((most - least) / 15);
    /* FAN_HERE has no use for its own chance. */
    float hand = bits & 1 ? 2 : -2;
    if (point_equal(from, ahead)) ahead.y += bits & 2 ? INCH : -INCH;
    Places way = places_of(point_sub(ahead, from));
    Floats scale =
        length * (float)stride / (floats_sqrt(way.x * way.x + way.y * way.y) * (1 + turn * turn));
    Floats along = (1 - turn * turn) * scale;
    Floats across = hand * turn * scale;
    put_on_table(spots, board, from.x + ints_from(way.x * along + way.y * across),
                 from.y + ints_from(way.y * along - way.x * across));
    spots->open = (1U << LANES) - 1;
}

LANES_INLINE Places crowd_member(const Crowd *crowd, int i) {
    return (Places){floats_of(crowd->x[i]), floats_of(crowd->y[i])};
}

/* Straight out from `friend` to `room` if that is within the stride; or else back along the way
 * from `from`, to where it first comes that near. All are offsets from `from`. */
LANES_INLINE Places beside(Places at, Places friend, Floats apart2, float room, float stride) {
    Floats out = room / floats_sqrt(apart2 + NUDGE);
    Places aside = {friend.x + (at.x - friend.x) * out, friend.y + (at.y - friend.y) * out};
    Floats length2 = at.x * at.x + at.y * at.y + NUDGE;
    Floats along = (at.x * friend.x + at.y * friend.y) / length2;
    Floats excess = (friend.x * friend.x + friend.y * friend.y - room * room) / length2;
    Floats back = floats_max(along - floats_sqrt(floats_max(along * along - excess, floats_of(0))),
                             floats_of(0));
    Ints near = floats_at_most(aside.x * aside.x + aside.y * aside.y, floats_of(stride * stride));
    return (Places){floats_pick(near, aside.x, at.x * back),
                    floats_pick(near, aside.y, at.y * back)};
}

unsigned spots_make_room(Spots *spots, const Board *board, unsigned lanes, const Crowd *crowd,
                         Dist spacing, Dist stride) {
    Ints x = ints_load(spots->x);
    Ints y = ints_load(spots->y);
    Places at = {floats_from(x), floats_from(y)};
    Floats spacing2 = floats_of((float)spacing * (float)spacing);
    Floats least = spacing2;
    Places friend = at;
    for (int i = 0; i < crowd->count; i++) {
        Places member = crowd_member(crowd, i);
        Floats squared = places_dist2(at, member);
        Ints nearer = floats_below(squared, least);
        least = floats_min(least, squared);
        friend = (Places){floats_pick(nearer, member.x, friend.x),
                          floats_pick(nearer, member.y, friend.y)};
    }
    Ints crowded = floats_below(least, spacing2) & lanes_among(lanes);
    if (!lanes_bits(crowded)) return 0;
    unsigned crush = lanes_bits(floats_below(least, spacing2)) & 1U << FAN_HERE;

    Point here = spots_at(spots, FAN_HERE);
    Places from = places_of(here);
    Places shift = beside((Places){at.x - from.x, at.y - from.y},
                          (Places){friend.x - from.x, friend.y - from.y}, least,
                          (float)spacing + INCH / 16.0F, (float)stride);
    put_on_table(spots, board, ints_pick(crowded, here.x + ints_from(shift.x), x),
                 ints_pick(crowded, here.y + ints_from(shift.y), y));
    at = (Places){floats_from(ints_load(spots->x)), floats_from(ints_load(spots->y))};
    least = floats_pick(floats_below(places_dist2(at, from), floats_of(INCH * INCH / 4.0F)),
                        floats_of(0), spacing2);
    for (int i = 0; i < crowd->count; i++)
        least = floats_min(least, places_dist2(at, crowd_member(crowd, i)));
    crowded &= floats_below(least, spacing2);
    ints_store(spots->x, ints_pick(crowded, x, ints_load(spots->x)));
    ints_store(spots->y, ints_pick(crowded, y, ints_load(spots->y)));
    return lanes_bits(crowded) | crush;
}

int spots_best(const Spots *spots, unsigned lanes, const Doctrine *doctrine) {
    Floats term[FEATURE_COUNT];
#pragma GCC unroll 8
    for (int f = 0; f < FEATURE_COUNT; f++) {
        term[f] =
            floats_from(ints_load(spots->feature[f])) * floats_from(ints_of(doctrine->weight[f]));
    }
    Floats score = (term[FEATURE_DAMAGE] + term[FEATURE_PROSPECT]) +
                   (term[FEATURE_COVER] - term[FEATURE_RISK]) +
                   ((term[FEATURE_PROGRESS] + term[FEATURE_OBJECTIVE]) +
                    (term[FEATURE_COHESION] + term[FEATURE_SUPPORT]));
    Ints order = ints_pick(lanes_among(lanes), floats_order(score), ints_of(INT32_MIN));
    return __builtin_ctz(lanes_bits(ints_equal(order, ints_most(order))));
}
