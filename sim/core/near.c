#include "sim/core/near.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* Eighths of an inch keep squared distances within 31 bits, even from where the absent are put. */
enum { GRAIN = INCH / 8, AWAY = -22000, FARTHEST = 21000, LANES = 4 };

size_t blips_size(int unit_count) { return (size_t)(unit_count + LANES) * sizeof(Blip); }

void blips_clear(Play *play) {
    for (int u = 0; u < play->game->unit_count + LANES; u++) play->blips[u] = (Blip){AWAY, AWAY};
}

static Blip blip_of(Point at) { return (Blip){(int16_t)(at.x / GRAIN), (int16_t)(at.y / GRAIN)}; }

void blips_update(Play *play, int unit) {
    const Unit *u = &play->units[unit];
    play->blips[unit] = u->status == UNIT_ON_BOARD ? blip_of(u->at) : (Blip){AWAY, AWAY};
}

/* A bit for each of four blips whose squared distance is under the limit. */
static unsigned within(const Blip *blips, Blip centre, int32_t limit) {
#ifdef __SSE2__
    __m128i offsets = _mm_sub_epi16(
        _mm_loadu_si128((const __m128i *)blips),
        _mm_set1_epi32((int32_t)((uint32_t)(uint16_t)centre.y << 16 | (uint16_t)centre.x)));
    return (unsigned)_mm_movemask_ps(
        _mm_castsi128_ps(_mm_cmplt_epi32(_mm_madd_epi16(offsets, offsets), _mm_set1_epi32(limit))));
#else
    unsigned bits = 0;
    for (int i = 0; i < LANES; i++) {
        int32_t dx = blips[i].x - centre.x;
        int32_t dy = blips[i].y - centre.y;
        bits |= (unsigned)(dx * dx + dy * dy < limit) << i;
    }
    return bits;
#endif
}

void units_near(const Play *play, int side, Disc disc, Nearby *nearby) {
    const Game *game = play->game;
    int end = side == NONE ? game->unit_count : game->sides[side].end;
    /* The coarse test lets through a little too much. Drawing the centre onto the board brings it
     * no farther from anything there. */
    Blip centre = blip_of(table_clamp(game->board, disc.centre));
    int32_t radius = int_min(disc.radius / GRAIN + 3, FARTHEST);
    const Blip *blips = play->blips;
    const Unit *units = play->units;
    int count = 0;
    for (int base = side == NONE ? 0 : game->sides[side].first; base < end; base += LANES) {
        for (unsigned bits = within(blips + base, centre, radius * radius); bits;
             bits &= bits - 1) {
            int u = base + __builtin_ctz(bits);
            nearby->units[count] = (int16_t)u;
            count += u < end && point_within(units[u].at, disc.centre, disc.radius);
        }
    }
    nearby->count = count;
}
