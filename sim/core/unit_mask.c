/* A mask keeps only the sets of eight units that it has some of, so the rest are never measured. */
#include <string.h>

#include "sim/core/blips.h"
#include "sim/core/near.h"

void unit_mask_add(UnitMask *mask, const Game *game, int unit) {
    int side = game->units[unit].side;
    int slot = unit - game->sides[side].first;
    int first = unit - slot % LANES;
    if (!mask->parts[side])
        mask->parts[side] = mask->end[side] =
            ARENA_NEW(game->arena, MaskPart, blips_count(&game->sides[side]));
    MaskPart *part = mask->parts[side];
    while (part < mask->end[side] && part->first < first) part++;
    if (part == mask->end[side] || part->first > first) {
        memmove(part + 1, part, (size_t)(mask->end[side]++ - part) * sizeof *part);
        *part = (MaskPart){.blips = (uint32_t)(slot / LANES), .first = (int16_t)first};
    }
    part->bits |= 1U << slot % LANES;
}
