#include "sim/core/dice.h"

#include <stdlib.h>

Rng *dice_stream(Dice *dice) {
    if (!dice->seeded) {
        dice->seeded = true;
        dice->spare = 0;
        rng_seed_narrow(&dice->rng, dice->name[0], dice->name[1], dice->name[2]);
    }
    return &dice->rng;
}

void dice_copy(Dice *to, const Dice *from) {
    dice_name(to, from->name[0], from->name[1], from->name[2]);
    to->rng = from->rng;
    to->fraction = from->fraction;
    to->spare = from->spare;
    to->seeded = from->seeded;
}

__attribute__((cold, noinline)) static int roll_watched(Dice *dice, int sides) {
    int face;
    if (dice->script_left > 0) {
        face = *dice->script++;
        dice->script_left--;
        if (face < 1 || face > sides) {
            dice->script_misfit = true;
            face = sides;
        }
    } else {
        dice_stream(dice);
        face = dice_take(dice, sides);
    }
    if (dice->remember && dice->rolled_count < DICE_REMEMBERED) {
        dice->rolled[dice->rolled_count++] = (Die){(int16_t)sides, (int16_t)face};
    }
    return face;
}

int dice_roll_slowly(Dice *dice, int sides) {
    if (dice->remember || dice->script_left > 0) return roll_watched(dice, sides);
    dice->ready = true;
    dice_stream(dice);
    return dice_take(dice, sides);
}

/* Normal quantiles in thousandths: from 0.50 by hundredths, and from 0.99 by thousandths. */
static const int16_t body[50] = {0,    25,   50,   75,   100,  126,  151,  176,  202,  228,
                                 253,  279,  305,  332,  358,  385,  412,  440,  468,  496,
                                 524,  553,  583,  613,  643,  674,  706,  739,  772,  806,
                                 842,  878,  915,  954,  994,  1036, 1080, 1126, 1175, 1227,
                                 1282, 1341, 1405, 1476, 1555, 1645, 1751, 1881, 2054, 2326};
static const int16_t tail[11] = {2326, 2366, 2409, 2457, 2512, 2576, 2652, 2748, 2878, 3090, 3291};

int dice_normal(Dice *dice) {
    int offset = dice_roll(dice, 1000) - 500;
    int size = abs(offset);
    int at = size / 10;
    int value =
        size >= 490 ? tail[size - 490] : body[at] + (body[at + 1] - body[at]) * (size % 10) / 10;
    return offset < 0 ? -value : value;
}
