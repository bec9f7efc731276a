/* For the kernel: the packed places behind sim/core/near.h, and keeping them true. */
#pragma once

#include "sim/core/play.h"

/* Farther than any disc reaches, and still finite when squared. */
#define BLIP_AWAY 1e18F

static inline int blips_count(const Side *side) { return lanes_for(side->end - side->first); }

static inline void blips_clear(Play *play) {
    for (Blips *blips = play->blips[0]; blips < play->blips[SIDES]; blips++) {
        for (int i = 0; i < LANES; i++) blips->x[i] = blips->known_x[i] = BLIP_AWAY;
    }
}

typedef struct Blip {
    Blips *eight;
    size_t lane;
} Blip;

static inline Blip blip_of(const Play *play, int unit) {
    int side = play->units[unit].side;
    size_t slot = (unsigned)(unit - play->game->sides[side].first);
    return (Blip){&play->blips[side][slot / LANES], slot % LANES};
}

/* For a unit on the board, of which only the place has changed. */
static inline void blips_move(Play *play, int unit) {
    const Unit *u = &play->units[unit];
    Blip blip = blip_of(play, unit);
    blip.eight->x[blip.lane] = (float)u->at.x;
    blip.eight->y[blip.lane] = (float)u->at.y;
    if (u->known) blip.eight->known_x[blip.lane] = (float)u->at.x;
}

static inline void blips_update(Play *play, int unit) {
    const Unit *u = &play->units[unit];
    Blip blip = blip_of(play, unit);
    float x = u->status == UNIT_ON_BOARD ? (float)u->at.x : BLIP_AWAY;
    float notice = u->lurks ? (float)(u->lurks * INCH) : (float)DIST_NEVER;
    blip.eight->x[blip.lane] = x;
    blip.eight->y[blip.lane] = (float)u->at.y;
    blip.eight->known_x[blip.lane] = u->known ? x : BLIP_AWAY;
    blip.eight->notice2[blip.lane] = u->known ? -1 : notice * notice;
}
