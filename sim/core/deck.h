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

typedef struct Deck {
    int16_t left;
    uint8_t ranks[CARD_JOKER - 1];  /* how many of each, the jokers last */
    uint8_t copies[DECK_CARDS + 1]; /* of each card: four suits of 2s, then of 3s; the joker last */
} Deck;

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
int deck_turn_colour(ColourDeck *deck, Dice *dice);
