/* Action cards: each side's secret order, and the draw. */
#include "rules/east-ablaze/tactics.h"

enum {
    URGENCY_LONE = 2 * WORTH, /* an individual joins a unit before it moves off */
    URGENCY_CARRIER = WORTH,  /* a transport moves before its passengers get out */
    URGENCY_TROOPS = -80,     /* guns shake the enemy first, and troops see where he goes */
    URGENCY_IDLE = -200,      /* one with no target may yet be given one */
    URGENCY_END = WORTH / 2,  /* at the end, holders fire first and others run in last */
    FIRST_STRIKE_PERCENT = 25,
    CHOICES = 4, /* units offered for a card, without house rule 1 */
};

/* What acting early is worth: the blow that it can strike at its nearest enemy now, and the one
 * that it may not live to strike later. */
static int32_t urgency(const Play *play, int unit) {
    const Game *game = play->game;
    const Kit *kit = ea_kit(play, unit);
    const Unit *self = &play->units[unit];
    if (self->status == UNIT_CARRIED || ea_troop(play, unit)->routing) return -1;
    if (kit_can_attach(kit) && kit->role != ROLE_OBSERVER) return URGENCY_LONE;
    if (kit_is_vehicle(kit) && self->riders) return URGENCY_CARRIER;
    int enemy = units_nearest_enemy(play, unit_side(play, unit), self->at);
    if (enemy == NONE) return 0;
    Dist range = point_dist(self->at, play->units[enemy].at);
    int32_t need = 0;
    if (kit_is_troops(kit)) {
        need = URGENCY_TROOPS;
        if (play->state->turn >= play->state->last_turn && game->contested)
            need += ea_troop(play, unit)->on_objective ? URGENCY_END : -URGENCY_END;
    }
    int share = harm_share(game_harm(game, unit, enemy), range);
    if (share == 0) return need + URGENCY_IDLE;
    const Ability *target = &game->units[enemy].ability;
    int32_t blow = percent_of(by_chance(target->worth, share), ea_fire_left(play, unit));
    if (!kit->blasts) blow = percent_of(blow, target->exposure[play->units[enemy].cover]);
    int threat =
        percent_of(harm_share(game_harm(game, enemy, unit), range), ea_fire_left(play, enemy));
    return need + by_chance(blow, CERTAIN / 2 + 2 * threat);
}

static void shuffle(int16_t *cards, int count, Rng *rng) {
    for (int i = count - 1; i > 0; i--) {
        int j = rng_below(rng, i + 1);
        int16_t card = cards[i];
        cards[i] = cards[j];
        cards[j] = card;
    }
}

/* A card with its urgency above it, and between them a random number to part equals. */
typedef int64_t Ranked;
static int16_t ranked_card(Ranked ranked) { return (int16_t)(ranked & INT16_MAX); }
static int32_t ranked_urgency(Ranked ranked) { return (int32_t)(ranked >> 32); }

/* What a card's urgency adds to the worth of an order, at a place in it. */
static int64_t place_worth(int32_t urgency, int place, int count) {
    return (int64_t)urgency * (count - 1 - 2 * place);
}

static int32_t order_worth(int64_t sum, int count) {
    return (int32_t)(sum * FIRST_STRIKE_PERCENT / HUNDREDTHS / count);
}

/* Puts the most urgent first in `ranked`. Returns the worth of the order that they came in. */
static int32_t rank_cards(const Play *play, const int16_t *cards, int count, Rng *whim,
                          Ranked *ranked) {
    uint64_t salt = rng_next(whim);
    int64_t sum = 0;
    for (int i = 0; i < count; i++) {
        int32_t need = urgency(play, cards[i]);
        salt = hash_mix(salt, 0);
        Ranked card = need * (INT64_C(1) << 32) + (int64_t)(salt >> 48 << 16) + cards[i];
        sum += place_worth(need, i, count);
        int at = i;
        for (; at > 0 && ranked[at - 1] < card; at--) ranked[at] = ranked[at - 1];
        ranked[at] = card;
    }
    return order_worth(sum, count);
}

static void log_order(Play *play, int side) {
    const int16_t *cards = ea_cards(play, side);
    for (int i = 0; i < ea_own(play)->cards[side]; i++)
        LOG_SECRET(play, side, EA_CARD_2, cards[i], "has card %d of its side", i + 1);
}

/* EA-CARD-1, EA-CARD-2: individuals have cards of their own. */
void ea_cards_order(Play *play, int side) {
    const Side *own = &play->game->sides[side];
    int16_t *cards = ea_cards(play, side);
    int count = 0;
    for (int unit = own->first, end = own->end; unit < end; unit++) {
        Troop *troop = ea_troop(play, unit);
        troop->holds_card = unit_in_play(play, unit) && !troop->watching;
        if (troop->holds_card) cards[count++] = (int16_t)unit;
    }
    ea_own(play)->cards[side] = count;
    ea_own(play)->played[side] = 0;
    if (count < 2 || !ea_params(play)->action_cards) return;

    Decision decision = {ASK_CARDS, side, NONE, 0};
    Rng whim = play_whim(play, &decision);
    Ranked *ranked = play->scratch;
    int32_t worth[CARD_ORDERS] = {[CARDS_AS_LISTED] =
                                      rank_cards(play, cards, count, &whim, ranked)};
    int64_t sum = 0;
    for (int i = 0; i < count; i++) sum += place_worth(ranked_urgency(ranked[i]), i, count);
    worth[CARDS_URGENT_FIRST] = order_worth(sum, count) + 1;
    worth[CARDS_URGENT_LAST] = -worth[CARDS_URGENT_FIRST];
    Options options;
    options.count = 0;
    for (int order = 0; order < CARD_ORDERS; order++)
        options_add(&options, order, NONE, own->home)->feature[FEATURE_DAMAGE] = worth[order];
    int order = play_ask(play, &decision, &options, &whim)->kind;
    if (order == CARDS_SHUFFLED) {
        shuffle(cards, count, &whim);
    } else if (order != CARDS_AS_LISTED) {
        for (int i = 0; i < count; i++)
            cards[i] = ranked_card(ranked[order == CARDS_URGENT_FIRST ? i : count - 1 - i]);
    }
    play_use(play, EA_CARD_1);
    if (play->log) log_order(play, side);
}

/* EA-CARD-2: skips the dead. False when the side has no one left to act. */
static inline bool has_card(Play *play, int side) {
    Own *own = ea_own(play);
    const int16_t *cards = ea_cards(play, side);
    for (; own->played[side] < own->cards[side]; own->played[side]++) {
        int unit = cards[own->played[side]];
        if (unit_in_play(play, unit)) return true;
        ea_troop(play, unit)->holds_card = false;
        play_use(play, EA_CARD_2);
    }
    return false;
}

/* Without house rule 1: the side brings the unit of its choice to the top. */
static void choose_next(Play *play, int side) {
    const Own *own = ea_own(play);
    int16_t *cards = ea_cards(play, side) + own->played[side];
    int count = own->cards[side] - own->played[side];
    Decision decision = {ASK_NEXT_UNIT, side, NONE, 0};
    Rng whim = play_whim(play, &decision);
    Ranked *ranked = play->scratch;
    rank_cards(play, cards, count, &whim, ranked);
    for (int i = 0; i < count; i++) cards[i] = ranked_card(ranked[i]);
    Options options;
    options.count = 0;
    /* The least urgent, then the most, then others at random. */
    for (int n = 0; n < int_min(count, CHOICES); n++) {
        int i = n == 0 ? count - 1 : n == 1 ? 0 : rng_below(&whim, count);
        Option *option = options_add(&options, ACT_AGREE, cards[i], play->units[cards[i]].at);
        option->arg[1] = i;
        option->feature[FEATURE_DAMAGE] =
            unit_in_play(play, cards[i]) ? ranked_urgency(ranked[i]) : -WORTH;
    }
    const Option *pick = play_ask(play, &decision, &options, &whim);
    cards[pick->arg[1]] = cards[0];
    cards[0] = pick->target;
    has_card(play, side);
}

/* EA-CARD-1: the first side is red. */
int ea_cards_draw(Play *play) {
    Own *own = ea_own(play);
    bool red = has_card(play, 0);
    bool black = has_card(play, 1);
    if (!red && !black) return NONE;
    int side = black;
    if (red && black) {
        side = deck_turn_colour(&own->deck, play_cards(play));
        LOG(play, EA_CARD_1, NONE, "A %s card: %s", side ? "black" : "red",
            play->game->sides[side].name);
    }
    if (!ea_params(play)->action_cards) choose_next(play, side);
    int unit = ea_cards(play, side)[own->played[side]++];
    ea_troop(play, unit)->holds_card = false;
    return unit;
}

/* Who has yet to act is plain to see; in what order is not. */
void ea_sample(Play *play, int side, Rng *rng) {
    int enemy = side_other(side);
    const Side *enemies = &play->game->sides[enemy];
    Own *own = ea_own(play);
    int16_t *cards = ea_cards(play, enemy);
    memset(cards, 0, (size_t)(enemies->end - enemies->first) * sizeof *cards);
    own->cards[enemy] = 0;
    for (int unit = enemies->first; unit < enemies->end; unit++) {
        ea_troop(play, unit)->holds_card &= unit_in_play(play, unit);
        ea_troop(play, unit)->hope = 0;
        if (ea_troop(play, unit)->holds_card) cards[own->cards[enemy]++] = (int16_t)unit;
    }
    own->played[enemy] = 0;
    shuffle(cards, own->cards[enemy], rng);
}
