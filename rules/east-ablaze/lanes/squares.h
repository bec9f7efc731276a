/* The terrain of eight square inches at a time. */
#pragma once

#include "sim/lanes/lanes.h"
#include "sim/space/board.h"

/* A Square in each lane. */
typedef struct Squares {
    Ints whole, part;
} Squares;

/* Those that hold these points. One that is not `on` the table may hold anything. */
LANES_INLINE Squares squares_at(const Board *board, Ints x, Ints y, Ints on) {
    Ints square = (y >> __builtin_ctz(INCH)) * (int32_t)board->columns + (x >> __builtin_ctz(INCH));
    return (Squares){ints_gather(&board->squares->whole, 2 * square, on, ints_of(0)),
                     ints_gather(&board->squares->part, 2 * square, on, ints_of(-1))};
}
