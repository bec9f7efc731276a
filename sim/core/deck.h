/* Playing cards. A deck keeps only which cards remain and each draw is a roll, so there is no
 * order for an agent to learn. */
#pragma once

#include "sim/core/dice.h"

enum { CARD_JACK = 11, CARD_QUEEN, CARD_KING, CARD_ACE, CARD_JOKER, DECK_CARDS = 52 };
typedef enum Suit { CLUBS, DIAMONDS, HEARTS, SPADES } Suit;

typedef struct Card {
    uint8_t rank; /* 2 to CARD_JOKER */
    uint8_t suit;
} Card;

/* Cards run in order: four suits of 2s, then of 3s, and so on to the joker. */
enum { DECK_MOST_CARDS = 32000, DECK_ROW = 8, DECK_ROWS = DECK_CARDS / DECK_ROW + 1 };
typedef int16_t DeckRow __attribute__((vector_size(DECK_ROW * sizeof(int16_t))));

typedef struct Deck {
    DeckRow up_to[DECK_ROWS]; /* how many are left of each card and those before it */
    int left;
} Deck;

/* For as many packs as hold DECK_MOST_CARDS, and a few jokers. */
void deck_shuffle(Deck *deck, int packs, int jokers);
/* Rolls a die of `left` sides and takes that card, counting from the 2 of clubs. On one full pack,
 * face 4 * (rank - 2) + suit + 1. The deck must not be empty. */
Card deck_draw(Deck *deck, Dice *dice);
/* "2" to "10", "jack" to "ace", "joker". */
const char *card_rank_name(int rank);

/* One pack where only the colours matter. Zeroed, it is about to be shuffled. */
typedef struct ColourDeck {
    uint8_t left[2];
} ColourDeck;

/* Turns a card, shuffling first if none is left: 0 for red, 1 for black. The low faces are red. */
static inline int deck_turn_colour(ColourDeck *deck, Dice *dice) {
    if (deck->left[0] + deck->left[1] == 0) deck->left[0] = deck->left[1] = DECK_CARDS / 2;
    int colour = dice_roll(dice, deck->left[0] + deck->left[1]) > deck->left[0];
    deck->left[colour]--;
    return colour;
}
