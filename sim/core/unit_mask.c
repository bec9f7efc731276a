/* A side with no unit in a mask has no bits, and is passed over. */
#include "sim/core/blips.h"
#include "sim/core/near.h"

void unit_mask_add(UnitMask *mask, const Game *game, int unit) {
    int side = game->units[unit].side;
    int slot = unit - game->sides[side].first;
    if (!mask->bits[side])
        mask->bits[side] = ARENA_NEW(game->arena, uint8_t, blips_count(&game->sides[side]));
    mask->bits[side][slot / LANES] |= (uint8_t)(1U << slot % LANES);
}
