#include "rules/tank-war/clearing.h"

/* Along either axis, which keeps the counts within 16 bits. */
enum { MOST_CELLS = 255 };

Clearing tw_clearing_build(Arena *arena, const Board *board, TerrainMask types) {
    int bits = __builtin_ctz(INCH);
    while (int_max(board->width, board->height) >> bits >= MOST_CELLS) bits++;
    int stride = (board->width >> bits) + 2;
    int rows = (board->height >> bits) + 2;
    uint16_t *counts = ARENA_NEW(arena, uint16_t, stride * rows);
    for (Dist y = 0; y <= board->height; y += INCH) {
        const Square *square = &board->squares[(size_t)(y / INCH) * board->columns];
        for (Dist x = 0; x <= board->width; x += INCH, square++) {
            if ((square->whole | square->part) & types)
                counts[((y >> bits) + 1) * stride + (x >> bits) + 1] = 1;
        }
    }
    for (int row = 1; row < rows; row++) {
        int west = 0;
        for (int at = row * stride + 1; at < (row + 1) * stride; at++) {
            west += counts[at];
            counts[at] = (uint16_t)(counts[at - stride] + west);
        }
    }
    return (Clearing){bits, (size_t)stride, counts};
}
