#include "sim/core/near_lanes.h"

/* Appends a side's units in the disc, from the mask's `bits` if it has any. */
LANES_INLINE int16_t *list_near(const Play *play, int side, bool known_only, const uint8_t *bits,
                                Disc disc, int16_t *list) {
    Places centre = places_of(disc.centre);
    Floats radius = floats_from(ints_of(disc.radius));
    int base = play->game->sides[side].first;
    const Blips *end = play->blips[side + 1];
    for (const Blips *blips = play->blips[side]; blips < end; blips++, base += LANES) {
        unsigned inside =
            lanes_bits(floats_at_most(blips_dist2(blips, known_only, centre), radius * radius));
        if (bits) inside &= *bits++;
        for (; inside; inside &= inside - 1) *list++ = (int16_t)(base + __builtin_ctz(inside));
    }
    return list;
}

void units_near(const Play *play, int side, Disc disc, Nearby *nearby) {
    int16_t *end = nearby->units;
    if (side != 1) end = list_near(play, 0, false, NULL, disc, end);
    if (side != 0) end = list_near(play, 1, false, NULL, disc, end);
    nearby->count = (int)(end - nearby->units);
}

void units_known_near(const Play *play, int side, Disc disc, Nearby *nearby) {
    nearby->count = (int)(list_near(play, side, true, NULL, disc, nearby->units) - nearby->units);
}

void units_near_among(const Play *play, int side, const UnitMask *mask, Disc disc, Nearby *nearby) {
    int16_t *end = nearby->units;
    if (side != 1 && mask->bits[0]) end = list_near(play, 0, false, mask->bits[0], disc, end);
    if (side != 0 && mask->bits[1]) end = list_near(play, 1, false, mask->bits[1], disc, end);
    nearby->count = (int)(end - nearby->units);
}

void units_noticed(const Play *play, int side, Point from, Nearby *nearby) {
    Places centre = places_of(from);
    int16_t *list = nearby->units;
    int base = play->game->sides[side].first;
    const Blips *end = play->blips[side + 1];
    for (const Blips *blips = play->blips[side]; blips < end; blips++, base += LANES) {
        unsigned inside = lanes_bits(
            floats_at_most(blips_dist2(blips, false, centre), floats_load(blips->notice2)));
        for (; inside; inside &= inside - 1) *list++ = (int16_t)(base + __builtin_ctz(inside));
    }
    nearby->count = (int)(list - nearby->units);
}

void units_keep_seen(const Play *play, Point from, Nearby *nearby) {
    const Game *game = play->game;
    if (nearby->count == 1) {
        nearby->count =
            table_sees(game->board, &game->sight, from, play->units[nearby->units[0]].at);
        return;
    }
    int16_t *kept = nearby->units;
    for (int done = 0; done < nearby->count; done += LANES) {
        const int16_t *units = nearby->units + done;
        int count = int_min(nearby->count - done, LANES);
        Ints x = ints_of(from.x);
        Ints y = ints_of(from.y);
#pragma GCC unroll 8
        for (int i = 0; i < LANES; i++) {
            if (i == count) break;
            x = ints_put(x, i, play->units[units[i]].at.x);
            y = ints_put(y, i, play->units[units[i]].at.y);
        }
        unsigned seen = lines_seen(game->board->table, &game->sight, from, x, y, count);
        for (; seen; seen &= seen - 1) *kept++ = units[__builtin_ctz(seen)];
    }
    nearby->count = (int)(kept - nearby->units);
}

int units_nearest_enemy(const Play *play, int side, Point from) {
    int enemy = side_other(side);
    Places centre = places_of(from);
    Ints least = ints_of(INT32_MAX);
    Ints slots = lanes_index();
    for (const Blips *blips = play->blips[enemy]; blips < play->blips[enemy + 1]; blips++) {
        least = ints_min(least, ranks_of(blips_dist2(blips, true, centre), slots));
        slots += LANES;
    }
    return ranks_nearest(least, &play->game->sides[enemy], (float)DIST_NEVER);
}

void crowd_gather(const Play *play, int unit, const UnitMask *mask, Disc disc, Crowd *crowd) {
    int side = play->units[unit].side;
    const uint8_t *bits = mask->bits[side];
    Places centre = places_of(disc.centre);
    Floats radius = floats_from(ints_of(disc.radius));
    Ints others = lanes_index() + (play->game->sides[side].first - unit);
    const Blips *end = play->blips[side + 1];
    size_t count = 0;
    for (const Blips *blips = play->blips[side]; bits && blips < end && count < CROWD_ROOM;
         blips++) {
        Ints near = floats_at_most(blips_dist2(blips, false, centre), radius * radius);
        unsigned inside = lanes_bits(near & ~ints_equal(others, ints_of(0))) & *bits++;
        for (others += LANES; inside; inside &= inside - 1, count++) {
            crowd->x[count] = blips->x[(size_t)__builtin_ctz(inside)];
            crowd->y[count] = blips->y[(size_t)__builtin_ctz(inside)];
        }
    }
    crowd->count = int_min((int)count, CROWD_ROOM);
    floats_store(crowd->x + crowd->count, floats_of(BLIP_AWAY));
    floats_store(crowd->y + crowd->count, floats_of(0));
}

int crowd_find(const Crowd *crowd, Point at, Dist spacing) {
    Places centre = places_of(at);
    Floats range = floats_from(ints_of(spacing));
    for (int i = 0; i < crowd->count; i += LANES) {
        Places places = {floats_load(crowd->x + i), floats_load(crowd->y + i)};
        unsigned close = lanes_bits(floats_below(places_dist2(centre, places), range * range));
        if (close) return i + __builtin_ctz(close);
    }
    return NONE;
}

unsigned crowd_gaps(const Crowd *crowd, Point from, Point to, int parts, Dist spacing) {
    Floats part = floats_from(lanes_index()) / (float)parts;
    Places at = {floats_from(ints_from((float)(to.x - from.x) * part) + from.x),
                 floats_from(ints_from((float)(to.y - from.y) * part) + from.y)};
    Floats least = floats_of(BLIP_AWAY);
    for (int i = 0; i < crowd->count; i++)
        least = floats_min(
            least, places_dist2(at, (Places){floats_of(crowd->x[i]), floats_of(crowd->y[i])}));
    Floats range = floats_from(ints_of(spacing));
    return lanes_bits(floats_at_most(range * range, least)) & ((1U << parts) - 1);
}
