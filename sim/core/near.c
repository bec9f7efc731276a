#include "sim/core/near_lanes.h"
#include "sim/lanes/packing.h"

/* A disc in every lane. */
typedef struct Round {
    Places centre;
    Floats radius2;
} Round;

LANES_INLINE Round round_of(Disc disc) {
    Floats radius = floats_from(ints_of(disc.radius));
    return (Round){places_of(disc.centre), radius * radius};
}

LANES_INLINE unsigned blips_within(const Blips *blips, bool known_only, Round round) {
    return lanes_bits(floats_at_most(blips_dist2(blips, known_only, round.centre), round.radius2));
}

LANES_INLINE Shorts first_unit(const Play *play, int side) {
    return shorts_of((int16_t)play->game->sides[side].first);
}

/* Appends a side's units in the disc. */
LANES_INLINE int16_t *list_near(const Play *play, int side, bool known_only, Round round,
                                int16_t *list) {
    Shorts first = first_unit(play, side);
    const Blips *end = play->blips[side + 1];
    for (const Blips *blips = play->blips[side]; blips < end; blips++, first += LANES)
        list = shorts_append_run(list, first, blips_within(blips, known_only, round));
    return list;
}

/* The same for those in a mask, which are seldom there. */
LANES_INLINE int16_t *list_among(const Play *play, int side, const UnitMask *mask, Round round,
                                 int16_t *list) {
    const Blips *blips = play->blips[side];
    const MaskPart *end = mask->end[side];
    for (const MaskPart *part = mask->parts[side]; part != end; part++) {
        unsigned inside = blips_within(blips + part->blips, false, round) & part->bits;
        if (inside) list = shorts_append_run(list, shorts_of(part->first), inside);
    }
    return list;
}

void units_near(const Play *play, int side, Disc disc, Nearby *nearby) {
    int16_t *end = nearby->units;
    if (side == NONE) end = list_near(play, 0, false, round_of(disc), end);
    end = list_near(play, side == NONE ? 1 : side, false, round_of(disc), end);
    nearby->count = (int)(end - nearby->units);
}

void units_known_near(const Play *play, int side, Disc disc, Nearby *nearby) {
    nearby->count =
        (int)(list_near(play, side, true, round_of(disc), nearby->units) - nearby->units);
}

void units_near_among(const Play *play, int side, const UnitMask *mask, Disc disc, Nearby *nearby) {
    int16_t *end = nearby->units;
    if (side == NONE) end = list_among(play, 0, mask, round_of(disc), end);
    end = list_among(play, side == NONE ? 1 : side, mask, round_of(disc), end);
    nearby->count = (int)(end - nearby->units);
}

void units_noticed(const Play *play, int side, Point from, Nearby *nearby) {
    Places centre = places_of(from);
    Shorts first = first_unit(play, side);
    int16_t *list = nearby->units;
    const Blips *end = play->blips[side + 1];
    for (const Blips *blips = play->blips[side]; blips < end; blips++, first += LANES)
        list = shorts_append_run(
            list, first, blips_within(blips, false, (Round){centre, floats_load(blips->notice2)}));
    nearby->count = (int)(list - nearby->units);
}

/* A bit for each of the first `count` units, up to eight, that is in sight. */
LANES_INLINE unsigned seen_among(const Play *play, Point from, Shorts units, int count) {
    const Game *game = play->game;
    count = int_min(count, LANES);
    Points at = units_places(play, units, count, from);
    return lines_seen(game->board->table, &game->sight, from, at.x, at.y, count);
}

LANES_INLINE bool unit_in_sight(const Play *play, Point from, int unit) {
    return table_sees(play->game->board, &play->game->sight, from, play->units[unit].at);
}

LANES_APART void keep_seen(const Play *play, Point from, Nearby *nearby) {
    int16_t *kept = nearby->units;
    for (int done = 0, count = nearby->count; done < count; done += LANES) {
        Shorts units;
        memcpy(&units, nearby->units + done, sizeof units);
        kept = shorts_append(kept, units, seen_among(play, from, units, count - done));
    }
    nearby->count = (int)(kept - nearby->units);
}

void units_keep_seen(const Play *play, Point from, Nearby *nearby) {
    if (nearby->count > 1)
        keep_seen(play, from, nearby);
    else if (nearby->count == 1)
        nearby->count = unit_in_sight(play, from, nearby->units[0]);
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
    Round round = round_of(disc);
    const Blips *all = play->blips[side];
    const MaskPart *end = mask->end[side];
    size_t count = 0;
    for (const MaskPart *part = mask->parts[side]; part != end && count < CROWD_ROOM; part++) {
        const Blips *blips = all + part->blips;
        unsigned inside = blips_within(blips, false, round) & part->bits;
        unsigned own = (unsigned)(unit - part->first);
        inside &= ~(1U << (own < LANES ? own : LANES));
        floats_store(crowd->x + count,
                     (Floats)ints_lookup((Ints)floats_load(blips->x), lanes_picked(inside)));
        floats_store(crowd->y + count,
                     (Floats)ints_lookup((Ints)floats_load(blips->y), lanes_picked(inside)));
        count += (size_t)__builtin_popcount(inside);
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
