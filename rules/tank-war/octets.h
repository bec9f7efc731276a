/* What the enemy weighs about each unit, kept once more in the state so that eight are read at a
 * time. Their places are in the kernel's Blips, which go by the same eights. */
#pragma once

#include "rules/tank-war/model.h"

enum { LOTS = INCH };

typedef struct Octet {
    int32_t order[LANES];
    float lot[LANES]; /* a whole number below LOTS, drawn for the game, that settles ties */
    /* From tw_octet_place. */
    int32_t square[LANES], shelter[LANES];
    float ahead_x[LANES], ahead_y[LANES]; /* its facing, of length 1 */
    /* From tw_octet_form. */
    int32_t penalty[LANES], dry[LANES];
    float menace[LANES]; /* as a fraction */
    /* From tw_octet_worth. */
    float worth[LANES];   /* its load included */
    float frailty[LANES]; /* its full strength over what is left */
} Octet;

static inline int tw_octet_count(const Side *side) { return lanes_for(side->end - side->first); }

static inline const Octet *tw_octets(const Play *play, int side) {
    return (const void *)((const char *)play->own + tw_charts(play->game)->octets_offset[side]);
}

/* Crew.lane. */
static inline uint32_t tw_lane(const Play *play, int unit) {
    int side = unit_side(play, unit);
    size_t slot = (size_t)(unit - play->game->sides[side].first);
    return (uint32_t)(tw_charts(play->game)->octets_offset[side] + slot / LANES * sizeof(Octet) +
                      slot % LANES * sizeof(int32_t));
}

/* The unit's octet, shifted so that its own lane is the first. */
static inline Octet *tw_octet(const Play *play, int unit) {
    return (void *)((char *)play->own + tw_crew(play, unit)->lane);
}

/* Crew.order changes only through this. */
static inline void tw_order_put(Play *play, int unit, OrderDie order) {
    tw_octet(play, unit)->order[0] = order;
    tw_crew(play, unit)->order = (uint8_t)order;
}

/* After it moves or turns. */
static inline void tw_octet_place(Play *play, int unit) {
    const Crew *crew = tw_crew(play, unit);
    Point ahead = tw_charts(play->game)->directions[play->units[unit].facing];
    Octet *octet = tw_octet(play, unit);
    octet->square[0] = crew->square;
    octet->shelter[0] = play->units[unit].cover + SHELTER_HIDDEN * crew->hidden;
    octet->ahead_x[0] = (float)ahead.x / DIRECTION_LENGTH;
    octet->ahead_y[0] = (float)ahead.y / DIRECTION_LENGTH;
}

/* After its form changes, or a weapon runs dry. */
static inline void tw_octet_form(Play *play, int unit) {
    const Crew *crew = tw_crew(play, unit);
    Octet *octet = tw_octet(play, unit);
    octet->penalty[0] = crew->form.penalty;
    octet->dry[0] = crew->dry;
    octet->menace[0] = (float)crew->form.menace / PERCENT;
}

/* After its strength or its load changes. */
void tw_octet_worth(Play *play, int unit);
/* Whether the lane of a unit on the table is up to date. */
bool tw_octet_is_true(const Play *play, int unit);
