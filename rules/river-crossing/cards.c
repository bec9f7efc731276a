/* The deal, and the order of play that comes of it. */
#include "rules/river-crossing/ai.h"

/* What makes a player want a unit to act early, beside its worth. */
enum { URGENT_SMOKE = 3000, URGENT_BUILDER = 1500, URGENT_AFLOAT = 1000 };
enum { TIE_BITS = 16, UNIT_BITS = 16, CARD_VALUES = 4 * (CARD_JOKER + 1) };

/* Orders units by rank, then by chance, and then the first listed first. */
static uint64_t key_of(int32_t rank, uint64_t luck, uint64_t id, int unit) {
    uint64_t tie = (luck | 1) * id >> (64 - TIE_BITS);
    return ((uint64_t)rank << TIE_BITS | tie) << UNIT_BITS | (uint16_t)~unit;
}

static int key_rank(uint64_t key) { return (int)(key >> (TIE_BITS + UNIT_BITS)); }
static int key_unit(uint64_t key) { return (uint16_t)~key; }

static inline void sort_every(uint64_t *keys, int count, ptrdiff_t gap) {
    for (uint64_t *next = keys + gap; next < keys + count; next++) {
        uint64_t key = *next;
        uint64_t *at = next;
        for (; at >= keys + gap && at[-gap] < key; at -= gap) *at = at[-gap];
        *at = key;
    }
}

/* Highest first, by Shell's method. */
static void sort_keys(uint64_t *keys, int count) {
    for (int gap = count / 5; gap > 3; gap /= 3) sort_every(keys, count, gap);
    if (count > 1) sort_every(keys, count, 1);
}

/* Highest first, by counting. */
static void sort_cards(Card *cards, int count) {
    uint16_t copies[CARD_VALUES] = {0};
    uint64_t held = 0;
    for (int i = 0; i < count; i++) {
        copies[rc_card_value(cards[i])]++;
        held |= (uint64_t)1 << rc_card_value(cards[i]);
    }
    for (; held; held &= held - 1) {
        unsigned value = (unsigned)__builtin_ctzll(held);
        for (int n = copies[value]; n > 0; n--)
            cards[--count] = (Card){(uint8_t)(value / 4), value % 4};
    }
}

static int32_t urgency(const Play *play, int unit) {
    const Troop *troop = rc_troop(play, unit);
    int32_t urge = (int32_t)((uint32_t)unit_worth(play, unit) * play->units[unit].vigour / PERCENT);
    if (rc_profile(play, unit)->smoke_only) urge += URGENT_SMOKE;
    if (troop->job != NONE && !troop->relief) urge += URGENT_BUILDER;
    return troop->medium == AFLOAT ? urge + URGENT_AFLOAT : urge;
}

/* RC-CARD-2, RC-CARD-3: a card for every surviving unit, on the table or off it. Lists a unit for
 * each card that he will play. */
static Share count_hand(const Play *play, int player, int16_t *units) {
    const RcCharts *charts = rc_charts(play);
    const Player *own = &charts->players[player];
    int count = 0;
    int drawn = 0;
    int earned = NONE;
    int played = NONE;
    for (int u = own->first, end = own->end; u < end; u++) {
        const Post *post = &charts->posts[u];
        if (!unit_alive(play, u) || post->player != player || post->card == NONE) continue;
        drawn += post->card != earned;
        earned = post->card;
        if (post->card == played || !unit_in_play(play, u)) continue;
        played = post->card;
        units[count++] = (int16_t)u;
    }
    if (drawn > 0 && own->side != charts->defender) drawn += rc_params(play)->spare_cards;
    return (Share){(int16_t)count, (int16_t)drawn};
}

/* RC-CARD-1: he lays them out unseen. As dealt, the last cards go unused; otherwise the worst. No
 * layout serves the pressed better than the best cards first, or worse than the best last. */
static void lay_out(Play *play, int player, Share hand, const int16_t *units, Card *cards) {
    uint64_t *keys = rc_scratch(play).keys;
    Troop *troops = rc_state(play)->troops;
    Decision decision = {DECIDE_CARDS, rc_charts(play)->players[player].side, NONE, player};
    Rng whim = play_whim(play, &decision);
    uint64_t luck = rng_next(&whim);
    for (int i = 0; i < hand.count; i++)
        keys[i] = key_of(urgency(play, units[i]), luck, play->game->units[units[i]].id, units[i]);
    sort_keys(keys, hand.count);
    int32_t stake = 1 + key_rank(keys[0]) / D10;
    Options options;
    options.count = 0;
    options_add(&options, DO_NOTHING, NONE, (Point){0, 0});
    options_add(&options, DO_BEST_CARDS_FIRST, NONE, (Point){0, 0})->feature[FEATURE_SUPPORT] =
        stake;
    options_add(&options, DO_BEST_CARDS_LAST, NONE, (Point){0, 0})->feature[FEATURE_SUPPORT] =
        -stake;
    int kind = play_ask(play, &decision, &options, &whim)->kind;
    if (kind != DO_NOTHING) sort_cards(cards, hand.drawn);
    for (int i = 0; i < hand.count; i++)
        troops[key_unit(keys[i])].card = cards[kind == DO_BEST_CARDS_LAST ? hand.count - 1 - i : i];
}

/* RC-CARD-3: by rank, then suit, then chance. The units on each card are kept as a list. */
static void set_order(Play *play) {
    RcState *state = rc_state(play);
    const Post *posts = rc_charts(play)->posts;
    uint64_t *keys = rc_scratch(play).keys;
    int16_t *after = rc_scratch(play).victims;
    int16_t heads[CARD_VALUES];
    memset(heads, NONE, sizeof heads);
    uint64_t luck = rng_next(dice_stream(&play->dice));
    uint64_t held = 0;
    int count = 0;
    for (int u = 0, end = play->game->unit_count, last = NONE; u < end; u++) {
        int card = posts[u].card;
        if (!unit_in_play(play, u) || card == NONE) continue;
        if (card != u && last != NONE && posts[last].card == card)
            state->troops[u].card = state->troops[last].card; /* RC-SMOKE-2 */
        last = u;
        int value = rc_card_value(state->troops[u].card);
        keys[u] = key_of(0, luck, play->game->units[card].id, u);
        int16_t *link = &heads[value];
        while (*link != NONE && keys[*link] < keys[u]) link = &after[*link];
        after[u] = *link;
        *link = (int16_t)u;
        held |= (uint64_t)1 << value;
        count++;
    }
    state->next = 0;
    state->order_count = count;
    for (int16_t *order = rc_order(play); held; held &= held - 1) {
        for (int16_t u = heads[__builtin_ctzll(held)]; u != NONE; u = after[u]) order[--count] = u;
    }
    play_use(play, RC_CARD_3);
}

void rc_deal(Play *play) {
    const RcCharts *charts = rc_charts(play);
    int jokers = rc_params(play)->jokers;
    int needed = 0;
    int16_t *units = rc_scratch(play).party;
    Share *shares = rc_scratch(play).shares;
    for (int p = 0, listed = 0; p < charts->player_count; listed += shares[p++].count) {
        shares[p] = count_hand(play, p, units + listed);
        needed += shares[p].drawn;
    }
    Deck deck;
    deck_shuffle(&deck, int_max((needed - jokers + DECK_CARDS - 1) / DECK_CARDS, 1), jokers);
    play_stream(play, NONE, FOR_CARDS);
    Card *cards = rc_scratch(play).cards;
    int holders[MAX_JOKERS];
    int held = 0;
    for (int p = 0; p < charts->player_count; p++) {
        const Player *player = &charts->players[p];
        Share hand = shares[p];
        if (hand.drawn == 0) continue;
        for (int i = 0; i < hand.drawn; i++) {
            cards[i] = deck_draw(&deck, &play->dice);
            if (cards[i].rank == CARD_JOKER) holders[held++] = p;
        }
        play->dice.rolled_count = 0; /* the cards are no dice to show */
        bool reserves = player->side == charts->defender && hand.drawn > hand.count;
        RULE(play, reserves ? RC_CARD_2 : RC_CARD_1, NONE, "%s draws %d cards and plays %d",
             player->name, hand.drawn, hand.count);
        if (hand.count > 0) lay_out(play, p, hand, units, cards);
        units += hand.count;
    }
    set_order(play);
    for (int j = 0; j < held; j++) {
        play_stream(play, NONE, FOR_CHANCE);
        rc_chance(play, holders[j]);
    }
}
