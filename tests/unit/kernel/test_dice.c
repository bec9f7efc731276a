/* Several dice come from each number of a stream: they must still be fair and independent. */
#include <math.h>

#include "sim/core/deck.h"
#include "tests/support/test.h"

/* Chi-squared of pairs of dice in a row, less its mean, in standard deviations. Each stream is as
 * short as an activation's. */
static double pairs_deviation(int first, int second) {
    enum { STREAMS = 20000, PAIRS = 7 };
    int counts[20][20] = {{0}};
    for (uint64_t stream = 0; stream < STREAMS; stream++) {
        Dice dice = {.name = {1, stream / 50, stream % 50}};
        for (int i = 0; i < PAIRS; i++) {
            int face = dice_roll(&dice, first);
            counts[face - 1][dice_roll(&dice, second) - 1]++;
        }
    }
    double expected = (double)STREAMS * PAIRS / (first * second);
    double sum = 0;
    for (int i = 0; i < first * second; i++) {
        int count = counts[i / second][i % second];
        double off = count - expected;
        sum += off * off / expected;
    }
    int freedom = first * second - 1;
    return (sum - freedom) / sqrt(2.0 * freedom);
}

TEST(dice_in_a_row_are_fair_and_independent) {
    CHECK_NEAR(pairs_deviation(6, 6), 0, 3.5);
    CHECK_NEAR(pairs_deviation(10, 6), 0, 3.5);
    CHECK_NEAR(pairs_deviation(2, 20), 0, 3.5);
    CHECK_NEAR(pairs_deviation(16, 8), 0, 3.5);
}

TEST(a_handful_shows_what_the_same_dice_would_one_by_one_with_or_without_a_log) {
    Dice handful = {.name = {7}};
    Dice singly = {.name = {7}, .remember = true};
    for (int count = 0; count <= 32; count++) {
        uint32_t low = 0;
        for (int i = 0; i < count; i++) low |= (uint32_t)(dice_roll(&singly, 10) <= 4) << i;
        CHECK(dice_at_most(&handful, count, 10, 4) == low);
        CHECK_EQ(dice_roll(&handful, 1000), dice_roll(&singly, 1000));
    }
}

TEST(a_deck_deals_every_card_of_every_pack_once) {
    Dice dice = {.name = {3}};
    Deck deck;
    int dealt[CARD_JOKER + 1][4] = {{0}};
    deck_shuffle(&deck, 80, 3);
    while (deck.left > 0) {
        Card card = deck_draw(&deck, &dice);
        dealt[card.rank][card.suit]++;
    }
    for (int card = 0; card < DECK_CARDS; card++) CHECK_EQ(dealt[2 + card / 4][card % 4], 80);
    CHECK_EQ(dealt[CARD_JOKER][0], 3);
}

TEST(the_largest_deck_ends_with_its_aces_and_jokers) {
    enum { PACKS = DECK_MOST_CARDS / DECK_CARDS + 1, CARDS = PACKS * DECK_CARDS };
    Dice dice = {.script = (const int[]){CARDS + 1, CARDS}, .script_left = 2};
    Deck deck;
    deck_shuffle(&deck, PACKS, 2);
    CHECK_EQ(deck_draw(&deck, &dice).rank, CARD_JOKER);
    CHECK_EQ(deck_draw(&deck, &dice).rank, CARD_JOKER - 1);
}

/* Names differ by as little as one in a counter. */
TEST(the_first_dice_of_neighbouring_streams_are_independent) {
    enum { STREAMS = 72000 };
    for (int word = 0; word < 3; word++) {
        int counts[6][6] = {{0}};
        for (int stream = 0, last = 0; stream <= STREAMS; stream++) {
            Dice dice = {0};
            dice.name[word] = (uint64_t)stream;
            int face = dice_roll(&dice, 6) - 1;
            counts[last][face] += stream > 0;
            last = face;
        }
        for (int i = 0; i < 36; i++) {
            int count = counts[i / 6][i % 6];
            CHECK_NEAR(count, 2000, 180);
        }
    }
}
