#include "sim/core/deck.h"

#include <string.h>

void deck_shuffle(Deck *deck, int packs, int jokers) {
    deck->left = packs * DECK_CARDS + jokers;
    DeckRow cards = {1, 2, 3, 4, 5, 6, 7, 8};
    for (int row = 0; row < DECK_ROWS; row++, cards += DECK_ROW)
        deck->up_to[row] = (cards & (cards <= DECK_CARDS)) * (int16_t)packs;
    for (int i = DECK_CARDS % DECK_ROW; i < DECK_ROW; i++)
        deck->up_to[DECK_ROWS - 1][i] = (int16_t)deck->left;
}

Card deck_draw(Deck *deck, Dice *dice) {
    int16_t before = (int16_t)(dice_roll(dice, deck->left--) - 1);
    DeckRow later = {0};
#pragma GCC unroll 7
    for (int row = 0; row < DECK_ROWS; row++) {
        DeckRow from_it = deck->up_to[row] > before; /* -1 from the card drawn on */
        deck->up_to[row] += from_it;
        later -= from_it;
    }
    /* One multiplication adds up four lanes. */
    uint64_t halves[2];
    memcpy(halves, &later, sizeof halves);
    unsigned card =
        DECK_ROWS * DECK_ROW - (unsigned)((halves[0] + halves[1]) * 0x0001000100010001U >> 48);
    return (Card){(uint8_t)(2 + card / 4), card % 4};
}

const char *card_rank_name(int rank) {
    static const char *const names[] = {"2", "3",  "4",    "5",     "6",    "7",   "8",
                                        "9", "10", "jack", "queen", "king", "ace", "joker"};
    return names[rank - 2];
}
