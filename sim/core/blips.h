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

static inline void blips_update(Play *play, int unit) {
    const Unit *u = &play->units[unit];
    unsigned slot = (unsigned)(unit - play->game->sides[u->side].first);
    Blips *blips = &play->blips[u->side][slot / LANES];
    float x = u->status == UNIT_ON_BOARD ? (float)u->at.x : BLIP_AWAY;
    blips->x[slot % LANES] = x;
    blips->known_x[slot % LANES] = u->known ? x : BLIP_AWAY;
    float notice = u->lurks ? (float)(u->lurks * INCH) : (float)DIST_NEVER;
    blips->notice2[slot % LANES] = u->known ? -1 : notice * notice;
    blips->y[slot % LANES] = (float)u->at.y;
}
