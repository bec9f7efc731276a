/* The deal, and the order of play that comes of it. */
#include "rules/river-crossing/ai.h"

/* What makes a player want a unit to act early, beside its worth. */
enum { URGENT_SMOKE = 3000, URGENT_BUILDER = 1500, URGENT_AFLOAT = 1000 };
enum { TIE_BITS = 16, CARD_VALUES = 4 * (CARD_JOKER + 1) };

/* Sorts units by their keys, highest first. */
static void sort_units(int16_t *units, int32_t *keys, int count) {
    for (int i = 1; i < count; i++) {
        int16_t unit = units[i];
        int32_t key = keys[i];
        int at = 0;
        for (int end = i; at < end;) {
            int middle = (at + end) / 2;
            if (keys[middle] < key)
                end = middle;
            else
                at = middle + 1;
        }
        memmove(units + at + 1, units + at, (size_t)(i - at) * sizeof *units);
        memmove(keys + at + 1, keys + at, (size_t)(i - at) * sizeof *keys);
        units[at] = unit;
        keys[at] = key;
    }
}

static void sort_cards(Card *cards, int count) {
    for (int i = 1; i < count; i++) {
        Card card = cards[i];
        int at = i;
        for (; at > 0 && rc_card_value(cards[at - 1]) < rc_card_value(card); at--)
            cards[at] = cards[at - 1];
        cards[at] = card;
    }
}

static int32_t tie_break(const Play *play, uint64_t luck, int unit) {
    return (int32_t)(hash_mix(luck, play->game->units[unit].id) >> (64 - TIE_BITS));
}

static int32_t urgency(const Play *play, int unit) {
    const Troop *troop = rc_troop(play, unit);
    int32_t urge = unit_worth(play, unit) * play->units[unit].vigour / PERCENT;
    urge += rc_profile(play, unit)->smoke_only * URGENT_SMOKE;
    urge += (troop->job != NONE && !troop->relief) * URGENT_BUILDER;
    return int_min(urge + (troop->medium == AFLOAT) * URGENT_AFLOAT, INT16_MAX);
}

/* A player's share of a deal. */
typedef struct Hand {
    int16_t *units; /* one for each card that he will play */
    int count;
    int drawn;
} Hand;

/* RC-CARD-2, RC-CARD-3: a card for every surviving unit, on the table or off it. */
static Hand count_hand(const Play *play, int player) {
    const RcCharts *charts = rc_charts(play);
    int side = charts->players[player].side;
    Hand hand = {rc_scratch(play).party, 0, 0};
    int earned = NONE;
    int played = NONE;
    for (int u = charts->players[player].first; u < charts->players[player].end; u++) {
        const Post *post = &charts->posts[u];
        if (post->player != player || post->card == NONE || !unit_alive(play, u)) continue;
        hand.drawn += post->card != earned;
        earned = post->card;
        if (post->card == played || !unit_in_play(play, u)) continue;
        played = post->card;
        hand.units[hand.count++] = (int16_t)u;
    }
    if (hand.drawn > 0 && side != charts->defender) hand.drawn += rc_params(play)->spare_cards;
    return hand;
}

/* The worth of laying the cards on the units in order, or in reverse. */
static int32_t layout_worth(const int32_t *keys, const Card *cards, int count, int step) {
    int64_t worth = 0;
    for (int i = 0; i < count; i++)
        worth += (keys[i] >> TIE_BITS) * rc_card_value(cards[step > 0 ? i : count - 1 - i]);
    return (int32_t)(worth / (CARD_VALUES * D10));
}

/* RC-CARD-1: he lays them out unseen. As dealt, the last cards go unused; otherwise the worst. */
static void lay_out(Play *play, int player, const Hand *hand, Card *cards) {
    int32_t *keys = rc_scratch(play).keys;
    Decision decision = {DECIDE_CARDS, rc_charts(play)->players[player].side, NONE, player};
    Rng whim = play_whim(play, &decision);
    uint64_t luck = rng_next(&whim);
    for (int i = 0; i < hand->count; i++)
        keys[i] = urgency(play, hand->units[i]) << TIE_BITS | tie_break(play, luck, hand->units[i]);
    sort_units(hand->units, keys, hand->count);
    Options options;
    options.count = 0;
    options_add(&options, DO_NOTHING, NONE, (Point){0, 0})->feature[FEATURE_SUPPORT] =
        layout_worth(keys, cards, hand->count, 1);
    for (int i = 0; i < hand->count; i++) rc_troop(play, hand->units[i])->card = cards[i];
    sort_cards(cards, hand->drawn);
    options_add(&options, DO_BEST_CARDS_FIRST, NONE, (Point){0, 0})->feature[FEATURE_SUPPORT] =
        layout_worth(keys, cards, hand->count, 1);
    options_add(&options, DO_BEST_CARDS_LAST, NONE, (Point){0, 0})->feature[FEATURE_SUPPORT] =
        layout_worth(keys, cards, hand->count, -1);
    int kind = play_ask(play, &decision, &options, &whim)->kind;
    for (int i = 0; i < hand->count && kind != DO_NOTHING; i++)
        rc_troop(play, hand->units[i])->card =
            cards[kind == DO_BEST_CARDS_FIRST ? i : hand->count - 1 - i];
}

/* RC-CARD-3: by rank, then suit, then chance. */
static void set_order(Play *play) {
    RcState *state = rc_state(play);
    int32_t *keys = rc_scratch(play).keys;
    int16_t *order = rc_order(play);
    uint64_t luck = rng_next(dice_stream(&play->dice));
    state->next = state->order_count = 0;
    for (int u = 0, last = NONE; u < play->game->unit_count; u++) {
        int card = rc_post(play, u)->card;
        if (card == NONE || !unit_in_play(play, u)) continue;
        if (last != NONE && rc_post(play, last)->card == card)
            rc_troop(play, u)->card = rc_troop(play, last)->card; /* RC-SMOKE-2 */
        last = u;
        keys[state->order_count] =
            rc_card_value(rc_troop(play, u)->card) << TIE_BITS | tie_break(play, luck, card);
        order[state->order_count++] = (int16_t)u;
    }
    sort_units(order, keys, state->order_count);
    play_use(play, RC_CARD_3);
}

void rc_deal(Play *play) {
    const RcCharts *charts = rc_charts(play);
    int jokers = rc_params(play)->jokers;
    int needed = 0;
    for (int p = 0; p < charts->player_count; p++) needed += count_hand(play, p).drawn;
    Deck deck;
    deck_shuffle(&deck, int_max((needed - jokers + DECK_CARDS - 1) / DECK_CARDS, 1), jokers);
    play_stream(play, NONE, FOR_CARDS);
    Card *cards = rc_scratch(play).cards;
    int holders[MAX_JOKERS];
    int held = 0;
    for (int p = 0; p < charts->player_count; p++) {
        const Player *player = &charts->players[p];
        Hand hand = count_hand(play, p);
        if (hand.drawn == 0) continue;
        for (int i = 0; i < hand.drawn; i++) {
            cards[i] = deck_draw(&deck, &play->dice);
            if (cards[i].rank == CARD_JOKER) holders[held++] = p;
        }
        play->dice.rolled_count = 0; /* the cards are no dice to show */
        bool reserves = player->side == charts->defender && hand.drawn > hand.count;
        RULE(play, reserves ? RC_CARD_2 : RC_CARD_1, NONE, "%s draws %d cards and plays %d",
             player->name, hand.drawn, hand.count);
        if (hand.count > 0) lay_out(play, p, &hand, cards);
    }
    set_order(play);
    for (int j = 0; j < held; j++) {
        play_stream(play, NONE, FOR_CHANCE);
        rc_chance(play, holders[j]);
    }
}
