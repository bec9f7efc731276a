#include "sim/core/deck.h"

#include <string.h>

void deck_shuffle(Deck *deck, int packs, int jokers) {
    memset(deck->copies, packs, DECK_CARDS);
    memset(deck->ranks, 4 * packs, sizeof deck->ranks);
    deck->ranks[CARD_JOKER - 2] = deck->copies[DECK_CARDS] = (uint8_t)jokers;
    deck->left = (int16_t)(packs * DECK_CARDS + jokers);
}

Card deck_draw(Deck *deck, Dice *dice) {
    int face = dice_roll(dice, deck->left--);
    int rank = 0;
    while (face > deck->ranks[rank]) face -= deck->ranks[rank++];
    deck->ranks[rank]--;
    int card = 4 * rank;
    while ((face -= deck->copies[card]) > 0) card++;
    deck->copies[card]--;
    return (Card){(uint8_t)(2 + rank), (uint8_t)(card & 3)};
}

const char *card_rank_name(int rank) {
    static const char *const names[] = {"2", "3",  "4",    "5",     "6",    "7",   "8",
                                        "9", "10", "jack", "queen", "king", "ace", "joker"};
    return names[rank - 2];
}

int deck_turn_colour(ColourDeck *deck, Dice *dice) {
    if (deck->left[0] + deck->left[1] == 0) deck->left[0] = deck->left[1] = DECK_CARDS / 2;
    int colour = dice_roll(dice, deck->left[0] + deck->left[1]) > deck->left[0];
    deck->left[colour]--;
    return colour;
}
